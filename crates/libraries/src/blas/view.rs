//! Matrices in host memory, and BLAS's product of them.

use super::elements::Run;
use super::types::Operation;
use crate::fortran::{Operand, Threads, enter, function};
use crate::{DataType, Host, Number, Result};
use std::ops::Range;

/// A matrix as an operation makes it. Whoever makes one vouches for the elements that are then used.
#[derive(Clone, Copy)]
pub struct View {
    pub address: usize,
    pub data: DataType,
    pub pitch: usize,
    pub operation: Operation,
}

impl View {
    pub fn of(operand: Operand, operation: Operation, host: &Host, item: usize) -> Result<Self> {
        Ok(Self {
            address: operand.reach(host, item)?,
            data: operand.array.data,
            pitch: operand.pitch as usize,
            operation,
        })
    }

    pub fn of_buffer<T: Number>(buffer: &mut [T], rows: usize) -> Self {
        Self { address: buffer.as_mut_ptr() as usize, data: T::DATA_TYPE, pitch: rows.max(1), operation: Operation::N }
    }

    /// The part that starts at an element.
    pub fn at(self, row: usize, column: usize) -> Self {
        let (near, far) = if self.operation == Operation::N { (row, column) } else { (column, row) };
        Self { address: Run::new(self.address, self.data).skip(near + far * self.pitch).address, ..self }
    }

    /// A column, from a row on. It is not conjugated.
    pub fn column(self, row: usize, column: usize) -> Run {
        let run = Run::new(self.at(row, column).address, self.data);
        Run { step: run.step * if self.operation == Operation::N { 1 } else { self.pitch as isize }, ..run }
    }

    /// A block as elements of `T`, which is put in `buffer` if they are not that already.
    pub fn widened<T: Number>(self, rows: &Range<usize>, columns: &Range<usize>, buffer: &mut Vec<T>) -> Self {
        let block = self.at(rows.start, columns.start);
        if self.data == T::DATA_TYPE {
            return block;
        }
        let length = if self.operation == Operation::N { rows.len() } else { columns.len() };
        buffer.resize(rows.len() * columns.len(), T::zero());
        let stored = Self { operation: Operation::N, ..block };
        buffer.chunks_mut(length.max(1)).enumerate().for_each(|(at, values)| stored.column(0, at).load(values));
        Self { operation: self.operation, ..Self::of_buffer(buffer, length) }
    }
}

type Letter = *const u8;
type Size = *const i32;
type Gemm<T> =
    extern "C" fn(Letter, Letter, Size, Size, Size, *const T, usize, Size, usize, Size, *const T, usize, Size);

#[derive(Clone, Copy)]
pub struct Multiplier<T>(Gemm<T>);

impl<T: Number> Multiplier<T> {
    pub fn new() -> Result<Self> {
        // SAFETY: This is the routine's type.
        function!(T, "?gemm_").address().map(|address| Self(unsafe { std::mem::transmute::<usize, Gemm<T>>(address) }))
    }

    /// `c = alpha a b + beta c`. All three hold `T`, and every size fits in 31 bits.
    pub fn run(self, [m, n, k]: [usize; 3], alpha: T, a: View, b: View, beta: T, c: View) {
        let [m, n, k, lda, ldb, ldc] = &[m, n, k, a.pitch, b.pitch, c.pitch].map(|size| size as i32);
        let [on_a, on_b] = [a, b].map(|view| &b"NTC"[view.operation.0 as usize]);
        enter(Threads::Ours, || {
            self.0(on_a, on_b, m, n, k, &alpha, a.address, lda, b.address, ldb, &beta, c.address, ldc)
        });
    }

    /// What one thread takes for so many multiplications.
    pub fn nanoseconds(products: f64) -> f64 {
        products * [1.0, 2.0, 4.0, 8.0][T::INDEX] / 40.0
    }
}
