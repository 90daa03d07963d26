//! Compiles the tunings that are proposed for a kernel, on threads of their own.

use crate::Device;
use crate::compiler::Source;
use anychip_hal::settings::Level;
use anychip_protocol::tuning::{Steady, Tuning};
use anychip_protocol::{Artifact, Job, Variant};
use parking_lot::{Mutex, RwLock};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Once, OnceLock};

/// A coarsened grid still needs this many threads for each multiprocessor.
const FEWEST_THREADS: u64 = 256;

/// Read-locked while a driver compiles. A driver does not survive its own unloading, so the process's exit waits.
static DRIVER: RwLock<()> = RwLock::new(());

/// What a thread needs to compile a kernel. It owns the code, whose library may be unloaded meanwhile.
pub struct Order {
    pub source: Source,
    pub device: &'static Device,
    pub name: String,
    pub variant: Variant,
}

pub type Candidate = (Tuning, Artifact);

impl Order {
    fn ask(&self, job: &Job) -> Option<Artifact> {
        let reply = self.source.compile_quietly(job, &self.device.info().identity);
        reply.inspect_err(|(_, reason)| Level::Debug.log(format_args!("a tuning is left out: {reason}"))).ok()
    }

    pub fn proposals(&self, steady: Steady) -> Vec<Tuning> {
        let (name, target) = (self.name.clone(), self.device.info().target.clone());
        match self.variant.block.and_then(|block| self.ask(&Job::Survey { name, target, block, steady })) {
            Some(Artifact::Survey(tunings)) => tunings,
            _ => Vec::new(),
        }
    }

    pub fn compile(&self, tuning: &Tuning) -> Option<Artifact> {
        let (info, variant) = (self.device.info(), Variant { tuning: Some(tuning.clone()), ..self.variant.clone() });
        let job = Job::Kernel { name: self.name.clone(), target: info.target.clone(), variant };
        let artifact = self.ask(&job)?;
        let artifact = {
            let _compiling = DRIVER.try_read()?;
            let compiled = self.device.hal.precompile(artifact);
            compiled.inspect_err(|error| Level::Debug.log(format_args!("a tuning is left out: {error}"))).ok()?
        };
        self.source.remember(&job, &info.identity, &artifact);
        Some(artifact)
    }

    /// The channel closes after the last candidate. Dropping it stops the work.
    pub fn start(self, steady: Steady) -> Receiver<Candidate> {
        wait_at_exit();
        let (sender, receiver) = mpsc::channel();
        // With no thread there are no candidates.
        _ = std::thread::Builder::new().name("anychip-tune".into()).spawn(move || self.run(steady, &sender));
        receiver
    }

    fn run(&self, steady: Steady, sender: &Sender<Candidate>) {
        let fewest = FEWEST_THREADS * u64::from(self.device.info().processors);
        let fills_device = |tuning: &Tuning| {
            let sizes = tuning.guard.grid.zip(self.variant.block).map(|(grid, block)| [grid.blocks, block].concat());
            let threads = sizes.map(|sizes| sizes.into_iter().map(u64::from).fold(1, u64::saturating_mul));
            let copies = u64::from(tuning.coarsening.copies());
            copies == 1 || threads.is_none_or(|threads| threads >= fewest * copies)
        };
        let tunings: Vec<_> = self.proposals(steady).into_iter().filter(fills_device).collect();
        let threads = tunings.len().min(std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2));
        let left = Mutex::new(tunings.into_iter());
        let work = || {
            let compiled =
                std::iter::from_fn(|| left.lock().next()).filter_map(|it| Some((it.clone(), self.compile(&it)?)));
            _ = compiled.map(|candidate| sender.send(candidate)).find(Result::is_err);
        };
        std::thread::scope(|scope| {
            (1..threads).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
    }
}

fn wait_at_exit() {
    static OWNER: OnceLock<u32> = OnceLock::new();
    extern "C" fn wait() {
        // A forked child has the lock without the threads that hold it.
        if OWNER.get() == Some(&std::process::id()) {
            std::mem::forget(DRIVER.write());
        }
    }
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        _ = OWNER.set(std::process::id());
        // SAFETY: The handler is a function of this library, which is never unloaded.
        unsafe { libc::atexit(wait) };
    });
}
