//! Constants outside functions.

use super::assembler::Pointer;
use super::types::{ROW, in_rows, is_number, limbs};
use super::{Writer, unsupported};
use crate::Result;
use crate::extras::note;
use crate::mapping::{Id, space};
use anychip_llvm::{Builder, Type, Value, ValueKind};
use anychip_spirv::Feature;
use anychip_spirv::spec::{Capability, Op, StorageClass};

impl Writer<'_> {
    pub(super) fn constant(&mut self, value: Value) -> Result<Id> {
        if let Some(&id) = self.globals.get(&value) {
            return Ok(id);
        }
        let id = match value.kind() {
            ValueKind::Variable => self.variable(value)?,
            ValueKind::Function => self.function_address(value)?,
            ValueKind::Expression => self.operation(value)?,
            _ => self.plain_constant(value)?,
        };
        self.globals.insert(value, id);
        Ok(id)
    }

    /// A constant of a number type, from its bits.
    pub(super) fn scalar(&mut self, ty: Type, bits: u64) -> Result<Id> {
        let words = [bits as u32, (bits >> 32) as u32];
        let id = self.ty(ty)?;
        Ok(self.out.unique(Op::Constant, id, &words[..self.layout.bits(ty).div_ceil(32) as usize]))
    }

    pub(super) fn word(&mut self, word: u32) -> Result<Id> {
        self.scalar(Type::i32(), word.into())
    }

    /// A constant that is part of another, or initialises a variable.
    pub(super) fn member(&mut self, value: Value) -> Result<Id> {
        let id = self.value(value)?;
        if !value.is_variable() || self.raw(value)? != id {
            return Ok(id);
        }
        // A variable does not count as a constant, but an offset from it does.
        let (ty, zero) = (self.out.type_of(id), self.word(0)?);
        Ok(self.out.emit(Op::InBoundsPtrAccessChain, ty, &[id, zero]))
    }

    pub(super) fn use_function_pointers(&mut self) -> Result<()> {
        self.out.capability(Capability::FunctionPointersINTEL);
        self.out.require(Feature::FunctionPointers)
    }

    pub(super) fn function_pointer_type(&mut self, signature: Id) -> Id {
        self.out.pointer_type(Pointer { class: StorageClass::Function, space: space::GENERIC, pointee: signature })
    }

    fn function_address(&mut self, function: Value) -> Result<Id> {
        self.use_function_pointers()?;
        let (id, signature) = self.function(function)?;
        let ty = self.function_pointer_type(signature.ty);
        Ok(self.out.global(Op::ConstantFunctionPointerINTEL, ty, &[id]))
    }

    fn plain_constant(&mut self, value: Value) -> Result<Id> {
        let (llvm, kind) = (value.ty(), value.kind());
        let ty = self.ty(llvm)?;
        match kind {
            ValueKind::Undef | ValueKind::Poison => {
                let id = self.out.global(Op::Undef, ty, &[]);
                if kind == ValueKind::Poison {
                    self.out.note(id, note::POISON);
                }
                Ok(id)
            }
            ValueKind::Zero | ValueKind::Null => Ok(self.out.global(Op::ConstantNull, ty, &[])),
            ValueKind::Int if llvm == Type::bool() => {
                Ok(self.out.global(if value.is_zero() { Op::ConstantFalse } else { Op::ConstantTrue }, ty, &[]))
            }
            ValueKind::Int | ValueKind::Float if !llvm.is_vector() => self.number_constant(value),
            ValueKind::DataArray if is_number(llvm.element()) => {
                let (data, element) = (value.as_data().unwrap_or_default(), llvm.element());
                let bits = |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
                let members = data.chunks(self.layout.size(element) as usize);
                let members = members.map(|bytes| self.scalar(element, bits(bytes))).collect::<Result<Vec<_>>>()?;
                self.composite(llvm, &members)
            }
            _ if llvm.is_aggregate() || llvm.is_vector() => {
                let members = (0..).map_while(|index| value.member(index));
                let members = members.map(|member| self.member(member)).collect::<Result<Vec<_>>>()?;
                self.composite(llvm, &members)
            }
            _ => unsupported(format_args!("`{value:?}`")),
        }
    }

    fn number_constant(&mut self, value: Value) -> Result<Id> {
        let (builder, width) = (Builder::new(), self.layout.bits(value.ty()) as u32);
        let bits = builder.bitcast(value, Type::int(width));
        let (limb, count) = limbs(width);
        let part = |index: u32| {
            let shifted = builder.lshr(bits, bits.ty().constant(i64::from(index) * 64));
            builder.resize(shifted, limb, false).as_uint().expect("constants fold")
        };
        if is_number(value.ty()) {
            return self.scalar(value.ty(), part(0));
        }
        let parts = (0..count).map(|index| self.scalar(limb, part(index))).collect::<Result<Vec<_>>>()?;
        self.composite(value.ty(), &parts)
    }

    fn composite(&mut self, ty: Type, members: &[Id]) -> Result<Id> {
        if let Some(split) = in_rows(ty) {
            let (rows_type, rest_type) = (split.field(0), split.field(1));
            let (rows, rest) = members.split_at((rows_type.array_length() * ROW) as usize);
            let rows = rows.chunks(ROW as usize).map(|row| self.composite(rows_type.element(), row));
            let rows = rows.collect::<Result<Vec<_>>>()?;
            let halves = [self.composite(rows_type, &rows)?, self.composite(rest_type, rest)?];
            return self.composite(split, &halves);
        }
        let ty = self.ty(ty)?;
        let linked = members.iter().any(|member| self.out.linked.contains(member));
        let id = self.out.global(if linked { Op::SpecConstantComposite } else { Op::ConstantComposite }, ty, members);
        if linked {
            self.out.linked.insert(id);
        }
        Ok(id)
    }
}
