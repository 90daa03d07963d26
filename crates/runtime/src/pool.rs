//! Allocation in stream order.
//!
//! Freed memory stays with its pool. The stream that freed it may reuse it at once, and others when that stream has
//! reached the free. Each synchronisation gives back what a pool holds beyond its threshold.

use crate::graph::{Operation, Reserved};
use crate::memory::{self, Allocation, Origin};
use crate::{Device, Error, Result, Stream, ipc};
use anychip_hal::{Memory, Signal};
use parking_lot::Mutex;
use std::sync::Arc;

/// With more free blocks than this, those that are out of use are given back whatever the thresholds.
const MAX_FREE_BLOCKS: usize = 1024;

pub struct Pool {
    ordinal: i32,
    is_default: bool,
    /// The most that may be in use.
    limit: usize,
    pub sharing: PoolSharing,
    usage: Mutex<Usage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PoolSharing {
    Private,
    Exportable,
    /// It stands for another process's pool, and allocates nothing.
    Imported,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub used: usize,
    pub most_used: usize,
    pub reserved: usize,
    pub most_reserved: usize,
    pub release_threshold: usize,
    /// CUDA's three ways to reuse memory across streams. Only the second, when the free has been reached, is taken.
    pub forbids_reuse: [bool; 3],
}

struct FreeBlock {
    address: usize,
    size: usize,
    pool: Option<Arc<Pool>>,
    stream: u64,
    freed: Arc<dyn Signal>,
}

impl FreeBlock {
    fn is_unused(&self) -> bool {
        self.freed.is_reached() == Ok(true)
    }

    fn belongs_to(&self, pool: &Pool) -> bool {
        self.pool.as_deref().is_some_and(|own| std::ptr::eq(own, pool))
    }
}

/// The pools of one device.
pub(crate) struct Pools {
    pub default: Arc<Pool>,
    pub selected: Mutex<Arc<Pool>>,
    pub of_graphs: Pool,
    free: Mutex<Vec<FreeBlock>>,
}

impl Pools {
    pub fn new(ordinal: i32) -> Self {
        let sharing = PoolSharing::Private;
        let pool = || Pool { ordinal, is_default: true, limit: usize::MAX, sharing, usage: Mutex::default() };
        let default = Arc::new(pool());
        Self { selected: default.clone().into(), default, of_graphs: pool(), free: Mutex::default() }
    }

    /// Gives the back end the free blocks that are out of use, while `keep` is less than their pools reserve.
    fn release(&self, device: &Device, keep: impl Fn(&Pool) -> usize) -> Result<()> {
        let is_released = |block: &mut FreeBlock| {
            let is_excess = block.pool.as_ref().is_none_or(|pool| pool.usage().reserved > keep(pool));
            let is_released = is_excess && block.is_unused();
            if let Some(pool) = block.pool.as_ref().filter(|_| is_released) {
                pool.account(|usage| usage.reserved -= block.size);
            }
            is_released
        };
        let released: Vec<_> = self.free.lock().extract_if(.., is_released).collect();
        // SAFETY: The streams that used the blocks are past their frees.
        Ok(released.iter().try_for_each(|block| unsafe { device.hal.free(block.address, Memory::Device) })?)
    }

    pub fn release_excess(&self, device: &Device) -> Result<()> {
        self.release(device, |pool| pool.usage().release_threshold)
    }

    /// Waits for every free, and gives all the blocks back.
    pub fn release_all(&self, device: &Device) -> Result<()> {
        let frees: Vec<_> = self.free.lock().iter().map(|block| block.freed.clone()).collect();
        frees.iter().try_for_each(|freed| freed.wait())?;
        self.release(device, |_| 0)
    }

    pub fn reset(&self, device: &Device) -> Result<()> {
        self.release_all(device)?;
        self.default.account(|usage| *usage = Usage::default());
        *self.selected.lock() = self.default.clone();
        Ok(())
    }
}

impl Pool {
    pub fn create(device: &Device, limit: Option<usize>, sharing: PoolSharing) -> Result<Self> {
        if sharing != PoolSharing::Private {
            device.sharing()?;
        }
        Ok(Self {
            sharing,
            ordinal: device.ordinal(),
            is_default: false,
            limit: limit.unwrap_or(usize::MAX),
            usage: Mutex::default(),
        })
    }

    pub fn ordinal(&self) -> i32 {
        self.ordinal
    }

    pub fn is_default(&self) -> bool {
        self.is_default
    }

    pub fn usage(&self) -> Usage {
        *self.usage.lock()
    }

    pub fn account(&self, change: impl FnOnce(&mut Usage)) {
        let mut usage = self.usage.lock();
        change(&mut usage);
        usage.most_used = usage.most_used.max(usage.used);
        usage.most_reserved = usage.most_reserved.max(usage.reserved);
    }

    pub fn allocate(self: Arc<Self>, size: usize, stream: &Stream) -> Result<usize> {
        let device = Device::get(self.ordinal)?;
        device.check()?;
        crate::require(self.sharing != PoolSharing::Imported)?;
        let usage = self.usage();
        if size == 0 {
            return Ok(0);
        } else if size > self.limit.saturating_sub(usage.used) {
            return Err(Error::OutOfMemory);
        }
        if stream.capture_state().is_some() {
            let reserved = Reserved::new(device, size)?;
            return stream.capture_with(|| Ok(Operation::Allocate(reserved.clone()))).map(|_| reserved.address);
        }
        let fits = |block: &mut FreeBlock| {
            block.belongs_to(&self)
                && (size..=size.saturating_add(size / 4)).contains(&block.size)
                && (block.stream == stream.id() || (!usage.forbids_reuse[1] && block.is_unused()))
        };
        let reused = device.pools.free.lock().extract_if(.., fits).next();
        let (address, size, fresh) = match reused {
            Some(block) => (block.address, block.size, 0),
            None => (memory::obtain(device, size, Memory::Device)?, size, size),
        };
        self.account(|usage| {
            usage.used += size;
            usage.reserved += fresh;
        });
        Ok(Allocation::new(device, address, size, Memory::Device, Origin::Pooled(self)).insert())
    }

    pub fn trim(&self, bytes_to_keep: usize) -> Result<()> {
        let device = Device::get(self.ordinal)?;
        device.pools.release(device, |pool| if std::ptr::eq(pool, self) { bytes_to_keep } else { usize::MAX })
    }

    /// The pool's allocations stay valid, and are given back as they are freed.
    pub fn destroy(self: Arc<Self>) -> Result<()> {
        let device = Device::get(self.ordinal)?;
        if Arc::ptr_eq(&device.current_pool(), &self) {
            device.select_pool(device.default_pool())?;
        }
        self.account(|usage| usage.release_threshold = 0);
        self.trim(0)
    }
}

/// # Safety
/// Every use of the memory comes before this point of the stream.
pub unsafe fn free(address: usize, stream: &Stream) -> Result<()> {
    if let Some(reserved) = Reserved::at(address) {
        // SAFETY: This only marks the memory as free.
        return unsafe { Operation::Free(reserved).enqueue(stream) };
    } else if ipc::is_open(address) {
        // SAFETY: Closing waits for the device.
        return stream.refuse_capture().and_then(|()| unsafe { ipc::close(address) });
    }
    let freed = stream.signal(false)?;
    if address == 0 {
        return Ok(());
    }
    let is_freeable = |allocation: &Allocation| {
        allocation.kind == Memory::Device && matches!(allocation.origin, Origin::Allocated | Origin::Pooled(_))
    };
    let Allocation { size, device, origin, .. } = memory::take(address, is_freeable).ok_or(Error::InvalidValue)?;
    let pool = if let Origin::Pooled(pool) = origin { Some(pool) } else { None };
    pool.iter().for_each(|pool| pool.account(|usage| usage.used -= size));
    let mut free = device.pools.free.lock();
    free.push(FreeBlock { address, size, pool, stream: stream.id(), freed });
    let is_crowded = free.len() > MAX_FREE_BLOCKS;
    drop(free);
    if is_crowded { device.pools.release(device, |_| 0) } else { Ok(()) }
}
