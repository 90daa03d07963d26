//! Turns the code of one GPU thread into code for a group of threads that can stop at barriers.
//!
//! The input is a *thread function*, `void (i32 index, ptr shared, ...)`, with everything that involves other threads
//! inlined and written as [`Primitive`]s. `index` is the thread's position in its block, and all other parameters are
//! the same for the whole block. The output is `i32 (i32 index, ptr shared, ..., ptr frame, i32 state)`: it runs the
//! group that starts at `index` from `state` (zero at first) to its next [`Stop`], and returns the new state.

pub mod analysis;
mod coarsen;
pub mod edit;
mod phases;
mod prepare;
mod primitive;
mod progress;
mod races;
mod resume;
mod widen;
mod width;

pub use coarsen::{Role, coarsen};
pub use prepare::canonicalise;
pub use primitive::{ONCE, Primitive, Stop};
pub use progress::{Wait, mark_polls};

use analysis::Analysis;
use anychip_llvm::{Module, Value};

pub const WARP: u32 = 32;
pub const MOST_THREADS: u32 = 1024;

/// What the vector unit does well.
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    pub bytes: u32,
    pub registers: u32,
    /// The smallest element that has masked loads, masked stores and gathers.
    pub masked_from_bytes: Option<u64>,
    /// Masks have their own registers, masked stores cost no more than plain ones, and there are scatters.
    pub native_masks: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// `None` runs one thread at a time.
    pub vectors: Option<Vectors>,
    /// Threads in a block, if that is known.
    pub threads: Option<u32>,
    /// How many threads ahead along x to prefetch, and which parameter is the block's index along x. The grid's size is
    /// three further on.
    pub prefetch: Option<(u32, u32)>,
    /// No allocation reaches 4 GiB.
    pub small_allocations: bool,
    /// Threads in a vector, if they are free to choose and are not to be guessed.
    pub lanes: Option<u32>,
    /// Write past the cache to memory that is not read. The caller adds the fence that this needs.
    pub streaming: bool,
}

#[derive(Clone, Debug)]
pub struct Lowered {
    /// Threads that run as one vector.
    pub lanes: u32,
    /// The same, had none been asked for.
    pub usual_lanes: u32,
    /// Threads that one call runs: a group, or the whole block where its groups stay in step.
    pub threads: u32,
    /// Memory that a call keeps from stop to stop.
    pub frame_bytes: u64,
    /// The kinds of stop that the function makes.
    pub stops: Vec<Stop>,
    /// Instructions that one thread runs, if it has no loop.
    pub cost: Option<u64>,
    /// Why the kernel, or a line of it, took a slow path.
    pub remarks: Vec<String>,
}

/// Whether the result can depend on which threads share a warp.
pub fn uses_warps(function: Value) -> bool {
    let involves_warp = |instruction: Value| {
        Primitive::of(instruction).is_some_and(Primitive::involves_warp)
            || instruction.address().is_some() && instruction.is_volatile()
    };
    function.instructions().into_iter().any(involves_warp)
}

/// Replaces the thread function `name` with the function for a group. Errors are our own faults.
pub fn lower(module: &mut Module, name: &str, options: &Options) -> Result<Lowered, String> {
    let function = |module: &Module| module.function(name).expect("the thread function exists");
    let mut remarks = Vec::new();

    prepare::canonicalise(module, name)?;
    races::protect_broadcasts(function(module));
    let waits = progress::mark_polls(function(module));
    let analysis = Analysis::new(function(module), WARP, options.small_allocations);
    let cost = analysis.flow.loops.is_empty().then(|| function(module).instructions().len() as u64);
    let obstacle = progress::obstacle_to_lockstep(&analysis, &waits);
    let vectors = options.vectors.filter(|_| obstacle.is_none());
    remarks.extend(obstacle);
    let threads = options.threads.unwrap_or(MOST_THREADS);
    let (usual_lanes, lanes) = match &vectors {
        None => (1, None),
        Some(_) if uses_warps(function(module)) || races::counts_on_lockstep(&analysis) => (WARP, None),
        Some(vectors) => (width::choose(&analysis, vectors, threads), options.lanes.filter(|&lanes| lanes <= threads)),
    };
    let lanes = lanes.unwrap_or(usual_lanes);

    if let Some(vectors) = vectors.filter(|_| lanes > 1) {
        prepare::spread_private_memory(function(module), lanes);
        prepare::version(module, name, lanes, options.small_allocations)?;
        let analysis = Analysis::new(function(module), lanes, options.small_allocations);
        let ahead = options.prefetch.map(|(distance, at)| widen::Ahead {
            threads: distance,
            block: threads,
            block_x: function(module).parameter(at),
            grid_x: function(module).parameter(at + 3),
        });
        remarks.extend(widen::widen(&analysis, &vectors, ahead, options.streaming));
        run(module, "widen", "mem2reg,instsimplify,adce,loop-simplify,lcssa")?;
    } else {
        progress::mark_meetings(function(module));
    }

    let groups = options.threads.filter(|_| lanes > 1).map(|threads| threads.div_ceil(lanes));
    let agreed = groups.and_then(|_| phases::agreed_values(function(module)));
    let resumable = resume::make_resumable(function(module), agreed.as_ref());
    let mut lowered = Lowered {
        lanes,
        usual_lanes,
        threads: lanes,
        frame_bytes: resumable.frame_bytes,
        stops: Vec::new(),
        cost,
        remarks,
    };
    match groups.filter(|_| agreed.is_some()) {
        Some(groups) => {
            phases::run_in_phases(&resumable, lanes, groups);
            lowered.threads *= groups;
            lowered.frame_bytes *= u64::from(groups);
        }
        None => lowered.stops = resumable.stops,
    }
    verify(module, "resume").map(|()| lowered)
}

/// Checks what our pass `after` left, then runs LLVM's function passes.
fn run(module: &mut Module, after: &str, passes: &str) -> Result<(), String> {
    verify(module, after)?;
    module.run_passes(&format!("function({passes})"), None)
}

fn verify(module: &Module, after: &str) -> Result<(), String> {
    module.verify().map_err(|fault| format!("invalid IR after pass `{after}`: {fault}"))
}

/// A note about an instruction, with its source line where that is known.
fn remark(instruction: Value, text: &str) -> String {
    instruction.source().map_or_else(|| text.to_owned(), |(file, line, _)| format!("{file}:{line}: {text}"))
}
