//! The matrices and vectors of a call, each of which may be a batch.

use crate::{DataType, Error, Host, Int, Number, Ptr, PtrMut, Result, require};
use std::alloc::Layout;

pub trait Element {
    const DATA: DataType;
}

impl<T: Number> Element for T {
    const DATA: DataType = T::DATA_TYPE;
}

impl Element for half::f16 {
    const DATA: DataType = DataType::R_16F;
}

impl DataType {
    pub fn layout(self) -> Result<Layout> {
        Ok(match self {
            _ if self == Self::R_8I || self == Self::R_8U || self.is_float8() => Layout::new::<u8>(),
            Self::R_16F | Self::R_16BF => Layout::new::<u16>(),
            Self::R_32F | Self::R_32I => Layout::new::<u32>(),
            Self::R_64F => Layout::new::<f64>(),
            Self::C_32F => Layout::new::<[f32; 2]>(),
            Self::C_64F => Layout::new::<[f64; 2]>(),
            _ => return Err(Error::Unsupported("this data type")),
        })
    }
}

/// Where each item of a batch starts.
#[derive(Clone, Copy, PartialEq)]
pub struct Array {
    pub address: usize,
    pub data: DataType,
    /// Elements from one item to the next, or `None` if `address` is that of a list of their addresses.
    pub stride: Option<Int>,
    pub is_written: bool,
}

macro_rules! arrays {
    ($($type:ty, $stride:expr, $is_written:literal;)*) => {$(
        impl<T: Element> From<$type> for Array {
            fn from(pointer: $type) -> Self {
                Self { address: pointer.0, data: T::DATA, stride: $stride, is_written: $is_written }
            }
        }
    )*};
}

arrays! {
    Ptr<T>, Some(0), false;
    PtrMut<T>, Some(0), true;
    Ptr<Ptr<T>>, None, false;
    Ptr<PtrMut<T>>, None, true;
}

impl Array {
    pub fn new(address: usize, data: DataType) -> Self {
        Self { address, data, stride: Some(0), is_written: false }
    }

    pub fn listed(self) -> Self {
        Self { stride: None, ..self }
    }

    pub fn written(self, is_written: bool) -> Self {
        Self { is_written, ..self }
    }
}

pub fn strided(array: impl Into<Array>, stride: Int) -> Array {
    Array { stride: Some(stride), ..array.into() }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Operand {
    pub array: Array,
    pub rows: Int,
    pub columns: Int,
    /// The leading dimension, or a vector's increment. A vector is one row.
    pub pitch: Int,
    pub form: Form,
    /// Which way threads divide it.
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Matrix,
    Vector,
    /// Fortran takes no pitch for it.
    Packed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    Rows,
    Columns,
}

pub fn matrix(array: impl Into<Array>, rows: Int, columns: Int, pitch: Int) -> Operand {
    Operand { array: array.into(), rows, columns, pitch, form: Form::Matrix, cut: None }
}

pub fn vector(array: impl Into<Array>, length: Int, increment: Int) -> Operand {
    Operand { form: Form::Vector, ..matrix(array, 1, length, increment) }
}

pub fn packed(array: impl Into<Array>, length: Int) -> Operand {
    Operand { form: Form::Packed, ..matrix(array, length, 1, length) }
}

/// A triangle with its diagonal.
pub fn triangle(array: impl Into<Array>, order: Int) -> Operand {
    packed(array, order.saturating_mul(order.saturating_add(1)) / 2)
}

impl Operand {
    pub fn cut(self, cut: Cut) -> Self {
        Self { cut: Some(cut), ..self }
    }

    /// Divides a vector among threads.
    pub fn shared(self) -> Self {
        self.cut(Cut::Columns)
    }

    pub fn checked(self) -> Result<Self> {
        self.array.data.layout()?;
        require(self.rows >= 0 && self.columns >= 0 && (self.form != Form::Matrix || self.pitch >= self.rows.max(1)))?;
        Ok(self)
    }

    pub fn bytes(self) -> f64 {
        self.rows as f64 * self.columns as f64 * self.element_bytes() as f64
    }

    pub fn element_bytes(self) -> usize {
        self.array.data.layout().map_or(0, |layout| layout.size())
    }

    /// The host's address for one item of the batch.
    pub fn reach(self, host: &Host, item: usize) -> Result<usize> {
        let Array { address, data, stride, is_written } = self.array;
        let layout = data.layout()?;
        let address = match stride {
            Some(stride) => address.wrapping_add((stride as usize).wrapping_mul(item * layout.size())),
            None if self.rows == 0 || self.columns == 0 => 0,
            None => host.read(Ptr::<usize>::new(address).offset(item as i64))?,
        };
        host.reach(
            address,
            [self.rows, self.columns, self.pitch].map(|size| size.unsigned_abs() as usize),
            layout,
            is_written,
        )
    }

    /// The offset in bytes of a thread's part.
    pub fn start_of(self, part: &std::ops::Range<usize>) -> usize {
        let pitch = self.pitch.unsigned_abs() as usize;
        self.element_bytes()
            * match self.cut {
                None => 0,
                Some(Cut::Rows) => part.start,
                Some(Cut::Columns) if self.pitch < 0 => (self.columns as usize - part.end) * pitch,
                Some(Cut::Columns) => part.start * pitch,
            }
    }
}
