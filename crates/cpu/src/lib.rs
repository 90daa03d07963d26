//! The CPU back end.
//!
//! A [`queue`] turns commands into [`job`]s and posts one at a time on its [`board`]. The threads of the [`pool`], and
//! any thread that waits for the queue, claim parts of it; whoever finishes the last part posts the next job. The
//! [`monitor`] adds threads where work would otherwise never start.

#![allow(unsafe_code, reason = "this crate maps memory and enters generated code")]

mod allocator;
mod board;
mod guard;
mod job;
mod kernel;
mod machine;
mod mapping;
mod monitor;
mod pool;
mod queue;
mod services;
mod sharing;
mod team;
#[cfg(test)]
mod tests;
mod word;

use allocator::Allocator;
use anychip_hal::settings::{Candidate, Selection};
use anychip_hal::sharing::Sharing;
use anychip_hal::{Backend, Device, Error, Info, Limit, Memory, Result};
use anychip_protocol::Artifact;
use parking_lot::Mutex;
use pool::Pool;
use services::Services;
use std::sync::{Arc, LazyLock};

pub const BACKEND: Backend = Backend { name: "cpu", open };

fn open() -> Result<Vec<Box<dyn Device>>> {
    let cpu = Box::new(Cpu::new(machine::describe()?)) as Box<dyn Device>;
    Selection::read()?.apply(vec![vec![Candidate { kinds: vec!["cpu"], device: Ok(cpu) }]])
}

/// A queue for routines that are not the work of the CPU device.
pub fn routine_queue() -> Box<dyn anychip_hal::Queue> {
    static THREADS: LazyLock<(Arc<Pool>, Arc<Services>)> = LazyLock::new(|| {
        (Pool::new(std::thread::available_parallelism().map_or(1, usize::from)).into(), Services::new().into())
    });
    Box::new(queue::Handle::new(THREADS.0.clone(), THREADS.1.clone()))
}

/// The most shared memory, static and dynamic, of one block. It is what an H100 allows.
const MAX_SHARED_BYTES: u32 = 227 << 10;

struct Cpu {
    info: Info,
    /// Device memory, and then the other kinds. They share no page, because exporting replaces whole pages.
    memory: Mutex<[Allocator; 2]>,
    exports: Mutex<sharing::Exports>,
    pool: Arc<Pool>,
    services: Arc<Services>,
}

impl Cpu {
    fn new(info: Info) -> Self {
        Self {
            memory: Mutex::new([(); 2].map(|()| Allocator::new(256, info.memory_bytes))),
            exports: Mutex::default(),
            pool: Arc::new(Pool::new(info.processors as usize)),
            services: Arc::new(Services::new()),
            info,
        }
    }

    fn available(&self, memory: &[Allocator; 2]) -> usize {
        (memory[0].available() + memory[1].available()).saturating_sub(self.info.memory_bytes)
    }
}

impl Device for Cpu {
    fn info(&self) -> &Info {
        &self.info
    }

    fn allocate(&self, size: usize, kind: Memory) -> Result<usize> {
        let mut memory = self.memory.lock();
        let fits = size <= self.available(&memory);
        fits.then(|| memory[usize::from(kind != Memory::Device)].allocate(size)).flatten().ok_or(Error::OutOfMemory)
    }

    unsafe fn free(&self, address: usize, kind: Memory) -> Result<()> {
        // SAFETY: The caller is done with the memory.
        unsafe { self.exports.lock().withdraw(address) }?;
        let freed = self.memory.lock()[usize::from(kind != Memory::Device)].free(address);
        freed.ok_or_else(|| Error::Driver(format!("{address:#x} is not allocated")))
    }

    unsafe fn register(&self, address: usize, _: usize) -> Result<usize> {
        Ok(address)
    }

    unsafe fn unregister(&self, _: usize) -> Result<()> {
        Ok(())
    }

    fn free_memory(&self) -> Result<usize> {
        Ok(self.available(&self.memory.lock()))
    }

    fn sharing(&self) -> Option<&dyn Sharing> {
        Some(self)
    }

    fn create_queue(&self, _: i32) -> Result<Box<dyn anychip_hal::Queue>> {
        Ok(Box::new(queue::Handle::new(self.pool.clone(), self.services.clone())))
    }

    unsafe fn load(
        &self,
        name: &str,
        artifact: Artifact,
        variable: &mut dyn FnMut(&str) -> Result<usize>,
    ) -> Result<Arc<dyn anychip_hal::Kernel>> {
        let Artifact::Cpu(code) = artifact else {
            return Err(Error::BadCode("the compiler returned no CPU code".into()));
        };
        // SAFETY: The caller trusts the code.
        Ok(Arc::new(unsafe { kernel::Kernel::load(name, code, variable) }?))
    }

    fn set_limit(&self, limit: Limit, value: usize) -> Result<()> {
        match limit {
            Limit::Heap if value > self.info.memory_bytes => return Err(Error::OutOfMemory),
            Limit::Heap => self.services.set_heap_size(value),
            // The stack is always large, and output is written early instead of being lost.
            Limit::Stack | Limit::PrintfBuffer => {}
        }
        Ok(())
    }

    fn fault(&self) -> Option<Error> {
        self.services.fault()
    }

    fn flush_output(&self) {
        self.services.flush_output();
    }

    fn reset(&self) -> Result<()> {
        self.services.reset();
        Ok(())
    }
}
