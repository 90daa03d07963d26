//! LU factorisation, and solving with it.

use super::handle::Handle;
use super::{LIBRARY, time};
use crate::blas::{Multiplier, Operation, View};
use crate::fortran::Argument::{Info, Local};
use crate::fortran::{Call, Operand, function, invocation, matrix};
use crate::{Host, Int, Number, Out, Ptr, PtrMut, Result, export, require};

/// The rows that were exchanged, counted from 1. A null address means none.
#[derive(Clone, Copy)]
pub struct Pivots {
    pub address: usize,
    pub is_wide: bool,
}

impl Pivots {
    pub fn narrow(address: usize) -> Self {
        Self { address, is_wide: false }
    }

    pub fn read(self, host: &Host, item: usize, n: usize) -> Result<Vec<i32>> {
        let start = (item * n) as i64;
        let pivots: Vec<i32> = match self {
            Self { address: 0, .. } => (1..=n as i32).collect(),
            Self { address, is_wide: false } => host.slice(Ptr::new(address).offset(start), n)?.to_vec(),
            Self { address, .. } => host
                .slice(Ptr::<i64>::new(address).offset(start), n)?
                .iter()
                .map(|&row| row.try_into().unwrap_or(0))
                .collect(),
        };
        require(pivots.iter().all(|&row| (1..=n as i32).contains(&row))).map(|()| pivots)
    }

    fn write(self, host: &Host, item: usize, pivots: &[i32]) -> Result<()> {
        fn write<I: From<i32>>(host: &Host, to: PtrMut<I>, item: usize, pivots: &[i32]) -> Result<()> {
            let places = host.slice_mut(to.offset((item * pivots.len()) as i64), pivots.len())?;
            places.iter_mut().zip(pivots).for_each(|(place, &row)| *place = row.into());
            Ok(())
        }
        match self.is_wide {
            true => write::<i64>(host, PtrMut::new(self.address), item, pivots),
            false => write::<i32>(host, PtrMut::new(self.address), item, pivots),
        }
    }
}

pub fn factor<T: Number>(call: Call, a: Operand, pivots: Pivots, info: PtrMut<i32>, batch: Int) -> Result<()> {
    let (factor, multiplier) =
        (invocation!(function!(T, "?getrf_"); a.rows, a.columns, a, Local, Info)?, Multiplier::<T>::new()?);
    call.factorise(batch, time::<T>(a, 0.5), info, move |host, item, threads| {
        if pivots.address == 0 {
            return Ok(without_pivoting(
                multiplier,
                View::of(a, Operation::N, host, item)?,
                a.rows as usize,
                a.columns as usize,
            ));
        }
        let mut rows = vec![0; a.rows.min(a.columns) as usize];
        let info = factor.run_with(host, item, threads, rows.as_mut_ptr())?;
        pivots.write(host, item, &rows).map(|()| info)
    })
}

/// LAPACK always pivots. This returns the place of the first zero on the diagonal, counted from 1.
fn without_pivoting<T: Number>(multiplier: Multiplier<T>, a: View, m: usize, n: usize) -> i32 {
    const PANEL: usize = 16;
    // SAFETY: These are parts of different columns of the matrix.
    let part = |column, from: usize, to: usize| unsafe {
        std::slice::from_raw_parts_mut(a.at(from, column).address as *mut T, to - from)
    };
    let mut info = 0;
    for start in (0..m.min(n)).step_by(PANEL) {
        let end = m.min(n).min(start + PANEL);
        for step in start..end {
            let (&mut pivot, below) = part(step, step, m).split_first_mut().expect("the diagonal is in the matrix");
            if !pivot.is_zero() {
                below.iter_mut().for_each(|value| *value /= pivot);
            } else if info == 0 {
                info = step as i32 + 1;
            }
            for column in step + 1..n {
                let values = part(column, step, if column < end { m } else { end });
                let factor = values[0];
                values[1..].iter_mut().zip(&*below).for_each(|(value, &lower)| *value -= factor * lower);
            }
        }
        multiplier.run(
            [m - end, n - end, end - start],
            -T::one(),
            a.at(end, start),
            a.at(start, end),
            T::one(),
            a.at(end, end),
        );
    }
    info
}

pub fn solve<T: Number>(
    call: Call, trans: Operation, [a, b]: [Operand; 2], pivots: Pivots, info: PtrMut<i32>, batch: Int,
) -> Result<()> {
    let solve = invocation!(function!(T, "?getrs_"); trans, a.rows, b.columns, a, Local, b, Info)?;
    call.factorise(
        batch,
        Multiplier::<T>::nanoseconds((a.rows as f64).powi(2) * (b.columns + 16) as f64),
        info,
        move |host, item, threads| {
            solve.run_with(host, item, threads, pivots.read(host, item, a.rows as usize)?.as_mut_ptr())
        },
    )
}

#[export("cusolverDn?getrf_bufferSize", "S D C Z")]
#[export("cusolverDn?geqrf_bufferSize", "S D C Z")]
fn workspace<T: Number>(handle: Handle, m: Int, n: Int, a: PtrMut<T>, lda: Int, lwork: Out<i32>) -> Result<()> {
    handle.workspace(matrix(a, m, n, lda), lwork)
}

#[export("cusolverDn?getrf", "S D C Z")]
fn getrf<T: Number>(
    handle: Handle, m: Int, n: Int, a: PtrMut<T>, lda: Int, _work: PtrMut<T>, pivots: PtrMut<i32>, info: PtrMut<i32>,
) -> Result<()> {
    factor::<T>(handle.open()?, matrix(a, m, n, lda), Pivots::narrow(pivots.0), info, 1)
}

#[export("cusolverDn?getrs", "S D C Z")]
fn getrs<T: Number>(
    handle: Handle, trans: Operation, n: Int, nrhs: Int, a: Ptr<T>, lda: Int, pivots: Ptr<i32>, b: PtrMut<T>, ldb: Int,
    info: PtrMut<i32>,
) -> Result<()> {
    solve::<T>(
        handle.open()?,
        trans,
        [matrix(a, n, n, lda), matrix(b, n, nrhs, ldb)],
        Pivots::narrow(pivots.0),
        info,
        1,
    )
}
