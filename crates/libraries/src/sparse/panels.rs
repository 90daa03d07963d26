//! Dense matrices, a few columns at a time, and results that threads share.

use super::descriptors::Dense;
use crate::{Host, Number, Result};
use parking_lot::Mutex;
use std::marker::PhantomData;
use std::ops::Range;

/// Divides a slice among the threads. A task gets its part, and where that starts.
pub fn in_parts<T: Send>(
    host: &Host, all: &mut [T], task: impl Fn(usize, &mut [T]) -> Result<()> + Sync,
) -> Result<()> {
    if host.threads() == 1 {
        return task(0, all);
    }
    let size = all.len().div_ceil(8 * host.threads()).max(1);
    let parts: Vec<_> = all.chunks_mut(size).map(Mutex::new).collect();
    host.each(parts.len(), |part| task(part * size, &mut parts[part].lock()))
}

/// A result whose elements belong to different threads.
pub struct Shared<'a, T>(*mut T, usize, PhantomData<&'a mut [T]>);

// SAFETY: Only `part` follows the pointer, and its callers keep to their own elements.
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    pub fn new(all: &'a mut [T]) -> Self {
        Self(all.as_mut_ptr(), all.len(), PhantomData)
    }

    /// # Safety
    /// Nothing else uses these elements meanwhile.
    #[inline(always)]
    #[allow(clippy::mut_from_ref, reason = "threads share it")]
    pub unsafe fn part(&self, start: usize, count: usize) -> &mut [T] {
        assert!(start <= self.1 && count <= self.1 - start);
        // SAFETY: They lie within the slice, and are the caller's alone.
        unsafe { std::slice::from_raw_parts_mut(self.0.add(start), count) }
    }

    /// Merges values into these columns of a row.
    ///
    /// # Safety
    /// As for `part`.
    #[inline(always)]
    pub unsafe fn merge(&self, shape: &Dense, row: usize, columns: Range<usize>, new: &[T], merge: impl Fn(&mut T, T))
    where
        T: Copy,
    {
        // SAFETY: These are the caller's elements.
        unsafe {
            if shape.is_row_major {
                let old = self.part(shape.at(row, columns.start), columns.len());
                old.iter_mut().zip(new).for_each(|(old, &new)| merge(old, new));
            } else {
                columns.zip(new).for_each(|(column, &new)| merge(&mut self.part(shape.at(row, column), 1)[0], new));
            }
        }
    }
}

/// Copies these columns of the rows from `first` on. What is left of each row of the panel stays as it was.
pub fn pack<T: Number, const WIDTH: usize>(
    shape: &Dense, values: &[T], first: usize, columns: Range<usize>, panel: &mut [[T; WIDTH]],
) {
    /// Rows that are transposed together.
    const BLOCK: usize = 16;
    if shape.is_row_major {
        for (row, packed) in (first..).zip(panel) {
            packed[..columns.len()].copy_from_slice(&values[shape.at(row, columns.start)..][..columns.len()]);
        }
        return;
    }
    for (row, block) in (first..).step_by(BLOCK).zip(panel.chunks_mut(BLOCK)) {
        for (index, column) in columns.clone().enumerate().take(WIDTH) {
            let own = &values[shape.at(row, column)..];
            block.iter_mut().zip(own).for_each(|(packed, &value)| packed[index] = value);
        }
    }
}

/// One sparse row times a panel.
#[inline(always)]
pub fn combine<T: Number, const WIDTH: usize>(indices: &[u32], values: &[T], panel: &[[T; WIDTH]]) -> [T; WIDTH] {
    let mut sums = [T::zero(); WIDTH];
    for (&index, &value) in indices.iter().zip(values) {
        let row = &panel[index as usize];
        for column in 0..WIDTH {
            sums[column] += value * row[column];
        }
    }
    sums
}
