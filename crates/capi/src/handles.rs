//! The tables behind the runtime API's handles.

use crate::boundary::USES_THREAD_STREAM;
use crate::types;
use anychip_runtime::pool::Pool;
use anychip_runtime::texture::Array;
use anychip_runtime::{Device, Error, Event, Result, Stream};
use std::sync::Arc;

pub use anychip_abi::{STREAMS, Table, fresh};

pub static EVENTS: Table<Event> = Table::new();
pub static POOLS: Table<Pool> = Table::new();
pub static ARRAYS: Table<Array> = Table::new();

/// Invalidates the handles of a device that was reset.
pub fn forget(device: &Device) {
    STREAMS.retain(|stream| stream.device().ordinal() != device.ordinal());
    EVENTS.retain(|event| event.device().ordinal() != device.ordinal());
    ARRAYS.retain(|array| array.device.ordinal() != device.ordinal());
    POOLS.retain(|pool| pool.ordinal() != device.ordinal() || pool.is_default());
}

impl types::Stream {
    pub const NULL: Self = Self(0);
    pub const PER_THREAD: Self = Self(2);

    pub fn get(self) -> Result<Arc<Stream>> {
        match self {
            Self::NULL if USES_THREAD_STREAM.get() => Stream::per_thread(),
            Self(handle) => anychip_abi::stream(handle),
        }
    }
}

impl types::Event {
    pub fn get(self) -> Result<Arc<Event>> {
        EVENTS.get(self.0)
    }
}

impl types::Array {
    pub fn get(self) -> Result<Arc<Array>> {
        ARRAYS.get(self.0)
    }
}

impl types::Pool {
    pub fn get(self) -> Result<Arc<Pool>> {
        POOLS.get(self.0).or(Err(Error::InvalidValue))
    }
}
