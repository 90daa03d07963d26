//! cuSOLVER's and hipSOLVER's dense routines, on LAPACK.
//!
//! The host has workspace of its own, so the program's is not used.

mod cholesky;
mod eigen;
mod generic;
mod handle;
pub mod lu;
pub mod qr;
mod svd;

use crate::fortran::{Argument, Operand, function, invocation, matrix};
use crate::{Error, Host, Int, Library, Number, PtrMut, Result};
use handle::SolverStatus;

static LIBRARY: Library = Library::new(&["libcusolver.so.12", "libcusolver.so.11"], "cusolverDnSetStream", status);

fn status(error: Error) -> u32 {
    let status = match error {
        Error::InvalidValue => SolverStatus::INVALID_VALUE,
        Error::InvalidHandle | Error::NotInitialized => SolverStatus::NOT_INITIALIZED,
        Error::OutOfMemory => SolverStatus::ALLOC_FAILED,
        Error::Unsupported(_) => SolverStatus::NOT_SUPPORTED,
        Error::Execution(_) | Error::Status(_) => SolverStatus::EXECUTION_FAILED,
    };
    status.0 as u32
}

/// Roughly what LAPACK takes on a matrix, in nanoseconds, if it makes so many passes for each of its shorter side.
fn time<T: Number>(a: Operand, passes: f64) -> f64 {
    let (m, n) = (a.rows as f64, a.columns as f64);
    crate::blas::Multiplier::<T>::nanoseconds(m * n * (m.min(n) + 64.0) * passes)
}

/// A copy of a matrix in a buffer.
fn copied<T: Number>(host: &Host, a: Operand, buffer: &mut Vec<T>) -> Result<Operand> {
    let copy = in_buffer(buffer, a.rows, a.columns);
    invocation!(function!(T, "?lacpy_"); Argument::Letter(b'A'), a.rows, a.columns, a, copy)?.run(host, 0).map(|_| copy)
}

fn in_buffer<T: Number>(buffer: &mut Vec<T>, rows: Int, columns: Int) -> Operand {
    buffer.resize((rows * columns) as usize, T::zero());
    matrix(PtrMut::<T>::new(buffer.as_mut_ptr() as usize), rows, columns, rows.max(1))
}
