//! Accesses to all fields of neighbouring structs, such as `float4`, as one wide access and shuffles.

use super::Widener;
use crate::analysis::{Certainty, is_pure};
use anychip_llvm::{Opcode, Type, Value};
use std::iter::successors;

const MOST_FIELDS: i64 = 8;
/// Instructions to search for the other fields.
const WINDOW: usize = 200;

impl Widener<'_> {
    /// Emits the group that a load starts or a store ends. A store that a later one will emit is passed over.
    pub fn interleave(&mut self, old: Value) -> bool {
        let Some(fields) = self.fields(old) else { return false };
        let (ty, count) = (old.access_type(), fields.len() as u32);
        let address = old.address().expect("this is a load or a store");
        let shape = self.analysis.shape(address);
        let position = fields.iter().position(|&field| field == old).expect("the access is in its group");
        let back = Value::i64(-(position as i64) * self.analysis.layout().size(ty) as i64);
        let start = |first| self.b.offset(self.run_start(address, first, shape), back);
        let (b, run, word) = (&self.b, shape.run, Type::int(self.analysis.layout().bits(ty) as u32));

        if old.is(Opcode::Load) {
            let load = |first| b.load_aligned(word.vector(run * count), start(first), 1);
            let whole = self.b.concatenate(self.runs(run).map(load).collect());
            let field = |(at, field): (u32, &Value)| {
                b.bitcast(b.permute(whole, (0..self.lanes).map(|lane| lane * count + at)), self.wide_type(field.ty()))
            };
            let loaded: Vec<_> = (0..).zip(&fields).map(field).collect();
            fields.iter().zip(loaded).for_each(|(&field, vector)| self.define_vector(field, vector));
            self.merged.extend(fields);
        } else if !successors(old.next(), |next| next.next()).take(WINDOW).any(|later| fields.contains(&later)) {
            let words = word.vector(self.lanes);
            let mut stored: Vec<_> =
                fields.iter().map(|field| b.bitcast(self.vector(field.operand(0)), words)).collect();
            stored.resize(fields.len().next_power_of_two(), words.poison());
            let whole = self.b.concatenate(stored);
            for first in self.runs(run) {
                let picks = (0..run * count).map(|at| at % count * self.lanes + first + at / count);
                b.store_aligned(b.permute(whole, picks), start(first), 1);
            }
        }
        true
    }

    /// One access for each field in order, if no other access stands in their way. Every store of a group finds the
    /// same group.
    pub fn fields(&self, old: Value) -> Option<Vec<Value>> {
        let layout = self.analysis.layout();
        let (shape, bytes) = (self.analysis.shape(old.address()?), layout.size(old.access_type()) as i64);
        let count = shape.stride / bytes;
        let is_struct = shape.certainty >= Certainty::Assumed && shape.stride % bytes == 0;
        if !self.is_full() || !is_struct || !(2..=MOST_FIELDS).contains(&count) {
            return None;
        }
        let base = self.split_address(old.address()?).0;
        let offset = |access: Value| {
            let (own_base, offset) = self.split_address(access.address()?);
            let ty = access.access_type();
            let is_plain = !access.is_volatile() && !access.is_atomic() && self.is_element(ty) && !ty.is_pointer();
            (access.opcode() == old.opcode() && is_plain && own_base == base && layout.size(ty) as i64 == bytes)
                .then_some(offset)
        };
        offset(old)?;
        let is_harmless = |&other: &Value| {
            is_pure(other) || offset(other).is_some() || old.is(Opcode::Load) && other.is(Opcode::Load)
        };
        let first = match old.opcode() {
            Opcode::Load => old,
            _ => successors(Some(old), |at| at.previous()).take_while(is_harmless).last()?,
        };
        let nearby = successors(Some(first), |at| at.next()).take(WINDOW).take_while(is_harmless);
        let mut found: Vec<_> = nearby.filter_map(|access| Some((offset(access)?, access))).collect();
        found.retain(|(_, access)| !self.merged.contains(access));
        found.sort_by_key(|&(offset, _)| offset);
        // Stores are delayed, so they must be the only ones here.
        let is_complete = |group: &&[(i64, Value)]| {
            group.windows(2).all(|pair| pair[1].0 - pair[0].0 == bytes)
                && group.iter().any(|&(_, access)| access == old)
                && (old.is(Opcode::Load) || found.len() == group.len())
        };
        Some(found.windows(count as usize).find(is_complete)?.iter().map(|&(_, access)| access).collect())
    }

    /// An address as another one plus a constant.
    pub fn split_address(&self, mut address: Value) -> (Value, i64) {
        let mut total = 0;
        while address.is(Opcode::Gep) {
            let (constant, indices) = self.analysis.layout().gep_offsets(address);
            if !indices.is_empty() {
                break;
            }
            total += constant;
            address = address.operand(0);
        }
        (address, total)
    }
}
