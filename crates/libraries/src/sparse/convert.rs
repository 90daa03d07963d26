//! Conversions between formats, and sorts.

use super::arrays::{Indices, Values, with_compute};
use super::descriptors::{Dense, Key};
use super::matrix::Sparse;
use super::pattern::{Pattern, count_rows, read_offsets};
use super::types::*;
use super::{LIBRARY, size};
use crate::{DataType, Error, Host, Number, Out, Ptr, PtrMut, Result, export, require};

#[derive(Clone, Copy)]
struct Forms {
    sparse: Sparse,
    /// Transposed for CSC, so that its rows are the stored ones.
    dense: Dense,
}

calls! {
    (handle: Handle, a: ConstSpMat, b: DnMat, algorithm: ExpandAlgorithm)
    expand_size "cusparseSparseToDense_bufferSize" (size: Out<usize>) =>
        Forms::new(a, b).and_then(|_| handle.ask(size));
    expand "cusparseSparseToDense" (buffer: AnyMut) => {
        let (call, forms) = (handle.open()?, Forms::new(a, b)?);
        with_compute!(forms.compute(), T => call.run(forms.steps(), move |host| forms.expand::<T>(host)))
    };
}

calls! {
    (handle: Handle, a: ConstDnMat, b: SpMat, algorithm: CompressAlgorithm)
    compress_size "cusparseDenseToSparse_bufferSize" (size: Out<usize>) =>
        Forms::new(b, a).and_then(|_| handle.ask(size));
    count_entries "cusparseDenseToSparse_analysis" (buffer: AnyMut) => {
        let (call, forms) = (handle.open()?, Forms::new(b, a)?);
        let count = with_compute!(forms.compute(), T => call.wait_for(forms.steps(), |host| forms.count::<T>(host)))?;
        b.change(|b| b.count = count)
    };
    compress "cusparseDenseToSparse_convert" (buffer: AnyMut) => {
        let (call, forms) = (handle.open()?, Forms::new(b, a)?);
        with_compute!(forms.compute(), T => call.run(forms.steps(), move |host| forms.compress::<T>(host)))
    };
}

/// Visits the elements that are not zero, in the order of memory.
fn each_nonzero<T: Number>(shape: &Dense, values: &[T], mut visit: impl FnMut(usize, usize)) {
    let extent = shape.extent();
    for (outer, run) in values.chunks(extent.pitch.max(1)).enumerate() {
        for (inner, _) in run[..extent.width].iter().enumerate().filter(|(_, value)| !value.is_zero()) {
            if shape.is_row_major { visit(outer, inner) } else { visit(inner, outer) }
        }
    }
}

fn nonzeros_by_row<T: Number>(host: &Host, shape: &Dense) -> Result<Vec<usize>> {
    let mut counts = super::pattern::filled(0, shape.rows)?;
    each_nonzero(shape, &shape.values.read::<T>(host, shape.extent())?, |row, _| counts[row] += 1);
    Ok(counts)
}

impl Forms {
    fn new(sparse: impl Key<Target = Sparse>, dense: impl Key<Target = Dense>) -> Result<Self> {
        let (sparse, dense) = (sparse.get()?, dense.get()?);
        require([sparse.rows, sparse.columns] == [dense.rows, dense.columns])?;
        if sparse.values.kind != dense.values.kind {
            return Err(Error::Unsupported("this mix of data types"));
        }
        u32::try_from(dense.rows.max(dense.columns)).or(Err(Error::Unsupported("a dimension of 2^32 or more")))?;
        Ok(Self {
            sparse,
            dense: if sparse.format == Format::CSC { dense.after(Operation::TRANSPOSE)? } else { dense },
        })
    }

    fn compute(&self) -> DataType {
        self.dense.values.natural_type()
    }

    fn steps(&self) -> usize {
        self.dense.rows * self.dense.columns
    }

    fn expand<T: Number>(&self, host: &Host) -> Result<()> {
        let Self { sparse, dense } = self;
        let (pattern, values) = (Pattern::stored(host, sparse)?, sparse.values.read::<T>(host, sparse.count)?);
        let extent = dense.extent();
        dense.values.update(host, extent, |result| {
            result.chunks_mut(extent.pitch.max(1)).for_each(|run| run[..extent.width].fill(T::zero()));
            pattern.entries().for_each(|(row, column, place)| result[dense.at(row, column)] = values[place]);
            Ok(())
        })
    }

    /// Counts the entries, and gives a compressed matrix its offsets if it has room for them yet.
    fn count<T: Number>(&self, host: &Host) -> Result<usize> {
        let mut offsets = vec![0];
        nonzeros_by_row::<T>(host, &self.dense)?
            .iter()
            .for_each(|count| offsets.push(offsets[offsets.len() - 1] + count));
        if self.sparse.format != Format::COO && self.sparse.outer.address != 0 {
            self.sparse.outer.write(host, offsets.iter().copied())?;
        }
        Ok(offsets[self.dense.rows])
    }

    fn compress<T: Number>(&self, host: &Host) -> Result<()> {
        let Self { sparse, dense } = self;
        let (values, mut entries) = (dense.values.read::<T>(host, dense.extent())?, Vec::new());
        each_nonzero(dense, &values, |row, column| entries.push((row as u32, column as u32, dense.at(row, column))));
        let offsets = count_rows(dense.rows, entries.iter().map(|&(row, ..)| row))?;
        Pattern::grouped(dense.columns, offsets, entries.into_iter()).write_with(host, sparse, &values)
    }
}

impl Pattern<'_> {
    /// Stores this as a matrix, whose values are at its places in `values`.
    fn write_with<T: Number>(&self, host: &Host, to: &Sparse, values: &[T]) -> Result<()> {
        self.write(host, to)?;
        to.values.update(host, self.indices.len(), |result| {
            result.iter_mut().enumerate().for_each(|(position, value)| *value = values[self.place(position)]);
            Ok(())
        })
    }
}

#[export("cusparse?nnz", "S D C Z")]
fn count_nonzeros<T: Number>(
    handle: Handle, direction: Direction, m: i32, n: i32, a: MatDescr, values: Ptr<T>, lda: i32, counts: PtrMut<i32>,
    total: PtrMut<i32>,
) -> Result<()> {
    let dense = a.base().and_then(|_| Dense::new(m.into(), n.into(), lda.into(), Values::of(values), Order::COL))?;
    let dense = if direction.checked()? == Direction::ROW { dense } else { dense.after(Operation::TRANSPOSE)? };
    handle.open_older()?.answer(dense.rows * dense.columns, total, move |host| {
        let found = nonzeros_by_row::<T>(host, &dense)?;
        Indices::of(counts, Base::ZERO)?.write(host, found.iter().copied())?;
        i32::try_from(found.iter().sum::<usize>()).or(Err(Error::Unsupported("a count of 2^31 or more")))
    })
}

calls! {
    (handle: Handle, m: i32, n: i32, nnz: i32, values: Any, offsets: Ptr<i32>, columns: Ptr<i32>, new_values: AnyMut,
        new_offsets: PtrMut<i32>, rows: PtrMut<i32>, kind: DataType, action: Action, base: Base,
        algorithm: TransposeAlgorithm)
    transpose_size "cusparseCsr2cscEx2_bufferSize" (size: Out<usize>) =>
        sort_size(handle, m, n, nnz, offsets, columns, size);
    transpose "cusparseCsr2cscEx2" (buffer: AnyMut) => {
        let a = Sparse::older(Format::CSR, [m, n, nnz], [offsets.0, columns.0], base, Values::new(values.0, kind)?)?;
        let new_values = Values::new(new_values.0, kind)?;
        let b = Sparse::older(Format::CSC, [m, n, nnz], [new_offsets.0, rows.0], base, new_values)?;
        let (call, has_values) = (handle.open_older()?, action.checked()? == Action::NUMERIC);
        with_compute!(a.values.natural_type(), T => call.run(a.steps(), move |host| {
            let pattern = Pattern::stored(host, &a)?.transposed()?;
            if !has_values {
                return pattern.write(host, &b);
            }
            pattern.write_with(host, &b, &a.values.read::<T>(host, a.count)?)
        }))
    };
}

#[export("cusparseXcoo2csr")]
fn compress_rows(handle: Handle, rows: Ptr<i32>, nnz: i32, m: i32, offsets: PtrMut<i32>, base: Base) -> Result<()> {
    let (rows, offsets, count, m) = (Indices::of(rows, base)?, Indices::of(offsets, base)?, size(nnz)?, size(m)?);
    handle.open_older()?.run(count + m, move |host| {
        offsets.write(host, count_rows(m, rows.read(host, count, m)?.iter().copied())?.into_iter())
    })
}

#[export("cusparseXcsr2coo")]
fn expand_rows(handle: Handle, offsets: Ptr<i32>, nnz: i32, m: i32, rows: PtrMut<i32>, base: Base) -> Result<()> {
    let (offsets, count, m) = (Indices::of(offsets, base)?, size(nnz)?, size(m)?);
    handle.open_older()?.run(count + m, move |host| {
        let (offsets, rows) = (read_offsets(host, offsets, m, count)?, host.slice_mut(rows, count)?);
        (0..m).for_each(|row| rows[offsets[row]..offsets[row + 1]].fill(row as i32 + base.0));
        Ok(())
    })
}

#[export("cusparseCreateIdentityPermutation")]
fn identity(handle: Handle, n: i32, permutation: PtrMut<i32>) -> Result<()> {
    let (count, permutation) = (size(n)?, Indices::of(permutation, Base::ZERO)?);
    handle.open_older()?.run(count, move |host| permutation.write(host, 0..count))
}

#[export("cusparseX?sort_bufferSizeExt", "coo: csr: csc:")]
fn sort_size(
    handle: Handle, m: i32, n: i32, nnz: i32, _outer: Ptr<i32>, _inner: Ptr<i32>, size: Out<usize>,
) -> Result<()> {
    require(m.min(n).min(nnz) >= 0).and_then(|()| handle.ask(size))
}

/// Puts the first arrays in the order of their elements, and moves the permutation's with them. It may be null.
fn sort_together<const N: usize>(keys: [&mut [i32]; N], permutation: Option<&mut [i32]>) {
    let entry =
        |at: usize| (std::array::from_fn::<_, N, _>(|key| keys[key][at]), permutation.as_ref().map_or(0, |it| it[at]));
    let mut entries: Vec<_> = (0..keys[0].len()).map(entry).collect();
    entries.sort_by_key(|entry| entry.0);
    for (key, all) in keys.into_iter().enumerate() {
        all.iter_mut().zip(&entries).for_each(|(own, entry)| *own = entry.0[key]);
    }
    permutation.into_iter().flatten().zip(&entries).for_each(|(own, entry)| *own = entry.1);
}

fn optional<'a>(host: &'a Host, permutation: PtrMut<i32>, count: usize) -> Result<Option<&'a mut [i32]>> {
    (!permutation.is_null()).then(|| host.slice_mut(permutation, count)).transpose()
}

#[export("cusparseXcoosortByRow", BY_ROWS = true)]
#[export("cusparseXcoosortByColumn", BY_ROWS = false)]
fn sort_coordinates<const BY_ROWS: bool>(
    handle: Handle, m: i32, n: i32, nnz: i32, rows: PtrMut<i32>, columns: PtrMut<i32>, permutation: PtrMut<i32>,
    _buffer: AnyMut,
) -> Result<()> {
    let (count, [first, second]) =
        (size(m.min(n)).and(size(nnz))?, if BY_ROWS { [rows, columns] } else { [columns, rows] });
    handle.open_older()?.run(count, move |host| {
        sort_together(
            [host.slice_mut(first, count)?, host.slice_mut(second, count)?],
            optional(host, permutation, count)?,
        );
        Ok(())
    })
}

#[export("cusparseXcsrsort", BY_ROWS = true)]
#[export("cusparseXcscsort", BY_ROWS = false)]
fn sort_compressed<const BY_ROWS: bool>(
    handle: Handle, m: i32, n: i32, nnz: i32, a: MatDescr, offsets: Ptr<i32>, indices: PtrMut<i32>,
    permutation: PtrMut<i32>, _buffer: AnyMut,
) -> Result<()> {
    let (offsets, count) = (Indices::of(offsets, a.base()?)?, size(m.min(n)).and(size(nnz))?);
    let rows = size(if BY_ROWS { m } else { n })?;
    handle.open_older()?.run(count, move |host| {
        let (indices, mut permutation) = (host.slice_mut(indices, count)?, optional(host, permutation, count)?);
        for &[start, end] in read_offsets(host, offsets, rows, count)?.array_windows() {
            sort_together([&mut indices[start..end]], permutation.as_mut().map(|all| &mut all[start..end]));
        }
        Ok(())
    })
}
