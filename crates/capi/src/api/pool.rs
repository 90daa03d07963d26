//! Allocation in stream order.

use crate::handles::POOLS;
use crate::types::*;
use anychip_runtime::mapping::Access;
use anychip_runtime::pool::{self, PoolSharing};
use anychip_runtime::{Device, Error, Result, require};
use std::ffi::c_void;

functions! {
    #![streams]
    cudaMallocAsync, hipMallocAsync (pointer: Out<*mut c_void>, size: usize, stream: Stream) => {
        let stream = stream.get()?;
        pointer.set_with(|| Ok(stream.device().current_pool().allocate(size, &stream)? as _))
    };
    cudaMallocFromPoolAsync, hipMallocFromPoolAsync (pointer: Out<*mut c_void>, size: usize, pool: Pool, stream: Stream) =>
        pointer.set_with(|| Ok(pool.get()?.allocate(size, &*stream.get()?)? as _));
    cuMemAllocAsync (pointer: Out<DevicePointer>, size: usize, stream: Stream) => {
        let stream = stream.get()?;
        pointer.set_with(|| stream.device().current_pool().allocate(size, &stream).map(Into::into))
    };
    cuMemFreeAsync (pointer: DevicePointer, stream: Stream) => pool::free(pointer.0 as usize, &*stream.get()?);
    cudaFreeAsync, hipFreeAsync (pointer: *mut c_void, stream: Stream) => pool::free(pointer as usize, &*stream.get()?);

    cudaMemPoolCreate, hipMemPoolCreate (pool: Out<Pool>, properties: In<PoolProperties>) =>
        pool.set_with(|| create(properties.get()?));
    cudaMemPoolDestroy, hipMemPoolDestroy (pool: Pool) => {
        require(!pool.get()?.is_default())?;
        POOLS.remove(pool.0)?.destroy()
    };
    cudaDeviceGetDefaultMemPool, hipDeviceGetDefaultMemPool (pool: Out<Pool>, device: i32) =>
        pool.set(Pool(POOLS.find_or_insert(Device::get(device)?.default_pool())));
    cudaDeviceGetMemPool, hipDeviceGetMemPool (pool: Out<Pool>, device: i32) =>
        pool.set(Pool(POOLS.find_or_insert(Device::get(device)?.current_pool())));
    cudaDeviceSetMemPool, hipDeviceSetMemPool (device: i32, pool: Pool) => Device::get(device)?.select_pool(pool.get()?);
    cudaMemPoolSetAccess, hipMemPoolSetAccess (pool: Pool, descriptions: In<AccessDescription>, count: usize) =>
        descriptions.list(count)?.into_iter().try_for_each(|description| set_access(&*pool.get()?, description));
    cudaMemPoolGetAccess, hipMemPoolGetAccess (flags: Out<AccessFlags>, pool: Pool, location: In<Location>) => {
        let (owner, user) = (Device::get(pool.get()?.ordinal())?, device_at(location.get()?)?);
        let can_use = user.ordinal() == owner.ordinal() || user.reaches(owner);
        flags.set(if can_use { AccessFlags::MemAccessFlagsProtReadWrite } else { AccessFlags::MemAccessFlagsProtNone })
    };
    cudaMemPoolTrimTo, hipMemPoolTrimTo (pool: Pool, bytes_to_keep: usize) => pool.get()?.trim(bytes_to_keep);
    cudaMemPoolSetAttribute, hipMemPoolSetAttribute (pool: Pool, attribute: PoolAttribute, value: *mut c_void) =>
        set_attribute(&*pool.get()?, attribute, value);
    cudaMemPoolGetAttribute, hipMemPoolGetAttribute (pool: Pool, attribute: PoolAttribute, value: *mut c_void) =>
        get_attribute(&*pool.get()?, attribute, value);
}

fn create(properties: PoolProperties) -> Result<Pool> {
    require(properties.allocType == AllocationType::MemAllocationTypePinned)?;
    let (limit, sharing) = (Some(properties.maxSize).filter(|&size| size != 0), sharing_for(properties.handleTypes)?);
    Ok(Pool(POOLS.insert(pool::Pool::create(device_at(properties.location)?, limit, sharing)?)))
}

pub(super) fn device_at(location: Location) -> Result<&'static Device> {
    require(location.r#type == LocationType::MemLocationTypeDevice).and_then(|()| Device::get(location.id))
}

pub(super) fn sharing_for(handles: HandleType) -> Result<PoolSharing> {
    match handles {
        HandleType::MemHandleTypeNone => Ok(PoolSharing::Private),
        HandleType::MemHandleTypePosixFileDescriptor => Ok(PoolSharing::Exportable),
        _ => Err(Error::NotSupported.because("the only shareable handles are file descriptors")),
    }
}

/// Another device reaches a pool by peer access, which covers all of the pool's device and is never taken back here.
fn set_access(pool: &pool::Pool, AccessDescription { location, flags }: AccessDescription) -> Result<()> {
    let (owner, user) = (Device::get(pool.ordinal())?, device_at(location)?);
    match flags.try_into()? {
        access if user.ordinal() == owner.ordinal() => {
            if access == Access::ReadWrite {
                Ok(())
            } else {
                Err(Error::InvalidDevice)
            }
        }
        Access::ReadWrite if user.reaches(owner) => Ok(()),
        Access::ReadWrite => user.set_reach(owner, true),
        Access::None if !user.reaches(owner) => Ok(()),
        _ => Err(Error::NotSupported.because("another device's access to a pool cannot be narrowed")),
    }
}

/// The attributes that allow a way of reuse are `int`s. The others have 64 bits.
fn way_of_reuse(attribute: PoolAttribute) -> Option<usize> {
    let ways = [
        PoolAttribute::MemPoolReuseFollowEventDependencies,
        PoolAttribute::MemPoolReuseAllowOpportunistic,
        PoolAttribute::MemPoolReuseAllowInternalDependencies,
    ];
    ways.iter().position(|&way| way == attribute)
}

unsafe fn set_attribute(pool: &pool::Pool, attribute: PoolAttribute, value: *mut c_void) -> Result<()> {
    require(!value.is_null())?;
    if let Some(way) = way_of_reuse(attribute) {
        // SAFETY: The C caller gave the address of this attribute's type.
        pool.account(|usage| usage.forbids_reuse[way] = unsafe { *value.cast::<i32>() } == 0);
        return Ok(());
    }
    // SAFETY: As above.
    match (attribute, unsafe { *value.cast::<usize>() }) {
        (PoolAttribute::MemPoolAttrReleaseThreshold, bytes) => pool.account(|usage| usage.release_threshold = bytes),
        (PoolAttribute::MemPoolAttrReservedMemHigh, 0) => pool.account(|usage| usage.most_reserved = 0),
        (PoolAttribute::MemPoolAttrUsedMemHigh, 0) => pool.account(|usage| usage.most_used = 0),
        _ => return Err(Error::InvalidValue),
    }
    Ok(())
}

unsafe fn get_attribute(pool: &pool::Pool, attribute: PoolAttribute, value: *mut c_void) -> Result<()> {
    require(!value.is_null())?;
    let usage = pool.usage();
    if let Some(way) = way_of_reuse(attribute) {
        // SAFETY: The C caller gave the address of this attribute's type.
        unsafe { *value.cast::<i32>() = (!usage.forbids_reuse[way]).into() };
        return Ok(());
    }
    let bytes = match attribute {
        PoolAttribute::MemPoolAttrReleaseThreshold => usage.release_threshold,
        PoolAttribute::MemPoolAttrReservedMemCurrent => usage.reserved,
        PoolAttribute::MemPoolAttrReservedMemHigh => usage.most_reserved,
        PoolAttribute::MemPoolAttrUsedMemCurrent => usage.used,
        PoolAttribute::MemPoolAttrUsedMemHigh => usage.most_used,
        _ => return Err(Error::InvalidValue),
    };
    // SAFETY: As above.
    unsafe { *value.cast::<usize>() = bytes };
    Ok(())
}
