//! The caller's arrays of values and of indices, whose types are known only at run time.

use super::types::{Base, IndexType};
use crate::{DataType, Error, Host, Number, Ptr, PtrMut, Result};
use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use std::borrow::Cow;

/// Evaluates an expression with `$name` as the [`Number`] in which a compute type is worked.
macro_rules! with_compute {
    ($kind:expr, $name:ident => $body:expr) => {
        crate::number::with_number!(super::arrays::working_type($kind), $name => $body)
    };
}

pub(super) use with_compute;

pub fn working_type(compute: DataType) -> DataType {
    match compute {
        DataType::R_16F | DataType::R_16BF => DataType::R_32F,
        DataType::R_32I => DataType::R_64F,
        other => other,
    }
}

/// A type in which values may be stored.
trait Stored: Copy {
    fn widen(self) -> Complex64;
    fn narrow(value: Complex64) -> Self;
}

macro_rules! stored {
    ($($type:ty: |$a:ident| $widen:expr, |$b:ident| $narrow:expr;)*) => {$(
        impl Stored for $type {
            fn widen(self) -> Complex64 {
                let $a = self;
                $widen.into()
            }

            fn narrow($b: Complex64) -> Self {
                $narrow
            }
        }
    )*};
}

stored! {
    f16: |x| x.to_f64(), |x| f16::from_f64(x.re);
    bf16: |x| x.to_f64(), |x| bf16::from_f64(x.re);
    i8: |x| f64::from(x), |x| x.re as i8;
    i32: |x| f64::from(x), |x| x.re as i32;
    f32: |x| x.to_wide(), |x| x.re as f32;
    f64: |x| x.to_wide(), |x| x.re;
    Complex32: |x| x.to_wide(), |x| Number::from_wide(x);
    Complex64: |x| x.to_wide(), |x| x;
}

macro_rules! with_stored {
    ($kind:expr, $name:ident => $body:expr) => {
        with_stored!(@ $kind, $name, $body, R_16F f16, R_16BF bf16, R_8I i8, R_32I i32, R_32F f32, R_64F f64,
            C_32F Complex32, C_64F Complex64)
    };
    (@ $kind:expr, $name:ident, $body:expr, $($case:ident $type:ty),*) => {
        match $kind {
            $(DataType::$case => {
                type $name = $type;
                $body
            })*
            _ => Err(Error::Unsupported("this data type")),
        }
    };
}

/// Runs of `width` elements, each `pitch` after the last.
#[derive(Clone, Copy)]
pub struct Extent {
    pub width: usize,
    pub runs: usize,
    pub pitch: usize,
}

impl From<usize> for Extent {
    fn from(count: usize) -> Self {
        Self { width: count, runs: 1, pitch: count }
    }
}

impl Extent {
    #[allow(clippy::mut_from_ref, reason = "the memory is the C caller's")]
    fn reach<'a, S>(self, host: &'a Host, address: usize, is_written: bool) -> Result<&'a mut [S]> {
        let Self { width, runs, pitch } = self;
        let place = if is_written {
            host.strided_mut(PtrMut::new(address), width, runs, pitch)
        } else {
            host.strided(Ptr::new(address), width, runs, pitch)
        }?;
        let span = if width == 0 || runs == 0 { 0 } else { (runs - 1) * pitch + width };
        // SAFETY: The C caller gave this much, and what a routine writes overlaps nothing that it still reads.
        Ok(unsafe { std::slice::from_raw_parts_mut(place.get(), span) })
    }
}

#[derive(Clone, Copy)]
pub struct Values {
    pub address: usize,
    pub kind: DataType,
    bytes: usize,
}

impl Values {
    /// For a routine that reads only a pattern.
    pub const NONE: Self = Self { address: 0, kind: DataType::R_32F, bytes: 4 };

    pub fn new(address: usize, kind: DataType) -> Result<Self> {
        Ok(Self { address, kind, bytes: with_stored!(kind.checked()?, S => Ok(size_of::<S>()))? })
    }

    pub fn of<T: Number>(pointer: impl Into<Ptr<T>>) -> Self {
        Self { address: pointer.into().0, kind: T::DATA_TYPE, bytes: size_of::<T>() }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { address: self.address.wrapping_add(count.wrapping_mul(self.bytes)), ..self }
    }

    /// Checks that a routine with this compute type can use these values.
    pub fn suit(self, compute: DataType) -> Result<Self> {
        let is_narrower = match self.kind {
            DataType::R_16F | DataType::R_16BF => compute == DataType::R_32F,
            DataType::R_8I => matches!(compute, DataType::R_32F | DataType::R_32I),
            DataType::R_32F => matches!(compute, DataType::R_64F | DataType::C_32F),
            DataType::R_64F | DataType::C_32F => compute == DataType::C_64F,
            _ => false,
        };
        (self.kind == compute || is_narrower).then_some(self).ok_or(Error::Unsupported("this mix of data types"))
    }

    /// The compute type of a routine that is given none.
    pub fn natural_type(self) -> DataType {
        if self.bytes < 4 { DataType::R_32F } else { self.kind }
    }

    /// For an address that is the host's.
    pub fn first_now(self) -> Result<Complex64> {
        with_stored!(self.kind, S => Ptr::<S>::new(self.address).read_now().map(S::widen))
    }

    pub fn read<'a, T: Number>(self, host: &'a Host, extent: impl Into<Extent>) -> Result<Cow<'a, [T]>> {
        if self.kind == T::DATA_TYPE {
            return Ok(Cow::Borrowed(extent.into().reach(host, self.address, false)?));
        }
        self.convert(host, extent.into()).map(Cow::Owned)
    }

    fn convert<T: Number>(self, host: &Host, extent: Extent) -> Result<Vec<T>> {
        with_stored!(self.kind, S => {
            Ok(extent.reach::<S>(host, self.address, false)?.iter().map(|value| T::from_wide(value.widen())).collect())
        })
    }

    /// The same, conjugated if that is asked for.
    pub fn read_as<'a, T: Number>(
        self, host: &'a Host, extent: impl Into<Extent>, conjugate: bool,
    ) -> Result<Cow<'a, [T]>> {
        let values = self.read::<T>(host, extent)?;
        Ok(if conjugate && T::IS_COMPLEX { values.iter().map(|value| value.conj()).collect() } else { values })
    }

    /// Lets `work` change the values, which are converted there and back if they are of another type.
    pub fn update<T: Number>(
        self, host: &Host, extent: impl Into<Extent>, work: impl FnOnce(&mut [T]) -> Result<()>,
    ) -> Result<()> {
        let extent = extent.into();
        let mut copy = if self.kind == T::DATA_TYPE { None } else { Some(self.convert(host, extent)?) };
        work(match &mut copy {
            Some(copy) => copy,
            None => extent.reach(host, self.address, true)?,
        })?;
        copy.map_or(Ok(()), |copy| self.store(host, extent, &copy))
    }

    fn store<T: Number>(self, host: &Host, extent: Extent, values: &[T]) -> Result<()> {
        with_stored!(self.kind, S => {
            let (own, pitch) = (extent.reach::<S>(host, self.address, true)?, extent.pitch.max(1));
            for (own, values) in own.chunks_mut(pitch).zip(values.chunks(pitch)) {
                own.iter_mut().zip(&values[..extent.width]).for_each(|(own, value)| *own = S::narrow(value.to_wide()));
            }
            Ok(())
        })
    }
}

/// A factor such as alpha.
#[derive(Clone, Copy)]
pub enum Factor {
    Known(Complex64),
    OnDevice(Values),
}

impl Factor {
    pub fn get<T: Number>(self, host: &Host) -> Result<T> {
        match self {
            Self::Known(value) => Ok(T::from_wide(value)),
            Self::OnDevice(value) => Ok(value.read(host, 1)?[0]),
        }
    }
}

/// Alpha and beta.
#[derive(Clone, Copy)]
pub struct Blend<T>(pub T, pub T);

impl<T: Number> Blend<T> {
    pub fn get(host: &Host, [alpha, beta]: [Factor; 2]) -> Result<Self> {
        Ok(Self(alpha.get(host)?, beta.get(host)?))
    }

    /// When beta is zero, the old value may be anything.
    #[inline(always)]
    pub fn apply(self, old: &mut T, new: T) {
        *old = if self.1.is_zero() { self.0 * new } else { self.0 * new + self.1 * *old };
    }
}

#[cold]
pub fn bad_index() -> Error {
    let why = "a sparse matrix or vector has an index or offset that is out of range or out of order";
    anychip_runtime::Error::IllegalAddress.because(why).into()
}

#[derive(Clone, Copy)]
pub struct Indices {
    pub address: usize,
    pub kind: IndexType,
    pub base: Base,
}

/// Indices in the host's memory, as they are stored.
#[derive(Clone, Copy)]
pub enum Raw<'a> {
    Narrow(&'a [u32]),
    Wide(&'a [u64]),
}

impl Raw<'_> {
    /// An index that is below its base gives a huge number.
    #[inline(always)]
    pub fn get(self, position: usize, base: Base) -> usize {
        match self {
            Self::Narrow(all) => all[position] as i32 as usize,
            Self::Wide(all) => all[position] as usize,
        }
        .wrapping_sub(base.0 as usize)
    }
}

impl Indices {
    pub fn new(address: usize, kind: IndexType, base: Base) -> Result<Self> {
        match kind.checked()? {
            IndexType::_16U => Err(Error::Unsupported("an index of 16 bits")),
            _ => Ok(Self { address, kind, base: base.checked()? }),
        }
    }

    pub fn of(pointer: impl Into<Ptr<i32>>, base: Base) -> Result<Self> {
        Self::new(pointer.into().0, IndexType::_32I, base)
    }

    pub fn is_wide(self) -> bool {
        self.kind == IndexType::_64I
    }

    pub fn can_hold(self, count: usize) -> bool {
        self.is_wide() || count <= i32::MAX as usize
    }

    pub fn skip(self, count: usize) -> Self {
        Self { address: self.address.wrapping_add(count.wrapping_mul(if self.is_wide() { 8 } else { 4 })), ..self }
    }

    pub fn raw<'a>(self, host: &'a Host, count: usize) -> Result<Raw<'a>> {
        Ok(match self.is_wide() {
            true => Raw::Wide(host.slice(Ptr::new(self.address), count)?),
            false => Raw::Narrow(host.slice(Ptr::new(self.address), count)?),
        })
    }

    /// The indices from zero, each of them below `limit`.
    pub fn read<'a>(self, host: &'a Host, count: usize, limit: usize) -> Result<Cow<'a, [u32]>> {
        let limit = u32::try_from(limit).or(Err(Error::Unsupported("a dimension of 2^32 or more")))?;
        let indices: Cow<[u32]> = match self.raw(host, count)? {
            Raw::Narrow(all) if self.base == Base::ZERO => all.into(),
            raw => (0..count).map(|position| raw.get(position, self.base).min(limit as usize) as u32).collect(),
        };
        let is_bad = indices.iter().fold(false, |is_bad, &index| is_bad | (index >= limit));
        if is_bad { Err(bad_index()) } else { Ok(indices) }
    }

    /// Stores indices that count from zero.
    pub fn write(self, host: &Host, indices: impl ExactSizeIterator<Item = usize>) -> Result<()> {
        let (count, indices) = (indices.len(), indices.map(|index| index + self.base.0 as usize));
        if self.is_wide() {
            host.slice_mut(PtrMut::new(self.address), count)?.iter_mut().zip(indices).for_each(|(to, from)| *to = from);
            return Ok(());
        }
        let mut pairs = host.slice_mut(PtrMut::new(self.address), count)?.iter_mut().zip(indices);
        let fits = pairs.try_for_each(|(to, from)| i32::try_from(from).map(|from| *to = from));
        fits.or(Err(Error::Unsupported("a result too large for indices of 32 bits")))
    }
}
