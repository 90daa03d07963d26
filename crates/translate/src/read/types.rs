//! Types.

use super::{Item, MAX_DEPTH, Reader, check_types, first, invalid, split, unsupported};
use crate::Result;
use crate::extras::note;
use crate::mapping::{Id, SPACES, to_llvm};
use anychip_llvm::Type;
use anychip_spirv::spec::{Decoration, Op, StorageClass};

/// The most bits of an integer, and lanes of a vector.
const MAX_WIDTH: u32 = 1 << 16;
const MAX_SPACE: u32 = 255;

#[derive(Clone, Copy)]
pub struct TypeItem {
    llvm: Type,
    /// What a pointer points to, which need not be defined yet.
    pointee: Option<Id>,
    depth: u32,
}

fn width(width: u64) -> Result<u32> {
    let width = u32::try_from(width).ok().filter(|width| (1..=MAX_WIDTH).contains(width));
    width.map_or_else(|| unsupported("a type of that width"), Ok)
}

fn vector(element: Type, lanes: u64) -> Result<Type> {
    check_types(element.is_scalar())?;
    Ok(element.vector(width(lanes)?))
}

impl Reader<'_> {
    fn type_item(&self, id: Id) -> Result<TypeItem> {
        match self.item(id)? {
            Item::Type(item) => Ok(*item),
            _ => invalid(format_args!("%{id} is no type")),
        }
    }

    pub(super) fn ty(&self, id: Id) -> Result<Type> {
        Ok(self.type_item(id)?.llvm)
    }

    /// A type that values can have.
    pub(super) fn sized(&self, id: Id) -> Result<Type> {
        let ty = self.ty(id)?;
        check_types(ty.is_sized()).map(|()| ty)
    }

    pub(super) fn pointee(&self, pointer_type: Id) -> Result<Type> {
        self.sized(self.type_item(pointer_type)?.pointee.map_or_else(|| invalid("a pointer is needed"), Ok)?)
    }

    pub(super) fn pointee_of(&self, pointer: Id) -> Result<Type> {
        match *self.item(pointer)? {
            Item::Value(_, ty) => self.pointee(ty),
            _ => invalid(format_args!("%{pointer} is no pointer")),
        }
    }

    pub(super) fn define_type(&mut self, op: Op, operands: &[u32]) -> Result<()> {
        let ([id], operands) = split(operands)?;
        let (mut pointee, mut members) = (None, &operands[..0]);
        let llvm = match (op, operands) {
            (Op::TypeVoid, _) => Type::void(),
            (Op::TypeBool, _) => Type::bool(),
            (Op::TypeInt, &[bits, _]) => Type::int(width(bits.into())?),
            (Op::TypeFloat, [16]) => Type::half(),
            (Op::TypeFloat, [32]) => Type::float(),
            (Op::TypeFloat, [64]) => Type::double(),
            (Op::TypeVector, &[element, lanes]) => vector(self.ty(element)?, lanes.into())?,
            (Op::TypeArray, &[element, length]) => {
                members = &operands[..1];
                self.array(id, self.sized(element)?, self.integer(length)?)?
            }
            (Op::TypeStruct, _) => {
                members = operands;
                Type::structure(&self.all_sized(operands)?, self.index.is_decorated(id, Decoration::CPacked))
            }
            (Op::TypePointer | Op::TypeForwardPointer, _) => {
                pointee = operands.get(1).copied();
                if matches!(self.globals.get(&id), Some(Item::Type(TypeItem { llvm, pointee: None, .. })) if llvm.is_pointer())
                {
                    self.globals.remove(&id);
                }
                self.pointer(id, first::<1>(operands)?[0])?
            }
            (Op::TypeFunction, &[result, ref parameters @ ..]) => {
                let result = self.ty(result)?;
                check_types(result.is_sized() || result.is_void())?;
                Type::function(result, &self.all_sized(parameters)?)
            }
            _ => return unsupported("this type"),
        };
        let depth = members.iter().try_fold(0, |depth, &id| Ok(depth.max(self.type_item(id)?.depth + 1)))?;
        if depth > MAX_DEPTH {
            return unsupported(format_args!("a type more than {MAX_DEPTH} deep"));
        }
        self.define(id, Item::Type(TypeItem { llvm, pointee, depth }))
    }

    fn all_sized(&self, ids: &[Id]) -> Result<Vec<Type>> {
        ids.iter().map(|&id| self.sized(id)).collect()
    }

    /// An array, or what it stands for.
    fn array(&self, id: Id, element: Type, length: u64) -> Result<Type> {
        Ok(match self.index.noted_number(id, note::INT)? {
            Some(bits) => Type::int(width(bits.into())?),
            None if self.index.is_noted(id, note::BFLOAT) => Type::bfloat(),
            None if self.index.is_noted(id, note::VECTOR) => vector(element, length)?,
            None if self.index.is_noted(id, note::EMPTY) => element.array(0),
            None => element.array(length),
        })
    }

    fn pointer(&self, id: Id, class: u32) -> Result<Type> {
        let usual = StorageClass::from_u32(class).and_then(|class| to_llvm(SPACES, class));
        match self.index.noted_number(id, note::SPACE)?.or(usual) {
            Some(space @ ..=MAX_SPACE) => Ok(Type::pointer(space)),
            _ => unsupported(format_args!("storage class {class}")),
        }
    }
}
