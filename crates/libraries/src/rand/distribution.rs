//! From a generator's words to the values that were asked for, by cuRAND's formulas.

use super::engine::{Engine, Mrg};
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use std::f64::consts::TAU;
use wide::{f32x8, f64x4};

/// The lengths of the slices that are converted are multiples of this.
pub const GRAIN: usize = 16;

const HALF_WORD: f32 = 1.0 / (1u64 << 33) as f32;
const MRG_UNIT: f64 = 1.0 / Mrg::MODULI[0] as f64;

pub trait Distribution: Send + Sync + 'static {
    type Value: Pod + Send + Sync;
    /// Values come in pairs, from one lane.
    const IS_PAIRED: bool = false;
    /// A lane that gives one value at a time keeps the second of a pair for its next turn.
    const KEEPS_SECOND: bool = false;
    /// Roughly, for each value.
    const NANOSECONDS: f64 = 0.5;

    /// Fills `values`. Each takes one word or, if it is a double and the engine is not MRG32k3a, two.
    fn convert(&self, engine: Engine, words: &[u32], values: &mut [Self::Value]);

    /// The part of the conversion that a kept value has yet to go through.
    #[inline(always)]
    fn finish(&self, value: Self::Value) -> Self::Value {
        value
    }
}

#[inline(always)]
fn map<A: Copy, B>(from: &[A], to: &mut [B], function: impl Fn(A) -> B) {
    for (to, &from) in to.iter_mut().zip(from) {
        *to = function(from);
    }
}

pub struct Bits;

impl Distribution for Bits {
    type Value = u32;

    #[inline(always)]
    fn convert(&self, engine: Engine, words: &[u32], values: &mut [u32]) {
        if engine == Engine::Mrg {
            // Adding 2^52 leaves an integer in the low bits. A cast would saturate, and not be vectorised.
            map(words, values, |word| {
                ((f64::from(word) * 1.000_000_048_662).floor() + (1u64 << 52) as f64).to_bits() as u32
            });
        } else {
            values.copy_from_slice(words);
        }
    }
}

/// Float and double.
pub trait Float: Pod + Send + Sync + num_traits::Float {
    fn uniform(engine: Engine, words: &[u32], values: &mut [Self]);
    fn shape(normal: &Normal<Self>, values: &mut [Self]);
}

/// In (0, 1].
pub struct Uniform<T>(pub std::marker::PhantomData<T>);

impl<T: Float> Distribution for Uniform<T> {
    type Value = T;

    #[inline(always)]
    fn convert(&self, engine: Engine, words: &[u32], values: &mut [T]) {
        T::uniform(engine, words, values);
    }
}

pub struct Normal<T> {
    pub mean: T,
    pub deviation: T,
    /// The result is the exponential of the normal value.
    pub is_log: bool,
}

impl<T: Float> Distribution for Normal<T> {
    type Value = T;
    const IS_PAIRED: bool = true;
    const NANOSECONDS: f64 = 3.0;

    #[inline(always)]
    fn convert(&self, engine: Engine, words: &[u32], values: &mut [T]) {
        T::uniform(engine, words, values);
        T::shape(self, values);
    }
}

/// The transform of Box and Muller, on uniform pairs.
macro_rules! shape {
    ($scalar:ty, $vector:ty, $width:literal) => {
        #[inline(always)]
        fn shape(normal: &Normal<Self>, values: &mut [Self]) {
            for pairs in cast_slice_mut::<_, [[$scalar; 2]; $width]>(values) {
                let radius = (<$vector>::from(pairs.map(|pair| pair[0])).ln() * -2.0).sqrt();
                let (sine, cosine) = (<$vector>::from(pairs.map(|pair| pair[1])) * TAU as $scalar).sin_cos();
                let [mut x, mut y] = [sine, cosine].map(|part| part * radius * normal.deviation + normal.mean);
                if normal.is_log {
                    (x, y) = (x.exp(), y.exp());
                }
                let (x, y) = (x.to_array(), y.to_array());
                *pairs = std::array::from_fn(|index| [x[index], y[index]]);
            }
        }
    };
}

impl Float for f32 {
    #[inline(always)]
    fn uniform(engine: Engine, words: &[u32], values: &mut [f32]) {
        if engine == Engine::Mrg {
            map(words, values, |word| (f64::from(word) * MRG_UNIT) as f32);
        } else {
            map(words, values, |word| word as f32 * (2.0 * HALF_WORD) + HALF_WORD);
        }
    }

    shape!(f32, f32x8, 8);
}

impl Float for f64 {
    #[inline(always)]
    fn uniform(engine: Engine, words: &[u32], values: &mut [f64]) {
        if engine == Engine::Mrg {
            map(words, values, |word| f64::from(word) * MRG_UNIT);
        } else {
            let step = f64::EPSILON / 2.0;
            let bits =
                |[low, high]: [u32; 2]| f64::from(high >> 11) * (1u64 << 32) as f64 + f64::from(low ^ high << 21);
            map(cast_slice(words), values, |pair| bits(pair) * step + step / 2.0);
        }
    }

    shape!(f64, f64x4, 4);
}
