//! Warp functions, for a group that is one whole warp.

use super::Widener;
use crate::Primitive;
use anychip_llvm::{Type, Value};

impl Widener<'_> {
    pub fn primitive(&mut self, old: Value, primitive: Primitive) {
        let b = &self.b;
        let result = match primitive {
            Primitive::Sync => return,
            Primitive::Stop => b.copy(old),
            Primitive::All => b.not(self.any(self.divide_by(old.operand(0))[1].bits)),
            Primitive::Ballot => self.divide_by(old.operand(1))[0].bits,
            Primitive::Reduce => {
                let operation = old.operand(2).as_uint().expect("the operation is a constant");
                self.reduce(Primitive::REDUCTIONS[operation as usize], self.vector(old.operand(1)))
            }
            Primitive::Shuffle => {
                let values = self.or_neutral(b.freeze(self.vector(old.operand(1))), Value::i32(0));
                if !self.analysis.is_uniform(old) {
                    let lanes = b.freeze(self.vector(old.operand(2)));
                    let ty = Type::i32().vector(self.lanes);
                    let lanes = b.and(lanes, ty.constant(i64::from(self.lanes) - 1));
                    let permuted = b.call_named(Primitive::Permute.name(), ty, &[values, lanes]);
                    return self.define_vector(old, permuted);
                }
                b.extract_element(values, b.and(self.scalar(old.operand(2)), Value::i32(self.lanes - 1)))
            }
            Primitive::Permute | Primitive::Address => unreachable!("only vector code has these"),
        };
        self.define_scalars(old, vec![result]);
    }
}
