//! CUDA's rules, above any back end: devices, streams, memory, programs and the kernel cache.
//!
//! Nothing starts until a device is first asked for, and no shared lock is held while waiting.

#![allow(unsafe_code, reason = "the caller's raw addresses pass through to a device")]

pub mod backends;
mod cache;
mod children;
mod compiler;
pub mod copy;
mod device;
mod error;
mod event;
mod function;
pub mod graph;
pub mod hints;
pub mod ipc;
pub mod mapping;
pub mod memory;
pub mod module;
pub mod pool;
pub mod program;
mod routine;
mod settings;
mod stream;
pub mod texture;
mod variables;

pub use anychip_hal::{Comparison, Limit, Memory, Shape, Strided, Team, WordCommand};
pub use device::Device;
pub use error::{Error, Result, report, require};
pub use event::Event;
pub use function::{Function, Launch, MAX_BLOCK, MAX_GRID, USUAL_HIP_SHARED_BYTES, USUAL_SHARED_BYTES, WARP_SIZE};
pub use routine::Site;
pub use settings::VENDOR_LIBRARIES;
pub use stream::{Role, Stream};
