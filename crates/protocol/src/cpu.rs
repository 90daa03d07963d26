//! Machine code for the CPU device, and how to call it.

use serde::{Deserialize, Serialize};
use std::ffi::c_void;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Isa {
    /// x86-64-v2.
    Sse4,
    /// x86-64-v3.
    Avx2,
    /// x86-64-v4.
    Avx512,
    Neon,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Target {
    pub isa: Isa,
    /// Run one thread at a time, unvectorised.
    pub reference: bool,
}

/// Position-independent code and read-only data, to be mapped at a page boundary.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kernel {
    #[serde(with = "serde_bytes")]
    pub code: Vec<u8>,
    /// Offset of the [`Entry`].
    pub entry: u64,
    /// Eight-byte slots of `code` to fill with addresses before it is made executable.
    pub imports: Vec<(u64, Import)>,
    /// Static shared memory. The dynamic part follows it directly.
    pub shared_bytes: u64,
    /// Private memory of one block's threads.
    pub frame_bytes: u64,
    /// Threads may wait for another block: start the blocks one at a time, in order.
    pub waits: bool,
    /// Rough cost of one thread in instructions, where it has no loop of unknown length.
    pub thread_cost: Option<u64>,
    /// How it was compiled, and which lines took a slow path.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Import {
    /// One of the program's [`Variable`](crate::Variable)s, by name.
    Variable(String),
    /// A function of the C library or libgcc, such as `memcpy`, or one of the runtime's own:
    ///
    /// ```c
    /// int      anychip_printf(const Launch*, const char* format, const void* arguments);  // as CUDA's vprintf
    /// void     anychip_assert(const Launch*, const char* condition, const char* file, unsigned line,
    ///                         const char* function, const unsigned block_and_thread[6]);  // does not return
    /// void     anychip_trap(const Launch*);                                               // does not return
    /// void*    anychip_malloc(const Launch*, size_t);
    /// void     anychip_free(const Launch*, void*);
    /// void     anychip_relax(const Launch*);  // every thread of the block that can run is polling memory
    /// uint64_t anychip_nanoseconds(void);
    /// ```
    Function(String),
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    /// The parameters in order, each at the next multiple of its alignment; the buffer is aligned for all of them.
    pub arguments: *const u8,
    /// The runtime's own state, for its imported functions.
    pub host: *const c_void,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: u32,
}

/// Runs `count` blocks in order, starting at linear index `first` (x varies fastest). `shared` and `frames` belong to
/// the calling thread and are aligned to a page.
pub type Entry = unsafe extern "C" fn(launch: *const Launch, shared: *mut u8, frames: *mut u8, first: u64, count: u64);
