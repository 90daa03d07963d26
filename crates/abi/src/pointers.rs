//! Addresses in host memory that a C caller passes.

use anychip_runtime::{Error, Result, require};
use std::ffi::{CStr, CString, c_char, c_void};

/// Where the caller wants a result. Only C code makes one.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Out<T>(*mut T);

/// A structure that the caller passes by address. Only C code makes one.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct In<T>(*const T);

/// The same, where another argument decides the type.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct AnyOut(*mut c_void);

impl AnyOut {
    pub fn cast<T>(self) -> Out<T> {
        Out(self.0.cast())
    }
}

/// The same, for an address that is read.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct AnyIn(*const c_void);

impl AnyIn {
    pub fn cast<T>(self) -> In<T> {
        In(self.0.cast())
    }
}

impl<T> From<Out<T>> for In<T> {
    fn from(out: Out<T>) -> Self {
        Self(out.0)
    }
}

impl<T> Out<T> {
    pub fn is_wanted(&self) -> bool {
        !self.0.is_null()
    }

    pub fn set(self, value: T) -> Result<()> {
        self.set_with(|| Ok(value))
    }

    /// Makes the value only if there is a place for it.
    pub fn set_with(self, make: impl FnOnce() -> Result<T>) -> Result<()> {
        require(self.is_wanted())?;
        make().map(|value| self.set_if_wanted(value))
    }

    pub fn set_if_wanted(self, value: T) {
        if self.is_wanted() {
            // SAFETY: The C caller gave this address for a `T`.
            unsafe { self.0.write_unaligned(value) }
        }
    }
}

impl<T: Copy> In<T> {
    pub fn address(self) -> usize {
        self.0 as usize
    }

    pub fn get(self) -> Result<T> {
        // SAFETY: The C caller gave the address of a `T`.
        unsafe { self.0.as_ref() }.copied().ok_or(Error::InvalidValue)
    }

    /// The array that starts here. An empty one may be null.
    pub fn list(self, count: usize) -> Result<Vec<T>> {
        require(count == 0 || !self.0.is_null())?;
        // SAFETY: The C caller gave this many.
        Ok((0..count).map(|index| unsafe { self.0.add(index).read_unaligned() }).collect())
    }
}

impl In<c_char> {
    pub fn text(self) -> Result<CString> {
        // SAFETY: The C caller gave a string.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_owned()).ok_or(Error::InvalidValue)
    }
}

impl<T: Copy> Out<T> {
    /// What the caller left here, for a parameter that goes both ways.
    pub fn get(self) -> Result<T> {
        In::from(self).get()
    }

    /// Fills the array that starts here.
    pub fn set_all(self, values: impl IntoIterator<Item = T>) -> Result<()> {
        values.into_iter().enumerate().try_for_each(|(index, value)| Out(self.0.wrapping_add(index)).set(value))
    }
}
