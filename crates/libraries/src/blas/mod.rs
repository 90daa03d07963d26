//! cuBLAS and hipBLAS.

mod batched;
mod elements;
mod extensions;
mod float8;
mod gemm;
mod handle;
mod level1;
mod level2;
mod level3;
mod lt;
mod product;
mod reductions;
mod transfers;
mod types;
mod view;

pub use elements::agree;
pub use types::{Diagonal, Fill, Operation, Side};
pub use view::{Multiplier, View};

use crate::{Error, Library};
use types::BlasStatus;

static LIBRARY: Library = Library::new(&["libcublas.so.13", "libcublas.so.12"], "cublasSetStream_v2", status);

fn status(error: Error) -> u32 {
    let status = match error {
        Error::InvalidValue => BlasStatus::INVALID_VALUE,
        Error::InvalidHandle | Error::NotInitialized => BlasStatus::NOT_INITIALIZED,
        Error::OutOfMemory => BlasStatus::ALLOC_FAILED,
        Error::Unsupported(_) => BlasStatus::NOT_SUPPORTED,
        Error::Execution(_) | Error::Status(_) => BlasStatus::EXECUTION_FAILED,
    };
    status.0 as u32
}
