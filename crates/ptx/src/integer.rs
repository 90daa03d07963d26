//! Integer and bit instructions.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::Ty;
use anychip_llvm::{IntPredicate, Opcode, Type, Value};

impl Emitter<'_> {
    pub fn integer(&mut self) -> Result<()> {
        let (name, ty) = (self.instruction.name.as_str(), self.ty()?);
        if self.has("cc") || matches!(name, "addc" | "subc" | "madc") {
            return self.with_carry(ty);
        }
        let b = &self.b;
        let by_sign = |signed, unsigned| if ty.is_signed() { signed } else { unsigned };
        let binary = |opcode| self.map(ty, |[x, y]| Ok(b.binary(opcode, x, y)));
        let count = |intrinsic, flags: &[Value]| {
            let counted = self.call(intrinsic, &[&[self.get(1, ty)?], flags].concat());
            self.set(0, b.resize(counted, Type::i32(), false), Ty::U32)
        };
        match name {
            "add" | "sub" if self.has("sat") => {
                self.map(ty, |both: [_; 2]| Ok(self.call(&format!("s{name}.sat"), &both)))
            }
            "add" => binary(Opcode::Add),
            "sub" => binary(Opcode::Sub),
            "and" => binary(Opcode::And),
            "or" => binary(Opcode::Or),
            "xor" => binary(Opcode::Xor),
            "div" => binary(if ty.is_signed() { Opcode::SDiv } else { Opcode::UDiv }),
            "rem" => binary(if ty.is_signed() { Opcode::SRem } else { Opcode::URem }),
            "not" => self.map(ty, |[x]| Ok(b.not(x))),
            "cnot" => self.map(ty, |[x]| Ok(b.resize(b.icmp(IntPredicate::Eq, x, x.ty().zero()), x.ty(), false))),
            "neg" => self.map(ty, |[x]| Ok(b.sub(x.ty().zero(), x))),
            "abs" => self.map(ty, |[x]| Ok(self.call("abs", &[x, Value::bool(false)]))),
            "min" | "max" => self.map(ty, |both: [_; 2]| {
                let picked = self.call(&format!("{}{name}", by_sign("s", "u")), &both);
                Ok(if self.has("relu") { self.call("smax", &[picked, picked.ty().zero()]) } else { picked })
            }),
            "sad" => self.map(ty, |[x, y, sum]| {
                Ok(b.add(
                    sum,
                    b.sub(self.call(by_sign("smax", "umax"), &[x, y]), self.call(by_sign("smin", "umin"), &[x, y])),
                ))
            }),
            "mul" | "mul24" | "mad" | "mad24" if !self.has("sat") => {
                let (product, wide) = self.product(ty)?;
                self.set(0, if name.starts_with("mad") { b.add(product, self.get(3, wide)?) } else { product }, wide)
            }
            "shl" | "shr" => self.set(0, self.shift(name == "shl", ty, self.get(1, ty)?, self.get(2, Ty::U32)?), ty),
            "popc" => count("ctpop", &[]),
            "clz" => count("ctlz", &[Value::bool(false)]),
            "brev" => self.map(ty, |[x]| Ok(self.call("bitreverse", &[x]))),
            "fns" => self.map(Ty::U32, |all: [_; 3]| Ok(self.library("fns", Type::i32(), &all))),
            "dp4a" | "dp2a" => self.dot(),
            "lop3" | "prmt" | "shf" | "bmsk" | "szext" if ty.bits == 32 => self.word_bits(ty),
            "bfe" | "bfi" | "bfind" if ty.bits >= 32 => self.bit_field(ty),
            _ => self.video(),
        }
    }

    /// The part of the product that the instruction asks for, and its type.
    fn product(&self, ty: Ty) -> Result<(Value, Ty)> {
        let (b, double) = (&self.b, ty.with_bits(2 * ty.bits));
        let is_24 = self.instruction.name.ends_with("24");
        let factor = |index| {
            let value = self.get(index, ty)?;
            let value = if is_24 { self.extend_low(value, Value::i32(24), ty) } else { value };
            Ok::<_, String>(b.resize(value, double.word(), ty.is_signed()))
        };
        let product = b.mul(factor(1)?, factor(2)?);
        let dropped = match self.choice(&["lo", "hi", "wide"]) {
            Some("wide") => return Ok((product, double)),
            Some("hi") => {
                if is_24 {
                    16
                } else {
                    ty.bits
                }
            }
            _ => 0,
        };
        Ok((b.resize(b.lshr(product, double.word().constant(dropped.into())), ty.word(), false), ty))
    }

    fn with_carry(&mut self, ty: Ty) -> Result<()> {
        let (name, flag) = (self.instruction.name.as_str(), self.registers.carry());
        let b = &self.b;
        let (x, y) = match name.trim_end_matches('c') {
            "add" | "sub" => (self.get(1, ty)?, self.get(2, ty)?),
            "mad" if !self.has("wide") => (self.product(ty)?.0, self.get(3, ty)?),
            _ => return self.unknown(),
        };
        let carried =
            b.resize(if name.ends_with('c') { b.load(Type::bool(), flag) } else { Value::bool(false) }, x.ty(), false);
        let step = |x, y| match name.starts_with("sub") {
            true => (b.sub(x, y), b.icmp(IntPredicate::Ult, x, y)),
            false => (b.add(x, y), b.icmp(IntPredicate::Ult, b.add(x, y), x)),
        };
        let (partial, first) = step(x, y);
        let (result, second) = step(partial, carried);
        if self.has("cc") {
            b.store(b.or(first, second), flag);
        }
        self.set(0, result, ty)
    }

    /// Amounts past the width are clamped.
    fn shift(&self, left: bool, ty: Ty, value: Value, amount: Value) -> Value {
        let b = &self.b;
        let last = Value::i32(value.ty().int_bits() - 1);
        let within = b.resize(self.call("umin", &[amount, last]), value.ty(), false);
        if ty.is_signed() && !left {
            return b.binary(Opcode::AShr, value, within);
        }
        let shifted = if left { b.shl(value, within) } else { b.lshr(value, within) };
        b.select(b.icmp(IntPredicate::Ugt, amount, last), value.ty().zero(), shifted)
    }

    /// Extends the low `count` bits, which are at most all of them. No bits give zero.
    fn extend_low(&self, value: Value, count: Value, ty: Ty) -> Value {
        let spare = self.b.sub(Value::i32(value.ty().int_bits()), count);
        self.shift(false, ty, self.shift(true, ty, value, spare), spare)
    }

    fn ones(&self, word: Type, start: Value, count: Value) -> Value {
        self.shift(true, Ty::U32, self.b.not(self.shift(true, Ty::U32, word.all_ones(), count)), start)
    }

    fn bit_field(&self, ty: Ty) -> Result<()> {
        let (b, value, width) = (&self.b, self.get(1, ty)?, Value::i32(ty.bits));
        let byte = |index| Ok::<_, String>(b.and(self.get(index, Ty::U32)?, Value::i32(255)));
        match self.instruction.name.as_str() {
            "bfe" => {
                let shifted = self.shift(false, ty, value, byte(2)?);
                self.set(0, self.extend_low(shifted, self.call("umin", &[byte(3)?, width]), ty), ty)
            }
            "bfi" => {
                let field = self.ones(value.ty(), byte(3)?, byte(4)?);
                self.set(
                    0,
                    b.or(b.and(self.shift(true, ty, value, byte(3)?), field), b.and(self.get(2, ty)?, b.not(field))),
                    ty,
                )
            }
            _ => {
                let value = if ty.is_signed() { b.xor(value, self.shift(false, ty, value, width)) } else { value };
                let zeros = b.resize(self.call("ctlz", &[value, Value::bool(false)]), Type::i32(), false);
                let found = if self.has("shiftamt") { zeros } else { b.sub(Value::i32(ty.bits - 1), zeros) };
                self.set(0, b.select(b.icmp(IntPredicate::Eq, zeros, width), Type::i32().all_ones(), found), Ty::U32)
            }
        }
    }

    fn word_bits(&self, ty: Ty) -> Result<()> {
        let b = &self.b;
        let amount = |value| {
            if self.has("clamp") { self.call("umin", &[value, Value::i32(32)]) } else { b.and(value, Value::i32(31)) }
        };
        match self.instruction.name.as_str() {
            "lop3" => self.map(ty, |[x, y, z, table]| {
                let Some(table) = table.as_uint() else { return self.unknown() };
                let term = |row: u64| {
                    let literals =
                        [(x, 4), (y, 2), (z, 1)].map(|(input, bit)| if row & bit == 0 { b.not(input) } else { input });
                    b.and(b.and(literals[0], literals[1]), literals[2])
                };
                Ok((0..8).filter(|row| table >> row & 1 == 1).map(term).fold(Value::i32(0), |all, one| b.or(all, one)))
            }),
            "prmt" => self.map(ty, |[low, high, selector]| self.permute(low, high, selector)),
            "shf" => self.map(ty, |[low, high, by]| {
                let (both, by) = (self.pack(&[low, high]), b.resize(amount(by), Type::i64(), false));
                Ok(if self.has("l") { self.unpack(b.shl(both, by), 2)[1] } else { self.unpack(b.lshr(both, by), 2)[0] })
            }),
            "bmsk" => self.map(ty, |[start, count]| Ok(self.ones(Type::i32(), amount(start), amount(count)))),
            _ => self.map(ty, |[value, count]| Ok(self.extend_low(value, amount(count), ty))),
        }
    }

    fn permute(&self, low: Value, high: Value, selector: Value) -> Result<Value> {
        let b = &self.b;
        // A mode picks one of four selectors by the low two bits.
        let table: Option<u64> = match self.instruction.modifiers.get(1).map(String::as_str) {
            None => None,
            Some("f4e") => Some(0x6543_5432_4321_3210),
            Some("b4e") => Some(0x0123_7012_6701_5670),
            Some("rc8") => Some(0x3333_2222_1111_0000),
            Some("ecl") => Some(0x3333_3222_3211_3210),
            Some("ecr") => Some(0x3210_2210_1110_0000),
            Some("rc16") => Some(0x3232_1010_3232_1010),
            Some(_) => return self.unknown(),
        };
        let field =
            |word: Value, position| b.resize(b.lshr(word, b.resize(position, word.ty(), false)), Type::i32(), false);
        let scaled = |value, mask, by| b.mul(b.and(value, Value::i32(mask)), Value::i32(by));
        let selector = table.map_or(selector, |table| field(Value::i64(table as i64), scaled(selector, 3, 16)));
        let byte = |at: u32| {
            let nibble = b.lshr(selector, Value::i32(4 * at));
            let picked = b.resize(field(self.pack(&[low, high]), scaled(nibble, 7, 8)), Type::i8(), false);
            let wants_sign = b.icmp(IntPredicate::Ne, b.and(nibble, Value::i32(8)), Value::i32(0));
            b.select(wants_sign, b.binary(Opcode::AShr, picked, Type::i8().constant(7)), picked)
        };
        Ok(self.pack(&[0, 1, 2, 3].map(byte)))
    }

    /// The fields of a word, each extended to 32 bits.
    pub fn fields(&self, word: Value, count: u32, signed: bool) -> Vec<Value> {
        self.unpack(word, count).into_iter().map(|field| self.b.resize(field, Type::i32(), signed)).collect()
    }

    fn dot(&self) -> Result<()> {
        let [left, right] = self.types()[..] else { return self.unknown() };
        let (count, first) =
            if self.instruction.name == "dp4a" { (4, 0) } else { (2, if self.has("hi") { 2 } else { 0 }) };
        self.map(Ty::U32, |[x, y, sum]| {
            let pairs = self
                .fields(x, count, left.is_signed())
                .into_iter()
                .zip(self.fields(y, 4, right.is_signed()).split_off(first));
            Ok(pairs.fold(sum, |sum, (x, y)| self.b.add(sum, self.b.mul(x, y))))
        })
    }

    /// Video instructions on whole words, halves or bytes, without selectors.
    fn video(&self) -> Result<()> {
        let (b, name, wide) = (&self.b, self.instruction.name.as_str(), Type::i64());
        let (Some(operation), [result, left, right]) = (name.strip_prefix('v'), &self.types()[..]) else {
            return self.unknown();
        };
        let count = operation.chars().last().and_then(|digit| digit.to_digit(10)).unwrap_or(1);
        if ![1, 2, 4].contains(&count) {
            return self.unknown();
        }
        let bits = 32 / count;
        let inputs = |index, ty: &Ty| {
            let fields = self.unpack(self.get(index, Ty::U32)?, count);
            Ok::<Vec<_>, String>(fields.into_iter().map(|field| b.resize(field, wide, ty.is_signed())).collect())
        };
        let amount = |y| {
            if self.has("clamp") { self.call("umin", &[y, wide.constant(32)]) } else { b.and(y, wide.constant(31)) }
        };
        let compute = |(x, y)| {
            let value = match operation.trim_end_matches(['2', '4']) {
                "add" => b.add(x, y),
                "sub" => b.sub(x, y),
                "absdiff" => self.call("abs", &[b.sub(x, y), Value::bool(false)]),
                "min" => self.call("smin", &[x, y]),
                "max" => self.call("smax", &[x, y]),
                "shl" => b.shl(x, amount(y)),
                "shr" => b.binary(Opcode::AShr, x, amount(y)),
                _ => return self.unknown(),
            };
            Ok(if self.has("sat") { self.clamp(value, result.with_bits(bits)) } else { value })
        };
        let values: Vec<_> = inputs(1, left)?.into_iter().zip(inputs(2, right)?).map(compute).collect::<Result<_>>()?;
        let merged = match self.choice(&["add", "min", "max"]) {
            None => self.pack(&values.iter().map(|&value| b.resize(value, Type::int(bits), false)).collect::<Vec<_>>()),
            Some(second) => {
                let merge = |all, one| {
                    if second == "add" { b.add(all, one) } else { self.call(&format!("s{second}"), &[all, one]) }
                };
                values.into_iter().fold(b.resize(self.get(3, Ty::U32)?, wide, result.is_signed()), merge)
            }
        };
        self.set(0, b.resize(merged, Type::i32(), false), *result)
    }

    /// Limits a wider, signed value to the range of a type.
    pub fn clamp(&self, value: Value, to: Ty) -> Value {
        let top = 1_i128 << (to.bits - u32::from(to.is_signed()));
        let [low, high] =
            [if to.is_signed() { -top } else { 0 }, top - 1].map(|end| value.ty().wide_constant(end as u128));
        self.call("smin", &[self.call("smax", &[value, low]), high])
    }
}
