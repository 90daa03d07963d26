//! Makes one thread do the work of several, an instruction at a time, so that their waits overlap and they share what
//! they have in common.
//!
//! The copies stay together while they agree on every branch. Where they do not, each runs alone, in its own copy of the
//! code, to the place where the two ways meet.

use crate::analysis::{Flow, is_pure};
use anychip_llvm::{Block, Builder, IntPredicate, Opcode, Value};
use petgraph::{algo::dominators, graph::DiGraph};
use std::collections::{HashMap, HashSet};

/// No function grows past this many instructions.
const MOST_INSTRUCTIONS: usize = 12_000;

/// What an instruction has to do with other threads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Alone,
    /// A load that is worth overlapping with those of the other copies.
    Slow,
    /// Each copy makes the call, while all are together.
    Exchange,
    /// One call serves all copies, while they are together.
    Barrier,
}

/// What follows a branch on which copies may disagree.
struct Region {
    blocks: Vec<Block>,
    end: Block,
    /// Whether copies that agree gain by staying together.
    is_worth_sharing: bool,
}

/// Runs the function for each value of its last parameter, from zero up to `copies`. No thread may wait in a loop for
/// another. The loops must be in closed form, and `mem2reg` must follow. An error gives the obstacle.
pub fn coarsen(function: Value, copies: u32, role: impl Fn(Value) -> Role) -> Result<(), &'static str> {
    let index = *function.parameters().last().expect("the function has the parameter");
    let marks_lifetime = |call: &Value| call.called_intrinsic().is_some_and(|name| name.starts_with("llvm.lifetime"));
    function.instructions().into_iter().filter(marks_lifetime).for_each(Value::erase);
    let (varying, regions) = find_differences(function, index, &role)?;
    let size = |blocks: &[Block]| blocks.iter().map(|block| block.instructions().len()).sum::<usize>();
    let old = function.blocks();
    let apart: usize = regions.values().map(|region| size(&region.blocks)).sum();
    if (size(&old) + apart) * copies as usize > MOST_INSTRUCTIONS {
        return Err("it would be too large");
    }

    let entry = function.append_block();
    entry.move_before(old[0]);
    let together = old[1..].iter().map(|&block| (block, function.append_block())).chain([(old[0], entry)]).collect();
    let mut writer = Writer { b: Builder::new(), index, copies, varying, together, slots: HashMap::new(), entry };
    old.iter().for_each(|&block| writer.write_together(block, regions.get(&block)));

    let instructions: Vec<_> = old.iter().flat_map(|block| block.instructions()).collect();
    instructions.iter().filter(|one| one.is_used()).for_each(|one| one.replace_uses(one.ty().poison()));
    instructions.into_iter().for_each(Value::erase);
    old.into_iter().for_each(Block::erase);
    Ok(())
}

type Differences = (HashSet<Value>, HashMap<Block, Region>);

/// The values that each copy has for itself, and the region of each branch that depends on one.
fn find_differences(function: Value, index: Value, role: &impl Fn(Value) -> Role) -> Result<Differences, &'static str> {
    let (ends, flow) = (post_dominators(function), Flow::new(function));
    let is_own = |one: &Value| match one.opcode() {
        Opcode::Load | Opcode::Store => one.is_volatile() || one.is_atomic(),
        Opcode::Phi | Opcode::Fence => false,
        _ => !one.is_terminator() && !is_pure(*one) && role(*one) != Role::Barrier,
    };
    let mut work: Vec<_> = function.instructions().into_iter().filter(is_own).chain([index]).collect();
    let (mut varying, mut regions) = (HashSet::new(), HashMap::new());
    while let Some(value) = work.pop() {
        if !varying.insert(value) {
            continue;
        }
        work.extend(value.users());
        if value.is_instruction() && role(value) == Role::Barrier {
            return Err("a barrier's operands differ");
        }
        if !value.is_instruction() || !value.is_terminator() {
            continue;
        }
        let (start, end) = (value.block(), *ends.get(&value.block()).ok_or("a branch never leads to the end")?);
        let (blocks, inside) = blocks_between(start, end);
        let instructions: Vec<_> = blocks.iter().flat_map(|block| block.instructions()).collect();
        if instructions.iter().any(|&one| matches!(role(one), Role::Barrier | Role::Exchange)) {
            return Err("threads work together under a branch on which they may differ");
        }
        let is_inside = |user: &Value| inside.contains(&user.block());
        let escapes = |one: &&Value| {
            one.users().iter().any(|user| !(is_inside(user) || user.is(Opcode::Phi) && user.block() == end))
        };
        work.extend(instructions.iter().filter(escapes).chain(&end.phis()));
        // Copies may arrive at the end in different rounds of a loop that goes on from there.
        let around = flow.loops.iter().filter(|each| each.nodes.contains(&flow.position(end)));
        let headers = around.map(|each| flow.nodes[each.nodes.start].block).filter(|header| inside.contains(header));
        work.extend(headers.flat_map(Block::phis));
        let is_awaited = |one: &Value| role(*one) == Role::Slow && one.users().iter().any(is_inside);
        let loops = blocks.iter().any(|&block| flow.is_header(flow.position(block)));
        regions.insert(start, Region { is_worth_sharing: loops || instructions.iter().any(is_awaited), blocks, end });
    }
    Ok((varying, regions))
}

/// For each block that can lead to the function's one return, the next that every such path passes.
fn post_dominators(function: Value) -> HashMap<Block, Block> {
    let mut graph = DiGraph::<Block, ()>::new();
    let nodes: HashMap<_, _> = function.blocks().into_iter().map(|block| (block, graph.add_node(block))).collect();
    for block in function.blocks() {
        block.successors().iter().for_each(|next| _ = graph.add_edge(nodes[next], nodes[&block], ()));
    }
    let Some(last) = nodes.keys().find(|block| block.terminator().is(Opcode::Ret)) else { return HashMap::new() };
    let tree = dominators::simple_fast(&graph, nodes[last]);
    nodes.iter().filter_map(|(&block, &node)| Some((block, graph[tree.immediate_dominator(node)?]))).collect()
}

/// The blocks that can follow `start` before `end`, as a list and as a set.
fn blocks_between(start: Block, end: Block) -> (Vec<Block>, HashSet<Block>) {
    let (mut work, mut list, mut set) = (start.successors(), Vec::new(), HashSet::new());
    while let Some(block) = work.pop() {
        if block != end && set.insert(block) {
            list.push(block);
            work.extend(block.successors());
        }
    }
    (list, set)
}

/// Values pass between blocks in private variables.
struct Writer {
    b: Builder,
    index: Value,
    copies: u32,
    varying: HashSet<Value>,
    /// The new block, for each old one, in which the copies are together.
    together: HashMap<Block, Block>,
    slots: HashMap<(Value, Owner), Value>,
    entry: Block,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    All,
    Copy(u32),
    /// Whichever copy is running alone, for a value that they share while they are together.
    Runner,
}

/// Who is running a piece of code.
#[derive(Clone, Copy)]
struct Context<'a> {
    copy: u32,
    /// Where the copy is alone, the new block for each old one of the region.
    apart: Option<&'a HashMap<Block, Block>>,
}

impl Writer {
    fn owner(&self, value: Value, context: Context) -> Owner {
        match context.apart {
            _ if self.varying.contains(&value) => Owner::Copy(context.copy),
            Some(blocks) if blocks.contains_key(&value.block()) => Owner::Runner,
            _ => Owner::All,
        }
    }

    fn slot(&mut self, value: Value, owner: Owner) -> Value {
        let entry = self.entry;
        let start = || entry.first().map_or_else(|| Builder::at_end(entry), Builder::before);
        *self.slots.entry((value, owner)).or_insert_with(|| start().alloca(value.ty()))
    }

    fn read(&mut self, value: Value, context: Context) -> Value {
        if !value.is_instruction() {
            return if value == self.index { Value::i32(context.copy) } else { value };
        }
        let slot = self.slot(value, self.owner(value, context));
        self.b.load(value.ty(), slot)
    }

    fn write(&mut self, old: Value, new: Value, context: Context) {
        if old.is_used() {
            let slot = self.slot(old, self.owner(old, context));
            self.b.store(new, slot);
        }
    }

    fn copy(&mut self, old: Value, context: Context) -> Value {
        let operands: Vec<_> = old.operands().map(|operand| self.read(operand, context)).collect();
        let new = self.b.copy(old);
        (0..).zip(operands).for_each(|(at, operand)| new.set_operand(at, operand));
        self.write(old, new, context);
        new
    }

    /// The copies that compute a value: each that is running, unless they share it.
    fn computing<'a>(&self, value: Value, alone: Option<Context<'a>>) -> Vec<Context<'a>> {
        let count = if self.varying.contains(&value) { self.copies } else { 1 };
        alone.map_or_else(|| (0..count).map(|copy| Context { copy, apart: None }).collect(), |context| vec![context])
    }

    fn write_body(&mut self, block: Block, alone: Option<Context>) {
        for old in block.instructions().into_iter().filter(|one| !one.is(Opcode::Phi) && !one.is_terminator()) {
            self.computing(old, alone).into_iter().for_each(|context| _ = self.copy(old, context));
        }
    }

    /// Ends a block as the old one ends, with a block on each edge that sets the phis.
    fn write_exit(&mut self, block: Block, alone: Option<Context>, target: impl Fn(Block) -> Block) {
        let exit = self.copy(block.terminator(), alone.unwrap_or(Context { copy: 0, apart: None }));
        for (at, next) in (0..).zip(block.successors()) {
            self.b.move_to_end(self.b.new_block());
            exit.set_successor(at, self.b.block());
            let mut moves = Vec::new();
            for phi in next.phis() {
                let value = phi.incoming_from(block).expect("a phi covers every edge");
                for context in self.computing(phi, alone) {
                    moves.push((phi, self.read(value, context), context));
                }
            }
            moves.into_iter().for_each(|(phi, value, context)| self.write(phi, value, context));
            self.b.jump(target(next));
        }
    }

    fn write_together(&mut self, block: Block, region: Option<&Region>) {
        self.b.move_to_end(self.together[&block]);
        self.write_body(block, None);
        if let Some(region) = region {
            let (agreed, apart) = (self.b.new_block(), self.b.new_block());
            let condition = block.terminator().condition().expect("only a condition can differ");
            let all: Vec<_> =
                (0..self.copies).map(|copy| self.read(condition, Context { copy, apart: None })).collect();
            let b = &self.b;
            let start = Value::bool(region.is_worth_sharing);
            let agree = all[1..].iter().fold(start, |agree, &own| b.and(agree, b.icmp(IntPredicate::Eq, all[0], own)));
            b.branch(agree, agreed, apart);
            b.move_to_end(apart);
            (0..self.copies).for_each(|copy| self.write_alone(block, region, copy));
            self.b.jump(self.together[&region.end]);
            self.b.move_to_end(agreed);
        }
        let targets: HashMap<_, _> = block.successors().into_iter().map(|next| (next, self.together[&next])).collect();
        self.write_exit(block, None, |next| targets[&next]);
    }

    /// One copy takes the branch of `start` and runs to the end of the region. The builder is left there.
    fn write_alone(&mut self, start: Block, region: &Region, copy: u32) {
        let blocks: HashMap<_, _> = region.blocks.iter().map(|&block| (block, self.b.new_block())).collect();
        let (context, done) = (Context { copy, apart: Some(&blocks) }, self.b.new_block());
        for value in region.blocks.iter().flat_map(|block| block.instructions()) {
            if value.is_used() && !self.varying.contains(&value) {
                let shared = self.read(value, Context { copy, apart: None });
                self.write(value, shared, context);
            }
        }
        let target = |next| blocks.get(&next).copied().unwrap_or(done);
        self.write_exit(start, Some(context), target);
        for &block in &region.blocks {
            self.b.move_to_end(blocks[&block]);
            self.write_body(block, Some(context));
            self.write_exit(block, Some(context), target);
        }
        self.b.move_to_end(done);
    }
}
