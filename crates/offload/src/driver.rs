//! The little that a driver has to do.

use anychip_hal::{Memory, Result, Shape};
use anychip_protocol::spirv;
use std::time::Duration;

pub trait Driver: Send + Sync + Sized + 'static {
    type Queue: Send;
    type Event: Event;
    type Kernel: Send + Sync;

    /// Returns memory that every kernel can reach, whether or not its address is an argument.
    fn allocate(&self, size: usize, kind: Memory) -> Result<usize>;

    /// # Safety
    /// `address` came from `allocate`, and no unfinished operation uses it.
    unsafe fn free(&self, address: usize) -> Result<()>;

    fn create_queue(&self, priority: i32) -> Result<Self::Queue>;

    /// The handles that chipStar's `hipGetBackendNativeHandles` gives.
    fn native_handles(&self, queue: &Self::Queue) -> Vec<usize>;

    /// Builds a kernel. Where `code` has no native form, also returns one if it is worth caching.
    ///
    /// # Safety
    /// The code is trusted.
    unsafe fn build(&self, code: &spirv::Kernel) -> Result<(Self::Kernel, Option<Vec<u8>>)>;

    /// Starts an operation that follows `previous`, the last in its queue. The event says when it is done.
    ///
    /// # Safety
    /// The memory, kernel and events that it uses, and the event that it returns, last until it is done.
    unsafe fn enqueue(
        &self,
        queue: &mut Self::Queue,
        operation: Operation<Self>,
        previous: Option<&Self::Event>,
    ) -> Result<Self::Event>;

    /// An event that only [`Event::open`] completes.
    fn create_gate(&self) -> Result<Self::Event>;
}

pub enum Operation<'a, D: Driver> {
    /// At least one side is the driver's memory.
    Copy {
        to: usize,
        from: usize,
        size: usize,
    },
    Fill {
        to: usize,
        pattern: &'a [u8],
        size: usize,
    },
    Launch {
        kernel: &'a D::Kernel,
        arguments: &'a [Argument],
        shape: Shape,
    },
    /// Follows everything in the queue, even what the program put there through its native handle.
    Mark {
        timed: bool,
    },
    Wait(&'a D::Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The first `size` bytes.
    Value { bytes: [u8; 8], size: usize },
    /// So many bytes of local memory.
    Local(usize),
}

impl Argument {
    /// The size and address that both APIs take.
    pub fn as_raw(&self) -> (usize, *const std::ffi::c_void) {
        match self {
            Self::Value { bytes, size } => (*size, bytes.as_ptr().cast()),
            Self::Local(size) => (*size, std::ptr::null()),
        }
    }
}

pub trait Event: Send + Sync + 'static {
    fn is_done(&self) -> Result<bool>;

    fn wait(&self) -> Result<()>;

    /// Both are timed marks that are done.
    fn nanoseconds_since(&self, start: &Self) -> Result<f64>;

    /// Completes a gate.
    fn open(&self) -> Result<()>;
}

/// What a driver says of a device.
pub struct Facts {
    pub name: String,
    /// The driver and its version, and the kind of memory in use.
    pub summary: String,
    pub target: spirv::Target,
    pub uuid: [u8; 16],
    pub pci: [u32; 3],
    pub processors: u32,
    pub clock_mhz: u32,
    pub memory_bytes: usize,
    pub max_allocation_bytes: usize,
    pub cache_bytes: u64,
    pub max_block_threads: u32,
    pub local_bytes: u64,
    /// The private memory that a block's threads can keep across a barrier, if the driver does not check that itself.
    pub max_kept_private_bytes: Option<u64>,
    pub has_priorities: bool,
    /// The driver has memory that the host and kernels can both use.
    pub has_shared_memory: bool,
    /// Kernels can use any host memory at its own address.
    pub shares_host_memory: bool,
    /// How long a program that is ending waits for unfinished work.
    pub exit_timeout: Duration,
}
