//! Streams, and the order that the legacy default stream imposes among them.

use crate::copy::Side;
use crate::graph::{Capturing, Hints};
use crate::hints::Hint;
use crate::mapping::Access;
use crate::{Device, Error, Result, Strided, memory, require};
use anychip_hal::{Command, Queue, Signal, WordCommand};
use anychip_protocol::Target;
use parking_lot::{Mutex, RwLock};
use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering::*};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Waits for earlier work in every blocking stream.
    Legacy,
    /// Waits for earlier work in the legacy stream.
    Blocking,
    NonBlocking,
    /// Takes the work of a host function, which holds up a stream of the program's meanwhile.
    Side,
}

pub struct Stream {
    device: &'static Device,
    pub(crate) queue: Box<dyn Queue>,
    role: Role,
    priority: i32,
    id: u64,
    /// Counts of commands: this stream's, those of the legacy stream that it has waited for, and its own that the
    /// legacy stream has waited for.
    submitted: AtomicU64,
    awaited_of_legacy: AtomicU64,
    awaited_by_legacy: AtomicU64,
    pub(crate) capturing: Capturing,
    pub hints: Mutex<Hints>,
    side: OnceLock<Result<Arc<Stream>>>,
}

/// The streams of one device.
#[derive(Default)]
pub(crate) struct Streams {
    legacy: OnceLock<Result<Arc<Stream>>>,
    /// A destroyed stream stays until its work is done.
    others: RwLock<Vec<Arc<Stream>>>,
    /// The end of the latest cooperative launch.
    cooperative: Mutex<Option<Arc<dyn Signal>>>,
}

impl Streams {
    fn legacy(&self) -> Option<&Arc<Stream>> {
        self.legacy.get()?.as_ref().ok()
    }

    pub fn select(&self, wanted: impl Fn(&Stream) -> bool) -> Vec<Arc<Stream>> {
        self.others.read().iter().filter(|stream| wanted(stream)).cloned().collect()
    }

    pub fn are_idle(&self) -> bool {
        !self.legacy().is_some_and(|legacy| legacy.is_busy()) && self.select(Stream::is_busy).is_empty()
    }

    pub fn finish(&self) -> Result<()> {
        for stream in self.legacy().into_iter().chain(&self.select(Stream::is_busy)) {
            stream.queue.finish()?;
        }
        Self::forget_destroyed(&mut self.others.write());
        Ok(())
    }

    fn forget_destroyed(streams: &mut Vec<Arc<Stream>>) {
        streams.retain(|stream| Arc::strong_count(stream) > 1 || stream.is_busy());
    }
}

impl Stream {
    fn new(device: &'static Device, role: Role, priority: i32) -> Result<Arc<Self>> {
        static IDS: AtomicU64 = AtomicU64::new(1);
        let priority = priority.clamp(device.info().greatest_priority, 0);
        Ok(Arc::new(Self {
            device,
            queue: device.hal.create_queue(priority)?,
            role,
            priority,
            id: IDS.fetch_add(1, Relaxed),
            submitted: 0.into(),
            awaited_of_legacy: 0.into(),
            awaited_by_legacy: 0.into(),
            capturing: Capturing::default(),
            hints: Mutex::default(),
            side: OnceLock::new(),
        }))
    }

    /// Creates a stream on the current device. Dropping it lets its work finish.
    pub fn create(is_blocking: bool, priority: i32) -> Result<Arc<Self>> {
        let device = Device::current()?;
        let stream = Self::new(device, if is_blocking { Role::Blocking } else { Role::NonBlocking }, priority)?;
        let mut others = device.streams.others.write();
        if others.len() == others.capacity() {
            Streams::forget_destroyed(&mut others);
        }
        others.push(stream.clone());
        Ok(stream)
    }

    pub fn legacy() -> Result<Arc<Self>> {
        let device = Device::selected()?;
        device.streams.legacy.get_or_init(|| Self::new(device, Role::Legacy, 0)).clone()
    }

    pub fn per_thread() -> Result<Arc<Self>> {
        thread_local! {
            static OWN: RefCell<Vec<Arc<Stream>>> = const { RefCell::new(Vec::new()) };
        }
        let ordinal = Device::selected()?.ordinal();
        let find_or_create = |own: &RefCell<Vec<Arc<Self>>>| {
            if let Some(stream) = own.borrow().iter().find(|stream| stream.device.ordinal() == ordinal) {
                return Ok(stream.clone());
            }
            Self::create(true, 0).inspect(|stream| own.borrow_mut().push(stream.clone()))
        };
        // In a static destructor the thread's stream is gone. The legacy stream comes after all its work.
        OWN.try_with(find_or_create).unwrap_or_else(|_| Self::legacy())
    }

    pub fn device(&self) -> &'static Device {
        self.device
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn priority(&self) -> i32 {
        self.priority
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// Hints where managed memory is next used: on a device, or else on the host.
    pub fn prefetch(&self, address: usize, size: usize, device: Option<&Device>) -> Result<()> {
        memory::check_migratable(address, size)?;
        Hint::LastPrefetch.set(address..address + size, Some(device.map_or(-1, Device::ordinal)));
        let can_move =
            size > 0 && memory::find(address).is_some_and(|found| matches!(found.origin, memory::Origin::Allocated));
        if can_move && device.is_none_or(|device| device.ordinal() == self.device.ordinal()) {
            self.queue.prefetch(address..address + size, device.is_none())?;
        }
        Ok(())
    }

    pub fn native_handles(&self) -> Option<Vec<usize>> {
        self.queue.native_handles()
    }

    pub(crate) fn help(&self, deadline: std::time::Instant) -> bool {
        self.queue.help(deadline)
    }

    /// A queue that cannot answer counts as busy, so that its error surfaces where it is waited for.
    fn is_busy(&self) -> bool {
        self.queue.is_idle() != Ok(true)
    }

    fn holds_up_legacy(&self) -> bool {
        self.role == Role::Blocking
            && self.submitted.load(Acquire) > self.awaited_by_legacy.load(Acquire)
            && self.is_busy()
    }

    /// Makes what comes next wait for the streams that this one implicitly follows.
    fn follow_others(&self) -> Result<()> {
        let streams = &self.device.streams;
        match self.role {
            Role::Legacy => {
                let earlier = streams.select(Self::holds_up_legacy);
                earlier.iter().try_for_each(|other| self.follow(other, &other.awaited_by_legacy))
            }
            Role::Blocking => streams.legacy().map_or(Ok(()), |legacy| self.follow(legacy, &self.awaited_of_legacy)),
            Role::NonBlocking | Role::Side => Ok(()),
        }
    }

    fn follow(&self, other: &Self, awaited: &AtomicU64) -> Result<()> {
        let submitted = other.submitted.load(Acquire);
        if submitted > awaited.load(Acquire) {
            if other.is_busy() {
                // SAFETY: A wait touches no memory.
                unsafe { self.queue.submit(Command::Wait(&other.queue.signal(false)?)) }?;
            }
            awaited.fetch_max(submitted, Release);
        }
        Ok(())
    }

    pub(crate) fn in_order<T>(&self, enqueue: impl FnOnce() -> anychip_hal::Result<T>) -> Result<T> {
        self.device.check()?;
        self.refuse_capture()?;
        self.follow_others()?;
        let result = enqueue()?;
        self.submitted.fetch_add(1, Release);
        Ok(result)
    }

    /// # Safety
    /// The memory that the command touches stays valid until it is done.
    pub(crate) unsafe fn submit(&self, command: Command<'_>) -> Result<()> {
        let is_cooperative = matches!(&command, Command::Launch { shape, .. } if shape.cooperative);
        // SAFETY: The caller keeps the memory valid.
        let enqueue = || unsafe { self.queue.submit(command) };
        self.in_order(|| if is_cooperative { self.after_other_grids(enqueue) } else { enqueue() })
    }

    /// # Safety
    /// The word stays valid until the command is done.
    pub(crate) unsafe fn submit_word(&self, command: WordCommand) -> Result<()> {
        // SAFETY: The contract is the same.
        self.in_order(|| unsafe { self.queue.submit_word(command) })
    }

    /// Writes or awaits a word of memory that a device knows.
    pub fn use_word(&self, command: WordCommand) -> Result<()> {
        let WordCommand { address, bytes, awaited, .. } = command;
        let access = if awaited.is_some() { Access::Read } else { Access::ReadWrite };
        let kind = Side { memory: Strided::linear(address), is_on_device: true }.check([bytes, 1, 1], access)?;
        require(kind.is_some() && address.is_multiple_of(bytes))?;
        let address = memory::find(address).ok_or(Error::InvalidValue)?.on_device(address);
        // SAFETY: The word lies in an allocation, and freeing that waits for the stream.
        unsafe { self.submit_word(WordCommand { address, ..command }) }
    }

    /// Waits for the stream, and then for a copy of some bytes.
    ///
    /// # Safety
    /// The range is the device's memory.
    pub(crate) unsafe fn read(&self, address: usize, size: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; size];
        let (to, from) = (Strided::linear(bytes.as_mut_ptr() as usize), Strided::linear(address));
        // SAFETY: The buffer outlives the copy.
        unsafe { self.submit(Command::Copy { to, from, extent: [size, 1, 1] }) }?;
        self.queue.finish()?;
        self.device.check().map(|()| bytes)
    }

    /// Runs work that waits for its own commands to decide on the next. On the CPU device the caller does not wait
    /// for it. Elsewhere it must, because a host function cannot call a driver.
    pub(crate) fn steer(&self, work: impl FnOnce(&Stream) -> Result<()> + Send + 'static) -> Result<()> {
        if self.role == Role::Side || !matches!(self.device.info().target, Target::Cpu(_)) {
            return work(self);
        }
        let side = self.side.get_or_init(|| Self::new(self.device, Role::Side, self.priority)).clone()?;
        self.call(move |state| {
            let outcome = state.and_then(|()| work(&side));
            if let Err(error) = outcome.and(side.queue.finish().map_err(Error::from)) {
                side.device.late_error.lock().get_or_insert(error);
            }
        })
    }

    /// Cooperative launches run one at a time, because those of a module share the word of their grid barrier.
    fn after_other_grids(&self, enqueue: impl FnOnce() -> anychip_hal::Result<()>) -> anychip_hal::Result<()> {
        let mut latest = self.device.streams.cooperative.lock();
        if let Some(signal) = latest.as_ref().filter(|signal| signal.is_reached() == Ok(false)) {
            // SAFETY: A wait touches no memory.
            unsafe { self.queue.submit(Command::Wait(signal)) }?;
        }
        enqueue()?;
        *latest = Some(self.queue.signal(false)?);
        Ok(())
    }

    pub(crate) fn signal(&self, timed: bool) -> Result<Arc<dyn Signal>> {
        self.in_order(|| self.queue.signal(timed))
    }

    /// The end of what is submitted. It follows no other stream, and leaves a capture alone.
    pub(crate) fn end(&self) -> Result<Arc<dyn Signal>> {
        Ok(self.queue.signal(false)?)
    }

    /// Calls a function in stream order, giving it the device's sticky error if there is one.
    pub fn call(&self, function: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        let device = self.device;
        // SAFETY: The closure owns what it touches.
        unsafe { self.submit(Command::Call(Box::new(move || function(device.check())))) }
    }

    pub fn synchronize(&self) -> Result<()> {
        self.refuse_capture()?;
        if self.role == Role::Legacy {
            self.follow_others()?;
        }
        self.queue.finish()?;
        self.device.settle()
    }

    pub fn query(&self) -> Result<()> {
        self.refuse_capture()?;
        let is_held = self.role == Role::Legacy && !self.device.streams.select(Self::holds_up_legacy).is_empty();
        let is_done = !is_held && self.queue.is_idle()?;
        self.device.check()?;
        if is_done { Ok(()) } else { Err(Error::NotReady) }
    }
}
