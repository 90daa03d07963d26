//! Types of arrays, textures and surfaces.

use super::{Array, MipmappedArray};
use std::ffi::c_void;

enumerations! {
    ChannelKind = "$ChannelFormatKind" {
        ChannelFormatKindSigned = 0, ChannelFormatKindUnsigned = 1, ChannelFormatKindFloat = 2,
        ChannelFormatKindNone = 3,
    }
    ResourceType = "$ResourceType" {
        ResourceTypeArray = 0, ResourceTypeMipmappedArray = 1, ResourceTypeLinear = 2, ResourceTypePitch2D = 3,
    }
    AddressMode = "$TextureAddressMode" {
        AddressModeWrap = 0, AddressModeClamp = 1, AddressModeMirror = 2, AddressModeBorder = 3,
    }
    FilterMode = "$TextureFilterMode" { FilterModePoint = 0, FilterModeLinear = 1 }
    ReadMode = "$TextureReadMode" { ReadModeElementType = 0, ReadModeNormalizedFloat = 1 }
    BoundaryMode = "$SurfaceBoundaryMode" { BoundaryModeZero = 0, BoundaryModeClamp = 1, BoundaryModeTrap = 2 }
}

records! {
    struct Channels = "$ChannelFormatDesc" { x: i32, y: i32, z: i32, w: i32, f: ChannelKind }
    struct ArrayResource = "$ResourceArray" { array: Array }
    struct MipmapResource = "$ResourceMipmap" { mipmap: MipmappedArray }
    struct LinearResource = "$ResourceLinear" { devPtr: *mut c_void, desc: Channels, sizeInBytes: usize }
    struct PitchedResource = "$ResourcePitch2D" {
        devPtr: *mut c_void, desc: Channels, width: usize, height: usize, pitchInBytes: usize,
    }
    union AnyResource = "$ResourceUnion" {
        array: ArrayResource, mipmap: MipmapResource, linear: LinearResource, pitch2D: PitchedResource,
    }
    struct Resource = "$ResourceDesc" { resType: ResourceType, res: AnyResource }
    struct TextureOptions = "$TextureDesc" {
        addressMode: [AddressMode; 3], filterMode: FilterMode, readMode: ReadMode, sRGB: i32, borderColor: [f32; 4],
        normalizedCoords: i32, maxAnisotropy: u32, mipmapFilterMode: FilterMode, mipmapLevelBias: f32,
        minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32, disableTrilinearOptimization: i32, seamlessCubemap: i32,
    }
}
