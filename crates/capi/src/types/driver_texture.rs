//! Arrays, copies and textures as CUDA's driver API and HIP's module API describe them, and HIP's texture references.

use super::{AddressMode, Array, Channels, DevicePointer, FilterMode, MipmappedArray, ReadMode};
use std::ffi::c_void;

/// Where one end of a copy lies. The two APIs number the places differently.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Place(pub u32);

c_name!(Place = "|hipMemoryType|CUmemorytype");

enumerations! {
    DriverPlace = "||CUmemorytype" { MEMORYTYPE_HOST = 1, MEMORYTYPE_DEVICE = 2, MEMORYTYPE_ARRAY = 3, MEMORYTYPE_UNIFIED = 4 }
    ArrayFormat = "|hipArray_Format|CUarray_format" {
        AD_FORMAT_UNSIGNED_INT8 = 1, AD_FORMAT_UNSIGNED_INT16 = 2, AD_FORMAT_UNSIGNED_INT32 = 3,
        AD_FORMAT_SIGNED_INT8 = 8, AD_FORMAT_SIGNED_INT16 = 9, AD_FORMAT_SIGNED_INT32 = 10,
        AD_FORMAT_HALF = 0x10, AD_FORMAT_FLOAT = 0x20,
    }
    DriverResourceType = "|HIPresourcetype|CUresourcetype" {
        RESOURCE_TYPE_ARRAY = 0, RESOURCE_TYPE_MIPMAPPED_ARRAY = 1, RESOURCE_TYPE_LINEAR = 2, RESOURCE_TYPE_PITCH2D = 3,
    }
    DriverAddressMode = "|HIPaddress_mode|CUaddress_mode" {
        TR_ADDRESS_MODE_WRAP = 0, TR_ADDRESS_MODE_CLAMP = 1, TR_ADDRESS_MODE_MIRROR = 2, TR_ADDRESS_MODE_BORDER = 3,
    }
    DriverFilterMode = "|HIPfilter_mode|CUfilter_mode" { TR_FILTER_MODE_POINT = 0, TR_FILTER_MODE_LINEAR = 1 }
}

records! {
    struct ArrayShape2d = "|HIP_ARRAY_DESCRIPTOR|CUDA_ARRAY_DESCRIPTOR" {
        Width: usize, Height: usize, Format: ArrayFormat, NumChannels: u32,
    }
    struct ArrayShape = "|HIP_ARRAY3D_DESCRIPTOR|CUDA_ARRAY3D_DESCRIPTOR" {
        Width: usize, Height: usize, Depth: usize, Format: ArrayFormat, NumChannels: u32, Flags: u32,
    }
    struct DriverCopy2d = "|hip_Memcpy2D|CUDA_MEMCPY2D" {
        srcXInBytes: usize, srcY: usize, srcMemoryType: Place, srcHost: *const c_void, srcDevice: DevicePointer,
        srcArray: Array, srcPitch: usize,
        dstXInBytes: usize, dstY: usize, dstMemoryType: Place, dstHost: *mut c_void, dstDevice: DevicePointer,
        dstArray: Array, dstPitch: usize,
        WidthInBytes: usize, Height: usize,
    }
    struct DriverCopy3d = "|HIP_MEMCPY3D|CUDA_MEMCPY3D" {
        srcXInBytes: usize, srcY: usize, srcZ: usize, srcLOD: usize, srcMemoryType: Place, srcHost: *const c_void,
        srcDevice: DevicePointer, srcArray: Array, reserved0: *mut c_void, srcPitch: usize, srcHeight: usize,
        dstXInBytes: usize, dstY: usize, dstZ: usize, dstLOD: usize, dstMemoryType: Place, dstHost: *mut c_void,
        dstDevice: DevicePointer, dstArray: Array, reserved1: *mut c_void, dstPitch: usize, dstHeight: usize,
        WidthInBytes: usize, Height: usize, Depth: usize,
    }
    struct DriverArrayResource = "|HIP_RESOURCE_ARRAY|CUDA_RESOURCE_ARRAY" { hArray: Array }
    struct DriverMipmapResource = "|HIP_RESOURCE_MIPMAP|CUDA_RESOURCE_MIPMAP" { hMipmappedArray: MipmappedArray }
    struct DriverLinearResource = "|HIP_RESOURCE_LINEAR|CUDA_RESOURCE_LINEAR" {
        devPtr: DevicePointer, format: ArrayFormat, numChannels: u32, sizeInBytes: usize,
    }
    struct DriverPitchedResource = "|HIP_RESOURCE_PITCH2D|CUDA_RESOURCE_PITCH2D" {
        devPtr: DevicePointer, format: ArrayFormat, numChannels: u32, width: usize, height: usize, pitchInBytes: usize,
    }
    union AnyDriverResource = "|HIP_RESOURCE_UNION|CUDA_RESOURCE_UNION" {
        array: DriverArrayResource, mipmap: DriverMipmapResource, linear: DriverLinearResource,
        pitch2D: DriverPitchedResource, reserved: [i32; 32],
    }
    struct DriverResource = "|HIP_RESOURCE_DESC|CUDA_RESOURCE_DESC" {
        resType: DriverResourceType, res: AnyDriverResource, flags: u32,
    }
    struct DriverTextureOptions = "|HIP_TEXTURE_DESC|CUDA_TEXTURE_DESC" {
        addressMode: [DriverAddressMode; 3], filterMode: DriverFilterMode, flags: u32, maxAnisotropy: u32,
        mipmapFilterMode: DriverFilterMode, mipmapLevelBias: f32, minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32,
        borderColor: [f32; 4], reserved: [i32; 12],
    }
    struct TextureReference = "|textureReference" {
        normalized: i32, readMode: ReadMode, filterMode: FilterMode, addressMode: [AddressMode; 3],
        channelDesc: Channels, sRGB: i32, maxAnisotropy: u32, mipmapFilterMode: FilterMode, mipmapLevelBias: f32,
        minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32, textureObject: u64, numChannels: i32, format: ArrayFormat,
    }
}
