//! Device variables. The runtime allocates them once, and every kernel imports their addresses.

use crate::Result;
use anychip_llvm::{Builder, Layout, Linkage, Module, Opcode, TypeKind, Value, ValueKind};
use anychip_protocol::{Failure, Pointer, Variable};
use std::collections::HashMap;

pub const SHARED: u32 = 3;
/// Starts the symbol of an imported variable.
pub const IMPORT_PREFIX: &str = "variable.";

pub fn in_device_memory(module: &Module) -> Vec<Value> {
    let is_data = |variable: &Value| variable.ty().address_space() != SHARED && !variable.name().starts_with("llvm.");
    module.variables().into_iter().filter(|variable| is_data(variable) && !variable.is_declaration()).collect()
}

pub fn describe(module: &Module) -> Result<Vec<Variable>> {
    let (layout, all) = (module.layout(), in_device_memory(module));
    let positions: HashMap<_, _> = all.iter().copied().zip(0..).collect();
    let describe = |(position, variable): (usize, &Value)| {
        let ty = variable.value_type();
        let mut image = Image { layout, positions: &positions, bytes: Vec::new(), pointers: Vec::new() };
        let name = name_of(*variable, position);
        let unknown = || Failure::Unsupported(format!("the initial value of `{name}` cannot be computed"));
        variable.initializer().and_then(|value| image.write(0, value)).ok_or_else(unknown)?;
        let align = variable.alignment().max(layout.align(ty)).into();
        Ok(Variable { name, size: layout.size(ty), align, initial: image.bytes, pointers: image.pointers })
    };
    all.iter().enumerate().map(describe).collect()
}

fn name_of(variable: Value, position: usize) -> String {
    Some(variable.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| format!("unnamed.{position}"))
}

/// Turns definitions into imports. Constants stay known to the optimiser, and those with no address in them stay whole.
pub fn import(module: &Module) {
    for (position, variable) in in_device_memory(module).into_iter().enumerate() {
        let is_constant = variable.is_read_only() && !variable.is_externally_initialized();
        if is_constant && !variable.initializer().is_some_and(holds_address) {
            variable.set_linkage(Linkage::Internal);
            continue;
        }
        // A new variable, because one that was internal stays marked as lying in this module.
        let (name, space) = (name_of(variable, position), variable.ty().address_space());
        let import = module.add_variable(&format!("{IMPORT_PREFIX}{name}"), variable.value_type(), space);
        import.set_alignment(variable.alignment().max(module.layout().align(variable.value_type())));
        // What the host can write is still constant while a kernel runs.
        import.set_read_only(variable.is_read_only() || space == 4);
        if let Some(value) = variable.initializer().filter(|_| is_constant) {
            import.set_initializer(value);
            import.set_linkage(Linkage::AvailableExternally);
        }
        variable.replace_uses(import);
        variable.erase_variable();
    }
}

fn holds_address(constant: Value) -> bool {
    constant.is_global() || constant.operands().any(holds_address)
}

/// The bytes of a variable's first value.
struct Image<'a> {
    layout: Layout,
    positions: &'a HashMap<Value, u32>,
    bytes: Vec<u8>,
    pointers: Vec<Pointer>,
}

impl Image<'_> {
    fn write(&mut self, offset: u64, value: Value) -> Option<()> {
        let ty = value.ty();
        if value.is_zero() || value.is_undefined() {
            return Some(());
        }
        if let Some(data) = value.as_data() {
            self.put(offset, &data);
        } else if ty.is_scalar() {
            match self.evaluate(value)? {
                (Some(variable), addend) => self.pointers.push(Pointer { offset, variable, addend: addend as i64 }),
                (None, bits) => self.put(offset, &bits.to_le_bytes()[..self.layout.store_size(ty) as usize]),
            }
        } else {
            for (index, member) in (0..).map_while(|index| Some((index, value.member(index)?))) {
                let within = match ty.kind() {
                    TypeKind::Struct => self.layout.field_offset(ty, index),
                    _ => u64::from(index) * self.layout.size(member.ty()),
                };
                self.write(offset + within, member)?;
            }
        }
        Some(())
    }

    fn put(&mut self, offset: u64, data: &[u8]) {
        let range = offset as usize..offset as usize + data.len();
        self.bytes.resize(self.bytes.len().max(range.end), 0);
        self.bytes[range].copy_from_slice(data);
    }

    /// A scalar constant as a variable's address, if any, plus a number.
    fn evaluate(&self, value: Value) -> Option<(Option<u32>, u128)> {
        match (value.kind(), value.opcode()) {
            (ValueKind::Variable, _) => Some((Some(*self.positions.get(&value)?), 0)),
            (ValueKind::Null, _) => Some((None, 0)),
            (_, Opcode::AddrSpaceCast | Opcode::IntToPtr | Opcode::PtrToInt) => self.evaluate(value.operand(0)),
            (_, Opcode::Gep) => {
                let (base, number) = self.evaluate(value.operand(0))?;
                Some((base, number.wrapping_add(self.layout.gep_offsets(value).0 as u128)))
            }
            (_, Opcode::Add) => {
                let (base, number) = self.evaluate(value.operand(0))?;
                Some((base, number.wrapping_add(value.operand(1).as_bits()?)))
            }
            _ => Some((None, value.as_bits()?)),
        }
    }
}

/// Turns the constants that hold an address which `locate` computes into instructions at the start of a function.
pub fn replace_in(function: Value, locate: impl Fn(&Builder, Value) -> Option<Value>) {
    let instructions = function.instructions();
    let mut addresses = Addresses { b: Builder::at_start(function.entry()), locate, made: HashMap::new() };
    for instruction in instructions {
        for (index, operand) in (0..).zip(instruction.operands()).filter(|(_, operand)| operand.is_constant()) {
            instruction.set_operand(index, addresses.rewrite(operand));
        }
    }
}

struct Addresses<F> {
    b: Builder,
    locate: F,
    made: HashMap<Value, Value>,
}

impl<F: Fn(&Builder, Value) -> Option<Value>> Addresses<F> {
    fn rewrite(&mut self, constant: Value) -> Value {
        if let Some(&made) = self.made.get(&constant) {
            return made;
        }
        let made = match constant.is_global() {
            true => (self.locate)(&self.b, constant).unwrap_or(constant),
            false => {
                let operands: Vec<_> = constant.operands().map(|operand| self.rewrite(operand)).collect();
                if operands.iter().copied().eq(constant.operands()) {
                    constant
                } else {
                    self.rebuild(constant, &operands)
                }
            }
        };
        self.made.insert(constant, made);
        made
    }

    fn rebuild(&self, constant: Value, operands: &[Value]) -> Value {
        let (b, ty) = (&self.b, constant.ty());
        let members = (0..).zip(operands.iter().copied());
        match (constant.kind(), constant.opcode()) {
            (ValueKind::Vector, _) => {
                members.fold(ty.poison(), |all, (at, one)| b.insert_element(all, one, Value::i32(at)))
            }
            (ValueKind::Array | ValueKind::Struct, _) => {
                members.fold(ty.poison(), |all, (at, one)| b.insert_value(all, one, at))
            }
            (_, Opcode::Gep) => b.gep(constant.gep_type(), operands[0], &operands[1..], constant.gep_flags()),
            (_, opcode) if opcode.is_cast() => b.cast(opcode, operands[0], ty),
            (_, opcode) => b.binary(opcode, operands[0], operands[1]),
        }
    }
}
