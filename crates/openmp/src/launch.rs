//! A target region: its data, its arguments, and how many teams and threads it gets.

use crate::devices::{Target, ask_libomp};
use crate::items::{Clauses, Item, kind::*};
use crate::memory::{release, upload};
use crate::{Failure, Location, Result, carry_out};
use anychip_image::{Region, Style};
use anychip_runtime::copy::Fill;
use anychip_runtime::{Function, Memory, Shape, Stream, Strided, memory, program};
use parking_lot::Mutex;
use std::sync::{Arc, OnceLock};

const USUAL_THREADS: u32 = 256;
/// Teams that start parallel regions of their own, whose loops are often short.
const USUAL_TEAM_THREADS: u32 = 128;
/// A reduction makes a team costly, so each multiprocessor then gets only this many.
const REDUCING_TEAMS: u32 = 8;
/// As in `device/openmp/reductions.cpp`. There are counters for this many teams.
const COUNTER_BYTES: usize = 16 << 10;
const MOST_REDUCING_TEAMS: u32 = 1 << 16;

/// Scratch memory that no launch is using: its device, address and size.
static SPARE: Mutex<Vec<(i32, usize, usize)>> = Mutex::new(Vec::new());

/// Clang's description of a launch.
#[repr(C)]
struct Arguments {
    version: u32,
    count: u32,
    clauses: Clauses,
    /// Zero if it is not known.
    iterations: u64,
    flags: u64,
    /// Zero leaves the number to us.
    teams: [i32; 3],
    threads: [i32; 3],
}

/// Returns zero unless the host is to run the region.
#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_target_kernel(
    location: Option<&Location>, device: i64, _: i32, _: i32, region: usize, arguments: &Arguments,
) -> i32 {
    carry_out(location, || {
        let Some(target) = Target::numbered(device)? else { return Ok(1) };
        // SAFETY: Clang gives lists of this length.
        let (stream, [listed, mapped]) = (&*target.stream, unsafe { arguments.clauses.read(arguments.count) });
        let (mut table, mut values, mut copies) =
            (target.table()?, vec![stream.device().ordinal() as usize], Vec::new());
        table.enter(stream, &mapped)?;
        for item in listed.iter().filter(|item| item.is(PARAMETER)) {
            values.push(if item.is(LITERAL) {
                item.base
            } else if item.is(PRIVATE) {
                let copy = *copies.push_mut(memory::allocate(item.size.max(1), Memory::Device, 0)?);
                upload(stream, copy, item.start, if item.is(TO) { item.size } else { 0 })?;
                // A lambda's captures follow it.
                let is_capture = |it: &&Item| {
                    it.is(LITERAL)
                        && it.is(POINTER_AND_OBJECT)
                        && (item.start..item.start + item.size).contains(&it.base)
                };
                for (capture, value) in
                    listed.iter().filter(is_capture).filter_map(|it| Some((it, table.locate(it.start)?)))
                {
                    upload(stream, copy + (capture.base - item.start), &raw const value as usize, size_of::<usize>())?;
                }
                copy.wrapping_add(item.base.wrapping_sub(item.start))
            } else {
                table.translate(item)
            });
        }
        // Another thread may use the mappings as soon as the table is free.
        stream.synchronize()?;
        drop(table);

        let function = program::function(region).or(Err(Failure("the region's code is not in the program".into())))?;
        run(stream, &function, arguments, &mut values)?;
        copies.into_iter().try_for_each(release)?;
        target.table()?.exit(stream, &mapped).map(|()| 0)
    })
}

/// Runs a kernel that takes nothing, on one thread.
pub fn alone(stream: &Stream, kernel: usize) -> Result<()> {
    submit(stream, &program::function(kernel)?, (1, 1), &[stream.device().ordinal() as usize])
}

fn submit(stream: &Stream, function: &Arc<Function>, (blocks, threads): (u32, u32), values: &[usize]) -> Result<()> {
    if function.offsets().0.len() != values.len() {
        return Err(Failure("the region's arguments do not match its code".into()));
    }
    let addresses: Vec<_> = values.iter().map(|value| std::ptr::from_ref(value).cast()).collect();
    // SAFETY: Each parameter of a region is a word.
    unsafe { function.launch(Shape::new([blocks, 1, 1], [threads, 1, 1], 0), addresses.as_ptr(), stream) }?;
    Ok(stream.synchronize()?)
}

/// The first value is the device's number, and the address of the scratch memory is added to it.
fn run(stream: &Stream, function: &Arc<Function>, arguments: &Arguments, values: &mut [usize]) -> Result<()> {
    let (info, ordinal) = (stream.device().info(), stream.device().ordinal());
    let region = function.region().ok_or_else(|| Failure("the kernel is no target region".into()))?;
    let (blocks, threads) = shape(region, arguments, function.max_threads(info), info.processors);
    let all = u64::from(blocks) * u64::from(threads);
    let is_once =
        matches!(region.style, Style::Loop | Style::Flat) && (1..=all).contains(&arguments.iterations) && all < 1 << 31;
    let function = if is_once { function.once() } else { function };
    if region.reduction_bytes == 0 {
        return submit(stream, function, (blocks, threads), values);
    }

    let size = COUNTER_BYTES
        + region.reduction_bytes as usize * if region.style == Style::Flat { all as usize } else { blocks as usize };
    let spare = SPARE.lock().extract_if(.., |&mut (device, ..)| device == ordinal).next();
    let scratch = match spare {
        Some(scratch @ (_, address, bytes))
            if bytes >= size && memory::find(address).is_some_and(|found| found.size == bytes) =>
        {
            scratch
        }
        unsuited => {
            unsuited.into_iter().for_each(|(_, address, _)| _ = release(address));
            let address = memory::allocate(size, Memory::Device, 0)?;
            Fill { to: Strided::linear(address), value: 0, element_bytes: 1, extent: [COUNTER_BYTES, 1, 1] }
                .enqueue(stream)?;
            (ordinal, address, size)
        }
    };
    values[0] += scratch.1;
    submit(stream, function, (blocks, threads), values).map(|()| SPARE.lock().push(scratch))
}

/// The blocks, and the threads of each.
fn shape(region: &Region, arguments: &Arguments, most_threads: u32, processors: u32) -> (u32, u32) {
    static SETTINGS: [OnceLock<usize>; 2] = [const { OnceLock::new() }; 2];
    let chosen = |clause: i32, name, cache| {
        u32::try_from(if clause == 0 { ask_libomp(name, cache) } else { clause.max(1) }).ok().filter(|&count| count > 0)
    };
    let teams = chosen(arguments.teams[0], c"omp_get_max_teams", &SETTINGS[0]);
    let usual = if region.style == Style::Teams { USUAL_TEAM_THREADS } else { USUAL_THREADS };
    let limit = chosen(arguments.threads[0].max(0), c"omp_get_teams_thread_limit", &SETTINGS[1]);
    let threads = limit.filter(|_| region.style != Style::Flat).unwrap_or(usual).min(most_threads);

    let reduces = region.reduction_bytes > 0;
    let most_teams = if reduces { MOST_REDUCING_TEAMS } else { i32::MAX as u32 };
    let for_each = if region.style == Style::Teams { 1 } else { threads };
    let wanted = match arguments.iterations.div_ceil(for_each.into()).try_into().unwrap_or(u32::MAX) {
        0 => processors * REDUCING_TEAMS,
        blocks if reduces => blocks.min(processors * REDUCING_TEAMS),
        blocks => blocks,
    };
    match (region.style, teams.map(|teams| teams.min(most_teams))) {
        (Style::Flat, Some(teams)) => (1..=threads)
            .rev()
            .find(|&threads| teams.is_multiple_of(threads))
            .map_or((teams, 1), |threads| (teams / threads, threads)),
        (Style::Flat, None) if arguments.iterations == 0 => (wanted, 1),
        (Style::Flat, None) => (wanted.min(most_teams / threads), threads),
        (_, teams) => (teams.unwrap_or(wanted.min(most_teams)), threads),
    }
}
