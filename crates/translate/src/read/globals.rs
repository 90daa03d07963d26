//! Constants and variables outside functions.

use super::{Item, Reader, alignment, check_types, first, invalid, split, unsupported};
use crate::Result;
use crate::extras::{FORWARD, LINKAGES, note};
use crate::mapping::{Id, space, to_llvm};
use anychip_llvm::{Linkage, Type, TypeKind, Value};
use anychip_spirv::Instruction;
use anychip_spirv::spec::{BuiltIn, Decoration, LinkageType, Op, StorageClass};

/// The operations of `OpSpecConstantOp` that LLVM folds whatever constants they are given.
const CONSTANT_OPS: [Op; 15] = [
    Op::AccessChain,
    Op::InBoundsAccessChain,
    Op::PtrAccessChain,
    Op::InBoundsPtrAccessChain,
    Op::PtrCastToGeneric,
    Op::GenericCastToPtr,
    Op::ConvertPtrToU,
    Op::ConvertUToPtr,
    Op::Bitcast,
    Op::UConvert,
    Op::SConvert,
    Op::IAdd,
    Op::ISub,
    Op::IMul,
    Op::BitwiseXor,
];

/// How many members an array, struct or vector has.
pub fn member_count(ty: Type) -> Option<u64> {
    match ty.kind() {
        TypeKind::Array => Some(ty.array_length()),
        TypeKind::Vector => Some(ty.lanes().into()),
        TypeKind::Struct => Some(ty.field_count().into()),
        _ => None,
    }
}

pub fn member_type(ty: Type, index: u64) -> Result<Type> {
    match member_count(ty) {
        Some(count) if index < count && ty.kind() == TypeKind::Struct => Ok(ty.field(index as u32)),
        Some(count) if index < count => Ok(ty.element()),
        _ => invalid(format_args!("the type has no member {index}")),
    }
}

impl Reader<'_> {
    pub(super) fn global(&mut self, instruction: Instruction) -> Result<()> {
        let Instruction { op, operands, .. } = instruction;
        if op.is_type() || op == Op::TypeForwardPointer {
            return self.define_type(op, operands);
        }
        let ([type_id, id], operands) = split(operands)?;
        let ty = self.sized(type_id)?;
        let value = match op {
            Op::Variable if first(operands)? == [StorageClass::Input as u32] => {
                let built_in = self.index.decoration(id, Decoration::BuiltIn).and_then(BuiltIn::from_u32);
                let Some(built_in) = built_in else { return unsupported("an input that is not built in") };
                return self.define(id, Item::BuiltIn(built_in));
            }
            Op::Variable => self.variable(id, type_id, operands)?,
            Op::Undef => self.undefined(id, ty),
            Op::ConstantNull => ty.zero(),
            Op::ConstantTrue | Op::SpecConstantTrue => Value::bool(true),
            Op::ConstantFalse | Op::SpecConstantFalse => Value::bool(false),
            Op::Constant | Op::SpecConstant => number(ty, operands)?,
            Op::ConstantComposite | Op::SpecConstantComposite => self.composite(ty, &self.values(operands)?)?,
            Op::ConstantFunctionPointerINTEL => {
                let [function] = first(operands)?;
                let Item::Function(value) = self.function(function)? else { return invalid("a function is needed") };
                self.address_taken.push(function);
                value
            }
            Op::SpecConstantOp => {
                let ([op], operands) = split(operands)?;
                let op = Op::from_u32(op).filter(|op| CONSTANT_OPS.contains(op));
                let Some(op) = op else { return unsupported("this operation on constants") };
                // An instruction that failed to fold needs a home, which goes when the error drops the module.
                let scratch = self.module.add_function("", Type::function(Type::void(), &[]));
                self.b.move_to_end(scratch.append_block());
                let value = self.compute(op, id, ty, operands)?;
                if !value.is_constant() {
                    return unsupported("this operation on addresses");
                }
                scratch.erase_function();
                value
            }
            _ => return unsupported("this instruction"),
        };
        self.define_value(id, type_id, value)
    }

    pub(super) fn undefined(&self, id: Id, ty: Type) -> Value {
        if self.index.is_noted(id, note::POISON) { ty.poison() } else { ty.undef() }
    }

    fn composite(&self, ty: Type, members: &[Value]) -> Result<Value> {
        if ty.is_int() || ty.kind() == TypeKind::BFloat {
            return self.join_limbs(ty, members);
        }
        check_types(member_count(ty) == Some(members.len() as u64))?;
        check_types((0..).zip(members).all(|(index, member)| member_type(ty, index) == Ok(member.ty())))?;
        Ok(ty.aggregate(members))
    }

    /// An unusual scalar from the array that stands for it.
    fn join_limbs(&self, ty: Type, limbs: &[Value]) -> Result<Value> {
        let int = Type::int(self.module.layout().bits(ty) as u32);
        check_types(limbs.len() == int.int_bits().div_ceil(64) as usize)?;
        check_types(limbs.iter().all(|limb| limb.as_uint().is_some()))?;
        let shifted =
            (0..).zip(limbs).map(|(n, &limb)| self.b.shl(self.b.resize(limb, int, false), int.constant(n * 64)));
        Ok(self.b.bitcast(shifted.fold(int.zero(), |bits, limb| self.b.or(bits, limb)), ty))
    }

    fn variable(&mut self, id: Id, pointer: Id, operands: &[u32]) -> Result<Value> {
        let ty = self.pointee(pointer)?;
        let (space, ([class], initializer)) = (self.ty(pointer)?.address_space(), split(operands)?);
        let (name, linkage) = self.identity(id)?;
        if name.starts_with("llvm.") {
            return invalid(format_args!("`{name}` is a reserved name"));
        }
        if let Some(name) = name.strip_prefix(FORWARD).filter(|name| !name.starts_with("llvm.")) {
            return Ok(*self.forwarded.entry(name.into()).or_insert_with(|| self.module.add_variable(name, ty, space)));
        }
        let variable = self.forwarded.remove(&name).unwrap_or_else(|| self.module.add_variable(&name, ty, space));
        check_types(variable.value_type() == ty)?;
        match initializer.first() {
            Some(&value) => variable.set_initializer(self.value_if(value, |given| given == ty)?),
            None if linkage == Some(LinkageType::Import) => {}
            None => variable.set_initializer(if space == space::SHARED { ty.undef() } else { ty.zero() }),
        }
        self.set_linkage(variable, id, linkage);
        if let Some(bytes) = self.index.decoration(id, Decoration::Alignment) {
            variable.set_alignment(alignment(bytes)?);
        }
        let constant =
            class == StorageClass::UniformConstant as u32 || self.index.is_decorated(id, Decoration::Constant);
        variable.set_read_only(constant || self.index.is_noted(id, note::READ_ONLY));
        variable.set_externally_initialized(self.index.is_noted(id, note::HOST_WRITTEN));
        Ok(variable)
    }

    /// The name of a function or variable, and how it is linked.
    pub(super) fn identity(&self, id: Id) -> Result<(String, Option<LinkageType>)> {
        Ok(match (self.index.kernels.get(&id), self.index.linkage(id)?) {
            (Some(name), _) => (name.clone(), Some(LinkageType::Export)),
            (_, Some((name, linkage))) => (name, Some(linkage)),
            _ => (self.index.name(id).unwrap_or_default(), None),
        })
    }

    pub(super) fn set_linkage(&self, global: Value, id: Id, linkage: Option<LinkageType>) {
        let noted = self.index.notes(id, note::LINKAGE).find_map(|name| to_llvm(LINKAGES, name));
        global.set_linkage(noted.unwrap_or(match linkage {
            None => Linkage::Internal,
            Some(LinkageType::LinkOnceODR) => Linkage::LinkOnceOdr,
            Some(_) => Linkage::External,
        }));
    }
}

/// A scalar from its literal words.
pub fn number(ty: Type, words: &[u32]) -> Result<Value> {
    let bits = match *words {
        [low] => u64::from(low),
        [low, high] => u64::from(high) << 32 | u64::from(low),
        _ => return unsupported("a literal of this length"),
    };
    check_types(ty.is_int() || ty.is_float())?;
    Ok(if ty.is_int() { ty.wide_constant(bits.into()) } else { ty.real_from_bits(bits) })
}
