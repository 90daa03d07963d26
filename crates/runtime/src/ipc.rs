//! Memory, pools and events that the user's other processes can reach.

use crate::memory::{self, Allocation, Origin};
use crate::{Device, Error, Memory, Result, Stream, require};
use anychip_hal::sharing::SharedFile;
pub use anychip_hal::sharing::Token;
use anychip_hal::{Comparison, Signal, WordCommand};
use memmap2::{MmapOptions, MmapRaw};
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

/// The tokens of this process's live allocations and events, which it may not open itself.
static OWN: Mutex<BTreeSet<Token>> = Mutex::new(BTreeSet::new());
static EXPORTED: Mutex<BTreeMap<usize, Token>> = Mutex::new(BTreeMap::new());
/// The address of each opened allocation, and how often it is open, by its device and token.
static OPENED: Mutex<BTreeMap<(i32, Token), (usize, usize)>> = Mutex::new(BTreeMap::new());

fn refuse_own(token: &Token) -> Result<()> {
    match OWN.lock().contains(token) {
        true => Err(Error::InvalidContext.because("a process cannot open a handle that it exported")),
        false => Ok(()),
    }
}

/// The token of the whole allocation that holds an address.
pub fn export(address: usize) -> Result<Token> {
    let is_exportable = |found: &Allocation| {
        found.kind == Memory::Device && matches!(found.origin, Origin::Allocated | Origin::Pooled(_))
    };
    let Allocation { address, size, device, .. } =
        memory::find(address).filter(is_exportable).ok_or(Error::InvalidValue)?;
    let sharing = device.sharing()?;
    if let Some(&token) = EXPORTED.lock().get(&address) {
        return Ok(token);
    } else if device.info().shares_host_memory {
        device.synchronize()?;
    }
    // SAFETY: The range is an allocation, and the device is idle where it has to be.
    let token = unsafe { sharing.export(address..address + size) }?;
    EXPORTED.lock().insert(address, token);
    OWN.lock().insert(token);
    Ok(token)
}

/// Notes that an allocation has left the table.
pub(crate) fn forget(address: usize) {
    EXPORTED.lock().remove(&address).inspect(|token| _ = OWN.lock().remove(token));
}

/// Opening a token again gives the same address, which must then be closed as often.
pub fn open(token: &Token) -> Result<usize> {
    let device = Device::current()?;
    refuse_own(token)?;
    let (mut opened, key) = (OPENED.lock(), (device.ordinal(), *token));
    let is_ours = |found: Allocation| matches!(found.origin, Origin::Imported(own) if *own == *token);
    if let Some((address, count)) = opened.get_mut(&key).filter(|known| memory::find(known.0).is_some_and(is_ours)) {
        *count += 1;
        return Ok(*address);
    }
    let range = device.sharing()?.open(token)?;
    opened.insert(key, (range.start, 1));
    Ok(Allocation::new(device, range.start, range.len(), Memory::Device, Origin::Imported(Arc::new(*token))).insert())
}

pub(crate) fn is_open(address: usize) -> bool {
    memory::find(address).is_some_and(|found| matches!(found.origin, Origin::Imported(_)))
}

/// # Safety
/// Nothing uses the memory after its last closing.
pub unsafe fn close(address: usize) -> Result<()> {
    let Some(Allocation { origin: Origin::Imported(token), device, .. }) =
        memory::find(address).filter(|found| found.address == address)
    else {
        return Err(Error::InvalidValue);
    };
    let (mut opened, key) = (OPENED.lock(), (device.ordinal(), *token));
    let (_, count) = opened.get_mut(&key).ok_or(Error::InvalidValue)?;
    *count -= 1;
    let last = (*count == 0).then(|| opened.remove(&key)).and_then(|_| memory::take(address, |_| true));
    drop(opened);
    // SAFETY: The caller is done with the memory.
    last.map_or(Ok(()), |allocation| unsafe { memory::release_when_idle(allocation) })
}

/// Stands for a pool in another process. It is empty, because each allocation has a token of its own.
pub fn pool_file() -> Result<OwnedFd> {
    Ok(SharedFile::create()?.file.into())
}

pub fn check_pool_file(file: BorrowedFd<'_>) -> Result<()> {
    require(SharedFile::import(file)?.1 == 0)
}

/// Records of an event that may be unfinished at one time.
const SLOTS: usize = 1023;
const PAGE_BYTES: usize = 4 * (1 + SLOTS);

/// An event's state in shared memory: the number of its latest record, and then a ring to which each record writes its
/// number when it is reached.
pub(crate) struct SharedEvent {
    device: &'static Device,
    page: MmapRaw,
    on_device: usize,
    /// Only the process that made the event can export it.
    exported: Option<(SharedFile, Token)>,
}

impl SharedEvent {
    pub fn create(device: &'static Device) -> Result<Arc<Self>> {
        let shared = SharedFile::create()?;
        shared.grow(PAGE_BYTES)?;
        let token = shared.token(0..PAGE_BYTES)?;
        let mut event = Self::map(device, &shared.file)?;
        OWN.lock().insert(token);
        event.exported = Some((shared, token));
        Ok(Arc::new(event))
    }

    pub fn open(device: &'static Device, token: &Token) -> Result<Arc<Self>> {
        device.sharing().and(refuse_own(token))?;
        let (file, part) = SharedFile::open(token)?;
        require(part == (0..PAGE_BYTES)).and_then(|()| Self::map(device, &file)).map(Arc::new)
    }

    fn map(device: &'static Device, file: &std::fs::File) -> Result<Self> {
        let page = MmapOptions::new().len(PAGE_BYTES).map_raw(file).or(Err(Error::OutOfMemory))?;
        // SAFETY: The page is unregistered before it is unmapped.
        let on_device = unsafe { device.hal.register(page.as_ptr() as usize, PAGE_BYTES) }?;
        Ok(Self { device, page, on_device, exported: None })
    }

    pub fn token(&self) -> Option<Token> {
        self.exported.as_ref().map(|&(_, token)| token)
    }

    fn words(&self) -> &[AtomicU32; 1 + SLOTS] {
        // SAFETY: The page is aligned and this large, and everyone uses its words atomically.
        unsafe { &*self.page.as_ptr().cast() }
    }

    fn slot(record: u32) -> usize {
        1 + record as usize % SLOTS
    }

    pub fn latest(&self) -> u32 {
        self.words()[0].load(SeqCst)
    }

    pub fn is_reached(&self, record: u32) -> bool {
        self.words()[Self::slot(record)].load(SeqCst).wrapping_sub(record) as i32 >= 0
    }

    pub fn record(self: &Arc<Self>, stream: &Stream) -> Result<u32> {
        let record = self.words()[0].fetch_add(1, SeqCst).wrapping_add(1);
        let give_up = |_: &Error| self.words()[Self::slot(record)].store(record, SeqCst);
        self.submit(stream, record, None).inspect_err(give_up).map(|()| record)
    }

    pub fn hold(self: &Arc<Self>, stream: &Stream, record: u32) -> Result<()> {
        self.submit(stream, record, Some((Comparison::AtLeast, u64::MAX)))
    }

    fn submit(self: &Arc<Self>, stream: &Stream, record: u32, awaited: Option<(Comparison, u64)>) -> Result<()> {
        type Use = (Arc<SharedEvent>, Arc<dyn Signal>);
        static IN_USE: Mutex<Vec<Use>> = Mutex::new(Vec::new());
        let address = self.on_device + 4 * Self::slot(record);
        // SAFETY: The page is kept until the stream is past the command.
        unsafe { stream.submit_word(WordCommand { address, bytes: 4, value: record.into(), awaited }) }?;
        let end = stream.signal(false)?;
        let mut in_use = IN_USE.lock();
        in_use.retain(|(_, end)| end.is_reached() == Ok(false));
        in_use.push((self.clone(), end));
        Ok(())
    }
}

impl Drop for SharedEvent {
    fn drop(&mut self) {
        self.token().inspect(|token| _ = OWN.lock().remove(token));
        // SAFETY: No stream is using the page.
        _ = unsafe { self.device.hal.unregister(self.page.as_ptr() as usize) };
    }
}
