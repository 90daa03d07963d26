//! How SPIR-V and kernel signatures sit in a host binary. `docs/image-format.md` describes the bytes.
//!
//! Given a bare pointer, read [`HEADER_SIZE`] bytes, ask [`size`] how many there are in all, and [`Image::parse`] them.

#[cfg(feature = "find")]
mod find;
mod read;
mod text;
mod write;

#[cfg(feature = "find")]
pub use find::find;
pub use read::{size, split};
pub use text::{TEXT_MAGIC, from_text, to_text};
pub use write::write;

pub const MAGIC: [u8; 8] = *b"\x7fANYCHIP";
pub const VERSION: u32 = 1;
pub const HEADER_SIZE: usize = 48;

/// Images, and the records in them, start at multiples of this.
const ALIGN: usize = 8;

mod tag {
    pub const SPIRV: u32 = 1;
    pub const OPTIONS: u32 = 2;
    pub const KERNEL: u32 = 3;
    pub const VARIABLE: u32 = 4;
    pub const REGION: u32 = 5;
}

/// The name by which the host registers a kernel or variable. In relocatable code, clang makes the names of those
/// that are `static` unique with a suffix.
pub fn host_name(name: &str) -> &str {
    let without = |mark| name.rsplit_once(mark).filter(|(_, hash)| u64::from_str_radix(hash, 16).is_ok());
    without("__static__").or_else(|| without("__intern__")).map_or(name, |(name, _)| name)
}

/// The device code of one translation unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    /// Covers everything else in the image. It is computed when the image is written, and not checked when it is read.
    pub hash: [u8; 32],
    pub spirv: &'a [u8],
    pub description: Description,
}

/// What the host needs to know of the SPIR-V without reading it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    /// The code may use, and be used by, the program's other relocatable images.
    pub relocatable: bool,
    /// The source is HIP, whose limits differ from CUDA's.
    pub is_hip: bool,
    /// The compute capability that the source saw, as in `sm_80`: major times ten plus minor.
    pub arch: u32,
    pub kernels: Vec<Kernel>,
    pub variables: Vec<Variable>,
    pub regions: Vec<Region>,
}

/// A kernel that is one of OpenMP's target regions. Its first parameter is scratch memory, and each is a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub kernel: String,
    pub style: Style,
    /// What each team puts in the scratch memory.
    pub reduction_bytes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// It has no parallel region, so each thread is a team.
    Flat = 0,
    /// Each block is a team, and takes whole iterations.
    Teams = 1,
    /// The threads of all the blocks share the iterations.
    Spread = 2,
    /// The same, where each takes one iteration in turn.
    Loop = 3,
}

/// After a region's name, this names its code for launches that have a thread for each iteration.
pub const ONCE: &str = ".once";
/// Starts the name of a region that constructs a device's variables.
pub const CONSTRUCTOR: &str = "__anychip_construct_";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kernel {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// The first argument of `__launch_bounds__`.
    pub max_threads: Option<u32>,
    /// The second argument of `__launch_bounds__`.
    pub min_blocks: Option<u32>,
    /// The size of the `__shared__` variables that the kernel can reach.
    pub static_shared_bytes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub size: u32,
    /// A power of two.
    pub align: u32,
    pub is_pointer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub size: u64,
    pub kind: VariableKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariableKind {
    Global = 0,
    Constant = 1,
    Managed = 2,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the device code was not compiled by anychip")]
    Foreign,
    #[error("the device code has image format {0}, and this anychip reads format {VERSION}")]
    Version(u32),
    #[error("the device code image is truncated")]
    Truncated,
    #[error("the device code image is damaged: {0}")]
    Damaged(&'static str),
    #[error("not a readable ELF file or archive: {0}")]
    Container(String),
}

/// The variable to which kernels write the launches that they ask for.
pub const REQUESTS: &str = "__anychip_requests";
