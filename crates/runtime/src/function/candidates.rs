//! Compiles the tunings that are proposed for a kernel, on threads of their own.

use super::exit;
use super::subject::Decision;
use crate::Device;
use crate::compiler::Source;
use anychip_hal::settings::Level;
use anychip_protocol::tuning::{Guard, Steady, Survey, Tuning};
use anychip_protocol::{Artifact, Job, Target, Variant};
use parking_lot::Mutex;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// A coarsened grid still needs this many threads for each multiprocessor.
const FEWEST_THREADS: u64 = 256;

/// What a thread needs to compile a kernel. It owns the code, whose library may be unloaded meanwhile.
pub struct Order {
    pub source: Source,
    pub device: &'static Device,
    pub name: String,
    pub variant: Variant,
    pub is_large: bool,
}

pub enum News {
    /// The first, which holds for every candidate.
    Guard(Guard),
    Ready(Tuning, Artifact),
    Refused(Tuning),
    NothingLeft,
}

/// A failure is no error, for other code can run the kernel.
fn ask(source: &Source, device: &Device, job: &Job) -> Option<Artifact> {
    let reply = source.compile_quietly(job, &device.info().identity, Stdio::null);
    reply.inspect_err(|(_, reason)| Level::Debug.log(format_args!("a variant is left out: {reason}"))).ok()
}

pub enum Missing {
    Refused,
    /// It may be had once the process has run for longer.
    TooSlow,
}

/// Compiles all the way to the device's own code, and puts that in the cache.
pub fn compile_ahead(source: &Source, device: &Device, job: &Job) -> Result<Artifact, Missing> {
    let artifact = ask(source, device, job).ok_or(Missing::Refused)?;
    if !matches!(&artifact, Artifact::Ptx(code) if code.binary.is_empty()) {
        return Ok(artifact);
    }
    // NVIDIA's compiler takes about this long.
    let kibibytes = artifact.size() as f64 / 1024.0;
    if !exit::can_afford(Duration::from_secs_f64(0.01 + 0.0015 * kibibytes * (1.0 + kibibytes / 100.0))) {
        return Err(Missing::TooSlow);
    }
    let artifact = exit::hold_off(|| device.hal.precompile(artifact)).map_err(|error| {
        Level::Debug.log(format_args!("a variant is left out: {error}"));
        Missing::Refused
    })?;
    source.remember(job, &device.info().identity, &artifact);
    Ok(artifact)
}

impl Order {
    pub fn proposals(&self, steady: Steady, best: Option<Tuning>) -> Option<(Guard, Vec<Tuning>)> {
        let (name, target) = (self.name.clone(), self.device.info().target.clone());
        let survey = Survey { block: self.variant.block?, steady, is_large: self.is_large, best };
        match ask(&self.source, self.device, &Job::Survey { name, target, survey })? {
            Artifact::Survey(guard, tunings) => Some((guard, tunings)),
            _ => None,
        }
    }

    fn is_for_card(&self) -> bool {
        matches!(self.device.info().target, Target::Ptx(_))
    }

    pub fn compile(&self, tuning: &Tuning) -> Result<Artifact, Missing> {
        let (info, variant) = (self.device.info(), Variant { tuning: Some(tuning.clone()), ..self.variant.clone() });
        let job = Job::Kernel { name: self.name.clone(), target: info.target.clone(), variant };
        compile_ahead(&self.source, self.device, &job)
    }

    /// The channel closes after the last candidate. Dropping it stops the work.
    pub fn start(self, steady: Steady, known: Decision) -> Receiver<News> {
        exit::watch_thread();
        let (sender, receiver) = mpsc::channel();
        // With no thread there are no candidates.
        _ = std::thread::Builder::new().name("anychip-tune".into()).spawn(move || self.run(steady, known, &sender));
        receiver
    }

    fn run(&self, steady: Steady, known: Decision, sender: &Sender<News>) -> Option<()> {
        let fewest = FEWEST_THREADS * u64::from(self.device.info().processors);
        let fills_device = |tuning: &Tuning| {
            let sizes = tuning.guard.grid.zip(self.variant.block).map(|(grid, block)| [grid.blocks, block].concat());
            let threads = sizes.map(|sizes| sizes.into_iter().map(u64::from).fold(1, u64::saturating_mul));
            let copies = u64::from(tuning.coarsening.copies());
            copies == 1 || threads.is_none_or(|threads| threads >= fewest * copies)
        };
        let Some((guard, mut tunings)) = self.proposals(steady, known.best) else {
            return sender.send(News::NothingLeft).ok();
        };
        sender.send(News::Guard(guard)).ok()?;
        tunings.retain(|tuning| fills_device(tuning) && !known.tried.contains(tuning));
        // On the CPU device, each thread makes one candidate, and the next search goes on from the best.
        let (cores, is_last) =
            (std::thread::available_parallelism().map_or(1, usize::from), self.is_for_card() || tunings.is_empty());
        let (threads, left) = (tunings.len().min(cores / if is_last { 2 } else { 8 }), Mutex::new(tunings.into_iter()));
        let is_put_off = AtomicBool::new(false);
        let work = || {
            for tuning in std::iter::from_fn(|| left.lock().next()) {
                let news = match self.compile(&tuning) {
                    Ok(artifact) => News::Ready(tuning, artifact),
                    Err(Missing::Refused) => News::Refused(tuning),
                    Err(Missing::TooSlow) => {
                        is_put_off.store(true, Relaxed);
                        continue;
                    }
                };
                let is_enough = !is_last && matches!(news, News::Ready(..));
                if sender.send(news).is_err() || is_enough {
                    break;
                }
            }
        };
        std::thread::scope(|scope| {
            (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        (is_last && !is_put_off.into_inner()).then(|| _ = sender.send(News::NothingLeft))
    }
}
