//! A driver's device, as the runtime sees it.

use crate::exit::{self, Close};
use crate::kernel::Kernel;
use crate::memory::{Arenas, Block, OUT_OF_REACH};
use crate::queue::{Handle, Queue};
use crate::{Driver, Facts, settings};
use anychip_hal::{self as hal, Command, Error, Info, Limit, Memory, Result};
use anychip_protocol::spirv::HEAP_HEADER_BYTES;
use anychip_protocol::{Artifact, Target};
use parking_lot::Mutex;
use std::alloc::Layout;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::*};
use std::time::{Duration, Instant};

pub struct Device<D: Driver> {
    info: Info,
    context: Arc<Context<D>>,
}

/// What a device's queues and kernels share.
pub struct Context<D: Driver> {
    pub driver: Arc<D>,
    pub facts: Facts,
    pub arenas: Arc<Arenas<D>>,
    /// A queue stays here, after the runtime has dropped it, until its work is done and its report read.
    queues: Mutex<Vec<Arc<Queue<D>>>>,
    /// How many queues have a report that is not yet read.
    pub unread_reports: AtomicUsize,
    /// By their numbers.
    pub kernel_names: Mutex<Vec<String>>,
    pub report_bytes: AtomicUsize,
    /// Its size, and the heap itself once a kernel needs one.
    heap: Mutex<(usize, Option<Arc<Block<D>>>)>,
    has_failed: AtomicBool,
    fault: Mutex<Option<Error>>,
}

impl<D: Driver> Device<D> {
    pub fn open(driver: D, facts: Facts) -> Box<dyn hal::Device> {
        let max_block_threads = facts.max_block_threads.min(1024);
        let info = Info {
            name: facts.name.clone(),
            summary: facts.summary.clone(),
            target: Target::Spirv(facts.target.clone()),
            identity: format!("{} {} {}", facts.name, facts.summary, settings::of_drivers()),
            uuid: facts.uuid,
            pci: facts.pci,
            max_arch: None,
            processors: facts.processors,
            clock_khz: facts.clock_mhz.saturating_mul(1000),
            memory_bytes: facts.memory_bytes,
            memory_clock_khz: 0,
            memory_bus_bits: 0,
            cache_bytes: facts.cache_bytes.try_into().unwrap_or(u32::MAX),
            max_block_threads,
            max_processor_threads: max_block_threads,
            max_processor_blocks: 16,
            max_shared_bytes: facts.local_bytes.try_into().unwrap_or(u32::MAX),
            greatest_priority: -i32::from(facts.has_priorities),
            shares_host_memory: facts.shares_host_memory,
        };
        let driver = Arc::new(driver);
        let context = Arc::new(Context {
            arenas: Arc::new(Arenas::new(driver.clone(), facts.memory_bytes, facts.max_allocation_bytes)),
            driver,
            facts,
            queues: Mutex::default(),
            unread_reports: 0.into(),
            kernel_names: Mutex::default(),
            report_bytes: Limit::PrintfBuffer.initial().into(),
            heap: (Limit::Heap.initial(), None).into(),
            has_failed: false.into(),
            fault: None.into(),
        });
        exit::watch(&context);
        Box::new(Self { info, context })
    }
}

impl<D: Driver> Context<D> {
    fn create_queue(self: &Arc<Self>, priority: i32) -> Result<Handle<D>> {
        exit::check()?;
        let queue = Arc::new(Queue::new(self.driver.create_queue(priority)?));
        let mut queues = self.queues.lock();
        if queues.len() == queues.capacity() {
            queues.retain(|queue| Arc::strong_count(queue) > 1 || !queue.is_spent());
        }
        queues.push(queue.clone());
        Ok(Handle { context: self.clone(), queue })
    }

    /// Returns a block that starts with `data`. A queue of its own keeps this from waiting for the program's work.
    pub fn upload(self: &Arc<Self>, data: &[u8], size: usize) -> Result<Block<D>> {
        let (block, queue) = (Block::new(&self.arenas, size.max(1))?, self.create_queue(0)?);
        if !data.is_empty() {
            // SAFETY: The block outlives the wait.
            unsafe { hal::Queue::submit(&queue, Command::Write { to: block.address, data }) }?;
        }
        hal::Queue::finish(&queue).map(|()| block)
    }

    pub fn heap(self: &Arc<Self>) -> Result<Arc<Block<D>>> {
        let (bytes, heap) = &mut *self.heap.lock();
        if let Some(heap) = heap {
            return Ok(heap.clone());
        }
        // Rounding sizes up can double them.
        let size = HEAP_HEADER_BYTES + 2 * *bytes;
        let mut header = (size as u64).to_le_bytes().to_vec();
        header.resize(HEAP_HEADER_BYTES, 0);
        Ok(heap.insert(Arc::new(self.upload(&header, size)?)).clone())
    }

    /// Records a fault, unless there is one already.
    pub fn fail(&self, error: Error) {
        self.fault.lock().get_or_insert(error);
        self.has_failed.store(true, Release);
    }

    pub fn read_reports(&self) {
        if self.unread_reports.load(Acquire) > 0 && exit::check().is_ok() {
            let queues = self.queues.lock().clone();
            queues.iter().for_each(|queue| queue.read_report(self));
        }
    }
}

impl<D: Driver> Close for Context<D> {
    fn close(&self) {
        let (start, queues) = (Instant::now(), self.queues.lock().clone());
        while queues.iter().any(|queue| queue.is_idle() == Ok(false)) && start.elapsed() < self.facts.exit_timeout {
            std::thread::sleep(Duration::from_micros(200));
        }
        self.read_reports();
    }
}

fn host_layout(size: usize) -> Result<Layout> {
    Layout::from_size_align(size, 4096).map_err(|_| Error::OutOfMemory)
}

impl<D: Driver> hal::Device for Device<D> {
    fn info(&self) -> &Info {
        &self.info
    }

    fn allocate(&self, size: usize, kind: Memory) -> Result<usize> {
        if kind == Memory::Device || self.context.facts.has_shared_memory {
            return self.context.arenas.allocate(size, kind);
        }
        if kind == Memory::Managed {
            let device = &self.context.facts.target.device;
            return Err(Error::Unsupported(format!("managed memory is not supported on {device}")));
        }
        // SAFETY: The size is not zero.
        let address = unsafe { std::alloc::alloc(host_layout(size)?) } as usize;
        if address == 0 {
            return Err(Error::OutOfMemory);
        }
        OUT_OF_REACH.insert(address, size);
        Ok(address)
    }

    unsafe fn free(&self, address: usize, _: Memory) -> Result<()> {
        // SAFETY: The memory came from `allocate`, with this layout if it is the host's, and nothing uses it.
        unsafe {
            match OUT_OF_REACH.remove(address) {
                Some(size) => host_layout(size).map(|layout| std::alloc::dealloc(address as _, layout)),
                None => self.context.arenas.free(address),
            }
        }
    }

    unsafe fn register(&self, address: usize, size: usize) -> Result<usize> {
        if !self.info.shares_host_memory {
            OUT_OF_REACH.insert(address, size);
        }
        Ok(address)
    }

    unsafe fn unregister(&self, address: usize) -> Result<()> {
        OUT_OF_REACH.remove(address);
        Ok(())
    }

    fn free_memory(&self) -> Result<usize> {
        Ok(self.context.arenas.available())
    }

    fn create_queue(&self, priority: i32) -> Result<Box<dyn hal::Queue>> {
        Ok(Box::new(self.context.create_queue(priority)?))
    }

    unsafe fn load(
        &self,
        name: &str,
        artifact: Artifact,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Arc<dyn hal::Kernel>> {
        let Artifact::Spirv(code) = artifact else {
            return Err(Error::BadCode("the compiler returned no SPIR-V".into()));
        };
        // SAFETY: The caller trusts the code.
        Ok(Arc::new(unsafe { Kernel::load(&self.context, name, code, variable) }?))
    }

    fn set_limit(&self, limit: Limit, value: usize) -> Result<()> {
        let mut heap = self.context.heap.lock();
        match limit {
            Limit::Heap | Limit::PrintfBuffer if value > self.info.memory_bytes / 2 => return Err(Error::OutOfMemory),
            Limit::Heap if heap.1.is_some() && value != heap.0 => {
                return Err(Error::Unsupported("the heap cannot be resized once a kernel has used it".into()));
            }
            Limit::Heap => heap.0 = value,
            Limit::PrintfBuffer => self.context.report_bytes.store(value, Relaxed),
            // Drivers size private memory themselves, and the stack for recursion is fixed.
            Limit::Stack => {}
        }
        Ok(())
    }

    fn fault(&self) -> Option<Error> {
        if self.context.has_failed.load(Acquire) { self.context.fault.lock().clone() } else { None }
    }

    fn flush_output(&self) {
        self.context.read_reports();
    }

    fn reset(&self) -> Result<()> {
        let context = &self.context;
        context.read_reports();
        context.has_failed.store(false, Release);
        *context.fault.lock() = None;
        *context.heap.lock() = (Limit::Heap.initial(), None);
        context.report_bytes.store(Limit::PrintfBuffer.initial(), Relaxed);
        Ok(())
    }
}
