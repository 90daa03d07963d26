//! Generators, their settings and the calls that fill memory.

use super::LIBRARY;
use super::distribution::{Bits, Distribution, Float, Normal, Uniform};
use super::engine::Engine;
use super::lanes::Lanes;
use super::poisson::{Column, Histogram, Rounded};
use crate::{Error, Host, Out, PtrMut, Result, StreamHandle, Table, export, host, require};
use anychip_runtime::{Memory, Stream, memory};
use parking_lot::Mutex;
use std::marker::PhantomData;
use std::mem::replace;
use std::sync::Arc;

/// As in `curand.h`.
const VERSION: i32 = 10305;

enumerations! {
    in "curand";
    RandStatus = "curandStatus_t" "CURAND_STATUS_" {
        SUCCESS = 0, VERSION_MISMATCH = 100, NOT_INITIALIZED = 101, ALLOCATION_FAILED = 102, TYPE_ERROR = 103,
        OUT_OF_RANGE = 104, LENGTH_NOT_MULTIPLE = 105, DOUBLE_PRECISION_REQUIRED = 106, LAUNCH_FAILURE = 201,
        PREEXISTING_FAILURE = 202, INITIALIZATION_FAILED = 203, ARCH_MISMATCH = 204, INTERNAL_ERROR = 999,
    }
    Kind = "curandRngType_t" "CURAND_RNG_" {
        TEST = 0, PSEUDO_DEFAULT = 100, PSEUDO_XORWOW = 101, PSEUDO_MRG32K3A = 121, PSEUDO_MTGP32 = 141,
        PSEUDO_MT19937 = 142, PSEUDO_PHILOX4_32_10 = 161, QUASI_DEFAULT = 200, QUASI_SOBOL32 = 201,
        QUASI_SCRAMBLED_SOBOL32 = 202, QUASI_SOBOL64 = 203, QUASI_SCRAMBLED_SOBOL64 = 204,
    }
    Ordering = "curandOrdering_t" "CURAND_ORDERING_" {
        PSEUDO_BEST = 100, PSEUDO_DEFAULT = 101, PSEUDO_SEEDED = 102, PSEUDO_LEGACY = 103, PSEUDO_DYNAMIC = 104,
        QUASI_DEFAULT = 201,
    }
}

handles! {
    in "curand";
    Handle = "curandGenerator_t" to "curandGenerator_st";
    Discrete = "curandDiscreteDistribution_t" to "__anychip_discrete";
}

static GENERATORS: Table<Mutex<Generator>> = Table::new();
const TYPE_ERROR: Error = Error::Status(RandStatus::TYPE_ERROR.0 as u32);

struct Generator {
    engine: Engine,
    is_on_host: bool,
    ordering: Ordering,
    seed: u64,
    /// Where the lanes start when they are next seeded. As in cuRAND, it grows by one for each turn that a lane ends.
    offset: u64,
    /// How many values of its run the next lane has given.
    phase: usize,
    /// Work that is under way keeps the lanes that it was given.
    lanes: Option<Arc<Lanes>>,
    last_histogram: Option<(f64, Arc<Histogram>)>,
}

impl Generator {
    fn lanes(&mut self) -> Arc<Lanes> {
        let count = match self.engine {
            Engine::Philox => 65536,
            Engine::Mrg if self.ordering != Ordering::PSEUDO_LEGACY => 81920,
            _ => 4096,
        };
        let seed = || {
            self.phase = self.offset as usize % self.engine.run();
            Arc::new(Lanes::new(self.engine, count, self.seed, self.offset))
        };
        self.lanes.get_or_insert_with(seed).clone()
    }

    /// The lanes for a call that wants `count` values.
    fn take<D: Distribution>(&mut self, count: usize) -> Result<Arc<Lanes>> {
        let (lanes, run) = (self.lanes(), self.engine.run());
        if !count.is_multiple_of(lanes.values_per_turn::<D>()) {
            return Err(Error::Status(RandStatus::LENGTH_NOT_MULTIPLE.0 as u32));
        }
        let end = self.phase.saturating_add(count / lanes.values_per_turn::<D>());
        (self.offset, self.phase) = (self.offset.wrapping_add((end / run) as u64), end % run);
        Ok(lanes)
    }
}

impl Handle {
    /// `change` says whether the lanes must be seeded again.
    fn change(self, change: impl FnOnce(&mut Generator) -> Result<bool>) -> Result<()> {
        let generator = GENERATORS.get(self.0)?;
        let mut generator = generator.lock();
        change(&mut generator).map(|restarts| _ = generator.lanes.take_if(|_| restarts))
    }

    fn fill<D: Distribution>(self, output: PtrMut<D::Value>, count: usize, distribution: Arc<D>) -> Result<()> {
        let generator = GENERATORS.get(self.0)?;
        let (is_on_host, lanes) = {
            let mut generator = generator.lock();
            (generator.is_on_host, generator.take::<D>(count)?)
        };
        if count == 0 {
            return Ok(());
        }
        let nanoseconds = count as f64 * D::NANOSECONDS;
        let work = move |host: &Host| lanes.generate(host, &*distribution, output, count);
        if is_on_host {
            host::directly(nanoseconds, work)
        } else {
            host::enqueue(&*LIBRARY.stream(self.0).get()?, nanoseconds, work)
        }
    }
}

#[export("curandCreateGenerator", ON_HOST = false)]
#[export("curandCreateGeneratorHost", ON_HOST = true)]
fn create<const ON_HOST: bool>(created: Out<Handle>, kind: Kind) -> Result<()> {
    let engine = match kind.checked().or(Err(TYPE_ERROR))? {
        Kind::PSEUDO_DEFAULT | Kind::PSEUDO_XORWOW => Engine::Xorwow,
        Kind::PSEUDO_MRG32K3A => Engine::Mrg,
        Kind::PSEUDO_PHILOX4_32_10 => Engine::Philox,
        other => return Err(Error::Unsupported(other.name().unwrap_or_default().trim_end_matches('\0'))),
    };
    let generator = Generator {
        engine,
        is_on_host: ON_HOST,
        ordering: Ordering::PSEUDO_DEFAULT,
        phase: 0,
        seed: 0,
        offset: 0,
        lanes: None,
        last_histogram: None,
    };
    Ok(created.set_with(|| Ok(Handle(GENERATORS.insert(Mutex::new(generator)))))?)
}

#[export("curandDestroyGenerator")]
fn destroy(handle: Handle) -> Result<()> {
    LIBRARY.set_stream(handle.0, StreamHandle::default());
    Ok(GENERATORS.remove(handle.0).map(drop)?)
}

#[export("curandGetVersion")]
fn get_version(version: Out<i32>) -> Result<()> {
    Ok(version.set(VERSION)?)
}

#[export("curandSetStream", own)]
fn set_stream(handle: Handle, stream: StreamHandle) -> Result<()> {
    if LIBRARY.vendor()?.is_none() || handle.0 == 0 {
        GENERATORS.get(handle.0)?;
    }
    LIBRARY.set_stream(handle.0, stream);
    Ok(())
}

#[export("curandSetPseudoRandomGeneratorSeed")]
fn set_seed(handle: Handle, seed: u64) -> Result<()> {
    handle.change(|generator| Ok(replace(&mut generator.seed, seed) != seed))
}

#[export("curandSetGeneratorOffset")]
fn set_offset(handle: Handle, offset: u64) -> Result<()> {
    handle.change(|generator| {
        generator.offset = offset;
        Ok(true)
    })
}

#[export("curandSetGeneratorOrdering")]
fn set_ordering(handle: Handle, ordering: Ordering) -> Result<()> {
    handle.change(|generator| {
        match ordering {
            Ordering::PSEUDO_LEGACY | Ordering::PSEUDO_BEST | Ordering::PSEUDO_DEFAULT => {}
            Ordering::PSEUDO_DYNAMIC if !generator.is_on_host => {}
            Ordering::PSEUDO_SEEDED if generator.engine == Engine::Xorwow => {
                return Err(Error::Unsupported("the seeded ordering"));
            }
            _ => return Err(Error::InvalidValue),
        }
        Ok(replace(&mut generator.ordering, ordering) != ordering)
    })
}

/// Only quasi-random generators have dimensions.
#[export("curandSetQuasiRandomGeneratorDimensions")]
fn set_dimensions(handle: Handle, _dimensions: u32) -> Result<()> {
    handle.change(|_| Err(TYPE_ERROR))
}

/// Lanes are seeded when they are first needed.
#[export("curandGenerateSeeds")]
fn generate_seeds(handle: Handle) -> Result<()> {
    handle.change(|_| Ok(true))
}

#[export("curandGenerate")]
fn generate(handle: Handle, output: PtrMut<u32>, count: usize) -> Result<()> {
    handle.fill(output, count, Bits.into())
}

/// Only quasi-random generators have 64 bits.
#[export("curandGenerateLongLong")]
fn generate_long(handle: Handle, _output: PtrMut<u64>, _count: usize) -> Result<()> {
    handle.change(|_| Err(TYPE_ERROR))
}

#[export("curandGenerateUniform?", ":S Double:D")]
fn generate_uniform<T: Float>(handle: Handle, output: PtrMut<T>, count: usize) -> Result<()> {
    handle.fill(output, count, Uniform(PhantomData).into())
}

#[export("curandGenerateNormal?", ":S Double:D", LOG = false)]
#[export("curandGenerateLogNormal?", ":S Double:D", LOG = true)]
fn generate_normal<T: Float, const LOG: bool>(
    handle: Handle, output: PtrMut<T>, count: usize, mean: T, deviation: T,
) -> Result<()> {
    handle.fill(output, count, Normal { mean, deviation, is_log: LOG }.into())
}

#[export("curandGeneratePoisson")]
fn generate_poisson(handle: Handle, output: PtrMut<u32>, count: usize, mean: f64) -> Result<()> {
    let generator = GENERATORS.get(handle.0)?;
    let known = generator.lock().last_histogram.clone().filter(|(known, _)| *known == mean);
    let histogram = match known {
        Some((_, histogram)) => histogram,
        None => match Histogram::new(mean)? {
            Some(histogram) => generator.lock().last_histogram.insert((mean, histogram.into())).1.clone(),
            None => return handle.fill(output, count, Rounded { mean }.into()),
        },
    };
    handle.fill(output, count, histogram)
}

/// `__anychip_discrete`, in the device's memory. Its columns follow it.
#[repr(C)]
#[derive(Clone, Copy)]
struct DiscreteHead {
    mean: f64,
    columns: u64,
}

/// Our device code reads this, so it is never the vendor's.
#[export("curandCreatePoissonDistribution", own)]
fn create_poisson(mean: f64, created: Out<Discrete>) -> Result<()> {
    if !created.is_wanted() {
        return Err(Error::InvalidHandle);
    }
    let columns = Histogram::new(mean)?.map_or(Vec::new(), |histogram| histogram.0);
    let address = memory::allocate(size_of::<DiscreteHead>() + size_of_val(&*columns), Memory::Device, 0)?;
    created.set(Discrete(address))?;
    let head = PtrMut::new(address);
    host::wait_for(&*Stream::legacy()?, 0.0, |host| {
        host.slice_mut(head.offset(1).cast::<Column>(), columns.len())?.copy_from_slice(&columns);
        host.write(head, DiscreteHead { mean, columns: columns.len() as u64 })
    })
}

#[export("curandDestroyDistribution", own)]
fn destroy_distribution(distribution: Discrete) -> Result<()> {
    // SAFETY: The C caller has done with it.
    let freed = unsafe { memory::free(distribution.0, &[Memory::Device]) };
    require(distribution.0 != 0 && freed.is_ok()).or(Err(Error::InvalidHandle))
}
