//! What the runtime asks of the compiler process, and what it gets back.
//!
//! The runtime starts `anychip jit`, writes one encoded [`Request`] to its input and reads one encoded [`Reply`] from
//! its output. Both ends come from one build, so nothing here is versioned.

pub mod cpu;
pub mod ptx;
pub mod spirv;
pub mod tuning;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use postcard::{Error as DecodeError, from_bytes as decode};

/// Encodes a request, a reply or any part of one.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages hold only plain data")
}

/// What device code gets as a function's address: a number that depends only on its symbol.
pub fn function_address(symbol: &str) -> u64 {
    let word =
        u64::from_le_bytes(*blake3::hash(symbol.as_bytes()).as_bytes().first_chunk().expect("a hash has 32 bytes"));
    // The low bit of a pointer to member says "virtual".
    word & !15 | 1 << 62
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    /// SPIR-V modules, linked into one program. There are several only with relocatable device code.
    pub modules: Vec<ByteBuf>,
    pub job: Job,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Job {
    /// Describe the program's variables, which the runtime allocates once for all its kernels.
    Variables,
    Kernel {
        name: String,
        target: Target,
        variant: Variant,
    },
    /// Say which tunings are worth trying.
    Survey {
        name: String,
        target: Target,
        survey: tuning::Survey,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    Cpu(cpu::Target),
    Ptx(ptx::Target),
    Spirv(spirv::Target),
}

pub const DISTINCT_ALIGN: usize = 16;

/// What the compiler may assume about every launch of the code it returns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Variant {
    pub block: Option<[u32; 3]>,
    /// A bit for each of the first 64 parameters that starts an allocation, at a multiple of [`DISTINCT_ALIGN`].
    /// No two with a bit reach the same one.
    pub distinct: u64,
    /// No allocation reaches 4 GiB, so a 32-bit index that wraps between two threads is out of bounds.
    pub small_allocations: bool,
    /// Any kernel may write a `__constant__` variable, so a copy in a card's constant bank would go stale.
    pub exposed_constants: bool,
    /// For a card, with no known block: the code may use more registers than the largest block has.
    pub unbounded: bool,
    /// Only with a known block.
    pub tuning: Option<tuning::Tuning>,
}

pub type Reply = Result<Artifact, Failure>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Artifact {
    Variables(Vec<Variable>),
    /// The tunings all have this guard. The likeliest come first.
    Survey(tuning::Guard, Vec<tuning::Tuning>),
    Cpu(cpu::Kernel),
    Ptx(ptx::Kernel),
    Spirv(spirv::Kernel),
}

impl Artifact {
    /// The bytes of code, as a measure of the time that it takes to compile.
    pub fn size(&self) -> usize {
        match self {
            Self::Cpu(code) => code.code.len(),
            Self::Ptx(code) => code.ptx.len(),
            Self::Spirv(code) => code.spirv.len(),
            Self::Variables(_) | Self::Survey(..) => 0,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    #[error("invalid device code: {0}")]
    Invalid(String),
    #[error("{0}")]
    Unsupported(String),
    #[error("internal error: {0}")]
    Internal(String),
}

/// A `__device__`, `__constant__` or `__managed__` variable, or constant data whose address can outlive a kernel.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub size: u64,
    pub align: u64,
    /// The first bytes of the value; the rest are zero.
    #[serde(with = "serde_bytes")]
    pub initial: Vec<u8>,
    pub pointers: Vec<Pointer>,
}

/// Eight bytes of a variable that start as the address of another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pointer {
    pub offset: u64,
    /// Position in the list of variables.
    pub variable: u32,
    pub addend: i64,
}
