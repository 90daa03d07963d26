//! The table of all memory that devices know, by address.

use crate::graph::Reserved;
use crate::pool::Pool;
use crate::{Device, Error, Result, hints, ipc, require};
use anychip_hal::Memory;
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};

/// Rows of pitched memory start at multiples of this.
pub const PITCH_ALIGNMENT: usize = 512;

static TABLE: RwLock<BTreeMap<usize, Allocation>> = RwLock::new(BTreeMap::new());
static HAS_HAD_LARGE: AtomicBool = AtomicBool::new(false);

#[derive(Clone)]
pub struct Allocation {
    pub address: usize,
    pub size: usize,
    pub kind: Memory,
    pub flags: u32,
    pub device: &'static Device,
    pub(crate) origin: Origin,
    /// The address that kernels use. It differs only for registered memory.
    mapped: usize,
}

#[derive(Clone)]
pub(crate) enum Origin {
    Allocated,
    Pooled(Arc<Pool>),
    Registered,
    /// Reserved by a graph's allocation node.
    Graph(Weak<Reserved>),
    /// A variable of a program, which cannot be freed. `Memory::Managed` means that its host shadow is registered.
    Variable,
    /// Another process's allocation.
    Imported(Arc<ipc::Token>),
    /// Addresses at which the program maps memory by hand. They outlive a reset.
    Reservation,
}

impl Allocation {
    pub(crate) fn new(device: &'static Device, address: usize, size: usize, kind: Memory, origin: Origin) -> Self {
        Self { address, size, kind, flags: 0, device, origin, mapped: address }
    }

    /// Registers a range of host memory with a device.
    pub(crate) unsafe fn map(self) -> Result<Self> {
        // SAFETY: The caller keeps the range valid.
        Ok(Self { mapped: unsafe { self.device.hal.register(self.address, self.size) }?, ..self })
    }

    /// The address by which kernels reach one within this allocation.
    pub fn on_device(&self, address: usize) -> usize {
        self.mapped + (address - self.address)
    }

    pub fn pool(&self) -> Option<Arc<Pool>> {
        if let Origin::Pooled(pool) = &self.origin { Some(pool.clone()) } else { None }
    }

    fn leave_table(&self) {
        match self.kind {
            Memory::Device => ipc::forget(self.address),
            _ => hints::forget(self.address..self.address + self.size),
        }
    }

    pub fn holds(&self, address: usize, size: usize) -> bool {
        size <= self.address + self.size - address
    }

    /// Whether a range that starts here runs past the end of an allocation that no other continues.
    pub fn is_overrun(&self, address: usize, size: usize) -> bool {
        let is_whole = matches!(self.origin, Origin::Allocated | Origin::Pooled(_) | Origin::Graph(_));
        is_whole && size > self.address + self.size.next_multiple_of(256) - address
    }

    pub(crate) fn insert(self) -> usize {
        if self.size >= 1 << 32 {
            note_large();
        }
        let address = self.address;
        TABLE.write().insert(address, self);
        address
    }

    /// Gives back an allocation that is out of the table and out of use.
    unsafe fn release(self) -> Result<()> {
        // SAFETY: The caller knows that nothing uses the memory.
        Ok(unsafe {
            match (&self.origin, self.kind) {
                (Origin::Registered, _) | (Origin::Variable, Memory::Managed) => {
                    self.device.hal.unregister(self.address)
                }
                (Origin::Imported(_), _) => self.device.sharing()?.close(self.address..self.address + self.size),
                _ => self.device.hal.free(self.address, self.kind),
            }
        }?)
    }
}

pub(crate) fn note_large() {
    HAS_HAD_LARGE.store(true, Relaxed);
}

/// No allocation has reached 4 GiB.
pub(crate) fn all_are_small() -> bool {
    !HAS_HAD_LARGE.load(Relaxed)
}

/// The allocation that holds an address.
pub fn find(address: usize) -> Option<Allocation> {
    let table = TABLE.read();
    let (_, allocation) = table.range(..=address).next_back()?;
    (address - allocation.address < allocation.size).then(|| allocation.clone())
}

/// A bit for each of the first 64 addresses that starts an allocation, and is neither the start nor the end of another
/// one's. Other addresses say nothing: programs shift pointers out of their arrays, and into whatever lies beside.
pub(crate) fn alone(addresses: impl Iterator<Item = Option<usize>>) -> u64 {
    let (table, mut spans, mut alone) = (TABLE.read(), [(0, 0); 64], 0_u64);
    for (at, address) in addresses.take(spans.len()).enumerate() {
        let Some(found) = address.and_then(|address| table.get(&address)) else { continue };
        if matches!(found.origin, Origin::Reservation | Origin::Imported(_)) {
            // The same memory may lie at other addresses too.
            continue;
        }
        spans[at] = (found.address, found.address + found.size);
        alone |= 1 << at;
        for (before, &other) in spans[..at].iter().enumerate() {
            let within = |(address, _), (start, end)| address == start || address == end;
            alone &= !(u64::from(within(spans[at], other)) << at | u64::from(within(other, spans[at])) << before);
        }
    }
    alone
}

/// Takes out of the table the allocation that starts at an address, if it is of the wanted sort.
pub(crate) fn take(address: usize, wanted: impl Fn(&Allocation) -> bool) -> Option<Allocation> {
    let taken = TABLE.write().extract_if(address..=address, |_, allocation| wanted(allocation)).next();
    taken.map(|(_, taken)| taken).inspect(Allocation::leave_table)
}

/// Allocates on the current device. No bytes give a null pointer.
pub fn allocate(size: usize, kind: Memory, flags: u32) -> Result<usize> {
    let device = Device::current()?;
    if size == 0 {
        return Ok(0);
    }
    let address = obtain(device, size, kind)?;
    Ok(Allocation { flags, ..Allocation::new(device, address, size, kind, Origin::Allocated) }.insert())
}

/// Gets memory from the back end. If there is none, it first takes back what the pools hold.
pub(crate) fn obtain(device: &Device, size: usize, kind: Memory) -> Result<usize> {
    match device.hal.allocate(size, kind) {
        Err(anychip_hal::Error::OutOfMemory) if size <= device.info().memory_bytes => {
            device.pools.release_all(device)?;
            Ok(device.hal.allocate(size, kind)?)
        }
        result => Ok(result?),
    }
}

/// Waits for the device, then frees an allocation of one of these kinds.
///
/// # Safety
/// Nothing uses the memory after this call.
pub unsafe fn free(address: usize, kinds: &[Memory]) -> Result<()> {
    Device::current()?;
    if address == 0 {
        return Ok(());
    }
    if let Some(reserved) = Reserved::at(address).filter(|_| kinds.contains(&Memory::Device)) {
        return Device::current()?.synchronize().and(reserved.release());
    } else if ipc::is_open(address) && kinds.contains(&Memory::Device) {
        // SAFETY: The contract is the same.
        return unsafe { ipc::close(address) };
    }
    let is_freeable = |allocation: &Allocation| {
        kinds.contains(&allocation.kind) && matches!(allocation.origin, Origin::Allocated | Origin::Pooled(_))
    };
    let allocation = take(address, is_freeable).ok_or(Error::InvalidValue)?;
    if let Origin::Pooled(pool) = &allocation.origin {
        pool.account(|usage| {
            usage.used -= allocation.size;
            usage.reserved -= allocation.size;
        });
    }
    // SAFETY: The caller is done with the memory.
    unsafe { release_when_idle(allocation) }
}

pub(crate) unsafe fn release_when_idle(allocation: Allocation) -> Result<()> {
    // Any device may be using memory that is not one device's own.
    let users =
        if allocation.kind == Memory::Device { std::slice::from_ref(allocation.device) } else { Device::opened() };
    let outcome = users.iter().map(Device::synchronize).fold(Ok(()), Result::and);
    // SAFETY: Earlier work is done, and the caller starts no more.
    outcome.and(unsafe { allocation.release() })
}

/// # Safety
/// The range stays valid until it is unregistered.
pub unsafe fn register(address: usize, size: usize, flags: u32) -> Result<()> {
    let device = Device::current()?;
    let end = address.checked_add(size).filter(|_| address != 0 && size != 0).ok_or(Error::InvalidValue)?;
    match TABLE.read().range(..end).next_back().filter(|(start, other)| *start + other.size > address) {
        Some((_, Allocation { origin: Origin::Registered, .. })) => return Err(Error::AlreadyRegistered),
        other => require(other.is_none())?,
    }
    let allocation = Allocation { flags, ..Allocation::new(device, address, size, Memory::Pinned, Origin::Registered) };
    // SAFETY: The caller keeps the range valid.
    unsafe { allocation.map() }?.insert();
    Ok(())
}

/// # Safety
/// No device uses the memory after this call.
pub unsafe fn unregister(address: usize) -> Result<()> {
    Device::current()?;
    let allocation = take(address, |allocation| matches!(allocation.origin, Origin::Registered));
    // SAFETY: The caller is done with the memory.
    unsafe { release_when_idle(allocation.ok_or(Error::NotRegistered)?) }
}

/// # Safety
/// The device is idle.
pub(crate) unsafe fn free_all(device: &Device) -> Result<()> {
    let ends = |it: &Allocation| std::ptr::eq(it.device, device) && !matches!(it.origin, Origin::Reservation);
    let all: Vec<_> = TABLE.write().extract_if(.., |_, allocation| ends(allocation)).collect();
    all.iter().for_each(|(_, allocation)| allocation.leave_table());
    // SAFETY: Nothing is running, and the memory is out of the table.
    all.into_iter().try_for_each(|(_, allocation)| unsafe { allocation.release() })
}

/// Checks a range for which the program gives a hint about where it should lie.
pub fn check_migratable(address: usize, size: usize) -> Result<()> {
    let device = Device::current()?;
    require(match find(address) {
        Some(allocation) => allocation.kind == Memory::Managed && allocation.holds(address, size),
        None => address != 0 && address.checked_add(size).is_some() && device.info().shares_host_memory,
    })
}
