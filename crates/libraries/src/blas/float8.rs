//! The floats of 8 bits: OCP's two formats, and AMD's two that have a NaN in place of negative zero.

use crate::DataType;

const SIGN: u8 = 0x80;

pub struct Float8 {
    /// By their codes.
    values: [f32; 256],
    largest: u8,
    has_negative_zero: bool,
}

pub static E4M3: Float8 = Float8::new(3, 7, 0x7e);
pub static E5M2: Float8 = Float8::new(2, 15, 0x7b);
pub static E4M3_FNUZ: Float8 = Float8::new(3, 8, 0x7f);
pub static E5M2_FNUZ: Float8 = Float8::new(2, 16, 0x7f);

impl DataType {
    pub fn is_float8(self) -> bool {
        matches!(self, Self::R_8F_E4M3 | Self::R_8F_E5M2 | Self::R_8F_E4M3_FNUZ | Self::R_8F_E5M2_FNUZ)
    }
}

impl Float8 {
    const fn new(fraction_bits: u32, bias: u32, largest: u8) -> Self {
        let (mut values, mut code, has_negative_zero) = ([0.0; 256], 0, largest != 0x7f);
        while code < SIGN {
            let (exponent, fraction) = (code as u32 >> fraction_bits, code as u32 % (1 << fraction_bits));
            let units = if exponent == 0 {
                fraction as u64
            } else {
                ((1 << fraction_bits) + fraction as u64) << (exponent - 1)
            };
            let value = match code {
                _ if code <= largest => units as f32 / (1 << (bias + fraction_bits - 1)) as f32,
                0x7c => f32::INFINITY,
                _ => f32::NAN,
            };
            values[code as usize] = value;
            values[(code | SIGN) as usize] = if code == 0 && !has_negative_zero { f32::NAN } else { -value };
            code += 1;
        }
        Self { values, largest, has_negative_zero }
    }

    pub fn widen(&self, code: u8) -> f64 {
        self.values[usize::from(code)].into()
    }

    /// Rounds to the nearest finite value, and ties to even.
    pub fn narrow(&self, value: f64) -> u8 {
        let (finite, size) = (&self.values[..=usize::from(self.largest)], value.abs() as f32);
        let below = finite[..finite.len() - 1].partition_point(|&known| known <= size).saturating_sub(1);
        let middle = finite[below].midpoint(finite[below + 1]);
        match below as u8 + u8::from(size > middle || size == middle && below % 2 == 1) {
            _ if value.is_nan() => SIGN - u8::from(self.has_negative_zero),
            code if value.is_sign_negative() && (code > 0 || self.has_negative_zero) => code | SIGN,
            code => code,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_survive_a_round_trip_and_ties_go_to_even() {
        for (format, most) in [(&E4M3, 448.0), (&E5M2, 57344.0), (&E4M3_FNUZ, 240.0), (&E5M2_FNUZ, 57344.0)] {
            assert_eq!(format.widen(format.narrow(-1e30)), -most);
            assert!(format.widen(format.narrow(f64::NAN)).is_nan());
            (0..=255)
                .filter(|&code| format.widen(code).is_finite())
                .for_each(|code| assert_eq!(format.narrow(format.widen(code)), code));
            for code in 0..format.largest {
                assert_eq!(format.narrow(format.widen(code).midpoint(format.widen(code + 1))), code + code % 2);
            }
        }
    }
}
