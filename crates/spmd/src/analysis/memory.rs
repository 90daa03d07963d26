//! What instructions do to memory, and whose memory it is.

use crate::Primitive;
use anychip_llvm::{Opcode, Place, Value};
use std::collections::HashSet;

/// Whether an instruction's result depends on its operands alone, and it has no other effect.
pub fn is_pure(instruction: Value) -> bool {
    use Opcode::*;
    match instruction.opcode() {
        Call => instruction.called_function().is_some_and(|callee| {
            let no_memory = callee.attribute(Place::Function, "memory").is_some_and(|effects| effects.as_int() == 0);
            no_memory && !instruction.ty().is_void() && Primitive::of(instruction).is_none()
        }),
        FNeg | Gep | ICmp | FCmp | Select | Freeze | ExtractValue | InsertValue => true,
        ExtractElement | InsertElement | ShuffleVector => true,
        opcode => opcode.is_binary() || opcode.is_cast(),
    }
}

/// The pointers that an address may be computed from.
pub fn origins(address: Value) -> Vec<Value> {
    let (mut work, mut seen, mut found) = (vec![address], HashSet::new(), Vec::new());
    while let Some(pointer) = work.pop() {
        match pointer.opcode() {
            _ if !seen.insert(pointer) || pointer.is_undefined() => {}
            Opcode::Gep | Opcode::AddrSpaceCast | Opcode::Freeze => work.push(pointer.operand(0)),
            Opcode::Select => work.extend(pointer.operands().skip(1)),
            Opcode::Phi => work.extend(pointer.operands()),
            _ => found.push(pointer),
        }
    }
    found
}

/// Whether an address in a thread function is in shared or private memory, which no other host thread touches.
pub fn is_local(function: Value, address: Value) -> bool {
    origins(address).into_iter().all(|origin| origin == function.parameter(1) || origin.is(Opcode::Alloca))
}

/// The origins of what a thread function writes outside its block's own memory.
pub fn written(function: Value) -> HashSet<Value> {
    let writes = function.instructions().into_iter().filter(|one| !one.is(Opcode::Load)).filter_map(Value::address);
    writes.filter(|&address| !is_local(function, address)).flat_map(origins).collect()
}
