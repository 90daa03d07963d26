//! Freed device memory, kept for the next allocation, because the driver takes a hundred microseconds or more for each.

use crate::context::Context;
use anychip_hal::Result;
use parking_lot::Mutex;
use std::collections::{BTreeSet, HashMap, VecDeque};

/// The driver's own units, for small and for large allocations.
const SMALL_UNIT: usize = 512;
const LARGE_UNIT: usize = 2 << 20;
/// At most this part of the card's memory is kept from other processes.
const KEPT_SHARE: usize = 32;
const MOST_KEPT: usize = 256;

#[derive(Default)]
pub struct Spare(Mutex<Blocks>);

#[derive(Default)]
struct Blocks {
    /// The size of each block that is in use.
    used: HashMap<usize, usize>,
    /// Sizes and addresses: in order, and oldest first.
    by_size: BTreeSet<(usize, usize)>,
    by_age: VecDeque<(usize, usize)>,
    kept_bytes: usize,
}

impl Blocks {
    /// Takes the smallest block that holds `size` bytes, unless a fifth of it would be wasted.
    fn take(&mut self, size: usize) -> Option<usize> {
        let block = *self.by_size.range((size, 0)..=(size.saturating_add(size / 4), usize::MAX)).next()?;
        self.by_size.remove(&block);
        self.by_age.remove(self.by_age.iter().rposition(|&other| other == block)?);
        self.kept_bytes -= block.0;
        self.used.insert(block.1, block.0);
        Some(block.1)
    }

    /// Keeps a block, and returns those that must go for the rest to fit in `room`.
    fn keep(&mut self, address: usize, room: usize) -> Vec<usize> {
        let Some(size) = self.used.remove(&address).filter(|&size| size <= room) else { return vec![address] };
        self.by_size.insert((size, address));
        self.by_age.push_back((size, address));
        self.kept_bytes += size;
        self.shrink(room)
    }

    fn shrink(&mut self, room: usize) -> Vec<usize> {
        let mut released = Vec::new();
        while let Some(block) = self.by_age.front().filter(|_| self.kept_bytes > room || self.by_age.len() > MOST_KEPT)
        {
            self.by_size.remove(block);
            self.kept_bytes -= block.0;
            released.push(block.1);
            self.by_age.pop_front();
        }
        released
    }
}

fn release(context: &Context, addresses: &[usize]) -> Result<()> {
    // SAFETY: The blocks are out of use, and out of our lists.
    addresses.iter().try_for_each(|&address| context.conclude(|api| unsafe { (api.free)(address) }).map(drop))
}

impl Spare {
    pub fn allocate(&self, context: &Context, size: usize) -> Result<usize> {
        let size = size.checked_next_multiple_of(if size > LARGE_UNIT / 2 { LARGE_UNIT } else { SMALL_UNIT });
        let size = size.ok_or(anychip_hal::Error::OutOfMemory)?;
        if let Some(address) = self.0.lock().take(size) {
            return Ok(address);
        }
        // SAFETY: The driver writes one address.
        let address = context.ask(|api, out| unsafe { (api.allocate)(out, size) })?;
        self.0.lock().used.insert(address, size);
        Ok(address)
    }

    /// # Safety
    /// Nothing uses the memory any more.
    pub unsafe fn free(&self, context: &Context, address: usize, card_bytes: usize) -> Result<()> {
        let released = self.0.lock().keep(address, card_bytes / KEPT_SHARE);
        release(context, &released)
    }

    /// Gives the driver back all that is kept, and tells whether there was any.
    pub fn release_all(&self, context: &Context) -> bool {
        let released = self.0.lock().shrink(0);
        !released.is_empty() && release(context, &released).is_ok()
    }

    pub fn kept_bytes(&self) -> usize {
        self.0.lock().kept_bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_used_again_if_it_fits_and_the_oldest_go_first() {
        let mut blocks = Blocks { used: [(1, 100), (2, 200), (3, 300), (4, 501)].into(), ..Blocks::default() };
        assert_eq!([1, 2, 3, 4].map(|address| blocks.keep(address, 500)), [vec![], vec![], vec![1], vec![4]]);
        assert_eq!([100, 201, 250, 250, 200].map(|size| blocks.take(size)), [None, None, Some(3), None, Some(2)]);
        assert_eq!((blocks.kept_bytes, blocks.keep(3, 500), blocks.shrink(0)), (0, vec![], vec![3]));
    }
}
