//! A sparse vector with a dense one.

use super::LIBRARY;
use super::arrays::with_compute;
use super::descriptors::{DenseVector, Key, SparseVector};
use super::types::*;
use crate::{DataType, Error, Host, Number, Out, Result, export, require};
use std::borrow::Cow;

#[derive(Clone, Copy)]
struct Pair {
    x: SparseVector,
    y: DenseVector,
}

impl Pair {
    fn new(x: impl Key<Target = SparseVector>, y: impl Key<Target = DenseVector>) -> Result<Self> {
        let (x, y) = (x.get()?, y.get()?);
        require(x.length == y.length)?;
        (x.values.kind == y.values.kind).then_some(Self { x, y }).ok_or(Error::Unsupported("this mix of data types"))
    }

    fn compute(&self) -> DataType {
        self.x.values.natural_type()
    }

    fn indices<'a>(&self, host: &'a Host) -> Result<Cow<'a, [u32]>> {
        self.x.indices.read(host, self.x.count, self.y.length)
    }

    /// Changes all of y, and then the element of each entry of x.
    fn change_y<T: Number>(&self, host: &Host, all: impl Fn(&mut [T]), each: impl Fn(&mut T, T)) -> Result<()> {
        let (indices, x) = (self.indices(host)?, self.x.values.read::<T>(host, self.x.count)?);
        self.y.values.update(host, self.y.length, |y| {
            all(y);
            indices.iter().zip(&*x).for_each(|(&index, &x)| each(&mut y[index as usize], x));
            Ok(())
        })
    }
}

#[export("cusparseAxpby")]
fn axpby(handle: Handle, alpha: Any, x: ConstSpVec, beta: Any, y: DnVec) -> Result<()> {
    let (call, pair) = (handle.open()?, Pair::new(x, y)?);
    let [alpha, beta] = call.factors(alpha, beta, pair.compute())?;
    with_compute!(pair.compute(), T => call.run(pair.x.count, move |host| {
        let (alpha, beta): (T, T) = (alpha.get(host)?, beta.get(host)?);
        let scale = |y: &mut [T]| match beta {
            _ if beta == T::default() => y.fill(beta),
            _ if beta == T::from_f64(1.0) => {}
            _ => y.iter_mut().for_each(|y| *y *= beta),
        };
        pair.change_y(host, scale, |y, x| *y += alpha * x)
    }))
}

#[export("cusparseScatter")]
fn scatter(handle: Handle, x: ConstSpVec, y: DnVec) -> Result<()> {
    let (call, pair) = (handle.open()?, Pair::new(x, y)?);
    with_compute!(pair.compute(), T => call.run(pair.x.count, move |host| {
        pair.change_y::<T>(host, |_| {}, |y, x| *y = x)
    }))
}

#[export("cusparseGather")]
fn gather(handle: Handle, y: ConstDnVec, x: SpVec) -> Result<()> {
    let (call, pair) = (handle.open()?, Pair::new(x, y)?);
    with_compute!(pair.compute(), T => call.run(pair.x.count, move |host| {
        let (indices, y) = (pair.indices(host)?, pair.y.values.read::<T>(host, pair.y.length)?);
        // Programs permute an array in place with this.
        let gathered: Vec<T> = indices.iter().map(|&index| y[index as usize]).collect();
        pair.x.values.update(host, pair.x.count, |x| {
            x.copy_from_slice(&gathered);
            Ok(())
        })
    }))
}

#[export("cusparseRot")]
fn rotate(handle: Handle, cosine: Any, sine: Any, x: SpVec, y: DnVec) -> Result<()> {
    let (call, pair) = (handle.open()?, Pair::new(x, y)?);
    let [cosine, sine] = call.factors(cosine, sine, pair.compute())?;
    with_compute!(pair.compute(), T => call.run(pair.x.count, move |host| {
        let (indices, c, s): (_, T, T) = (pair.indices(host)?, cosine.get(host)?, sine.get(host)?);
        pair.x.values.update(host, pair.x.count, |x: &mut [T]| {
            pair.y.values.update(host, pair.y.length, |y: &mut [T]| {
                for (&index, x) in indices.iter().zip(x) {
                    let y = &mut y[index as usize];
                    (*x, *y) = (c * *x + s * *y, c * *y - s * *x);
                }
                Ok(())
            })
        })
    }))
}

#[export("cusparseSpVV_bufferSize")]
fn dot_size(
    handle: Handle, _op: Operation, x: ConstSpVec, y: ConstDnVec, _result: Any, compute: DataType, size: Out<usize>,
) -> Result<()> {
    Pair::new(x, y)?.x.values.suit(compute).and_then(|_| handle.ask(size))
}

#[export("cusparseSpVV")]
fn dot(
    handle: Handle, op: Operation, x: ConstSpVec, y: ConstDnVec, result: AnyMut, compute: DataType, _buffer: AnyMut,
) -> Result<()> {
    fn sum<T: Number>(host: &Host, pair: Pair, conjugate: bool) -> Result<T> {
        let Pair { x, y } = pair;
        let (x, y) = (x.values.read_as::<T>(host, x.count, conjugate)?, y.values.read::<T>(host, y.length)?);
        let terms = pair.indices(host)?.iter().zip(&*x).map(|(&index, &x)| (x * y[index as usize]).to_wide()).sum();
        Ok(T::from_wide(terms))
    }
    let (call, pair, conjugate) = (handle.open()?, Pair::new(x, y)?, op.checked()?.is_conjugated());
    let steps = pair.x.values.suit(compute).map(|_| pair.x.count)?;
    if compute == DataType::R_32I {
        return call.answer(steps, result.cast(), move |host| Ok(sum::<f64>(host, pair, false)? as i32));
    }
    crate::number::with_number!(compute, T => call.answer(steps, result.cast(), move |host| {
        sum::<T>(host, pair, conjugate)
    }))
}
