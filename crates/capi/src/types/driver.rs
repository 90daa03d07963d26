//! Types of CUDA's driver API and HIP's module API.

use std::ffi::c_void;

/// A pointer in HIP, and an integer of the same size in CUDA.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct DevicePointer(pub *mut c_void);

c_name!(DevicePointer = "|hipDeviceptr_t|CUdeviceptr");

impl From<usize> for DevicePointer {
    fn from(address: usize) -> Self {
        Self(address as _)
    }
}

enumerations! {
    KernelAttribute = "|hipFunction_attribute|CUfunction_attribute" {
        FuncAttributeMaxThreadsPerBlock = 0, FuncAttributeSharedSizeBytes = 1, FuncAttributeConstSizeBytes = 2,
        FuncAttributeLocalSizeBytes = 3, FuncAttributeNumRegs = 4, FuncAttributePtxVersion = 5,
        FuncAttributeBinaryVersion = 6, FuncAttributeCacheModeCa = 7, FuncAttributeMaxDynamicSharedSizeBytes = 8,
        FuncAttributePreferredSharedMemoryCarveout = 9,
    }
    JitInput = "||CUjitInputType" {
        JitInputCubin = 0, JitInputPtx = 1, JitInputFatbinary = 2, JitInputObject = 3, JitInputLibrary = 4,
    }
    PointerAttribute = "|hipPointer_attribute|CUpointer_attribute" {
        POINTER_ATTRIBUTE_CONTEXT = 1, POINTER_ATTRIBUTE_MEMORY_TYPE = 2, POINTER_ATTRIBUTE_DEVICE_POINTER = 3,
        POINTER_ATTRIBUTE_HOST_POINTER = 4, POINTER_ATTRIBUTE_IS_MANAGED = 8, POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
        POINTER_ATTRIBUTE_RANGE_START_ADDR = 11, POINTER_ATTRIBUTE_RANGE_SIZE = 12,
    }
    JitOption = "|hipJitOption|CUjit_option" {
        JitMaxRegisters = 0, JitThreadsPerBlock = 1, JitWallTime = 2, JitInfoLogBuffer = 3,
        JitInfoLogBufferSizeBytes = 4, JitErrorLogBuffer = 5, JitErrorLogBufferSizeBytes = 6, JitOptimizationLevel = 7,
        JitTargetFromCucontext = 8, JitTarget = 9, JitFallbackStrategy = 10, JitGenerateDebugInfo = 11,
        JitLogVerbose = 12, JitGenerateLineInfo = 13, JitCacheMode = 14,
    }
}

/// The dynamic shared memory that a block of a given size needs.
pub type BytesForBlock = Option<unsafe extern "C" fn(i32) -> usize>;

c_name!(BytesForBlock = "||CUoccupancyB2DSize");
