//! What every library has: its statuses, its vendor's twin and the streams of its handles.

use crate::vendor::Vendor;
use crate::{Error, Result};
use anychip_runtime::{Device, Stream, report};
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

/// The result of an exported function, in its library's numbers.
#[repr(transparent)]
pub struct Status(u32);

#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct StreamHandle(pub usize);

impl StreamHandle {
    pub fn get(self) -> Result<Arc<Stream>> {
        anychip_abi::stream(self.0).map_err(|error| match error {
            anychip_runtime::Error::InvalidHandle => Error::Execution(error),
            other => other.into(),
        })
    }
}

pub struct Library {
    /// The vendor's files, newest first.
    pub(crate) files: &'static [&'static str],
    /// The vendor's function that gives a handle its stream.
    pub(crate) set_stream: &'static str,
    status: fn(Error) -> u32,
    vendor: OnceLock<Option<Vendor>>,
    streams: RwLock<BTreeMap<usize, StreamHandle>>,
}

impl Library {
    pub const fn new(files: &'static [&'static str], set_stream: &'static str, status: fn(Error) -> u32) -> Self {
        Self { files, set_stream, status, vendor: OnceLock::new(), streams: RwLock::new(BTreeMap::new()) }
    }

    /// The vendor's library, if the process uses it. Then every handle and descriptor is the vendor's own.
    pub fn vendor(&'static self) -> Result<Option<&'static Vendor>> {
        if let Some(vendor) = self.vendor.get() {
            return Ok(vendor.as_ref());
        }
        let is_wanted = Device::current()?.has_vendor_libraries() && *anychip_runtime::VENDOR_LIBRARIES;
        Ok(self.vendor.get_or_init(|| is_wanted.then(|| Vendor::open(self)).flatten()).as_ref())
    }

    /// Runs a call, and keeps its panic from reaching C.
    pub fn conclude(&self, name: &str, call: &mut dyn FnMut() -> Result<()>) -> Status {
        let outcome = catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(anychip_runtime::Error::Unknown.into()));
        if let Err(Error::Unsupported(what)) = outcome {
            report(format_args!("{name}: {what} is not supported"));
        }
        Status(match outcome {
            Ok(()) => 0,
            Err(Error::Status(number)) => number,
            Err(error) => (self.status)(error),
        })
    }

    /// Gives a handle its stream. Call it with the null stream when the handle is destroyed.
    pub fn set_stream(&self, handle: usize, stream: StreamHandle) {
        match stream.0 {
            0 => self.streams.write().remove(&handle),
            _ => self.streams.write().insert(handle, stream),
        };
    }

    pub fn stream(&self, handle: usize) -> StreamHandle {
        self.streams.read().get(&handle).copied().unwrap_or_default()
    }
}
