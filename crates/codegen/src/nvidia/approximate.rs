//! Compilers fold an approximate instruction to another value than the card computes. So that every variant of a kernel
//! gives the same bits, none is ever folded.

use anychip_llvm::{Builder, FastMath, Module, Opcode, Type, Value};
use std::collections::HashSet;

/// Before optimisation: gives fast math's divisions and roots the instructions that LLVM does not fold.
pub fn name_instructions(module: &Module) {
    let is_approximate =
        |one: &Value| one.ty() == Type::float() && one.can_be_fast() && one.fast_math() & FastMath::APPROXIMATE != 0;
    let is_root = |one: Value| one.called_intrinsic().is_some_and(|name| name == "llvm.sqrt") && is_approximate(&one);
    // Backwards, so that a division still sees its root.
    for old in module.definitions().into_iter().flat_map(Value::instructions).rev().filter(is_approximate) {
        let (name, operands) = match old.opcode() {
            Opcode::FDiv if old.operand(0) == Type::float().real(1.0) && is_root(old.operand(1)) => {
                ("rsqrt", old.operand(1).arguments())
            }
            Opcode::FDiv => ("div", old.operands().collect()),
            _ if is_root(old) => ("sqrt", old.arguments()),
            _ => continue,
        };
        old.replace_with(Builder::before(old).intrinsic(&format!("llvm.nvvm.{name}.approx.f"), &[], &operands));
    }
}

/// After optimisation: hides from the driver's compiler the operands that it could work out.
pub fn hide_constants(function: Value) {
    let is_approximate = |call: &Value| call.called_intrinsic().is_some_and(|name| name.contains(".approx."));
    let calls: Vec<_> = function.instructions().into_iter().filter(is_approximate).collect();
    if calls.is_empty() {
        return;
    }
    let is_unknown = |value: Value| !value.is_instruction() || value.address().is_some() || is_approximate(&value);
    let mut open = open_values(function, is_unknown);
    // A sum that a loop builds from unknown terms is unknown, but for its first round.
    let is_open_sum = |phi: &Value| phi.is(Opcode::Phi) && phi.operands().any(|operand| open.contains(&operand));
    let sums: Vec<_> = function.instructions().into_iter().filter(is_open_sum).collect();
    open = open_values(function, |value| is_unknown(value) || sums.contains(&value));
    let (start, mut zero) = (Builder::at_start(function.entry()), None);
    for call in calls {
        let at = call.arguments().len() as u32 - 1;
        let (b, operand) = (Builder::before(call), call.operand(at));
        if !open.contains(&operand) {
            let zero = *zero.get_or_insert_with(|| {
                start.lshr(start.intrinsic("llvm.nvvm.read.ptx.sreg.dynamic_smem_size", &[], &[]), Value::i32(30))
            });
            let bits = Type::int(Module::of(function).layout().bits(operand.ty()) as u32);
            call.set_operand(at, b.bitcast(b.xor(b.bitcast(operand, bits), b.resize(zero, bits, false)), operand.ty()));
        }
    }
}

/// The values that are computed from a thread's or block's index, or from one that `is_unknown` picks.
fn open_values(function: Value, is_unknown: impl Fn(Value) -> bool) -> HashSet<Value> {
    let is_index = |name: String| name.contains("sreg.tid") || name.contains(".ctaid");
    let is_source = |value: &Value| is_unknown(*value) || value.called_intrinsic().is_some_and(is_index);
    let mut work: Vec<_> = function.instructions().into_iter().chain(function.parameters()).filter(is_source).collect();
    let mut open = HashSet::new();
    while let Some(value) = work.pop() {
        if open.insert(value) {
            // A choice may fall on another operand.
            work.extend(value.users().into_iter().filter(|user| !user.is_any(&[Opcode::Select, Opcode::Phi])));
        }
    }
    open
}
