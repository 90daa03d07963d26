//! Virtual memory management: a program reserves addresses, makes blocks of memory, and maps the one to the other.
//!
//! The table of allocations holds each reservation, and this module the mappings within them.

use crate::memory::{self, Allocation, Origin};
use crate::{Device, Error, Memory, Result, require};
use anychip_hal::sharing as hal;
pub use anychip_hal::sharing::{Access, GRANULARITY};
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::ops::Range;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::Arc;

type Mappings = BTreeMap<usize, Mapping>;

static MAPPINGS: RwLock<Mappings> = RwLock::new(BTreeMap::new());

struct Mapping {
    end: usize,
    block: Arc<Block>,
    /// By the device's number.
    access: BTreeMap<i32, Access>,
}

/// It lasts while a handle or a mapping has it.
pub struct Block {
    pub device: &'static Device,
    pub is_exportable: bool,
    hal: Box<dyn hal::Block>,
}

impl Block {
    pub fn create(device: &'static Device, size: usize, is_exportable: bool) -> Result<Self> {
        granules(0, size)?;
        Ok(Self { device, is_exportable, hal: device.sharing()?.create_block(size, is_exportable)? })
    }

    pub fn import(file: BorrowedFd<'_>) -> Result<Self> {
        let device = Device::current()?;
        Ok(Self { device, is_exportable: true, hal: device.sharing()?.import_block(file)? })
    }

    pub fn export(&self) -> Result<OwnedFd> {
        require(self.is_exportable)?;
        Ok(self.hal.export()?)
    }

    pub fn at(address: usize) -> Option<Arc<Self>> {
        holding(&MAPPINGS.read(), address).map(|(_, mapping)| mapping.block.clone())
    }
}

fn granules(address: usize, size: usize) -> Result<Range<usize>> {
    require(size != 0 && (address | size).is_multiple_of(GRANULARITY))?;
    Ok(address..address.checked_add(size).ok_or(Error::InvalidValue)?)
}

fn holding(mappings: &Mappings, address: usize) -> Option<(usize, &Mapping)> {
    let (&start, mapping) = mappings.range(..=address).next_back()?;
    (address < mapping.end).then_some((start, mapping))
}

fn is_vacant(mappings: &Mappings, range: &Range<usize>) -> bool {
    mappings.range(..range.end).next_back().is_none_or(|(_, last)| last.end <= range.start)
}

/// The starts of the mappings that make up a range exactly.
fn tiles(mappings: &Mappings, range: &Range<usize>) -> Result<Vec<usize>> {
    let (mut starts, mut next) = (Vec::new(), range.start);
    while next < range.end {
        starts.push(next);
        next = mappings.get(&next).ok_or(Error::InvalidValue)?.end;
    }
    require(next == range.end).map(|()| starts)
}

/// Whether some device has this access to each byte of a range.
pub(crate) fn allows(range: Range<usize>, access: Access) -> bool {
    let (mappings, mut next) = (MAPPINGS.read(), range.start);
    while next < range.end {
        match holding(&mappings, next) {
            Some((_, mapping)) if mapping.access.values().any(|&has| has >= access) => next = mapping.end,
            _ => return false,
        }
    }
    true
}

pub fn reserve(size: usize, align: usize, wanted: usize) -> Result<usize> {
    let device = Device::current()?;
    require(size != 0 && size.is_multiple_of(4096) && (align == 0 || align.is_power_of_two()))?;
    let address = device.sharing()?.reserve(size, align.max(GRANULARITY), wanted)?;
    // Reservations may lie end to end, and so hold one array of any size.
    memory::note_large();
    Ok(Allocation::new(device, address, size, Memory::Device, Origin::Reservation).insert())
}

pub fn unreserve(address: usize, size: usize) -> Result<()> {
    let (mappings, range) = (MAPPINGS.write(), address..address.saturating_add(size));
    let is_whole = |found: &Allocation| matches!(found.origin, Origin::Reservation) && found.size == size;
    require(is_vacant(&mappings, &range))?;
    let device = memory::take(address, is_whole).ok_or(Error::InvalidValue)?.device;
    // SAFETY: The range was reserved, and nothing is mapped in it.
    Ok(unsafe { device.sharing()?.unreserve(range) }?)
}

pub fn map(address: usize, size: usize, block: Arc<Block>) -> Result<()> {
    let (mut mappings, range) = (MAPPINGS.write(), granules(address, size)?);
    let is_reserved = |found: Allocation| matches!(found.origin, Origin::Reservation) && found.holds(address, size);
    require(memory::find(address).is_some_and(is_reserved) && is_vacant(&mappings, &range))?;
    // SAFETY: The range is reserved and not mapped.
    unsafe { block.device.sharing()?.map(range.clone(), &*block.hal) }?;
    mappings.insert(address, Mapping { end: range.end, block, access: BTreeMap::new() });
    Ok(())
}

/// A copy that lost its memory would fault in the host, so this waits for every device.
fn wait_for_users() {
    // A sticky error does not keep memory from being unmapped.
    Device::opened().iter().for_each(|device| _ = device.synchronize());
}

/// # Safety
/// Nothing uses the range after this call.
pub unsafe fn unmap(address: usize, size: usize) -> Result<()> {
    let range = granules(address, size)?;
    wait_for_users();
    let mut mappings = MAPPINGS.write();
    for start in tiles(&mappings, &range)? {
        let Mapping { end, block, .. } = &mappings[&start];
        // SAFETY: Earlier work is done, and the caller starts no more.
        unsafe { block.device.sharing()?.unmap(start..*end) }?;
        mappings.remove(&start);
    }
    Ok(())
}

/// # Safety
/// Nothing needs more access after this call.
pub unsafe fn set_access(address: usize, size: usize, device: &Device, access: Access) -> Result<()> {
    let range = granules(address, size)?;
    if access != Access::ReadWrite {
        wait_for_users();
    }
    let mut mappings = MAPPINGS.write();
    tiles(&mappings, &range)?;
    // SAFETY: The range is mapped, and earlier work is done if it loses anything.
    unsafe { device.sharing()?.set_access(range.clone(), access) }?;
    mappings.range_mut(range).for_each(|(_, mapping)| _ = mapping.access.insert(device.ordinal(), access));
    Ok(())
}

pub fn access(address: usize, device: &Device) -> Result<Access> {
    let mappings = MAPPINGS.read();
    let (_, mapping) = holding(&mappings, address).ok_or(Error::InvalidValue)?;
    Ok(mapping.access.get(&device.ordinal()).copied().unwrap_or(Access::None))
}
