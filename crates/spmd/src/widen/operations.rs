//! Chooses how each instruction is widened, and widens arithmetic.

use super::Widener;
use super::values::Lane;
use crate::Primitive;
use crate::analysis::is_pure;
use anychip_llvm::{Builder, IntPredicate, Opcode, Type, Value};

/// Intrinsics that work lane by lane, overloaded on the type of their first argument.
const LANEWISE: &str = "fma fmuladd sqrt fabs copysign floor ceil trunc rint nearbyint round roundeven minnum maxnum \
    minimum maximum minimumnum maximumnum canonicalize is.fpclass smin smax umin umax abs ctpop ctlz cttz bswap \
    bitreverse fshl fshr sadd.sat uadd.sat ssub.sat usub.sat sadd.with.overflow uadd.with.overflow ssub.with.overflow \
    usub.with.overflow smul.with.overflow umul.with.overflow";
/// Those overloaded on the type of their result as well.
const CONVERTING: &str = "scmp ucmp fptosi.sat fptoui.sat";
/// Those whose second argument stays a scalar.
const WITH_FLAG: &str = "abs ctlz cttz is.fpclass";

impl Widener<'_> {
    pub fn emit(&mut self, old: Value) {
        if let Some(primitive) = Primitive::of(old) {
            return self.primitive(old, primitive);
        }
        let shape = self.analysis.shape(old);
        if shape.is_exact() {
            let scalars = self.runs(shape.run).map(|first| self.in_lane(old, first, shape.run)).collect();
            return self.define_scalars(old, scalars);
        }
        let result = match old.opcode() {
            Opcode::Load | Opcode::Store => self.access(old),
            Opcode::AtomicRmw | Opcode::CmpXchg => self.atomic(old),
            _ => is_pure(old).then(|| self.operation(old)).flatten().or_else(|| {
                self.remark(old, "runs one lane at a time");
                self.serialise(old)
            }),
        };
        result.into_iter().for_each(|vector| self.define_vector(old, vector));
    }

    /// The scalar instruction for the first lane of a run.
    fn in_lane(&self, old: Value, first: u32, run: u32) -> Value {
        let is_load = old.is(Opcode::Load);
        let copy = self.b.copy_with(old, |operand| {
            let value =
                if self.analysis.is_uniform(old) { self.scalar(operand) } else { self.lane(operand, Lane::at(first)) };
            if is_load { self.readable(value, first, run) } else { value }
        });
        if old.is(Opcode::Alloca) {
            Builder::at_start(self.entry).move_here(copy);
        } else if !self.analysis.is_uniform(old) {
            // That lane may not need the value, and its poison must not reach the others.
            let keeps_nsw = self.is_full() && old.can_wrap() && old.nsw() && !old.is(Opcode::Trunc);
            copy.drop_poison_flags();
            if keeps_nsw {
                copy.set_nsw(true);
            }
        }
        copy
    }

    fn operation(&self, old: Value) -> Option<Value> {
        let b = &self.b;
        let operand = |index| self.vector(old.operand(index));
        let scalar_if_uniform =
            |value| if self.analysis.is_uniform(value) { self.scalar(value) } else { self.vector(value) };
        let has_short_vector = old.ty().is_vector() || old.operands().any(|operand| operand.ty().is_vector());
        let new = match old.opcode() {
            _ if has_short_vector => return None,
            opcode if opcode.is_int_division() && !old.operand(1).is_constant() => return self.divide(old),
            opcode if opcode.is_binary() => b.binary(opcode, operand(0), operand(1)),
            Opcode::PtrToInt => return Some(b.resize(self.as_integers(operand(0)), self.wide_type(old.ty()), false)),
            opcode if opcode.is_cast() => b.cast(opcode, operand(0), self.wide_type(old.ty())),
            Opcode::FNeg => b.fneg(operand(0)),
            Opcode::Freeze => b.freeze(operand(0)),
            Opcode::ICmp => b.icmp(old.int_predicate(), self.as_integers(operand(0)), self.as_integers(operand(1))),
            Opcode::FCmp => b.fcmp(old.float_predicate(), operand(0), operand(1)),
            Opcode::Select => self.blend(scalar_if_uniform(old.operand(0)), operand(1), operand(2)),
            Opcode::Gep => {
                let operands: Vec<_> = old.operands().map(scalar_if_uniform).collect();
                let address = b.gep(old.gep_type(), operands[0], &operands[1..], old.gep_flags());
                return Some(if address.ty().is_vector() { address } else { b.splat(address, self.lanes) });
            }
            Opcode::ExtractValue => {
                return Some(old.indices().into_iter().fold(operand(0), |v, at| self.member(v, at)));
            }
            Opcode::InsertValue => return Some(self.insert(operand(0), operand(1), &old.indices())),
            Opcode::Call => self.intrinsic(old)?,
            _ => return None,
        };
        if old.can_be_fast() && new.can_be_fast() {
            new.add_fast_math(old.fast_math());
        }
        if old.can_wrap() && new.opcode() == old.opcode() && new.is_instruction() {
            new.set_nsw(old.nsw());
            new.set_nuw(old.nuw());
        }
        Some(new)
    }

    fn insert(&self, whole: Value, value: Value, path: &[u32]) -> Value {
        let Some((&index, rest)) = path.split_first() else { return value };
        self.b.insert_value(whole, self.insert(self.member(whole, index), value, rest), index)
    }

    fn intrinsic(&self, old: Value) -> Option<Value> {
        let name = old.called_intrinsic()?;
        let is_in = |list: &str| list.split_whitespace().any(|listed| name.strip_prefix("llvm.") == Some(listed));
        if !is_in(LANEWISE) && !is_in(CONVERTING) {
            return None;
        }
        if name == "llvm.ctlz" && old.ty() == Type::i32() && !self.vectors.native_masks {
            return Some(self.leading_zeros(self.vector(old.operand(0))));
        }
        let widen = |(at, argument)| if at == 1 && is_in(WITH_FLAG) { argument } else { self.vector(argument) };
        let arguments: Vec<_> = old.arguments().into_iter().enumerate().map(widen).collect();
        let overloads = [self.wide_type(old.ty()), arguments[0].ty()];
        Some(self.b.intrinsic(&name, &overloads[usize::from(is_in(LANEWISE))..], &arguments))
    }

    /// Reads the exponent of each word as a float. A word with its top bit set gives a negative count.
    fn leading_zeros(&self, words: Value) -> Value {
        let (b, ty) = (&self.b, words.ty());
        // With the bit 8 below the first one clear, rounding cannot carry into the exponent.
        let sparse = b.and(words, b.not(b.lshr(words, ty.constant(8))));
        let real = b.cast(Opcode::SIToFP, sparse, ty.with_scalar(Type::float()));
        let count = b.sub(ty.constant(127 + 31), b.lshr(b.bitcast(real, ty), ty.constant(23)));
        b.intrinsic("llvm.smin", &[ty], &[b.intrinsic("llvm.smax", &[ty], &[count, ty.zero()]), ty.constant(32)])
    }

    /// Vector units have no integer division. The caller has made sure that no divisor traps.
    fn divide(&self, old: Value) -> Option<Value> {
        let b = &self.b;
        let (dividend, divisor) = (self.vector(old.operand(0)), self.vector(old.operand(1)));
        let (ty, words) = (dividend.ty(), Type::i32().vector(self.lanes));
        let in_doubles = |signed| {
            let (dividend, divisor) = (b.resize(dividend, words, signed), b.resize(divisor, words, signed));
            let quotient = self.quotient(dividend, divisor, signed);
            let is_remainder = old.is_any(&[Opcode::URem, Opcode::SRem]);
            b.resize(if is_remainder { b.sub(dividend, b.mul(quotient, divisor)) } else { quotient }, ty, signed)
        };
        if old.ty().int_bits() <= 32 {
            return Some(in_doubles(old.is_any(&[Opcode::SDiv, Opcode::SRem])));
        }
        let is_small = b.icmp(IntPredicate::Ult, b.or(b.freeze(dividend), divisor), ty.constant(1 << 31));
        self.choose(self.holds_in_all(is_small), || Some(in_doubles(true)), || self.serialise(old))
    }

    /// Moved half a step from zero, the dividend gives a quotient at least `0.5 / divisor` from any integer, which is
    /// far more than the error of multiplying by a rounded reciprocal. That is computed once for a uniform divisor.
    fn quotient(&self, dividend: Value, divisor: Value, signed: bool) -> Value {
        let (b, doubles) = (&self.b, Type::double().vector(self.lanes));
        let (to, from) = if signed { (Opcode::SIToFP, Opcode::FPToSI) } else { (Opcode::UIToFP, Opcode::FPToUI) };
        let real = b.cast(to, dividend, doubles);
        let half = if signed {
            b.intrinsic("llvm.copysign", &[doubles], &[doubles.real(0.5), real])
        } else {
            doubles.real(0.5)
        };
        let reciprocal = b.binary(Opcode::FDiv, doubles.real(1.0), b.cast(to, divisor, doubles));
        b.cast(from, b.binary(Opcode::FMul, b.binary(Opcode::FAdd, real, half), reciprocal), dividend.ty())
    }
}
