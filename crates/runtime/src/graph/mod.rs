//! Graphs of operations. A launch submits a graph's nodes to one stream, in an order that its edges allow.

mod capture;
mod conditional;
mod executable;
mod objects;
mod operation;

pub use capture::{Capture, CaptureState};
pub(crate) use capture::{CapturedPoint, Capturing};
pub use conditional::{Choice, Condition, Conditional};
pub use executable::{Executable, Mismatch};
pub use objects::{References, UserObject};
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
    hints: Hints,
}

/// Attributes of a stream or a node that never change a result, by their number. They are kept to be read back.
pub type Hints = BTreeMap<u32, [u8; 64]>;

/// What lasts as long as a graph, its copies and their launches.
#[derive(Clone, Default)]
struct Held {
    conditions: Vec<Arc<Condition>>,
    objects: References,
}

#[derive(Default)]
pub struct Graph {
    entries: Mutex<BTreeMap<Node, Entry>>,
    held: Mutex<Held>,
}

impl Node {
    pub fn graph(self) -> Result<Arc<Graph>> {
        OWNERS.read().get(&self).and_then(Weak::upgrade).ok_or(Error::InvalidValue)
    }

    fn with<T>(self, use_entry: impl FnOnce(&mut Entry) -> T) -> Result<T> {
        self.graph()?.entries.lock().get_mut(&self).map(use_entry).ok_or(Error::InvalidValue)
    }

    pub fn operation(self) -> Result<Operation> {
        self.with(|entry| entry.operation.clone())
    }

    pub fn hints<T>(self, use_hints: impl FnOnce(&mut Hints) -> T) -> Result<T> {
        self.with(|entry| use_hints(&mut entry.hints))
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
        let mut nodes = graph.entries.lock();
        nodes.values_mut().for_each(|entry| entry.dependencies.retain(|&other| other != self));
        nodes.remove(&self).map(drop).ok_or(Error::InvalidValue)
    }
}

impl Graph {
    pub fn add(self: &Arc<Self>, operation: Operation, dependencies: &[Node]) -> Result<Node> {
        let distinct: BTreeSet<_> = dependencies.iter().collect();
        require(distinct.len() == dependencies.len() && self.has_all(dependencies))?;
        Ok(self.insert(Entry { operation, dependencies: dependencies.to_vec(), original: None, hints: Hints::new() }))
    }

    fn insert(self: &Arc<Self>, entry: Entry) -> Node {
        static NEXT: AtomicUsize = AtomicUsize::new(1 << 40);
        let node = Node(NEXT.fetch_add(16, Relaxed));
        OWNERS.write().insert(node, Arc::downgrade(self));
        self.entries.lock().insert(node, entry);
        node
    }

    pub fn objects<T>(&self, use_objects: impl FnOnce(&mut References) -> T) -> T {
        use_objects(&mut self.held.lock().objects)
    }

    fn has_all(&self, wanted: &[Node]) -> bool {
        let nodes = self.entries.lock();
        wanted.iter().all(|node| nodes.contains_key(node))
    }

    /// A copy with new nodes, and with copies of its child graphs.
    pub fn duplicate(&self) -> Arc<Graph> {
        let (copy, nodes) = (Arc::new(Graph::default()), self.entries.lock().clone());
        *copy.held.lock() = self.held.lock().clone();
        let insert = |(node, entry): (Node, Entry)| {
            (node, copy.insert(Entry { operation: entry.operation.duplicate(), original: Some(node), ..entry }))
        };
        let renamed: BTreeMap<_, _> = nodes.into_iter().map(insert).collect();
        copy.entries
            .lock()
            .values_mut()
            .flat_map(|entry| &mut entry.dependencies)
            .for_each(|node| *node = renamed[node]);
        copy
    }

    pub fn copy_of(&self, original: Node) -> Result<Node> {
        let nodes = self.entries.lock();
        nodes
            .iter()
            .find(|(_, entry)| entry.original == Some(original))
            .map(|(&node, _)| node)
            .ok_or(Error::InvalidValue)
    }

    pub fn nodes(&self) -> Vec<Node> {
        self.entries.lock().keys().copied().collect()
    }

    pub fn roots(&self) -> Vec<Node> {
        self.entries.lock().iter().filter(|(_, entry)| entry.dependencies.is_empty()).map(|(&node, _)| node).collect()
    }

    /// Each from a node to one that depends on it.
    pub fn edges(&self) -> Vec<(Node, Node)> {
        self.entries
            .lock()
            .iter()
            .flat_map(|(&to, entry)| entry.dependencies.iter().map(move |&from| (from, to)))
            .collect()
    }

    /// Adds or removes all of these edges, or none.
    pub fn set_edges(&self, edges: &[(Node, Node)], present: bool) -> Result<()> {
        let mut nodes = self.entries.lock();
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
        self.entries.get_mut().keys().for_each(|node| _ = owners.remove(node));
    }
}
