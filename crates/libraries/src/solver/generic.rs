//! The forms that take their types at run time, and sizes of 64 bits.

use super::handle::{EigenMode, Handle, Parameters};
use super::lu::{self, Pivots};
use super::{LIBRARY, cholesky, eigen, qr, svd, time};
use crate::blas::{Diagonal, Fill, Operation, agree};
use crate::fortran::Argument::Info;
use crate::fortran::{Array, function, invocation, matrix, packed};
use crate::number::with_number;
use crate::{DataType, Number, Out, Ptr, PtrMut, Real, Result, export};
use std::ffi::{c_char, c_void};

type Data = PtrMut<c_void>;
type Constant = Ptr<c_void>;
type Bytes = Out<usize>;

fn workspace(handle: Handle, [m, n, lda]: [i64; 3], data: DataType, [on_device, on_host]: [Bytes; 2]) -> Result<()> {
    handle.open().and(matrix(Array::new(0, data), m, n, lda).checked())?;
    Ok(on_device.set(16).and(on_host.set(0))?)
}

#[export("cusolverDnXpotrf_bufferSize")]
fn potrf_workspace(
    handle: Handle, _options: Parameters, _uplo: Fill, n: i64, data: DataType, _a: Constant, lda: i64,
    _compute: DataType, on_device: Bytes, on_host: Bytes,
) -> Result<()> {
    workspace(handle, [n, n, lda], data, [on_device, on_host])
}

#[export("cusolverDnXpotrf")]
fn potrf(
    handle: Handle, _options: Parameters, uplo: Fill, n: i64, data: DataType, a: Data, lda: i64, compute: DataType,
    _buffer: Data, _bytes: usize, _host_buffer: Data, _host_bytes: usize, info: PtrMut<i32>,
) -> Result<()> {
    agree(&[[data, compute]])?;
    with_number!(data, T => cholesky::in_place::<T>(handle, uplo, matrix(a.cast::<T>(), n, n, lda), info, 1, false))
}

#[export("cusolverDnXpotrs")]
fn potrs(
    handle: Handle, _options: Parameters, uplo: Fill, n: i64, nrhs: i64, data: DataType, a: Constant, lda: i64,
    b_data: DataType, b: Data, ldb: i64, info: PtrMut<i32>,
) -> Result<()> {
    agree(&[[data, b_data]])?;
    with_number!(data, T => cholesky::potrs::<T>(handle, uplo, n, nrhs, a.cast(), lda, b.cast(), ldb, info))
}

#[export("cusolverDnXgetrf_bufferSize")]
fn getrf_workspace(
    handle: Handle, _options: Parameters, m: i64, n: i64, data: DataType, _a: Constant, lda: i64, _compute: DataType,
    on_device: Bytes, on_host: Bytes,
) -> Result<()> {
    workspace(handle, [m, n, lda], data, [on_device, on_host])
}

#[export("cusolverDnXgetrf")]
fn getrf(
    handle: Handle, _options: Parameters, m: i64, n: i64, data: DataType, a: Data, lda: i64, pivots: PtrMut<i64>,
    compute: DataType, _buffer: Data, _bytes: usize, _host_buffer: Data, _host_bytes: usize, info: PtrMut<i32>,
) -> Result<()> {
    agree(&[[data, compute]])?;
    let pivots = Pivots { address: pivots.0, is_wide: true };
    with_number!(data, T => lu::factor::<T>(handle.open()?, matrix(a.cast::<T>(), m, n, lda), pivots, info, 1))
}

#[export("cusolverDnXgetrs")]
fn getrs(
    handle: Handle, _options: Parameters, trans: Operation, n: i64, nrhs: i64, data: DataType, a: Constant, lda: i64,
    pivots: Ptr<i64>, b_data: DataType, b: Data, ldb: i64, info: PtrMut<i32>,
) -> Result<()> {
    agree(&[[data, b_data]])?;
    let operands =
        [matrix(Array::new(a.0, data), n, n, lda), matrix(Array::new(b.0, data).written(true), n, nrhs, ldb)];
    let pivots = Pivots { address: pivots.0, is_wide: true };
    with_number!(data, T => lu::solve::<T>(handle.open()?, trans, operands, pivots, info, 1))
}

#[export("cusolverDnXgeqrf_bufferSize")]
fn geqrf_workspace(
    handle: Handle, _options: Parameters, m: i64, n: i64, data: DataType, _a: Constant, lda: i64, _tau_data: DataType,
    _tau: Constant, _compute: DataType, on_device: Bytes, on_host: Bytes,
) -> Result<()> {
    workspace(handle, [m, n, lda], data, [on_device, on_host])
}

#[export("cusolverDnXgeqrf")]
fn geqrf(
    handle: Handle, _options: Parameters, m: i64, n: i64, data: DataType, a: Data, lda: i64, tau_data: DataType,
    tau: Data, compute: DataType, _buffer: Data, _bytes: usize, _host_buffer: Data, _host_bytes: usize,
    info: PtrMut<i32>,
) -> Result<()> {
    agree(&[[data, compute], [data, tau_data]])?;
    let [a, tau] = [a, tau].map(|array| Array::new(array.0, data).written(true));
    with_number!(data, T => qr::factor::<T>(handle.open()?, matrix(a, m, n, lda), packed(tau, m.min(n)), info, 1))
}

#[export("cusolverDnXsyevd_bufferSize")]
fn syevd_workspace(
    handle: Handle, _options: Parameters, _jobz: EigenMode, _uplo: Fill, n: i64, data: DataType, _a: Constant,
    lda: i64, _w_data: DataType, _w: Constant, _compute: DataType, on_device: Bytes, on_host: Bytes,
) -> Result<()> {
    workspace(handle, [n, n, lda], data, [on_device, on_host])
}

#[export("cusolverDnXsyevd")]
fn syevd(
    handle: Handle, _options: Parameters, jobz: EigenMode, uplo: Fill, n: i64, data: DataType, a: Data, lda: i64,
    w_data: DataType, w: Data, compute: DataType, _buffer: Data, _bytes: usize, _host_buffer: Data, _host_bytes: usize,
    info: PtrMut<i32>,
) -> Result<()> {
    with_number!(data, T => {
        agree(&[[data, compute], [w_data, Real::<T>::DATA_TYPE]])?;
        eigen::syevd::<T>(handle, jobz, uplo, n, a.cast(), lda, w.cast(), PtrMut::new(0), 0, info)
    })
}

#[export("cusolverDnXgesvd_bufferSize")]
fn gesvd_workspace(
    handle: Handle, _options: Parameters, _jobu: c_char, _jobvt: c_char, m: i64, n: i64, data: DataType, _a: Constant,
    lda: i64, _s_data: DataType, _s: Constant, _u_data: DataType, _u: Constant, _ldu: i64, _vt_data: DataType,
    _vt: Constant, _ldvt: i64, _compute: DataType, on_device: Bytes, on_host: Bytes,
) -> Result<()> {
    workspace(handle, [m, n, lda], data, [on_device, on_host])
}

#[export("cusolverDnXgesvd")]
fn gesvd(
    handle: Handle, _options: Parameters, jobu: c_char, jobvt: c_char, m: i64, n: i64, data: DataType, a: Data,
    lda: i64, s_data: DataType, s: Data, u_data: DataType, u: Data, ldu: i64, vt_data: DataType, vt: Data, ldvt: i64,
    compute: DataType, _buffer: Data, _bytes: usize, _host_buffer: Data, _host_bytes: usize, info: PtrMut<i32>,
) -> Result<()> {
    with_number!(data, T => {
        agree(&[[data, compute], [data, u_data], [data, vt_data], [s_data, Real::<T>::DATA_TYPE]])?;
        let ([a, u, vt], none) = ([a, u, vt].map(PtrMut::cast), Data::new(0));
        svd::gesvd::<T>(handle, jobu, jobvt, m, n, a, lda, s.cast(), u, ldu, vt, ldvt, none.cast(), 0, none.cast(), info)
    })
}

#[export("cusolverDnXtrtri_bufferSize")]
fn trtri_workspace(
    handle: Handle, _uplo: Fill, _diag: Diagonal, n: i64, data: DataType, _a: Data, lda: i64, on_device: Bytes,
    on_host: Bytes,
) -> Result<()> {
    workspace(handle, [n, n, lda], data, [on_device, on_host])
}

#[export("cusolverDnXtrtri")]
fn trtri(
    handle: Handle, uplo: Fill, diag: Diagonal, n: i64, data: DataType, a: Data, lda: i64, _buffer: Data,
    _bytes: usize, _host_buffer: Data, _host_bytes: usize, info: PtrMut<i32>,
) -> Result<()> {
    let a = matrix(Array::new(a.0, data).written(true), n, n, lda);
    with_number!(data, T => {
        let invert = invocation!(function!(T, "?trtri_"); uplo, diag, n, a, Info)?;
        handle.open()?.factorise(1, time::<T>(a, 0.3), info, move |host, item, threads| invert.run_on(host, item, threads))
    })
}
