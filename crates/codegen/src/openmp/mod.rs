//! Makes a plain kernel of an OpenMP target region. All the threads of a block run all of it, so barriers stay uniform.

mod once;
mod team;

use crate::{Result, calls, library};
use anychip_image::{ONCE, Style};
use anychip_llvm::{Attribute, Builder, Linkage, Module, Opcode, Place, Type, Value};
use anychip_protocol::Failure;
use anychip_translate::openmp::{BEGIN, MEETINGS, PARALLEL, calls_of, is_runtime};
use std::collections::HashSet;

const FORK: &str = "__omp_fork";
const JOIN: &str = "__omp_join";
const ALLOCATE: &str = "__kmpc_alloc_shared";
const THREAD: &str = "__omp_thread";
/// Room for `Thread` in `device/openmp/thread.h`.
const THREAD_BYTES: u64 = 256;
/// A larger variable stays on the heap.
const MOST_PRIVATE_BYTES: u64 = 256 << 10;
const INLINE: &str = "always-inline,globaldce,function(sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg)";

/// The name of a kernel in its module, which may be asked for with [`ONCE`] after it.
pub fn own_name(name: &str) -> &str {
    name.strip_suffix(ONCE).unwrap_or(name)
}

/// Does nothing to a kernel that is no target region.
pub fn lower(module: &mut Module, name: &str) -> Result<()> {
    let Some(kernel) = module.function(own_name(name)) else { return Ok(()) };
    let Some(style) = calls_of(kernel, BEGIN).pop().and_then(|begin| begin.operand(0).as_uint()) else { return Ok(()) };
    let (is_once, is) = (kernel.name() != name && once::host_knows_count(kernel), |known: Style| style == known as u64);
    let run = |module: &mut Module, passes: &str| module.run_passes(passes, None).map_err(Failure::Internal);
    kernel.set_name(name);
    hide_others(module, kernel);
    run(module, "globaldce")?;

    if is_once && is(Style::Loop) {
        once::cut_loops(kernel);
    }
    module.definitions().into_iter().for_each(doubt_alignment);
    module.definitions().into_iter().for_each(make_variables);
    module.definitions().into_iter().for_each(move_arrays_to_heap);
    let meeting = calls::functions_reaching(module, |call| is_call(call, |name| MEETINGS.contains(&name)));
    let forks: Vec<_> = module.definitions().into_iter().flat_map(|function| calls_of(function, PARALLEL)).collect();
    let bodies: HashSet<_> = forks.into_iter().map(|call| fork(call, &meeting)).collect();
    inline(module, &bodies);
    run(module, &format!("{INLINE},function-attrs"))?;
    if !is(Style::Flat) {
        team::share_sequential_code(kernel, is(Style::Teams));
    }
    crate::dump(module, name, "team");

    bodies
        .iter()
        .filter(|body| module.definitions().contains(body))
        .for_each(|body| body.remove_attribute(Place::Function, "noinline"));
    library::link(module, library::OPENMP)?;
    library::define_constant(module, "__omp_is_flat", is(Style::Flat).into());
    library::define_constant(module, "__omp_is_once", is_once.into());
    // The first round shows which of clang's functions the library's reductions call.
    for _ in 0..2 {
        hide_others(module, kernel);
        inline(module, &HashSet::new());
        run(module, INLINE)?;
    }
    let state = Builder::at_start(kernel.entry()).alloca(Type::i64().array(THREAD_BYTES / 8));
    calls_of(kernel, THREAD).into_iter().for_each(|call| call.replace_with(state));
    if let Some(call) = module.function(THREAD).and_then(|function| function.users().pop()) {
        return Err(crate::unsupported(
            call,
            "OpenMP in a task, or in a function that is called through a pointer,",
            "a device",
        ));
    }
    // Levels of nesting become constants, and then so do the places of the loops' states.
    run(
        module,
        "function(sroa,early-cse<memssa>,gvn<no-pre>,sccp,instcombine<no-verify-fixpoint>,simplifycfg,sroa,sccp,simplifycfg)",
    )
}

fn is_call(call: Value, is_wanted: impl Fn(&str) -> bool) -> bool {
    call.called_function().is_some_and(|callee| is_wanted(&callee.name()))
}

/// Lets go of the functions that the kernel does not call, except those whose address another kernel may pass it.
fn hide_others(module: &Module, kernel: Value) {
    for function in module.definitions().into_iter().filter(|&function| function != kernel) {
        if function.users().iter().all(|user| user.called_function() == Some(function)) {
            function.set_linkage(Linkage::Internal);
        }
    }
}

/// Marks for inlining whatever uses the runtime, but for `kept`.
fn inline(module: &Module, kept: &HashSet<Value>) {
    let mut required = calls::functions_reaching(module, |call| is_call(call, is_runtime));
    let recursive = calls::cycles(module).concat();
    required.retain(|function| !kept.contains(function) && !recursive.contains(function));
    kept.iter().for_each(|function| function.add_attribute(Place::Function, Attribute::flag("noinline")));
    calls::plan_inlining(module, &required);
}

/// Clang's functions for a reduction move a structure as words, and claim the alignment of words, which it may not have.
fn doubt_alignment(function: Value) {
    if !function.name().starts_with("_omp_reduction_") {
        return;
    }
    for step in function.instructions() {
        let moved = if step.is(Opcode::Store) { step.operand(0) } else { step };
        if step.is_any(&[Opcode::Load, Opcode::Store]) && moved.ty().is_int() && !step.is_volatile() {
            step.set_alignment(1);
        } else if step.called_intrinsic().is_some_and(|name| name.starts_with("llvm.mem")) {
            (0..2).for_each(|at| step.remove_attribute(Place::Parameter(at), "align"));
        }
    }
}

/// Clang puts on the heap each variable that another thread might see. [`team`] finds those that one does.
fn make_variables(function: Value) {
    for call in calls_of(function, ALLOCATE) {
        let Some(bytes) = call.operand(0).as_uint().filter(|&bytes| bytes <= MOST_PRIVATE_BYTES) else { continue };
        let variable = Builder::at_start(function.entry()).alloca(Type::i8().array(bytes));
        variable.set_alignment(16);
        call.users()
            .into_iter()
            .filter(|&user| is_call(user, |name| name == "__kmpc_free_shared"))
            .for_each(Value::erase);
        call.replace_with(variable);
    }
}

/// No device has a stack that grows. An array of variable length lasts until it is made again, or its function returns.
fn move_arrays_to_heap(function: Value) {
    let (instructions, pointer) = (function.instructions(), Type::pointer(0));
    for &array in
        instructions.iter().filter(|step| step.is(Opcode::Alloca) && !step.operand(0).is_constant()).collect::<Vec<_>>()
    {
        let start = Builder::at_start(function.entry());
        let latest = start.alloca(pointer);
        start.store(pointer.zero(), latest);
        for place in function.instructions().into_iter().filter(|&step| step == array || step.is(Opcode::Ret)) {
            let b = Builder::before(place);
            b.call_named("free", Type::void(), &[b.load(pointer, latest)]);
        }
        let (b, each) = (Builder::before(array), Module::of(function).layout().size(array.allocated_type()));
        let bytes = b.binary(Opcode::Mul, b.resize(array.operand(0), Type::i64(), false), Value::i64(each as i64));
        let memory = b.call_named(ALLOCATE, pointer, &[bytes]);
        b.store(memory, latest);
        array.replace_with(memory);
    }
}

/// Calls the body of a parallel region directly, in the threads that take part. Returns the body.
fn fork(call: Value, meeting: &HashSet<Value>) -> Value {
    let [is_parallel, wanted, body, list] = [2, 3, 5, 7].map(|index| call.operand(index));
    let (after, start) = (call.block(), Builder::at_start(call.block().function().entry()));
    let zero = start.alloca(Type::i32());
    start.store(Value::i32(0), zero);

    let b = Builder::at_end(after.split_before(call));
    b.set_location(call.location());
    let load = |(index, ty): (i64, Type)| b.load(ty, b.offset(list, Value::i64(8 * index)));
    let captured = (0..).zip(body.value_type().parameters().into_iter().skip(2)).map(load);
    let arguments: Vec<_> = [zero, zero].into_iter().chain(captured).collect();
    let takes_part = b.call_named(FORK, Type::bool(), &[is_parallel, wanted, Value::bool(meeting.contains(&body))]);
    let inside = b.new_block();
    b.branch(takes_part, inside, after);
    b.move_to_end(inside);
    b.call(body, &arguments);
    b.jump(after);
    Builder::before(call).call_named(JOIN, Type::void(), &[]);
    call.erase();
    // Clang's promises hold for one thread, and others write what is captured.
    (0..body.parameter_count()).for_each(|at| body.remove_attribute(Place::Parameter(at), "noalias"));
    body.add_attribute(Place::Function, Attribute::string(team::BODY, ""));
    body
}

fn is_address(value: Value) -> bool {
    value.is_any(&[Opcode::Gep, Opcode::AddrSpaceCast])
}
