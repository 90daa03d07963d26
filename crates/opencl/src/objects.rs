//! OpenCL's objects, each of which holds one reference, and its errors.

use anychip_hal::{Error, Result};
use opencl_sys::*;

/// Turns the status of a call into an error.
pub fn failed(call: &'static str) -> impl Fn(cl_int) -> Error {
    move |status| match status {
        CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_OUT_OF_HOST_MEMORY | CL_INVALID_BUFFER_SIZE => Error::OutOfMemory,
        _ => Error::Driver(format!("{call} failed with {} ({status})", cl3::error_codes::error_text(status))),
    }
}

/// The same, for a call that returns only its status.
pub fn check(call: &'static str, status: cl_int) -> Result<()> {
    if status == CL_SUCCESS { Ok(()) } else { Err(failed(call)(status)) }
}

macro_rules! objects {
    ($($name:ident($raw:ty) $(released by $release:path)? $(, retained by $retain:path)?;)*) => {$(
        pub struct $name(pub $raw);

        // SAFETY: OpenCL's calls are thread-safe, but for those that set a kernel's arguments, which we lock.
        unsafe impl Send for $name {}
        // SAFETY: As above.
        unsafe impl Sync for $name {}

        $(impl Drop for $name {
            fn drop(&mut self) {
                // SAFETY: We hold a reference.
                _ = unsafe { $release(self.0) };
            }
        })?

        $(impl $name {
            /// # Safety
            /// The handle is valid.
            pub unsafe fn retain(raw: $raw) -> Result<Self> {
                // SAFETY: The caller vouches for the handle.
                unsafe { $retain(raw) }.map(|()| Self(raw)).map_err(failed("clRetain"))
            }
        })?
    )*};
}

objects! {
    Id(*mut std::ffi::c_void);
    Context(cl_context) released by cl3::context::release_context, retained by cl3::context::retain_context;
    Queue(cl_command_queue) released by cl3::command_queue::release_command_queue,
        retained by cl3::command_queue::retain_command_queue;
    Buffer(cl_mem) released by cl3::memory::release_mem_object;
    Program(cl_program) released by cl3::program::release_program;
    Kernel(cl_kernel) released by cl3::kernel::release_kernel;
    Event(cl_event) released by cl3::event::release_event;
}

impl Clone for Context {
    fn clone(&self) -> Self {
        // SAFETY: We hold a reference.
        unsafe { Self::retain(self.0) }.expect("a live context can be retained")
    }
}

/// A function of an extension, as the `_fn` type `F` that `opencl_sys` has for it.
///
/// # Safety
/// `F` is the function's type.
pub unsafe fn extension<F>(platform: &Id, name: &std::ffi::CStr) -> Result<F::Function>
where
    F: Optional,
{
    let library = cl3::load_library().as_ref().ok();
    let address = library.and_then(|cl| cl.clGetExtensionFunctionAddressForPlatform(platform.0, name.as_ptr()));
    let address = address.filter(|address| !address.is_null());
    let address = address.ok_or_else(|| Error::Unavailable(format!("the driver lacks {}", name.to_string_lossy())))?;
    // SAFETY: The caller knows the function's type.
    Ok(unsafe { std::mem::transmute_copy(&address) })
}

/// The function within one of the `_fn` types.
pub trait Optional {
    type Function;
}

impl<F> Optional for Option<F> {
    type Function = F;
}

pub type Function<F> = <F as Optional>::Function;
