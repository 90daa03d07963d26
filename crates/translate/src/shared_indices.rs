//! On a GPU, shared addresses have 32 bits, and programs rely on an unsigned index wrapping to reach back from a base.

use crate::mapping::space;
use anychip_llvm::{Builder, GepFlags, Opcode, Value};

/// Reads the 32-bit indices into shared memory as signed. No index that was in range changes.
pub fn make_signed(function: Value) {
    for gep in function.instructions().into_iter().filter(|&gep| gep.is(Opcode::Gep) && is_shared(gep)) {
        for (position, index) in (0..).zip(gep.operands().collect::<Vec<_>>()).skip(1) {
            if index.is(Opcode::ZExt) && index.operand(0).ty().int_bits() == 32 {
                gep.set_operand(position, Builder::before(gep).resize(index.operand(0), index.ty(), true));
                gep.set_gep_flags(gep.gep_flags() & !GepFlags::NUW);
            }
        }
    }
}

fn is_shared(pointer: Value) -> bool {
    let base = |value: &Value| matches!(value.opcode(), Opcode::Gep | Opcode::AddrSpaceCast).then(|| value.operand(0));
    std::iter::successors(Some(pointer), base)
        .any(|value| value.ty().is_pointer() && value.ty().address_space() == space::SHARED)
}
