//! Watches a kernel's launches for what they share, and for whether they have taken long enough to repay tuning.

use super::subject::Subject;
use super::timing::{PATIENCE, Pending, Sample, Time, wait_until};
use anychip_protocol::tuning::{Grid, Steady};
use std::sync::Arc;
use std::time::Duration;

/// A host that has queued this many launches waits to learn their time.
const BACKLOG: u64 = 16;
/// Later verdicts assume only what has never changed.
const HOPEFUL_VERDICTS: u32 = 2;

pub struct Watch {
    /// `None` for launches of any grid.
    grid: Option<Grid>,
    lifelong: Steady,
    /// Those that went on from a known guard, and those that were to make a new one.
    verdicts: [u32; 2],
    recent: Recent,
}

/// The launches since the last verdict.
#[derive(Default)]
struct Recent {
    steady: Option<Steady>,
    launches: u64,
    blocks: u64,
    pending: Pending,
    /// The latest time of one of the largest launches.
    time: Option<Time>,
    most_blocks_sampled: u64,
}

pub struct Verdict {
    pub steady: Steady,
    pub is_hopeful: bool,
    pub launch_time: Duration,
}

impl Watch {
    pub fn new(grid: Option<Grid>, arguments: &[u8]) -> Self {
        let lifelong = Steady { grid, arguments: arguments.iter().copied().map(Some).collect() };
        Self { grid, lifelong, verdicts: [0; 2], recent: Recent::default() }
    }

    pub fn is_for(&self, grid: Grid) -> bool {
        self.grid == Some(grid)
    }

    /// Returns false if it has waited for the device in vain.
    pub fn count(&mut self, launch: &Subject, may_wait: bool) -> bool {
        let (recent, &Subject { grid, arguments, .. }) = (&mut self.recent, launch);
        self.lifelong.narrow(grid, arguments);
        recent.steady.get_or_insert_with(|| Steady::new(grid, arguments)).narrow(grid, arguments);
        (recent.launches, recent.blocks) = (recent.launches + 1, recent.blocks.saturating_add(grid.count()));
        // Asking a card costs as much as a launch, so it is done ever more rarely.
        if recent.launches > BACKLOG && recent.launches.saturating_sub(BACKLOG / 2).count_ones() > 2 {
            return true;
        }
        let must_know = may_wait && recent.launches == BACKLOG;
        let mut is_known = || {
            for time in std::iter::from_fn(|| recent.pending.take()) {
                recent.time = Some(time).filter(|time| time.blocks >= recent.most_blocks_sampled / 2);
            }
            recent.time.is_some()
        };
        is_known() || !must_know || wait_until(launch.stream, PATIENCE, is_known)
    }

    /// Whether to time this launch: ever more rarely.
    pub fn sample(&mut self, grid: Grid) -> Option<Arc<Sample>> {
        let recent = &mut self.recent;
        let is_due = recent.launches.is_power_of_two() || grid.count() / 2 > recent.most_blocks_sampled;
        is_due.then(|| {
            recent.most_blocks_sampled = recent.most_blocks_sampled.max(grid.count());
            recent.pending.add(None, grid.count())
        })
    }

    /// Given once the launches, at least `shortest` seconds each, add up to `enough`. Each doubles that for its kind.
    pub fn verdict(&mut self, enough: f64, shortest: f64, is_fresh: bool) -> Option<Verdict> {
        let Recent { time, launches, blocks, .. } = self.recent;
        let earlier = &mut self.verdicts[usize::from(is_fresh)];
        let seconds = time.map(|time| time.seconds * blocks as f64 / time.blocks as f64)?;
        if seconds < enough * f64::from(*earlier).exp2() || seconds < shortest * launches as f64 {
            return None;
        }
        let (recent, is_hopeful) = (std::mem::take(&mut self.recent).steady?, !is_fresh || *earlier < HOPEFUL_VERDICTS);
        *earlier += 1;
        let steady = if is_hopeful { recent } else { self.lifelong.clone() };
        Some(Verdict { steady, is_hopeful, launch_time: Duration::from_secs_f64(seconds / launches as f64) })
    }
}
