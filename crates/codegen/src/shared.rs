//! Lays shared variables out in the block's memory. The dynamic ones all start where the static ones end.

use crate::variables::{self, SHARED};
use anychip_llvm::{Builder, Module, Opcode, Type, Value};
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
        variables::replace_in(function, |b, variable| {
            let offset = Value::i64(*offsets.get(&variable)? as i64);
            Some(b.cast(Opcode::AddrSpaceCast, b.offset(base(b), offset), variable.ty()))
        });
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
