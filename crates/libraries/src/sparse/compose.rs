//! Sparse results of sparse operands: products (SpGEMM) and sums. The pattern is found first, and the values later.

use super::LIBRARY;
use super::arrays::{Blend, Factor, Indices, Values, bad_index, with_compute};
use super::descriptors::Key;
use super::handle::BUFFER_BYTES;
use super::matrix::Sparse;
use super::panels::Shared;
use super::pattern::{Pattern, filled};
use super::types::*;
use crate::{DataType, Error, Host, Number, Out, Ptr, PtrMut, Result, Table, export, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The pattern whose rows have the columns that `columns_of` gives, in any order and any number of times.
fn union<'a, I: Iterator<Item = &'a u32>>(
    host: &Host, guide: &Pattern, columns: usize, columns_of: impl Fn(usize) -> I + Sync,
) -> Result<Pattern<'static>> {
    let parts = Mutex::new(BTreeMap::new());
    guide.share(host, |rows| {
        let (mut is_seen, mut indices, mut counts) = (filled(false, columns)?, Vec::new(), Vec::new());
        for row in rows.clone() {
            let start = indices.len();
            columns_of(row).for_each(|&column| {
                if !std::mem::replace(&mut is_seen[column as usize], true) {
                    indices.push(column);
                }
            });
            indices[start..].sort_unstable();
            indices[start..].iter().for_each(|&column| is_seen[column as usize] = false);
            counts.push(indices.len() - start);
        }
        parts.lock().insert((rows.start, rows.end), (counts, indices));
        Ok(())
    })?;
    let (counts, indices): (Vec<_>, Vec<_>) = parts.into_inner().into_values().unzip();
    let mut offsets = vec![0];
    counts.iter().flatten().for_each(|count| offsets.push(offsets[offsets.len() - 1] + count));
    Ok(Pattern::new(columns, offsets, indices.concat()))
}

/// Gives a result its values. `add_row` adds one row's terms to a dense row, in the pattern's columns only.
fn evaluate<T: Number>(
    host: &Host, pattern: &Pattern, (result, blend): (Values, Blend<T>), add_row: impl Fn(usize, &mut [T]) + Sync,
) -> Result<()> {
    result.update(host, pattern.indices.len(), |result| {
        let result = Shared::new(result);
        pattern.share(host, |rows| {
            let mut sums = filled(T::zero(), pattern.columns)?;
            for row in rows {
                add_row(row, &mut sums);
                // SAFETY: Each row belongs to one task.
                let own = unsafe { result.part(pattern.offsets[row], pattern.row(row).len()) };
                for (own, &column) in own.iter_mut().zip(pattern.row(row)) {
                    blend.apply(own, std::mem::take(&mut sums[column as usize]));
                }
            }
            Ok(())
        })
    })
}

#[inline(always)]
fn add_scaled<T: Number>(sums: &mut [T], (pattern, values): (&Pattern, &[T]), row: usize, factor: T) {
    for (&column, &value) in pattern.row(row).iter().zip(&values[pattern.range(row)]) {
        sums[column as usize] += factor * value;
    }
}

#[derive(Default)]
struct Progress {
    /// How many terms the product has.
    terms: usize,
    pattern: Option<Arc<Pattern<'static>>>,
}

static PRODUCTS: Table<Mutex<Progress>> = Table::new();

#[export("cusparseSpGEMM_createDescr")]
fn create(created: Out<Spgemm>) -> Result<()> {
    Ok(created.set_with(|| Ok(Spgemm(PRODUCTS.insert(Mutex::default()))))?)
}

#[export("cusparseSpGEMM_destroyDescr")]
fn destroy(descriptor: Spgemm) -> Result<()> {
    super::remove(&PRODUCTS, descriptor.0)
}

#[export("cusparseSpGEMM_getNumProducts")]
fn get_terms(descriptor: Spgemm, count: Out<i64>) -> Result<()> {
    Ok(count.set(PRODUCTS.get(descriptor.0)?.lock().terms as i64)?)
}

#[derive(Clone)]
struct Product {
    handle: Handle,
    operands: [(Sparse, Operation); 2],
    result: SpMat,
    progress: Arc<Mutex<Progress>>,
}

calls! {
    (handle: Handle, op_a: Operation, op_b: Operation, alpha: Any, a: ConstSpMat, b: ConstSpMat, beta: Any, c: SpMat,
        compute: DataType, algorithm: SpgemmAlgorithm, descriptor: Spgemm)
    estimate "cusparseSpGEMM_workEstimation" (size: Out<usize>, buffer: AnyMut) =>
        Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?.stage(&[size], buffer, Product::count_terms);
    estimate_memory "cusparseSpGEMM_estimateMemory" (fraction: f32, size: Out<usize>, buffer: AnyMut,
                                                     next_size: Out<usize>) => {
        next_size.set_if_wanted(BUFFER_BYTES);
        Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?.stage(&[size], buffer, |_| Ok(()))
    };
    compute_pattern "cusparseSpGEMM_compute" (size: Out<usize>, buffer: AnyMut) =>
        Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?.stage(&[size], buffer, Product::find_pattern);
    copy "cusparseSpGEMM_copy" () => {
        let product = Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?;
        product.write_values(alpha, beta, compute).and_then(|()| product.write_pattern())
    };
    compute_values "cusparseSpGEMMreuse_compute" () =>
        Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?.write_values(alpha, beta, compute);
}

calls! {
    (handle: Handle, op_a: Operation, op_b: Operation, a: ConstSpMat, b: ConstSpMat, c: SpMat,
        algorithm: SpgemmAlgorithm, descriptor: Spgemm)
    reuse_estimate "cusparseSpGEMMreuse_workEstimation" (size: Out<usize>, buffer: AnyMut) =>
        Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?.stage(&[size], buffer, Product::count_terms);
    reuse_count "cusparseSpGEMMreuse_nnz"
        (size2: Out<usize>, buffer2: AnyMut, size3: Out<usize>, buffer3: AnyMut, size4: Out<usize>,
         buffer4: AnyMut) => {
        let product = Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?;
        product.stage(&[size2, size3, size4], buffer2, Product::find_pattern)
    };
    reuse_copy "cusparseSpGEMMreuse_copy" (size: Out<usize>, buffer: AnyMut) =>
        Product::new(handle, [op_a, op_b], [a, b], c, descriptor)?.stage(&[size], buffer, Product::write_pattern);
}

impl Product {
    fn new(
        handle: Handle, ops: [Operation; 2], [a, b]: [ConstSpMat; 2], result: SpMat, descriptor: Spgemm,
    ) -> Result<Self> {
        let (a, b, c) = (a.get()?, b.get()?, result.get()?);
        let ([rows, depth], [inner, columns]) = (ops[0].shape(a.rows, a.columns)?, ops[1].shape(b.rows, b.columns)?);
        require([rows, depth, columns] == [c.rows, inner, c.columns])?;
        if c.format != Format::CSR {
            return Err(Error::Unsupported("a result that is not CSR"));
        }
        Ok(Self { handle, operands: [(a, ops[0]), (b, ops[1])], result, progress: PRODUCTS.get(descriptor.0)? })
    }

    /// With no buffer, a call only asks for sizes.
    fn stage(&self, sizes: &[Out<usize>], buffer: AnyMut, work: fn(&Self) -> Result<()>) -> Result<()> {
        if buffer.is_null() { sizes.iter().try_for_each(|&size| self.handle.ask(size)) } else { work(self) }
    }

    fn patterns<'a>(&self, host: &'a Host) -> Result<[Pattern<'a>; 2]> {
        let [a, b] = self.operands.map(|(matrix, operation)| Pattern::after(host, &matrix, operation));
        Ok([a?, b?])
    }

    fn steps(&self) -> usize {
        self.progress.lock().terms.max(self.operands[0].0.steps()).saturating_mul(4)
    }

    fn count_terms(&self) -> Result<()> {
        let terms = self.handle.open()?.wait_for(0, |host| {
            self.patterns(host).map(|[a, b]| a.indices.iter().map(|&row| b.row(row as usize).len()).sum())
        })?;
        self.progress.lock().terms = terms;
        Ok(())
    }

    fn find_pattern(&self) -> Result<()> {
        let pattern = self.handle.open()?.wait_for(self.steps(), |host| {
            let [a, b] = &self.patterns(host)?;
            union(host, a, b.columns, |row| a.row(row).iter().flat_map(|&inner| b.row(inner as usize)))
        })?;
        if !self.result.get()?.outer.can_hold(pattern.indices.len()) {
            return Err(Error::Status(SparseStatus::INSUFFICIENT_RESOURCES.0 as u32));
        }
        self.result.change(|c| c.count = pattern.indices.len())?;
        self.progress.lock().pattern = Some(pattern.into());
        Ok(())
    }

    fn found(&self) -> Result<(Arc<Pattern<'static>>, Sparse)> {
        let (pattern, c) = (self.progress.lock().pattern.clone().ok_or(Error::InvalidValue)?, self.result.get()?);
        require([pattern.rows(), pattern.columns, pattern.indices.len()] == [c.rows, c.columns, c.count])?;
        Ok((pattern, c))
    }

    fn write_pattern(&self) -> Result<()> {
        let (pattern, c) = self.found()?;
        self.handle.open()?.run(c.steps(), move |host| pattern.write(host, &c))
    }

    fn write_values(&self, alpha: Any, beta: Any, compute: DataType) -> Result<()> {
        let (call, (pattern, c), own) = (self.handle.open()?, self.found()?, self.clone());
        let ([(a, _), (b, _)], factors) = (self.operands, call.factors(alpha, beta, compute)?);
        [a, b, c].into_iter().try_for_each(|matrix| matrix.values.suit(compute).map(drop))?;
        with_compute!(compute, T => call.run(self.steps(), move |host| {
            own.multiply::<T>(host, &pattern, c.values, factors)
        }))
    }

    fn multiply<T: Number>(&self, host: &Host, pattern: &Pattern, result: Values, factors: [Factor; 2]) -> Result<()> {
        let ([a, b], [(first, op_a), (second, op_b)]) = (&self.patterns(host)?, self.operands);
        let left = a.values::<T>(host, &first, op_a.is_conjugated())?;
        let right = b.values::<T>(host, &second, op_b.is_conjugated())?;
        evaluate(host, pattern, (result, Blend::get(host, factors)?), |row, sums| {
            for (&inner, &factor) in a.row(row).iter().zip(&left[a.range(row)]) {
                add_scaled(sums, (b, &right), inner as usize, factor);
            }
        })
    }
}

fn operand(
    sizes: [i32; 3], description: MatDescr, values: Values, offsets: Ptr<i32>, columns: Ptr<i32>,
) -> Result<Sparse> {
    Sparse::older(Format::CSR, sizes, [offsets.0, columns.0], description.base()?, values)
}

/// The patterns of two matrices, and that of their sum.
fn sum_pattern<'a>(host: &'a Host, a: &Sparse, b: &Sparse) -> Result<[Pattern<'a>; 3]> {
    let (a, b) = (Pattern::stored(host, a)?, Pattern::stored(host, b)?);
    let sum = union(host, &a, a.columns, |row| a.row(row).iter().chain(b.row(row)))?;
    Ok([a, b, sum])
}

#[export("cusparse?csrgeam2_bufferSizeExt", "S D C Z")]
fn sum_size<T>(
    handle: Handle, m: i32, n: i32, _alpha: Ptr<T>, _a: MatDescr, nnz_a: i32, _values_a: Ptr<T>, _offsets_a: Ptr<i32>,
    _columns_a: Ptr<i32>, _beta: Ptr<T>, _b: MatDescr, nnz_b: i32, _values_b: Ptr<T>, _offsets_b: Ptr<i32>,
    _columns_b: Ptr<i32>, _c: MatDescr, _values_c: Ptr<T>, _offsets_c: Ptr<i32>, _columns_c: Ptr<i32>,
    size: Out<usize>,
) -> Result<()> {
    require(m.min(n).min(nnz_a).min(nnz_b) >= 0).and_then(|()| handle.ask(size))
}

#[export("cusparseXcsrgeam2Nnz")]
fn count_sum(
    handle: Handle, m: i32, n: i32, a: MatDescr, nnz_a: i32, offsets_a: Ptr<i32>, columns_a: Ptr<i32>, b: MatDescr,
    nnz_b: i32, offsets_b: Ptr<i32>, columns_b: Ptr<i32>, c: MatDescr, offsets_c: PtrMut<i32>, total: PtrMut<i32>,
    _buffer: AnyMut,
) -> Result<()> {
    let a = operand([m, n, nnz_a], a, Values::NONE, offsets_a, columns_a)?;
    let b = operand([m, n, nnz_b], b, Values::NONE, offsets_b, columns_b)?;
    let offsets = Indices::of(offsets_c, c.base()?)?;
    handle.open_older()?.answer(4 * (a.steps() + b.steps()), total, move |host| {
        let [.., sum] = sum_pattern(host, &a, &b)?;
        offsets.write(host, sum.offsets.iter().copied()).map(|()| sum.indices.len() as i32)
    })
}

#[export("cusparse?csrgeam2", "S D C Z")]
fn sum<T: Number>(
    handle: Handle, m: i32, n: i32, alpha: Ptr<T>, a: MatDescr, nnz_a: i32, values_a: Ptr<T>, offsets_a: Ptr<i32>,
    columns_a: Ptr<i32>, beta: Ptr<T>, b: MatDescr, nnz_b: i32, values_b: Ptr<T>, offsets_b: Ptr<i32>,
    columns_b: Ptr<i32>, c: MatDescr, values_c: PtrMut<T>, offsets_c: PtrMut<i32>, columns_c: PtrMut<i32>,
    _buffer: AnyMut,
) -> Result<()> {
    let a = operand([m, n, nnz_a], a, Values::of(values_a), offsets_a, columns_a)?;
    let b = operand([m, n, nnz_b], b, Values::of(values_b), offsets_b, columns_b)?;
    let c = operand([m, n, 0], c, Values::of(values_c), offsets_c.into(), columns_c.into())?;
    let call = handle.open_older()?;
    let factors = call.factors(alpha.cast(), beta.cast(), T::DATA_TYPE)?;
    call.run(4 * (a.steps() + b.steps()), move |host| {
        let ([first, second, sum], Blend::<T>(alpha, beta)) = (&sum_pattern(host, &a, &b)?, Blend::get(host, factors)?);
        // The caller made room for as many entries as its last offset says.
        let count = c.outer.raw(host, c.rows + 1)?.get(c.rows, c.outer.base);
        if count != sum.indices.len() {
            return Err(bad_index());
        }
        c.inner.write(host, sum.indices.iter().map(|&column| column as usize))?;
        let (left, right) = (first.values(host, &a, false)?, second.values(host, &b, false)?);
        evaluate(host, sum, (c.values, Blend(T::one(), T::zero())), |row, sums| {
            add_scaled(sums, (first, &left), row, alpha);
            add_scaled(sums, (second, &right), row, beta);
        })
    })
}
