//! The threads that run jobs.
//!
//! There is one slot for each core. The first is left to the host: a thread that waits for a queue works in it. Each
//! of the others has a worker, which is started when first needed, spins briefly when it runs out of work, and sleeps.

use crate::board::Padded;
use crate::queue::Queue;
use crate::{guard, monitor};
use parking_lot::{Condvar, Mutex};
use std::sync::atomic::{AtomicU8, AtomicU64, AtomicUsize, Ordering::*};
use std::sync::{Arc, OnceLock};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

pub const HOST_SLOT: usize = 0;
const SPIN: Duration = Duration::from_micros(200);
/// A waker wakes at most this many, and they wake the next.
const FAN_OUT: usize = 2;
const MAX_GUESTS: usize = 4096;

const ASLEEP: u8 = 0;
const SPINNING: u8 = 1;
const BUSY: u8 = 2;

pub struct Pool {
    pub slots: usize,
    workers: Box<[Padded<Worker>]>,
    sleepers: Padded<AtomicUsize>,
    /// Host threads that are waiting for a queue.
    helpers: Padded<AtomicUsize>,
    /// Threads that were started for one job.
    guests: AtomicUsize,
    /// The queues that have had a job lately, and a count of changes to that list.
    listed: Mutex<Vec<Arc<Queue>>>,
    version: Padded<AtomicU64>,
    has_queues: Condvar,
    monitor: OnceLock<Option<Thread>>,
}

#[derive(Default)]
struct Worker {
    state: AtomicU8,
    thread: OnceLock<Option<Thread>>,
}

impl Pool {
    pub fn new(slots: usize) -> Self {
        // Even one core needs a worker, since the host might never wait.
        let workers = (slots - 1).max(1);
        Self {
            slots,
            workers: (0..workers).map(|_| Padded::default()).collect(),
            sleepers: Padded(workers.into()),
            helpers: Padded::default(),
            guests: 0.into(),
            listed: Mutex::default(),
            version: Padded::default(),
            has_queues: Condvar::new(),
            monitor: OnceLock::new(),
        }
    }

    pub fn workers(&self) -> usize {
        self.workers.len()
    }

    pub fn list(self: &Arc<Self>, queue: Arc<Queue>) {
        self.listed.lock().push(queue);
        self.version.fetch_add(1, SeqCst);
        self.has_queues.notify_one();
        self.monitor.get_or_init(|| {
            let pool = self.clone();
            spawn("anychip-monitor", move || monitor::run(&pool))
        });
    }

    pub fn unlist(&self, queue: &Arc<Queue>) {
        self.listed.lock().retain(|other| !Arc::ptr_eq(other, queue));
        self.version.fetch_add(1, SeqCst);
    }

    /// Waits until some queue is listed.
    pub fn listed_queues(&self) -> Vec<Arc<Queue>> {
        let mut listed = self.listed.lock();
        self.has_queues.wait_while(&mut listed, |listed| listed.is_empty());
        listed.clone()
    }

    /// Counts this thread as filling the host's slot until the result is dropped.
    pub fn start_helping(&self) -> impl Drop {
        struct Helping<'a>(&'a AtomicUsize);
        impl Drop for Helping<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Relaxed);
            }
        }
        self.helpers.fetch_add(1, Relaxed);
        Helping(&self.helpers)
    }

    pub fn has_helper(&self) -> bool {
        self.helpers.load(Relaxed) > 0
    }

    /// Sees to it that `wanted` workers are looking for work, as far as there are any free.
    pub fn rouse(self: &Arc<Self>, wanted: usize) {
        if wanted == 0 || self.sleepers.load(SeqCst) == 0 {
            return;
        }
        let free = self.workers.iter().enumerate().filter(|(_, worker)| worker.state.load(SeqCst) != BUSY);
        for (index, worker) in free.take(wanted).filter(|(_, worker)| self.mark_awake(worker)).take(FAN_OUT) {
            let thread = worker.thread.get_or_init(|| {
                let pool = self.clone();
                spawn("anychip-worker", move || pool.serve(index))
            });
            thread.iter().for_each(Thread::unpark);
        }
    }

    fn mark_awake(&self, worker: &Worker) -> bool {
        let was_asleep = worker.state.load(SeqCst) == ASLEEP
            && worker.state.compare_exchange(ASLEEP, SPINNING, SeqCst, SeqCst).is_ok();
        if was_asleep {
            self.sleepers.fetch_sub(1, SeqCst);
        }
        was_asleep
    }

    fn serve(self: &Arc<Self>, index: usize) {
        let (worker, slot) = (&self.workers[index], (index + 1) % self.slots);
        let mut view = View::default();
        loop {
            if !spin_until(|| view.has_news(self)) {
                self.sleepers.fetch_add(1, SeqCst);
                worker.state.store(ASLEEP, SeqCst);
                if view.has_news(self) {
                    self.mark_awake(worker);
                }
                while worker.state.load(SeqCst) == ASLEEP {
                    thread::park();
                }
            }
            worker.state.store(BUSY, SeqCst);
            view.refresh(self);
            for (queue, seen) in &mut view.queues {
                let epoch = queue.board.epoch();
                if std::mem::replace(seen, epoch) != epoch
                    && let Some(claim) = queue.board.claim(slot)
                {
                    if self.sleepers.load(Relaxed) > 0 {
                        self.rouse(queue.board.unclaimed() as usize);
                    }
                    queue.join(claim, slot, || true, true);
                }
            }
            worker.state.store(SPINNING, SeqCst);
        }
    }

    pub fn guests(&self) -> usize {
        self.guests.load(Relaxed)
    }

    /// Starts threads that work on the queue's current job, and end with it.
    pub fn add_guests(self: &Arc<Self>, queue: &Arc<Queue>, count: usize) {
        for _ in 0..count.min(MAX_GUESTS.saturating_sub(self.guests())) {
            self.add_guest(queue, |_| true);
        }
    }

    /// Starts a thread that fills the host's slot until a host thread comes to do so.
    pub fn add_stand_in(self: &Arc<Self>, queue: &Arc<Queue>) {
        self.add_guest(queue, |pool| !pool.has_helper());
    }

    fn add_guest(self: &Arc<Self>, queue: &Arc<Queue>, stay: fn(&Self) -> bool) {
        let (pool, queue) = (self.clone(), queue.clone());
        self.guests.fetch_add(1, Relaxed);
        let guest = spawn("anychip-guest", move || {
            if let Some(claim) = queue.board.claim(HOST_SLOT) {
                queue.join(claim, HOST_SLOT, || stay(&pool), false);
            }
            pool.guests.fetch_sub(1, Relaxed);
        });
        if guest.is_none() {
            self.guests.fetch_sub(1, Relaxed);
        }
    }
}

/// A worker's copy of the list, with the last job that it looked at in each queue.
#[derive(Default)]
struct View {
    version: u64,
    queues: Vec<(Arc<Queue>, u64)>,
}

impl View {
    fn has_news(&self, pool: &Pool) -> bool {
        self.version != pool.version.load(SeqCst)
            || self.queues.iter().any(|(queue, seen)| queue.board.epoch() != *seen)
    }

    fn refresh(&mut self, pool: &Pool) {
        let version = pool.version.load(SeqCst);
        if self.version != version {
            *self = Self { version, queues: pool.listed.lock().iter().map(|queue| (queue.clone(), 0)).collect() };
        }
    }
}

/// Polls for a short while, and tells whether the condition came true.
pub fn spin_until(condition: impl Fn() -> bool) -> bool {
    let mut start = None;
    loop {
        for _ in 0..128 {
            if condition() {
                return true;
            }
            std::hint::spin_loop();
        }
        if start.get_or_insert_with(Instant::now).elapsed() > SPIN {
            return false;
        }
        // On a busy machine, the thread that is awaited may need this core.
        thread::yield_now();
    }
}

/// Starts a thread to which the signals meant for the host program are not delivered.
fn spawn(name: &str, body: impl FnOnce() + Send + 'static) -> Option<Thread> {
    // SAFETY: All zeroes is a signal set, and this thread gets its own mask back.
    unsafe {
        let (mut blocked, mut own) = std::mem::zeroed();
        libc::sigfillset(&mut blocked);
        for signal in guard::SIGNALS {
            libc::sigdelset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, &mut own);
        // Host functions run here too, and expect the usual stack of a C thread.
        let thread = thread::Builder::new().name(name.into()).stack_size(8 << 20).spawn(body);
        libc::pthread_sigmask(libc::SIG_SETMASK, &own, std::ptr::null_mut());
        thread.ok().map(|handle| handle.thread().clone())
    }
}
