//! The forms of the general product.

use super::LIBRARY;
use super::product::{Factor, Product};
use super::types::{Algorithm, ComputeType, Handle, Operation};
use crate::fortran::{Array, Element, matrix, strided};
use crate::{DataType, Int, Ptr, PtrMut, Result, export};
use std::ffi::c_void;

/// Each array comes with its leading dimension. `scale` is the type of the factors, and of the sums.
fn multiply(
    handle: Handle, [transa, transb]: [Operation; 2], [m, n, k]: [Int; 3], factors: [usize; 2],
    [a, b, c]: [(Array, Int); 3], batch: Int, scale: DataType,
) -> Result<()> {
    let (call, c) = (handle.open()?, matrix(c.0.written(true), m, n, c.1));
    let product =
        Product::new([(transa.matrix(a.0, m, k, a.1), transa), (transb.matrix(b.0, k, n, b.1), transb)], c, scale)?;
    let [alpha, beta] = factors.map(|address| Factor::new(address, scale, call.on_device));
    product.add_to(call, [alpha?, beta?], c, batch)
}

#[export("cublas?gemm_v2", "S D C Z", wide)]
#[export("cublas?", "Hgemm:H Cgemm3m:C Zgemm3m:Z", wide)]
fn gemm<T: Element>(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int,
    b: Ptr<T>, ldb: Int, beta: Ptr<T>, c: PtrMut<T>, ldc: Int,
) -> Result<()> {
    let arrays = [(a.into(), lda), (b.into(), ldb), (c.into(), ldc)];
    multiply(handle, [transa, transb], [m, n, k], [alpha.0, beta.0], arrays, 1, T::DATA)
}

#[export("cublas?gemmBatched", "H S D C Z", wide)]
#[export("cublas?gemm3mBatched", "C", wide)]
fn gemm_batched<T: Element>(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<T>, a: Ptr<Ptr<T>>,
    lda: Int, b: Ptr<Ptr<T>>, ldb: Int, beta: Ptr<T>, c: Ptr<PtrMut<T>>, ldc: Int, batch: Int,
) -> Result<()> {
    let arrays = [(a.into(), lda), (b.into(), ldb), (c.into(), ldc)];
    multiply(handle, [transa, transb], [m, n, k], [alpha.0, beta.0], arrays, batch, T::DATA)
}

#[export("cublas?gemmStridedBatched", "H S D C Z", wide)]
#[export("cublas?gemm3mStridedBatched", "C", wide)]
fn gemm_strided<T: Element>(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<T>, a: Ptr<T>, lda: Int,
    stride_a: i64, b: Ptr<T>, ldb: Int, stride_b: i64, beta: Ptr<T>, c: PtrMut<T>, ldc: Int, stride_c: i64, batch: Int,
) -> Result<()> {
    let arrays = [(strided(a, stride_a), lda), (strided(b, stride_b), ldb), (strided(c, stride_c), ldc)];
    multiply(handle, [transa, transb], [m, n, k], [alpha.0, beta.0], arrays, batch, T::DATA)
}

#[export("cublas?gemmEx", "S C", wide)]
fn typed_gemm_ex<T: Element>(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<T>, a: Ptr<c_void>,
    a_type: DataType, lda: Int, b: Ptr<c_void>, b_type: DataType, ldb: Int, beta: Ptr<T>, c: PtrMut<c_void>,
    c_type: DataType, ldc: Int,
) -> Result<()> {
    let arrays = [(Array::new(a.0, a_type), lda), (Array::new(b.0, b_type), ldb), (Array::new(c.0, c_type), ldc)];
    multiply(handle, [transa, transb], [m, n, k], [alpha.0, beta.0], arrays, 1, T::DATA)
}

#[export("cublasGemmEx", wide)]
fn gemm_ex(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<c_void>, a: Ptr<c_void>,
    a_type: DataType, lda: Int, b: Ptr<c_void>, b_type: DataType, ldb: Int, beta: Ptr<c_void>, c: PtrMut<c_void>,
    c_type: DataType, ldc: Int, compute: ComputeType, algorithm: Algorithm,
) -> Result<()> {
    gemm_strided_ex(
        handle, transa, transb, m, n, k, alpha, a, a_type, lda, 0, b, b_type, ldb, 0, beta, c, c_type, ldc, 0, 1,
        compute, algorithm,
    )
}

#[export("cublasGemmBatchedEx", wide)]
fn gemm_batched_ex(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<c_void>,
    a: Ptr<Ptr<c_void>>, a_type: DataType, lda: Int, b: Ptr<Ptr<c_void>>, b_type: DataType, ldb: Int,
    beta: Ptr<c_void>, c: Ptr<PtrMut<c_void>>, c_type: DataType, ldc: Int, batch: Int, compute: ComputeType,
    _algorithm: Algorithm,
) -> Result<()> {
    let arrays = [(a.0, a_type, lda), (b.0, b_type, ldb), (c.0, c_type, ldc)];
    let arrays = arrays.map(|(address, data, pitch)| (Array::new(address, data).listed(), pitch));
    multiply(handle, [transa, transb], [m, n, k], [alpha.0, beta.0], arrays, batch, compute.scale(c_type)?)
}

#[export("cublasGemmStridedBatchedEx", wide)]
fn gemm_strided_ex(
    handle: Handle, transa: Operation, transb: Operation, m: Int, n: Int, k: Int, alpha: Ptr<c_void>, a: Ptr<c_void>,
    a_type: DataType, lda: Int, stride_a: i64, b: Ptr<c_void>, b_type: DataType, ldb: Int, stride_b: i64,
    beta: Ptr<c_void>, c: PtrMut<c_void>, c_type: DataType, ldc: Int, stride_c: i64, batch: Int, compute: ComputeType,
    _algorithm: Algorithm,
) -> Result<()> {
    let arrays = [(a.0, a_type, stride_a, lda), (b.0, b_type, stride_b, ldb), (c.0, c_type, stride_c, ldc)];
    let arrays = arrays.map(|(address, data, stride, pitch)| (strided(Array::new(address, data), stride), pitch));
    multiply(handle, [transa, transb], [m, n, k], [alpha.0, beta.0], arrays, batch, compute.scale(c_type)?)
}
