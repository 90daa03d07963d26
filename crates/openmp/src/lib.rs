//! The host's side of OpenMP target: the `__tgt_*` functions that clang's code calls, and those of `omp.h` for devices.
//!
//! Threads and tasks are libomp's. A `nowait` construct is a task of its, so every call here waits for its own work.

#![allow(unsafe_code, reason = "this crate is a boundary with C")]

mod constructs;
mod devices;
mod items;
mod launch;
mod mapping;
mod memory;
mod sections;

use std::ffi::{CStr, c_char};

/// Why a construct cannot be carried out. OpenMP has no way to return that, so the program ends.
struct Failure(String);

type Result<T> = std::result::Result<T, Failure>;

impl From<anychip_runtime::Error> for Failure {
    fn from(error: anychip_runtime::Error) -> Self {
        Self(format!("the device has failed ({error:?})"))
    }
}

/// Clang's `ident_t`.
#[repr(C)]
struct Location {
    flags: [i32; 4],
    /// `;file;function;line;column;;`
    text: *const c_char,
}

/// A field of one of clang's descriptions, counting from the end, for the first may hold any text.
///
/// # Safety
/// The address is null or that of a string.
unsafe fn fields(text: *const c_char) -> Option<[String; 3]> {
    // SAFETY: The contract is the same.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy())?;
    let mut fields = text.strip_prefix(';')?.strip_suffix(";;")?.rsplitn(4, ';').skip(1).map(String::from);
    let [line, second, first] = [fields.next()?, fields.next()?, fields.next()?];
    (first != "unknown").then_some([first, second, line])
}

/// Runs a construct, and ends the program if it fails.
fn carry_out<T>(location: Option<&Location>, construct: impl FnOnce() -> Result<T>) -> T {
    construct().unwrap_or_else(|Failure(reason)| {
        // SAFETY: Clang gives a string.
        let place = location.and_then(|location| unsafe { fields(location.text) });
        let place = place.map(|[file, _, line]| format!("{file}:{line}: ")).unwrap_or_default();
        anychip_hal::settings::Level::Critical.log(format_args!("{place}error: {reason}"));
        // SAFETY: This only flushes. Handlers are skipped, because other threads may be inside libomp or the device.
        unsafe {
            libc::fflush(std::ptr::null_mut());
            libc::_exit(1)
        }
    })
}
