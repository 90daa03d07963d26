//! Comparisons and selections.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::Ty;
use anychip_llvm::{FloatPredicate, IntPredicate, Opcode, Type, Value};

impl Emitter<'_> {
    pub fn compare(&self) -> Result<()> {
        let (b, ty, result) = (&self.b, self.ty()?, self.types()[0]);
        let tests = || {
            let (left, right) = (self.unpack(self.get(1, ty)?, ty.count), self.unpack(self.get(2, ty)?, ty.count));
            left.into_iter().zip(right).map(|(x, y)| self.test(x, y, ty)).collect::<Result<Vec<_>>>()
        };
        match self.instruction.name.as_str() {
            "selp" => self.set(0, b.select(self.get(3, Ty::PREDICATE)?, self.get(1, ty)?, self.get(2, ty)?), ty),
            "slct" => {
                let selector = self.get(3, ty)?;
                let picks_first = match ty.is_real() {
                    true => {
                        b.fcmp(FloatPredicate::Oge, self.to_real(selector, ty), self.to_real(selector.ty().zero(), ty))
                    }
                    false => b.icmp(IntPredicate::Sge, selector, selector.ty().zero()),
                };
                self.set(0, b.select(picks_first, self.get(1, result)?, self.get(2, result)?), result)
            }
            "setp" => {
                let tests = tests()?;
                let second = tests.get(1).copied().unwrap_or_else(|| b.not(tests[0]));
                self.set_with_flag(self.combined(tests[0])?, Ty::PREDICATE, self.combined(second)?)
            }
            "set" => {
                let word = Type::int(result.bits * result.count / ty.count);
                let yes =
                    if result.is_real() { self.to_bits(Type::float().real(1.0), result) } else { word.all_ones() };
                if yes.ty() != word || result.bits == 64 {
                    return self.unknown();
                }
                let picked = tests()?.into_iter().map(|test| Ok(b.select(self.combined(test)?, yes, word.zero())));
                self.set(0, self.pack(&picked.collect::<Result<Vec<_>>>()?), result)
            }
            _ => {
                // Bits of LLVM's class mask, from NaNs through negative to positive numbers.
                let classes = match self.instruction.modifiers[0].as_str() {
                    _ if !ty.is_real() => return self.unknown(),
                    "finite" => 0b01_1111_1000,
                    "infinite" => 0b10_0000_0100,
                    "number" => 0b11_1111_1100,
                    "notanumber" => 0b00_0000_0011,
                    "normal" => 0b01_0110_1000,
                    "subnormal" => 0b00_1001_0000,
                    _ => return self.unknown(),
                };
                let real = self.to_real(self.get(1, ty.element())?, ty);
                self.set(0, self.call("is.fpclass", &[real, Value::i32(classes)]), Ty::PREDICATE)
            }
        }
    }

    fn test(&self, x: Value, y: Value, ty: Ty) -> Result<Value> {
        let relation = self.instruction.modifiers[0].as_str();
        if ty.is_real() {
            use FloatPredicate::*;
            let names = "eq ne lt le gt ge equ neu ltu leu gtu geu num nan".split(' ');
            let mut predicates = names.zip([Oeq, One, Olt, Ole, Ogt, Oge, Ueq, Une, Ult, Ule, Ugt, Uge, Ord, Uno]);
            let Some((_, predicate)) = predicates.find(|&(name, _)| name == relation) else { return self.unknown() };
            return Ok(self.b.fcmp(predicate, self.to_real(x, ty), self.to_real(y, ty)));
        }
        use IntPredicate::*;
        let predicate = match (relation, ty.is_signed()) {
            ("eq", _) => Eq,
            ("ne", _) => Ne,
            ("lt", true) => Slt,
            ("le", true) => Sle,
            ("gt", true) => Sgt,
            ("ge", true) => Sge,
            ("lt" | "lo", _) => Ult,
            ("le" | "ls", _) => Ule,
            ("gt" | "hi", _) => Ugt,
            ("ge" | "hs", _) => Uge,
            _ => return self.unknown(),
        };
        Ok(self.b.icmp(predicate, x, y))
    }

    /// Joins a result with the predicate in the fourth operand, if there is one.
    fn combined(&self, test: Value) -> Result<Value> {
        let opcode = match self.choice(&["and", "or", "xor"]) {
            None => return Ok(test),
            Some("and") => Opcode::And,
            Some("or") => Opcode::Or,
            Some(_) => Opcode::Xor,
        };
        Ok(self.b.binary(opcode, test, self.get(3, Ty::PREDICATE)?))
    }
}
