//! The host APIs of cuRAND and hipRAND. The device APIs are in `include/anychip/random*.h`.

mod api;
mod distribution;
mod engine;
mod lanes;
mod poisson;

use crate::{Error, Library};
use api::RandStatus;

static LIBRARY: Library = Library::new(&["libcurand.so.10"], "curandSetStream", status);

fn status(error: Error) -> u32 {
    let status = match error {
        Error::InvalidValue => RandStatus::OUT_OF_RANGE,
        Error::InvalidHandle => RandStatus::NOT_INITIALIZED,
        Error::NotInitialized => RandStatus::INITIALIZATION_FAILED,
        Error::OutOfMemory => RandStatus::ALLOCATION_FAILED,
        Error::Unsupported(_) => RandStatus::TYPE_ERROR,
        Error::Execution(_) | Error::Status(_) => RandStatus::LAUNCH_FAILURE,
    };
    status.0 as u32
}
