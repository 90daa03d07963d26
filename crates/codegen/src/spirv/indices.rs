//! A driver's thread indices have 64 bits. Its vectoriser loses their stride if they are cut to 32 and extended again.

use super::instructions;
use anychip_llvm::{Builder, Module, Opcode, Type, Value};

const DEEPEST: u32 = 6;

/// Does in 64 bits the sums that lie between a thread's position and an extension.
pub fn widen(module: &Module) {
    for cast in instructions(module).into_iter().filter(|cast| cast.is(Opcode::SExt) || cast.is(Opcode::ZExt)) {
        let (sum, is_signed) = (cast.operand(0), cast.is(Opcode::SExt));
        if cast.ty() == Type::i64() && follows_position(sum, is_signed, DEEPEST) {
            cast.replace_with(wide(&Builder::before(cast), sum, is_signed, DEEPEST));
        }
    }
}

fn is_exact_sum(value: Value, is_signed: bool) -> bool {
    (value.is(Opcode::Add) || value.is(Opcode::Sub)) && if is_signed { value.nsw() } else { value.nuw() }
}

fn follows_position(value: Value, is_signed: bool, depth: u32) -> bool {
    value.called_intrinsic().is_some_and(|name| name == "llvm.nvvm.read.ptx.sreg.tid.x")
        || depth > 0
            && is_exact_sum(value, is_signed)
            && value.operands().any(|term| follows_position(term, is_signed, depth - 1))
}

fn wide(b: &Builder, value: Value, is_signed: bool, depth: u32) -> Value {
    if !is_exact_sum(value, is_signed) || !follows_position(value, is_signed, depth) {
        return b.resize(value, Type::i64(), is_signed);
    }
    let [left, right] = [0, 1].map(|index| wide(b, value.operand(index), is_signed, depth - 1));
    let sum = b.binary(value.opcode(), left, right);
    sum.set_nsw(true);
    sum
}
