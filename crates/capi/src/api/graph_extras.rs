//! Nodes of any kind through one structure, conditions, user objects, and what graphs report.

use super::graph::{GRAPHS, nodes, plain_edges};
use super::graph_nodes::{add, allocation, fill, free, host, kernel};
use crate::boundary::only;
use crate::handles::fresh;
use crate::types::*;
use anychip_runtime::graph::{self, Choice, Condition, Conditional, Node, Operation, References};
use anychip_runtime::{Device, Error, Result, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::{OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::sync::Arc;

/// The program's own references to user objects.
static OBJECTS: Mutex<References> = Mutex::new(References::new());
/// The handles of each conditional node's bodies, which the program may read for as long as the node lasts.
static BODIES: Mutex<Bodies> = Mutex::new(Bodies { by_node: BTreeMap::new(), sweep_at: 0 });

struct Bodies {
    by_node: BTreeMap<Node, Vec<Graph>>,
    sweep_at: usize,
}

functions! {
    cudaGraphAddNode, hipGraphAddNode (
        node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, count: usize, parameters: Out<AnyNode>,
    ) => node.set_with(|| add_any(graph, after, count, parameters));
    cudaGraphAddNode_v2 (
        node: Out<GraphNode>, graph: Graph, after: In<GraphNode>, data: *const c_void, count: usize, parameters: Out<AnyNode>,
    ) => node.set_with(|| plain_edges(data).and_then(|()| add_any(graph, after, count, parameters)));
    cudaGraphNodeSetParams, hipGraphNodeSetParams (node: GraphNode, parameters: Out<AnyNode>) =>
        Node::from(node).set_operation(changeable(parameters.get()?)?);
    cudaGraphExecNodeSetParams, hipGraphExecNodeSetParams (executable: GraphExec, node: GraphNode, parameters: Out<AnyNode>) =>
        executable.get()?.set_operation(node.into(), changeable(parameters.get()?)?);
    cudaGraphConditionalHandleCreate (handle: Out<u64>, graph: Graph, initial: u32 = 0, flags: u32 = 0) => handle.set_with(|| {
        only(flags, CONDITION_ASSIGN_DEFAULT)?;
        Ok(Condition::create(&*graph.get()?, (flags != 0).then_some(initial))? as u64)
    });

    cudaUserObjectCreate, hipUserObjectCreate, cuUserObjectCreate (
        object: Out<UserObject>, data: *mut c_void, destructor: HostFunction, count: u32, flags: u32,
    ) => object.set_with(|| {
        let (handle, destructor, count) = (fresh(), destructor.ok_or(Error::InvalidValue)?, positive(count)?);
        require(flags == USER_OBJECT_NO_SYNC)?;
        OBJECTS.lock().retain(handle, Arc::new(graph::UserObject { destructor, data: data as usize }), count);
        Ok(UserObject(handle))
    });
    cudaUserObjectRetain, hipUserObjectRetain, cuUserObjectRetain (object: UserObject, count: u32 = 1) => {
        let (count, mut objects) = (positive(count)?, OBJECTS.lock());
        objects.get(object.0).map(|found| objects.retain(object.0, found, count))
    };
    cudaUserObjectRelease, hipUserObjectRelease, cuUserObjectRelease (object: UserObject, count: u32 = 1) => {
        let released = OBJECTS.lock().release(object.0, positive(count)?);
        released.map(drop)
    };
    cudaGraphRetainUserObject, hipGraphRetainUserObject, cuGraphRetainUserObject (
        graph: Graph, object: UserObject, count: u32 = 1, flags: u32 = 0,
    ) => {
        let (graph, count) = (only(flags, USER_OBJECT_MOVE).and(graph.get())?, positive(count)?);
        let found = if flags == 0 { OBJECTS.lock().get(object.0) } else { OBJECTS.lock().release(object.0, count) };
        found.map(|found| graph.objects(|objects| objects.retain(object.0, found, count)))
    };
    cudaGraphReleaseUserObject, hipGraphReleaseUserObject, cuGraphReleaseUserObject (graph: Graph, object: UserObject, count: u32 = 1) =>
        graph.get()?.objects(|objects| objects.release(object.0, positive(count)?)).map(drop);

    cudaDeviceGetGraphMemAttribute, hipDeviceGetGraphMemAttribute (device: i32, attribute: GraphMemoryAttribute, value: AnyOut) => {
        let usage = Device::get(device)?.graph_memory().usage();
        let in_order = [usage.used, usage.most_used, usage.reserved, usage.most_reserved];
        value.cast().set(*in_order.get(attribute.0 as usize).ok_or(Error::InvalidValue)?)
    };
    cudaDeviceSetGraphMemAttribute, hipDeviceSetGraphMemAttribute (device: i32, attribute: GraphMemoryAttribute, value: AnyOut) => {
        let memory = Device::get(device)?.graph_memory();
        match (attribute, value.cast::<u64>().get()?) {
            (GraphMemoryAttribute::GraphMemAttrUsedMemHigh, 0) => memory.account(|usage| usage.most_used = 0),
            (GraphMemoryAttribute::GraphMemAttrReservedMemHigh, 0) => memory.account(|usage| usage.most_reserved = 0),
            _ => return Err(Error::InvalidValue),
        }
        Ok(())
    };
    // The flags ask for details of each node, and we give only its kind.
    cudaGraphDebugDotPrint, hipGraphDebugDotPrint, cuGraphDebugDotPrint (graph: Graph, path: In<c_char>, _flags: u32) => {
        let text = format!("digraph {{\n{}}}\n", dot(&*graph.get()?)?);
        std::fs::write(OsStr::from_bytes(path.text()?.as_bytes()), text).or(Err(Error::OperatingSystem))
    };
}

fn positive(count: u32) -> Result<u32> {
    require((1..=i32::MAX as u32).contains(&count)).map(|()| count)
}

/// The operation of a node whose parameters can change after it is added.
unsafe fn changeable(AnyNode { r#type, parameters: Anonymous(any), .. }: AnyNode) -> Result<Operation> {
    // SAFETY: The type says which member is set, and the C caller gave a kernel's arguments.
    unsafe {
        match r#type {
            NodeType::GraphNodeTypeKernel => kernel(any.kernel),
            NodeType::GraphNodeTypeMemcpy => super::copy::solid(any.memcpy.copyParams)?.checked(),
            NodeType::GraphNodeTypeMemset => fill(any.memset),
            NodeType::GraphNodeTypeHost => host(any.host),
            NodeType::GraphNodeTypeGraph => Ok(Operation::Child(any.graph.graph.get()?.duplicate())),
            NodeType::GraphNodeTypeEmpty => Ok(Operation::Empty),
            NodeType::GraphNodeTypeWaitEvent => any.eventWait.event.get().map(Operation::Wait),
            NodeType::GraphNodeTypeEventRecord => any.eventRecord.event.get().map(Operation::Record),
            _ => Err(Error::InvalidValue),
        }
    }
}

unsafe fn add_any(graph: Graph, after: In<GraphNode>, count: usize, parameters: Out<AnyNode>) -> Result<GraphNode> {
    let mut node = parameters.get()?;
    let any = &mut node.parameters.0;
    // SAFETY: The type says which member is set.
    unsafe {
        let operation = match node.r#type {
            NodeType::GraphNodeTypeMemAlloc => allocation(&mut any.alloc)?,
            NodeType::GraphNodeTypeMemFree => free(any.free.dptr)?,
            NodeType::GraphNodeTypeConditional => {
                let ConditionalNode { handle, r#type, size, .. } = any.conditional;
                let choice =
                    [Choice::If, Choice::While, Choice::Switch].get(r#type.0 as usize).ok_or(Error::InvalidValue)?;
                let conditional = Conditional::new(handle as usize, *choice, size as usize)?;
                let added = graph.get()?.add(Operation::Conditional(conditional.clone()), &nodes(after, count)?)?;
                any.conditional.phGraph_out = BODIES.lock().publish(added, conditional.bodies);
                return parameters.set(node).map(|()| added.into());
            }
            _ => return add(graph, after, count, changeable(node)?),
        };
        parameters.set(node).and_then(|()| add(graph, after, count, operation))
    }
}

impl Bodies {
    fn publish(&mut self, node: Node, bodies: Vec<Arc<graph::Graph>>) -> *mut Graph {
        if self.by_node.len() >= self.sweep_at {
            self.by_node.retain(|node, _| node.graph().is_ok());
            self.sweep_at = 2 * self.by_node.len();
        }
        let handles = bodies.iter().map(|body| Graph(GRAPHS.lend(body))).collect();
        self.by_node.entry(node).or_insert(handles).as_mut_ptr()
    }
}

fn dot(graph: &graph::Graph) -> Result<String> {
    let mut text = String::new();
    for node in graph.nodes() {
        let (label, inner) = match node.operation()? {
            Operation::Launch(_) | Operation::Routine(_) => ("KERNEL", Vec::new()),
            Operation::Copy(_) => ("MEMCPY", Vec::new()),
            Operation::Fill(_) => ("MEMSET", Vec::new()),
            Operation::Host(..) => ("HOST", Vec::new()),
            Operation::Child(child) => ("GRAPH", vec![child]),
            Operation::Conditional(conditional) => ("CONDITIONAL", conditional.bodies),
            Operation::Empty => ("EMPTY", Vec::new()),
            Operation::Wait(_) => ("EVENT_WAIT", Vec::new()),
            Operation::Record(_) => ("EVENT_RECORD", Vec::new()),
            Operation::Allocate(_) => ("MEM_ALLOC", Vec::new()),
            Operation::Free(_) => ("MEM_FREE", Vec::new()),
        };
        text += &format!("n{} [label=\"{label}\"];\n", node.0);
        for (index, body) in inner.iter().enumerate() {
            text += &format!("subgraph cluster_{}_{index} {{\n{}}}\n", node.0, dot(body)?);
        }
    }
    text.extend(graph.edges().into_iter().map(|(from, to)| format!("n{} -> n{};\n", from.0, to.0)));
    Ok(text)
}
