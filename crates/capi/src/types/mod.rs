//! The types of the C API.

mod attributes;
mod driver;
mod driver_texture;
mod graph;
mod properties;
mod sharing;
mod status;
mod texture;

pub use anychip_abi::{AnyOut, In, Out};
pub use attributes::{CudaAttribute, HipAttribute};
pub use properties::{CudaProperties, HipArchitecture, HipProperties, Uuid};
pub use status::Status;
pub use {driver::*, driver_texture::*, graph::*, sharing::*, texture::*};

use std::ffi::{c_char, c_void};

/// A member whose own members C sees in its place.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Anonymous<T>(pub T);

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Dim3(pub [u32; 3]);

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Byte(pub u8);

pub type HostFunction = Option<unsafe extern "C" fn(*mut c_void)>;
pub type StreamCallback = Option<unsafe extern "C" fn(Stream, Status, *mut c_void)>;
/// The dynamic shared memory that a block of a given size needs.
pub type SharedBytes = Option<unsafe extern "C" fn(*mut c_void, i32) -> usize>;

c_name!(Dim3 = "dim3");
c_name!(SharedBytes = "anychip_shared_bytes_t");
c_name!(Byte = "unsigned char");
c_name!(HostFunction = "$HostFn_t|$HostFn_t|CUhostFn");
c_name!(StreamCallback = "$StreamCallback_t");

handles! {
    Stream = "$Stream_t|$Stream_t|CUstream" to "CUstream_st|ihipStream_t|CUstream_st";
    Event = "$Event_t|$Event_t|CUevent" to "CUevent_st|ihipEvent_t|CUevent_st";
    Pool = "$MemPool_t" to "CUmemPoolHandle_st|ihipMemPoolHandle_t";
    Array = "$Array_t|$Array_t|CUarray" to "$Array|$Array|CUarray_st";
    MipmappedArray = "$MipmappedArray_t|$MipmappedArray_t|CUmipmappedArray" to "$MipmappedArray|$MipmappedArray|CUmipmappedArray_st";
    Graph = "$Graph_t|$Graph_t|CUgraph" to "CUgraph_st|ihipGraph|CUgraph_st";
    GraphNode = "$GraphNode_t|$GraphNode_t|CUgraphNode" to "CUgraphNode_st|hipGraphNode|CUgraphNode_st";
    GraphExec = "$GraphExec_t|$GraphExec_t|CUgraphExec" to "CUgraphExec_st|hipGraphExec|CUgraphExec_st";
    UserObject = "$UserObject_t|$UserObject_t|CUuserObject" to "CUuserObject_st|hipUserObject|CUuserObject_st";
    Link = "||CUlinkState" to "||CUlinkState_st";
    Context = "|hipCtx_t|CUcontext" to "|ihipCtx_t|CUctx_st";
    Module = "|hipModule_t|CUmodule" to "|ihipModule_t|CUmod_st";
    Kernel = "$Function_t|$Function_t|CUfunction" to "CUfunc_st|ihipModuleSymbol_t|CUfunc_st";
}

constants! {
    HOST_ALLOC_DEFAULT = 0, "$HostAllocDefault";
    HOST_ALLOC_PORTABLE = 1, "$HostAllocPortable|$HostAllocPortable|CU_MEMHOSTALLOC_PORTABLE";
    HOST_ALLOC_MAPPED = 2, "$HostAllocMapped|$HostAllocMapped|CU_MEMHOSTALLOC_DEVICEMAP";
    HOST_ALLOC_WRITE_COMBINED = 4, "$HostAllocWriteCombined|$HostAllocWriteCombined|CU_MEMHOSTALLOC_WRITECOMBINED";
    HOST_MALLOC_DEFAULT = 0, "|hipHostMallocDefault";
    HOST_MALLOC_PORTABLE = 1, "|hipHostMallocPortable";
    HOST_MALLOC_MAPPED = 2, "|hipHostMallocMapped";
    HOST_MALLOC_WRITE_COMBINED = 4, "|hipHostMallocWriteCombined";
    HOST_MALLOC_NUMA_USER = 0x2000_0000, "|hipHostMallocNumaUser";
    HOST_MALLOC_COHERENT = 0x4000_0000, "|hipHostMallocCoherent";
    HOST_MALLOC_NON_COHERENT = 0x8000_0000, "|hipHostMallocNonCoherent";
    HOST_REGISTER_DEFAULT = 0, "$HostRegisterDefault";
    HOST_REGISTER_PORTABLE = 1, "$HostRegisterPortable|$HostRegisterPortable|CU_MEMHOSTREGISTER_PORTABLE";
    HOST_REGISTER_MAPPED = 2, "$HostRegisterMapped|$HostRegisterMapped|CU_MEMHOSTREGISTER_DEVICEMAP";
    HOST_REGISTER_IO_MEMORY = 4, "$HostRegisterIoMemory";
    HOST_REGISTER_READ_ONLY = 8, "$HostRegisterReadOnly";
    MEM_ATTACH_GLOBAL = 1, "$MemAttachGlobal|$MemAttachGlobal|CU_MEM_ATTACH_GLOBAL";
    MEM_ATTACH_HOST = 2, "$MemAttachHost|$MemAttachHost|CU_MEM_ATTACH_HOST";
    MEM_ATTACH_SINGLE = 4, "$MemAttachSingle";
    STREAM_DEFAULT = 0, "$StreamDefault|$StreamDefault|CU_STREAM_DEFAULT";
    STREAM_NON_BLOCKING = 1, "$StreamNonBlocking|$StreamNonBlocking|CU_STREAM_NON_BLOCKING";
    EVENT_DEFAULT = 0, "$EventDefault|$EventDefault|CU_EVENT_DEFAULT";
    EVENT_BLOCKING_SYNC = 1, "$EventBlockingSync|$EventBlockingSync|CU_EVENT_BLOCKING_SYNC";
    EVENT_DISABLE_TIMING = 2, "$EventDisableTiming|$EventDisableTiming|CU_EVENT_DISABLE_TIMING";
    EVENT_INTERPROCESS = 4, "$EventInterprocess|$EventInterprocess|CU_EVENT_INTERPROCESS";
    EVENT_DISABLE_SYSTEM_FENCE = 0x2000_0000, "|hipEventDisableSystemFence";
    EVENT_RELEASE_TO_DEVICE = 0x4000_0000, "|hipEventReleaseToDevice";
    EVENT_RELEASE_TO_SYSTEM = 0x8000_0000, "|hipEventReleaseToSystem";
    EVENT_RECORD_DEFAULT = 0, "$EventRecordDefault";
    EVENT_RECORD_EXTERNAL = 1, "$EventRecordExternal";
    EVENT_WAIT_DEFAULT = 0, "$EventWaitDefault";
    EVENT_WAIT_EXTERNAL = 1, "$EventWaitExternal";
    DEVICE_SCHEDULE_AUTO = 0, "$DeviceScheduleAuto|$DeviceScheduleAuto|CU_CTX_SCHED_AUTO";
    DEVICE_SCHEDULE_SPIN = 1, "$DeviceScheduleSpin|$DeviceScheduleSpin|CU_CTX_SCHED_SPIN";
    DEVICE_SCHEDULE_YIELD = 2, "$DeviceScheduleYield|$DeviceScheduleYield|CU_CTX_SCHED_YIELD";
    DEVICE_SCHEDULE_BLOCKING_SYNC = 4, "$DeviceScheduleBlockingSync|$DeviceScheduleBlockingSync|CU_CTX_SCHED_BLOCKING_SYNC";
    DEVICE_BLOCKING_SYNC = 4, "cudaDeviceBlockingSync|";
    DEVICE_SCHEDULE_MASK = 7, "$DeviceScheduleMask";
    DEVICE_MAP_HOST = 8, "$DeviceMapHost|$DeviceMapHost|CU_CTX_MAP_HOST";
    DEVICE_LMEM_RESIZE_TO_MAX = 0x10, "$DeviceLmemResizeToMax";
    DEVICE_MASK = 0xff, "cudaDeviceMask|";
    OCCUPANCY_DEFAULT = 0, "$OccupancyDefault";
    OCCUPANCY_DISABLE_CACHING_OVERRIDE = 1, "$OccupancyDisableCachingOverride";
    ARRAY_DEFAULT = 0, "$ArrayDefault";
    ARRAY_LAYERED = 1, "$ArrayLayered|$ArrayLayered|CUDA_ARRAY3D_LAYERED";
    ARRAY_SURFACE = 2, "$ArraySurfaceLoadStore|$ArraySurfaceLoadStore|CUDA_ARRAY3D_SURFACE_LDST";
    ARRAY_CUBEMAP = 4, "$ArrayCubemap|$ArrayCubemap|CUDA_ARRAY3D_CUBEMAP";
    ARRAY_GATHER = 8, "$ArrayTextureGather|$ArrayTextureGather|CUDA_ARRAY3D_TEXTURE_GATHER";
    GRAPH_FREES_ON_LAUNCH = 1, "$GraphInstantiateFlagAutoFreeOnLaunch";
    GRAPH_UPLOAD = 2, "$GraphInstantiateFlagUpload";
    GRAPH_NODE_PRIORITY = 8, "$GraphInstantiateFlagUseNodePriority";
    CAPTURE_ADD = 0, "$StreamAddCaptureDependencies";
    CAPTURE_SET = 1, "$StreamSetCaptureDependencies";
    CONDITION_ASSIGN_DEFAULT = 1, "cudaGraphCondAssignDefault|";
    USER_OBJECT_NO_SYNC = 1, "$UserObjectNoDestructorSync|$UserObjectNoDestructorSync|CU_USER_OBJECT_NO_DESTRUCTOR_SYNC";
    USER_OBJECT_MOVE = 1, "$GraphUserObjectMove|$GraphUserObjectMove|CU_GRAPH_USER_OBJECT_MOVE";
    DOT_VERBOSE = 1, "$GraphDebugDotFlagsVerbose|$GraphDebugDotFlagsVerbose|CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE";
    IPC_LAZY_PEER_ACCESS = 1, "$IpcMemLazyEnablePeerAccess|$IpcMemLazyEnablePeerAccess|CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS";
    IPC_HANDLE_SIZE = 64, "CUDA_IPC_HANDLE_SIZE|HIP_IPC_HANDLE_SIZE|CU_IPC_HANDLE_SIZE";
    TEXTURE_READ_AS_INTEGER = 1, "|HIP_TRSF_READ_AS_INTEGER|CU_TRSF_READ_AS_INTEGER";
    TEXTURE_NORMALIZED = 2, "|HIP_TRSF_NORMALIZED_COORDINATES|CU_TRSF_NORMALIZED_COORDINATES";
    TEXTURE_SRGB = 0x10, "|HIP_TRSF_SRGB|CU_TRSF_SRGB";
    TEXTURE_EXACT_TRILINEAR = 0x20, "||CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION";
    TEXTURE_SEAMLESS = 0x40, "||CU_TRSF_SEAMLESS_CUBEMAP";
    TEXTURE_OVERRIDE_FORMAT = 1, "|HIP_TRSA_OVERRIDE_FORMAT";
    WAIT_AT_LEAST = 0, "|hipStreamWaitValueGte|CU_STREAM_WAIT_VALUE_GEQ";
    WAIT_EQUAL = 1, "|hipStreamWaitValueEq|CU_STREAM_WAIT_VALUE_EQ";
    WAIT_AND = 2, "|hipStreamWaitValueAnd|CU_STREAM_WAIT_VALUE_AND";
    WAIT_NOR = 3, "|hipStreamWaitValueNor|CU_STREAM_WAIT_VALUE_NOR";
    WRITE_DEFAULT = 0, "||CU_STREAM_WRITE_VALUE_DEFAULT";
    WRITE_NO_BARRIER = 1, "||CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER";
    MALLOC_DEFAULT = 0, "|hipDeviceMallocDefault";
    MALLOC_FINE_GRAINED = 1, "|hipDeviceMallocFinegrained";
    MALLOC_SIGNAL = 2, "|hipMallocSignalMemory";
    MALLOC_UNCACHED = 3, "|hipDeviceMallocUncached";
    ANY_ORDER_LAUNCH = 1, "|hipExtAnyOrderLaunch";
    NO_PRE_SYNC = 1, "|hipCooperativeLaunchMultiDeviceNoPreSync";
    NO_POST_SYNC = 2, "|hipCooperativeLaunchMultiDeviceNoPostSync";
    PEER_ACCESS_DEFAULT = 0, "cudaPeerAccessDefault|";
}

enumerations! {
    MemcpyKind = "$MemcpyKind" {
        MemcpyHostToHost = 0, MemcpyHostToDevice = 1, MemcpyDeviceToHost = 2, MemcpyDeviceToDevice = 3,
        MemcpyDefault = 4,
    }
    MemoryType = "$MemoryType" {
        MemoryTypeUnregistered = 0, MemoryTypeHost = 1, MemoryTypeDevice = 2, MemoryTypeManaged = 3,
        MemoryTypeArray for hip = 10, MemoryTypeUnified for hip = 11,
    }
    MemoryAdvice = "$MemoryAdvise" {
        MemAdviseSetReadMostly = 1, MemAdviseUnsetReadMostly = 2, MemAdviseSetPreferredLocation = 3,
        MemAdviseUnsetPreferredLocation = 4, MemAdviseSetAccessedBy = 5, MemAdviseUnsetAccessedBy = 6,
    }
    RangeAttribute = "$MemRangeAttribute" {
        MemRangeAttributeReadMostly = 1, MemRangeAttributePreferredLocation = 2, MemRangeAttributeAccessedBy = 3,
        MemRangeAttributeLastPrefetchLocation = 4,
    }
    PeerAttribute = "$DeviceP2PAttr|$DeviceP2PAttr|CUdevice_P2PAttribute" {
        DevP2PAttrPerformanceRank = 1, DevP2PAttrAccessSupported = 2, DevP2PAttrNativeAtomicSupported = 3,
        DevP2PAttrCudaArrayAccessSupported as DevP2PAttrHipArrayAccessSupported = 4,
    }
    AccessProperty = "$AccessProperty" { AccessPropertyNormal = 0, AccessPropertyStreaming = 1, AccessPropertyPersisting = 2 }
    SyncPolicy = "$SynchronizationPolicy" {
        SyncPolicyAuto = 1, SyncPolicySpin = 2, SyncPolicyYield = 3, SyncPolicyBlockingSync = 4,
    }
    Limit = "cudaLimit|hipLimit_t|CUlimit" {
        LimitStackSize = 0, LimitPrintfFifoSize = 1, LimitMallocHeapSize = 2, LimitDevRuntimeSyncDepth = 3,
        LimitDevRuntimePendingLaunchCount = 4, LimitMaxL2FetchGranularity = 5, LimitPersistingL2CacheSize = 6,
    }
    ComputeMode = "$ComputeMode|$ComputeMode|CUcomputemode" {
        ComputeModeDefault = 0, ComputeModeExclusive = 1, ComputeModeProhibited = 2, ComputeModeExclusiveProcess = 3,
    }
    CachePreference = "cudaFuncCache|hipFuncCache_t|CUfunc_cache" {
        FuncCachePreferNone = 0, FuncCachePreferShared = 1, FuncCachePreferL1 = 2, FuncCachePreferEqual = 3,
    }
    BankSize = "$SharedMemConfig" {
        SharedMemBankSizeDefault = 0, SharedMemBankSizeFourByte = 1, SharedMemBankSizeEightByte = 2,
    }
    FunctionAttribute = "$FuncAttribute" {
        FuncAttributeMaxDynamicSharedMemorySize = 8, FuncAttributePreferredSharedMemoryCarveout = 9,
    }
    CaptureStatus = "$StreamCaptureStatus|$StreamCaptureStatus|CUstreamCaptureStatus" {
        StreamCaptureStatusNone = 0, StreamCaptureStatusActive = 1, StreamCaptureStatusInvalidated = 2,
    }
    PoolAttribute = "$MemPoolAttr" {
        MemPoolReuseFollowEventDependencies = 1, MemPoolReuseAllowOpportunistic = 2,
        MemPoolReuseAllowInternalDependencies = 3, MemPoolAttrReleaseThreshold = 4, MemPoolAttrReservedMemCurrent = 5,
        MemPoolAttrReservedMemHigh = 6, MemPoolAttrUsedMemCurrent = 7, MemPoolAttrUsedMemHigh = 8,
    }
    AllocationType = "$MemAllocationType|$MemAllocationType|CUmemAllocationType" { MemAllocationTypeInvalid = 0, MemAllocationTypePinned = 1 }
    HandleType = "$MemAllocationHandleType|$MemAllocationHandleType|CUmemAllocationHandleType" {
        MemHandleTypeNone = 0, MemHandleTypePosixFileDescriptor = 1, MemHandleTypeWin32 = 2, MemHandleTypeWin32Kmt = 4,
    }
    LocationType = "$MemLocationType|$MemLocationType|CUmemLocationType" { MemLocationTypeInvalid = 0, MemLocationTypeDevice = 1, MemLocationTypeHost = 2 }
    LaunchAttributeId = "$LaunchAttributeID" {
        LaunchAttributeIgnore = 0, LaunchAttributeAccessPolicyWindow = 1, LaunchAttributeCooperative = 2,
        LaunchAttributeSynchronizationPolicy = 3, LaunchAttributeClusterDimension = 4,
        LaunchAttributeProgrammaticStreamSerialization = 6, LaunchAttributePriority = 8,
    }
}

records! {
    struct Extent = "$Extent" { width: usize, height: usize, depth: usize }
    struct Position = "$Pos" { x: usize, y: usize, z: usize }
    struct PitchedPointer = "$PitchedPtr" { ptr: *mut c_void, pitch: usize, xsize: usize, ysize: usize }
    struct Copy3d = "$Memcpy3DParms" {
        srcArray: Array, srcPos: Position, srcPtr: PitchedPointer,
        dstArray: Array, dstPos: Position, dstPtr: PitchedPointer,
        extent: Extent, kind: MemcpyKind,
    }
    struct CudaPointerAttributes = "cudaPointerAttributes|" {
        r#type: MemoryType, device: i32, devicePointer: *mut c_void, hostPointer: *mut c_void,
    }
    struct HipPointerAttributes = "|hipPointerAttribute_t" {
        r#type: MemoryType, device: i32, devicePointer: *mut c_void, hostPointer: *mut c_void,
        isManaged: i32, allocationFlags: u32,
    }
    struct FunctionAttributes = "$FuncAttributes" {
        sharedSizeBytes: usize, constSizeBytes: usize, localSizeBytes: usize, maxThreadsPerBlock: i32, numRegs: i32,
        ptxVersion: i32, binaryVersion: i32, cacheModeCA: i32, maxDynamicSharedSizeBytes: i32,
        preferredShmemCarveout: i32, clusterDimMustBeSet: i32, requiredClusterWidth: i32, requiredClusterHeight: i32,
        requiredClusterDepth: i32, clusterSchedulingPolicyPreference: i32, nonPortableClusterSizeAllowed: i32,
        reserved: [i32; 16],
    }
    struct Location = "$MemLocation|$MemLocation|CUmemLocation" { r#type: LocationType, id: i32 }
    struct PoolProperties = "$MemPoolProps" {
        allocType: AllocationType, handleTypes: HandleType, location: Location, win32SecurityAttributes: *mut c_void,
        maxSize: usize, reserved: [Byte; 56],
    }
    struct ClusterShape = "$LaunchClusterDim" { x: u32, y: u32, z: u32 }
    struct AccessWindow = "$AccessPolicyWindow" {
        base_ptr: *mut c_void, num_bytes: usize, hitRatio: f32, hitProp: AccessProperty, missProp: AccessProperty,
    }
    struct LaunchParameters = "|hipLaunchParams" {
        func: *mut c_void, gridDim: Dim3, blockDim: Dim3, args: *mut *mut c_void, sharedMem: usize, stream: Stream,
    }
    union LaunchAttributeValue = "$LaunchAttributeValue" {
        pad: [c_char; 64], cooperative: i32, clusterDim: ClusterShape, programmaticStreamSerializationAllowed: i32,
        priority: i32, accessPolicyWindow: AccessWindow, syncPolicy: SyncPolicy,
    }
    struct LaunchAttribute = "$LaunchAttribute" { id: LaunchAttributeId, pad: [c_char; 4], val: LaunchAttributeValue }
    struct LaunchConfig = "$LaunchConfig_t" {
        gridDim: Dim3, blockDim: Dim3, dynamicSmemBytes: usize, stream: Stream, attrs: *mut LaunchAttribute,
        numAttrs: u32,
    }
}

#[cfg(test)]
pub fn all_enumerations() -> impl Iterator<Item = crate::headers::Enumeration> {
    [
        status::enumerations(),
        enumerations(),
        attributes::enumerations(),
        driver::enumerations(),
        driver_texture::enumerations(),
        graph::enumerations(),
        sharing::enumerations(),
        texture::enumerations(),
    ]
    .into_iter()
    .flatten()
}

#[cfg(test)]
pub fn all_records() -> impl Iterator<Item = crate::headers::Record> {
    [
        records(),
        properties::records(),
        sharing::records(),
        graph::records(),
        texture::records(),
        driver_texture::records(),
    ]
    .into_iter()
    .flatten()
}
