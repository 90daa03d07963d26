//! Brings clang's code for OpenMP's target regions to the conventions of kernel IR, and says how each is launched.

use crate::mapping::space;
use crate::prepare::is_local;
use crate::references::References;
use anychip_image::{CONSTRUCTOR, Region, Style};
use anychip_llvm::{Attribute, Builder, Linkage, Module, Opcode, Place, Type, Value};

/// Starts a region, with its [`Style`] and its scratch memory.
pub const BEGIN: &str = "__omp_begin";
pub const PARALLEL: &str = "__kmpc_parallel_60";
pub const TEAMS_LOOP: &str = "__kmpc_distribute_static_init";
pub const THREADS_LOOP: &str = "__kmpc_for_static_init";
/// The functions at which all the threads of a parallel region meet.
pub const MEETINGS: [&str; 3] = ["__kmpc_barrier", "__kmpc_cancel_barrier", "__kmpc_nvptx_parallel_reduce_nowait_v2"];

/// Schedules, as in `device/openmp/loops.cpp`.
const CHUNKED: i64 = 33;
const SHARES: u32 = 1000;
/// Clang's mode for a region whose teams do nothing but start one parallel region.
const SPMD: u64 = 2;

pub fn is_runtime(name: &str) -> bool {
    ["__kmpc_", "__omp_", "omp_"].iter().any(|prefix| name.starts_with(prefix)) && !name.starts_with("__omp_offloading")
}

/// The calls in a function of those whose names start so.
pub fn calls_of(function: Value, prefix: &str) -> Vec<Value> {
    let is_wanted = |call: &Value| call.called_function().is_some_and(|callee| callee.name().starts_with(prefix));
    function.instructions().into_iter().filter(is_wanted).collect()
}

/// Comes before any optimisation. `unit` tells this translation unit from others.
pub fn adapt(module: &Module, unit: u64) {
    gather_constructors(module, unit);
    for old in module.variables() {
        let is_constant_data = old.is_read_only() && is_local(old) || old.name().ends_with("_environment");
        match old.ty().address_space() {
            space::SHARED if !old.is_declaration() => old.set_linkage(Linkage::Internal),
            0 if !is_constant_data && old.linkage() != Linkage::Appending => move_to_global_memory(module, old),
            _ => {}
        }
    }
    for kernel in module.definitions().into_iter().filter(|function| function.is_kernel()) {
        // The host passes every limit that the source sets.
        kernel.remove_attribute(Place::Function, "nvvm.maxntid");
        calls_of(kernel, "__kmpc_target_deinit").into_iter().for_each(Value::erase);
        for start in calls_of(kernel, "__kmpc_target_init") {
            let environment = start.operand(0).initializer().and_then(|all| all.member(0)?.member(2)?.as_uint());
            let style = if environment == Some(SPMD) { Style::Spread } else { Style::Teams };
            Builder::before(start).call_named(BEGIN, Type::void(), &[Value::i32(style as u32), start.operand(1)]);
            start.replace_with(Type::i32().all_ones());
        }
    }
    let environments = module.variables().into_iter().filter(|variable| variable.name().ends_with("_environment"));
    environments
        .filter(|it| it.name().starts_with("__omp_offloading"))
        .for_each(|it| it.set_linkage(Linkage::Internal));
}

fn move_to_global_memory(module: &Module, old: Value) {
    let name = old.name();
    old.set_name("");
    let new = module.add_variable(&name, old.value_type(), space::GLOBAL);
    old.replace_uses(Builder::new().cast(Opcode::AddrSpaceCast, new, old.ty()));
    old.initializer().into_iter().for_each(|value| new.set_initializer(value));
    new.set_linkage(if old.linkage() == Linkage::Common { Linkage::Weak } else { old.linkage() });
    new.set_alignment(old.alignment());
    new.set_read_only(old.is_read_only());
    old.erase_variable();
}

/// Makes a region of the constructors of the device's variables.
fn gather_constructors(module: &Module, unit: u64) {
    module.variable("llvm.global_dtors").into_iter().for_each(Value::erase_variable);
    let Some(list) = module.variable("llvm.global_ctors") else { return };
    let kernel =
        module.add_function(&format!("{CONSTRUCTOR}{unit:x}"), Type::function(Type::void(), &[Type::pointer(0)]));
    kernel.set_kernel(true);
    let b = Builder::at_end(kernel.append_block());
    b.call_named(BEGIN, Type::void(), &[Value::i32(Style::Teams as u32), kernel.parameter(0)]);
    list.initializer()
        .into_iter()
        .flat_map(Value::operands)
        .flat_map(|entry| entry.member(1))
        .for_each(|it| _ = b.call(it, &[]));
    b.ret_void();
    list.erase_variable();
}

/// Comes after optimisation. Settles each region's style, and limits its threads.
pub fn describe(module: &Module) -> Vec<Region> {
    let references = References::new(module);
    let describe = |kernel: Value| {
        let begin = calls_of(kernel, BEGIN).pop()?;
        let reached = references.reachable(kernel);
        let calls = |prefix| reached.iter().filter(|it| it.is_function()).flat_map(move |&it| calls_of(it, prefix));
        let is_foreign = |it: &Value| match it.is_function() {
            true => it.is_declaration() && !is_runtime(&it.name()) && !is_library(*it),
            false => it.ty().address_space() == space::SHARED && !it.name().starts_with("__openmp"),
        };
        let shared_out = calls(TEAMS_LOOP).filter(|&call| give_shares(call)).count();
        let style = if calls(PARALLEL).next().is_none() && !reached.iter().any(is_foreign) {
            Style::Flat
        } else if begin.operand(0).as_uint() != Some(Style::Spread as u64) {
            Style::Teams
        } else if shared_out == 1 && is_combined_loop(kernel) {
            Style::Loop
        } else {
            Style::Spread
        };
        begin.set_operand(0, Value::i32(style as u32));

        // A parallel region whose threads meet cannot leave some of its block out.
        let meets =
            |call: &Value| references.reachable(call.operand(5)).iter().any(|it| MEETINGS.contains(&&*it.name()));
        let wanted = calls(PARALLEL).filter(meets).filter_map(|call| call.operand(3).as_int());
        if let Some(fewest) = wanted.filter(|&threads| threads > 1).min() {
            kernel.add_attribute(Place::Function, Attribute::string("nvvm.maxntid", &fewest.min(1024).to_string()));
        }
        let records = calls("__kmpc_nvptx_teams_reduce").filter_map(|call| call.operand(3).as_uint());
        Some(Region { kernel: kernel.name(), style, reduction_bytes: records.max().unwrap_or(0) as u32 })
    };
    module.definitions().into_iter().filter(|function| function.is_kernel()).filter_map(describe).collect()
}

/// Clang declares the C library's functions as not unwinding. Another file's may hold a parallel region.
fn is_library(function: Value) -> bool {
    function.intrinsic_name().is_some()
        || function.has_attribute(Place::Function, "nounwind")
        || function.name() == "vprintf"
}

/// Where the source names no schedule, clang deals out chunks of the block's size. We are free to choose.
fn give_shares(call: Value) -> bool {
    let chunk =
        std::iter::successors(Some(call.operand(8)), |value| value.opcode().is_cast().then(|| value.operand(0)));
    let source = chunk.last().and_then(Value::called_function);
    let is_unnamed = source.is_some_and(|callee| callee.name() == "__kmpc_get_hardware_num_threads_in_block");
    is_unnamed.then(|| call.set_operand(2, Value::i32(SHARES))).is_some()
}

/// Whether the teams start one parallel region, whose threads take an iteration each in turn.
fn is_combined_loop(kernel: Value) -> bool {
    let ([parallel], [_]) = (&calls_of(kernel, PARALLEL)[..], &calls_of(kernel, TEAMS_LOOP)[..]) else { return false };
    let is_cyclic = |call: &Value| call.operand(2).as_int() == Some(CHUNKED) && call.operand(8).as_int() == Some(1);
    parallel.operand(2).as_int() == Some(1)
        && matches!(&calls_of(parallel.operand(5), THREADS_LOOP)[..], [call] if is_cyclic(call))
}
