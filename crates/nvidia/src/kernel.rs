//! Loading PTX, which the driver compiles and caches, and launching it.

use crate::api::{Handle, Status, text_in};
use crate::card::jit_options;
use crate::constants::Mirror;
use crate::context::Context;
use anychip_hal::{Error, Result, Shape};
use anychip_protocol::ptx;
use std::ffi::CString;
use std::sync::Arc;

/// Values of `CUjit_option` and `CUfunction_attribute`.
const ERROR_LOG: u32 = 5;
const ERROR_LOG_SIZE: u32 = 6;
const STATIC_SHARED: u32 = 1;
const MAX_DYNAMIC_SHARED: u32 = 8;

/// The driver's own default stream, which waits for none of ours.
pub const SETUP_STREAM: Handle = 0;

pub struct Kernel {
    context: Arc<Context>,
    name: Arc<str>,
    module: Handle,
    function: Handle,
    offsets: Vec<u32>,
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::BadCode("the PTX holds a null".into()))
}

fn load_module(context: &Context, ptx: &str) -> Result<Handle> {
    let (ptx, mut log, mut module) = (c_string(ptx)?, [0; 4096], 0);
    let log_options = [(ERROR_LOG, log.as_mut_ptr() as usize), (ERROR_LOG_SIZE, log.len() - 1)];
    let (mut options, mut values): (Vec<_>, Vec<_>) = jit_options()?.into_iter().chain(log_options).unzip();
    // SAFETY: There is a value for each option, and the log outlives the call.
    let status = context.enter(|api| unsafe {
        (api.load_module)(&mut module, ptx.as_ptr(), options.len() as u32, options.as_mut_ptr(), values.as_mut_ptr())
    });
    if status == Status::INVALID_PTX {
        return Err(Error::BadCode(format!(
            "NVIDIA's driver refuses it: {}",
            text_in(&log).trim().replace('\n', "; ")
        )));
    }
    context.check(status).map(|()| module)
}

fn unload_retired(context: &Context) -> Result<()> {
    let retired = std::mem::take(&mut *context.state.retired.lock());
    if !retired.is_empty() {
        // SAFETY: This only waits.
        context.call(|api| unsafe { (api.finish_context)() })?;
    }
    // SAFETY: Nothing runs or refers to these modules any more.
    retired.into_iter().try_for_each(|module| context.call(|api| unsafe { (api.unload_module)(module) }))
}

impl Kernel {
    pub fn load(
        context: Arc<Context>,
        name: &str,
        code: ptx::Kernel,
        max_shared_bytes: u32,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Self> {
        let mut locate = |names: &[String]| names.iter().map(|name| variable(name)).collect::<Result<Vec<_>>>();
        let (addresses, constants) = (locate(&code.variables)?, locate(&code.constants)?);
        unload_retired(&context)?;
        if code.ptx.contains("vprintf") {
            _ = context.state.prints.set(());
        }
        let (module, entry) = (load_module(&context, &code.ptx)?, c_string(&code.entry)?);
        let mut kernel = Self { context, name: name.into(), module, function: 0, offsets: code.offsets };
        let context = &kernel.context;
        // SAFETY: The module is loaded, and the driver writes one value each time.
        unsafe {
            let function = context.ask(|api, out| (api.function)(out, module, entry.as_ptr()))?;
            let fixed: i32 = context.ask(|api, out| (api.function_attribute)(out, STATIC_SHARED, function))?;
            let room = max_shared_bytes as i32 - fixed;
            context.call(|api| (api.set_function_attribute)(function, MAX_DYNAMIC_SHARED, room))?;
            kernel.function = function;
        }
        if !addresses.is_empty() || !constants.is_empty() {
            kernel.bind(&addresses, &constants)?;
        }
        Ok(kernel)
    }

    /// The address and size of one of the module's variables.
    fn global(&self, name: &str) -> Result<(usize, usize)> {
        let name = c_string(name)?;
        // SAFETY: The module is loaded.
        self.context.ask(|api, (at, size): &mut (_, _)| unsafe { (api.global)(at, size, self.module, name.as_ptr()) })
    }

    fn bind(&self, addresses: &[usize], constants: &[usize]) -> Result<()> {
        let context = &*self.context;
        if !addresses.is_empty() {
            let ((table, _), from) = (self.global(ptx::ADDRESSES)?, addresses.as_ptr() as usize);
            // SAFETY: The table has a slot for each address.
            context.call(|api| unsafe { (api.copy)(table, from, size_of_val(addresses), SETUP_STREAM) })?;
        }
        for (position, &start) in constants.iter().enumerate() {
            let (copy, size) = self.global(&ptx::constant_symbol(position))?;
            let mirror = Mirror { module: self.module, variable: start..start + size, copy };
            context.state.mirrors.0.write().push(mirror.clone());
            // SAFETY: This only waits, for the writes that were queued before there was a mirror.
            context.call(|api| unsafe { (api.finish_context)() })?;
            mirror.refresh(context, &mirror.variable, SETUP_STREAM)?;
        }
        // SAFETY: This only waits.
        context.call(|api| unsafe { (api.finish_stream)(SETUP_STREAM) })
    }

    /// # Safety
    /// The stream is of the kernel's context, and the kernel is safe to run with these arguments.
    pub unsafe fn launch(&self, shape: Shape, arguments: &[u8], stream: Handle) -> Result<()> {
        let values: Vec<_> = self.offsets.iter().map(|&offset| arguments[offset as usize..].as_ptr()).collect();
        let ([gx, gy, gz], [bx, by, bz], shared) = (shape.grid, shape.block, shape.shared_bytes as u32);
        // SAFETY: There is a value for each parameter, which the driver copies.
        self.context.call(|api| unsafe {
            match shape.cooperative {
                true => {
                    (api.launch_cooperative)(self.function, gx, gy, gz, bx, by, bz, shared, stream, values.as_ptr())
                }
                false => (api.launch)(self.function, gx, gy, gz, bx, by, bz, shared, stream, values.as_ptr(), 0),
            }
        })?;
        self.context.suspect(stream, &self.name);
        self.context.state.mirrors.after_launch(&self.context, arguments, stream)
    }
}

impl anychip_hal::Kernel for Kernel {
    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: usize) -> Option<u32> {
        // SAFETY: The driver writes one number.
        let blocks = self
            .context
            .ask(|api, out| unsafe { (api.occupancy)(out, self.function, threads as i32, dynamic_shared_bytes) });
        blocks.ok().map(|blocks: i32| blocks as u32)
    }
}

/// Unloading would have to wait for the kernel, so the next load does it.
impl Drop for Kernel {
    fn drop(&mut self) {
        self.context.state.mirrors.0.write().retain(|mirror| mirror.module != self.module);
        self.context.state.retired.lock().push(self.module);
    }
}
