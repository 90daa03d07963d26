//! Describes a device in the terms of each API.

use crate::types::{CudaProperties, HipArchitecture, HipProperties, Uuid};
use anychip_runtime::{
    Device, MAX_BLOCK, MAX_GRID, USUAL_HIP_SHARED_BYTES, USUAL_SHARED_BYTES, WARP_SIZE, memory, texture,
};
use std::ffi::c_char;

const REGISTERS: i32 = 64 << 10;

/// Fills a buffer that is not empty with as much of the text as fits before a null.
pub fn copy_text(buffer: &mut [c_char], text: &str) {
    let bytes = text.bytes().take(buffer.len() - 1).chain([0]);
    buffer.iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = byte as c_char);
}

pub fn properties(device: &Device) -> CudaProperties {
    let (info, arch) = (device.info(), device.arch() as i32);
    let [pci_domain, pci_bus, pci_device] = info.pci.map(|number| number as i32);
    let [width, height, depth] = [texture::MAX_WIDTH, texture::MAX_HEIGHT, texture::MAX_DEPTH].map(|size| size as i32);
    let is_integrated = info.shares_host_memory.into();
    let mut properties = CudaProperties {
        uuid: Uuid { bytes: info.uuid.map(|byte| byte as c_char) },
        major: arch / 10,
        minor: arch % 10,
        pciDomainID: pci_domain,
        pciBusID: pci_bus,
        pciDeviceID: pci_device,
        integrated: is_integrated,
        hostNativeAtomicSupported: is_integrated,
        directManagedMemAccessFromHost: is_integrated,

        multiProcessorCount: info.processors as i32,
        clockRate: info.clock_khz as i32,
        warpSize: WARP_SIZE as i32,
        maxThreadsDim: MAX_BLOCK.map(|size| size as i32),
        maxGridSize: MAX_GRID.map(|size| size as i32),
        maxThreadsPerBlock: info.max_block_threads as i32,
        maxThreadsPerMultiProcessor: info.max_processor_threads as i32,
        maxBlocksPerMultiProcessor: info.max_processor_blocks as i32,
        regsPerBlock: REGISTERS,
        regsPerMultiprocessor: REGISTERS,
        singleToDoublePrecisionPerfRatio: 2,

        totalGlobalMem: info.memory_bytes,
        totalConstMem: 64 << 10,
        sharedMemPerBlock: USUAL_SHARED_BYTES.min(info.max_shared_bytes as usize),
        sharedMemPerBlockOptin: info.max_shared_bytes as usize,
        sharedMemPerMultiprocessor: info.max_shared_bytes as usize,
        memoryClockRate: info.memory_clock_khz as i32,
        memoryBusWidth: info.memory_bus_bits as i32,
        l2CacheSize: info.cache_bytes.try_into().unwrap_or(i32::MAX),
        memPitch: i32::MAX as usize,
        textureAlignment: memory::PITCH_ALIGNMENT,
        texturePitchAlignment: texture::PITCH_ALIGNMENT,
        maxTexture1D: width,
        maxTexture1DMipmap: width,
        maxTexture1DLinear: texture::MAX_LINEAR_WIDTH as i32,
        maxTexture2D: [width, height],
        maxTexture2DMipmap: [width, height],
        maxTexture2DGather: [width, height],
        maxTexture2DLinear: [width, height, i32::MAX],
        maxTexture3D: [depth; 3],
        maxTexture3DAlt: [depth; 3],
        maxTextureCubemap: height,
        maxTexture1DLayered: [width, depth],
        maxTexture2DLayered: [width, height, depth],
        maxTextureCubemapLayered: [height, depth / 6],
        maxSurface1D: width,
        maxSurface2D: [width, height],
        maxSurface3D: [depth; 3],
        maxSurface1DLayered: [width, depth],
        maxSurface2DLayered: [width, height, depth],
        maxSurfaceCubemap: height,
        maxSurfaceCubemapLayered: [height, depth / 6],
        surfaceAlignment: memory::PITCH_ALIGNMENT,

        streamPrioritiesSupported: (info.greatest_priority < 0).into(),
        asyncEngineCount: 2,
        deviceOverlap: 1,
        concurrentKernels: 1,
        cooperativeLaunch: 1,
        computePreemptionSupported: 1,
        globalL1CacheSupported: 1,
        localL1CacheSupported: 1,
        unifiedAddressing: 1,
        canMapHostMemory: 1,
        canUseHostPointerForRegisteredMem: is_integrated,
        hostRegisterSupported: 1,
        managedMemory: 1,
        concurrentManagedAccess: 1,
        memoryPoolsSupported: 1,
        memoryPoolSupportedHandleTypes: device.can_share().into(),
        ipcEventSupported: device.can_share().into(),
        ..Default::default()
    };
    copy_text(&mut properties.name, &info.name);
    properties
}

pub fn with_hip_limits(device: &Device) -> CudaProperties {
    let shared_bytes = USUAL_HIP_SHARED_BYTES.min(device.info().max_shared_bytes as usize);
    CudaProperties { sharedMemPerBlock: shared_bytes, ..properties(device) }
}

pub fn hip_properties(device: &Device) -> HipProperties {
    let mut properties = HipProperties::from(with_hip_limits(device));
    copy_text(&mut properties.gcnArchName, "spirv64");
    properties.maxSharedMemoryPerMultiProcessor = properties.sharedMemPerMultiprocessor;
    properties.clockInstructionRate = properties.clockRate;
    properties.isLargeBar = properties.integrated;
    properties.arch = HipArchitecture {
        hasGlobalInt32Atomics: 1,
        hasGlobalFloatAtomicExch: 1,
        hasSharedInt32Atomics: 1,
        hasSharedFloatAtomicExch: 1,
        hasFloatAtomicAdd: 1,
        hasGlobalInt64Atomics: 1,
        hasSharedInt64Atomics: 1,
        hasDoubles: 1,
        hasWarpVote: 1,
        hasWarpBallot: 1,
        hasWarpShuffle: 1,
        hasFunnelShift: 1,
        hasThreadFenceSystem: 1,
        hasSyncThreadsExt: 1,
        has3dGrid: 1,
        hasSurfaceFuncs: 1,
        hasDynamicParallelism: 0,
    };
    properties
}
