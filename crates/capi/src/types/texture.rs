//! Types of arrays, textures and surfaces.

use super::{Array, MipmappedArray};
use std::ffi::c_void;

/// An array that C passes as constant.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct ConstArray(pub Array);

c_name!(ConstArray = "$Array_const_t");

enumerations! {
    ViewFormat = "$ResourceViewFormat" {
        ResViewFormatNone = 0,
        ResViewFormatUnsignedChar1 = 1, ResViewFormatUnsignedChar2 = 2, ResViewFormatUnsignedChar4 = 3,
        ResViewFormatSignedChar1 = 4, ResViewFormatSignedChar2 = 5, ResViewFormatSignedChar4 = 6,
        ResViewFormatUnsignedShort1 = 7, ResViewFormatUnsignedShort2 = 8, ResViewFormatUnsignedShort4 = 9,
        ResViewFormatSignedShort1 = 10, ResViewFormatSignedShort2 = 11, ResViewFormatSignedShort4 = 12,
        ResViewFormatUnsignedInt1 = 13, ResViewFormatUnsignedInt2 = 14, ResViewFormatUnsignedInt4 = 15,
        ResViewFormatSignedInt1 = 16, ResViewFormatSignedInt2 = 17, ResViewFormatSignedInt4 = 18,
        ResViewFormatHalf1 = 19, ResViewFormatHalf2 = 20, ResViewFormatHalf4 = 21,
        ResViewFormatFloat1 = 22, ResViewFormatFloat2 = 23, ResViewFormatFloat4 = 24,
    }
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
    struct View = "$ResourceViewDesc" {
        format: ViewFormat, width: usize, height: usize, depth: usize, firstMipmapLevel: u32, lastMipmapLevel: u32,
        firstLayer: u32, lastLayer: u32,
    }
    struct TextureOptions = "$TextureDesc" {
        addressMode: [AddressMode; 3], filterMode: FilterMode, readMode: ReadMode, sRGB: i32, borderColor: [f32; 4],
        normalizedCoords: i32, maxAnisotropy: u32, mipmapFilterMode: FilterMode, mipmapLevelBias: f32,
        minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32, disableTrilinearOptimization: i32, seamlessCubemap: i32,
    }
}

macro_rules! resources {
    ($($type:ty => $kind:ident, $member:ident, $wrap:expr;)*) => {$(
        impl From<$type> for Resource {
            fn from(value: $type) -> Self {
                let mut res = AnyResource::default();
                res.$member = $wrap(value);
                Self { resType: ResourceType::$kind, res }
            }
        }
    )*};
}

resources! {
    Array => ResourceTypeArray, array, |array| ArrayResource { array };
    MipmappedArray => ResourceTypeMipmappedArray, mipmap, |mipmap| MipmapResource { mipmap };
    LinearResource => ResourceTypeLinear, linear, std::convert::identity;
    PitchedResource => ResourceTypePitch2D, pitch2D, std::convert::identity;
}
