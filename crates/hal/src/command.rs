use crate::{Kernel, Signal};
use std::sync::Arc;

/// One step of a queue. An extent is a width in bytes, a number of rows and a number of slices; none is zero.
pub enum Command<'a> {
    /// Either side may be any kind of memory, the host's own too.
    Copy { to: Strided, from: Strided, extent: [usize; 3] },
    /// `data` is read before `submit` returns.
    Write { to: usize, data: &'a [u8] },
    /// The pattern has 1, 2 or 4 bytes, and its length divides the address and the width.
    Fill { to: Strided, pattern: &'a [u8], extent: [usize; 3] },
    /// The kernel was loaded by this queue's device.
    Launch { kernel: &'a Arc<dyn Kernel>, shape: Shape, arguments: Arguments },
    /// Runs on some host thread, even after a fault. It may block, and it does not call the back end's driver.
    Call(Box<dyn FnOnce() + Send>),
    /// The signal is of this queue's device.
    Wait(&'a Arc<dyn Signal>),
}

/// A step of a queue that writes a word of 4 or 8 bytes, or waits until it compares as wanted with a value.
#[derive(Clone, Copy, Debug)]
pub struct WordCommand {
    /// As kernels see it. It is aligned to the word's size.
    pub address: usize,
    pub bytes: usize,
    pub value: u64,
    /// With the bits of the word that count.
    pub awaited: Option<(Comparison, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The word minus the value, wrapping, is not negative.
    AtLeast,
    Equal,
    /// Some bit is set in both.
    And,
    /// Some bit is clear in both.
    Nor,
}

/// Rows and slices in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strided {
    pub address: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl Strided {
    /// For an extent of one row.
    pub fn linear(address: usize) -> Self {
        Self { address, row_pitch: 0, slice_pitch: 0 }
    }

    /// The distance from the first byte of an extent to just past its last, unless that overflows.
    pub fn span(&self, [width, rows, slices]: [usize; 3]) -> Option<usize> {
        let last_slice = (slices - 1).checked_mul(self.slice_pitch)?;
        (rows - 1).checked_mul(self.row_pitch)?.checked_add(last_slice)?.checked_add(width)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    /// Dynamic shared memory.
    pub shared_bytes: usize,
    /// All blocks run at the same time.
    pub cooperative: bool,
}

impl Shape {
    pub fn new(grid: [u32; 3], block: [u32; 3], shared_bytes: usize) -> Self {
        Self { grid, block, shared_bytes, cooperative: false }
    }

    pub fn blocks(&self) -> u64 {
        volume(self.grid)
    }

    pub fn block_threads(&self) -> u64 {
        volume(self.block)
    }
}

fn volume([x, y, z]: [u32; 3]) -> u64 {
    (u64::from(x) * u64::from(y)).saturating_mul(z.into())
}

/// A kernel's parameters in order, each at the next multiple of its alignment, in a buffer aligned for all of them.
pub struct Arguments {
    buffer: Vec<u8>,
    start: usize,
}

impl Arguments {
    /// Makes room for `size` bytes. `align` is the largest alignment of a parameter.
    pub fn with_capacity(size: usize, align: usize) -> Self {
        let mut buffer = Vec::<u8>::with_capacity(size + align - 1);
        let start = buffer.as_ptr().addr().wrapping_neg() % align;
        buffer.resize(start, 0);
        Self { buffer, start }
    }

    pub fn push(&mut self, value: &[u8], align: usize) {
        let offset = self.start + self.bytes().len().next_multiple_of(align);
        assert!(offset + value.len() <= self.buffer.capacity(), "growing would lose the alignment");
        self.buffer.resize(offset, 0);
        self.buffer.extend_from_slice(value);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_padded_and_aligned() {
        let mut arguments = Arguments::with_capacity(129, 128);
        arguments.push(&[1], 1);
        arguments.push(&[2, 3], 2);
        arguments.push(&[4], 128);
        let bytes = arguments.bytes();
        assert_eq!((bytes.as_ptr().addr() % 128, &bytes[..4], &bytes[128..]), (0, &[1, 0, 2, 3][..], &[4][..]));
    }
}
