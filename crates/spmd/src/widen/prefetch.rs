//! Software prefetch for the blocks to come. A block touches each array too briefly for the hardware to see a stream.

use super::Widener;
use super::streaming::LINE;
use crate::analysis::{Loop, Shape};
use anychip_llvm::{IntPredicate, Opcode, Type, Value};
use std::collections::HashSet;

const ROUNDS_AHEAD: i64 = 6;
/// A constant step of this many elements is taken for the size of a grid.
const FAR: i64 = 4096;
const TILES_AHEAD: i64 = 2;
/// In bytes. The hardware follows anything longer.
const LARGEST_TILE: i64 = 32 << 10;
const SLOPE_DEPTH: u32 = 10;

/// A loop's index that grows by the size of the grid in each round.
#[derive(Clone, Copy)]
struct Leap {
    index: Value,
    step: Value,
    /// What the index is tested against, if that is the same for all lanes and rounds.
    bound: Option<Value>,
    /// The bytes that the address moves for each unit of the index.
    scale: i64,
}

impl Widener<'_> {
    /// Prefetches what a dense access will touch some blocks further along x, or some rounds later in a loop that
    /// strides over the grid.
    pub fn prefetch(&mut self, old: Value) {
        let address = old.address().expect("this is a load or a store");
        let Shape { run, stride, .. } = self.analysis.shape(address);
        let Some(ahead) = self.prefetch.filter(|_| stride > 0 && !self.is_local(address)) else { return };
        let flow = &self.analysis.flow;
        let around = flow.nodes[flow.position(old.block())].innermost_loop.map(|index| &flow.loops[index]);
        let leap = around.and_then(|around| self.leap(around, address, ahead.grid_x));
        // Any other loop that only reads is most often a product, whose operands are in the cache already.
        let writes = |other: Value| other.is(Opcode::Store) && !self.is_local(other.operand(1));
        if leap.is_none() && around.is_some_and(|around| !flow.instructions(around.nodes.clone()).any(writes)) {
            return;
        }
        let (base, constant) = self.split_address(address);
        // Where a thread takes several elements of its block's tile, each access has lines of its own.
        let tile = self
            .slope(address, ahead.block_x, SLOPE_DEPTH)
            .filter(|&bytes| leap.is_none() && (2 * stride * i64::from(ahead.block)..=LARGEST_TILE).contains(&bytes));
        let part = tile.map_or(0, |_| constant.div_euclid(stride * i64::from(run)));
        let is_new = self.prefetched.insert((base, part, old.block()));
        if !is_new || !depends_on(address, ahead.block_x, &mut HashSet::new()) {
            return;
        }
        let near = (stride * i64::from(ahead.threads)).max(tile.unwrap_or(0) * TILES_AHEAD);
        let distance = leap.map_or(Value::i64(near), |leap| self.rounds_ahead(leap));
        let mut done = HashSet::new();
        for first in self.runs(run) {
            let start = self.run_start(address, first, self.analysis.shape(address));
            for offset in
                (0..stride * i64::from(run)).step_by(LINE as usize).filter(|&offset| done.insert((start, offset)))
            {
                let line = self.b.offset(self.b.offset(start, distance), Value::i64(offset));
                self.fetch_line(line, false);
            }
        }
    }

    /// The bytes to a later round, or none if the loop ends before it: a prefetch past an array's end is slow.
    fn rounds_ahead(&mut self, leap: Leap) -> Value {
        let first = leap.bound.map(|_| self.run_start(leap.index, 0, self.analysis.shape(leap.index)));
        let wide = |value| self.b.resize(value, Type::i64(), true);
        let ahead = self.b.mul(wide(self.scalar(leap.step)), Value::i64(ROUNDS_AHEAD));
        let far = self.b.mul(ahead, Value::i64(leap.scale));
        let Some((first, bound)) = first.zip(leap.bound) else { return far };
        let is_run = self.b.icmp(IntPredicate::Slt, self.b.add(wide(first), ahead), wide(self.scalar(bound)));
        self.b.select(is_run, far, Value::i64(0))
    }

    fn leap(&self, around: &Loop, address: Value, grid_x: Value) -> Option<Leap> {
        let flow = &self.analysis.flow;
        flow.nodes[around.nodes.start].block.phis().into_iter().find_map(|index| {
            let next = index.incoming_from(flow.latch(around)).filter(|next| next.is(Opcode::Add))?;
            let is_fixed = |&value: &Value| !flow.defines(&around.nodes, value) && self.analysis.is_uniform(value);
            let step = next.operands().find(is_fixed)?;
            let tests = next.users().into_iter().filter(|user| user.is(Opcode::ICmp));
            let bound = tests.flat_map(Value::operands).find(is_fixed);
            let is_far =
                step.as_int().map_or_else(|| depends_on(step, grid_x, &mut HashSet::new()), |step| step >= FAR);
            let scale = self.analysis.shape(address).stride.checked_div(self.analysis.shape(index).stride)?;
            (is_far && depends_on(address, index, &mut HashSet::new())).then_some(Leap { index, step, bound, scale })
        })
    }

    /// How much a value grows when `source` grows by one, as far as sums and constant factors tell.
    fn slope(&self, value: Value, source: Value, depth: u32) -> Option<i64> {
        let of = |part: Value| self.slope(part, source, depth - 1);
        let constant = || value.operand(1).as_int();
        match value.opcode() {
            _ if value == source => Some(1),
            _ if depth == 0 || !value.is_instruction() => Some(0),
            Opcode::Add => of(value.operand(0))?.checked_add(of(value.operand(1))?),
            Opcode::Mul if constant().is_some() => of(value.operand(0))?.checked_mul(constant()?),
            Opcode::Shl if constant().is_some() => of(value.operand(0))?.checked_shl(constant()?.try_into().ok()?),
            Opcode::SExt | Opcode::ZExt | Opcode::AddrSpaceCast => of(value.operand(0)),
            Opcode::Gep => {
                let add = |total: i64, (index, bytes): (Value, i64)| total.checked_add(of(index)?.checked_mul(bytes)?);
                self.analysis.layout().gep_offsets(value).1.into_iter().try_fold(of(value.operand(0))?, add)
            }
            _ => Some(0),
        }
    }

    pub fn fetch_line(&self, address: Value, is_for_writing: bool) -> Value {
        let arguments = [address, Value::i32(is_for_writing.into()), Value::i32(3), Value::i32(1)];
        self.b.intrinsic("llvm.prefetch", &[Type::pointer(address.ty().address_space())], &arguments)
    }
}

fn depends_on(value: Value, source: Value, seen: &mut HashSet<Value>) -> bool {
    let is_computed = value.is_instruction() && !value.is(Opcode::Load) && seen.insert(value);
    value == source || is_computed && value.operands().any(|operand| depends_on(operand, source, seen))
}
