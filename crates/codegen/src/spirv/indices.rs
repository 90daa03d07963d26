//! Indices, as a driver's vectoriser needs them.

use super::instructions;
use anychip_llvm::{Builder, IntPredicate, Module, Opcode, Type, Value};

const DEEPEST: u32 = 6;

/// Does in 64 bits the sums that lie between a thread's position and an extension. A driver's positions have 64 bits, and
/// it loses their stride if they are cut to 32 and extended again.
pub fn widen(module: &Module) {
    for cast in instructions(module).into_iter().filter(|cast| cast.is(Opcode::SExt) || cast.is(Opcode::ZExt)) {
        let (sum, is_signed) = (cast.operand(0), cast.is(Opcode::SExt));
        if cast.ty() == Type::i64() && follows_position(sum, is_signed, DEEPEST) {
            cast.replace_with(wide(&Builder::before(cast), sum, is_signed, DEEPEST));
        }
    }
}

/// Keeps reads of a thread's own arrays within them. In a branch that no lane takes, Intel's CPU runtime may skip the
/// division that gives an index, and still read at it.
pub fn confine(module: &Module) {
    for load in instructions(module).into_iter().filter(|load| load.is(Opcode::Load)) {
        let address = load.operand(0);
        if !address.is(Opcode::Gep) || address.operands().len() != 2 || address.operand(1).is_constant() {
            continue;
        }
        let (base, index) = (address.operand(0), address.operand(1));
        let array = if base.is(Opcode::AddrSpaceCast) { base.operand(0) } else { base };
        if array.is(Opcode::Alloca) && array.operand(0).as_uint() == Some(1) && index.ty() == Type::i64() {
            let [whole, each] = [array.allocated_type(), address.gep_type()].map(|ty| module.layout().size(ty));
            let (b, last) = (Builder::before(load), Value::i64((whole.saturating_sub(1) / each.max(1)) as i64));
            let within = b.select(b.icmp(IntPredicate::Ult, index, last), index, last);
            load.set_operand(0, b.gep(address.gep_type(), base, &[within], 0));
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
