//! What the runtime needs of a back end: allocate, copy, launch and signal.
//!
//! The runtime checks every argument and applies CUDA's rules before it calls these traits. Addresses are integers in
//! one space shared by the host and all devices, and the runtime never dereferences one that a device gave it.

#![allow(unsafe_code, reason = "the traits declare unsafe methods")]

mod command;
mod error;
pub mod printf;
mod routine;
mod selection;
pub mod settings;
pub mod sharing;

pub use command::{Arguments, Command, Comparison, Shape, Strided, WordCommand};
pub use error::{Error, Fault, Result};
pub use routine::{Native, Replay, Routine, Team};

use anychip_protocol::{Artifact, Target};
use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

/// A kind of device, such as the CPU or NVIDIA's cards.
pub struct Backend {
    /// Its value of `CHIP_BE`.
    pub name: &'static str,
    pub open: Open,
}

/// Loads a driver and finds its devices. An error says in one line why there are none.
pub type Open = fn() -> Result<Vec<Box<dyn Device>>>;

pub trait Device: Any + Send + Sync {
    fn info(&self) -> &Info;

    /// Returns memory aligned to 256 bytes. `size` is not zero.
    fn allocate(&self, size: usize, kind: Memory) -> Result<usize>;

    /// # Safety
    /// `address` came from `allocate` with this `kind`, and no unfinished command uses it.
    unsafe fn free(&self, address: usize, kind: Memory) -> Result<()>;

    /// Makes host memory reachable by kernels, and returns the address that they use.
    ///
    /// # Safety
    /// The range stays valid until it is unregistered.
    unsafe fn register(&self, address: usize, size: usize) -> Result<usize>;

    /// # Safety
    /// `address` was registered, and no unfinished command uses it.
    unsafe fn unregister(&self, address: usize) -> Result<()>;

    fn free_memory(&self) -> Result<usize>;

    /// Whether this device's kernels can use the memory of another of its back end, once that is allowed.
    fn can_reach(&self, _peer: &dyn Device) -> bool {
        false
    }

    /// Allows or forbids that, until either device is reset.
    fn set_reach(&self, _peer: &dyn Device, _is_allowed: bool) -> Result<()> {
        Err(Error::Unsupported("this back end has no peer access".into()))
    }

    fn sharing(&self) -> Option<&dyn sharing::Sharing> {
        None
    }

    fn native(&self) -> Option<&dyn Native> {
        None
    }

    /// `priority` lies between [`Info::greatest_priority`] and zero.
    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>>;

    /// Loads what the compiler made for [`Info::target`]. `name` is for messages. `variable` gives the address of one
    /// of the program's variables; it is costly, so ask only for those that the kernel uses.
    ///
    /// # Safety
    /// The artifact is trusted code.
    unsafe fn load(
        &self,
        name: &str,
        artifact: Artifact,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Arc<dyn Kernel>>;

    /// Does the slow part of `load` ahead of it, on any thread, and without holding up launches.
    fn precompile(&self, artifact: Artifact) -> Result<Artifact> {
        Ok(artifact)
    }

    fn set_limit(&self, limit: Limit, value: usize) -> Result<()>;

    /// The failure that has stopped the device, if any. Nearly every call asks, so this must be cheap.
    fn fault(&self) -> Option<Error>;

    /// Writes what kernels have printed to C's `stdout`. A fault may come to light only here.
    fn flush_output(&self);

    /// Clears the fault and the kernels' heap. All queues are idle, and the runtime has freed its allocations.
    fn reset(&self) -> Result<()>;
}

/// Runs commands in order, and independently of other queues. Dropping a queue neither waits nor cancels.
pub trait Queue: Send + Sync {
    /// # Safety
    /// The memory that the command touches stays valid until it is done.
    unsafe fn submit(&self, command: Command<'_>) -> Result<()>;

    /// # Safety
    /// The word stays valid until the command is done.
    unsafe fn submit_word(&self, _command: WordCommand) -> Result<()> {
        Err(Error::Unsupported("this back end's streams cannot write or wait for a value".into()))
    }

    /// Only a device whose memory and threads are the host's takes one.
    fn submit_routine(&self, _routine: Routine) -> Result<()> {
        Err(Error::Unsupported("this back end runs no host routines".into()))
    }

    /// Lets a vendor's library add work to the driver's stream, on a device that is [`Native`].
    fn lend(&self, _work: &mut dyn FnMut(usize) -> Result<()>) -> Result<()> {
        Err(Error::Unsupported("this back end has no vendor's libraries".into()))
    }

    /// Returns a signal that is reached when everything submitted so far is done.
    fn signal(&self, timed: bool) -> Result<Arc<dyn Signal>>;

    fn is_idle(&self) -> Result<bool>;

    /// Waits for everything submitted so far. After a fault, commands count as done.
    fn finish(&self) -> Result<()>;

    /// Lends this thread to the current command until about `deadline`, if that command is sure to end. Tells whether it did.
    fn help(&self, _deadline: Instant) -> bool {
        false
    }

    /// Hints that managed memory is next used by this queue's device, or by the host.
    fn prefetch(&self, _range: std::ops::Range<usize>, _for_host: bool) -> Result<()> {
        Ok(())
    }

    /// The driver's own handles, for a program that adds work of its own.
    fn native_handles(&self) -> Option<Vec<usize>> {
        None
    }
}

/// A point in a queue.
pub trait Signal: Any + Send + Sync {
    fn is_reached(&self) -> Result<bool>;

    fn wait(&self) -> Result<()>;

    /// Both signals are timed, reached and of one device.
    fn milliseconds_since(&self, start: &dyn Signal) -> Result<f32>;
}

/// Code that a device has loaded.
pub trait Kernel: Any + Send + Sync {
    /// How many such blocks one multiprocessor holds at a time, where the kernel's registers can limit that.
    fn resident_blocks(&self, _threads: u32, _dynamic_shared_bytes: usize) -> Option<u32> {
        None
    }

    /// The artifact with what a driver has made of it, if that would load faster. It is given only once.
    fn take_completed(&self) -> Option<Artifact> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// The host may be unable to touch it.
    Device,
    /// Host memory that kernels reach at the same address.
    Pinned,
    /// Memory that both sides use, and that may move between them.
    Managed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Stack,
    PrintfBuffer,
    Heap,
}

impl Limit {
    pub const ALL: [Self; 3] = [Self::Stack, Self::PrintfBuffer, Self::Heap];

    /// The number of bytes that a device starts with.
    pub const fn initial(self) -> usize {
        match self {
            Self::Stack => 1 << 10,
            Self::PrintfBuffer => 1 << 20,
            Self::Heap => 8 << 20,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Info {
    pub name: String,
    /// How kernels run here, in a few words for people.
    pub summary: String,
    pub target: Target,
    /// Whatever compiled code depends on besides `target`: the model, the driver's version and its settings.
    pub identity: String,
    pub uuid: [u8; 16],
    /// Domain, bus and device.
    pub pci: [u32; 3],
    /// The highest compute capability that the device can stand for, as in `sm_80`, if there is one.
    pub max_arch: Option<u32>,
    pub processors: u32,
    pub clock_khz: u32,
    pub memory_bytes: usize,
    pub memory_clock_khz: u32,
    pub memory_bus_bits: u32,
    pub cache_bytes: u32,
    pub max_block_threads: u32,
    pub max_processor_threads: u32,
    pub max_processor_blocks: u32,
    /// The most shared memory that one block can ask for.
    pub max_shared_bytes: u32,
    /// Zero, or negative where queues have priorities.
    pub greatest_priority: i32,
    /// Kernels can use any host memory at its own address.
    pub shares_host_memory: bool,
}
