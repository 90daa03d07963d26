//! Singular values and vectors.

use super::handle::{EigenMode, Handle, SvdOptions};
use super::{LIBRARY, in_buffer, time};
use crate::blas::{Operation, View};
use crate::fortran::Argument::{Absent, Info, Letter, Scratch, Work};
use crate::fortran::{Array, Invocation, Operand, function, invocation, matrix, packed, strided};
use crate::{Error, Int, Number, Out, Ptr, PtrMut, Real, Result, export, require};
use std::ffi::c_char;

/// `u` and `vt` come with their leading dimensions. The jobs are LAPACK's letters.
fn problem<T: Number>(jobs: [u8; 2], a: Operand, s: Array, [u, vt]: [(Array, Int); 2]) -> Result<Invocation> {
    let (m, n, least) = (a.rows, a.columns, a.rows.min(a.columns));
    a.checked().and(require(jobs != [b'O'; 2]))?;
    let count = |job, all| match job {
        b'A' => Ok(all),
        b'S' => Ok(least),
        b'O' | b'N' => Ok(0),
        _ => Err(Error::InvalidValue),
    };
    let (left, right) = (count(jobs[0], m)?, count(jobs[1], n)?);
    let u = if left == 0 { matrix(u.0, 0, 0, 1) } else { matrix(u.0, m, left, u.1) };
    let vt = if right == 0 { matrix(vt.0, 0, 0, 1) } else { matrix(vt.0, right, n, vt.1) };
    let (s, work) = (packed(s, least), Work(T::DATA_TYPE));
    let reals = |count: Int| {
        if T::IS_COMPLEX { Scratch((count as usize).saturating_mul(size_of::<Real<T>>())) } else { Absent }
    };
    if jobs[0] != jobs[1] {
        let [jobu, jobvt] = jobs.map(Letter);
        return invocation!(function!(T, "?gesvd_"); jobu, jobvt, m, n, a, s, u, vt, work, reals(5 * least), Info);
    }
    // Dividing and conquering is several times as fast, but treats both sides alike.
    let reals = reals(least.saturating_mul(if left == 0 { 7 } else { (5 * least + 7).max(2 * (m + n) + 1) }));
    invocation!(function!(T, "?gesdd_"); Letter(jobs[0]), m, n, a, s, u, vt, work, reals, Scratch(32 * least as usize), Info)
}

#[export("cusolverDn?gesvd_bufferSize", "S D C Z")]
fn gesvd_workspace<T: Number>(handle: Handle, m: Int, n: Int, lwork: Out<i32>) -> Result<()> {
    handle.workspace(matrix(Ptr::<T>::new(0), m, n, m.max(1)), lwork)
}

#[export("cusolverDn?gesvd", "S D C Z")]
pub fn gesvd<T: Number>(
    handle: Handle, jobu: c_char, jobvt: c_char, m: Int, n: Int, a: PtrMut<T>, lda: Int, s: PtrMut<Real<T>>,
    u: PtrMut<T>, ldu: Int, vt: PtrMut<T>, ldvt: Int, _work: PtrMut<T>, _lwork: i32, _rwork: PtrMut<Real<T>>,
    info: PtrMut<i32>,
) -> Result<()> {
    let (a, jobs) = (matrix(a, m, n, lda), [jobu, jobvt].map(|job| job.to_ne_bytes()[0].to_ascii_uppercase()));
    let problem = problem::<T>(jobs, a, s.into(), [(u.into(), ldu), (vt.into(), ldvt)])?;
    handle
        .open()?
        .factorise(1, time::<T>(a, 20.0), info, move |host, item, threads| problem.run_on(host, item, threads))
}

/// The routines that are named for Jacobi give V, and not its mirror image.
fn with_plain_v<T: Number>(
    handle: Handle, job: u8, a: Operand, s: Array, [u, v]: [(Array, Int); 2], info: PtrMut<i32>, batch: Int,
) -> Result<()> {
    let n = a.columns;
    let count =
        [(b'A', n), (b'S', n.min(a.rows))].into_iter().find(|&(known, _)| known == job).map_or(0, |(_, count)| count);
    let v = if count == 0 { matrix(v.0, 0, 0, 1) } else { matrix(v.0, n, count, v.1).checked()? };
    problem::<T>([job; 2], a, s, [u, (v.array, count)])?;
    handle.open()?.factorise(batch, time::<T>(a, 20.0), info, move |host, item, threads| {
        let (mut buffer, mut column) = (Vec::<T>::new(), vec![T::zero(); n as usize]);
        let vt = in_buffer(&mut buffer, count, n);
        let info = problem::<T>([job; 2], a, s, [u, (vt.array, vt.pitch)])?.run_on(host, item, threads)?;
        let (from, to) = (View::of(vt, Operation::C, host, 0)?, View::of(v, Operation::N, host, item)?);
        for at in 0..count as usize {
            from.column(0, at).load(&mut column);
            column.iter_mut().for_each(|value| *value = value.conj());
            to.column(0, at).store(&column);
        }
        Ok(info)
    })
}

fn job(jobz: EigenMode, is_thin: bool) -> Result<u8> {
    Ok(if jobz.checked()? == EigenMode::NOVECTOR { b'N' } else { b"AS"[usize::from(is_thin)] })
}

#[export("cusolverDn?gesvdj_bufferSize", "S D C Z")]
fn gesvdj_workspace<T: Number>(
    handle: Handle, jobz: EigenMode, _econ: i32, m: Int, n: Int, a: Ptr<T>, lda: Int, _s: Ptr<Real<T>>, _u: Ptr<T>,
    _ldu: Int, _v: Ptr<T>, _ldv: Int, lwork: Out<i32>, _options: SvdOptions,
) -> Result<()> {
    jobz.checked().and(handle.workspace(matrix(a, m, n, lda), lwork))
}

#[export("cusolverDn?gesvdj", "S D C Z")]
fn gesvdj<T: Number>(
    handle: Handle, jobz: EigenMode, econ: i32, m: Int, n: Int, a: PtrMut<T>, lda: Int, s: PtrMut<Real<T>>,
    u: PtrMut<T>, ldu: Int, v: PtrMut<T>, ldv: Int, _work: PtrMut<T>, _lwork: i32, info: PtrMut<i32>,
    _options: SvdOptions,
) -> Result<()> {
    with_plain_v::<T>(
        handle,
        job(jobz, econ != 0)?,
        matrix(a, m, n, lda),
        s.into(),
        [(u.into(), ldu), (v.into(), ldv)],
        info,
        1,
    )
}

#[export("cusolverDn?gesvdjBatched_bufferSize", "S D C Z")]
fn gesvdj_batched_workspace<T: Number>(
    handle: Handle, jobz: EigenMode, m: Int, n: Int, a: Ptr<T>, lda: Int, s: Ptr<Real<T>>, u: Ptr<T>, ldu: Int,
    v: Ptr<T>, ldv: Int, lwork: Out<i32>, options: SvdOptions, _batch: Int,
) -> Result<()> {
    gesvdj_workspace(handle, jobz, 0, m, n, a, lda, s, u, ldu, v, ldv, lwork, options)
}

#[export("cusolverDn?gesvdjBatched", "S D C Z")]
fn gesvdj_batched<T: Number>(
    handle: Handle, jobz: EigenMode, m: Int, n: Int, a: PtrMut<T>, lda: Int, s: PtrMut<Real<T>>, u: PtrMut<T>,
    ldu: Int, v: PtrMut<T>, ldv: Int, _work: PtrMut<T>, _lwork: i32, info: PtrMut<i32>, _options: SvdOptions,
    batch: Int,
) -> Result<()> {
    let (a, vectors) =
        (matrix(strided(a, lda * n), m, n, lda), [(strided(u, ldu * m), ldu), (strided(v, ldv * n), ldv)]);
    with_plain_v::<T>(handle, job(jobz, false)?, a, strided(s, m.min(n)), vectors, info, batch)
}
