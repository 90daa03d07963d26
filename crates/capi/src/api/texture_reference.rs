//! HIP's texture references. On the device a reference is a variable that holds a texture object, which binding writes.

use super::copy::{TO_DEVICE, linear};
use super::driver_array::{channels, read_mode};
use super::module::MODULES;
use super::texture::{create, destroy, resource_of};
use crate::types::*;
use anychip_runtime::{Device, Error, Result, program, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};

/// The variable and the flags of each reference that belongs to a module, by the address of its structure.
static IN_MODULES: Mutex<BTreeMap<usize, (usize, u32)>> = Mutex::new(BTreeMap::new());
/// The object of each bound reference, by device and address.
static BOUND: Mutex<BTreeMap<(i32, usize), u64>> = Mutex::new(BTreeMap::new());

functions! {
    hipBindTexture (
        offset: Out<usize>, reference: In<TextureReference>, pointer: *const c_void, channels: In<Channels>,
        size: usize = "UINT_MAX",
    ) => {
        let allocation = anychip_runtime::memory::find(pointer as usize).ok_or(Error::InvalidValue)?;
        let size = size.min(allocation.address + allocation.size - pointer as usize);
        offset.set_if_wanted(0);
        bind(reference, Some(LinearResource { devPtr: pointer.cast_mut(), desc: channels.get()?, sizeInBytes: size }.into()))
    };
    hipBindTexture2D (
        offset: Out<usize>, reference: In<TextureReference>, pointer: *const c_void, channels: In<Channels>,
        width: usize, height: usize, pitch: usize,
    ) => {
        offset.set_if_wanted(0);
        let rows = PitchedResource { devPtr: pointer.cast_mut(), desc: channels.get()?, width, height, pitchInBytes: pitch };
        bind(reference, Some(rows.into()))
    };
    hipBindTextureToArray (reference: In<TextureReference>, array: ConstArray, channels: In<Channels>) =>
        channels.get().and_then(|_| bind(reference, Some(array.0.into())));
    hipBindTextureToMipmappedArray (reference: In<TextureReference>, array: MipmappedArray, channels: In<Channels>) =>
        channels.get().and_then(|_| bind(reference, Some(array.into())));
    hipUnbindTexture (reference: In<TextureReference>) => bind(reference, None);
    // A texture may start at any texel.
    hipGetTextureAlignmentOffset (offset: Out<usize>, reference: In<TextureReference>) =>
        bound(reference)?.ok_or(Error::InvalidValue).and_then(|_| offset.set(0));

    hipModuleGetTexRef (reference: Out<*mut TextureReference>, module: Module, name: In<c_char>) => reference.set_with(|| {
        let variable = MODULES.get(module.0)?.variable(&name.text()?.to_string_lossy())?;
        if variable.len() != size_of::<u64>() {
            return Err(Error::NotFound);
        }
        let mut all = IN_MODULES.lock();
        let known = all.iter().find_map(|(&address, &(own, _))| (own == variable.start).then_some(address));
        let address = known.unwrap_or_else(|| Box::into_raw(Box::<TextureReference>::default()) as usize);
        all.entry(address).or_insert((variable.start, 0));
        Ok(address as _)
    });
    hipTexRefSetArray (reference: Out<TextureReference>, array: ConstArray, flags: u32) =>
        require(flags == TEXTURE_OVERRIDE_FORMAT).and_then(|()| bind(reference.into(), Some(array.0.into())));
    hipTexRefSetAddress (offset: Out<usize>, reference: Out<TextureReference>, pointer: DevicePointer, size: usize) => {
        let TextureReference { format, numChannels, .. } = reference.get()?;
        let desc = channels(format, numChannels as u32)?;
        offset.set_if_wanted(0);
        bind(reference.into(), Some(LinearResource { devPtr: pointer.0, desc, sizeInBytes: size }.into()))
    };
    hipTexRefSetAddress2D (reference: Out<TextureReference>, shape: In<ArrayShape2d>, pointer: DevicePointer, pitch: usize) => {
        let ArrayShape2d { Width: width, Height: height, Format, NumChannels } = shape.get()?;
        let desc = channels(Format, NumChannels)?;
        bind(reference.into(), Some(PitchedResource { devPtr: pointer.0, desc, width, height, pitchInBytes: pitch }.into()))
    };
    hipTexRefSetAddressMode (reference: Out<TextureReference>, axis: i32, mode: AddressMode) =>
        require((0..3).contains(&axis)).and_then(|()| change(reference, |it| it.addressMode[axis as usize] = mode));
    hipTexRefSetFilterMode (reference: Out<TextureReference>, mode: FilterMode) => change(reference, |it| it.filterMode = mode);
    hipTexRefSetFormat (reference: Out<TextureReference>, format: ArrayFormat, count: i32) =>
        channels(format, count as u32).and_then(|_| change(reference, |it| (it.format, it.numChannels) = (format, count)));
    hipTexRefSetFlags (reference: Out<TextureReference>, flags: u32) => {
        IN_MODULES.lock().entry(In::from(reference).address()).and_modify(|(_, own)| *own = flags);
        change(reference, |it| {
            [it.normalized, it.sRGB] = [TEXTURE_NORMALIZED, TEXTURE_SRGB].map(|flag| (flags & flag != 0).into());
        })
    };
}

/// For a device that is reset.
pub(super) fn forget(device: &Device) {
    BOUND.lock().retain(|&(ordinal, _), _| ordinal != device.ordinal());
}

fn bound(reference: In<TextureReference>) -> Result<Option<u64>> {
    let key = (Device::current()?.ordinal(), reference.address());
    Ok(BOUND.lock().get(&key).copied())
}

fn change(reference: Out<TextureReference>, edit: impl FnOnce(&mut TextureReference)) -> Result<()> {
    let mut value = reference.get()?;
    edit(&mut value);
    reference.set(value)?;
    bound(reference.into())?.map_or(Ok(()), |object| bind(reference.into(), Some(resource_of(object)?)))
}

fn bind(reference: In<TextureReference>, resource: Option<Resource>) -> Result<()> {
    let (it, device) = (reference.get()?, Device::current()?);
    let in_module = IN_MODULES.lock().get(&reference.address()).copied();
    let variable =
        in_module.map_or_else(|| program::symbol(reference.address()).map(|at| at.start), |own| Ok(own.0))?;
    let make = |resource: Resource| {
        let options = TextureOptions {
            addressMode: it.addressMode,
            filterMode: it.filterMode,
            readMode: in_module.map_or(Ok(it.readMode), |(_, flags)| read_mode(flags, &resource))?,
            sRGB: it.sRGB,
            normalizedCoords: it.normalized,
            mipmapFilterMode: it.mipmapFilterMode,
            mipmapLevelBias: it.mipmapLevelBias,
            minMipmapLevelClamp: it.minMipmapLevelClamp,
            maxMipmapLevelClamp: it.maxMipmapLevelClamp,
            ..Default::default()
        };
        create(resource, Some(options), None)
    };
    // Launches that are under way keep the texture that they started with.
    device.synchronize()?;
    let (object, key) = (resource.map_or(Ok(0), make)?, (device.ordinal(), reference.address()));
    // SAFETY: The copy is done before the value goes, and no launch has the old object any more.
    unsafe {
        linear(variable as _, (&raw const object).cast(), 8, TO_DEVICE)?.run(&*Stream::NULL.get()?)?;
        let old = if object == 0 { BOUND.lock().remove(&key) } else { BOUND.lock().insert(key, object) };
        old.map_or(Ok(()), |old| destroy(old))
    }
}
