//! Questions about the active lanes.

use super::Widener;
use super::values::Lane;
use anychip_llvm::{IntPredicate, Type, Value};

impl Widener<'_> {
    /// Whether all lanes are known to be active.
    pub fn is_full(&self) -> bool {
        self.mask == self.mask.ty().all_ones()
    }

    /// The active lanes in which a condition holds. Other lanes may be poison, so this is no `and`.
    pub fn within_mask(&self, condition: Value) -> Value {
        if self.is_full() { condition } else { self.b.select(self.mask, condition, condition.ty().zero()) }
    }

    /// `vector` in the active lanes and `neutral` in the others.
    pub fn or_neutral(&self, vector: Value, neutral: Value) -> Value {
        if self.is_full() { vector } else { self.b.select(self.mask, vector, self.b.splat(neutral, self.lanes)) }
    }

    /// A mask as an `i32`.
    pub fn bits(&self, mask: Value) -> Value {
        let lanes = mask.ty().lanes();
        let packed = match mask == mask.ty().all_ones() {
            true => Type::int(lanes).all_ones(),
            false => self.b.bitcast(mask, Type::int(lanes)),
        };
        self.b.resize(packed, Type::i32(), false)
    }

    pub fn any(&self, mask: Value) -> Value {
        self.b.icmp(IntPredicate::Ne, self.bits(mask), Value::i32(0))
    }

    pub fn all(&self, mask: Value) -> Value {
        self.b.icmp(IntPredicate::Eq, self.bits(mask), self.bits(mask.ty().all_ones()))
    }

    /// Whether a condition holds in every active lane.
    pub fn all_active(&self, condition: Value) -> Value {
        self.b.not(self.any(self.within_mask(self.b.not(condition))))
    }

    /// The position of the lowest bit, where one is set.
    pub fn lowest(&self, bits: Value) -> Value {
        self.b.intrinsic("llvm.cttz", &[Type::i32()], &[bits, Value::bool(true)])
    }

    /// The first active lane of a run, or any of its lanes if none is.
    pub fn first_active(&self, first: u32, run: u32) -> Lane {
        let extra = (!self.is_full()).then(|| {
            let bits = self.b.lshr(self.bits(self.mask), Value::i32(first));
            self.lowest(if run == self.lanes { bits } else { self.b.or(bits, Value::i32(1 << (run - 1))) })
        });
        Lane { first, extra }
    }

    pub fn last_active(&self) -> Value {
        if self.is_full() {
            return Value::i32(self.lanes - 1);
        }
        let zeros = self.b.intrinsic("llvm.ctlz", &[Type::i32()], &[self.bits(self.mask), Value::bool(true)]);
        self.b.xor(zeros, Value::i32(31))
    }
}
