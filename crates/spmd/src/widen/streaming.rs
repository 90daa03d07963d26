//! Stores that go past the cache, which spares reading the lines that they replace.

use super::Widener;
use crate::analysis::{is_local, origins};
use anychip_llvm::{IntPredicate, Metadata, Opcode, Type, Value};
use std::collections::HashSet;

pub const LINE: u64 = 64;

/// The pointers through which a function only writes. There are none if it publishes anything as it runs.
pub fn outputs(function: Value) -> HashSet<Value> {
    let instructions = function.instructions();
    let accesses = || instructions.iter().filter(|one| one.address().is_some_and(|at| !is_local(function, at)));
    if instructions.iter().any(|one| one.is(Opcode::Fence))
        || accesses().any(|one| one.is_atomic() || one.is_volatile())
    {
        return HashSet::new();
    }
    let pointers = |opcode| -> HashSet<_> {
        accesses().filter(|one| one.is(opcode)).filter_map(|one| one.address()).flat_map(origins).collect()
    };
    &pointers(Opcode::Store) - &pointers(Opcode::Load)
}

impl Widener<'_> {
    pub fn is_streamed(&self, address: Value) -> bool {
        !self.streamed.is_empty() && origins(address).iter().all(|origin| self.streamed.contains(origin))
    }

    /// Stores a vector of whole lines, past the cache if it starts one.
    pub fn stream(&self, vector: Value, start: Value) -> Option<Value> {
        let b = &self.b;
        let within = b.and(b.cast(Opcode::PtrToInt, start, Type::i64()), Value::i64(LINE as i64 - 1));
        let store = |align, hint| {
            b.store_aligned(vector, start, align).set_metadata("nontemporal", hint);
            None
        };
        let hint = Metadata::node(&[Value::i32(1).to_metadata()]);
        self.choose(
            b.icmp(IntPredicate::Eq, within, Value::i64(0)),
            || store(LINE as u32, Some(hint)),
            || store(1, None),
        )
    }
}
