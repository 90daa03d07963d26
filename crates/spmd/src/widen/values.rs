//! The new form of an old value: as a vector, as the first value of each run, or in one lane.

use super::Widener;
use crate::Primitive;
use crate::analysis::{Certainty, is_pure};
use anychip_llvm::{Opcode, Type, TypeKind, Value};
use std::collections::HashMap;

#[derive(Clone, Default)]
pub struct Wide {
    /// The first value of each run, for an exact shape, and for a phi with an assumed one.
    pub scalars: Vec<Value>,
    /// All lanes, for any shape but an exact one.
    pub vector: Option<Value>,
}

impl Wide {
    pub fn map(&self, change: impl Fn(Value) -> Value) -> Wide {
        Wide { scalars: self.scalars.iter().copied().map(&change).collect(), vector: self.vector.map(&change) }
    }
}

/// A lane: `first`, plus a run-time `i32` that stays within the run.
#[derive(Clone, Copy)]
pub struct Lane {
    pub first: u32,
    pub extra: Option<Value>,
}

impl Lane {
    pub fn at(first: u32) -> Lane {
        Lane { first, extra: None }
    }
}

/// The members of an aggregate, or of a short vector.
pub fn members(ty: Type) -> Vec<Type> {
    if ty.is_vector() { vec![ty.element(); ty.lanes() as usize] } else { ty.members() }
}

impl Widener<'_> {
    /// Scalars become vectors, and anything larger a struct of its widened members.
    pub fn wide_type(&self, ty: Type) -> Type {
        match ty.is_scalar() {
            true => ty.vector(self.lanes),
            false => Type::structure(&members(ty).into_iter().map(|ty| self.wide_type(ty)).collect::<Vec<_>>(), false),
        }
    }

    /// Builds an aggregate or a short vector member by member.
    pub fn assemble(&self, ty: Type, mut member: impl FnMut(u32) -> Value) -> Value {
        (0..members(ty).len() as u32).fold(ty.poison(), |whole, index| match ty.is_vector() {
            true => self.b.insert_element(whole, member(index), Value::i32(index)),
            false => self.b.insert_value(whole, member(index), index),
        })
    }

    pub fn member(&self, whole: Value, index: u32) -> Value {
        match whole.ty().is_vector() {
            true => self.b.extract_element(whole, Value::i32(index)),
            false => self.b.extract_value(whole, index),
        }
    }

    pub fn define_vector(&mut self, old: Value, vector: Value) {
        self.values.insert(old, Wide { scalars: Vec::new(), vector: Some(vector) });
    }

    pub fn define_scalars(&mut self, old: Value, scalars: Vec<Value>) {
        self.values.insert(old, Wide { scalars, vector: None });
    }

    /// `value` in the form that `phi` takes.
    pub fn parts(&self, phi: Value, value: Value) -> Wide {
        let shape = self.analysis.shape(phi);
        let runs = self.runs(shape.run).filter(|_| shape.certainty >= Certainty::Assumed);
        let first_of =
            |first| if self.analysis.is_uniform(phi) { self.scalar(value) } else { self.lane(value, Lane::at(first)) };
        let scalars = runs.map(first_of).collect();
        Wide { scalars, vector: (!shape.is_exact()).then(|| self.vector(value)) }
    }

    /// The first lane of each run.
    pub fn runs(&self, run: u32) -> impl Iterator<Item = u32> + use<> {
        (0..self.lanes).step_by(run as usize)
    }

    /// A value that is the same in all active lanes.
    pub fn scalar(&self, old: Value) -> Value {
        if !self.is_single || self.analysis.is_uniform(old) {
            return self.lane(old, Lane::at(0));
        }
        let lane = self.first_active(0, self.lanes);
        match self.analysis.shape(old).run == self.lanes {
            true => self.lane(old, lane),
            false => self.extract(self.vector(old), old.ty(), lane.extra.unwrap_or(Value::i32(0))),
        }
    }

    pub fn vector(&self, old: Value) -> Value {
        let shape = self.analysis.shape(old);
        match self.values.get(&old) {
            Some(Wide { vector: Some(vector), .. }) => *vector,
            Some(Wide { scalars, .. }) => self.spread(scalars, shape.stride),
            None => self.spread(&[old], shape.stride),
        }
    }

    /// A vector of integers or pointers as integers.
    pub fn as_integers(&self, vector: Value) -> Value {
        if !vector.ty().element().is_pointer() {
            return vector;
        }
        let generic = self.b.cast(Opcode::AddrSpaceCast, vector, self.wide_type(Type::pointer(0)));
        self.b.call_named(Primitive::Address.name(), self.wide_type(Type::i64()), &[generic])
    }

    /// The vector whose runs start with these values.
    pub fn spread(&self, firsts: &[Value], stride: i64) -> Value {
        let run = self.lanes / firsts.len() as u32;
        let splats = match firsts {
            &[whole] if !whole.ty().is_scalar() => {
                return self.assemble(self.wide_type(whole.ty()), |index| self.spread(&[self.member(whole, index)], 0));
            }
            _ => self.b.concatenate(firsts.iter().map(|&first| self.b.splat(first, run)).collect()),
        };
        let steps = (0..self.lanes).map(|lane| stride.wrapping_mul((lane % run).into()));
        match firsts[0].ty() {
            _ if stride == 0 => splats,
            ty if ty.is_pointer() => self.b.offset(splats, Value::int_vector(Type::i64(), steps)),
            ty => self.b.add(splats, Value::int_vector(ty, steps)),
        }
    }

    pub fn slice(&self, vector: Value, first: u32, count: u32) -> Value {
        if count == vector.ty().lanes() { vector } else { self.b.permute(vector, first..first + count) }
    }

    /// Adds `stride` times a number of lanes to an integer or a pointer.
    pub fn advance(&self, value: Value, stride: i64, lanes: Value) -> Value {
        if stride == 0 || lanes.is_zero() {
            return value;
        }
        let ty = if value.ty().is_pointer() { Type::i64() } else { value.ty() };
        let distance = self.b.mul(self.b.resize(lanes, ty, false), ty.constant(stride));
        if value.ty().is_pointer() { self.b.offset(value, distance) } else { self.b.add(value, distance) }
    }

    /// The true value in one lane, from scalar arithmetic where the shape allows.
    pub fn lane(&self, old: Value, lane: Lane) -> Value {
        self.lane_with(old, lane, &mut HashMap::new())
    }

    fn lane_with(&self, old: Value, lane: Lane, known: &mut HashMap<Value, Value>) -> Value {
        let shape = self.analysis.shape(old);
        let scalars = self.values.get(&old).map_or(std::slice::from_ref(&old), |wide| &wide.scalars);
        let within = lane.first % shape.run;
        if shape.is_exact() || !scalars.is_empty() && within == 0 && lane.extra.is_none() {
            let value = self.advance(scalars[(lane.first / shape.run) as usize], shape.stride, Value::i32(within));
            return lane.extra.map_or(value, |extra| self.advance(value, shape.stride, extra));
        }
        if let Some(&value) = known.get(&old) {
            return value;
        }
        let value = if is_pure(old) && (shape.certainty == Certainty::Assumed || !shape.is_varying() && is_linear(old))
        {
            let copy = self.b.copy_with(old, |operand| self.lane_with(operand, lane, known));
            copy.drop_poison_flags();
            copy
        } else {
            let first = Value::i32(lane.first);
            self.extract(self.vector(old), old.ty(), lane.extra.map_or(first, |extra| self.b.add(first, extra)))
        };
        known.insert(old, value);
        value
    }

    /// One lane of a widened value of type `ty`.
    pub fn extract(&self, wide: Value, ty: Type, lane: Value) -> Value {
        match ty.is_scalar() {
            true => self.b.extract_element(wide, lane),
            false => {
                self.assemble(ty, |index| self.extract(self.member(wide, index), members(ty)[index as usize], lane))
            }
        }
    }

    /// A select of widened values.
    pub fn blend(&self, lanes: Value, yes: Value, no: Value) -> Value {
        match yes.ty().kind() {
            TypeKind::Vector => self.b.select(lanes, yes, no),
            _ => self.assemble(yes.ty(), |index| self.blend(lanes, self.member(yes, index), self.member(no, index))),
        }
    }
}

/// Whether an instruction has the stride that its operands' strides predict, wrapping aside.
pub fn is_linear(instruction: Value) -> bool {
    use Opcode::*;
    match instruction.opcode() {
        Gep | Add | Sub | SExt | ZExt | AddrSpaceCast | Freeze => true,
        Mul | Shl => instruction.operand(1).is_constant(),
        _ => false,
    }
}
