//! Private variables, addresses, loads and stores.

use super::types::{is_bool, is_number};
use super::{Writer, unsupported};
use crate::Result;
use crate::extras::{Pseudo, note};
use crate::mapping::Id;
use anychip_llvm::{GepFlags, Opcode, Type, TypeKind, Value};
use anychip_spirv::spec::{Decoration, MemoryAccess, Op, StorageClass};

/// Whether a value is a private variable that lasts as long as its function.
pub fn is_fixed_alloca(value: Value) -> bool {
    value.is(Opcode::Alloca)
        && value.operand(0).as_uint().is_some()
        && value.block() == value.block().function().entry()
}

/// SPIR-V's booleans have no size, so memory holds a byte.
fn in_memory(ty: Type) -> Type {
    if ty == Type::bool() { Type::i8() } else { ty }
}

pub fn access_operands(volatile: bool, nontemporal: bool, align: u32) -> [u32; 2] {
    let mut access = MemoryAccess::ALIGNED;
    access.set(MemoryAccess::VOLATILE, volatile);
    access.set(MemoryAccess::NONTEMPORAL, nontemporal);
    [access.bits(), align]
}

fn access_of(access: Value) -> [u32; 2] {
    access_operands(access.is_volatile(), access.metadata("nontemporal").is_some(), access.alignment())
}

impl Writer<'_> {
    pub(super) fn pointer_to(&mut self, pointer: Value, pointee: Type) -> Result<Id> {
        let (id, pointee) = (self.raw(pointer)?, self.ty(pointee)?);
        self.out.point_to(id, pointee)
    }

    pub(super) fn alloca(&mut self, alloca: Value) -> Result<Id> {
        let (element, count, class) = (in_memory(alloca.allocated_type()), alloca.operand(0), StorageClass::Function);
        let Some(count) = count.as_uint().filter(|_| is_fixed_alloca(alloca)) else {
            let (ty, count) = (self.pointer_type(class, 0, element)?, self.value(count)?);
            return self.out.call_pseudo(Pseudo::Alloca(alloca.alignment()), ty, &[count]);
        };
        let ty = self.pointer_type(class, 0, if count == 1 { element } else { element.array(count) })?;
        let id = self.out.id(ty);
        self.out.sections.variables.push(Op::Variable, &[&[ty, id, class as u32]]);
        self.out.decorate(id, Decoration::Alignment, &[alloca.alignment()]);
        Ok(id)
    }

    pub(super) fn load(&mut self, load: Value) -> Result<Id> {
        let stored = in_memory(load.ty());
        let (ty, pointer) = (self.ty(stored)?, self.pointer_to(load.operand(0), stored)?);
        let id = self.out.compute(Op::Load, Some(ty), &[pointer], &access_of(load), !is_bool(stored))?;
        if load.metadata("invariant.load").is_some() {
            self.out.note(id, note::INVARIANT);
        }
        if stored == load.ty() {
            return Ok(id);
        }
        let (bool, zero) = (self.ty(load.ty())?, self.scalar(stored, 0)?);
        Ok(self.out.emit(Op::INotEqual, bool, &[id, zero]))
    }

    pub(super) fn store(&mut self, store: Value) -> Result<Id> {
        let (mut value, stored) = (self.value(store.operand(0))?, in_memory(store.access_type()));
        if stored != store.access_type() {
            let (byte, operands) = (self.ty(stored)?, [value, self.scalar(stored, 1)?, self.scalar(stored, 0)?]);
            value = self.out.emit(Op::Select, byte, &operands);
        }
        let pointer = self.pointer_to(store.operand(1), stored)?;
        self.out.compute(Op::Store, None, &[pointer, value], &access_of(store), !is_bool(stored))
    }

    /// Steps by sizes that are spelt out, so that no address depends on how a consumer lays out a struct.
    pub(super) fn gep(&mut self, gep: Value) -> Result<Id> {
        if gep.ty().is_vector() {
            return unsupported("a vector of addresses");
        }
        let (mut pointer, mut ty, mut bytes) = (self.raw(gep.operand(0))?, gep.gep_type().array(0), 0_i64);
        for index in gep.operands().skip(1) {
            if ty.kind() == TypeKind::Struct {
                let field = index.as_uint().expect("a struct's index is a constant") as u32;
                bytes = bytes.wrapping_add(self.layout.field_offset(ty, field) as i64);
                ty = ty.field(field);
                continue;
            }
            ty = ty.element();
            let size = self.layout.size(ty);
            if let Some(index) = index.as_int() {
                bytes = bytes.wrapping_add(index.wrapping_mul(size as i64));
            } else if size != 0 {
                pointer = self.step(gep, pointer, Type::i8(), Value::i64(std::mem::take(&mut bytes)))?;
                pointer = self.step(gep, pointer, if is_number(ty) { ty } else { Type::i8().array(size) }, index)?;
            }
        }
        self.step(gep, pointer, Type::i8(), Value::i64(bytes))
    }

    fn step(&mut self, gep: Value, pointer: Id, element: Type, index: Value) -> Result<Id> {
        if index.is_zero() {
            return Ok(pointer);
        }
        let flags = gep.gep_flags();
        let op = if flags & GepFlags::IN_BOUNDS == 0 { Op::PtrAccessChain } else { Op::InBoundsPtrAccessChain };
        let element = self.ty(element)?;
        let operands = [self.out.point_to(pointer, element)?, self.value(index)?];
        let id = self.out.compute(op, Some(self.out.type_of(operands[0])), &operands, &[], !is_bool(index.ty()))?;
        if flags & GepFlags::NUW != 0 && gep.is_instruction() {
            self.out.note(id, note::NUW);
        }
        Ok(id)
    }
}
