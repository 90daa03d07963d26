//! Copies of vectors and matrices between the host and a device.

use super::LIBRARY;
use crate::{Int, Ptr, PtrMut, Result, StreamHandle, export, require};
use anychip_runtime::Strided;
use anychip_runtime::copy::{Copy, Side};
use std::ffi::c_void;

/// Each side is an address and a leading dimension. With no stream, the copy is waited for.
fn transfer([rows, columns, size]: [Int; 3], sides: [(usize, Int); 2], stream: Option<StreamHandle>) -> Result<()> {
    require(rows >= 0 && columns >= 0 && size > 0 && sides.iter().all(|&(_, pitch)| pitch >= rows.max(1)))?;
    if rows == 0 || columns == 0 {
        return Ok(());
    }
    let bytes = |count: Int| count.saturating_mul(size) as usize;
    let is_dense = sides.iter().all(|&(_, pitch)| pitch == rows);
    let extent =
        if is_dense { [bytes(rows.saturating_mul(columns)), 1, 1] } else { [bytes(rows), columns as usize, 1] };
    let [from, to] = sides.map(|(address, pitch)| {
        let row_pitch = bytes(pitch).max(extent[0]);
        Side {
            memory: Strided { address, row_pitch, slice_pitch: row_pitch.saturating_mul(extent[1]) },
            is_on_device: false,
        }
    });
    let (copy, queue) = (Copy { to, from, extent }, stream.unwrap_or_default().get()?);
    // SAFETY: The C caller gave both sides.
    Ok(unsafe { if stream.is_some() { copy.enqueue(&queue) } else { copy.run(&queue) } }?)
}

#[export("cublasSetVector", own, wide)]
#[export("cublasGetVector", own, wide)]
fn vector(n: Int, size: Int, x: Ptr<c_void>, incx: Int, y: PtrMut<c_void>, incy: Int) -> Result<()> {
    transfer([1, n, size], [(x.0, incx), (y.0, incy)], None)
}

#[export("cublasSetVectorAsync", own, wide)]
#[export("cublasGetVectorAsync", own, wide)]
fn vector_async(
    n: Int, size: Int, x: Ptr<c_void>, incx: Int, y: PtrMut<c_void>, incy: Int, stream: StreamHandle,
) -> Result<()> {
    transfer([1, n, size], [(x.0, incx), (y.0, incy)], Some(stream))
}

#[export("cublasSetMatrix", own, wide)]
#[export("cublasGetMatrix", own, wide)]
fn matrix(rows: Int, columns: Int, size: Int, a: Ptr<c_void>, lda: Int, b: PtrMut<c_void>, ldb: Int) -> Result<()> {
    transfer([rows, columns, size], [(a.0, lda), (b.0, ldb)], None)
}

#[export("cublasSetMatrixAsync", own, wide)]
#[export("cublasGetMatrixAsync", own, wide)]
fn matrix_async(
    rows: Int, columns: Int, size: Int, a: Ptr<c_void>, lda: Int, b: PtrMut<c_void>, ldb: Int, stream: StreamHandle,
) -> Result<()> {
    transfer([rows, columns, size], [(a.0, lda), (b.0, ldb)], Some(stream))
}
