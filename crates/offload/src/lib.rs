//! What the back ends for OpenCL and Level Zero have in common: a [`Device`] made of any [`Driver`] of SPIR-V kernels.

#![allow(unsafe_code, reason = "this crate passes addresses to drivers, and reads what kernels wrote")]

mod device;
mod driver;
mod exit;
mod kernel;
mod memory;
mod queue;
mod report;
pub mod settings;

pub use device::Device;
pub use driver::{Argument, Driver, Event, Facts, Operation};
