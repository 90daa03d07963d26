//! How many threads a group holds. Several vectors side by side hide latency, as long as they fit in registers.

use crate::analysis::Analysis;
use crate::{Vectors, WARP};
use anychip_llvm::Opcode;
use std::collections::HashMap;
use std::ops::Range;

/// Past this many instructions, compiling a wide group takes longer than it is likely to save.
const LARGE_KERNEL: usize = 3000;

pub fn choose(analysis: &Analysis, vectors: &Vectors, threads: u32) -> u32 {
    let flow = &analysis.flow;
    let is_innermost = |index: &usize| !flow.loops.iter().any(|other| other.parent == Some(*index));
    let loops = (0..flow.loops.len()).filter(is_innermost).map(|index| flow.loops[index].nodes.clone());
    let bytes =
        loops.map(|nodes| live_bytes(analysis, nodes)).max().unwrap_or_else(|| live_bytes(analysis, flow.all()));
    let narrowest = (vectors.bytes / 4).max(8);
    let room = u64::from(vectors.bytes * vectors.registers) * 2;
    let mut lanes = if flow.instructions(flow.all()).count() > LARGE_KERNEL { narrowest } else { WARP };
    while lanes > narrowest && bytes * u64::from(lanes) > room {
        lanes /= 2;
    }
    lanes.min(threads.next_power_of_two())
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
