//! How many threads a group holds. Several vectors side by side hide latency, as long as they fit in registers.

use crate::analysis::{Analysis, is_local, is_pure};
use crate::{Primitive, Vectors, WARP};
use anychip_llvm::{Opcode, Value};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Past this many instructions, compiling a wide group takes longer than it is likely to save.
const LARGE_KERNEL: usize = 3000;

pub fn choose(analysis: &Analysis, vectors: &Vectors, threads: u32) -> u32 {
    let flow = &analysis.flow;
    let is_innermost = |index: &usize| !flow.loops.iter().any(|other| other.parent == Some(*index));
    let loops: Vec<_> =
        (0..flow.loops.len()).filter(is_innermost).map(|index| flow.loops[index].nodes.clone()).collect();
    let is_alone = !flow.instructions(flow.all()).any(|call| Primitive::of(call).is_some());
    if is_alone && !loops.is_empty() && loops.iter().all(|nodes| is_gather_bound(analysis, nodes.clone())) {
        return 1;
    }
    // A divergent loop also holds masks and results, and a narrower group leaves it sooner. But gathers need the overlap.
    let weight = |nodes: &Range<usize>| {
        1 + u64::from(analysis.nodes[nodes.start].partial && gathers(analysis, nodes.clone()) == 0)
    };
    let in_loops = loops.iter().map(|nodes| weight(nodes) * live_bytes(analysis, nodes.clone())).max();
    let bytes = in_loops.unwrap_or_else(|| live_bytes(analysis, flow.all()));
    let narrowest = (vectors.bytes / 4).max(8);
    let room = u64::from(vectors.bytes * vectors.registers) * 2;
    let is_narrow =
        flow.instructions(flow.all()).count() > LARGE_KERNEL || loops.iter().any(|nodes| walks_rows(analysis, nodes));
    let mut lanes = if is_narrow { narrowest } else { WARP };
    while lanes > narrowest && bytes * u64::from(lanes) > room {
        lanes /= 2;
    }
    lanes.min(threads.next_power_of_two())
}

fn gathers(analysis: &Analysis, nodes: Range<usize>) -> usize {
    let addresses = analysis.flow.instructions(nodes).filter_map(Value::address);
    addresses.filter(|&address| analysis.shape(address).is_varying()).count()
}

/// Whether each lane steps through a row of its own. Rows often lie a power of two apart, and then only as many as the cache
/// has ways stay in it.
fn walks_rows(analysis: &Analysis, nodes: &Range<usize>) -> bool {
    let flow = &analysis.flow;
    let is_counted = |address: Value| {
        let (mut work, mut seen) = (vec![address], HashSet::new());
        while let Some(value) = work.pop() {
            if flow.defines(nodes, value) && seen.insert(value) {
                work.extend(value.operands());
            }
        }
        seen.iter().any(|value| value.is(Opcode::Phi))
            && seen.iter().all(|value| value.is(Opcode::Phi) || is_pure(*value) && !value.is(Opcode::Select))
    };
    let mut addresses = flow.instructions(nodes.clone()).filter_map(Value::address);
    // Lanes that leave at their own times are more likely probing a table.
    !analysis.nodes[nodes.start].partial
        && addresses.any(|address| {
            analysis.shape(address).is_varying() && !is_local(analysis.function, address) && is_counted(address)
        })
}

/// Whether lanes leave a loop at their own times and do little in it but gather, as for the rows of a sparse matrix.
/// Scalar code is then faster.
fn is_gather_bound(analysis: &Analysis, nodes: Range<usize>) -> bool {
    let computes = |it: &Value| it.opcode().is_binary() || it.is_any(&[Opcode::Call, Opcode::Select]);
    let (gathers, work) =
        (gathers(analysis, nodes.clone()), analysis.flow.instructions(nodes.clone()).filter(computes).count());
    analysis.nodes[nodes.start].partial && gathers >= 2 && work <= 2 * gathers
}

/// The most bytes that one lane holds in vector registers at any point of these nodes.
fn live_bytes(analysis: &Analysis, nodes: Range<usize>) -> u64 {
    let instructions: Vec<_> = analysis.flow.instructions(nodes).collect();
    let mut spans = HashMap::new();
    for (at, &instruction) in instructions.iter().enumerate() {
        spans.entry(instruction).or_insert((at, at)).0 = at;
        for operand in instruction.operands().filter(|operand| operand.is_instruction()) {
            // A value that comes from outside, or from the last round, lives to the end.
            let span = spans.entry(operand).or_insert((0, instructions.len()));
            span.1 = span.1.max(at);
        }
    }
    let mut changes = vec![0_i64; instructions.len() + 1];
    for (value, (start, end)) in spans {
        let is_address = value.is_any(&[Opcode::Gep, Opcode::SExt, Opcode::ZExt]);
        if analysis.shape(value).is_varying() && value.ty().is_sized() && !is_address {
            let bytes = analysis.layout().size(value.ty()).max(4) as i64;
            changes[start] += bytes;
            changes[end.max(start)] -= bytes;
        }
    }
    let running = changes.into_iter().scan(0, |live, change| {
        *live += change;
        Some(*live)
    });
    running.max().unwrap_or(0) as u64
}
