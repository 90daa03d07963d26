//! Devices, versions and errors.

use crate::boundary::{LAST_ERROR, only, spelled};
use crate::properties::{hip_properties, properties, with_hip_limits};
use crate::types::*;
use anychip_runtime::{self as runtime, Device, Error, Result, require};
use std::ffi::c_char;

const CUDA_VERSION: i32 = 12040;
/// HIP 6.2.0.
const HIP_VERSION: i32 = 60_200_000;

functions! {
    cudaGetLastError, hipGetLastError, hipExtGetLastError () -> Status => spelled(LAST_ERROR.replace(Status::Success), IS_HIP);
    cudaPeekAtLastError, hipPeekAtLastError () -> Status => spelled(LAST_ERROR.get(), IS_HIP);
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
        value.set(attribute.read(&properties(Device::get(device)?).into()).ok_or(Error::InvalidValue)?);
    hipDeviceGetAttribute (value: Out<i32>, attribute: HipAttribute, device: i32) => {
        let answer = attribute.read(&with_hip_limits(Device::get(device)?).into()).ok_or(Error::InvalidValue)?;
        value.set_all(std::iter::repeat_n(answer, 1 + usize::from(attribute.is_pointer())))
    };
    hipDeviceGetUuid (uuid: Out<Uuid>, device: i32) => uuid.set(properties(Device::get(device)?).uuid);
    hipDeviceGetName, cuDeviceGetName (name: *mut c_char, length: i32, device: i32) =>
        write_text(name, length, &Device::get(device)?.info().name);
    hipDeviceTotalMem, cuDeviceTotalMem (bytes: Out<usize>, device: i32) => bytes.set(Device::get(device)?.info().memory_bytes);
    hipDeviceComputeCapability, cuDeviceComputeCapability (major: Out<i32>, minor: Out<i32>, device: i32) => {
        let properties = properties(Device::get(device)?);
        major.set(properties.major).and(minor.set(properties.minor))
    };
    cudaDeviceGetPCIBusId, hipDeviceGetPCIBusId, cuDeviceGetPCIBusId (id: *mut c_char, length: i32, device: i32) =>
        write_text(id, length, &bus_id(Device::get(device)?));
    cudaDeviceGetByPCIBusId, hipDeviceGetByPCIBusId, cuDeviceGetByPCIBusId (device: Out<i32>, id: In<c_char>) =>
        device.set_with(|| by_bus_id(&id.text()?.to_string_lossy()));

    cudaDeviceSynchronize, cudaThreadSynchronize, hipDeviceSynchronize, hipCtxSynchronize, cuCtxSynchronize () => Device::current()?.synchronize();
    cudaDeviceReset, cudaThreadExit, hipDeviceReset () => reset(Device::selected()?);
    cudaSetDeviceFlags, hipSetDeviceFlags (flags: u32) => set_flags(Device::selected()?, flags);
    cudaGetDeviceFlags, hipGetDeviceFlags (flags: Out<u32>) =>
        flags.set(Device::selected()?.preferences().flags | DEVICE_MAP_HOST);
    cudaDeviceSetLimit, hipDeviceSetLimit, cuCtxSetLimit (limit: Limit, value: usize) => match idle_limit(limit, IS_HIP) {
        // No device sets any of its cache aside.
        Some(_) if limit == Limit::LimitPersistingL2CacheSize => Device::current().map(drop),
        Some(_) => Device::current().map(|device| _ = device.preferences().idle_limits.insert(limit.0, value)),
        None => Device::current()?.set_limit(limit.try_into()?, value),
    };
    cudaDeviceGetLimit, hipDeviceGetLimit, cuCtxGetLimit (value: Out<usize>, limit: Limit) => value.set(match idle_limit(limit, IS_HIP) {
        Some(initial) => Device::current()?.preferences().idle_limits.get(&limit.0).copied().unwrap_or(initial),
        None => Device::current()?.limit(limit.try_into()?),
    });
    cudaDeviceSetCacheConfig, hipDeviceSetCacheConfig, cuCtxSetCacheConfig (preference: CachePreference) => {
        require(preference.0 <= CachePreference::FuncCachePreferEqual.0)?;
        Device::current().map(|device| device.preferences().cache = preference.0)
    };
    cudaDeviceGetCacheConfig, hipDeviceGetCacheConfig, cuCtxGetCacheConfig (preference: Out<CachePreference>) =>
        preference.set(CachePreference(Device::current()?.preferences().cache));
    // The size of a bank is fixed, as it is on every current GPU.
    cudaDeviceSetSharedMemConfig, hipDeviceSetSharedMemConfig (size: BankSize) =>
        require(size.0 <= BankSize::SharedMemBankSizeEightByte.0);
    cudaDeviceGetSharedMemConfig, hipDeviceGetSharedMemConfig (size: Out<BankSize>) =>
        size.set(BankSize::SharedMemBankSizeFourByte);
    cudaDeviceGetStreamPriorityRange, hipDeviceGetStreamPriorityRange, cuCtxGetStreamPriorityRange (least: Out<i32>, greatest: Out<i32>) => {
        least.set_if_wanted(0);
        Device::current().map(|device| greatest.set_if_wanted(device.info().greatest_priority))
    };

    cudaDeviceCanAccessPeer, hipDeviceCanAccessPeer, cuDeviceCanAccessPeer (can: Out<i32>, device: i32, peer: i32) =>
        can.set(Device::get(device)?.can_reach(Device::get(peer)?).into());
    cudaDeviceGetP2PAttribute, hipDeviceGetP2PAttribute, cuDeviceGetP2PAttribute (
        value: Out<i32>, attribute: PeerAttribute, device: i32, peer: i32,
    ) => value.set_with(|| {
        let can_reach = Device::get(device)?.can_reach(Device::get(peer)?);
        match attribute {
            _ if device == peer => Err(Error::InvalidDevice),
            PeerAttribute::DevP2PAttrAccessSupported | PeerAttribute::DevP2PAttrCudaArrayAccessSupported => Ok(can_reach.into()),
            PeerAttribute::DevP2PAttrPerformanceRank | PeerAttribute::DevP2PAttrNativeAtomicSupported => Ok(0),
            _ => Err(Error::InvalidValue),
        }
    });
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

/// The first value of a limit of CUDA's that binds nothing here.
fn idle_limit(limit: Limit, is_hip: bool) -> Option<usize> {
    match limit {
        _ if is_hip => None,
        Limit::LimitDevRuntimeSyncDepth => Some(2),
        Limit::LimitDevRuntimePendingLaunchCount => Some(2048),
        Limit::LimitMaxL2FetchGranularity => Some(64),
        Limit::LimitPersistingL2CacheSize => Some(0),
        _ => None,
    }
}

/// The first device with the wanted capability and memory, or else the first of all.
fn choose(wanted: HipProperties) -> Result<i32> {
    let suits = |device: &&Device| {
        let has = properties(device);
        (has.major, has.minor) >= (wanted.major, wanted.minor) && has.totalGlobalMem >= wanted.totalGlobalMem
    };
    Ok(Device::all()?.iter().find(suits).map_or(0, Device::ordinal))
}

fn bus_id(device: &Device) -> String {
    let [domain, bus, slot] = device.info().pci;
    format!("{domain:04x}:{bus:02x}:{slot:02x}.0")
}

/// The domain and the function may be left out.
fn by_bus_id(id: &str) -> Result<i32> {
    let (place, function) = id.split_once('.').unwrap_or((id, "0"));
    let numbers = place.split(':').map(|part| u32::from_str_radix(part, 16).or(Err(Error::InvalidValue)));
    let pci = match numbers.collect::<Result<Vec<_>>>()?[..] {
        [domain, bus, slot] => [domain, bus, slot],
        [bus, slot] => [0, bus, slot],
        _ => return Err(Error::InvalidValue),
    };
    let found = Device::all()?.iter().find(|device| device.info().pci == pci && function == "0");
    found.map(Device::ordinal).ok_or(Error::InvalidDevice)
}

unsafe fn write_text(buffer: *mut c_char, length: i32, text: &str) -> Result<()> {
    require(!buffer.is_null() && length > 0)?;
    // SAFETY: The C caller gave a buffer of this length.
    crate::properties::copy_text(unsafe { std::slice::from_raw_parts_mut(buffer, length as usize) }, text);
    Ok(())
}

pub(super) unsafe fn reset(device: &Device) -> Result<()> {
    crate::handles::forget(device);
    super::texture_reference::forget(device);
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
