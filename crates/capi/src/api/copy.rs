//! Copies and sets.

use crate::types::*;
use anychip_runtime::copy::{Copy, Fill, Side};
use anychip_runtime::texture::Texels;
use anychip_runtime::{Device, Error, Result, Strided, memory, program, require};
use std::ffi::c_void;

pub(super) const TO_DEVICE: MemcpyKind = MemcpyKind::MemcpyHostToDevice;
pub(super) const TO_HOST: MemcpyKind = MemcpyKind::MemcpyDeviceToHost;
const WITHIN_DEVICE: MemcpyKind = MemcpyKind::MemcpyDeviceToDevice;

functions! {
    #![streams]
    cudaMemcpy, hipMemcpy (to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind) =>
        linear(to, from, size, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpyAsync, hipMemcpyAsync (
        to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind, stream: Stream = 0,
    ) => linear(to, from, size, kind)?.enqueue(&*stream.get()?);
    hipMemcpyWithStream (to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind, stream: Stream) =>
        linear(to, from, size, kind)?.run(&*stream.get()?);
    hipMemcpyHtoD, cuMemcpyHtoD (to: DevicePointer, from: *const c_void, size: usize) =>
        linear(to.0, from, size, TO_DEVICE)?.run(&*Stream::NULL.get()?);
    hipMemcpyDtoH, cuMemcpyDtoH (to: *mut c_void, from: DevicePointer, size: usize) =>
        linear(to, from.0, size, TO_HOST)?.run(&*Stream::NULL.get()?);
    hipMemcpyDtoD, cuMemcpyDtoD (to: DevicePointer, from: DevicePointer, size: usize) =>
        linear(to.0, from.0, size, WITHIN_DEVICE)?.run(&*Stream::NULL.get()?);
    cuMemcpy (to: DevicePointer, from: DevicePointer, size: usize) =>
        linear(to.0, from.0, size, MemcpyKind::MemcpyDefault)?.run(&*Stream::NULL.get()?);
    hipMemcpyHtoDAsync, cuMemcpyHtoDAsync (to: DevicePointer, from: *const c_void, size: usize, stream: Stream) =>
        linear(to.0, from, size, TO_DEVICE)?.enqueue(&*stream.get()?);
    hipMemcpyDtoHAsync, cuMemcpyDtoHAsync (to: *mut c_void, from: DevicePointer, size: usize, stream: Stream) =>
        linear(to, from.0, size, TO_HOST)?.enqueue(&*stream.get()?);
    hipMemcpyDtoDAsync, cuMemcpyDtoDAsync (to: DevicePointer, from: DevicePointer, size: usize, stream: Stream) =>
        linear(to.0, from.0, size, WITHIN_DEVICE)?.enqueue(&*stream.get()?);
    cuMemcpyAsync (to: DevicePointer, from: DevicePointer, size: usize, stream: Stream) =>
        linear(to.0, from.0, size, MemcpyKind::MemcpyDefault)?.enqueue(&*stream.get()?);
    cudaMemcpyPeer, hipMemcpyPeer (to: *mut c_void, to_device: i32, from: *const c_void, from_device: i32, size: usize) =>
        between(to, to_device, from, from_device, size)?.run(&*Stream::NULL.get()?);
    cudaMemcpyPeerAsync, hipMemcpyPeerAsync (
        to: *mut c_void, to_device: i32, from: *const c_void, from_device: i32, size: usize, stream: Stream = 0,
    ) => between(to, to_device, from, from_device, size)?.enqueue(&*stream.get()?);

    cudaMemcpy2D, hipMemcpy2D (
        to: *mut c_void, to_pitch: usize, from: *const c_void, from_pitch: usize, width: usize, height: usize,
        kind: MemcpyKind,
    ) => planar(rows(to, to_pitch), rows(from, from_pitch), width, height, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpy2DAsync, hipMemcpy2DAsync (
        to: *mut c_void, to_pitch: usize, from: *const c_void, from_pitch: usize, width: usize, height: usize,
        kind: MemcpyKind, stream: Stream = 0,
    ) => planar(rows(to, to_pitch), rows(from, from_pitch), width, height, kind)?.enqueue(&*stream.get()?);
    cudaMemcpy3D, hipMemcpy3D (copy: In<Copy3d>) => solid(copy.get()?)?.run(&*Stream::NULL.get()?);
    cudaMemcpy3DAsync, hipMemcpy3DAsync (copy: In<Copy3d>, stream: Stream = 0) =>
        solid(copy.get()?)?.enqueue(&*stream.get()?);

    cudaMemcpyToSymbol, hipMemcpyToSymbol (
        symbol: *const c_void, from: *const c_void, size: usize, offset: usize = 0,
        kind: MemcpyKind = "$MemcpyHostToDevice",
    ) => linear(in_symbol(symbol, offset, size, kind, TO_DEVICE)?, from, size, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpyToSymbolAsync, hipMemcpyToSymbolAsync (
        symbol: *const c_void, from: *const c_void, size: usize, offset: usize, kind: MemcpyKind, stream: Stream = 0,
    ) => linear(in_symbol(symbol, offset, size, kind, TO_DEVICE)?, from, size, kind)?.enqueue(&*stream.get()?);
    cudaMemcpyFromSymbol, hipMemcpyFromSymbol (
        to: *mut c_void, symbol: *const c_void, size: usize, offset: usize = 0,
        kind: MemcpyKind = "$MemcpyDeviceToHost",
    ) => linear(to, in_symbol(symbol, offset, size, kind, TO_HOST)?, size, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpyFromSymbolAsync, hipMemcpyFromSymbolAsync (
        to: *mut c_void, symbol: *const c_void, size: usize, offset: usize, kind: MemcpyKind, stream: Stream = 0,
    ) => linear(to, in_symbol(symbol, offset, size, kind, TO_HOST)?, size, kind)?.enqueue(&*stream.get()?);

    cudaMemset, hipMemset (to: *mut c_void, value: i32, size: usize) =>
        fill(rows(to, size), value, [size, 1, 1]).run(&*Stream::NULL.get()?);
    cudaMemsetAsync, hipMemsetAsync (to: *mut c_void, value: i32, size: usize, stream: Stream = 0) =>
        fill(rows(to, size), value, [size, 1, 1]).enqueue(&*stream.get()?);
    hipMemsetD8, cuMemsetD8 (to: DevicePointer, value: Byte, count: usize) =>
        repeat(to, value.0.into(), 1, count)?.run(&*Stream::NULL.get()?);
    hipMemsetD8Async, cuMemsetD8Async (to: DevicePointer, value: Byte, count: usize, stream: Stream = 0) =>
        repeat(to, value.0.into(), 1, count)?.enqueue(&*stream.get()?);
    hipMemsetD16, cuMemsetD16 (to: DevicePointer, value: u16, count: usize) =>
        repeat(to, value.into(), 2, count)?.run(&*Stream::NULL.get()?);
    hipMemsetD16Async, cuMemsetD16Async (to: DevicePointer, value: u16, count: usize, stream: Stream = 0) =>
        repeat(to, value.into(), 2, count)?.enqueue(&*stream.get()?);
    hipMemsetD32, cuMemsetD32 (to: DevicePointer, value: i32, count: usize) =>
        repeat(to, value as u32, 4, count)?.run(&*Stream::NULL.get()?);
    hipMemsetD32Async, cuMemsetD32Async (to: DevicePointer, value: i32, count: usize, stream: Stream = 0) =>
        repeat(to, value as u32, 4, count)?.enqueue(&*stream.get()?);
    cuMemsetD2D8 (to: DevicePointer, pitch: usize, value: Byte, width: usize, height: usize) =>
        repeat_rows(to, pitch, value.0.into(), 1, [width, height])?.run(&*Stream::NULL.get()?);
    cuMemsetD2D8Async (to: DevicePointer, pitch: usize, value: Byte, width: usize, height: usize, stream: Stream) =>
        repeat_rows(to, pitch, value.0.into(), 1, [width, height])?.enqueue(&*stream.get()?);
    cuMemsetD2D16 (to: DevicePointer, pitch: usize, value: u16, width: usize, height: usize) =>
        repeat_rows(to, pitch, value.into(), 2, [width, height])?.run(&*Stream::NULL.get()?);
    cuMemsetD2D16Async (to: DevicePointer, pitch: usize, value: u16, width: usize, height: usize, stream: Stream) =>
        repeat_rows(to, pitch, value.into(), 2, [width, height])?.enqueue(&*stream.get()?);
    cuMemsetD2D32 (to: DevicePointer, pitch: usize, value: u32, width: usize, height: usize) =>
        repeat_rows(to, pitch, value, 4, [width, height])?.run(&*Stream::NULL.get()?);
    cuMemsetD2D32Async (to: DevicePointer, pitch: usize, value: u32, width: usize, height: usize, stream: Stream) =>
        repeat_rows(to, pitch, value, 4, [width, height])?.enqueue(&*stream.get()?);
    cudaMemset2D, hipMemset2D (to: *mut c_void, pitch: usize, value: i32, width: usize, height: usize) =>
        fill(rows(to, pitch), value, [width, height, 1]).run(&*Stream::NULL.get()?);
    cudaMemset2DAsync, hipMemset2DAsync (
        to: *mut c_void, pitch: usize, value: i32, width: usize, height: usize, stream: Stream = 0,
    ) => fill(rows(to, pitch), value, [width, height, 1]).enqueue(&*stream.get()?);
    cudaMemset3D, hipMemset3D (to: PitchedPointer, value: i32, extent: Extent) =>
        fill_box(to, value, extent)?.run(&*Stream::NULL.get()?);
    cudaMemset3DAsync, hipMemset3DAsync (to: PitchedPointer, value: i32, extent: Extent, stream: Stream = 0) =>
        fill_box(to, value, extent)?.enqueue(&*stream.get()?);

    cudaStreamAttachMemAsync, hipStreamAttachMemAsync (
        stream: Stream, pointer: *mut c_void, size: usize = 0, flags: u32 = "$MemAttachSingle",
    ) => {
        require([MEM_ATTACH_GLOBAL, MEM_ATTACH_HOST, MEM_ATTACH_SINGLE].contains(&flags))?;
        stream.get().and_then(|_| memory::check_migratable(pointer as usize, size.max(1)))
    };
}

impl From<Extent> for [usize; 3] {
    fn from(Extent { width, height, depth }: Extent) -> Self {
        [width, height, depth]
    }
}

pub(super) fn rows(pointer: *const c_void, row_pitch: usize) -> Strided {
    Strided { row_pitch, ..Strided::linear(pointer as usize) }
}

pub(super) fn slices(memory: PitchedPointer, start: Position, extent: Extent) -> Result<Strided> {
    if start.x.saturating_add(extent.width) > memory.pitch {
        return Err(if start.x == 0 { Error::InvalidPitch } else { Error::InvalidValue });
    }
    require((extent.depth <= 1 && start.z == 0) || start.y.saturating_add(extent.height) <= memory.ysize)?;
    let slice_pitch = memory.pitch.saturating_mul(memory.ysize);
    let offsets = [start.x, start.y.saturating_mul(memory.pitch), start.z.saturating_mul(slice_pitch)];
    // An address that saturates fails the check of its range.
    let address = offsets.into_iter().fold(memory.ptr as usize, usize::saturating_add);
    Ok(Strided { address: if memory.ptr.is_null() { 0 } else { address }, row_pitch: memory.pitch, slice_pitch })
}

fn copy(to: Strided, from: Strided, extent: [usize; 3], kind: MemcpyKind) -> Result<Copy> {
    let (to_device, from_device) = match kind {
        MemcpyKind::MemcpyHostToHost | MemcpyKind::MemcpyDefault => (false, false),
        TO_DEVICE => (true, false),
        TO_HOST => (false, true),
        WITHIN_DEVICE => (true, true),
        _ => return Err(Error::InvalidDirection),
    };
    let (to, from) = (Side { memory: to, is_on_device: to_device }, Side { memory: from, is_on_device: from_device });
    Ok(Copy { to, from, extent })
}

pub(super) fn linear(to: *const c_void, from: *const c_void, size: usize, kind: MemcpyKind) -> Result<Copy> {
    planar(rows(to, size), rows(from, size), size, 1, kind)
}

pub(super) fn planar(to: Strided, from: Strided, width: usize, height: usize, kind: MemcpyKind) -> Result<Copy> {
    if width > to.row_pitch.min(from.row_pitch) {
        Err(Error::InvalidPitch)
    } else {
        copy(to, from, [width, height, 1], kind)
    }
}

/// Where an array takes part, positions in it and the extent count its elements.
pub(super) fn solid(
    Copy3d { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind }: Copy3d,
) -> Result<Copy> {
    let texels = |array: Array| (array.0 != 0).then(|| array.get().map(|array| array.texels)).transpose();
    let (to, from) = (texels(dstArray)?, texels(srcArray)?);
    require(to.zip(from).is_none_or(|(to, from)| to.format.bytes() == from.format.bytes()))?;
    let element = to.or(from).map_or(1, |texels| texels.format.bytes());
    let extent = Extent { width: extent.width.saturating_mul(element), ..extent };
    let side = |array: Option<Texels>, memory: PitchedPointer, start: Position| match array {
        Some(texels) if memory.ptr.is_null() => {
            texels.region([start.x.saturating_mul(element), start.y, start.z], extent.into())
        }
        Some(_) => Err(Error::InvalidValue),
        None => slices(memory, start, extent),
    };
    copy(side(to, dstPtr, dstPos)?, side(from, srcPtr, srcPos)?, extent.into(), kind)
}

fn between(to: *const c_void, to_device: i32, from: *const c_void, from_device: i32, size: usize) -> Result<Copy> {
    Device::get(to_device).and(Device::get(from_device))?;
    linear(to, from, size, WITHIN_DEVICE)
}

/// The address of part of a variable, for a copy whose direction with the host is `usual`.
pub(super) fn in_symbol(
    symbol: *const c_void,
    offset: usize,
    size: usize,
    kind: MemcpyKind,
    usual: MemcpyKind,
) -> Result<*const c_void> {
    let variable = program::symbol(symbol as usize)?;
    if ![usual, WITHIN_DEVICE, MemcpyKind::MemcpyDefault].contains(&kind) {
        return Err(Error::InvalidDirection);
    }
    require(offset.saturating_add(size) <= variable.len()).map(|()| (variable.start + offset) as _)
}

fn fill(to: Strided, value: i32, extent: [usize; 3]) -> Fill {
    Fill { to, value: value as u32, element_bytes: 1, extent }
}

fn fill_box(to: PitchedPointer, value: i32, extent: Extent) -> Result<Fill> {
    let sizes: [usize; 3] = extent.into();
    let start = if sizes.contains(&0) { Ok(Strided::linear(0)) } else { slices(to, Position::default(), extent) };
    Ok(fill(start.or(Err(Error::InvalidValue))?, value, sizes))
}

fn repeat(to: DevicePointer, value: u32, element_bytes: usize, count: usize) -> Result<Fill> {
    let size = count.checked_mul(element_bytes).ok_or(Error::InvalidValue)?;
    Ok(Fill { to: rows(to.0, size), value, element_bytes, extent: [size, 1, 1] })
}

fn repeat_rows(to: DevicePointer, pitch: usize, value: u32, bytes: usize, [width, height]: [usize; 2]) -> Result<Fill> {
    repeat(to, value, bytes, width).map(|row| Fill { to: rows(to.0, pitch), extent: [row.extent[0], height, 1], ..row })
}
