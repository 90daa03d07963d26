//! Copies code behind bounds checks, so that groups whose lanes all pass run it with no masks.

use super::canonical::SIMPLE_LOOPS;
use crate::Primitive;
use crate::analysis::{Analysis, Loop};
use crate::edit::{self, Copies};
use anychip_llvm::{Block, Builder, Metadata, Module, Opcode, Type, Value};
use std::collections::HashSet;

/// Instructions that copies may add to a kernel.
const BUDGET: usize = 700;
const ROUNDS: usize = 4;
/// Marks a branch that has been dealt with.
const SEEN: &str = "spmd.versioned";

enum Copy {
    /// The blocks that one side of a branch dominates.
    Region { branch: Value, side: usize, blocks: Vec<Block> },
    /// A loop whose only exit is at its latch.
    Loop { branch: Value, side: usize, preheader: Block, blocks: Vec<Block> },
}

pub fn version(module: &mut Module, name: &str, lanes: u32, small_allocations: bool) -> Result<(), String> {
    let mut budget = BUDGET;
    for _ in 0..ROUNDS {
        let function = module.function(name).expect("the thread function exists");
        let copies = plan(&Analysis::new(function, lanes, small_allocations), &mut budget);
        if copies.is_empty() {
            break;
        }
        copies.into_iter().for_each(apply);
        crate::run(module, "version", SIMPLE_LOOPS)?;
    }
    Ok(())
}

/// Finds the outermost checks, which all lanes reach. Their regions do not overlap.
fn plan(analysis: &Analysis, budget: &mut usize) -> Vec<Copy> {
    let (flow, full) = (&analysis.flow, analysis.fully_active());
    let mut copies = Vec::new();
    let mut affordable = |nodes: std::ops::Range<usize>| {
        let size = flow.instructions(nodes.clone()).count();
        let gains = |instruction: Value| instruction.address().is_some_and(|address| !analysis.is_uniform(address));
        let is_worthwhile = size <= *budget && flow.instructions(nodes.clone()).any(gains);
        is_worthwhile.then(|| {
            *budget -= size;
            flow.blocks(nodes).collect()
        })
    };
    for (at, node) in flow.nodes.iter().enumerate().filter(|&(at, _)| analysis.nodes[at].splits) {
        let branch = node.block.terminator();
        if branch.metadata(SEEN).is_some() || !is_bounds_check(analysis, branch.operand(0), &mut HashSet::new()) {
            continue;
        }
        if let Some(side) = node.successors.iter().position(|&to| flow.nodes[to].is_loop_end) {
            let around = flow.loop_at(at);
            let preheader = flow.nodes[around.nodes.start].anchor;
            if full[preheader] && exits_only_at(analysis, around, at) {
                let preheader = flow.nodes[preheader].block;
                copies.extend(affordable(around.nodes.clone()).map(|blocks| Copy::Loop {
                    branch,
                    side,
                    preheader,
                    blocks,
                }));
            }
        } else if full[at] {
            let is_own = |&(side, &to): &(usize, &usize)| {
                !analysis.picks_one_lane(branch.operand(0), side == 0)
                    && flow.nodes[to].anchor == at
                    && flow.nodes[to].block.predecessors().len() == 1
            };
            let size = |&(_, &to): &(usize, &usize)| flow.instructions(to..flow.nodes[to].subtree_end).count();
            if let Some((side, &to)) = node.successors.iter().enumerate().filter(is_own).max_by_key(size) {
                let blocks = affordable(to..flow.nodes[to].subtree_end);
                copies.extend(blocks.map(|blocks| Copy::Region { branch, side, blocks }));
            }
        }
    }
    copies
}

fn exits_only_at(analysis: &Analysis, around: &Loop, latch: usize) -> bool {
    let leaves = |at: &usize| analysis.flow.nodes[*at].successors.iter().any(|to| !around.nodes.contains(to));
    around.nodes.clone().filter(leaves).eq([latch])
}

/// Whether a condition compares thread indices with bounds, so that neighbouring lanes usually agree.
fn is_bounds_check(analysis: &Analysis, condition: Value, seen: &mut HashSet<Value>) -> bool {
    if !seen.insert(condition) || !analysis.shape(condition).is_varying() {
        return true;
    }
    match condition.opcode() {
        Opcode::And | Opcode::Or | Opcode::Xor | Opcode::Select | Opcode::Freeze => {
            condition.operands().all(|operand| is_bounds_check(analysis, operand, seen))
        }
        Opcode::ICmp => condition.operands().all(|value| !analysis.shape(value).is_varying()),
        _ => false,
    }
}

/// Whether all lanes take one side of a branch.
fn all_take(b: &Builder, condition: Value, side: usize) -> Value {
    let taken = if side == 0 { condition } else { b.not(condition) };
    b.call_named(Primitive::All.name(), Type::bool(), &[taken])
}

/// Puts `if all lanes take this side, go to fast` before a branch.
fn bypass(branch: Value, side: usize, fast: Block) -> Block {
    let slow = branch.block();
    let b = Builder::at_end(slow.split_before(branch));
    b.branch(all_take(&b, branch.operand(0), side), fast, slow);
    branch.set_metadata(SEEN, Some(Metadata::node(&[])));
    b.block()
}

fn apply(copy: Copy) {
    match copy {
        Copy::Region { branch, side, blocks } => {
            let (slow, fast) = (branch.block(), Copies::of(&blocks).block(blocks[0]));
            let test = bypass(branch, side, fast);
            fast.rename_predecessor(slow, test);
        }
        Copy::Loop { branch, side, preheader, blocks } => {
            // The fast loop comes first, and hands over to the original when some lane has finished.
            let (header, copies) = (blocks[0], Copies::of(&blocks));
            let (fast_header, fast_branch) = (copies.block(header), copies.value(branch));
            let handover = fast_branch.block();
            preheader.terminator().replace_operand(header.as_value(), fast_header.as_value());
            fast_branch.set_successor(side as u32, header);
            let next =
                |phi: Value| phi.incoming_from(branch.block()).expect("a header's phi has a value from the latch");
            let handed: Vec<_> = header.phis().into_iter().map(|phi| copies.value(next(phi))).collect();
            for (phi, handed) in header.phis().into_iter().zip(handed) {
                phi.with_incoming(&[(next(phi), branch.block()), (handed, handover)]);
            }
            let fast_header_is_latch = fast_header == handover;
            let latch = bypass(fast_branch, side, fast_header);
            if fast_header_is_latch {
                latch.terminator().set_successor(0, latch);
            }
            (if fast_header_is_latch { latch } else { fast_header }).rename_predecessor(handover, latch);
            edit::split_edge(handover, header);
            branch.set_metadata(SEEN, Some(Metadata::node(&[])));
        }
    }
}
