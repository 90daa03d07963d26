//! The end of the process. A driver's own destructors are about to run, so its work must stop, and our calls too.

use anychip_hal::{Error, Result, settings};
use parking_lot::Mutex;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::*};
use std::sync::{Arc, Weak};

static DEVICES: Mutex<Vec<Weak<dyn Close>>> = Mutex::new(Vec::new());
static IS_CLOSED: AtomicBool = AtomicBool::new(false);
/// The process that opened the drivers. A forked child has none of their threads.
static OWNER: AtomicU32 = AtomicU32::new(0);

pub trait Close: Send + Sync {
    /// Waits a while for unfinished work, and writes what it printed.
    fn close(&self);
}

pub fn watch(device: &Arc<impl Close + 'static>) {
    DEVICES.lock().push(Arc::downgrade(device) as _);
    OWNER.store(std::process::id(), Relaxed);
    run_first();
}

/// Puts our handler before those that a driver has registered so far. Its compiler adds more when it first runs.
pub fn run_first() {
    extern "C" fn close() {
        if !IS_CLOSED.load(Acquire) && OWNER.load(Relaxed) == std::process::id() {
            let devices: Vec<_> = DEVICES.lock().iter().filter_map(Weak::upgrade).collect();
            devices.iter().for_each(|device| device.close());
        }
        IS_CLOSED.store(true, Release);
    }
    if settings::switch("CHIP_SKIP_UNINIT") != Ok(Some(true)) {
        // SAFETY: The handler is a plain function, which the C library forgets if ours is unloaded.
        unsafe { libc::atexit(close) };
    }
}

/// Fails once drivers may no longer be called.
pub fn check() -> Result<()> {
    if IS_CLOSED.load(Acquire) { Err(Error::Driver("the driver has shut down".into())) } else { Ok(()) }
}

/// An object of the driver's, which is not given back once the driver has shut down.
pub struct Held<T>(ManuallyDrop<T>);

impl<T> Held<T> {
    pub fn new(object: T) -> Self {
        Self(ManuallyDrop::new(object))
    }
}

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Held<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T> Drop for Held<T> {
    fn drop(&mut self) {
        if check().is_ok() {
            // SAFETY: This is the object's last use.
            unsafe { ManuallyDrop::drop(&mut self.0) }
        }
    }
}
