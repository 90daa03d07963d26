//! cuSPARSE and hipSPARSE. rocSPARSE's header calls hipSPARSE.
//!
//! No index from the caller's memory is trusted: each is checked before it is followed.

/// The calls of one routine. They share the arguments in the first list, and each adds its own.
macro_rules! calls {
    ($shared:tt $($function:ident $name:literal $own:tt => $body:expr;)*) => {
        $(calls!(@ $function $name $shared $own $body);)*
    };
    (@ $function:ident $name:literal ($($a:ident: $at:ty),*) ($($b:ident: $bt:ty),*) $body:expr) => {
        #[crate::export($name)]
        #[allow(unused_variables, reason = "not every call needs every shared argument")]
        fn $function($($a: $at,)* $($b: $bt),*) -> Result<()> {
            $body
        }
    };
}

mod arrays;
mod compose;
mod convert;
mod descriptors;
mod factor;
mod handle;
mod matrix;
mod multiply;
mod panels;
mod pattern;
mod triangular;
mod tridiagonal;
mod types;
mod vectors;

use crate::{Error, Library, Result, Table};
use types::SparseStatus;

static LIBRARY: Library = Library::new(&["libcusparse.so.12"], "cusparseSetStream", status);

fn status(error: Error) -> u32 {
    let status = match error {
        Error::InvalidValue | Error::InvalidHandle => SparseStatus::INVALID_VALUE,
        Error::NotInitialized => SparseStatus::NOT_INITIALIZED,
        Error::OutOfMemory => SparseStatus::ALLOC_FAILED,
        Error::Unsupported(_) => SparseStatus::NOT_SUPPORTED,
        Error::Execution(_) | Error::Status(_) => SparseStatus::EXECUTION_FAILED,
    };
    status.0 as u32
}

/// Destroys a descriptor. It may be null.
fn remove<T>(table: &Table<T>, key: usize) -> Result<()> {
    if key == 0 { Ok(()) } else { Ok(table.remove(key).map(drop)?) }
}

/// A size or a count from the caller.
fn size(value: impl Into<i64>) -> Result<usize> {
    usize::try_from(value.into()).or(Err(Error::InvalidValue))
}
