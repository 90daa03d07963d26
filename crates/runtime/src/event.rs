use crate::graph::CapturedPoint;
use crate::ipc::{SharedEvent, Token};
use crate::{Device, Error, Result, Stream};
use anychip_hal::{Command, Signal};
use parking_lot::Mutex;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// Between two looks at another process's record.
const PAUSE: Duration = Duration::from_micros(100);

pub struct Event {
    device: &'static Device,
    is_timed: bool,
    /// The latest record. A wait keeps the one that it found.
    record: Mutex<Option<Record>>,
    shared: Option<Arc<SharedEvent>>,
    /// The number that `record` has among the records of all processes.
    own_number: AtomicU32,
}

#[derive(Clone)]
enum Record {
    Submitted(Arc<dyn Signal>),
    Captured(CapturedPoint),
}

impl Event {
    pub fn create(is_timed: bool) -> Result<Self> {
        Ok(Self { device: Device::current()?, is_timed, record: Mutex::default(), shared: None, own_number: 0.into() })
    }

    /// On a device that cannot share, only exporting the event fails.
    pub fn create_shared() -> Result<Self> {
        let event = Self::create(false)?;
        Ok(Self { shared: event.device.can_share().then(|| SharedEvent::create(event.device)).transpose()?, ..event })
    }

    pub fn export(&self) -> Result<Token> {
        self.device.sharing()?;
        self.shared.as_ref().and_then(|shared| shared.token()).ok_or(Error::InvalidHandle)
    }

    pub fn open(token: &Token) -> Result<Self> {
        let event = Self::create(false)?;
        Ok(Self { shared: Some(SharedEvent::open(event.device, token)?), ..event })
    }

    /// The latest record, if another process made it.
    fn foreign(&self) -> Option<(&Arc<SharedEvent>, u32)> {
        let latest = self.shared.as_ref().map(|shared| (shared, shared.latest()));
        latest.filter(|&(_, number)| number != self.own_number.load(Relaxed))
    }

    pub fn device(&self) -> &'static Device {
        self.device
    }

    fn latest(&self) -> Result<Option<Arc<dyn Signal>>> {
        let signal = |record| match record {
            Record::Submitted(signal) => Ok(signal),
            Record::Captured(point) => Err(point.refuse()),
        };
        self.record.lock().clone().map(signal).transpose()
    }

    pub fn record(&self, stream: &Stream) -> Result<()> {
        if stream.device().ordinal() != self.device.ordinal() {
            return Err(Error::InvalidHandle);
        }
        let record = match stream.captured_point()? {
            Some(point) => Record::Captured(point),
            None => {
                if let Some(shared) = &self.shared {
                    self.own_number.store(shared.record(stream)?, Relaxed);
                }
                Record::Submitted(stream.signal(self.is_timed)?)
            }
        };
        *self.record.lock() = Some(record);
        Ok(())
    }

    /// Makes later work in the stream wait for the latest record.
    pub fn hold(&self, stream: &Stream) -> Result<()> {
        if let Some((shared, number)) = self.foreign() {
            return stream.refuse_outside_wait().and_then(|()| shared.hold(stream, number));
        }
        let record = self.record.lock().clone();
        match &record {
            Some(Record::Captured(point)) => return stream.join_capture(point),
            Some(Record::Submitted(_)) => stream.refuse_outside_wait()?,
            None => {}
        }
        match self.latest()? {
            None => stream.device().check(),
            Some(_) if stream.device().ordinal() != self.device.ordinal() => self.synchronize(),
            // SAFETY: A wait touches no memory.
            Some(signal) => unsafe { stream.submit(Command::Wait(&signal)) },
        }
    }

    pub fn synchronize(&self) -> Result<()> {
        match self.foreign() {
            Some((shared, number)) => {
                while !shared.is_reached(number) {
                    std::thread::sleep(PAUSE);
                }
            }
            None => self.latest()?.map_or(Ok(()), |signal| signal.wait())?,
        }
        self.device.settle()
    }

    pub fn query(&self) -> Result<()> {
        let is_reached = match self.foreign() {
            Some((shared, number)) => shared.is_reached(number),
            None => self.latest()?.map_or(Ok(true), |signal| signal.is_reached())?,
        };
        self.device.check()?;
        if is_reached { Ok(()) } else { Err(Error::NotReady) }
    }

    pub fn milliseconds_since(&self, start: &Self) -> Result<f32> {
        self.device.check()?;
        let are_comparable = self.is_timed && start.is_timed && self.device.ordinal() == start.device.ordinal();
        let (start, end) =
            start.latest()?.zip(self.latest()?).filter(|_| are_comparable).ok_or(Error::InvalidHandle)?;
        if !(start.is_reached()? && end.is_reached()?) {
            return Err(Error::NotReady);
        }
        Ok(end.milliseconds_since(&*start)?)
    }
}
