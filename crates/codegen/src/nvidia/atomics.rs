//! LLVM 22 writes every atomic that has an instruction of its own as relaxed and of device scope. It also asks
//! for results that nothing uses, which the driver's linker does not drop.

use super::memory::GLOBAL;
use anychip_llvm::{AtomicOp, Builder, Module, Opcode, Ordering, Scope, Type, Value};

pub fn lower(module: &Module) {
    let instructions = module.definitions().into_iter().flat_map(Value::instructions);
    for atomic in instructions.filter(|instruction| instruction.is(Opcode::AtomicRmw)) {
        let is_acquiring = !matches!(atomic.ordering(), Ordering::Relaxed | Ordering::Release);
        order_with_fences(atomic);
        let is_far = atomic.scope() == Scope::System || atomic.scope() == Scope::Device && !atomic.is_used();
        if is_far && [0, GLOBAL].contains(&atomic.operand(0).ty().address_space()) {
            write_instruction(atomic, !atomic.is_used() && !is_acquiring);
        }
    }
}

fn order_with_fences(atomic: Value) {
    let (ordering, scope) = (atomic.ordering(), atomic.scope());
    if scope != Scope::Thread {
        if matches!(ordering, Ordering::Release | Ordering::AcqRel | Ordering::SeqCst) {
            Builder::before(atomic).fence(ordering, scope);
        }
        if matches!(ordering, Ordering::Acquire | Ordering::AcqRel | Ordering::SeqCst) {
            Builder::after(atomic).fence(Ordering::AcqRel, scope);
        }
    }
    atomic.set_ordering(Ordering::Relaxed);
}

/// The other atomics become loops that keep their scope.
fn write_instruction(atomic: Value, is_reduction: bool) -> Option<()> {
    let ty = atomic.ty();
    let kinds = [(Type::i32(), 32, "r"), (Type::i64(), 64, "l"), (Type::float(), 32, "f"), (Type::double(), 64, "d")];
    let (_, bits, register) = kinds.into_iter().find(|&(known, ..)| known == ty)?;
    let operation = match atomic.atomic_op() {
        AtomicOp::Xchg => "exch.b",
        AtomicOp::Add | AtomicOp::Sub => "add.u",
        AtomicOp::FAdd => "add.f",
        AtomicOp::And => "and.b",
        AtomicOp::Or => "or.b",
        AtomicOp::Xor => "xor.b",
        AtomicOp::Max => "max.s",
        AtomicOp::Min => "min.s",
        AtomicOp::UMax => "max.u",
        AtomicOp::UMin => "min.u",
        AtomicOp::UIncWrap if bits == 32 => "inc.u",
        AtomicOp::UDecWrap if bits == 32 => "dec.u",
        _ => return None,
    };
    let (b, address, value) = (Builder::before(atomic), atomic.operand(0), atomic.operand(1));
    let space = if address.ty().address_space() == GLOBAL { ".global" } else { "" };
    let value = if atomic.atomic_op() == AtomicOp::Sub { b.sub(ty.zero(), value) } else { value };
    let scope = if atomic.scope() == Scope::System { "sys" } else { "gpu" };
    let (name, inputs) = (format!("relaxed.{scope}{space}.{operation}{bits}"), format!("l,{register},~{{memory}}"));
    let (result, code, constraints) = match is_reduction && atomic.atomic_op() != AtomicOp::Xchg {
        true => (Type::void(), format!("red.{name} [$0], $1;"), inputs),
        false => (ty, format!("atom.{name} $0, [$1], $2;"), format!("={register},{inputs}")),
    };
    let signature = Type::function(result, &[address.ty(), ty]);
    let call = b.call_indirect(signature, Value::inline_asm(signature, &code, &constraints, true), &[address, value]);
    atomic.replace_with(if result.is_void() { ty.poison() } else { call });
    Some(())
}
