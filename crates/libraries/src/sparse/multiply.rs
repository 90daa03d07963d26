//! Products of sparse and dense operands: SpMV, SpMM and SDDMM.

use super::LIBRARY;
use super::arrays::{Blend, Factor, Raw, bad_index, with_compute};
use super::descriptors::{Dense, DenseVector, Key};
use super::handle::Call;
use super::matrix::Sparse;
use super::panels::{Shared, combine, in_parts, pack};
use super::pattern::{Pattern, filled};
use super::types::*;
use crate::{DataType, Host, Number, Out, Result, require};
use multiversion::multiversion;
use parking_lot::Mutex;
use std::borrow::Cow;
use std::ops::Range;

impl Call {
    pub fn factors(self, alpha: Any, beta: Any, compute: DataType) -> Result<[Factor; 2]> {
        Ok([self.factor(alpha.0, compute)?, self.factor(beta.0, compute)?])
    }
}

#[derive(Clone, Copy)]
struct Spmv {
    a: Sparse,
    operation: Operation,
    x: DenseVector,
    y: DenseVector,
}

calls! {
    (handle: Handle, op: Operation, alpha: Any, a: ConstSpMat, x: ConstDnVec, beta: Any, y: DnVec, compute: DataType,
        algorithm: SpmvAlgorithm)
    spmv_size "cusparseSpMV_bufferSize" (size: Out<usize>) =>
        Spmv::new(op, a, x, y, compute).and_then(|_| handle.ask(size));
    spmv_prepare "cusparseSpMV_preprocess" (buffer: AnyMut) =>
        handle.open().and(Spmv::new(op, a, x, y, compute)).map(drop);
    spmv "cusparseSpMV" (buffer: AnyMut) => {
        let (call, product) = (handle.open()?, Spmv::new(op, a, x, y, compute)?);
        let factors = call.factors(alpha, beta, compute)?;
        with_compute!(compute, T => call.run(product.a.steps(), move |host| product.run::<T>(host, factors)))
    };
}

impl Spmv {
    fn new(operation: Operation, a: ConstSpMat, x: ConstDnVec, y: DnVec, compute: DataType) -> Result<Self> {
        let (a, x, y) = (a.get()?, x.get()?, y.get()?);
        require(operation.shape(a.rows, a.columns)? == [y.length, x.length])?;
        [a.values, x.values, y.values].into_iter().try_for_each(|values| values.suit(compute).map(drop))?;
        Ok(Self { a, operation, x, y })
    }

    /// This reads each entry once, so it follows the caller's indices as they are and checks them as it goes.
    fn run<T: Number>(&self, host: &Host, factors: [Factor; 2]) -> Result<()> {
        let Self { a, operation, x, y } = *self;
        let (blend, x) = (Blend::<T>::get(host, factors)?, x.values.read::<T>(host, x.length)?);
        let outer = match a.format {
            _ if a.count == 0 => 0,
            Format::COO => a.count,
            _ => a.stored_shape()[0] + 1,
        };
        let values = a.values.read_as(host, a.count, operation.is_conjugated())?;
        let (outer, inner) = (a.outer.raw(host, outer)?, a.inner.raw(host, a.count)?);
        let entries = Entries { outer, inner, values: &values, base: a.inner.base };
        let is_gather = a.format != Format::COO && (a.format == Format::CSC) == operation.is_transposed();
        y.values.update(host, y.length, |y| {
            if is_gather && a.count > 0 {
                return in_parts(host, y, |first, y| entries.gather(first, &x, y, blend).ok_or_else(bad_index));
            }
            let parts = (a.count / (2 * y.len() + 1)).clamp(1, host.threads());
            let sums: Result<Vec<_>> = (0..parts).map(|_| filled(T::zero(), y.len()).map(Mutex::new)).collect();
            let sums = sums?;
            host.each(if a.count > 0 { parts } else { 0 }, |part| {
                let (share, sum) = (|count| count * part / parts..count * (part + 1) / parts, &mut sums[part].lock());
                match a.format {
                    Format::COO => entries.add_coordinates(share(a.count), operation.is_transposed(), &x, sum),
                    _ => entries.scatter(share(x.len()), &x, sum),
                }
                .ok_or_else(bad_index)
            })?;
            let sums: Vec<_> = sums.into_iter().map(Mutex::into_inner).collect();
            in_parts(host, y, |first, y| {
                for (row, y) in (first..).zip(y) {
                    blend.apply(y, sums.iter().fold(T::zero(), |total, sum| total + sum[row]));
                }
                Ok(())
            })
        })
    }
}

/// A matrix that has not been checked. Its methods give nothing at a bad index.
struct Entries<'a, T> {
    outer: Raw<'a>,
    inner: Raw<'a>,
    values: &'a [T],
    base: Base,
}

impl<T: Number> Entries<'_, T> {
    #[inline(always)]
    fn range(&self, row: usize) -> Range<usize> {
        self.outer.get(row, self.base)..self.outer.get(row + 1, self.base)
    }

    fn gather(&self, first: usize, x: &[T], y: &mut [T], blend: Blend<T>) -> Option<()> {
        match self.inner {
            Raw::Narrow(indices) => self.gather_by(indices, first, x, y, blend),
            Raw::Wide(indices) => self.gather_by(indices, first, x, y, blend),
        }
    }

    fn gather_by<I: Copy + Into<u64>>(
        &self, indices: &[I], first: usize, x: &[T], y: &mut [T], blend: Blend<T>,
    ) -> Option<()> {
        let base = self.base.0 as usize;
        let term = |index: I, value: T| Some(value * *x.get((index.into() as usize).wrapping_sub(base))?);
        for (row, y) in (first..).zip(y) {
            let range = self.range(row);
            let (indices, values) = (indices.get(range.clone())?.as_chunks(), self.values.get(range)?.as_chunks());
            let mut sum = T::zero();
            for (&[i, j, k, l], &[a, b, c, d]) in indices.0.iter().zip(values.0) {
                sum += (term(i, a)? + term(j, b)?) + (term(k, c)? + term(l, d)?);
            }
            for (&index, &value) in indices.1.iter().zip(values.1) {
                sum += term(index, value)?;
            }
            blend.apply(y, sum);
        }
        Some(())
    }

    fn scatter(&self, rows: Range<usize>, x: &[T], sum: &mut [T]) -> Option<()> {
        for row in rows {
            let range = self.range(row);
            for (position, &value) in range.clone().zip(self.values.get(range)?) {
                *sum.get_mut(self.inner.get(position, self.base))? += value * x[row];
            }
        }
        Some(())
    }

    fn add_coordinates(&self, positions: Range<usize>, is_transposed: bool, x: &[T], sum: &mut [T]) -> Option<()> {
        let (rows, columns) = if is_transposed { (self.inner, self.outer) } else { (self.outer, self.inner) };
        for position in positions {
            let term = self.values[position] * *x.get(columns.get(position, self.base))?;
            *sum.get_mut(rows.get(position, self.base))? += term;
        }
        Some(())
    }
}

/// Each operand has as many batches as the result, or one.
fn check_batches(operands: [usize; 2], result: usize) -> Result<()> {
    require(operands.iter().all(|&batches| batches == 1 || batches == result))
}

#[derive(Clone, Copy)]
struct Spmm {
    a: Sparse,
    operation: Operation,
    /// After its operation.
    b: Dense,
    conjugates_b: bool,
    c: Dense,
}

calls! {
    (handle: Handle, op_a: Operation, op_b: Operation, alpha: Any, a: ConstSpMat, b: ConstDnMat, beta: Any, c: DnMat,
        compute: DataType, algorithm: SpmmAlgorithm)
    spmm_size "cusparseSpMM_bufferSize" (size: Out<usize>) =>
        Spmm::new([op_a, op_b], a, b, c, compute).and_then(|_| handle.ask(size));
    spmm_prepare "cusparseSpMM_preprocess" (buffer: AnyMut) =>
        handle.open().and(Spmm::new([op_a, op_b], a, b, c, compute)).map(drop);
    spmm "cusparseSpMM" (buffer: AnyMut) => {
        let (call, product) = (handle.open()?, Spmm::new([op_a, op_b], a, b, c, compute)?);
        let factors = call.factors(alpha, beta, compute)?;
        let steps = product.a.steps().saturating_mul(product.c.columns / 4 + 1).saturating_mul(product.c.batches);
        with_compute!(compute, T => call.run(steps, move |host| product.run::<T>(host, factors)))
    };
}

impl Spmm {
    fn new(
        [operation, op_b]: [Operation; 2], a: ConstSpMat, b: ConstDnMat, c: DnMat, compute: DataType,
    ) -> Result<Self> {
        let (a, b, c) = (a.get()?, b.get()?.after(op_b)?, c.get()?);
        require(operation.shape(a.rows, a.columns)? == [c.rows, b.rows] && b.columns == c.columns)?;
        check_batches([a.batches, b.batches], c.batches)?;
        [a.values, b.values, c.values].into_iter().try_for_each(|values| values.suit(compute).map(drop))?;
        Ok(Self { a, operation, b, conjugates_b: op_b.is_conjugated(), c })
    }

    fn run<T: Number>(&self, host: &Host, factors: [Factor; 2]) -> Result<()> {
        let blend = Blend::<T>::get(host, factors)?;
        let mut known = None;
        for index in 0..self.c.batches {
            let (a, b, c) = (self.a.batch(index), self.b.batch(index), self.c.batch(index));
            let (pattern, values) = match known.take().filter(|_| a.batches == 1) {
                Some(same) => known.insert(same),
                None => {
                    let pattern = Pattern::after(host, &a, self.operation)?;
                    let values = pattern.values::<T>(host, &a, self.operation.is_conjugated())?;
                    known.insert((pattern, values))
                }
            };
            let dense = b.values.read_as(host, b.extent(), self.conjugates_b)?;
            c.values.update(host, c.extent(), |result| {
                let product = Product { pattern, values, b: (&b, &dense), c: (&c, Shared::new(result)), blend };
                let wide = (c.columns + WIDE / 4) / WIDE * WIDE;
                product.by_panels::<WIDE>(host, 0..wide.min(c.columns))?;
                product.by_panels::<NARROW>(host, wide..c.columns)
            })?;
        }
        Ok(())
    }
}

/// The widths of panels.
const WIDE: usize = 32;
const NARROW: usize = 8;

struct Product<'a, T> {
    pattern: &'a Pattern<'a>,
    values: &'a [T],
    b: (&'a Dense, &'a [T]),
    c: (&'a Dense, Shared<'a, T>),
    blend: Blend<T>,
}

impl<T: Number> Product<'_, T> {
    fn by_panels<const WIDTH: usize>(&self, host: &Host, all: Range<usize>) -> Result<()> {
        let Self { pattern, b, .. } = self;
        let mut panel = filled([T::zero(); WIDTH], if all.is_empty() { 0 } else { b.0.rows })?;
        for first in all.clone().step_by(WIDTH) {
            let columns = first..all.end.min(first + WIDTH);
            in_parts(host, &mut panel, |row, part| {
                pack(b.0, b.1, row, columns.clone(), part);
                Ok(())
            })?;
            pattern.share(host, |rows| {
                multiply_rows(self, &panel, rows, columns.clone());
                Ok(())
            })?;
        }
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn multiply_rows<T: Number, const WIDTH: usize>(
    product: &Product<T>, panel: &[[T; WIDTH]], rows: Range<usize>, columns: Range<usize>,
) {
    let Product { pattern, values, c: (shape, result), blend, .. } = product;
    for row in rows {
        let sums = combine(pattern.row(row), &values[pattern.range(row)], panel);
        // SAFETY: Each row belongs to one task.
        unsafe { result.merge(shape, row, columns.clone(), &sums, |old, new| blend.apply(old, new)) };
    }
}

#[derive(Clone, Copy)]
struct Sddmm {
    /// A after its operation, and the transpose of B after its own, each with whether it is conjugated.
    sides: [(Dense, bool); 2],
    c: Sparse,
}

calls! {
    (handle: Handle, op_a: Operation, op_b: Operation, alpha: Any, a: ConstDnMat, b: ConstDnMat, beta: Any, c: SpMat,
        compute: DataType, algorithm: SddmmAlgorithm)
    sddmm_size "cusparseSDDMM_bufferSize" (size: Out<usize>) =>
        Sddmm::new([op_a, op_b], a, b, c, compute).and_then(|_| handle.ask(size));
    sddmm_prepare "cusparseSDDMM_preprocess" (buffer: AnyMut) =>
        handle.open().and(Sddmm::new([op_a, op_b], a, b, c, compute)).map(drop);
    sddmm "cusparseSDDMM" (buffer: AnyMut) => {
        let (call, product) = (handle.open()?, Sddmm::new([op_a, op_b], a, b, c, compute)?);
        let factors = call.factors(alpha, beta, compute)?;
        let depth = product.sides[0].0.columns;
        let steps = product.c.steps().saturating_mul(depth / 4 + 1).saturating_mul(product.c.batches);
        with_compute!(compute, T => call.run(steps, move |host| product.run::<T>(host, factors)))
    };
}

impl Sddmm {
    fn new([op_a, op_b]: [Operation; 2], a: ConstDnMat, b: ConstDnMat, c: SpMat, compute: DataType) -> Result<Self> {
        let (a, b, c) = (a.get()?.after(op_a)?, b.get()?.after(op_b)?.after(Operation::TRANSPOSE)?, c.get()?);
        require([a.rows, b.rows, a.columns] == [c.rows, c.columns, b.columns])?;
        check_batches([a.batches, b.batches], c.batches)?;
        [a.values, b.values, c.values].into_iter().try_for_each(|values| values.suit(compute).map(drop))?;
        let mut sides = [(a, op_a.is_conjugated()), (b, op_b.is_conjugated())];
        if c.format == Format::CSC {
            sides.reverse();
        }
        Ok(Self { sides, c })
    }

    fn run<T: Number>(&self, host: &Host, factors: [Factor; 2]) -> Result<()> {
        let (blend, depth) = (Blend::<T>::get(host, factors)?, self.sides[0].0.columns);
        for index in 0..self.c.batches {
            let c = self.c.batch(index);
            let pattern = Pattern::stored(host, &c)?;
            let [left, right] = self.sides.map(|(side, conjugate)| rows_of::<T>(host, side.batch(index), conjugate));
            let ((left, left_pitch), (right, right_pitch)) = (left?, right?);
            c.values.update(host, c.count, |result| {
                let result = Shared::new(result);
                pattern.share(host, |rows| {
                    sample_rows(&pattern, rows, [(&left, left_pitch), (&right, right_pitch)], depth, blend, &result);
                    Ok(())
                })
            })?;
        }
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn sample_rows<T: Number>(
    pattern: &Pattern, rows: Range<usize>, sides: [(&[T], usize); 2], depth: usize, blend: Blend<T>, result: &Shared<T>,
) {
    let [(left, left_pitch), (right, right_pitch)] = sides;
    for row in rows {
        let own = &left[row * left_pitch..][..depth];
        for at in pattern.range(row) {
            let sum = dot(own, &right[pattern.indices[at] as usize * right_pitch..][..depth]);
            // SAFETY: Each entry has a place of its own, and belongs to one task.
            blend.apply(&mut unsafe { result.part(pattern.place(at), 1) }[0], sum);
        }
    }
}

/// A matrix in the order of rows, and their pitch.
fn rows_of<'a, T: Number>(host: &'a Host, shape: Dense, conjugate: bool) -> Result<(Cow<'a, [T]>, usize)> {
    let values = shape.values.read_as(host, shape.extent(), conjugate)?;
    if values.is_empty() {
        return Ok((values, 0));
    } else if shape.is_row_major {
        return Ok((values, shape.at(1, 0)));
    }
    let mut rows = filled(T::zero(), shape.rows * shape.columns)?;
    let mut blocks: Vec<_> = rows.chunks_mut(NARROW * shape.columns).collect();
    in_parts(host, &mut blocks, |first, blocks| {
        for (top, block) in (first * NARROW..).step_by(NARROW).zip(blocks) {
            for column in 0..shape.columns {
                let own = &values[shape.at(top, column)..];
                block[column..].iter_mut().step_by(shape.columns).zip(own).for_each(|(to, &from)| *to = from);
            }
        }
        Ok(())
    })?;
    Ok((rows.into(), shape.columns))
}

#[inline(always)]
fn dot<T: Number>(a: &[T], b: &[T]) -> T {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [T::zero(); 16];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..16 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    // Anything but a plain sum of the lanes would have the loop above vectorised by pairs.
    let total = sums.into_iter().fold(T::zero(), |total, sum| total + sum);
    a_rest.iter().zip(b_rest).fold(total, |sum, (&a, &b)| sum + a * b)
}
