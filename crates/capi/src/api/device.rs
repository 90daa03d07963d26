//! Devices, versions and errors.

use crate::boundary::{LAST_ERROR, only};
use crate::properties::{hip_properties, properties, with_hip_limits};
use crate::types::*;
use anychip_runtime::{self as runtime, Device, Error, Result, require};
use std::ffi::c_char;

const CUDA_VERSION: i32 = 12040;
/// HIP 6.2.0.
const HIP_VERSION: i32 = 60_200_000;

functions! {
    cudaGetLastError, hipGetLastError, hipExtGetLastError () -> Status => LAST_ERROR.replace(Status::Success);
    cudaPeekAtLastError, hipPeekAtLastError () -> Status => LAST_ERROR.get();
    cudaGetErrorName (error: Status) -> *const c_char => error.cuda_name();
    hipGetErrorName (error: Status) -> *const c_char => error.hip_name();
    cudaGetErrorString, hipGetErrorString (error: Status) -> *const c_char => error.description();

    cudaRuntimeGetVersion, cudaDriverGetVersion, cuDriverGetVersion (version: Out<i32>) => version.set(CUDA_VERSION);
    hipRuntimeGetVersion, hipDriverGetVersion (version: Out<i32>) => version.set(HIP_VERSION);
    hipInit, cuInit (flags: u32) => only(flags, 0).and(Device::all()).map(drop);
    cudaInitDevice (device: i32, device_flags: u32, _flags: u32) => set_flags(Device::get(device)?, device_flags);
    cudaGetDeviceCount, hipGetDeviceCount, cuDeviceGetCount (count: Out<i32>) => {
        count.set(0)?;
        count.set(Device::all()?.len() as i32)
    };
    cudaGetDevice, hipGetDevice (device: Out<i32>) => device.set(Device::selected()?.ordinal());
    cudaSetDevice, hipSetDevice (device: i32) => Device::get(device).map(Device::select);
    hipDeviceGet, cuDeviceGet (device: Out<i32>, ordinal: i32) => device.set(Device::get(ordinal)?.ordinal());
    cudaChooseDevice (device: Out<i32>, wanted: In<CudaProperties>) => device.set(choose(wanted.get()?.into())?);
    hipChooseDevice (device: Out<i32>, wanted: In<HipProperties>) => device.set(choose(wanted.get()?)?);

    cudaGetDeviceProperties (out: Out<CudaProperties>, device: i32) => out.set(properties(Device::get(device)?));
    hipGetDeviceProperties (out: Out<HipProperties>, device: i32) => out.set(hip_properties(Device::get(device)?));
    cudaDeviceGetAttribute, cuDeviceGetAttribute (value: Out<i32>, attribute: CudaAttribute, device: i32) =>
        value.set(read_attribute(Some(attribute), &properties(Device::get(device)?))?);
    hipDeviceGetAttribute (value: Out<i32>, attribute: HipAttribute, device: i32) =>
        value.set(read_attribute(attribute.in_cuda(), &with_hip_limits(Device::get(device)?))?);
    hipDeviceGetName, cuDeviceGetName (name: *mut c_char, length: i32, device: i32) =>
        write_text(name, length, &Device::get(device)?.info().name);
    hipDeviceTotalMem, cuDeviceTotalMem (bytes: Out<usize>, device: i32) => bytes.set(Device::get(device)?.info().memory_bytes);
    hipDeviceComputeCapability, cuDeviceComputeCapability (major: Out<i32>, minor: Out<i32>, device: i32) => {
        let properties = properties(Device::get(device)?);
        major.set(properties.major).and(minor.set(properties.minor))
    };
    cudaDeviceGetPCIBusId, hipDeviceGetPCIBusId, cuDeviceGetPCIBusId (id: *mut c_char, length: i32, device: i32) => {
        let [domain, bus, slot] = Device::get(device)?.info().pci;
        write_text(id, length, &format!("{domain:04x}:{bus:02x}:{slot:02x}.0"))
    };

    cudaDeviceSynchronize, cudaThreadSynchronize, hipDeviceSynchronize, hipCtxSynchronize, cuCtxSynchronize () => Device::current()?.synchronize();
    cudaDeviceReset, cudaThreadExit, hipDeviceReset () => reset(Device::selected()?);
    cudaSetDeviceFlags, hipSetDeviceFlags (flags: u32) => set_flags(Device::selected()?, flags);
    cudaGetDeviceFlags, hipGetDeviceFlags (flags: Out<u32>) =>
        flags.set(Device::selected()?.preferences().flags | DEVICE_MAP_HOST);
    cudaDeviceSetLimit, hipDeviceSetLimit, cuCtxSetLimit (limit: Limit, value: usize) =>
        Device::current()?.set_limit(limit.try_into()?, value);
    cudaDeviceGetLimit, hipDeviceGetLimit, cuCtxGetLimit (value: Out<usize>, limit: Limit) =>
        value.set(Device::current()?.limit(limit.try_into()?));
    cudaDeviceSetCacheConfig, hipDeviceSetCacheConfig, cuCtxSetCacheConfig (preference: CachePreference) => {
        require(preference.0 <= CachePreference::FuncCachePreferEqual.0)?;
        Device::current().map(|device| device.preferences().cache = preference.0)
    };
    cudaDeviceGetCacheConfig, hipDeviceGetCacheConfig (preference: Out<CachePreference>) =>
        preference.set(CachePreference(Device::current()?.preferences().cache));
    // The size of a bank is fixed, as it is on every current GPU.
    cudaDeviceSetSharedMemConfig, hipDeviceSetSharedMemConfig (size: BankSize) =>
        require(size.0 <= BankSize::SharedMemBankSizeEightByte.0);
    cudaDeviceGetSharedMemConfig, hipDeviceGetSharedMemConfig (size: Out<BankSize>) =>
        size.set(BankSize::SharedMemBankSizeFourByte);
    cudaDeviceGetStreamPriorityRange, hipDeviceGetStreamPriorityRange (least: Out<i32>, greatest: Out<i32>) => {
        least.set_if_wanted(0);
        Device::current().map(|device| greatest.set_if_wanted(device.info().greatest_priority))
    };

    cudaDeviceCanAccessPeer, hipDeviceCanAccessPeer, cuDeviceCanAccessPeer (can: Out<i32>, device: i32, peer: i32) =>
        can.set(Device::get(device)?.can_reach(Device::get(peer)?).into());
    cudaDeviceEnablePeerAccess, hipDeviceEnablePeerAccess (peer: i32, flags: u32) =>
        only(flags, 0).and(Device::current())?.set_reach(Device::get(peer)?, true);
    cudaDeviceDisablePeerAccess, hipDeviceDisablePeerAccess (peer: i32) =>
        Device::current()?.set_reach(Device::get(peer)?, false);

    // These mark a range for an attached profiler, and do nothing without one.
    cudaProfilerStart, cudaProfilerStop, hipProfilerStart, hipProfilerStop () => Device::current().map(drop);
}

pub(super) fn set_flags(device: &Device, flags: u32) -> Result<()> {
    only(flags, DEVICE_SCHEDULE_MASK | DEVICE_MAP_HOST | DEVICE_LMEM_RESIZE_TO_MAX)?;
    require((flags & DEVICE_SCHEDULE_MASK).count_ones() <= 1)?;
    device.preferences().flags = flags;
    Ok(())
}

/// The first device with the wanted capability and memory, or else the first of all.
fn choose(wanted: HipProperties) -> Result<i32> {
    let suits = |device: &&Device| {
        let has = properties(device);
        (has.major, has.minor) >= (wanted.major, wanted.minor) && has.totalGlobalMem >= wanted.totalGlobalMem
    };
    Ok(Device::all()?.iter().find(suits).map_or(0, Device::ordinal))
}

fn read_attribute(attribute: Option<CudaAttribute>, properties: &CudaProperties) -> Result<i32> {
    attribute.and_then(|attribute| attribute.read(properties)).ok_or(Error::InvalidValue)
}

unsafe fn write_text(buffer: *mut c_char, length: i32, text: &str) -> Result<()> {
    require(!buffer.is_null() && length > 0)?;
    // SAFETY: The C caller gave a buffer of this length.
    crate::properties::copy_text(unsafe { std::slice::from_raw_parts_mut(buffer, length as usize) }, text);
    Ok(())
}

pub(super) unsafe fn reset(device: &Device) -> Result<()> {
    crate::handles::forget(device);
    LAST_ERROR.set(Status::Success);
    // SAFETY: CUDA leaves it to the program that no other thread is using the device.
    unsafe { device.reset() }
}

impl TryFrom<Limit> for runtime::Limit {
    type Error = Error;

    fn try_from(limit: Limit) -> Result<Self> {
        match limit {
            Limit::LimitStackSize => Ok(Self::Stack),
            Limit::LimitPrintfFifoSize => Ok(Self::PrintfBuffer),
            Limit::LimitMallocHeapSize => Ok(Self::Heap),
            _ => Err(Error::UnsupportedLimit),
        }
    }
}
