//! Lays shared variables out in the block's memory. The dynamic ones all start where the static ones end.

use crate::variables::SHARED;
use anychip_llvm::{Builder, Module, Opcode, Type, Value, ValueKind};
use std::collections::HashMap;

/// The function that returns the address of the block's memory. Each target defines it.
pub const BASE: &str = "__block_shared";
/// Each array starts a cache line.
const LINE: u64 = 64;

/// Returns the size of the static part.
pub fn lower(module: &Module) -> u64 {
    let layout = module.layout();
    let mut variables = module.variables();
    variables.retain(|variable| variable.ty().address_space() == SHARED && variable.is_used());
    let is_dynamic = |variable: &Value| variable.is_declaration() && layout.size(variable.value_type()) == 0;
    let (dynamic, fixed): (Vec<_>, Vec<_>) = variables.into_iter().partition(is_dynamic);

    let (mut offsets, mut end) = (HashMap::new(), 0_u64);
    for variable in fixed {
        let size = layout.size(variable.value_type());
        let offset = end.next_multiple_of(size.next_power_of_two().min(LINE).max(variable.alignment().into()));
        offsets.insert(variable, offset);
        end = offset + size;
    }
    end = end.next_multiple_of(dynamic.iter().map(|variable| variable.alignment().into()).fold(LINE, u64::max));
    offsets.extend(dynamic.into_iter().map(|variable| (variable, end)));

    for function in module.definitions() {
        let instructions = function.instructions();
        let mut addresses =
            Addresses { b: Builder::at_start(function.entry()), offsets: &offsets, made: HashMap::new() };
        for instruction in instructions {
            for (index, operand) in (0..).zip(instruction.operands()).filter(|(_, operand)| operand.is_constant()) {
                instruction.set_operand(index, addresses.rewrite(operand));
            }
        }
        function.instructions().into_iter().for_each(complete_address);
    }
    end
}

fn base(b: &Builder) -> Value {
    b.call_named(BASE, Type::pointer(0), &[])
}

/// PTX keeps shared addresses in 32 bits, so one that is made from an integer takes the rest from the block's memory.
fn complete_address(cast: Value) {
    if cast.is(Opcode::IntToPtr) && cast.ty() == Type::pointer(SHARED) {
        let b = Builder::before(cast);
        let base = base(&b);
        let distance =
            b.sub(b.resize(cast.operand(0), Type::i32(), false), b.cast(Opcode::PtrToInt, base, Type::i32()));
        cast.replace_with(b.cast(Opcode::AddrSpaceCast, b.offset(base, distance), cast.ty()));
    }
}

/// Turns constants that hold a shared address into instructions at the start of a function.
struct Addresses<'a> {
    b: Builder,
    offsets: &'a HashMap<Value, u64>,
    made: HashMap<Value, Value>,
}

impl Addresses<'_> {
    fn rewrite(&mut self, constant: Value) -> Value {
        if let Some(&made) = self.made.get(&constant) {
            return made;
        }
        let made = match self.offsets.get(&constant) {
            Some(&offset) => {
                let address = self.b.offset(base(&self.b), Value::i64(offset as i64));
                self.b.cast(Opcode::AddrSpaceCast, address, constant.ty())
            }
            None if constant.is_global() => constant,
            None => {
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
