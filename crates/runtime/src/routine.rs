//! The routines of libraries, as steps of a stream and nodes of a graph.

use crate::graph::Operation;
use crate::{Device, Error, Result, Stream, Strided, Team};
use anychip_hal::Command;
use anychip_protocol::Target;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock, mpsc};

/// Submits a captured call again.
pub type Routine = Arc<dyn Fn(&Stream) -> Result<()> + Send + Sync>;

/// Where host code that does a device's work runs.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub team: &'a dyn Team,
    /// An idle stream, if the device's own memory has to be copied to be used.
    staging: Option<&'a Stream>,
}

impl Site<'_> {
    pub fn must_stage(&self) -> bool {
        self.staging.is_some()
    }

    /// Copies rows between the host and a device whose memory must be staged, and waits.
    ///
    /// # Safety
    /// Both sides are valid.
    pub unsafe fn copy(&self, to: Strided, from: Strided, width: usize, rows: usize) -> Result<()> {
        let stream = self.staging.ok_or(Error::NotSupported)?;
        // SAFETY: The copy is over before this returns.
        unsafe { stream.queue.submit(Command::Copy { to, from, extent: [width, rows, 1] }) }?;
        stream.queue.finish()?;
        stream.device().check()
    }

    /// Runs work on the host's threads and waits for it, with no device involved.
    pub fn on_host<R: Send>(nanoseconds: u64, work: impl FnOnce(Site) -> R + Send) -> Result<R> {
        static QUEUE: LazyLock<Box<dyn anychip_hal::Queue>> = LazyLock::new(anychip_cpu::routine_queue);
        await_routine(&**QUEUE, nanoseconds, None, work, |routine| Ok(QUEUE.submit_routine(routine)?))
    }
}

fn guarded<R>(work: impl FnOnce() -> R) -> Result<R> {
    catch_unwind(AssertUnwindSafe(work)).or(Err(Error::Unknown))
}

/// Has `submit` put work that borrows from the caller on a queue of the host's, and waits for it.
fn await_routine<R: Send>(
    queue: &dyn anychip_hal::Queue,
    nanoseconds: u64,
    staging: Option<&Stream>,
    work: impl FnOnce(Site) -> R + Send,
    submit: impl FnOnce(anychip_hal::Routine) -> Result<()>,
) -> Result<R> {
    type Run<'a> = Box<dyn FnOnce(&dyn Team) + Send + 'a>;
    let (sender, outcome) = mpsc::sync_channel(1);
    let run: Run = Box::new(move |team| _ = sender.send(guarded(|| work(Site { team, staging }))));
    // SAFETY: The queue has run or dropped the closure when `finish` returns, which for the host's queues never fails.
    submit(anychip_hal::Routine { nanoseconds, run: unsafe { std::mem::transmute::<Run, Run<'static>>(run) } })?;
    queue.finish()?;
    outcome.try_recv().unwrap_or(Err(Error::Unknown))
}

impl Stream {
    fn is_on_host(&self) -> bool {
        matches!(self.device().info().target, Target::Cpu(_))
    }

    /// Runs host code in the stream's order, or adds it to the graph that is being captured. On the CPU device the caller
    /// does not wait, and the next synchronisation returns a failure.
    pub fn compute(&self, nanoseconds: u64, work: Arc<dyn Fn(Site) -> Result<()> + Send + Sync>) -> Result<()> {
        let node = || {
            let work = work.clone();
            Ok(Operation::Routine(Arc::new(move |stream| stream.compute(nanoseconds, work.clone()))))
        };
        if self.capture_with(node)? {
            return Ok(());
        } else if !self.is_on_host() {
            return self.compute_now(nanoseconds, &*work)?;
        }
        let device = self.device();
        let run = Box::new(move |team: &dyn Team| {
            if let Err(error) = guarded(|| work(Site { team, staging: None })).flatten() {
                device.late_error.lock().get_or_insert(error);
            }
        });
        self.in_order(|| self.queue.submit_routine(anychip_hal::Routine { nanoseconds, run }))
    }

    /// Runs host code in the stream's order, and waits for its result. This cannot be captured.
    pub fn compute_now<R: Send>(&self, nanoseconds: u64, work: impl FnOnce(Site) -> R + Send) -> Result<R> {
        if self.is_on_host() {
            let submit = |routine| self.in_order(|| self.queue.submit_routine(routine));
            let outcome = await_routine(&*self.queue, nanoseconds, None, work, submit);
            return self.device().check().and(outcome);
        }
        self.in_order(|| self.queue.finish())?;
        self.device().check()?;
        Site::on_host(nanoseconds, |site| work(Site { team: site.team, staging: Some(self) }))
    }

    /// Gives a vendor's library the driver's stream to add work to. During a capture, that work becomes a node.
    pub fn lend(&self, work: &mut dyn FnMut(usize)) -> Result<()> {
        let node = || {
            let replay = self.device().hal.native().ok_or(Error::NotSupported)?.record(work)?;
            Ok(Operation::Routine(Arc::new(move |stream| stream.in_order(|| stream.queue.lend(&mut &replay)))))
        };
        if self.capture_with(node)? {
            return Ok(());
        }
        self.in_order(|| {
            self.queue.lend(&mut |stream| {
                work(stream);
                Ok(())
            })
        })
    }
}

impl Device {
    pub fn has_vendor_libraries(&self) -> bool {
        self.hal.native().is_some()
    }

    /// Makes this the device that its vendor's libraries find on this thread.
    pub fn enter(&self) -> Result<()> {
        Ok(self.hal.native().ok_or(Error::NotSupported)?.enter()?)
    }
}
