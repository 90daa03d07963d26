//! Makes a function return at each stop, and go on from there when it is called again.
//!
//! Private memory and the values that outlive a stop move to a frame. A value is stored where it is computed and loaded
//! where it is used, unless it is the same for the whole block, or cheaper to compute again.

use crate::analysis::{Dominators, Flow, is_pure};
use crate::{Stop, edit};
use anychip_llvm::{Block, Builder, Layout, Metadata, Module, Opcode, Place, Type, Value};
use std::collections::{HashMap, HashSet};

/// Marks an `alloca` that is never live at a stop, and so stays on the stack.
pub const TEMPORARY: &str = "spmd.temporary";
pub const FINISHED: u32 = Stop::Barrier as u32;
const FRAME_ALIGN: u64 = 64;
/// Instructions worth repeating to save a store and a load. LLVM hoists or folds most of them.
const RECOMPUTE_LIMIT: u32 = 10;

pub struct Resumable {
    pub function: Value,
    pub frame_bytes: u64,
    pub agreed_bytes: u64,
    pub stops: Vec<Stop>,
    /// The states that it can resume from, and for each the states that it can return.
    pub states: Vec<u32>,
    pub successors: Vec<Vec<u32>>,
}

/// Values that all groups agree on, if any are given, go to a second frame. It is a further parameter.
pub fn make_resumable(function: Value, agreed: Option<&HashSet<Value>>) -> Resumable {
    let flow = Flow::new(function);
    let instructions: Vec<_> = flow.instructions(flow.all()).collect();
    let (own, extra) = (function.parameter_count(), [Type::pointer(0), Type::i32(), Type::pointer(0)]);
    let resumable = edit::extend_signature(function, Type::i32(), &extra[..2 + usize::from(agreed.is_some())]);
    function.erase_function();
    let [index, frame, state] = [0, own, own + 1].map(|at| resumable.parameter(at));

    let start = resumable.entry();
    let entry = resumable.append_block();
    entry.move_before(start);
    let invalid = resumable.append_block();
    Builder::at_end(invalid).unreachable();
    let dispatch = Builder::at_end(entry).switch(state, invalid);
    dispatch.add_case(Value::i32(0), start);

    let mut frame = Frame { base: frame, bytes: 0, layout: Module::of(resumable).layout(), dispatch };
    let common = Frame { base: resumable.parameter(resumable.parameter_count() - 1), ..frame };
    let (mut stops, mut values, mut place) = (Vec::new(), Vec::new(), 0);
    for instruction in instructions {
        if let Some(stop) = Stop::of(instruction) {
            place += 1;
            let (state, rest) = (Value::i32(place << 2 | stop as u32), instruction.block());
            Builder::at_end(rest.split_before(instruction)).ret(state);
            dispatch.add_case(state, rest);
            instruction.erase();
            if !stops.contains(&stop) {
                stops.push(stop);
            }
        } else if instruction.is(Opcode::Ret) {
            Builder::before(instruction).ret(Value::i32(FINISHED));
            instruction.erase();
        } else if instruction.is(Opcode::Alloca) && instruction.metadata(TEMPORARY).is_some() {
            Builder::before(dispatch).move_here(instruction);
        } else if instruction.is(Opcode::Alloca) {
            instruction.replace_with(frame.allocate(instruction.allocated_type(), instruction.alignment()));
        } else if instruction.is_used() {
            values.push(instruction);
        }
    }
    let cheap = hoist_and_price(&values, index, dispatch);
    let dominators = Dominators::new(resumable);
    let mut keeper = Keeper { dominators, cheap, agreed, frame, common, slots: HashMap::new() };
    values.into_iter().for_each(|value| keeper.keep(value));
    let Keeper { frame, common, .. } = keeper;
    let number = |state: Value| state.as_uint().expect("states are constants") as u32;
    let returned = |(_, start): (Value, Block)| {
        let ends = start.reverse_post_order().into_iter().map(Block::terminator).filter(|end| end.is(Opcode::Ret));
        ends.map(|end| number(end.operand(0))).collect()
    };
    Resumable {
        function: resumable,
        frame_bytes: frame.bytes.next_multiple_of(FRAME_ALIGN),
        agreed_bytes: common.bytes,
        stops,
        states: dispatch.cases().into_iter().map(|(state, _)| number(state)).collect(),
        successors: dispatch.cases().into_iter().filter(|_| agreed.is_some()).map(returned).collect(),
    }
}

struct Frame {
    base: Value,
    bytes: u64,
    layout: Layout,
    dispatch: Value,
}

impl Frame {
    fn allocate(&mut self, ty: Type, align: u32) -> Value {
        let size = self.layout.size(ty);
        let offset = self.bytes.next_multiple_of(size.next_power_of_two().max(align.into()).min(FRAME_ALIGN));
        self.bytes = offset + size;
        Builder::before(self.dispatch).offset(self.base, Value::i64(offset as i64))
    }
}

/// Moves what is the same for the whole block to the entry, from where LLVM hoists it out of the scheduler's loops.
/// Returns the other instructions that can be repeated anywhere, with their cost.
fn hoist_and_price(values: &[Value], index: Value, dispatch: Value) -> HashMap<Value, u32> {
    let mut cheap = HashMap::new();
    for &value in values {
        let is_safe = match value.opcode() {
            opcode if opcode.is_int_division() => value.operand(1).as_int().is_some_and(|divisor| divisor > 0),
            opcode => opcode != Opcode::Call && is_pure(value),
        };
        let is_fixed =
            |operand: Value| operand != index && (!operand.is_instruction() || operand.block() == dispatch.block());
        if (is_safe || loads_argument(value)) && value.operands().all(is_fixed) {
            Builder::before(dispatch).move_here(value);
            if value.is(Opcode::Load) {
                value.set_metadata("invariant.load", Some(Metadata::node(&[])));
            }
        } else if is_safe {
            let cost =
                |operand| if operand == index || is_fixed(operand) { Some(0) } else { cheap.get(&operand).copied() };
            let total = value.operands().map(cost).sum::<Option<u32>>().map(|operands| operands + 1);
            cheap.extend(total.filter(|&total| total <= RECOMPUTE_LIMIT).map(|total| (value, total)));
        }
    }
    cheap
}

/// Makes each value available again at the uses that its definition no longer dominates.
struct Keeper<'a> {
    dominators: Dominators,
    cheap: HashMap<Value, u32>,
    agreed: Option<&'a HashSet<Value>>,
    frame: Frame,
    /// For the values that all groups agree on.
    common: Frame,
    slots: HashMap<Value, Value>,
}

impl Keeper<'_> {
    fn keep(&mut self, value: Value) {
        for (user, operand, before) in self.lost_uses(value) {
            user.set_operand(operand, self.fetch(&Builder::before(before), value));
        }
    }

    fn fetch(&mut self, b: &Builder, value: Value) -> Value {
        if !value.is_instruction() || self.dominators.dominates(value.block(), b.block()) {
            return value;
        }
        if self.cheap.contains_key(&value) || is_field(value) {
            return b.copy_with(value, |operand| self.fetch(b, operand));
        }
        let frame =
            if self.agreed.is_some_and(|agreed| agreed.contains(&value)) { &mut self.common } else { &mut self.frame };
        let stored = stored_type(value.ty());
        let align = frame.layout.align(stored).min(FRAME_ALIGN as u32);
        let slot = *self.slots.entry(value).or_insert_with(|| {
            let (slot, after) = (frame.allocate(stored, align), Builder::after(value));
            after.store_aligned(after.bitcast(value, stored), slot, align);
            slot
        });
        b.bitcast(b.load_aligned(stored, slot, align), value.ty())
    }

    /// Each use that a stop separates from the value, with the instruction before which the value is needed.
    fn lost_uses(&self, value: Value) -> Vec<(Value, u32, Value)> {
        let mut seen = HashSet::new();
        let mut lost = Vec::new();
        for user in value.users().into_iter().filter(|&user| seen.insert(user)) {
            let incoming = user.is(Opcode::Phi).then(|| user.incoming());
            for operand in (0..user.operand_count()).filter(|&operand| user.operand(operand) == value) {
                let before = incoming.as_ref().map_or(user, |incoming| incoming[operand as usize].1.terminator());
                if !self.dominators.dominates(value.block(), before.block()) {
                    lost.push((user, operand, before));
                }
            }
        }
        lost
    }
}

/// Whether an address is another plus a constant.
fn is_field(address: Value) -> bool {
    address.is(Opcode::Gep) && address.operands().skip(1).all(Value::is_constant)
}

/// Whether this reads a field of the unchanging memory that a `noalias readonly` parameter points at.
fn loads_argument(value: Value) -> bool {
    let function = value.block().function();

    let base = |address: Value| if is_field(address) { address.operand(0) } else { address };
    let is_unchanging =
        |at| ["noalias", "readonly"].iter().all(|name| function.has_attribute(Place::Parameter(at), name));
    value.is(Opcode::Load)
        && (0..function.parameter_count())
            .any(|at| function.parameter(at) == base(value.operand(0)) && is_unchanging(at))
}

/// Masks are stored as integers.
fn stored_type(ty: Type) -> Type {
    if ty.is_vector() && ty.element() == Type::bool() { Type::int(ty.lanes()) } else { ty }
}
