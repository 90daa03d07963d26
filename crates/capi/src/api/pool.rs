//! Allocation in stream order.

use crate::handles::POOLS;
use crate::types::*;
use anychip_runtime::{Device, Error, Result, pool, require};
use std::ffi::c_void;

functions! {
    #![streams]
    cudaMallocAsync, hipMallocAsync (pointer: Out<*mut c_void>, size: usize, stream: Stream) => {
        let stream = stream.get()?;
        pointer.set_with(|| Ok(stream.device().current_pool().allocate(size, &stream)? as _))
    };
    cudaMallocFromPoolAsync, hipMallocFromPoolAsync (pointer: Out<*mut c_void>, size: usize, pool: Pool, stream: Stream) =>
        pointer.set_with(|| Ok(pool.get()?.allocate(size, &*stream.get()?)? as _));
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
    cudaMemPoolTrimTo, hipMemPoolTrimTo (pool: Pool, bytes_to_keep: usize) => pool.get()?.trim(bytes_to_keep);
    cudaMemPoolSetAttribute, hipMemPoolSetAttribute (pool: Pool, attribute: PoolAttribute, value: *mut c_void) =>
        set_attribute(&*pool.get()?, attribute, value);
    cudaMemPoolGetAttribute, hipMemPoolGetAttribute (pool: Pool, attribute: PoolAttribute, value: *mut c_void) =>
        get_attribute(&*pool.get()?, attribute, value);
}

fn create(properties: PoolProperties) -> Result<Pool> {
    require(properties.allocType == AllocationType::MemAllocationTypePinned)?;
    require(properties.location.r#type == LocationType::MemLocationTypeDevice)?;
    if properties.handleTypes != HandleType::MemHandleTypeNone {
        return Err(Error::NotSupported.because("memory pools cannot be shared between processes"));
    }
    let limit = Some(properties.maxSize).filter(|&size| size != 0);
    Ok(Pool(POOLS.insert(pool::Pool::create(Device::get(properties.location.id)?, limit))))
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
