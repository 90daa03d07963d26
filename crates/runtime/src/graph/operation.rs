//! What a node does.

use super::{Executable, Graph};
use crate::copy::{Copy, Fill};
use crate::memory::{self, Allocation, Origin};
use crate::{Device, Error, Event, Launch, Memory, Result, Stream};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};

pub type HostFunction = unsafe extern "C" fn(*mut c_void);

#[derive(Clone)]
pub enum Operation {
    Launch(Arc<Launch>),
    Copy(Copy),
    Fill(Fill),
    /// A function and the address to pass it.
    Host(HostFunction, usize),
    Child(Arc<Graph>),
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
                Operation::Copy(copy) => copy.submit_in_order(stream),
                Operation::Fill(fill) => fill.enqueue(stream),
                &Operation::Host(function, data) => {
                    stream.call(move |outcome| outcome.into_iter().for_each(|()| function(data as _)))
                }
                Operation::Child(graph) => Executable::new(graph, false)?.submit(stream),
                Operation::Empty => Ok(()),
                Operation::Wait(event) => event.hold(stream),
                Operation::Record(event) => event.record(stream),
                Operation::Allocate(reserved) => {
                    reserved.is_live.store(true, Relaxed);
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
    /// The node has run, and nothing has freed the memory since.
    is_live: AtomicBool,
}

impl Reserved {
    pub fn new(device: &'static Device, size: usize) -> Result<Arc<Reserved>> {
        let address = memory::obtain(device, size.max(1), Memory::Device)?;
        Ok(Arc::new_cyclic(|reserved| {
            Allocation::new(device, address, size.max(1), Memory::Device, Origin::Graph(Weak::clone(reserved)))
                .insert();
            Reserved { address, size, is_live: false.into() }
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
        if self.is_live.swap(false, Relaxed) { Ok(()) } else { Err(Error::InvalidValue) }
    }
}

/// Memory that is still in use outlives its graph, as an ordinary allocation.
impl Drop for Reserved {
    fn drop(&mut self) {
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
