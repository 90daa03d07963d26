//! NVIDIA's own libraries. They get a call's arguments as they are, and our streams' places in the driver.

use crate::{Error, Library, Result, StreamHandle};
use anychip_hal::settings::Level;
use anychip_runtime::Device;
use libloading::os::unix;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// The dynamic linker's own search, and then the usual place of a toolkit that it has not been told of.
const DIRECTORIES: [&str; 2] = ["", "/usr/local/cuda/lib64/"];

pub struct Vendor {
    library: &'static Library,
    file: unix::Library,
    set_stream: Symbol,
    /// The driver's stream that each handle has. Setting it again would cost a handle its workspace.
    streams: Mutex<BTreeMap<usize, usize>>,
}

pub struct Symbol {
    name: &'static str,
    address: OnceLock<Option<usize>>,
}

impl Symbol {
    pub const fn new(name: &'static str) -> Self {
        Self { name, address: OnceLock::new() }
    }
}

/// Where a function puts its work.
pub enum Place {
    Nowhere,
    /// Nowhere, and it ends this handle.
    Last(usize),
    Handle(usize),
    Stream(StreamHandle),
}

impl Vendor {
    pub fn open(library: &'static Library) -> Option<Self> {
        let paths =
            DIRECTORIES.iter().flat_map(|directory| library.files.iter().map(move |file| [*directory, file].concat()));
        // The program may export these libraries' names, and they must find each other, not us.
        // SAFETY: These are NVIDIA's libraries.
        let open = |path| unsafe { unix::Library::open(Some(path), libc::RTLD_LAZY | libc::RTLD_DEEPBIND) }.ok();
        let file = paths.filter_map(open).next();
        if file.is_none() {
            Level::Info.log(format_args!("{} is not installed, so the host does its work", library.files[0]));
        }
        Some(Self { library, file: file?, set_stream: Symbol::new(library.set_stream), streams: Mutex::default() })
    }

    fn find(&self, symbol: &Symbol) -> Result<usize> {
        // SAFETY: Only the address is read.
        let address =
            symbol.address.get_or_init(|| unsafe { self.file.get::<usize>(symbol.name.as_bytes()) }.ok().map(|it| *it));
        address.ok_or(Error::Unsupported("in the installed version of NVIDIA's library, this function"))
    }

    /// `call` gets the function's address and the driver's stream.
    pub fn call(&self, symbol: &Symbol, place: Place, call: &mut dyn FnMut(usize, usize) -> u32) -> Result<()> {
        let (function, mut outcome) = (self.find(symbol)?, Ok(()));
        let mut call = |native| check(call(function, native));
        match place {
            Place::Nowhere | Place::Last(_) => {
                if let Place::Last(handle) = place {
                    self.library.set_stream(handle, StreamHandle::default());
                    self.streams.lock().remove(&handle);
                }
                Device::current()?.enter()?;
                call(0)
            }
            Place::Stream(stream) => {
                let lent = stream.get()?.lend(&mut |native| outcome = call(native));
                outcome.and(Ok(lent?))
            }
            Place::Handle(handle) => {
                let mut work = |native| outcome = self.bind(handle, native).and_then(|()| call(native));
                let lent = self.library.stream(handle).get()?.lend(&mut work);
                outcome.and(Ok(lent?))
            }
        }
    }

    fn bind(&self, handle: usize, stream: usize) -> Result<()> {
        if self.streams.lock().get(&handle) != Some(&stream) {
            type SetStream = unsafe extern "C" fn(usize, usize) -> u32;
            // SAFETY: Every library's function has this form.
            check(unsafe { std::mem::transmute::<usize, SetStream>(self.find(&self.set_stream)?)(handle, stream) })?;
            self.streams.lock().insert(handle, stream);
        }
        Ok(())
    }
}

fn check(status: u32) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(Error::Status(status)) }
}
