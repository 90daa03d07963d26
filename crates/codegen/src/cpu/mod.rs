//! The pipeline for the CPU device.

pub(crate) mod context;
mod interior;
mod link;
mod machine;
mod masks;
mod permute;

pub use machine::Cpu;

use crate::{Result, arithmetic, calls, dump, library, program, shared, unsupported, variables};
use anychip_llvm::{Attribute, Block, Builder, Machine, Module, Opcode, Output, Place, Value};
use anychip_protocol::cpu::{Isa, Kernel, Target};
use anychip_protocol::{Failure, Variant};
use anychip_spmd::{Lowered, MOST_THREADS, Primitive, Stop, WARP};

const DEVICE: &str = "the CPU device";
const THREAD: &str = "__cpu_run_thread";
const ENTRY: &str = "anychip_entry";
/// As in `device/cpu/schedule.cpp`.
const RESERVED_BYTES: u64 = 9 << 10;
const FRAME_SLACK: u64 = 256;
/// Prefetches are for the block that starts about this many threads later.
const PREFETCH_THREADS: u32 = 1024;
/// In instructions.
const LONG_CODE: usize = 2000;

pub(crate) const INLINE: &str = "always-inline,globaldce,function(sroa,early-cse,instsimplify,simplifycfg)";
/// Nothing here threads jumps, widens counters or turns an index into a phi: all make vector code worse.
pub(crate) const OPTIMISE_THREAD: &str = "ipsccp,globalopt,function-attrs,function(instcombine<no-verify-fixpoint>,simplifycfg,sroa,\
    early-cse<memssa>,correlated-propagation,loop-mssa(loop-instsimplify,loop-simplifycfg,licm,loop-rotate,licm,\
    simple-loop-unswitch),simplifycfg,instcombine<no-verify-fixpoint>,loop(loop-deletion,loop-unroll-full),sroa,gvn<no-pre>,sccp,\
    bdce,instcombine<no-verify-fixpoint>,correlated-propagation,dse,adce,simplifycfg,instcombine<no-verify-fixpoint>,\
    separate-const-offset-from-gep,early-cse<memssa>,loop-mssa(licm)),globaldce";
const OPTIMISE_BLOCK: &str = "always-inline,globalopt,globaldce,function(sroa,sccp,early-cse<memssa>,\
    instcombine<no-verify-fixpoint>,simplifycfg,jump-threading,loop-mssa(licm,simple-loop-unswitch),loop(indvars),gvn,\
    vector-combine,instcombine<no-verify-fixpoint>,dse,adce,simplifycfg)";
const FINISH: &str = "function(instcombine<no-verify-fixpoint>,loop-unroll<O2;no-partial;no-runtime>,instsimplify,\
    div-rem-pairs,simplifycfg),globaldce";

pub fn compile(module: Module, name: &str, target: &Target, variant: &Variant) -> Result<Kernel> {
    let cpu = Cpu::new(target.isa)?;
    let (module, kernel) = lower(module, name, &cpu, target.reference, variant)?;
    // In long code LLVM would sink whole chains of arithmetic to their last use, and spill every input of them.
    if module.definitions().into_iter().flat_map(Value::instructions).count() > LONG_CODE {
        Machine::stop_sinking();
    }
    let object = cpu.machine.emit(module, Output::Object).map_err(Failure::Internal)?;
    link::link(&object, kernel)
}

/// Returns the module that holds the entry point, and a description of it that lacks only the code.
pub fn lower(
    mut module: Module,
    name: &str,
    cpu: &Cpu,
    reference: bool,
    variant: &Variant,
) -> Result<(Module, Kernel)> {
    let run =
        |module: &mut Module, passes: &str| module.run_passes(passes, Some(&cpu.machine)).map_err(Failure::Internal);
    dump(&module, name, "input");
    let shared_bytes = build_thread(&mut module, name, cpu)?;
    run(&mut module, INLINE)?;
    context::return_at_exits(module.function(THREAD).expect("the library defines it"));
    let (row, threads) = shape_block(&module, variant.block);
    let (thread, tuning) = (module.function(THREAD).expect("the library defines it"), variant.tuning.as_ref());
    let grid = tuning.and_then(|tuning| tuning.guard.grid).map(|grid| grid.blocks);
    grid.inspect(|grid| crate::interior::confine(thread, context::BLOCK_X, &grid.map(|size| 0..size), [1; 3]));
    run(&mut module, OPTIMISE_THREAD)?;
    if let Some(grid) = grid {
        interior::separate(&mut module, thread, grid)?;
        run(&mut module, OPTIMISE_THREAD)?;
    }
    refuse_unsupported(&module)?;
    arithmetic::lower(&module);
    dump(&module, name, "thread");

    let vectors = (!reference).then_some(cpu.vectors);
    let prefetch = variant.block.map(|[x, y, z]| (x * PREFETCH_THREADS.div_ceil(x * y * z), context::BLOCK_X));
    let options = anychip_spmd::Options {
        vectors,
        prefetch,
        threads: variant.block.map(|_| threads),
        small_allocations: variant.small_allocations,
        lanes: tuning.and_then(|tuning| tuning.lanes),
        streaming: tuning.is_some_and(|tuning| tuning.streaming),
    };
    let lowered = anychip_spmd::lower(&mut module, THREAD, &options).map_err(Failure::Internal)?;
    if options.lanes.is_some_and(|lanes| lanes != lowered.lanes || lanes == lowered.usual_lanes) {
        return Err(Failure::Unsupported("that number of lanes is its usual one, or cannot be had".into()));
    }
    dump(&module, name, "group");
    add_scheduler(&mut module, &lowered)?;
    define_block(&module, variant.block, row);
    cpu.retarget(&module);
    Primitive::describe(&module);
    run(&mut module, OPTIMISE_BLOCK)?;
    permute::lower(&module, cpu.isa);
    run(&mut module, FINISH)?;
    for call in module.function(Primitive::Address.name()).map(Value::users).unwrap_or_default() {
        call.replace_with(Builder::before(call).cast(Opcode::PtrToInt, call.operand(0), call.ty()));
    }
    if options.streaming && cpu.isa != Isa::Neon {
        // Other cores would not see streamed stores in their order.
        let ends = module.function(ENTRY).into_iter().flat_map(Value::instructions).filter(|it| it.is(Opcode::Ret));
        ends.for_each(|end| _ = Builder::before(end).intrinsic("llvm.x86.sse.sfence", &[], &[]));
    }
    let continuations = split_long_blocks(&module);
    if !cpu.vectors.native_masks {
        masks::keep_wide(&module);
        run(&mut module, "function(adce)")?;
    }
    module.verify().map_err(Failure::Internal)?;
    continuations.into_iter().for_each(|start| start.pin());
    dump(&module, name, "final");

    let frames = if lowered.stops.is_empty() { 1 } else { threads.div_ceil(lowered.threads) };
    let kernel = Kernel {
        code: Vec::new(),
        entry: 0,
        imports: Vec::new(),
        shared_bytes: RESERVED_BYTES + shared_bytes,
        frame_bytes: u64::from(frames) * lowered.frame_bytes + 2 * FRAME_SLACK,
        waits: lowered.stops.contains(&Stop::Poll),
        thread_cost: lowered.cost,
        remarks: [format!("runs {} lanes at a time", lowered.lanes)].into_iter().chain(lowered.remarks).collect(),
    };
    Ok((module, kernel))
}

/// Links the kernel into the thread function, and plans inlining. Returns the size of static shared memory.
fn build_thread(module: &mut Module, name: &str, cpu: &Cpu) -> Result<u64> {
    context::call_kernel(program::kernel(module, name)?);
    library::keep_only(module, &[context::KERNEL]);
    variables::import(module);
    module.run_passes("globaldce", None).map_err(Failure::Internal)?;
    // A call runs one lane at a time, so only the library knows when that is better.
    module
        .definitions()
        .into_iter()
        .for_each(|function| library::strip_attribute(function, Place::Function, "noinline"));
    anychip_ptx::translate(module);
    module.definitions().into_iter().for_each(crate::sines::pair);
    arithmetic::saturate_conversions(module);
    let shared_bytes = shared::lower(module);

    library::link(module, library::PORTABLE)?;
    library::call_instead_of_nvvm(module);
    context::declare_thread(module, THREAD);
    library::link(module, library::CPU)?;
    library::keep_only(module, &[THREAD]);
    context::pass_thread(module, THREAD);
    cpu.retarget(module);
    Primitive::describe(module);

    let in_step = calls::functions_reaching(module, |call| Primitive::of(call).is_some() || context::is_exit(call));
    library::forget_restrict_across_barriers(module, THREAD);
    match calls::plan_inlining(module, &in_step) {
        None => Ok(shared_bytes),
        Some(function) => Err(Failure::Unsupported(format!(
            "a barrier or warp function in the recursive function `{}` is not supported on {DEVICE}",
            anychip_translate::readable(function)
        ))),
    }
}

/// Pads rows to whole vectors where no warp function can tell. Returns the row's length and the number of threads.
fn shape_block(module: &Module, block: Option<[u32; 3]>) -> (u32, u32) {
    let thread = module.function(THREAD).expect("the library defines it");
    let (row, threads) = block.map_or((0, MOST_THREADS), |[x, y, z]| {
        let padded = if x > WARP / 2 && x.next_multiple_of(WARP) - x < 8 {
            x.next_multiple_of(WARP)
        } else {
            x.next_multiple_of(8)
        };
        let can_pad = x > 4 && padded * y * z <= MOST_THREADS && !anychip_spmd::uses_warps(thread);
        let row = if y * z == 1 {
            x.next_multiple_of(WARP)
        } else if can_pad {
            padded
        } else {
            x
        };
        (row, if y * z == 1 { x } else { row * y * z })
    });
    thread.add_attribute(Place::Parameter(0), Attribute::range(32, 0, threads.next_multiple_of(WARP).into()));
    thread.add_attribute(Place::Parameter(0), Attribute::flag("noundef"));
    define_block(module, block, row);
    (if row > threads { threads } else { row }, threads)
}

fn define_block(module: &Module, block: Option<[u32; 3]>, row: u32) {
    let [x, y, z] = block.unwrap_or_default();
    for (name, value) in [("__cpu_block_x", x), ("__cpu_block_y", y), ("__cpu_block_z", z), ("__cpu_row", row)] {
        library::define_constant(module, name, value.into());
    }
}

/// LLVM's instruction selection takes quadratic time in the length of a block. Returns the blocks that it would join again.
fn split_long_blocks(module: &Module) -> Vec<Block> {
    const LONGEST: usize = 250;
    let mut continuations = Vec::new();
    for block in module.definitions().into_iter().flat_map(|function| function.blocks().into_iter().skip(1)) {
        let instructions = block.instructions().split_off(block.phis().len());
        let parts = instructions.len() / LONGEST;
        let starts: Vec<_> = (1..parts).map(|part| instructions[part * instructions.len() / parts]).collect();
        starts.iter().for_each(|&start| _ = Builder::at_end(block.split_before(start)).jump(block));
        continuations.extend(starts.into_iter().map(Value::block));
    }
    continuations
}

fn refuse_unsupported(module: &Module) -> Result<()> {
    let is_dynamic = |variable: &Value| variable.is(Opcode::Alloca) && !variable.operand(0).is_constant();
    if let Some(variable) = module.function(THREAD).into_iter().flat_map(Value::instructions).find(is_dynamic) {
        return Err(unsupported(variable, "`alloca` of a size that is not constant", DEVICE));
    }
    let is_call = |instruction: &Value| instruction.is(Opcode::Call) && Primitive::of(*instruction).is_none();
    for call in module.definitions().into_iter().flat_map(Value::instructions).filter(is_call) {
        let callee = call.callee();
        if let Some(refusal) = anychip_ptx::refusal(call) {
            return Err(unsupported(call, &refusal, DEVICE));
        }
        if callee.is_declaration() && callee.intrinsic_name().is_none() && !callee.name().starts_with("anychip_") {
            return Err(unsupported(call, &format!("a call of `{}`", anychip_translate::readable(callee)), DEVICE));
        }
    }
    Ok(())
}

/// Links the entry point that runs blocks of this kind of group.
fn add_scheduler(module: &mut Module, lowered: &Lowered) -> Result<()> {
    let scheduler = match &lowered.stops[..] {
        [] => "__cpu_run_straight",
        stops if stops.contains(&Stop::Meet) => "__cpu_run_threads",
        _ => "__cpu_run_groups",
    };
    module.function(THREAD).expect("lowering keeps the name").set_name("__cpu_resume");
    // Each call of the function behind a block's phases keeps only its own phase, however large the whole.
    let phases =
        module.definitions().into_iter().filter(|it| lowered.threads > lowered.lanes && it.name().is_empty()).collect();
    module.declare(scheduler, context::entry_signature());
    library::link(module, library::CPU)?;
    module.function(scheduler).expect("it was declared").set_name(ENTRY);
    library::keep_only(module, &[ENTRY]);
    library::define_constant(module, "__cpu_lanes", lowered.threads.into());
    library::define_constant(module, "__cpu_polls", lowered.stops.contains(&Stop::Poll).into());
    library::define_constant(module, "__cpu_frame_bytes", lowered.frame_bytes);
    calls::plan_inlining(module, &phases);
    Ok(())
}
