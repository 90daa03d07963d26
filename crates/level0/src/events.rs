//! Events, which are made a pool at a time and used again. Each has a word of host memory for a timestamp.

use crate::api::{self, *};
use crate::describe::Clock;
use anychip_hal::{Error, Fault, Result};
use parking_lot::Mutex;
use std::sync::Arc;

const POOL_EVENTS: u32 = 256;

pub struct Events {
    /// Events that are not signalled, with the addresses of their timestamps. They go before their pools.
    free: Mutex<Vec<(Object, usize)>>,
    pools: Mutex<Vec<Pool>>,
    context: Arc<Object>,
    device: Handle,
    clock: Clock,
}

struct Pool {
    pool: Object,
    context: Handle,
    timestamps: usize,
}

impl Drop for Pool {
    fn drop(&mut self) {
        // SAFETY: The memory is ours, and its events are gone.
        _ = unsafe { call!(zeMemFree(self.context, self.timestamps)) };
    }
}

impl Events {
    pub fn new(context: Arc<Object>, device: Handle, clock: Clock) -> Self {
        Self { free: Mutex::default(), pools: Mutex::default(), context, device, clock }
    }

    pub fn take(self: &Arc<Self>) -> Result<Event> {
        let mut free = self.free.lock();
        if free.is_empty() {
            self.add_pool(&mut free)?;
        }
        Ok(Event { slot: free.pop(), events: self.clone() })
    }

    fn add_pool(&self, free: &mut Vec<(Object, usize)>) -> Result<()> {
        let (api, context, mut pools) = (api::get()?, self.context.0, self.pools.lock());
        let description = PoolDescription { flags: POOL_HOST_VISIBLE, count: POOL_EVENTS, ..Default::default() };
        // SAFETY: The handles are live, and each index is within the pool.
        unsafe {
            let pool =
                Object(make!(zeEventPoolCreate(context, &description, 1, &self.device))?, Some(api.zeEventPoolDestroy));
            let timestamps = make!(zeMemAllocHost(context, &Default::default(), 8 * POOL_EVENTS as usize, 8))?;
            let pool = pools.push_mut(Pool { pool, context, timestamps });
            for index in 0..POOL_EVENTS {
                // The host reads what the device wrote before an event, and writes what it reads after a gate.
                let description =
                    EventDescription { index, signal_scope: SCOPE_HOST, wait_scope: SCOPE_HOST, ..Default::default() };
                let event = Object(make!(zeEventCreate(pool.pool.0, &description))?, Some(api.zeEventDestroy));
                free.push((event, timestamps + 8 * index as usize));
            }
        }
        Ok(())
    }
}

pub struct Event {
    /// Until it is given back.
    slot: Option<(Object, usize)>,
    events: Arc<Events>,
}

impl Event {
    pub fn handle(&self) -> Handle {
        self.slot.as_ref().map_or(0, |slot| slot.0.0)
    }

    pub fn timestamp_address(&self) -> usize {
        self.slot.as_ref().map_or(0, |slot| slot.1)
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: Each operation that signalled or waited for the event held it until it was done.
        if unsafe { call!(zeEventHostReset(self.handle())) }.is_ok() {
            self.events.free.lock().extend(self.slot.take());
        }
    }
}

impl anychip_offload::Event for Event {
    fn is_done(&self) -> Result<bool> {
        // SAFETY: The event is live.
        match unsafe { (api::get()?.zeEventQueryStatus)(self.handle()) } {
            Status::NOT_READY => Ok(false),
            status => status.check("zeEventQueryStatus").map(|()| true),
        }
    }

    fn wait(&self) -> Result<()> {
        let seconds = self.events.clock.event_timeout.unwrap_or(u64::MAX);
        // SAFETY: The event is live.
        match unsafe { (api::get()?.zeEventHostSynchronize)(self.handle(), seconds.saturating_mul(1_000_000_000)) } {
            Status::NOT_READY => Err(Error::Fault(
                Fault::Trap,
                format!("the device's work did not end within CHIP_L0_EVENT_TIMEOUT, which is {seconds} s"),
            )),
            status => status.check("zeEventHostSynchronize"),
        }
    }

    fn nanoseconds_since(&self, start: &Self) -> Result<f64> {
        // SAFETY: Both marks are done, so the device has written their words of host memory.
        let [end, start] = [self, start].map(|event| unsafe { (event.timestamp_address() as *const u64).read() });
        Ok(ticks_between(start, end, self.events.clock.bits) as f64 * self.events.clock.tick_nanoseconds as f64)
    }

    fn open(&self) -> Result<()> {
        // SAFETY: The event is live.
        unsafe { call!(zeEventHostSignal(self.handle())) }
    }
}

/// The shorter way round a counter of this many bits.
fn ticks_between(start: u64, end: u64, bits: u32) -> i64 {
    let spare = 64 - bits.clamp(1, 64);
    (end.wrapping_sub(start) << spare) as i64 >> spare
}

#[cfg(test)]
mod tests {
    use super::ticks_between;

    #[test]
    fn a_counter_may_wrap_between_two_marks() {
        assert_eq!(ticks_between((1 << 36) - 5, 10, 36), 15);
        assert_eq!(ticks_between(10, 4, 36), -6);
        assert_eq!(ticks_between(1, 1 << 40, 64), (1 << 40) - 1);
    }
}
