//! Copies and fills, which the driver takes as one row where it can.

use crate::api::{Copy3d, CopySide, Handle};
use crate::context::Context;
use anychip_hal::{Result, Strided};

/// The value of `CUmemorytype` that lets the driver tell from the address.
const UNIFIED: u32 = 4;

/// # Safety
/// Both sides stay valid until the stream has done the copy.
pub unsafe fn copy(context: &Context, to: Strided, from: Strided, extent: [usize; 3], stream: Handle) -> Result<()> {
    let [width, rows, slices] = extent;
    // SAFETY: The caller vouches for the memory.
    if rows * slices == 1 && unsafe { context.state.staging.copy(context, to.address, from.address, width, stream) }? {
        return Ok(());
    }
    // The driver counts the distance between slices in rows.
    let is_whole =
        |side: Strided| side.slice_pitch.is_multiple_of(side.row_pitch) && side.slice_pitch >= rows * side.row_pitch;
    let depth = if rows > 1 && is_whole(to) && is_whole(from) { slices } else { 1 };
    (0..slices).step_by(depth).try_for_each(|slice| {
        let describe = |side: Strided| CopySide {
            memory_type: UNIFIED,
            address: side.address + slice * side.slice_pitch,
            pitch: side.row_pitch,
            height: if depth > 1 { side.slice_pitch / side.row_pitch } else { rows },
            ..CopySide::default()
        };
        let copy = Copy3d { from: describe(from), to: describe(to), extent: [width, rows, depth] };
        // SAFETY: The caller vouches for the memory.
        context.call(|api| unsafe {
            if rows == 1 {
                (api.copy)(copy.to.address, copy.from.address, width, stream)
            } else {
                (api.copy_3d)(&copy, stream)
            }
        })
    })
}

/// # Safety
/// The memory stays valid until the stream has written it.
pub unsafe fn write(context: &Context, to: usize, data: &[u8], stream: Handle) -> Result<()> {
    let (from, size) = (data.as_ptr() as usize, data.len());
    // SAFETY: The caller vouches for the memory. The driver has read pageable memory when its call returns.
    unsafe {
        let is_staged = context.state.staging.copy_large(context, to, from, size, stream)?;
        if is_staged { Ok(()) } else { context.call(|api| (api.copy)(to, from, size, stream)) }
    }
}

/// # Safety
/// The memory stays valid until the stream has filled it.
pub unsafe fn fill(context: &Context, to: Strided, pattern: &[u8], extent: [usize; 3], stream: Handle) -> Result<()> {
    let [width, rows, slices] = extent;
    let (count, pitch) = (width / pattern.len(), to.row_pitch);
    let word = u32::from_le_bytes(std::array::from_fn(|index| pattern[index % pattern.len()]));
    (0..slices).map(|slice| to.address + slice * to.slice_pitch).try_for_each(|at| {
        // SAFETY: The caller vouches for the memory.
        context.call(|api| unsafe {
            match (pattern.len(), rows) {
                (1, 1) => (api.fill_8)(at, word as u8, count, stream),
                (2, 1) => (api.fill_16)(at, word as u16, count, stream),
                (_, 1) => (api.fill_32)(at, word, count, stream),
                (1, _) => (api.fill_rows_8)(at, pitch, word as u8, count, rows, stream),
                (2, _) => (api.fill_rows_16)(at, pitch, word as u16, count, rows, stream),
                _ => (api.fill_rows_32)(at, pitch, word, count, rows, stream),
            }
        })
    })
}
