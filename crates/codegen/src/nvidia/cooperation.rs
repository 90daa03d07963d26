//! How a kernel's threads deal with each other, which decides what may be done to them.

use super::memory::GLOBAL;
use crate::variables::SHARED;
use anychip_llvm::{Block, Module, Opcode, Place, Value};
use anychip_spmd::Role;
use anychip_spmd::analysis::{is_pure, origins};
use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};

const BARRIERS: [&str; 3] = ["barrier.cta.sync.aligned.all", "barrier.cta.sync.all", "bar.warp.sync"];
const EXCHANGES: [&str; 4] = ["shfl.sync", "vote.", "match.", "redux.sync"];
/// Special registers that are replaced, or that stay right when a thread stands for the same lane of other warps.
const INDICES: [&str; 2] = ["tid.", "ctaid."];
const STEADY_REGISTERS: [&str; 4] = ["nctaid.", "laneid", "lanemask.", "warpsize"];

fn nvvm_name(call: Value) -> Option<String> {
    call.called_intrinsic()?.strip_prefix("llvm.nvvm.").map(String::from)
}

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}

pub fn role(instruction: Value) -> Role {
    match nvvm_name(instruction) {
        Some(name) if BARRIERS.contains(&&*name) => Role::Barrier,
        Some(name) if starts_with_any(&name, &EXCHANGES) => Role::Exchange,
        _ if instruction.is(Opcode::Load) && [0, GLOBAL].contains(&instruction.operand(0).ty().address_space()) => {
            Role::Slow
        }
        _ => Role::Alone,
    }
}

/// Whether an instruction can see what another thread has just written.
pub fn listens(instruction: Value) -> bool {
    instruction.address().is_some() && instruction.is_used() && (instruction.is_volatile() || instruction.is_atomic())
}

/// Whether nothing depends on which threads share a warp or a block.
pub fn are_independent(module: &Module) -> bool {
    let involves_others = |function: &Value| {
        let name = function.name();
        name.starts_with("llvm.nvvm.")
            && (name.contains("lane") || function.has_attribute(Place::Function, "convergent"))
    };
    let is_shared = |variable: &Value| variable.ty().address_space() == SHARED;
    let mut ties =
        module.functions().into_iter().filter(involves_others).chain(module.variables().into_iter().filter(is_shared));
    let is_volatile = |one: Value| one.address().is_some() && one.is_volatile();
    !ties.any(Value::is_used) && !module.definitions().into_iter().flat_map(Value::instructions).any(is_volatile)
}

pub fn blocks_in_loops(function: Value) -> Vec<Block> {
    let blocks = function.blocks();
    let number: std::collections::HashMap<_, _> = blocks.iter().zip(0_usize..).collect();
    let edges = blocks.iter().flat_map(|from| from.successors().into_iter().map(|to| (number[from], number[&to])));
    let graph = DiGraphMap::<_, ()>::from_edges(edges);
    let loops =
        tarjan_scc(&graph).into_iter().filter(|nodes| nodes.len() > 1 || graph.contains_edge(nodes[0], nodes[0]));
    loops.flatten().map(|at| blocks[at]).collect()
}

/// Why the kernel must run with one thread for each, and with its blocks in their order, if it must.
pub fn obstacle(module: &Module, kernel: Value) -> Option<&'static str> {
    let is_written = |place| kernel.has_attribute(place, "byval") && !kernel.has_attribute(place, "readonly");
    if (0..kernel.parameter_count()).map(Place::Parameter).any(is_written) {
        return Some("an argument is written");
    }
    if blocks_in_loops(kernel).into_iter().flat_map(Block::instructions).any(listens) {
        return Some("they may wait for each other");
    }
    let in_function = |function: Value| {
        function.instructions().into_iter().find_map(|one| instruction_obstacle(one, function == kernel))
    };
    module.definitions().into_iter().find_map(in_function)
}

fn instruction_obstacle(instruction: Value, is_in_kernel: bool) -> Option<&'static str> {
    let names_shared = |operand: Value| {
        operand.ty().is_pointer()
            && operand.is_constant()
            && origins(operand).iter().any(|origin| origin.ty().address_space() == SHARED)
    };
    let cooperates = listens(instruction) || matches!(role(instruction), Role::Barrier | Role::Exchange);
    if !is_in_kernel && (cooperates || instruction.operands().any(names_shared)) {
        return Some("they work together in a function that is not inlined");
    }
    if !instruction.is(Opcode::Call) {
        return None;
    }
    if let Some((code, _)) = instruction.callee().as_asm() {
        let is_plain = !instruction.callee().asm_has_side_effects() && !code.contains('%') && !code.contains("sync");
        return (!is_plain).then_some("there is inline PTX");
    }
    if instruction.called_function().is_some_and(|callee| callee.name() == "__assertfail") {
        return Some("an assertion would name the wrong thread");
    }
    let name = nvvm_name(instruction)?;
    let is_known = match name.strip_prefix("read.ptx.sreg.") {
        Some(register) => {
            starts_with_any(register, &STEADY_REGISTERS) || is_in_kernel && starts_with_any(register, &INDICES)
        }
        None => role(instruction) != Role::Alone || is_pure(instruction) && !is_convergent(instruction),
    };
    (!is_known).then_some("an instruction depends on the thread that runs it")
}

fn is_convergent(call: Value) -> bool {
    call.callee().has_attribute(Place::Function, "convergent")
}
