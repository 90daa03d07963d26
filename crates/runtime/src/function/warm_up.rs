//! A card takes a while to start, and programs prepare their data before they launch. Meanwhile their kernels are
//! compiled for a block of any shape, and that code stands in until the cache has better.

use super::candidates::compile_ahead;
use super::variants::Code;
use super::{Function, exit};
use crate::{Device, program, settings};
use anychip_protocol::{Artifact, Job, Target, Variant};
use parking_lot::Mutex;
use std::sync::{Arc, OnceLock};

/// A program with more kernels launches too few of them.
const MOST_KERNELS: usize = 48;

/// Set if a kernel is part of the warm-up. Whoever needs the code first compiles it.
pub type Early = OnceLock<OnceLock<Option<Artifact>>>;

fn early_job(function: &Function, device: &Device) -> Job {
    function.job(device, &Variant { unbounded: true, ..Variant::default() }, None)
}

fn in_background(work: impl FnOnce() + Send + 'static) {
    exit::watch_thread();
    _ = std::thread::Builder::new().name("anychip-warm".into()).spawn(work);
}

/// Of several cards, it is not known which will be used.
pub fn warm_up(devices: &'static [Device]) {
    let is_wanted = |device: &&Device| {
        *settings::TUNING == settings::Tuning::Measured && matches!(device.info().target, Target::Ptx(_))
    };
    let Some(device) = devices.first().filter(|_| devices.len() == 1).filter(is_wanted) else { return };
    let stubs = Some(program::stubs()).filter(|stubs| stubs.len() <= MOST_KERNELS).unwrap_or_default();
    let (mut sources, mut jobs) = (Vec::<(_, Arc<_>)>::new(), Vec::new());
    for function in stubs.into_iter().rev().flat_map(program::function) {
        if function.variants.early.set(OnceLock::new()).is_ok() {
            let program = Arc::as_ptr(&function.program);
            if sources.last().is_none_or(|(known, _)| *known != program) {
                sources.push((program, Arc::new(function.program.source.detached())));
            }
            jobs.extend(sources.last().map(|(_, source)| (source.clone(), function)));
        }
    }
    let threads = std::thread::available_parallelism().map_or(0, |cores| cores.get() / 2).min(jobs.len());
    for jobs in std::iter::repeat_n(Arc::new(Mutex::new(jobs)), threads) {
        in_background(move || {
            for (source, function) in std::iter::from_fn(|| jobs.lock().pop()) {
                let compile = || compile_ahead(&source, device, &early_job(&function, device)).ok();
                function.variants.early.get().inspect(|early| _ = early.get_or_init(compile));
            }
        });
    }
}

impl Function {
    /// The early code and its size, if it can run a variant's launches. The variant is then compiled for later runs.
    pub(super) fn stand_in(&self, device: &'static Device, variant: &Variant) -> Option<(Code, usize)> {
        let (early, block) = self.variants.early.get().zip(variant.block).filter(|_| !variant.exposed_constants)?;
        let (source, job) = (&self.program.source, self.job(device, variant, None));
        if source.recall::<Artifact>(&job, &device.info().identity).is_some() {
            return None;
        }
        let artifact = early.get_or_init(|| compile_ahead(source, device, &early_job(self, device)).ok()).clone()?;
        let size = artifact.size();
        let code = self
            .load(device, artifact)
            .ok()
            .filter(|code| code.resident_blocks(block.iter().product(), 0) > Some(0))?;
        let source = source.detached();
        in_background(move || _ = compile_ahead(&source, device, &job));
        Some((code, size))
    }
}
