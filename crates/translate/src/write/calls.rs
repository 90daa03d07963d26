//! Calls, and the intrinsics that SPIR-V has an instruction for.

use super::Writer;
use super::function::{Signature, is_pure, spell_attributes};
use super::memory::{access_operands, is_fixed_alloca};
use super::types::is_number;
use crate::Result;
use crate::extras::{ARGUMENT_ATTRIBUTES, Pseudo, note};
use crate::mapping::{self, Id, to_spirv};
use anychip_llvm::{Ordering, Place, Scope, Type, Value, ValueKind};
use anychip_spirv::spec::{BuiltIn, Op};

impl Writer<'_> {
    pub(super) fn call(&mut self, call: Value) -> Result<Id> {
        let intrinsic = call.called_intrinsic();
        if let Some(id) = intrinsic.as_ref().map(|name| self.intrinsic(name, call)).transpose()?.flatten() {
            return Ok(id);
        }
        if self.out.for_driver && call.called_function().is_none_or(Value::is_declaration) {
            return self.driver_instruction(call);
        }
        let mut callee = call.callee();
        while callee.kind() == ValueKind::Alias {
            callee = callee.aliasee();
        }
        // An entry point cannot be called by name.
        let direct = callee.is_function() && callee.value_type() == call.call_type() && !callee.is_kernel();
        let id = if direct {
            let (function, signature) = self.function(callee)?;
            let arguments = self.arguments(call, &signature)?;
            self.out.emit(Op::FunctionCall, signature.result, &[vec![function], arguments].concat())
        } else {
            let signature = self.signature(call, call.call_type())?;
            let arguments = self.arguments(call, &signature)?;
            if let Some((text, constraints)) = callee.as_asm() {
                let asm = Pseudo::Asm { side_effects: callee.asm_has_side_effects(), constraints, text };
                let id = self.out.call_pseudo(asm, signature.result, &arguments)?;
                if is_pure(call) {
                    self.out.note(id, note::PURE);
                }
                id
            } else {
                self.use_function_pointers()?;
                let ty = self.function_pointer_type(signature.ty);
                let pointer = self.value_as(callee, ty)?;
                self.out.emit(Op::FunctionPointerCallINTEL, signature.result, &[vec![pointer], arguments].concat())
            }
        };
        if !direct || intrinsic.is_some() {
            for index in 0..call.arguments().len() as u32 {
                for attribute in spell_attributes(call, Place::Parameter(index), ARGUMENT_ATTRIBUTES) {
                    self.out.note_value(id, note::ARGUMENT, format_args!("{index} {attribute}"));
                }
            }
        }
        self.flags(call, id, Op::FunctionCall);
        Ok(id)
    }

    fn arguments(&mut self, call: Value, signature: &Signature) -> Result<Vec<Id>> {
        call.arguments().into_iter().zip(&signature.parameters).map(|(value, &ty)| self.value_as(value, ty)).collect()
    }

    /// `None` for an intrinsic that has to be imported.
    fn intrinsic(&mut self, name: &str, call: Value) -> Result<Option<Id>> {
        let arguments = call.arguments();
        if let Some(wide) = self.wide_index(call)? {
            let narrow = self.ty(Type::i32())?;
            return Ok(Some(self.out.emit(Op::UConvert, narrow, &[wide])));
        }
        match name {
            // These only describe metadata, which is not written.
            "llvm.experimental.noalias.scope.decl" | "llvm.invariant.end" => {}
            "llvm.invariant.start" => return self.value(call.ty().zero()).map(Some),
            "llvm.lifetime.start" | "llvm.lifetime.end" => {
                if is_fixed_alloca(arguments[0]) {
                    let op = if name == "llvm.lifetime.start" { Op::LifetimeStart } else { Op::LifetimeStop };
                    let variable = self.raw(arguments[0])?;
                    self.out.effect(op, &[variable, 0]);
                }
            }
            mapping::BARRIER if arguments[0].is_zero() => {
                let block = self.scope(Scope::Block)?;
                let semantics = self.semantics(Ordering::SeqCst)?;
                self.out.effect(Op::ControlBarrier, &[block, block, semantics]);
            }
            "llvm.memcpy" if !arguments[2].is_zero() => self.copy(call, &arguments)?,
            _ => return self.extended(name, call, &arguments),
        }
        Ok(Some(0))
    }

    /// All 64 bits of an index, if the value is a call that reads one.
    pub(super) fn wide_index(&mut self, call: Value) -> Result<Option<Id>> {
        let Some((built_in, axis)) = call.called_intrinsic().as_deref().and_then(index_register) else {
            return Ok(None);
        };
        let [vector, wide] = [self.ty(Type::i64().vector(3))?, self.ty(Type::i64())?];
        let variable = self.out.built_in(built_in, vector);
        let all = self.out.emit(Op::Load, vector, &[variable]);
        Ok(Some(self.out.emit(Op::CompositeExtract, wide, &[all, axis])))
    }

    fn copy(&mut self, call: Value, arguments: &[Value]) -> Result<()> {
        let align = |index| call.attribute(Place::Parameter(index), "align").map_or(1, |align| align.as_int() as u32);
        let access = access_operands(!arguments[3].is_zero(), false, align(0).min(align(1)));
        let (to, from) = (self.pointer_to(arguments[0], Type::i8())?, self.pointer_to(arguments[1], Type::i8())?);
        let operands = [to, from, self.value(arguments[2])?];
        self.out.compute(Op::CopyMemorySized, None, &operands, &access, true).map(drop)
    }

    fn extended(&mut self, name: &str, call: Value, arguments: &[Value]) -> Result<Option<Id>> {
        let flagged = to_spirv(mapping::FLAGGED_INTRINSICS, name);
        let op = flagged.or(to_spirv(mapping::FLOAT_INTRINSICS, name)).or(to_spirv(mapping::INT_INTRINSICS, name));
        let Some(op) = op.filter(|_| is_number(call.ty())) else { return Ok(None) };
        let (operands, flag) = arguments.split_at(arguments.len() - usize::from(flagged.is_some()));
        let (ty, operands) = (self.ty(call.ty())?, self.values(operands.iter().copied())?);
        let id = self.out.emit(Op::ExtInst, ty, &[vec![self.out.opencl, op as u32], operands].concat());
        if flag.iter().any(|flag| !flag.is_zero()) {
            self.out.note(id, note::POISON);
        }
        self.flags(call, id, Op::ExtInst);
        Ok(Some(id))
    }
}

fn index_register(intrinsic: &str) -> Option<(BuiltIn, u32)> {
    let (name, axis) = intrinsic.strip_prefix(mapping::REGISTER)?.split_once('.')?;
    Some((to_spirv(mapping::INDICES, name)?, mapping::AXES.iter().position(|&known| known == axis)? as u32))
}
