//! Types of the graph API.

use super::{Dim3, GraphNode, HostFunction, PoolProperties};
use std::ffi::c_void;

enumerations! {
    CaptureMode = "$StreamCaptureMode|$StreamCaptureMode|CUstreamCaptureMode" {
        StreamCaptureModeGlobal = 0, StreamCaptureModeThreadLocal = 1, StreamCaptureModeRelaxed = 2,
    }
    NodeType = "$GraphNodeType" {
        GraphNodeTypeKernel = 0, GraphNodeTypeMemcpy = 1, GraphNodeTypeMemset = 2, GraphNodeTypeHost = 3,
        GraphNodeTypeGraph = 4, GraphNodeTypeEmpty = 5, GraphNodeTypeWaitEvent = 6, GraphNodeTypeEventRecord = 7,
        GraphNodeTypeMemAlloc = 10, GraphNodeTypeMemFree = 11,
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
        poolProps: PoolProperties, accessDescs: *const c_void, accessDescCount: usize, bytesize: usize,
        dptr: *mut c_void,
    }
    struct UpdateInfo = "cudaGraphExecUpdateResultInfo|" {
        result: UpdateResult, errorNode: GraphNode, errorFromNode: GraphNode,
    }
}
