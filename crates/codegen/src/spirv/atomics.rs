//! Builds the atomics that a driver lacks from compare-and-swap of 32 or 64 bits.

use super::{Driver, instructions};
use crate::Result;
use anychip_llvm::{AtomicOp, Builder, IntPredicate, Module, Opcode, Ordering, Scope, Type, Value};
use anychip_spirv::Feature;

pub fn lower(module: &Module, driver: &Driver) -> Result<()> {
    for atomic in instructions(module).into_iter().filter(|instruction| instruction.is_atomic()) {
        match atomic.scope() {
            Scope::Thread if atomic.is(Opcode::Fence) => {
                atomic.erase();
                continue;
            }
            Scope::Thread => atomic.set_scope(Scope::Block),
            Scope::System if !driver.says.system_scope => atomic.set_scope(Scope::Device),
            _ => {}
        }
        if atomic.is(Opcode::Fence) {
            continue;
        }
        if atomic.address().is_some_and(|address| address.ty().address_space() == crate::variables::SHARED) {
            atomic.set_scope(Scope::Block);
        }
        let bits = module.layout().bits(atomic.access_type()) as u32;
        if bits > if driver.has(Feature::Int64Atomics) { 64 } else { 32 } {
            return Err(driver.refuse(atomic, &format!("an atomic of {bits} bits")));
        }
        if bits < 32 || !is_native(atomic, driver) {
            emulate(atomic, bits).ok_or_else(|| driver.refuse(atomic, "this kind of atomic"))?;
        }
    }
    Ok(())
}

fn is_native(atomic: Value, driver: &Driver) -> bool {
    use AtomicOp::*;
    let ty = atomic.access_type();
    match atomic.is(Opcode::AtomicRmw).then(|| atomic.atomic_op()) {
        Some(FAdd) => ty == Type::float() && driver.has(Feature::FloatAtomicAdd),
        Some(Add | Sub | And | Or | Xor | Min | Max | UMin | UMax) => true,
        Some(Xchg) | None => !ty.is_float(),
        Some(_) => false,
    }
}

/// The word that holds an atomic's bits, and where in it they are.
struct Field {
    address: Value,
    word: Type,
    bits: Type,
    shift: Value,
}

impl Field {
    fn new(b: &Builder, address: Value, bits: u32) -> Field {
        let word = Type::int(bits.max(32));
        if bits >= 32 {
            return Field { address, word, bits: word, shift: word.zero() };
        }
        let within = b.and(b.cast(Opcode::PtrToInt, address, Type::i64()), Value::i64(3));
        let shift = b.shl(b.resize(within, word, false), word.constant(3));
        Field { address: b.offset(address, b.sub(Value::i64(0), within)), word, bits: Type::int(bits), shift }
    }

    fn get(&self, b: &Builder, word: Value, ty: Type) -> Value {
        b.bitcast(b.resize(b.lshr(word, self.shift), self.bits, false), ty)
    }

    fn set(&self, b: &Builder, word: Value, value: Value) -> Value {
        let place = |bits| b.shl(b.resize(bits, self.word, false), self.shift);
        b.or(b.and(word, b.not(place(self.bits.all_ones()))), place(b.bitcast(value, self.bits)))
    }
}

pub fn emulate(atomic: Value, bits: u32) -> Option<()> {
    let (b, ty, scope) = (Builder::before(atomic), atomic.access_type(), atomic.scope());
    let field = Field::new(&b, atomic.address()?, bits);
    let ordering = if atomic.is(Opcode::CmpXchg) { atomic.success_ordering() } else { atomic.ordering() };
    let first = b.load(field.word, field.address);
    first.set_ordering(if atomic.is(Opcode::Load) { ordering } else { Ordering::Relaxed });
    first.set_scope(scope);
    if atomic.is(Opcode::Load) {
        atomic.replace_with(field.get(&b, first, ty));
        return Some(());
    }

    let after = atomic.block();
    b.move_to_end(after.split_before(atomic));
    let (before, again) = (b.block(), b.new_block());
    b.jump(again);
    b.move_to_end(again);
    let word = b.phi(field.word, &[(first, before)]);
    let old = field.get(&b, word, ty);
    let matches = atomic.is(Opcode::CmpXchg).then(|| b.icmp(IntPredicate::Eq, old, atomic.operand(1)));
    let new = match matches {
        Some(matches) => b.select(matches, atomic.operand(2), old),
        None if atomic.is(Opcode::Store) => atomic.operand(0),
        None => apply(&b, atomic.atomic_op(), old, atomic.operand(1))?,
    };
    let orderings = [if ordering == Ordering::Unordered { Ordering::Relaxed } else { ordering }, Ordering::Relaxed];
    let swap = b.cmpxchg(field.address, word, field.set(&b, word, new), orderings, scope);
    word.add_incoming(b.extract_value(swap, 0), again);
    b.branch(b.extract_value(swap, 1), after, again);

    b.move_before(atomic);
    match matches {
        Some(matches) => atomic.replace_with(b.insert_value(b.insert_value(atomic.ty().poison(), old, 0), matches, 1)),
        None if atomic.is(Opcode::Store) => atomic.erase(),
        None => atomic.replace_with(old),
    }
    Some(())
}

fn apply(b: &Builder, op: AtomicOp, old: Value, operand: Value) -> Option<Value> {
    use {AtomicOp::*, IntPredicate::*};
    let ty = old.ty();
    let (binary, call) = (|opcode| b.binary(opcode, old, operand), |name| b.intrinsic(name, &[ty], &[old, operand]));
    let is = |predicate| b.icmp(predicate, old, operand);
    Some(match op {
        Xchg => operand,
        Add => binary(Opcode::Add),
        Sub => binary(Opcode::Sub),
        And => binary(Opcode::And),
        Nand => b.not(binary(Opcode::And)),
        Or => binary(Opcode::Or),
        Xor => binary(Opcode::Xor),
        Max => call("llvm.smax"),
        Min => call("llvm.smin"),
        UMax => call("llvm.umax"),
        UMin => call("llvm.umin"),
        FAdd => binary(Opcode::FAdd),
        FSub => binary(Opcode::FSub),
        FMax => call("llvm.maxnum"),
        FMin => call("llvm.minnum"),
        UIncWrap => b.select(is(Uge), ty.zero(), b.add(old, ty.constant(1))),
        UDecWrap => b.select(b.or(b.icmp(Eq, old, ty.zero()), is(Ugt)), operand, b.sub(old, ty.constant(1))),
        USubCond => b.select(is(Uge), binary(Opcode::Sub), old),
        USubSat => call("llvm.usub.sat"),
        FMaximum | FMinimum => return None,
    })
}
