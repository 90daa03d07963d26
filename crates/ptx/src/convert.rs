//! `cvt`.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::{Kind, Ty};
use anychip_llvm::{FloatPredicate, Opcode, Type, Value};

impl Emitter<'_> {
    pub fn convert(&self) -> Result<()> {
        if let Some(format) = self.choice(&["e4m3x2", "e5m2x2"]) {
            return self.convert_float8(format);
        }
        if self.has("pack") {
            return self.types().first().map_or_else(|| self.unknown(), |&to| self.saturate_and_pack(to));
        }
        let [to, from] = self.types()[..] else { return self.unknown() };
        if from.count != 1 || to.bits > 64 || from.bits > 64 {
            return self.unknown();
        }
        // The first source goes to the upper half.
        let converted =
            (1..=to.count as usize).rev().map(|index| self.convert_one(self.get(index, from)?, from, to.element()));
        self.set(0, self.pack(&converted.collect::<Result<Vec<_>>>()?), to)
    }

    /// Two 8-bit floats from or to a wider type. The destination's type is named first.
    fn convert_float8(&self, pair: &str) -> Result<()> {
        let (b, wide, format, codes) = (&self.b, self.ty()?, pair.trim_end_matches("x2"), Ty::unsigned(16));
        if !wide.is_real() || wide.bits * wide.count != 32 {
            return self.unknown();
        }
        if self.instruction.modifiers.last().is_some_and(|last| last == pair) {
            let widen = |code| {
                let real =
                    self.library(&format!("float_from_{format}"), Type::float(), &[b.resize(code, Type::i32(), false)]);
                self.to_bits(real, wide)
            };
            let widened: Vec<_> = self.unpack(self.get(1, codes)?, 2).into_iter().map(widen).collect();
            return self.set(0, self.pack(&widened), wide);
        }
        let sources = match wide.count {
            1 => vec![self.get(2, wide)?, self.get(1, wide)?],
            _ => self.unpack(self.get(1, wide)?, 2),
        };
        let narrow = |bits| {
            let real = self.limited(self.to_real(bits, wide));
            b.resize(self.library(&format!("float_to_{format}"), Type::i32(), &[real]), Type::i8(), false)
        };
        self.set(0, self.pack(&sources.into_iter().map(narrow).collect::<Vec<_>>()), codes)
    }

    /// `cvt.pack`. Bytes leave room above them for the low half of a third source.
    fn saturate_and_pack(&self, to: Ty) -> Result<()> {
        let (b, source) = (&self.b, Ty { kind: Kind::Signed, ..Ty::U32 });
        if to.is_real() || !matches!(to.bits, 8 | 16) {
            return self.unknown();
        }
        let narrow = |index| {
            let wide = b.resize(self.get(index, source)?, Type::i64(), true);
            Ok::<_, String>(b.resize(self.clamp(wide, to), to.word(), false))
        };
        let pair = self.pack(&[narrow(2)?, narrow(1)?]);
        self.set(0, if to.bits == 8 { self.pack(&[pair, self.get(3, Ty::unsigned(16))?]) } else { pair }, Ty::U32)
    }

    /// With `.satfinite`, the nearest value that the destination holds as a finite number. NaN stays.
    fn kept_finite(&self, real: Value, to: Ty) -> Value {
        if !self.has("satfinite") {
            return real;
        }
        let largest = f32::from_bits(match (to.kind, to.bits) {
            (Kind::BFloat, _) => 0x7f7f_0000,
            (_, 16) => 0x477f_e000,
            _ => 0x7f7f_e000,
        });
        let largest = real.ty().real(largest.into());
        let is_beyond = self.b.fcmp(FloatPredicate::Ogt, self.call("fabs", &[real]), largest);
        self.b.select(is_beyond, self.call("copysign", &[largest, real]), real)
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
            return self.narrow(self.kept_finite(rounded, to), to);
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
