//! Memory for kernels, apart from the host's heap so that a stray store cannot corrupt that.
//!
//! Programs read a little outside their arrays and GPUs let them, so every block has mapped memory on both sides.
//! Successive blocks start at different offsets in a page; otherwise `a[i]` and `b[i]` would compete for one cache set,
//! and a load of one would wait for a store to the other.

use crate::mapping::{Mapping, READ_WRITE};
use std::collections::BTreeMap;
use std::ops::Range;

const HUGE_PAGE: usize = 2 << 20;
const SLACK: usize = 1 << 20;
const ARENA: usize = 64 << 20;
/// A larger block has a mapping of its own.
pub const LARGEST_IN_ARENA: usize = 2 << 20;
/// An odd multiple of 256, so that repeating it visits every aligned offset in a page.
const STAGGER: usize = 4096 + 5 * 256;
/// Freed mappings are kept, up to these limits, because touching fresh pages is slower than most kernels.
const MAX_KEPT_MAPPINGS: usize = 64;
const MAX_KEPT_BYTES: usize = 2 << 30;

struct Block {
    address: usize,
    capacity: usize,
    own: Option<Mapping>,
}

pub struct Allocator {
    align: usize,
    pub limit: usize,
    used: usize,
    /// By address, with the size that was asked for.
    live: BTreeMap<usize, (usize, Block)>,
    /// Addresses in arenas, by capacity.
    free: BTreeMap<usize, Vec<usize>>,
    /// Free blocks with their own mappings, oldest first.
    kept: Vec<Block>,
    arenas: Vec<Mapping>,
    untouched: Range<usize>,
    mappings_made: usize,
}

impl Allocator {
    pub fn new(align: usize, limit: usize) -> Self {
        Self {
            align,
            limit,
            used: 0,
            live: BTreeMap::new(),
            free: BTreeMap::new(),
            kept: Vec::new(),
            arenas: Vec::new(),
            untouched: 0..0,
            mappings_made: 0,
        }
    }

    pub fn available(&self) -> usize {
        self.limit.saturating_sub(self.used)
    }

    pub fn allocate(&mut self, size: usize) -> Option<usize> {
        if size > self.available() {
            return None;
        }
        let block = if size <= LARGEST_IN_ARENA { self.take_small(size) } else { self.take_large(size) }?;
        let address = block.address;
        self.used += size;
        self.live.insert(address, (size, block));
        self.trim();
        Some(address)
    }

    /// Fails if `address` is not the start of a live block.
    pub fn free(&mut self, address: usize) -> Option<()> {
        let (size, block) = self.live.remove(&address)?;
        self.used -= size;
        if block.own.is_some() {
            self.kept.push(block);
            self.trim();
        } else {
            self.free.entry(block.capacity).or_default().push(address);
        }
        Some(())
    }

    fn take_small(&mut self, size: usize) -> Option<Block> {
        // There are four capacities between one power of two and the next.
        let capacity = size.max(1).next_multiple_of((size.next_power_of_two() / 8).max(self.align));
        if let Some(address) = self.free.get_mut(&capacity).and_then(Vec::pop) {
            return Some(Block { address, capacity, own: None });
        }
        let stride = capacity + if capacity.is_multiple_of(4096) { STAGGER % 4096 } else { self.align };
        if self.untouched.len() < stride {
            let (arena, usable) = map(ARENA)?;
            // A small program never pays for clearing a huge page.
            let modest = if self.arenas.is_empty() { HUGE_PAGE / 8 } else { 0 };
            self.untouched = usable.start - modest..usable.end;
            self.arenas.push(arena);
        }
        let address = self.untouched.start;
        self.untouched.start += stride;
        Some(Block { address, capacity, own: None })
    }

    fn take_large(&mut self, size: usize) -> Option<Block> {
        if let Some(index) = self.kept.iter().rposition(|block| (size..size + size / 4).contains(&block.capacity)) {
            return Some(self.kept.remove(index));
        }
        let offset = self.mappings_made % 32 * STAGGER;
        self.mappings_made += 1;
        let (mapping, usable) = map(size + offset).or_else(|| {
            self.kept.clear();
            map(size + offset)
        })?;
        Some(Block { address: usable.start + offset, capacity: size, own: Some(mapping) })
    }

    fn trim(&mut self) {
        let budget = (self.available() / 4).min(MAX_KEPT_BYTES);
        while self.kept.len() > MAX_KEPT_MAPPINGS
            || self.kept.iter().map(|block| block.capacity).sum::<usize>() > budget
        {
            self.kept.remove(0);
        }
    }
}

/// Maps `size` bytes at the start of a huge page, with slack around them.
fn map(size: usize) -> Option<(Mapping, Range<usize>)> {
    let mapping = Mapping::new(size + HUGE_PAGE + 2 * SLACK, READ_WRITE)?;
    let start = (mapping.range().start + SLACK).next_multiple_of(HUGE_PAGE);
    // The last huge page is used only if at least half of it is needed.
    mapping.prefer_huge_pages(start..start + (size + HUGE_PAGE / 2) / HUGE_PAGE * HUGE_PAGE, true);
    Some((mapping, start..start + size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn blocks_are_aligned_disjoint_and_have_slack() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut allocator = Allocator::new(256, 1 << 40);
        let mut live: Vec<Range<usize>> = Vec::new();
        for _ in 0..600 {
            if random.usize(..3) == 0 && !live.is_empty() {
                allocator.free(live.swap_remove(random.usize(..live.len())).start).unwrap();
                continue;
            }
            let bits = random.u32(1..24);
            let size = random.usize(1..1 << bits);
            let start = allocator.allocate(size).unwrap();
            assert_eq!(start % 256, 0);
            assert!(live.iter().all(|other| other.end <= start || start + size <= other.start));
            for outside in [start - 65536, start + size + 65536] {
                // SAFETY: The slack is mapped.
                assert_eq!(unsafe { (outside as *const u8).read_volatile() }, 0);
            }
            live.push(start..start + size);
        }
        assert_eq!(allocator.available(), (1 << 40) - live.iter().map(Range::len).sum::<usize>());
    }

    #[test]
    fn equal_arrays_start_at_different_offsets() {
        for size in [4096, 1 << 20, 16 << 20] {
            let mut allocator = Allocator::new(256, 1 << 40);
            let offsets: BTreeSet<_> = (0..16).map(|_| allocator.allocate(size).unwrap() % 4096).collect();
            assert_eq!(offsets.len(), 16);
        }
    }

    #[test]
    fn the_limit_holds_and_a_block_is_freed_once() {
        let mut allocator = Allocator::new(16, 1000);
        let address = allocator.allocate(600).unwrap();
        assert_eq!((allocator.allocate(600), allocator.allocate(usize::MAX)), (None, None));
        assert_eq!((allocator.free(address), allocator.free(address)), (Some(()), None));
        assert_eq!(allocator.allocate(600), Some(address));
    }
}
