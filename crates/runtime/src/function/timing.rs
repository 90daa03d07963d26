//! Timing launches on the device, without waiting for them.

use crate::{Result, Stream};
use anychip_hal::Signal;
use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// The longest wait for the device, beyond what its work is expected to take.
pub const PATIENCE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Time {
    /// Which side of a duel ran.
    pub side: Option<usize>,
    pub blocks: u64,
    pub seconds: f64,
}

/// A launch that is being timed.
pub struct Sample {
    side: Option<usize>,
    blocks: u64,
    signals: OnceLock<[Arc<dyn Signal>; 2]>,
}

/// Submits a launch, between two signals if it is a sample.
pub fn submit(sample: Option<Arc<Sample>>, stream: &Stream, launch: impl FnOnce() -> Result<()>) -> Result<()> {
    let Some(sample) = sample else { return launch() };
    let start = stream.signal(true)?;
    launch()?;
    // The kernel may have run and failed already, which is for a later call to report.
    _ = stream.signal(true).map(|end| sample.signals.set([start, end]));
    Ok(())
}

/// Samples that are under way, oldest first.
#[derive(Default)]
pub struct Pending(VecDeque<Arc<Sample>>);

impl Pending {
    pub fn add(&mut self, side: Option<usize>, blocks: u64) -> Arc<Sample> {
        self.0.push_back(Arc::new(Sample { side, blocks, signals: OnceLock::new() }));
        self.0[self.0.len() - 1].clone()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes the oldest sample if it is done.
    pub fn take(&mut self) -> Option<Time> {
        loop {
            let sample = self.0.front()?;
            let milliseconds = match sample.signals.get() {
                None if Arc::strong_count(sample) > 1 => return None,
                None => None,
                Some([_, end]) if end.is_reached() == Ok(false) => return None,
                Some([start, end]) => end.milliseconds_since(&**start).ok(),
            };
            let sample = self.0.pop_front()?;
            if let Some(milliseconds) = milliseconds {
                return Some(Time { side: sample.side, blocks: sample.blocks, seconds: f64::from(milliseconds) / 1e3 });
            }
        }
    }
}

/// Waits for the device, but never for long: its work may be waiting for this thread.
pub fn wait_until(stream: &Stream, limit: Duration, mut is_done: impl FnMut() -> bool) -> bool {
    const SPIN: Duration = Duration::from_micros(100);
    let mut start = Instant::now();
    let deadline = start + limit;
    while !is_done() {
        match start.elapsed() {
            waited if start + waited > deadline => return false,
            _ if stream.help(deadline) => start = Instant::now(),
            waited if waited > SPIN => std::thread::sleep(waited / 16),
            _ => std::thread::yield_now(),
        }
    }
    true
}

/// Times two codes in turn, to see whether the second is the faster. Of launches that differ in size, only the largest count.
#[derive(Default)]
pub struct Duel {
    turns: usize,
    blocks: u64,
    /// Smaller launches since the last turn.
    passed: u32,
    /// Seconds for each block, in order.
    times: [Vec<f64>; 2],
}

impl Duel {
    const FEWEST_TIMES: usize = 4;
    /// Launches that take this many seconds in all are disturbed less, and need only half as many times.
    const LONG: f64 = 0.2;
    const MOST_TIMES: usize = 8;
    /// A ratio that needs no more times.
    const CLEAR: f64 = 1.2;
    /// The challenger must gain this much.
    const MARGIN: f64 = 1.01;

    /// After this many smaller launches, the large ones are taken to be over.
    const MOST_PASSED: u32 = 64;

    fn is_comparable(&self, blocks: u64) -> bool {
        blocks.abs_diff(self.blocks) <= self.blocks / 4
    }

    /// Each side takes two turns running, so that launches which alternate fall on both.
    pub fn next_side(&mut self, blocks: u64) -> Option<usize> {
        if !self.is_comparable(blocks) {
            self.passed += 1;
            if blocks < self.blocks && self.passed < Self::MOST_PASSED {
                return None;
            }
            *self = Self { blocks, ..Self::default() };
        }
        (self.turns, self.passed) = (self.turns + 1, 0);
        Some(self.turns / 2 % 2)
    }

    pub fn record(&mut self, Time { side, blocks, seconds }: Time) {
        if let Some(side) = side.filter(|_| self.is_comparable(blocks)) {
            let (times, time) = (&mut self.times[side], seconds / blocks as f64);
            times.insert(times.partition_point(|&other| other < time), time);
        }
    }

    /// Whether the second side has won, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        let fewest = Self::FEWEST_TIMES
            / if self.times.iter().flatten().sum::<f64>() * self.blocks as f64 >= Self::LONG { 2 } else { 1 };
        let count = self.times.iter().map(Vec::len).min().filter(|&count| count >= fewest)?;
        let is_clear = self.ratio() > Self::CLEAR || self.ratio() < 1.0 / Self::CLEAR;
        (is_clear && self.times.iter().all(|times| times.len() == count && count % 2 == 0) || count >= Self::MOST_TIMES)
            .then(|| self.ratio() > Self::MARGIN)
    }

    /// How many times as fast the second side is, by the medians. Each side has a time.
    pub fn ratio(&self) -> f64 {
        let [holder, challenger] =
            self.times.each_ref().map(|times| times[(times.len() - 1) / 2] + times[times.len() / 2]);
        holder / challenger
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict, and the turns that it took.
    fn fight(time: impl Fn(usize, usize) -> f64) -> (bool, usize) {
        let mut duel = Duel::default();
        let mut verdicts = (1..100).filter_map(|turn| {
            let side = duel.next_side(1000);
            duel.record(Time { side, blocks: 1000, seconds: time(side?, turn) });
            assert_eq!(duel.next_side(10), None);
            Some((duel.verdict()?, turn))
        });
        verdicts.next().unwrap()
    }

    #[test]
    fn a_duel_ends_early_only_when_it_is_clear() {
        assert_eq!(fight(|side, _| [2.0, 1.0][side]), (true, 4));
        assert_eq!(fight(|side, _| [1e-3, 2e-3][side]), (false, 8));
        assert_eq!(fight(|side, _| [1.05, 1.0][side]), (true, 16));
        assert_eq!(fight(|_, _| 1.0), (false, 16));
    }

    #[test]
    fn launches_that_alternate_favour_neither_side() {
        assert!(!fight(|_, turn| [1.0, 9.0][turn % 2]).0);
        assert!(!fight(|_, turn| [9.0, 1.0][turn % 2]).0);
    }
}
