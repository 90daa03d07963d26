//! A command as a number of units that threads can run independently.

use crate::kernel::Kernel;
use crate::services::Services;
use crate::team::Team;
use anychip_hal::{Arguments, Routine, Shape, Strided};
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Costs count the instructions of single threads. Up to this one, a grid takes about as long as handing it over.
const TINY_COST: u64 = 400_000;
const UNIT_COST: u64 = 100_000;
const UNIT_BYTES: u64 = 128 << 10;
pub const MAX_UNITS: u64 = (1 << 31) - 1;

pub enum Work {
    Kernel {
        kernel: Arc<Kernel>,
        shape: Shape,
        arguments: Arguments,
    },
    /// `_staged` owns the source, if that had to be saved.
    Copy {
        to: Strided,
        from: Strided,
        extent: [usize; 3],
        _staged: Vec<u8>,
    },
    /// The pattern is repeated to four bytes.
    Fill {
        to: Strided,
        pattern: [u8; 4],
        extent: [usize; 3],
    },
    Call(Mutex<Option<Box<dyn FnOnce() + Send>>>),
    /// The first unit leads the team, and the others follow.
    Routine(Mutex<Option<Routine>>, Team),
}

pub struct Job {
    work: Work,
    /// Blocks, or bytes.
    items: u64,
    /// Items in a unit.
    grain: u64,
    /// The job is short and sure to end, so the thread that submits it may as well run it.
    pub is_tiny: bool,
    /// Units start one at a time, in order.
    pub is_ordered: bool,
    /// No unit can end until all have started.
    pub is_cooperative: bool,
}

impl Job {
    /// # Safety
    /// The memory that the work touches stays valid until the job has run.
    pub unsafe fn new(work: Work, threads: usize) -> Self {
        let (items, grain, is_tiny, is_ordered, is_cooperative) = match &work {
            Work::Kernel { kernel, shape, .. } if kernel.waits => (shape.blocks(), 1, false, true, shape.cooperative),
            Work::Kernel { kernel, shape, .. } => {
                let block_cost = kernel.thread_cost.map(|cost| cost.max(1).saturating_mul(shape.block_threads()));
                let is_tiny = block_cost.is_some_and(|cost| cost.saturating_mul(shape.blocks()) <= TINY_COST);
                (shape.blocks(), block_cost.map_or(1, |cost| UNIT_COST.div_ceil(cost)), is_tiny, false, false)
            }
            Work::Copy { extent, .. } | Work::Fill { extent, .. } => {
                let bytes = extent.iter().product::<usize>() as u64;
                (bytes, UNIT_BYTES, bytes <= UNIT_BYTES, false, false)
            }
            Work::Call(_) => (1, 1, false, false, false),
            Work::Routine(_, team) => (team.size as u64, 1, team.is_tiny, true, false),
        };
        let is_whole = is_tiny || (threads == 1 && !is_ordered);
        let grain = if is_whole { items } else { items.div_ceil(MAX_UNITS).next_multiple_of(grain) };
        Self { work, items, grain, is_tiny, is_ordered, is_cooperative }
    }

    /// It may not end until the host has done something.
    pub fn may_wait(&self) -> bool {
        self.is_ordered || matches!(self.work, Work::Call(_))
    }

    pub fn units(&self) -> u32 {
        self.items.div_ceil(self.grain) as u32
    }

    pub fn run(&self, units: Range<u32>, services: &Services, is_polling: &AtomicBool) {
        let items = u64::from(units.start) * self.grain..(u64::from(units.end) * self.grain).min(self.items);
        match &self.work {
            Work::Call(function) => {
                services.flush_output();
                function.lock().take().into_iter().for_each(|function| function());
            }
            Work::Routine(routine, team) if units.start == 0 => {
                let routine = routine.lock().take().filter(|_| !services.has_failed());
                team.lead(|team| routine.into_iter().for_each(|routine| (routine.run)(team)));
            }
            Work::Routine(_, team) => team.follow(),
            _ if services.has_failed() => {}
            // SAFETY: The maker of the job vouches for the launch.
            Work::Kernel { kernel, shape, arguments } => unsafe {
                kernel.run(shape, arguments.bytes(), items, services, is_polling);
            },
            Work::Copy { to, from, extent, .. } => for_each_run(*extent, items, |place, size| {
                // SAFETY: The maker of the job vouches for both sides.
                unsafe { copy(locate(from, place), locate(to, place), size) }
            }),
            Work::Fill { to, pattern, extent } => for_each_run(*extent, items, |place, size| {
                // SAFETY: The maker of the job vouches for the memory.
                fill(unsafe { std::slice::from_raw_parts_mut(locate(to, place), size) }, *pattern);
            }),
        }
    }
}

/// Visits the parts of rows that hold some bytes of an extent, giving the place and size of each.
fn for_each_run([width, rows, _]: [usize; 3], bytes: Range<u64>, visit: impl Fn([usize; 3], usize)) {
    let (mut at, end) = (bytes.start as usize, bytes.end as usize);
    while at < end {
        let (row, x) = (at / width, at % width);
        let size = (width - x).min(end - at);
        visit([x, row % rows, row / rows], size);
        at += size;
    }
}

fn locate(memory: &Strided, [x, y, z]: [usize; 3]) -> *mut u8 {
    (memory.address + x + y * memory.row_pitch + z * memory.slice_pitch) as _
}

/// # Safety
/// Both sides are valid for `size` bytes.
unsafe fn copy(from: *const u8, to: *mut u8, size: usize) {
    // From this size on glibc uses `rep movsb`, which AMD's cores run ten times slower if the destination lies just past the
    // source within a page, as `malloc`'s large blocks do beside ours.
    const VECTOR_BYTES: usize = 2048;
    let (distance, is_apart) = (to.addr().wrapping_sub(from.addr()), to.addr().abs_diff(from.addr()) >= size);
    let piece = if is_apart && (1..64).contains(&(distance % 4096)) { VECTOR_BYTES } else { size.max(1) };
    for at in (0..size).step_by(piece) {
        // SAFETY: The piece lies within both sides.
        unsafe { std::ptr::copy(from.add(at), to.add(at), piece.min(size - at)) };
    }
}

fn fill(bytes: &mut [u8], pattern: [u8; 4]) {
    if pattern == [pattern[0]; 4] {
        return bytes.fill(pattern[0]);
    }
    let (words, tail) = bytes.as_chunks_mut();
    words.fill(pattern);
    tail.copy_from_slice(&pattern[..tail.len()]);
}
