//! Arrays, their copies and textures in the terms of CUDA's driver API and HIP's module API.

use super::array::{allocate, allocate_levels};
use super::copy::{TO_DEVICE, TO_HOST, linear, slices};
use super::texture::create;
use crate::types::*;
use anychip_runtime::copy::{Copy, Side};
use anychip_runtime::texture::{Format, Kind};
use anychip_runtime::{Error, Result, require};
use std::ffi::c_void;

const FORMATS: [(ArrayFormat, Kind, u32); 8] = [
    (ArrayFormat::AD_FORMAT_UNSIGNED_INT8, Kind::Unsigned, 1),
    (ArrayFormat::AD_FORMAT_UNSIGNED_INT16, Kind::Unsigned, 2),
    (ArrayFormat::AD_FORMAT_UNSIGNED_INT32, Kind::Unsigned, 4),
    (ArrayFormat::AD_FORMAT_SIGNED_INT8, Kind::Signed, 1),
    (ArrayFormat::AD_FORMAT_SIGNED_INT16, Kind::Signed, 2),
    (ArrayFormat::AD_FORMAT_SIGNED_INT32, Kind::Signed, 4),
    (ArrayFormat::AD_FORMAT_HALF, Kind::Float, 2),
    (ArrayFormat::AD_FORMAT_FLOAT, Kind::Float, 4),
];

functions! {
    #![streams]
    cuArrayCreate, hipArrayCreate (array: Out<Array>, shape: In<ArrayShape2d>) => array.set_with(|| {
        let ArrayShape2d { Width, Height, Format, NumChannels } = shape.get()?;
        allocate(channels(Format, NumChannels)?, [Width, Height, 0], 0)
    });
    cuArray3DCreate, hipArray3DCreate (array: Out<Array>, shape: In<ArrayShape>) => array.set_with(|| {
        let ArrayShape { Width, Height, Depth, Format, NumChannels, Flags } = shape.get()?;
        allocate(channels(Format, NumChannels)?, [Width, Height, Depth], Flags)
    });
    cuMipmappedArrayCreate, hipMipmappedArrayCreate (array: Out<MipmappedArray>, shape: In<ArrayShape>, levels: u32) =>
        array.set_with(|| {
            let ArrayShape { Width: width, Height: height, Depth: depth, Format, NumChannels, Flags } = shape.get()?;
            allocate_levels(channels(Format, NumChannels)?, Extent { width, height, depth }, levels, Flags)
        });
    cuArrayGetDescriptor, hipArrayGetDescriptor (shape: Out<ArrayShape2d>, array: Array) => {
        let ArrayShape { Width, Height, Format, NumChannels, .. } = describe(array)?;
        shape.set(ArrayShape2d { Width, Height, Format, NumChannels })
    };
    cuArray3DGetDescriptor, hipArray3DGetDescriptor (shape: Out<ArrayShape>, array: Array) => shape.set(describe(array)?);

    cuMemcpy2D, cuMemcpy2DUnaligned, hipMemcpyParam2D, hipDrvMemcpy2DUnaligned (copy: In<DriverCopy2d>) =>
        solid(copy.get()?.into(), IS_HIP)?.run(&*Stream::NULL.get()?);
    cuMemcpy2DAsync, hipMemcpyParam2DAsync (copy: In<DriverCopy2d>, stream: Stream = 0) =>
        solid(copy.get()?.into(), IS_HIP)?.enqueue(&*stream.get()?);
    cuMemcpy3D, hipDrvMemcpy3D (copy: In<DriverCopy3d>) => solid(copy.get()?, IS_HIP)?.run(&*Stream::NULL.get()?);
    cuMemcpy3DAsync, hipDrvMemcpy3DAsync (copy: In<DriverCopy3d>, stream: Stream) =>
        solid(copy.get()?, IS_HIP)?.enqueue(&*stream.get()?);
    cuMemcpyHtoA, hipMemcpyHtoA (to: Array, offset: usize, from: *const c_void, size: usize) =>
        linear(run(to, offset, size)?, from, size, TO_DEVICE)?.run(&*Stream::NULL.get()?);
    cuMemcpyAtoH, hipMemcpyAtoH (to: *mut c_void, from: Array, offset: usize, size: usize) =>
        linear(to, run(from, offset, size)?, size, TO_HOST)?.run(&*Stream::NULL.get()?);
    cuMemcpyHtoAAsync, hipMemcpyHtoAAsync (to: Array, offset: usize, from: *const c_void, size: usize, stream: Stream) =>
        linear(run(to, offset, size)?, from, size, TO_DEVICE)?.enqueue(&*stream.get()?);
    cuMemcpyAtoHAsync, hipMemcpyAtoHAsync (to: *mut c_void, from: Array, offset: usize, size: usize, stream: Stream) =>
        linear(to, run(from, offset, size)?, size, TO_HOST)?.enqueue(&*stream.get()?);
    cuMemcpyDtoA, hipMemcpyDtoA (to: Array, offset: usize, from: DevicePointer, size: usize) =>
        linear(run(to, offset, size)?, from.0, size, MemcpyKind::MemcpyDeviceToDevice)?.run(&*Stream::NULL.get()?);
    cuMemcpyAtoD, hipMemcpyAtoD (to: DevicePointer, from: Array, offset: usize, size: usize) =>
        linear(to.0, run(from, offset, size)?, size, MemcpyKind::MemcpyDeviceToDevice)?.run(&*Stream::NULL.get()?);
    cuMemcpyAtoA, hipMemcpyAtoA (to: Array, to_offset: usize, from: Array, offset: usize, size: usize) =>
        linear(run(to, to_offset, size)?, run(from, offset, size)?, size, MemcpyKind::MemcpyDeviceToDevice)?
            .run(&*Stream::NULL.get()?);

    cuTexObjectCreate, hipTexObjectCreate (
        texture: Out<u64>, resource: In<DriverResource>, options: In<DriverTextureOptions>, view: *const c_void,
    ) => {
        if !view.is_null() {
            return Err(Error::NotSupported.because("resource views need cudaCreateTextureObject or hipCreateTextureObject"));
        }
        let resource = Resource::try_from(resource.get()?)?;
        texture.set_with(|| create(resource, Some(texture_options(options.get()?, &resource)?), None))
    };
    cuSurfObjectCreate (surface: Out<u64>, resource: In<DriverResource>) =>
        surface.set_with(|| create(resource.get()?.try_into()?, None, None));
}

pub(super) fn channels(format: ArrayFormat, channels: u32) -> Result<Channels> {
    let &(_, kind, channel_bytes) = FORMATS.iter().find(|(known, ..)| *known == format).ok_or(Error::InvalidValue)?;
    require(matches!(channels, 1 | 2 | 4)).map(|()| Format { kind, channel_bytes, channels }.into())
}

fn describe(array: Array) -> Result<ArrayShape> {
    let array = array.get()?;
    let (Format { kind, channel_bytes, channels }, [width, height, depth]) = (array.texels.format, array.texels.extent);
    let &(format, ..) =
        FORMATS.iter().find(|known| (known.1, known.2) == (kind, channel_bytes)).ok_or(Error::Unknown)?;
    Ok(ArrayShape {
        Width: width,
        Height: height,
        Depth: depth,
        Format: format,
        NumChannels: channels,
        Flags: array.flags,
    })
}

fn run(array: Array, offset: usize, size: usize) -> Result<*const c_void> {
    Ok(array.get()?.texels.run(offset, 0, size)? as _)
}

impl From<DriverCopy2d> for DriverCopy3d {
    fn from(flat: DriverCopy2d) -> Self {
        macro_rules! with {
            ($($field:ident)*) => { Self { $($field: flat.$field,)* Depth: 1, ..Self::default() } };
        }
        with!(srcXInBytes srcY srcMemoryType srcHost srcDevice srcArray srcPitch
            dstXInBytes dstY dstMemoryType dstHost dstDevice dstArray dstPitch WidthInBytes Height)
    }
}

fn solid(c: DriverCopy3d, is_hip: bool) -> Result<Copy> {
    let extent = Extent { width: c.WidthInBytes, height: c.Height, depth: c.Depth };
    let (in_array, unified) = match is_hip {
        true => (MemoryType::MemoryTypeArray.0, MemoryType::MemoryTypeUnified.0),
        false => (DriverPlace::MEMORYTYPE_ARRAY.0, DriverPlace::MEMORYTYPE_UNIFIED.0),
    };
    let side =
        |Place(place), host: *const c_void, device: DevicePointer, array: Array, [x, y, z, pitch, rows]: [usize; 5]| {
            let is_on_device = place == in_array || place == MemoryType::MemoryTypeDevice.0;
            if place == in_array {
                return Ok(Side { memory: array.get()?.texels.region([x, y, z], extent.into())?, is_on_device });
            }
            let is_on_host = place == MemoryType::MemoryTypeHost.0;
            require(is_on_host || is_on_device || place == unified)?;
            let or_dense = |given, start: usize, size| if given == 0 { start.saturating_add(size) } else { given };
            let (pitch, ysize) = (or_dense(pitch, x, extent.width), or_dense(rows, y, extent.height));
            let memory =
                PitchedPointer { ptr: if is_on_host { host.cast_mut() } else { device.0 }, pitch, xsize: 0, ysize };
            slices(memory, Position { x, y, z }, extent).map(|memory| Side { memory, is_on_device })
        };
    require(c.srcLOD == 0 && c.dstLOD == 0)?;
    let to = [c.dstXInBytes, c.dstY, c.dstZ, c.dstPitch, c.dstHeight];
    let from = [c.srcXInBytes, c.srcY, c.srcZ, c.srcPitch, c.srcHeight];
    Ok(Copy {
        to: side(c.dstMemoryType, c.dstHost, c.dstDevice, c.dstArray, to)?,
        from: side(c.srcMemoryType, c.srcHost, c.srcDevice, c.srcArray, from)?,
        extent: extent.into(),
    })
}

impl TryFrom<DriverResource> for Resource {
    type Error = Error;

    fn try_from(DriverResource { resType, res, flags }: DriverResource) -> Result<Resource> {
        require(flags == 0)?;
        // SAFETY: The type says which member is set, and any bits are a value of each.
        unsafe {
            Ok(match resType {
                DriverResourceType::RESOURCE_TYPE_ARRAY => res.array.hArray.into(),
                DriverResourceType::RESOURCE_TYPE_MIPMAPPED_ARRAY => res.mipmap.hMipmappedArray.into(),
                DriverResourceType::RESOURCE_TYPE_LINEAR => {
                    let DriverLinearResource { devPtr, format, numChannels, sizeInBytes } = res.linear;
                    LinearResource { devPtr: devPtr.0, desc: channels(format, numChannels)?, sizeInBytes }.into()
                }
                DriverResourceType::RESOURCE_TYPE_PITCH2D => {
                    let DriverPitchedResource { devPtr, format, numChannels, width, height, pitchInBytes } =
                        res.pitch2D;
                    let desc = channels(format, numChannels)?;
                    PitchedResource { devPtr: devPtr.0, desc, width, height, pitchInBytes }.into()
                }
                _ => return Err(Error::InvalidValue),
            })
        }
    }
}

/// Here, small integers become fractions unless a flag says otherwise.
pub(super) fn read_mode(flags: u32, resource: &Resource) -> Result<ReadMode> {
    let is_small = super::texture::levels(resource)?.iter().all(|level| level.format.channel_bytes < 4);
    Ok(ReadMode((is_small && flags & TEXTURE_READ_AS_INTEGER == 0).into()))
}

fn texture_options(options: DriverTextureOptions, resource: &Resource) -> Result<TextureOptions> {
    let has = |flag| (options.flags & flag != 0).into();
    Ok(TextureOptions {
        addressMode: options.addressMode.map(|mode| AddressMode(mode.0)),
        filterMode: FilterMode(options.filterMode.0),
        readMode: read_mode(options.flags, resource)?,
        sRGB: has(TEXTURE_SRGB),
        borderColor: options.borderColor,
        normalizedCoords: has(TEXTURE_NORMALIZED),
        maxAnisotropy: options.maxAnisotropy,
        mipmapFilterMode: FilterMode(options.mipmapFilterMode.0),
        mipmapLevelBias: options.mipmapLevelBias,
        minMipmapLevelClamp: options.minMipmapLevelClamp,
        maxMipmapLevelClamp: options.maxMipmapLevelClamp,
        disableTrilinearOptimization: has(TEXTURE_EXACT_TRILINEAR),
        seamlessCubemap: has(TEXTURE_SEAMLESS),
    })
}
