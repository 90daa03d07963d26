//! Division and square roots each hide a branch, across which the driver's compiler moves and shares nothing.

use super::memory::GLOBAL;
use anychip_llvm::{Builder, Opcode, Value};
use std::collections::HashSet;

/// Each load that starts early holds a register.
const MOST_EARLY_LOADS: usize = 8;

fn hides_branch(instruction: Value) -> bool {
    instruction.is(Opcode::FDiv) || instruction.called_intrinsic().is_some_and(|name| name == "llvm.sqrt")
}

/// Starts loads ahead of a hidden branch that they do not depend on, so that their waits overlap.
pub fn load_early(function: Value) {
    for block in function.blocks() {
        // The first hidden branch since the last side effect, and what still follows it.
        let (mut first, mut later, mut moved) = (None, HashSet::new(), 0);
        for one in block.instructions() {
            let is_plain_load = one.is(Opcode::Load) && !one.is_volatile() && !one.is_atomic();
            let is_exact_math =
                one.called_intrinsic().is_some_and(|name| ["llvm.sqrt", "llvm.fma", "llvm.fabs"].contains(&&*name));
            if !is_plain_load
                && !is_exact_math
                && (one.address().is_some() || one.is_any(&[Opcode::Call, Opcode::Fence]))
            {
                (first, moved) = (None, 0);
                later.clear();
            } else if first.is_none() && !hides_branch(one) {
                continue;
            } else {
                let first = *first.get_or_insert(one);
                let is_early_load = is_plain_load && one.operand(0).ty().address_space() == GLOBAL;
                let is_address = one.is(Opcode::Gep)
                    || one.opcode().is_cast()
                    || one.is_any(&[Opcode::Add, Opcode::Mul, Opcode::Shl, Opcode::Or]);
                if (is_early_load || is_address)
                    && moved < MOST_EARLY_LOADS
                    && !one.operands().any(|operand| later.contains(&operand))
                {
                    Builder::before(first).move_here(one);
                    moved += usize::from(is_early_load);
                } else {
                    later.insert(one);
                }
            }
        }
    }
}
