//! Removes recursion, which drivers forbid. Functions that call each other become one, with a stack in private memory.

use super::Driver;
use crate::{Result, calls};
use anychip_llvm::{Block, Builder, IntPredicate, Module, Opcode, Place, Type, Value};
use std::collections::{HashMap, HashSet};

/// Four times what CUDA gives a thread at first. A driver for a CPU keeps a whole block's on one stack of its own.
const STACK_BYTES: u64 = 4096;

pub fn remove(module: &mut Module, driver: &Driver) -> Result<()> {
    // A loop may be all that a recursion is.
    driver.run(module, "function(sroa,tailcallelim)")?;
    let cycles = calls::cycles(module);
    if cycles.is_empty() {
        return Ok(());
    }
    for cycle in cycles {
        cycle.iter().for_each(|&function| give_parameters_variables(function));
        calls_within(&cycle).into_iter().for_each(|call| _ = split_after(call));
    }
    // After this, no value outlives its block.
    driver.run(module, "function(reg2mem)")?;
    calls::cycles(module).iter().for_each(|cycle| merge(module, cycle));
    Ok(())
}

fn calls_within(cycle: &[Value]) -> Vec<Value> {
    let instructions = cycle.iter().flat_map(|function| function.instructions());
    instructions.filter(|call| call.called_function().is_some_and(|callee| cycle.contains(&callee))).collect()
}

/// Returns the block that holds the rest.
fn split_after(instruction: Value) -> Block {
    let rest = instruction.block();
    Builder::at_end(rest.split_before(instruction.next().expect("a terminator follows"))).jump(rest);
    rest
}

/// Makes each parameter's only use an instruction at the function's start.
fn give_parameters_variables(function: Value) {
    let (b, layout) = (Builder::at_start(function.entry()), Module::of(function).layout());
    for (position, parameter) in (0..).zip(function.parameters()) {
        let Some(by_value) = function.attribute(Place::Parameter(position), "byval") else {
            let copy = b.freeze(parameter);
            parameter.replace_uses(copy);
            copy.set_operand(0, parameter);
            continue;
        };
        let copy = b.alloca(by_value.as_type());
        let align = function.attribute(Place::Parameter(position), "align").map_or(1, |align| align.as_int() as u32);
        copy.set_alignment(copy.alignment().max(align));
        parameter.replace_uses(copy);
        b.memcpy(copy, align, parameter, align, Value::i64(layout.size(by_value.as_type()) as i64));
    }
}

fn merge(module: &Module, cycle: &[Value]) {
    let (layout, pointer) = (module.layout(), Type::pointer(0));
    let merged = module.add_function("cycle", Type::function(Type::void(), &[Type::i32(), pointer]));
    // Arguments and results pass through here.
    let tray = merged.parameter(1);
    let on_tray = |b: &Builder, tray, callee: Value, at| {
        b.gep(Type::structure(&callee.value_type().parameters(), false), tray, &[Value::i32(0), Value::i32(at)], 0)
    };
    let pass = |b: &Builder, tray, callee, arguments: Vec<Value>| {
        (0..).zip(arguments).for_each(|(at, argument)| _ = b.store(argument, on_tray(b, tray, callee, at)));
    };
    let sites: Vec<_> = calls_within(cycle).into_iter().map(|call| (call, split_after(call))).collect();
    let variables = cycle.iter().flat_map(|function| function.instructions()).filter(|value| value.is(Opcode::Alloca));
    let resumed: HashSet<_> = sites.iter().map(|site| site.1).collect();
    let (framed, unframed): (Vec<_>, Vec<_>) = variables.partition(|&variable| outlives_call(variable, &resumed));
    let (offsets, frame_bytes, align) = lay_out(module, &framed);

    // `top` is the offset of the running call's frame, which starts with the number of the place that it returns to.
    let b = Builder::at_end(merged.append_block());
    unframed.into_iter().for_each(|variable| b.move_here(variable));
    let (stack, top) = (b.alloca(Type::i8().array(STACK_BYTES.max(frame_bytes))), b.alloca(Type::i64()));
    stack.set_alignment(align);
    b.store(Value::i64(0), top);
    b.store(Value::i32(0), stack);
    let frame = |b: &Builder| b.offset(stack, b.load(Type::i64(), top));
    let [finished, overflow, back] = [(); 3].map(|()| merged.append_block());
    let start = b.switch(merged.parameter(0), finished);
    Builder::at_end(finished).ret_void();
    b.move_to_end(overflow);
    b.call_named("__spirv_overflow", Type::void(), &[]);
    b.unreachable();
    b.move_to_end(back);
    let place = b.load(Type::i32(), frame(&b));
    b.store(b.sub(b.load(Type::i64(), top), Value::i64(frame_bytes as i64)), top);
    let resume = b.switch(place, finished);

    for (variable, offset) in framed.into_iter().zip(offsets) {
        for user in variable.users() {
            let b = Builder::before(user);
            match user.called_intrinsic().is_some_and(|name| name.starts_with("llvm.lifetime")) {
                true => user.erase(),
                false => user.replace_operand(variable, b.offset(frame(&b), Value::i64(offset as i64))),
            }
        }
        variable.erase();
    }
    let entries: HashMap<_, _> = cycle.iter().map(|&function| (function, function.entry())).collect();
    for (place, (call, rest)) in (1..).zip(sites) {
        let (callee, jump) = (call.callee(), call.block().terminator());
        b.move_before(jump);
        pass(&b, tray, callee, call.arguments());
        let next = b.add(b.load(Type::i64(), top), Value::i64(frame_bytes as i64));
        let (fits, enter) = (Value::i64(STACK_BYTES.saturating_sub(frame_bytes) as i64), b.new_block());
        b.branch(b.icmp(IntPredicate::Ule, next, fits), enter, overflow);
        jump.erase();
        b.move_to_end(enter);
        b.store(next, top);
        b.store(Value::i32(place), frame(&b));
        b.jump(entries[&callee]);
        resume.add_case(Value::i32(place), rest);
        match call.is_used() {
            true => call.replace_with(Builder::at_start(rest).load(call.ty(), tray)),
            false => call.erase(),
        }
    }

    let size_on_tray = |signature: Type| {
        let result = Some(signature.result()).filter(|result| !result.is_void()).map_or(0, |ty| layout.size(ty));
        layout.size(Type::structure(&signature.parameters(), false)).max(result)
    };
    let tray_bytes = cycle.iter().map(|function| size_on_tray(function.value_type())).max().unwrap_or(0);
    for (number, &function) in (0..).zip(cycle) {
        let b = Builder::at_start(function.entry());
        for (at, parameter) in (0..).zip(function.parameters()) {
            parameter.replace_uses(b.load(parameter.ty(), on_tray(&b, tray, function, at)));
        }
        for ret in function.instructions().into_iter().filter(|instruction| instruction.is(Opcode::Ret)) {
            b.move_before(ret);
            ret.operands().for_each(|result| _ = b.store(result, tray));
            b.jump(back);
            ret.erase();
        }
        start.add_case(Value::i32(number), function.entry());
        merged.take_body(function);

        // What is left serves the callers outside the cycle.
        let (b, result) = (Builder::at_end(function.append_block()), function.value_type().result());
        let tray = b.alloca(Type::i8().array(tray_bytes));
        tray.set_alignment(16);
        pass(&b, tray, function, function.parameters());
        b.call(merged, &[Value::i32(number), tray]);
        _ = if result.is_void() { b.ret_void() } else { b.ret(b.load(result, tray)) };
    }
}

/// The offsets of variables in a frame, and its size and alignment.
fn lay_out(module: &Module, variables: &[Value]) -> (Vec<u64>, u64, u32) {
    let (mut end, align) = (4_u64, variables.iter().map(|variable| variable.alignment()).fold(4, u32::max));
    let place = |variable: &Value| {
        let offset = end.next_multiple_of(variable.alignment().into());
        let count = variable.operand(0).as_uint().unwrap_or(STACK_BYTES);
        end = offset + count * module.layout().size(variable.allocated_type());
        offset
    };
    let offsets = variables.iter().map(place).collect();
    (offsets, end.next_multiple_of(align.into()), align)
}

/// Whether a variable's address is taken, or a value stored before a call may be loaded once that has returned.
fn outlives_call(variable: Value, resumed: &HashSet<Block>) -> bool {
    let is_whole = |user: &Value| {
        let is_stored = user.is(Opcode::Store) && user.operand(0) == variable;
        user.address() == Some(variable) && !is_stored && user.access_type() == variable.allocated_type()
    };
    let users = variable.users();
    if !users.iter().all(is_whole) {
        return true;
    }
    let (stores, mut work): (Vec<_>, Vec<_>) = users.into_iter().partition(|user| user.is(Opcode::Store));
    let mut seen = HashSet::new();
    while let Some(later) = work.pop() {
        if !std::iter::successors(Some(later), |at| at.previous()).any(|earlier| stores.contains(&earlier)) {
            if resumed.contains(&later.block()) {
                return true;
            }
            let before = later.block().predecessors().into_iter().filter(|&block| seen.insert(block));
            work.extend(before.map(Block::terminator));
        }
    }
    false
}
