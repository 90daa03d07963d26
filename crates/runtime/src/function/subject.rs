//! What tuning needs of a launch, its device and the cache.

use super::Function;
use super::candidates::Order;
use super::timing::wait_until;
use super::variants::{Code, Compiled};
use crate::{Result, Stream, memory};
use anychip_hal::settings::Level;
use anychip_protocol::Target;
use anychip_protocol::tuning::{Grid, Guard, Tuning};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const MAX_REMEMBERED: usize = 16;
/// Data of this size is taken not to stay in a CPU's cache.
const LARGE_BYTES: usize = 32 << 20;

/// A launch, and the variant that it is of.
pub struct Subject<'a> {
    pub function: &'a Function,
    pub compiled: &'a Compiled,
    pub stream: &'a Stream,
    pub grid: Grid,
    pub arguments: &'a [u8],
}

/// What is known of the launches that a guard admits.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Decision {
    pub guard: Guard,
    /// `None` if no tuning has beaten the plain code.
    pub best: Option<Tuning>,
    pub tried: Vec<Tuning>,
    /// There is nothing left to try.
    pub is_final: bool,
}

impl Subject<'_> {
    pub fn plain(&self) -> Result<Code> {
        self.function.plain_code(self.stream.device(), self.compiled)
    }

    pub fn is_on_card(&self) -> bool {
        matches!(self.stream.device().info().target, Target::Ptx(_))
    }

    /// A card's driver waits for all its work when it loads code, so that must not be work that waits for the host.
    pub fn can_load(&self, limit: Duration) -> bool {
        !self.is_on_card() || wait_until(self.stream, limit, || self.stream.device().streams.are_idle())
    }

    pub fn order(&self) -> Order {
        let Function { program, signature, .. } = self.function;
        let pointers = signature.parameters.iter().zip(self.function.offsets().0).filter(|(it, _)| it.is_pointer);
        let addresses =
            pointers.filter_map(|(_, at)| self.arguments[at..].first_chunk().copied().map(usize::from_ne_bytes));
        Order {
            source: program.source.detached(),
            device: self.stream.device(),
            name: signature.name.clone(),
            variant: self.compiled.variant.clone(),
            is_large: addresses.filter_map(memory::find).map(|found| found.size).sum::<usize>() >= LARGE_BYTES,
        }
    }

    pub fn log(&self, text: std::fmt::Arguments) {
        Level::Debug.log(format_args!("kernel `{}`: {text}", self.function.name()));
    }

    /// The seconds of work that repay a search after this many tunings were tried, and the shortest launch that can gain.
    pub fn thresholds(&self, tried: usize) -> (f64, f64) {
        let size = self.compiled.plain.get().and_then(|plain| plain.as_ref().ok()).map_or(0, |&(_, size)| size);
        let (kibibytes, cores) = (size as f64 / 1024.0, f64::from(self.stream.device().info().processors));
        if self.is_on_card() {
            return (if tried == 0 { 0.01 + 0.0005 * kibibytes } else { 0.2 }, 12e-6);
        }
        // The compiler takes a core from the kernel, and each tuning is less likely to gain than the last.
        ((0.08 + 0.006 * kibibytes) / cores * if tried == 0 { 1.0 } else { 5.0 * tried as f64 }, 5e-6)
    }

    pub fn recall(&self) -> Vec<Decision> {
        let device = self.stream.device();
        let job = self.function.job(device, &self.compiled.variant, None);
        self.function.program.source.recall(&("decisions", job), &device.info().identity).unwrap_or_default()
    }

    pub fn remember(&self, decision: &Decision) {
        let device = self.stream.device();
        let others = self.recall().into_iter().filter(|other| other.guard != decision.guard);
        let all: Vec<_> = [decision.clone()].into_iter().chain(others).take(MAX_REMEMBERED).collect();
        let job = self.function.job(device, &self.compiled.variant, None);
        self.function.program.source.remember(&("decisions", job), &device.info().identity, &all);
    }

    /// The code of a decision that an earlier run made, unless it has left the cache.
    pub fn revive(&self, decision: &Decision) -> Option<Code> {
        let (Some(tuning), device) = (&decision.best, self.stream.device()) else { return self.plain().ok() };
        let job = self.function.job(device, &self.compiled.variant, Some(tuning.clone()));
        let artifact = self.function.program.source.recall(&job, &device.info().identity)?;
        self.log(format_args!("found in the cache, with {tuning}"));
        self.function.load(device, artifact).ok()
    }
}
