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
const FINISHED: u32 = Stop::Barrier as u32;
const FRAME_ALIGN: u64 = 64;
/// Instructions worth repeating to save a store and a load.
const RECOMPUTE_LIMIT: u32 = 4;

/// Returns the frame's size and the kinds of stop.
pub fn make_resumable(function: Value) -> (u64, Vec<Stop>) {
    let flow = Flow::new(function);
    let instructions: Vec<_> = flow.instructions(flow.all()).collect();
    let resumable = edit::extend_signature(function, Type::i32(), &[Type::pointer(0), Type::i32()]);
    function.erase_function();
    let [index, .., frame, state] = resumable.parameters()[..] else { unreachable!("two parameters were added") };

    let start = resumable.entry();
    let entry = resumable.append_block();
    entry.move_before(start);
    let invalid = resumable.append_block();
    Builder::at_end(invalid).unreachable();
    let dispatch = Builder::at_end(entry).switch(state, invalid);
    dispatch.add_case(Value::i32(0), start);

    let mut frame = Frame { base: frame, bytes: 0, layout: Module::of(resumable).layout(), dispatch };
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
    Keeper::new(&values, index, dispatch).keep(&values, &mut frame);
    (frame.bytes.next_multiple_of(FRAME_ALIGN), stops)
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

/// Makes each value available again at the uses that its definition no longer dominates.
struct Keeper {
    dominators: Dominators,
    entry: Block,
    /// Instructions that can be repeated anywhere, and their cost.
    cheap: HashMap<Value, u32>,
}

impl Keeper {
    /// Moves what is the same for the whole block to the entry, from where LLVM hoists it out of the scheduler's loops.
    fn new(values: &[Value], index: Value, dispatch: Value) -> Keeper {
        let entry = dispatch.block();
        let (mut fixed, mut cheap) = (HashSet::new(), HashMap::new());
        for &value in values {
            let is_safe = is_pure(value) && !value.opcode().is_int_division() && !value.is(Opcode::Call);
            let is_safe =
                is_safe || value.opcode().is_int_division() && value.operand(1).as_int().is_some_and(|by| by > 0);
            let is_fixed = |operand: Value| operand != index && (!operand.is_instruction() || fixed.contains(&operand));
            if (is_safe || loads_argument(value)) && value.operands().all(is_fixed) {
                Builder::before(dispatch).move_here(value);
                fixed.insert(value);
                if value.is(Opcode::Load) {
                    value.set_metadata("invariant.load", Some(Metadata::node(&[])));
                }
            } else if is_safe {
                let cost = |operand| match operand == index || is_fixed(operand) || is_in(entry, operand) {
                    true => Some(0),
                    false => cheap.get(&operand).copied(),
                };
                let total = value.operands().map(cost).sum::<Option<u32>>().map(|operands| operands + 1);
                if let Some(total) = total.filter(|&total| total <= RECOMPUTE_LIMIT) {
                    cheap.insert(value, total);
                }
            }
        }
        Keeper { dominators: Dominators::new(entry.function()), entry, cheap }
    }

    fn keep(&self, values: &[Value], frame: &mut Frame) {
        for &value in values.iter().filter(|value| value.block() != self.entry) {
            let mut slot = None;
            for (user, operand, before) in self.lost_uses(value) {
                let b = Builder::before(before);
                if self.cheap.contains_key(&value) {
                    user.set_operand(operand, self.recompute(&b, value));
                    continue;
                }
                let stored = stored_type(value.ty());
                let align = frame.layout.align(stored).min(FRAME_ALIGN as u32);
                let slot = *slot.get_or_insert_with(|| {
                    let (slot, after) = (frame.allocate(stored, align), Builder::after(value));
                    after.store_aligned(after.bitcast(value, stored), slot, align);
                    slot
                });
                user.set_operand(operand, b.bitcast(b.load_aligned(stored, slot, align), value.ty()));
            }
        }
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

    fn recompute(&self, b: &Builder, value: Value) -> Value {
        if !value.is_instruction() || value.block() == self.entry {
            return value;
        }
        b.copy_with(value, |operand| self.recompute(b, operand))
    }
}

/// Whether this reads a field of the unchanging memory that a `noalias readonly` parameter points at.
fn loads_argument(value: Value) -> bool {
    let function = value.block().function();
    let is_field = |address: Value| address.is(Opcode::Gep) && address.operands().skip(1).all(Value::is_constant);
    let base = |address: Value| if is_field(address) { address.operand(0) } else { address };
    let is_unchanging =
        |at| ["noalias", "readonly"].iter().all(|name| function.has_attribute(Place::Parameter(at), name));
    value.is(Opcode::Load)
        && (0..function.parameter_count())
            .any(|at| function.parameter(at) == base(value.operand(0)) && is_unchanging(at))
}

fn is_in(block: Block, value: Value) -> bool {
    value.is_instruction() && value.block() == block
}

/// Masks are stored as integers.
fn stored_type(ty: Type) -> Type {
    if ty.is_vector() && ty.element() == Type::bool() { Type::int(ty.lanes()) } else { ty }
}
