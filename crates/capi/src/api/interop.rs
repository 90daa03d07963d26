//! chipStar's functions for sharing a context and a queue with OpenCL or Level Zero code.

use crate::types::*;
use anychip_runtime::{self as runtime, Error, require};

functions! {
    hipGetBackendNativeHandles (stream: usize, handles: *mut usize, count: *mut i32) => {
        require(handles.is_null() != count.is_null())?;
        let all = Stream(stream).get()?.native_handles().ok_or(Error::NotSupported)?;
        match count.as_mut() {
            Some(count) => *count = all.len() as i32,
            None => handles.copy_from(all.as_ptr(), all.len()),
        }
        Ok(())
    };
    hipInitFromNativeHandles (handles: *const usize, count: i32) => {
        require(!handles.is_null() && (4..=6).contains(&count))?;
        runtime::Device::adopt(std::slice::from_raw_parts(handles, count as usize))
    };
}
