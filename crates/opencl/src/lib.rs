//! The OpenCL back end, for drivers of version 2.0 and later that take SPIR-V.

#![allow(unsafe_code, reason = "this crate calls the driver")]

mod describe;
mod driver;
mod memory;
mod objects;

use anychip_hal::settings::{Candidate, Selection};
use anychip_hal::{Backend, Device, Error, Result};
use anychip_offload::settings::{Hidden, unasked};
use describe::Description;
use objects::{Context, Queue, failed};
use opencl_sys::*;

pub const BACKEND: Backend = Backend { name: "opencl", open: || open(&Selection::read()?) };

/// For a program that has not asked for this back end.
pub const GPUS: Backend = Backend { name: BACKEND.name, open: || open(&unasked()?) };

fn unavailable(why: impl ToString) -> Error {
    Error::Unavailable(why.to_string())
}

fn load() -> Result<()> {
    cl3::load_library().as_ref().map(drop).map_err(|error| unavailable(format!("cannot load OpenCL: {error}")))
}

fn open(selection: &Selection) -> Result<Vec<Box<dyn Device>>> {
    let (devices, context) = choose(selection)?;
    devices.into_iter().map(|device| driver::open(device, context.clone(), None)).collect()
}

/// What the driver of the first chosen device makes of a module, after its build log.
pub fn compile(spirv: &[u8]) -> Result<(String, Vec<u8>)> {
    let (mut devices, context) = choose(&Selection::read()?)?;
    driver::compile(&devices.swap_remove(0), context, spirv)
}

fn choose(selection: &Selection) -> Result<(Vec<Description>, Context)> {
    let (hidden, strategy) = (Hidden::read()?, memory::Strategy::requested()?);
    load()?;
    let platforms = cl3::platform::get_platform_ids().map_err(|_| unavailable("no OpenCL driver could be loaded"))?;
    let candidates = |platform| {
        let devices = cl3::device::get_device_ids(platform, CL_DEVICE_TYPE_ALL).unwrap_or_default();
        let candidate = |id| Candidate { kinds: describe::kinds(id), device: Description::new(id, &hidden, strategy) };
        devices.into_iter().map(candidate).collect()
    };
    let devices = selection.apply(platforms.into_iter().map(candidates).collect())?;
    let ids: Vec<_> = devices.iter().map(|device| device.id.0).collect();
    let context = cl3::context::create_context(&ids, std::ptr::null(), None, std::ptr::null_mut());
    Ok((devices, Context(context.map_err(failed("clCreateContext"))?)))
}

/// Makes a device of the program's own platform, device, context and queue. The queue becomes the device's first.
///
/// # Safety
/// The handles are valid.
pub unsafe fn adopt([_, device, context, queue]: [usize; 4]) -> Result<Box<dyn Device>> {
    load()?;
    let description = Description::new(device as _, &Hidden::read()?, memory::Strategy::requested()?)?;
    // SAFETY: The caller vouches for the handles.
    let (context, queue) = unsafe { (Context::retain(context as _)?, Queue::retain(queue as _)?) };
    let properties = cl3::command_queue::get_command_queue_data(queue.0, CL_QUEUE_PROPERTIES);
    if describe::number(properties) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0 {
        return Err(Error::Unsupported("an OpenCL queue that runs commands out of order cannot be a stream".into()));
    }
    driver::open(description, context, Some(queue))
}
