//! Types of the graph API.

use super::{AccessDescription, Anonymous, Copy3d, Dim3, Event, Graph, GraphNode, HostFunction, PoolProperties};
use std::ffi::c_void;

enumerations! {
    CaptureMode = "$StreamCaptureMode|$StreamCaptureMode|CUstreamCaptureMode" {
        StreamCaptureModeGlobal = 0, StreamCaptureModeThreadLocal = 1, StreamCaptureModeRelaxed = 2,
    }
    NodeType = "$GraphNodeType" {
        GraphNodeTypeKernel = 0, GraphNodeTypeMemcpy = 1, GraphNodeTypeMemset = 2, GraphNodeTypeHost = 3,
        GraphNodeTypeGraph = 4, GraphNodeTypeEmpty = 5, GraphNodeTypeWaitEvent = 6, GraphNodeTypeEventRecord = 7,
        GraphNodeTypeMemAlloc = 10, GraphNodeTypeMemFree = 11, GraphNodeTypeConditional = 13,
    }
    ConditionalType = "$GraphConditionalNodeType" { GraphCondTypeIf = 0, GraphCondTypeWhile = 1, GraphCondTypeSwitch = 2 }
    GraphMemoryAttribute = "$GraphMemAttributeType" {
        GraphMemAttrUsedMemCurrent = 0, GraphMemAttrUsedMemHigh = 1, GraphMemAttrReservedMemCurrent = 2,
        GraphMemAttrReservedMemHigh = 3,
    }
    UpdateResult = "$GraphExecUpdateResult" {
        GraphExecUpdateSuccess = 0, GraphExecUpdateError = 1, GraphExecUpdateErrorTopologyChanged = 2,
        GraphExecUpdateErrorNodeTypeChanged = 3, GraphExecUpdateErrorFunctionChanged = 4,
        GraphExecUpdateErrorParametersChanged = 5, GraphExecUpdateErrorNotSupported = 6,
        GraphExecUpdateErrorUnsupportedFunctionChange = 7,
    }
}

records! {
    struct KernelNode = "$KernelNodeParams" {
        func: *mut c_void, gridDim: Dim3, blockDim: Dim3, sharedMemBytes: u32, kernelParams: *mut *mut c_void,
        extra: *mut *mut c_void,
    }
    struct FillNode = "$MemsetParams" {
        dst: *mut c_void, pitch: usize, value: u32, elementSize: u32, width: usize, height: usize,
    }
    struct HostNode = "$HostNodeParams" { r#fn: HostFunction, userData: *mut c_void }
    struct AllocationNode = "$MemAllocNodeParams" {
        poolProps: PoolProperties, accessDescs: *const AccessDescription, accessDescCount: usize, bytesize: usize,
        dptr: *mut c_void,
    }
    struct CopyNode = "$MemcpyNodeParams" { flags: i32, reserved: [i32; 3], copyParams: Copy3d }
    struct ChildNode = "$ChildGraphNodeParams" { graph: Graph }
    struct WaitNode = "$EventWaitNodeParams" { event: Event }
    struct RecordNode = "$EventRecordNodeParams" { event: Event }
    struct FreeNode = "$MemFreeNodeParams" { dptr: *mut c_void }
    struct ConditionalNode = "$ConditionalNodeParams" { handle: u64, r#type: ConditionalType, size: u32, phGraph_out: *mut Graph }
    union AnyNodeParameters = "$GraphNodeParamsUnion" {
        reserved1: [u64; 29], kernel: KernelNode, memcpy: CopyNode, memset: FillNode, host: HostNode, graph: ChildNode,
        eventWait: WaitNode, eventRecord: RecordNode, alloc: AllocationNode, free: FreeNode, conditional: ConditionalNode,
    }
    struct AnyNode = "$GraphNodeParams" {
        r#type: NodeType, reserved0: [i32; 3], parameters: Anonymous<AnyNodeParameters>, reserved2: u64,
    }
    struct UpdateInfo = "cudaGraphExecUpdateResultInfo|" {
        result: UpdateResult, errorNode: GraphNode, errorFromNode: GraphNode,
    }
}
