//! Copies and sets.

use crate::types::*;
use anychip_runtime::copy::{Copy, Fill, Side};
use anychip_runtime::{Device, Error, Result, Strided, memory, program, require};
use std::ffi::c_void;

const TO_DEVICE: MemcpyKind = MemcpyKind::MemcpyHostToDevice;
const TO_HOST: MemcpyKind = MemcpyKind::MemcpyDeviceToHost;
const WITHIN_DEVICE: MemcpyKind = MemcpyKind::MemcpyDeviceToDevice;
const CPU_DEVICE_ID: i32 = -1;

functions! {
    #![streams]
    cudaMemcpy, hipMemcpy (to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind) =>
        linear(to, from, size, kind)?.run(&*Stream::NULL.get()?);
    cudaMemcpyAsync, hipMemcpyAsync (
        to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind, stream: Stream = 0,
    ) => linear(to, from, size, kind)?.enqueue(&*stream.get()?);
    hipMemcpyWithStream (to: *mut c_void, from: *const c_void, size: usize, kind: MemcpyKind, stream: Stream) =>
        linear(to, from, size, kind)?.run(&*stream.get()?);
    hipMemcpyHtoD (to: *mut c_void, from: *const c_void, size: usize) =>
        linear(to, from, size, TO_DEVICE)?.run(&*Stream::NULL.get()?);
    hipMemcpyDtoH (to: *mut c_void, from: *mut c_void, size: usize) =>
        linear(to, from, size, TO_HOST)?.run(&*Stream::NULL.get()?);
    hipMemcpyDtoD (to: *mut c_void, from: *mut c_void, size: usize) =>
        linear(to, from, size, WITHIN_DEVICE)?.run(&*Stream::NULL.get()?);
    hipMemcpyHtoDAsync (to: *mut c_void, from: *const c_void, size: usize, stream: Stream) =>
        linear(to, from, size, TO_DEVICE)?.enqueue(&*stream.get()?);
    hipMemcpyDtoHAsync (to: *mut c_void, from: *mut c_void, size: usize, stream: Stream) =>
        linear(to, from, size, TO_HOST)?.enqueue(&*stream.get()?);
    hipMemcpyDtoDAsync (to: *mut c_void, from: *mut c_void, size: usize, stream: Stream) =>
        linear(to, from, size, WITHIN_DEVICE)?.enqueue(&*stream.get()?);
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
        repeat(to, [value as u8], size)?.run(&*Stream::NULL.get()?);
    cudaMemsetAsync, hipMemsetAsync (to: *mut c_void, value: i32, size: usize, stream: Stream = 0) =>
        repeat(to, [value as u8], size)?.enqueue(&*stream.get()?);
    hipMemsetD8 (to: *mut c_void, value: Byte, count: usize) => repeat(to, [value.0], count)?.run(&*Stream::NULL.get()?);
    hipMemsetD8Async (to: *mut c_void, value: Byte, count: usize, stream: Stream = 0) =>
        repeat(to, [value.0], count)?.enqueue(&*stream.get()?);
    hipMemsetD16 (to: *mut c_void, value: u16, count: usize) =>
        repeat(to, value.to_ne_bytes(), count)?.run(&*Stream::NULL.get()?);
    hipMemsetD16Async (to: *mut c_void, value: u16, count: usize, stream: Stream = 0) =>
        repeat(to, value.to_ne_bytes(), count)?.enqueue(&*stream.get()?);
    hipMemsetD32 (to: *mut c_void, value: i32, count: usize) =>
        repeat(to, value.to_ne_bytes(), count)?.run(&*Stream::NULL.get()?);
    hipMemsetD32Async (to: *mut c_void, value: i32, count: usize, stream: Stream = 0) =>
        repeat(to, value.to_ne_bytes(), count)?.enqueue(&*stream.get()?);
    cudaMemset2D, hipMemset2D (to: *mut c_void, pitch: usize, value: i32, width: usize, height: usize) =>
        fill(rows(to, pitch), value, [width, height, 1]).run(&*Stream::NULL.get()?);
    cudaMemset2DAsync, hipMemset2DAsync (
        to: *mut c_void, pitch: usize, value: i32, width: usize, height: usize, stream: Stream = 0,
    ) => fill(rows(to, pitch), value, [width, height, 1]).enqueue(&*stream.get()?);
    cudaMemset3D, hipMemset3D (to: PitchedPointer, value: i32, extent: Extent) =>
        fill(slices(to, Position::default(), extent)?, value, extent.into()).run(&*Stream::NULL.get()?);
    cudaMemset3DAsync, hipMemset3DAsync (to: PitchedPointer, value: i32, extent: Extent, stream: Stream = 0) =>
        fill(slices(to, Position::default(), extent)?, value, extent.into()).enqueue(&*stream.get()?);

    // Where managed memory lies never changes a result, so these hints are only checked.
    cudaMemPrefetchAsync, hipMemPrefetchAsync (pointer: *const c_void, size: usize, device: i32, stream: Stream = 0) => {
        if device != CPU_DEVICE_ID {
            Device::get(device)?;
        }
        stream.get().and_then(|_| memory::check_migratable(pointer as usize, size))
    };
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

fn rows(pointer: *const c_void, row_pitch: usize) -> Strided {
    Strided { row_pitch, ..Strided::linear(pointer as usize) }
}

fn slices(memory: PitchedPointer, start: Position, extent: Extent) -> Result<Strided> {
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

fn linear(to: *const c_void, from: *const c_void, size: usize, kind: MemcpyKind) -> Result<Copy> {
    planar(rows(to, size), rows(from, size), size, 1, kind)
}

fn planar(to: Strided, from: Strided, width: usize, height: usize, kind: MemcpyKind) -> Result<Copy> {
    if width > to.row_pitch.min(from.row_pitch) {
        Err(Error::InvalidPitch)
    } else {
        copy(to, from, [width, height, 1], kind)
    }
}

fn solid(Copy3d { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind }: Copy3d) -> Result<Copy> {
    // No call makes an array.
    require(srcArray.0 == 0 && dstArray.0 == 0)?;
    copy(slices(dstPtr, dstPos, extent)?, slices(srcPtr, srcPos, extent)?, extent.into(), kind)
}

fn between(to: *const c_void, to_device: i32, from: *const c_void, from_device: i32, size: usize) -> Result<Copy> {
    Device::get(to_device).and(Device::get(from_device))?;
    linear(to, from, size, WITHIN_DEVICE)
}

/// The address of part of a variable, for a copy whose direction with the host is `usual`.
fn in_symbol(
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

fn fill(to: Strided, value: i32, extent: [usize; 3]) -> Fill<1> {
    Fill { to, pattern: [value as u8], extent }
}

fn repeat<const N: usize>(to: *const c_void, pattern: [u8; N], count: usize) -> Result<Fill<N>> {
    let size = count.checked_mul(N).ok_or(Error::InvalidValue)?;
    Ok(Fill { to: rows(to, size), pattern, extent: [size, 1, 1] })
}
