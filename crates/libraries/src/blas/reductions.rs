//! Routines that make one number of a vector. The pieces have a fixed size, so the bits do not depend on the threads.

use super::LIBRARY;
use super::elements::{Run, agree, single_for};
use super::types::Handle;
use crate::fortran::{Array, Function, Operand, Threads, enter, function, narrow, vector};
use crate::number::with_number;
use crate::{DataType, Host, Int, IntOut, Number, Ptr, PtrMut, Real, Result, export};
use num_complex::Complex64;
use num_traits::Zero;
use std::ffi::c_void;
use std::sync::OnceLock;

const PIECE: usize = 1 << 14;

/// A piece of a vector as BLAS takes it: its lowest address, and its increment.
type Piece<T> = (*const T, i32);

/// What `reduce` gives for each piece, from its start, its length and its place in each vector.
fn pieces<T: Number, R: Send + Sync, const N: usize>(
    host: &Host, vectors: [Operand; N], reduce: impl Fn(usize, i32, [Piece<T>; N]) -> R + Sync,
) -> Result<impl Iterator<Item = R>> {
    let (n, mut runs) = (vectors[0].columns as usize, [Run::new(0, T::DATA_TYPE); N]);
    for (run, vector) in runs.iter_mut().zip(vectors) {
        *run = Run::of_vector(vector, host)?;
    }
    let results: Vec<_> = (0..n.div_ceil(PIECE)).map(|_| OnceLock::new()).collect();
    host.each(results.len(), |index| {
        let (start, count) = (index * PIECE, PIECE.min(n - index * PIECE));
        let mut widened = [const { Vec::new() }; N];
        let places = std::array::from_fn(|at| match runs[at].skip(start) {
            run if run.data != T::DATA_TYPE => {
                widened[at].resize(count, T::zero());
                run.load(&mut widened[at]);
                (widened[at].as_ptr(), 1)
            }
            run => (run.skip(if run.step < 0 { count - 1 } else { 0 }).address as _, vectors[at].pitch as i32),
        });
        results[index].get_or_init(|| enter(Threads::Ours, || reduce(start, count as i32, places)));
        Ok(())
    })?;
    Ok(results.into_iter().filter_map(OnceLock::into_inner))
}

/// Runs a reduction, and stores its result as `data`.
fn answer<const N: usize>(
    handle: Handle, vectors: [Operand; N], (result, data): (usize, DataType),
    work: impl Fn(&Host) -> Result<Complex64> + Send + Sync + 'static,
) -> Result<()> {
    fn stored<const BYTES: usize>(value: Complex64, data: DataType) -> [u8; BYTES] {
        let mut cell = 0_u128;
        Run::new(&raw mut cell as usize, data).store(&[value]);
        std::array::from_fn(|at| cell.to_ne_bytes()[at])
    }
    vectors.iter().try_for_each(|vector| narrow(vector.pitch).map(drop))?;
    let (call, time) = (handle.open()?, vectors.iter().map(|vector| vector.bytes()).sum::<f64>() / 25.0);
    match data.layout()?.size() {
        2 => call.answer(time, PtrMut::new(result), move |host| Ok(stored::<2>(work(host)?, data))),
        4 => call.answer(time, PtrMut::new(result), move |host| Ok(stored::<4>(work(host)?, data))),
        8 => call.answer(time, PtrMut::new(result), move |host| Ok(stored::<8>(work(host)?, data))),
        _ => call.answer(time, PtrMut::new(result), move |host| Ok(stored::<16>(work(host)?, data))),
    }
}

/// # Safety
/// `F` is the function's type.
unsafe fn typed<F: Copy>(function: Function) -> Result<F> {
    // SAFETY: The contract is the same.
    function.address().map(|address| unsafe { std::mem::transmute_copy(&address) })
}

fn dot_of<T: Number>(handle: Handle, vectors: [Operand; 2], result: (usize, DataType), conjugates: bool) -> Result<()> {
    let function = match conjugates {
        true => function!(T, "cblas_?dot", "cblas_?dotc_sub"),
        false => function!(T, "cblas_?dot", "cblas_?dotu_sub"),
    };
    // SAFETY: The real function returns the result and ignores its address. The complex one stores it.
    let dot: extern "C" fn(i32, *const T, i32, *const T, i32, *mut T) -> Real<T> = unsafe { typed(function) }?;
    answer(handle, vectors, result, move |host| {
        let sums = pieces(host, vectors, |_, n, [(x, incx), (y, incy)]| {
            let mut stored = T::zero();
            let returned = dot(n, x, incx, y, incy, &raw mut stored);
            if T::IS_COMPLEX { stored.to_wide() } else { returned.to_wide() }
        });
        Ok(sums?.sum())
    })
}

#[export("cublas?_v2", "Sdot:S Ddot:D Cdotu:C Zdotu:Z", wide, CONJUGATES = false)]
#[export("cublas?dotc_v2", "C Z", wide, CONJUGATES = true)]
fn dot<T: Number, const CONJUGATES: bool>(
    handle: Handle, n: Int, x: Ptr<T>, incx: Int, y: Ptr<T>, incy: Int, result: PtrMut<T>,
) -> Result<()> {
    dot_of::<T>(handle, [vector(x, n.max(0), incx), vector(y, n.max(0), incy)], (result.0, T::DATA_TYPE), CONJUGATES)
}

#[export("cublasDotEx", wide, CONJUGATES = false)]
#[export("cublasDotcEx", wide, CONJUGATES = true)]
fn dot_ex<const CONJUGATES: bool>(
    handle: Handle, n: Int, x: Ptr<c_void>, x_type: DataType, incx: Int, y: Ptr<c_void>, y_type: DataType, incy: Int,
    result: PtrMut<c_void>, result_type: DataType, execution_type: DataType,
) -> Result<()> {
    agree(&[[x_type, y_type], [x_type, result_type], [single_for(x_type)?, single_for(execution_type)?]])?;
    let vectors = [vector(Array::new(x.0, x_type), n.max(0), incx), vector(Array::new(y.0, y_type), n.max(0), incy)];
    with_number!(single_for(x_type)?, T => dot_of::<T>(handle, vectors, (result.0, result_type), CONJUGATES))
}

/// These routines take an increment that is not positive to mean no elements.
fn forwards(x: impl Into<Array>, n: Int, incx: Int) -> Operand {
    vector(x, if incx > 0 { n.max(0) } else { 0 }, incx)
}

fn norm_of<T: Number>(handle: Handle, x: Operand, result: (usize, DataType), is_euclidean: bool) -> Result<()> {
    let (function, combine): (_, fn(f64, f64) -> f64) = match is_euclidean {
        true => (function!(T, "cblas_?nrm2", "cblas_%?nrm2"), f64::hypot),
        false => (function!(T, "cblas_?asum", "cblas_%?asum"), std::ops::Add::add),
    };
    // SAFETY: Both have this type.
    let norm: extern "C" fn(i32, *const T, i32) -> Real<T> = unsafe { typed(function) }?;
    answer(handle, [x], result, move |host| {
        Ok(pieces(host, [x], |_, n, [(x, incx)]| norm(n, x, incx).to_wide().re)?.fold(0.0, combine).into())
    })
}

#[export("cublas?nrm2_v2", "S D Sc:C Dz:Z", wide, EUCLIDEAN = true)]
#[export("cublas?asum_v2", "S D Sc:C Dz:Z", wide, EUCLIDEAN = false)]
fn norm<T: Number, const EUCLIDEAN: bool>(
    handle: Handle, n: Int, x: Ptr<T>, incx: Int, result: PtrMut<Real<T>>,
) -> Result<()> {
    norm_of::<T>(handle, forwards(x, n, incx), (result.0, Real::<T>::DATA_TYPE), EUCLIDEAN)
}

#[export("cublasNrm2Ex", wide, EUCLIDEAN = true)]
#[export("cublasAsumEx", wide, EUCLIDEAN = false)]
fn norm_ex<const EUCLIDEAN: bool>(
    handle: Handle, n: Int, x: Ptr<c_void>, x_type: DataType, incx: Int, result: PtrMut<c_void>, result_type: DataType,
    _execution_type: DataType,
) -> Result<()> {
    with_number!(single_for(x_type)?, T => {
        agree(&[[single_for(result_type)?, Real::<T>::DATA_TYPE]])?;
        norm_of::<T>(handle, forwards(Array::new(x.0, x_type), n, incx), (result.0, result_type), EUCLIDEAN)
    })
}

#[export("cublasI?amax_v2", "s d c z", wide, LARGEST = true)]
#[export("cublasI?amin_v2", "s d c z", wide, LARGEST = false)]
fn extreme<T: Number, const LARGEST: bool>(handle: Handle, n: Int, x: Ptr<T>, incx: Int, result: IntOut) -> Result<()> {
    let function = if LARGEST { function!(T, "cblas_i?amax") } else { function!(T, "cblas_i?amin") };
    // SAFETY: Both have this type.
    let find: extern "C" fn(i32, *const T, i32) -> usize = unsafe { typed(function) }?;
    let (call, x) = (handle.open()?, forwards(x, n, narrow(incx)?.into()));
    let position = move |host: &Host| {
        let found = pieces(host, [x], |start, n, [(x, incx)]| {
            let at = find(n, x, incx).min(n as usize - 1);
            // SAFETY: The piece has this element.
            (start + at + 1, unsafe { x.add(at * incx as usize).read() }.l1_norm())
        });
        let is_better = |new, old| if LARGEST { new > old } else { new < old };
        let best = found?.reduce(|best, next| if is_better(next.1, best.1) { next } else { best });
        Ok(best.unwrap_or((0, Real::<T>::zero())).0)
    };
    match result {
        IntOut::Narrow(result) => call.answer(x.bytes() / 15.0, result, move |host| position(host).map(|at| at as i32)),
        IntOut::Wide(result) => call.answer(x.bytes() / 15.0, result, move |host| position(host).map(|at| at as i64)),
    }
}
