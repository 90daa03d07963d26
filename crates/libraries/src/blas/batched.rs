//! cuBLAS's factorisations of batches.

use super::LIBRARY;
use super::types::{Handle, Operation};
use super::view::Multiplier;
use crate::fortran::Argument::{Info, Letter, Local, Work};
use crate::fortran::{Operand, Threads, function, invocation, matrix, packed};
use crate::solver::lu::{self, Pivots};
use crate::{Error, Host, Int, Number, Out, Ptr, PtrMut, Result, export};

/// For a routine that also reports a bad argument in host memory.
fn reported(info: Out<i32>, outcome: Result<()>) -> Result<()> {
    info.set_if_wanted(if outcome == Err(Error::InvalidValue) { -1 } else { 0 });
    outcome
}

#[export("cublas?getrfBatched", "S D C Z")]
fn getrf<T: Number>(
    handle: Handle, n: Int, a: Ptr<PtrMut<T>>, lda: Int, pivots: PtrMut<i32>, info: PtrMut<i32>, batch: Int,
) -> Result<()> {
    lu::factor::<T>(handle.open()?, matrix(a, n, n, lda), Pivots::narrow(pivots.0), info, batch)
}

#[export("cublas?getrsBatched", "S D C Z")]
fn getrs<T: Number>(
    handle: Handle, trans: Operation, n: Int, nrhs: Int, a: Ptr<Ptr<T>>, lda: Int, pivots: Ptr<i32>, b: Ptr<PtrMut<T>>,
    ldb: Int, info: Out<i32>, batch: Int,
) -> Result<()> {
    let operands = [matrix(a, n, n, lda), matrix(b, n, nrhs, ldb)];
    reported(info, lu::solve::<T>(handle.open()?, trans, operands, Pivots::narrow(pivots.0), PtrMut::new(0), batch))
}

/// Copies each matrix of a batch and inverts the copy, after `factor` has made its pivots and said whether it is singular.
fn invert<T: Number>(
    handle: Handle, [a, c]: [Operand; 2], info: PtrMut<i32>, batch: Int,
    factor: impl Fn(&Host, usize) -> Result<Vec<i32>> + Send + Sync + 'static,
) -> Result<()> {
    let copy = invocation!(function!(T, "?lacpy_"); Letter(b'A'), a.rows, a.rows, a, c)?;
    let invert = invocation!(function!(T, "?getri_"); a.rows, c, Local, Work(T::DATA_TYPE), Info)?;
    handle.open()?.factorise(
        batch,
        Multiplier::<T>::nanoseconds((a.rows as f64).powi(3) * 4.0),
        info,
        move |host, item, threads| {
            copy.run(host, item)?;
            invert.run_with(host, item, threads, factor(host, item)?.as_mut_ptr())
        },
    )
}

#[export("cublas?getriBatched", "S D C Z")]
fn getri<T: Number>(
    handle: Handle, n: Int, a: Ptr<Ptr<T>>, lda: Int, pivots: Ptr<i32>, c: Ptr<PtrMut<T>>, ldc: Int, info: PtrMut<i32>,
    batch: Int,
) -> Result<()> {
    let read = move |host: &Host, item| Pivots::narrow(pivots.0).read(host, item, n as usize);
    invert::<T>(handle, [matrix(a, n, n, lda), matrix(c, n, n, ldc)], info, batch, read)
}

#[export("cublas?matinvBatched", "S D C Z")]
fn matinv<T: Number>(
    handle: Handle, n: Int, a: Ptr<Ptr<T>>, lda: Int, c: Ptr<PtrMut<T>>, ldc: Int, info: PtrMut<i32>, batch: Int,
) -> Result<()> {
    let c = matrix(c, n, n, ldc);
    let factor = invocation!(function!(T, "?getrf_"); n, n, c, Local, Info)?;
    invert::<T>(handle, [matrix(a, n, n, lda), c], info, batch, move |host, item| {
        let mut pivots = vec![0; n as usize];
        factor.run_with(host, item, Threads::Ours, pivots.as_mut_ptr()).map(|_| pivots)
    })
}

#[export("cublas?geqrfBatched", "S D C Z")]
fn geqrf<T: Number>(
    handle: Handle, m: Int, n: Int, a: Ptr<PtrMut<T>>, lda: Int, tau: Ptr<PtrMut<T>>, info: Out<i32>, batch: Int,
) -> Result<()> {
    reported(
        info,
        crate::solver::qr::factor::<T>(
            handle.open()?,
            matrix(a, m, n, lda),
            packed(tau, m.min(n)),
            PtrMut::new(0),
            batch,
        ),
    )
}

#[export("cublas?gelsBatched", "S D C Z")]
fn gels<T: Number>(
    handle: Handle, trans: Operation, m: Int, n: Int, nrhs: Int, a: Ptr<PtrMut<T>>, lda: Int, c: Ptr<PtrMut<T>>,
    ldc: Int, info: Out<i32>, infos: PtrMut<i32>, batch: Int,
) -> Result<()> {
    if trans.checked()? != Operation::N || m < n {
        return Err(Error::Unsupported("a transposed or underdetermined problem"));
    }
    let submit = || {
        let (a, c) = (matrix(a, m, n, lda), matrix(c, m, nrhs, ldc));
        let solve = invocation!(function!(T, "?gels_"); trans, m, n, nrhs, a, c, Work(T::DATA_TYPE), Info)?;
        let time = Multiplier::<T>::nanoseconds(m as f64 * n as f64 * (n + nrhs) as f64 * 8.0);
        handle.open()?.factorise(batch, time, infos, move |host, item, threads| solve.run_on(host, item, threads))
    };
    reported(info, submit())
}
