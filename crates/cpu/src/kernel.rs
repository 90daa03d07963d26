//! Loads a kernel's machine code, and runs blocks of it.

use crate::guard;
use crate::mapping::{Mapping, READ_WRITE};
use crate::services::{self, Host, Services};
use anychip_hal::{Error, Result, Shape};
use anychip_protocol::cpu::{self, Entry, Import, Launch};
use std::ffi::CString;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

pub struct Kernel {
    name: String,
    entry: Entry,
    frame_bytes: usize,
    pub shared_bytes: usize,
    pub waits: bool,
    pub thread_cost: Option<u64>,
    _code: Mapping,
}

impl anychip_hal::Kernel for Kernel {}

impl Kernel {
    /// # Safety
    /// The code at the entry offset is an [`Entry`].
    pub unsafe fn load(
        name: &str,
        mut kernel: cpu::Kernel,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Self> {
        let outside = || Error::BadCode("an offset lies outside the code".into());
        for (offset, import) in &kernel.imports {
            let address = match import {
                Import::Variable(name) => variable(name)?,
                Import::Function(name) => services::address_of(name)
                    .or_else(|| system_function(name))
                    .ok_or_else(|| Error::BadCode(format!("the function `{name}` is not defined")))?,
            };
            let slot = kernel.code.get_mut(*offset as usize..).and_then(<[u8]>::first_chunk_mut);
            *slot.ok_or_else(outside)? = address.to_ne_bytes();
        }
        kernel.code.get(kernel.entry as usize).ok_or_else(outside)?;

        let code = Mapping::new(kernel.code.len(), READ_WRITE).ok_or(Error::OutOfMemory)?;
        let start = code.range().start;
        // SAFETY: The mapping is new, writable and as long as the code.
        unsafe { std::ptr::copy_nonoverlapping(kernel.code.as_ptr(), start as *mut u8, kernel.code.len()) };
        code.protect(code.range(), libc::PROT_READ | libc::PROT_EXEC)
            .ok_or_else(|| Error::Driver("the system forbids executable memory".into()))?;
        Ok(Self {
            name: name.into(),
            // SAFETY: The caller vouches for the code.
            entry: unsafe { std::mem::transmute::<usize, Entry>(start + kernel.entry as usize) },
            frame_bytes: kernel.frame_bytes as usize,
            shared_bytes: kernel.shared_bytes as usize,
            waits: kernel.waits,
            thread_cost: kernel.thread_cost,
            _code: code,
        })
    }

    /// # Safety
    /// The arguments suit the kernel, and the shape suits its variant.
    pub unsafe fn run(
        &self,
        shape: &Shape,
        arguments: &[u8],
        blocks: Range<u64>,
        services: &Services,
        is_polling: &AtomicBool,
    ) {
        let host = Host { services, kernel: &self.name, is_polling, polls: 0.into() };
        let launch = Launch {
            arguments: arguments.as_ptr(),
            host: (&raw const host).cast(),
            grid: shape.grid,
            block: shape.block,
            dynamic_shared_bytes: shape.shared_bytes as u32,
        };
        // SAFETY: The caller vouches for the launch.
        if let Err((fault, what)) = unsafe { guard::run(self.entry, &launch, self.frame_bytes, blocks) } {
            services.fail(&self.name, fault, &what);
        }
    }
}

/// Looks in the libraries themselves, so that a function of the same name in the host program is not taken.
fn system_function(name: &str) -> Option<usize> {
    let name = CString::new(name).ok()?;
    [c"libc.so.6", c"libgcc_s.so.1", c"libm.so.6"].into_iter().find_map(|library| {
        // SAFETY: Both names are C strings, and these libraries are safe to load.
        unsafe {
            let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY).as_mut()?;
            Some(libc::dlsym(library, name.as_ptr()) as usize).filter(|&address| address != 0)
        }
    })
}
