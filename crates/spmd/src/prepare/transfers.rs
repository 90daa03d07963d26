//! `memcpy` and `memset` of a known length, as loads and stores that can be widened.

use crate::edit;
use anychip_llvm::{Builder, Module, Opcode, Place, Type, TypeKind, Value};

/// Longer transfers become loops.
const UNROLLED: u64 = 16;

pub fn expand(call: Value) {
    let is_copy = match call.called_intrinsic().as_deref() {
        Some("llvm.memcpy") => true,
        Some("llvm.memset") => false,
        _ => return,
    };
    let Some(bytes) = call.operand(2).as_uint() else { return };
    let pointers = 0..=u32::from(is_copy);
    let align = |index| call.attribute(Place::Parameter(index), "align").map_or(1, |align| align.as_int());
    let preferred = pointers.clone().find_map(|index| element_bytes(call.operand(index))).unwrap_or(4);
    let unit = pointers.map(align).fold(preferred, u64::min).min(1 << bytes.trailing_zeros().min(3));
    let ty = Type::int(8 * unit as u32);
    let transfer = |b: &Builder, index: Value| {
        let at = |operand| b.gep(ty, call.operand(operand), &[index], 0);
        let value = match is_copy {
            true => b.load_aligned(ty, at(1), unit as u32),
            false => b.mul(b.resize(call.operand(1), ty, false), ty.constant(0x0101_0101_0101_0101)),
        };
        b.store_aligned(value, at(0), unit as u32);
    };
    match bytes / unit {
        count @ ..=UNROLLED => (0..count).for_each(|index| transfer(&Builder::before(call), Value::i64(index as i64))),
        count => edit::insert_loop(call, Value::i64(count as i64), transfer),
    }
    call.erase();
}

/// The size of the first scalar in the private variable that an address points into.
fn element_bytes(mut address: Value) -> Option<u64> {
    while address.is(Opcode::Gep) {
        address = address.operand(0);
    }
    let mut ty = address.is(Opcode::Alloca).then(|| address.allocated_type())?;
    while !ty.is_scalar() {
        ty = if ty.kind() == TypeKind::Struct { *ty.fields().first()? } else { ty.element() };
    }
    Some(Module::of(address.block().function()).layout().size(ty))
}
