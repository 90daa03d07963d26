//! Texture and surface objects.

use super::array::MIPMAPS;
use super::copy::rows;
use crate::types::*;
use anychip_runtime::texture::{Format, Sampling, Texels, create_sampler};
use anychip_runtime::{Error, Memory, Result, memory, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::c_void;

/// What each object was made from. Its pointers are only handed back.
struct Described(Resource, Option<TextureOptions>);

// SAFETY: The pointers are never dereferenced.
unsafe impl Send for Described {}

static OBJECTS: Mutex<BTreeMap<u64, Described>> = Mutex::new(BTreeMap::new());

functions! {
    cudaCreateTextureObject, hipCreateTextureObject (
        texture: Out<u64>, resource: In<Resource>, options: In<TextureOptions>, view: *const c_void,
    ) => {
        if !view.is_null() {
            return Err(Error::NotSupported.because("resource views are not supported"));
        }
        texture.set_with(|| create(resource.get()?, Some(options.get()?)))
    };
    cudaCreateSurfaceObject, hipCreateSurfaceObject (surface: Out<u64>, resource: In<Resource>) => {
        require(resource.get()?.resType == ResourceType::ResourceTypeArray)?;
        surface.set_with(|| create(resource.get()?, None))
    };
    cudaDestroyTextureObject, hipDestroyTextureObject, cudaDestroySurfaceObject, hipDestroySurfaceObject (object: u64) => {
        require(object == 0 || OBJECTS.lock().remove(&object).is_some())?;
        memory::free(object as usize, &[Memory::Device])
    };
    cudaGetTextureObjectResourceDesc, hipGetTextureObjectResourceDesc, cudaGetSurfaceObjectResourceDesc (
        resource: Out<Resource>, object: u64,
    ) => resource.set(OBJECTS.lock().get(&object).ok_or(Error::InvalidValue)?.0);
    cudaGetTextureObjectTextureDesc, hipGetTextureObjectTextureDesc (options: Out<TextureOptions>, texture: u64) =>
        options.set(OBJECTS.lock().get(&texture).and_then(|described| described.1).ok_or(Error::InvalidValue)?);
}

fn levels(resource: &Resource) -> Result<Vec<Texels>> {
    let of_array = |array: &Array| Ok(array.get()?.texels);
    // SAFETY: The type says which member is set, and any bits are a value of each.
    unsafe {
        match resource.resType {
            ResourceType::ResourceTypeArray => Ok(vec![of_array(&resource.res.array.array)?]),
            ResourceType::ResourceTypeMipmappedArray => {
                MIPMAPS.get(resource.res.mipmap.mipmap.0)?.iter().map(of_array).collect()
            }
            ResourceType::ResourceTypeLinear => {
                let LinearResource { devPtr, desc, sizeInBytes } = resource.res.linear;
                let format = Format::try_from(desc)?;
                Ok(vec![Texels::within(rows(devPtr, 0), [sizeInBytes / format.bytes(), 0, 0], format)?])
            }
            ResourceType::ResourceTypePitch2D => {
                let PitchedResource { devPtr, desc, width, height, pitchInBytes } = resource.res.pitch2D;
                require(height != 0)?;
                Ok(vec![Texels::within(rows(devPtr, pitchInBytes), [width, height, 0], desc.try_into()?)?])
            }
            _ => Err(Error::InvalidValue),
        }
    }
}

fn sampling(options: &TextureOptions, is_linear_memory: bool) -> Result<Sampling> {
    require(options.addressMode.iter().all(|mode| mode.0 <= 3) && (options.filterMode.0 | options.readMode.0) <= 1)?;
    if options.sRGB != 0 || options.seamlessCubemap != 0 {
        return Err(Error::NotSupported.because("sRGB textures and seamless cubemaps are not supported"));
    }
    // Only normalised coordinates wrap or mirror.
    let repeats = |mode| mode == AddressMode::AddressModeWrap || mode == AddressMode::AddressModeMirror;
    let mode = |mode| if repeats(mode) && options.normalizedCoords == 0 { AddressMode::AddressModeClamp } else { mode };
    Ok(Sampling {
        address_modes: options.addressMode.map(|asked| mode(asked).0),
        is_linear: if is_linear_memory { 0 } else { options.filterMode.0 },
        scales_values: options.readMode.0,
        scales_coordinates: (options.normalizedCoords != 0).into(),
        border: options.borderColor,
        is_linear_between_levels: options.mipmapFilterMode.0,
        level_bias: options.mipmapLevelBias,
        level_limits: [options.minMipmapLevelClamp, options.maxMipmapLevelClamp],
    })
}

fn create(resource: Resource, options: Option<TextureOptions>) -> Result<u64> {
    let is_linear_memory = resource.resType == ResourceType::ResourceTypeLinear;
    let sampling = options.map_or(Ok(Sampling::default()), |options| sampling(&options, is_linear_memory))?;
    let object = create_sampler(&levels(&resource)?, sampling)? as u64;
    OBJECTS.lock().insert(object, Described(resource, options));
    Ok(object)
}
