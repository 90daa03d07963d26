//! An in-order queue. It has no thread of its own: whoever completes a step starts the next.

use crate::board::{Board, Claim, Padded};
use crate::job::{Job, Work};
use crate::kernel::Kernel;
use crate::pool::{self, Pool};
use crate::services::Services;
use crate::team::Team;
use anychip_hal::{Command, Error, Result, Routine, Signal, Strided, WordCommand};
use parking_lot::{Condvar, Mutex, MutexGuard};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::*};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

/// A thread that submits more steps than this helps until half of them are done.
const MAX_PENDING: u64 = 2048;
/// A larger write is finished at once instead of being saved for later.
const MAX_STAGED_BYTES: usize = 64 << 10;
/// The compiler may pad static shared memory beyond the size that the runtime checked.
const SHARED_PADDING: usize = 16 << 10;

pub struct Queue {
    state: Padded<Mutex<State>>,
    progress: Condvar,
    /// Counts of steps. They change only under the lock.
    submitted: Padded<AtomicU64>,
    completed: Padded<AtomicU64>,
    pub board: Board,
    pool: Arc<Pool>,
    services: Arc<Services>,
}

#[derive(Default)]
struct State {
    head: Head,
    pending: VecDeque<Step>,
    /// The pool is watching this queue.
    is_listed: bool,
}

#[derive(Default)]
enum Head {
    #[default]
    Idle,
    Running {
        may_wait: bool,
    },
    Blocked(Arc<Marker>),
}

enum Step {
    Run(Job),
    Mark(Arc<Marker>),
    Wait(Arc<Marker>),
}

impl Queue {
    /// Appends a step, which is made from the count that `completed` reaches with it.
    fn push(self: &Arc<Self>, step: impl FnOnce(u64) -> Step) {
        let mut state = self.state.lock();
        let ticket = increment(&self.submitted);
        match (&state.head, step(ticket)) {
            (Head::Idle, Step::Run(job)) if job.is_tiny => {
                state.head = Head::Running { may_wait: false };
                drop(state);
                job.run(0..1, &self.services, &self.board.is_polling);
                self.complete(false);
            }
            (Head::Idle, step) => {
                state.pending.push_back(step);
                release(self.advance(state, false));
            }
            (_, step) => {
                state.pending.push_back(step);
                let is_full = state.pending.len() as u64 > MAX_PENDING;
                drop(state);
                if is_full {
                    self.wait(ticket - MAX_PENDING / 2);
                }
            }
        }
    }

    /// Ends the step at the head. `stays` tells whether this thread will look for the next.
    fn complete(self: &Arc<Self>, stays: bool) {
        release(self.end_head(stays));
    }

    fn end_head(self: &Arc<Self>, stays: bool) -> Vec<Arc<Queue>> {
        let state = self.state.lock();
        increment(&self.completed);
        self.advance(state, stays)
    }

    /// Starts the next step that takes time, and returns the queues that waited for the markers on the way.
    fn advance(self: &Arc<Self>, mut state: MutexGuard<'_, State>, stays: bool) -> Vec<Arc<Queue>> {
        let (mut released, mut wanted, mut is_cooperative) = (Vec::new(), 0, false);
        state.head = loop {
            match state.pending.pop_front() {
                None => break Head::Idle,
                Some(Step::Mark(marker)) => released.append(&mut marker.reach()),
                Some(Step::Wait(marker)) if marker.subscribe(self) => break Head::Blocked(marker),
                Some(Step::Wait(_)) => {}
                Some(Step::Run(job)) => {
                    if !std::mem::replace(&mut state.is_listed, true) {
                        self.pool.list(self.clone());
                    }
                    (wanted, is_cooperative) = (job.units() as usize, job.is_cooperative);
                    let may_wait = job.may_wait();
                    // SAFETY: The step before is over, and the lock is held.
                    unsafe { self.board.post(job) };
                    break Head::Running { may_wait };
                }
            }
            increment(&self.completed);
        };
        drop(state);
        self.progress.notify_all();
        self.pool.rouse(wanted.saturating_sub(stays.into()));
        if is_cooperative {
            self.pool.add_guests(self, wanted.saturating_sub(self.pool.workers()));
        }
        released
    }

    /// Runs what is left of the current job, while `stay` holds. `stays` is as for `complete`.
    pub fn join(self: &Arc<Self>, claim: Claim, slot: usize, stay: impl Fn() -> bool, stays: bool) {
        if self.board.work(claim, slot, &self.services, stay) {
            self.complete(stays);
        }
    }

    /// Waits until `ticket` steps are complete, and meanwhile runs them, and those that they wait for.
    ///
    /// It runs nothing else: a later kernel may be polling for something that this thread does after the wait.
    fn wait(self: &Arc<Self>, ticket: u64) {
        if self.completed.load(Acquire) >= ticket {
            return;
        }
        let _helping = self.pool.start_helping();
        while self.completed.load(Acquire) < ticket {
            let state = self.state.lock();
            let completed = self.completed.load(Acquire);
            match &state.head {
                _ if completed >= ticket => {}
                Head::Blocked(marker) if marker.time.get().is_none() => {
                    let marker = marker.clone();
                    drop(state);
                    marker.finish();
                }
                _ => {
                    // Under the lock, the job on the board cannot become a later one.
                    let claim = self.board.claim(pool::HOST_SLOT);
                    drop(state);
                    match claim {
                        Some(claim) => self.join(claim, pool::HOST_SLOT, || true, completed + 1 < ticket),
                        None => self.wait_for_progress(completed),
                    }
                }
            }
        }
    }

    fn wait_for_progress(&self, completed: u64) {
        let has_moved = || self.completed.load(Acquire) != completed;
        if !pool::spin_until(has_moved) {
            self.progress.wait_while(&mut self.state.lock(), |_| !has_moved());
        }
    }

    pub fn is_idle(&self) -> bool {
        let submitted = self.submitted.load(Acquire);
        self.completed.load(Acquire) >= submitted
    }

    /// Takes the queue off the pool's list, unless it has work.
    pub fn retire(self: &Arc<Self>) {
        let mut state = self.state.lock();
        if matches!(state.head, Head::Idle) {
            state.is_listed = false;
            self.pool.unlist(self);
        }
    }
}

/// Adds one to a counter that only the holder of a lock changes.
fn increment(counter: &AtomicU64) -> u64 {
    let value = counter.load(Relaxed) + 1;
    counter.store(value, Release);
    value
}

/// Lets blocked queues go on, and those that they release in turn.
fn release(mut queues: Vec<Arc<Queue>>) {
    while let Some(queue) = queues.pop() {
        queues.append(&mut queue.end_head(false));
    }
}

struct Marker {
    queue: Arc<Queue>,
    /// The marker is reached when this many steps are complete.
    ticket: AtomicU64,
    time: OnceLock<Instant>,
    blocked: Mutex<Vec<Arc<Queue>>>,
}

impl Marker {
    fn reach(&self) -> Vec<Arc<Queue>> {
        self.time.get_or_init(Instant::now);
        std::mem::take(&mut self.blocked.lock())
    }

    /// Tells whether `queue` has to wait. If so, `reach` will return it.
    fn subscribe(&self, queue: &Arc<Queue>) -> bool {
        let mut blocked = self.blocked.lock();
        let must_wait = self.time.get().is_none();
        if must_wait {
            blocked.push(queue.clone());
        }
        must_wait
    }

    fn finish(&self) {
        self.queue.wait(self.ticket.load(Relaxed));
    }
}

impl Signal for Marker {
    fn is_reached(&self) -> Result<bool> {
        Ok(self.queue.completed.load(Acquire) >= self.ticket.load(Relaxed))
    }

    fn wait(&self) -> Result<()> {
        self.finish();
        Ok(())
    }

    fn milliseconds_since(&self, start: &dyn Signal) -> Result<f32> {
        let start = (start as &dyn Any).downcast_ref::<Self>().and_then(|start| start.time.get());
        let (&start, &end) = start.zip(self.time.get()).ok_or_else(foreign)?;
        // One of the two differences saturates to zero.
        Ok((((end - start).as_secs_f64() - (start - end).as_secs_f64()) * 1e3) as f32)
    }
}

fn foreign() -> Error {
    Error::Driver("the object belongs to another device".into())
}

pub struct Handle(Arc<Queue>);

impl Handle {
    pub fn new(pool: Arc<Pool>, services: Arc<Services>) -> Self {
        Self(Arc::new(Queue {
            state: Padded::default(),
            progress: Condvar::new(),
            submitted: Padded::default(),
            completed: Padded::default(),
            board: Board::new(pool.slots),
            pool,
            services,
        }))
    }
}

impl anychip_hal::Queue for Handle {
    unsafe fn submit(&self, command: Command<'_>) -> Result<()> {
        let mut borrows_source = false;
        let work = match command {
            Command::Wait(signal) => {
                let marker = (signal.clone() as Arc<dyn Any + Send + Sync>).downcast().map_err(|_| foreign())?;
                self.0.push(|_| Step::Wait(marker));
                return Ok(());
            }
            Command::Launch { kernel, shape, arguments } => {
                let kernel =
                    (kernel.clone() as Arc<dyn Any + Send + Sync>).downcast::<Kernel>().map_err(|_| foreign())?;
                if kernel.shared_bytes + shape.shared_bytes > crate::MAX_SHARED_BYTES as usize + SHARED_PADDING {
                    return Err(Error::Unsupported("a kernel needs more shared memory than the CPU device has".into()));
                }
                Work::Kernel { kernel, shape, arguments }
            }
            Command::Copy { to, from, extent } => Work::Copy { to, from, extent, _staged: Vec::new() },
            Command::Write { to, data } => {
                borrows_source = data.len() > MAX_STAGED_BYTES;
                let staged = if borrows_source { Vec::new() } else { data.to_vec() };
                let from = Strided::linear(if borrows_source { data.as_ptr() } else { staged.as_ptr() } as usize);
                Work::Copy { to: Strided::linear(to), from, extent: [data.len(), 1, 1], _staged: staged }
            }
            Command::Fill { to, pattern, extent } => {
                Work::Fill { to, pattern: std::array::from_fn(|index| pattern[index % pattern.len()]), extent }
            }
            Command::Call(function) => Work::Call(Some(function).into()),
        };
        // SAFETY: The caller keeps the memory valid, and a borrowed source is finished with below.
        let job = unsafe { Job::new(work, self.0.pool.slots) };
        self.0.push(|_| Step::Run(job));
        if borrows_source { self.finish() } else { Ok(()) }
    }

    unsafe fn submit_word(&self, command: WordCommand) -> Result<()> {
        let services = self.0.services.clone();
        // SAFETY: The caller keeps the word valid.
        unsafe { self.submit(Command::Call(Box::new(move || crate::word::run(command, &services)))) }
    }

    fn submit_routine(&self, routine: Routine) -> Result<()> {
        let team = Team::new(routine.nanoseconds, self.0.pool.slots);
        // SAFETY: The routine answers for the memory that it touches.
        let job = unsafe { Job::new(Work::Routine(Some(routine).into(), team), self.0.pool.slots) };
        self.0.push(|_| Step::Run(job));
        Ok(())
    }

    fn signal(&self, _: bool) -> Result<Arc<dyn Signal>> {
        let marker = Arc::new(Marker {
            queue: self.0.clone(),
            ticket: 0.into(),
            time: OnceLock::new(),
            blocked: Mutex::default(),
        });
        self.0.push(|ticket| {
            marker.ticket.store(ticket, Relaxed);
            Step::Mark(marker.clone())
        });
        Ok(marker)
    }

    fn is_idle(&self) -> Result<bool> {
        Ok(self.0.is_idle())
    }

    fn help(&self, deadline: Instant) -> bool {
        let state = self.0.state.lock();
        let claim =
            matches!(state.head, Head::Running { may_wait: false }).then(|| self.0.board.claim(pool::HOST_SLOT));
        drop(state);
        let Some(claim) = claim.flatten() else { return false };
        let _helping = self.0.pool.start_helping();
        self.0.join(claim, pool::HOST_SLOT, || Instant::now() < deadline, false);
        true
    }

    fn finish(&self) -> Result<()> {
        self.0.wait(self.0.submitted.load(Acquire));
        Ok(())
    }
}
