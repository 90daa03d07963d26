//! Sets of lanes, and questions about the active ones.

use super::Widener;
use super::values::Lane;
use anychip_llvm::{IntPredicate, Opcode, Type, Value};

/// Nested conditions looked through in search of index comparisons.
const DEPTH: u32 = 6;

/// A set of lanes in both its forms. Whichever is not used is dead code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mask {
    pub vector: Value,
    /// An `i32`.
    pub bits: Value,
}

impl Mask {
    pub fn full(lanes: u32) -> Mask {
        Mask { vector: Type::bool().vector(lanes).all_ones(), bits: low_bits(lanes) }
    }

    pub fn map(self, change: impl Fn(Value) -> Value) -> Mask {
        Mask { vector: change(self.vector), bits: change(self.bits) }
    }

    pub fn zip(self, other: Mask, combine: impl Fn(Value, Value) -> Value) -> Mask {
        Mask { vector: combine(self.vector, other.vector), bits: combine(self.bits, other.bits) }
    }
}

pub fn low_bits(count: u32) -> Value {
    Value::i32(u32::MAX >> (32 - count))
}

impl Widener<'_> {
    /// Whether all lanes are known to be active.
    pub fn is_full(&self) -> bool {
        self.mask == Mask::full(self.lanes)
    }

    /// The active lanes in which an old condition holds, and those in which it does not.
    pub fn divide_by(&self, condition: Value) -> [Mask; 2] {
        let (b, vector) = (&self.b, self.vector(condition));
        // Other lanes may be poison, so this is no `and`.
        let within = |side| if self.is_full() { side } else { b.select(self.mask.vector, side, side.ty().zero()) };
        let yes = b.and(self.mask.bits, self.condition_bits(condition, DEPTH));
        [
            Mask { vector: within(vector), bits: yes },
            Mask { vector: within(b.not(vector)), bits: b.xor(self.mask.bits, yes) },
        ]
    }

    /// `vector` in the active lanes and `neutral` in the others.
    pub fn or_neutral(&self, vector: Value, neutral: Value) -> Value {
        if self.is_full() { vector } else { self.b.select(self.mask.vector, vector, self.b.splat(neutral, self.lanes)) }
    }

    fn pack(&self, condition: Value) -> Value {
        self.b.resize(self.b.bitcast(self.b.freeze(condition), Type::int(self.lanes)), Type::i32(), false)
    }

    pub fn any(&self, bits: Value) -> Value {
        self.b.icmp(IntPredicate::Ne, bits, Value::i32(0))
    }

    pub fn are_all_active(&self) -> Value {
        self.b.icmp(IntPredicate::Eq, self.mask.bits, low_bits(self.lanes))
    }

    /// Whether a vector condition holds in every active lane.
    pub fn holds_in_all(&self, condition: Value) -> Value {
        self.b.icmp(IntPredicate::Eq, self.b.and(self.mask.bits, self.pack(condition)), self.mask.bits)
    }

    /// Comparisons of indices need no vector instruction, so a group that has nothing to do learns that quickly.
    fn condition_bits(&self, old: Value, depth: u32) -> Value {
        let (b, shape) = (&self.b, self.analysis.shape(old));
        let part = |index| self.condition_bits(old.operand(index), depth - 1);
        match old.opcode() {
            _ if !self.has_scalar_bits(old, depth) => self.pack(self.vector(old)),
            _ if shape.is_exact() => self.bits_by_run(shape.run, |first| {
                b.select(b.freeze(self.lane(old, Lane::at(first))), low_bits(shape.run), Value::i32(0))
            }),
            Opcode::ICmp => self.compare_bits(old),
            Opcode::Freeze => part(0),
            Opcode::Select => {
                let picks = part(0);
                b.or(b.and(picks, part(1)), b.and(b.not(picks), part(2)))
            }
            opcode => b.binary(opcode, part(0), part(1)),
        }
    }

    fn has_scalar_bits(&self, old: Value, depth: u32) -> bool {
        let shape = self.analysis.shape(old);
        match old.opcode() {
            _ if shape.is_exact() => shape.stride == 0,
            Opcode::ICmp => self.index_and_bound(old).is_some(),
            Opcode::And | Opcode::Or | Opcode::Xor | Opcode::Select | Opcode::Freeze if depth > 0 => {
                old.operands().any(|part| !part.is_constant() && self.has_scalar_bits(part, depth - 1))
            }
            _ => false,
        }
    }

    /// A comparison as `index predicate bound`, where the index counts up in runs that share a bound.
    fn index_and_bound(&self, compare: Value) -> Option<(Value, IntPredicate, Value)> {
        let (left, predicate, right) = (compare.operand(0), compare.int_predicate(), compare.operand(1));
        let fits = |&(index, _, bound): &(Value, IntPredicate, Value)| {
            let (ty, index, bound) = (index.ty(), self.analysis.shape(index), self.analysis.shape(bound));
            let is_affine = index.is_exact() && bound.is_exact() && (index.stride, bound.stride) == (1, 0);
            let is_known_size =
                ty.is_int() && (ty.int_bits() == 64 && index.stays_below(63) || (8..=32).contains(&ty.int_bits()));
            is_affine && is_known_size && index.run.min(bound.run) >= 8.min(self.lanes)
        };
        [(left, predicate, right), (right, predicate.swapped(), left)].into_iter().find(fits)
    }

    fn compare_bits(&self, compare: Value) -> Value {
        use IntPredicate::*;
        let (b, wide) = (&self.b, Type::i64());
        let (index, predicate, bound) = self.index_and_bound(compare).expect("the caller checked");
        let (shape, bits) = (self.analysis.shape(index), index.ty().int_bits());
        let (run, signed) = (shape.run.min(self.analysis.shape(bound).run), matches!(predicate, Slt | Sle | Sgt | Sge));
        let limit = wide.constant(run.into());
        let at_most_run = |count| b.intrinsic("llvm.umin", &[wide], &[count, limit]);
        let lowest = |count| b.sub(b.shl(wide.constant(1), at_most_run(count)), wide.constant(1));
        let true_lanes = self.bits_by_run(run, |first| {
            let [start, end] = [index, bound].map(|value| b.freeze(self.lane(value, Lane::at(first))));
            let distance = b.resize(b.sub(end, start), wide, false);
            let equal = b.and(b.shl(wide.constant(1), at_most_run(distance)), lowest(limit));
            let mut below = b.select(b.icmp(if signed { Slt } else { Ult }, start, end), lowest(distance), wide.zero());
            if !shape.stays_below(bits - u32::from(signed)) {
                // Lanes past the wrap start again from the least value.
                let least = start.ty().constant(i64::from(signed) << (bits - 1));
                let to_wrap = b.add(b.resize(b.not(b.sub(start, least)), wide, false), wide.constant(1));
                let to_end = b.add(to_wrap, b.resize(b.sub(end, least), wide, false));
                below = b.or(below, b.xor(lowest(to_end), lowest(to_wrap)));
            }
            let lanes = match predicate {
                Eq | Ne => equal,
                Ult | Slt | Uge | Sge => below,
                Ule | Sle | Ugt | Sgt => b.or(below, equal),
            };
            b.resize(lanes, Type::i32(), false)
        });
        if matches!(predicate, Eq | Ult | Slt | Ule | Sle) { true_lanes } else { b.not(true_lanes) }
    }

    fn bits_by_run(&self, run: u32, bits: impl Fn(u32) -> Value) -> Value {
        self.runs(run).fold(Value::i32(0), |all, first| self.b.or(self.b.shl(bits(first), Value::i32(first)), all))
    }

    /// The position of the lowest bit, where one is set.
    pub fn lowest(&self, bits: Value) -> Value {
        self.b.intrinsic("llvm.cttz", &[Type::i32()], &[bits, Value::bool(true)])
    }

    /// The first active lane of a run, or any of its lanes if none is.
    pub fn first_active(&self, first: u32, run: u32) -> Lane {
        let extra = (!self.is_full()).then(|| {
            let bits = self.b.lshr(self.mask.bits, Value::i32(first));
            self.lowest(if run == self.lanes { bits } else { self.b.or(bits, Value::i32(1 << (run - 1))) })
        });
        Lane { first, extra }
    }

    pub fn last_active(&self) -> Value {
        let zeros = self.b.intrinsic("llvm.ctlz", &[Type::i32()], &[self.mask.bits, Value::bool(true)]);
        self.b.xor(zeros, Value::i32(31))
    }
}
