//! A planned transform: one pass of one-dimensional transforms for each axis.

use super::layout::{Kind, LAST, Layout, Pass, Side};
use super::lines::Lines;
use crate::host::Place;
use crate::{Error, Host, PtrMut, Result};
use num_complex::Complex;
use parking_lot::Mutex;
use realfft::{ComplexToReal, RealFftPlanner, RealToComplex};
use rustfft::{Fft, FftDirection, FftNum, FftPlanner};
use std::ops::Range;
use std::sync::Arc;

/// Strided lines are copied to a buffer in groups: as many as fit the first size, and at least two cache lines across,
/// but never beyond the second size.
const GROUP_BYTES: [usize; 2] = [16 << 10, 2 << 20];
const CACHE_LINE: usize = 64;

pub trait Run: Send + Sync {
    /// Roughly what one thread takes.
    fn nanoseconds(&self) -> f64;

    fn run(&self, host: &Host, input: usize, output: usize, is_inverse: bool) -> Result<()>;
}

enum Algorithm<T> {
    /// Forward and inverse.
    Complex([Arc<dyn Fft<T>>; 2]),
    FromReal(Arc<dyn RealToComplex<T>>),
    ToReal(Arc<dyn ComplexToReal<T>>),
}

struct Axis<T> {
    algorithm: Algorithm<T>,
    /// Out of place, and in place.
    passes: [Pass; 2],
    /// The lines of a group, and the complex numbers of each in the buffer.
    group: usize,
    pitch: usize,
    scratch: usize,
}

pub struct Transform<T> {
    layout: Layout,
    /// In the order in which they are transformed.
    axes: Vec<Axis<T>>,
    nanoseconds: f64,
    /// For a pass on one thread, and for each of those that have shared a pass.
    own_buffer: Mutex<Vec<Complex<T>>>,
    buffers: Mutex<Vec<Vec<Complex<T>>>>,
}

impl<T: FftNum + bytemuck::Pod> Transform<T> {
    pub fn new(layout: Layout) -> Result<Self> {
        let longest = layout.counts[1..].iter().max().copied().unwrap_or(1);
        Vec::<[Complex<T>; 4]>::new().try_reserve(longest).or(Err(Error::OutOfMemory))?;
        let mut planner = FftPlanner::new();
        let wanted = (1..=LAST).rev().filter(|&axis| axis == LAST || layout.counts[axis] > 1);
        let mut axes: Vec<_> = wanted.map(|axis| Axis::new(&layout, axis, &mut planner)).collect();
        if layout.kind == Kind::ToReal {
            axes.reverse();
        }
        let points = layout.counts[1..].iter().product::<usize>() as f64;
        let nanoseconds = layout.counts[0] as f64 * points * (points.log2() + 2.0) * size_of::<T>() as f64 / 40.0;
        Ok(Self { layout, axes, nanoseconds, own_buffer: Mutex::default(), buffers: Mutex::default() })
    }

    fn pass(&self, host: &Host, axis: &Axis<T>, pass: &Pass, from: Place<T>, to: Place<T>, is_inverse: bool) {
        let length = self.layout.counts[pass.axis];
        let (halved, [near, ..]) = (length / 2 + 1, pass.across);
        let is_packed = pass.along.from == 1 && pass.along.to == 1 && near.from == length && near.to == length;
        let work = |range: Range<usize>, buffer: &mut Vec<Complex<T>>| {
            let size = CACHE_LINE + axis.scratch + 2 * axis.group * axis.pitch;
            if buffer.len() < size {
                *buffer = bytemuck::zeroed_vec(size);
            }
            let aligned = buffer.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
            let (scratch, packed) = buffer[aligned..].split_at_mut(axis.scratch);
            let mut line = range.start;
            while line < range.end {
                let start = pass.locate(line);
                let is_whole = is_packed && matches!(axis.algorithm, Algorithm::Complex(_));
                let count = start.count.min(range.end - line).min(if is_whole { usize::MAX } else { axis.group });
                let source = |length| (from, start.from, [count, length, pass.along.from, near.from]);
                let target = |length| (to, start.to, [count, length, pass.along.to, near.to]);
                // SAFETY: The lines lie within the spans that `run` has reached, and each belongs to one thread.
                unsafe {
                    match &axis.algorithm {
                        Algorithm::Complex(both) => {
                            let fft = &*both[usize::from(is_inverse)];
                            complex(fft, lines(source(length)), lines(target(length)), packed, scratch);
                        }
                        Algorithm::FromReal(fft) => {
                            from_real(&**fft, lines(source(length)), lines(target(halved)), packed, scratch);
                        }
                        Algorithm::ToReal(fft) => {
                            to_real(&**fft, lines(source(halved)), lines(target(length)), packed, scratch);
                        }
                    }
                }
                line += count;
            }
        };
        if host.threads() == 1 || pass.lines() == 1 {
            return work(0..pass.lines(), &mut self.own_buffer.lock());
        }
        host.split(pass.lines(), if is_packed { 1 } else { axis.group.min(near.count) }, 4, |range| {
            let mut buffer = self.buffers.lock().pop().unwrap_or_default();
            work(range, &mut buffer);
            self.buffers.lock().push(buffer);
        });
    }
}

impl<T: FftNum> Axis<T> {
    fn new(layout: &Layout, axis: usize, planner: &mut FftPlanner<T>) -> Self {
        let length = layout.counts[axis];
        let algorithm = match layout.kind {
            Kind::FromReal if axis == LAST => Algorithm::FromReal(RealFftPlanner::new().plan_fft_forward(length)),
            Kind::ToReal if axis == LAST => Algorithm::ToReal(RealFftPlanner::new().plan_fft_inverse(length)),
            Kind::Complex => Algorithm::Complex([planner.plan_fft_forward(length), planner.plan_fft_inverse(length)]),
            kind => {
                let direction = if kind == Kind::ToReal { FftDirection::Inverse } else { FftDirection::Forward };
                let fft = planner.plan_fft(length, direction);
                Algorithm::Complex([fft.clone(), fft])
            }
        };
        let (pitch, scratch) = match &algorithm {
            Algorithm::Complex(both) => {
                let needs =
                    both.iter().flat_map(|fft| [fft.get_inplace_scratch_len(), fft.get_immutable_scratch_len()]);
                (length, needs.max().unwrap_or(0).next_multiple_of(CACHE_LINE))
            }
            Algorithm::FromReal(fft) => (length / 2 + 1, fft.get_scratch_len()),
            Algorithm::ToReal(fft) => (length / 2 + 1, fft.get_scratch_len()),
        };
        let passes = [false, true].map(|is_in_place| match layout.sides(is_in_place) {
            [input, output] if axis == LAST => Pass::new(axis, &input, &output),
            [input, _] if layout.kind == Kind::ToReal => Pass::new(axis, &input, &input),
            [_, output] => Pass::new(axis, &output, &output),
        });
        let [fewest, most] = GROUP_BYTES.map(|bytes| bytes / size_of::<Complex<T>>() / pitch);
        let (across, Pass { along, .. }) = (2 * CACHE_LINE / size_of::<Complex<T>>(), passes[0]);
        let group = match (along.from, along.to) {
            (1, 1) => fewest,
            _ => (fewest / across * across).max(across).min(most),
        };
        Self { algorithm, passes, group: group.clamp(1, passes[0].lines()), pitch, scratch }
    }
}

impl<T: FftNum + bytemuck::Pod> Run for Transform<T> {
    fn nanoseconds(&self) -> f64 {
        self.nanoseconds
    }

    fn run(&self, host: &Host, input: usize, output: usize, is_inverse: bool) -> Result<()> {
        let (layout, is_in_place) = (&self.layout, input == output);
        let ([source, target], widths) = (layout.sides(is_in_place), layout.widths());
        let floats = |side: Side, width: usize| side.span.saturating_mul(width);
        let (read, written) = (floats(source, widths[0]), floats(target, widths[1]));
        let reach = |address, count| host.strided_mut(PtrMut::<T>::new(address), count, 1, count);
        let to = reach(output, if is_in_place { read.max(written) } else { written })?;
        let mut from = if is_in_place { to } else { host.strided(PtrMut::new(input).into(), read, 1, read)? };
        let mut copy;
        if is_in_place && layout.lines_collide() {
            // SAFETY: This many floats have been reached.
            copy = unsafe { std::slice::from_raw_parts(from.get(), read) }.to_vec();
            from = Place::new(copy.as_mut_ptr() as usize);
        }
        for axis in &self.axes {
            let pass = &axis.passes[usize::from(is_in_place)];
            let (from, to) = match layout.kind {
                _ if pass.axis == LAST => (from, to),
                Kind::ToReal => (from, from),
                _ => (to, to),
            };
            self.pass(host, axis, pass, from, to, is_inverse);
        }
        Ok(())
    }
}

/// Lines of `E`, from a side's first float, an offset in elements, and the rest of what [`Lines::new`] takes.
///
/// # Safety
/// As for [`Lines::new`].
unsafe fn lines<T, E: Copy>((side, offset, shape): (Place<T>, usize, [usize; 4])) -> Lines<E> {
    let [count, length, stride, distance] = shape;
    // SAFETY: The caller answers for it.
    unsafe { Lines::new(Place::new(side.get() as usize).offset(offset as i64), count, length, stride, distance) }
}

fn complex<T: FftNum>(
    fft: &dyn Fft<T>, mut source: Lines<Complex<T>>, mut target: Lines<Complex<T>>, buffer: &mut [Complex<T>],
    scratch: &mut [Complex<T>],
) {
    let is_in_place = source.starts_with(&target);
    if let Some(target) = target.packed() {
        if is_in_place {
            return fft.process_with_scratch(target, scratch);
        } else if let Some(source) = source.packed() {
            return fft.process_immutable_with_scratch(source, target, scratch);
        }
    }
    if source.has_rows() && target.has_rows() {
        return (0..source.count).for_each(|line| complex(fft, source.line(line), target.line(line), buffer, scratch));
    }
    let buffer = &mut buffer[..source.count * fft.len()];
    source.gather(buffer, fft.len());
    fft.process_with_scratch(buffer, scratch);
    target.scatter(buffer, fft.len());
}

/// `realfft` spoils its input, so it is given a copy. The result goes straight to a target that has rows.
fn via_copy<A: bytemuck::Pod, B: bytemuck::Pod, T: bytemuck::Pod>(
    source: Lines<A>, target: Lines<B>, buffer: &mut [Complex<T>], [read, written]: [usize; 2],
    mut transform: impl FnMut(&mut [A], &mut [B]),
) {
    let (copy, result) = buffer.split_at_mut(buffer.len() / 2);
    let (copy, result): (&mut [A], &mut [B]) = (bytemuck::cast_slice_mut(copy), bytemuck::cast_slice_mut(result));
    source.gather(copy, read);
    for (index, (copy, result)) in copy.chunks_mut(read).zip(result.chunks_mut(written)).take(source.count).enumerate()
    {
        transform(copy, target.line(index).packed().unwrap_or(result));
    }
    if !target.has_rows() {
        target.scatter(result, written);
    }
}

fn from_real<T: FftNum + bytemuck::Pod>(
    fft: &dyn RealToComplex<T>, source: Lines<T>, target: Lines<Complex<T>>, buffer: &mut [Complex<T>],
    scratch: &mut [Complex<T>],
) {
    via_copy(source, target, buffer, [fft.len(), fft.complex_len()], |signal, spectrum| {
        fft.process_with_scratch(signal, spectrum, scratch).expect("the lengths are the plan's");
    });
}

fn to_real<T: FftNum + bytemuck::Pod>(
    fft: &dyn ComplexToReal<T>, source: Lines<Complex<T>>, target: Lines<T>, buffer: &mut [Complex<T>],
    scratch: &mut [Complex<T>],
) {
    via_copy(source, target, buffer, [fft.complex_len(), fft.len()], |spectrum, signal| {
        // These are real in the spectrum of a real signal, and `realfft` refuses anything else.
        spectrum[0].im = T::zero();
        if signal.len().is_multiple_of(2) {
            spectrum[signal.len() / 2].im = T::zero();
        }
        fft.process_with_scratch(spectrum, signal, scratch).expect("the lengths are the plan's");
    });
}
