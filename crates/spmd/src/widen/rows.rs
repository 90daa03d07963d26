//! Where each lane reads or writes several neighbouring elements, wherever they lie, it moves 16 bytes at a time. A
//! transposition in registers then takes the place of several gathers or scatters.

use super::Widener;
use crate::analysis::{Certainty, Sum, is_pure};
use anychip_llvm::{Block, Opcode, Type, Value};
use std::collections::{BTreeMap, HashSet};

const ROW_BYTES: u32 = 16;
/// Addresses that a load is compared with.
const MOST_OPEN: usize = 16;

/// Accesses of one kind and size that are constants apart, and that no other access stands between.
struct Family {
    sum: Sum,
    bytes: u32,
    /// The one at which all are emitted: the first load or the last store. With its offset.
    leader: (Value, i64),
    members: BTreeMap<i64, Value>,
}

/// What is emitted at one access.
pub struct Rows {
    /// Each row's distance from that access, and its elements.
    rows: Vec<(i64, Vec<Value>)>,
}

impl Widener<'_> {
    /// Finds the rows of the block that is about to be emitted.
    pub fn plan_rows(&mut self, block: Block) {
        if self.is_single || self.lanes < ROW_BYTES / 4 {
            return;
        }
        let (mut open, mut interleaved) = (Vec::<Family>::new(), HashSet::new());
        for old in block.instructions().into_iter().filter(|&old| !is_pure(old)) {
            let new = self.family_of(old).filter(|_| !interleaved.contains(&old));
            interleaved.extend(new.as_ref().and_then(|_| self.fields(old)).into_iter().flatten());
            let new = new.filter(|_| !interleaved.contains(&old));
            let is_kin = |family: &Family, new: &Family| {
                family.leader.0.opcode() == old.opcode() && family.bytes == new.bytes && family.sum.is_near(&new.sum)
            };
            let joins = |family: &Family| {
                new.as_ref().is_some_and(|new| is_kin(family, new) && !family.members.contains_key(&new.leader.1))
            };
            let may_pass = |family: &Family| {
                family.leader.0.is(Opcode::Load) && old.is(Opcode::Load) && !old.is_volatile() && !old.is_atomic()
            };
            let closed;
            (open, closed) = open.into_iter().partition(|family| joins(family) || may_pass(family));
            closed.into_iter().for_each(|family| self.cut_into_rows(family));
            match (open.iter().position(joins), new) {
                (Some(at), Some(new)) => {
                    open[at].members.insert(new.leader.1, old);
                    if old.is(Opcode::Store) {
                        open[at].leader = new.leader;
                    }
                }
                (_, new) => open.extend(new),
            }
            if open.len() > MOST_OPEN {
                self.cut_into_rows(open.remove(0));
            }
        }
        open.into_iter().for_each(|family| self.cut_into_rows(family));
    }

    /// A family of one, for an access that would be a gather or a scatter.
    fn family_of(&self, old: Value) -> Option<Family> {
        let is_plain = old.is_any(&[Opcode::Load, Opcode::Store]) && !old.is_volatile() && !old.is_atomic();
        let address = old.address().filter(|_| is_plain)?;
        let (ty, layout) = (old.access_type(), self.analysis.layout());
        let is_word = self.is_element(ty) && !ty.is_pointer() && layout.size(ty) >= 4;
        let is_scattered = || {
            let shape = self.analysis.shape(address);
            shape.stride != 0 && shape.certainty >= Certainty::Assumed && shape.stride.abs() >= ROW_BYTES.into()
                || self.step(old).is_none() && !self.analysis.shape(old).is_exact()
        };
        (is_word && is_scattered()).then(|| {
            let sum = Sum::of(address, layout);
            let (bytes, members) = (layout.size(ty) as u32, BTreeMap::from([(sum.constant, old)]));
            Family { leader: (old, sum.constant), sum, bytes, members }
        })
    }

    fn cut_into_rows(&mut self, family: Family) {
        let (length, step) = ((ROW_BYTES / family.bytes) as usize, i64::from(family.bytes));
        let (leader, origin) = family.leader;
        let members: Vec<_> = family.members.into_iter().collect();
        // Stores change places, so none may cover part of another.
        if leader.is(Opcode::Store) && members.windows(2).any(|pair| pair[1].0.abs_diff(pair[0].0) < step as u64) {
            return;
        }
        let mut rows = Vec::new();
        let stretches = members.chunk_by(|low, high| low.0.wrapping_add(step) == high.0);
        for stretch in stretches.filter(|stretch| stretch.len() >= length) {
            // The last row overlaps the one before it.
            for start in (0..stretch.len()).step_by(length).map(|start| start.min(stretch.len() - length)) {
                let row = &stretch[start..start + length];
                rows.push((row[0].0.wrapping_sub(origin), row.iter().map(|&(_, access)| access).collect()));
            }
            self.merged.extend(stretch.iter().map(|&(_, access)| access));
        }
        if !rows.is_empty() {
            self.rows.insert(leader, Rows { rows });
        }
    }

    /// Emits the rows that were planned for this instruction.
    pub fn emit_rows(&mut self, leader: Value) {
        let Some(Rows { rows }) = self.rows.remove(&leader) else { return };
        let address = leader.address().expect("this is a load or a store");
        let starts = self.addresses(address);
        let spare = (!self.is_full()).then(|| self.spare_memory(address.ty()));
        let bytes = ROW_BYTES / rows[0].1.len() as u32;
        let (length, word) = (ROW_BYTES / bytes, Type::int(8 * bytes));
        let width = (self.vectors.bytes / bytes).min(self.lanes);
        for (offset, accesses) in rows {
            let b = &self.b;
            let place = |lane: u32| {
                let own = b.offset(starts[lane as usize], Value::i64(offset));
                spare.map_or(own, |spare| b.select(self.any(b.and(self.mask.bits, Value::i32(1 << lane))), own, spare))
            };
            // Register `at` holds the rows of every `length`th lane, so no element leaves its 16 bytes.
            let lanes_of = |first: u32, at: u32| (first + at..first + width).step_by(length as usize);
            if leader.is(Opcode::Load) {
                let load = |lane| b.load_aligned(word.vector(length), place(lane), 1);
                let register = |first, at| b.concatenate(lanes_of(first, at).map(load).collect());
                let part = |first| self.transpose((0..length).map(|at| register(first, at)).collect());
                let parts: Vec<_> = self.runs(width).map(part).collect();
                for (at, access) in accesses.into_iter().enumerate() {
                    let whole = self.b.concatenate(parts.iter().map(|part| part[at]).collect());
                    self.define_vector(access, self.b.bitcast(whole, self.wide_type(access.ty())));
                }
                continue;
            }
            let stored = |access: &Value| b.bitcast(self.vector(access.operand(0)), word.vector(self.lanes));
            let columns: Vec<_> = accesses.iter().map(stored).collect();
            for first in self.runs(width) {
                let part = self.transpose(columns.iter().map(|&column| self.slice(column, first, width)).collect());
                for lane in 0..width {
                    let row = self.slice(part[(lane % length) as usize], lane - lane % length, length);
                    b.store_aligned(row, place(first + lane), 1);
                }
            }
        }
    }

    /// Each active lane's address.
    fn addresses(&self, address: Value) -> Vec<Value> {
        let shape = self.analysis.shape(address);
        if shape.certainty >= Certainty::Assumed {
            let run = |first| {
                let start = self.run_start(address, first, shape);
                (0..shape.run).map(move |lane| self.advance(start, shape.stride, Value::i32(lane)))
            };
            return self.runs(shape.run).flat_map(run).collect();
        }
        let part = |part: Value| (part, (!self.analysis.is_uniform(part)).then(|| self.vector(part)));
        let parts: Vec<_> = self.address_parts(address).into_iter().map(part).collect();
        let in_lane = |lane| {
            self.rebuild(address, &|old| {
                let &(_, vector) = parts.iter().find(|&&(part, _)| part == old)?;
                Some(vector.map_or_else(|| self.scalar(old), |vector| self.b.extract_element(vector, Value::i32(lane))))
            })
        };
        (0..self.lanes).map(in_lane).collect()
    }

    /// Transposes the squares that two or four registers hold in each 16 bytes.
    fn transpose(&self, registers: Vec<Value>) -> Vec<Value> {
        let (length, width) = (registers.len() as u32, registers[0].ty().lanes());
        // Takes `unit` elements from each in turn, out of the low or the high half of every row.
        let weave = |left: Value, right: Value, unit: u32, half: u32| {
            let pick = |at: u32| {
                let (row, within) = (at - at % length, at % length);
                row + half * length / 2 + within / (2 * unit) * unit + within % unit + within / unit % 2 * width
            };
            self.b.shuffle(left, right, (0..width).map(pick))
        };
        let both = |left, right, unit| [0, 1].map(|half| weave(left, right, unit, half));
        match registers[..] {
            [first, second] => both(first, second, 1).into(),
            [first, second, third, fourth] => {
                let (upper, lower) = (both(first, second, 1), both(third, fourth, 1));
                [both(upper[0], lower[0], 2), both(upper[1], lower[1], 2)].concat()
            }
            _ => unreachable!("a row has two or four elements"),
        }
    }
}
