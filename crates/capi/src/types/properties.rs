//! The device properties. HIP's structure is CUDA's with more fields at its end.

use std::ffi::c_char;

macro_rules! properties {
    ($($field:ident: $type:ty,)*) => {
        records! {
            struct Uuid = "CUuuid_st|hipUUID" { bytes: [c_char; 16] }
            struct CudaProperties = "cudaDeviceProp|" { $($field: $type,)* }
            struct HipArchitecture = "|hipDeviceArch_t" {
                hasGlobalInt32Atomics: u32, hasGlobalFloatAtomicExch: u32, hasSharedInt32Atomics: u32,
                hasSharedFloatAtomicExch: u32, hasFloatAtomicAdd: u32, hasGlobalInt64Atomics: u32,
                hasSharedInt64Atomics: u32, hasDoubles: u32, hasWarpVote: u32, hasWarpBallot: u32, hasWarpShuffle: u32,
                hasFunnelShift: u32, hasThreadFenceSystem: u32, hasSyncThreadsExt: u32, hasSurfaceFuncs: u32,
                has3dGrid: u32, hasDynamicParallelism: u32,
            }
            struct HipProperties = "|hipDeviceProp_t" {
                $($field: $type,)*
                gcnArchName: [c_char; 256], maxSharedMemoryPerMultiProcessor: usize, clockInstructionRate: i32,
                arch: HipArchitecture, isLargeBar: i32, asicRevision: i32, gcnArch: i32,
                hdpMemFlushCntl: *mut u32, hdpRegFlushCntl: *mut u32, cooperativeMultiDeviceUnmatchedFunc: i32,
                cooperativeMultiDeviceUnmatchedGridDim: i32, cooperativeMultiDeviceUnmatchedBlockDim: i32,
                cooperativeMultiDeviceUnmatchedSharedMem: i32,
            }
        }

        impl From<CudaProperties> for HipProperties {
            fn from(cuda: CudaProperties) -> Self {
                Self { $($field: cuda.$field,)* ..Self::default() }
            }
        }
    };
}

properties! {
    name: [c_char; 256], uuid: Uuid, luid: [c_char; 8], luidDeviceNodeMask: u32, totalGlobalMem: usize,
    sharedMemPerBlock: usize, regsPerBlock: i32, warpSize: i32, memPitch: usize, maxThreadsPerBlock: i32,
    maxThreadsDim: [i32; 3], maxGridSize: [i32; 3], clockRate: i32, totalConstMem: usize, major: i32, minor: i32,
    textureAlignment: usize, texturePitchAlignment: usize, deviceOverlap: i32, multiProcessorCount: i32,
    kernelExecTimeoutEnabled: i32, integrated: i32, canMapHostMemory: i32, computeMode: i32, maxTexture1D: i32,
    maxTexture1DMipmap: i32, maxTexture1DLinear: i32, maxTexture2D: [i32; 2], maxTexture2DMipmap: [i32; 2],
    maxTexture2DLinear: [i32; 3], maxTexture2DGather: [i32; 2], maxTexture3D: [i32; 3], maxTexture3DAlt: [i32; 3],
    maxTextureCubemap: i32, maxTexture1DLayered: [i32; 2], maxTexture2DLayered: [i32; 3],
    maxTextureCubemapLayered: [i32; 2], maxSurface1D: i32, maxSurface2D: [i32; 2], maxSurface3D: [i32; 3],
    maxSurface1DLayered: [i32; 2], maxSurface2DLayered: [i32; 3], maxSurfaceCubemap: i32,
    maxSurfaceCubemapLayered: [i32; 2], surfaceAlignment: usize, concurrentKernels: i32, ECCEnabled: i32,
    pciBusID: i32, pciDeviceID: i32, pciDomainID: i32, tccDriver: i32, asyncEngineCount: i32, unifiedAddressing: i32,
    memoryClockRate: i32, memoryBusWidth: i32, l2CacheSize: i32, persistingL2CacheMaxSize: i32,
    maxThreadsPerMultiProcessor: i32, streamPrioritiesSupported: i32, globalL1CacheSupported: i32,
    localL1CacheSupported: i32, sharedMemPerMultiprocessor: usize, regsPerMultiprocessor: i32, managedMemory: i32,
    isMultiGpuBoard: i32, multiGpuBoardGroupID: i32, hostNativeAtomicSupported: i32,
    singleToDoublePrecisionPerfRatio: i32, pageableMemoryAccess: i32, concurrentManagedAccess: i32,
    computePreemptionSupported: i32, canUseHostPointerForRegisteredMem: i32, cooperativeLaunch: i32,
    cooperativeMultiDeviceLaunch: i32, sharedMemPerBlockOptin: usize, pageableMemoryAccessUsesHostPageTables: i32,
    directManagedMemAccessFromHost: i32, maxBlocksPerMultiProcessor: i32, accessPolicyMaxWindowSize: i32,
    reservedSharedMemPerBlock: usize, hostRegisterSupported: i32, sparseCudaArraySupported: i32,
    hostRegisterReadOnlySupported: i32, timelineSemaphoreInteropSupported: i32, memoryPoolsSupported: i32,
    gpuDirectRDMASupported: i32, gpuDirectRDMAFlushWritesOptions: u32, gpuDirectRDMAWritesOrdering: i32,
    memoryPoolSupportedHandleTypes: u32, deferredMappingCudaArraySupported: i32, ipcEventSupported: i32,
    clusterLaunch: i32, unifiedFunctionPointers: i32, reserved: [i32; 63],
}
