//! Atomics. Lanes that share an address combine first, and local memory needs no locked instruction.

use super::Widener;
use crate::analysis::Certainty;
use anychip_llvm::{AtomicOp, FastMath, IntPredicate, Opcode, Type, Value};

impl Widener<'_> {
    pub fn atomic(&mut self, old: Value) -> Option<Value> {
        let (address, ty) = (old.operand(0), old.access_type());
        let is_local = self.is_local(address) && ty.is_scalar();
        if old.is(Opcode::AtomicRmw) && self.is_element(ty) {
            let (operation, shape) = (old.atomic_op(), self.analysis.shape(address));
            let combines = neutral(operation, ty).is_some() && (!old.is_used() || operation == AtomicOp::Add);
            if self.analysis.is_uniform(address) && combines {
                return self.combined(old, is_local);
            }
            let is_dense = shape.certainty >= Certainty::Assumed && shape.run == self.lanes;
            if is_local && is_dense && shape.stride == self.analysis.layout().size(ty) as i64 {
                let before = self.transfer_runs(address, ty, 1, None, !self.is_full())?;
                let after = self.apply(operation, before, self.vector(old.operand(1)));
                self.transfer_runs(address, ty, 1, Some(after), !self.is_full());
                return Some(before);
            }
        }
        // A locked instruction waits for its line before the next can ask.
        if !is_local && self.analysis.shape(address).is_varying() {
            self.for_each_lane(&[address], Type::void(), |line| self.fetch_line(line[0], true));
        }
        let operands: Vec<_> = old.operands().collect();
        let result = if old.is_used() { old.ty() } else { Type::void() };
        self.for_each_lane(&operands, result, |operands| self.one_atomic(old, operands, is_local))
    }

    fn one_atomic(&self, old: Value, operands: &[Value], is_local: bool) -> Value {
        let b = &self.b;
        if !is_local {
            let mut next = operands.iter().copied();
            return b.copy_with(old, |_| next.next().expect("there is one for each operand"));
        }
        let before = b.load(old.access_type(), operands[0]);
        if old.is(Opcode::AtomicRmw) {
            b.store(self.apply(old.atomic_op(), before, operands[1]), operands[0]);
            return before;
        }
        let matches = b.icmp(IntPredicate::Eq, before, operands[1]);
        b.store(b.select(matches, operands[2], before), operands[0]);
        self.assemble(old.ty(), |index| [before, matches][index as usize])
    }

    /// One atomic for the whole group. Each lane of an addition sees the lanes below it as having gone first.
    fn combined(&self, old: Value, is_local: bool) -> Option<Value> {
        let (b, values) = (&self.b, self.vector(old.operand(1)));
        let total = self.reduce(old.atomic_op(), values);
        let before = self.one_atomic(old, &[self.scalar(old.operand(0)), total], is_local);
        old.is_used().then(|| {
            let own = self.or_neutral(values, old.ty().zero());
            let distances =
                std::iter::successors(Some(1), |distance| Some(distance * 2)).take_while(|&d| d < self.lanes);
            let sums = distances.fold(own, |sums, distance| {
                b.add(sums, b.shuffle(own.ty().zero(), sums, self.lanes - distance..2 * self.lanes - distance))
            });
            b.add(b.splat(before, self.lanes), b.sub(sums, own))
        })
    }

    /// Combines the active lanes.
    pub fn reduce(&self, operation: AtomicOp, values: Value) -> Value {
        let (name, neutral) = neutral(operation, values.ty().element()).expect("the operation is associative");
        let (name, values) = (format!("llvm.vector.reduce.{name}"), self.or_neutral(values, neutral));
        if operation != AtomicOp::FAdd {
            return self.b.intrinsic(&name, &[values.ty()], &[values]);
        }
        let sum = self.b.intrinsic(&name, &[values.ty()], &[neutral, values]);
        sum.add_fast_math(FastMath::REASSOCIATE);
        sum
    }

    /// What an atomic leaves in memory, for scalars or vectors.
    fn apply(&self, operation: AtomicOp, before: Value, value: Value) -> Value {
        let (b, ty) = (&self.b, before.ty());
        let call = |name| b.intrinsic(name, &[ty], &[before, value]);
        match operation {
            AtomicOp::Xchg => value,
            AtomicOp::Add => b.add(before, value),
            AtomicOp::Sub => b.sub(before, value),
            AtomicOp::And => b.and(before, value),
            AtomicOp::Nand => b.not(b.and(before, value)),
            AtomicOp::Or => b.or(before, value),
            AtomicOp::Xor => b.xor(before, value),
            AtomicOp::Max => call("llvm.smax"),
            AtomicOp::Min => call("llvm.smin"),
            AtomicOp::UMax => call("llvm.umax"),
            AtomicOp::UMin => call("llvm.umin"),
            AtomicOp::FAdd => b.binary(Opcode::FAdd, before, value),
            AtomicOp::FSub => b.binary(Opcode::FSub, before, value),
            AtomicOp::FMax => call("llvm.maxnum"),
            AtomicOp::FMin => call("llvm.minnum"),
            AtomicOp::UIncWrap => {
                b.select(b.icmp(IntPredicate::Uge, before, value), ty.zero(), b.add(before, ty.constant(1)))
            }
            AtomicOp::UDecWrap => b.intrinsic("llvm.umin", &[ty], &[b.sub(before, ty.constant(1)), value]),
            AtomicOp::USubCond => b.intrinsic("llvm.umin", &[ty], &[before, b.sub(before, value)]),
            AtomicOp::USubSat => call("llvm.usub.sat"),
            AtomicOp::FMaximum => call("llvm.maximum"),
            AtomicOp::FMinimum => call("llvm.minimum"),
        }
    }
}

/// The reduction that combines operands of an atomic, and the operand that changes nothing.
fn neutral(operation: AtomicOp, ty: Type) -> Option<(&'static str, Value)> {
    let lowest = || -1 << (ty.int_bits() - 1);
    Some(match operation {
        AtomicOp::Add | AtomicOp::Sub => ("add", ty.zero()),
        AtomicOp::And => ("and", ty.all_ones()),
        AtomicOp::Or => ("or", ty.zero()),
        AtomicOp::Xor => ("xor", ty.zero()),
        AtomicOp::Max => ("smax", ty.constant(lowest())),
        AtomicOp::Min => ("smin", ty.constant(!lowest())),
        AtomicOp::UMax => ("umax", ty.zero()),
        AtomicOp::UMin => ("umin", ty.all_ones()),
        // Sixteen-bit sums depend too much on the order of their terms.
        AtomicOp::FAdd if ty == Type::float() || ty == Type::double() => ("fadd", ty.real(-0.0)),
        _ => return None,
    })
}
