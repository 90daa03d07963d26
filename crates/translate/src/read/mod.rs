//! SPIR-V to kernel IR.
//!
//! The input is not trusted. LLVM's builder folds constants without looking at their types, so each instruction checks
//! its operands first. What only the whole shows, such as dominance, is left to LLVM's verifier.

mod arithmetic;
mod atomics;
mod calls;
mod function;
mod globals;
mod index;
mod memory;
mod types;

use crate::extras::Pseudo;
use crate::mapping::Id;
use crate::{DATA_LAYOUT, Error, Result, TRIPLE};
use anychip_llvm::{Block, Builder, LineTable, Module, Type, Value, ValueKind};
use anychip_spirv::spec::BuiltIn;
use anychip_spirv::{Binary, Instruction};
use index::Index;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// How deep types and constant expressions may nest.
const MAX_DEPTH: u32 = 255;

/// Which functions get their bodies. Every variable, and every function whose address is taken, is always there.
#[derive(Clone, Copy, Debug)]
pub enum Scope<'a> {
    All,
    /// One kernel and what it calls; if it calls through a pointer, also each function whose address is taken.
    Kernel(&'a str),
}

/// Reads a module from its bytes. The result has passed LLVM's verifier.
pub fn read(spirv: &[u8], scope: Scope) -> Result<Module> {
    let binary = Binary::from_bytes(spirv).map_err(|error| Error::Invalid(error.to_string()))?;
    let index = Index::new(&binary)?;
    let module = Module::new("kernels");
    module.set_target(TRIPLE, DATA_LAYOUT);
    Reader::new(&index, &module).read(scope)?;
    module.verify().map_err(|message| Error::Invalid(format!("the SPIR-V is malformed: {}", message.trim())))?;
    Ok(module)
}

/// What an id stands for.
#[derive(Clone)]
enum Item {
    Type(types::TypeItem),
    /// With the id of its type.
    Value(Value, Id),
    Block(Block),
    Function(Value),
    Pseudo(Rc<Pseudo>),
    /// A built-in variable, the vector in it, and one 32-bit axis that SPIR-V has in a wider type. They become calls
    /// only where they are used, since most uses want just one axis in 32 bits.
    BuiltIn(BuiltIn),
    Axes(BuiltIn, Type),
    Axis(Value, Type),
}

struct Reader<'a> {
    index: &'a Index<'a>,
    module: &'a Module,
    b: Builder,
    lines: Option<LineTable<'a>>,
    globals: FxHashMap<Id, Item>,
    /// The items of the function in hand, if there is one.
    locals: Option<FxHashMap<Id, Item>>,
    depths: FxHashMap<Value, u32>,
    /// Variables that have been named before their definition.
    forwarded: FxHashMap<String, Value>,
    /// The functions to give bodies, and all that were ever among them.
    wanted: Vec<Id>,
    seen: FxHashSet<Id>,
    address_taken: Vec<Id>,
}

fn invalid<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Error::Invalid(what.to_string()))
}

fn unsupported<T>(what: impl std::fmt::Display) -> Result<T> {
    Err(Error::Unsupported(format!("{what} is not supported")))
}

fn check_types(fit: bool) -> Result<()> {
    if fit { Ok(()) } else { invalid("the types do not fit") }
}

/// The first operands of an instruction, and the rest.
fn split<const N: usize>(operands: &[u32]) -> Result<([u32; N], &[u32])> {
    operands.split_first_chunk().map_or_else(|| invalid("an operand is missing"), |(first, rest)| Ok((*first, rest)))
}

fn first<const N: usize>(operands: &[u32]) -> Result<[u32; N]> {
    split(operands).map(|(first, _)| first)
}

fn located<T>(instruction: Instruction, result: Result<T>) -> Result<T> {
    result.map_err(|error| error.at(&format!("Op{:?} at word {} of the SPIR-V", instruction.op, instruction.position)))
}

fn alignment(bytes: u32) -> Result<u32> {
    if bytes.is_power_of_two() { Ok(bytes) } else { invalid(format_args!("{bytes} is no alignment")) }
}

impl<'a> Reader<'a> {
    fn new(index: &'a Index<'a>, module: &'a Module) -> Self {
        Self {
            index,
            module,
            b: Builder::new(),
            lines: index.first_file.as_ref().map(|file| LineTable::new(module, file)),
            globals: FxHashMap::default(),
            locals: None,
            depths: FxHashMap::default(),
            forwarded: FxHashMap::default(),
            wanted: Vec::new(),
            seen: FxHashSet::default(),
            address_taken: Vec::new(),
        }
    }

    fn read(mut self, scope: Scope) -> Result<()> {
        for &instruction in &self.index.globals {
            located(instruction, self.global(instruction))?;
        }
        match scope {
            Scope::All => self.index.definitions.iter().for_each(|&id| self.want(id)),
            Scope::Kernel(name) => match self.index.kernels.iter().find(|(_, kernel)| *kernel == name) {
                Some((&id, _)) => self.want(id),
                None => return invalid(format_args!("the SPIR-V has no kernel `{name}`")),
            },
        }
        let mut next = 0;
        while let Some(&id) = self.wanted.get(next) {
            self.body(id)?;
            next += 1;
        }
        Ok(())
    }

    fn want(&mut self, function: Id) {
        if self.seen.insert(function) {
            self.wanted.push(function);
        }
    }

    fn item(&self, id: Id) -> Result<&Item> {
        let item = self.locals.as_ref().and_then(|locals| locals.get(&id)).or_else(|| self.globals.get(&id));
        item.map_or_else(|| invalid(format_args!("%{id} is not defined")), Ok)
    }

    fn define(&mut self, id: Id, item: Item) -> Result<()> {
        if matches!(item, Item::Value(value, _) if self.depth(value) > MAX_DEPTH) {
            return unsupported(format_args!("a constant expression more than {MAX_DEPTH} deep"));
        }
        match self.locals.as_mut().unwrap_or(&mut self.globals).insert(id, item) {
            Some(_) => invalid(format_args!("%{id} is defined twice")),
            None => Ok(()),
        }
    }

    /// Defines a value, which must have the type that its instruction states.
    fn define_value(&mut self, id: Id, ty: Id, value: Value) -> Result<()> {
        check_types(value.ty() == self.ty(ty)?)?;
        self.define(id, Item::Value(value, ty))
    }

    fn depth(&mut self, value: Value) -> u32 {
        if value.kind() != ValueKind::Expression {
            return 0;
        }
        self.depths.get(&value).copied().unwrap_or_else(|| {
            let depth = 1 + value.operands().map(|operand| self.depth(operand)).max().unwrap_or(0);
            self.depths.insert(value, depth);
            depth
        })
    }

    fn value(&self, id: Id) -> Result<Value> {
        match *self.item(id)? {
            Item::Value(value, _) if value.ty().is_sized() => Ok(value),
            Item::Axes(built_in, ty) => (0..3).try_fold(ty.poison(), |vector, axis| {
                let lane = self.b.resize(self.axis(built_in, axis)?, ty.element(), false);
                Ok(self.b.insert_element(vector, lane, Value::i32(axis)))
            }),
            Item::Axis(value, ty) => Ok(self.b.resize(value, ty, false)),
            _ => invalid(format_args!("%{id} is no value")),
        }
    }

    fn values(&self, ids: &[Id]) -> Result<Vec<Value>> {
        ids.iter().map(|&id| self.value(id)).collect()
    }

    /// A value whose type passes `test`.
    fn value_if(&self, id: Id, test: impl FnOnce(Type) -> bool) -> Result<Value> {
        let value = self.value(id)?;
        check_types(test(value.ty())).map(|()| value)
    }

    fn integer(&self, id: Id) -> Result<u64> {
        self.value(id)?.as_uint().map_or_else(|| invalid(format_args!("%{id} is no integer constant")), Ok)
    }
}
