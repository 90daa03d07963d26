//! What the C functions of `libanychip.so` share.

#![allow(unsafe_code, reason = "this crate follows C's pointers")]

mod handles;
mod pointers;

pub use handles::{STREAMS, Table, fresh, stream};
pub use pointers::{AnyIn, AnyOut, In, Out};
