//! Calls the device library for the floating point that a driver lacks. Values of a missing format are then only moved.

use super::{Driver, atomics, instructions};
use anychip_llvm::{Builder, Module, Opcode, Type, TypeKind, Value};
use anychip_spirv::Feature;

/// Whether this is a floating-point type that the driver cannot compute with.
pub fn is_missing(ty: Type, driver: &Driver) -> bool {
    match ty.kind() {
        TypeKind::Half => !driver.has(Feature::Float16),
        TypeKind::Double => !driver.has(Feature::Float64),
        kind => kind == TypeKind::BFloat,
    }
}

pub fn lower(module: &Module, driver: &Driver) {
    let is_short = |ty: Type| ty != Type::double() && is_missing(ty, driver);
    for old in instructions(module).into_iter().filter(|old| old.is(Opcode::AtomicRmw) && is_short(old.ty())) {
        atomics::emulate(old, 16);
    }
    for old in instructions(module) {
        if computes(old) && old.operands().chain([old]).any(|value| is_short(value.ty())) {
            through_float(old, is_short);
        }
    }
    for old in instructions(module) {
        let (b, takes_float) = (Builder::before(old), old.operands().next().is_some_and(|x| x.ty() == Type::float()));
        let is_rough = takes_float && !driver.says.exact_division && old.can_be_fast() && old.fast_math() == 0;
        let name = match old.opcode() {
            Opcode::FPExt if takes_float && is_missing(old.ty(), driver) => {
                old.replace_with(b.bitcast(b.call_named("__spirv_widen", Type::i64(), &[old.operand(0)]), old.ty()));
                continue;
            }
            Opcode::FDiv if is_rough => "__spirv_divide",
            Opcode::Call if is_rough && old.called_intrinsic().as_deref() == Some("llvm.sqrt") => "__spirv_sqrt",
            _ => continue,
        };
        old.replace_with(b.call_named(name, old.ty(), &operands(old)));
    }
}

fn operands(instruction: Value) -> Vec<Value> {
    if instruction.is(Opcode::Call) { instruction.arguments() } else { instruction.operands().collect() }
}

fn computes(instruction: Value) -> bool {
    let opcode = instruction.opcode();
    opcode.is_binary()
        || opcode.is_cast() && opcode != Opcode::BitCast
        || matches!(opcode, Opcode::FNeg | Opcode::FCmp)
        || instruction.called_intrinsic().is_some()
}

/// A float has over twice the digits of the short formats, so rounding twice does the basic operations no harm.
fn through_float(old: Value, is_short: impl Fn(Type) -> bool) {
    let b = Builder::before(old);
    let format = |ty: Type| if ty == Type::half() { "half" } else { "bfloat" };
    let widen = |value: Value| match is_short(value.ty()) {
        true => {
            let bits = b.resize(b.bitcast(value, Type::int(16)), Type::i32(), false);
            b.call_named(&format!("__spirv_from_{}", format(value.ty())), Type::float(), &[bits])
        }
        false => value,
    };
    let wide: Vec<_> = operands(old).into_iter().map(widen).collect();
    let ty = if is_short(old.ty()) { Type::float() } else { old.ty() };
    let result = match (old.opcode(), old.called_intrinsic()) {
        (_, Some(name)) => {
            let overloads = if name.ends_with(".sat") { vec![ty, Type::float()] } else { vec![Type::float()] };
            b.intrinsic(&name, &overloads, &wide)
        }
        (Opcode::FPTrunc, _) if wide[0].ty() == Type::double() => b.call_named("__spirv_narrow_to_odd", ty, &wide),
        (Opcode::FNeg, _) => b.fneg(wide[0]),
        (Opcode::FCmp, _) => b.fcmp(old.float_predicate(), wide[0], wide[1]),
        (opcode, _) if opcode.is_cast() => b.cast(opcode, wide[0], ty),
        (opcode, _) => b.binary(opcode, wide[0], wide[1]),
    };
    old.replace_with(match is_short(old.ty()) {
        true => {
            let bits = b.call_named(&format!("__spirv_to_{}", format(old.ty())), Type::i32(), &[result]);
            b.bitcast(b.resize(bits, Type::int(16), false), old.ty())
        }
        false => result,
    });
}
