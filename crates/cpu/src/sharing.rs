//! Memory that other processes can reach, and memory that a program maps by hand.
//!
//! Allocations are private, which gives them huge pages. Exporting one moves its pages into a sparse file, where each
//! lies at the offset that equals its address, so allocations that share a page agree on it.

use crate::Cpu;
use crate::allocator::LARGEST_IN_ARENA;
use crate::mapping::{Mapping, READ_WRITE};
use anychip_hal::sharing::{Access, Block, SharedFile, Sharing, Token};
use anychip_hal::{Device, Error, Result};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::fs::File;
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};

#[derive(Default)]
pub struct Exports {
    file: Option<SharedFile>,
    /// The pages of each exported allocation that has a mapping of its own, by its address.
    large: BTreeMap<usize, Range<usize>>,
    /// Pages of arenas. They stay in the file, since other allocations may be using them.
    small: BTreeSet<usize>,
}

fn page_size() -> usize {
    // SAFETY: This only asks.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// The whole pages around a range.
fn pages(range: &Range<usize>) -> Range<usize> {
    range.start / page_size() * page_size()..range.end.next_multiple_of(page_size())
}

impl Exports {
    unsafe fn add(&mut self, allocation: Range<usize>) -> Result<Token> {
        let all = pages(&allocation);
        let shared = match &self.file {
            Some(file) => file,
            None => self.file.insert(SharedFile::create()?),
        };
        shared.grow(all.end)?;
        let share = |part: Range<usize>| {
            let new = Mapping::shared(part.len(), READ_WRITE, Some((&shared.file, part.start)))?;
            // SAFETY: The pages are device memory, which nothing is using, and the mapping is as large.
            unsafe {
                std::ptr::copy_nonoverlapping(part.start as *const u8, new.range().start as *mut u8, part.len());
                new.replace(part.start)
            }
        };
        if allocation.len() <= LARGEST_IN_ARENA {
            for page in all.step_by(page_size()) {
                if !self.small.contains(&page) {
                    share(page..page + page_size()).ok_or(Error::OutOfMemory)?;
                    self.small.insert(page);
                }
            }
        } else if let Entry::Vacant(entry) = self.large.entry(allocation.start) {
            share(all.clone()).ok_or(Error::OutOfMemory)?;
            entry.insert(all);
        }
        shared.token(allocation)
    }

    /// Makes a large allocation private again, if it was exported, and forgets what it held.
    ///
    /// # Safety
    /// Nothing uses the allocation.
    pub unsafe fn withdraw(&mut self, address: usize) -> Result<()> {
        let Some((all, shared)) = self.large.remove(&address).zip(self.file.as_ref()) else { return Ok(()) };
        let mode = libc::FALLOC_FL_PUNCH_HOLE | libc::FALLOC_FL_KEEP_SIZE;
        // SAFETY: Nothing uses the pages, or that part of the file.
        unsafe {
            libc::fallocate(shared.file.as_raw_fd(), mode, all.start as _, all.len() as _);
            clear(all, READ_WRITE)
        }
    }
}

/// Puts fresh private pages in the place of some that the caller owns.
unsafe fn clear(pages: Range<usize>, protection: libc::c_int) -> Result<()> {
    // SAFETY: The contract is the same.
    Mapping::new(pages.len(), protection).and_then(|new| unsafe { new.replace(pages.start) }).ok_or(Error::OutOfMemory)
}

/// Only a block that may be exported takes one of the process's few file descriptors.
struct Pages(Mapping, Option<File>);

impl Pages {
    fn block(size: usize, file: Option<File>) -> Option<Box<dyn Block>> {
        Some(Box::new(Self(Mapping::shared(size, libc::PROT_NONE, file.as_ref().map(|file| (file, 0)))?, file)))
    }
}

impl Block for Pages {
    fn export(&self) -> Result<OwnedFd> {
        let file = self.1.as_ref().ok_or_else(|| Error::BadArgument("the memory was not made for export".into()))?;
        Ok(file.try_clone().map_err(|error| Error::Driver(format!("cannot export memory: {error}")))?.into())
    }
}

impl Sharing for Cpu {
    unsafe fn export(&self, allocation: Range<usize>) -> Result<Token> {
        // SAFETY: The device is idle.
        unsafe { self.exports.lock().add(allocation) }
    }

    fn open(&self, token: &Token) -> Result<Range<usize>> {
        let (file, part) = SharedFile::open(token)?;
        let all = pages(&part);
        let mapping = Mapping::shared(all.len(), READ_WRITE, Some((&file, all.start))).ok_or(Error::OutOfMemory)?;
        let start = mapping.leak().start + (part.start - all.start);
        Ok(start..start + part.len())
    }

    unsafe fn close(&self, opened: Range<usize>) -> Result<()> {
        // SAFETY: `open` gave up these pages.
        drop(unsafe { Mapping::adopt(pages(&opened)) });
        Ok(())
    }

    fn reserve(&self, size: usize, align: usize, wanted: usize) -> Result<usize> {
        let exact = Mapping::near(wanted, size, libc::PROT_NONE);
        if let Some(exact) = exact.filter(|mapping| mapping.range().start.is_multiple_of(align)) {
            return Ok(exact.leak().start);
        }
        let wider = size.checked_add(align).and_then(|size| Mapping::new(size, libc::PROT_NONE));
        let all = wider.ok_or(Error::OutOfMemory)?.leak();
        let start = all.start.next_multiple_of(align);
        // SAFETY: Both ends belong to the mapping just made.
        drop([all.start..start, start + size..all.end].map(|end| unsafe { Mapping::adopt(end) }));
        Ok(start)
    }

    unsafe fn unreserve(&self, reserved: Range<usize>) -> Result<()> {
        // SAFETY: `reserve` gave up this range.
        drop(unsafe { Mapping::adopt(reserved) });
        Ok(())
    }

    fn create_block(&self, size: usize, is_exportable: bool) -> Result<Box<dyn Block>> {
        if size > self.free_memory()? {
            return Err(Error::OutOfMemory);
        }
        let file =
            is_exportable.then(|| SharedFile::create().and_then(|shared| shared.grow(size).map(|()| shared.file)));
        Pages::block(size, file.transpose()?).ok_or(Error::OutOfMemory)
    }

    fn import_block(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Block>> {
        let (file, size) = SharedFile::import(file)?;
        Pages::block(size, Some(file)).ok_or_else(|| Error::BadArgument("the file is no exported memory".into()))
    }

    unsafe fn map(&self, range: Range<usize>, block: &dyn Block) -> Result<()> {
        // SAFETY: The range is only reserved.
        let mapped = (block as &dyn Any).downcast_ref().and_then(|Pages(all, _)| unsafe { all.mirror(range) });
        mapped.ok_or_else(|| Error::BadArgument("the mapping is larger than its memory".into()))
    }

    unsafe fn unmap(&self, range: Range<usize>) -> Result<()> {
        // SAFETY: Nothing uses the range.
        unsafe { clear(range, libc::PROT_NONE) }
    }

    unsafe fn set_access(&self, range: Range<usize>, access: Access) -> Result<()> {
        let protection = match access {
            Access::None => libc::PROT_NONE,
            Access::Read => libc::PROT_READ,
            Access::ReadWrite => READ_WRITE,
        };
        // SAFETY: The range is mapped for the program, and no reference points into it.
        let status = unsafe { libc::mprotect(range.start as _, range.len(), protection) };
        if status == 0 { Ok(()) } else { Err(Error::OutOfMemory) }
    }
}
