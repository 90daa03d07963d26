//! `cvt`.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::Ty;
use anychip_llvm::{FloatPredicate, Opcode, Type, Value};

impl Emitter<'_> {
    pub fn convert(&self) -> Result<()> {
        let [to, from] = self.types()[..] else { return self.unknown() };
        if self.has("satfinite") || from.count != 1 || to.bits > 64 || from.bits > 64 {
            return self.unknown();
        }
        // The first source goes to the upper half.
        let converted =
            (1..=to.count as usize).rev().map(|index| self.convert_one(self.get(index, from)?, from, to.element()));
        self.set(0, self.pack(&converted.collect::<Result<Vec<_>>>()?), to)
    }

    fn convert_one(&self, bits: Value, from: Ty, to: Ty) -> Result<Value> {
        let b = &self.b;
        if !from.is_real() && !to.is_real() {
            let wide = b.resize(bits, Type::int(if from.bits.max(to.bits) == 64 { 128 } else { 64 }), from.is_signed());
            return Ok(b.resize(if self.has("sat") { self.clamp(wide, to) } else { wide }, to.word(), false));
        }
        if !from.is_real() {
            return self.narrow(self.integer_to_real(bits, from, to), to);
        }
        let real = self.to_real(bits, from);
        let rounded = match self.choice(&["rni", "rzi", "rmi", "rpi"]) {
            Some("rni") => self.call("roundeven", &[real]),
            Some("rzi") => self.call("trunc", &[real]),
            Some("rmi") => self.call("floor", &[real]),
            Some(_) => self.call("ceil", &[real]),
            None => real,
        };
        if to.is_real() {
            return self.narrow(rounded, to);
        }
        let name = if to.is_signed() { "llvm.fptosi.sat" } else { "llvm.fptoui.sat" };
        Ok(b.intrinsic(name, &[to.word(), rounded.ty()], &[rounded]))
    }

    /// Rounds as asked for a `float` or a `double`. For a smaller type the `double` is left to round.
    fn integer_to_real(&self, bits: Value, from: Ty, to: Ty) -> Value {
        let (real, name) = if to.bits == 32 { (Type::float(), "float") } else { (Type::double(), "double") };
        match self.direction() {
            Some(direction) => {
                let function = format!("{}ll2{name}_{direction}", if from.is_signed() { "" } else { "u" });
                self.library(&function, real, &[self.b.resize(bits, Type::i64(), from.is_signed())])
            }
            None => self.b.cast(if from.is_signed() { Opcode::SIToFP } else { Opcode::UIToFP }, bits, real),
        }
    }

    fn narrow(&self, real: Value, to: Ty) -> Result<Value> {
        let (b, is_double) = (&self.b, real.ty() == Type::double());
        if self.has("tf32") {
            let rounding = match self.choice(&["rna", "rz"]) {
                Some("rna") if !is_double => 0x1000,
                Some(_) if !is_double => 0,
                _ => return self.unknown(),
            };
            return Ok(b.and(b.add(b.bitcast(real, Type::i32()), Value::i32(rounding)), Value::i32(!0x1fff)));
        }
        let to_float = |direction| self.library(&format!("double2float_{direction}"), Type::float(), &[real]);
        Ok(match (to.bits, is_double, self.direction()) {
            (64, ..) => self.to_bits(b.cast(Opcode::FPExt, real, Type::double()), to),
            (32, true, Some(direction)) => self.to_bits(to_float(direction), to),
            (32, ..) => self.to_bits(b.cast(Opcode::FPTrunc, real, Type::float()), to),
            (_, false, _) => self.to_sixteen(real, to),
            // With an odd last bit for an inexact result, rounding twice is the same as rounding once.
            _ => {
                let truncated = to_float("rz");
                let is_inexact = b.fcmp(FloatPredicate::One, b.cast(Opcode::FPExt, truncated, real.ty()), real);
                let sticky = b.or(b.bitcast(truncated, Type::i32()), b.resize(is_inexact, Type::i32(), false));
                self.to_sixteen(b.bitcast(sticky, Type::float()), to)
            }
        })
    }

    /// Rounds to nearest, then steps to the neighbour if that went the wrong way.
    fn to_sixteen(&self, real: Value, to: Ty) -> Value {
        let (b, nearest) = (&self.b, self.to_bits(real, to));
        let Some(direction) = self.direction() else { return nearest };
        let [wanted, got] = [real, self.to_real(nearest, to)].map(|value| self.call("fabs", &[value]));
        let outwards = match direction {
            "rz" => Value::bool(false),
            "ru" => b.fcmp(FloatPredicate::Ogt, real, real.ty().zero()),
            _ => b.fcmp(FloatPredicate::Olt, real, real.ty().zero()),
        };
        let step = |predicate| b.resize(b.fcmp(predicate, got, wanted), nearest.ty(), false);
        b.select(outwards, b.add(nearest, step(FloatPredicate::Olt)), b.sub(nearest, step(FloatPredicate::Ogt)))
    }
}
