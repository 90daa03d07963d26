//! `libanychip.so`: the CUDA and HIP runtime APIs. Each function is one row of a table in [`api`].

#![allow(unsafe_code, reason = "this crate is the boundary with C")]

#[macro_use]
mod table;

mod api;
mod boundary;
mod handles;
#[cfg(test)]
mod headers;
mod hip_info;
mod nvml;
mod properties;
mod registration;
mod rtc;
mod types;

// Their exports become ours.
use std::ffi::c_int;
use std::io::Write;
use {anychip_libraries as _, anychip_openmp as _};

/// Prints what `anychip devices` shows. Returns 0 if a program would find a device, and 1 if not.
#[unsafe(no_mangle)]
extern "C" fn anychip_print_devices() -> c_int {
    let Ok((text, has_device)) = std::panic::catch_unwind(anychip_runtime::backends::survey) else { return 1 };
    _ = std::io::stdout().write_all(text.as_bytes());
    (!has_device).into()
}
