//! Linking by hand. The result is the text of all the images, which are linked when they are loaded.

use super::module::{clear_logs, image_in};
use crate::handles::Table;
use crate::types::*;
use anychip_runtime::{Error, Result, require};
use parking_lot::Mutex;
use std::ffi::{CString, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;

#[derive(Default)]
struct Linker {
    images: Vec<u8>,
    result: CString,
}

static LINKERS: Table<Mutex<Linker>> = Table::new();

functions! {
    cuLinkCreate (count: u32, options: In<JitOption>, values: In<*mut c_void>, link: Out<Link>) =>
        clear_logs(count, options, values).and_then(|()| link.set_with(|| Ok(Link(LINKERS.insert(Mutex::default())))));
    cuLinkAddData (
        link: Link, kind: JitInput, data: *mut c_void, size: usize, _name: In<c_char>, count: u32,
        options: In<JitOption>, values: In<*mut c_void>,
    ) => {
        require(!data.is_null()).and(clear_logs(count, options, values))?;
        add(link, kind, std::slice::from_raw_parts(data.cast(), size))
    };
    cuLinkAddFile (link: Link, kind: JitInput, path: In<c_char>, count: u32, options: In<JitOption>, values: In<*mut c_void>) => {
        clear_logs(count, options, values)?;
        add(link, kind, &std::fs::read(OsStr::from_bytes(path.text()?.as_bytes())).or(Err(Error::FileNotFound))?)
    };
    cuLinkComplete (link: Link, image: Out<*mut c_void>, size: Out<usize>) => {
        let linker = LINKERS.get(link.0)?;
        let mut linker = linker.lock();
        require(!linker.images.is_empty())?;
        linker.result = CString::new(anychip_image::to_text(&linker.images)).or(Err(Error::Unknown))?;
        size.set_if_wanted(linker.result.count_bytes() + 1);
        image.set(linker.result.as_ptr() as _)
    };
    cuLinkDestroy (link: Link) => LINKERS.remove(link.0).map(drop);
}

fn add(link: Link, kind: JitInput, file: &[u8]) -> Result<()> {
    let linker = LINKERS.get(link.0)?;
    require(kind.0 <= JitInput::JitInputLibrary.0)?;
    let is_host_file = kind == JitInput::JitInputObject || kind == JitInput::JitInputLibrary;
    let file = if is_host_file { file.into() } else { image_in(file)? };
    for image in anychip_image::find(&file).map_err(|error| Error::InvalidImage.because(error))? {
        linker.lock().images.extend(anychip_image::write(image.spirv, &image.description));
    }
    Ok(())
}
