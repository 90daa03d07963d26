//! SPIR-V words, text and targets.
//!
//! The numbers and the grammar are `rspirv`'s. Its parser is not used: it copies every operand, and panics on some
//! malformed modules.

mod binary;
mod disassemble;
mod section;
mod target;

pub use binary::{Binary, Error, Instruction, Instructions, MAX_BOUND, Version, split_string};
pub use rspirv::spirv as spec;
pub use section::{Section, string_words};
pub use target::{Environment, Feature, Support, Target, TargetError};

/// The instruction that is called `name`, without the `Op`.
pub fn op_named(name: &str) -> Option<spec::Op> {
    rspirv::grammar::INSTRUCTION_TABLE.iter().find(|grammar| grammar.opname == name).map(|grammar| grammar.opcode)
}
