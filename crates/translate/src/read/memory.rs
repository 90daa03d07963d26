//! Private variables, addresses, loads, stores, and the other instructions without a result.

use super::globals::member_type;
use super::{Reader, alignment, check_types, first, invalid, split};
use crate::Result;
use crate::extras::note;
use crate::mapping::Id;
use anychip_llvm::{Attribute, GepFlags, Metadata, Opcode, Place, Type, TypeKind, Value};
use anychip_spirv::spec::{Decoration, MemoryAccess, Op};

/// The memory operands of an instruction.
#[derive(Clone, Copy)]
struct Access {
    flags: MemoryAccess,
    align: Option<u32>,
}

impl Access {
    /// Also returns the operands that follow.
    fn parse(operands: &[u32]) -> Result<(Self, &[u32])> {
        let (flags, rest) = operands.split_first().unwrap_or((&0, operands));
        let flags = MemoryAccess::from_bits_truncate(*flags);
        if !flags.contains(MemoryAccess::ALIGNED) {
            return Ok((Self { flags, align: None }, rest));
        }
        let ([bytes], rest) = split(rest)?;
        Ok((Self { flags, align: Some(alignment(bytes)?) }, rest))
    }

    fn apply(self, instruction: Value) {
        instruction.set_volatile(self.flags.contains(MemoryAccess::VOLATILE));
        if let Some(bytes) = self.align {
            instruction.set_alignment(bytes);
        }
        if self.flags.contains(MemoryAccess::NONTEMPORAL) {
            instruction.set_metadata("nontemporal", Some(Metadata::node(&[Value::i32(1).to_metadata()])));
        }
    }
}

impl Reader<'_> {
    pub(super) fn pointer_value(&self, id: Id) -> Result<Value> {
        self.value_if(id, Type::is_pointer)
    }

    /// Reads an instruction that has no result; false if `op` is not one that is known.
    pub(super) fn effect(&self, op: Op, operands: &[u32]) -> Result<bool> {
        match op {
            Op::Store => {
                let ([pointer, value], access) = split(operands)?;
                Access::parse(access)?.0.apply(self.b.store(self.value(value)?, self.pointer_value(pointer)?));
            }
            Op::CopyMemory => {
                let ([to, from], access) = split(operands)?;
                self.copy(to, from, Value::i64(self.module.layout().size(self.pointee_of(to)?) as i64), access)?;
            }
            Op::CopyMemorySized => {
                let ([to, from, size], access) = split(operands)?;
                self.copy(to, from, self.value_if(size, Type::is_int)?, access)?;
            }
            Op::LifetimeStart | Op::LifetimeStop => {
                let variable = self.pointer_value(first::<1>(operands)?[0])?;
                if variable.is(Opcode::Alloca) {
                    let name = if op == Op::LifetimeStart { "llvm.lifetime.start" } else { "llvm.lifetime.end" };
                    self.intrinsic(name, &[variable.ty()], Type::void(), &[variable]);
                }
            }
            Op::AtomicStore => self.atomic_store(operands)?,
            Op::MemoryBarrier => self.fence(operands)?,
            Op::ControlBarrier => self.barrier(operands)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn load(&self, id: Id, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([pointer], access) = split(operands)?;
        let load = self.b.load(ty, self.pointer_value(pointer)?);
        Access::parse(access)?.0.apply(load);
        if self.index.is_noted(id, note::INVARIANT) {
            load.set_metadata("invariant.load", Some(Metadata::node(&[])));
        }
        Ok(load)
    }

    fn copy(&self, to: Id, from: Id, size: Value, operands: &[u32]) -> Result<()> {
        let (written, rest) = Access::parse(operands)?;
        let read = if rest.is_empty() { written } else { Access::parse(rest)?.0 };
        let (to, from) = (self.pointer_value(to)?, self.pointer_value(from)?);
        let volatile = Value::bool((written.flags | read.flags).contains(MemoryAccess::VOLATILE));
        let overloads = [to.ty(), from.ty(), size.ty()];
        let call = self.intrinsic("llvm.memcpy", &overloads, Type::void(), &[to, from, size, volatile]);
        for (index, access) in (0..).zip([written, read]) {
            call.add_attribute(Place::Parameter(index), Attribute::int("align", access.align.unwrap_or(1).into()));
        }
        Ok(())
    }

    pub(super) fn private_variable(&self, id: Id, pointer: Id, operands: &[u32]) -> Result<Value> {
        let variable = self.b.alloca(self.pointee(pointer)?);
        if let Some(bytes) = self.index.decoration(id, Decoration::Alignment) {
            variable.set_alignment(alignment(bytes)?);
        }
        if let Some(&value) = operands.get(1) {
            self.b.store_aligned(self.value(value)?, variable, variable.alignment());
        }
        Ok(variable)
    }

    pub(super) fn access_chain(&self, op: Op, id: Id, operands: &[u32]) -> Result<Value> {
        let ([base], indices) = split(operands)?;
        let (pointee, mut indices) = (self.pointee_of(base)?, self.values(indices)?);
        if matches!(op, Op::AccessChain | Op::InBoundsAccessChain) {
            indices.insert(0, Value::i32(0));
        }
        check_types(!indices.is_empty() && indices.iter().all(|index| index.ty().is_int()))?;
        let mut ty = pointee;
        for index in &mut indices[1..] {
            ty = match (ty.kind(), index.as_uint()) {
                (TypeKind::Array | TypeKind::Vector, _) => ty.element(),
                (TypeKind::Struct, Some(field)) => {
                    *index = Value::i32(field as u32);
                    member_type(ty, field)?
                }
                _ => return invalid("an index does not fit its type"),
            };
        }
        let in_bounds = matches!(op, Op::InBoundsAccessChain | Op::InBoundsPtrAccessChain);
        let flags = if in_bounds { GepFlags::IN_BOUNDS } else { 0 };
        let flags = flags | if self.index.is_noted(id, note::NUW) { GepFlags::NUW } else { 0 };
        Ok(self.b.gep(pointee, self.pointer_value(base)?, &indices, flags))
    }
}
