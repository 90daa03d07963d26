//! The objects behind handles. No number is given out twice to an owner, so a stale handle is an error and nothing worse.

use crate::boundary::USES_THREAD_STREAM;
use crate::types;
use anychip_runtime::pool::Pool;
use anychip_runtime::texture::Array;
use anychip_runtime::{Device, Error, Event, Result, Stream};
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

pub static STREAMS: Table<Stream> = Table::new();
pub static EVENTS: Table<Event> = Table::new();
pub static POOLS: Table<Pool> = Table::new();
pub static ARRAYS: Table<Array> = Table::new();

/// Looks like an aligned pointer, for programs that keep flags in its low bits.
pub fn fresh() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(0x1000);
    NEXT.fetch_add(16, Relaxed)
}

/// The objects that the program owns, and those that it may use while their owner lasts.
pub struct Table<T>(RwLock<BTreeMap<usize, Arc<T>>>, RwLock<BTreeMap<usize, Weak<T>>>);

impl<T> Table<T> {
    pub const fn new() -> Self {
        Self(RwLock::new(BTreeMap::new()), RwLock::new(BTreeMap::new()))
    }

    pub fn insert(&self, object: impl Into<Arc<T>>) -> usize {
        let handle = fresh();
        self.0.write().insert(handle, object.into());
        handle
    }

    pub fn find_or_insert(&self, object: Arc<T>) -> usize {
        if let Some(handle) = self.lent(&object) {
            return handle;
        }
        let mut table = self.0.write();
        let known = table.iter().find_map(|(&handle, other)| Arc::ptr_eq(other, &object).then_some(handle));
        let handle = known.unwrap_or_else(fresh);
        table.insert(handle, object);
        handle
    }

    fn lent(&self, object: &Arc<T>) -> Option<usize> {
        Some(Arc::as_ptr(object) as usize).filter(|handle| self.1.read().contains_key(handle))
    }

    /// A handle that neither keeps the object nor can destroy it. It is the object's address.
    pub fn lend(&self, object: &Arc<T>) -> usize {
        let (handle, mut lent) = (Arc::as_ptr(object) as usize, self.1.write());
        if lent.insert(handle, Arc::downgrade(object)).is_none() && lent.len().is_power_of_two() {
            lent.retain(|_, other| other.strong_count() > 0);
        }
        handle
    }

    pub fn get(&self, handle: usize) -> Result<Arc<T>> {
        let owned = self.0.read().get(&handle).cloned();
        owned.or_else(|| self.1.read().get(&handle)?.upgrade()).ok_or(Error::InvalidHandle)
    }

    pub fn remove(&self, handle: usize) -> Result<Arc<T>> {
        self.0.write().remove(&handle).ok_or(Error::InvalidHandle)
    }
}

/// Invalidates the handles of a device that was reset.
pub fn forget(device: &Device) {
    STREAMS.0.write().retain(|_, stream| stream.device().ordinal() != device.ordinal());
    EVENTS.0.write().retain(|_, event| event.device().ordinal() != device.ordinal());
    ARRAYS.0.write().retain(|_, array| array.device.ordinal() != device.ordinal());
    POOLS.0.write().retain(|_, pool| pool.ordinal() != device.ordinal() || pool.is_default());
}

impl types::Stream {
    pub const NULL: Self = Self(0);
    const LEGACY: Self = Self(1);
    pub const PER_THREAD: Self = Self(2);

    pub fn get(self) -> Result<Arc<Stream>> {
        match self {
            Self::NULL if USES_THREAD_STREAM.get() => Stream::per_thread(),
            Self::NULL | Self::LEGACY => Stream::legacy(),
            Self::PER_THREAD => Stream::per_thread(),
            Self(handle) => STREAMS.get(handle),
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
