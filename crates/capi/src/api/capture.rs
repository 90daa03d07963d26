//! Stream capture.

use super::graph::{GRAPHS, nodes, plain_edges};
use crate::types::*;
use anychip_runtime::graph::{CaptureState, Node};
use anychip_runtime::{Result, require};
use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::sync::Arc;

thread_local! {
    /// Only kept to be read back: we forbid no call on account of another stream's capture.
    static MODE: Cell<CaptureMode> = const { Cell::new(CaptureMode::StreamCaptureModeGlobal) };
    /// The array that this thread's last question about a capture returned.
    static DEPENDENCIES: RefCell<Vec<GraphNode>> = const { RefCell::new(Vec::new()) };
}

functions! {
    #![streams]
    cudaStreamBeginCapture, hipStreamBeginCapture, cuStreamBeginCapture (stream: Stream, mode: CaptureMode) =>
        begin(stream, Arc::default(), Vec::new(), mode);
    cudaStreamBeginCaptureToGraph, hipStreamBeginCaptureToGraph (
        stream: Stream, graph: Graph, after: In<GraphNode>, data: *const c_void, count: usize, mode: CaptureMode,
    ) => plain_edges(data).and_then(|()| begin(stream, graph.get()?, nodes(after, count)?, mode));
    cudaStreamEndCapture, hipStreamEndCapture, cuStreamEndCapture (stream: Stream, graph: Out<Graph>) => {
        graph.set_if_wanted(Graph(0));
        stream.get()?.end_capture().map(|captured| graph.set_if_wanted(Graph(GRAPHS.find_or_insert(captured))))
    };
    cudaStreamIsCapturing, hipStreamIsCapturing, cuStreamIsCapturing (stream: Stream, status: Out<CaptureStatus>) =>
        status.set(status_of(&stream.get()?.capture_state()));
    hipStreamGetCaptureInfo (stream: Stream, status: Out<CaptureStatus>, id: Out<u64>) => {
        let state = stream.get()?.capture_state();
        state.iter().for_each(|state| id.set_if_wanted(state.capture.id));
        status.set(status_of(&state))
    };
    cudaStreamGetCaptureInfo, hipStreamGetCaptureInfo_v2 (
        stream: Stream, status: Out<CaptureStatus>, id: Out<u64> = 0, graph: Out<Graph> = 0,
        dependencies: Out<*const GraphNode> = 0, count: Out<usize> = 0,
    ) => {
        let state = stream.get()?.capture_state();
        if let Some(state) = &state {
            id.set_if_wanted(state.capture.id);
            graph.set_if_wanted(Graph(GRAPHS.find_or_insert(state.capture.graph.clone())));
            count.set_if_wanted(state.dependencies.len());
            DEPENDENCIES.set(state.dependencies.iter().map(|&node| node.into()).collect());
            dependencies.set_if_wanted(DEPENDENCIES.with_borrow(|nodes| nodes.as_ptr()));
        }
        status.set(status_of(&state))
    };
    cudaStreamUpdateCaptureDependencies, hipStreamUpdateCaptureDependencies (
        stream: Stream, after: In<GraphNode>, count: usize, flags: u32 = 0,
    ) => require(flags <= CAPTURE_SET).and_then(|()| stream.get()?.depend_on(&nodes(after, count)?, flags == CAPTURE_SET));
    cudaThreadExchangeStreamCaptureMode, hipThreadExchangeStreamCaptureMode (mode: Out<CaptureMode>) =>
        mode.set(MODE.replace(checked(mode.get()?)?));
}

fn checked(mode: CaptureMode) -> Result<CaptureMode> {
    require(mode.0 <= CaptureMode::StreamCaptureModeRelaxed.0).map(|()| mode)
}

fn begin(stream: Stream, graph: Arc<anychip_runtime::graph::Graph>, after: Vec<Node>, mode: CaptureMode) -> Result<()> {
    stream.get()?.begin_capture(graph, after, checked(mode)? == CaptureMode::StreamCaptureModeRelaxed)
}

fn status_of(state: &Option<CaptureState>) -> CaptureStatus {
    match state {
        None => CaptureStatus::StreamCaptureStatusNone,
        Some(state) if state.capture.is_invalid() => CaptureStatus::StreamCaptureStatusInvalidated,
        Some(_) => CaptureStatus::StreamCaptureStatusActive,
    }
}
