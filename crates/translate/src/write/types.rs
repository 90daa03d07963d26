//! Types. One that SPIR-V lacks is written as an array, with a note of what it stands for.

use super::assembler::Pointer;
use super::{Writer, unsupported};
use crate::Result;
use crate::extras::note;
use crate::mapping::{Id, SPACES, to_spirv};
use anychip_llvm::{Type, TypeKind};
use anychip_spirv::Feature;
use anychip_spirv::spec::{Capability, Decoration, Op, StorageClass};

/// A constant must fit one instruction, so a longer array is written in rows of this length.
pub const ROW: u64 = 0xf000;

/// The rows of a long array and what is left over, in the same bytes.
pub fn in_rows(array: Type) -> Option<Type> {
    let length = (array.kind() == TypeKind::Array).then(|| array.array_length()).filter(|&length| length > ROW)?;
    let rows = (length - 1) / ROW;
    Some(Type::structure(&[array.element().array(ROW).array(rows), array.element().array(length - rows * ROW)], false))
}

/// The type and number of the parts that hold the bits of an unusual scalar.
pub fn limbs(bits: u32) -> (Type, u32) {
    (Type::int(bits.next_power_of_two().clamp(8, 64)), bits.div_ceil(64))
}

pub fn is_bool(ty: Type) -> bool {
    ty.scalar() == Type::bool()
}

/// Whether SPIR-V's arithmetic takes this scalar or vector type.
pub fn is_number(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Int => matches!(ty.int_bits(), 8 | 16 | 32 | 64),
        TypeKind::Half | TypeKind::Float | TypeKind::Double => true,
        TypeKind::Vector => has_usual_lanes(ty) && is_number(ty.element()),
        _ => false,
    }
}

fn has_usual_lanes(vector: Type) -> bool {
    matches!(vector.lanes(), 2 | 3 | 4 | 8 | 16)
}

pub fn storage_class(space: u32) -> StorageClass {
    to_spirv(SPACES, space).unwrap_or(StorageClass::CrossWorkgroup)
}

impl Writer<'_> {
    pub(super) fn ty(&mut self, ty: Type) -> Result<Id> {
        if let Some(&id) = self.types.get(&ty) {
            return Ok(id);
        }
        let id = self.new_type(ty)?;
        self.types.insert(ty, id);
        Ok(id)
    }

    pub(super) fn pointer_type(&mut self, class: StorageClass, space: u32, pointee: Type) -> Result<Id> {
        let pointee = self.ty(pointee)?;
        Ok(self.out.pointer_type(Pointer { class, space, pointee }))
    }

    fn new_type(&mut self, ty: Type) -> Result<Id> {
        match ty.kind() {
            TypeKind::Void => Ok(self.out.void()),
            TypeKind::Int if is_bool(ty) => Ok(self.out.global(Op::TypeBool, 0, &[])),
            TypeKind::Int | TypeKind::Half | TypeKind::Float | TypeKind::Double if is_number(ty) => self.number(ty),
            TypeKind::Int => {
                let (limb, count) = limbs(ty.int_bits());
                self.stand_in(limb, count, &format!("{}={}", note::INT, ty.int_bits()))
            }
            TypeKind::BFloat => self.stand_in(Type::int(16), 1, note::BFLOAT),
            TypeKind::Pointer => self.pointer_type(storage_class(ty.address_space()), ty.address_space(), Type::i8()),
            TypeKind::Vector if is_number(ty) || is_bool(ty) && has_usual_lanes(ty) => {
                if ty.lanes() > 4 {
                    self.out.capability(Capability::Vector16);
                }
                let element = self.ty(ty.element())?;
                Ok(self.out.global(Op::TypeVector, 0, &[element, ty.lanes()]))
            }
            TypeKind::Vector => self.stand_in(ty.element(), ty.lanes(), note::VECTOR),
            TypeKind::Array => match in_rows(ty) {
                Some(rows) => self.ty(rows),
                None if ty.array_length() == 0 => self.stand_in(ty.element(), 1, note::EMPTY),
                None => self.array(ty.element(), ty.array_length()),
            },
            TypeKind::Struct => {
                let fields = ty.fields().into_iter().map(|field| self.ty(field)).collect::<Result<Vec<_>>>()?;
                let id = self.out.global(Op::TypeStruct, 0, &fields);
                if ty.is_packed() {
                    self.out.decorate(id, Decoration::CPacked, &[]);
                }
                Ok(id)
            }
            _ => unsupported(format_args!("the type `{ty:?}`")),
        }
    }

    fn number(&mut self, ty: Type) -> Result<Id> {
        let bits = self.layout.bits(ty) as u32;
        let (capability, feature) = match (ty.is_int(), bits) {
            (true, 8) => (Some(Capability::Int8), None),
            (true, 16) => (Some(Capability::Int16), None),
            (true, 64) => (Some(Capability::Int64), None),
            (false, 16) => (Some(Capability::Float16), Some(Feature::Float16)),
            (false, 64) => (Some(Capability::Float64), Some(Feature::Float64)),
            _ => (None, None),
        };
        feature.map_or(Ok(()), |feature| self.out.require(feature))?;
        capability.into_iter().for_each(|capability| self.out.capability(capability));
        Ok(if ty.is_int() {
            self.out.global(Op::TypeInt, 0, &[bits, 0])
        } else {
            self.out.global(Op::TypeFloat, 0, &[bits])
        })
    }

    fn array(&mut self, element: Type, length: u64) -> Result<Id> {
        let operands = [self.ty(element)?, self.scalar(Type::i64(), length)?];
        Ok(self.out.global(Op::TypeArray, 0, &operands))
    }

    fn stand_in(&mut self, element: Type, length: u32, note: &str) -> Result<Id> {
        if self.out.for_driver {
            return unsupported(format_args!("a type of the kind `{note}`"));
        }
        let id = self.array(element, length.into())?;
        self.out.note(id, note);
        self.out.stand_ins.insert(id);
        Ok(id)
    }
}
