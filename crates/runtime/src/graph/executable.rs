//! A graph that is ready to launch: a copy of its nodes, with an order.

use super::{Conditional, Graph, Held, Node, Operation};
use crate::{Error, Result, Stream, require};
use anychip_hal::{Command, Signal};
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

struct Step {
    node: Node,
    operation: Operation,
    /// Positions among the steps, which are in the order of their creation.
    dependencies: Vec<usize>,
    is_enabled: bool,
}

pub struct Executable {
    steps: Mutex<Vec<Step>>,
    order: Vec<usize>,
    held: Mutex<Held>,
    frees_on_launch: bool,
    /// The next launch comes after this one.
    latest: Mutex<Option<Latest>>,
}

#[derive(Clone)]
struct Latest {
    stream: Arc<Stream>,
    /// A signal takes time, so launches mark their ends only once the graph has gone to a second stream.
    end: Option<Arc<dyn Signal>>,
}

/// Why a graph cannot update an executable one.
pub enum Mismatch {
    Topology(Option<Node>),
    Kind(Node),
}

fn steps(graph: &Graph) -> Vec<Step> {
    let nodes = graph.entries.lock().clone();
    let positions: BTreeMap<_, _> = nodes.keys().copied().zip(0..).collect();
    let step = |(node, entry): (Node, super::Entry)| {
        let dependencies = entry.dependencies.iter().map(|node| positions[node]).collect();
        Step { node, operation: entry.operation.duplicate(), dependencies, is_enabled: true }
    };
    nodes.into_iter().map(step).collect()
}

/// Of the steps that are ready, the oldest goes first. A cycle is an error.
fn order(steps: &[Step]) -> Result<Vec<usize>> {
    let mut dependents = vec![Vec::new(); steps.len()];
    for (at, step) in steps.iter().enumerate() {
        step.dependencies.iter().for_each(|&from| dependents[from].push(at));
    }
    let mut missing: Vec<_> = steps.iter().map(|step| step.dependencies.len()).collect();
    let mut ready: BTreeSet<_> = (0..steps.len()).filter(|&at| missing[at] == 0).collect();
    let mut order = Vec::new();
    while let Some(at) = ready.pop_first() {
        order.push(at);
        for &next in &dependents[at] {
            missing[next] -= 1;
            ready.extend((missing[next] == 0).then_some(next));
        }
    }
    require(order.len() == steps.len()).map(|()| order)
}

impl Executable {
    pub fn new(graph: &Graph, frees_on_launch: bool) -> Result<Executable> {
        let steps = steps(graph);
        for step in &steps {
            if let Operation::Conditional(node) = &step.operation {
                Conditional::check(&node.bodies, false)?;
            }
        }
        let held = graph.held.lock().clone().into();
        Ok(Executable { order: order(&steps)?, steps: steps.into(), held, frees_on_launch, latest: Mutex::default() })
    }

    pub fn frees_on_launch(&self) -> bool {
        self.frees_on_launch
    }

    /// # Safety
    /// The graph's operations are safe to run.
    pub unsafe fn launch(&self, stream: &Arc<Stream>) -> Result<()> {
        let latest = self.latest.lock().clone();
        let mut marks_end = latest.as_ref().is_some_and(|latest| latest.end.is_some());
        if let Some(Latest { stream: other, end }) = latest.filter(|latest| latest.stream.id() != stream.id()) {
            marks_end = true;
            // SAFETY: A wait touches no memory.
            unsafe { stream.submit(Command::Wait(&end.map_or_else(|| other.end(), Ok)?)) }?;
        }
        // SAFETY: The contract is the same.
        unsafe { self.submit(stream) }?;
        let end = marks_end.then(|| stream.signal(false)).transpose()?;
        *self.latest.lock() = Some(Latest { stream: stream.clone(), end });
        Ok(())
    }

    pub(super) unsafe fn submit(&self, stream: &Stream) -> Result<()> {
        stream.refuse_capture()?;
        // Submitting can wait for room in the queue, so it happens with no lock held.
        let operations: Vec<_> = {
            let steps = self.steps.lock();
            self.order
                .iter()
                .map(|&at| &steps[at])
                .filter(|step| step.is_enabled)
                .map(|step| step.operation.clone())
                .collect()
        };
        let is_unfreed =
            |operation: &Operation| matches!(operation, Operation::Allocate(reserved) if reserved.is_live());
        require(self.frees_on_launch || !operations.iter().any(is_unfreed))?;
        let held = self.held.lock().clone();
        held.conditions.iter().try_for_each(|condition| condition.start(stream))?;
        // SAFETY: The caller vouches for the operations.
        operations.iter().try_for_each(|operation| unsafe { operation.enqueue(stream) })?;
        if held.conditions.is_empty() && held.objects.is_empty() { Ok(()) } else { stream.call(|_| drop(held)) }
    }

    fn with<T>(&self, node: Node, use_step: impl FnOnce(&mut Step) -> Result<T>) -> Result<T> {
        let mut steps = self.steps.lock();
        let at = steps.binary_search_by_key(&node, |step| step.node).or(Err(Error::InvalidValue))?;
        use_step(&mut steps[at])
    }

    pub fn set_operation(&self, node: Node, operation: Operation) -> Result<()> {
        let replace = |step: &mut Step| {
            require(step.operation.is_like(&operation)).map(|()| std::mem::replace(&mut step.operation, operation))
        };
        self.with(node, replace).map(drop)
    }

    /// Returns whether the node is enabled, after any change.
    pub fn enable(&self, node: Node, change: Option<bool>) -> Result<bool> {
        self.with(node, |step| {
            require(matches!(
                step.operation,
                Operation::Launch(_) | Operation::Routine(_) | Operation::Copy(_) | Operation::Fill(_)
            ))?;
            step.is_enabled = change.unwrap_or(step.is_enabled);
            Ok(step.is_enabled)
        })
    }

    /// Takes the parameters of a graph with the same structure. Nodes pair up in the order of their creation.
    pub fn update(&self, graph: &Graph) -> std::result::Result<(), Mismatch> {
        let mut new = steps(graph);
        let mut old = self.steps.lock();
        if old.len() != new.len() {
            return Err(Mismatch::Topology(None));
        }
        for (old, new) in old.iter().zip(&new) {
            if old.dependencies != new.dependencies {
                return Err(Mismatch::Topology(Some(new.node)));
            } else if !old.operation.is_like(&new.operation) {
                return Err(Mismatch::Kind(new.node));
            }
        }
        old.iter_mut().zip(&mut new).for_each(|(old, new)| std::mem::swap(&mut old.operation, &mut new.operation));
        drop(old);
        let held = graph.held.lock().clone();
        let _replaced = std::mem::replace(&mut *self.held.lock(), held);
        Ok(())
    }
}
