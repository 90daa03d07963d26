//! Makes constants of the integer arguments, the samplers and the grid that a kernel's launches share.

use crate::{Result, arithmetic};
use anychip_llvm::{Builder, Metadata, Module, Opcode, Place, Type, Value};
use anychip_protocol::Failure;
use anychip_protocol::tuning::{Guard, SAMPLER_BYTES, Steady, sampler_offset};
use anychip_spmd::analysis::is_pure;
use std::collections::HashSet;

/// As in `device/texture.cpp`: a sampler starts with an address of this size, and counts its levels this far beyond.
const ADDRESS: u32 = 8;
const LEVELS: usize = 96;

/// What is worth knowing of launches like these.
pub fn guard(module: &mut Module, kernel: Value, steady: &Steady) -> Result<Guard> {
    let layout = module.layout();
    let (arguments, size) = (arguments(module, kernel)?, crate::program::offsets(kernel).1);
    let mut constants = Vec::new();
    for (offset, value) in arguments {
        if !sampling_calls(value).is_empty() {
            let sampler = sampler_offset(size, offset)
                .and_then(|at| steady.constant(at + ADDRESS, SAMPLER_BYTES - ADDRESS as usize));
            constants.extend(sampler.filter(|sampler| sampler.bytes[LEVELS..].starts_with(&1_u32.to_le_bytes())));
        } else if is_integer(value) && steers(value) {
            constants.extend(steady.constant(offset, layout.size(value.ty()) as usize));
        }
    }
    constants.sort();
    constants.dedup();
    Ok(Guard { grid: steady.grid, constants })
}

pub fn apply(module: &mut Module, kernel: Value, guard: &Guard) -> Result<()> {
    // Knowing more, LLVM would see overflows that a card lets pass.
    for function in module.definitions() {
        allow_overflow(function);
        function.instructions().into_iter().for_each(arithmetic::define_integer);
    }
    let layout = module.layout();
    let size = crate::program::offsets(kernel).1;
    let find = |offset, size| guard.constants.iter().find(|known| (known.offset, known.bytes.len()) == (offset, size));
    for (offset, value) in arguments(module, kernel)? {
        if let Some(constant) = is_integer(value).then(|| find(offset, layout.size(value.ty()) as usize)).flatten() {
            value.replace_uses(value.ty().wide_constant(constant.value().into()));
        }
        let sampler = sampler_offset(size, offset).and_then(|at| find(at + ADDRESS, SAMPLER_BYTES - ADDRESS as usize));
        sampler
            .inspect(|sampler| sampling_calls(value).into_iter().for_each(|call| know_sampler(call, &sampler.bytes)));
    }
    for (axis, size) in guard.grid.iter().flat_map(|grid| grid.blocks).enumerate() {
        register_reads(module, "nctaid", axis).into_iter().for_each(|read| read.replace_with(Value::i32(size)));
    }
    Ok(())
}

pub fn register_name(register: &str, axis: usize) -> String {
    format!("llvm.nvvm.read.ptx.sreg.{register}.{}", ["x", "y", "z"][axis])
}

pub fn register_reads(module: &Module, register: &str, axis: usize) -> Vec<Value> {
    module.function(&register_name(register, axis)).map(Value::users).unwrap_or_default()
}

fn is_integer(value: Value) -> bool {
    value.ty().is_int() && value.ty().int_bits() <= 64
}

/// The calls of the device library that take an argument as their texture or surface.
fn sampling_calls(argument: Value) -> Vec<Value> {
    let samples =
        |callee: Value| ["__anychip_texture", "__anychip_surface"].iter().any(|start| callee.name().starts_with(start));
    let handles = argument.users().into_iter().filter(|user| user.is(Opcode::IntToPtr)).chain([argument]);
    let calls = |handle: Value| {
        handle
            .users()
            .into_iter()
            .filter(move |call| call.called_function().is_some_and(samples) && call.operand(0) == handle)
    };
    handles.flat_map(calls).collect()
}

/// Gives a call a private sampler, which inlining turns into constants but for its address.
fn know_sampler(call: Value, rest: &[u8]) {
    let sampler = Builder::at_start(call.block().function().entry()).alloca(Type::i8().array(SAMPLER_BYTES as u64));
    sampler.set_alignment(8);
    let b = Builder::before(call);
    let address = b.load(Type::pointer(0), call.operand(0));
    address.set_metadata("invariant.load", Some(Metadata::node(&[])));
    b.store(address, sampler);
    for (at, &word) in (i64::from(ADDRESS)..).step_by(4).zip(rest.as_chunks().0) {
        b.store(Value::i32(u32::from_le_bytes(word)), b.offset(sampler, Value::i64(at)));
    }
    call.set_operand(0, sampler);
}

/// The parameters, and the loads from structs that stay as they were passed, each with its place among the packed
/// arguments.
fn arguments(module: &mut Module, kernel: Value) -> Result<Vec<(u32, Value)>> {
    let is_struct = |position| kernel.has_attribute(Place::Parameter(position), "byval");
    if (0..kernel.parameter_count()).any(is_struct) {
        module.run_passes("function-attrs", None).map_err(Failure::Internal)?;
    }
    let (layout, mut found) = (module.layout(), Vec::new());
    for (position, start) in (0..).zip(crate::program::offsets(kernel).0) {
        found.push((start, kernel.parameter(position)));
        let is_unwritten = is_struct(position) && kernel.has_attribute(Place::Parameter(position), "readonly");
        let mut addresses = Vec::from_iter(is_unwritten.then(|| (i64::from(start), kernel.parameter(position))));
        while let Some((offset, address)) = addresses.pop() {
            for user in address.users() {
                match user.opcode() {
                    Opcode::Load => found.extend(u32::try_from(offset).map(|offset| (offset, user))),
                    Opcode::Gep => {
                        let (further, indices) = layout.gep_offsets(user);
                        addresses.extend(indices.is_empty().then_some((offset + further, user)));
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(found)
}

/// Whether an integer decides a branch, a division or an address.
fn steers(argument: Value) -> bool {
    let (mut work, mut seen) = (argument.users(), HashSet::new());
    while let Some(user) = work.pop() {
        if user.is_terminator() || user.is(Opcode::Gep) || user.opcode().is_int_division() {
            return true;
        }
        if user.is(Opcode::Call) && !is_pure(user) {
            return true;
        }
        if user.ty().is_int() && seen.insert(user) {
            work.extend(user.users());
        }
    }
    false
}

/// Only arithmetic that makes an address is still taken not to overflow, for that would be out of bounds.
fn allow_overflow(function: Value) {
    let instructions = function.instructions();
    let mut work: Vec<_> =
        instructions.iter().filter(|one| one.is(Opcode::Gep)).flat_map(|one| one.operands()).collect();
    let mut indices = HashSet::new();
    while let Some(value) = work.pop() {
        use Opcode::*;
        if value.is_any(&[Add, Sub, Mul, Shl, SExt, ZExt, Phi]) && indices.insert(value) {
            work.extend(value.operands());
        }
    }
    let others = instructions.into_iter().filter(|one| one.can_wrap() && !indices.contains(one));
    others.for_each(Value::drop_poison_flags);
}
