//! Makes a kernel an optimised thread function, in the sense of the spmd crate, with all that it calls inlined.

use super::{Driver, calls_of, instructions, intrinsics, recursion, refuse_unknown_calls};
use crate::cpu::{OPTIMISE_THREAD, context};
use crate::{Result, arithmetic, library, program, sines, variables};
use anychip_llvm::{Attribute, Builder, IntPredicate, Module, Opcode, Place, Type, Value};
use anychip_spmd::Primitive;

/// `void (i32 index, ptr shared, ptr arguments)`
pub const THREAD: &str = "__spirv_thread";
const BARRIER: &str = "llvm.nvvm.barrier.cta.sync.aligned.all";
pub const AXES: [&str; 3] = ["x", "y", "z"];

pub fn build(module: &mut Module, name: &str, driver: &Driver, block: Option<[u32; 3]>) -> Result<()> {
    call_kernel(program::kernel(module, name)?);
    library::keep_only(module, &[THREAD]);
    variables::import(module);
    driver.run(module, "globaldce")?;
    for function in module.definitions() {
        library::strip_attribute(function, Place::Function, "noinline");
    }
    anychip_ptx::translate(module);
    recursion::remove(module, driver)?;
    arithmetic::saturate_conversions(module);
    instructions(module).into_iter().for_each(intrinsics::call_library);
    module.definitions().into_iter().for_each(sines::pair);
    library::link(module, library::PORTABLE)?;
    for trap in calls_of(module, "llvm.trap") {
        Builder::before(trap).call_named("__spirv_trap", Type::void(), &[]);
        trap.erase();
    }
    library::call_instead_of_nvvm(module);
    library::link(module, library::SPIRV)?;
    Primitive::describe(module);
    library::forget_restrict_across_barriers(module, THREAD);
    driver.inline(module, THREAD)?;
    context::return_at_exits(module.function(THREAD).expect("it is kept"));
    fix_block(module, block);
    driver.run(module, OPTIMISE_THREAD)?;
    refuse_unknown_calls(module, driver)
}

fn call_kernel(kernel: Value) {
    let (module, pointer) = (Module::of(kernel), Type::pointer(0));
    context::call_kernel(kernel);
    let caller = module.function(context::KERNEL).expect("it was just defined");
    let thread = module.add_function(THREAD, Type::function(Type::void(), &[Type::i32(), pointer, pointer]));
    let unchanging = ["noalias", "readonly"].map(Attribute::flag);
    for attribute in caller.attributes(Place::Parameter(0)).into_iter().chain(unchanging) {
        thread.add_attribute(Place::Parameter(2), attribute);
    }
    let b = Builder::at_end(thread.append_block());
    b.call(caller, &[thread.parameter(2), pointer.poison()]);
    b.ret_void();
}

/// The calls that read one axis of an index, such as `tid`.
pub fn reads(module: &Module, register: &str, axis: &str) -> Vec<Value> {
    calls_of(module, &format!("llvm.nvvm.read.ptx.sreg.{register}.{axis}"))
}

/// Tells the optimiser the block's shape.
pub fn fix_block(module: &Module, block: Option<[u32; 3]>) {
    for (axis, extent) in AXES.into_iter().zip(block.into_iter().flatten()) {
        reads(module, "ntid", axis).into_iter().for_each(|read| read.replace_with(Value::i32(extent)));
        for read in reads(module, "tid", axis).into_iter().filter(|read| read.is(Opcode::Call)) {
            match extent {
                1 => read.replace_with(Value::i32(0)),
                _ => read.add_attribute(Place::Result, Attribute::range(32, 0, extent.into())),
            }
        }
    }
}

/// Returns the shape of work-group to launch, which is never one thread wide. Drivers vectorise along the first axis, and
/// where that has one thread, PoCL 7.1 can run a part of the kernel twice.
pub fn shape_work_group(entry: Value, block: [u32; 3]) -> [u32; 3] {
    let module = Module::of(entry);
    let position = |b: &Builder, axis| b.intrinsic(&format!("llvm.nvvm.read.ptx.sreg.tid.{axis}"), &[], &[]);
    let Some(skipped) = block.iter().position(|&extent| extent > 1) else {
        // A second thread leaves at once, and the first has none to wait for.
        calls_of(&module, BARRIER).into_iter().for_each(Value::erase);
        let (start, [gate, leave]) = (entry.entry(), [(); 2].map(|()| entry.append_block()));
        gate.move_before(start);
        let b = Builder::at_end(gate);
        start.instructions().into_iter().filter(|value| value.is(Opcode::Alloca)).for_each(|value| b.move_here(value));
        b.branch(b.icmp(IntPredicate::Eq, position(&b, "x"), Value::i32(0)), start, leave);
        Builder::at_end(leave).ret_void();
        return [2, 1, 1];
    };
    for (to, from) in AXES.into_iter().zip(&AXES[skipped..]).filter(|_| skipped > 0) {
        reads(&module, "tid", from)
            .into_iter()
            .for_each(|read| read.replace_with(position(&Builder::before(read), to)));
    }
    [0, 1, 2].map(|axis| block[(axis + skipped) % 3])
}

pub fn kept_private_bytes(entry: Value) -> u64 {
    let module = Module::of(entry);
    let variables = entry.instructions().into_iter().filter(|value| value.is(Opcode::Alloca));
    let sizes = variables.map(|variable| module.layout().size(variable.allocated_type()));
    if calls_of(&module, BARRIER).is_empty() { 0 } else { sizes.sum() }
}
