//! Launches, and questions about kernels.

use crate::boundary::only;
use crate::types::*;
use anychip_runtime::{Device, Error, Function, Result, Shape, program, require};
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// What a multiprocessor's registers allow each thread when it is full.
const REGISTERS: i32 = 32;

functions! {
    #![streams]
    cudaLaunchKernel, hipLaunchKernel (
        kernel: *const c_void, grid: Dim3, block: Dim3, arguments: *mut *mut c_void, shared_bytes: usize = 0,
        stream: Stream = 0,
    ) => launch(kernel, Shape::new(grid.0, block.0, shared_bytes), arguments, stream);
    cudaLaunchCooperativeKernel, hipLaunchCooperativeKernel (
        kernel: *const c_void, grid: Dim3, block: Dim3, arguments: *mut *mut c_void, shared_bytes: usize = 0,
        stream: Stream = 0,
    ) => launch(kernel, Shape { cooperative: true, ..Shape::new(grid.0, block.0, shared_bytes) }, arguments, stream);
    cudaLaunchKernelExC, hipLaunchKernelExC (config: In<LaunchConfig>, kernel: *const c_void, arguments: *mut *mut c_void) => {
        let config = config.get()?;
        launch(kernel, configured_shape(&config)?, arguments, config.stream)
    };
    hipExtLaunchKernel (
        kernel: *const c_void, grid: Dim3, block: Dim3, arguments: *mut *mut c_void, shared_bytes: usize, stream: Stream,
        start: Event, stop: Event, flags: i32,
    ) => between(start, stop, stream, flags as u32, || launch(kernel, Shape::new(grid.0, block.0, shared_bytes), arguments, stream));
    hipExtLaunchMultiKernelMultiDevice (launches: In<LaunchParameters>, count: i32, flags: u32) => {
        let launches = only(flags, NO_PRE_SYNC | NO_POST_SYNC).and(launches.list(unsigned(count)? as usize))?;
        let streams = launches.iter().map(|each| each.stream.get()).collect::<Result<Vec<_>>>()?;
        let devices: BTreeSet<_> = streams.iter().map(|stream| stream.device().ordinal()).collect();
        if count == 0 || devices.len() != streams.len() {
            return Err(if count == 0 { Error::InvalidValue } else { Error::InvalidDevice });
        }
        let join = |skip| streams.iter().filter(|_| flags & skip == 0).try_for_each(|stream| stream.synchronize());
        join(NO_PRE_SYNC)?;
        for LaunchParameters { func, gridDim, blockDim, args, sharedMem, stream } in launches {
            launch(func, Shape::new(gridDim.0, blockDim.0, sharedMem), args, stream)?;
        }
        join(NO_POST_SYNC)
    };

    cudaFuncGetAttributes, hipFuncGetAttributes (out: Out<FunctionAttributes>, kernel: *const c_void) =>
        out.set(attributes(&*function(kernel)?)?);
    cudaFuncSetAttribute, hipFuncSetAttribute (kernel: *const c_void, attribute: FunctionAttribute, value: i32) =>
        set_attribute(&*function(kernel)?, attribute, value);
    // How a device divides its cache never changes a result, so these hints are only checked.
    cudaFuncSetCacheConfig, hipFuncSetCacheConfig (kernel: *const c_void, preference: CachePreference) =>
        function(kernel).and(require(preference.0 <= CachePreference::FuncCachePreferEqual.0));
    cudaFuncSetSharedMemConfig, hipFuncSetSharedMemConfig (kernel: *const c_void, size: BankSize) =>
        function(kernel).and(require(size.0 <= BankSize::SharedMemBankSizeEightByte.0));
    cudaOccupancyMaxActiveBlocksPerMultiprocessor, hipOccupancyMaxActiveBlocksPerMultiprocessor (
        blocks: Out<i32>, kernel: *const c_void, block_size: i32, shared_bytes: usize,
    ) => blocks.set(occupancy(kernel, block_size, shared_bytes)?);
    cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags (
        blocks: Out<i32>, kernel: *const c_void, block_size: i32, shared_bytes: usize, flags: u32,
    ) => {
        only(flags, OCCUPANCY_DISABLE_CACHING_OVERRIDE)?;
        blocks.set(occupancy(kernel, block_size, shared_bytes)?)
    };
    // Behind the templates that suggest a block size.
    cudaAnychipBestBlockSize, hipAnychipBestBlockSize (
        grid_size: Out<i32>, block_size: Out<i32>, kernel: *const c_void, shared_bytes: SharedBytes,
        context: *mut c_void, limit: i32,
    ) => {
        let (shared_bytes, limit) = (shared_bytes.ok_or(Error::InvalidValue)?, unsigned(limit)?);
        let (grid, block) = function(kernel)?.best_block_size(limit, |size| shared_bytes(context, size as i32))?;
        grid_size.set(grid as i32).and(block_size.set(block as i32))
    };
}

pub(super) fn function(kernel: *const c_void) -> Result<Arc<Function>> {
    program::function(kernel as usize)
}

pub(super) fn unsigned(value: i32) -> Result<u32> {
    value.try_into().or(Err(Error::InvalidValue))
}

unsafe fn launch(kernel: *const c_void, shape: Shape, arguments: *mut *mut c_void, stream: Stream) -> Result<()> {
    let stream = stream.get()?;
    // SAFETY: The C caller gave the addresses of the kernel's arguments.
    unsafe { function(kernel)?.launch(shape, arguments.cast(), &stream) }
}

/// Records the events that are not null around a launch. Its flag allows an earlier start, and demands none.
pub(super) fn between(
    start: Event,
    stop: Event,
    stream: Stream,
    flags: u32,
    launch: impl FnOnce() -> Result<()>,
) -> Result<()> {
    only(flags, ANY_ORDER_LAUNCH)?;
    let [start, stop] = [start, stop].map(|event| (event.0 != 0).then(|| event.get()).transpose());
    let (start, stop, stream) = (start?, stop?, stream.get()?);
    start.map_or(Ok(()), |event| event.record(&stream))?;
    launch()?;
    stop.map_or(Ok(()), |event| event.record(&stream))
}

unsafe fn configured_shape(config: &LaunchConfig) -> Result<Shape> {
    let mut shape = Shape::new(config.gridDim.0, config.blockDim.0, config.dynamicSmemBytes);
    require(config.numAttrs == 0 || !config.attrs.is_null())?;
    for index in 0..config.numAttrs as usize {
        // SAFETY: The C caller gave this many attributes, and the identifier of each says which member is set.
        unsafe {
            let LaunchAttribute { id, val, .. } = &*config.attrs.add(index);
            match *id {
                LaunchAttributeId::LaunchAttributeCooperative => shape.cooperative = val.cooperative != 0,
                LaunchAttributeId::LaunchAttributeClusterDimension => {
                    if !matches!(val.clusterDim, ClusterShape { x: 1, y: 1, z: 1 }) {
                        return Err(Error::NotSupported.because("clusters of blocks are not supported"));
                    }
                }
                // These may make the launch faster, and demand nothing.
                LaunchAttributeId::LaunchAttributeIgnore
                | LaunchAttributeId::LaunchAttributeAccessPolicyWindow
                | LaunchAttributeId::LaunchAttributePriority
                | LaunchAttributeId::LaunchAttributeProgrammaticStreamSerialization => {}
                _ => return Err(Error::InvalidValue),
            }
        }
    }
    Ok(shape)
}

pub(super) fn attributes(function: &Function) -> Result<FunctionAttributes> {
    Ok(FunctionAttributes {
        sharedSizeBytes: function.static_shared_bytes(),
        maxThreadsPerBlock: function.max_threads(Device::current()?.info()) as i32,
        numRegs: REGISTERS,
        ptxVersion: function.arch() as i32,
        binaryVersion: function.arch() as i32,
        maxDynamicSharedSizeBytes: function.max_dynamic_shared_bytes() as i32,
        preferredShmemCarveout: function.carveout.load(Relaxed),
        ..Default::default()
    })
}

pub(super) fn set_attribute(function: &Function, attribute: FunctionAttribute, value: i32) -> Result<()> {
    match attribute {
        FunctionAttribute::FuncAttributeMaxDynamicSharedMemorySize => {
            function.set_max_dynamic_shared_bytes(unsigned(value)? as usize)
        }
        FunctionAttribute::FuncAttributePreferredSharedMemoryCarveout => {
            require((-1..=100).contains(&value)).map(|()| function.carveout.store(value, Relaxed))
        }
        _ => Err(Error::InvalidValue),
    }
}

pub(super) fn occupancy(kernel: *const c_void, block_size: i32, shared_bytes: usize) -> Result<i32> {
    require(block_size > 0)?;
    Ok(function(kernel)?.occupancy(Device::current()?, block_size as u32, shared_bytes) as i32)
}
