//! Where all groups of a block pass the same barriers, runs the code between two barriers as one loop over the groups.
//! That needs no state for each group, and values that the groups agree on, such as loop counters, stay in registers.

use crate::Stop;
use crate::analysis::Analysis;
use crate::resume::{FINISHED, Resumable};
use anychip_llvm::{Attribute, Builder, IntPredicate, Module, Place, Type, Value};
use std::collections::HashSet;

/// If the groups stay in step, the values that they agree on.
pub fn agreed_values(function: Value) -> Option<HashSet<Value>> {
    let analysis = Analysis::across_groups(function);
    let (flow, full) = (&analysis.flow, analysis.fully_active());
    let stops: Vec<_> =
        flow.instructions(flow.all()).filter_map(|call| Some((Stop::of(call)?, call.block()))).collect();
    let in_step =
        !stops.is_empty() && stops.iter().all(|&(stop, block)| stop == Stop::Barrier && full[flow.position(block)]);
    in_step.then(|| flow.instructions(flow.all()).filter(|&value| analysis.is_uniform(value)).collect())
}

/// Puts a function in the place of `resumable` that runs the whole block as one group, with no stop.
pub fn run_in_phases(resumable: &Resumable, lanes: u32, groups: u32) {
    let inner = resumable.function;
    let (name, parameters) = (inner.name(), inner.value_type().parameters());
    inner.set_name("");
    inner.add_attribute(Place::Function, Attribute::flag("alwaysinline"));
    let outer = Module::of(inner).add_function(&name, Type::function(Type::i32(), &parameters[..parameters.len() - 1]));
    let [_, ref fixed @ .., frames, _] = outer.parameters()[..] else { unreachable!("there is a frame and a state") };

    let b = Builder::at_end(outer.append_block());
    let [agreed, before] = [(); 2].map(|()| b.alloca(Type::i8().array(resumable.agreed_bytes)));
    [agreed, before].into_iter().for_each(|variable| variable.set_alignment(64));
    let copy = |to, from| b.memcpy(to, 64, from, 64, Value::i64(resumable.agreed_bytes as i64));
    let phases: Vec<_> = resumable.states.iter().map(|&state| (Value::i32(state), outer.append_block())).collect();
    let (finished, invalid) = (outer.append_block(), outer.append_block());
    b.jump(phases[0].1);
    for (&(state, start), successors) in phases.iter().zip(&resumable.successors) {
        b.move_to_end(start);
        copy(before, agreed);
        let (after, header) = (b.new_block(), b.new_block());
        b.jump(header);
        b.move_to_end(header);
        let group = b.phi(Type::i32(), &[(Value::i32(0), start)]);
        copy(agreed, before);
        let frame = b.gep(Type::i8().array(resumable.frame_bytes), frames, &[group], 0);
        let next_state = b.call(inner, &[&[b.mul(group, Value::i32(lanes))], fixed, &[frame, state, agreed]].concat());
        let next = b.add(group, Value::i32(1));
        group.add_incoming(next, header);
        b.branch(b.icmp(IntPredicate::Ult, next, Value::i32(groups)), header, after);
        b.move_to_end(after);
        let dispatch = b.switch(next_state, invalid);
        for &state in successors {
            let position = resumable.states.iter().position(|&known| known == state);
            dispatch.add_case(Value::i32(state), position.map_or(finished, |position| phases[position].1));
        }
    }
    Builder::at_end(finished).ret(Value::i32(FINISHED));
    Builder::at_end(invalid).unreachable();
}
