//! Finds a faster variant for a kernel that has run long enough to repay the search.
//!
//! Launches are *watched* for their time and for what they have in common. Then candidates are compiled in the background,
//! and each is *tried* against the best so far, on the program's own launches. The *choice* is remembered in the cache.

use super::Function;
use super::candidates::{Candidate, Order};
use super::timing::{Duel, PATIENCE, Pending, Sample, wait_until};
use super::variants::{Code, Compiled};
use super::watch::{Verdict, Watch};
use crate::{Result, Stream, settings};
use anychip_hal::settings::Level;
use anychip_protocol::Target;
use anychip_protocol::tuning::{Grid, Guard, Steady, Tuning};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

/// Searches for one variant in one process.
const MAX_SEARCHES: u32 = 16;
const MAX_FORCED: u32 = 6;
/// Launches of further grids are watched together.
const MAX_GRIDS: usize = 12;
/// A search that none of this many launches has suited gives way to another.
const STALE_LAUNCHES: u32 = 32;
const MAX_REMEMBERED: usize = 8;
/// During a search, the host stays within this many launches of the device.
const SEARCH_BACKLOG: usize = 4;

/// A launch, and the variant that it is of.
pub struct Subject<'a> {
    pub function: &'a Function,
    pub compiled: &'a Compiled,
    pub stream: &'a Stream,
    pub grid: Grid,
    pub arguments: &'a [u8],
}

type Pick = (Code, Option<Arc<Sample>>);
/// What the cache holds: the tuning that won for launches like these, if any did.
type Decision = (Guard, Option<Tuning>);

pub struct Tuner {
    choices: Vec<Choice>,
    watches: Vec<Watch>,
    search: Option<Search>,
    searches: u32,
    /// The one stream that has been used. Without it, the host is never made to wait.
    sole_stream: Option<u64>,
}

struct Choice {
    decision: Decision,
    code: Option<Code>,
}

struct Search {
    /// Until a candidate brings its own, which asks less.
    guard: Option<Guard>,
    steady: Steady,
    candidates: Receiver<Candidate>,
    /// It has arrived, but the device has not yet been idle.
    unloaded: Option<Candidate>,
    best: (Option<Tuning>, Code),
    challenger: Option<(Tuning, Code, Duel)>,
    pending: Pending,
    launch_time: Duration,
    /// Launches since the last that it could use.
    missed: u32,
    is_hopeful: bool,
}

impl Subject<'_> {
    fn plain(&self) -> Result<Code> {
        self.function.plain_code(self.stream.device(), self.compiled)
    }

    fn is_on_card(&self) -> bool {
        matches!(self.stream.device().info().target, Target::Ptx(_))
    }

    /// A card's driver waits for all its work when it loads code, so that must not be work that waits for the host.
    fn can_load(&self, limit: Duration) -> bool {
        !self.is_on_card() || wait_until(limit, || self.stream.device().streams.are_idle())
    }

    fn order(&self) -> Order {
        let Function { program, signature, .. } = self.function;
        let (device, variant) = (self.stream.device(), self.compiled.variant.clone());
        Order { source: program.source.detached(), device, name: signature.name.clone(), variant }
    }

    fn log(&self, text: std::fmt::Arguments) {
        Level::Debug.log(format_args!("kernel `{}`: {text}", self.function.name()));
    }

    /// The seconds of work that repay a search, and the shortest launch that can gain.
    fn thresholds(&self) -> (f64, f64) {
        let size = self.compiled.plain.get().and_then(|plain| plain.as_ref().ok()).map_or(0, |&(_, size)| size);
        let (kibibytes, cores) = (size as f64 / 1024.0, f64::from(self.stream.device().info().processors));
        // On the CPU device the compiler takes a core from the kernel.
        if self.is_on_card() { (0.01 + 0.0005 * kibibytes, 12e-6) } else { ((0.08 + 0.012 * kibibytes) / cores, 5e-6) }
    }

    fn recall(&self) -> Vec<Decision> {
        let device = self.stream.device();
        let job = self.function.job(device, &self.compiled.variant, None);
        self.function.program.source.recall(&("choices", job), &device.info().identity).unwrap_or_default()
    }

    fn remember(&self, decision: Decision) {
        let device = self.stream.device();
        let others = self.recall().into_iter().filter(|other| other.0 != decision.0).take(MAX_REMEMBERED - 1);
        let (job, others) = (self.function.job(device, &self.compiled.variant, None), others.collect());
        let decisions = [vec![decision], others].concat();
        self.function.program.source.remember(&("choices", job), &device.info().identity, &decisions);
    }

    /// The code of a decision that an earlier run made, unless it has left the cache.
    fn revive(&self, tuning: Option<&Tuning>) -> Option<Code> {
        let (Some(tuning), device) = (tuning, self.stream.device()) else { return self.plain().ok() };
        let job = self.function.job(device, &self.compiled.variant, Some(tuning.clone()));
        let artifact = self.function.program.source.recall(&job, &device.info().identity)?;
        self.log(format_args!("found in the cache, with {tuning}"));
        self.function.load(device, artifact).ok()
    }
}

impl Tuner {
    pub fn new(first: &Subject) -> Self {
        let decisions = if *settings::TUNING == settings::Tuning::Measured { first.recall() } else { Vec::new() };
        Self {
            choices: decisions.into_iter().map(|decision| Choice { decision, code: None }).collect(),
            watches: Vec::new(),
            search: None,
            searches: 0,
            sole_stream: Some(first.stream.id()),
        }
    }

    pub fn pick(&mut self, launch: &Subject) -> Result<Pick> {
        if let Some(code) = self.chosen(launch) {
            return Ok((code, None));
        }
        if let settings::Tuning::Forced(position) = *settings::TUNING {
            return self.force(launch, position);
        }
        self.sole_stream = self.sole_stream.filter(|&id| id == launch.stream.id());
        if let Some(search) = self.search.as_mut().filter(|search| search.admits(launch)) {
            if let Some(pick) = search.pick(launch, &mut self.sole_stream) {
                return Ok(pick);
            }
            self.conclude(launch, true);
            return self.pick(launch);
        }
        let code = launch.plain()?;
        Ok((code.clone(), (self.searches < MAX_SEARCHES).then(|| self.observe(launch, code)).flatten()))
    }

    fn chosen(&mut self, launch: &Subject) -> Option<Code> {
        let at = self.choices.iter().position(|choice| choice.decision.0.admits(launch.grid, launch.arguments))?;
        if self.choices[at].code.is_none() {
            // The first launch of a kernel may wait for the card, as with CUDA.
            let is_first = launch.compiled.plain.get().is_none() && self.choices.iter().all(|it| it.code.is_none());
            if !is_first && !launch.can_load(self.sole_stream.map_or(Duration::ZERO, |_| PATIENCE)) {
                self.sole_stream = None;
                return launch.plain().ok();
            }
            self.choices[at].code = launch.revive(self.choices[at].decision.1.as_ref());
        }
        self.choices[at].code.clone().or_else(|| self.choices.remove(at).code)
    }

    /// Takes one proposal at once, for testing it.
    fn force(&mut self, launch: &Subject, position: usize) -> Result<Pick> {
        let code = launch.plain()?;
        if self.searches >= MAX_FORCED || !launch.can_load(PATIENCE) {
            return Ok((code, None));
        }
        self.searches += 1;
        let order = launch.order();
        let tunings = order.proposals(Steady::new(launch.grid, launch.arguments));
        let Some(tuning) = tunings.iter().cycle().nth(position) else { return Ok((code, None)) };
        let loaded = order.compile(tuning).map(|artifact| launch.function.load(order.device, artifact)).transpose()?;
        loaded.iter().for_each(|_| launch.log(format_args!("runs with {tuning}")));
        let code = loaded.unwrap_or(code);
        self.choices.push(Choice { decision: (tuning.guard.clone(), None), code: Some(code.clone()) });
        Ok((code, None))
    }

    fn observe(&mut self, launch: &Subject, plain: Code) -> Option<Arc<Sample>> {
        let own = self.watches.iter().position(|watch| watch.is_for(launch.grid));
        let at = own.unwrap_or(self.watches.len().min(MAX_GRIDS));
        if at == self.watches.len() {
            self.watches.push(Watch::new((at < MAX_GRIDS).then_some(launch.grid), launch.arguments));
        }
        let watch = &mut self.watches[at];
        if !watch.count(launch.grid, launch.arguments, self.sole_stream.is_some()) {
            self.sole_stream = None;
        }
        let is_free = self.search.as_mut().is_none_or(|search| {
            search.missed += 1;
            search.missed > STALE_LAUNCHES
        });
        let (enough, shortest) = launch.thresholds();
        let Some(Verdict { steady, is_hopeful, launch_time }) =
            is_free.then(|| watch.verdict(enough, shortest)).flatten()
        else {
            return watch.sample(launch.grid);
        };
        launch.log(format_args!("takes {launch_time:.1?} a launch, so variants are compiled"));
        self.conclude(launch, false);
        self.searches += 1;
        self.search = Some(Search {
            guard: None,
            candidates: launch.order().start(steady.clone()),
            steady,
            unloaded: None,
            best: (None, plain),
            challenger: None,
            pending: Pending::default(),
            launch_time,
            missed: 0,
            is_hopeful,
        });
        None
    }

    /// Keeps the best that the search has found.
    fn conclude(&mut self, launch: &Subject, is_complete: bool) {
        let Some(Search { guard, steady, best: (tuning, code), is_hopeful, .. }) = self.search.take() else { return };
        if guard.is_none() && !is_complete {
            return;
        }
        match &tuning {
            Some(tuning) => launch.log(format_args!("is fastest with {tuning}")),
            None => launch.log(format_args!("is fastest as it is")),
        }
        let decision = (guard.unwrap_or(Guard { grid: steady.grid, constants: Vec::new() }), tuning);
        if is_complete && is_hopeful {
            launch.remember(decision.clone());
        }
        self.choices.push(Choice { decision, code: Some(code) });
    }
}

impl Search {
    fn admits(&self, launch: &Subject) -> bool {
        match &self.guard {
            Some(guard) => guard.admits(launch.grid, launch.arguments),
            None => self.steady.admits(launch.grid, launch.arguments),
        }
    }

    /// `None` once every candidate has been tried. Launches are held back meanwhile, so that those still to come can use
    /// what is found.
    fn pick(&mut self, launch: &Subject, sole_stream: &mut Option<u64>) -> Option<Pick> {
        self.missed = 0;
        let limit = sole_stream.map_or(Duration::ZERO, |_| PATIENCE + 2 * self.launch_time);
        if !wait_until(limit, || self.collect(launch) < SEARCH_BACKLOG) {
            *sole_stream = None;
            return Some((self.best.1.clone(), None));
        }
        if self.challenger.is_none() {
            let candidate = match self.unloaded.take().map_or_else(|| self.candidates.try_recv(), Ok) {
                Err(TryRecvError::Disconnected) => return None,
                candidate => candidate.ok(),
            };
            match candidate {
                Some((tuning, artifact)) if launch.can_load(limit * SEARCH_BACKLOG as u32) => {
                    let code = launch.function.load(launch.stream.device(), artifact).ok();
                    (self.guard, self.pending) = (Some(tuning.guard.clone()), Pending::default());
                    self.challenger = code.map(|code| (tuning, code, Duel::default()));
                }
                Some(candidate) => (self.unloaded, *sole_stream) = (Some(candidate), None),
                None => {}
            }
        }
        let blocks = launch.grid.count();
        let turn = self.challenger.as_mut().and_then(|(_, code, duel)| Some((duel.next_side(blocks)?, &*code)));
        let code = turn.filter(|&(side, _)| side == 1).map_or(&self.best.1, |(_, code)| code);
        Some((code.clone(), Some(self.pending.add(turn.map(|(side, _)| side), blocks))))
    }

    /// Takes in the times that are ready, and returns how many are not.
    fn collect(&mut self, launch: &Subject) -> usize {
        while let Some(time) = self.pending.take() {
            let Some((_, _, duel)) = &mut self.challenger else { continue };
            duel.record(time);
            let Some(has_won) = duel.verdict() else { continue };
            let (tuning, code, duel) = self.challenger.take().expect("there is a challenger");
            launch.log(format_args!("is {:.2} times as fast with {tuning}", duel.ratio()));
            if has_won {
                self.best = (Some(tuning), code);
            }
        }
        self.pending.len()
    }
}
