//! The types of elements.

use num_complex::{Complex32, Complex64, ComplexFloat};
use num_traits::{Float, NumAssign};

/// The types that the letters in C names stand for.
#[allow(dead_code)]
pub mod letters {
    pub type S = f32;
    pub type D = f64;
    pub type C = num_complex::Complex32;
    pub type Z = num_complex::Complex64;
    pub type H = half::f16;
}

pub type Real<T> = <T as Number>::Part;

/// Float, double and their complex types.
pub trait Number: ComplexFloat<Real = Self::Part> + NumAssign + Default + Send + Sync + 'static {
    type Part: Number<Part = Self::Part> + Float;
    /// Its place in the order S, D, C, Z.
    const INDEX: usize;
    const IS_COMPLEX: bool = Self::INDEX > 1;
    const DATA_TYPE: DataType;

    /// A real type drops the imaginary part.
    fn from_wide(value: Complex64) -> Self;

    fn to_wide(self) -> Complex64;

    fn from_f64(value: f64) -> Self {
        Self::from_wide(value.into())
    }

    fn from_part(value: Self::Part) -> Self {
        Self::from_wide(value.to_wide())
    }
}

macro_rules! numbers {
    ($($type:ty, $part:ty, $index:literal, $data:ident, |$value:ident| $from:expr;)*) => {$(
        impl Number for $type {
            type Part = $part;
            const INDEX: usize = $index;
            const DATA_TYPE: DataType = DataType::$data;

            fn from_wide($value: Complex64) -> Self {
                $from
            }

            fn to_wide(self) -> Complex64 {
                Complex64::new(self.re().into(), self.im().into())
            }
        }
    )*};
}

numbers! {
    f32, f32, 0, R_32F, |value| value.re as f32;
    f64, f64, 1, R_64F, |value| value.re;
    Complex32, f32, 2, C_32F, |value| Self::new(value.re as f32, value.im as f32);
    Complex64, f64, 3, C_64F, |value| value;
}

enumerations! {
    in "cuda_data";
    DataType = "cudaDataType" "CUDA_" {
        R_32F = 0, R_64F = 1, R_16F = 2, R_8I = 3, C_32F = 4, C_64F = 5, C_16F = 6, C_8I = 7, R_8U = 8, C_8U = 9, R_32I = 10,
        C_32I = 11, R_32U = 12, C_32U = 13, R_16BF = 14, C_16BF = 15, R_4I = 16, C_4I = 17, R_4U = 18, C_4U = 19, R_16I = 20,
        C_16I = 21, R_16U = 22, C_16U = 23, R_64I = 24, C_64I = 25, R_64U = 26, C_64U = 27, R_8F_E4M3 = 28, R_8F_E5M2 = 29,
        R_8F_E4M3_FNUZ = 1000, R_8F_E5M2_FNUZ = 1001,
    }
}

/// Evaluates an expression with `$name` as the [`Number`] that a [`DataType`] stands for.
macro_rules! with_number {
    ($data:expr, $name:ident => $body:expr) => {
        $crate::number::with_number!(@ $data, $name, $body, R_32F S, R_64F D, C_32F C, C_64F Z)
    };
    (@ $data:expr, $name:ident, $body:expr, $($case:ident $letter:ident),*) => {
        match $data {
            $($crate::DataType::$case => {
                type $name = $crate::number::letters::$letter;
                $body
            })*
            _ => Err($crate::Error::Unsupported("this data type")),
        }
    };
}

pub(crate) use with_number;
