//! Sums and scalings of whole matrices, which BLAS lacks.

use super::LIBRARY;
use super::elements::Run;
use super::types::{Handle, Operation, Side};
use super::view::View;
use crate::fortran::{matrix, vector};
use crate::{Host, Int, Number, Ptr, PtrMut, Result, export, require};

/// A block that is read across its rows stays in the first cache.
const ROWS: usize = 256;
const COLUMNS: usize = 16;

/// Fills a matrix, a piece of a column at a time. `make` gets the piece's first row, its column, and spare room as long.
fn produce<T: Number>(
    host: &Host, to: View, [m, n]: [usize; 2], make: impl Fn(usize, usize, &mut [T], &mut [T]) + Sync,
) {
    host.split(n, COLUMNS, 4, |part| {
        let (mut values, mut spare) = ([T::zero(); ROWS], [T::zero(); ROWS]);
        for first in part.clone().step_by(COLUMNS) {
            for (row, count) in (0..m).step_by(ROWS).map(|row| (row, ROWS.min(m - row))) {
                for column in first..part.end.min(first + COLUMNS) {
                    make(row, column, &mut values[..count], &mut spare[..count]);
                    to.column(row, column).store(&values[..count]);
                }
            }
        }
    });
}

#[export("cublas?geam", "S D C Z", wide)]
fn geam<T: Number>(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int,
    beta: Ptr<T>, b: Ptr<T>, ldb: Int, c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    let (call, to) = (handle.open()?, matrix(c, m, n, ldc).checked()?);
    let term = |factor, array: Ptr<T>, operation: Operation, pitch| {
        require(array.0 != c.0 || operation == Operation::N && pitch == ldc)?;
        Result::Ok((call.scalar::<T>(factor)?, operation.checked()?.matrix(array, m, n, pitch).checked()?, operation))
    };
    let terms = [term(alpha, a, transa, lda)?, term(beta, b, transb, ldb)?];
    call.run(to.bytes() / 5.0, move |host| {
        let mut present = Vec::new();
        for (factor, operand, operation) in terms {
            // A matrix whose factor is zero is not read.
            if let Some(factor) = Some(factor.get(host)?).filter(|factor| !factor.is_zero()) {
                present.push((factor, View::of(operand, operation, host, 0)?));
            }
        }
        produce(
            host,
            View::of(to, Operation::N, host, 0)?,
            [m as usize, n as usize],
            |row, column, sums: &mut [T], values| {
                sums.fill(-T::zero());
                for &(factor, view) in &present {
                    view.column(row, column).load(values);
                    values
                        .iter_mut()
                        .filter(|_| view.operation == Operation::C)
                        .for_each(|value| *value = value.conj());
                    sums.iter_mut().zip(&*values).for_each(|(sum, &value)| *sum += factor * value);
                }
                present.is_empty().then(|| sums.fill(T::zero()));
            },
        );
        Ok(())
    })
}

#[export("cublas?dgmm", "S D C Z", wide)]
fn dgmm<T: Number>(
    handle: Handle, side: Side, m: Int, n: Int, a: Ptr<T>, lda: Int, x: Ptr<T>, incx: Int, c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    let (a, c, is_left) =
        (matrix(a, m, n, lda).checked()?, matrix(c, m, n, ldc).checked()?, side.checked()? == Side::LEFT);
    handle.open()?.run(c.bytes() / 8.0, move |host| {
        let (a, x) =
            (View::of(a, Operation::N, host, 0)?, Run::of_vector(vector(x, if is_left { m } else { n }, incx), host)?);
        produce(
            host,
            View::of(c, Operation::N, host, 0)?,
            [m as usize, n as usize],
            |row, column, values: &mut [T], factors| {
                a.column(row, column).load(values);
                if is_left {
                    x.skip(row).load(factors)
                } else {
                    factors.fill(x.skip(column).first())
                }
                values.iter_mut().zip(&*factors).for_each(|(value, &factor)| *value *= factor);
            },
        );
        Ok(())
    })
}
