//! The parts of NVIDIA's driver API that we call. Handles and device addresses are pointer-sized integers.

use crate::sharing::{AccessDescription, BlockProperties, IpcHandle};
use anychip_hal::{Error, Fault, Result};
use libloading::Library;
use std::ffi::{CStr, c_char, c_void};
use std::sync::LazyLock;

/// The toolkit's stand-in is `libcuda.so`, without the number.
const LIBRARY: &str = "libcuda.so.1";

pub type Handle = usize;

#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub struct Status(u32);

impl Status {
    pub const SUCCESS: Self = Self(0);
    pub const INVALID_VALUE: Self = Self(1);
    pub const OUT_OF_MEMORY: Self = Self(2);
    pub const NO_DEVICE: Self = Self(100);
    pub const INVALID_DEVICE: Self = Self(101);
    pub const INVALID_PTX: Self = Self(218);
    pub const NOT_READY: Self = Self(600);
    pub const ALREADY_REGISTERED: Self = Self(712);
    pub const NOT_REGISTERED: Self = Self(713);

    /// The fault, if this is an error that stops the context.
    pub fn fault(self) -> Option<Fault> {
        match self.0 {
            700 | 717 => Some(Fault::IllegalAddress),
            710 => Some(Fault::Assert),
            714 => Some(Fault::StackOverflow),
            715 | 718 => Some(Fault::IllegalInstruction),
            716 => Some(Fault::MisalignedAddress),
            214 | 702 | 719 => Some(Fault::Trap),
            _ => None,
        }
    }

    pub fn and_then(self, next: impl FnOnce() -> Self) -> Self {
        if self == Self::SUCCESS { next() } else { self }
    }

    pub fn or_if(self, harmless: Self) -> Self {
        if self == harmless { Self::SUCCESS } else { self }
    }
}

/// One side of `CUDA_MEMCPY3D`.
#[repr(C)]
#[derive(Default)]
pub struct CopySide {
    pub origin_and_level: [usize; 4],
    pub memory_type: u32,
    pub host: usize,
    pub address: usize,
    pub array_and_reserved: [usize; 2],
    pub pitch: usize,
    pub height: usize,
}

#[repr(C)]
pub struct Copy3d {
    pub from: CopySide,
    pub to: CopySide,
    pub extent: [usize; 3],
}

/// The first version of `CUDA_KERNEL_NODE_PARAMS`, which the functions without a suffix take.
#[repr(C)]
pub struct NodeParameters {
    pub function: Handle,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u32,
    pub values: *const *const u8,
    pub extra: usize,
}

pub type Callback = unsafe extern "C" fn(Handle, Status, *mut c_void);

macro_rules! functions {
    ($($field:ident = $symbol:ident($($parameter:ty),*);)*) => {
        pub struct Api {
            $(pub $field: unsafe extern "C" fn($($parameter),*) -> Status,)*
        }

        impl Api {
            /// # Safety
            /// The library is NVIDIA's driver, and stays loaded.
            unsafe fn bind(library: &Library) -> std::result::Result<Self, libloading::Error> {
                // SAFETY: The driver defines each function with this signature.
                Ok(unsafe { Self { $($field: *library.get(stringify!($symbol).as_bytes())?,)* } })
            }
        }
    };
}

functions! {
    init = cuInit(u32);
    version = cuDriverGetVersion(*mut i32);
    error_text = cuGetErrorString(Status, *mut *const c_char);
    device_count = cuDeviceGetCount(*mut i32);
    device = cuDeviceGet(*mut i32, i32);
    device_name = cuDeviceGetName(*mut [u8; 256], i32, i32);
    device_uuid = cuDeviceGetUuid_v2(*mut [u8; 16], i32);
    device_memory = cuDeviceTotalMem_v2(*mut usize, i32);
    device_attribute = cuDeviceGetAttribute(*mut i32, u32, i32);
    can_access_peer = cuDeviceCanAccessPeer(*mut i32, i32, i32);

    retain_context = cuDevicePrimaryCtxRetain(*mut Handle, i32);
    release_context = cuDevicePrimaryCtxRelease_v2(i32);
    reset_context = cuDevicePrimaryCtxReset_v2(i32);
    set_context = cuCtxSetCurrent(Handle);
    finish_context = cuCtxSynchronize();
    set_limit = cuCtxSetLimit(u32, usize);
    enable_peer = cuCtxEnablePeerAccess(Handle, u32);
    disable_peer = cuCtxDisablePeerAccess(Handle);

    memory_info = cuMemGetInfo_v2(*mut usize, *mut usize);
    allocate = cuMemAlloc_v2(*mut usize, usize);
    allocate_pinned = cuMemHostAlloc(*mut usize, usize, u32);
    allocate_managed = cuMemAllocManaged(*mut usize, usize, u32);
    free = cuMemFree_v2(usize);
    free_pinned = cuMemFreeHost(usize);
    register = cuMemHostRegister_v2(usize, usize, u32);
    unregister = cuMemHostUnregister(usize);
    mapped_address = cuMemHostGetDevicePointer_v2(*mut usize, usize, u32);
    pointer_attributes = cuPointerGetAttributes(u32, *const u32, *const *mut u64, usize);
    prefetch = cuMemPrefetchAsync(usize, usize, i32, Handle);
    copy = cuMemcpyAsync(usize, usize, usize, Handle);
    copy_3d = cuMemcpy3DAsync_v2(*const Copy3d, Handle);
    fill_8 = cuMemsetD8Async(usize, u8, usize, Handle);
    fill_rows_8 = cuMemsetD2D8Async(usize, usize, u8, usize, usize, Handle);
    fill_16 = cuMemsetD16Async(usize, u16, usize, Handle);
    fill_rows_16 = cuMemsetD2D16Async(usize, usize, u16, usize, usize, Handle);
    fill_32 = cuMemsetD32Async(usize, u32, usize, Handle);
    fill_rows_32 = cuMemsetD2D32Async(usize, usize, u32, usize, usize, Handle);

    export_memory = cuIpcGetMemHandle(*mut IpcHandle, usize);
    open_memory = cuIpcOpenMemHandle_v2(*mut usize, IpcHandle, u32);
    close_memory = cuIpcCloseMemHandle(usize);
    address_range = cuMemGetAddressRange_v2(*mut usize, *mut usize, usize);
    reserve = cuMemAddressReserve(*mut usize, usize, usize, usize, u64);
    unreserve = cuMemAddressFree(usize, usize);
    create_block = cuMemCreate(*mut u64, usize, *const BlockProperties, u64);
    release_block = cuMemRelease(u64);
    export_block = cuMemExportToShareableHandle(*mut i32, u64, u32, u64);
    import_block = cuMemImportFromShareableHandle(*mut u64, usize, u32);
    map = cuMemMap(usize, usize, usize, u64, u64);
    unmap = cuMemUnmap(usize, usize);
    set_access = cuMemSetAccess(usize, usize, *const AccessDescription, usize);
    write_32 = cuStreamWriteValue32_v2(Handle, usize, u32, u32);
    write_64 = cuStreamWriteValue64_v2(Handle, usize, u64, u32);
    await_32 = cuStreamWaitValue32_v2(Handle, usize, u32, u32);
    await_64 = cuStreamWaitValue64_v2(Handle, usize, u64, u32);

    create_stream = cuStreamCreateWithPriority(*mut Handle, u32, i32);
    destroy_stream = cuStreamDestroy_v2(Handle);
    query_stream = cuStreamQuery(Handle);
    finish_stream = cuStreamSynchronize(Handle);
    await_event = cuStreamWaitEvent(Handle, Handle, u32);
    add_callback = cuStreamAddCallback(Handle, Callback, *mut c_void, u32);
    create_event = cuEventCreate(*mut Handle, u32);
    record_event = cuEventRecord(Handle, Handle);
    query_event = cuEventQuery(Handle);
    finish_event = cuEventSynchronize(Handle);
    elapsed = cuEventElapsedTime(*mut f32, Handle, Handle);

    begin_capture = cuStreamBeginCapture_v2(Handle, u32);
    end_capture = cuStreamEndCapture(Handle, *mut Handle);
    create_graph = cuGraphCreate(*mut Handle, u32);
    add_kernel_node = cuGraphAddKernelNode(*mut Handle, Handle, *const Handle, usize, *const NodeParameters);
    instantiate_graph = cuGraphInstantiateWithFlags(*mut Handle, Handle, u64);
    set_kernel_node = cuGraphExecKernelNodeSetParams(Handle, Handle, *const NodeParameters);
    launch_graph = cuGraphLaunch(Handle, Handle);
    destroy_executable = cuGraphExecDestroy(Handle);
    destroy_graph = cuGraphDestroy(Handle);

    start_link = cuLinkCreate_v2(u32, *mut u32, *mut usize, *mut Handle);
    add_to_link = cuLinkAddData_v2(Handle, u32, *const c_char, usize, *const c_char, u32, *mut u32, *mut usize);
    complete_link = cuLinkComplete(Handle, *mut usize, *mut usize);
    destroy_link = cuLinkDestroy(Handle);
    load_module = cuModuleLoadDataEx(*mut Handle, *const c_char, u32, *mut u32, *mut usize);
    unload_module = cuModuleUnload(Handle);
    function = cuModuleGetFunction(*mut Handle, Handle, *const c_char);
    global = cuModuleGetGlobal_v2(*mut usize, *mut usize, Handle, *const c_char);
    function_attribute = cuFuncGetAttribute(*mut i32, u32, Handle);
    set_function_attribute = cuFuncSetAttribute(Handle, u32, i32);
    occupancy = cuOccupancyMaxActiveBlocksPerMultiprocessor(*mut i32, Handle, i32, usize);
    launch = cuLaunchKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, *const *const u8, usize);
    launch_cooperative = cuLaunchCooperativeKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, *const *const u8);
}

impl Api {
    pub fn get() -> Result<&'static Self> {
        static API: LazyLock<Result<Api>> = LazyLock::new(|| Api::load(LIBRARY));
        API.as_ref().map_err(Error::clone)
    }

    fn load(name: &str) -> Result<Self> {
        let unavailable = |error| Error::Unavailable(format!("cannot load the driver: {error}"));
        // SAFETY: The name is the driver's, unless it leads back to our own library. Neither is ever unloaded.
        unsafe {
            let library = Box::leak(Box::new(Library::new(name).map_err(unavailable)?));
            if library.get::<*const c_void>(b"anychip_print_devices").is_ok() {
                return Err(Error::Unavailable(format!("{name} is anychip's own library, not NVIDIA's driver")));
            }
            Self::bind(library).map_err(unavailable)
        }
    }

    pub fn describe(&self, status: Status) -> String {
        let mut text = std::ptr::null();
        // SAFETY: On success the driver gives a static string.
        let text = unsafe { ((self.error_text)(status, &mut text) == Status::SUCCESS).then(|| CStr::from_ptr(text)) };
        format!("{} (NVIDIA's error {})", text.unwrap_or(c"unknown error").to_string_lossy(), status.0)
    }

    pub fn check(&self, status: Status) -> Result<()> {
        match status {
            Status::SUCCESS => Ok(()),
            Status::OUT_OF_MEMORY => Err(Error::OutOfMemory),
            _ => Err(Error::Driver(self.describe(status))),
        }
    }

    /// The result of a function that gives it through a pointer.
    pub fn ask<T: Default>(&self, function: impl FnOnce(&mut T) -> Status) -> Result<T> {
        let mut value = T::default();
        self.check(function(&mut value)).map(|()| value)
    }
}

/// The text before the first null.
pub fn text_in(buffer: &[u8]) -> String {
    CStr::from_bytes_until_nul(buffer).unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_that_is_absent_or_no_driver_is_passed_over_with_the_reason() {
        for (name, reason) in [("libabsent.so.1", "libabsent.so.1"), ("libm.so.6", "cuInit")] {
            assert!(matches!(Api::load(name), Err(Error::Unavailable(text)) if text.contains(reason)), "{name}");
        }
    }
}
