//! The functions that clang's host code calls, to announce device code and to pass a launch's configuration.

use crate::boundary;
use crate::types::{Dim3, Stream};
use anychip_runtime::program::{self, ModuleId};
use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int};
use std::mem::ManuallyDrop;
use std::slice::from_raw_parts;

#[repr(C)]
struct FatBinary {
    magic: u32,
    version: u32,
    image: *const u8,
}

/// A name that is not UTF-8 becomes one that no image holds.
unsafe fn text(name: *const c_char) -> &'static str {
    // SAFETY: Clang passes a string constant of the module.
    unsafe { CStr::from_ptr(name) }.to_str().unwrap_or_default()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __cudaRegisterFatBinary(binary: &FatBinary) -> usize {
    // SAFETY: Any compiler's image is longer than our header, and one of ours is as long as its header says.
    let bytes = unsafe {
        let size = anychip_image::size(from_raw_parts(binary.image, anychip_image::HEADER_SIZE));
        size.map(|size| from_raw_parts(binary.image, size))
    };
    let module = binary.image as usize;
    program::register_module(ModuleId(module), None, bytes);
    module
}

// Clang passes more arguments to the next three. The image has what they say.

#[unsafe(no_mangle)]
unsafe extern "C" fn __cudaRegisterFunction(module: usize, stub: usize, name: *const c_char) -> c_int {
    // SAFETY: The name lasts as long as the module.
    program::register_kernel(ModuleId(module), stub, unsafe { text(name) });
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __cudaRegisterVar(module: usize, shadow: usize, name: *const c_char) {
    // SAFETY: The name lasts as long as the module.
    program::register_variable(ModuleId(module), shadow, unsafe { text(name) });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __cudaRegisterTexture(module: usize, shadow: usize, name: *const c_char) {
    // SAFETY: On the device, a texture reference is a variable.
    unsafe { __cudaRegisterVar(module, shadow, name) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __cudaRegisterFatBinaryEnd(module: usize) {
    // SAFETY: Clang has registered the shadows of this module's variables.
    boundary::status(|| unsafe { program::finish_registration(ModuleId(module)) });
}

#[unsafe(no_mangle)]
extern "C" fn __cudaUnregisterFatBinary(module: usize) {
    program::unregister_module(ModuleId(module));
}

type Configuration = (Dim3, Dim3, usize, usize);

/// A stack, because a kernel's argument may itself launch a kernel. It has no destructor, so static destructors can
/// use it, and it allocates only while launches are nested.
struct Configurations {
    top: Option<Configuration>,
    below: Vec<Configuration>,
}

thread_local! {
    static CONFIGURATIONS: RefCell<ManuallyDrop<Configurations>> =
        const { RefCell::new(ManuallyDrop::new(Configurations { top: None, below: Vec::new() })) };
}

#[unsafe(no_mangle)]
extern "C" fn __cudaPushCallConfiguration(grid: Dim3, block: Dim3, shared_bytes: usize, stream: usize) -> u32 {
    CONFIGURATIONS.with_borrow_mut(|stack| {
        let outer = stack.top.replace((grid, block, shared_bytes, stream));
        stack.below.extend(outer);
    });
    0
}

#[unsafe(no_mangle)]
extern "C" fn __cudaPushCallConfiguration_ptsz(grid: Dim3, block: Dim3, shared_bytes: usize, stream: Stream) -> u32 {
    let stream = if stream == Stream::NULL { Stream::PER_THREAD } else { stream };
    __cudaPushCallConfiguration(grid, block, shared_bytes, stream.0)
}

/// With nothing pushed, this gives an empty grid, which the launch refuses.
#[unsafe(no_mangle)]
unsafe extern "C" fn __cudaPopCallConfiguration(
    grid: *mut Dim3,
    block: *mut Dim3,
    shared_bytes: *mut usize,
    stream: *mut usize,
) -> u32 {
    let configuration = CONFIGURATIONS.with_borrow_mut(|stack| {
        let outer = stack.below.pop();
        stack.below.shrink_to_fit();
        std::mem::replace(&mut stack.top, outer)
    });
    // SAFETY: A kernel's stub passes the addresses of its own variables.
    unsafe { (*grid, *block, *shared_bytes, *stream) = configuration.unwrap_or_default() };
    0
}
