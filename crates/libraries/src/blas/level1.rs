//! Routines that change vectors.

use super::LIBRARY;
use super::elements::{Run, single_for};
use super::types::Handle;
use crate::fortran::{Argument, Array, Call, Invocation, Operand, Threads, function, invocation, packed, vector};
use crate::number::with_number;
use crate::{DataType, Host, Int, Number, Ptr, PtrMut, Real, Result, export, host};
use std::ffi::c_void;

/// The length, and two vectors of it. Threads divide them, unless each would write the same element.
fn pair(n: Int, x: impl Into<Array>, incx: Int, y: impl Into<Array>, incy: Int) -> (Argument, Operand, Operand) {
    let (x, y) = (vector(x, n.max(0), incx), vector(y, n.max(0), incy));
    match [x, y].iter().any(|vector| vector.array.is_written && vector.pitch == 0) {
        true => (Argument::Size(x.columns), x, y),
        false => (Argument::Shared(x.columns), x.shared(), y.shared()),
    }
}

#[export("cublas?axpy_v2", "S D C Z", wide)]
fn axpy<T: Number>(handle: Handle, n: Int, alpha: Ptr<T>, x: Ptr<T>, incx: Int, y: PtrMut<T>, incy: Int) -> Result<()> {
    let (call, (n, x, y)) = (handle.open()?, pair(n, x, incx, y, incy));
    call.invoke(invocation!(function!(T, "?axpy_"); n, call.scalar(alpha)?, x, y)?)
}

#[export("cublas?copy_v2", "S D C Z", wide)]
fn copy<T: Number>(handle: Handle, n: Int, x: Ptr<T>, incx: Int, y: PtrMut<T>, incy: Int) -> Result<()> {
    let (n, x, y) = pair(n, x, incx, y, incy);
    handle.open()?.invoke(invocation!(function!(T, "?copy_"); n, x, y)?)
}

#[export("cublas?swap_v2", "S D C Z", wide)]
fn swap<T: Number>(handle: Handle, n: Int, x: PtrMut<T>, incx: Int, y: PtrMut<T>, incy: Int) -> Result<()> {
    let (n, x, y) = pair(n, x, incx, y, incy);
    handle.open()?.invoke(invocation!(function!(T, "?swap_"); n, x, y)?)
}

#[export("cublas?scal_v2", "S D C Z", wide, A = T)]
#[export("cublas?scal_v2", "Cs:C Zd:Z", wide, A = Real::<T>)]
fn scal<T: Number, A: Number>(handle: Handle, n: Int, alpha: Ptr<A>, x: PtrMut<T>, incx: Int) -> Result<()> {
    let (call, n) = (handle.open()?, if incx > 0 { n.max(0) } else { 0 });
    let function = if A::IS_COMPLEX { function!(T, "?scal_") } else { function!(T, "?scal_", "?%scal_") };
    call.invoke(invocation!(function; Argument::Shared(n), call.scalar(alpha)?, vector(x, n, incx).shared())?)
}

#[export("cublas?rot_v2", "S D C Z", wide, A = T)]
#[export("cublas?rot_v2", "Cs:C Zd:Z", wide, A = Real::<T>)]
fn rot<T: Number, A: Number>(
    handle: Handle, n: Int, x: PtrMut<T>, incx: Int, y: PtrMut<T>, incy: Int, c: Ptr<Real<T>>, s: Ptr<A>,
) -> Result<()> {
    let (call, (n, x, y)) = (handle.open()?, pair(n, x, incx, y, incy));
    let function = if A::IS_COMPLEX { function!(T, "?rot_") } else { function!(T, "?rot_", "?%rot_") };
    call.invoke(invocation!(function; n, x, y, call.scalar(c)?, call.scalar(s)?)?)
}

#[export("cublas?rotm_v2", "S D", wide)]
fn rotm<T: Number>(
    handle: Handle, n: Int, x: PtrMut<T>, incx: Int, y: PtrMut<T>, incy: Int, param: Ptr<T>,
) -> Result<()> {
    let (call, (n, x, y)) = (handle.open()?, pair(n, x, incx, y, incy));
    let (param, rotation) =
        (call.scalar(param.cast::<[T; 5]>())?, invocation!(function!(T, "?rotm_"); n, x, y, Argument::Local)?);
    call.run(rotation.nanoseconds(), move |host| {
        rotation.run_with(host, 0, Threads::Ours, param.get(host)?.as_mut_ptr()).map(drop)
    })
}

/// Runs a routine all of whose operands are scalars, and so lie where the pointer mode says.
fn on_scalars(call: Call, invocation: Invocation) -> Result<()> {
    if call.on_device { call.invoke(invocation) } else { host::directly(0.0, |host| invocation.run(host, 0).map(drop)) }
}

#[export("cublas?rotg_v2", "S D C Z")]
fn rotg<T: Number>(handle: Handle, a: PtrMut<T>, b: PtrMut<T>, c: PtrMut<Real<T>>, s: PtrMut<T>) -> Result<()> {
    on_scalars(
        handle.open()?,
        invocation!(function!(T, "?rotg_"); packed(a, 1), packed(b, 1), packed(c, 1), packed(s, 1))?,
    )
}

#[export("cublas?rotmg_v2", "S D")]
fn rotmg<T: Number>(
    handle: Handle, d1: PtrMut<T>, d2: PtrMut<T>, x1: PtrMut<T>, y1: Ptr<T>, param: PtrMut<T>,
) -> Result<()> {
    let [d1, d2, x1] = [d1, d2, x1].map(|scalar| packed(scalar, 1));
    on_scalars(handle.open()?, invocation!(function!(T, "?rotmg_"); d1, d2, x1, packed(y1, 1), packed(param, 5))?)
}

/// `y = combine(alpha, x, y)` for types of 16 bits, which are computed as floats.
fn update_narrow(call: Call, alpha: Ptr<f32>, [x, y]: [Operand; 2], combine: fn(f32, f32, f32) -> f32) -> Result<()> {
    const PIECE: usize = 1024;

    let (alpha, n) = (call.scalar(alpha)?, y.columns as usize);
    call.run(n as f64 / 2.0, move |host: &Host| {
        let (alpha, x, y) = (alpha.get(host)?, Run::of_vector(x, host)?, Run::of_vector(y, host)?);
        host.split(n, PIECE, 1, |part| {
            let (mut xs, mut ys) = ([0.0; PIECE], [0.0; PIECE]);
            for at in part.clone().step_by(PIECE) {
                let count = PIECE.min(part.end - at);
                x.skip(at).load(&mut xs[..count]);
                y.skip(at).load(&mut ys[..count]);
                ys.iter_mut().zip(xs).for_each(|(y, x)| *y = combine(alpha, x, *y));
                y.skip(at).store(&ys[..count]);
            }
        });
        Ok(())
    })
}

#[export("cublasAxpyEx", wide)]
fn axpy_ex(
    handle: Handle, n: Int, alpha: Ptr<c_void>, alpha_type: DataType, x: Ptr<c_void>, x_type: DataType, incx: Int,
    y: PtrMut<c_void>, y_type: DataType, incy: Int, execution_type: DataType,
) -> Result<()> {
    super::elements::agree(&[[x_type, y_type], [alpha_type, execution_type], [single_for(x_type)?, alpha_type]])?;
    if x_type == alpha_type {
        return with_number!(x_type, T => axpy::<T>(handle, n, alpha.cast(), x.cast(), incx, y.cast(), incy));
    }
    let (_, x, y) = pair(n, Array::new(x.0, x_type), incx, Array::new(y.0, y_type).written(true), incy);
    update_narrow(handle.open()?, alpha.cast(), [x, y], |alpha, x, y| alpha * x + y)
}

#[export("cublasScalEx", wide)]
fn scal_ex(
    handle: Handle, n: Int, alpha: Ptr<c_void>, alpha_type: DataType, x: PtrMut<c_void>, x_type: DataType, incx: Int,
    execution_type: DataType,
) -> Result<()> {
    super::elements::agree(&[[alpha_type, execution_type], [single_for(x_type)?, alpha_type]])?;
    if x_type == alpha_type {
        return with_number!(x_type, T => scal::<T, T>(handle, n, alpha.cast(), x.cast(), incx));
    }
    let x = vector(Array::new(x.0, x_type).written(true), if incx > 0 { n.max(0) } else { 0 }, incx);
    update_narrow(handle.open()?, alpha.cast(), [x, x], |alpha, x, _| alpha * x)
}
