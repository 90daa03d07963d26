//! Tridiagonal systems, by elimination with partial pivoting.

use super::arrays::{Extent, Values};
use super::panels::in_parts;
use super::types::*;
use super::{LIBRARY, size};
use crate::{Number, Out, Ptr, PtrMut, Result, export, require};

/// The diagonals: lower, main and upper. The first element of the lower and the last of the upper are not used.
type Bands<'a, T> = [&'a [T]; 3];

/// Solves for each right side, in place.
fn solve<'a, T: Number>([lower, main, upper]: Bands<T>, sides: impl Iterator<Item = &'a mut [T]>) {
    let last = main.len() - 1;
    // Each row of the upper factor, with whether it was swapped with the next and the multiple of it that that lost.
    let mut steps = Vec::with_capacity(main.len());
    let mut current = [main[0], upper[0], T::zero()];
    for row in 1..=last {
        let next = [lower[row], main[row], if row < last { upper[row] } else { T::zero() }];
        let is_swapped = next[0].l1_norm() > current[0].l1_norm();
        let (pivot, other) = if is_swapped { (next, current) } else { (current, next) };
        let multiple = other[0] / pivot[0];
        steps.push((pivot, is_swapped, multiple));
        current = [other[1] - multiple * pivot[1], other[2] - multiple * pivot[2], T::zero()];
    }
    for x in sides {
        for (row, &(_, is_swapped, multiple)) in steps.iter().enumerate() {
            x.swap(row, row + usize::from(is_swapped));
            x[row + 1] -= multiple * x[row];
        }
        x[last] /= current[0];
        let mut after = [x[last], T::zero()];
        for (x, ([own, first, second], ..)) in x.iter_mut().zip(&steps).rev() {
            *x = (*x - *first * after[0] - *second * after[1]) / *own;
            after = [*x, after[0]];
        }
    }
}

fn check(m: i32, count: i32, pitch: i32) -> Result<[usize; 3]> {
    require(pitch >= m)?;
    Ok([size(m)?, size(count)?, size(pitch)?])
}

#[export("cusparse?gtsv2_bufferSizeExt", "S D C Z")]
#[export("cusparse?gtsv2_nopivot_bufferSizeExt", "S D C Z")]
fn shared_size<T>(
    handle: Handle, m: i32, n: i32, _dl: Ptr<T>, _d: Ptr<T>, _du: Ptr<T>, _b: Ptr<T>, ldb: i32, size: Out<usize>,
) -> Result<()> {
    check(m, n, ldb).and_then(|_| handle.ask(size))
}

#[export("cusparse?gtsv2StridedBatch_bufferSizeExt", "S D C Z")]
fn batch_size<T>(
    handle: Handle, m: i32, _dl: Ptr<T>, _d: Ptr<T>, _du: Ptr<T>, _x: Ptr<T>, count: i32, stride: i32, size: Out<usize>,
) -> Result<()> {
    check(m, count, stride).and_then(|_| handle.ask(size))
}

#[export("cusparse?gtsv2", "S D C Z")]
#[export("cusparse?gtsv2_nopivot", "S D C Z")]
fn solve_shared<T: Number>(
    handle: Handle, m: i32, n: i32, dl: Ptr<T>, d: Ptr<T>, du: Ptr<T>, b: PtrMut<T>, ldb: i32, _buffer: AnyMut,
) -> Result<()> {
    run(handle, [dl, d, du], b, check(m, n, ldb)?, false)
}

#[export("cusparse?gtsv2StridedBatch", "S D C Z")]
fn solve_batch<T: Number>(
    handle: Handle, m: i32, dl: Ptr<T>, d: Ptr<T>, du: Ptr<T>, x: PtrMut<T>, count: i32, stride: i32, _buffer: AnyMut,
) -> Result<()> {
    run(handle, [dl, d, du], x, check(m, count, stride)?, true)
}

/// In a batch, each right side has its own matrix.
fn run<T: Number>(handle: Handle, bands: [Ptr<T>; 3], x: PtrMut<T>, shape: [usize; 3], is_batch: bool) -> Result<()> {
    let (call, [m, count, pitch]) = (handle.open_older()?, shape);
    if m == 0 || count == 0 {
        return Ok(());
    }
    call.run((m * count).saturating_mul(8), move |host| {
        let [lower, main, upper] =
            bands.map(|band| host.slice(band, if is_batch { (count - 1) * pitch + m } else { m }));
        let bands = [lower?, main?, upper?];
        Values::of(x).update(host, Extent { width: m, runs: count, pitch }, |x: &mut [T]| {
            in_parts(host, &mut x.chunks_mut(pitch).collect::<Vec<_>>(), |first, sides| {
                let sides = sides.iter_mut().map(|side| &mut side[..m]);
                if is_batch {
                    for (index, side) in (first..).zip(sides) {
                        solve(bands.map(|band| &band[index * pitch..][..m]), [side].into_iter());
                    }
                } else {
                    solve(bands, sides);
                }
                Ok(())
            })
        })
    })
}
