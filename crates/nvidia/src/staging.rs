//! Copies between the card and the host's ordinary memory. The driver passes large ones through pinned memory on one
//! thread, which is slower than the bus; we use several. Small ones to the host arrive sooner through a buffer of ours.

use crate::api::Handle;
use crate::context::Context;
use anychip_hal::{Error, Result};
use parking_lot::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const CHUNK: usize = 1 << 20;
const MOST_THREADS: usize = 8;
/// Each thread has this many chunks under way.
const DEPTH: usize = 2;
const SMALLEST_COPY: usize = 4 * CHUNK;
/// Pinning the buffers takes as long as it saves on this many bytes.
const REPAYING_BYTES: usize = 48 << 20;

const LARGEST_SMALL_COPY: usize = 64 << 10;
/// The same for the buffer of small copies.
const REPAYING_COPIES: usize = 256;

const MEMORY_TYPE: u32 = 2;
const IS_MANAGED: u32 = 8;
const DEVICE_MEMORY: u64 = 2;
const UNTIMED: u32 = 2;

#[derive(Default)]
pub struct Staging {
    asked_bytes: AtomicUsize,
    /// `DEPTH` for each thread.
    buffers: Mutex<Vec<Buffer>>,
    /// The small copies to the host so far, and then their buffer.
    small: Mutex<(usize, Option<usize>)>,
}

struct Buffer {
    address: usize,
    /// Recorded after its latest copy.
    done: Handle,
}

#[derive(PartialEq)]
enum Place {
    Card,
    Pageable,
    Other,
}

fn place(context: &Context, address: usize) -> Result<Place> {
    let (mut kind, mut is_managed) = (0_u64, 0_u64);
    let values = [&raw mut kind, &raw mut is_managed];
    // SAFETY: The driver writes at most eight bytes for each, and zero for memory that it does not know.
    context.call(|api| unsafe {
        (api.pointer_attributes)(2, [MEMORY_TYPE, IS_MANAGED].as_ptr(), values.as_ptr(), address)
    })?;
    Ok(match (kind, is_managed) {
        (0, _) => Place::Pageable,
        (DEVICE_MEMORY, 0) => Place::Card,
        _ => Place::Other,
    })
}

fn make_buffers(context: &Context, count: usize) -> Result<Vec<Buffer>> {
    // SAFETY: The driver writes one value each time. The context's end frees them.
    unsafe {
        let start: usize = context.ask(|api, out| (api.allocate_pinned)(out, count * CHUNK, 0))?;
        let buffer = |at| {
            Ok(Buffer { address: start + at * CHUNK, done: context.ask(|api, out| (api.create_event)(out, UNTIMED))? })
        };
        (0..count).map(buffer).collect()
    }
}

impl Staging {
    /// Tells whether it has made the copy. Like the driver, it is done with the host's memory when it returns.
    ///
    /// # Safety
    /// Both sides stay valid until the stream has done the copy.
    pub unsafe fn copy(&self, context: &Context, to: usize, from: usize, size: usize, stream: Handle) -> Result<bool> {
        let copy = if size <= LARGEST_SMALL_COPY { Self::copy_small } else { Self::copy_large };
        // SAFETY: The contract is the same.
        unsafe { copy(self, context, to, from, size, stream) }
    }

    /// # Safety
    /// As for `copy`.
    pub unsafe fn copy_large(
        &self,
        context: &Context,
        to: usize,
        from: usize,
        size: usize,
        stream: Handle,
    ) -> Result<bool> {
        if size < SMALLEST_COPY {
            return Ok(false);
        }
        let is_upload = match (place(context, to)?, place(context, from)?) {
            (Place::Card, Place::Pageable) => true,
            (Place::Pageable, Place::Card) => false,
            _ => return Ok(false),
        };
        let is_repaid = self.asked_bytes.fetch_add(size, Relaxed) + size >= REPAYING_BYTES;
        let Some(mut buffers) = self.buffers.try_lock().filter(|_| is_repaid) else { return Ok(false) };
        // SAFETY: This only waits, as the driver would. Otherwise every thread would spin behind the earlier work.
        context.call(|api| unsafe { (api.finish_stream)(stream) })?;
        if buffers.is_empty() {
            let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
            *buffers = make_buffers(context, DEPTH * threads).unwrap_or_default();
        }
        let job = Job { context, to, from, size, stream, next: AtomicUsize::new(0) };
        // SAFETY: The caller vouches for the memory, and the lock is held for the buffers.
        let work = |own| unsafe { if is_upload { job.upload(own) } else { job.download(own) } };
        let mut shares = buffers.chunks(DEPTH).take(size / (2 * CHUNK));
        let Some(own) = shares.next() else { return Ok(false) };
        std::thread::scope(|scope| {
            // The others do the share of a thread that cannot be started.
            let spawn = |own| std::thread::Builder::new().spawn_scoped(scope, move || work(own)).ok();
            let helpers: Vec<_> = shares.filter_map(spawn).collect();
            let failed = |_| Err(Error::Driver("a copying thread failed".into()));
            helpers.into_iter().fold(work(own), |result, helper| result.and(helper.join().unwrap_or_else(failed)))
        })?;
        Ok(true)
    }

    unsafe fn copy_small(
        &self,
        context: &Context,
        to: usize,
        from: usize,
        size: usize,
        stream: Handle,
    ) -> Result<bool> {
        let Some(mut small) = self.small.try_lock() else { return Ok(false) };
        if place(context, to)? != Place::Pageable {
            return Ok(false);
        }
        small.0 += 1;
        // SAFETY: The context's end frees the buffer, which the lock keeps ours. The caller vouches for the rest.
        unsafe {
            if small.0 == REPAYING_COPIES {
                small.1 = context.ask(|api, out| (api.allocate_pinned)(out, LARGEST_SMALL_COPY, 0)).ok();
            }
            let Some(buffer) = small.1 else { return Ok(false) };
            context.call(|api| (api.copy)(buffer, from, size, stream).and_then(|| (api.finish_stream)(stream)))?;
            std::ptr::copy_nonoverlapping(buffer as *const u8, to as *mut u8, size);
        }
        Ok(true)
    }
}

struct Job<'a> {
    context: &'a Context,
    to: usize,
    from: usize,
    size: usize,
    stream: Handle,
    next: AtomicUsize,
}

impl Job<'_> {
    /// The offset and size of each chunk that this thread claims.
    fn chunks(&self) -> impl Iterator<Item = (usize, usize)> {
        let offsets = std::iter::repeat_with(|| self.next.fetch_add(CHUNK, Relaxed));
        offsets.take_while(|&offset| offset < self.size).map(|offset| (offset, CHUNK.min(self.size - offset)))
    }

    fn wait(&self, buffer: &Buffer) -> Result<()> {
        // SAFETY: The event lasts as long as the context.
        self.context.call(|api| unsafe { (api.finish_event)(buffer.done) })
    }

    unsafe fn enqueue(&self, buffer: &Buffer, to: usize, from: usize, size: usize) -> Result<()> {
        // SAFETY: The caller vouches for the memory.
        unsafe {
            self.context.call(|api| (api.copy)(to, from, size, self.stream))?;
            self.context.call(|api| (api.record_event)(buffer.done, self.stream))
        }
    }

    unsafe fn upload(&self, buffers: &[Buffer]) -> Result<()> {
        buffers.iter().cycle().zip(self.chunks()).try_for_each(|(buffer, (offset, size))| {
            self.wait(buffer)?;
            // SAFETY: The buffer is idle and holds a chunk, and the caller vouches for the rest.
            unsafe {
                std::ptr::copy_nonoverlapping((self.from + offset) as *const u8, buffer.address as *mut u8, size);
                self.enqueue(buffer, self.to + offset, buffer.address, size)
            }
        })
    }

    unsafe fn download(&self, buffers: &[Buffer]) -> Result<()> {
        let (mut chunks, mut arriving) = (self.chunks(), [None::<(usize, usize)>; DEPTH]);
        for at in (0..DEPTH).cycle() {
            let buffer = &buffers[at];
            self.wait(buffer)?;
            // SAFETY: The buffer holds a chunk, which has arrived, and the caller vouches for the rest.
            unsafe {
                if let Some((offset, size)) = arriving[at] {
                    std::ptr::copy_nonoverlapping(buffer.address as *const u8, (self.to + offset) as *mut u8, size);
                }
                arriving[at] = chunks.next();
                match arriving[at] {
                    Some((offset, size)) => self.enqueue(buffer, buffer.address, self.from + offset, size)?,
                    None if arriving.iter().all(Option::is_none) => break,
                    None => {}
                }
            }
        }
        Ok(())
    }
}
