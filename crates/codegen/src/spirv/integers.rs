//! Rewrites integers of a width that SPIR-V lacks, and the bits of floats that the driver lacks, as limbs of 64 bits.
//!
//! The lowest limb comes first, and the spare bits of the highest are zero.

use super::{Driver, floats};
use crate::Result;
use anychip_llvm::{Builder, IntPredicate, Layout, Module, Opcode, Type, TypeKind, Value};
use std::collections::HashMap;

type Limbs = Vec<Value>;

pub fn is_odd(ty: Type) -> bool {
    ty.is_int() && !matches!(ty.int_bits(), 1 | 8 | 16 | 32 | 64)
}

pub fn legalise(function: Value, driver: &Driver) -> Result<()> {
    let layout = Module::of(function).layout();
    let mut splitter = Splitter { b: Builder::new(), layout, driver, limbs: HashMap::new() };
    let all: Vec<_> =
        function.entry().reverse_post_order().into_iter().flat_map(|block| block.instructions()).collect();
    let mut replaced = Vec::new();
    for old in all {
        splitter.b = Builder::before(old);
        if old.is(Opcode::Alloca) {
            splitter.retype(old);
        } else if let Some(ty) = old.operands().chain([old]).map(Value::ty).find(|&ty| splitter.is_split(ty)) {
            let what = if ty == Type::double() { "double precision".into() } else { format!("this use of `{ty:?}`") };
            splitter.rewrite(old).ok_or_else(|| driver.refuse(old, &what))?;
            replaced.push(old);
        }
    }
    for &phi in replaced.iter().filter(|old| old.is(Opcode::Phi)) {
        for (value, block) in phi.incoming() {
            let incoming = splitter.get(value).ok_or_else(|| driver.refuse(phi, "a parameter of this type"))?;
            splitter.limbs[&phi].iter().zip(incoming).for_each(|(limb, value)| limb.add_incoming(value, block));
        }
    }
    replaced.iter().filter(|old| old.is_used()).for_each(|old| old.replace_uses(old.ty().poison()));
    replaced.into_iter().for_each(Value::erase);
    Ok(())
}

struct Splitter<'a> {
    b: Builder,
    layout: Layout,
    driver: &'a Driver<'a>,
    limbs: HashMap<Value, Limbs>,
}

fn word(value: u32) -> Value {
    Value::i64(value.into())
}

impl Splitter<'_> {
    fn is_split(&self, ty: Type) -> bool {
        is_odd(ty) || floats::is_missing(ty, self.driver)
    }

    fn bits(&self, value: Value) -> u32 {
        self.layout.bits(value.ty()) as u32
    }

    /// Gives a private variable a type whose size every driver agrees on.
    fn retype(&self, alloca: Value) {
        let ty = alloca.allocated_type();
        let arrays = std::iter::successors(Some(ty), |ty| (ty.kind() == TypeKind::Array).then(|| ty.element()));
        let element = arrays.last().unwrap_or(ty);
        let is_plain = (element.is_int() || element.is_float()) && !self.is_split(element) && element != Type::bool();
        if let Some(count) = alloca.operand(0).as_uint().filter(|_| !is_plain || self.layout.size(ty) == 0) {
            let unit = u64::from(alloca.alignment().min(8));
            let length = (count * self.layout.size(ty)).div_ceil(unit).max(1);
            let new = self.b.alloca(Type::int(8 * unit as u32).array(length));
            new.set_alignment(alloca.alignment());
            alloca.replace_with(new);
        }
    }

    /// The bits of any scalar.
    fn get(&self, value: Value) -> Option<Limbs> {
        if self.is_split(value.ty()) && !value.is_constant() {
            return self.limbs.get(&value).cloned();
        }
        let (b, bits) = (&self.b, self.bits(value));
        let value = if value.is_undefined() { value.ty().zero() } else { value };
        let whole =
            b.cast(if value.ty().is_pointer() { Opcode::PtrToInt } else { Opcode::BitCast }, value, Type::int(bits));
        let limb = |start: u32| if start == 0 { whole } else { b.lshr(whole, whole.ty().constant(start.into())) };
        Some((0..bits).step_by(64).map(|start| b.resize(limb(start), Type::i64(), false)).collect())
    }

    /// The same, with the sign in the spare bits.
    fn get_extended(&self, value: Value, is_signed: bool) -> Option<Limbs> {
        let (mut limbs, spare) = (self.get(value)?, word(self.bits(value).wrapping_neg() % 64));
        if let Some(top) = limbs.last_mut().filter(|_| is_signed) {
            *top = self.b.binary(Opcode::AShr, self.b.shl(*top, spare), spare);
        }
        Some(limbs)
    }

    /// The limb that extends these for ever.
    fn fill(&self, limbs: &[Value], is_signed: bool) -> Value {
        if is_signed { self.b.binary(Opcode::AShr, limbs[limbs.len() - 1], word(63)) } else { word(0) }
    }

    /// Makes the low bits of `limbs` the result of `old`.
    fn set(&mut self, old: Value, mut limbs: Limbs) {
        let (b, bits, ty) = (&self.b, self.bits(old), old.ty());
        if !self.is_split(ty) {
            let cast = if ty.is_pointer() { Opcode::IntToPtr } else { Opcode::BitCast };
            return old.replace_uses(b.cast(cast, b.resize(limbs[0], Type::int(bits), false), ty));
        }
        limbs.resize(bits.div_ceil(64) as usize, word(0));
        if let Some(top) = limbs.last_mut().filter(|_| bits % 64 != 0) {
            *top = b.and(*top, Value::i64(!(-1 << (bits % 64))));
        }
        self.limbs.insert(old, limbs);
    }

    fn rewrite(&mut self, old: Value) -> Option<()> {
        use Opcode::*;
        let (b, opcode) = (&self.b, old.opcode());
        let is_signed = matches!(opcode, SExt | AShr | SDiv | SRem | SIToFP);
        let operand = |index| self.get_extended(old.operand(index), is_signed);
        let only = |index| operand(index).filter(|limbs| limbs.len() == 1).map(|limbs| limbs[0]);
        let count = || self.bits(old).div_ceil(64) as usize;
        let limbs = match opcode {
            Phi => {
                let phis = (0..count()).map(|_| b.phi(Type::i64(), &[])).collect();
                self.limbs.insert(old, phis);
                return Some(());
            }
            Store => return operand(0).map(|limbs| self.store(old, &limbs)),
            Load => self.load(old),
            Freeze | BitCast | Trunc | ZExt | PtrToInt | IntToPtr => operand(0)?,
            SExt => {
                let mut limbs = operand(0)?;
                limbs.resize(count(), self.fill(&limbs, true));
                limbs
            }
            Select => operand(1)?.into_iter().zip(operand(2)?).map(|(x, y)| b.select(old.operand(0), x, y)).collect(),
            And | Or | Xor => operand(0)?.into_iter().zip(operand(1)?).map(|(x, y)| b.binary(opcode, x, y)).collect(),
            Add => self.add(&operand(0)?, &operand(1)?, 0),
            Sub => self.add(&operand(0)?, &Vec::from_iter(operand(1)?.into_iter().map(|limb| b.not(limb))), 1),
            Mul => self.multiply(&operand(0)?, &operand(1)?),
            Shl | LShr | AShr => self.shift(opcode, &operand(0)?, self.get(old.operand(1))?[0]),
            UDiv | SDiv | URem | SRem => vec![b.binary(opcode, only(0)?, only(1)?)],
            FPToSI | FPToUI if count() == 1 && !self.is_split(old.operand(0).ty()) => {
                vec![b.cast(opcode, old.operand(0), Type::i64())]
            }
            SIToFP | UIToFP if !self.is_split(old.ty()) => {
                return only(0).map(|limb| old.replace_uses(b.cast(opcode, limb, old.ty())));
            }
            ICmp => return self.compare(old).map(|result| old.replace_uses(result)),
            _ => return None,
        };
        self.set(old, limbs);
        Some(())
    }

    /// The offsets and types of the accesses that make up a load or store.
    fn pieces(&self, access: Value) -> Vec<(u32, Type)> {
        let (mut pieces, mut offset) = (Vec::new(), 0);
        let end = self.layout.store_size(access.access_type()) as u32;
        while offset < end {
            let size = access.alignment().min(8).min(1 << (end - offset).ilog2());
            pieces.push((offset, Type::int(8 * size)));
            offset += size;
        }
        pieces
    }

    fn load(&self, load: Value) -> Limbs {
        let (b, mut limbs) = (&self.b, vec![word(0); self.bits(load).div_ceil(64) as usize]);
        for (offset, ty) in self.pieces(load) {
            let (piece, limb) = (b.load(ty, b.offset(load.operand(0), word(offset))), &mut limbs[offset as usize / 8]);
            piece.set_volatile(load.is_volatile());
            *limb = b.or(*limb, b.shl(b.resize(piece, Type::i64(), false), word(offset % 8 * 8)));
        }
        limbs
    }

    fn store(&self, store: Value, limbs: &[Value]) {
        let b = &self.b;
        for (offset, ty) in self.pieces(store) {
            let piece = b.resize(b.lshr(limbs[offset as usize / 8], word(offset % 8 * 8)), ty, false);
            b.store(piece, b.offset(store.operand(1), word(offset))).set_volatile(store.is_volatile());
        }
    }

    fn add(&self, left: &[Value], right: &[Value], carry: u32) -> Limbs {
        let (b, mut carry) = (&self.b, word(carry));
        let add = |(&x, &y): (&Value, &Value)| {
            let partial = b.add(x, y);
            let sum = b.add(partial, carry);
            let wrapped = b.or(b.icmp(IntPredicate::Ult, partial, x), b.icmp(IntPredicate::Ult, sum, partial));
            carry = b.resize(wrapped, Type::i64(), false);
            sum
        };
        left.iter().zip(right).map(add).collect()
    }

    fn multiply(&self, left: &[Value], right: &[Value]) -> Limbs {
        let (b, count) = (&self.b, left.len());
        let high = |x: Value, y: Value| match x.is_zero() || y.is_zero() {
            true => word(0),
            false => b.call_named("__spirv_MulHigh", Type::i64(), &[x, y]),
        };
        let row = |shift: usize, product: &dyn Fn(Value) -> Value| -> Limbs {
            (0..count).map(|at| at.checked_sub(shift).map_or(word(0), |at| product(right[at]))).collect()
        };
        left.iter().enumerate().fold(vec![word(0); count], |total, (at, &x)| {
            self.add(&self.add(&total, &row(at, &|y| b.mul(x, y)), 0), &row(at + 1, &|y| high(x, y)), 0)
        })
    }

    fn shift(&self, opcode: Opcode, limbs: &[Value], amount: Value) -> Limbs {
        let (b, fill) = (&self.b, self.fill(limbs, opcode == Opcode::AShr));
        let (whole, part) = (b.lshr(amount, word(6)), b.and(amount, word(63)));
        let pick = |index| {
            (0..)
                .zip(limbs)
                .fold(fill, |other, (at, &limb)| b.select(b.icmp(IntPredicate::Eq, index, word(at)), limb, other))
        };
        let [step, forth, back] = match opcode {
            Opcode::Shl => [Opcode::Sub, Opcode::Shl, Opcode::LShr],
            _ => [Opcode::Add, Opcode::LShr, Opcode::Shl],
        };
        let limb = |at| {
            let near = b.binary(step, word(at), whole);
            let far = b.binary(back, pick(b.binary(step, near, word(1))), word(1));
            b.or(b.binary(forth, pick(near), part), b.binary(back, far, b.sub(word(63), part)))
        };
        (0..limbs.len() as u32).map(limb).collect()
    }

    /// The highest limb that differs decides.
    fn compare(&self, comparison: Value) -> Option<Value> {
        use IntPredicate::*;
        let (b, predicate) = (&self.b, comparison.int_predicate());
        let unsigned = [(Sgt, Ugt), (Sge, Uge), (Slt, Ult), (Sle, Ule)].into_iter().find(|pair| pair.0 == predicate);
        let operand = |index| self.get_extended(comparison.operand(index), unsigned.is_some());
        let (left, right) = (operand(0)?, operand(1)?);
        let of_limb = |at: usize| {
            let below_top = unsigned.filter(|_| at + 1 < left.len());
            b.icmp(below_top.map_or(predicate, |pair| pair.1), left[at], right[at])
        };
        Some(
            (1..left.len()).fold(of_limb(0), |lower, at| b.select(b.icmp(Eq, left[at], right[at]), lower, of_limb(at))),
        )
    }
}
