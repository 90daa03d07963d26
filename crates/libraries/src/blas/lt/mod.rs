//! cuBLASLt and hipBLASLt: a product that descriptors describe, with an epilogue.

mod descriptors;
mod epilogue;
mod matmul;

use crate::Library;

static LIBRARY: Library = Library::new(&["libcublasLt.so.13", "libcublasLt.so.12"], "", super::status);
