//! Two races on shared memory that cards forgive, and that programs therefore have.

use crate::analysis::{Analysis, Sum, is_pure, origins};
use crate::{Stop, WARP};
use anychip_llvm::{Block, Builder, Module, Opcode, Value};
use std::collections::{HashMap, HashSet};
use std::iter::successors;

/// Operations looked through to see that a value is the same in every warp.
const DEPTH: u32 = 8;

/// Whether threads read an element that a whole row of them shares, and then write its array with no barrier between.
/// That works where the row lies within one warp, if the warp runs as one.
pub fn counts_on_lockstep(analysis: &Analysis) -> bool {
    let blocks = analysis.function.entry().reverse_post_order();
    let mut read_before: HashMap<Block, HashSet<i64>> = HashMap::new();
    for block in blocks {
        let mut read = read_before.remove(&block).unwrap_or_default();
        for at in block.instructions() {
            let shape = at.address().map(|address| analysis.shape(address)).filter(|shape| shape.is_exact());
            match (at.opcode(), shape.map(|shape| shape.stride)) {
                (Opcode::Load, Some(0)) => read.extend(shared_offset(at)),
                (Opcode::Store, Some(1..)) if shared_offset(at).is_some_and(|offset| read.contains(&offset)) => {
                    return true;
                }
                _ if Stop::of(at) == Some(Stop::Barrier) => read.clear(),
                _ => {}
            }
        }
        block.successors().into_iter().for_each(|next| read_before.entry(next).or_default().extend(&read));
    }
    false
}

/// After a barrier every warp may read the same shared elements, such as the partial sums of a block, which the next
/// round overwrites with no barrier between. On a card all warps have long read them by then. Here the first warp would
/// get to the write before the second has started, so the barrier is added.
pub fn protect_broadcasts(function: Value) {
    let barriers = function.instructions().into_iter().filter(|&call| Stop::of(call) == Some(Stop::Barrier));
    let needs_another = |barrier: Value| {
        let reads = reads_after(barrier);
        let overwritten = written_before_barrier(reads.last()?.1);
        reads.into_iter().rfind(|(offset, _)| overwritten.contains(offset)).map(|(_, after)| (barrier, after))
    };
    let places: Vec<_> = barriers.filter_map(needs_another).collect();
    if places.is_empty() {
        return;
    }
    // Warps that wait at different barriers would fall out of step.
    let analysis = Analysis::across_groups(function);
    let is_passed_by_all = analysis.fully_active();
    for (barrier, after) in places {
        if is_passed_by_all[analysis.flow.position(barrier.block())] {
            Stop::Barrier.emit(&Builder::before(after));
        }
    }
}

/// The array that a plain access to shared memory is in, as the constant part of its address.
fn shared_offset(access: Value) -> Option<i64> {
    let (address, function) = (access.address()?, access.block().function());
    let is_shared = !access.is_atomic() && origins(address) == [function.parameter(1)];
    is_shared.then(|| Sum::of(address, Module::of(function).layout()).constant)
}

/// What every warp reads before it next stops or writes, each with a later place that all threads pass.
fn reads_after(barrier: Value) -> Vec<(i64, Value)> {
    let read = |load: Value| {
        (load.is(Opcode::Load) && is_same_in_every_warp(load.operand(0), load, DEPTH)).then(|| shared_offset(load))?
    };
    let (mut reads, mut next) = (Vec::new(), barrier.next());
    while let Some(at) = next.filter(|&at| Stop::of(at).is_none() && !at.is(Opcode::Store)) {
        next = at.next();
        reads.extend(read(at).zip(next));
        if let Some((side, join)) = skipped_block(at) {
            next = join.instructions().into_iter().find(|first| !first.is(Opcode::Phi));
            reads.extend(side.instructions().into_iter().filter_map(|load| read(load).zip(next)));
        }
    }
    reads
}

/// For `if (lane < n) value = ...`: the block that may be skipped, and the one after it.
fn skipped_block(branch: Value) -> Option<(Block, Block)> {
    let condition = branch.is_terminator().then(|| branch.condition())??;
    let [first, second] = branch.block().successors()[..] else { return None };
    let only_reads = |block: Block| {
        block.instructions().into_iter().all(|one| is_pure(one) || one.is(Opcode::Load) || one.is_terminator())
    };
    let is_skipped = |&(side, join): &(Block, Block)| {
        side.successors() == [join]
            && side.predecessors().len() == 1
            && join.predecessors().len() == 2
            && only_reads(side)
    };
    [(first, second), (second, first)]
        .into_iter()
        .find(is_skipped)
        .filter(|_| is_same_in_every_warp(condition, branch, DEPTH))
}

/// Whether a value that `user` needs is computed from the lane's number and the block's parameters alone.
fn is_same_in_every_warp(value: Value, user: Value, depth: u32) -> bool {
    let index = user.block().function().parameter(0);
    if !value.is_instruction() {
        return value != index;
    }
    let is_lane = || value.operand(0) == index && value.operand(1).as_uint().is_some_and(|mask| mask < WARP.into());
    let is_same = |operand| is_same_in_every_warp(operand, value, depth - 1);
    value.is(Opcode::And) && is_lane() || depth > 0 && is_pure(value) && value.operands().all(is_same)
}

/// The arrays that may be written from here on, before the next barrier.
fn written_before_barrier(start: Value) -> HashSet<i64> {
    let (mut work, mut seen, mut written) = (vec![start], HashSet::new(), HashSet::new());
    while let Some(first) = work.pop() {
        for at in successors(Some(first), |at| at.next()).take_while(|&at| Stop::of(at) != Some(Stop::Barrier)) {
            if at.is(Opcode::Store) {
                written.extend(shared_offset(at));
            } else if at.is_terminator() {
                work.extend(at.block().successors().into_iter().filter(|&to| seen.insert(to)).filter_map(Block::first));
            }
        }
    }
    written
}
