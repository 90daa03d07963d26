//! A sine hides a rare branch, across which LLVM cannot share its work with a cosine.

use anychip_llvm::{Builder, Type, Value};
use std::collections::HashMap;

/// Computes the sine and cosine of one angle together, which gives the same bits.
pub fn pair(function: Value) {
    for block in function.blocks() {
        let mut unpaired = HashMap::new();
        for call in block.instructions() {
            let is_sine = match call.called_function().map(Value::name).as_deref() {
                Some("__anychip_sin" | "__anychip_sinf") => true,
                Some("__anychip_cos" | "__anychip_cosf") => false,
                _ => continue,
            };
            let (angle, ty) = (call.operand(0), call.ty());
            let Some(earlier) = unpaired.remove(&(angle, !is_sine)) else {
                unpaired.insert((angle, is_sine), call);
                continue;
            };
            let [sine, cosine] = [(); 2].map(|()| Builder::at_start(function.entry()).alloca(ty));
            let b = Builder::before(earlier);
            let name = if ty == Type::float() { "__anychip_sincosf" } else { "__anychip_sincos" };
            b.call_named(name, Type::void(), &[angle, sine, cosine]);
            let [own, other] = if is_sine { [sine, cosine] } else { [cosine, sine] }.map(|slot| b.load(ty, slot));
            call.replace_with(own);
            earlier.replace_with(other);
            // The keys may name what was just erased.
            unpaired.retain(|&(angle, _), _| angle != earlier);
        }
    }
}
