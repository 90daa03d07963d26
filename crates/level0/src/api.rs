//! The part of Level Zero that we call, as its specification declares it.

#![allow(non_snake_case)]

use anychip_hal::{Error, Fault, Result};
use std::ffi::{c_char, c_void};
use std::sync::LazyLock;

/// Any of the driver's objects. They are opaque, so an address will do.
pub type Handle = usize;
type Out<T> = *mut T;

#[must_use]
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status(u32);

impl Status {
    pub const NOT_READY: Self = Self(1);

    pub fn check(self, call: &str) -> Result<()> {
        match self.0 {
            0 => Ok(()),
            0x7000_0001 => Err(Error::Fault(Fault::IllegalAddress, format!("{call} found the device lost"))),
            0x7000_0002 | 0x7000_0003 | 0x7800_0009 => Err(Error::OutOfMemory),
            code => Err(Error::Driver(format!("{call} failed with {code:#x}"))),
        }
    }
}

/// Calls a function, and turns its status into a result.
macro_rules! call {
    ($name:ident($($argument:expr),*)) => {
        $crate::api::get().and_then(|api| (api.$name)($($argument),*).check(stringify!($name)))
    };
}

/// The same for a function whose last parameter receives a value.
macro_rules! make {
    ($name:ident($($argument:expr),*)) => {{
        let mut made = Default::default();
        call!($name($($argument,)* &mut made)).map(|()| made)
    }};
}

/// The same for one that fills a list.
macro_rules! list {
    ($name:ident($($argument:expr),*)) => {{
        let (mut count, mut all) = (0, Vec::new());
        call!($name($($argument,)* &mut count, std::ptr::null_mut())).and_then(|()| {
            all.resize_with(count as usize, Default::default);
            call!($name($($argument,)* &mut count, all.as_mut_ptr())).map(|()| all)
        })
    }};
}

pub(crate) use {call, list, make};

macro_rules! structures {
    ($($name:ident = $stype:literal { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[repr(C)]
        pub struct $name {
            pub stype: u32,
            pub next: usize,
            $(pub $field: $type),*
        }

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: The fields are integers and arrays of them.
                Self { stype: $stype, ..unsafe { std::mem::zeroed() } }
            }
        }
    )*};
}

structures! {
    DriverProperties = 0x1 { uuid: [u8; 16], version: u32 }
    DeviceProperties = 0x3 {
        kind: u32, vendor: u32, device: u32, flags: u32, subdevice: u32, clock_mhz: u32, max_allocation: u64,
        hardware_contexts: u32, max_priority: u32, threads_per_unit: u32, simd_width: u32, units_per_subslice: u32,
        subslices_per_slice: u32, slices: u32, tick_nanoseconds: u64, timestamp_bits: u32, kernel_timestamp_bits: u32,
        uuid: [u8; 16], name: [u8; 256],
    }
    ComputeProperties = 0x4 {
        max_group: u32, max_group_axes: [u32; 3], max_groups: [u32; 3], local_bytes: u32, sub_group_count: u32,
        sub_group_sizes: [u32; 8],
    }
    ModuleProperties = 0x5 {
        spirv_version: u32, flags: u32, half_flags: u32, float_flags: u32, double_flags: u32, max_argument_bytes: u32,
        printf_bytes: u32, native_uuid: [u8; 16],
    }
    QueueGroupProperties = 0x6 { flags: u32, max_pattern_bytes: usize, queues: u32 }
    MemoryProperties = 0x7 { flags: u32, clock_mhz: u32, bus_bits: u32, bytes: u64, name: [u8; 256] }
    AccessProperties = 0x8 { host: u32, device: u32, shared: u32, cross_device: u32, system: u32 }
    ContextDescription = 0xd { flags: u32 }
    QueueDescription = 0xe { group: u32, index: u32, flags: u32, mode: u32, priority: u32 }
    PoolDescription = 0x10 { flags: u32, count: u32 }
    EventDescription = 0x11 { index: u32, signal_scope: u32, wait_scope: u32 }
    DeviceMemoryDescription = 0x15 { flags: u32, ordinal: u32 }
    HostMemoryDescription = 0x16 { flags: u32 }
    ModuleDescription = 0x1b { format: u32, size: usize, input: usize, flags: usize, constants: usize }
    KernelDescription = 0x1d { flags: u32, name: usize }
    FloatAtomicProperties = 0x10003 { half_flags: u32, float_flags: u32, double_flags: u32 }
}

pub const DEVICE_GPU: u32 = 1;
pub const DEVICE_CPU: u32 = 2;
pub const DEVICE_FPGA: u32 = 3;
pub const MODULE_FP16: u32 = 1;
pub const MODULE_FP64: u32 = 1 << 1;
pub const MODULE_INT64_ATOMICS: u32 = 1 << 2;
pub const FP_ROUNDED_DIVIDE_SQRT: u32 = 1 << 6;
pub const ATOMIC_GLOBAL_AND_LOCAL_ADD: u32 = 1 << 1 | 1 << 17;
pub const ACCESS_READ_WRITE: u32 = 1;
pub const GROUP_COMPUTE: u32 = 1;
pub const QUEUE_ASYNCHRONOUS: u32 = 2;
pub const QUEUE_HIGH_PRIORITY: u32 = 2;
pub const POOL_HOST_VISIBLE: u32 = 1;
pub const SCOPE_HOST: u32 = 1 << 2;
pub const FORMAT_SPIRV: u32 = 0;
pub const FORMAT_NATIVE: u32 = 1;
pub const INDIRECT_ALL: u32 = 0b111;

macro_rules! functions {
    ($($name:ident($($type:ty),*);)*) => {
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($type),*) -> Status,)*
        }

        /// # Safety
        /// The library is Level Zero's loader.
        unsafe fn find(library: &'static libloading::Library) -> std::result::Result<Api, libloading::Error> {
            // SAFETY: Each function has the type that the specification gives it.
            Ok(unsafe { Api { $($name: *library.get(stringify!($name).as_bytes())?,)* } })
        }
    };
}

// Those that append to a list end with the event to signal, and the number and address of those to wait for.
functions! {
    zeInit(u32);
    zeDriverGet(Out<u32>, Out<Handle>);
    zeDriverGetProperties(Handle, Out<DriverProperties>);
    zeDeviceGet(Handle, Out<u32>, Out<Handle>);
    zeDeviceGetProperties(Handle, Out<DeviceProperties>);
    zeDeviceGetComputeProperties(Handle, Out<ComputeProperties>);
    zeDeviceGetModuleProperties(Handle, Out<ModuleProperties>);
    zeDeviceGetCommandQueueGroupProperties(Handle, Out<u32>, Out<QueueGroupProperties>);
    zeDeviceGetMemoryProperties(Handle, Out<u32>, Out<MemoryProperties>);
    zeDeviceGetMemoryAccessProperties(Handle, Out<AccessProperties>);
    zeContextCreate(Handle, &ContextDescription, Out<Handle>);
    zeContextDestroy(Handle);
    zeMemAllocDevice(Handle, &DeviceMemoryDescription, usize, usize, Handle, Out<usize>);
    zeMemAllocHost(Handle, &HostMemoryDescription, usize, usize, Out<usize>);
    zeMemAllocShared(Handle, &DeviceMemoryDescription, &HostMemoryDescription, usize, usize, Handle, Out<usize>);
    zeMemFree(Handle, usize);
    zeCommandListCreateImmediate(Handle, Handle, &QueueDescription, Out<Handle>);
    zeCommandListReset(Handle);
    zeCommandListDestroy(Handle);
    zeCommandListAppendBarrier(Handle, Handle, u32, *const Handle);
    zeCommandListAppendMemoryCopy(Handle, usize, usize, usize, Handle, u32, *const Handle);
    zeCommandListAppendMemoryFill(Handle, usize, *const u8, usize, usize, Handle, u32, *const Handle);
    zeCommandListAppendLaunchKernel(Handle, Handle, &[u32; 3], Handle, u32, *const Handle);
    zeCommandListAppendWriteGlobalTimestamp(Handle, usize, Handle, u32, *const Handle);
    zeEventPoolCreate(Handle, &PoolDescription, u32, &Handle, Out<Handle>);
    zeEventPoolDestroy(Handle);
    zeEventCreate(Handle, &EventDescription, Out<Handle>);
    zeEventDestroy(Handle);
    zeEventHostSignal(Handle);
    zeEventHostSynchronize(Handle, u64);
    zeEventHostReset(Handle);
    zeEventQueryStatus(Handle);
    zeModuleCreate(Handle, Handle, &ModuleDescription, Out<Handle>, Out<Handle>);
    zeModuleDestroy(Handle);
    zeModuleGetNativeBinary(Handle, Out<usize>, Out<u8>);
    zeModuleBuildLogGetString(Handle, Out<usize>, Out<c_char>);
    zeModuleBuildLogDestroy(Handle);
    zeKernelCreate(Handle, &KernelDescription, Out<Handle>);
    zeKernelDestroy(Handle);
    zeKernelSetIndirectAccess(Handle, u32);
    zeKernelSetGroupSize(Handle, u32, u32, u32);
    zeKernelSetArgumentValue(Handle, u32, usize, *const c_void);
}

/// The loader's functions. It stays loaded.
pub fn get() -> Result<&'static Api> {
    static API: LazyLock<Result<Api>> = LazyLock::new(|| {
        // SAFETY: This is the loader's name.
        let api = unsafe { libloading::Library::new("libze_loader.so.1").and_then(|it| find(Box::leak(it.into()))) };
        api.map_err(|error| Error::Unavailable(format!("cannot load Level Zero: {error}")))
    });
    API.as_ref().map_err(Error::clone)
}

/// One of the driver's objects, and the function that destroys it, if it is ours.
pub struct Object(pub Handle, pub Option<unsafe extern "C" fn(Handle) -> Status>);

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: The object is ours, and whoever used it held it until that was done.
        _ = self.1.map(|destroy| unsafe { destroy(self.0) });
    }
}
