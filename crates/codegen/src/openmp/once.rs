//! A combined loop whose launch has a thread for each iteration needs neither of its two loops.

use anychip_llvm::{Block, Builder, Opcode, Type, Value};
use anychip_translate::openmp::{PARALLEL, TEAMS_LOOP, THREADS_LOOP, calls_of};
use std::collections::HashSet;

/// The host counts iterations with its own values. They are the device's too if the bound comes from no memory.
pub fn host_knows_count(kernel: Value) -> bool {
    let [start] = calls_of(kernel, TEAMS_LOOP)[..] else { return false };
    let stored = std::iter::successors(start.previous(), |step| step.previous())
        .find(|step| step.is(Opcode::Store) && step.address() == Some(start.operand(5)));
    let (mut work, mut seen) = (Vec::from_iter(stored.map(|store| store.operand(0))), HashSet::new());
    while let Some(value) = work.pop() {
        let is_arithmetic = |name: String| ["max", "min", "abs"].iter().any(|part| name.contains(part));
        if value.called_intrinsic().is_some_and(is_arithmetic) {
            work.extend(value.arguments().into_iter().filter(|&argument| seen.insert(argument)));
        } else if !value.ty().is_int() || value.is_any(&[Opcode::Call, Opcode::Phi]) {
            return false;
        } else if value.is_instruction() {
            work.extend(value.operands().filter(|&operand| seen.insert(operand)));
        }
    }
    stored.is_some()
}

/// A loop that is not in clang's usual form stays, which is only slower.
pub fn cut_loops(kernel: Value) {
    let inner = calls_of(kernel, PARALLEL).into_iter().flat_map(|call| calls_of(call.operand(5), THREADS_LOOP));
    calls_of(kernel, TEAMS_LOOP).into_iter().chain(inner).for_each(|start| _ = cut(start.operand(6)));
}

/// Ends a loop at its second test. It is the one that goes round after reading `stride`.
fn cut(stride: Value) -> Option<()> {
    let latch = stride.users().into_iter().find(|user| user.is(Opcode::Load))?.block();
    let [header] = latch.successors()[..] else { return None };
    let (branch, b) = (header.terminator(), Builder::before(header.first()?));
    let stays: Vec<_> = header.successors().into_iter().map(|to| reaches(to, latch, header)).collect();
    let test = branch.condition().filter(|_| branch.is(Opcode::Br) && stays[0] != stays[1])?;

    let incoming: Vec<_> = header.predecessors().into_iter().map(|from| (Value::bool(from != latch), from)).collect();
    let is_first = b.phi(Type::bool(), &incoming);
    b.move_before(branch);
    branch.replace_operand(test, if stays[0] { b.and(is_first, test) } else { b.or(b.not(is_first), test) });
    Some(())
}

fn reaches(from: Block, to: Block, avoided: Block) -> bool {
    let (mut work, mut seen) = (vec![from], HashSet::from([avoided]));
    while let Some(block) = work.pop() {
        if seen.insert(block) {
            work.extend(block.successors());
        }
    }
    seen.contains(&to)
}
