//! Barriers: those of a warp or a whole block are intrinsics, and the others count in shared memory.

use crate::Result;
use crate::emitter::Emitter;
use crate::memory::SHARED;
use crate::types::Ty;
use anychip_llvm::{Builder, IntPredicate, Linkage, Module, Opcode, Type, Value};

/// The shared variable with a word for each numbered barrier.
const WORDS: &str = "anychip.barriers";
const NUMBERS: u32 = 16;
const WHOLE_BLOCK: &str = "llvm.nvvm.barrier.cta.sync.aligned.all";

/// Makes the functions that can be entered from outside clear the numbered barriers first, if any is used.
pub fn clear_on_entry(module: &Module) {
    let Some(words) = module.variable(WORDS) else { return };
    for entry in module.definitions().into_iter().filter(|function| function.linkage() == Linkage::External) {
        let b = Builder::at_start(entry.entry());
        for number in 0..NUMBERS {
            b.store(Value::i32(0), b.gep(Type::i32(), words, &[Value::i32(number)], 0));
        }
        b.intrinsic(WHOLE_BLOCK, &[], &[Value::i32(0)]);
    }
}

impl Emitter<'_> {
    pub fn barrier(&mut self) -> Result<()> {
        let (operands, first) = (self.instruction.operands.len(), || self.get(0, Ty::U32));
        match (self.choice(&["warp", "sync", "red", "arrive", "cluster"]), operands) {
            (Some("warp"), 1) => _ = self.nvvm("bar.warp.sync", &[first()?]),
            (Some("sync"), 1) => _ = self.b.intrinsic(WHOLE_BLOCK, &[], &[first()?]),
            (Some(mode @ ("sync" | "arrive")), 2) => self.counted_barrier(mode == "sync")?,
            (Some("red"), 3) => {
                let Some(operation) = self.choice(&["popc", "and", "or"]) else { return self.unknown() };
                let arguments = [self.get(1, Ty::U32)?, self.get(2, Ty::PREDICATE)?];
                self.set(0, self.nvvm(&format!("barrier.cta.red.{operation}.aligned.all"), &arguments), Ty::U32)?;
            }
            _ => return self.unknown(),
        }
        Ok(())
    }

    /// One lane arrives for its warp, and all wait.
    fn counted_barrier(&mut self, waits: bool) -> Result<()> {
        let (number, count) = (self.b.and(self.get(0, Ty::U32)?, Value::i32(NUMBERS - 1)), self.get(1, Ty::U32)?);
        let module = self.registers.module();
        let words = module.variable(WORDS).unwrap_or_else(|| {
            let words = module.add_variable(WORDS, Type::i32().array(NUMBERS.into()), SHARED);
            words.set_initializer(words.value_type().poison());
            words.set_linkage(Linkage::Internal);
            words
        });
        let word = self.b.cast(Opcode::AddrSpaceCast, self.b.gep(Type::i32(), words, &[number], 0), Type::pointer(0));
        let (whole_warp, token) = (Type::i32().all_ones(), self.registers.allocate(Type::i32()));
        self.nvvm("bar.warp.sync", &[whole_warp]);
        let leader = self.first_lane(whole_warp);
        self.b.store(Value::i32(0), token);
        self.only_if(self.is_lane(leader), |emitter| {
            Ok(_ = emitter.b.store(emitter.library("barrier_arrive_warp", Type::i32(), &[word, count]), token))
        })?;
        if waits {
            self.library(
                "barrier_wait",
                Type::void(),
                &[word, self.read_lane(self.b.load(Type::i32(), token), leader)],
            );
        }
        Ok(())
    }

    pub fn mbarrier(&self) -> Result<()> {
        let (zero, operands) = (Value::i32(0), self.instruction.operands.len());
        let (address, word) = (|index| self.address(index, self.space()), |index| self.get(index, Ty::U32));
        let of_state = |index| self.get(index, Ty::unsigned(64));
        match self.instruction.modifiers.first().map_or("", String::as_str) {
            "init" => _ = self.library("mbarrier_init", Type::void(), &[address(0)?, word(1)?]),
            "inval" => {}
            "expect_tx" => _ = self.update_mbarrier(address(0)?, zero, zero, word(1)?),
            "complete_tx" => self.complete_bytes(address(0)?, word(1)?),
            kind @ ("arrive" | "arrive_drop") => {
                let (arrivals, bytes) = match operands {
                    2 => (Value::i32(1), zero),
                    _ if self.has("expect_tx") => (Value::i32(1), word(2)?),
                    _ => (word(2)?, zero),
                };
                let leaving = if kind == "arrive" { zero } else { arrivals };
                self.set(0, self.update_mbarrier(address(1)?, arrivals, leaving, bytes), Ty::unsigned(64))?;
            }
            "test_wait" | "try_wait" => {
                let parity = match self.has("parity") {
                    true => word(2)?,
                    false => self.library("mbarrier_parity", Type::i32(), &[of_state(2)?]),
                };
                let has_passed = self.library("mbarrier_has_passed", Type::i32(), &[address(1)?, parity]);
                self.set(0, self.b.icmp(IntPredicate::Ne, has_passed, zero), Ty::PREDICATE)?;
            }
            "pending_count" => self.set(0, self.library("mbarrier_pending", Type::i32(), &[of_state(1)?]), Ty::U32)?,
            _ => return self.unknown(),
        }
        Ok(())
    }

    pub fn complete_bytes(&self, barrier: Value, bytes: Value) {
        let zero = Value::i32(0);
        self.update_mbarrier(barrier, zero, zero, self.b.sub(zero, bytes));
    }

    pub fn update_mbarrier(&self, barrier: Value, arrivals: Value, leaving: Value, bytes: Value) -> Value {
        self.library("mbarrier_update", Type::i64(), &[barrier, arrivals, leaving, bytes])
    }
}
