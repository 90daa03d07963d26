//! SPIR-V for an OpenCL or Level Zero driver, and how to launch it.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// What a driver says that it can do.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Target {
    /// The device, as an error names it.
    pub device: String,
    /// As for `--target`.
    pub triple: String,
    /// The OpenCL and SPIR-V extensions that the driver has.
    pub extensions: Vec<String>,
    /// Sub-groups can be made 32 wide, and one can run a sub-group function while the rest of its work-group does not.
    pub sub_groups: bool,
    pub generic_pointers: bool,
    /// Division and square root of floats are correctly rounded.
    pub exact_division: bool,
    /// Atomics and fences can have all devices and the host in their scope.
    pub system_scope: bool,
    pub max_argument_bytes: u32,
}

/// A module with one entry point. It imports nothing, and has no variable in global memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kernel {
    #[serde(with = "serde_bytes")]
    pub spirv: Vec<u8>,
    pub entry: String,
    /// What the driver made of `spirv`. The back end adds it, for the cache.
    pub native: Option<ByteBuf>,
    pub parameters: Vec<Parameter>,
    #[serde(with = "serde_bytes")]
    pub constants: Vec<u8>,
    /// The variables whose addresses are to be put at the start of `constants`, in eight bytes each.
    pub variables: Vec<String>,
    /// The dynamic part follows it directly.
    pub shared_bytes: u64,
    /// The private variables of one thread, if there is a barrier for them to outlive.
    pub kept_private_bytes: u64,
    /// The shape to launch it with, if it was made for one shape of block.
    pub work_group: Option<[u32; 3]>,
}

/// What the entry point takes. Addresses are passed as 64-bit integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Parameter {
    /// Some of the launch's arguments, which lie in order, each at the next multiple of its alignment.
    Bytes {
        offset: u32,
        size: u32,
    },
    /// The address of a copy of all of them.
    Spilled,
    /// The address of [`Kernel::constants`].
    Constants,
    /// Local memory for the static and dynamic shared variables.
    Shared,
    DynamicSharedBytes,
    /// The address of the queue's [`Report`].
    Report,
    /// A number that names the kernel in [`Report::fault`].
    Number,
    /// The address of the heap: its size in eight bytes, then zeros up to [`HEAP_HEADER_BYTES`].
    Heap,
}

pub const HEAP_HEADER_BYTES: usize = 512;

/// What a queue's kernels leave for the host. Records follow it, each a multiple of eight bytes: its size, whether it is
/// an error message and the offset of its format, in four bytes each, and from [`Report::ARGUMENTS`] its arguments.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    /// Where the host copies the report to. The records' strings have their addresses in that copy.
    pub mirror: u64,
    /// Counted from the start of the report.
    pub capacity: u32,
    pub used: u32,
    /// Zero, or eight times a kernel's number plus one of the constants below.
    pub fault: u32,
    /// The next block to start. It is zero between launches.
    pub ticket: u32,
}

impl Report {
    pub const ARGUMENTS: usize = 16;
    pub const ASSERT: u32 = 1;
    pub const TRAP: u32 = 2;
    pub const BAD_FREE: u32 = 3;
    pub const OVERFLOW: u32 = 4;
}
