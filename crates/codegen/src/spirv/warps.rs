//! Gives CUDA's barriers, warps and progress to drivers that promise much less.
//!
//! OpenCL wants every thread of a block to reach each barrier, and every lane each sub-group function, and it promises
//! no progress to a thread that waits. A kernel that is seen to keep those rules runs as it is. Any other is made
//! resumable, and runs in rounds under `device/spirv/schedule.cpp`.

use super::thread::{AXES, THREAD, reads};
use super::{Driver, ENTRY, calls_of};
use crate::{Result, library, shared};
use anychip_llvm::{Builder, Module, Opcode, Type, Value};
use anychip_protocol::Failure;
use anychip_spirv::Feature;
use anychip_spmd::analysis::{Analysis, is_local};
use anychip_spmd::{MOST_THREADS, Options, Primitive, Stop, WARP};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    /// There is no warp function.
    Plain,
    SubGroups,
    /// Warp functions go through local memory, between barriers of the whole block.
    WholeBlock,
    Rounds,
}

impl Plan {
    /// As `Row` in the device library.
    fn board_rows(self) -> u32 {
        match self {
            Plan::Plain | Plan::SubGroups => 0,
            Plan::WholeBlock => 1,
            Plan::Rounds => 5,
        }
    }
}

/// Puts the entry point, with the thread function inlined, in that one's place. Returns the size of the board.
pub fn make_convergent(module: &mut Module, driver: &Driver, block: Option<[u32; 3]>) -> Result<u64> {
    let thread = |module: &Module| module.function(THREAD).expect("it was built");
    calls_of(module, shared::BASE).into_iter().for_each(|call| call.replace_with(thread(module).parameter(1)));
    let plan = choose(module.clone(), driver, block)?;
    let mut stops = Vec::new();
    if plan == Plan::Rounds {
        let options = Options::default();
        let lowered = anychip_spmd::lower(module, THREAD, &options).map_err(Failure::Internal)?;
        thread(module).set_name("__spirv_resume");
        stops = lowered.stops;
        if stops.contains(&Stop::Poll) {
            take_block_from_ticket(module);
        }
        link_entry(module, "__spirv_run_in_rounds")?;
        for call in calls_of(module, "__spirv_frame") {
            let frame = Builder::before(call).alloca(Type::i64().array(lowered.frame_bytes.div_ceil(8).max(1)));
            frame.set_alignment(64);
            call.replace_with(frame);
        }
    } else {
        keep_lockstep(thread(module));
        choose_primitives(module, if plan == Plan::SubGroups { "sub_group" } else { "block" });
        link_entry(module, "__spirv_run_directly")?;
    }

    let row = block.map_or(MOST_THREADS, |[x, y, z]| (x * y * z).next_multiple_of(WARP));
    let board_bytes = u64::from(plan.board_rows() * row * 4);
    library::define_constant(module, "__spirv_row", row.into());
    library::define_constant(module, "__spirv_board_bytes", board_bytes);
    library::define_constant(module, "__spirv_meets", stops.contains(&Stop::Meet).into());
    library::define_constant(module, "__spirv_polls", stops.contains(&Stop::Poll).into());
    driver.inline(module, ENTRY)?;
    Ok(board_bytes)
}

fn link_entry(module: &mut Module, name: &str) -> Result<()> {
    module.declare(name, Type::function(Type::void(), &[Type::pointer(0)]));
    library::link(module, library::SPIRV)?;
    module.function(name).expect("it was declared").set_name(ENTRY);
    Ok(())
}

/// Studies a copy of the module.
fn choose(mut copy: Module, driver: &Driver, block: Option<[u32; 3]>) -> Result<Plan> {
    derive_from_index(&copy, block);
    driver.run(&mut copy, "function(instcombine<no-verify-fixpoint>)")?;
    anychip_spmd::canonicalise(&mut copy, THREAD).map_err(Failure::Internal)?;
    let thread = copy.function(THREAD).expect("it was built");
    anychip_spmd::mark_polls(thread);
    keep_lockstep(thread);
    let all = thread.instructions();
    let (stops, warp_calls): (Vec<_>, Vec<_>) =
        all.iter().filter(|&&call| Primitive::of(call).is_some()).partition(|&&call| Stop::of(call).is_some());

    // Each lane has its own private memory, and may see another value where memory is changing.
    for &value in &all {
        if value.is(Opcode::Alloca) || value.is(Opcode::Load) && (value.is_volatile() || value.is_atomic()) {
            let unknown = Builder::before(value).call_named(&format!("varying {:?}", value.ty()), value.ty(), &[]);
            value.replace_with(unknown);
        }
    }
    let all_reach = |analysis: &Analysis, calls: &[Value]| {
        let is_full = analysis.fully_active();
        calls.iter().all(|call| is_full[analysis.flow.position(call.block())])
    };
    let of_block = Analysis::across_groups(thread);
    let has_sub_groups = driver.says.sub_groups
        && driver.has(Feature::SubgroupShuffle)
        // Drivers agree on which threads share a sub-group only where it lies within a row.
        && block.is_some_and(|[x, ..]| x % WARP == 0);
    Ok(if stops.iter().any(|&stop| Stop::of(stop) == Some(Stop::Poll)) || !all_reach(&of_block, &stops) {
        Plan::Rounds
    } else if warp_calls.is_empty() {
        Plan::Plain
    } else if has_sub_groups && all_reach(&Analysis::new(thread, WARP, false), &warp_calls) {
        Plan::SubGroups
    } else if all_reach(&of_block, &warp_calls) {
        Plan::WholeBlock
    } else {
        Plan::Rounds
    })
}

/// Works a thread's position out from its index, which is how the analyses know it.
fn derive_from_index(module: &Module, block: Option<[u32; 3]>) {
    let thread = module.function(THREAD).expect("it was built");
    let b = Builder::at_start(thread.entry());
    let mut rest = thread.parameter(0);
    for (at, axis) in AXES.into_iter().enumerate() {
        let position = match block {
            None => b.call_named("varying", Type::i32(), &[]),
            Some(block) if block[at + 1..].iter().all(|&extent| extent == 1) => rest,
            Some(block) => {
                let [position, above] =
                    [Opcode::URem, Opcode::UDiv].map(|op| b.binary(op, rest, Value::i32(block[at])));
                rest = above;
                position
            }
        };
        reads(module, "tid", axis).into_iter().for_each(|read| read.replace_uses(position));
    }
}

/// Makes a warp pass volatile accesses to shared memory together, as old reductions assume, and fences too where
/// the kernel uses warp functions.
fn keep_lockstep(thread: Value) {
    let is_private = |address: Value| {
        std::iter::successors(Some(address), |at| at.is(Opcode::Gep).then(|| at.operand(0)))
            .any(|at| at.is(Opcode::Alloca))
    };
    let sync = |b: Builder| b.call_named(Primitive::Sync.name(), Type::void(), &[Value::i32(0)]);
    let uses_warps = thread.instructions().into_iter().filter_map(Primitive::of).any(Primitive::involves_warp);
    for access in thread.instructions() {
        if uses_warps && access.is(Opcode::Fence) {
            sync(Builder::after(access));
        }
        if access.address().is_some_and(|at| access.is_volatile() && is_local(thread, at) && !is_private(at)) {
            sync(Builder::before(access));
            if access.is(Opcode::Store) {
                sync(Builder::after(access));
            }
        }
    }
}

fn choose_primitives(module: &Module, family: &str) {
    // Every lane that exists is active.
    for ballot in
        calls_of(module, Primitive::Ballot.name()).into_iter().filter(|call| call.operand(1) == Value::bool(true))
    {
        ballot.replace_with(Builder::before(ballot).call_named("__spirv_lanes", Type::i32(), &[]));
    }
    for function in module.functions() {
        match function.name().strip_prefix("__spmd_") {
            Some("stop") => function.set_name("__spirv_stop"),
            Some(primitive) => function.set_name(&format!("__spirv_{family}_{primitive}")),
            None => {}
        }
    }
}

fn take_block_from_ticket(module: &Module) {
    for axis in AXES {
        for read in reads(module, "ctaid", axis) {
            read.replace_with(Builder::before(read).call_named(&format!("__spirv_ticket_{axis}"), Type::i32(), &[]));
        }
    }
}
