//! CUDA's promise that a thread which waits for another lets that one run.

use crate::analysis::{Analysis, Flow, Loop, Schedule, Shape, is_local, is_pure, origins};
use crate::{Primitive, Stop, WARP, edit, remark};
use anychip_llvm::{AtomicOp, Block, Builder, IntPredicate, Opcode, Type, Value};
use std::collections::{BTreeSet, HashSet};

/// A loop whose exit depends directly on what it polls.
pub struct Wait {
    pub stop: Value,
    pub reads: Vec<Value>,
}

/// Makes each loop that may wait for another thread stop before it goes round again.
pub fn mark_polls(function: Value) -> Vec<Wait> {
    let flow = Flow::new(function);
    let mut polling = Vec::new();
    for each in &flow.loops {
        let polls: Vec<_> = flow.instructions(each.nodes.clone()).filter(|&read| is_poll(&flow, each, read)).collect();
        let is_direct = exit_depends_on(&flow, each, &polls);
        // One thread may read a flag and pass it to the others through shared memory.
        let is_relayed = || {
            let is_relay = |value: &Value| value.is(Opcode::Load) && is_local(function, value.operand(0));
            polls.iter().any(|poll| !is_local(function, poll.operand(0)))
                && exit_depends_on(
                    &flow,
                    each,
                    &flow.instructions(each.nodes.clone()).filter(is_relay).collect::<Vec<_>>(),
                )
        };
        if is_direct || is_relayed() {
            polling.push((flow.latch(each), flow.nodes[each.nodes.start].block, is_direct.then_some(polls)));
        }
    }
    let mark = |(latch, header, reads): (Block, Block, Option<Vec<Value>>)| {
        let stop = Stop::Poll.emit(&Builder::at_start(edit::split_edge(latch, header)));
        reads.map(|reads| Wait { stop, reads })
    };
    polling.into_iter().filter_map(mark).collect()
}

/// Whether an instruction reads the same place in each round, to see what another thread wrote there.
fn is_poll(flow: &Flow, around: &Loop, read: Value) -> bool {
    let Some(address) = read.address().filter(|_| !read.is(Opcode::Store)) else { return false };
    if !(read.is_atomic() || read.is_volatile()) || advances(flow, around, address) {
        return false;
    }
    let atomics_here = || {
        let here =
            move |other: &Value| other.is_any(&[Opcode::AtomicRmw, Opcode::CmpXchg]) && other.operand(0) == address;
        flow.instructions(around.nodes.clone()).filter(here)
    };
    let takes_ticket = read.is(Opcode::AtomicRmw)
        && matches!(read.atomic_op(), AtomicOp::Add | AtomicOp::Sub | AtomicOp::UIncWrap | AtomicOp::UDecWrap)
        && !read.operand(1).is_zero()
        && atomics_here().count() == 1;
    !takes_ticket && !atomics_here().any(|swap| is_lock_free(flow, around, swap))
}

/// Whether an address changes in every round, as when probing a hash table.
fn advances(flow: &Flow, around: &Loop, address: Value) -> bool {
    let (mut work, mut seen) = (vec![address], HashSet::new());
    while let Some(value) = work.pop() {
        if flow.defines(&around.nodes, value) && seen.insert(value) {
            if !value.is(Opcode::Phi) || flow.position(value.block()) != around.nodes.start {
                work.extend(value.operands());
            } else if !may_stay(flow, around, value) || is_counted(flow, around) {
                return true;
            }
        }
    }
    false
}

/// Whether a loop ends when a counter that moves in every round reaches a bound.
fn is_counted(flow: &Flow, around: &Loop) -> bool {
    let (header, latch) = (flow.nodes[around.nodes.start].block, flow.latch(around));
    let is_fixed = |value: Value| !flow.defines(&around.nodes, value);
    let is_next = |next: Value| {
        let counts = |phi: Value| phi.incoming_from(latch) == Some(next) && next.operand(0) == phi;
        next.is(Opcode::Add) && is_fixed(next.operand(1)) && header.phis().into_iter().any(counts)
    };
    let test = latch.terminator().condition().filter(|test| test.is(Opcode::ICmp));
    test.is_some_and(|test| test.operands().any(is_next) && test.operands().any(is_fixed))
}

/// Whether some way round a loop leaves a phi of its header as it was, or starts it afresh, as when LLVM has merged
/// two loops.
fn may_stay(flow: &Flow, around: &Loop, phi: Value) -> bool {
    let may_be_zero = |step: Value| match step.opcode() {
        Opcode::ZExt | Opcode::SExt => step.operand(0).ty() == Type::bool(),
        Opcode::Select | Opcode::Phi => step.operands().any(|choice| choice.as_int() == Some(0)),
        _ => false,
    };
    // Where a probe is found to have come full circle, LLVM puts the first value for the latest.
    let is_sought = |first: Value| {
        let mut tests = flow.instructions(around.nodes.clone()).filter(|test| test.is(Opcode::ICmp));
        !first.is_constant()
            && tests.any(|test| test.int_predicate() == IntPredicate::Eq && test.operands().any(|it| it == first))
    };
    let is_restart =
        |value| !flow.defines(&around.nodes, value) && phi.operands().any(|first| first == value) && !is_sought(value);
    // A `return` in a loop often passes through its latch, with a flag.
    let goes_on = |block: Block, from: Block| {
        let flag = block.terminator().condition().filter(|flag| flag.is(Opcode::Phi) && flag.block() == block);
        let known = flag.filter(|flag| flag.ty() == Type::bool()).and_then(|flag| flag.incoming_from(from)?.as_uint());
        known.is_none_or(|known| around.nodes.contains(&flow.position(block.successors()[1 - known as usize])))
    };
    let (mut work, mut seen) = (Vec::from_iter(phi.incoming_from(flow.latch(around))), HashSet::new());
    while let Some(value) = work.pop() {
        match value.opcode() {
            _ if value == phi || is_restart(value) => return true,
            _ if !flow.defines(&around.nodes, value) || !seen.insert(value) => {}
            Opcode::Phi => {
                let incoming = value.incoming().into_iter().filter(|&(_, from)| goes_on(value.block(), from));
                work.extend(incoming.map(|(value, _)| value));
            }
            Opcode::Select | Opcode::Freeze => work.extend(value.operands()),
            Opcode::Add | Opcode::Sub | Opcode::Gep if value.operands().any(may_be_zero) => {
                work.extend(value.operands())
            }
            _ => {}
        }
    }
    false
}

/// Whether each round tries a compare-and-swap against the latest value, which fails only if another one succeeded.
fn is_lock_free(flow: &Flow, around: &Loop, swap: Value) -> bool {
    let uncast =
        |value| std::iter::successors(Some(value), |v: &Value| v.is(Opcode::BitCast).then(|| v.operand(0))).last();
    let at = flow.position(swap.block());
    let in_every_round = (at..flow.nodes[at].subtree_end).contains(&flow.position(flow.latch(around)));
    let is_latest = |value: Value| {
        let mut latest = uncast(value)?;
        if latest.is(Opcode::Phi) {
            latest = uncast(latest.incoming_from(flow.latch(around))?)?;
        }
        let is_reloaded = latest.is(Opcode::Load) && latest.operand(0) == swap.operand(0);
        let is_returned = latest.is(Opcode::ExtractValue) && latest.operand(0) == swap;
        Some(flow.defines(&around.nodes, latest) && (is_reloaded || is_returned))
    };
    swap.is(Opcode::CmpXchg) && in_every_round && is_latest(swap.operand(1)) == Some(true)
}

fn exit_depends_on(flow: &Flow, around: &Loop, sources: &[Value]) -> bool {
    let (mut work, mut seen) = (sources.to_vec(), HashSet::new());
    while let Some(value) = work.pop() {
        if !flow.defines(&around.nodes, value) || !seen.insert(value) {
            continue;
        }
        if !value.is_terminator() {
            work.extend(value.users());
            continue;
        }
        let at = flow.position(value.block());
        if flow.nodes[at].successors.iter().any(|to| !around.nodes.contains(to)) {
            return true;
        }
        // The branch picks the values of the phis that it leads to.
        let joins = (at + 1..around.nodes.end).filter(|&to| flow.nodes[to].anchor <= at && !flow.nodes[to].is_loop_end);
        work.extend(joins.flat_map(|to| flow.nodes[to].block.phis()));
    }
    false
}

/// Why the lanes of a warp cannot run in lockstep, if they cannot.
pub fn obstacle_to_lockstep(analysis: &Analysis, waits: &[Wait]) -> Option<String> {
    let (flow, schedule) = (&analysis.flow, Schedule::new(analysis));
    let held_back = |instruction: Value| ahead_of(flow, &schedule.0[flow.position(instruction.block())].waiting);
    let has_effect = |instruction: &Value| {
        let is_inert = instruction.is_terminator() || instruction.is_any(&[Opcode::Phi, Opcode::Load, Opcode::Fence]);
        !is_inert && !is_pure(*instruction) && Primitive::of(*instruction).is_none()
    };
    let may_need_other_lane = |wait: &&Wait| {
        let may_answer = |effect| wait.reads.iter().any(|&read| !is_for_own_lane(analysis, read, effect));
        held_back(wait.stop).into_iter().filter(has_effect).any(may_answer)
    };
    if let Some(wait) = waits.iter().find(may_need_other_lane) {
        return Some(remark(wait.stop, "a thread may wait for another of its warp, so threads run one at a time"));
    }

    let members = |call: Value| {
        let primitive = Primitive::of(call).filter(|primitive| primitive.involves_warp())?;
        Some((primitive, call.operand(0).as_int().filter(|&members| members != 0)?))
    };
    let calls: Vec<_> = flow.instructions(flow.all()).filter(|&call| members(call).is_some()).collect();
    let meets_elsewhere = |call: &&Value| {
        let at = flow.position(call.block());
        let own = reachable(flow, &BTreeSet::from([at]), |_| true);
        let others = reachable(flow, &schedule.0[at].waiting, |node| !own.contains(&node));
        let is_exclusive = |other: &Value| others.contains(&flow.position(other.block()));
        calls.iter().any(|other| is_exclusive(other) && members(*other) == members(**call))
    };
    let is_alone = |call: &&Value| schedule.0[flow.position(call.block())].waiting.is_empty();
    let call = calls.iter().filter(|call| !is_alone(call)).find(meets_elsewhere)?;
    Some(remark(*call, "lanes meet from both sides of a branch, so threads run one at a time"))
}

/// Whether each lane polls a column of its own in a table, and `effect` signals to no other column. A thread then waits
/// only for the same lane of another warp, as when blocks pass on a count for each of their threads.
fn is_for_own_lane(analysis: &Analysis, read: Value, effect: Value) -> bool {
    let Some(polled) = column(analysis, read.operand(0)).filter(|_| read.is(Opcode::Load)) else { return false };
    let is_elsewhere = |address| {
        let is_plain = !effect.is_volatile() && !effect.is_atomic();
        is_plain && !origins(address).iter().any(|origin| origins(read.operand(0)).contains(origin))
    };
    effect.address().is_some_and(|address| column(analysis, address) == Some(polled) || is_elsewhere(address))
}

/// The table and the size of its elements, if the address is that of element `32 * n + lane` for one `n`.
fn column(analysis: &Analysis, address: Value) -> Option<(Value, i64)> {
    let (constant, indices) = address.is(Opcode::Gep).then(|| analysis.layout().gep_offsets(address))?;
    let is_lane =
        |shape: Shape| shape.is_exact() && (shape.run, shape.stride) == (WARP, 1) && shape.zeros >= WARP.ilog2();
    let (table, bytes) = match (address.operand(0), &indices[..]) {
        (rest, []) => column(analysis, rest)?,
        (table, &[(index, bytes)]) if is_lane(analysis.shape(index)) && analysis.is_uniform(table) => (table, bytes),
        _ => return None,
    };
    (constant.checked_rem(bytes * i64::from(WARP)) == Some(0)).then_some((table, bytes))
}

/// The nodes that follow `starts` within one round of every loop, through those that `enter` admits.
fn reachable(flow: &Flow, starts: &BTreeSet<usize>, enter: impl Fn(usize) -> bool) -> HashSet<usize> {
    let (mut work, mut seen) = (Vec::from_iter(starts.iter().copied()), HashSet::new());
    while let Some(node) = work.pop() {
        if enter(node) && seen.insert(node) {
            work.extend(&flow.nodes[node].successors);
        }
    }
    seen
}

/// What the lanes that wait at these nodes could do before they reach a barrier or need their whole warp.
fn ahead_of(flow: &Flow, waiting: &BTreeSet<usize>) -> Vec<Value> {
    let blocks = |instruction: &Value| {
        let whole_warp = Primitive::of(*instruction).is_some_and(Primitive::involves_warp)
            && instruction.operand(0).as_int() == Some(-1);
        whole_warp || Stop::of(*instruction) == Some(Stop::Barrier)
    };
    let mut work: Vec<_> = waiting.iter().map(|&node| flow.nodes[node].block).collect();
    let (mut ahead, mut seen) = (Vec::new(), HashSet::new());
    while let Some(block) = work.pop() {
        if seen.insert(block) {
            let instructions = block.instructions();
            let end = instructions.iter().position(blocks);
            ahead.extend(&instructions[..end.unwrap_or(instructions.len())]);
            if end.is_none() {
                work.extend(block.successors());
            }
        }
    }
    ahead
}

/// For threads that run one at a time: makes a warp meet around volatile accesses, at fences and warp functions, and at
/// the end of each loop that holds one. The scheduler resumes the earliest place first, which gives the order of vector
/// code. The caller defines what a warp function does before and after its stop.
pub fn mark_meetings(function: Value) {
    let flow = Flow::new(function);
    let is_warp_call = |instruction: Value| Primitive::of(instruction).is_some_and(Primitive::involves_warp);
    let is_volatile = |instruction: Value| instruction.address().is_some() && instruction.is_volatile();
    // Code that knows of warps may count on all lanes having got as far as an atomic.
    let knows_warps = function.instructions().into_iter().any(is_warp_call);
    let is_ordered =
        |one: Value| one.is(Opcode::Fence) || knows_warps && one.is_any(&[Opcode::AtomicRmw, Opcode::CmpXchg]);
    let meets = |instruction: Value| is_warp_call(instruction) || is_volatile(instruction) || is_ordered(instruction);
    let loops = flow.loops.iter().filter(|each| flow.instructions(each.nodes.clone()).any(meets));
    let back_edges: Vec<_> = loops.map(|each| (flow.latch(each), flow.nodes[each.nodes.start].block)).collect();

    for instruction in function.instructions().into_iter().filter(|&instruction| meets(instruction)) {
        let b = Builder::before(instruction);
        if is_warp_call(instruction) {
            let offered = instruction.arguments().get(1).map_or(Value::i32(0), |&v| b.resize(v, Type::i32(), false));
            let arguments = [function.parameter(0), function.parameter(1), instruction.operand(0), offered];
            b.call_named("__spmd_offer", Type::void(), &arguments);
            Stop::Meet.emit(&b);
            let name = format!("{}_result", instruction.callee().name());
            let arguments = [&[function.parameter(1)], &instruction.arguments()[1..]].concat();
            let result = b.call_named(&name, instruction.ty(), &arguments);
            instruction.replace_with(result);
        } else {
            Stop::Meet.emit(&b);
            if instruction.is(Opcode::Store) {
                Stop::Meet.emit(&Builder::after(instruction));
            }
        }
    }
    for (latch, header) in back_edges {
        Stop::Meet.emit(&Builder::at_start(edit::split_edge(latch, header)));
    }
}
