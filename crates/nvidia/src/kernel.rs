//! A loaded kernel, and its launches.

use crate::api::{Handle, NodeParameters};
use crate::compile::{c_string, load_module};
use crate::constants::Mirror;
use crate::context::Context;
use anychip_hal::{Arguments, Result, Shape};
use anychip_protocol::{ptx, tuning::Grid};
use std::sync::Arc;
use std::sync::atomic::Ordering::Release;

/// Values of `CUfunction_attribute`.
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
    reshaped: Option<ptx::Reshaped>,
}

fn unload_retired(context: &Context) -> Result<()> {
    let retired = std::mem::take(&mut *context.state.retired.lock());
    if !retired.is_empty() {
        context.state.unloads.fetch_add(1, Release);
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
        let (module, entry) = (load_module(&context, &code)?, c_string(&code.entry)?);
        let mut kernel =
            Self { context, name: name.into(), module, function: 0, offsets: code.offsets, reshaped: code.reshaped };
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
}

pub struct Launch {
    pub kernel: Arc<Kernel>,
    pub shape: Shape,
    pub arguments: Arguments,
}

impl Launch {
    pub fn is_cooperative(&self) -> bool {
        self.shape.cooperative
    }

    pub fn function(&self) -> Handle {
        self.kernel.function
    }

    /// Lends the launch in the driver's terms.
    pub fn describe<T>(&self, borrow: impl FnOnce(&NodeParameters) -> T) -> T {
        let (Kernel { function, offsets, reshaped, .. }, shape) = (&*self.kernel, self.shape);
        let values: Vec<_> = offsets.iter().map(|&offset| self.arguments.bytes()[offset as usize..].as_ptr()).collect();
        let own = Grid { blocks: shape.grid, shared_bytes: shape.shared_bytes as u32 };
        let Grid { blocks: grid, shared_bytes } = reshaped.and_then(|it| it.grid).unwrap_or(own);
        let block = reshaped.map_or(shape.block, |it| it.block);
        borrow(&NodeParameters { function: *function, grid, block, shared_bytes, values: values.as_ptr(), extra: 0 })
    }

    /// # Safety
    /// The stream is of the kernel's context, and the kernel is safe to run with these arguments.
    pub unsafe fn send(&self, stream: Handle) -> Result<()> {
        self.describe(
            |&NodeParameters { function, grid: [gx, gy, gz], block: [bx, by, bz], shared_bytes, values, .. }| {
                // SAFETY: There is a value for each parameter, which the driver copies.
                self.kernel.context.call(|api| unsafe {
                    match self.is_cooperative() {
                        true => {
                            (api.launch_cooperative)(function, gx, gy, gz, bx, by, bz, shared_bytes, stream, values)
                        }
                        false => (api.launch)(function, gx, gy, gz, bx, by, bz, shared_bytes, stream, values, 0),
                    }
                })
            },
        )
    }

    /// Has the kernel named if the stream meets a fault.
    pub fn suspect(&self, stream: Handle) {
        self.kernel.context.suspect(stream, &self.kernel.name);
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
