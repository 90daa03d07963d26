//! The threads of one routine. The leader runs it, and the others share its tasks. It never waits for one to come.

use crate::pool::spin_until;
use parking_lot::{Condvar, Mutex};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::*};

/// Less work than this does not repay another thread.
const SHARE_NANOSECONDS: u64 = 15_000;
/// OpenBLAS has buffers for few more calls at a time.
const MOST_THREADS: usize = 32;
const OVER: u64 = u64::MAX;

pub struct Team {
    pub size: usize,
    pub is_tiny: bool,
    /// A round is under way, so only a task can be asking.
    is_busy: AtomicBool,
    round: Mutex<Option<Arc<Round>>>,
    /// Counts the rounds, until it is `OVER`. It changes under the lock.
    news: AtomicU64,
    has_news: Condvar,
}

struct Round {
    /// Valid while some index is unfinished.
    task: &'static (dyn Fn(usize) + Sync),
    count: usize,
    started: AtomicUsize,
    finished: AtomicUsize,
    has_panicked: AtomicBool,
}

impl Round {
    fn work(&self) {
        let indices = std::iter::repeat_with(|| self.started.fetch_add(1, Relaxed));
        for index in indices.take_while(|&index| index < self.count) {
            if catch_unwind(AssertUnwindSafe(|| (self.task)(index))).is_err() {
                self.has_panicked.store(true, Relaxed);
            }
            self.finished.fetch_add(1, Release);
        }
    }
}

impl Team {
    pub fn new(nanoseconds: u64, slots: usize) -> Self {
        let shares = nanoseconds / SHARE_NANOSECONDS;
        let size = shares.clamp(1, slots.min(MOST_THREADS) as u64) as usize;
        Self {
            size,
            is_tiny: shares < 2,
            is_busy: false.into(),
            round: Mutex::default(),
            news: 0.into(),
            has_news: Condvar::new(),
        }
    }

    pub fn lead(&self, routine: impl FnOnce(&Self)) {
        routine(self);
        if self.size > 1 {
            let _round = self.round.lock();
            self.news.store(OVER, Release);
            self.has_news.notify_all();
        }
    }

    pub fn follow(&self) {
        let mut seen = 0;
        while seen != OVER {
            let is_stale = || self.news.load(Acquire) == seen;
            spin_until(|| !is_stale());
            let mut current = self.round.lock();
            self.has_news.wait_while(&mut current, |_| is_stale());
            let round = current.clone();
            seen = self.news.load(Acquire);
            drop(current);
            round.iter().for_each(|round| round.work());
        }
    }
}

impl anychip_hal::Team for Team {
    fn size(&self) -> usize {
        if self.is_busy.load(Relaxed) { 1 } else { self.size }
    }

    fn each(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        if count < 2 || self.size() == 1 {
            return (0..count).for_each(task);
        }
        self.is_busy.store(true, Relaxed);
        let mut current = self.round.lock();
        // SAFETY: The task is called only for an unfinished index, and this waits until there is none.
        let task = unsafe { std::mem::transmute::<&(dyn Fn(usize) + Sync), &'static (dyn Fn(usize) + Sync)>(task) };
        let round = Round { task, count, started: 0.into(), finished: 0.into(), has_panicked: false.into() };
        let round = current.insert(round.into()).clone();
        self.news.fetch_add(1, Release);
        drop(current);
        self.has_news.notify_all();
        round.work();
        while !spin_until(|| round.finished.load(Acquire) == count) {}
        self.is_busy.store(false, Relaxed);
        assert!(!round.has_panicked.load(Relaxed), "a task has panicked");
    }
}

#[cfg(test)]
mod tests {
    use anychip_hal::Routine;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::sync::{Arc, mpsc};

    #[test]
    fn every_task_runs_once_before_its_round_ends() {
        let (queue, (sender, totals)) = (crate::routine_queue(), mpsc::channel());
        for count in 0..200 {
            let (sender, sum) = (sender.clone(), Arc::new(AtomicUsize::new(0)));
            let run = Box::new(move |team: &dyn anychip_hal::Team| {
                for _ in 0..3 {
                    team.each(count, &|outer| team.each(2, &|_| _ = sum.fetch_add(outer, Relaxed)));
                    sender.send((count, sum.swap(0, Relaxed))).unwrap();
                }
            });
            queue.submit_routine(Routine { nanoseconds: 1000 * count as u64, run }).unwrap();
        }
        queue.finish().unwrap();
        let expected = (0..200).flat_map(|count: usize| [(count, count * count.saturating_sub(1)); 3]);
        assert!(totals.try_iter().eq(expected));
    }
}
