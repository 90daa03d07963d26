//! LLVM IR to SPIR-V and back. `docs/spirv.md` describes the SPIR-V, and `docs/architecture.md` the IR.

mod contract;
mod describe;
mod extras;
mod mapping;
pub mod openmp;
mod prepare;
mod read;
mod references;
mod shared_indices;
mod variadic;
mod write;

pub use anychip_spirv::Target;
pub use describe::parameter;
pub use read::{Scope, read};
pub use write::{write, write_for_driver};

use anychip_llvm::{Module, Value};

/// The triple of kernel IR.
pub const TRIPLE: &str = "nvptx64-nvidia-cuda";
pub const DATA_LAYOUT: &str = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64";

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Other translation units may use this one's device functions and variables, and define those it lacks.
    pub relocatable: bool,
    /// The source is HIP.
    pub is_hip: bool,
    /// The code is that of OpenMP's target regions.
    pub is_openmp: bool,
    /// The compute capability that the source saw: 80 for `sm_80`.
    pub arch: u32,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Invalid(String),
    /// The input may be sound, but we or the target cannot express it.
    #[error("{0}")]
    Unsupported(String),
    #[error("internal error: {0}")]
    Internal(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Says where the error arose.
    fn at(self, place: &str) -> Self {
        match self {
            Self::Invalid(what) => Self::Invalid(format!("{place}: {what}")),
            Self::Unsupported(what) => Self::Unsupported(format!("{place}: {what}")),
            Self::Internal(what) => Self::Internal(format!("{place}: {what}")),
        }
    }

    fn at_instruction(self, instruction: Value) -> Self {
        let source = instruction.source().map(|(file, line, column)| format!("{file}:{line}:{column}: "));
        self.at(&format!("{}in `{}`", source.unwrap_or_default(), readable(instruction.block().function())))
    }
}

/// The name of a function or variable as its source spells it.
pub fn readable(global: Value) -> String {
    let name = global.name();
    cpp_demangle::Symbol::new(anychip_image::host_name(&name))
        .ok()
        .and_then(|symbol| symbol.demangle().ok())
        .unwrap_or(name)
}

/// Turns clang's unoptimised device code, as bitcode or text, into the image for the host object.
pub fn compile(bitcode: &[u8], options: &Options) -> Result<Vec<u8>> {
    compile_unit(bitcode, options).map(|unit| unit.image)
}

pub struct Unit {
    pub image: Vec<u8>,
    pub symbols: Symbols,
}

/// The names by which relocatable code and other translation units know each other.
pub struct Symbols {
    pub defined: Vec<String>,
    /// Those of `defined` that are variables in device memory.
    pub variables: Vec<String>,
    pub needed: Vec<String>,
}

/// As [`compile`], with the symbols.
pub fn compile_unit(bitcode: &[u8], options: &Options) -> Result<Unit> {
    let mut module = Module::parse(bitcode).map_err(Error::Invalid)?;
    if options.is_openmp {
        openmp::adapt(&module, std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, bitcode));
    }
    let managed = prepare::prepare(&mut module, options.relocatable)?;
    let regions = if options.is_openmp { openmp::describe(&module) } else { Vec::new() };
    let spirv = write(&module, &options.target)?;
    let image = anychip_image::write(&spirv.to_bytes(), &describe::describe(&module, &managed, regions, options));
    Ok(Unit { image, symbols: describe::symbols(&module) })
}
