//! Symmetric and Hermitian eigenproblems. All are solved by dividing and conquering, those named for Jacobi too.

use super::handle::{EigenMode, EigenOptions, EigenRange, EigenType, Handle};
use super::{LIBRARY, time};
use crate::blas::Fill;
use crate::fortran::Argument::{self, Absent, Info, Letter, Work};
use crate::fortran::{IntoArgument, Invocation, Operand, Threads, function, invocation, matrix, packed, strided};
use crate::{DataType, Int, Number, Out, Ptr, PtrMut, Real, Result, export, host, require};

impl IntoArgument for EigenMode {
    fn into_argument(self) -> Result<Argument> {
        Ok(Letter(b"NV"[self.checked()?.0 as usize]))
    }
}

/// With `general`, the problem has a second matrix.
fn problem<T: Number>(
    jobz: EigenMode, uplo: Fill, a: Operand, w: Operand, general: Option<(EigenType, Operand)>,
) -> Result<Invocation> {
    let (work, reals, integers) =
        (Work(T::DATA_TYPE), if T::IS_COMPLEX { Work(Real::<T>::DATA_TYPE) } else { Absent }, Work(DataType::R_32I));
    let Some((kind, b)) = general else {
        return invocation!(function!(T, "?syevd_", "?heevd_"); jobz, uplo, a.rows, a, w, work, reals, integers, Info);
    };
    let kind = Int::from(kind.checked()?.0);
    invocation!(function!(T, "?sygvd_", "?hegvd_"); kind, jobz, uplo, a.rows, a, b, w, work, reals, integers, Info)
}

fn submit<T: Number>(handle: Handle, problem: Invocation, a: Operand, info: PtrMut<i32>, batch: Int) -> Result<()> {
    handle
        .open()?
        .factorise(batch, time::<T>(a, 10.0), info, move |host, item, threads| problem.run_on(host, item, threads))
}

#[export("cusolverDn?evd_bufferSize", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevd_workspace<T: Number>(
    handle: Handle, jobz: EigenMode, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, _w: Ptr<Real<T>>, lwork: Out<i32>,
) -> Result<()> {
    jobz.checked().and(uplo.checked()).and(handle.workspace(matrix(a, n, n, lda), lwork))
}

#[export("cusolverDn?evd", "Ssy:S Dsy:D Che:C Zhe:Z")]
pub fn syevd<T: Number>(
    handle: Handle, jobz: EigenMode, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, w: PtrMut<Real<T>>, work: PtrMut<T>,
    lwork: i32, info: PtrMut<i32>,
) -> Result<()> {
    syevj_batched(handle, jobz, uplo, n, a, lda, w, work, lwork, info, EigenOptions::default(), 1)
}

#[export("cusolverDn?evj_bufferSize", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevj_workspace<T: Number>(
    handle: Handle, jobz: EigenMode, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, w: Ptr<Real<T>>, lwork: Out<i32>,
    _options: EigenOptions,
) -> Result<()> {
    syevd_workspace(handle, jobz, uplo, n, a, lda, w, lwork)
}

#[export("cusolverDn?evj", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevj<T: Number>(
    handle: Handle, jobz: EigenMode, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, w: PtrMut<Real<T>>, work: PtrMut<T>,
    lwork: i32, info: PtrMut<i32>, options: EigenOptions,
) -> Result<()> {
    syevj_batched(handle, jobz, uplo, n, a, lda, w, work, lwork, info, options, 1)
}

#[export("cusolverDn?evjBatched_bufferSize", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevj_batched_workspace<T: Number>(
    handle: Handle, jobz: EigenMode, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, w: Ptr<Real<T>>, lwork: Out<i32>,
    _options: EigenOptions, _batch: Int,
) -> Result<()> {
    syevd_workspace(handle, jobz, uplo, n, a, lda, w, lwork)
}

#[export("cusolverDn?evjBatched", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevj_batched<T: Number>(
    handle: Handle, jobz: EigenMode, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, w: PtrMut<Real<T>>, _work: PtrMut<T>,
    _lwork: i32, info: PtrMut<i32>, _options: EigenOptions, batch: Int,
) -> Result<()> {
    let a = matrix(strided(a, lda.saturating_mul(n)), n, n, lda);
    submit::<T>(handle, problem::<T>(jobz, uplo, a, packed(strided(w, n), n), None)?, a, info, batch)
}

#[export("cusolverDn?evdx_bufferSize", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevdx_workspace<T: Number>(
    handle: Handle, jobz: EigenMode, _range: EigenRange, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, _vl: Real<T>,
    _vu: Real<T>, _il: Int, _iu: Int, _found: Out<i32>, w: Ptr<Real<T>>, lwork: Out<i32>,
) -> Result<()> {
    syevd_workspace(handle, jobz, uplo, n, a, lda, w, lwork)
}

/// Finds all the pairs, and moves those that are wanted to the front.
#[export("cusolverDn?evdx", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn syevdx<T: Number>(
    handle: Handle, jobz: EigenMode, range: EigenRange, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, vl: Real<T>,
    vu: Real<T>, il: Int, iu: Int, found: Out<i32>, w: PtrMut<Real<T>>, _work: PtrMut<T>, _lwork: i32,
    info: PtrMut<i32>,
) -> Result<()> {
    require(match range.checked()? {
        EigenRange::I => (1..=n.max(1)).contains(&il) && (il.min(n)..=n).contains(&iu),
        _ => range == EigenRange::ALL || vl < vu,
    })?;
    let (vectors, size) = (matrix(a, n, n, lda), n as usize);
    let all = problem::<T>(jobz, uplo, vectors, packed(w, n), None)?;
    let count = host::wait_for(&*handle.open()?.stream.get()?, time::<T>(vectors, 10.0), |host| {
        host.write(info, all.run_on(host, 0, Threads::Ours)?)?;
        let values = host.slice_mut(w, size)?;
        let wanted = match range {
            EigenRange::I => il as usize - 1..iu as usize,
            EigenRange::V => values.partition_point(|&value| value <= vl)..values.partition_point(|&value| value <= vu),
            _ => 0..size,
        };
        let first = host.strided_mut(a, size, size, lda as usize)?;
        for (to, from) in wanted.clone().enumerate() {
            values[to] = values[from];
            let [from, to] = [from, to].map(|column| first.offset(column as Int * lda).get());
            // SAFETY: Both are columns of the matrix.
            unsafe { std::ptr::copy(from, to, size) };
        }
        Ok(wanted.len())
    })?;
    Ok(found.set(count as i32)?)
}

#[export("cusolverDn?gvd_bufferSize", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn sygvd_workspace<T: Number>(
    handle: Handle, kind: EigenType, jobz: EigenMode, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, b: Ptr<T>, ldb: Int,
    w: Ptr<Real<T>>, lwork: Out<i32>,
) -> Result<()> {
    kind.checked().and(matrix(b, n, n, ldb).checked()).and(syevd_workspace(handle, jobz, uplo, n, a, lda, w, lwork))
}

#[export("cusolverDn?gvd", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn sygvd<T: Number>(
    handle: Handle, kind: EigenType, jobz: EigenMode, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, b: PtrMut<T>,
    ldb: Int, w: PtrMut<Real<T>>, _work: PtrMut<T>, _lwork: i32, info: PtrMut<i32>,
) -> Result<()> {
    let a = matrix(a, n, n, lda);
    submit::<T>(handle, problem::<T>(jobz, uplo, a, packed(w, n), Some((kind, matrix(b, n, n, ldb))))?, a, info, 1)
}

#[export("cusolverDn?gvj_bufferSize", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn sygvj_workspace<T: Number>(
    handle: Handle, kind: EigenType, jobz: EigenMode, uplo: Fill, n: Int, a: Ptr<T>, lda: Int, b: Ptr<T>, ldb: Int,
    w: Ptr<Real<T>>, lwork: Out<i32>, _options: EigenOptions,
) -> Result<()> {
    sygvd_workspace(handle, kind, jobz, uplo, n, a, lda, b, ldb, w, lwork)
}

#[export("cusolverDn?gvj", "Ssy:S Dsy:D Che:C Zhe:Z")]
fn sygvj<T: Number>(
    handle: Handle, kind: EigenType, jobz: EigenMode, uplo: Fill, n: Int, a: PtrMut<T>, lda: Int, b: PtrMut<T>,
    ldb: Int, w: PtrMut<Real<T>>, work: PtrMut<T>, lwork: i32, info: PtrMut<i32>, _options: EigenOptions,
) -> Result<()> {
    sygvd(handle, kind, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info)
}
