//! Graphs of operations. A launch submits a graph's nodes to one stream, in an order that its edges allow.

mod capture;
mod executable;
mod operation;

pub use capture::{Capture, CaptureState};
pub(crate) use capture::{CapturedPoint, Capturing};
pub use executable::{Executable, Mismatch};
pub use operation::{HostFunction, Operation, Reserved};

use crate::{Error, Result, require};
use parking_lot::{Mutex, RwLock};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

static OWNERS: RwLock<BTreeMap<Node, Weak<Graph>>> = RwLock::new(BTreeMap::new());

/// A node's number, which no other gets. Later nodes have higher ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub usize);

#[derive(Clone)]
struct Entry {
    operation: Operation,
    dependencies: Vec<Node>,
    /// The node that this one is a clone of.
    original: Option<Node>,
}

#[derive(Default)]
pub struct Graph(Mutex<BTreeMap<Node, Entry>>);

impl Node {
    pub fn graph(self) -> Result<Arc<Graph>> {
        OWNERS.read().get(&self).and_then(Weak::upgrade).ok_or(Error::InvalidValue)
    }

    fn with<T>(self, use_entry: impl FnOnce(&mut Entry) -> T) -> Result<T> {
        self.graph()?.0.lock().get_mut(&self).map(use_entry).ok_or(Error::InvalidValue)
    }

    pub fn operation(self) -> Result<Operation> {
        self.with(|entry| entry.operation.clone())
    }

    /// A node keeps its kind.
    pub fn set_operation(self, operation: Operation) -> Result<()> {
        require(self.operation()?.is_like(&operation))?;
        self.with(|entry| std::mem::replace(&mut entry.operation, operation)).map(drop)
    }

    pub fn dependencies(self) -> Result<Vec<Node>> {
        self.with(|entry| entry.dependencies.clone())
    }

    pub fn dependents(self) -> Result<Vec<Node>> {
        Ok(self.graph()?.edges().into_iter().filter(|&(from, _)| from == self).map(|(_, to)| to).collect())
    }

    pub fn destroy(self) -> Result<()> {
        require(!matches!(self.operation()?, Operation::Allocate(_) | Operation::Free(_)))?;
        let graph = self.graph()?;
        OWNERS.write().remove(&self);
        let mut nodes = graph.0.lock();
        nodes.values_mut().for_each(|entry| entry.dependencies.retain(|&other| other != self));
        nodes.remove(&self).map(drop).ok_or(Error::InvalidValue)
    }
}

impl Graph {
    pub fn add(self: &Arc<Self>, operation: Operation, dependencies: &[Node]) -> Result<Node> {
        let distinct: BTreeSet<_> = dependencies.iter().collect();
        require(distinct.len() == dependencies.len() && self.has_all(dependencies))?;
        Ok(self.insert(Entry { operation, dependencies: dependencies.to_vec(), original: None }))
    }

    fn insert(self: &Arc<Self>, entry: Entry) -> Node {
        static NEXT: AtomicUsize = AtomicUsize::new(1 << 40);
        let node = Node(NEXT.fetch_add(16, Relaxed));
        OWNERS.write().insert(node, Arc::downgrade(self));
        self.0.lock().insert(node, entry);
        node
    }

    fn has_all(&self, wanted: &[Node]) -> bool {
        let nodes = self.0.lock();
        wanted.iter().all(|node| nodes.contains_key(node))
    }

    /// A copy with new nodes, and with copies of its child graphs.
    pub fn duplicate(&self) -> Arc<Graph> {
        let (copy, nodes) = (Arc::new(Graph::default()), self.0.lock().clone());
        let insert = |(node, entry): (Node, Entry)| {
            (node, copy.insert(Entry { operation: entry.operation.duplicate(), original: Some(node), ..entry }))
        };
        let renamed: BTreeMap<_, _> = nodes.into_iter().map(insert).collect();
        copy.0.lock().values_mut().flat_map(|entry| &mut entry.dependencies).for_each(|node| *node = renamed[node]);
        copy
    }

    pub fn copy_of(&self, original: Node) -> Result<Node> {
        let nodes = self.0.lock();
        nodes
            .iter()
            .find(|(_, entry)| entry.original == Some(original))
            .map(|(&node, _)| node)
            .ok_or(Error::InvalidValue)
    }

    pub fn nodes(&self) -> Vec<Node> {
        self.0.lock().keys().copied().collect()
    }

    pub fn roots(&self) -> Vec<Node> {
        self.0.lock().iter().filter(|(_, entry)| entry.dependencies.is_empty()).map(|(&node, _)| node).collect()
    }

    /// Each from a node to one that depends on it.
    pub fn edges(&self) -> Vec<(Node, Node)> {
        self.0.lock().iter().flat_map(|(&to, entry)| entry.dependencies.iter().map(move |&from| (from, to))).collect()
    }

    /// Adds or removes all of these edges, or none.
    pub fn set_edges(&self, edges: &[(Node, Node)], present: bool) -> Result<()> {
        let mut nodes = self.0.lock();
        let can_change = |(from, to): &(Node, Node)| {
            let is_present = nodes.get(to).map(|entry| entry.dependencies.contains(from));
            from != to && nodes.contains_key(from) && is_present == Some(!present)
        };
        require(edges.iter().all(can_change) && edges.iter().collect::<BTreeSet<_>>().len() == edges.len())?;
        for (from, to) in edges {
            let dependencies = &mut nodes.get_mut(to).expect("it was checked").dependencies;
            if present { dependencies.push(*from) } else { dependencies.retain(|other| other != from) }
        }
        Ok(())
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        let mut owners = OWNERS.write();
        self.0.get_mut().keys().for_each(|node| _ = owners.remove(node));
    }
}
