//! Shuffles across a warp, once it is known which have a constant pattern.

use anychip_llvm::{Builder, IntPredicate, Module, Type, Value};
use anychip_protocol::cpu::Isa;
use anychip_spmd::{Primitive, WARP};

pub fn lower(module: &Module, isa: Isa) {
    for call in module.function(Primitive::Permute.name()).map(Value::users).unwrap_or_default() {
        let (b, values, lanes) = (Builder::before(call), call.operand(0), call.operand(1));
        let pattern: Option<Vec<_>> =
            (0..WARP).map(|lane| Some(lanes.is_constant().then(|| lanes.member(lane))??.as_uint()? as u32)).collect();
        call.replace_with(match (pattern, isa) {
            (Some(pattern), _) => b.permute(values, pattern),
            (None, Isa::Avx512) => by_register(&b, values, lanes, 16, |parts, lanes| {
                b.intrinsic("llvm.x86.avx512.vpermi2var.d.512", &[], &[parts[0], lanes, parts[1]])
            }),
            (None, Isa::Avx2) => by_register(&b, values, lanes, 8, |parts, lanes| {
                let from = |part: usize| b.intrinsic("llvm.x86.avx2.permd", &[], &[parts[part], lanes]);
                let has = |bit: i64| {
                    b.icmp(IntPredicate::Slt, b.shl(lanes, lanes.ty().constant(31 - bit)), lanes.ty().zero())
                };
                b.select(has(4), b.select(has(3), from(3), from(2)), b.select(has(3), from(1), from(0)))
            }),
            (None, _) => (0..WARP).map(Value::i32).fold(Type::i32().vector(WARP).poison(), |all, lane| {
                b.insert_element(all, b.extract_element(values, b.extract_element(lanes, lane)), lane)
            }),
        });
    }
}

/// Computes each register of the result from all registers of `values` and its own of `lanes`.
fn by_register(b: &Builder, values: Value, lanes: Value, width: u32, pick: impl Fn(&[Value], Value) -> Value) -> Value {
    let split = |whole| (0..WARP).step_by(width as usize).map(move |first| b.permute(whole, first..first + width));
    let parts: Vec<_> = split(values).collect();
    b.concatenate(split(lanes).map(|lanes| pick(&parts, lanes)).collect())
}
