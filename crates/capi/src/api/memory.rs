//! Allocation, and questions about pointers.

use crate::boundary::only;
use crate::types::*;
use anychip_runtime::memory::{self, Allocation};
use anychip_runtime::{Device, Error, Memory, Result, program, require};
use std::ffi::c_void;

const PINNED_FLAGS: u32 = HOST_ALLOC_PORTABLE | HOST_ALLOC_MAPPED | HOST_ALLOC_WRITE_COMBINED;
const HIP_PINNED_FLAGS: u32 = PINNED_FLAGS | HOST_MALLOC_NUMA_USER | HOST_MALLOC_COHERENT | HOST_MALLOC_NON_COHERENT;
const REGISTER_FLAGS: u32 =
    HOST_REGISTER_PORTABLE | HOST_REGISTER_MAPPED | HOST_REGISTER_IO_MEMORY | HOST_REGISTER_READ_ONLY;

functions! {
    cudaMalloc, hipMalloc (pointer: Out<*mut c_void>, size: usize) => allocate(pointer, size, Memory::Device, 0);
    // Memory that the host sees as it changes is the host's own, unless all memory is.
    hipExtMallocWithFlags (pointer: Out<*mut c_void>, size: usize, flags: u32) => {
        require(flags <= MALLOC_UNCACHED && (flags != MALLOC_SIGNAL || size == 8))?;
        let is_plain = flags == MALLOC_DEFAULT || Device::current()?.info().shares_host_memory;
        allocate(pointer, size, if is_plain { Memory::Device } else { Memory::Pinned }, flags)
    };
    cudaMallocManaged, hipMallocManaged (pointer: Out<*mut c_void>, size: usize, flags: u32 = "$MemAttachGlobal") => {
        require(flags == MEM_ATTACH_GLOBAL || flags == MEM_ATTACH_HOST)?;
        allocate(pointer, size, Memory::Managed, flags)
    };
    cudaMallocHost, hipMallocHost, hipMemAllocHost, cuMemAllocHost (pointer: Out<*mut c_void>, size: usize) =>
        allocate(pointer, size, Memory::Pinned, 0);
    cudaHostAlloc, cuMemHostAlloc (pointer: Out<*mut c_void>, size: usize, flags: u32) =>
        only(flags, PINNED_FLAGS).and_then(|()| allocate(pointer, size, Memory::Pinned, flags));
    hipHostMalloc, hipHostAlloc (pointer: Out<*mut c_void>, size: usize, flags: u32 = 0) => {
        pointer.set(std::ptr::null_mut())?;
        require(flags & HOST_MALLOC_COHERENT == 0 || flags & HOST_MALLOC_NON_COHERENT == 0)?;
        only(flags, HIP_PINNED_FLAGS).and_then(|()| allocate(pointer, size, Memory::Pinned, flags))
    };
    cudaMallocPitch, hipMallocPitch (pointer: Out<*mut c_void>, pitch: Out<usize>, width: usize, height: usize) => {
        require(pointer.is_wanted() && pitch.is_wanted())?;
        let rows = allocate_rows(Extent { width, height, depth: 1 })?;
        pointer.set(rows.ptr).and(pitch.set(rows.pitch))
    };
    cudaMalloc3D, hipMalloc3D (pointer: Out<PitchedPointer>, extent: Extent) => pointer.set_with(|| allocate_rows(extent));
    cudaFree (pointer: *mut c_void) => memory::free(pointer as usize, &[Memory::Device, Memory::Managed]);
    hipFree (pointer: *mut c_void) => memory::free(pointer as usize, &[Memory::Device, Memory::Managed, Memory::Pinned]);
    cudaFreeHost, hipFreeHost, hipHostFree, cuMemFreeHost (pointer: *mut c_void) => memory::free(pointer as usize, &[Memory::Pinned]);
    cudaMemGetInfo, hipMemGetInfo, cuMemGetInfo (free: Out<usize>, total: Out<usize>) => {
        let device = Device::current()?;
        total.set_if_wanted(device.info().memory_bytes);
        device.free_memory().map(|bytes| free.set_if_wanted(bytes))
    };

    cudaHostRegister, hipHostRegister, cuMemHostRegister (pointer: *mut c_void, size: usize, flags: u32) =>
        only(flags, REGISTER_FLAGS).and_then(|()| memory::register(pointer as usize, size, flags));
    cudaHostUnregister, hipHostUnregister, cuMemHostUnregister (pointer: *mut c_void) => memory::unregister(pointer as usize);
    cudaHostGetDevicePointer, hipHostGetDevicePointer (mapped: Out<*mut c_void>, host: *mut c_void, flags: u32) =>
        only(flags, 0).and_then(|()| mapped.set(host_allocation(host)?.on_device(host as usize) as _));
    cudaHostGetFlags, hipHostGetFlags, cuMemHostGetFlags (flags: Out<u32>, host: *mut c_void) => flags.set(host_allocation(host)?.flags);
    cudaPointerGetAttributes (attributes: Out<CudaPointerAttributes>, pointer: *const c_void) => {
        let HipPointerAttributes { r#type, device, devicePointer, hostPointer, .. } = describe(pointer)?;
        attributes.set(CudaPointerAttributes { r#type, device, devicePointer, hostPointer })
    };
    hipPointerGetAttributes (attributes: Out<HipPointerAttributes>, pointer: *const c_void) =>
        attributes.set(describe(pointer)?);
    hipMemGetAddressRange, cuMemGetAddressRange (base: Out<DevicePointer>, size: Out<usize>, pointer: DevicePointer) => {
        let allocation = memory::find(pointer.0 as usize).ok_or(Error::InvalidValue)?;
        base.set_if_wanted(allocation.address.into());
        size.set_if_wanted(allocation.size);
        Ok(())
    };
    hipMemPtrGetInfo (pointer: *mut c_void, size: Out<usize>) =>
        size.set(memory::find(pointer as usize).ok_or(Error::InvalidValue)?.size);
    cuPointerGetAttribute, hipPointerGetAttribute (data: AnyOut, attribute: PointerAttribute, pointer: DevicePointer) =>
        memory::find(pointer.0 as usize).ok_or(Error::InvalidValue).and_then(|_| tell(data, attribute, pointer.0, IS_HIP));
    cuPointerGetAttributes, hipDrvPointerGetAttributes (
        count: u32, attributes: In<PointerAttribute>, data: In<AnyOut>, pointer: DevicePointer,
    ) => {
        require(count != 0)?;
        let mut all = attributes.list(count as usize)?.into_iter().zip(data.list(count as usize)?);
        all.try_for_each(|(attribute, data)| tell(data, attribute, pointer.0, IS_HIP))
    };

    cuMemAlloc (pointer: Out<DevicePointer>, size: usize) =>
        pointer.set_with(|| require(size != 0).and(memory::allocate(size, Memory::Device, 0)).map(Into::into));
    cuMemAllocManaged (pointer: Out<DevicePointer>, size: usize, flags: u32) =>
        pointer.set_with(|| require(size != 0).and(memory::allocate(size, Memory::Managed, flags)).map(Into::into));
    hipMemAllocPitch, cuMemAllocPitch (pointer: Out<DevicePointer>, pitch: Out<usize>, width: usize, height: usize, _element: u32) => {
        require(pointer.is_wanted() && pitch.is_wanted())?;
        let rows = allocate_rows(Extent { width, height, depth: 1 })?;
        pointer.set(DevicePointer(rows.ptr)).and(pitch.set(rows.pitch))
    };
    cuMemFree (pointer: DevicePointer) => memory::free(pointer.0 as usize, &[Memory::Device, Memory::Managed]);
    cuMemHostGetDevicePointer (mapped: Out<DevicePointer>, host: *mut c_void, flags: u32) =>
        only(flags, 0).and_then(|()| mapped.set(host_allocation(host)?.on_device(host as usize).into()));

    cudaGetSymbolAddress, hipGetSymbolAddress (pointer: Out<*mut c_void>, symbol: *const c_void) =>
        pointer.set(program::expose_symbol(symbol as usize)?.start as _);
    cudaGetSymbolSize, hipGetSymbolSize (size: Out<usize>, symbol: *const c_void) =>
        size.set(program::symbol(symbol as usize)?.len());
}

fn allocate(pointer: Out<*mut c_void>, size: usize, kind: Memory, flags: u32) -> Result<()> {
    pointer.set(std::ptr::null_mut())?;
    pointer.set(memory::allocate(size, kind, flags)? as _)
}

fn allocate_rows(Extent { width, height, depth }: Extent) -> Result<PitchedPointer> {
    let pitch = width.checked_next_multiple_of(memory::PITCH_ALIGNMENT).ok_or(Error::OutOfMemory)?;
    let address = memory::allocate(pitch.saturating_mul(height).saturating_mul(depth), Memory::Device, 0)?;
    Ok(PitchedPointer { ptr: address as _, pitch, xsize: width, ysize: height })
}

fn host_allocation(pointer: *mut c_void) -> Result<Allocation> {
    Device::current()?;
    memory::find(pointer as usize).filter(|allocation| allocation.kind != Memory::Device).ok_or(Error::InvalidValue)
}

fn describe(pointer: *const c_void) -> Result<HipPointerAttributes> {
    Device::current()?;
    let Some(allocation) = memory::find(pointer as usize) else {
        return Ok(HipPointerAttributes {
            device: super::hints::NO_DEVICE,
            hostPointer: pointer.cast_mut(),
            ..Default::default()
        });
    };
    Ok(HipPointerAttributes {
        r#type: match allocation.kind {
            Memory::Device => MemoryType::MemoryTypeDevice,
            Memory::Pinned => MemoryType::MemoryTypeHost,
            Memory::Managed => MemoryType::MemoryTypeManaged,
        },
        device: allocation.device.ordinal(),
        devicePointer: allocation.on_device(pointer as usize) as _,
        hostPointer: if allocation.kind == Memory::Device { std::ptr::null_mut() } else { pointer.cast_mut() },
        isManaged: (allocation.kind == Memory::Managed).into(),
        allocationFlags: allocation.flags,
    })
}

/// A pointer that no device knows has zeroes for attributes.
fn tell(data: AnyOut, attribute: PointerAttribute, pointer: *mut c_void, is_hip: bool) -> Result<()> {
    let (all, found) = (describe(pointer)?, memory::find(pointer as usize));
    let word = |of: fn(&Allocation) -> usize| data.cast().set(found.as_ref().map_or(0, of));
    match attribute {
        PointerAttribute::POINTER_ATTRIBUTE_CONTEXT => word(|found| super::context::primary(found.device).0),
        PointerAttribute::POINTER_ATTRIBUTE_MEMORY_TYPE if all.isManaged != 0 && !is_hip => {
            data.cast().set(DriverPlace::MEMORYTYPE_DEVICE)
        }
        PointerAttribute::POINTER_ATTRIBUTE_MEMORY_TYPE => data.cast().set(all.r#type),
        PointerAttribute::POINTER_ATTRIBUTE_DEVICE_POINTER => data.cast().set(all.devicePointer),
        PointerAttribute::POINTER_ATTRIBUTE_HOST_POINTER => data.cast().set(all.hostPointer),
        PointerAttribute::POINTER_ATTRIBUTE_IS_MANAGED => data.cast().set(all.isManaged),
        PointerAttribute::POINTER_ATTRIBUTE_DEVICE_ORDINAL => data.cast().set(all.device),
        PointerAttribute::POINTER_ATTRIBUTE_RANGE_START_ADDR => word(|found| found.address),
        PointerAttribute::POINTER_ATTRIBUTE_RANGE_SIZE => word(|found| found.size),
        _ => Err(Error::InvalidValue),
    }
}
