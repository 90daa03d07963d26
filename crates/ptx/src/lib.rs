//! Translates inline PTX to kernel IR, for the devices that are not NVIDIA's.
//!
//! Registers become private variables, which LLVM then promotes. The result may call the portable device library.

mod barrier;
mod compare;
mod convert;
mod emitter;
mod float;
mod integer;
mod matrix;
mod memory;
mod parse;
mod threads;
mod types;

use anychip_llvm::{Attribute, Module, Opcode, Place, Value};
use emitter::Registers;

const REFUSAL: &str = "ptx-refusal";

/// The text says what we could not translate.
type Result<T> = std::result::Result<T, String>;

/// Replaces every block of inline PTX that we understand. The others stay, in case they are dead code. The only
/// external functions of the module must be those that each thread of a block starts in.
pub fn translate(module: &Module) {
    for function in module.definitions() {
        let mut registers = Registers::new(function);
        for call in function.instructions().into_iter().filter(|call| call.is(Opcode::Call)) {
            let Some((text, constraints)) = call.callee().as_asm() else { continue };
            let statements = parse::parse(&text);
            if let Err(reason) = statements.and_then(|all| emitter::replace(call, &all, &constraints, &mut registers)) {
                call.add_attribute(Place::Function, Attribute::string(REFUSAL, &reason));
            }
        }
    }
    barrier::clear_on_entry(module);
}

/// If a call is inline PTX that was left, the part that we could not translate.
pub fn refusal(call: Value) -> Option<String> {
    let (text, _) = call.callee().as_asm()?;
    let reason = call.attribute(Place::Function, REFUSAL).map(Attribute::as_string);
    Some(format!("inline PTX {}", reason.unwrap_or_else(|| format!("`{}`", text.trim()))))
}
