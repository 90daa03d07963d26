//! Texture and surface objects.

use super::array::MIPMAPS;
use super::copy::rows;
use crate::types::*;
use anychip_runtime::texture::{Format, Kind, Sampling, Texels, create_sampler};
use anychip_runtime::{Error, Memory, Result, memory, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;

/// What each object was made from. Its pointers are only handed back.
struct Described(Resource, Option<TextureOptions>, Option<View>);

// SAFETY: The pointers are never dereferenced.
unsafe impl Send for Described {}

static OBJECTS: Mutex<BTreeMap<u64, Described>> = Mutex::new(BTreeMap::new());

functions! {
    cudaCreateTextureObject, hipCreateTextureObject (
        texture: Out<u64>, resource: In<Resource>, options: In<TextureOptions>, view: In<View>,
    ) => texture.set_with(|| create(resource.get()?, Some(options.get()?), view.get().ok()));
    cudaCreateSurfaceObject, hipCreateSurfaceObject (surface: Out<u64>, resource: In<Resource>) =>
        surface.set_with(|| create(resource.get()?, None, None));
    cudaDestroyTextureObject, hipDestroyTextureObject, cudaDestroySurfaceObject, hipDestroySurfaceObject,
    hipTexObjectDestroy, cuTexObjectDestroy, cuSurfObjectDestroy (object: u64) => destroy(object);
    cudaGetTextureObjectResourceViewDesc, hipGetTextureObjectResourceViewDesc (view: Out<View>, texture: u64) =>
        view.set(OBJECTS.lock().get(&texture).and_then(|described| described.2).ok_or(Error::InvalidValue)?);
    cudaGetTextureObjectResourceDesc, hipGetTextureObjectResourceDesc, cudaGetSurfaceObjectResourceDesc (
        resource: Out<Resource>, object: u64,
    ) => resource.set(resource_of(object)?);
    cudaGetTextureObjectTextureDesc, hipGetTextureObjectTextureDesc (options: Out<TextureOptions>, texture: u64) =>
        options.set(OBJECTS.lock().get(&texture).and_then(|described| described.1).ok_or(Error::InvalidValue)?);
}

pub(super) fn resource_of(object: u64) -> Result<Resource> {
    Ok(OBJECTS.lock().get(&object).ok_or(Error::InvalidValue)?.0)
}

/// The levels of a resource that is an array.
fn arrays(resource: &Resource) -> Result<Vec<Array>> {
    // SAFETY: The type says which member is set, and any bits are a value of each.
    unsafe {
        match resource.resType {
            ResourceType::ResourceTypeArray => Ok(vec![resource.res.array.array]),
            ResourceType::ResourceTypeMipmappedArray => Ok(MIPMAPS.get(resource.res.mipmap.mipmap.0)?.to_vec()),
            _ => Err(Error::InvalidValue),
        }
    }
}

pub(super) fn levels(resource: &Resource) -> Result<Vec<Texels>> {
    // SAFETY: The type says which member is set, and any bits are a value of each.
    unsafe {
        match resource.resType {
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
            _ => arrays(resource)?.into_iter().map(|array| Ok(array.get()?.texels)).collect(),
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

/// Some levels and layers of an array, with its bytes read in another format of the same size.
fn viewed(all: &[Texels], view: &View, is_layered: bool) -> Result<Vec<Texels>> {
    let (first, layers) = (all[0], view.firstLayer as usize..=view.lastLayer as usize);
    let format = match view.format.0.checked_sub(1) {
        None => first.format,
        Some(index) => {
            let integers = [1, 2, 4].into_iter().flat_map(|bytes| [(Kind::Unsigned, bytes), (Kind::Signed, bytes)]);
            let mut families = integers.chain([(Kind::Float, 2), (Kind::Float, 4)]);
            let compressed = || Error::NotSupported.because("block-compressed textures are not supported");
            let (kind, channel_bytes) = families.nth(index as usize / 3).ok_or_else(compressed)?;
            Format { kind, channel_bytes, channels: 1 << (index % 3) }
        }
    };
    require(format.bytes() == first.format.bytes() && [view.width, view.height, view.depth] == first.extent)?;
    require(!layers.is_empty() && *layers.end() < if is_layered { first.extent[2] } else { 1 })?;
    let narrow = |level: &Texels| {
        let depth = if is_layered { layers.end() + 1 - layers.start() } else { level.extent[2] };
        let memory = level.region([0, 0, *layers.start()], [0; 3])?;
        Ok(Texels { memory, extent: [level.extent[0], level.extent[1], depth], format })
    };
    let levels = all.get(view.firstMipmapLevel as usize..=view.lastMipmapLevel as usize);
    levels.ok_or(Error::InvalidValue)?.iter().map(narrow).collect()
}

/// With no options, this makes a surface.
pub(super) fn create(resource: Resource, options: Option<TextureOptions>, view: Option<View>) -> Result<u64> {
    require(options.is_some() || resource.resType == ResourceType::ResourceTypeArray)?;
    let is_linear_memory = resource.resType == ResourceType::ResourceTypeLinear;
    let sampling = options.map_or(Ok(Sampling::default()), |options| sampling(&options, is_linear_memory))?;
    let mut levels = levels(&resource)?;
    if let Some(view) = &view {
        let array = arrays(&resource)?.into_iter().next().ok_or(Error::InvalidValue)?;
        levels = viewed(&levels, view, array.get()?.flags & ARRAY_LAYERED != 0)?;
    }
    let object = create_sampler(&levels, sampling)? as u64;
    OBJECTS.lock().insert(object, Described(resource, options, view));
    Ok(object)
}

/// # Safety
/// Nothing uses the object after this call.
pub(super) unsafe fn destroy(object: u64) -> Result<()> {
    require(object == 0 || OBJECTS.lock().remove(&object).is_some())?;
    // SAFETY: The contract is the same.
    unsafe { memory::free(object as usize, &[Memory::Device]) }
}
