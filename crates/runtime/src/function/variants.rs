//! A kernel's compiled variants: one for each shape of block and set of distinct pointers, up to a limit.

use super::Function;
use super::samplers;
use super::search::Pick;
use super::subject::Subject;
use super::tuner::Tuner;
use super::warm_up::Early;
use crate::children::Children;
use crate::device::Lifetime;
use crate::program::CONSTANTS_EXPOSED;
use crate::{Device, Error, Result, Stream, memory, settings};
use anychip_hal::{self as hal, Shape, settings::Level};
use anychip_protocol::tuning::{Grid, Tuning};
use anychip_protocol::{Artifact, Job, Target, Variant};
use parking_lot::{Mutex, RwLock};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

/// After this many variants, a kernel is compiled once more, for any launch.
const MAX_VARIANTS: usize = 8;

pub type Code = Arc<dyn hal::Kernel>;
/// A launch's shape of block and its distinct pointers.
pub type Facts = ([u32; 3], u64);

#[derive(Default)]
pub struct Variants {
    all: RwLock<Vec<Arc<Compiled>>>,
    pub early: Early,
}

pub struct Compiled {
    lifetime: Lifetime,
    pub variant: Variant,
    /// With the size of its code. A failure is kept too, so that it is met only once.
    pub plain: OnceLock<Result<(Code, usize)>>,
    tuner: Mutex<Option<Tuner>>,
}

impl Variants {
    fn choose(&self, device: &Device, known: Option<Facts>) -> Arc<Compiled> {
        let (lifetime, small_allocations) = (device.lifetime(), memory::all_are_small());
        let exposed_constants = CONSTANTS_EXPOSED.load(Relaxed) && matches!(device.info().target, Target::Ptx(_));
        let is_usable = |known: &&Arc<Compiled>| {
            let made_for = (known.variant.small_allocations, known.variant.exposed_constants);
            known.lifetime == lifetime && made_for == (small_allocations, exposed_constants)
        };
        // A driver cannot be trusted with a block that is one thread wide, unless the code is made for it.
        let has_limit = !matches!((known, &device.info().target), (Some(([1, ..], _)), Target::Spirv(_)));
        let is_full =
            |variants: &[Arc<Compiled>]| has_limit && variants.iter().filter(is_usable).count() >= MAX_VARIANTS;
        let find = |variants: &[Arc<Compiled>]| {
            let facts = |variant: &Variant| variant.block.map(|block| (block, variant.distinct));
            let made_for = |known| variants.iter().filter(is_usable).find(|other| facts(&other.variant) == known);
            made_for(known).or_else(|| made_for(None).filter(|_| is_full(variants))).cloned()
        };
        if let Some(found) = find(&self.all.read()) {
            return found;
        }
        let mut variants = self.all.write();
        variants.retain(|known| !known.lifetime.is_over());
        find(&variants).unwrap_or_else(|| {
            let (block, distinct) = known.filter(|_| !is_full(&variants)).unzip();
            let distinct = distinct.unwrap_or(0);
            let variant = Variant { block, distinct, small_allocations, exposed_constants, ..Variant::default() };
            let compiled = Arc::new(Compiled { lifetime, variant, plain: OnceLock::new(), tuner: Mutex::default() });
            variants.push(compiled.clone());
            compiled
        })
    }
}

impl Function {
    /// The code for launches with these facts, or for any.
    pub(crate) fn kernel(&self, device: &'static Device, known: Option<Facts>) -> Result<Code> {
        self.plain_code(device, &self.variants.choose(device, known))
    }

    /// The best code so far for a launch, and where to put its time if that is wanted.
    pub(super) fn code_for(
        &self,
        known: Option<Facts>,
        shape: &Shape,
        arguments: &[u8],
        stream: &Stream,
    ) -> Result<Pick> {
        let device = stream.device();
        let compiled = self.variants.choose(device, known);
        // Other drivers compile only as they load, which would hold up the launch.
        let can_tune = compiled.variant.block.is_some() && !matches!(device.info().target, Target::Spirv(_));
        if !can_tune || shape.cooperative || *settings::TUNING == settings::Tuning::Off {
            return Ok((self.plain_code(device, &compiled)?, None));
        }
        let grid = Grid { blocks: shape.grid, shared_bytes: shape.shared_bytes as u32 };
        let arguments = &samplers::after_arguments(arguments);
        let subject = Subject { function: self, compiled: &compiled, stream, grid, arguments };
        // The tuner may be waiting for the device on another thread.
        match compiled.tuner.try_lock() {
            Some(mut tuner) => tuner.get_or_insert_with(|| Tuner::new(&subject)).pick(&subject),
            None => Ok((self.plain_code(device, &compiled)?, None)),
        }
    }

    pub(super) fn job(&self, device: &Device, variant: &Variant, tuning: Option<Tuning>) -> Job {
        let (name, target) = (self.signature.name.clone(), device.info().target.clone());
        Job::Kernel { name, target, variant: Variant { tuning, ..variant.clone() } }
    }

    pub(super) fn plain_code(&self, device: &'static Device, compiled: &Compiled) -> Result<Code> {
        let compile = || {
            if let Some(early) = self.stand_in(device, &compiled.variant) {
                return Ok(early);
            }
            let (job, identity) = (self.job(device, &compiled.variant, None), &device.info().identity);
            let artifact = self.program.source.compile(job.clone(), identity)?;
            let size = artifact.size();
            let code = self.load(device, artifact)?;
            code.take_completed().inspect(|completed| self.program.source.remember(&job, identity, completed));
            Ok((code, size))
        };
        compiled.plain.get_or_init(compile).as_ref().map(|(code, _)| code.clone()).map_err(|&error| error)
    }

    pub(super) fn load(&self, device: &'static Device, artifact: Artifact) -> Result<Code> {
        let name = &self.name();
        match &artifact {
            Artifact::Ptx(code) => settings::dump_processed(&self.signature.name, "ptx", code.ptx.as_bytes()),
            Artifact::Spirv(code) => settings::dump_processed(&self.signature.name, "spv", &code.spirv),
            Artifact::Cpu(code) => {
                code.remarks.iter().for_each(|remark| Level::Debug.log(format_args!("kernel `{name}`: {remark}")));
            }
            _ => {}
        }
        let mut failure = None;
        let mut variable = |name: &str| {
            if name == anychip_image::REQUESTS {
                self.children.get_or_init(Children::default);
            }
            let address = self.program.locate(device, name).inspect_err(|&error| failure = Some(error));
            address.map(|range| range.start).map_err(|_| hal::Error::BadCode(format!("no address for `{name}`")))
        };
        // SAFETY: The artifact is our compiler's, made from the program's own code.
        let kernel = unsafe { device.hal.load(name, artifact, &mut variable) };
        kernel.map_err(|error| match error {
            hal::Error::BadCode(reason) => {
                failure.unwrap_or_else(|| Error::InvalidImage.because(format_args!("kernel `{name}`: {reason}")))
            }
            other => other.into(),
        })
    }
}
