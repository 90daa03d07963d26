//! CUDA's and HIP's math libraries. Each routine is one function, generic in its type, under [`export`].
//!
//! On NVIDIA a call goes to the [`vendor`]'s library. Otherwise the function checks its arguments, and has the [`host`]
//! do the work in the stream's order.

#![allow(unsafe_code, reason = "this crate is a boundary with C")]

#[macro_use]
mod c_types;

mod blas;
mod error;
mod fft;
mod fortran;
#[cfg(test)]
mod headers;
mod host;
mod library;
mod number;
mod pointers;
mod rand;
mod solver;
mod sparse;
mod vendor;

use anychip_abi::{AnyIn, AnyOut, In, Out, Table};
use anychip_export::export;
use c_types::declare;
use error::{Error, Result, require};
use host::Host;
use library::{Library, Status, StreamHandle};
use number::{DataType, Number, Real};
use pointers::{Int, IntOut, Ptr, PtrMut};
