//! Calls, the imports that stand for instructions, and the instructions that become intrinsics.

use super::function::{add_usual_attributes, parse_attribute};
use super::{Item, Reader, alignment, check_types, first, invalid, split, unsupported};
use crate::Result;
use crate::extras::{ARGUMENT_ATTRIBUTES, Pseudo, note};
use crate::mapping::{self, Id, to_llvm};
use anychip_llvm::{Place, Type, Value};
use anychip_spirv::spec::{BuiltIn, Op, OpenclStd100Op};

fn signature(result: Type, arguments: &[Value]) -> Type {
    Type::function(result, &arguments.iter().map(|argument| argument.ty()).collect::<Vec<_>>())
}

/// How many arguments assembly takes: one for each input, and for each output in memory.
fn asm_argument_count(constraints: &str) -> usize {
    let takes_one = |constraint: &&str| match constraint.as_bytes() {
        [b'=', b'*', ..] => true,
        [] | [b'=' | b'~' | b'!', ..] => false,
        _ => true,
    };
    constraints.split(',').filter(takes_one).count()
}

impl Reader<'_> {
    /// Calls an intrinsic. The verifier finds out whether the arguments fit.
    pub(super) fn intrinsic(&self, name: &str, overloads: &[Type], result: Type, arguments: &[Value]) -> Value {
        self.b.call_indirect(signature(result, arguments), self.module.intrinsic(name, overloads), arguments)
    }

    /// One axis of a built-in vector, in 32 bits.
    pub(super) fn axis(&self, built_in: BuiltIn, axis: u32) -> Result<Value> {
        let part = |built_in| self.axis(built_in, axis);
        Ok(match (to_llvm(mapping::INDICES, built_in), built_in) {
            (Some(name), _) => {
                let name = format!("{}{name}.{}", mapping::REGISTER, mapping::AXES[axis as usize]);
                self.intrinsic(&name, &[], Type::i32(), &[])
            }
            (_, BuiltIn::GlobalSize) => self.b.mul(part(BuiltIn::NumWorkgroups)?, part(BuiltIn::WorkgroupSize)?),
            (_, BuiltIn::GlobalInvocationId) => {
                let start = self.b.mul(part(BuiltIn::WorkgroupId)?, part(BuiltIn::WorkgroupSize)?);
                self.b.add(start, part(BuiltIn::LocalInvocationId)?)
            }
            _ => return unsupported(format_args!("the built-in {built_in:?}")),
        })
    }

    pub(super) fn extended(&self, id: Id, ty: Type, operands: &[u32]) -> Result<Value> {
        let ([set, number], arguments) = split(operands)?;
        let Some(op) = OpenclStd100Op::from_u32(number).filter(|_| self.index.is_opencl(set)) else {
            return unsupported("this extended instruction");
        };
        let (float, flagged) = (to_llvm(mapping::FLOAT_INTRINSICS, op), to_llvm(mapping::FLAGGED_INTRINSICS, op));
        let Some(name) = float.or(flagged).or(to_llvm(mapping::INT_INTRINSICS, op)) else {
            return unsupported(format_args!("OpenCL's `{op:?}`"));
        };
        check_types(if float.is_some() { ty.scalar().is_float() } else { ty.scalar().is_int() })?;
        let mut arguments = self.values(arguments)?;
        arguments.extend(flagged.map(|_| Value::bool(self.index.is_noted(id, note::POISON))));
        Ok(self.intrinsic(name, &[ty], ty, &arguments))
    }

    pub(super) fn call(&mut self, op: Op, type_id: Id, id: Id, operands: &[u32]) -> Result<()> {
        let (([callee], arguments), result) = (split(operands)?, self.ty(type_id)?);
        check_types(result.is_sized() || result.is_void())?;
        let value = if op == Op::FunctionPointerCallINTEL {
            std::mem::take(&mut self.address_taken).into_iter().for_each(|function| self.want(function));
            let values = self.values(arguments)?;
            let call = self.call_value(self.pointer_value(callee)?, id, result, arguments, &values)?;
            add_usual_attributes(call, false);
            call
        } else {
            match self.function(callee)? {
                Item::Function(function) => {
                    self.want(callee);
                    let call = self.call_function(function, id, result, arguments)?;
                    // OpenMP's runtime calls the functions that it is given.
                    if crate::openmp::is_runtime(&function.name()) {
                        let given = call.arguments();
                        let is_given = |id: &Id| matches!(self.item(*id), Ok(Item::Function(it)) if given.contains(it));
                        Vec::from_iter(self.address_taken.iter().copied().filter(is_given))
                            .into_iter()
                            .for_each(|id| self.want(id));
                    }
                    call
                }
                Item::Pseudo(pseudo) => match self.pseudo(&pseudo, type_id, id, arguments)? {
                    Some(value) => value,
                    None => return Ok(()),
                },
                _ => return invalid(format_args!("%{callee} is no function")),
            }
        };
        self.define_value(id, type_id, value)
    }

    fn call_function(&self, function: Value, id: Id, result: Type, arguments: &[Id]) -> Result<Value> {
        let values = self.values(arguments)?;
        check_types(function.value_type() == signature(result, &values))?;
        let call = self.call_value(function, id, result, arguments, &values)?;
        for (index, _) in (0..).zip(&values).filter(|(_, value)| value.ty().is_pointer()) {
            let place = Place::Parameter(index);
            let stated = ARGUMENT_ATTRIBUTES.iter().filter_map(|(name, _)| function.attribute(place, name));
            stated.for_each(|attribute| call.add_attribute(place, attribute));
        }
        Ok(call)
    }

    fn call_value(&self, callee: Value, id: Id, result: Type, arguments: &[Id], values: &[Value]) -> Result<Value> {
        let call = self.b.call_indirect(signature(result, values), callee, values);
        for text in self.index.notes(id, note::ARGUMENT) {
            let (index, text) = text.split_once(' ').unwrap_or_default();
            let Some(index) = index.parse::<u32>().ok().filter(|&index| (index as usize) < arguments.len()) else {
                return invalid("a note names an argument that is not there");
            };
            if let Some(attribute) =
                parse_attribute(ARGUMENT_ATTRIBUTES, text, self.pointee_of(arguments[index as usize]))?
            {
                call.add_attribute(Place::Parameter(index), attribute);
            }
        }
        self.set_flags(call, id);
        Ok(call)
    }

    /// `None` for an instruction without a result.
    fn pseudo(&self, pseudo: &Pseudo, type_id: Id, id: Id, arguments: &[Id]) -> Result<Option<Value>> {
        Ok(Some(match pseudo {
            Pseudo::Op(op, literals) => {
                let operands = [arguments, literals].concat();
                if self.effect(*op, &operands)? {
                    return Ok(None);
                }
                self.compute(*op, id, self.sized(type_id)?, &operands)?
            }
            Pseudo::Atomic(op) => self.atomic_rmw(*op, arguments)?,
            Pseudo::Alloca(align) => {
                let count = self.value_if(first::<1>(arguments)?[0], Type::is_int)?;
                let alloca = self.b.alloca(self.pointee(type_id)?);
                alloca.set_operand(0, count);
                alloca.set_alignment(alignment(*align)?);
                alloca
            }
            Pseudo::Asm { side_effects, constraints, text } => {
                if asm_argument_count(constraints) != arguments.len() {
                    return invalid("the constraints of the assembly do not fit its arguments");
                }
                let (result, values) = (self.ty(type_id)?, self.values(arguments)?);
                let asm = Value::inline_asm(signature(result, &values), text, constraints, *side_effects);
                let call = self.call_value(asm, id, result, arguments, &values)?;
                add_usual_attributes(call, self.index.is_noted(id, note::PURE));
                call
            }
        }))
    }
}
