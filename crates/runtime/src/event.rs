use crate::graph::CapturedPoint;
use crate::{Device, Error, Result, Stream};
use anychip_hal::{Command, Signal};
use parking_lot::Mutex;
use std::sync::Arc;

pub struct Event {
    device: &'static Device,
    is_timed: bool,
    /// The latest record. A wait keeps the one that it found.
    record: Mutex<Option<Record>>,
}

#[derive(Clone)]
enum Record {
    Submitted(Arc<dyn Signal>),
    Captured(CapturedPoint),
}

impl Event {
    pub fn create(is_timed: bool) -> Result<Self> {
        Ok(Self { device: Device::current()?, is_timed, record: Mutex::default() })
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
            None => Record::Submitted(stream.signal(self.is_timed)?),
        };
        *self.record.lock() = Some(record);
        Ok(())
    }

    /// Makes later work in the stream wait for the latest record.
    pub fn hold(&self, stream: &Stream) -> Result<()> {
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
        self.latest()?.map_or(Ok(()), |signal| signal.wait())?;
        self.device.settle()
    }

    pub fn query(&self) -> Result<()> {
        let is_reached = self.latest()?.map_or(Ok(true), |signal| signal.is_reached())?;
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
