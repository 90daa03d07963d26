//! The Poisson distribution: a square histogram for small means, and the normal distribution for large ones.

use super::distribution::{Bits, Distribution, Float, Normal};
use super::engine::Engine;
use crate::{Result, require};
use bytemuck::cast_slice_mut;

const LARGEST_MEAN: f64 = 400_000.0;
const SMALLEST_NORMAL_MEAN: f64 = 2000.0;

/// A column of the histogram. It stands for its own value where the uniform number is below `limit`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Column {
    limit: f64,
    own: u32,
    other: u32,
}

/// Marsaglia's square histogram, with its columns paired as cuRAND pairs them.
pub struct Histogram(pub Vec<Column>);

impl Histogram {
    /// There is none for a mean that takes the normal distribution.
    pub fn new(mean: f64) -> Result<Option<Self>> {
        require(mean > 0.0 && mean <= LARGEST_MEAN)?;
        if mean >= SMALLEST_NORMAL_MEAN {
            return Ok(None);
        }
        let all = (0..).map(|value: u32| {
            let count = f64::from(value);
            (value, (count * mean.ln() - mean - libm::lgamma(count + 1.0)).exp())
        });
        let (values, mut shares): (Vec<_>, Vec<_>) =
            all.skip_while(|&(_, share)| share == 0.0).take_while(|&(_, share)| share > 0.0).unzip();
        let width = 1.0 / values.len() as f64;
        let mut columns: Vec<_> = values.iter().map(|&own| Column { limit: 1.0, own, other: own }).collect();
        let mut rich: Vec<_> = (0..values.len()).filter(|&index| shares[index] >= width).collect();
        let mut has_filled = true;
        while std::mem::take(&mut has_filled) {
            for (index, column) in columns.iter_mut().enumerate() {
                let Some(&giver) = rich.last().filter(|_| shares[index] < width) else { continue };
                (column.limit, column.other) = (index as f64 * width + shares[index], values[giver]);
                shares[giver] -= width - shares[index];
                (shares[index], has_filled) = (width, true);
                rich.pop_if(|_| shares[giver] < width);
            }
        }
        Ok(Some(Self(columns)))
    }
}

impl Distribution for Histogram {
    type Value = u32;
    const NANOSECONDS: f64 = 2.0;

    #[inline(always)]
    fn convert(&self, engine: Engine, words: &[u32], values: &mut [u32]) {
        Bits.convert(engine, words, values);
        for value in values {
            let steps = u64::from(*value) + 1;
            let column = self.0[(((steps * self.0.len() as u64) >> 32) as usize).min(self.0.len() - 1)];
            *value = if (steps as f64 / (1u64 << 32) as f64) < column.limit { column.own } else { column.other };
        }
    }
}

/// A normal value, rounded.
pub struct Rounded {
    pub mean: f64,
}

impl Distribution for Rounded {
    type Value = u32;
    const IS_PAIRED: bool = true;
    const KEEPS_SECOND: bool = true;
    const NANOSECONDS: f64 = 4.0;

    #[inline(always)]
    fn convert(&self, engine: Engine, words: &[u32], values: &mut [u32]) {
        f32::uniform(engine, words, cast_slice_mut(values));
        f32::shape(&Normal { mean: 0.0, deviation: 1.0, is_log: false }, cast_slice_mut(values));
    }

    #[inline(always)]
    fn finish(&self, normal: u32) -> u32 {
        (self.mean.sqrt() * f64::from(f32::from_bits(normal)) + self.mean + 0.5) as u32
    }
}
