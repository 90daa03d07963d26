//! The descriptors of vectors and dense matrices, and what those of sparse matrices share with them.

use super::arrays::{Extent, Indices, Values};
use super::types::*;
use super::{LIBRARY, size};
use crate::{DataType, Out, Result, Table, export, require};
use parking_lot::Mutex;

/// A C type that is an address or a key. The calls with `Const` in their names differ only in these.
pub trait Word: Copy {
    fn new(word: usize) -> Self;
    fn word(self) -> usize;
}

macro_rules! words {
    ($($type:ty: $make:expr;)*) => {$(
        impl Word for $type {
            fn new(word: usize) -> Self {
                $make(word)
            }

            fn word(self) -> usize {
                self.0
            }
        }
    )*};
}

words! {
    Any: Any::new;
    AnyMut: AnyMut::new;
    Spsv: Spsv;
    Spsm: Spsm;
    LuInfo: LuInfo;
    CholeskyInfo: CholeskyInfo;
}

/// The handle of a descriptor. Work takes a copy, so a descriptor may change or end as soon as a call returns.
pub trait Key: Word {
    type Target: Copy + 'static;

    fn table() -> &'static Table<Mutex<Self::Target>>;

    fn get(self) -> Result<Self::Target> {
        Ok(*Self::table().get(self.word())?.lock())
    }

    fn change(self, change: impl FnOnce(&mut Self::Target)) -> Result<()> {
        change(&mut Self::table().get(self.word())?.lock());
        Ok(())
    }

    fn create(created: Out<Self>, target: Self::Target) -> Result<()> {
        Ok(created.set_with(|| Ok(Self::new(Self::table().insert(Mutex::new(target)))))?)
    }

    fn values(target: &mut Self::Target) -> &mut Values;
}

macro_rules! keys {
    ($($table:ident: $target:ty, $($key:ident)*;)*) => {$(
        static $table: Table<Mutex<$target>> = Table::new();
        $(
            words!($key: $key;);

            impl Key for $key {
                type Target = $target;

                fn table() -> &'static Table<Mutex<$target>> {
                    &$table
                }

                fn values(target: &mut $target) -> &mut Values {
                    &mut target.values
                }
            }
        )*
    )*};
}

keys! {
    SPARSE_VECTORS: SparseVector, SpVec ConstSpVec;
    DENSE_VECTORS: DenseVector, DnVec ConstDnVec;
    SPARSE_MATRICES: super::matrix::Sparse, SpMat ConstSpMat;
    DENSE_MATRICES: Dense, DnMat ConstDnMat;
}

#[export("cusparseDestroySpVec", K = ConstSpVec)]
#[export("cusparseDestroyDnVec", K = ConstDnVec)]
#[export("cusparseDestroySpMat", K = ConstSpMat)]
#[export("cusparseDestroyDnMat", K = ConstDnMat)]
fn destroy<K: Key>(descriptor: K) -> Result<()> {
    super::remove(K::table(), descriptor.word())
}

#[export("cusparseSpVecGetValues", K = SpVec, P = AnyMut)]
#[export("cusparseDnVecGetValues", K = DnVec, P = AnyMut)]
#[export("cusparseSpMatGetValues", K = SpMat, P = AnyMut)]
#[export("cusparseDnMatGetValues", K = DnMat, P = AnyMut)]
#[export("cusparseConstSpVecGetValues", K = ConstSpVec, P = Any)]
#[export("cusparseConstDnVecGetValues", K = ConstDnVec, P = Any)]
#[export("cusparseConstSpMatGetValues", K = ConstSpMat, P = Any)]
#[export("cusparseConstDnMatGetValues", K = ConstDnMat, P = Any)]
fn get_values<K: Key, P: Word>(descriptor: K, values: Out<P>) -> Result<()> {
    Ok(values.set(P::new(K::values(&mut descriptor.get()?).address))?)
}

#[export("cusparseSpVecSetValues", K = SpVec)]
#[export("cusparseDnVecSetValues", K = DnVec)]
#[export("cusparseSpMatSetValues", K = SpMat)]
#[export("cusparseDnMatSetValues", K = DnMat)]
fn set_values<K: Key>(descriptor: K, values: AnyMut) -> Result<()> {
    descriptor.change(|target| K::values(target).address = values.0)
}

/// Gives a getter's results.
macro_rules! give {
    ($($out:ident = $value:expr),*) => {{
        $($out.set($value)?;)*
        Ok(())
    }};
}

pub(super) use give;

#[derive(Clone, Copy)]
pub struct SparseVector {
    pub length: usize,
    pub count: usize,
    pub indices: Indices,
    pub values: Values,
}

#[export("cusparseCreateSpVec", K = SpVec, P = AnyMut)]
#[export("cusparseCreateConstSpVec", K = ConstSpVec, P = Any)]
fn create_sparse_vector<K: Key<Target = SparseVector>, P: Word>(
    created: Out<K>, length: i64, nnz: i64, indices: P, values: P, index_type: IndexType, base: Base, kind: DataType,
) -> Result<()> {
    let (indices, values) = (Indices::new(indices.word(), index_type, base)?, Values::new(values.word(), kind)?);
    require(nnz <= length && (nnz == 0 || indices.address != 0 && values.address != 0))?;
    K::create(created, SparseVector { length: size(length)?, count: size(nnz)?, indices, values })
}

#[export("cusparseSpVecGet", K = SpVec, P = AnyMut)]
#[export("cusparseConstSpVecGet", K = ConstSpVec, P = Any)]
fn get_sparse_vector<K: Key<Target = SparseVector>, P: Word>(
    descriptor: K, length: Out<i64>, nnz: Out<i64>, indices: Out<P>, values: Out<P>, index_type: Out<IndexType>,
    base: Out<Base>, kind: Out<DataType>,
) -> Result<()> {
    let x = descriptor.get()?;
    give!(
        length = x.length as i64,
        nnz = x.count as i64,
        indices = P::new(x.indices.address),
        values = P::new(x.values.address),
        index_type = x.indices.kind,
        base = x.indices.base,
        kind = x.values.kind
    )
}

#[export("cusparseSpVecGetIndexBase")]
fn get_base(descriptor: ConstSpVec, base: Out<Base>) -> Result<()> {
    Ok(base.set(descriptor.get()?.indices.base)?)
}

#[derive(Clone, Copy)]
pub struct DenseVector {
    pub length: usize,
    pub values: Values,
}

#[export("cusparseCreateDnVec", K = DnVec, P = AnyMut)]
#[export("cusparseCreateConstDnVec", K = ConstDnVec, P = Any)]
fn create_dense_vector<K: Key<Target = DenseVector>, P: Word>(
    created: Out<K>, length: i64, values: P, kind: DataType,
) -> Result<()> {
    K::create(created, DenseVector { length: size(length)?, values: Values::new(values.word(), kind)? })
}

#[export("cusparseDnVecGet", K = DnVec, P = AnyMut)]
#[export("cusparseConstDnVecGet", K = ConstDnVec, P = Any)]
fn get_dense_vector<K: Key<Target = DenseVector>, P: Word>(
    descriptor: K, length: Out<i64>, values: Out<P>, kind: Out<DataType>,
) -> Result<()> {
    let x = descriptor.get()?;
    give!(length = x.length as i64, values = P::new(x.values.address), kind = x.values.kind)
}

#[derive(Clone, Copy)]
pub struct Dense {
    pub rows: usize,
    pub columns: usize,
    pitch: usize,
    pub is_row_major: bool,
    pub values: Values,
    pub batches: usize,
    batch_stride: usize,
}

impl Dense {
    pub fn new(rows: i64, columns: i64, pitch: i64, values: Values, order: Order) -> Result<Self> {
        let is_row_major = order.checked()? == Order::ROW;
        require(pitch >= if is_row_major { columns } else { rows })?;
        let [rows, columns, pitch] = [size(rows)?, size(columns)?, size(pitch)?];
        Ok(Self { rows, columns, pitch, is_row_major, values, batches: 1, batch_stride: 0 })
    }

    pub fn column(DenseVector { length, values }: DenseVector) -> Self {
        Self { rows: length, columns: 1, pitch: length, is_row_major: false, values, batches: 1, batch_stride: 0 }
    }

    /// The same memory, as the matrix after an operation. Conjugation is left to whoever reads it.
    pub fn after(self, operation: Operation) -> Result<Self> {
        let [rows, columns] = operation.shape(self.rows, self.columns)?;
        Ok(Self { rows, columns, is_row_major: self.is_row_major != operation.is_transposed(), ..self })
    }

    /// A matrix that has no batches stands for each.
    pub fn batch(self, index: usize) -> Self {
        Self { values: self.values.skip((index % self.batches).wrapping_mul(self.batch_stride)), ..self }
    }

    pub fn extent(&self) -> Extent {
        let (width, runs) = if self.is_row_major { (self.columns, self.rows) } else { (self.rows, self.columns) };
        Extent { width, runs, pitch: self.pitch }
    }

    /// Where an element is.
    #[inline(always)]
    pub fn at(&self, row: usize, column: usize) -> usize {
        if self.is_row_major { row * self.pitch + column } else { column * self.pitch + row }
    }
}

#[export("cusparseCreateDnMat", K = DnMat, P = AnyMut)]
#[export("cusparseCreateConstDnMat", K = ConstDnMat, P = Any)]
fn create_dense<K: Key<Target = Dense>, P: Word>(
    created: Out<K>, rows: i64, columns: i64, ld: i64, values: P, kind: DataType, order: Order,
) -> Result<()> {
    K::create(created, Dense::new(rows, columns, ld, Values::new(values.word(), kind)?, order)?)
}

#[export("cusparseDnMatGet", K = DnMat, P = AnyMut)]
#[export("cusparseConstDnMatGet", K = ConstDnMat, P = Any)]
fn get_dense<K: Key<Target = Dense>, P: Word>(
    descriptor: K, rows: Out<i64>, columns: Out<i64>, ld: Out<i64>, values: Out<P>, kind: Out<DataType>,
    order: Out<Order>,
) -> Result<()> {
    let a = descriptor.get()?;
    give!(
        rows = a.rows as i64,
        columns = a.columns as i64,
        ld = a.pitch as i64,
        values = P::new(a.values.address),
        kind = a.values.kind,
        order = if a.is_row_major { Order::ROW } else { Order::COL }
    )
}

#[export("cusparseDnMatSetStridedBatch")]
fn set_batch(descriptor: DnMat, count: i32, stride: i64) -> Result<()> {
    require(count > 0)?;
    let batch = (size(count)?, size(stride)?);
    descriptor.change(|a| (a.batches, a.batch_stride) = batch)
}

#[export("cusparseDnMatGetStridedBatch")]
fn get_batch(descriptor: ConstDnMat, count: Out<i32>, stride: Out<i64>) -> Result<()> {
    let a = descriptor.get()?;
    give!(count = a.batches as i32, stride = a.batch_stride as i64)
}
