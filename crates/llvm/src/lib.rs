//! The part of LLVM's C API that anychip uses.
//!
//! Each thread has one context, which lives as long as the process. [`Value`], [`Block`] and [`Type`] are copyable
//! handles into it. Accessors check the kind of value they are given, and panic on the wrong one. One rule is left to
//! the caller: a handle ends when its value is erased, when passes run over its module, or when the module is dropped.
#![allow(unsafe_code)]

mod attributes;
mod builder;
mod constants;
mod ffi;
mod global;
mod instruction;
mod lines;
mod machine;
mod metadata;
mod module;
mod types;
mod value;

pub use attributes::{Attribute, Place};
pub use builder::Builder;
pub use instruction::{AtomicOp, Block, FastMath, FloatPredicate, GepFlags, IntPredicate, Opcode, Ordering, Scope};
pub use lines::LineTable;
pub use machine::{Machine, Output};
pub use metadata::Metadata;
pub use module::{Layout, Module};
pub use types::{Type, TypeKind};
pub use {global::Linkage, value::Value, value::ValueKind};

/// The folder of the LLVM tools that this build was linked against.
pub const TOOLS: &str = env!("ANYCHIP_LLVM_BIN");
pub const VERSION: &str = env!("ANYCHIP_LLVM_VERSION");
