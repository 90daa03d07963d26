//! Tries candidates against the best code so far, on the program's own launches.

use super::candidates::News;
use super::subject::{Decision, Subject};
use super::timing::{Duel, PATIENCE, Pending, Sample, wait_until};
use super::variants::Code;
use anychip_protocol::tuning::{Steady, Tuning};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

/// The host stays within this many launches of the device, so that those still to come can use what is found.
const BACKLOG: usize = 4;

/// The code for a launch, and where to put its time if that is wanted.
pub type Pick = (Code, Option<Arc<Sample>>);

pub struct Search {
    pub decision: Decision,
    pub best: Code,
    /// Stands for the decision's guard until a candidate brings that.
    pub steady: Option<Steady>,
    /// Launches since the last that it could use.
    pub missed: u32,
    is_remembered: bool,
    launch_time: Duration,
    news: Receiver<News>,
    /// It has arrived, but the device has not yet been idle.
    unloaded: Option<News>,
    challenger: Option<(Tuning, Code, Duel)>,
    pending: Pending,
}

impl Search {
    /// `known` is what earlier searches found for these launches, and `best` its code.
    pub fn start(
        launch: &Subject,
        steady: Steady,
        known: Option<Decision>,
        best: Code,
        launch_time: Duration,
        is_remembered: bool,
    ) -> Self {
        let (steady, fresh) = match &known {
            Some(known) => (known.guard.steady(launch.arguments.len()), None),
            None => (steady.clone(), Some(steady)),
        };
        let decision = known.unwrap_or_default();
        Self {
            news: launch.order().start(steady, decision.clone()),
            decision,
            best,
            steady: fresh,
            missed: 0,
            is_remembered,
            launch_time,
            unloaded: None,
            challenger: None,
            pending: Pending::default(),
        }
    }

    pub fn admits(&self, launch: &Subject) -> bool {
        match &self.steady {
            Some(steady) => steady.admits(launch.grid, launch.arguments),
            None => self.decision.guard.admits(launch.grid, launch.arguments),
        }
    }

    /// `None` once every candidate has been tried. A wait that is in vain clears `may_wait`.
    pub fn pick(&mut self, launch: &Subject, may_wait: &mut bool) -> Option<Pick> {
        self.missed = 0;
        let limit = if *may_wait { PATIENCE + 2 * self.launch_time } else { Duration::ZERO };
        if !wait_until(launch.stream, limit, || self.collect(launch) < BACKLOG) {
            *may_wait = false;
            return Some((self.best.clone(), None));
        }
        while self.challenger.is_none() && self.unloaded.is_none() {
            match self.news.try_recv() {
                Err(TryRecvError::Disconnected) => return None,
                Err(TryRecvError::Empty) => break,
                Ok(News::Guard(guard)) => (self.decision.guard, self.steady) = (guard, None),
                Ok(News::Refused(tuning)) => self.decision.tried.push(tuning),
                Ok(News::NothingLeft) => {
                    self.decision.is_final = true;
                    self.record(launch);
                }
                Ok(ready) => self.unloaded = Some(ready),
            }
        }
        if self.unloaded.is_some() && !launch.can_load(limit * BACKLOG as u32) {
            *may_wait = false;
        } else if let Some(News::Ready(tuning, artifact)) = self.unloaded.take() {
            match launch.function.load(launch.stream.device(), artifact) {
                Ok(code) => {
                    (self.challenger, self.pending) = (Some((tuning, code, Duel::default())), Pending::default())
                }
                Err(_) => self.decision.tried.push(tuning),
            }
        }
        let blocks = launch.grid.count();
        let turn = self.challenger.as_mut().and_then(|(_, code, duel)| Some((duel.next_side(blocks)?, &*code)));
        let code = turn.filter(|&(side, _)| side == 1).map_or(&self.best, |(_, code)| code);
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
                (self.decision.best, self.best) = (Some(tuning.clone()), code);
            }
            self.decision.tried.push(tuning);
            self.record(launch);
        }
        self.pending.len()
    }

    /// The program may end at any time.
    fn record(&self, launch: &Subject) {
        if self.is_remembered && self.steady.is_none() {
            launch.remember(&self.decision);
        }
    }
}
