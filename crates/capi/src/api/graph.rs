//! Graphs: their structure, and launching them.

use crate::handles::Table;
use crate::types::*;
use anychip_runtime::graph::{self, Executable, Mismatch, Node, Operation};
use anychip_runtime::{Device, Error, Result, require};
use std::ffi::{c_char, c_void};
use std::sync::Arc;

pub static GRAPHS: Table<graph::Graph> = Table::new();
static EXECUTABLES: Table<Executable> = Table::new();

functions! {
    #![streams]
    cudaGraphCreate, hipGraphCreate, cuGraphCreate (graph: Out<Graph>, flags: u32) =>
        graph.set_with(|| require(flags == 0).map(|()| Graph(GRAPHS.insert(graph::Graph::default()))));
    cudaGraphDestroy, hipGraphDestroy, cuGraphDestroy (graph: Graph) =>
        GRAPHS.remove(graph.0).map(drop).or(Err(Error::InvalidValue));
    cudaGraphClone, hipGraphClone, cuGraphClone (copy: Out<Graph>, graph: Graph) =>
        copy.set_with(|| Ok(Graph(GRAPHS.insert(graph.get()?.duplicate()))));
    cudaGraphNodeFindInClone, hipGraphNodeFindInClone (node: Out<GraphNode>, original: GraphNode, copy: Graph) =>
        node.set(copy.get()?.copy_of(original.into())?.into());
    cudaGraphDestroyNode, hipGraphDestroyNode (node: GraphNode) => Node::from(node).destroy();

    cudaGraphGetNodes, hipGraphGetNodes, cuGraphGetNodes (graph: Graph, nodes: Out<GraphNode>, count: Out<usize>) =>
        list(&[(nodes, graph.get()?.nodes())], count);
    cudaGraphGetRootNodes, hipGraphGetRootNodes (graph: Graph, nodes: Out<GraphNode>, count: Out<usize>) =>
        list(&[(nodes, graph.get()?.roots())], count);
    cudaGraphNodeGetDependencies, hipGraphNodeGetDependencies (node: GraphNode, nodes: Out<GraphNode>, count: Out<usize>) =>
        list(&[(nodes, Node::from(node).dependencies()?)], count);
    cudaGraphNodeGetDependentNodes, hipGraphNodeGetDependentNodes (node: GraphNode, nodes: Out<GraphNode>, count: Out<usize>) =>
        list(&[(nodes, Node::from(node).dependents()?)], count);
    cudaGraphGetEdges, hipGraphGetEdges (graph: Graph, from: Out<GraphNode>, to: Out<GraphNode>, count: Out<usize>) => {
        let (starts, ends) = graph.get()?.edges().into_iter().unzip();
        require(from.is_wanted() == to.is_wanted()).and_then(|()| list(&[(from, starts), (to, ends)], count))
    };
    cudaGraphAddDependencies, hipGraphAddDependencies (graph: Graph, from: In<GraphNode>, to: In<GraphNode>, count: usize) =>
        graph.get()?.set_edges(&edges(from, to, count)?, true);
    cudaGraphAddDependencies_v2 (graph: Graph, from: In<GraphNode>, to: In<GraphNode>, data: *const c_void, count: usize) =>
        plain_edges(data).and(graph.get())?.set_edges(&edges(from, to, count)?, true);
    cudaGraphRemoveDependencies, hipGraphRemoveDependencies (graph: Graph, from: In<GraphNode>, to: In<GraphNode>, count: usize) =>
        graph.get()?.set_edges(&edges(from, to, count)?, false);

    cudaGraphInstantiate, cudaGraphInstantiateWithFlags, hipGraphInstantiateWithFlags, cuGraphInstantiate (
        executable: Out<GraphExec>, graph: Graph, flags: u64 = 0,
    ) => executable.set_with(|| instantiate(graph, flags));
    hipGraphInstantiate (executable: Out<GraphExec>, graph: Graph, _node: Out<GraphNode>, _log: *mut c_char, _size: usize) =>
        executable.set_with(|| instantiate(graph, 0));
    cudaGraphExecDestroy, hipGraphExecDestroy, cuGraphExecDestroy (executable: GraphExec) =>
        EXECUTABLES.remove(executable.0).map(drop).or(Err(Error::InvalidValue));
    cudaGraphExecGetFlags, hipGraphExecGetFlags (executable: GraphExec, flags: Out<u64>) =>
        flags.set(if executable.get()?.frees_on_launch() { GRAPH_FREES_ON_LAUNCH.into() } else { 0 });
    cudaGraphLaunch, hipGraphLaunch, cuGraphLaunch (executable: GraphExec, stream: Stream) =>
        executable.get()?.launch(&stream.get()?);
    // A graph needs no preparation on a device, and its memory is given back with it.
    cudaGraphUpload, hipGraphUpload (executable: GraphExec, stream: Stream) => executable.get().and(stream.get()).map(drop);
    cudaDeviceGraphMemTrim, hipDeviceGraphMemTrim (device: i32) => Device::get(device).map(drop);

    cudaGraphExecUpdate (executable: GraphExec, graph: Graph, info: Out<UpdateInfo>) => update(executable, graph, |found| info.set(found));
    hipGraphExecUpdate (executable: GraphExec, graph: Graph, node: Out<GraphNode>, result: Out<UpdateResult>) =>
        update(executable, graph, |found| node.set(found.errorNode).and(result.set(found.result)));
    cudaGraphNodeSetEnabled, hipGraphNodeSetEnabled (executable: GraphExec, node: GraphNode, is_enabled: u32) =>
        executable.get()?.enable(node.into(), Some(is_enabled != 0)).map(drop);
    cudaGraphNodeGetEnabled, hipGraphNodeGetEnabled (executable: GraphExec, node: GraphNode, is_enabled: Out<u32>) =>
        is_enabled.set(executable.get()?.enable(node.into(), None)?.into());
    cudaGraphNodeGetType, hipGraphNodeGetType (node: GraphNode, kind: Out<NodeType>) => kind.set(match Node::from(node).operation()? {
        Operation::Launch(_) | Operation::Routine(_) => NodeType::GraphNodeTypeKernel,
        Operation::Copy(_) => NodeType::GraphNodeTypeMemcpy,
        Operation::Fill(_) => NodeType::GraphNodeTypeMemset,
        Operation::Host(..) => NodeType::GraphNodeTypeHost,
        Operation::Child(_) => NodeType::GraphNodeTypeGraph,
        Operation::Conditional(_) => NodeType::GraphNodeTypeConditional,
        Operation::Empty => NodeType::GraphNodeTypeEmpty,
        Operation::Wait(_) => NodeType::GraphNodeTypeWaitEvent,
        Operation::Record(_) => NodeType::GraphNodeTypeEventRecord,
        Operation::Allocate(_) => NodeType::GraphNodeTypeMemAlloc,
        Operation::Free(_) => NodeType::GraphNodeTypeMemFree,
    });
}

impl Graph {
    pub fn get(self) -> Result<Arc<graph::Graph>> {
        GRAPHS.get(self.0).or(Err(Error::InvalidValue))
    }
}

impl GraphExec {
    pub fn get(self) -> Result<Arc<Executable>> {
        EXECUTABLES.get(self.0).or(Err(Error::InvalidValue))
    }
}

impl From<GraphNode> for Node {
    fn from(node: GraphNode) -> Node {
        Node(node.0)
    }
}

impl From<Node> for GraphNode {
    fn from(node: Node) -> GraphNode {
        GraphNode(node.0)
    }
}

pub fn plain_edges(data: *const c_void) -> Result<()> {
    if data.is_null() { Ok(()) } else { Err(Error::NotSupported.because("data on a graph's edges is not supported")) }
}

pub fn nodes(start: In<GraphNode>, count: usize) -> Result<Vec<Node>> {
    Ok(start.list(count)?.into_iter().map(Node::from).collect())
}

fn edges(from: In<GraphNode>, to: In<GraphNode>, count: usize) -> Result<Vec<(Node, Node)>> {
    Ok(nodes(from, count)?.into_iter().zip(nodes(to, count)?).collect())
}

/// With no arrays, gives the number. Otherwise fills them as far as `count` says, with nulls after the last node.
fn list(columns: &[(Out<GraphNode>, Vec<Node>)], count: Out<usize>) -> Result<()> {
    let (is_wanted, length) = (columns[0].0.is_wanted(), columns[0].1.len());
    let room = if is_wanted { count.get()? } else { length };
    for (array, nodes) in columns.iter().filter(|_| is_wanted) {
        array.set_all((0..room).map(|at| nodes.get(at).map_or(GraphNode(0), |&node| node.into())))?;
    }
    count.set(room.min(length))
}

fn instantiate(graph: Graph, flags: u64) -> Result<GraphExec> {
    require(flags & !u64::from(GRAPH_FREES_ON_LAUNCH | GRAPH_UPLOAD | GRAPH_NODE_PRIORITY) == 0)?;
    Ok(GraphExec(EXECUTABLES.insert(Executable::new(&*graph.get()?, flags & u64::from(GRAPH_FREES_ON_LAUNCH) != 0)?)))
}

fn update(executable: GraphExec, graph: Graph, report: impl FnOnce(UpdateInfo) -> Result<()>) -> Result<()> {
    let outcome = executable.get()?.update(&*graph.get()?);
    let (result, node) = match outcome {
        Ok(()) => (UpdateResult::GraphExecUpdateSuccess, None),
        Err(Mismatch::Topology(node)) => (UpdateResult::GraphExecUpdateErrorTopologyChanged, node),
        Err(Mismatch::Kind(node)) => (UpdateResult::GraphExecUpdateErrorNodeTypeChanged, Some(node)),
    };
    report(UpdateInfo { result, errorNode: node.map_or(GraphNode(0), Into::into), errorFromNode: GraphNode(0) })?;
    outcome.or(Err(Error::GraphUpdateFailed))
}
