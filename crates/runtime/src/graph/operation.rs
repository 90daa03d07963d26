//! What a node does.

use super::{Conditional, Executable, Graph};
use crate::copy::{Copy, Fill};
use crate::memory::{self, Allocation, Origin};
use crate::pool::Usage;
use crate::routine::Routine;
use crate::{Device, Event, Launch, Memory, Result, Stream, require};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};

pub type HostFunction = unsafe extern "C" fn(*mut c_void);

#[derive(Clone)]
pub enum Operation {
    Launch(Arc<Launch>),
    /// A call of a library, which programs see as a kernel.
    Routine(Routine),
    Copy(Copy),
    Fill(Fill),
    /// A function and the address to pass it.
    Host(HostFunction, usize),
    Child(Arc<Graph>),
    Conditional(Conditional),
    Empty,
    Wait(Arc<Event>),
    Record(Arc<Event>),
    Allocate(Arc<Reserved>),
    Free(Arc<Reserved>),
}

impl Operation {
    pub(super) fn is_like(&self, other: &Operation) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub(super) fn duplicate(&self) -> Operation {
        match self {
            Operation::Child(graph) => Operation::Child(graph.duplicate()),
            Operation::Conditional(node) => Operation::Conditional(node.duplicate()),
            other => other.clone(),
        }
    }

    /// Submits the operation, or adds it to the graph that the stream is capturing.
    ///
    /// # Safety
    /// It is safe to run, with the memory that it names.
    pub unsafe fn enqueue(&self, stream: &Stream) -> Result<()> {
        if stream.capture_with(|| Ok(self.duplicate()))? {
            return Ok(());
        }
        // SAFETY: The caller vouches for the operation.
        unsafe {
            match self {
                Operation::Launch(launch) => launch.submit(stream),
                Operation::Routine(routine) => routine(stream),
                Operation::Copy(copy) => copy.submit_in_order(stream),
                Operation::Fill(fill) => fill.enqueue(stream),
                &Operation::Host(function, data) => {
                    stream.call(move |outcome| outcome.into_iter().for_each(|()| function(data as _)))
                }
                Operation::Child(graph) => Executable::new(graph, false)?.submit(stream),
                Operation::Conditional(node) => node.submit(stream),
                Operation::Empty => Ok(()),
                Operation::Wait(event) => event.hold(stream),
                Operation::Record(event) => event.record(stream),
                Operation::Allocate(reserved) => {
                    if !reserved.is_live.swap(true, Relaxed) {
                        reserved.account(|usage| usage.used += reserved.size);
                    }
                    Ok(())
                }
                Operation::Free(reserved) => reserved.release(),
            }
        }
    }
}

/// The memory of an allocation node. It keeps its address for as long as a graph has the node.
pub struct Reserved {
    pub address: usize,
    pub size: usize,
    pub device: &'static Device,
    /// The node has run, and nothing has freed the memory since.
    is_live: AtomicBool,
}

impl Reserved {
    pub fn new(device: &'static Device, size: usize) -> Result<Arc<Reserved>> {
        let address = memory::obtain(device, size.max(1), Memory::Device)?;
        device.graph_memory().account(|usage| usage.reserved += size);
        Ok(Arc::new_cyclic(|reserved| {
            Allocation::new(device, address, size.max(1), Memory::Device, Origin::Graph(Weak::clone(reserved)))
                .insert();
            Reserved { address, size, device, is_live: false.into() }
        }))
    }

    pub fn at(address: usize) -> Option<Arc<Reserved>> {
        match memory::find(address).filter(|allocation| allocation.address == address)?.origin {
            Origin::Graph(reserved) => reserved.upgrade(),
            _ => None,
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_live.load(Relaxed)
    }

    pub(crate) fn release(&self) -> Result<()> {
        require(self.is_live.swap(false, Relaxed)).map(|()| self.account(|usage| usage.used -= self.size))
    }

    fn account(&self, change: impl FnOnce(&mut Usage)) {
        self.device.graph_memory().account(change);
    }
}

/// Memory that is still in use outlives its graph, as an ordinary allocation.
impl Drop for Reserved {
    fn drop(&mut self) {
        self.account(|usage| {
            usage.used -= if self.is_live() { self.size } else { 0 };
            usage.reserved -= self.size;
        });
        let is_ours = |allocation: &Allocation| matches!(&allocation.origin, Origin::Graph(owner) if std::ptr::eq(owner.as_ptr(), self));
        let Some(mut allocation) = memory::take(self.address, is_ours) else { return };
        allocation.origin = Origin::Allocated;
        allocation.insert();
        if !self.is_live() {
            // SAFETY: No graph can use the memory again, and freeing waits for the device.
            _ = unsafe { memory::free(self.address, &[Memory::Device]) };
        }
    }
}
