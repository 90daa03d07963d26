//! Arrays, and copies to and from them.

use super::copy::{linear, planar, rows};
use crate::boundary::only;
use crate::handles::{ARRAYS, Table};
use crate::types::*;
use anychip_runtime::copy::Copy;
use anychip_runtime::texture::{self, Format, Kind};
use anychip_runtime::{Error, Result, Strided, require};
use std::ffi::c_void;

/// The levels of each mipmapped array.
pub static MIPMAPS: Table<Vec<Array>> = Table::new();

functions! {
    #![streams]
    cudaMallocArray, hipMallocArray (
        array: Out<Array>, channels: In<Channels>, width: usize, height: usize = 0, flags: u32 = 0,
    ) => array.set_with(|| allocate(channels.get()?, [width, height, 0], flags));
    cudaMalloc3DArray, hipMalloc3DArray (array: Out<Array>, channels: In<Channels>, extent: Extent, flags: u32 = 0) =>
        array.set_with(|| allocate(channels.get()?, extent.into(), flags));
    cudaFreeArray, hipFreeArray (array: Array) => if array.0 == 0 { Ok(()) } else { free(array) };
    cuArrayDestroy, hipArrayDestroy (array: Array) => free(array);
    cudaMallocMipmappedArray, hipMallocMipmappedArray (
        array: Out<MipmappedArray>, channels: In<Channels>, extent: Extent, levels: u32, flags: u32 = 0,
    ) => array.set_with(|| allocate_levels(channels.get()?, extent, levels, flags));
    cudaGetMipmappedArrayLevel, hipGetMipmappedArrayLevel, hipMipmappedArrayGetLevel, cuMipmappedArrayGetLevel (array: Out<Array>, all: MipmappedArray, level: u32) =>
        array.set(*MIPMAPS.get(all.0)?.get(level as usize).ok_or(Error::InvalidValue)?);
    cudaFreeMipmappedArray, hipFreeMipmappedArray, hipMipmappedArrayDestroy, cuMipmappedArrayDestroy (array: MipmappedArray) =>
        MIPMAPS.remove(array.0)?.iter().try_for_each(|&level| free(level));
    cudaGetChannelDesc, hipGetChannelDesc (channels: Out<Channels>, array: Array) =>
        channels.set(array.get()?.texels.format.into());
    cudaArrayGetInfo, hipArrayGetInfo (channels: Out<Channels>, extent: Out<Extent>, flags: Out<u32>, array: Array) => {
        let array = array.get()?;
        let [width, height, depth] = array.texels.extent;
        channels.set_if_wanted(array.texels.format.into());
        extent.set_if_wanted(Extent { width, height, depth });
        flags.set_if_wanted(array.flags);
        Ok(())
    };

    cudaMemcpy2DToArray, hipMemcpy2DToArray (
        to: Array, x: usize, y: usize, from: *const c_void, pitch: usize, width: usize, height: usize, kind: MemcpyKind,
    ) => to_rows(to, [x, y], rows(from, pitch), [width, height], kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpy2DToArrayAsync, hipMemcpy2DToArrayAsync (
        to: Array, x: usize, y: usize, from: *const c_void, pitch: usize, width: usize, height: usize, kind: MemcpyKind,
        stream: Stream = 0,
    ) => to_rows(to, [x, y], rows(from, pitch), [width, height], kind)?.enqueue(&*stream.get()?);
    cudaMemcpy2DFromArray, hipMemcpy2DFromArray (
        to: *mut c_void, pitch: usize, from: Array, x: usize, y: usize, width: usize, height: usize, kind: MemcpyKind,
    ) => planar(rows(to, pitch), region(from, [x, y], [width, height])?, width, height, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpy2DFromArrayAsync, hipMemcpy2DFromArrayAsync (
        to: *mut c_void, pitch: usize, from: Array, x: usize, y: usize, width: usize, height: usize, kind: MemcpyKind,
        stream: Stream = 0,
    ) => planar(rows(to, pitch), region(from, [x, y], [width, height])?, width, height, kind)?.enqueue(&*stream.get()?);
    cudaMemcpy2DArrayToArray, hipMemcpy2DArrayToArray (
        to: Array, to_x: usize, to_y: usize, from: Array, x: usize, y: usize, width: usize, height: usize,
        kind: MemcpyKind = "$MemcpyDeviceToDevice",
    ) => to_rows(to, [to_x, to_y], region(from, [x, y], [width, height])?, [width, height], kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpyToArray, hipMemcpyToArray (to: Array, x: usize, y: usize, from: *const c_void, size: usize, kind: MemcpyKind) =>
        linear(to.get()?.texels.run(x, y, size)? as _, from, size, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpyFromArray, hipMemcpyFromArray (to: *mut c_void, from: Array, x: usize, y: usize, size: usize, kind: MemcpyKind) =>
        linear(to, from.get()?.texels.run(x, y, size)? as _, size, kind)?.run(&*Stream::NULL.get()?);
}

impl TryFrom<Channels> for Format {
    type Error = Error;

    fn try_from(Channels { x, y, z, w, f }: Channels) -> Result<Format> {
        let kind = [Kind::Signed, Kind::Unsigned, Kind::Float].get(f.0 as usize).copied();
        Format::new(kind.ok_or(Error::InvalidChannels)?, [x, y, z, w])
    }
}

impl From<Format> for Channels {
    fn from(format: Format) -> Channels {
        let [x, y, z, w] =
            [0, 1, 2, 3].map(|at| if at < format.channels { 8 * format.channel_bytes as i32 } else { 0 });
        Channels { x, y, z, w, f: ChannelKind(format.kind as u32) }
    }
}

pub(super) fn allocate(channels: Channels, extent @ [width, height, depth]: [usize; 3], flags: u32) -> Result<Array> {
    only(flags, ARRAY_LAYERED | ARRAY_SURFACE | ARRAY_CUBEMAP | ARRAY_GATHER)?;
    require(match (flags & ARRAY_CUBEMAP != 0, flags & ARRAY_LAYERED != 0) {
        (true, is_layered) => width == height && depth != 0 && depth % 6 == 0 && (is_layered || depth == 6),
        (false, true) => depth != 0,
        (false, false) => height != 0 || depth == 0,
    })?;
    Ok(Array(ARRAYS.insert(texture::Array::new(extent, channels.try_into()?, flags)?)))
}

pub(super) fn allocate_levels(channels: Channels, extent: Extent, levels: u32, flags: u32) -> Result<MipmappedArray> {
    let shrinking = if flags & (ARRAY_LAYERED | ARRAY_CUBEMAP) == 0 { 3 } else { 2 };
    let sizes: [usize; 3] = extent.into();
    let most = sizes[..shrinking].iter().filter_map(|size| size.checked_ilog2()).max().unwrap_or(0) + 1;
    let mut all = Vec::new();
    for level in 0..levels.clamp(1, most) {
        let shrink =
            |axis: usize| if axis < shrinking { (sizes[axis] >> level).max(sizes[axis].min(1)) } else { sizes[axis] };
        // SAFETY: The program has not seen the levels that are freed.
        let undo = |_: &Error| all.iter().for_each(|&level| _ = unsafe { free(level) });
        all.push(allocate(channels, [0, 1, 2].map(shrink), flags).inspect_err(undo)?);
    }
    Ok(MipmappedArray(MIPMAPS.insert(all)))
}

unsafe fn free(array: Array) -> Result<()> {
    // SAFETY: The caller is done with the array.
    unsafe { ARRAYS.remove(array.0)?.free() }
}

fn region(array: Array, [x, y]: [usize; 2], [width, height]: [usize; 2]) -> Result<Strided> {
    array.get()?.texels.region([x, y, 0], [width, height, 1])
}

fn to_rows(to: Array, corner: [usize; 2], from: Strided, size: [usize; 2], kind: MemcpyKind) -> Result<Copy> {
    planar(region(to, corner, size)?, from, size[0], size[1], kind)
}
