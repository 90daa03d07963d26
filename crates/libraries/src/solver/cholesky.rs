//! Cholesky's factorisation, and solving and inverting with it.

use super::handle::Handle;
use super::{LIBRARY, time};
use crate::blas::Fill;
use crate::fortran::Argument::Info;
use crate::fortran::{Operand, function, invocation, matrix};
use crate::{Int, Number, Out, Ptr, PtrMut, Result, export};

#[export("cusolverDn?potrf_bufferSize", "S D C Z")]
#[export("cusolverDn?potri_bufferSize", "S D C Z")]
fn workspace<T: Number>(handle: Handle, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, lwork: Out<i32>) -> Result<()> {
    uplo.checked().and(handle.workspace(matrix(a, n, n, lda), lwork))
}

pub fn in_place<T: Number>(
    handle: Handle, uplo: Fill, a: Operand, info: PtrMut<i32>, batch: Int, inverts: bool,
) -> Result<()> {
    let function = if inverts { function!(T, "?potri_") } else { function!(T, "?potrf_") };
    let step = invocation!(function; uplo, a.rows, a, Info)?;
    handle
        .open()?
        .factorise(batch, time::<T>(a, 0.3), info, move |host, item, threads| step.run_on(host, item, threads))
}

#[export("cusolverDn?potrf", "S D C Z", INVERTS = false)]
#[export("cusolverDn?potri", "S D C Z", INVERTS = true)]
fn potrf<T: Number, const INVERTS: bool>(
    handle: Handle, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, _work: PtrMut<T>, _lwork: i32, info: PtrMut<i32>,
) -> Result<()> {
    in_place::<T>(handle, uplo, matrix(a, n, n, lda), info, 1, INVERTS)
}

#[export("cusolverDn?potrfBatched", "S D C Z")]
fn potrf_batched<T: Number>(
    handle: Handle, uplo: Fill, n: Int, a: PtrMut<PtrMut<T>>, lda: Int, info: PtrMut<i32>, batch: Int,
) -> Result<()> {
    in_place::<T>(handle, uplo, matrix(Ptr::from(a), n, n, lda), info, batch, false)
}

/// A batch has one `info`.
fn solve<T: Number>(handle: Handle, uplo: Fill, [a, b]: [Operand; 2], info: PtrMut<i32>, batch: Int) -> Result<()> {
    let solve = invocation!(function!(T, "?potrs_"); uplo, a.rows, b.columns, a, b, Info)?;
    handle.open()?.factorise(
        batch,
        solve.nanoseconds() * (1.0 + b.columns as f64 / 8.0),
        PtrMut::new(0),
        move |host, item, threads| {
            let code = solve.run_on(host, item, threads)?;
            (item == 0 && !info.is_null()).then(|| host.write(info, code)).transpose().map(|_| code)
        },
    )
}

#[export("cusolverDn?potrs", "S D C Z")]
pub fn potrs<T: Number>(
    handle: Handle, uplo: Fill, n: Int, nrhs: Int, a: Ptr<T>, lda: Int, b: PtrMut<T>, ldb: Int, info: PtrMut<i32>,
) -> Result<()> {
    solve::<T>(handle, uplo, [matrix(a, n, n, lda), matrix(b, n, nrhs, ldb)], info, 1)
}

#[export("cusolverDn?potrsBatched", "S D C Z")]
fn potrs_batched<T: Number>(
    handle: Handle, uplo: Fill, n: Int, nrhs: Int, a: PtrMut<PtrMut<T>>, lda: Int, b: PtrMut<PtrMut<T>>, ldb: Int,
    info: PtrMut<i32>, batch: Int,
) -> Result<()> {
    solve::<T>(
        handle,
        uplo,
        [matrix(Ptr::<Ptr<T>>::new(a.0), n, n, lda), matrix(Ptr::from(b), n, nrhs, ldb)],
        info,
        batch,
    )
}
