//! Atomics, fences and barriers.

use super::{Reader, check_types, first, invalid, split, unsupported};
use crate::Result;
use crate::extras::note;
use crate::mapping::{BARRIER, Id, ORDERINGS, SCOPES, to_llvm};
use anychip_llvm::{AtomicOp, Ordering, Scope, Type, Value};
use anychip_spirv::spec::{self, MemorySemantics, Op};

/// What every atomic instruction starts with.
struct Atomic {
    address: Value,
    scope: Scope,
    ordering: Ordering,
    volatile: bool,
}

impl Atomic {
    fn finish(&self, instruction: Value) -> Value {
        instruction.set_volatile(self.volatile);
        instruction
    }
}

/// The part of an ordering that applies to a read, or to a write.
fn one_way(ordering: Ordering, way: Ordering) -> Ordering {
    match ordering {
        Ordering::AcqRel => way,
        Ordering::Acquire | Ordering::Release if ordering != way => Ordering::Relaxed,
        _ => ordering,
    }
}

impl Reader<'_> {
    fn spirv_scope(&self, id: Id) -> Result<spec::Scope> {
        spec::Scope::from_u32(self.integer(id)? as u32).map_or_else(|| invalid("unknown scope"), Ok)
    }

    fn scope(&self, id: Id) -> Result<Scope> {
        Ok(to_llvm(SCOPES, self.spirv_scope(id)?).unwrap_or(Scope::Device))
    }

    fn ordering(&self, id: Id) -> Result<Ordering> {
        let semantics = MemorySemantics::from_bits_truncate(self.integer(id)? as u32);
        Ok(ORDERINGS.iter().find(|row| semantics.contains(row.1)).map_or(Ordering::Relaxed, |row| row.0))
    }

    fn atomic_head<'a>(&self, operands: &'a [u32]) -> Result<(Atomic, &'a [u32])> {
        let ([pointer, scope, semantics], rest) = split(operands)?;
        let (address, volatile) = (self.pointer_value(pointer)?, self.index.is_noted(pointer, note::VOLATILE));
        Ok((Atomic { address, scope: self.scope(scope)?, ordering: self.ordering(semantics)?, volatile }, rest))
    }

    fn atomic_operand(&self, operands: &[u32]) -> Result<Value> {
        self.value_if(first::<1>(operands)?[0], |ty| ty.scalar().is_scalar())
    }

    fn make_atomic(&self, access: Value, atomic: &Atomic, way: Ordering) -> Value {
        access.set_ordering(one_way(atomic.ordering, way));
        access.set_scope(atomic.scope);
        atomic.finish(access)
    }

    pub(super) fn atomic_store(&self, operands: &[u32]) -> Result<()> {
        let (atomic, rest) = self.atomic_head(operands)?;
        self.make_atomic(self.b.store(self.atomic_operand(rest)?, atomic.address), &atomic, Ordering::Release);
        Ok(())
    }

    pub(super) fn atomic_rmw(&self, op: AtomicOp, operands: &[u32]) -> Result<Value> {
        let (atomic, rest) = self.atomic_head(operands)?;
        Ok(self.update(&atomic, op, self.atomic_operand(rest)?))
    }

    fn update(&self, atomic: &Atomic, op: AtomicOp, value: Value) -> Value {
        atomic.finish(self.b.atomic_rmw(op, atomic.address, value, atomic.ordering, atomic.scope))
    }

    /// A load, compare-and-exchange, increment or decrement.
    pub(super) fn atomic(&self, op: Op, ty: Type, operands: &[u32]) -> Result<Value> {
        let (atomic, rest) = self.atomic_head(operands)?;
        check_types(op == Op::AtomicLoad || ty.is_int())?;
        Ok(match op {
            Op::AtomicLoad => self.make_atomic(self.b.load(ty, atomic.address), &atomic, Ordering::Acquire),
            Op::AtomicIIncrement => self.update(&atomic, AtomicOp::Add, ty.constant(1)),
            Op::AtomicIDecrement => self.update(&atomic, AtomicOp::Sub, ty.constant(1)),
            _ => {
                let [failure, new, expected] = first(rest)?;
                let orderings = [atomic.ordering, one_way(self.ordering(failure)?, Ordering::Acquire)];
                let (new, expected) = (self.value_if(new, |t| t == ty)?, self.value_if(expected, |t| t == ty)?);
                let pair = self.b.cmpxchg(atomic.address, expected, new, orderings, atomic.scope);
                self.b.extract_value(atomic.finish(pair), 0)
            }
        })
    }

    pub(super) fn fence(&self, operands: &[u32]) -> Result<()> {
        let [scope, semantics] = first(operands)?;
        let (scope, ordering) = (self.scope(scope)?, self.ordering(semantics)?);
        if ordering != Ordering::Relaxed {
            self.b.fence(ordering, scope);
        }
        Ok(())
    }

    /// A barrier orders memory among the threads that meet at it; a wider scope needs a fence as well.
    pub(super) fn barrier(&self, operands: &[u32]) -> Result<()> {
        let ([execution], memory) = split(operands)?;
        if matches!(self.scope(first::<1>(memory)?[0])?, Scope::Device | Scope::System) {
            self.fence(memory)?;
        }
        let (name, operand) = match self.spirv_scope(execution)? {
            spec::Scope::Workgroup => (BARRIER, 0),
            spec::Scope::Subgroup => ("llvm.nvvm.bar.warp.sync", u32::MAX),
            scope => return unsupported(format_args!("a barrier of {scope:?} scope")),
        };
        self.intrinsic(name, &[], Type::void(), &[Value::i32(operand)]);
        Ok(())
    }
}
