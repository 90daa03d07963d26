//! Memory, immediate command lists and kernels.

use crate::api::{self, *};
use crate::describe::Description;
use crate::events::{Event, Events};
use anychip_hal::{self as hal, Error, Memory, Result, Shape};
use anychip_offload::{self as offload, Argument, Operation, settings};
use anychip_protocol::spirv;
use parking_lot::Mutex;
use std::ffi::{CString, c_char};
use std::sync::Arc;

struct Driver {
    driver: Handle,
    device: Handle,
    events: Arc<Events>,
    context: Arc<Object>,
    compute_group: u32,
    options: CString,
    /// The program's own list, until it is asked for.
    adopted: Mutex<Option<Handle>>,
}

pub fn open(description: Description, context: Arc<Object>, adopted: Option<Handle>) -> Box<dyn hal::Device> {
    let Description { driver, device, compute_group, .. } = description;
    let events = Arc::new(Events::new(context.clone(), device, description.clock));
    let options = settings::jit_flags(description.options);
    let driver = Driver { driver, device, events, context, compute_group, options, adopted: adopted.into() };
    offload::Device::open(driver, description.facts)
}

struct Kernel {
    /// A launch holds the lock while it sets arguments.
    kernel: Mutex<Object>,
    _module: Object,
}

impl Driver {
    /// # Safety
    /// The code is trusted.
    unsafe fn create_module(&self, format: u32, code: &[u8]) -> Result<Object> {
        let (input, flags) = (code.as_ptr() as usize, self.options.as_ptr() as usize);
        let description = ModuleDescription { format, size: code.len(), input, flags, ..Default::default() };
        let (api, mut module, mut log) = (api::get()?, 0, 0);
        // SAFETY: The description points at live data, and a log is read only if there is one.
        unsafe {
            let built = call!(zeModuleCreate(self.context.0, self.device, &description, &mut module, &mut log));
            let log = (log != 0).then(|| Object(log, Some(api.zeModuleBuildLogDestroy)));
            built.map(|()| Object(module, Some(api.zeModuleDestroy))).map_err(|error| {
                let text = log.and_then(|log| list!(zeModuleBuildLogGetString(log.0)).ok()).unwrap_or_default();
                let text: Vec<_> =
                    text.into_iter().map(|letter: c_char| letter as u8).take_while(|&byte| byte != 0).collect();
                Error::BadCode(format!("{error}\n{}", String::from_utf8_lossy(&text).trim()))
            })
        }
    }
}

/// # Safety
/// The arguments suit the kernel.
unsafe fn prepare(kernel: Handle, arguments: &[Argument], shape: Shape) -> Result<()> {
    for (index, argument) in (0..).zip(arguments) {
        let (size, value) = argument.as_raw();
        // SAFETY: The value has this size, or is absent for local memory.
        unsafe { call!(zeKernelSetArgumentValue(kernel, index, size, value)) }?;
    }
    let [x, y, z] = shape.block;
    // SAFETY: The kernel is live.
    unsafe { call!(zeKernelSetGroupSize(kernel, x, y, z)) }
}

impl offload::Driver for Driver {
    type Queue = Object;
    type Event = Event;
    type Kernel = Kernel;

    fn allocate(&self, size: usize, kind: Memory) -> Result<usize> {
        let (context, on_device, on_host) = (self.context.0, &Default::default(), &Default::default());
        // SAFETY: The handles are live.
        unsafe {
            match kind {
                Memory::Device => make!(zeMemAllocDevice(context, on_device, size, 0, self.device)),
                Memory::Pinned => make!(zeMemAllocHost(context, on_host, size, 0)),
                Memory::Managed => make!(zeMemAllocShared(context, on_device, on_host, size, 0, self.device)),
            }
        }
    }

    unsafe fn free(&self, address: usize) -> Result<()> {
        // SAFETY: The caller vouches for the address.
        unsafe { call!(zeMemFree(self.context.0, address)) }
    }

    fn create_queue(&self, priority: i32) -> Result<Object> {
        if let Some(list) = self.adopted.lock().take() {
            return Ok(Object(list, None));
        }
        let priority = if priority < 0 { QUEUE_HIGH_PRIORITY } else { 0 };
        let description =
            QueueDescription { group: self.compute_group, mode: QUEUE_ASYNCHRONOUS, priority, ..Default::default() };
        // SAFETY: The handles are live.
        let list = unsafe { make!(zeCommandListCreateImmediate(self.context.0, self.device, &description)) }?;
        let list = Object(list, Some(api::get()?.zeCommandListDestroy));
        // This checker of the validation layer takes an immediate list for closed until it is reset.
        if hal::settings::text("ZE_ENABLE_HANDLE_LIFETIME").is_some() {
            // SAFETY: The list is live and empty.
            unsafe { call!(zeCommandListReset(list.0)) }?;
        }
        Ok(list)
    }

    /// An immediate list has no command queue.
    fn native_handles(&self, list: &Object) -> Vec<usize> {
        vec![c"level0".as_ptr() as usize, self.driver, self.device, self.context.0, 0, list.0]
    }

    unsafe fn build(&self, code: &spirv::Kernel) -> Result<(Kernel, Option<Vec<u8>>)> {
        let name = CString::new(&*code.entry).map_err(|error| Error::BadCode(error.to_string()))?;
        let description = KernelDescription { name: name.as_ptr() as usize, ..Default::default() };
        // SAFETY: The caller trusts the code, and the handles are live.
        unsafe {
            let cached = code.native.as_ref().and_then(|native| self.create_module(FORMAT_NATIVE, native).ok());
            let wants_binary = cached.is_none();
            let module = cached.map_or_else(|| self.create_module(FORMAT_SPIRV, &code.spirv), Ok)?;
            let kernel = Object(make!(zeKernelCreate(module.0, &description))?, Some(api::get()?.zeKernelDestroy));
            call!(zeKernelSetIndirectAccess(kernel.0, INDIRECT_ALL))?;
            let binary = wants_binary.then(|| list!(zeModuleGetNativeBinary(module.0)).ok()).flatten();
            Ok((Kernel { kernel: kernel.into(), _module: module }, binary))
        }
    }

    /// A list may run its commands in any order, so each waits for the event of the one before.
    unsafe fn enqueue(&self, list: &mut Object, operation: Operation<Self>, previous: Option<&Event>) -> Result<Event> {
        let event = self.events.take()?;
        let other = if let Operation::Wait(other) = operation { Some(other) } else { None };
        let awaited: Vec<_> = previous.into_iter().chain(other).map(Event::handle).collect();
        let (list, done, count) = (list.0, event.handle(), awaited.len() as u32);
        let after = if count == 0 { std::ptr::null() } else { awaited.as_ptr() };
        // SAFETY: The caller keeps what the operation uses, and the events.
        unsafe {
            match operation {
                Operation::Copy { to, from, size } => {
                    call!(zeCommandListAppendMemoryCopy(list, to, from, size, done, count, after))
                }
                Operation::Fill { to, pattern, size } => {
                    call!(zeCommandListAppendMemoryFill(
                        list,
                        to,
                        pattern.as_ptr(),
                        pattern.len(),
                        size,
                        done,
                        count,
                        after
                    ))
                }
                Operation::Launch { kernel, arguments, shape } => {
                    let kernel = kernel.kernel.lock();
                    prepare(kernel.0, arguments, shape)?;
                    call!(zeCommandListAppendLaunchKernel(list, kernel.0, &shape.grid, done, count, after))
                }
                Operation::Mark { timed: true } => {
                    call!(zeCommandListAppendWriteGlobalTimestamp(list, event.timestamp_address(), done, count, after))
                }
                // With no events to wait for, a barrier waits for all that is in the list.
                Operation::Mark { timed: false } => call!(zeCommandListAppendBarrier(list, done, 0, std::ptr::null())),
                Operation::Wait(_) => call!(zeCommandListAppendBarrier(list, done, count, after)),
            }
        }?;
        Ok(event)
    }

    fn create_gate(&self) -> Result<Event> {
        self.events.take()
    }
}
