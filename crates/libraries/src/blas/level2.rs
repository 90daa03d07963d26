//! Routines of a matrix and vectors.

use super::LIBRARY;
use super::types::{Diagonal, Fill, Handle, Operation};
use crate::fortran::{self, Argument, Array, Cut, Operand, function, invocation, matrix, strided, triangle};
use crate::{Int, Number, Ptr, PtrMut, Real, Result, export, require};

/// At this level, an increment cannot be zero.
fn vector(array: impl Into<Array>, length: Int, increment: Int) -> Result<Operand> {
    require(increment != 0).map(|()| fortran::vector(array, length, increment))
}

fn band(array: impl Into<Array>, diagonals: Int, n: Int, pitch: Int) -> Operand {
    matrix(array, diagonals.saturating_add(1), n, pitch)
}

fn gemv_of<T: Number>(
    handle: Handle, trans: Operation, [m, n]: [Int; 2], [alpha, beta]: [Ptr<T>; 2], [a, x, y]: [(Array, Int); 3],
    batch: Int,
) -> Result<()> {
    let (call, (outputs, inputs)) = (handle.open()?, trans.shape(m, n));
    let (m, n, a) = match trans {
        Operation::N => (Argument::Shared(m), Argument::Size(n), matrix(a.0, m, n, a.1).cut(Cut::Rows)),
        _ => (Argument::Size(m), Argument::Shared(n), matrix(a.0, m, n, a.1).cut(Cut::Columns)),
    };
    let (x, y) = (vector(x.0, inputs, x.1)?, vector(y.0, outputs, y.1)?.shared());
    let product = invocation!(function!(T, "?gemv_"); trans, m, n, call.scalar(alpha)?, a, x, call.scalar(beta)?, y)?;
    call.repeat(batch, product.nanoseconds(), move |host, item| product.run(host, item).map(drop))
}

#[export("cublas?gemv_v2", "S D C Z", wide)]
fn gemv<T: Number>(
    handle: Handle, trans: Operation, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, x: Ptr<T>, incx: Int,
    beta: Ptr<T>, y: PtrMut<T>, incy: Int,
) -> Result<()> {
    gemv_of(handle, trans, [m, n], [alpha, beta], [(a.into(), lda), (x.into(), incx), (y.into(), incy)], 1)
}

#[export("cublas?gemvBatched", "S D C Z", wide)]
fn gemv_batched<T: Number>(
    handle: Handle, trans: Operation, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<Ptr<T>>, lda: Int, x: Ptr<Ptr<T>>,
    incx: Int, beta: Ptr<T>, y: Ptr<PtrMut<T>>, incy: Int, batch: Int,
) -> Result<()> {
    gemv_of(handle, trans, [m, n], [alpha, beta], [(a.into(), lda), (x.into(), incx), (y.into(), incy)], batch)
}

#[export("cublas?gemvStridedBatched", "S D C Z", wide)]
fn gemv_strided<T: Number>(
    handle: Handle, trans: Operation, m: Int, n: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, stride_a: i64, x: Ptr<T>,
    incx: Int, stride_x: i64, beta: Ptr<T>, y: PtrMut<T>, incy: Int, stride_y: i64, batch: Int,
) -> Result<()> {
    let operands = [(strided(a, stride_a), lda), (strided(x, stride_x), incx), (strided(y, stride_y), incy)];
    gemv_of(handle, trans, [m, n], [alpha, beta], operands, batch)
}

#[export("cublas?gbmv_v2", "S D C Z", wide)]
fn gbmv<T: Number>(
    handle: Handle, trans: Operation, m: Int, n: Int, kl: Int, ku: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, x: Ptr<T>,
    incx: Int, beta: Ptr<T>, y: PtrMut<T>, incy: Int,
) -> Result<()> {
    let (call, (outputs, inputs)) = (handle.open()?, trans.shape(m, n));
    let (a, x, y) = (band(a, kl.saturating_add(ku), n, lda), vector(x, inputs, incx)?, vector(y, outputs, incy)?);
    call.invoke(
        invocation!(function!(T, "?gbmv_"); trans, m, n, kl, ku, call.scalar(alpha)?, a, x, call.scalar(beta)?, y)?,
    )
}

#[export("cublas?symv_v2", "S D C Z", wide, HERMITIAN = false)]
#[export("cublas?hemv_v2", "C Z", wide, HERMITIAN = true)]
fn symv<T: Number, const HERMITIAN: bool>(
    handle: Handle, uplo: Fill, n: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, x: Ptr<T>, incx: Int, beta: Ptr<T>,
    y: PtrMut<T>, incy: Int,
) -> Result<()> {
    let (call, x, y) = (handle.open()?, vector(x, n, incx)?, vector(y, n, incy)?);
    let function = if HERMITIAN { function!(T, "?hemv_") } else { function!(T, "?symv_") };
    call.invoke(invocation!(function; uplo, n, call.scalar(alpha)?, matrix(a, n, n, lda), x, call.scalar(beta)?, y)?)
}

#[export("cublas?bmv_v2", "Ss:S Ds:D Ch:C Zh:Z", wide)]
fn sbmv<T: Number>(
    handle: Handle, uplo: Fill, n: Int, k: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int, x: Ptr<T>, incx: Int, beta: Ptr<T>,
    y: PtrMut<T>, incy: Int,
) -> Result<()> {
    let (call, a, x, y) = (handle.open()?, band(a, k, n, lda), vector(x, n, incx)?, vector(y, n, incy)?);
    call.invoke(
        invocation!(function!(T, "?sbmv_", "?hbmv_"); uplo, n, k, call.scalar(alpha)?, a, x, call.scalar(beta)?, y)?,
    )
}

#[export("cublas?pmv_v2", "Ss:S Ds:D Ch:C Zh:Z", wide)]
fn spmv<T: Number>(
    handle: Handle, uplo: Fill, n: Int, alpha: Ptr<T>, a: Ptr<T>, x: Ptr<T>, incx: Int, beta: Ptr<T>, y: PtrMut<T>,
    incy: Int,
) -> Result<()> {
    let (call, a, x, y) = (handle.open()?, triangle(a, n), vector(x, n, incx)?, vector(y, n, incy)?);
    call.invoke(
        invocation!(function!(T, "?spmv_", "?hpmv_"); uplo, n, call.scalar(alpha)?, a, x, call.scalar(beta)?, y)?,
    )
}

#[export("cublas?trmv_v2", "S D C Z", wide, SOLVES = false)]
#[export("cublas?trsv_v2", "S D C Z", wide, SOLVES = true)]
fn trmv<T: Number, const SOLVES: bool>(
    handle: Handle, uplo: Fill, trans: Operation, diag: Diagonal, n: Int, a: Ptr<T>, lda: Int, x: PtrMut<T>, incx: Int,
) -> Result<()> {
    let function = if SOLVES { function!(T, "?trsv_") } else { function!(T, "?trmv_") };
    handle.open()?.invoke(invocation!(function; uplo, trans, diag, n, matrix(a, n, n, lda), vector(x, n, incx)?)?)
}

#[export("cublas?tbmv_v2", "S D C Z", wide, SOLVES = false)]
#[export("cublas?tbsv_v2", "S D C Z", wide, SOLVES = true)]
fn tbmv<T: Number, const SOLVES: bool>(
    handle: Handle, uplo: Fill, trans: Operation, diag: Diagonal, n: Int, k: Int, a: Ptr<T>, lda: Int, x: PtrMut<T>,
    incx: Int,
) -> Result<()> {
    let function = if SOLVES { function!(T, "?tbsv_") } else { function!(T, "?tbmv_") };
    handle.open()?.invoke(invocation!(function; uplo, trans, diag, n, k, band(a, k, n, lda), vector(x, n, incx)?)?)
}

#[export("cublas?tpmv_v2", "S D C Z", wide, SOLVES = false)]
#[export("cublas?tpsv_v2", "S D C Z", wide, SOLVES = true)]
fn tpmv<T: Number, const SOLVES: bool>(
    handle: Handle, uplo: Fill, trans: Operation, diag: Diagonal, n: Int, a: Ptr<T>, x: PtrMut<T>, incx: Int,
) -> Result<()> {
    let function = if SOLVES { function!(T, "?tpsv_") } else { function!(T, "?tpmv_") };
    handle.open()?.invoke(invocation!(function; uplo, trans, diag, n, triangle(a, n), vector(x, n, incx)?)?)
}

#[export("cublas?_v2", "Sger:S Dger:D Cgeru:C Zgeru:Z", wide, CONJUGATES = false)]
#[export("cublas?gerc_v2", "C Z", wide, CONJUGATES = true)]
fn ger<T: Number, const CONJUGATES: bool>(
    handle: Handle, m: Int, n: Int, alpha: Ptr<T>, x: Ptr<T>, incx: Int, y: Ptr<T>, incy: Int, a: PtrMut<T>, lda: Int,
) -> Result<()> {
    let (call, x, y) = (handle.open()?, vector(x, m, incx)?, vector(y, n, incy)?.shared());
    let function = if CONJUGATES { function!(T, "?gerc_") } else { function!(T, "?ger_", "?geru_") };
    call.invoke(invocation!(function; m, Argument::Shared(n), call.scalar(alpha)?, x, y, matrix(a, m, n, lda).cut(Cut::Columns))?)
}

#[export("cublas?syr_v2", "S D C Z", wide, A = T)]
#[export("cublas?her_v2", "C Z", wide, A = Real::<T>)]
fn syr<T: Number, A: Number>(
    handle: Handle, uplo: Fill, n: Int, alpha: Ptr<A>, x: Ptr<T>, incx: Int, a: PtrMut<T>, lda: Int,
) -> Result<()> {
    let (call, function) =
        (handle.open()?, if A::IS_COMPLEX { function!(T, "?syr_") } else { function!(T, "?syr_", "?her_") });
    call.invoke(invocation!(function; uplo, n, call.scalar(alpha)?, vector(x, n, incx)?, matrix(a, n, n, lda))?)
}

#[export("cublas?pr_v2", "Ss:S Ds:D Ch:C Zh:Z", wide)]
fn spr<T: Number>(
    handle: Handle, uplo: Fill, n: Int, alpha: Ptr<Real<T>>, x: Ptr<T>, incx: Int, a: PtrMut<T>,
) -> Result<()> {
    let call = handle.open()?;
    call.invoke(
        invocation!(function!(T, "?spr_", "?hpr_"); uplo, n, call.scalar(alpha)?, vector(x, n, incx)?, triangle(a, n))?,
    )
}

#[export("cublas?syr2_v2", "S D C Z", wide, HERMITIAN = false)]
#[export("cublas?her2_v2", "C Z", wide, HERMITIAN = true)]
fn syr2<T: Number, const HERMITIAN: bool>(
    handle: Handle, uplo: Fill, n: Int, alpha: Ptr<T>, x: Ptr<T>, incx: Int, y: Ptr<T>, incy: Int, a: PtrMut<T>,
    lda: Int,
) -> Result<()> {
    let (call, x, y) = (handle.open()?, vector(x, n, incx)?, vector(y, n, incy)?);
    let function = if HERMITIAN { function!(T, "?her2_") } else { function!(T, "?syr2_") };
    call.invoke(invocation!(function; uplo, n, call.scalar(alpha)?, x, y, matrix(a, n, n, lda))?)
}

#[export("cublas?pr2_v2", "Ss:S Ds:D Ch:C Zh:Z", wide)]
fn spr2<T: Number>(
    handle: Handle, uplo: Fill, n: Int, alpha: Ptr<T>, x: Ptr<T>, incx: Int, y: Ptr<T>, incy: Int, a: PtrMut<T>,
) -> Result<()> {
    let (call, x, y) = (handle.open()?, vector(x, n, incx)?, vector(y, n, incy)?);
    call.invoke(invocation!(function!(T, "?spr2_", "?hpr2_"); uplo, n, call.scalar(alpha)?, x, y, triangle(a, n))?)
}

#[export("cublas?tpttr", "S D C Z")]
fn tpttr<T: Number>(handle: Handle, uplo: Fill, n: Int, from: Ptr<T>, a: PtrMut<T>, lda: Int) -> Result<()> {
    handle
        .open()?
        .invoke(invocation!(function!(T, "?tpttr_"); uplo, n, triangle(from, n), matrix(a, n, n, lda), Argument::Info)?)
}

#[export("cublas?trttp", "S D C Z")]
fn trttp<T: Number>(handle: Handle, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, to: PtrMut<T>) -> Result<()> {
    handle
        .open()?
        .invoke(invocation!(function!(T, "?trttp_"); uplo, n, matrix(a, n, n, lda), triangle(to, n), Argument::Info)?)
}
