//! Where a matrix has entries, row by row. Every format, base and index type comes to this, and is checked on the way.

use super::arrays::{Indices, bad_index};
use super::matrix::Sparse;
use super::types::{Format, Operation};
use crate::{Error, Host, Number, Result};
use std::borrow::Cow;
use std::ops::Range;

pub struct Pattern<'a> {
    pub columns: usize,
    /// They start at zero, and never fall.
    pub offsets: Vec<usize>,
    pub indices: Cow<'a, [u32]>,
    /// Where each entry is in the caller's arrays, unless that is its own position.
    places: Option<Vec<usize>>,
}

/// Room for a number of things that the caller chose.
pub fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(count).or(Err(Error::OutOfMemory))?;
    all.resize(count, value);
    Ok(all)
}

/// The offsets of `rows` rows, in arrays of `count` entries.
pub fn read_offsets(host: &Host, offsets: Indices, rows: usize, count: usize) -> Result<Vec<usize>> {
    if count == 0 {
        return filled(0, rows + 1);
    }
    let raw = offsets.raw(host, rows + 1)?;
    let offsets: Vec<_> = (0..=rows).map(|row| raw.get(row, offsets.base)).collect();
    if offsets[0] == 0 && offsets.is_sorted() && offsets[rows] <= count { Ok(offsets) } else { Err(bad_index()) }
}

/// The offsets that entries in these rows have, once they are in order.
pub fn count_rows(rows: usize, of_entries: impl Iterator<Item = u32>) -> Result<Vec<usize>> {
    let mut offsets = filled(0, rows + 1)?;
    of_entries.for_each(|row| offsets[row as usize + 1] += 1);
    (0..rows).for_each(|row| offsets[row + 1] += offsets[row]);
    Ok(offsets)
}

impl<'a> Pattern<'a> {
    pub fn new(columns: usize, offsets: Vec<usize>, indices: Vec<u32>) -> Self {
        Self { columns, offsets, indices: indices.into(), places: None }
    }

    /// The matrix as it is stored: for CSC, its transpose.
    pub fn stored(host: &'a Host, a: &Sparse) -> Result<Self> {
        let [rows, columns] = a.stored_shape();
        if a.format != Format::COO {
            let offsets = read_offsets(host, a.outer, rows, a.count)?;
            return Ok(Self { columns, indices: a.inner.read(host, offsets[rows], columns)?, offsets, places: None });
        }
        let (outer, indices) = (a.outer.read(host, a.count, rows)?, a.inner.read(host, a.count, columns)?);
        let offsets = count_rows(rows, outer.iter().copied())?;
        if outer.is_sorted() {
            return Ok(Self { columns, offsets, indices, places: None });
        }
        Ok(Self::grouped(columns, offsets, (0..a.count).map(|place| (outer[place], indices[place], place))))
    }

    pub fn after(host: &'a Host, a: &Sparse, operation: Operation) -> Result<Self> {
        let stored = Self::stored(host, a)?;
        if (a.format == Format::CSC) == operation.is_transposed() { Ok(stored) } else { stored.transposed() }
    }

    /// Puts entries into their rows, and keeps their order within each. An entry is its row, column and place.
    pub fn grouped(columns: usize, offsets: Vec<usize>, entries: impl Iterator<Item = (u32, u32, usize)>) -> Self {
        let (mut next, count) = (offsets.clone(), offsets[offsets.len() - 1]);
        let (mut indices, mut places) = (vec![0; count], vec![0; count]);
        entries.for_each(|(row, column, place)| {
            let position = &mut next[row as usize];
            (indices[*position], places[*position]) = (column, place);
            *position += 1;
        });
        Self { columns, offsets, indices: indices.into(), places: Some(places) }
    }

    pub fn transposed(&self) -> Result<Pattern<'static>> {
        u32::try_from(self.rows()).or(Err(Error::Unsupported("a dimension of 2^32 or more")))?;
        let offsets = count_rows(self.columns, self.indices.iter().copied())?;
        let entries = self.entries().map(|(row, column, place)| (column as u32, row as u32, place));
        Ok(Pattern::grouped(self.rows(), offsets, entries))
    }

    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline(always)]
    pub fn range(&self, row: usize) -> Range<usize> {
        self.offsets[row]..self.offsets[row + 1]
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u32] {
        &self.indices[self.range(row)]
    }

    #[inline(always)]
    pub fn place(&self, position: usize) -> usize {
        self.places.as_ref().map_or(position, |places| places[position])
    }

    /// The row, column and place of each entry.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let row = move |row| self.range(row).map(move |at| (row, self.indices[at] as usize, self.place(at)));
        (0..self.rows()).flat_map(row)
    }

    /// The matrix's values, in this pattern's order.
    pub fn values<'b, T: Number>(&self, host: &'b Host, a: &Sparse, conjugate: bool) -> Result<Cow<'b, [T]>> {
        let all = a.values.read_as(host, a.count, conjugate)?;
        Ok(match &self.places {
            Some(places) => places.iter().map(|&place| all[place]).collect(),
            None => all,
        })
    }

    /// Stores this as the matrix's offsets and indices.
    pub fn write(&self, host: &Host, to: &Sparse) -> Result<()> {
        if to.count < self.indices.len() {
            return Err(bad_index());
        } else if to.format == Format::COO {
            to.outer.write(host, self.entries().map(|(row, ..)| row).collect::<Vec<_>>().into_iter())?;
        } else {
            to.outer.write(host, self.offsets.iter().copied())?;
        }
        to.inner.write(host, self.indices.iter().map(|&index| index as usize))
    }

    /// Runs a task for groups of rows that have about as many entries each.
    pub fn share(&self, host: &Host, task: impl Fn(Range<usize>) -> Result<()> + Sync) -> Result<()> {
        let parts = if host.threads() == 1 { 1 } else { 4 * host.threads() };
        let start = |part: usize| {
            let share = self.indices.len() * part / parts;
            if part == parts { self.rows() } else { self.offsets.partition_point(|&offset| offset < share) }
        };
        host.each(parts, |part| task(start(part)..start(part + 1)))
    }
}
