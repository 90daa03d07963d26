//! What is written only for a driver: execution modes, and the instructions that calls of `__spirv_*` stand for.

use super::{Writer, unsupported};
use crate::mapping::Id;
use crate::{Result, readable};
use anychip_llvm::{Ordering, Place, Type, Value};
use anychip_spirv::Feature;
use anychip_spirv::spec::{Capability, ExecutionMode, GroupOperation, Op, OpenclStd100Op, Scope};

const WARP: u32 = 32;

impl Writer<'_> {
    pub(super) fn driver_instruction(&mut self, call: Value) -> Result<Id> {
        let (ty, arguments) = (self.ty(call.ty())?, self.values(call.arguments())?);
        let sub_group = self.word(Scope::Subgroup as u32)?;
        let (op, prefix, capability) = match &*call.callee().name() {
            "__spirv_MulHigh" => {
                (Op::ExtInst, vec![self.out.opencl, OpenclStd100Op::u_mul_hi as u32], Capability::Kernel)
            }
            "__spirv_SubgroupBarrier" => {
                let semantics = self.semantics(Ordering::SeqCst)?;
                return self.out.compute(Op::ControlBarrier, None, &[sub_group, sub_group, semantics], &[], true);
            }
            "__spirv_SubgroupSum" => {
                (Op::GroupIAdd, vec![sub_group, GroupOperation::Reduce as u32], Capability::Groups)
            }
            "__spirv_SubgroupShuffle" => {
                self.out.require(Feature::SubgroupShuffle)?;
                match self.out.is_core(Feature::SubgroupShuffle) {
                    true => (Op::GroupNonUniformShuffle, vec![sub_group], Capability::GroupNonUniformShuffle),
                    false => (Op::SubgroupShuffleINTEL, Vec::new(), Capability::SubgroupShuffleINTEL),
                }
            }
            _ => return unsupported(format_args!("a call of `{}`", readable(call.callee()))),
        };
        self.out.capability(capability);
        Ok(self.out.emit(op, ty, &[prefix, arguments].concat()))
    }

    pub(super) fn execution_modes(&mut self, id: Id, kernel: Value) {
        if let Some(shape) = kernel.attribute(Place::Function, "nvvm.reqntid") {
            let extents: Vec<_> = shape.as_string().split(',').filter_map(|extent| extent.parse().ok()).collect();
            self.out.modes.push(Op::ExecutionMode, &[&[id, ExecutionMode::LocalSize as u32], &extents]);
        }
        let mut callees = kernel.instructions().into_iter().filter_map(Value::called_function);
        if callees.any(|callee| callee.name().starts_with("__spirv_Subgroup")) {
            self.out.use_sub_group_size();
            self.out.modes.push(Op::ExecutionMode, &[&[id, ExecutionMode::SubgroupSize as u32, WARP]]);
        }
    }

    /// What a pointer parameter points to. A driver takes the alignment of a kernel's local memory from it.
    pub(super) fn plain_pointee(&self, holder: Value, index: u32) -> Type {
        let is_kernel = self.out.for_driver && holder.is_function() && holder.is_kernel();
        let align = holder.attribute(Place::Parameter(index), "align").filter(|_| is_kernel);
        align.map_or(Type::i8(), |align| Type::i64().vector(align.as_int() as u32 / 8))
    }
}
