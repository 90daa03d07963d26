//! Spells out the intrinsics and conversions of LLVM's that SPIR-V has no instruction for.

use super::instructions;
use super::integers::is_odd;
use anychip_llvm::{Builder, FloatPredicate, IntPredicate, Module, Opcode, Type, Value};
use anychip_spmd::edit::insert_loop;

const LIBRARY_MATH: [&str; 10] = ["sin", "cos", "tan", "exp", "exp2", "exp10", "log", "log2", "log10", "pow"];

/// For the user's code, before the library is linked.
pub fn call_library(call: Value) {
    let Some(name) = call.called_intrinsic() else { return };
    let (b, name) = (Builder::before(call), &name["llvm.".len()..]);
    if LIBRARY_MATH.contains(&name) && [Type::float(), Type::double()].contains(&call.ty()) {
        let suffix = if call.ty() == Type::float() { "f" } else { "" };
        call.replace_with(b.call_named(&format!("__anychip_{name}{suffix}"), call.ty(), &call.arguments()));
    }
}

/// Makes a loop of a copy or fill whose length is not known, or whose two sides may overlap.
pub fn expand_transfer(call: Value) {
    let name = call.called_intrinsic().unwrap_or_default();
    let is_open = matches!(&*name, "llvm.memcpy" | "llvm.memset") && call.operand(2).as_uint().is_none();
    if !is_open && name != "llvm.memmove" {
        return;
    }
    let [to, from, bytes] = [0, 1, 2].map(|index| call.operand(index));
    let (after, ty) = (call.block(), bytes.ty());
    let b = Builder::at_end(after.split_before(call));
    let body = b.new_block();
    b.branch(b.icmp(IntPredicate::Eq, bytes, ty.zero()), after, body);
    b.move_to_end(body);
    insert_loop(b.jump(after), bytes, |b, mut index| {
        if name == "llvm.memmove" {
            let [to, from] = [to, from].map(|side| b.cast(Opcode::AddrSpaceCast, side, Type::pointer(0)));
            index = b.select(b.icmp(IntPredicate::Ugt, to, from), b.add(bytes, b.not(index)), index);
        }
        let byte = if name == "llvm.memset" { from } else { b.load(Type::i8(), b.offset(from, index)) };
        b.store(byte, b.offset(to, index));
    });
    call.erase();
}

pub fn lower(module: &Module) {
    // One intrinsic may be spelt with others.
    let expand = |call: Value| spell(&Builder::before(call), call).map(|value| call.replace_with(value));
    while instructions(module).into_iter().filter_map(expand).count() > 0 {}
}

fn spell(b: &Builder, call: Value) -> Option<Value> {
    let is_wide = |ty: Type| ty.is_int() && (65..=128).contains(&ty.int_bits());
    match call.opcode() {
        Opcode::SIToFP | Opcode::UIToFP if is_wide(call.operand(0).ty()) => return Some(wide_to_real(b, call)),
        Opcode::FPToSI | Opcode::FPToUI if is_wide(call.ty()) => return Some(real_to_wide(b, call)),
        _ => {}
    }
    let (name, arguments) = (call.called_intrinsic()?, call.arguments());
    let (name, ty) = (name.strip_prefix("llvm.")?, arguments.first()?.ty());
    match ty {
        _ if ty.is_int() => of_integers(b, name, &arguments, call.ty()),
        _ if ty.is_float() => of_floats(b, name, &arguments),
        _ => None,
    }
}

/// Converts the top 64 bits that matter, with the lowest set if any below them is, and scales the result.
fn wide_to_real(b: &Builder, cast: Value) -> Value {
    let (wide, word, is_signed) = (Type::int(128), Type::i64(), cast.is(Opcode::SIToFP));
    let value = b.resize(cast.operand(0), wide, is_signed);
    let is_negative = b.and(Value::bool(is_signed), b.icmp(IntPredicate::Slt, value, wide.zero()));
    let magnitude = b.select(is_negative, b.sub(wide.zero(), value), value);
    let high = b.resize(b.lshr(magnitude, wide.constant(64)), word, false);
    let places = b.sub(Value::i64(64), b.intrinsic("llvm.ctlz", &[word], &[high, Value::bool(false)]));
    let top = b.lshr(magnitude, b.resize(places, wide, false));
    let is_inexact = b.icmp(IntPredicate::Ne, b.shl(top, b.resize(places, wide, false)), magnitude);
    let real = |integer| b.cast(Opcode::UIToFP, integer, cast.ty());
    let scale = |value, places| b.binary(Opcode::FMul, value, real(b.shl(Value::i64(1), places)));
    let (rounded, half) =
        (real(b.or(b.resize(top, word, false), b.resize(is_inexact, word, false))), b.lshr(places, Value::i64(1)));
    let result = scale(scale(rounded, half), b.sub(places, half));
    b.select(is_negative, b.fneg(result), result)
}

fn real_to_wide(b: &Builder, cast: Value) -> Value {
    let (real, ty, wide) = (cast.operand(0), cast.operand(0).ty(), Type::int(128));
    let magnitude = b.intrinsic("llvm.fabs", &[ty], &[real]);
    let high = b.intrinsic("llvm.trunc", &[ty], &[b.binary(Opcode::FMul, magnitude, ty.real(2_f64.powi(-64)))]);
    let low = b.binary(Opcode::FSub, magnitude, b.binary(Opcode::FMul, high, ty.real(2_f64.powi(64))));
    let [high, low] = [high, low].map(|part| b.resize(b.cast(Opcode::FPToUI, part, Type::i64()), wide, false));
    let whole = b.or(b.shl(high, wide.constant(64)), low);
    b.resize(b.select(b.fcmp(FloatPredicate::Olt, real, ty.zero()), b.sub(wide.zero(), whole), whole), cast.ty(), false)
}

fn of_integers(b: &Builder, name: &str, arguments: &[Value], result: Type) -> Option<Value> {
    use IntPredicate::*;
    let (x, ty) = (arguments[0], arguments[0].ty());
    let (y, bits, number) = (*arguments.get(1).unwrap_or(&x), ty.int_bits(), |n: u32| ty.constant(n.into()));
    let is_signed = name.starts_with('s');
    let less = |left, right| b.icmp(if is_signed { Slt } else { Ult }, left, right);
    let is_unusual = is_odd(ty) || bits == 1;
    Some(match name {
        "fshl" | "fshr" => {
            let amount = b.binary(Opcode::URem, arguments[2], number(bits));
            let rest = b.sub(number(bits - 1), amount);
            match name {
                "fshl" => b.or(b.shl(x, amount), b.lshr(b.lshr(y, number(1)), rest)),
                _ => b.or(b.shl(b.shl(x, number(1)), rest), b.lshr(y, amount)),
            }
        }
        "bswap" => reverse(b, x, 8),
        "bitreverse" => reverse(b, x, 1),
        "scmp" | "ucmp" => b.sub(b.resize(less(y, x), result, false), b.resize(less(x, y), result, false)),
        _ if name.ends_with(".with.overflow") => {
            let (value, overflows) = checked(b, &name[1..4], x, y, is_signed);
            b.insert_value(b.insert_value(result.poison(), value, 0), overflows, 1)
        }
        _ if !is_unusual => return None,
        "smin" | "umin" => b.select(less(x, y), x, y),
        "smax" | "umax" => b.select(less(x, y), y, x),
        "abs" => b.select(b.icmp(Slt, x, ty.zero()), b.sub(ty.zero(), x), x),
        "sadd.sat" | "ssub.sat" | "uadd.sat" | "usub.sat" => {
            let (value, overflows) = checked(b, &name[1..4], x, y, is_signed);
            let limit = match name {
                "uadd.sat" => ty.all_ones(),
                "usub.sat" => ty.zero(),
                _ => b.add(b.lshr(ty.all_ones(), number(1)), b.lshr(x, number(bits - 1))),
            };
            b.select(overflows, limit, value)
        }
        "ctpop" | "ctlz" | "cttz" => count_bits(b, name, x),
        _ => return None,
    })
}

/// An operation's result, and whether it overflows.
fn checked(b: &Builder, operation: &str, x: Value, y: Value, is_signed: bool) -> (Value, Value) {
    let (opcode, bits) = match (operation, x.ty().int_bits()) {
        ("add", bits) => (Opcode::Add, (bits + 1).next_power_of_two()),
        ("sub", bits) => (Opcode::Sub, (bits + 1).next_power_of_two()),
        (_, bits) => (Opcode::Mul, 2 * bits),
    };
    let widen = |value| b.resize(value, Type::int(bits), is_signed);
    let exact = b.binary(opcode, widen(x), widen(y));
    let value = b.resize(exact, x.ty(), false);
    (value, b.icmp(IntPredicate::Ne, widen(value), exact))
}

/// Reverses the order of units of this many bits, by swapping ever larger neighbours.
fn reverse(b: &Builder, value: Value, unit: u32) -> Value {
    let bits = value.ty().int_bits();
    let ty = Type::int(bits.next_power_of_two());
    let steps = (unit.ilog2()..ty.int_bits().ilog2()).map(|order| 1_u32 << order);
    let reversed = steps.fold(b.resize(value, ty, false), |all, step| {
        let mask = (0..ty.int_bits().min(128)).filter(|bit| bit & step == 0).fold(0, |mask, bit| mask | 1 << bit);
        let (mask, step) = (ty.wide_constant(mask), ty.constant(step.into()));
        b.or(b.shl(b.and(all, mask), step), b.and(b.lshr(all, step), mask))
    });
    b.resize(b.lshr(reversed, ty.constant((ty.int_bits() - bits).into())), value.ty(), false)
}

/// Counts in each 64 bits, starting from the end that matters least.
fn count_bits(b: &Builder, name: &str, value: Value) -> Value {
    let (ty, word) = (value.ty(), Type::i64());
    let bits = i64::from(ty.int_bits());
    let mut starts: Vec<_> = (0..bits).step_by(64).collect();
    if name == "cttz" {
        starts.reverse();
    }
    let total = starts.into_iter().fold(Value::i64(if name == "ctpop" { 0 } else { bits }), |total, start| {
        let part = b.resize(b.lshr(value, ty.constant(start)), word, false);
        if name == "ctpop" {
            return b.add(total, b.intrinsic("llvm.ctpop", &[word], &[part]));
        }
        let zeros = b.intrinsic(&format!("llvm.{name}"), &[word], &[part, Value::bool(false)]);
        let before = Value::i64(if name == "cttz" { start } else { bits - start - 64 });
        b.select(b.icmp(IntPredicate::Eq, part, word.zero()), total, b.add(zeros, before))
    });
    b.resize(total, ty, false)
}

fn of_floats(b: &Builder, name: &str, arguments: &[Value]) -> Option<Value> {
    let (x, ty) = (arguments[0], arguments[0].ty());
    let call = |name| b.intrinsic(name, &[ty], arguments);
    let extremum = || call(if name.starts_with("min") { "llvm.minnum" } else { "llvm.maxnum" });
    Some(match name {
        "canonicalize" => x,
        "fmuladd" => call("llvm.fma"),
        "nearbyint" | "roundeven" => call("llvm.rint"),
        "minimumnum" | "maximumnum" => extremum(),
        "minimum" | "maximum" => {
            let y = arguments[1];
            let [x_bits, y_bits] = [x, y].map(|real| bits_of(b, real));
            // Equal values differ at most in the sign of zero.
            let equal = b.bitcast(if name == "minimum" { b.or(x_bits, y_bits) } else { b.and(x_bits, y_bits) }, ty);
            let ordered = b.select(b.fcmp(FloatPredicate::Oeq, x, y), equal, extremum());
            b.select(b.fcmp(FloatPredicate::Uno, x, y), ty.real(f64::NAN), ordered)
        }
        "is.fpclass" => is_of_class(b, x, arguments[1].as_uint()?),
        _ => return None,
    })
}

fn bits_of(b: &Builder, real: Value) -> Value {
    b.bitcast(real, Type::int(Module::of(b.block().function()).layout().bits(real.ty()) as u32))
}

/// The bits of `classes` stand for a signalling and a quiet NaN, then the classes from minus infinity up to infinity.
fn is_of_class(b: &Builder, real: Value, classes: u64) -> Value {
    let (bits, infinity) = (bits_of(b, real), bits_of(b, real.ty().real(f64::INFINITY)));
    let ty = bits.ty();
    let infinity = infinity.as_int().expect("constants fold");
    let (magnitude, least_normal) = (b.and(bits, b.lshr(ty.all_ones(), ty.constant(1))), infinity & -infinity);
    let reaches = |bound| b.icmp(IntPredicate::Uge, magnitude, ty.constant(bound));
    let count = |bounds: &[i64]| {
        bounds.iter().fold(Value::i32(0), |count, &bound| b.add(count, b.resize(reaches(bound), Type::i32(), false)))
    };
    let (rank, is_negative) = (count(&[1, least_normal, infinity]), b.icmp(IntPredicate::Slt, bits, ty.zero()));
    let of_number = b.select(is_negative, b.sub(Value::i32(5), rank), b.add(Value::i32(6), rank));
    let class = b.select(reaches(infinity + 1), count(&[infinity + least_normal / 2]), of_number);
    b.resize(b.lshr(Value::i32(classes as u32), class), Type::bool(), false)
}
