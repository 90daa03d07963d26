//! The part of NVML that programs use to describe their device. `include/nvml.h` declares it.

use crate::properties::{copy_text, properties};
use anychip_runtime::Device;
use std::ffi::{CStr, c_char};

#[repr(C)]
#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    InvalidArgument = 2,
    NotSupported = 3,
    NotFound = 6,
    InsufficientSize = 7,
    DriverNotLoaded = 9,
    Unknown = 999,
}

type Result<T> = std::result::Result<T, Status>;

fn call(body: impl FnOnce() -> Result<()>) -> Status {
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(body));
    result.unwrap_or(Err(Status::Unknown)).err().unwrap_or(Status::Success)
}

fn answer<T>(out: Option<&mut T>, value: impl FnOnce() -> Result<T>) -> Status {
    call(|| value().and_then(|value| out.map(|out| *out = value).ok_or(Status::InvalidArgument)))
}

fn devices() -> Result<&'static [Device]> {
    Device::all().map_err(|_| Status::DriverNotLoaded)
}

/// A handle is the device's ordinal plus one.
fn device(handle: usize) -> Result<&'static Device> {
    devices()?.get(handle.wrapping_sub(1)).ok_or(Status::InvalidArgument)
}

#[unsafe(no_mangle)]
extern "C" fn nvmlInit_v2() -> Status {
    call(|| devices().map(drop))
}

#[unsafe(no_mangle)]
extern "C" fn nvmlShutdown() -> Status {
    Status::Success
}

#[unsafe(no_mangle)]
extern "C" fn nvmlErrorString(status: u32) -> *const c_char {
    let texts = [
        (Status::Success, c"success"),
        (Status::InvalidArgument, c"invalid argument"),
        (Status::NotSupported, c"not supported"),
        (Status::NotFound, c"not found"),
        (Status::InsufficientSize, c"the buffer is too small"),
        (Status::DriverNotLoaded, c"there is no device"),
    ];
    texts.into_iter().find(|&(known, _)| known as u32 == status).map_or(c"unknown error", |(_, text)| text).as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn nvmlDeviceGetCount_v2(count: Option<&mut u32>) -> Status {
    answer(count, || Ok(devices()?.len() as u32))
}

#[unsafe(no_mangle)]
extern "C" fn nvmlDeviceGetHandleByIndex_v2(index: u32, handle: Option<&mut usize>) -> Status {
    answer(handle, || device(index as usize + 1).map(|_| index as usize + 1))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn nvmlDeviceGetHandleByPciBusId_v2(id: *const c_char, handle: Option<&mut usize>) -> Status {
    answer(handle, || {
        // SAFETY: The caller gives a C string or null.
        let id = (!id.is_null()).then(|| unsafe { CStr::from_ptr(id) }).ok_or(Status::InvalidArgument)?;
        let id = id.to_string_lossy();
        let place: Vec<_> = id.split([':', '.']).take(3).map(|part| u32::from_str_radix(part, 16).ok()).collect();
        Ok(devices()?.iter().position(|device| place == device.info().pci.map(Some)).ok_or(Status::NotFound)? + 1)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn nvmlDeviceGetName(handle: usize, buffer: *mut c_char, length: u32) -> Status {
    call(|| {
        let name = &device(handle)?.info().name;
        if buffer.is_null() {
            return Err(Status::InvalidArgument);
        } else if name.len() >= length as usize {
            return Err(Status::InsufficientSize);
        }
        // SAFETY: The caller gives a buffer of this length.
        copy_text(unsafe { std::slice::from_raw_parts_mut(buffer, length as usize) }, name);
        Ok(())
    })
}

/// Every device's is `NVML_BRAND_UNKNOWN`.
#[unsafe(no_mangle)]
extern "C" fn nvmlDeviceGetBrand(handle: usize, brand: Option<&mut u32>) -> Status {
    answer(brand, || device(handle).map(|_| 0))
}

/// The clocks of `cudaDeviceProp`, which are the device's highest.
#[unsafe(no_mangle)]
extern "C" fn nvmlDeviceGetClockInfo(handle: usize, clock: u32, megahertz: Option<&mut u32>) -> Status {
    answer(megahertz, || {
        let properties = properties(device(handle)?);
        let kilohertz = [properties.clockRate, properties.clockRate, properties.memoryClockRate];
        Ok(*kilohertz.get(clock as usize).ok_or(Status::NotSupported)? as u32 / 1000)
    })
}
