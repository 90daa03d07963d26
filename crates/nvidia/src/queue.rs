//! Queues are the driver's streams, and signals its events.

use crate::api::{Handle, Status};
use crate::batch::Batch;
use crate::context::{Card, Context};
use crate::kernel::Launch;
use crate::{foreign, own, transfer};
use anychip_hal::{self as hal, Command, Result, Strided};
use parking_lot::Mutex;
use std::any::Any;
use std::ffi::c_void;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

pub const NON_BLOCKING: u32 = 1;
const UNTIMED: u32 = 2;
const HOST: i32 = -1;

pub struct Queue {
    card: Arc<Card>,
    priority: i32,
    /// Made at the first command, and again after a reset.
    batch: Mutex<Option<Arc<Mutex<Batch>>>>,
    /// Counts of commands: all so far, and those known to be done. Asking the driver again would take a microsecond.
    submitted: AtomicU64,
    finished: AtomicU64,
}

impl Queue {
    pub fn new(card: Arc<Card>, priority: i32) -> Self {
        Self { card, priority, batch: Mutex::default(), submitted: 0.into(), finished: 0.into() }
    }

    fn batch(&self) -> Result<Arc<Mutex<Batch>>> {
        let mut slot = self.batch.lock();
        if let Some(batch) = slot.as_ref().filter(|batch| !batch.lock().is_ended()) {
            return Ok(batch.clone());
        }
        let context = self.card.context()?;
        // SAFETY: The driver writes one handle.
        let stream = context.ask(|api, out| unsafe { (api.create_stream)(out, NON_BLOCKING, self.priority) })?;
        Ok(slot.insert(Arc::new(Batch::new(context, stream).into())).clone())
    }

    /// The stream, once it has been sent every launch.
    fn stream(&self) -> Result<(Arc<Context>, Handle)> {
        let batch = self.batch()?;
        let mut batch = batch.lock();
        batch.flush().map(|()| batch.place())
    }

    unsafe fn enqueue(&self, command: Command<'_>) -> Result<()> {
        if let Command::Launch { kernel, shape, arguments } = command {
            let kernel = (kernel.clone() as Arc<dyn Any + Send + Sync>).downcast().map_err(|_| foreign())?;
            // SAFETY: The caller vouches for the launch.
            return unsafe { Batch::launch(&self.batch()?, Launch { kernel, shape, arguments }) };
        }
        let (context, stream) = self.stream()?;
        // SAFETY: The caller keeps the memory valid. The driver has read pageable memory when its call returns.
        let (to, extent) = unsafe {
            match command {
                Command::Copy { to, from, extent } => {
                    transfer::copy(&context, to, from, extent, stream).map(|()| (to, extent))?
                }
                Command::Fill { to, pattern, extent } => {
                    transfer::fill(&context, to, pattern, extent, stream).map(|()| (to, extent))?
                }
                Command::Write { to, data } => {
                    transfer::write(&context, to, data, stream).map(|()| (Strided::linear(to), [data.len(), 1, 1]))?
                }
                Command::Launch { .. } => unreachable!("a launch goes to the batch"),
                Command::Call(function) => {
                    let data = Box::into_raw(Box::<Call>::new((context.clone(), function)));
                    let added = context.call(|api| (api.add_callback)(stream, call, data.cast(), 0));
                    return added.inspect_err(|_| drop(Box::from_raw(data)));
                }
                Command::Wait(signal) => {
                    let signal = own::<Signal>(&**signal)?;
                    return signal.context.conclude(|api| (api.await_event)(stream, signal.event, 0)).map(drop);
                }
            }
        };
        context.state.mirrors.after_write(&context, to.address..to.address + to.span(extent).unwrap_or(0), stream)
    }

    /// Counts a command, once it is in the stream or the batch.
    fn count<T>(&self, outcome: Result<T>) -> Result<T> {
        self.submitted.fetch_add(1, SeqCst);
        outcome
    }

    fn conclude(&self, must_wait: bool) -> Result<bool> {
        let submitted = self.submitted.load(SeqCst);
        if self.finished.load(SeqCst) == submitted
            || self.batch.lock().as_ref().is_none_or(|batch| batch.lock().is_ended())
        {
            return Ok(true);
        }
        let (context, stream) = match self.stream() {
            Err(hal::Error::Fault(..)) => return Ok(true),
            stream => stream?,
        };
        // SAFETY: The stream lasts as long as the queue.
        let is_done = context.conclude(|api| unsafe {
            if must_wait { (api.finish_stream)(stream) } else { (api.query_stream)(stream) }
        })?;
        if is_done {
            context.acquit(stream);
            self.finished.fetch_max(submitted, SeqCst);
        }
        Ok(is_done)
    }
}

type Call = (Arc<Context>, Box<dyn FnOnce() + Send>);

unsafe extern "C" fn call(_: Handle, status: Status, data: *mut c_void) {
    // SAFETY: `submit` gave up this box, and the driver calls once.
    let (context, function) = *unsafe { Box::from_raw(data.cast::<Call>()) };
    // The function may ask for the fault.
    _ = context.check(status);
    function();
}

impl hal::Queue for Queue {
    unsafe fn submit(&self, command: Command<'_>) -> Result<()> {
        // SAFETY: The contract is the same.
        self.count(unsafe { self.enqueue(command) })
    }

    unsafe fn submit_word(&self, command: hal::WordCommand) -> Result<()> {
        let (context, stream) = self.stream()?;
        // SAFETY: The contract is the same.
        self.count(unsafe { crate::sharing::submit_word(&context, stream, command) })
    }

    fn lend(&self, work: &mut dyn FnMut(usize) -> Result<()>) -> Result<()> {
        let (context, stream) = self.stream()?;
        context.call(|_| Status::SUCCESS)?;
        self.count(work(stream))
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn hal::Signal>> {
        let (context, stream) = self.stream()?;
        let spare = context.state.spare_events[usize::from(timed)].lock().pop();
        // SAFETY: The driver writes one handle.
        let create = || context.ask(|api, out| unsafe { (api.create_event)(out, if timed { 0 } else { UNTIMED }) });
        let signal = Signal { event: spare.map_or_else(create, Ok)?, timed, context };
        // SAFETY: Both are of this context. A wait that is queued keeps the record that it found.
        signal.context.call(|api| unsafe { (api.record_event)(signal.event, stream) })?;
        self.count(Ok(Arc::new(signal)))
    }

    fn prefetch(&self, range: Range<usize>, for_host: bool) -> Result<()> {
        let ((context, stream), device) = (self.stream()?, if for_host { HOST } else { self.card.device });
        self.count(context.call(|api| {
            // SAFETY: This changes no byte. A card that cannot move pages ahead of time calls the device invalid.
            unsafe { (api.prefetch)(range.start, range.len(), device, stream) }.or_if(Status::INVALID_DEVICE)
        }))
    }

    fn is_idle(&self) -> Result<bool> {
        self.conclude(false)
    }

    fn finish(&self) -> Result<()> {
        self.conclude(true).map(drop)
    }
}

struct Signal {
    context: Arc<Context>,
    event: Handle,
    timed: bool,
}

impl hal::Signal for Signal {
    fn is_reached(&self) -> Result<bool> {
        // SAFETY: The event lasts as long as its context.
        self.context.conclude(|api| unsafe { (api.query_event)(self.event) })
    }

    fn wait(&self) -> Result<()> {
        // SAFETY: The event lasts as long as its context.
        self.context.conclude(|api| unsafe { (api.finish_event)(self.event) }).map(drop)
    }

    fn milliseconds_since(&self, start: &dyn hal::Signal) -> Result<f32> {
        let start = own::<Self>(start)?;
        if start.context.is_ended() || self.context.is_ended() {
            return Err(hal::Error::Driver("an event was recorded before the device was reset".into()));
        }
        // SAFETY: Both events last as long as their context.
        self.context.ask(|api, out| unsafe { (api.elapsed)(out, start.event, self.event) })
    }
}

impl Drop for Signal {
    fn drop(&mut self) {
        self.context.state.spare_events[usize::from(self.timed)].lock().push(self.event);
    }
}
