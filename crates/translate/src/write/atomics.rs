//! Atomics and fences.

use super::{Writer, unsupported};
use crate::Result;
use crate::extras::{Pseudo, note};
use crate::mapping::{ATOMICS, Id, ORDERINGS, SCOPES, to_spirv};
use anychip_llvm::{Opcode, Ordering, Scope, Type, TypeKind, Value};
use anychip_spirv::Feature;
use anychip_spirv::spec::{Capability, MemorySemantics, Op};

impl Writer<'_> {
    pub(super) fn scope(&mut self, scope: Scope) -> Result<Id> {
        self.word(to_spirv(SCOPES, scope).expect("every scope has a row") as u32)
    }

    /// An ordering covers shared and global memory alike.
    pub(super) fn semantics(&mut self, ordering: Ordering) -> Result<Id> {
        let order = to_spirv(ORDERINGS, ordering).expect("every atomic ordering has a row");
        let memory = MemorySemantics::WORKGROUP_MEMORY | MemorySemantics::CROSS_WORKGROUP_MEMORY;
        self.word(if order.is_empty() { 0 } else { (order | memory).bits() })
    }

    pub(super) fn atomic(&mut self, atomic: Value) -> Result<Id> {
        let Some(address) = atomic.address() else {
            let operands = [self.scope(atomic.scope())?, self.semantics(atomic.ordering())?];
            return self.out.compute(Op::MemoryBarrier, None, &operands, &[], true);
        };
        let accessed = atomic.access_type();
        let number = if accessed.is_pointer() { Type::i64() } else { accessed };
        let mut pointer = self.pointer_to(address, number)?;
        if atomic.is_volatile() && !self.out.for_driver {
            pointer = self.out.emit(Op::CopyObject, self.out.type_of(pointer), &[pointer]);
            self.out.note(pointer, note::VOLATILE);
        }

        let (op, orderings, values) = match atomic.opcode() {
            Opcode::Load => (Some(Op::AtomicLoad), vec![atomic.ordering()], &[][..]),
            Opcode::Store => (Some(Op::AtomicStore), vec![atomic.ordering()], &[0][..]),
            Opcode::AtomicRmw => (to_spirv(ATOMICS, atomic.atomic_op()), vec![atomic.ordering()], &[1][..]),
            _ => (Some(Op::AtomicCompareExchange), exchange_orderings(atomic).into(), &[2, 1][..]),
        };
        let mut operands = vec![pointer, self.scope(atomic.scope())?];
        for ordering in orderings {
            operands.push(self.semantics(ordering)?);
        }
        for value in values.iter().map(|&index| atomic.operand(index)) {
            operands.push(if accessed.is_pointer() { self.address_bits(value)? } else { self.value(value)? });
        }

        let ty = self.ty(number)?;
        let old = match op {
            Some(op) => {
                let allowed = self.allow_atomic(op, number)?;
                self.out.compute(op, (op != Op::AtomicStore).then_some(ty), &operands, &[], allowed)?
            }
            None => match Pseudo::atomic(atomic.atomic_op()) {
                Some(pseudo) => self.out.call_pseudo(pseudo, ty, &operands)?,
                None => return unsupported(format_args!("`{atomic:?}`")),
            },
        };
        let mut result = old;
        if accessed.is_pointer() && !atomic.is(Opcode::Store) {
            let pointer = self.ty(accessed)?;
            result = self.out.emit(Op::ConvertUToPtr, pointer, &[old]);
        }
        if atomic.is(Opcode::CmpXchg) {
            let (bool, pair) = (self.ty(Type::bool())?, self.ty(atomic.ty())?);
            let swapped = self.out.compute(Op::IEqual, Some(bool), &[old, operands[5]], &[], true)?;
            // Some drivers construct a struct only from constants.
            let empty = self.value(atomic.ty().poison())?;
            result = self.out.emit(Op::CompositeInsert, pair, &[result, empty, 0]);
            result = self.out.emit(Op::CompositeInsert, pair, &[swapped, result, 1]);
        }
        Ok(result)
    }

    /// Whether SPIR-V has `op` for the type, which is then declared as needed.
    fn allow_atomic(&mut self, op: Op, ty: Type) -> Result<bool> {
        let wide = match ty.kind() {
            TypeKind::Int if matches!(ty.int_bits(), 32 | 64) => ty.int_bits() == 64,
            TypeKind::Float | TypeKind::Double => ty.kind() == TypeKind::Double,
            _ => return Ok(false),
        };
        let (feature, capability) = match (op, wide) {
            (Op::AtomicFAddEXT, false) => (Feature::FloatAtomicAdd, Capability::AtomicFloat32AddEXT),
            (Op::AtomicFAddEXT, true) => (Feature::FloatAtomicAdd, Capability::AtomicFloat64AddEXT),
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, false) => {
                (Feature::FloatAtomicMinMax, Capability::AtomicFloat32MinMaxEXT)
            }
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, true) => {
                (Feature::FloatAtomicMinMax, Capability::AtomicFloat64MinMaxEXT)
            }
            (_, true) => (Feature::Int64Atomics, Capability::Int64Atomics),
            (_, false) => return Ok(true),
        };
        self.out.capability(capability);
        self.out.require(feature).map(|()| true)
    }
}

/// SPIR-V wants success to be ordered at least as strongly as failure.
fn exchange_orderings(exchange: Value) -> [Ordering; 2] {
    let failure = exchange.failure_ordering();
    let success = match (exchange.success_ordering(), failure) {
        (_, Ordering::SeqCst) | (Ordering::Relaxed, _) => failure,
        (Ordering::Release, Ordering::Acquire) => Ordering::AcqRel,
        (success, _) => success,
    };
    [success, failure]
}
