//! QR factorisation, and its Q.

use super::handle::Handle;
use super::{LIBRARY, time};
use crate::blas::{Operation, Side};
use crate::fortran::Argument::{Info, Work};
use crate::fortran::{Call, Operand, function, invocation, matrix, packed};
use crate::{Int, Number, Out, Ptr, PtrMut, Result, export, require};

pub fn factor<T: Number>(call: Call, a: Operand, tau: Operand, info: PtrMut<i32>, batch: Int) -> Result<()> {
    let factor = invocation!(function!(T, "?geqrf_"); a.rows, a.columns, a, tau, Work(T::DATA_TYPE), Info)?;
    call.factorise(batch, time::<T>(a, 2.0), info, move |host, item, threads| factor.run_on(host, item, threads))
}

#[export("cusolverDn?geqrf", "S D C Z")]
fn geqrf<T: Number>(
    handle: Handle, m: Int, n: Int, a: PtrMut<T>, lda: Int, tau: PtrMut<T>, _work: PtrMut<T>, _lwork: i32,
    info: PtrMut<i32>,
) -> Result<()> {
    factor::<T>(handle.open()?, matrix(a, m, n, lda), packed(tau, m.min(n)), info, 1)
}

#[export("cusolverDn?gqr_bufferSize", "Sor:S Dor:D Cun:C Zun:Z")]
fn orgqr_workspace<T: Number>(
    handle: Handle, m: Int, n: Int, k: Int, a: Ptr<T>, lda: Int, _tau: Ptr<T>, lwork: Out<i32>,
) -> Result<()> {
    require((0..=n).contains(&k) && n <= m).and(handle.workspace(matrix(a, m, n, lda), lwork))
}

#[export("cusolverDn?gqr", "Sor:S Dor:D Cun:C Zun:Z")]
fn orgqr<T: Number>(
    handle: Handle, m: Int, n: Int, k: Int, a: PtrMut<T>, lda: Int, tau: Ptr<T>, _work: PtrMut<T>, _lwork: i32,
    info: PtrMut<i32>,
) -> Result<()> {
    require(k <= n && n <= m)?;
    let a = matrix(a, m, n, lda);
    let form = invocation!(function!(T, "?orgqr_", "?ungqr_"); m, n, k, a, packed(tau, k), Work(T::DATA_TYPE), Info)?;
    handle.open()?.factorise(1, time::<T>(a, 2.0), info, move |host, item, threads| form.run_on(host, item, threads))
}

#[export("cusolverDn?mqr_bufferSize", "Sor:S Dor:D Cun:C Zun:Z")]
fn ormqr_workspace<T: Number>(
    handle: Handle, _side: Side, _trans: Operation, m: Int, n: Int, k: Int, _a: Ptr<T>, _lda: Int, _tau: Ptr<T>,
    c: Ptr<T>, ldc: Int, lwork: Out<i32>,
) -> Result<()> {
    require(k >= 0).and(handle.workspace(matrix(c, m, n, ldc), lwork))
}

#[export("cusolverDn?mqr", "Sor:S Dor:D Cun:C Zun:Z")]
fn ormqr<T: Number>(
    handle: Handle, side: Side, trans: Operation, m: Int, n: Int, k: Int, a: Ptr<T>, lda: Int, tau: Ptr<T>,
    c: PtrMut<T>, ldc: Int, _work: PtrMut<T>, _lwork: i32, info: PtrMut<i32>,
) -> Result<()> {
    let (order, mirror) =
        (if side == Side::LEFT { m } else { n }, if T::IS_COMPLEX { Operation::C } else { Operation::T });
    require(k <= order && (trans.checked()? != Operation::T || !T::IS_COMPLEX))?;
    let (trans, a, c) =
        (if trans == Operation::N { trans } else { mirror }, matrix(a, order, k, lda), matrix(c, m, n, ldc));
    // LAPACK changes the diagonal while it works, which another stream that reads the matrix would see.
    let apply = move |reflectors: Operand| invocation!(function!(T, "?ormqr_", "?unmqr_"); side, trans, m, n, k, reflectors, packed(tau, k), c, Work(T::DATA_TYPE), Info);
    apply(a)?;
    handle.open()?.factorise(1, time::<T>(c, 2.0) + time::<T>(a, 0.5), info, move |host, item, threads| {
        let mut copy = Vec::<T>::new();
        apply(super::copied(host, a, &mut copy)?)?.run_on(host, item, threads)
    })
}
