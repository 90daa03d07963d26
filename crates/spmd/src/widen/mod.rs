//! Rewrites a thread function so that one call runs a whole group, a lane for each thread.
//!
//! Values with an exact shape stay scalar, one for each run; the others become vectors. This file follows the
//! [`Schedule`]. Masks and phis go through variables, which LLVM's `mem2reg` then removes.

mod atomics;
mod butterfly;
mod interleave;
mod masks;
mod memory;
mod operations;
mod prefetch;
mod rows;
mod serial;
mod streaming;
mod values;
mod warp;

use crate::Vectors;
use crate::analysis::{Analysis, Schedule};
use crate::resume::TEMPORARY;
use anychip_llvm::{Block, Builder, Metadata, Opcode, Type, Value};
use masks::Mask;
use std::collections::{HashMap, HashSet};
use values::Wide;

struct Widener<'a> {
    analysis: &'a Analysis,
    vectors: &'a Vectors,
    lanes: u32,
    b: Builder,
    entry: Block,
    values: HashMap<Value, Wide>,
    /// The lanes that run the current node. It is never empty.
    mask: Mask,
    /// It holds one lane, so all that the node computes is uniform.
    is_single: bool,
    /// Accesses that were emitted together with another.
    merged: HashSet<Value>,
    rows: HashMap<Value, rows::Rows>,
    prefetch: Option<Ahead>,
    /// Pointers whose stores go past the cache.
    streamed: HashSet<Value>,
    /// Each address, less any constant, with the part of a tile and the block in which it was prefetched.
    prefetched: HashSet<(Value, i64, Block)>,
    remarks: Vec<String>,
}

/// How far to prefetch: this many threads along x, for addresses that depend on the parameter `block_x`.
#[derive(Clone, Copy)]
pub struct Ahead {
    pub threads: u32,
    /// Threads in a block.
    pub block: u32,
    pub block_x: Value,
    pub grid_x: Value,
}

/// The new code of one node.
struct Station {
    /// Checks whether any lane is here.
    guard: Block,
    body: Block,
    /// Variables for the lanes that have arrived, if the node is partial or can be skipped.
    arrived: Option<Mask>,
    /// The variables that hold each phi's parts.
    phis: Vec<(Value, Wide)>,
}

/// Returns remarks about slow paths.
pub fn widen(analysis: &Analysis, vectors: &Vectors, prefetch: Option<Ahead>, streaming: bool) -> Vec<String> {
    let (function, lanes) = (analysis.function, analysis.lanes());
    let old_blocks = function.blocks();
    let entry = function.append_block();
    entry.move_before(old_blocks[0]);
    let mut widener = Widener {
        analysis,
        vectors,
        lanes,
        b: Builder::at_end(entry),
        entry,
        values: HashMap::new(),
        mask: Mask::full(lanes),
        is_single: false,
        merged: HashSet::new(),
        rows: HashMap::new(),
        prefetch,
        streamed: if streaming { streaming::outputs(analysis.function) } else { HashSet::new() },
        prefetched: HashSet::new(),
        remarks: Vec::new(),
    };
    // With its alignment in plain sight, lane numbers fold to constants.
    let first = widener.b.and(function.parameter(0), Value::i32(lanes.wrapping_neg()));
    widener.define_scalars(function.parameter(0), vec![first]);
    widener.emit_all(&Schedule::new(analysis));

    let old: Vec<_> = old_blocks.iter().flat_map(|block| block.instructions()).collect();
    old.iter().filter(|value| value.is_used()).for_each(|value| value.replace_uses(value.ty().poison()));
    old.into_iter().for_each(Value::erase);
    old_blocks.into_iter().for_each(Block::erase);
    widener.remarks.dedup();
    widener.remarks
}

impl Widener<'_> {
    fn emit_all(&mut self, schedule: &Schedule) {
        let flow = &self.analysis.flow;
        let stations: Vec<_> = flow.all().map(|at| self.station(at, schedule)).collect();
        let mut anchored = vec![Vec::new(); stations.len()];
        flow.all().skip(1).for_each(|at| anchored[flow.nodes[at].anchor].push(&stations[at]));
        self.b.jump(stations[0].guard);

        let mut masks = vec![self.mask; stations.len()];
        for (at, (node, station)) in flow.nodes.iter().zip(&stations).enumerate() {
            let is_partial = self.analysis.nodes[at].partial;
            self.b.move_to_end(station.guard);
            self.b.set_location(None);
            let arrived = station.arrived.map(|variables| variables.map(|variable| self.read(variable)));
            masks[at] = arrived.filter(|_| is_partial).unwrap_or(masks[node.anchor]);
            (self.mask, self.is_single) = (masks[at], self.analysis.nodes[at].single);
            match schedule.0[at].skip.zip(arrived) {
                Some((skip, arrived)) => self.b.branch(self.any(arrived.bits), station.body, stations[skip].guard),
                None => self.b.jump(station.body),
            };

            self.b.move_to_end(station.body);
            if node.is_loop_end {
                let header = &stations[flow.position(node.block)];
                header
                    .arrived
                    .into_iter()
                    .for_each(|variables| _ = self.mask.zip(variables, |new, at| self.b.store(new, at)));
                let hints = flow.nodes[node.anchor].block.terminator().metadata("llvm.loop");
                self.b.jump(header.guard).set_metadata("llvm.loop", hints.map(Value::to_metadata));
                continue;
            }
            for (phi, variables) in &station.phis {
                self.values.insert(*phi, variables.map(|variable| self.read(variable)));
            }
            anchored[at].iter().for_each(|station| self.reset(station));
            self.plan_rows(node.block);
            for instruction in node.block.instructions() {
                self.b.set_location(instruction.location());
                self.emit_rows(instruction);
                if !instruction.is(Opcode::Phi) && !instruction.is_terminator() && !self.merged.contains(&instruction) {
                    self.emit(instruction);
                }
            }
            self.leave(at, &schedule.0[at].next, &stations);
        }
    }

    fn station(&self, at: usize, schedule: &Schedule) -> Station {
        let node = &self.analysis.flow.nodes[at];
        let is_tracked = self.analysis.nodes[at].partial || schedule.0[at].skip.is_some();
        let arrived = is_tracked.then(|| self.mask.map(|part| self.variable(part.ty())));
        let phis = if node.is_loop_end { Vec::new() } else { node.block.phis() };
        let phis =
            phis.into_iter().map(|phi| (phi, self.parts(phi, phi.ty().poison()).map(|part| self.variable(part.ty()))));
        let function = self.analysis.function;
        Station { guard: function.append_block(), body: function.append_block(), arrived, phis: phis.collect() }
    }

    fn reset(&self, station: &Station) {
        if let Some(variables) = station.arrived {
            variables.map(|variable| self.b.store(variable.allocated_type().zero(), variable));
        }
        for variable in station.phis.iter().filter_map(|(_, variables)| variables.vector) {
            self.b.store(variable.allocated_type().poison(), variable);
        }
    }

    /// Sends the lanes of a node along its edges, and the group to where the schedule says.
    fn leave(&mut self, at: usize, next: &[usize], stations: &[Station]) {
        let node = &self.analysis.flow.nodes[at];
        match (node.block.terminator().condition(), &node.successors[..]) {
            (None, []) => self.b.ret_void(),
            (None, &[to]) => {
                self.send(at, to, self.mask, stations);
                self.b.jump(stations[next[0]].guard)
            }
            (Some(condition), &[yes, no]) if self.analysis.nodes[at].splits => {
                let [passed, failed] = self.divide_by(condition);
                self.send(at, yes, passed, stations);
                self.send(at, no, failed, stations);
                self.b.jump(stations[next[0]].guard)
            }
            (Some(condition), &[yes, no]) => {
                let edges = [self.b.new_block(), self.b.new_block()];
                let branch = self.b.branch(self.scalar(condition), edges[0], edges[1]);
                for ((edge, to), &next) in edges.into_iter().zip([yes, no]).zip(next) {
                    self.b.move_to_end(edge);
                    self.send(at, to, self.mask, stations);
                    self.b.jump(stations[next].guard);
                }
                branch
            }
            _ => unreachable!("canonical branches have one or two sides"),
        };
    }

    fn send(&self, from: usize, to: usize, lanes: Mask, stations: &[Station]) {
        let (flow, target) = (&self.analysis.flow, self.analysis.nodes[to]);
        if let Some(variables) = stations[to].arrived {
            let all = || lanes.zip(variables, |new, variable| self.b.or(self.read(variable), new));
            // If the node is not partial, all its anchor's lanes are on their way.
            let arrived = if target.partial { all() } else { Mask::full(self.lanes) };
            arrived.zip(variables, |new, variable| self.b.store(new, variable));
        }
        for (phi, variables) in &stations[flow.position(flow.nodes[to].block)].phis {
            let value = phi.incoming_from(flow.nodes[from].block).expect("a phi covers every edge");
            if value.is_undefined() {
                continue;
            }
            let parts = self.parts(*phi, value);
            parts
                .scalars
                .iter()
                .zip(&variables.scalars)
                .for_each(|(&part, &variable)| _ = self.b.store(part, variable));
            if let Some((part, variable)) = parts.vector.zip(variables.vector) {
                self.b.store(
                    if target.joins { self.blend(lanes.vector, part, self.read(variable)) } else { part },
                    variable,
                );
            }
        }
    }

    /// A place on the stack that is never live at a stop, or that `mem2reg` removes.
    fn variable(&self, ty: Type) -> Value {
        let variable = Builder::at_start(self.entry).alloca(ty);
        variable.set_alignment(variable.alignment().min(self.vectors.bytes));
        variable.set_metadata(TEMPORARY, Some(Metadata::node(&[])));
        variable
    }

    fn read(&self, variable: Value) -> Value {
        self.b.load_aligned(variable.allocated_type(), variable, variable.alignment())
    }

    /// Emits `if condition { yes } else { no }`. Both sides give a value, or neither.
    fn choose(
        &self,
        condition: Value,
        yes: impl FnOnce() -> Option<Value>,
        no: impl FnOnce() -> Option<Value>,
    ) -> Option<Value> {
        if let Some(known) = condition.as_uint() {
            return if known == 1 { yes() } else { no() };
        }
        let (after, second, first) = (self.b.new_block(), self.b.new_block(), self.b.new_block());
        self.b.branch(condition, first, second);
        let finish = |result: Option<Value>| {
            let last = self.b.block();
            self.b.jump(after);
            result.map(|value| (value, last))
        };
        self.b.move_to_end(first);
        let yes = finish(yes());
        self.b.move_to_end(second);
        let no = finish(no());
        self.b.move_to_end(after);
        yes.zip(no).map(|(yes, no)| self.b.phi(yes.0.ty(), &[yes, no]))
    }

    fn remark(&mut self, instruction: Value, text: &str) {
        self.remarks.push(crate::remark(instruction, text));
    }
}
