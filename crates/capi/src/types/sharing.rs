//! Types of memory that processes share, or that a program maps by hand.

use super::{AllocationType, Anonymous, Byte, HandleType, Location};
use std::ffi::{c_char, c_void};

/// An integer in CUDA, and a pointer in HIP.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Block(pub usize);

c_name!(Block = "|hipMemGenericAllocationHandle_t|CUmemGenericAllocationHandle");

enumerations! {
    AccessFlags = "$MemAccessFlags|$MemAccessFlags|CUmemAccess_flags" {
        MemAccessFlagsProtNone = 0, MemAccessFlagsProtRead = 1, MemAccessFlagsProtReadWrite = 3,
    }
    Granularity = "|hipMemAllocationGranularity_flags|CUmemAllocationGranularity_flags" {
        MemAllocationGranularityMinimum = 0, MemAllocationGranularityRecommended = 1,
    }
    Compression = "||CUmemAllocationCompType" { MemAllocationCompNone = 0, MemAllocationCompGeneric = 1 }
}

records! {
    struct MemoryToken = "$IpcMemHandle_t|$IpcMemHandle_t|CUipcMemHandle" { reserved: [c_char; 64] }
    struct EventToken = "$IpcEventHandle_t|$IpcEventHandle_t|CUipcEventHandle" { reserved: [c_char; 64] }
    struct PooledToken = "$MemPoolPtrExportData|$MemPoolPtrExportData|CUmemPoolPtrExportData" { reserved: [Byte; 64] }
    struct AccessDescription = "$MemAccessDesc|$MemAccessDesc|CUmemAccessDesc" { location: Location, flags: AccessFlags }
    union HandleTypes = "|hipMemRequestedHandleTypes|CUmemRequestedHandleTypes" {
        requestedHandleTypes: HandleType, requestedHandleType: HandleType,
    }
    struct BlockFlags = "|hipMemAllocationFlags|CUmemAllocationFlags" {
        compressionType: Byte, gpuDirectRDMACapable: Byte, usage: u16, reserved: [Byte; 4],
    }
    struct BlockProperties = "|hipMemAllocationProp|CUmemAllocationProp" {
        r#type: AllocationType, handles: Anonymous<HandleTypes>, location: Location, win32HandleMetaData: *mut c_void,
        allocFlags: BlockFlags,
    }
}
