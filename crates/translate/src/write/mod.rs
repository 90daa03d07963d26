//! Kernel IR to SPIR-V.
//!
//! SPIR-V's pointers are typed. A pointer keeps the type that made it, and is converted where it is used: to the
//! accessed type for memory, and to a pointer to bytes wherever both sides must agree.

mod arithmetic;
mod assembler;
mod atomics;
mod calls;
mod constants;
mod driver;
mod function;
mod memory;
mod types;
mod variables;

use crate::mapping::Id;
use crate::{Error, Result, readable};
use anychip_llvm::{Layout, Module, Type, Value, ValueKind};
use anychip_spirv::{Binary, Target};
use assembler::{Assembler, Sink};
use rustc_hash::{FxHashMap, FxHashSet};

/// Writes all of a module's functions and variables, except LLVM's own lists.
pub fn write(module: &Module, target: &Target) -> Result<Binary> {
    write_with(module, Assembler::new(target, false))
}

/// Writes for a reader that knows only the specification: with no notes, stand-in types or imports.
pub fn write_for_driver(module: &Module, target: &Target) -> Result<Binary> {
    write_with(module, Assembler::new(target, true))
}

fn write_with(module: &Module, out: Assembler) -> Result<Binary> {
    let mut writer = Writer {
        out,
        layout: module.layout(),
        types: FxHashMap::default(),
        globals: FxHashMap::default(),
        locals: FxHashMap::default(),
        signatures: FxHashMap::default(),
        unfinished: Vec::new(),
        forwarded: FxHashSet::default(),
    };
    for variable in module.variables() {
        writer.top_level_variable(variable).map_err(|error| error.at(&format!("in `{}`", readable(variable))))?;
    }
    for function in module.definitions() {
        writer.define(function)?;
    }
    writer.out.finish()
}

struct Writer<'a> {
    out: Assembler<'a>,
    layout: Layout,
    types: FxHashMap<Type, Id>,
    /// Constants, variables and the addresses of functions.
    globals: FxHashMap<Value, Id>,
    /// What the function in hand has computed.
    locals: FxHashMap<Value, Id>,
    signatures: FxHashMap<Value, (Id, function::Signature)>,
    /// The variables whose initialisers are being written.
    unfinished: Vec<Value>,
    /// The variables that are known by an import until they are defined.
    forwarded: FxHashSet<Value>,
}

fn unsupported<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Error::Unsupported(format!("{what} is not supported in device code")))
}

impl Writer<'_> {
    /// A value as it was made; a pointer may have any type.
    fn raw(&mut self, value: Value) -> Result<Id> {
        if let Some(&id) = self.locals.get(&value).filter(|_| self.out.sink != Sink::Constants) {
            return Ok(id);
        }
        match value.kind() {
            ValueKind::Alias => self.raw(value.aliasee()),
            ValueKind::Expression if self.out.sink != Sink::Constants => {
                let id = self.emit_into(Sink::Prologue, |writer| writer.operation(value))?;
                self.locals.insert(value, id);
                Ok(id)
            }
            _ => self.emit_into(Sink::Constants, |writer| writer.constant(value)),
        }
    }

    /// A value with the one type that stands for its LLVM type.
    fn value(&mut self, value: Value) -> Result<Id> {
        let ty = self.ty(value.ty())?;
        self.value_as(value, ty)
    }

    fn value_as(&mut self, value: Value, ty: Id) -> Result<Id> {
        let id = self.raw(value)?;
        if value.ty().is_pointer() { self.out.convert_pointer(id, ty) } else { Ok(id) }
    }

    fn values(&mut self, values: impl IntoIterator<Item = Value>) -> Result<Vec<Id>> {
        values.into_iter().map(|value| self.value(value)).collect()
    }

    fn emit_into(&mut self, sink: Sink, emit: impl FnOnce(&mut Self) -> Result<Id>) -> Result<Id> {
        let outer = std::mem::replace(&mut self.out.sink, sink);
        let id = emit(self);
        self.out.sink = outer;
        id
    }
}
