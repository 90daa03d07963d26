//! Elements whose type is known only at run time. Narrow ones are computed as floats, and integers as doubles.

use super::float8::{E4M3, E4M3_FNUZ, E5M2, E5M2_FNUZ};
use crate::fortran::Operand;
use crate::{DataType, Error, Host, Number, Result};
use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

/// The type in which the host computes with another.
pub fn single_for(data: DataType) -> Result<DataType> {
    Ok(match data.layout()?.size() {
        1 | 2 => DataType::R_32F,
        _ => data,
    })
}

pub fn agree(pairs: &[[DataType; 2]]) -> Result<()> {
    if pairs.iter().all(|[one, other]| one == other) {
        Ok(())
    } else {
        Err(Error::Unsupported("this mixture of types"))
    }
}

/// Elements in host memory, a fixed number of bytes apart. Whoever makes one vouches for as many as are then used.
#[derive(Clone, Copy)]
pub struct Run {
    pub address: usize,
    pub data: DataType,
    pub step: isize,
}

macro_rules! conversions {
    ($($data:ident: $type:ty, |$stored:ident| $widen:expr, |$wide:ident| $narrow:expr;)*) => {
        impl Run {
            fn load_each<T: Number>(self, values: &mut [T]) {
                match self.data {
                    $(DataType::$data => self.visit::<$type, _>(values.iter_mut(), |place, value| {
                        // SAFETY: The run has this element.
                        let $stored = unsafe { place.read() };
                        *value = T::from_wide(Complex64::from($widen));
                    }),)*
                    _ => unreachable!("the type has a layout"),
                }
            }

            fn store_each<T: Number>(self, values: &[T]) {
                match self.data {
                    $(DataType::$data => self.visit::<$type, _>(values.iter(), |place, value| {
                        let $wide = value.to_wide();
                        // SAFETY: The run has this element.
                        unsafe { place.write($narrow) };
                    }),)*
                    _ => unreachable!("the type has a layout"),
                }
            }
        }
    };
}

conversions! {
    R_32F: f32, |x| f64::from(x), |z| z.re as f32;
    R_64F: f64, |x| x, |z| z.re;
    C_32F: Complex32, |x| x.to_wide(), |z| Complex32::from_wide(z);
    C_64F: Complex64, |x| x, |z| z;
    R_16F: f16, |x| x.to_f64(), |z| f16::from_f32(z.re as f32);
    R_16BF: u16, |x| f64::from(f32::from_bits(u32::from(x) << 16)), |z| bf16::from_f32(z.re as f32).to_bits();
    R_8F_E4M3: u8, |x| E4M3.widen(x), |z| E4M3.narrow(z.re);
    R_8F_E5M2: u8, |x| E5M2.widen(x), |z| E5M2.narrow(z.re);
    R_8F_E4M3_FNUZ: u8, |x| E4M3_FNUZ.widen(x), |z| E4M3_FNUZ.narrow(z.re);
    R_8F_E5M2_FNUZ: u8, |x| E5M2_FNUZ.widen(x), |z| E5M2_FNUZ.narrow(z.re);
    R_8I: i8, |x| f64::from(x), |z| z.re.round_ties_even() as i8;
    R_8U: u8, |x| f64::from(x), |z| z.re.round_ties_even() as u8;
    R_32I: i32, |x| f64::from(x), |z| z.re as i64 as i32;
}

impl Run {
    pub fn new(address: usize, data: DataType) -> Self {
        Self { address, data, step: data.layout().map_or(0, |layout| layout.size() as isize) }
    }

    /// A negative increment starts from the far end.
    pub fn of_vector(vector: Operand, host: &Host) -> Result<Self> {
        let first = Self::new(vector.reach(host, 0)?, vector.array.data);
        let skipped = (vector.columns - 1).max(0) * (-vector.pitch).max(0);
        Ok(Self { step: first.step * vector.pitch as isize, ..first.skip(skipped as usize) })
    }

    pub fn skip(self, count: usize) -> Self {
        Self { address: self.address.wrapping_add_signed(count as isize * self.step), ..self }
    }

    fn visit<E, V>(self, values: impl Iterator<Item = V>, mut visit: impl FnMut(*mut E, V)) {
        // The first loop is one that can be vectorised.
        if self.step == size_of::<E>() as isize {
            values.enumerate().for_each(|(at, value)| visit((self.address as *mut E).wrapping_add(at), value));
        } else {
            values.enumerate().for_each(|(at, value)| visit(self.skip(at).address as _, value));
        }
    }

    /// The processor converts these many at a time.
    fn is_halves_for<T: Number>(self) -> bool {
        self.data == DataType::R_16F && self.step == 2 && T::DATA_TYPE == DataType::R_32F
    }

    pub fn load<T: Number>(self, values: &mut [T]) {
        if !self.is_halves_for::<T>() {
            return self.load_each(values);
        }
        // SAFETY: The run has these elements, and `T` is a float.
        unsafe {
            let floats = std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len());
            std::slice::from_raw_parts(self.address as *const f16, floats.len()).convert_to_f32_slice(floats);
        }
    }

    pub fn store<T: Number>(self, values: &[T]) {
        if !self.is_halves_for::<T>() {
            return self.store_each(values);
        }
        // SAFETY: The run has these elements, and `T` is a float.
        unsafe {
            let floats = std::slice::from_raw_parts(values.as_ptr().cast(), values.len());
            std::slice::from_raw_parts_mut(self.address as *mut f16, floats.len()).convert_from_f32_slice(floats);
        }
    }

    pub fn first<T: Number>(self) -> T {
        let mut value = [T::zero()];
        self.load_each(&mut value);
        value[0]
    }
}
