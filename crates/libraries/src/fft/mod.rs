//! cuFFT and hipFFT, on `rustfft` and `realfft`.

mod api;
mod layout;
mod lines;
mod transform;

use crate::{Error, Library};
use api::FftStatus;

static LIBRARY: Library = Library::new(&["libcufft.so.12", "libcufft.so.11"], "cufftSetStream", status);

const INVALID_SIZE: Error = Error::Status(FftStatus::INVALID_SIZE.0 as u32);

fn status(error: Error) -> u32 {
    let status = match error {
        Error::InvalidValue => FftStatus::INVALID_VALUE,
        Error::InvalidHandle => FftStatus::INVALID_PLAN,
        Error::NotInitialized => FftStatus::SETUP_FAILED,
        Error::OutOfMemory => FftStatus::ALLOC_FAILED,
        Error::Unsupported(_) => FftStatus::NOT_SUPPORTED,
        Error::Execution(_) | Error::Status(_) => FftStatus::EXEC_FAILED,
    };
    status.0 as u32
}
