//! Floating-point arithmetic. Sixteen-bit types compute in `float`, and approximate instructions use library functions.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::{Kind, Ty};
use anychip_llvm::{FloatPredicate, Opcode, Type, Value};

impl Emitter<'_> {
    /// One element's bits as a `float` or a `double`.
    pub fn to_real(&self, bits: Value, ty: Ty) -> Value {
        let b = &self.b;
        match (ty.kind, ty.bits) {
            (Kind::BFloat, _) => b.bitcast(self.pack(&[bits.ty().zero(), bits]), Type::float()),
            (_, 16) => b.cast(Opcode::FPExt, b.bitcast(bits, Type::half()), Type::float()),
            _ => self.flushed(b.bitcast(bits, ty.llvm())),
        }
    }

    /// Applies any `.sat` or `.relu`.
    pub fn limited(&self, real: Value) -> Value {
        let zero = real.ty().zero();
        match self.choice(&["sat", "relu"]) {
            Some("sat") => self.call("minnum", &[self.call("maxnum", &[real, zero]), real.ty().real(1.0)]),
            Some(_) => self.b.select(self.b.fcmp(FloatPredicate::Olt, real, zero), zero, real),
            None => real,
        }
    }

    /// Rounds to nearest, within any limits.
    pub fn to_bits(&self, real: Value, ty: Ty) -> Value {
        let (b, word, real) = (&self.b, ty.element().word(), self.limited(real));
        let narrowed = match (ty.kind, ty.bits) {
            (Kind::BFloat, _) => {
                let bits = b.bitcast(real, Type::i32());
                let rounding = b.add(b.and(b.lshr(bits, Value::i32(16)), Value::i32(1)), Value::i32(0x7fff));
                self.unpack(b.add(bits, rounding), 2)[1]
            }
            (_, 16) => b.bitcast(b.cast(Opcode::FPTrunc, real, Type::half()), word),
            _ => return b.bitcast(self.flushed(real), word),
        };
        b.select(b.fcmp(FloatPredicate::Uno, real, real), word.constant(0x7fff), narrowed)
    }

    fn flushed(&self, real: Value) -> Value {
        if !self.has("ftz") || real.ty() != Type::float() {
            return real;
        }
        let is_tiny =
            self.b.fcmp(FloatPredicate::Olt, self.call("fabs", &[real]), real.ty().real(f32::MIN_POSITIVE.into()));
        self.b.select(is_tiny, self.call("copysign", &[real.ty().zero(), real]), real)
    }

    /// The device library's suffix for a rounding mode other than to nearest.
    pub fn direction(&self) -> Option<&'static str> {
        self.choice(&["rz", "rm", "rp"]).map(|mode| match mode {
            "rm" => "rd",
            "rp" => "ru",
            _ => "rz",
        })
    }

    pub fn float(&self) -> Result<()> {
        let (b, name, ty) = (&self.b, self.instruction.name.as_str(), self.ty()?);
        let (prefix, suffix) = if ty.bits == 64 { ("d", "") } else { ("f", "f") };
        let binary = |operation: &str, opcode, x: Value, y| match self.direction() {
            Some(direction) => self.library(&format!("{prefix}{operation}_{direction}"), x.ty(), &[x, y]),
            None => b.binary(opcode, x, y),
        };
        match name {
            "add" => self.map_real(ty, |[x, y]| binary("add", Opcode::FAdd, x, y)),
            "sub" => self.map_real(ty, |[x, y]| binary("add", Opcode::FAdd, x, b.fneg(y))),
            "mul" => self.map_real(ty, |[x, y]| binary("mul", Opcode::FMul, x, y)),
            "div" => self.map_real(ty, |[x, y]| binary("div", Opcode::FDiv, x, y)),
            "rcp" => self.map_real(ty, |[x]| binary("div", Opcode::FDiv, x.ty().real(1.0), x)),
            "fma" if ty.bits == 16 => self.map(ty, |all: [_; 3]| {
                let function = if ty.kind == Kind::BFloat { "fma_bfloat16" } else { "fma_half" };
                let bits = self.library(function, Type::i32(), &all.map(|bits| b.resize(bits, Type::i32(), false)));
                Ok(self.to_bits(self.to_real(b.resize(bits, all[0].ty(), false), ty), ty))
            }),
            "fma" | "mad" => self.map_real(ty, |all: [_; 3]| match self.direction() {
                Some(direction) => self.library(&format!("fma{suffix}_{direction}"), all[0].ty(), &all),
                None => self.call("fma", &all),
            }),
            "sqrt" => self.map_real(ty, |[x]| match self.direction() {
                Some(direction) => self.library(&format!("{prefix}sqrt_{direction}"), x.ty(), &[x]),
                None => self.call("sqrt", &[x]),
            }),
            "neg" => self.map_real(ty, |[x]| b.fneg(x)),
            "abs" => self.map_real(ty, |[x]| self.call("fabs", &[x])),
            "copysign" => self.map_real(ty, |[sign, x]| self.call("copysign", &[x, sign])),
            "min" | "max" if !self.has("xorsign") && self.instruction.operands.len() == 3 => self
                .map_real(ty, |both: [_; 2]| {
                    self.call(&format!("{name}{}", if self.has("NaN") { "imum" } else { "num" }), &both)
                }),
            "rsqrt" | "tanh" | "ex2" | "lg2" | "sin" | "cos" if ty.bits < 64 || name == "rsqrt" => {
                let function = match name {
                    "ex2" => "exp2",
                    "lg2" => "fast_log2",
                    "sin" => "fast_sin",
                    "cos" => "fast_cos",
                    same => same,
                };
                self.map_real(ty, |[x]| self.library(&format!("{function}{suffix}"), x.ty(), &[x]))
            }
            _ => self.unknown(),
        }
    }

    fn map_real<const N: usize>(&self, ty: Ty, operation: impl Fn([Value; N]) -> Value) -> Result<()> {
        if ty.bits == 16 && self.direction().is_some() {
            return self.unknown();
        }
        self.map(ty, |inputs| Ok(self.to_bits(operation(inputs.map(|bits| self.to_real(bits, ty))), ty)))
    }
}
