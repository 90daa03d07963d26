//! Device code that a program loads by hand, or compiles at run time.

use crate::compiler::{Source, TOOLKIT};
use crate::program::{self, ModuleId};
use crate::{Device, Error, Result};
use anychip_image::Image;
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;

/// Programs and kernels borrow their image for ever, so each distinct one is kept once.
fn keep(image: &[u8]) -> &'static [u8] {
    static KEPT: Mutex<BTreeSet<&'static [u8]>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock();
    let bytes = kept.get(image).copied().unwrap_or_else(|| image.to_vec().leak());
    kept.insert(bytes);
    bytes
}

fn parse(image: &[u8]) -> Result<Image<'static>> {
    Image::parse(keep(image)).map_err(|error| Error::InvalidImage.because(error))
}

/// Its kernels are registered like those of the executable, under made-up host addresses.
#[derive(Default)]
pub struct Module {
    images: Vec<ModuleId>,
    kernels: Vec<(&'static str, usize)>,
    variables: Vec<(String, ModuleId)>,
}

impl Module {
    /// The bytes are one image, or several that are to be linked. `fresh` gives numbers that are no address of code
    /// and no other module's.
    pub fn load(bytes: &[u8], fresh: impl Fn() -> usize) -> Result<Module> {
        Device::current()?;
        let (mut module, group, mut rest) = (Module::default(), ModuleId(fresh()), bytes);
        while module.images.is_empty() || rest.starts_with(&anychip_image::MAGIC) {
            let size = anychip_image::size(rest).map_err(|error| Error::InvalidImage.because(error))?;
            let (bytes, others) = rest.split_at(size.min(rest.len()));
            let (id, description) = (ModuleId(fresh()), parse(bytes)?.description);
            program::register_module(id, Some(group), Ok(keep(bytes)));
            module.images.push(id);
            for kernel in description.kernels {
                let (name, handle) = (str::from_utf8(keep(kernel.name.as_bytes())).expect("it was a string"), fresh());
                program::register_kernel(id, handle, name);
                module.kernels.push((name, handle));
            }
            module.variables.extend(description.variables.into_iter().map(|variable| (variable.name, id)));
            rest = others;
        }
        Ok(module)
    }

    /// The address that stands for a kernel in a launch.
    pub fn kernel(&self, name: &str) -> Result<usize> {
        self.kernels.iter().find(|(known, _)| *known == name).map(|&(_, handle)| handle).ok_or(Error::NotFound)
    }

    pub fn variable(&self, name: &str) -> Result<Range<usize>> {
        let (_, id) = self.variables.iter().find(|(known, _)| known == name).ok_or(Error::NotFound)?;
        program::variable(*id, name)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        self.images.iter().copied().for_each(program::unregister_module);
    }
}

/// A command of the toolkit that this library belongs to.
pub fn tool(name: &str) -> PathBuf {
    TOOLKIT.join("bin").join(name)
}

/// For each of these pointer variables, the symbol of the kernel or variable that it points at.
pub fn symbols_behind(bytes: &[u8], pointers: &[String]) -> Result<Vec<String>> {
    let (image, mut source) = (parse(bytes)?, Source::default());
    source.add(&image);
    let variables = crate::variables::describe(&source)?;
    let symbol = |name: &String| {
        let pointer = variables.iter().find(|variable| variable.name == *name)?;
        let is_target = |name: &&String| anychip_protocol::function_address(name).to_le_bytes()[..] == pointer.initial;
        match pointer.pointers.first() {
            Some(target) => variables.get(target.variable as usize).map(|variable| variable.name.clone()),
            None => image.description.kernels.iter().map(|kernel| &kernel.name).find(is_target).cloned(),
        }
    };
    pointers.iter().map(|name| symbol(name).ok_or(Error::NotFound)).collect()
}
