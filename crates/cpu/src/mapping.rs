//! Memory from the operating system.

use libc::c_int;
use std::fs::File;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::os::fd::AsRawFd;

/// A multiple of the page size of every supported system.
pub const PAGE: usize = 64 << 10;

pub const READ_WRITE: c_int = libc::PROT_READ | libc::PROT_WRITE;

pub struct Mapping {
    start: usize,
    size: usize,
}

impl Mapping {
    pub fn new(size: usize, protection: c_int) -> Option<Self> {
        Self::near(0, size, protection)
    }

    /// Starts at `wanted` if that is free.
    pub fn near(wanted: usize, size: usize, protection: c_int) -> Option<Self> {
        Self::make(wanted, size, protection, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, -1, 0)
    }

    /// Part of a file, or else fresh memory, which other mappings can show too.
    pub fn shared(size: usize, protection: c_int, part: Option<(&File, usize)>) -> Option<Self> {
        match part {
            Some((file, offset)) => Self::make(0, size, protection, libc::MAP_SHARED, file.as_raw_fd(), offset),
            None => Self::make(0, size, protection, libc::MAP_SHARED | libc::MAP_ANONYMOUS, -1, 0),
        }
    }

    fn make(wanted: usize, size: usize, protection: c_int, flags: c_int, file: c_int, offset: usize) -> Option<Self> {
        // SAFETY: The system chooses an unused address.
        let start =
            unsafe { libc::mmap(wanted as _, size, protection, flags | libc::MAP_NORESERVE, file, offset as _) };
        (start != libc::MAP_FAILED).then(|| Self { start: start as usize, size })
    }

    /// # Safety
    /// The range is mapped, and the caller owns it.
    pub unsafe fn adopt(range: Range<usize>) -> Self {
        Self { start: range.start, size: range.len() }
    }

    pub fn leak(self) -> Range<usize> {
        ManuallyDrop::new(self).range()
    }

    /// Takes the place of what is at an address, in one step. The owner of that then owns this.
    ///
    /// # Safety
    /// The caller may discard what is there.
    pub unsafe fn replace(self, address: usize) -> Option<()> {
        // SAFETY: The contract is the same.
        unsafe { remap(self.start, self.size, address..address + self.size) }.map(|()| _ = self.leak())
    }

    /// Shows the start of a shared mapping at a second place.
    ///
    /// # Safety
    /// As for `replace`.
    pub unsafe fn mirror(&self, place: Range<usize>) -> Option<()> {
        // SAFETY: The contract is the same.
        (place.len() <= self.size).then(|| unsafe { remap(self.start, 0, place) })?
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.size
    }

    pub fn protect(&self, part: Range<usize>, protection: c_int) -> Option<()> {
        assert!(self.start <= part.start && part.end <= self.range().end);
        // SAFETY: The part is within this mapping, to which no reference points.
        (unsafe { libc::mprotect(part.start as _, part.len(), protection) } == 0).then_some(())
    }

    /// Asks for or against huge pages. A system without them ignores this.
    pub fn prefer_huge_pages(&self, part: Range<usize>, huge: bool) {
        let advice = if huge { libc::MADV_HUGEPAGE } else { libc::MADV_NOHUGEPAGE };
        // SAFETY: Neither advice changes what memory holds.
        unsafe { libc::madvise(part.start as _, part.len(), advice) };
    }
}

unsafe fn remap(from: usize, size: usize, to: Range<usize>) -> Option<()> {
    // SAFETY: The callers own both ranges.
    let start = unsafe { libc::mremap(from as _, size, to.len(), libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED, to.start) };
    (start != libc::MAP_FAILED).then_some(())
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: This value owns the mapping.
        unsafe { libc::munmap(self.start as _, self.size) };
    }
}

/// Memory with some slack on each side, and beyond that pages that fault.
pub struct Fenced {
    mapping: Mapping,
    pub usable: Range<usize>,
}

impl Fenced {
    const FENCE: usize = 16 * PAGE;

    pub fn new(size: usize) -> Option<Self> {
        let size = size.checked_next_multiple_of(PAGE)?;
        let mapping = Mapping::new(size.checked_add(2 * (Self::FENCE + PAGE))?, libc::PROT_NONE)?;
        let open = mapping.range().start + Self::FENCE..mapping.range().end - Self::FENCE;
        mapping.protect(open.clone(), READ_WRITE)?;
        // Most kernels touch a few pages of it.
        mapping.prefer_huge_pages(open.clone(), false);
        Some(Self { mapping, usable: open.start + PAGE..open.end - PAGE })
    }

    pub fn is_just_below(&self, address: usize) -> bool {
        (self.mapping.range().start..self.usable.start).contains(&address)
    }
}
