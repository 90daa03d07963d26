//! The kinds of node in a graph: adding them, and reading and changing their parameters.

use super::copy::{TO_DEVICE, TO_HOST, in_symbol, linear, rows, solid};
use super::graph::{GRAPHS, nodes};
use super::launch::function;
use super::module::arguments;
use crate::handles::EVENTS;
use crate::types::*;
use anychip_runtime::copy::{Copy, Fill, Side};
use anychip_runtime::graph::{Node, Operation, Reserved};
use anychip_runtime::{Device, Error, Result, Shape, require};
use std::ffi::c_void;

/// Each kind has three functions, which add a node, change it, and change it in an executable graph.
macro_rules! node_functions {
    ([$($other_rows:tt)*] $($($add:ident),+; $($set:ident),+; $($update:ident),+ ($($parameters:tt)*) => $operation:expr;)*) => {
        functions! {
            $(
                $($add),+ (node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, count: usize, $($parameters)*) =>
                    node.set_with(|| add(graph, after, count, $operation));
                $($set),+ (node: GraphNode, $($parameters)*) => Node::from(node).set_operation($operation);
                $($update),+ (executable: GraphExec, node: GraphNode, $($parameters)*) =>
                    executable.get()?.set_operation(node.into(), $operation);
            )*
            $($other_rows)*
        }
    };
}

/// Takes a node's operation apart, or fails if it is of another kind.
macro_rules! read {
    ($node:ident, $pattern:pat => $value:expr) => {
        if let $pattern = Node::from($node).operation()? { $value } else { return Err(Error::InvalidValue) }
    };
}

node_functions! {
    [
        cudaGraphAddEmptyNode, hipGraphAddEmptyNode (node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, count: usize) =>
            node.set_with(|| add(graph, after, count, Operation::Empty));
        cudaGraphAddChildGraphNode, hipGraphAddChildGraphNode (
            node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, count: usize, child: Graph,
        ) => node.set_with(|| add(graph, after, count, Operation::Child(child.get()?.duplicate())));
        cudaGraphExecChildGraphNodeSetParams, hipGraphExecChildGraphNodeSetParams (
            executable: GraphExec, node: GraphNode, child: Graph,
        ) => executable.get()?.set_operation(node.into(), Operation::Child(child.get()?.duplicate()));
        cudaGraphAddMemAllocNode, hipGraphAddMemAllocNode (
            node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, count: usize, parameters: Out<AllocationNode>,
        ) => {
            let mut asked = parameters.get()?;
            let operation = allocation(&mut asked)?;
            parameters.set(asked).and_then(|()| node.set_with(|| add(graph, after, count, operation)))
        };
        cudaGraphAddMemFreeNode, hipGraphAddMemFreeNode (
            node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, count: usize, pointer: *mut c_void,
        ) => node.set_with(|| add(graph, after, count, free(pointer)?));

        cudaGraphKernelNodeGetParams, hipGraphKernelNodeGetParams (node: GraphNode, parameters: Out<KernelNode>) =>
            parameters.set(read!(node, Operation::Launch(launch) => KernelNode {
                func: launch.function.stub as _,
                gridDim: Dim3(launch.shape.grid),
                blockDim: Dim3(launch.shape.block),
                sharedMemBytes: launch.shape.shared_bytes as u32,
                kernelParams: launch.values.as_ptr() as _,
                extra: std::ptr::null_mut(),
            }));
        cudaGraphMemcpyNodeGetParams, hipGraphMemcpyNodeGetParams (node: GraphNode, parameters: Out<Copy3d>) =>
            parameters.set(read!(node, Operation::Copy(copy) => describe_copy(copy)));
        cudaGraphMemsetNodeGetParams, hipGraphMemsetNodeGetParams (node: GraphNode, parameters: Out<FillNode>) =>
            parameters.set(read!(node, Operation::Fill(Fill { to, value, element_bytes, extent }) => FillNode {
                dst: to.address as _,
                pitch: to.row_pitch,
                value,
                elementSize: element_bytes as u32,
                width: extent[0] / element_bytes,
                height: extent[1],
            }));
        cudaGraphHostNodeGetParams, hipGraphHostNodeGetParams (node: GraphNode, parameters: Out<HostNode>) =>
            parameters.set(read!(node, Operation::Host(function, data) => HostNode { r#fn: Some(function), userData: data as _ }));
        cudaGraphMemAllocNodeGetParams, hipGraphMemAllocNodeGetParams (node: GraphNode, parameters: Out<AllocationNode>) =>
            parameters.set(read!(node, Operation::Allocate(reserved) => describe_allocation(&reserved)));
        cudaGraphMemFreeNodeGetParams, hipGraphMemFreeNodeGetParams (node: GraphNode, pointer: AnyOut) =>
            pointer.cast().set(read!(node, Operation::Free(reserved) => reserved.address));
        cudaGraphChildGraphNodeGetGraph, hipGraphChildGraphNodeGetGraph (node: GraphNode, graph: Out<Graph>) =>
            graph.set(Graph(read!(node, Operation::Child(child) => GRAPHS.lend(&child))));
        cudaGraphEventRecordNodeGetEvent, hipGraphEventRecordNodeGetEvent (node: GraphNode, event: Out<Event>) =>
            event.set(Event(read!(node, Operation::Record(recorded) => EVENTS.find_or_insert(recorded))));
        cudaGraphEventWaitNodeGetEvent, hipGraphEventWaitNodeGetEvent (node: GraphNode, event: Out<Event>) =>
            event.set(Event(read!(node, Operation::Wait(awaited) => EVENTS.find_or_insert(awaited))));
    ]
    cudaGraphAddKernelNode, hipGraphAddKernelNode;
    cudaGraphKernelNodeSetParams, hipGraphKernelNodeSetParams;
    cudaGraphExecKernelNodeSetParams, hipGraphExecKernelNodeSetParams
        (parameters: In<KernelNode>) =>
        kernel(parameters.get()?)?;
    cudaGraphAddMemcpyNode, hipGraphAddMemcpyNode;
    cudaGraphMemcpyNodeSetParams, hipGraphMemcpyNodeSetParams;
    cudaGraphExecMemcpyNodeSetParams, hipGraphExecMemcpyNodeSetParams
        (parameters: In<Copy3d>) =>
        solid(parameters.get()?)?.checked()?;
    cudaGraphAddMemcpyNode1D, hipGraphAddMemcpyNode1D;
    cudaGraphMemcpyNodeSetParams1D, hipGraphMemcpyNodeSetParams1D;
    cudaGraphExecMemcpyNodeSetParams1D, hipGraphExecMemcpyNodeSetParams1D
        (to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind) =>
        linear(to, from, size, kind)?.checked()?;
    cudaGraphAddMemcpyNodeToSymbol, hipGraphAddMemcpyNodeToSymbol;
    cudaGraphMemcpyNodeSetParamsToSymbol, hipGraphMemcpyNodeSetParamsToSymbol;
    cudaGraphExecMemcpyNodeSetParamsToSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol
        (symbol: *const c_void, from: *const c_void, size: usize, offset: usize, kind: MemcpyKind) =>
        linear(in_symbol(symbol, offset, size, kind, TO_DEVICE)?, from, size, kind)?.checked()?;
    cudaGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeFromSymbol;
    cudaGraphMemcpyNodeSetParamsFromSymbol, hipGraphMemcpyNodeSetParamsFromSymbol;
    cudaGraphExecMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsFromSymbol
        (to: *mut c_void, symbol: *const c_void, size: usize, offset: usize, kind: MemcpyKind) =>
        linear(to, in_symbol(symbol, offset, size, kind, TO_HOST)?, size, kind)?.checked()?;
    cudaGraphAddMemsetNode, hipGraphAddMemsetNode;
    cudaGraphMemsetNodeSetParams, hipGraphMemsetNodeSetParams;
    cudaGraphExecMemsetNodeSetParams, hipGraphExecMemsetNodeSetParams
        (parameters: In<FillNode>) =>
        fill(parameters.get()?)?;
    cudaGraphAddHostNode, hipGraphAddHostNode;
    cudaGraphHostNodeSetParams, hipGraphHostNodeSetParams;
    cudaGraphExecHostNodeSetParams, hipGraphExecHostNodeSetParams
        (parameters: In<HostNode>) =>
        host(parameters.get()?)?;
    cudaGraphAddEventRecordNode, hipGraphAddEventRecordNode;
    cudaGraphEventRecordNodeSetEvent, hipGraphEventRecordNodeSetEvent;
    cudaGraphExecEventRecordNodeSetEvent, hipGraphExecEventRecordNodeSetEvent
        (event: Event) =>
        Operation::Record(event.get()?);
    cudaGraphAddEventWaitNode, hipGraphAddEventWaitNode;
    cudaGraphEventWaitNodeSetEvent, hipGraphEventWaitNodeSetEvent;
    cudaGraphExecEventWaitNodeSetEvent, hipGraphExecEventWaitNodeSetEvent
        (event: Event) =>
        Operation::Wait(event.get()?);
}

pub(super) fn add(graph: Graph, after: In<GraphNode>, count: usize, operation: Operation) -> Result<GraphNode> {
    Ok(graph.get()?.add(operation, &nodes(after, count)?)?.into())
}

pub(super) unsafe fn kernel(node: KernelNode) -> Result<Operation> {
    let (function, shape) =
        (function(node.func)?, Shape::new(node.gridDim.0, node.blockDim.0, node.sharedMemBytes as usize));
    // SAFETY: The C caller gave the kernel's arguments in one of the two forms.
    unsafe { function.operation(shape, arguments(&function, node.kernelParams, node.extra)?.as_ptr()) }
}

pub(super) fn fill(FillNode { dst, pitch, value, elementSize, width, height }: FillNode) -> Result<Operation> {
    require(width != 0 && height != 0)?;
    let (element_bytes, to) = (elementSize as usize, rows(dst, if height == 1 { 0 } else { pitch }));
    Fill { to, value, element_bytes, extent: [width.saturating_mul(element_bytes), height, 1] }.checked()
}

pub(super) fn host(node: HostNode) -> Result<Operation> {
    Ok(Operation::Host(node.r#fn.ok_or(Error::InvalidValue)?, node.userData as usize))
}

/// Also gives the node its address.
pub(super) fn allocation(node: &mut AllocationNode) -> Result<Operation> {
    let reserved = Reserved::new(Device::get(node.poolProps.location.id)?, node.bytesize)?;
    node.dptr = reserved.address as _;
    Ok(Operation::Allocate(reserved))
}

pub(super) fn free(pointer: *mut c_void) -> Result<Operation> {
    Reserved::at(pointer as usize).map(Operation::Free).ok_or(Error::InvalidValue)
}

fn describe_allocation(reserved: &Reserved) -> AllocationNode {
    let location = Location { r#type: LocationType::MemLocationTypeDevice, id: reserved.device.ordinal() };
    let pool = PoolProperties { allocType: AllocationType::MemAllocationTypePinned, location, ..Default::default() };
    AllocationNode { poolProps: pool, bytesize: reserved.size, dptr: reserved.address as _, ..Default::default() }
}

/// The same copy, as one between pointers.
fn describe_copy(Copy { to, from, extent: [width, height, depth] }: Copy) -> Copy3d {
    let pointer = |Side { memory, .. }: Side| PitchedPointer {
        ptr: memory.address as _,
        pitch: memory.row_pitch,
        xsize: width,
        ysize: memory.slice_pitch.checked_div(memory.row_pitch).unwrap_or(0).max(height),
    };
    let kind = match u32::from(to.is_on_device) | u32::from(from.is_on_device) << 1 {
        0 => MemcpyKind::MemcpyDefault,
        direction => MemcpyKind(direction),
    };
    Copy3d {
        dstPtr: pointer(to),
        srcPtr: pointer(from),
        extent: Extent { width, height, depth },
        kind,
        ..Default::default()
    }
}
