//! The objects behind handles. No number is given out twice to an owner, so a stale handle is an error and nothing worse.

use anychip_runtime::{Error, Result, Stream};
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

pub static STREAMS: Table<Stream> = Table::new();

/// The stream that a handle names. The null handle names the legacy stream.
pub fn stream(handle: usize) -> Result<Arc<Stream>> {
    match handle {
        0 | 1 => Stream::legacy(),
        2 => Stream::per_thread(),
        _ => STREAMS.get(handle),
    }
}

/// Looks like an aligned pointer, for programs that keep flags in its low bits.
pub fn fresh() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(0x1000);
    NEXT.fetch_add(16, Relaxed)
}

/// The objects that the program owns, and those that it may use while their owner lasts.
pub struct Table<T>(RwLock<BTreeMap<usize, Arc<T>>>, RwLock<BTreeMap<usize, Weak<T>>>);

impl<T> Table<T> {
    #[allow(clippy::new_without_default, reason = "tables are statics")]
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

    pub fn retain(&self, is_kept: impl Fn(&T) -> bool) {
        self.0.write().retain(|_, object| is_kept(object));
    }

    pub fn remove(&self, handle: usize) -> Result<Arc<T>> {
        self.0.write().remove(&handle).ok_or(Error::InvalidHandle)
    }
}
