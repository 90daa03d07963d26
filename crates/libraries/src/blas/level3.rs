//! Products and solves with a symmetric or triangular matrix.

use super::LIBRARY;
use super::types::{Diagonal, Fill, Handle, Operation, Side};
use super::view::{Multiplier, View};
use crate::fortran::Argument::{self, Letter, Shared, Size};
use crate::fortran::{Array, Cut, IntoArgument, function, invocation, matrix, narrow};
use crate::{Int, Number, Ptr, PtrMut, Real, Result, export, require};

/// The width of the strips in which a triangle is updated.
const STRIP: usize = 128;

/// For a square matrix on one side of an `m` by `n` one: its order, both sizes, and the way in which the other divides.
fn beside(side: Side, m: Int, n: Int) -> (Int, Argument, Argument, Cut) {
    if side == Side::LEFT { (m, Size(m), Shared(n), Cut::Columns) } else { (n, Shared(m), Size(n), Cut::Rows) }
}

#[export("cublas?symm_v2", "S D C Z", wide, HERMITIAN = false)]
#[export("cublas?hemm_v2", "C Z", wide, HERMITIAN = true)]
fn symm<T: Number, const HERMITIAN: bool>(
    handle: Handle, side: Side, uplo: Fill, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, b: Ptr<T>, ldb: Int,
    beta: Ptr<T>, c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    let (call, (order, rows, columns, cut)) = (handle.open()?, beside(side, m, n));
    let (a, b, c) = (matrix(a, order, order, lda), matrix(b, m, n, ldb).cut(cut), matrix(c, m, n, ldc).cut(cut));
    let function = if HERMITIAN { function!(T, "?hemm_") } else { function!(T, "?symm_") };
    let product = invocation!(function; side, uplo, rows, columns, call.scalar(alpha)?, a, b, call.scalar(beta)?, c)?;
    call.run(Multiplier::<T>::nanoseconds(order as f64 * m as f64 * n as f64), move |host| {
        product.run(host, 0).map(drop)
    })
}

#[export("cublas?trsm_v2", "S D C Z", wide)]
fn trsm<T: Number>(
    handle: Handle, side: Side, uplo: Fill, trans: Operation, diag: Diagonal, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<T>,
    lda: Int, b: PtrMut<T>, ldb: Int,
) -> Result<()> {
    solve(handle, (side, uplo, trans, diag), [m, n], alpha, [(a.into(), lda), (b.into(), ldb)], 1)
}

#[export("cublas?trsmBatched", "S D C Z", wide)]
fn trsm_batched<T: Number>(
    handle: Handle, side: Side, uplo: Fill, trans: Operation, diag: Diagonal, m: Int, n: Int, alpha: Ptr<T>,
    a: Ptr<Ptr<T>>, lda: Int, b: Ptr<PtrMut<T>>, ldb: Int, batch: Int,
) -> Result<()> {
    solve(handle, (side, uplo, trans, diag), [m, n], alpha, [(a.into(), lda), (b.into(), ldb)], batch)
}

fn solve<T: Number>(
    handle: Handle, (side, uplo, trans, diag): (Side, Fill, Operation, Diagonal), [m, n]: [Int; 2], alpha: Ptr<T>,
    [a, b]: [(Array, Int); 2], batch: Int,
) -> Result<()> {
    let (call, (order, rows, columns, cut)) = (handle.open()?, beside(side, m, n));
    let (a, b) = (matrix(a.0, order, order, a.1), matrix(b.0, m, n, b.1).cut(cut));
    let solve = invocation!(function!(T, "?trsm_"); side, uplo, trans, diag, rows, columns, call.scalar(alpha)?, a, b)?;
    let time = Multiplier::<T>::nanoseconds(order as f64 * m as f64 * n as f64) + solve.nanoseconds();
    call.repeat(batch, time, move |host, item| solve.run(host, item).map(drop))
}

#[export("cublas?trmm_v2", "S D C Z", wide)]
fn trmm<T: Number>(
    handle: Handle, side: Side, uplo: Fill, trans: Operation, diag: Diagonal, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<T>,
    lda: Int, b: Ptr<T>, ldb: Int, c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    let (call, (order, rows, columns, cut)) = (handle.open()?, beside(side, m, n));
    let (a, from, to) = (matrix(a, order, order, lda), matrix(b, m, n, ldb).cut(cut), matrix(c, m, n, ldc).cut(cut));
    let copy = invocation!(function!(T, "?lacpy_"); Letter(b'A'), rows, columns, from, to)?;
    let product =
        invocation!(function!(T, "?trmm_"); side, uplo, trans, diag, rows, columns, call.scalar(alpha)?, a, to)?;
    call.run(Multiplier::<T>::nanoseconds(order as f64 * m as f64 * n as f64), move |host| {
        (b.0 != c.0).then(|| copy.run(host, 0)).transpose()?;
        product.run(host, 0).map(drop)
    })
}

#[export("cublas?syrk_v2", "S D C Z", wide, A = T)]
#[export("cublas?herk_v2", "C Z", wide, A = Real::<T>)]
fn syrk<T: Number, A: Number>(
    handle: Handle, uplo: Fill, trans: Operation, n: Int, k: Int, alpha: Ptr<A>, a: Ptr<T>, lda: Int, beta: Ptr<A>,
    c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    update(handle, (uplo, trans), [n, k], (alpha, beta), [(a, lda); 2], (c, ldc), false)
}

#[export("cublas?syr2k_v2", "S D C Z", wide, B = T, TWICE = true)]
#[export("cublas?her2k_v2", "C Z", wide, B = Real::<T>, TWICE = true)]
#[export("cublas?syrkx", "S D C Z", wide, B = T, TWICE = false)]
#[export("cublas?herkx", "C Z", wide, B = Real::<T>, TWICE = false)]
fn syr2k<T: Number, B: Number, const TWICE: bool>(
    handle: Handle, uplo: Fill, trans: Operation, n: Int, k: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, b: Ptr<T>,
    ldb: Int, beta: Ptr<B>, c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    update(handle, (uplo, trans), [n, k], (alpha, beta), [(a, lda), (b, ldb)], (c, ldc), TWICE)
}

/// Adds to a triangle the product of one matrix and the other's mirror image; and if `is_twice`, the same the other way.
/// BLAS's own routines could not be divided among threads. A real beta for a complex matrix means a Hermitian one.
fn update<T: Number, A: Number, B: Number>(
    handle: Handle, (uplo, trans): (Fill, Operation), [n, k]: [Int; 2], (alpha, beta): (Ptr<A>, Ptr<B>),
    operands: [(Ptr<T>, Int); 2], (c, ldc): (PtrMut<T>, Int), is_twice: bool,
) -> Result<()> {
    let (call, is_hermitian) = (handle.open()?, T::IS_COMPLEX && !B::IS_COMPLEX);
    let mirror = if is_hermitian { Operation::C } else { Operation::T };
    require(trans.checked()? == Operation::N || trans == mirror || !T::IS_COMPLEX)?;
    let [left, right] = if trans == Operation::N { [Operation::N, mirror] } else { [mirror, Operation::N] };
    let ([a, b], c) = (operands.map(|(array, pitch)| trans.matrix(array, n, k, pitch)), matrix(c, n, n, ldc));
    [uplo.into_argument(), a.into_argument(), b.into_argument(), c.into_argument()]
        .into_iter()
        .try_for_each(|it| it.map(drop))?;
    let (alpha, beta, multiplier) = (call.scalar(alpha)?, call.scalar(beta)?, Multiplier::<T>::new()?);
    let (n, k) = (narrow(n)? as usize, narrow(k)? as usize);

    call.run(Multiplier::<T>::nanoseconds(n as f64 * n as f64 * (k + 16) as f64), move |host| {
        let [alpha, beta] = [alpha.get(host)?.to_wide(), beta.get(host)?.to_wide()].map(T::from_wide);
        let (a, b, c) = (View::of(a, left, host, 0)?, View::of(b, left, host, 0)?, View::of(c, Operation::N, host, 0)?);
        let multiply = |[row, column]: [usize; 2], [rows, columns]: [usize; 2], to: View| {
            let run = |alpha, first: View, second: View, beta| {
                let second = View { operation: right, ..second }.at(0, column);
                multiplier.run([rows, columns, k], alpha, first.at(row, 0), second, beta, to);
            };
            run(alpha, a, b, beta);
            is_twice.then(|| run(if is_hermitian { alpha.conj() } else { alpha }, b, a, T::one()));
        };
        host.each(n.div_ceil(STRIP), |strip| {
            let (start, width) = (strip * STRIP, STRIP.min(n - strip * STRIP));
            let outside = if uplo == Fill::LOWER { start + width..n } else { 0..start };
            multiply([outside.start, start], [outside.len(), width], c.at(outside.start, start));

            let part = |column: usize| if uplo == Fill::LOWER { column..width } else { 0..column + 1 };
            let place = |column: usize| c.column(start + part(column).start, start + column);
            let mut block = vec![T::zero(); width * width];
            block
                .chunks_mut(width)
                .enumerate()
                .for_each(|(column, values)| place(column).load(&mut values[part(column)]));
            multiply([start; 2], [width; 2], View::of_buffer(&mut block, width));
            for (column, values) in block.chunks_mut(width).enumerate() {
                is_hermitian.then(|| values[column] = T::from_part(values[column].re()));
                place(column).store(&values[part(column)]);
            }
            Ok(())
        })
    })
}
