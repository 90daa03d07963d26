//! Turns commands into a driver's operations, and keeps what each uses until it is done.

use crate::device::Context;
use crate::exit::{self, Held};
use crate::kernel::Kernel;
use crate::memory::{Block, OF_DRIVERS};
use crate::report::{HEADER_BYTES, Mirror};
use crate::{Argument, Driver, Event, Operation};
use anychip_hal::{self as hal, Command, Error, Result, Shape, Signal as _, Strided};
use anychip_protocol::spirv::Parameter;
use parking_lot::Mutex;
use std::any::Any;
use std::collections::VecDeque;
use std::sync::atomic::Ordering::*;
use std::sync::{Arc, mpsc};

/// A host that is this many operations ahead of the device waits for it.
const MOST_PENDING: usize = 4096;
/// A longer write is waited for instead of being copied.
const MOST_STAGED: usize = 256 << 10;

type Point<D> = Arc<Signal<<D as Driver>::Event>>;
type Call = Box<dyn FnOnce() + Send>;

struct Signal<E>(Held<E>);

impl<E: Event> hal::Signal for Signal<E> {
    fn is_reached(&self) -> Result<bool> {
        exit::check().map_or(Ok(true), |()| self.0.is_done())
    }

    fn wait(&self) -> Result<()> {
        exit::check().map_or(Ok(()), |()| self.0.wait())
    }

    fn milliseconds_since(&self, start: &dyn hal::Signal) -> Result<f32> {
        exit::check()?;
        let start: &Self = (start as &dyn Any).downcast_ref().expect("both signals are of one device");
        Ok((self.0.nanoseconds_since(&start.0)? / 1e6) as f32)
    }
}

pub struct Queue<D: Driver>(Mutex<State<D>>);

struct State<D: Driver> {
    raw: Held<D::Queue>,
    /// Each operation's end, and what it uses. One is forgotten when the next, which waits for it, is done.
    pending: VecDeque<(Point<D>, Box<dyn Send>)>,
    /// The program has the native handle, and may add work of its own.
    is_shared: bool,
    report: Option<(Block<D>, Mirror)>,
    has_unread_report: bool,
    /// The thread that runs calls.
    caller: Option<mpsc::Sender<Call>>,
}

impl<D: Driver> Queue<D> {
    pub fn new(raw: D::Queue) -> Self {
        let (raw, pending) = (Held::new(raw), VecDeque::new());
        Self(State { raw, pending, is_shared: false, report: None, has_unread_report: false, caller: None }.into())
    }

    pub fn is_idle(&self) -> Result<bool> {
        self.0.lock().is_idle()
    }

    pub fn is_spent(&self) -> bool {
        let state = self.0.lock();
        !state.has_unread_report && state.is_idle() != Ok(false)
    }

    /// A report is read only between kernels. That of a busy queue is left for later.
    pub fn read_report(&self, context: &Context<D>) {
        let mut state = self.0.lock();
        if state.has_unread_report && state.is_idle() != Ok(false) {
            state.read_report(context).unwrap_or_else(|error| context.fail(error));
            state.has_unread_report = false;
            context.unread_reports.fetch_sub(1, Release);
        }
    }
}

impl<D: Driver> State<D> {
    fn last(&self) -> Option<Point<D>> {
        self.pending.back().map(|(point, _)| point.clone())
    }

    fn is_idle(&self) -> Result<bool> {
        self.pending.back().map_or(Ok(true), |(point, _)| point.is_reached())
    }

    /// # Safety
    /// What the operation uses is in `uses`, or lasts until it is done.
    unsafe fn push(&mut self, driver: &D, operation: Operation<D>, uses: impl Send + 'static) -> Result<Point<D>> {
        exit::check()?;
        while self.pending.get(1).is_some_and(|(next, _)| next.is_reached() == Ok(true)) {
            self.pending.pop_front();
        }
        let previous = self.pending.back().map(|(point, _)| &*point.0);
        // SAFETY: `pending` keeps both events and `uses`, and the caller the rest.
        let event = unsafe { driver.enqueue(&mut self.raw, operation, previous) }?;
        let point = Arc::new(Signal(Held::new(event)));
        self.pending.push_back((point.clone(), Box::new(uses)));
        Ok(point)
    }

    fn mark(&mut self, driver: &D, timed: bool) -> Result<Point<D>> {
        // SAFETY: A mark uses nothing.
        unsafe { self.push(driver, Operation::Mark { timed }, ()) }
    }

    /// The point after everything so far, if there is anything.
    fn end(&mut self, driver: &D) -> Result<Option<Point<D>>> {
        if self.is_shared && exit::check().is_ok() { self.mark(driver, false).map(Some) } else { Ok(self.last()) }
    }

    fn wait_for(&mut self, driver: &D, point: Point<D>) -> Result<()> {
        // SAFETY: The operation keeps the event.
        unsafe { self.push(driver, Operation::Wait(&*point.0), point.clone()) }.map(drop)
    }

    /// # Safety
    /// The destination lasts until the write is done.
    unsafe fn write(&mut self, driver: &D, to: usize, data: &[u8]) -> Result<()> {
        let staged = data.to_vec();
        // SAFETY: The operation keeps its source.
        unsafe { self.push(driver, Operation::Copy { to, from: staged.as_ptr() as usize, size: data.len() }, staged) }?;
        Ok(())
    }

    /// Runs a function on another thread, while a gate holds the queue.
    fn call(&mut self, driver: &D, function: Call) -> Result<()> {
        exit::check()?;
        let caller = match self.caller.take() {
            Some(caller) => caller,
            None => {
                let (caller, calls) = mpsc::channel::<Call>();
                let thread = std::thread::Builder::new().name("anychip calls".into());
                let started = thread.spawn(|| calls.into_iter().for_each(|call| call()));
                started.map(|_| caller).map_err(|error| Error::Driver(format!("cannot start a thread: {error}")))?
            }
        };
        let (before, gate) = (self.last(), Arc::new(Signal(Held::new(driver.create_gate()?))));
        self.wait_for(driver, gate.clone())?;
        let run = move || {
            _ = before.map(|before| before.wait());
            function();
            _ = exit::check().and_then(|()| gate.0.open());
        };
        self.caller.insert(caller).send(Box::new(run)).map_err(|_| Error::Driver("a host function failed".into()))
    }

    /// Copies or fills each row. Rows that are all the host's are done by the host.
    ///
    /// # Safety
    /// The memory lasts until that is done.
    unsafe fn transfer(
        &mut self,
        driver: &D,
        to: Strided,
        source: Source,
        [size, rows, slices]: [usize; 3],
    ) -> Result<()> {
        let starts = move |side: Strided| {
            let slice = move |at| (0..rows).map(move |row| side.address + at * side.slice_pitch + row * side.row_pitch);
            (0..slices).flat_map(slice)
        };
        let from = if let Source::Memory(from) = source { from } else { to };
        let mut pairs = starts(to).zip(starts(from));
        if !OF_DRIVERS.hold_any([to.address, from.address].into_iter()) {
            // SAFETY: The caller keeps the rows valid, and a pattern's length divides theirs.
            let row = move |(to, from): (usize, usize)| unsafe {
                match &source {
                    Source::Memory(_) => std::ptr::copy(from as *const u8, to as *mut u8, size),
                    Source::Pattern(pattern) => std::slice::from_raw_parts_mut(to as *mut u8, size)
                        .chunks_exact_mut(pattern.len())
                        .for_each(|each| each.copy_from_slice(pattern)),
                }
            };
            return self.call(driver, Box::new(move || pairs.for_each(row)));
        }
        pairs.try_for_each(|(to, from)| {
            // SAFETY: The caller keeps the rows valid, and the operation its pattern.
            let pushed = unsafe {
                match &source {
                    Source::Memory(_) => self.push(driver, Operation::Copy { to, from, size }, ()),
                    Source::Pattern(pattern) => {
                        self.push(driver, Operation::Fill { to, pattern, size }, pattern.clone())
                    }
                }
            };
            pushed.map(drop)
        })
    }

    /// # Safety
    /// The kernel is safe to run with these arguments.
    unsafe fn launch(&mut self, context: &Context<D>, launch: Launch<D>) -> Result<()> {
        let Launch { kernel, shape, bytes, heap } = launch;
        let mut blocks = Vec::from_iter(heap.clone());
        let mut argument = |parameter: &Parameter| {
            let word = match *parameter {
                Parameter::Bytes { offset, size } => {
                    let (mut value, size) = ([0; 8], size as usize);
                    value.iter_mut().zip(bytes.iter().skip(offset as usize)).for_each(|(to, from)| *to = *from);
                    return Ok(Argument::Value { bytes: value, size });
                }
                Parameter::Shared => return Ok(Argument::Local((kernel.shared_bytes + shape.shared_bytes).max(1))),
                Parameter::Spilled => {
                    let block = Arc::new(Block::new(&context.arenas, bytes.len().max(1))?);
                    blocks.push(block.clone());
                    // SAFETY: The launch, which comes later, keeps the block.
                    unsafe { self.write(&context.driver, block.address, bytes) }.map(|()| block.address)?
                }
                Parameter::Constants => kernel.constants.as_ref().map_or(0, |block| block.address),
                Parameter::DynamicSharedBytes => shape.shared_bytes,
                Parameter::Report => self.report(context)?,
                Parameter::Number => kernel.number,
                Parameter::Heap => heap.as_ref().map_or(0, |block| block.address),
            };
            Ok(Argument::Value { bytes: word.to_le_bytes(), size: 8 })
        };
        let arguments = kernel.parameters.iter().map(&mut argument).collect::<Result<Vec<_>>>()?;
        let shape = Shape { block: kernel.work_group.unwrap_or(shape.block), ..shape };
        let operation = Operation::Launch { kernel: &*kernel.built, arguments: &arguments, shape };
        // SAFETY: The operation keeps the kernel and our blocks, and the caller vouches for the arguments.
        unsafe { self.push(&context.driver, operation, (kernel.clone(), blocks)) }.map(drop)
    }

    /// The address of the report, which a kernel is about to use.
    fn report(&mut self, context: &Context<D>) -> Result<usize> {
        if !std::mem::replace(&mut self.has_unread_report, true) {
            context.unread_reports.fetch_add(1, Release);
        }
        if let Some((block, _)) = &self.report {
            return Ok(block.address);
        }
        let mut mirror = Mirror::new(context.report_bytes.load(Relaxed));
        let block = Block::new(&context.arenas, mirror.capacity())?;
        // SAFETY: The queue keeps the block, and is kept until it is idle.
        unsafe { self.write(&context.driver, block.address, &mirror.empty()) }?;
        Ok(self.report.insert((block, mirror)).0.address)
    }

    fn read_report(&mut self, context: &Context<D>) -> Result<()> {
        let Some((block, mut mirror)) = self.report.take() else { return Ok(()) };
        let (driver, to, from) = (&*context.driver, mirror.address(), block.address);
        // SAFETY: Both sides have the mirror's capacity, and outlive the wait.
        let mut fetch = |size| unsafe { self.push(driver, Operation::Copy { to, from, size }, ()) }?.wait();
        fetch(HEADER_BYTES)?;
        if mirror.used() > HEADER_BYTES {
            fetch(mirror.used())?;
            mirror.print();
        }
        if let Some((number, fault, what)) = mirror.fault() {
            let name = context.kernel_names.lock().get(number).cloned().unwrap_or_default();
            context.fail(Error::Fault(fault, format!("kernel `{name}` {what}")));
        }
        if mirror.used() > HEADER_BYTES || mirror.fault().is_some() {
            // SAFETY: The queue keeps the block.
            unsafe { self.write(driver, from, &mirror.empty()) }?;
            self.last().map_or(Ok(()), |written| written.wait())?;
        }
        self.report = Some((block, mirror));
        Ok(())
    }
}

enum Source {
    Memory(Strided),
    Pattern(Arc<[u8]>),
}

struct Launch<'a, D: Driver> {
    kernel: Arc<Kernel<D>>,
    shape: Shape,
    bytes: &'a [u8],
    heap: Option<Arc<Block<D>>>,
}

/// A queue, as the runtime sees it.
pub struct Handle<D: Driver> {
    pub context: Arc<Context<D>>,
    pub queue: Arc<Queue<D>>,
}

impl<D: Driver> Handle<D> {
    /// Locks the queue for another command, once it has room.
    fn enter(&self) -> Result<parking_lot::MutexGuard<'_, State<D>>> {
        let mut state = self.queue.0.lock();
        if let Some(behind) = state.pending.iter().rev().nth(MOST_PENDING).map(|(point, _)| point.clone()) {
            parking_lot::MutexGuard::unlocked(&mut state, || behind.wait())?;
        }
        state.end(&self.context.driver).map(|_| state)
    }

    /// A fault that the driver itself reports is sticky too.
    fn note<T: Default>(&self, result: Result<T>) -> Result<T> {
        match result {
            Err(fault @ Error::Fault(..)) => {
                self.context.fail(fault);
                Ok(T::default())
            }
            other => other,
        }
    }
}

impl<D: Driver> hal::Queue for Handle<D> {
    unsafe fn submit(&self, command: Command<'_>) -> Result<()> {
        let (context, driver) = (&self.context, &*self.context.driver);
        // SAFETY: The caller keeps the command's memory valid. A write's data is copied, or else waited for.
        unsafe {
            match command {
                Command::Copy { to, from, extent } => self.enter()?.transfer(driver, to, Source::Memory(from), extent),
                Command::Fill { to, pattern, extent } => {
                    self.enter()?.transfer(driver, to, Source::Pattern(pattern.into()), extent)
                }
                Command::Write { to, data } if data.len() <= MOST_STAGED && OF_DRIVERS.hold_any([to].into_iter()) => {
                    self.enter()?.write(driver, to, data)
                }
                Command::Write { to, data } => {
                    let from = Source::Memory(Strided::linear(data.as_ptr() as usize));
                    self.enter()?.transfer(driver, Strided::linear(to), from, [data.len(), 1, 1])?;
                    self.finish()
                }
                Command::Launch { kernel, shape, arguments } => {
                    let kernel: Arc<dyn Any + Send + Sync> = kernel.clone();
                    let kernel: Arc<Kernel<D>> = kernel.downcast().expect("this device loaded the kernel");
                    kernel.check(context, &shape, arguments.bytes())?;
                    let heap = kernel.parameters.contains(&Parameter::Heap).then(|| context.heap()).transpose()?;
                    self.enter()?.launch(context, Launch { kernel, shape, bytes: arguments.bytes(), heap })
                }
                Command::Call(function) => self.enter()?.call(driver, function),
                Command::Wait(signal) => {
                    let signal: Arc<dyn Any + Send + Sync> = signal.clone();
                    self.enter()?.wait_for(driver, signal.downcast().expect("the signal is of this device"))
                }
            }
        }
    }

    fn signal(&self, timed: bool) -> Result<Arc<dyn hal::Signal>> {
        let mut state = self.enter()?;
        Ok(state.last().filter(|_| !timed).map_or_else(|| state.mark(&self.context.driver, timed), Ok)?)
    }

    fn is_idle(&self) -> Result<bool> {
        let is_idle = self.queue.is_idle()?;
        if is_idle {
            self.context.read_reports();
        }
        Ok(is_idle)
    }

    fn finish(&self) -> Result<()> {
        let end = self.queue.0.lock().end(&self.context.driver)?;
        self.note(end.map_or(Ok(()), |end| end.wait()))
    }

    fn native_handles(&self) -> Option<Vec<usize>> {
        let mut state = self.queue.0.lock();
        state.is_shared = true;
        Some(self.context.driver.native_handles(&state.raw))
    }
}
