//! Device attributes: the name and number in CUDA, the name and number in HIP, and the property that answers.

use super::CudaProperties;

/// The properties, and the answers that none of them holds.
pub struct Facts {
    properties: CudaProperties,
    can_share: i32,
    yes: i32,
    no: i32,
}

impl From<CudaProperties> for Facts {
    fn from(properties: CudaProperties) -> Self {
        Self { properties, can_share: properties.ipcEventSupported, yes: 1, no: 0 }
    }
}

impl std::ops::Deref for Facts {
    type Target = CudaProperties;

    fn deref(&self) -> &CudaProperties {
        &self.properties
    }
}

macro_rules! attributes {
    (
        hip { $($own:ident = $own_number:literal => $own_field:ident;)* }
        $($cuda:ident = $number:literal $(, $hip:ident = $hip_number:literal)* => $field:ident $([$index:literal])?;)*
    ) => {
        impl CudaAttribute {
            #[allow(unreachable_patterns, reason = "some attributes have two names")]
            pub fn read(self, facts: &Facts) -> Option<i32> {
                match self.0 {
                    $($number => Some((facts.$field$([$index])? as i64).min(i32::MAX.into()) as i32),)*
                    _ => None,
                }
            }
        }

        impl HipAttribute {
            pub fn read(self, facts: &Facts) -> Option<i32> {
                match self.0 {
                    $($own_number => Some(facts.$own_field),)*
                    $($($hip_number => CudaAttribute($number).read(facts),)*)*
                    _ => None,
                }
            }
        }

        #[cfg(test)]
        pub fn enumerations() -> Vec<crate::headers::Enumeration> {
            let cuda = vec![$((concat!("$DevAttr", stringify!($cuda)), $number)),*];
            let hip = vec![$($((concat!("hipDeviceAttribute", stringify!($hip)), $hip_number),)*)*
                $((concat!("hipDeviceAttribute", stringify!($own)), $own_number),)*];
            [("cudaDeviceAttr||CUdevice_attribute", cuda), ("|hipDeviceAttribute_t", hip)]
                .map(|(name, values)| crate::headers::Enumeration { name, values })
                .into()
        }
    };
}

#[repr(transparent)]
pub struct CudaAttribute(u32);

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct HipAttribute(u32);

impl HipAttribute {
    /// The two that name a register of AMD's cards give a pointer.
    pub fn is_pointer(self) -> bool {
        matches!(self.0, 10005 | 10006)
    }
}

c_name!(CudaAttribute = "cudaDeviceAttr||CUdevice_attribute");
c_name!(HipAttribute = "hipDeviceAttribute_t");

attributes! {
    hip {
        HdpMemFlushCntl = 10005 => no;
        HdpRegFlushCntl = 10006 => no;
        CooperativeMultiDeviceUnmatchedFunc = 10007 => no;
        CooperativeMultiDeviceUnmatchedGridDim = 10008 => no;
        CooperativeMultiDeviceUnmatchedBlockDim = 10009 => no;
        CooperativeMultiDeviceUnmatchedSharedMem = 10010 => no;
        IsLargeBar = 10011 => integrated;
        AsicRevision = 10012 => no;
        ImageSupport = 10014 => yes;
        FineGrainSupport = 10016 => yes;
    }
    MaxThreadsPerBlock = 1, MaxThreadsPerBlock = 56 => maxThreadsPerBlock;
    MaxBlockDimX = 2, MaxBlockDimX = 26 => maxThreadsDim[0];
    MaxBlockDimY = 3, MaxBlockDimY = 27 => maxThreadsDim[1];
    MaxBlockDimZ = 4, MaxBlockDimZ = 28 => maxThreadsDim[2];
    MaxGridDimX = 5, MaxGridDimX = 29 => maxGridSize[0];
    MaxGridDimY = 6, MaxGridDimY = 30 => maxGridSize[1];
    MaxGridDimZ = 7, MaxGridDimZ = 31 => maxGridSize[2];
    MaxSharedMemoryPerBlock = 8, MaxSharedMemoryPerBlock = 74 => sharedMemPerBlock;
    TotalConstantMemory = 9, TotalConstantMemory = 83 => totalConstMem;
    WarpSize = 10, WarpSize = 87 => warpSize;
    MaxPitch = 11, MaxPitch = 58 => memPitch;
    MaxRegistersPerBlock = 12, MaxRegistersPerBlock = 71 => regsPerBlock;
    ClockRate = 13, ClockRate = 5, ClockInstructionRate = 10000, WallClockRate = 10017 => clockRate;
    TextureAlignment = 14, TextureAlignment = 81 => textureAlignment;
    GpuOverlap = 15, DeviceOverlap = 12 => deviceOverlap;
    MultiProcessorCount = 16, MultiprocessorCount = 63, PhysicalMultiProcessorCount = 10015 => multiProcessorCount;
    KernelExecTimeout = 17, KernelExecTimeout = 18 => kernelExecTimeoutEnabled;
    Integrated = 18, Integrated = 16 => integrated;
    CanMapHostMemory = 19, CanMapHostMemory = 3 => canMapHostMemory;
    ComputeMode = 20, ComputeMode = 6 => computeMode;
    MaxTexture1DWidth = 21, MaxTexture1DWidth = 39 => maxTexture1D;
    MaxTexture2DWidth = 22, MaxTexture2DWidth = 43 => maxTexture2D[0];
    MaxTexture2DHeight = 23, MaxTexture2DHeight = 44 => maxTexture2D[1];
    MaxTexture3DWidth = 24, MaxTexture3DWidth = 49 => maxTexture3D[0];
    MaxTexture3DHeight = 25, MaxTexture3DHeight = 50 => maxTexture3D[1];
    MaxTexture3DDepth = 26, MaxTexture3DDepth = 51 => maxTexture3D[2];
    MaxTexture2DLayeredWidth = 27, MaxTexture2DLayered = 46 => maxTexture2DLayered[0];
    MaxTexture2DLayeredHeight = 28 => maxTexture2DLayered[1];
    MaxTexture2DLayeredLayers = 29 => maxTexture2DLayered[2];
    SurfaceAlignment = 30, SurfaceAlignment = 79 => surfaceAlignment;
    ConcurrentKernels = 31, ConcurrentKernels = 8 => concurrentKernels;
    EccEnabled = 32, EccEnabled = 0 => ECCEnabled;
    PciBusId = 33, PciBusId = 67 => pciBusID;
    PciDeviceId = 34, PciDeviceId = 68 => pciDeviceID;
    TccDriver = 35, TccDriver = 80 => tccDriver;
    MemoryClockRate = 36, MemoryClockRate = 60 => memoryClockRate;
    GlobalMemoryBusWidth = 37, MemoryBusWidth = 59 => memoryBusWidth;
    L2CacheSize = 38, L2CacheSize = 19 => l2CacheSize;
    MaxThreadsPerMultiProcessor = 39, MaxThreadsPerMultiProcessor = 57 => maxThreadsPerMultiProcessor;
    AsyncEngineCount = 40, AsyncEngineCount = 2 => asyncEngineCount;
    UnifiedAddressing = 41, UnifiedAddressing = 85 => unifiedAddressing;
    MaxTexture1DLayeredWidth = 42, MaxTexture1DLayered = 40 => maxTexture1DLayered[0];
    MaxTexture1DLayeredLayers = 43 => maxTexture1DLayered[1];
    MaxTexture2DGatherWidth = 45, MaxTexture2DGather = 45 => maxTexture2DGather[0];
    MaxTexture2DGatherHeight = 46 => maxTexture2DGather[1];
    MaxTexture3DWidthAlt = 47, MaxTexture3DAlt = 52 => maxTexture3DAlt[0];
    MaxTexture3DHeightAlt = 48 => maxTexture3DAlt[1];
    MaxTexture3DDepthAlt = 49 => maxTexture3DAlt[2];
    PciDomainId = 50, PciDomainID = 69 => pciDomainID;
    TexturePitchAlignment = 51, TexturePitchAlignment = 82 => texturePitchAlignment;
    MaxTextureCubemapWidth = 52, MaxTextureCubemap = 53 => maxTextureCubemap;
    MaxTextureCubemapLayeredWidth = 53, MaxTextureCubemapLayered = 54 => maxTextureCubemapLayered[0];
    MaxTextureCubemapLayeredLayers = 54 => maxTextureCubemapLayered[1];
    MaxSurface1DWidth = 55, MaxSurface1D = 32 => maxSurface1D;
    MaxSurface2DWidth = 56, MaxSurface2D = 34 => maxSurface2D[0];
    MaxSurface2DHeight = 57 => maxSurface2D[1];
    MaxSurface3DWidth = 58, MaxSurface3D = 36 => maxSurface3D[0];
    MaxSurface3DHeight = 59 => maxSurface3D[1];
    MaxSurface3DDepth = 60 => maxSurface3D[2];
    MaxSurface1DLayeredWidth = 61, MaxSurface1DLayered = 33 => maxSurface1DLayered[0];
    MaxSurface1DLayeredLayers = 62 => maxSurface1DLayered[1];
    MaxSurface2DLayeredWidth = 63, MaxSurface2DLayered = 35 => maxSurface2DLayered[0];
    MaxSurface2DLayeredHeight = 64 => maxSurface2DLayered[1];
    MaxSurface2DLayeredLayers = 65 => maxSurface2DLayered[2];
    MaxSurfaceCubemapWidth = 66, MaxSurfaceCubemap = 37 => maxSurfaceCubemap;
    MaxSurfaceCubemapLayeredWidth = 67, MaxSurfaceCubemapLayered = 38 => maxSurfaceCubemapLayered[0];
    MaxSurfaceCubemapLayeredLayers = 68 => maxSurfaceCubemapLayered[1];
    MaxTexture1DLinearWidth = 69, MaxTexture1DLinear = 41 => maxTexture1DLinear;
    MaxTexture2DLinearWidth = 70, MaxTexture2DLinear = 47 => maxTexture2DLinear[0];
    MaxTexture2DLinearHeight = 71 => maxTexture2DLinear[1];
    MaxTexture2DLinearPitch = 72 => maxTexture2DLinear[2];
    MaxTexture2DMipmappedWidth = 73, MaxTexture2DMipmap = 48 => maxTexture2DMipmap[0];
    MaxTexture2DMipmappedHeight = 74 => maxTexture2DMipmap[1];
    ComputeCapabilityMajor = 75, ComputeCapabilityMajor = 23 => major;
    ComputeCapabilityMinor = 76, ComputeCapabilityMinor = 61 => minor;
    MaxTexture1DMipmappedWidth = 77, MaxTexture1DMipmap = 42 => maxTexture1DMipmap;
    StreamPrioritiesSupported = 78, StreamPrioritiesSupported = 78 => streamPrioritiesSupported;
    GlobalL1CacheSupported = 79, GlobalL1CacheSupported = 14 => globalL1CacheSupported;
    LocalL1CacheSupported = 80, LocalL1CacheSupported = 20 => localL1CacheSupported;
    MaxSharedMemoryPerMultiprocessor = 81, MaxSharedMemoryPerMultiprocessor = 10002, SharedMemPerMultiprocessor = 76 => sharedMemPerMultiprocessor;
    MaxRegistersPerMultiprocessor = 82, MaxRegistersPerMultiprocessor = 72 => regsPerMultiprocessor;
    ManagedMemory = 83, ManagedMemory = 24 => managedMemory;
    IsMultiGpuBoard = 84, IsMultiGpuBoard = 17 => isMultiGpuBoard;
    MultiGpuBoardGroupID = 85, MultiGpuBoardGroupID = 62 => multiGpuBoardGroupID;
    HostNativeAtomicSupported = 86, HostNativeAtomicSupported = 15 => hostNativeAtomicSupported;
    SingleToDoublePrecisionPerfRatio = 87, SingleToDoublePrecisionPerfRatio = 77 => singleToDoublePrecisionPerfRatio;
    PageableMemoryAccess = 88, PageableMemoryAccess = 65 => pageableMemoryAccess;
    ConcurrentManagedAccess = 89, ConcurrentManagedAccess = 9 => concurrentManagedAccess;
    ComputePreemptionSupported = 90, ComputePreemptionSupported = 7 => computePreemptionSupported;
    CanUseHostPointerForRegisteredMem = 91, CanUseHostPointerForRegisteredMem = 4 => canUseHostPointerForRegisteredMem;
    CooperativeLaunch = 95, CooperativeLaunch = 10 => cooperativeLaunch;
    CooperativeMultiDeviceLaunch = 96, CooperativeMultiDeviceLaunch = 11 => cooperativeMultiDeviceLaunch;
    MaxSharedMemoryPerBlockOptin = 97, SharedMemPerBlockOptin = 75 => sharedMemPerBlockOptin;
    HostRegisterSupported = 99 => hostRegisterSupported;
    PageableMemoryAccessUsesHostPageTables = 100, PageableMemoryAccessUsesHostPageTables = 66 => pageableMemoryAccessUsesHostPageTables;
    DirectManagedMemAccessFromHost = 101, DirectManagedMemAccessFromHost = 13 => directManagedMemAccessFromHost;
    VirtualMemoryManagementSupported = 102, VirtualMemoryManagementSupported = 89 => can_share;
    VirtualAddressManagementSupported = 102 => can_share;
    HandleTypePosixFileDescriptorSupported = 103 => can_share;
    HandleTypeWin32HandleSupported = 104 => no;
    HandleTypeWin32KmtHandleSupported = 105 => no;
    MaxBlocksPerMultiprocessor = 106, MaxBlocksPerMultiProcessor = 25 => maxBlocksPerMultiProcessor;
    GenericCompressionSupported = 107 => no;
    MaxPersistingL2CacheSize = 108, PersistingL2CacheMaxSize = 70 => persistingL2CacheMaxSize;
    MaxAccessPolicyWindowSize = 109, AccessPolicyMaxWindowSize = 1 => accessPolicyMaxWindowSize;
    GpuDirectRdmaWithCudaVmmSupported = 110 => no;
    ReservedSharedMemoryPerBlock = 111, ReservedSharedMemPerBlock = 73 => reservedSharedMemPerBlock;
    SparseCudaArraySupported = 112 => sparseCudaArraySupported;
    HostRegisterReadOnlySupported = 113 => hostRegisterReadOnlySupported;
    TimelineSemaphoreInteropSupported = 114 => timelineSemaphoreInteropSupported;
    MemoryPoolsSupported = 115, MemoryPoolsSupported = 88 => memoryPoolsSupported;
    GPUDirectRDMASupported = 116 => gpuDirectRDMASupported;
    GPUDirectRDMAFlushWritesOptions = 117 => gpuDirectRDMAFlushWritesOptions;
    GPUDirectRDMAWritesOrdering = 118 => gpuDirectRDMAWritesOrdering;
    MemoryPoolSupportedHandleTypes = 119 => memoryPoolSupportedHandleTypes;
    ClusterLaunch = 120 => clusterLaunch;
    DeferredMappingCudaArraySupported = 121 => deferredMappingCudaArraySupported;
    CanUse64BitStreamMemOps = 122, CanUseStreamWaitValue = 10013 => can_share;
    CanUseStreamWaitValueNor = 123 => can_share;
    IpcEventSupport = 125 => ipcEventSupported;
}
