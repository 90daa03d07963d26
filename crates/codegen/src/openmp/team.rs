//! A team's sequential code, as all the threads of a block run it.
//!
//! Each thread computes the same values and has its own copy of a variable. What others could see is done by the first
//! thread alone, between barriers, and a variable that a parallel region writes lies in shared memory.

use super::{FORK, JOIN, is_address, is_call};
use crate::variables::SHARED;
use anychip_llvm::{Builder, IntPredicate, Linkage, Module, Opcode, Place, Type, Value};
use anychip_spmd::analysis::origins;
use anychip_translate::openmp::{calls_of, is_runtime};

/// The attribute of a parallel region's body.
pub const BODY: &str = "anychip-parallel";
/// Beyond this, a team's variables go on the heap.
const MOST_SHARED_BYTES: u64 = 44 << 10;
/// The parts of the names of the runtime's functions that change what other threads see.
const EFFECTS: [&str; 6] = ["_lock", "critical", "alloc", "free", "task", "teams_reduce"];

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    None,
    Read,
    Write,
}

/// Without `may_interact`, clang has found that the sequential code does nothing that its one parallel region sees.
pub fn share_sequential_code(kernel: Value, may_interact: bool) {
    if calls_of(kernel, FORK).is_empty() {
        return leave_to_first(kernel);
    }
    share_variables(kernel);
    let steps =
        |block: anychip_llvm::Block| block.instructions().into_iter().map(|step| (step, effect(step))).collect();
    let blocks: Vec<Vec<_>> = kernel.blocks().into_iter().map(steps).collect();
    if !may_interact && blocks.iter().flatten().all(|&(_, effect)| effect != Effect::Write) {
        return;
    }
    for steps in blocks {
        // What has happened since the last barrier. Every block ends with no write in the way.
        let mut latest = Effect::Read;
        for (step, effect) in steps {
            let is_fork = is_call(step, |name| name == FORK);
            let must_meet = match latest {
                _ if step.is_any(&[Opcode::Ret, Opcode::Unreachable]) => false,
                Effect::None => false,
                Effect::Read => effect == Effect::Write || is_fork,
                Effect::Write => effect == Effect::Read || is_fork || step.is_terminator(),
            };
            if must_meet {
                meet(&Builder::before(step));
                latest = Effect::None;
            }
            match effect {
                _ if is_call(step, |name| name == JOIN) => {
                    meet(&Builder::before(step));
                    latest = Effect::None;
                }
                Effect::Write => latest = guard(step),
                Effect::Read => latest = effect,
                Effect::None => {}
            }
        }
    }
}

fn meet(b: &Builder) {
    b.intrinsic("llvm.nvvm.barrier.cta.sync.aligned.all", &[], &[Value::i32(0)]);
}

fn is_first(b: &Builder) -> Value {
    b.icmp(IntPredicate::Eq, b.intrinsic("llvm.nvvm.read.ptx.sreg.tid.x", &[], &[]), Value::i32(0))
}

fn leave_to_first(kernel: Value) {
    let start = kernel.entry();
    let first = start.instructions().into_iter().find(|step| !step.is(Opcode::Alloca)).expect("it has a terminator");
    let (b, end) = (Builder::at_end(start.split_before(first)), kernel.append_block());
    b.branch(is_first(&b), start, end);
    Builder::at_end(end).ret_void();
}

/// Leaves an instruction to the first thread, which passes on any result. Returns what has happened since the last barrier.
fn guard(step: Value) -> Effect {
    let (after, users) = (step.block(), step.users());
    let next = step.next().expect("it is no terminator");
    let b = Builder::at_end(after.split_before(step));
    let inside = b.new_block();
    b.branch(is_first(&b), inside, after);
    b.move_to_end(inside);
    b.move_here(step);
    let slot = (!users.is_empty()).then(|| shared(step.block().function(), step.ty(), 0));
    slot.map(|slot| b.store(step, slot));
    b.jump(after);
    b.move_before(next);
    if next.is(Opcode::Unreachable) {
        b.ret_void();
        next.erase();
    }
    let Some(slot) = slot else { return Effect::Write };
    meet(&b);
    let result = b.load(step.ty(), slot);
    users.into_iter().for_each(|user| user.replace_operand(step, result));
    Effect::Read
}

fn shared(kernel: Value, ty: Type, align: u32) -> Value {
    let variable = Module::of(kernel).add_variable("team", ty, SHARED);
    variable.set_initializer(ty.undef());
    variable.set_linkage(Linkage::Internal);
    variable.set_alignment(align.max(Module::of(kernel).layout().align(ty)));
    Builder::new().cast(Opcode::AddrSpaceCast, variable, Type::pointer(0))
}

fn is_private(address: Value) -> bool {
    origins(address).into_iter().all(|origin| origin.is(Opcode::Alloca))
}

fn is_body(call: Value) -> bool {
    call.called_function().is_some_and(|callee| callee.has_attribute(Place::Function, BODY))
}

fn is_transfer(call: Value) -> bool {
    call.called_intrinsic().is_some_and(|name| name.starts_with("llvm.mem"))
}

fn effect(step: Value) -> Effect {
    let reading = |address| if is_private(address) { Effect::None } else { Effect::Read };
    match step.opcode() {
        _ if step.address().is_some_and(is_private) => Effect::None,
        Opcode::Load if !step.is_atomic() && !step.is_volatile() => Effect::Read,
        _ if step.address().is_some() => Effect::Write,
        Opcode::Call if is_transfer(step) && is_private(step.operand(0)) => {
            if step.operand(1).ty().is_pointer() {
                reading(step.operand(1))
            } else {
                Effect::None
            }
        }
        Opcode::Call if is_body(step) => Effect::None,
        Opcode::Call if is_call(step, is_runtime) => {
            if is_call(step, |name| EFFECTS.iter().any(|part| name.contains(part))) {
                Effect::Write
            } else {
                Effect::None
            }
        }
        Opcode::Call if step.called_intrinsic().is_some() && !is_transfer(step) => Effect::None,
        Opcode::Call if anychip_spmd::analysis::is_pure(step) => Effect::None,
        Opcode::Call => Effect::Write,
        _ => Effect::None,
    }
}

/// Whether all that is done with a variable is done by every thread, or only reads it.
fn stays_private(address: Value) -> bool {
    let is_only_read = |call: Value| {
        let (body, places) = (call.callee(), (0..).zip(call.arguments()).filter(|&(_, argument)| argument == address));
        places.map(|(at, _)| Place::Parameter(at)).all(|place| {
            let is_kept = body.attribute(place, "captures").is_none_or(|captures| captures.as_int() != 0);
            !is_kept && (body.has_attribute(place, "readonly") || body.has_attribute(place, "readnone"))
        })
    };
    address.users().into_iter().all(|user| match user.opcode() {
        _ if is_address(user) => stays_private(user),
        Opcode::Load | Opcode::ICmp => true,
        Opcode::Store => user.operand(0) != address,
        Opcode::Call if is_body(user) => is_only_read(user),
        Opcode::Call => is_transfer(user) || effect(user) == Effect::None,
        _ => false,
    })
}

fn share_variables(kernel: Value) {
    let (mut room, module) = (MOST_SHARED_BYTES, Module::of(kernel));
    let is_seen = |variable: &Value| {
        variable.is(Opcode::Alloca) && variable.operand(0).is_constant() && !stays_private(*variable)
    };
    for variable in kernel.instructions().into_iter().filter(is_seen).collect::<Vec<_>>() {
        let is_marker = |user: &Value| user.called_intrinsic().is_some_and(|name| name.starts_with("llvm.lifetime"));
        variable.users().into_iter().filter(is_marker).for_each(Value::erase);
        let ty = variable.allocated_type().array(variable.operand(0).as_uint().unwrap_or(1));
        let bytes = module.layout().size(ty);
        if let Some(left) = room.checked_sub(bytes.next_multiple_of(64)) {
            room = left;
            variable.replace_with(shared(kernel, ty, variable.alignment()));
            continue;
        }
        let first = kernel.entry().instructions().into_iter().find(|step| !step.is(Opcode::Alloca));
        let memory = Builder::before(first.expect("it has a terminator")).call_named(
            super::ALLOCATE,
            variable.ty(),
            &[Value::i64(bytes as i64)],
        );
        for end in kernel.instructions().into_iter().filter(|step| step.is(Opcode::Ret)) {
            Builder::before(end).call_named("free", Type::void(), &[memory]);
        }
        variable.replace_with(memory);
    }
}
