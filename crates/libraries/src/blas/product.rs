//! The general product, in any mixture of types. It is divided into tiles of the result, one or more for each thread.

use super::elements::{Run, single_for};
use super::types::{ComputeType, Operation};
use super::view::{Multiplier, View};
use crate::fortran::{Call, Operand, narrow};
use crate::number::with_number;
use crate::pointers::Scalar;
use crate::{DataType, Error, Host, Int, Number, Ptr, Result, require};
use std::ops::Range;

/// The longest side of a tile whose elements are converted.
const CONVERTED_SIDE: usize = 512;
/// Tiles start at multiples of this, which suits OpenBLAS's kernels and keeps masks of bits apart.
const GRAIN: usize = 16;

/// A factor, in whatever type it is given.
#[derive(Clone, Copy)]
pub struct Factor(Scalar<u128>, DataType);

impl Factor {
    pub fn new(address: usize, data: DataType, is_on_device: bool) -> Result<Self> {
        let (mut bytes, size) = ([0; 16], data.layout()?.size());
        require(address != 0)?;
        if is_on_device {
            return Ok(Self(Scalar::OnDevice(Ptr::new(address)), data));
        }
        // SAFETY: The C caller gave the address of a value of this type.
        bytes[..size].copy_from_slice(unsafe { std::slice::from_raw_parts(address as *const u8, size) });
        Ok(Self(Scalar::Known(u128::from_ne_bytes(bytes)), data))
    }

    pub fn get<T: Number>(&self, host: &Host) -> Result<T> {
        let address = match &self.0 {
            Scalar::Known(bits) => std::ptr::from_ref(bits) as usize,
            Scalar::OnDevice(pointer) => host.reach(pointer.0, [1; 3], self.1.layout()?, false)?,
        };
        Ok(Run::new(address, self.1).first())
    }
}

#[derive(Clone)]
pub struct Tile {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// The product of two matrices, after their operations.
#[derive(Clone, Copy)]
pub struct Product {
    pub operands: [(Operand, Operation); 2],
    pub sizes: [usize; 3],
    /// The type in which the host works it out.
    pub working: DataType,
}

impl ComputeType {
    /// The type of alpha and beta, given that of the result.
    pub fn scale(self, result: DataType) -> Result<DataType> {
        let is_complex = matches!(result, DataType::C_32F | DataType::C_64F);
        Ok(match self.checked()? {
            Self::_16F | Self::_16F_PEDANTIC => DataType::R_16F,
            Self::_32I | Self::_32I_PEDANTIC => DataType::R_32I,
            Self::_64F | Self::_64F_PEDANTIC => [DataType::R_64F, DataType::C_64F][usize::from(is_complex)],
            _ => [DataType::R_32F, DataType::C_32F][usize::from(is_complex)],
        })
    }
}

impl Product {
    /// `sum` is the type in which the program wants it added up.
    pub fn new(operands: [(Operand, Operation); 2], result: Operand, sum: DataType) -> Result<Self> {
        for operand in [operands[0].0, operands[1].0, result] {
            operand.checked()?;
            [operand.rows, operand.columns, operand.pitch].into_iter().try_for_each(|size| narrow(size).map(drop))?;
        }
        let [(m, k), (depth, n)] = operands.map(|(operand, operation)| operation.shape(operand.rows, operand.columns));
        operands.iter().try_for_each(|(_, operation)| operation.checked().map(drop))?;
        require(k == depth)?;
        let (a, b) = (operands[0].0.array.data, operands[1].0.array.data);
        let is_suited = match sum {
            DataType::R_32I => a == DataType::R_8I && matches!(result.array.data, DataType::R_32I | DataType::R_8I),
            DataType::R_16F => a == sum && result.array.data == sum,
            _ => single_for(a)? == sum && single_for(result.array.data)? == sum,
        };
        if !is_suited || a != b && !(a.is_float8() && b.is_float8()) {
            return Err(Error::Unsupported("this mixture of types"));
        }
        // Doubles add up products of bytes exactly.
        let working = if sum == DataType::R_32I { DataType::R_64F } else { single_for(sum)? };
        Ok(Self { operands, sizes: [m, n, k].map(|size| size as usize), working })
    }

    pub fn nanoseconds<T: Number>(&self) -> f64 {
        let [m, n, k] = self.sizes.map(|size| size as f64);
        Multiplier::<T>::nanoseconds(m * n * k) + (m * k + k * n + m * n) * size_of::<T>() as f64 / 50.0
    }

    pub fn views(&self, host: &Host, item: usize) -> Result<[View; 2]> {
        let [a, b] = self.operands.map(|(operand, operation)| View::of(operand, operation, host, item));
        Ok([a?, b?])
    }

    /// Runs a task for each tile. No side is longer than `longest`, in which a width of zero means whole rows.
    pub fn each_tile(&self, host: &Host, longest: [usize; 2], task: impl Fn(Tile) -> Result<()> + Sync) -> Result<()> {
        let ([m, n, _], fewest) = (self.sizes, host.threads());
        // Each tile packs its own part of both operands, so the squarest tiles cost least.
        let splits = (1..=fewest).filter(|down| fewest.is_multiple_of(*down));
        let down = splits.min_by_key(|down| m * (fewest / down) + n * down).unwrap_or(1);
        let side = |size: usize, parts: usize, longest| {
            size.div_ceil(parts.max(size.div_ceil(longest))).next_multiple_of(GRAIN).max(GRAIN)
        };
        let height = side(m, down, longest[0]);
        let width = if longest[1] == 0 { n.max(1) } else { side(n, fewest / down, longest[1]) };
        let down = m.div_ceil(height);
        let part = |at: usize, side: usize, size: usize| at * side..size.min((at + 1) * side);
        host.each(down * n.div_ceil(width), |at| {
            task(Tile { rows: part(at % down, height, m), columns: part(at / down, width, n) })
        })
    }

    /// Gives `finish` the columns of each tile of the product, which are in a buffer. With `spans`, a tile has whole rows.
    pub fn each_buffered<T: Number>(
        &self, host: &Host, [a, b]: [View; 2], spans: bool, finish: impl Fn(&Tile, &mut [T]) + Sync,
    ) -> Result<()> {
        let (multiplier, k) = (Multiplier::new()?, self.sizes[2]);
        self.each_tile(host, [CONVERTED_SIDE, if spans { 0 } else { CONVERTED_SIDE }], |tile| {
            let (m, n) = (tile.rows.len(), tile.columns.len());
            let (mut sums, mut left, mut right) = (vec![T::zero(); m * n], Vec::<T>::new(), Vec::<T>::new());
            for start in (0..k).step_by(CONVERTED_SIDE) {
                let depth = start..k.min(start + CONVERTED_SIDE);
                let (a, b) = (a.widened(&tile.rows, &depth, &mut left), b.widened(&depth, &tile.columns, &mut right));
                multiplier.run([m, n, depth.len()], T::one(), a, b, T::one(), View::of_buffer(&mut sums, m));
            }
            finish(&tile, &mut sums);
            Ok(())
        })
    }

    /// `c = alpha product + beta c`, for each item of a batch.
    pub fn add_to(self, call: Call, factors: [Factor; 2], c: Operand, batch: Int) -> Result<()> {
        with_number!(self.working, T => {
            let multiplier = Multiplier::<T>::new()?;
            call.repeat(batch, self.nanoseconds::<T>(), move |host, item| {
                self.add_item(host, multiplier, &factors, View::of(c, Operation::N, host, item)?, item)
            })
        })
    }

    fn add_item<T: Number>(
        mut self, host: &Host, multiplier: Multiplier<T>, factors: &[Factor; 2], c: View, item: usize,
    ) -> Result<()> {
        let (alpha, beta) = (factors[0].get::<T>(host)?, factors[1].get::<T>(host)?);
        if alpha.is_zero() {
            // Then the operands are not read, and may be null.
            (self.sizes[2], self.operands[0].0.rows, self.operands[1].0.rows) = (0, 0, 0);
        }
        let [a, b] = self.views(host, item)?;
        if a.data == T::DATA_TYPE && c.data == T::DATA_TYPE {
            return self.each_tile(host, [usize::MAX; 2], |Tile { rows, columns }| {
                let (sizes, row, column) = ([rows.len(), columns.len(), self.sizes[2]], rows.start, columns.start);
                multiplier.run(sizes, alpha, a.at(row, 0), b.at(0, column), beta, c.at(row, column));
                Ok(())
            });
        }
        self.each_buffered(host, [a, b], false, |tile, sums: &mut [T]| {
            let mut old = vec![T::zero(); tile.rows.len()];
            for (column, sums) in tile.columns.clone().zip(sums.chunks_mut(old.len())) {
                let place = c.column(tile.rows.start, column);
                if !beta.is_zero() {
                    place.load(&mut old);
                }
                sums.iter_mut().zip(&old).for_each(|(sum, &old)| *sum = alpha * *sum + beta * old);
                place.store(sums);
            }
        })
    }
}
