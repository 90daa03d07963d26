//! A kernel: its limits and its launches.

mod candidates;
mod exit;
mod samplers;
mod search;
mod subject;
mod timing;
mod tuner;
mod variants;
mod warm_up;
mod watch;

pub(crate) use samplers::note_sampler;
pub(crate) use warm_up::warm_up;

use crate::children::Children;
use crate::error::readable;
use crate::graph::Operation;
use crate::program::Program;
use crate::{Device, Error, Result, Stream, memory, require, settings};
use anychip_hal::{Arguments, Command, Info, Shape, settings::Level};
use anychip_image::{Description, ONCE, Region};
use anychip_protocol::{DISTINCT_ALIGN, Target};
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use variants::Variants;

pub const WARP_SIZE: u32 = 32;
pub const MAX_BLOCK: [u32; 3] = [1024, 1024, 64];
pub const MAX_GRID: [u32; 3] = [i32::MAX as u32, 65535, 65535];
/// The shared memory that a block may have without asking for more.
pub const USUAL_SHARED_BYTES: usize = 48 << 10;
/// The same for HIP.
pub const USUAL_HIP_SHARED_BYTES: usize = 64 << 10;

pub struct Function {
    /// What the host names it by.
    pub stub: usize,
    program: Arc<Program>,
    signature: anychip_image::Kernel,
    arch: u32,
    argument_bytes: usize,
    argument_align: usize,
    max_dynamic_shared_bytes: AtomicUsize,
    /// A hint, kept only to be read back.
    pub carveout: AtomicI32,
    variants: Variants,
    /// Set once its code is seen to launch kernels.
    children: OnceLock<Children>,
    region: Option<Region>,
    once: OnceLock<Arc<Function>>,
}

/// A launch that a graph holds, with its own copy of the arguments.
pub struct Launch {
    pub function: Arc<Function>,
    pub shape: Shape,
    /// The address of each argument.
    pub values: Vec<usize>,
    _arguments: Arguments,
}

impl Launch {
    unsafe fn new(function: &Arc<Function>, shape: Shape, values: *const *const u8) -> Result<Self> {
        // SAFETY: The caller gives the addresses.
        let arguments = unsafe { function.pack(values) }?;
        let values = function.offsets().0.into_iter().map(|offset| arguments.bytes().as_ptr() as usize + offset);
        Ok(Self { function: function.clone(), shape, values: values.collect(), _arguments: arguments })
    }

    /// For a kernel that launches others.
    unsafe fn submit_family(self, stream: &Stream) -> Result<()> {
        stream.steer(move |stream| {
            let Self { function, shape, values, _arguments } = &self;
            let children = function.children.get_or_init(Children::default);
            // SAFETY: The addresses are in our own buffer, and the caller vouches for what they hold.
            unsafe {
                children.run(&function.program, stream, function.prepare(*shape, values.as_ptr().cast(), stream)?)
            }
        })
    }

    pub(crate) unsafe fn submit(&self, stream: &Stream) -> Result<()> {
        // SAFETY: The addresses are in our own buffer, and the caller vouches for what they hold.
        unsafe { self.function.launch(self.shape, self.values.as_ptr().cast(), stream) }
    }
}

impl Function {
    pub(crate) fn new(
        stub: usize,
        program: Arc<Program>,
        signature: anychip_image::Kernel,
        image: &Description,
    ) -> Self {
        let usual_bytes = if image.is_hip { USUAL_HIP_SHARED_BYTES } else { USUAL_SHARED_BYTES };
        let layouts =
            || signature.parameters.iter().map(|parameter| (parameter.size as usize, parameter.align as usize));
        Self {
            stub,
            program,
            arch: image.arch,
            argument_bytes: layouts().fold(0, |end: usize, (size, align)| end.next_multiple_of(align) + size),
            argument_align: layouts().fold(1, |most, (_, align)| most.max(align)),
            max_dynamic_shared_bytes: usual_bytes.saturating_sub(signature.static_shared_bytes as usize).into(),
            carveout: (-1).into(),
            variants: Variants::default(),
            children: OnceLock::new(),
            region: image.regions.iter().find(|region| region.kernel == signature.name).cloned(),
            once: OnceLock::new(),
            signature,
        }
    }

    /// If it is one of OpenMP's target regions.
    pub fn region(&self) -> Option<&Region> {
        self.region.as_ref()
    }

    /// A region's code for launches that have a thread for each iteration.
    pub fn once(&self) -> &Arc<Self> {
        self.once.get_or_init(|| {
            let signature =
                anychip_image::Kernel { name: self.signature.name.clone() + ONCE, ..self.signature.clone() };
            Arc::new(Self::new(
                self.stub,
                self.program.clone(),
                signature,
                &Description { arch: self.arch, ..Description::default() },
            ))
        })
    }

    pub(crate) fn name(&self) -> String {
        readable(&self.signature.name)
    }

    /// The compute capability that the kernel was compiled for.
    pub fn arch(&self) -> u32 {
        self.arch
    }

    pub fn static_shared_bytes(&self) -> usize {
        self.signature.static_shared_bytes as usize
    }

    pub fn max_dynamic_shared_bytes(&self) -> usize {
        self.max_dynamic_shared_bytes.load(Relaxed)
    }

    pub fn set_max_dynamic_shared_bytes(&self, bytes: usize) -> Result<()> {
        require(self.static_shared_bytes() + bytes <= Device::current()?.info().max_shared_bytes as usize)?;
        self.max_dynamic_shared_bytes.store(bytes, Relaxed);
        Ok(())
    }

    pub fn max_threads(&self, info: &Info) -> u32 {
        self.signature.max_threads.unwrap_or(u32::MAX).min(info.max_block_threads)
    }

    /// How many such blocks one multiprocessor holds at a time.
    pub fn occupancy(&self, device: &'static Device, threads: u32, dynamic_shared_bytes: usize) -> u32 {
        let info = device.info();
        if !(1..=self.max_threads(info)).contains(&threads) || dynamic_shared_bytes > self.max_dynamic_shared_bytes() {
            return 0;
        }
        // Registers count on a card. A cooperative launch uses this same variant.
        let kernel = matches!(info.target, Target::Ptx(_)).then(|| self.kernel(device, None));
        if let Some(blocks) = kernel.and_then(|kernel| kernel.ok()?.resident_blocks(threads, dynamic_shared_bytes)) {
            return blocks;
        }
        let by_memory = info.max_shared_bytes as usize / (self.static_shared_bytes() + dynamic_shared_bytes).max(1);
        let by_threads = info.max_processor_threads / threads.next_multiple_of(WARP_SIZE);
        info.max_processor_blocks.min(by_threads).min(by_memory as u32)
    }

    /// The largest block size that keeps the most threads resident, after the smallest grid that fills the device.
    /// A `limit` of zero is none.
    pub fn best_block_size(&self, limit: u32, dynamic_shared_bytes: impl Fn(u32) -> usize) -> Result<(u32, u32)> {
        let device = Device::current()?;
        let info = device.info();
        let largest = if limit == 0 { self.max_threads(info) } else { self.max_threads(info).min(limit) };
        let sizes = (1..=largest.div_ceil(WARP_SIZE)).map(|warps| (warps * WARP_SIZE).min(largest));
        let choices =
            sizes.map(|size| (self.occupancy(device, size, dynamic_shared_bytes(size)) * info.processors, size));
        Ok(choices.filter(|&(grid, _)| grid > 0).max_by_key(|(grid, size)| grid * size).unwrap_or((0, 0)))
    }

    fn check(&self, device: &'static Device, shape: &Shape) -> Result<()> {
        let info = device.info();
        let fits = |sizes: [u32; 3], limits: [u32; 3]| {
            sizes.into_iter().zip(limits).all(|(size, limit)| (1..=limit).contains(&size))
        };
        let threads = shape.block_threads();
        if !fits(shape.grid, MAX_GRID) || !fits(shape.block, MAX_BLOCK) || threads > info.max_block_threads.into() {
            return Err(Error::InvalidConfiguration);
        }
        require(threads <= self.max_threads(info).into() && shape.shared_bytes <= self.max_dynamic_shared_bytes())?;
        require(self.static_shared_bytes() + shape.shared_bytes <= info.max_shared_bytes as usize)?;
        let resident = || self.occupancy(device, threads as u32, shape.shared_bytes) * info.processors;
        if shape.cooperative && shape.blocks() > resident().into() {
            Err(Error::CooperativeLaunchTooLarge)
        } else {
            Ok(())
        }
    }

    /// Where each parameter starts when they are packed, and the size of them all.
    pub fn offsets(&self) -> (Vec<usize>, usize) {
        let place = |end: &mut usize, parameter: &anychip_image::Parameter| {
            let start = end.next_multiple_of(parameter.align as usize);
            *end = start + parameter.size as usize;
            Some(start)
        };
        (self.signature.parameters.iter().scan(0, place).collect(), self.argument_bytes)
    }

    /// The launch as a node of a graph.
    ///
    /// # Safety
    /// `values` is null or holds the address of a value for each parameter.
    pub unsafe fn operation(self: &Arc<Self>, shape: Shape, values: *const *const u8) -> Result<Operation> {
        self.check(Device::current()?, &shape)?;
        // SAFETY: The contract is the same.
        Ok(Operation::Launch(Arc::new(unsafe { Launch::new(self, shape, values) }?)))
    }

    unsafe fn pack(&self, values: *const *const u8) -> Result<Arguments> {
        let mut arguments = Arguments::with_capacity(self.argument_bytes, self.argument_align);
        for (index, parameter) in self.signature.parameters.iter().enumerate() {
            // SAFETY: The caller gives one valid address for each parameter.
            let value = unsafe {
                require(!values.is_null() && !values.add(index).read().is_null())?;
                std::slice::from_raw_parts(values.add(index).read(), parameter.size as usize)
            };
            arguments.push(value, parameter.align as usize);
        }
        Ok(arguments)
    }

    /// # Safety
    /// As for `operation`, and the kernel is safe to run with those values.
    pub unsafe fn launch(self: &Arc<Self>, shape: Shape, values: *const *const u8, stream: &Stream) -> Result<()> {
        // SAFETY: The contract is the same.
        unsafe {
            if stream.capture_with(|| self.operation(shape, values))? {
                return Ok(());
            }
            let submit = self.prepare(shape, values, stream)?;
            match self.children.get() {
                Some(_) => Launch::new(self, shape, values)?.submit_family(stream),
                None => submit(),
            }
        }
    }

    /// Checks a launch and compiles its code. The result submits it.
    pub(crate) unsafe fn prepare(
        &self,
        shape: Shape,
        values: *const *const u8,
        stream: &Stream,
    ) -> Result<impl FnOnce() -> Result<()>> {
        let device = stream.device();
        device.check()?;
        self.check(device, &shape)?;
        // SAFETY: The caller gives the addresses.
        let arguments = unsafe { self.pack(values) }?;
        let is_general = !*settings::LAZY_JIT || shape.cooperative && matches!(device.info().target, Target::Ptx(_));
        // SAFETY: `pack` has checked the addresses.
        let known = (!is_general).then(|| (shape.block, unsafe { self.distinct(values) }));
        let (kernel, sample) = self.code_for(known, &shape, arguments.bytes(), stream)?;
        Level::Trace.log(format_args!("launching {} with {shape:?}", self.signature.name));
        // SAFETY: The variant suits the shape, and the caller vouches for the arguments.
        let launch = move || unsafe { stream.submit(Command::Launch { kernel: &kernel, shape, arguments }) };
        Ok(move || timing::submit(sample, stream, launch))
    }

    /// The pointer arguments that share their allocation with no other, if that says anything.
    unsafe fn distinct(&self, values: *const *const u8) -> u64 {
        // SAFETY: The caller gives one valid address for each parameter.
        let read = |index: usize| unsafe { values.add(index).read().cast::<usize>().read_unaligned() };
        let alone = memory::alone(
            self.signature.parameters.iter().enumerate().map(|(index, it)| it.is_pointer.then(|| read(index))),
        );
        let is_unaligned = |index: &usize| alone >> index & 1 == 1 && !read(*index).is_multiple_of(DISTINCT_ALIGN);
        let alone =
            (0..self.signature.parameters.len().min(64)).filter(is_unaligned).fold(alone, |bits, at| bits ^ 1 << at);
        if alone.count_ones() > 1 { alone } else { 0 }
    }
}
