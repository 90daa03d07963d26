//! Which values and branches differ between the lanes of a group, and where the lanes meet again.

mod flow;
mod memory;
mod schedule;
mod shape;
mod sum;

pub use flow::{Dominators, Flow, Loop};
pub use memory::{is_local, is_pure, origins};
pub use schedule::Schedule;
pub use shape::{Certainty, Shape};
pub use sum::Sum;

use crate::{ONCE, Primitive, WARP};
use anychip_llvm::{IntPredicate, Layout, Module, Opcode, Place, Value};
use shape::Rules;
use std::collections::{BTreeMap, HashMap, HashSet};

/// What divergent branches do to one node.
#[derive(Clone, Copy, Default)]
pub struct Divergence {
    /// Its own branch can send lanes both ways.
    pub splits: bool,
    /// It can be reached by only some of the lanes that ran its anchor.
    pub partial: bool,
    /// Lanes can arrive by different edges, or in different rounds of a loop, and go on together.
    pub joins: bool,
    /// Only one lane of a group gets here, as under `if (threadIdx.x == 0)`.
    pub single: bool,
}

pub struct Analysis {
    pub function: Value,
    pub flow: Flow,
    pub nodes: Vec<Divergence>,
    rules: Rules,
    shapes: HashMap<Value, Shape>,
    /// The lanes stand for whole groups, which run one after another and have their own private memory.
    of_groups: bool,
    /// For groups: the pointers through which the function writes memory that all blocks share.
    written: HashSet<Value>,
}

impl Analysis {
    /// Starts from the best shapes and worsens them until nothing changes. The function must be canonical.
    pub fn new(function: Value, lanes: u32, small_allocations: bool) -> Analysis {
        Analysis::solve(function, Rules { lanes, layout: Module::of(function).layout(), small_allocations }, false)
    }

    /// For a function that runs a group: what differs between the groups of a block.
    pub fn across_groups(function: Value) -> Analysis {
        Analysis::solve(
            function,
            Rules { lanes: WARP, layout: Module::of(function).layout(), small_allocations: false },
            true,
        )
    }

    fn solve(function: Value, rules: Rules, of_groups: bool) -> Analysis {
        let flow = Flow::new(function);
        let index = if of_groups { Shape::VARYING } else { Shape { stride: 1, ..rules.uniform(rules.lanes.ilog2()) } };
        let nodes = vec![Divergence::default(); flow.nodes.len()];
        let shapes = HashMap::from([(function.parameter(0), index)]);
        let written = if of_groups { memory::written(function) } else { HashSet::new() };
        let mut analysis = Analysis { function, flow, nodes, rules, shapes, of_groups, written };
        let instructions: Vec<_> = analysis.flow.instructions(analysis.flow.all()).collect();
        while instructions.iter().fold(false, |changed, &instruction| analysis.update(instruction) | changed) {}
        analysis
    }

    pub fn lanes(&self) -> u32 {
        self.rules.lanes
    }

    pub fn layout(&self) -> Layout {
        self.rules.layout
    }

    pub fn small_allocations(&self) -> bool {
        self.rules.small_allocations
    }

    pub fn shape(&self, value: Value) -> Shape {
        let constant = || self.rules.uniform(value.as_int().map_or(0, i64::trailing_zeros));
        self.shapes.get(&value).copied().unwrap_or_else(constant)
    }

    pub fn is_uniform(&self, value: Value) -> bool {
        self.rules.is_uniform(self.shape(value))
    }

    /// For each node, whether every lane of the group is active whenever it runs.
    pub fn fully_active(&self) -> Vec<bool> {
        let mut full = vec![true; self.nodes.len()];
        for at in 1..full.len() {
            full[at] = !self.nodes[at].partial && full[self.flow.nodes[at].anchor];
        }
        full
    }

    fn update(&mut self, instruction: Value) -> bool {
        let at = self.flow.position(instruction.block());
        if instruction.previous().is_none() && at > 0 {
            self.nodes[at].single = self.is_single(at);
        }
        if instruction.is_terminator() {
            let differs =
                !self.nodes[at].single && instruction.condition().is_some_and(|value| !self.is_uniform(value));
            let splits = differs && !self.nodes[at].splits;
            if splits {
                self.split(at);
            }
            return splits;
        }
        let new = self.compute(instruction);
        let old = self.shapes.get(&instruction).copied();
        let shape = match old {
            // A guess may be changed for another when a certain shape fails, but only that once.
            Some(old) if new.certainty == Certainty::Likely && old.certainty > new.certainty => new,
            Some(old) => old.meet(new),
            None => new,
        };
        self.shapes.insert(instruction, shape);
        old != Some(shape)
    }

    /// Whether a node follows one that is single, or is the side of a branch on which an index equals a uniform value.
    fn is_single(&self, at: usize) -> bool {
        let (anchor, block) = (self.flow.nodes[at].anchor, self.flow.nodes[at].block);
        let from = &self.flow.nodes[anchor];
        let side = from.successors.iter().position(|&to| to == at).filter(|_| block.predecessors().len() == 1);
        let picks = |(condition, side): (Value, usize)| self.picks_one_lane(condition, side == 0);
        self.nodes[anchor].single || from.block.terminator().condition().zip(side).is_some_and(picks)
    }

    /// Whether a condition has this value in at most one lane.
    pub fn picks_one_lane(&self, condition: Value, value: bool) -> bool {
        let part = |index| self.picks_one_lane(condition.operand(index), value);
        match condition.opcode() {
            Opcode::ICmp if condition.int_predicate() == if value { IntPredicate::Eq } else { IntPredicate::Ne } => {
                let [left, right] = [0, 1].map(|index| self.shape(condition.operand(index)));
                let is_affine = |shape: Shape| shape.is_exact() && shape.run == self.lanes();
                is_affine(left)
                    && is_affine(right)
                    && left.stride.wrapping_sub(right.stride) & 1 == 1
                    && self.layout().bits(condition.operand(0).ty()) >= 8
            }
            Opcode::And if value => part(0) || part(1),
            Opcode::Or if !value => part(0) || part(1),
            Opcode::Select if value && condition.operand(2).is_zero() => part(0) || part(1),
            _ => false,
        }
    }

    fn compute(&self, instruction: Value) -> Shape {
        let uniform = self.rules.uniform(0);
        let node = &self.flow.nodes[self.flow.position(instruction.block())];
        // A phi is set by the lanes of the nodes before it.
        let decider = if instruction.is(Opcode::Phi) { node.anchor } else { self.flow.position(instruction.block()) };
        if self.nodes[decider].single {
            return uniform;
        }

        let uniform_if = |holds| if holds { uniform } else { Shape::VARYING };
        match instruction.opcode() {
            Opcode::Phi => self.phi(instruction),
            Opcode::Load if self.of_groups && self.may_change(instruction) => Shape::VARYING,
            _ if self.of_groups && !is_pure(instruction) && !instruction.is(Opcode::Load) => Shape::VARYING,
            Opcode::Alloca | Opcode::Fence => uniform,
            Opcode::Load => {
                let address = self.shape(instruction.operand(0));
                let in_runs = address.is_exact() && address.stride == 0 && instruction.ty().is_scalar();
                if in_runs { Shape { zeros: 0, ..address } } else { uniform_if(self.rules.is_uniform(address)) }
            }
            _ if is_pure(instruction) => self.rules.apply(instruction, |operand| self.shape(operand)),
            Opcode::Store => uniform_if(instruction.operands().all(|operand| self.is_uniform(operand))),
            Opcode::Call => uniform_if(match Primitive::of(instruction) {
                Some(Primitive::Shuffle) => self.is_uniform(instruction.operand(2)),
                Some(_) => true,
                None => {
                    instruction.called_function().is_some_and(|callee| callee.has_attribute(Place::Function, ONCE))
                        && instruction.operands().all(|operand| self.is_uniform(operand))
                }
            }),
            _ => Shape::VARYING,
        }
    }

    /// Whether groups that run one after another may see different values. Programs race like this, and a card forgives it.
    fn may_change(&self, load: Value) -> bool {
        let is_written = || origins(load.operand(0)).iter().any(|origin| self.written.contains(origin));
        load.is_volatile() || load.is_atomic() || is_written()
    }

    fn phi(&self, phi: Value) -> Shape {
        let at = self.flow.position(phi.block());
        let known =
            |value: &Value| !value.is_undefined() && (!value.is_instruction() || self.shapes.contains_key(value));
        let shapes = phi.operands().filter(known).map(|value| self.shape(value));
        let is_index = phi.ty().is_pointer() || phi.ty().is_int();
        if !self.nodes[at].joins {
            return shapes.reduce(Shape::meet).unwrap_or(self.rules.uniform(64));
        }
        let guess = shapes.map(Some).reduce(|first, second| shape::prefer_strided(first?, second?)).flatten();
        match guess.filter(|guess| is_index && guess.stride != 0 && !self.leaves_loop(at)) {
            Some(guess) if !guess.is_varying() => Shape { certainty: Certainty::Likely, ..guess },
            _ => Shape::VARYING,
        }
    }

    fn leaves_loop(&self, node: usize) -> bool {
        self.flow.loops.iter().any(|each| each.exits.contains(&node))
    }

    /// Follows the two sets of lanes that part at a branch, until one node holds them all. Each set carries a label,
    /// and a node that two labels reach is a join.
    fn split(&mut self, branch: usize) {
        self.nodes[branch].splits = true;
        let mut frontier = BTreeMap::new();
        let reach = |nodes: &mut [Divergence], frontier: &mut BTreeMap<usize, usize>, node: usize, label| {
            if frontier.insert(node, label).is_some_and(|other| other != label) {
                nodes[node].joins = true;
                frontier.insert(node, node);
            }
        };
        self.flow.nodes[branch].successors.iter().for_each(|&next| reach(&mut self.nodes, &mut frontier, next, next));
        while frontier.len() > 1 {
            let (at, label) = frontier.pop_first().expect("the frontier is not empty");
            let node = &self.flow.nodes[at];
            self.nodes[at].partial |= node.anchor <= branch;
            if node.is_loop_end && self.flow.loop_at(at).nodes.contains(&branch) {
                let around = self.flow.loop_at(at);
                self.nodes[around.nodes.start].partial = true;
                for &exit in &around.exits {
                    self.nodes[exit].joins = true;
                    frontier.insert(exit, exit);
                }
            }
            node.successors.iter().for_each(|&next| reach(&mut self.nodes, &mut frontier, next, label));
        }
    }
}
