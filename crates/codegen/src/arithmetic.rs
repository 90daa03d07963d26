//! NVIDIA's answers where C++ gives none: conversions saturate, long shifts empty the word, and division never traps.

use anychip_llvm::{Builder, FloatPredicate, IntPredicate, Module, Opcode, Type, Value};

/// For the user's code, before the optimiser can take an overflow as impossible.
pub fn saturate_conversions(module: &Module) {
    for old in module.definitions().into_iter().flat_map(Value::instructions) {
        if old.is_any(&[Opcode::FPToSI, Opcode::FPToUI]) && old.ty().is_int() && old.ty().int_bits() <= 64 {
            // Narrower results are truncated from 32 bits.
            let (b, ty) = (Builder::before(old), Type::int(old.ty().int_bits().max(32)));
            let name = if old.is(Opcode::FPToSI) { "llvm.fptosi.sat" } else { "llvm.fptoui.sat" };
            let converted = b.intrinsic(name, &[ty, old.operand(0).ty()], &[old.operand(0)]);
            old.replace_with(b.resize(converted, old.ty(), false));
        }
    }
}

/// After optimisation, when it is known which operands are constants.
pub fn lower(module: &Module) {
    for old in module.definitions().into_iter().flat_map(Value::instructions) {
        let b = Builder::before(old);
        let new = match (old.opcode(), old.called_intrinsic().as_deref()) {
            (_, Some("llvm.fptosi.sat")) => convert(&b, old, true),
            (_, Some("llvm.fptoui.sat")) => convert(&b, old, false),
            _ => integer(&b, old),
        };
        new.into_iter().for_each(|new| old.replace_with(new));
    }
}

/// For one shift or division, before its second operand becomes a constant.
pub fn define_integer(old: Value) {
    if old.opcode().is_binary() {
        integer(&Builder::before(old), old).into_iter().for_each(|new| old.replace_with(new));
    }
}

fn integer(b: &Builder, old: Value) -> Option<Value> {
    match old.opcode() {
        Opcode::Shl | Opcode::LShr | Opcode::AShr => shift(b, old),
        opcode if opcode.is_int_division() => divide(b, old),
        _ => None,
    }
}

/// LLVM would convert a vector one lane at a time.
fn convert(b: &Builder, old: Value, signed: bool) -> Option<Value> {
    let ty = Some(old.ty()).filter(|ty| ty.is_int() && ty.int_bits() <= 64)?;
    let is_double = old.operand(0).ty() == Type::double();
    let real = if is_double { old.operand(0) } else { b.cast(Opcode::FPExt, old.operand(0), Type::float()) };
    let top_bit = -1 << (ty.int_bits() - 1);
    let (lowest, highest) = if signed { (top_bit, !top_bit) } else { (0, -1) };
    let limit = 2_f64.powi(ty.int_bits() as i32 - i32::from(signed));
    let compare = |predicate, bound| b.fcmp(predicate, real, real.ty().real(bound));
    let inside = b.cast(if signed { Opcode::FPToSI } else { Opcode::FPToUI }, real, ty);
    let above_lowest =
        b.select(compare(FloatPredicate::Ogt, if signed { -limit } else { 0.0 }), inside, ty.constant(lowest));
    let clamped = b.select(compare(FloatPredicate::Oge, limit), ty.constant(highest), above_lowest);
    let of_nan = if is_double || ty.int_bits() == 64 { top_bit } else { 0 };
    Some(if of_nan == lowest {
        clamped
    } else {
        b.select(compare(FloatPredicate::Uno, 0.0), ty.constant(of_nan), clamped)
    })
}

fn shift(b: &Builder, old: Value) -> Option<Value> {
    let (ty, amount) = (old.ty(), old.operand(1));
    let bits = i64::from(ty.scalar().int_bits());
    let is_masked = amount.is(Opcode::And) && amount.operand(1).as_int().is_some_and(|mask| (0..bits).contains(&mask));
    if amount.is_constant() || is_masked {
        return None;
    }
    if old.is(Opcode::AShr) {
        return Some(b.binary(
            Opcode::AShr,
            old.operand(0),
            b.intrinsic("llvm.umin", &[ty], &[amount, ty.constant(bits - 1)]),
        ));
    }
    Some(b.select(b.icmp(IntPredicate::Ult, amount, ty.constant(bits)), b.copy(old), ty.zero()))
}

/// Division by zero gives all ones. Inactive lanes divide whatever they hold, so the operands are frozen.
fn divide(b: &Builder, old: Value) -> Option<Value> {
    let ty = old.ty();
    if old.operand(1).is_constant() {
        return None;
    }
    let (dividend, divisor) = (b.freeze(old.operand(0)), b.freeze(old.operand(1)));
    let is = |value, constant| b.icmp(IntPredicate::Eq, value, constant);
    let by_zero = is(divisor, ty.zero());
    if old.is_any(&[Opcode::UDiv, Opcode::URem]) {
        let result = b.binary(old.opcode(), dividend, b.select(by_zero, ty.constant(1), divisor));
        return Some(b.select(by_zero, ty.all_ones(), result));
    }
    // Dividing by one instead of minus one keeps the divisor uniform and avoids the one quotient that overflows.
    let by_minus_one = is(divisor, ty.all_ones());
    let result = b.binary(old.opcode(), dividend, b.select(b.or(by_zero, by_minus_one), ty.constant(1), divisor));
    let sign = b.resize(if old.is(Opcode::SDiv) { by_minus_one } else { by_minus_one.ty().zero() }, ty, true);
    Some(b.select(by_zero, ty.all_ones(), b.sub(b.xor(result, sign), sign)))
}
