//! Finds a faster variant for a kernel that has run long enough to repay the search.
//!
//! Launches are watched for their time and for what they have in common. Then a search compiles candidates in the
//! background and tries them. Its decision is remembered in the cache, and a later search goes on from there.

use super::search::{Pick, Search};
use super::subject::{Decision, Subject};
use super::timing::{PATIENCE, Sample};
use super::variants::Code;
use super::watch::{Verdict, Watch};
use crate::{Result, settings};
use anychip_protocol::tuning::Steady;
use std::sync::Arc;
use std::time::Duration;

/// Guards that one process makes for one variant.
const MAX_GUARDS: u32 = 16;
const MAX_FORCED: u32 = 6;
/// Launches of further grids are watched together.
const MAX_GRIDS: usize = 12;
/// A search that none of this many launches has suited gives way to another.
const STALE_LAUNCHES: u32 = 32;

pub struct Tuner {
    choices: Vec<Choice>,
    watches: Vec<Watch>,
    search: Option<Search>,
    guards: u32,
    first_stream: u64,
    /// Only a host that uses one stream is ever made to wait, and only until a wait has been in vain.
    may_wait: bool,
}

struct Choice {
    decision: Decision,
    /// Loaded when it is first needed.
    code: Option<Code>,
}

impl Tuner {
    pub fn new(first: &Subject) -> Self {
        let decisions = if *settings::TUNING == settings::Tuning::Measured { first.recall() } else { Vec::new() };
        Self {
            choices: decisions.into_iter().map(|decision| Choice { decision, code: None }).collect(),
            watches: Vec::new(),
            search: None,
            guards: 0,
            first_stream: first.stream.id(),
            may_wait: true,
        }
    }

    pub fn pick(&mut self, launch: &Subject) -> Result<Pick> {
        self.may_wait &= launch.stream.id() == self.first_stream;
        if let Some(search) = self.search.as_mut().filter(|search| search.admits(launch)) {
            match search.pick(launch, &mut self.may_wait) {
                Some(pick) => return Ok(pick),
                None => self.conclude(),
            }
        }
        let (code, choice) = match self.chosen(launch) {
            Some((code, at)) if at.is_none_or(|at| self.choices[at].decision.is_final) => return Ok((code, None)),
            Some(chosen) => chosen,
            None => (launch.plain()?, None),
        };
        match *settings::TUNING {
            settings::Tuning::Forced(position) => Ok((self.force(launch, position)?.unwrap_or(code), None)),
            _ if choice.is_none() && self.guards >= MAX_GUARDS => Ok((code, None)),
            _ => Ok((code.clone(), self.observe(launch, code, choice))),
        }
    }

    /// The code of the choice that admits a launch, with its position; or the plain code while that cannot be loaded.
    fn chosen(&mut self, launch: &Subject) -> Option<(Code, Option<usize>)> {
        let at = self.choices.iter().position(|choice| choice.decision.guard.admits(launch.grid, launch.arguments))?;
        if self.choices[at].code.is_none() {
            // The first launch of a kernel may wait for the card, as with CUDA.
            let is_first = launch.compiled.plain.get().is_none() && self.choices.iter().all(|it| it.code.is_none());
            if is_first && launch.is_on_card() {
                // Other launches may not.
                launch.plain().ok()?;
            }
            if !is_first && !launch.can_load(if self.may_wait { PATIENCE } else { Duration::ZERO }) {
                self.may_wait = false;
                return launch.plain().ok().map(|code| (code, None));
            }
            self.choices[at].code = launch.revive(&self.choices[at].decision);
        }
        self.choices[at].code.clone().or_else(|| self.choices.remove(at).code).map(|code| (code, Some(at)))
    }

    /// Takes one proposal at once, for testing it.
    fn force(&mut self, launch: &Subject, position: usize) -> Result<Option<Code>> {
        if self.guards >= MAX_FORCED || !launch.can_load(PATIENCE) {
            return Ok(None);
        }
        self.guards += 1;
        let order = launch.order();
        let (guard, tunings) = order.proposals(Steady::new(launch.grid, launch.arguments), None).unwrap_or_default();
        let Some(tuning) = tunings.iter().cycle().nth(position) else { return Ok(None) };
        let loaded =
            order.compile(tuning).ok().map(|artifact| launch.function.load(order.device, artifact)).transpose()?;
        loaded.iter().for_each(|_| launch.log(format_args!("runs with {tuning}")));
        let decision = Decision { guard, is_final: true, ..Decision::default() };
        self.choices.push(Choice { decision, code: loaded.clone() });
        Ok(loaded)
    }

    fn observe(&mut self, launch: &Subject, code: Code, choice: Option<usize>) -> Option<Arc<Sample>> {
        let own = self.watches.iter().position(|watch| watch.is_for(launch.grid));
        let at = own.unwrap_or(self.watches.len().min(MAX_GRIDS));
        if at == self.watches.len() {
            self.watches.push(Watch::new((at < MAX_GRIDS).then_some(launch.grid), launch.arguments));
        }
        let (watch, known) = (&mut self.watches[at], choice.map(|at| &self.choices[at].decision));
        self.may_wait &= watch.count(launch, self.may_wait);
        let is_free = self.search.as_mut().is_none_or(|search| {
            search.missed = search.missed.saturating_add(1);
            search.missed > STALE_LAUNCHES
        });
        let (enough, shortest) = launch.thresholds(known.map_or(0, |known| known.tried.len()));
        let verdict = is_free.then(|| watch.verdict(enough, shortest, known.is_none())).flatten();
        let Some(Verdict { steady, is_hopeful, launch_time }) = verdict else { return watch.sample(launch.grid) };

        launch.log(format_args!("takes {launch_time:.1?} a launch, so variants are compiled"));
        let search = Search::start(launch, steady, known.cloned(), code, launch_time, is_hopeful);
        self.guards += u32::from(choice.is_none());
        self.conclude();
        self.search = Some(search);
        None
    }

    /// Keeps the best that the search has found.
    fn conclude(&mut self) {
        if let Some(Search { decision, best, steady: None, .. }) = self.search.take() {
            self.choices.retain(|choice| choice.decision.guard != decision.guard);
            self.choices.push(Choice { decision, code: Some(best) });
        }
    }
}
