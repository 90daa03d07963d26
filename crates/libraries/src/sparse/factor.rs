//! Incomplete LU and Cholesky factors, with no fill, in place.

use super::LIBRARY;
use super::arrays::{Factor, Values};
use super::descriptors::Word;
use super::handle::BUFFER_BYTES;
use super::matrix::Sparse;
use super::pattern::{Pattern, filled};
use super::types::*;
use crate::{DataType, Error, Host, Number, Out, Ptr, PtrMut, Result, Table, export};
use num_traits::{Float, Zero};
use parking_lot::Mutex;

static INFOS: Table<Mutex<Info>> = Table::new();
const ABSENT: usize = usize::MAX;

#[derive(Default)]
struct Info {
    /// The first row whose pivot is missing or zero, from the matrix's base. It changes in the stream's order.
    zero_pivot: Option<i32>,
    /// A tolerance, and what replaces a pivot that does not exceed it.
    boost: Option<[Factor; 2]>,
}

#[export("cusparseCreateCsrilu02Info", K = LuInfo)]
#[export("cusparseCreateCsric02Info", K = CholeskyInfo)]
fn create<K: Word>(created: Out<K>) -> Result<()> {
    Ok(created.set_with(|| Ok(K::new(INFOS.insert(Mutex::default()))))?)
}

#[export("cusparseDestroyCsrilu02Info", K = LuInfo)]
#[export("cusparseDestroyCsric02Info", K = CholeskyInfo)]
fn destroy<K: Word>(info: K) -> Result<()> {
    super::remove(&INFOS, info.word())
}

#[export("cusparseXcsrilu02_zeroPivot", K = LuInfo)]
#[export("cusparseXcsric02_zeroPivot", K = CholeskyInfo)]
fn zero_pivot<K: Word>(handle: Handle, info: K, position: PtrMut<i32>) -> Result<()> {
    let (call, info) = (handle.open_older()?, INFOS.get(info.word())?);
    let row = call.wait_for(0, |_| Ok(info.lock().zero_pivot))?;
    call.answer(0, position, move |_| Ok(row.unwrap_or(-1)))?;
    row.map_or(Ok(()), |_| Err(Error::Status(SparseStatus::ZERO_PIVOT.0 as u32)))
}

#[export("cusparse?csrilu02_numericBoost", "S D C Z")]
fn set_boost<T: Number>(
    handle: Handle, info: LuInfo, is_on: i32, tolerance: PtrMut<f64>, value: PtrMut<T>,
) -> Result<()> {
    let call = handle.open_older()?;
    let boost = || Ok::<_, Error>([call.factor(tolerance.0, DataType::R_64F)?, call.factor(value.0, T::DATA_TYPE)?]);
    INFOS.get(info.0)?.lock().boost = (is_on != 0).then(boost).transpose()?;
    Ok(())
}

fn matrix(m: i32, nnz: i32, a: MatDescr, values: Values, offsets: Ptr<i32>, columns: Ptr<i32>) -> Result<Sparse> {
    Sparse::older(Format::CSR, [m, m, nnz], [offsets.0, columns.0], a.base()?, values)
}

#[export("cusparse?csrilu02_bufferSize", "S D C Z", K = LuInfo, N = i32)]
#[export("cusparse?csric02_bufferSize", "S D C Z", K = CholeskyInfo, N = i32)]
#[export("cusparse?csrilu02_bufferSizeExt", "S D C Z", K = LuInfo, N = usize)]
#[export("cusparse?csric02_bufferSizeExt", "S D C Z", K = CholeskyInfo, N = usize)]
fn buffer_size<T, K, N: From<u8>>(
    handle: Handle, m: i32, nnz: i32, a: MatDescr, _values: PtrMut<T>, offsets: Ptr<i32>, columns: Ptr<i32>, _info: K,
    size: Out<N>,
) -> Result<()> {
    handle.open_older().and(matrix(m, nnz, a, Values::NONE, offsets, columns))?;
    Ok(size.set((BUFFER_BYTES as u8).into())?)
}

/// Runs work that gives the first row with a zero pivot, if any.
fn run(
    handle: Handle, a: Sparse, info: usize,
    work: impl Fn(&Host, &Pattern, &[usize]) -> Result<Option<usize>> + Send + Sync + 'static,
) -> Result<()> {
    let info = INFOS.get(info)?;
    handle.open_older()?.run(a.steps(), move |host| {
        let pattern = Pattern::stored(host, &a)?;
        let diagonal =
            |row: usize| pattern.range(row).find(|&at| pattern.indices[at] as usize == row).unwrap_or(ABSENT);
        let row = work(host, &pattern, &(0..a.rows).map(diagonal).collect::<Vec<_>>())?;
        info.lock().zero_pivot = row.map(|row| row as i32 + a.inner.base.0);
        Ok(())
    })
}

#[export("cusparse?csrilu02_analysis", "S D C Z", K = LuInfo)]
#[export("cusparse?csric02_analysis", "S D C Z", K = CholeskyInfo)]
fn analyse<T, K: Word>(
    handle: Handle, m: i32, nnz: i32, a: MatDescr, _values: Ptr<T>, offsets: Ptr<i32>, columns: Ptr<i32>, info: K,
    _policy: Policy, _buffer: AnyMut,
) -> Result<()> {
    let a = matrix(m, nnz, a, Values::NONE, offsets, columns)?;
    run(handle, a, info.word(), |_, _, diagonal| Ok(diagonal.iter().position(|&at| at == ABSENT)))
}

/// Has `eliminate` work on each row in turn, and finds the first zero pivot. It is told where each column is in that
/// row, and gets the entries before the diagonal in order, as some programs do not sort theirs.
fn each_row<T: Number>(
    pattern: &Pattern, diagonal: &[usize], values: &mut [T],
    eliminate: impl Fn(usize, &[usize], &[(usize, usize)], &mut [T]),
) -> Result<Option<usize>> {
    let (mut places, mut lower) = (filled(ABSENT, pattern.columns)?, Vec::new());
    for row in 0..pattern.rows() {
        pattern.range(row).for_each(|at| places[pattern.indices[at] as usize] = at);
        lower.splice(.., before_diagonal(pattern, row));
        lower.sort_unstable_by_key(|&(_, column)| column);
        eliminate(row, &places, &lower, values);
        pattern.row(row).iter().for_each(|&column| places[column as usize] = ABSENT);
    }
    Ok(diagonal.iter().position(|&at| values.get(at).is_none_or(Zero::is_zero)))
}

/// The positions and columns of a row's entries that lie before the diagonal.
fn before_diagonal(pattern: &Pattern, row: usize) -> impl Iterator<Item = (usize, usize)> {
    pattern.range(row).map(|at| (at, pattern.indices[at] as usize)).filter(move |&(_, column)| column < row)
}

#[export("cusparse?csrilu02", "S D C Z")]
fn lu<T: Number>(
    handle: Handle, m: i32, nnz: i32, a: MatDescr, values: PtrMut<T>, offsets: Ptr<i32>, columns: Ptr<i32>,
    info: LuInfo, _policy: Policy, _buffer: AnyMut,
) -> Result<()> {
    let (a, boost) = (matrix(m, nnz, a, Values::of(values), offsets, columns)?, INFOS.get(info.0)?.lock().boost);
    run(handle, a, info.0, move |host, pattern, diagonal| {
        let boost =
            boost.map(|[tolerance, value]| Ok::<_, Error>((tolerance.get::<f64>(host)?, value.get::<T>(host)?)));
        let boost = boost.transpose()?;
        each_row(pattern, diagonal, host.slice_mut(values, a.count)?, |row, places, lower, values| {
            for &(at, column) in lower {
                let factor = values[at] / values.get(diagonal[column]).copied().unwrap_or_default();
                values[at] = factor;
                for above in pattern.range(column).filter(|&at| pattern.indices[at] as usize > column) {
                    let term = factor * values[above];
                    values.get_mut(places[pattern.indices[above] as usize]).into_iter().for_each(|own| *own -= term);
                }
            }
            if let (Some(pivot), Some((tolerance, value))) = (values.get_mut(diagonal[row]), boost)
                && pivot.to_wide().norm() <= tolerance
            {
                *pivot = value;
            }
        })
    })
}

/// Only the lower triangle is read and written.
#[export("cusparse?csric02", "S D C Z")]
fn cholesky<T: Number>(
    handle: Handle, m: i32, nnz: i32, a: MatDescr, values: PtrMut<T>, offsets: Ptr<i32>, columns: Ptr<i32>,
    info: CholeskyInfo, _policy: Policy, _buffer: AnyMut,
) -> Result<()> {
    let a = matrix(m, nnz, a, Values::of(values), offsets, columns)?;
    run(handle, a, info.0, move |host, pattern, diagonal| {
        each_row(pattern, diagonal, host.slice_mut(values, a.count)?, |row, places, lower, values| {
            let less_products = |values: &[T], at: usize, other: usize| {
                before_diagonal(pattern, other).fold(values[at], |rest, (theirs, column)| {
                    rest - values.get(places[column]).map_or(T::zero(), |&own| own * values[theirs].conj())
                })
            };
            for &(at, column) in lower {
                values[at] =
                    less_products(values, at, column) / values.get(diagonal[column]).copied().unwrap_or_default();
            }
            if diagonal[row] != ABSENT {
                let square = less_products(values, diagonal[row], row).re();
                values[diagonal[row]] = T::from_part(Float::sqrt(square.max(Zero::zero())));
            }
        })
    })
}
