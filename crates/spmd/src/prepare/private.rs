//! Gives each lane its part of one private variable for the whole group.
//!
//! Where every access has the same size, the lanes' elements are interleaved, so that one index for all lanes is a plain
//! vector access. Otherwise each lane gets a whole copy.

use anychip_llvm::{Builder, Layout, Module, Opcode, Type, Value};
use std::collections::HashSet;

pub fn spread_private_memory(function: Value, lanes: u32) {
    let layout = Module::of(function).layout();
    for variable in function.instructions().into_iter().filter(|instruction| instruction.is(Opcode::Alloca)) {
        let b = Builder::before(variable);
        let count = variable.operand(0).as_uint().expect("private arrays have a fixed size");
        let bytes = (layout.size(variable.allocated_type()) * count).next_multiple_of(variable.alignment().into());
        let lane_step = match interleavable(variable, layout) {
            Some((element, offsets)) => {
                offsets.into_iter().for_each(|gep| scale(gep, layout, lanes));
                element
            }
            None => bytes,
        };
        let all = b.alloca(Type::i8().array(bytes * u64::from(lanes)));
        all.set_alignment(variable.alignment().max(64));
        let lane = b.resize(b.and(function.parameter(0), Value::i32(lanes - 1)), Type::i64(), false);
        variable.replace_with(b.gep(Type::i8().array(lane_step), all, &[lane], 0));
    }
}

/// The one size of all accesses and the instructions that compute addresses, if the variable's address goes nowhere else.
fn interleavable(variable: Value, layout: Layout) -> Option<(u64, Vec<Value>)> {
    let (mut pointers, mut seen, mut element) = (vec![variable], HashSet::from([variable]), None);
    let mut next = 0;
    while let Some(&pointer) = pointers.get(next) {
        next += 1;
        for user in pointer.users() {
            match user.opcode() {
                Opcode::Gep | Opcode::Phi | Opcode::Select => pointers.extend(seen.insert(user).then_some(user)),
                Opcode::ICmp => {}
                Opcode::Store if user.operand(0) == pointer => return None,
                Opcode::Load | Opcode::Store => {
                    let bytes = layout.size(user.access_type());
                    if *element.get_or_insert(bytes) != bytes || u64::from(user.alignment()) < bytes {
                        return None;
                    }
                }
                _ => return None,
            }
        }
    }
    let merges = pointers.iter().filter(|pointer| pointer.is_any(&[Opcode::Phi, Opcode::Select]));
    let mut sources = merges.flat_map(|merge| merge.operands()).filter(|source| source.ty().is_pointer());
    let is_closed = sources.all(|source| seen.contains(&source) || source.is_undefined());
    pointers.retain(|pointer| pointer.is(Opcode::Gep));
    is_closed.then_some((element?, pointers))
}

fn scale(gep: Value, layout: Layout, lanes: u32) {
    let b = Builder::before(gep);
    let (constant, indices) = layout.gep_offsets(gep);
    let step = |pointer, (index, bytes): (Value, i64)| {
        b.gep(Type::i8().array(bytes as u64 * u64::from(lanes)), pointer, &[index], 0)
    };
    let pointer = indices.into_iter().fold(gep.operand(0), step);
    gep.replace_with(b.offset(pointer, Value::i64(constant * i64::from(lanes))));
}
