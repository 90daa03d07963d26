//! Triangular solves: SpSV and SpSM.

use super::LIBRARY;
use super::arrays::{Values, with_compute};
use super::descriptors::{Dense, Key, Word};
use super::matrix::Sparse;
use super::panels::{Shared, combine, pack};
use super::pattern::{Pattern, count_rows, filled};
use super::types::*;
use crate::{DataType, Error, Host, Number, Out, Result, Table, export, require};
use num_complex::Complex64;
use parking_lot::Mutex;
use std::any::Any as Dynamic;
use std::sync::Arc;

/// A descriptor is empty until it has been given to an analysis.
static DESCRIPTORS: Table<Mutex<Option<Arc<Analysis>>>> = Table::new();

struct Analysis {
    a: Sparse,
    operation: Operation,
    compute: DataType,
    /// A `Triangle` of the compute type. It is made, changed and used in the stream's order.
    triangle: Mutex<Option<Box<dyn Dynamic + Send + Sync>>>,
}

/// A copy of the matrix after its operation.
struct Triangle<T> {
    is_lower: bool,
    /// Without the diagonal.
    pattern: Pattern<'static>,
    values: Vec<T>,
    /// The row and the place of each entry of the diagonal.
    diagonal: Vec<(usize, usize)>,
    reciprocals: Vec<T>,
}

impl<T: Number> Triangle<T> {
    fn new(host: &Host, analysis: &Analysis) -> Result<Self> {
        let Analysis { a, operation, .. } = analysis;
        let (all, is_lower) =
            (Pattern::after(host, a, *operation)?, (a.fill == Fill::LOWER) != operation.is_transposed());
        let strict = || {
            let inside = all.entries().filter(|&(row, column, _)| if is_lower { column < row } else { column > row });
            inside.map(|(row, column, place)| (row as u32, column as u32, place))
        };
        let pattern = Pattern::grouped(a.rows, count_rows(a.rows, strict().map(|(row, ..)| row))?, strict());
        let diagonal = all.entries().filter(|(row, column, _)| row == column).map(|(row, _, place)| (row, place));
        let reciprocals = filled(T::one(), a.rows)?;
        let mut triangle = Self { is_lower, pattern, values: Vec::new(), diagonal: diagonal.collect(), reciprocals };
        triangle.load(host, analysis, a.values, false).map(|()| triangle)
    }

    /// Takes all the matrix's values, or those of its diagonal alone.
    fn load(&mut self, host: &Host, analysis: &Analysis, values: Values, is_diagonal: bool) -> Result<()> {
        let Analysis { a, operation, .. } = analysis;
        let given = values.read_as::<T>(host, if is_diagonal { a.rows } else { a.count }, operation.is_conjugated())?;
        if !is_diagonal {
            self.values = (0..self.pattern.indices.len()).map(|position| given[self.pattern.place(position)]).collect();
        }
        if a.diagonal == Diagonal::NON_UNIT {
            self.reciprocals.fill(T::zero());
            for &(row, place) in &self.diagonal {
                self.reciprocals[row] = given[if is_diagonal { row } else { place }];
            }
            let invert = |value: Complex64| if value.im == 0.0 { value.re.recip().into() } else { value.finv() };
            self.reciprocals.iter_mut().for_each(|value| *value = T::from_wide(invert(value.to_wide())));
        }
        Ok(())
    }

    /// Each row needs those before it, so threads share only the columns. The result may be the right side itself.
    fn solve<const WIDTH: usize>(&self, host: &Host, system: &System, alpha: T) -> Result<()> {
        let System { b, conjugates_b, c, .. } = system;
        let mut right = b.values.read_as::<T>(host, b.extent(), *conjugates_b)?;
        if b.values.address == c.values.address {
            right.to_mut();
        }
        c.values.update(host, c.extent(), |result| {
            let result = Shared::new(result);
            host.each(c.columns.div_ceil(WIDTH), |index| {
                let columns = index * WIDTH..c.columns.min((index + 1) * WIDTH);
                let mut panel = filled([T::zero(); WIDTH], c.rows)?;
                pack(b, &right, 0, columns.clone(), &mut panel);
                for step in 0..c.rows {
                    let row = if self.is_lower { step } else { c.rows - 1 - step };
                    let known = combine(self.pattern.row(row), &self.values[self.pattern.range(row)], &panel);
                    for (own, known) in panel[row].iter_mut().zip(known) {
                        *own = (alpha * *own - known) * self.reciprocals[row];
                    }
                    // SAFETY: Each column belongs to one task.
                    unsafe { result.merge(c, row, columns.clone(), &panel[row], |old, new| *old = new) };
                }
                Ok(())
            })
        })
    }
}

impl Analysis {
    fn find(descriptor: usize) -> Result<Arc<Self>> {
        DESCRIPTORS.get(descriptor)?.lock().clone().ok_or(Error::NotInitialized)
    }

    fn with<T: Number>(&self, work: impl FnOnce(&mut Triangle<T>) -> Result<()>) -> Result<()> {
        work(self.triangle.lock().as_mut().and_then(|triangle| triangle.downcast_mut()).ok_or(Error::InvalidValue)?)
    }
}

#[derive(Clone, Copy)]
struct System {
    a: Sparse,
    operation: Operation,
    /// After its operation.
    b: Dense,
    conjugates_b: bool,
    c: Dense,
    compute: DataType,
}

impl System {
    fn new(a: ConstSpMat, [operation, op_b]: [Operation; 2], b: Dense, c: Dense, compute: DataType) -> Result<Self> {
        let (a, b) = (square(a)?, b.after(op_b)?);
        require([b.rows, c.rows] == [a.rows; 2] && b.columns == c.columns)?;
        [a.values, b.values, c.values].into_iter().try_for_each(|values| values.suit(compute).map(drop))?;
        Ok(Self { a, operation, b, conjugates_b: op_b.is_conjugated(), c, compute })
    }

    fn of_vectors(a: ConstSpMat, op: Operation, x: ConstDnVec, y: DnVec, compute: DataType) -> Result<Self> {
        Self::new(a, [op, Operation::NON_TRANSPOSE], Dense::column(x.get()?), Dense::column(y.get()?), compute)
    }

    fn solve(self, handle: Handle, descriptor: usize, alpha: Any) -> Result<()> {
        let (call, analysis) = (handle.open()?, Analysis::find(descriptor)?);
        require(
            (analysis.a.rows, analysis.operation, analysis.compute) == (self.a.rows, self.operation, self.compute),
        )?;
        let (alpha, steps) = (call.factor(alpha.0, self.compute)?, self.a.steps().saturating_mul(self.c.columns));
        with_compute!(self.compute, T => call.run(steps, move |host| {
            analysis.with::<T>(|triangle| match self.c.columns {
                1 => triangle.solve::<1>(host, &self, alpha.get(host)?),
                _ => triangle.solve::<8>(host, &self, alpha.get(host)?),
            })
        }))
    }
}

fn square(a: ConstSpMat) -> Result<Sparse> {
    a.get().and_then(|a| require(a.rows == a.columns).map(|()| a))
}

/// The dense operands may be null until the solve.
fn analyse(handle: Handle, a: ConstSpMat, operation: Operation, compute: DataType, descriptor: usize) -> Result<()> {
    let (call, a, operation) = (handle.open()?, square(a)?, operation.checked()?);
    a.values.suit(compute)?;
    let analysis = Arc::new(Analysis { a, operation, compute, triangle: Mutex::default() });
    *DESCRIPTORS.get(descriptor)?.lock() = Some(analysis.clone());
    with_compute!(compute, T => call.run(a.steps(), move |host| {
        *analysis.triangle.lock() = Some(Box::new(Triangle::<T>::new(host, &analysis)?));
        Ok(())
    }))
}

fn update(handle: Handle, descriptor: usize, address: AnyMut, is_diagonal: bool) -> Result<()> {
    let (call, analysis) = (handle.open()?, Analysis::find(descriptor)?);
    require(!address.is_null())?;
    let values = Values::new(address.0, analysis.a.values.kind)?;
    with_compute!(analysis.compute, T => call.run(analysis.a.steps(), move |host| {
        analysis.with::<T>(|triangle| triangle.load(host, &analysis, values, is_diagonal))
    }))
}

#[export("cusparseSpSV_createDescr", K = Spsv)]
#[export("cusparseSpSM_createDescr", K = Spsm)]
fn create<K: Word>(created: Out<K>) -> Result<()> {
    Ok(created.set_with(|| Ok(K::new(DESCRIPTORS.insert(Mutex::default()))))?)
}

#[export("cusparseSpSV_destroyDescr", K = Spsv)]
#[export("cusparseSpSM_destroyDescr", K = Spsm)]
fn destroy<K: Word>(descriptor: K) -> Result<()> {
    super::remove(&DESCRIPTORS, descriptor.word())
}

#[export("cusparseSpSV_updateMatrix")]
fn update_for_vectors(handle: Handle, descriptor: Spsv, values: AnyMut, part: VectorUpdate) -> Result<()> {
    update(handle, descriptor.0, values, part.checked()? == VectorUpdate::DIAGONAL)
}

#[export("cusparseSpSM_updateMatrix")]
fn update_for_matrices(handle: Handle, descriptor: Spsm, values: AnyMut, part: MatrixUpdate) -> Result<()> {
    update(handle, descriptor.0, values, part.checked()? == MatrixUpdate::DIAGONAL)
}

calls! {
    (handle: Handle, op: Operation, alpha: Any, a: ConstSpMat, x: ConstDnVec, y: DnVec, compute: DataType,
        algorithm: SpsvAlgorithm, descriptor: Spsv)
    spsv_size "cusparseSpSV_bufferSize" (size: Out<usize>) => square(a).and_then(|_| handle.ask(size));
    spsv_analyse "cusparseSpSV_analysis" (buffer: AnyMut) => analyse(handle, a, op, compute, descriptor.0);
    spsv "cusparseSpSV_solve" () => System::of_vectors(a, op, x, y, compute)?.solve(handle, descriptor.0, alpha);
}

calls! {
    (handle: Handle, op_a: Operation, op_b: Operation, alpha: Any, a: ConstSpMat, b: ConstDnMat, c: DnMat,
        compute: DataType, algorithm: SpsmAlgorithm, descriptor: Spsm)
    spsm_size "cusparseSpSM_bufferSize" (size: Out<usize>) => square(a).and_then(|_| handle.ask(size));
    spsm_analyse "cusparseSpSM_analysis" (buffer: AnyMut) => analyse(handle, a, op_a, compute, descriptor.0);
    spsm "cusparseSpSM_solve" () =>
        System::new(a, [op_a, op_b], b.get()?, c.get()?, compute)?.solve(handle, descriptor.0, alpha);
}
