//! Runs of launches that follow each other closely. As one graph they cost the host a tenth, and the card a third, of
//! what they cost one by one.
//!
//! A launch is held back only while the next is likely to come within microseconds. Any other use of the stream sends
//! what is held, and so does a timer, for a host that makes no further call.

use crate::api::{Handle, NodeParameters};
use crate::context::Context;
use crate::kernel::Launch;
use anychip_hal::{Error, Result};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Acquire;
use std::time::{Duration, Instant};

const LONGEST: usize = 16;
const MOST_CHAINS: usize = 128;
/// Fewer launches are sent one by one.
const SHORTEST: usize = 3;
/// Launches that are further apart are not of one run.
const GAP: Duration = Duration::from_micros(6);
/// A held launch that is sent later than this has kept the card waiting.
const LATE: Duration = Duration::from_micros(25);
/// This many close launches repay the making of graphs.
const REPAYING: u32 = 128;
/// The first launches of a run are sent at once, to occupy the card. Each late run makes them more.
const LEADS: std::ops::RangeInclusive<u32> = 1..=4096;

/// The launches that one stream holds back.
pub struct Batch {
    context: Arc<Context>,
    stream: Handle,
    held: Vec<Launch>,
    /// When the host last returned from a launch, if it has done nothing else to the stream since.
    latest: Option<Instant>,
    run_length: u32,
    close_launches: u32,
    lead: u32,
    /// By their functions. Giving a node another function is slow, so it is done only until a sequence comes again.
    chains: HashMap<Vec<Handle>, Option<Chain>>,
    /// The context's count of unloaded modules when the chains were made, for they name functions.
    unloads: usize,
    /// What the timer met, for the next call.
    failure: Option<Error>,
    is_timed: bool,
}

impl Batch {
    pub fn new(context: Arc<Context>, stream: Handle) -> Self {
        Self {
            context,
            stream,
            held: Vec::new(),
            latest: None,
            run_length: 0,
            close_launches: 0,
            lead: *LEADS.start(),
            chains: Default::default(),
            unloads: 0,
            failure: None,
            is_timed: false,
        }
    }

    pub fn place(&self) -> (Arc<Context>, Handle) {
        (self.context.clone(), self.stream)
    }

    pub fn is_ended(&self) -> bool {
        self.context.is_ended()
    }

    /// # Safety
    /// The kernel is of this context, and safe to run with these arguments.
    pub unsafe fn launch(shared: &Arc<Mutex<Self>>, launch: Launch) -> Result<()> {
        let mut this = shared.lock();
        let is_apart = this.latest.is_none_or(|latest| latest.elapsed() > GAP) || launch.is_cooperative();
        let earlier = if is_apart { this.flush() } else { Ok(()) };
        this.run_length = this.run_length.saturating_add(1);
        this.close_launches = this.close_launches.saturating_add(u32::from(this.run_length > SHORTEST as u32));
        let may_hold = this.run_length > this.lead && this.close_launches >= REPAYING && !launch.is_cooperative();
        this.is_timed = this.is_timed || may_hold && timer::watch(shared);
        this.held.push(launch);
        if !(may_hold && this.is_timed) || this.held.len() == LONGEST {
            this.send()?;
        }
        this.latest = Some(Instant::now());
        earlier
    }

    /// Sends what is held, and ends the run.
    pub fn flush(&mut self) -> Result<()> {
        if let Some(latest) = self.latest.take().filter(|_| !self.held.is_empty()) {
            let lead = if latest.elapsed() > LATE { self.lead * 4 } else { self.lead - 1 };
            self.lead = lead.clamp(*LEADS.start(), *LEADS.end());
        }
        self.run_length = 0;
        self.failure.take().map_or(Ok(()), Err).and(self.send())
    }

    fn send(&mut self) -> Result<()> {
        let mut held = std::mem::take(&mut self.held);
        // SAFETY: The callers of `launch` vouch for each.
        let sent = unsafe {
            match held.len() >= SHORTEST && self.send_chain(&held).is_ok() {
                true => Ok(()),
                false => held.iter().map(|launch| launch.send(self.stream)).fold(Ok(()), Result::and),
            }
        };
        held.drain(..).for_each(|launch| launch.suspect(self.stream));
        self.held = held;
        sent
    }

    /// Nothing is launched if this fails.
    unsafe fn send_chain(&mut self, launches: &[Launch]) -> Result<()> {
        let unloads = self.context.state.unloads.load(Acquire);
        if std::mem::replace(&mut self.unloads, unloads) != unloads {
            self.chains = Default::default();
        }
        let mut key: Vec<_> = launches.iter().map(Launch::function).collect();
        if !self.chains.contains_key(&key) {
            if self.chains.len() < MOST_CHAINS {
                self.chains.insert(key.clone(), None);
            }
            key.fill(0);
        }
        let slot = self.chains.entry(key).or_default();
        let chain = match slot.take() {
            Some(chain) => chain.update(launches).map(|()| chain),
            None => Chain::new(&self.context, launches),
        }?;
        // SAFETY: The caller vouches for the launches.
        self.context.call(|api| unsafe { (api.launch_graph)(chain.executable, self.stream) })?;
        *slot = Some(chain);
        Ok(())
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        _ = self.flush();
        // SAFETY: Nothing else has the stream, and the driver lets its work finish.
        _ = self.context.conclude(|api| unsafe { (api.destroy_stream)(self.stream) });
    }
}

/// A graph of launches in a row. Changing it does not affect those that are under way.
struct Chain {
    context: Arc<Context>,
    graph: Handle,
    nodes: Vec<Handle>,
    executable: Handle,
}

impl Chain {
    fn new(context: &Arc<Context>, launches: &[Launch]) -> Result<Self> {
        // SAFETY: The driver writes one handle each time, and copies the parameters.
        unsafe {
            let graph = context.ask(|api, out| (api.create_graph)(out, 0))?;
            let mut chain = Self { context: context.clone(), graph, nodes: Vec::new(), executable: 0 };
            for launch in launches {
                let before = &chain.nodes[chain.nodes.len().saturating_sub(1)..];
                let add = |node: &NodeParameters| {
                    context.ask(|api, out| (api.add_kernel_node)(out, graph, before.as_ptr(), before.len(), node))
                };
                chain.nodes.push(launch.describe(add)?);
            }
            chain.executable = context.ask(|api, out| (api.instantiate_graph)(out, graph, 0))?;
            Ok(chain)
        }
    }

    fn update(&self, launches: &[Launch]) -> Result<()> {
        self.nodes.iter().zip(launches).try_for_each(|(&node, launch)| {
            // SAFETY: The node is of this graph, and the driver copies the parameters.
            launch.describe(|new| self.context.call(|api| unsafe { (api.set_kernel_node)(self.executable, node, new) }))
        })
    }
}

impl Drop for Chain {
    fn drop(&mut self) {
        // SAFETY: Nothing else has the handles, and the driver lets a running graph finish.
        unsafe {
            if self.executable != 0 {
                _ = self.context.conclude(|api| (api.destroy_executable)(self.executable));
            }
            _ = self.context.conclude(|api| (api.destroy_graph)(self.graph));
        }
    }
}

/// A thread that watches one stream at a time, so that a stream whose queue is full holds up no other.
mod timer {
    use super::*;
    use parking_lot::Condvar;
    use std::sync::{LazyLock, Weak};

    const TICK: Duration = Duration::from_micros(100);
    /// Waking the thread is slow, so it watches a stream for this many ticks.
    const LINGER: u32 = 200;

    enum State {
        Idle,
        /// With the ticks that are left.
        Watching(Weak<Mutex<Batch>>, u32),
        Ending,
    }

    static STATE: Mutex<State> = Mutex::new(State::Idle);
    static HAS_WORK: Condvar = Condvar::new();
    /// The process that has the thread.
    static OWNER: LazyLock<Option<u32>> = LazyLock::new(|| {
        // SAFETY: The handler is a function of this library, which is never unloaded. It runs before the driver's own.
        unsafe { libc::atexit(finish) };
        std::thread::Builder::new().name("anychip-launch".into()).spawn(run).ok().map(|_| std::process::id())
    });

    /// Tells whether the batch is now watched.
    pub fn watch(batch: &Arc<Mutex<Batch>>) -> bool {
        let Some(mut state) = OWNER.and(STATE.try_lock()).filter(|state| matches!(**state, State::Idle)) else {
            return false;
        };
        *state = State::Watching(Arc::downgrade(batch), LINGER);
        HAS_WORK.notify_one();
        true
    }

    fn run() {
        loop {
            std::thread::sleep(TICK);
            let mut state = STATE.lock();
            if let State::Watching(batch, ticks) = &mut *state
                && !batch.upgrade().is_some_and(|batch| tick(&batch, ticks))
            {
                *state = State::Idle;
            }
            HAS_WORK.wait_while(&mut state, |state| !matches!(state, State::Watching(..)));
        }
    }

    /// Tells whether to go on watching.
    fn tick(batch: &Mutex<Batch>, ticks: &mut u32) -> bool {
        let Some(mut batch) = batch.try_lock() else { return true };
        *ticks = if batch.held.is_empty() { *ticks - 1 } else { LINGER };
        if batch.latest.is_some_and(|latest| latest.elapsed() > LATE) {
            batch.failure = batch.flush().err();
        }
        batch.is_timed = *ticks > 0;
        batch.is_timed
    }

    extern "C" fn finish() {
        let state = (*OWNER == Some(std::process::id())).then(|| std::mem::replace(&mut *STATE.lock(), State::Ending));
        if let Some(State::Watching(batch, _)) = state
            && let Some(batch) = batch.upgrade()
        {
            let mut batch = batch.lock();
            (batch.is_timed, batch.failure) = (false, batch.flush().err());
        }
    }
}
