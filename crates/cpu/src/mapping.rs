//! Anonymous memory from the operating system.

use libc::c_int;
use std::ops::Range;

/// A multiple of the page size of every supported system.
pub const PAGE: usize = 64 << 10;

pub const READ_WRITE: c_int = libc::PROT_READ | libc::PROT_WRITE;

pub struct Mapping {
    start: usize,
    size: usize,
}

impl Mapping {
    pub fn new(size: usize, protection: c_int) -> Option<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: The system chooses an unused address.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), size, protection, flags, -1, 0) };
        (start != libc::MAP_FAILED).then(|| Self { start: start as usize, size })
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
