//! The pipeline for NVIDIA's cards. Kernel IR is NVPTX's already, so it needs only linking and optimising.

mod approximate;
mod atomics;
mod cooperation;
mod machine;
mod memory;
mod reshape;
mod schedule;
mod tiles;

pub use cooperation::{are_independent, blocks_in_loops};

use crate::specialise::register_reads;
use crate::{Result, arithmetic, calls, dump, library, program, unsupported, variables};
use anychip_llvm::{Attribute, Builder, Linkage, Machine, Module, Opcode, Output, Place, Value};
use anychip_protocol::ptx::{Kernel, Target};
use anychip_protocol::tuning::Grid;
use anychip_protocol::{Failure, Variant};

const DEVICE: &str = "the NVIDIA device";
/// What the driver links.
const SYSTEM_CALLS: [&str; 4] = ["vprintf", "__assertfail", "malloc", "free"];
const MOST_THREADS: u32 = 1024;
/// A block of up to this many threads has room for the most registers that a thread can use.
const UNBOUNDED_THREADS: u32 = 256;

const INLINE: &str = "always-inline,globaldce,function(sroa,early-cse),function-attrs";
/// LLVM's usual pipeline, less the passes that harm a card's code: those that narrow arithmetic to 16 bits or turn loops
/// into calls.
const SIMPLIFY: &str = "ipsccp,globalopt,function(nvvm-intr-range,infer-address-spaces,instcombine<no-verify-fixpoint>,\
    simplifycfg,sroa,early-cse<memssa>,jump-threading,simplifycfg,instcombine<no-verify-fixpoint>,aggressive-instcombine,\
    tailcallelim,reassociate,constraint-elimination,loop-mssa(loop-instsimplify,loop-simplifycfg,licm,loop-rotate,licm,\
    simple-loop-unswitch<nontrivial>),simplifycfg,instcombine<no-verify-fixpoint>,loop(indvars,loop-deletion,loop-unroll-full),\
    sroa,infer-address-spaces,mldst-motion,gvn,sccp,bdce,instcombine<no-verify-fixpoint>,jump-threading,adce,memcpyopt,dse,\
    loop-mssa(licm),simplifycfg,instcombine<no-verify-fixpoint>)";
/// The vectoriser pairs 16-bit floats.
const FINISH: &str = "function(slp-vectorizer,vector-combine,loop-unroll<O3>,sroa,\
    infer-alignment,instcombine<no-verify-fixpoint>,loop-mssa(licm),alignment-from-assumptions,instsimplify,div-rem-pairs,\
    simplifycfg),elim-avail-extern,globaldce";
/// Shared addresses have 32 bits. The driver's compiler unrolls further, and best from loops unrolled four times.
/// There is no library to convert 128-bit integers.
const OPTIONS: &str = "-nvptx-short-ptr -unroll-max-count=4 -unroll-partial-threshold=200 -unroll-remainder \
    -scev-cheap-expansion-budget=16 -expand-fp-convert-bits=64";

/// A tuned kernel's loops are unrolled whole if its copies then have this many instructions together, even where each
/// thread leaves at its own time.
const UNROLLED_SIZE: u32 = 2400;
const UNROLL: &str = "function(loop-unroll<O3;upperbound;no-partial;no-runtime;no-peeling>,sroa,correlated-propagation,\
    instcombine<no-verify-fixpoint>,simplifycfg,gvn)";

pub fn compile(mut module: Module, name: &str, target: &Target, variant: &Variant) -> Result<Kernel> {
    let budget = variant
        .tuning
        .as_ref()
        .filter(|tuning| tuning.unrolled)
        .map(|tuning| UNROLLED_SIZE / tuning.coarsening.copies().min(8));
    let unrolling = budget.map(|size| format!(" -unroll-threshold={size} -unroll-max-upperbound=32"));
    Machine::configure(&(OPTIONS.to_owned() + &unrolling.unwrap_or_default()));
    let machine = machine::new(target)?;
    let run = |module: &mut Module, passes| module.run_passes(passes, Some(&machine)).map_err(Failure::Internal);
    dump(&module, name, "input");
    let mut kernel = describe(&module, name)?;
    library::keep_only(&module, &[&kernel.entry]);
    variables::import(&module);
    drop_keep_lists(&module);
    run(&mut module, "globaldce")?;
    arithmetic::saturate_conversions(&module);
    module.definitions().into_iter().for_each(crate::sines::pair);
    // The first definition of a function wins.
    library::link(&mut module, library::NVIDIA)?;
    library::link(&mut module, library::PORTABLE)?;
    library::keep_only(&module, &[&kernel.entry]);
    machine.adopt(&module);
    memory::fit_constants(&module, variant.exposed_constants);
    memory::own_shared(&module);
    describe_functions(&module);

    let entry = program::kernel(&module, &kernel.entry)?;
    let restricted = suspend_restrict(&module, entry);
    shape_block(&module, entry, variant);
    bound_grid(&module, variant.tuning.as_ref().and_then(|tuning| tuning.guard.grid));
    approximate::name_instructions(&module);
    calls::plan_inlining(&module, &Default::default());
    run(&mut module, INLINE)?;
    // What no thread writes is safe to read across a barrier, and through the read-only cache.
    let unwritten = restricted.into_iter().filter(|&place| entry.has_attribute(place, "readonly"));
    unwritten.for_each(|place| entry.add_attribute(place, Attribute::flag("noalias")));
    memory::mark_unchanging(entry, variant.distinct);
    memory::parameters_are_global(entry, variant.distinct);
    run(&mut module, SIMPLIFY)?;
    if let Some((tuning, block)) = variant.tuning.as_ref().zip(variant.block) {
        run(&mut module, UNROLL)?;
        kernel.reshaped = reshape::reshape(&mut module, entry, block, tuning)?;
        dump(&module, name, "reshaped");
        run(&mut module, SIMPLIFY)?;
    }
    module.definitions().into_iter().for_each(memory::align_private);
    run(&mut module, FINISH)?;
    memory::forget_alignment(entry);
    module.definitions().into_iter().for_each(approximate::hide_constants);
    module.definitions().into_iter().for_each(schedule::load_early);
    refuse_unknown_calls(&module)?;
    lower_conversions(&module);
    atomics::lower(&module);
    memory::bind_imports(&module, &mut kernel);
    run(&mut module, "globaldce")?;
    module.verify().map_err(Failure::Internal)?;
    dump(&module, name, "final");

    module.strip_debug_info();
    let ptx = machine.emit(module, Output::Assembly).map_err(Failure::Internal)?;
    kernel.ptx = String::from_utf8_lossy(&ptx).into_owned();
    Ok(kernel)
}

/// Gives the kernel a name that PTX allows, and lays its parameters out.
fn describe(module: &Module, name: &str) -> Result<Kernel> {
    let kernel = program::kernel(module, name)?;
    kernel.set_name(&name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"));
    Ok(Kernel { entry: kernel.name(), offsets: program::offsets(kernel).0, ..Kernel::default() })
}

/// The runtime holds the variables that only the host names.
fn drop_keep_lists(module: &Module) {
    module.variables().into_iter().filter(|list| list.linkage() == Linkage::Appending).for_each(Value::erase_variable);
}

/// Any function, and any inline PTX with side effects, may work together with other threads.
fn describe_functions(module: &Module) {
    for function in module.definitions() {
        for name in ["target-cpu", "target-features", "frame-pointer", "no-builtins", "optnone"] {
            function.remove_attribute(Place::Function, name);
        }
        let is_assembly = |call: &Value| {
            call.is(Opcode::Call) && call.callee().as_asm().is_some() && call.callee().asm_has_side_effects()
        };
        for site in function.instructions().into_iter().filter(is_assembly).chain([function]) {
            site.add_attribute(Place::Function, Attribute::flag("convergent"));
            site.add_attribute(Place::Function, Attribute::flag("nounwind"));
        }
    }
}

/// `restrict` speaks for one thread, and across a barrier others may have written. Returns the kernel's own.
fn suspend_restrict(module: &Module, kernel: Value) -> Vec<Place> {
    let places = |function: Value| (0..function.parameter_count()).map(Place::Parameter);
    let restricted = places(kernel).filter(|&place| kernel.has_attribute(place, "noalias")).collect();
    let synchronises = |instruction: Value| {
        let is_barrier =
            |name: String| ["llvm.nvvm.bar", "llvm.nvvm.membar"].iter().any(|start| name.starts_with(start));
        instruction.is(Opcode::Fence)
            || instruction.called_intrinsic().is_some_and(is_barrier)
            || instruction.is(Opcode::Call)
                && instruction.callee().as_asm().is_some_and(|(code, _)| code.contains("bar"))
    };
    for function in calls::functions_reaching(module, synchronises) {
        places(function).for_each(|place| library::strip_attribute(function, place, "noalias"));
    }
    restricted
}

fn shape_block(module: &Module, kernel: Value, &Variant { block, unbounded, .. }: &Variant) {
    // Unlike with nvcc, no launch fails for want of registers.
    let threads = block.map_or(MOST_THREADS, |block| block.iter().product());
    if threads > UNBOUNDED_THREADS && !unbounded && !kernel.has_attribute(Place::Function, "nvvm.maxntid") {
        kernel.add_attribute(Place::Function, Attribute::string("nvvm.maxntid", &threads.to_string()));
    }
    for (axis, size) in block.into_iter().flatten().enumerate() {
        register_reads(module, "ntid", axis).into_iter().for_each(|read| read.replace_with(Value::i32(size)));
        bound_index(module, "tid", axis, size);
    }
}

fn bound_grid(module: &Module, grid: Option<Grid>) {
    for (axis, size) in grid.into_iter().flat_map(|grid| grid.blocks).enumerate() {
        bound_index(module, "ctaid", axis, size);
    }
}

fn bound_index(module: &Module, register: &str, axis: usize, size: u32) {
    for read in register_reads(module, register, axis) {
        read.add_attribute(Place::Result, Attribute::range(32, 0, size.into()));
    }
}

/// The card's conversions saturate by themselves.
fn lower_conversions(module: &Module) {
    for old in module.definitions().into_iter().flat_map(Value::instructions) {
        let opcode = match old.called_intrinsic().as_deref() {
            Some("llvm.fptosi.sat") => Opcode::FPToSI,
            Some("llvm.fptoui.sat") => Opcode::FPToUI,
            _ => continue,
        };
        if matches!(old.ty().scalar().int_bits(), 32 | 64) {
            old.replace_with(Builder::before(old).cast(opcode, old.operand(0), old.ty()));
        }
    }
}

fn refuse_unknown_calls(module: &Module) -> Result<()> {
    let is_unknown = |callee: &Value| {
        callee.is_declaration() && callee.intrinsic_name().is_none() && !SYSTEM_CALLS.contains(&&*callee.name())
    };
    for call in module.definitions().into_iter().flat_map(Value::instructions) {
        if let Some(callee) = call.called_function().filter(is_unknown) {
            return Err(unsupported(call, &format!("a call of `{}`", anychip_translate::readable(callee)), DEVICE));
        }
    }
    Ok(())
}
