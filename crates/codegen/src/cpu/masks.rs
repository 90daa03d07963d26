//! Without mask registers, LLVM packs a mask into bytes at the end of each block and unpacks it at every use. This keeps
//! it in the form that comparisons give and blends take. It must come last, because `instcombine` would undo it.

use anychip_llvm::{Builder, IntPredicate, Module, Opcode, Type, Value};
use std::collections::HashMap;

pub fn keep_wide(module: &Module) {
    let is_mask = |value: &Value| value.ty().is_vector() && value.ty().element() == Type::bool();
    let widen = |b: &Builder, mask: Value| b.cast(Opcode::SExt, mask, mask.ty().with_scalar(Type::i32()));
    let narrow = |b: &Builder, wide: Value| b.icmp(IntPredicate::Slt, wide, wide.ty().zero());
    for function in module.definitions() {
        let masks: Vec<_> = function.instructions().into_iter().filter(is_mask).collect();
        let make_wide = |&mask: &Value| match mask.is(Opcode::Phi) {
            true => (mask, Builder::before(mask).phi(mask.ty().with_scalar(Type::i32()), &[])),
            false => (mask, widen(&Builder::after(mask), mask)),
        };
        let wide: HashMap<_, _> = masks.iter().map(make_wide).collect();
        for &mask in &masks {
            if mask.is(Opcode::Phi) {
                for (value, from) in mask.incoming() {
                    wide[&mask]
                        .add_incoming(wide.get(&value).copied().unwrap_or_else(|| widen(&Builder::new(), value)), from);
                }
            }
            let is_remote =
                |user: &Value| !user.is(Opcode::Phi) && (user.block() != mask.block() || mask.is(Opcode::Phi));
            for user in mask.users().into_iter().filter(is_remote) {
                user.replace_operand(mask, narrow(&Builder::before(user), wide[&mask]));
            }
        }
    }
}
