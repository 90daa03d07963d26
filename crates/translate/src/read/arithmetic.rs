//! Instructions that compute a value.

use super::globals::{member_count, member_type};
use super::{Item, Reader, check_types, first, invalid, split, unsupported};
use crate::Result;
use crate::extras::{FAST_MATH_NAMES, note};
use crate::mapping::{self, Id, to_llvm};
use anychip_llvm::{Opcode, Type, Value};
use anychip_spirv::spec::{Decoration, FPFastMathMode, Op};

/// LLVM spells out each member of a constant array when one is replaced.
const MAX_INSERTED_ARRAY: u64 = 1 << 16;

fn ints(ty: Type) -> bool {
    ty.scalar().is_int()
}

fn floats(ty: Type) -> bool {
    ty.scalar().is_float()
}

fn pointers(ty: Type) -> bool {
    ty.scalar().is_pointer()
}

/// Whether both are scalars, or vectors of one length.
fn same_shape(one: Type, other: Type) -> bool {
    one.with_scalar(Type::bool()) == other.with_scalar(Type::bool())
}

impl Reader<'_> {
    /// Any instruction in a block but a phi or a terminator.
    pub(super) fn operation(&mut self, op: Op, operands: &[u32]) -> Result<()> {
        if self.effect(op, operands)? {
            return Ok(());
        }
        let ([type_id, id], operands) = split(operands)?;
        let value = match op {
            Op::FunctionCall | Op::FunctionPointerCallINTEL => return self.call(op, type_id, id, operands),
            Op::ExtInst if operands.first().is_some_and(|&set| self.index.is_debug_info(set)) => return Ok(()),
            Op::Variable => self.private_variable(id, type_id, operands)?,
            _ => {
                let ty = self.sized(type_id)?;
                if let Some(item) = self.built_in_step(op, ty, operands)? {
                    return self.define(id, item);
                }
                self.compute(op, id, ty, operands)?
            }
        };
        self.define_value(id, type_id, value)
    }

    /// Loading a built-in vector, or taking an axis of it.
    fn built_in_step(&self, op: Op, ty: Type, operands: &[u32]) -> Result<Option<Item>> {
        let (Op::Load | Op::CompositeExtract, [source, rest @ ..]) = (op, operands) else { return Ok(None) };
        match (self.item(*source)?, op, rest) {
            (&Item::BuiltIn(built_in), Op::Load, _) if ints(ty) && member_count(ty) == Some(3) => {
                Ok(Some(Item::Axes(built_in, ty)))
            }
            (Item::BuiltIn(built_in), ..) => unsupported(format_args!("the built-in {built_in:?}")),
            (&Item::Axes(built_in, vector), Op::CompositeExtract, &[axis @ ..3]) if vector.element() == ty => {
                Ok(Some(Item::Axis(self.axis(built_in, axis)?, ty)))
            }
            _ => Ok(None),
        }
    }

    /// An instruction whose result has type `ty`, which the caller checks.
    pub(super) fn compute(&self, op: Op, id: Id, ty: Type, operands: &[u32]) -> Result<Value> {
        let unary = |test: fn(Type) -> bool| self.value_if(first::<1>(operands)?[0], test);
        let pair = |test: fn(Type) -> bool| {
            let [left, right] = first(operands)?;
            let left = self.value_if(left, test)?;
            Ok((left, self.value_if(right, |ty| ty == left.ty())?))
        };
        let value = if let Some(opcode) = to_llvm(mapping::INT_BINARY, op).or(to_llvm(mapping::BOOL_BINARY, op)) {
            self.int_binary(opcode, operands)?
        } else if let Some(opcode) = to_llvm(mapping::FLOAT_BINARY, op) {
            pair(floats).map(|(left, right)| self.b.binary(opcode, left, right))?
        } else if let Some(predicate) = to_llvm(mapping::INT_COMPARISONS, op) {
            pair(|ty| ints(ty) || pointers(ty)).map(|(left, right)| self.b.icmp(predicate, left, right))?
        } else if let Some(predicate) = to_llvm(mapping::FLOAT_COMPARISONS, op) {
            pair(floats).map(|(left, right)| self.b.fcmp(predicate, left, right))?
        } else if to_llvm(mapping::CASTS, op).is_some() || matches!(op, Op::PtrCastToGeneric | Op::GenericCastToPtr) {
            return self.convert(op, id, ty, first::<1>(operands)?[0]);
        } else {
            match op {
                Op::Undef => return Ok(self.undefined(id, ty)),
                Op::CopyObject if self.index.is_noted(id, note::FREEZE) => self.b.freeze(unary(|_| true)?),
                Op::CopyObject => return unary(|_| true),
                Op::FNegate => self.b.fneg(unary(floats)?),
                Op::SNegate => unary(ints).map(|value| self.b.sub(value.ty().zero(), value))?,
                Op::Not | Op::LogicalNot => self.b.not(unary(ints)?),
                Op::Select => self.select(operands)?,
                Op::ExtInst => self.extended(id, ty, operands)?,
                Op::Load => self.load(id, ty, operands)?,
                Op::AccessChain | Op::InBoundsAccessChain | Op::PtrAccessChain | Op::InBoundsPtrAccessChain => {
                    self.access_chain(op, id, operands)?
                }
                Op::AtomicLoad | Op::AtomicCompareExchange | Op::AtomicIIncrement | Op::AtomicIDecrement => {
                    self.atomic(op, ty, operands)?
                }
                _ => match to_llvm(mapping::ATOMICS, op) {
                    Some(op) => self.atomic_rmw(op, operands)?,
                    None => return self.composite_operation(op, ty, operands),
                },
            }
        };
        self.set_flags(value, id);
        Ok(value)
    }

    fn int_binary(&self, opcode: Opcode, operands: &[u32]) -> Result<Value> {
        let [left, right] = first(operands)?;
        let left = self.value_if(left, ints)?;
        let right = self.value_if(right, |ty| ints(ty) && same_shape(ty, left.ty()))?;
        // Only a shift's count may have a width of its own.
        check_types(left.ty() == right.ty() || matches!(opcode, Opcode::Shl | Opcode::LShr | Opcode::AShr))?;
        Ok(self.b.binary(opcode, left, self.b.resize(right, left.ty(), false)))
    }

    fn select(&self, operands: &[u32]) -> Result<Value> {
        let [condition, yes, no] = first(operands)?;
        let yes = self.value(yes)?;
        let fits = |ty: Type| ty == Type::bool() || ty == yes.ty().with_scalar(Type::bool());
        Ok(self.b.select(self.value_if(condition, fits)?, yes, self.value_if(no, |ty| ty == yes.ty())?))
    }

    fn convert(&self, op: Op, id: Id, to: Type, operand: Id) -> Result<Value> {
        if [Decoration::FPRoundingMode, Decoration::SaturatedConversion].iter().any(|&d| self.index.is_decorated(id, d))
        {
            return unsupported("a conversion that saturates or has its own rounding");
        }
        let value = match *self.item(operand)? {
            Item::Axis(narrow, _) if op == Op::UConvert && to == narrow.ty() => return Ok(narrow),
            _ => self.value(operand)?,
        };
        let (from, layout) = (value.ty(), self.module.layout());
        let growth = layout.bits(to.scalar()).cmp(&layout.bits(from.scalar()));
        let numbers = |ty| ints(ty) || floats(ty);
        let opcode = match op {
            _ if from == to => return Ok(value),
            Op::Bitcast if numbers(from) && numbers(to) && layout.bits(from) == layout.bits(to) => Opcode::BitCast,
            _ if !same_shape(from, to) => return invalid("the types do not fit"),
            Op::Bitcast | Op::PtrCastToGeneric | Op::GenericCastToPtr if pointers(from) && pointers(to) => {
                Opcode::AddrSpaceCast
            }
            Op::Bitcast | Op::ConvertPtrToU if pointers(from) && ints(to) => Opcode::PtrToInt,
            Op::Bitcast | Op::ConvertUToPtr if ints(from) && pointers(to) => Opcode::IntToPtr,
            Op::UConvert | Op::SConvert if ints(from) && ints(to) && growth.is_lt() => Opcode::Trunc,
            Op::UConvert if ints(from) && ints(to) => Opcode::ZExt,
            Op::SConvert if ints(from) && ints(to) => Opcode::SExt,
            Op::FConvert if floats(from) && floats(to) && growth.is_lt() => Opcode::FPTrunc,
            Op::FConvert if floats(from) && floats(to) && growth.is_gt() => Opcode::FPExt,
            Op::ConvertFToU if floats(from) && ints(to) => Opcode::FPToUI,
            Op::ConvertFToS if floats(from) && ints(to) => Opcode::FPToSI,
            Op::ConvertUToF if ints(from) && floats(to) => Opcode::UIToFP,
            Op::ConvertSToF if ints(from) && floats(to) => Opcode::SIToFP,
            _ => return invalid("the types do not fit"),
        };
        let value = self.b.cast(opcode, value, to);
        self.set_flags(value, id);
        Ok(value)
    }

    fn composite_operation(&self, op: Op, ty: Type, operands: &[u32]) -> Result<Value> {
        match op {
            Op::CompositeExtract => {
                let ([whole], path) = split(operands)?;
                path.iter().try_fold(self.value(whole)?, |whole, &index| self.extract(whole, index))
            }
            Op::CompositeInsert => {
                let ([part, whole], path) = split(operands)?;
                let mut wholes = vec![self.value(whole)?];
                for &index in path.split_last().map_or(path, |(_, outer)| outer) {
                    wholes.push(self.extract(wholes[wholes.len() - 1], index)?);
                }
                let mut steps = wholes.into_iter().zip(path).rev();
                steps.try_fold(self.value(part)?, |part, (whole, &index)| self.insert(whole, part, index))
            }
            Op::CompositeConstruct => {
                check_types(member_count(ty) == Some(operands.len() as u64))?;
                (0..)
                    .zip(operands)
                    .try_fold(ty.poison(), |whole, (index, &id)| self.insert(whole, self.value(id)?, index))
            }
            Op::VectorExtractDynamic => {
                let [vector, lane] = first(operands)?;
                Ok(self.b.extract_element(self.value_if(vector, Type::is_vector)?, self.value_if(lane, Type::is_int)?))
            }
            Op::VectorInsertDynamic => {
                let [vector, part, lane] = first(operands)?;
                let vector = self.value_if(vector, Type::is_vector)?;
                let part = self.value_if(part, |ty| ty == vector.ty().element())?;
                Ok(self.b.insert_element(vector, part, self.value_if(lane, Type::is_int)?))
            }
            Op::VectorShuffle => self.shuffle(operands),
            _ => unsupported("this instruction"),
        }
    }

    fn extract(&self, whole: Value, index: u32) -> Result<Value> {
        member_type(whole.ty(), index.into())?;
        Ok(if whole.ty().is_vector() {
            self.b.extract_element(whole, Value::i64(index.into()))
        } else {
            self.b.extract_value(whole, index)
        })
    }

    fn insert(&self, whole: Value, part: Value, index: u32) -> Result<Value> {
        check_types(member_type(whole.ty(), index.into())? == part.ty())?;
        if member_count(whole.ty()) > Some(MAX_INSERTED_ARRAY) {
            return unsupported(format_args!("an array value of more than {MAX_INSERTED_ARRAY} elements"));
        }
        Ok(if whole.ty().is_vector() {
            self.b.insert_element(whole, part, Value::i64(index.into()))
        } else {
            self.b.insert_value(whole, part, index)
        })
    }

    fn shuffle(&self, operands: &[u32]) -> Result<Value> {
        let ([left, right], lanes) = split(operands)?;
        let left = self.value_if(left, Type::is_vector)?;
        let right = self.value_if(right, |ty| ty == left.ty())?;
        if lanes.is_empty() || lanes.iter().any(|&lane| lane != u32::MAX && lane >= 2 * left.ty().lanes()) {
            return invalid("a lane is out of range");
        }
        let lane = |&lane| if lane == u32::MAX { Type::i32().poison() } else { Value::i32(lane) };
        let mask = Type::i32().vector(lanes.len() as u32).aggregate(&lanes.iter().map(lane).collect::<Vec<_>>());
        Ok(self.b.shuffle_by(left, right, mask))
    }

    /// Gives a new instruction the flags of `id`.
    pub(super) fn set_flags(&self, value: Value, id: Id) {
        let noted = |key| self.index.is_noted(id, key);
        if value.can_wrap() {
            value.set_nsw(noted(note::NSW) || self.index.is_decorated(id, Decoration::NoSignedWrap));
            value.set_nuw(noted(note::NUW) || self.index.is_decorated(id, Decoration::NoUnsignedWrap));
        } else if value.can_be_exact() {
            value.set_exact(noted(note::EXACT));
        } else if value.can_be_nneg() {
            value.set_nneg(noted(note::NNEG));
        } else if value.is(Opcode::Or) {
            value.set_disjoint(noted(note::DISJOINT));
        } else if value.can_be_fast() {
            let mode = self.index.decoration(id, Decoration::FPFastMathMode).unwrap_or(0);
            let mode = FPFastMathMode::from_bits_truncate(mode);
            let decorated = mapping::FAST_MATH.iter().filter(|row| mode.intersects(row.1 | FPFastMathMode::FAST));
            let names = self.index.notes(id, note::FAST_MATH).flat_map(|names| names.split(' '));
            let flags = decorated.map(|row| row.0).chain(names.filter_map(|name| to_llvm(FAST_MATH_NAMES, name)));
            value.add_fast_math(flags.fold(0, |all, flag| all | flag));
        }
    }
}
