//! Cuts allocations from a few large ones of the driver's.
//!
//! A kernel may follow any pointer, so a driver has to consider all of its allocations at each launch. This way their
//! number depends on the bytes in use, and not on how many allocations the program has made.

use crate::{Driver, exit};
use anychip_hal::{Error, Memory, Result};
use parking_lot::{Mutex, RwLock};
use range_alloc::RangeAllocator;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

const ALIGNMENT: usize = 256;
/// Programs read a little outside their arrays, and GPUs let them.
const SLACK: usize = 64 << 10;
const LEAST_ARENA: usize = 4 << 20;
const MOST_ARENA: usize = 128 << 20;

/// Ranges of addresses, by their starts.
pub struct Ranges(RwLock<BTreeMap<usize, usize>>);

/// The memory of all drivers' devices.
pub static OF_DRIVERS: Ranges = Ranges(RwLock::new(BTreeMap::new()));
/// Host memory that the program has pinned, but that kernels cannot reach.
pub static OUT_OF_REACH: Ranges = Ranges(RwLock::new(BTreeMap::new()));

impl Ranges {
    pub fn insert(&self, start: usize, size: usize) {
        self.0.write().insert(start, size);
    }

    /// Returns the size of the range that started there.
    pub fn remove(&self, start: usize) -> Option<usize> {
        self.0.write().remove(&start)
    }

    pub fn hold_any(&self, mut addresses: impl Iterator<Item = usize>) -> bool {
        let ranges = self.0.read();
        let holds = |address| ranges.range(..=address).next_back().is_some_and(|(start, &size)| address - start < size);
        !ranges.is_empty() && addresses.any(holds)
    }
}

struct Arena {
    kind: Memory,
    size: usize,
    free: RangeAllocator<usize>,
}

#[derive(Default)]
struct State {
    /// By the driver's address.
    arenas: BTreeMap<usize, Arena>,
    /// The size of each allocation.
    live: HashMap<usize, usize>,
    used: usize,
}

pub struct Arenas<D: Driver> {
    driver: Arc<D>,
    limit: usize,
    max_allocation: usize,
    state: Mutex<State>,
}

impl<D: Driver> Arenas<D> {
    pub fn new(driver: Arc<D>, limit: usize, max_allocation: usize) -> Self {
        Self { driver, limit, max_allocation, state: Mutex::default() }
    }

    pub fn available(&self) -> usize {
        self.limit.saturating_sub(self.state.lock().used)
    }

    pub fn allocate(&self, size: usize, kind: Memory) -> Result<usize> {
        if size > self.available().min(self.max_allocation.saturating_sub(2 * SLACK)) {
            return Err(Error::OutOfMemory);
        }
        let (size, mut state) = (size.next_multiple_of(ALIGNMENT), self.state.lock());
        let take = |state: &mut State| {
            let mut suitable = state.arenas.values_mut().filter(|arena| arena.kind == kind);
            suitable.find_map(|arena| arena.free.allocate_range(size).ok()).ok_or(Error::OutOfMemory)
        };
        let range = take(&mut state).or_else(|_| self.grow(&mut state, size, kind).and_then(|()| take(&mut state)))?;
        state.live.insert(range.start, size);
        state.used += size;
        Ok(range.start)
    }

    /// Adds an arena as large as all the others of its kind together, within limits, or else one that just fits.
    fn grow(&self, state: &mut State, needed: usize, kind: Memory) -> Result<()> {
        exit::check()?;
        let held: usize = state.arenas.values().filter(|arena| arena.kind == kind).map(|arena| arena.size).sum();
        let (least, roomy) = (needed + 2 * SLACK, held.clamp(LEAST_ARENA, MOST_ARENA).min(self.max_allocation));
        let obtain = |size| self.driver.allocate(size, kind).map(|address| (address, size));
        let (address, size) = obtain(least.max(roomy)).or_else(|_| obtain(least))?;
        let start = (address + SLACK) / ALIGNMENT * ALIGNMENT;
        state.arenas.insert(address, Arena { kind, size, free: RangeAllocator::new(start..start + size - 2 * SLACK) });
        OF_DRIVERS.insert(address, size);
        Ok(())
    }

    /// # Safety
    /// No unfinished operation uses the allocation.
    pub unsafe fn free(&self, address: usize) -> Result<()> {
        let mut state = self.state.lock();
        let size =
            state.live.remove(&address).ok_or_else(|| Error::Driver(format!("{address:#x} is not allocated")))?;
        state.used -= size;
        let (&start, arena) = state.arenas.range_mut(..=address).next_back().expect("an arena holds each allocation");
        arena.free.free_range(address..address + size);
        // One spare arena of a kind is kept, for the program that frees and allocates by turns.
        let (kind, is_large) = (arena.kind, arena.size > MOST_ARENA);
        let is_spare = |arena: &Arena| arena.kind == kind && arena.free.is_empty();
        let has_other_spare = || state.arenas.iter().any(|(&other, arena)| other != start && is_spare(arena));
        if !is_spare(&state.arenas[&start]) || !(is_large || has_other_spare()) || exit::check().is_err() {
            return Ok(());
        }
        state.arenas.remove(&start);
        drop(state);
        OF_DRIVERS.remove(start);
        // SAFETY: Nothing is left in the arena.
        unsafe { self.driver.free(start) }
    }
}

/// Device memory for our own use. Whoever uses it in an operation holds it until that is done.
pub struct Block<D: Driver> {
    arenas: Arc<Arenas<D>>,
    pub address: usize,
}

impl<D: Driver> Block<D> {
    pub fn new(arenas: &Arc<Arenas<D>>, size: usize) -> Result<Self> {
        Ok(Self { arenas: arenas.clone(), address: arenas.allocate(size, Memory::Device)? })
    }
}

impl<D: Driver> Drop for Block<D> {
    fn drop(&mut self) {
        // SAFETY: Each operation that used the block held it until it was done.
        _ = unsafe { self.arenas.free(self.address) };
    }
}
