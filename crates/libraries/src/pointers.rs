//! Addresses that a routine's work uses. They may be a device's, so only a [`crate::Host`] can follow them.

use crate::{Error, Host, Result};
use std::marker::PhantomData;

#[repr(transparent)]
pub struct Ptr<T>(pub usize, PhantomData<fn() -> T>);

#[repr(transparent)]
pub struct PtrMut<T>(pub usize, PhantomData<fn() -> T>);

macro_rules! pointers {
    ($($type:ident)*) => {$(
        impl<T> $type<T> {
            pub const fn new(address: usize) -> Self {
                Self(address, PhantomData)
            }

            pub fn is_null(self) -> bool {
                self.0 == 0
            }

            pub fn cast<U>(self) -> $type<U> {
                $type::new(self.0)
            }

            /// So many elements further on.
            pub fn offset(self, count: i64) -> Self {
                Self::new(self.0.wrapping_add((count as usize).wrapping_mul(size_of::<T>())))
            }
        }

        impl<T> Copy for $type<T> {}

        impl<T> Clone for $type<T> {
            fn clone(&self) -> Self {
                *self
            }
        }
    )*};
}

pointers!(Ptr PtrMut);

impl<T> From<PtrMut<T>> for Ptr<T> {
    fn from(pointer: PtrMut<T>) -> Self {
        Self::new(pointer.0)
    }
}

impl<T: Copy> Ptr<T> {
    /// For an address that the library's rules say is the host's.
    pub fn read_now(self) -> Result<T> {
        // SAFETY: The C caller gave the address of a `T`.
        (!self.is_null()).then(|| unsafe { (self.0 as *const T).read_unaligned() }).ok_or(Error::InvalidValue)
    }
}

impl<T> PtrMut<T> {
    /// For an address that the library's rules say is the host's.
    pub fn write_now(self, value: T) -> Result<()> {
        // SAFETY: The C caller gave this address for a `T`.
        (!self.is_null()).then(|| unsafe { (self.0 as *mut T).write_unaligned(value) }).ok_or(Error::InvalidValue)
    }
}

/// A factor such as alpha. In the host's pointer mode it is read during the call, and in the device's, with the work.
#[derive(Clone, Copy)]
pub enum Scalar<T> {
    Known(T),
    OnDevice(Ptr<T>),
}

impl<T: Copy> Scalar<T> {
    pub fn new(pointer: Ptr<T>, is_on_device: bool) -> Result<Self> {
        if is_on_device && !pointer.is_null() {
            Ok(Self::OnDevice(pointer))
        } else {
            pointer.read_now().map(Self::Known)
        }
    }

    pub fn get(self, host: &Host) -> Result<T> {
        match self {
            Self::Known(value) => Ok(value),
            Self::OnDevice(pointer) => host.read(pointer),
        }
    }
}

/// An `int`, or an `int64_t` in a function whose name ends in `_64`.
pub type Int = i64;

/// The address of one.
#[derive(Clone, Copy)]
pub enum IntOut {
    Narrow(PtrMut<i32>),
    Wide(PtrMut<i64>),
}

impl From<PtrMut<i32>> for IntOut {
    fn from(pointer: PtrMut<i32>) -> Self {
        Self::Narrow(pointer)
    }
}

impl From<PtrMut<i64>> for IntOut {
    fn from(pointer: PtrMut<i64>) -> Self {
        Self::Wide(pointer)
    }
}
