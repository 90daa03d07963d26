//! Loads, stores, atomics and copies. Cache hints are ignored, and an asynchronous copy is done at once.

use crate::Result;
use crate::emitter::Emitter;
use crate::parse::Operand;
use crate::types::{Kind, Ty};
use anychip_llvm::{AtomicOp, IntPredicate, Opcode, Ordering, Scope, Type, Value};

const GLOBAL: u32 = 1;
pub const SHARED: u32 = 3;

impl Emitter<'_> {
    pub fn memory(&mut self) -> Result<()> {
        if self.choice(&["param", "tensor", "reduce", "multicast"]).is_some()
            || self.has("async") && self.instruction.name != "cp"
        {
            return self.unknown();
        }
        match self.instruction.name.as_str() {
            "ld" | "ldu" => self.transfer(1, 0),
            "st" => self.transfer(0, 1),
            "atom" => self.set(0, self.atomic(1)?, self.ty()?),
            "red" => self.atomic(0).map(drop),
            "cp" if self.choice(&["commit_group", "wait_group", "wait_all", "prefetch"]).is_some() => Ok(()),
            "cp" if self.has("bulk") => self.copy_bulk(),
            // Without `noinc` the copies are added to what the barrier waits for, and they have finished.
            "cp" if self.has("mbarrier") => {
                let (barrier, zero) = (self.address(0, self.space())?, Value::i32(0));
                Ok(_ = self.has("noinc").then(|| self.update_mbarrier(barrier, Value::i32(1), zero, zero)))
            }
            "cp" => self.copy(),
            // An address in any space but the shared one is the generic address.
            "cvta" => {
                let (b, ty) = (&self.b, self.ty()?);
                let from = if self.has("to") { 0 } else { self.space() };
                let pointer = self.pointer(self.get(1, ty)?, from);
                self.set(0, b.cast(Opcode::PtrToInt, pointer, ty.word()), ty)
            }
            _ => {
                let Some(space) = self.choice(&["global", "shared", "local", "const"]) else { return self.unknown() };
                let pointer = self.pointer(self.get(1, Ty::unsigned(64))?, 0);
                self.set(0, self.b.intrinsic(&format!("llvm.nvvm.isspacep.{space}"), &[], &[pointer]), Ty::PREDICATE)
            }
        }
    }

    pub fn space(&self) -> u32 {
        match self.choice(&["global", "shared"]) {
            Some("global") => GLOBAL,
            Some(_) => SHARED,
            None => 0,
        }
    }

    /// The generic pointer for an address in a space.
    pub fn pointer(&self, address: Value, space: u32) -> Value {
        let space = if space == SHARED { SHARED } else { 0 };
        let pointer = self.b.cast(Opcode::IntToPtr, self.b.resize(address, Type::i64(), false), Type::pointer(space));
        self.b.cast(Opcode::AddrSpaceCast, pointer, Type::pointer(0))
    }

    /// The base of an operand `[base + offset]` as an integer, and the offset.
    pub fn address_parts(&self, index: usize) -> Result<(Value, Value)> {
        let Operand::Address(terms) = self.operand(index)? else { return self.unknown() };
        let Operand::Name(base) = &terms[0] else { return self.unknown() };
        let add = |sum, term| {
            Ok::<_, String>(self.b.add(sum, self.read(term, Ty { kind: Kind::Signed, ..Ty::unsigned(64) })?))
        };
        Ok((self.named(base)?, terms[1..].iter().try_fold(Value::i64(0), add)?))
    }

    pub fn address(&self, index: usize, space: u32) -> Result<Value> {
        self.address_parts(index).map(|(base, offset)| self.b.offset(self.pointer(base, space), offset))
    }

    fn ordering(&self) -> Option<Ordering> {
        self.choice(&["relaxed", "acquire", "release", "acq_rel"]).map(|semantics| match semantics {
            "relaxed" => Ordering::Relaxed,
            "acquire" => Ordering::Acquire,
            "release" => Ordering::Release,
            _ => Ordering::AcqRel,
        })
    }

    pub fn scope(&self) -> Scope {
        match self.choice(&["cta", "sys"]) {
            Some("cta") => Scope::Block,
            Some(_) => Scope::System,
            None => Scope::Device,
        }
    }

    /// A load if the data comes before the address, and otherwise a store.
    fn transfer(&self, address: usize, data: usize) -> Result<()> {
        let (b, ty, start, parts) = (&self.b, self.ty()?, self.address(address, self.space())?, self.parts(data)?);
        let (is_load, ordering) = (data < address, self.ordering());
        let wrong_order = if is_load { Ordering::Release } else { Ordering::Acquire };
        if ty.bits < 8 || ordering.is_some_and(|ordering| [wrong_order, Ordering::AcqRel].contains(&ordering)) {
            return self.unknown();
        }
        // Code that polls with a cache hint expects each load to reach memory, and a vector to come in one piece.
        let is_shared_state = ordering.is_some() || self.choice(&["volatile", "cv", "cg", "mmio"]).is_some();
        let whole = Type::int(ty.bits * ty.count * parts.len() as u32);
        let in_one_piece = is_shared_state && whole.int_bits().is_power_of_two() && whole.int_bits() <= 128;
        let (piece, pieces) =
            if in_one_piece { (whole, parts.chunks(parts.len())) } else { (ty.word(), parts.chunks(1)) };
        for (at, parts) in (0..).zip(pieces) {
            let (pointer, bytes) = (b.gep(piece, start, &[Value::i64(at)], 0), piece.int_bits() / 8);
            let access = match is_load {
                true => b.load_aligned(piece, pointer, bytes),
                false => {
                    let values: Vec<_> = parts.iter().map(|part| self.read(part, ty)).collect::<Result<_>>()?;
                    b.store_aligned(self.pack(&values), pointer, bytes)
                }
            };
            match ordering.filter(|_| bytes <= 8) {
                Some(ordering) => {
                    access.set_ordering(ordering);
                    access.set_scope(self.scope());
                }
                None => access.set_volatile(is_shared_state),
            }
            if is_load {
                parts
                    .iter()
                    .zip(self.unpack(access, parts.len() as u32))
                    .try_for_each(|(part, bits)| self.write(part, bits, ty))?;
            }
        }
        Ok(())
    }

    /// Returns the old value. The operands follow the address.
    fn atomic(&self, address: usize) -> Result<Value> {
        let (b, ty, pointer) = (&self.b, self.ty()?, self.address(address, self.space())?);
        let (value, ordering) = (self.get(address + 1, ty)?, self.ordering().unwrap_or(Ordering::Relaxed));
        let names = ["cas", "exch", "add", "inc", "dec", "min", "max", "and", "or", "xor"];
        let operation = match (self.choice(&names), ty.kind) {
            _ if !(16..=64).contains(&ty.bits) || self.parts(address + 1)?.len() > 1 => return self.unknown(),
            (Some("cas"), _) => {
                let on_failure = if matches!(ordering, Ordering::Acquire | Ordering::AcqRel) {
                    Ordering::Acquire
                } else {
                    Ordering::Relaxed
                };
                let swap = b.cmpxchg(pointer, value, self.get(address + 2, ty)?, [ordering, on_failure], self.scope());
                return Ok(b.extract_value(swap, 0));
            }
            (Some("add"), Kind::Float | Kind::BFloat) => {
                let real = if ty.kind == Kind::BFloat { Type::bfloat() } else { ty.llvm() };
                let add = |(at, bits)| {
                    let pointer = b.gep(real, pointer, &[Value::i64(at)], 0);
                    b.bitcast(
                        b.atomic_rmw(AtomicOp::FAdd, pointer, b.bitcast(bits, real), ordering, self.scope()),
                        ty.element().word(),
                    )
                };
                return Ok(self.pack(&(0..).zip(self.unpack(value, ty.count)).map(add).collect::<Vec<_>>()));
            }
            (None, _) | (_, Kind::Float | Kind::BFloat) => return self.unknown(),
            (Some("exch"), _) => AtomicOp::Xchg,
            (Some("add"), _) => AtomicOp::Add,
            (Some("inc"), _) => AtomicOp::UIncWrap,
            (Some("dec"), _) => AtomicOp::UDecWrap,
            (Some("min"), Kind::Signed) => AtomicOp::Min,
            (Some("max"), Kind::Signed) => AtomicOp::Max,
            (Some("min"), _) => AtomicOp::UMin,
            (Some("max"), _) => AtomicOp::UMax,
            (Some("and"), _) => AtomicOp::And,
            (Some("or"), _) => AtomicOp::Or,
            (Some(_), _) => AtomicOp::Xor,
        };
        Ok(b.atomic_rmw(operation, pointer, value, ordering, self.scope()))
    }

    /// The destination's space is named first. Global memory can only be written from shared memory.
    fn copy_bulk(&self) -> Result<()> {
        let from = if self.space() == SHARED && self.has("global") { GLOBAL } else { SHARED };
        let bytes = self.get(2, Ty::U32)?;
        self.b.memcpy(self.address(0, self.space())?, 16, self.address(1, from)?, 16, bytes);
        if self.has("mbarrier") {
            self.complete_bytes(self.address(3, SHARED)?, bytes);
        }
        Ok(())
    }

    /// `cp.async`, whose fourth operand can limit the bytes that are read. The rest are zeros.
    fn copy(&mut self) -> Result<()> {
        let (to, from) = (self.address(0, SHARED)?, self.address(1, GLOBAL)?);
        let Some(bytes @ (4 | 8 | 16)) = self.get(2, Ty::U32)?.as_uint() else { return self.unknown() };
        let size = Value::i32(bytes as u32);
        let has_limit = self.instruction.operands.len()
            > 3 + usize::from(self.instruction.modifiers.contains(&"L2::cache_hint".into()));
        let limit = match self.instruction.operands.get(3).filter(|_| has_limit) {
            None => size,
            Some(Operand::Name(name)) if self.named(name)?.ty() == Type::bool() => {
                self.b.select(self.named(name)?, Value::i32(0), size)
            }
            Some(limit) => self.read(limit, Ty::U32)?,
        };
        let is_whole = self.b.icmp(IntPredicate::Uge, limit, size);
        self.only_if(is_whole, |emitter| Ok(_ = emitter.b.memcpy(to, 4, from, 4, size)))?;
        self.only_if(self.b.not(is_whole), |emitter| {
            emitter.b.memset(to, Type::i8().zero(), size, 4);
            let has_some = emitter.b.icmp(IntPredicate::Ne, limit, Value::i32(0));
            emitter.only_if(has_some, |emitter| Ok(_ = emitter.b.memcpy(to, 1, from, 1, limit)))
        })
    }
}
