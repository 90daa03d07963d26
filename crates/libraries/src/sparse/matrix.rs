//! The descriptors of sparse matrices.

use super::arrays::{Indices, Values};
use super::descriptors::{Key, Word, give};
use super::types::*;
use super::{LIBRARY, size};
use crate::{AnyOut, DataType, In, Out, Result, export, require};

#[derive(Clone, Copy)]
pub struct Sparse {
    pub format: Format,
    pub rows: usize,
    pub columns: usize,
    /// How many entries the arrays have.
    pub count: usize,
    /// The offsets, or the rows of COO.
    pub outer: Indices,
    /// The columns, or the rows of CSC.
    pub inner: Indices,
    pub values: Values,
    pub fill: Fill,
    pub diagonal: Diagonal,
    pub batches: usize,
    /// From batch to batch, in the outer array and in the other two.
    batch_strides: [usize; 2],
}

impl Sparse {
    pub fn new(format: Format, sizes: [i64; 3], [outer, inner]: [Indices; 2], values: Values) -> Result<Self> {
        let [rows, columns, count] = [size(sizes[0])?, size(sizes[1])?, size(sizes[2])?];
        require(inner.can_hold(rows.max(columns)) && outer.can_hold(count) && count <= rows.saturating_mul(columns))?;
        let (fill, diagonal) = Default::default();
        Ok(Self {
            format,
            rows,
            columns,
            count,
            outer,
            inner,
            values,
            fill,
            diagonal,
            batches: 1,
            batch_strides: [0; 2],
        })
    }

    /// A matrix of the routines that came before the generic API.
    pub fn older(format: Format, sizes: [i32; 3], indices: [usize; 2], base: Base, values: Values) -> Result<Self> {
        let [outer, inner] = indices.map(|address| Indices::new(address, IndexType::_32I, base));
        Self::new(format, sizes.map(i64::from), [outer?, inner?], values)
    }

    /// The sizes of the dimensions that `outer` and `inner` stand for.
    pub fn stored_shape(&self) -> [usize; 2] {
        if self.format == Format::CSC { [self.columns, self.rows] } else { [self.rows, self.columns] }
    }

    /// A matrix that has no batches stands for each.
    pub fn batch(self, index: usize) -> Self {
        let [outer, inner] = self.batch_strides.map(|stride| stride.wrapping_mul(index % self.batches));
        Self { outer: self.outer.skip(outer), inner: self.inner.skip(inner), values: self.values.skip(inner), ..self }
    }

    /// Roughly how many steps one visit of the whole matrix takes.
    pub fn steps(&self) -> usize {
        self.count.saturating_add(self.rows)
    }
}

#[export("cusparseCreateCsr", K = SpMat, P = AnyMut, BY_ROWS = true)]
#[export("cusparseCreateCsc", K = SpMat, P = AnyMut, BY_ROWS = false)]
#[export("cusparseCreateConstCsr", K = ConstSpMat, P = Any, BY_ROWS = true)]
#[export("cusparseCreateConstCsc", K = ConstSpMat, P = Any, BY_ROWS = false)]
fn create_compressed<K: Key<Target = Sparse>, P: Word, const BY_ROWS: bool>(
    created: Out<K>, rows: i64, columns: i64, nnz: i64, offsets: P, indices: P, values: P, offset_type: IndexType,
    index_type: IndexType, base: Base, kind: DataType,
) -> Result<()> {
    let arrays = [Indices::new(offsets.word(), offset_type, base)?, Indices::new(indices.word(), index_type, base)?];
    let format = if BY_ROWS { Format::CSR } else { Format::CSC };
    K::create(created, Sparse::new(format, [rows, columns, nnz], arrays, Values::new(values.word(), kind)?)?)
}

#[export("cusparseCreateCoo", K = SpMat, P = AnyMut)]
#[export("cusparseCreateConstCoo", K = ConstSpMat, P = Any)]
fn create_coordinates<K: Key<Target = Sparse>, P: Word>(
    created: Out<K>, rows: i64, columns: i64, nnz: i64, row_indices: P, column_indices: P, values: P,
    index_type: IndexType, base: Base, kind: DataType,
) -> Result<()> {
    let [outer, inner] = [row_indices, column_indices].map(|indices| Indices::new(indices.word(), index_type, base));
    let values = Values::new(values.word(), kind)?;
    K::create(created, Sparse::new(Format::COO, [rows, columns, nnz], [outer?, inner?], values)?)
}

fn in_format(descriptor: impl Key<Target = Sparse>, format: i32) -> Result<Sparse> {
    descriptor.get().and_then(|a| require(a.format.0 == format).map(|()| a))
}

const CSR: i32 = Format::CSR.0;
const CSC: i32 = Format::CSC.0;
const COO: i32 = Format::COO.0;

#[export("cusparseCsrGet", K = SpMat, P = AnyMut, FORMAT = CSR)]
#[export("cusparseCscGet", K = SpMat, P = AnyMut, FORMAT = CSC)]
#[export("cusparseConstCsrGet", K = ConstSpMat, P = Any, FORMAT = CSR)]
#[export("cusparseConstCscGet", K = ConstSpMat, P = Any, FORMAT = CSC)]
fn get_compressed<K: Key<Target = Sparse>, P: Word, const FORMAT: i32>(
    descriptor: K, rows: Out<i64>, columns: Out<i64>, nnz: Out<i64>, offsets: Out<P>, indices: Out<P>, values: Out<P>,
    offset_type: Out<IndexType>, index_type: Out<IndexType>, base: Out<Base>, kind: Out<DataType>,
) -> Result<()> {
    let a = in_format(descriptor, FORMAT)?;
    give!(
        rows = a.rows as i64,
        columns = a.columns as i64,
        nnz = a.count as i64,
        offsets = P::new(a.outer.address),
        indices = P::new(a.inner.address),
        values = P::new(a.values.address),
        offset_type = a.outer.kind,
        index_type = a.inner.kind,
        base = a.inner.base,
        kind = a.values.kind
    )
}

#[export("cusparseCooGet", K = SpMat, P = AnyMut)]
#[export("cusparseConstCooGet", K = ConstSpMat, P = Any)]
fn get_coordinates<K: Key<Target = Sparse>, P: Word>(
    descriptor: K, rows: Out<i64>, columns: Out<i64>, nnz: Out<i64>, row_indices: Out<P>, column_indices: Out<P>,
    values: Out<P>, index_type: Out<IndexType>, base: Out<Base>, kind: Out<DataType>,
) -> Result<()> {
    let (outer, inner) = (row_indices, column_indices);
    get_compressed::<K, P, COO>(
        descriptor, rows, columns, nnz, outer, inner, values, index_type, index_type, base, kind,
    )
}

#[export("cusparseCsrSetPointers", FORMAT = CSR)]
#[export("cusparseCscSetPointers", FORMAT = CSC)]
#[export("cusparseCooSetPointers", FORMAT = COO)]
fn set_pointers<const FORMAT: i32>(descriptor: SpMat, outer: AnyMut, inner: AnyMut, values: AnyMut) -> Result<()> {
    in_format(descriptor, FORMAT)?;
    descriptor.change(|a| [a.outer.address, a.inner.address, a.values.address] = [outer.0, inner.0, values.0])
}

#[export("cusparseSpMatGetFormat")]
fn get_format(descriptor: ConstSpMat, format: Out<Format>) -> Result<()> {
    Ok(format.set(descriptor.get()?.format)?)
}

#[export("cusparseSpMatGetIndexBase")]
fn get_base(descriptor: ConstSpMat, base: Out<Base>) -> Result<()> {
    Ok(base.set(descriptor.get()?.inner.base)?)
}

#[export("cusparseSpMatGetSize")]
fn get_size(descriptor: ConstSpMat, rows: Out<i64>, columns: Out<i64>, nnz: Out<i64>) -> Result<()> {
    let a = descriptor.get()?;
    give!(rows = a.rows as i64, columns = a.columns as i64, nnz = a.count as i64)
}

#[export("cusparseSpMatGetStridedBatch")]
fn get_batch(descriptor: ConstSpMat, count: Out<i32>) -> Result<()> {
    Ok(count.set(descriptor.get()?.batches as i32)?)
}

#[export("cusparseCsrSetStridedBatch")]
fn set_batch(descriptor: SpMat, count: i32, offset_stride: i64, entry_stride: i64) -> Result<()> {
    require(count > 0)?;
    let batch = (size(count)?, [size(offset_stride)?, size(entry_stride)?]);
    descriptor.change(|a| (a.batches, a.batch_strides) = batch)
}

#[export("cusparseCooSetStridedBatch")]
fn set_coordinate_batch(descriptor: SpMat, count: i32, stride: i64) -> Result<()> {
    in_format(descriptor, COO).and_then(|_| set_batch(descriptor, count, stride, stride))
}

#[export("cusparseSpMatGetAttribute")]
fn get_attribute(descriptor: ConstSpMat, attribute: Attribute, data: AnyOut, bytes: usize) -> Result<()> {
    let a = descriptor.get()?;
    require(bytes == size_of::<i32>())?;
    Ok(data.cast().set(if attribute.checked()? == Attribute::FILL_MODE { a.fill.0 } else { a.diagonal.0 })?)
}

/// The data is only read. HIP declares it constant, and programs for CUDA lose nothing by that.
#[export("cusparseSpMatSetAttribute")]
fn set_attribute(descriptor: SpMat, attribute: Attribute, data: crate::AnyIn, bytes: usize) -> Result<()> {
    require(bytes == size_of::<i32>())?;
    let value: i32 = In::get(data.cast())?;
    if attribute.checked()? == Attribute::FILL_MODE {
        Fill(value).checked().and_then(|fill| descriptor.change(|a| a.fill = fill))
    } else {
        Diagonal(value).checked().and_then(|diagonal| descriptor.change(|a| a.diagonal = diagonal))
    }
}
