//! Where threads share out one job, without locks.
//!
//! The units are dealt into one share for each slot, the same way every time, so a thread meets the data that it left
//! in its cache in the launch before. A thread takes from the front of its own share, then from the backs of others.
//! It may look at the job only while it holds a claim. Nobody waits for a thread that has claimed nothing.

use crate::job::Job;
use crate::services::Services;
use std::cell::UnsafeCell;
use std::ops::{Deref, Range};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::*};

/// A claim takes this fraction of what is left of a share.
const BITE: u32 = 8;
/// Marks a share whose units are taken singly, from the front.
const ORDERED: u64 = 1 << 63;

/// Keeps a value in cache lines of its own.
#[derive(Default)]
#[repr(align(128))]
pub struct Padded<T>(pub T);

impl<T> Deref for Padded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

pub struct Board {
    job: UnsafeCell<Option<Job>>,
    /// The unclaimed units of each slot, packed.
    shares: Box<[Padded<AtomicU64>]>,
    /// Units that no thread has yet reported as done.
    unfinished: Padded<AtomicU32>,
    /// Counts the jobs posted.
    epoch: Padded<AtomicU64>,
    pub is_polling: AtomicBool,
}

// SAFETY: The job is read only under a claim, and written only while no claim can exist.
unsafe impl Sync for Board {}

/// Units that one thread must run.
pub struct Claim(Range<u32>);

fn pack(units: Range<u32>) -> u64 {
    u64::from(units.end) << 32 | u64::from(units.start)
}

fn unpack(share: u64) -> Range<u32> {
    share as u32..((share & !ORDERED) >> 32) as u32
}

impl Board {
    pub fn new(slots: usize) -> Self {
        Self {
            job: None.into(),
            shares: (0..slots).map(|_| Padded::default()).collect(),
            unfinished: Padded::default(),
            epoch: Padded::default(),
            is_polling: false.into(),
        }
    }

    /// # Safety
    /// There was no job before, or the `work` that finished it has returned; and nobody else is posting.
    pub unsafe fn post(&self, job: Job) {
        let (units, is_ordered) = (job.units(), job.is_ordered);
        // SAFETY: Every share is empty and every claim is over.
        unsafe { *self.job.get() = Some(job) };
        self.unfinished.store(units, Relaxed);
        let slots = if is_ordered { 1 } else { self.shares.len().min(units as usize) };
        let boundary = |slot: usize| (units as usize * slot / slots) as u32;
        for (slot, share) in self.shares[..slots].iter().enumerate() {
            share.store(pack(boundary(slot)..boundary(slot + 1)) | if is_ordered { ORDERED } else { 0 }, Release);
        }
        self.epoch.fetch_add(1, SeqCst);
    }

    pub fn epoch(&self) -> u64 {
        self.epoch.load(SeqCst)
    }

    pub fn unclaimed(&self) -> u32 {
        self.shares.iter().map(|share| unpack(share.load(Relaxed)).len() as u32).fold(0, u32::saturating_add)
    }

    pub fn unfinished(&self) -> u32 {
        self.unfinished.load(Relaxed)
    }

    /// The bite depends only on the share's value, so it is right even if a new job has brought the same value back.
    pub fn claim(&self, slot: usize) -> Option<Claim> {
        (slot..self.shares.len()).chain(0..slot).find_map(|victim| {
            let mut taken = 0..0;
            let bite = |share: u64| {
                let Range { start, end } = Some(unpack(share)).filter(|units| !units.is_empty())?;
                let size = if share & ORDERED != 0 { 1 } else { (end - start).div_ceil(BITE) };
                let left;
                (taken, left) = if victim == slot || share & ORDERED != 0 {
                    (start..start + size, start + size..end)
                } else {
                    (end - size..end, start..end - size)
                };
                Some(pack(left) | share & ORDERED)
            };
            self.shares[victim].fetch_update(Acquire, Relaxed, bite).ok()?;
            Some(Claim(taken))
        })
    }

    /// Runs a claim on this board, then more while there are any and `stay` holds. Tells whether the job is finished.
    pub fn work(&self, first: Claim, slot: usize, services: &Services, stay: impl Fn() -> bool) -> bool {
        // SAFETY: The job stays until all its units are reported, and this thread reports only below.
        let job = unsafe { &*self.job.get() }.as_ref().expect("a claim implies a job");
        let (mut next, mut done) = (Some(first), 0);
        while let Some(Claim(units)) = next {
            done += units.len() as u32;
            job.run(units, services, &self.is_polling);
            next = if done < job.units() && stay() { self.claim(slot) } else { None };
        }
        let is_last = self.unfinished.fetch_sub(done, AcqRel) == done;
        if is_last {
            // SAFETY: Every other thread has reported, so it no longer looks at the job.
            unsafe { *self.job.get() = None };
        }
        is_last
    }
}
