//! The Level Zero back end.

#![allow(unsafe_code, reason = "this crate calls the driver")]

mod api;
mod describe;
mod driver;
mod events;

use anychip_hal::settings::{self, Candidate, Selection};
use anychip_hal::{Backend, Device, Error, Result};
use anychip_offload::settings::{Hidden, unasked};
use api::{Object, call, list, make};
use describe::Description;
use std::sync::Arc;

pub const BACKEND: Backend = Backend { name: "level0", open: || open(&Selection::read()?) };

/// For a program that has not asked for this back end.
pub const GPUS: Backend = Backend { name: BACKEND.name, open: || open(&unasked()?) };

fn start() -> Result<Hidden> {
    let hidden = Hidden::read()?;
    api::get()?;
    // SAFETY: No flag asks for every driver.
    unsafe { call!(zeInit(0)) }.map_err(|error| Error::Unavailable(format!("no driver could be loaded: {error}")))?;
    Ok(hidden)
}

fn open(selection: &Selection) -> Result<Vec<Box<dyn Device>>> {
    let timeouts = timeouts()?;
    let hidden = start()?;
    let candidates = |driver| {
        let candidate = |device| {
            // SAFETY: The driver has just given both handles.
            let device = unsafe { Description::new(driver, device, &hidden, timeouts) };
            Candidate { kinds: device.iter().flat_map(|device| device.kind).collect(), device }
        };
        // SAFETY: As above.
        unsafe { list!(zeDeviceGet(driver)) }.unwrap_or_default().into_iter().map(candidate).collect()
    };
    // SAFETY: The loader has started.
    let devices = selection.apply(unsafe { list!(zeDriverGet()) }?.into_iter().map(candidates).collect())?;
    // SAFETY: The driver is one of the loader's.
    let context = unsafe { make!(zeContextCreate(devices[0].driver, &Default::default())) }?;
    let context = Arc::new(Object(context, Some(api::get()?.zeContextDestroy)));
    Ok(devices.into_iter().map(|device| driver::open(device, context.clone(), None)).collect())
}

/// Makes a device of the program's own driver, device and context. An immediate list becomes its first queue.
///
/// # Safety
/// The handles are valid from now on.
pub unsafe fn adopt([driver, device, context]: [usize; 3], list: Option<usize>) -> Result<Box<dyn Device>> {
    // SAFETY: The caller vouches for the handles.
    let description = unsafe { Description::new(driver, device, &start()?, timeouts()?) }?;
    Ok(driver::open(description, Arc::new(Object(context, None)), list))
}

/// In seconds: for any one event, if there is a limit, and for all work when the program ends.
fn timeouts() -> Result<(Option<u64>, u64)> {
    let for_event = settings::number("CHIP_L0_EVENT_TIMEOUT")?.filter(|&seconds| seconds != 0);
    Ok((for_event, settings::number("CHIP_L0_COLLECT_EVENTS_TIMEOUT")?.unwrap_or(30)))
}
