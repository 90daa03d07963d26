//! Arrays, textures and surfaces. An array is plain device memory, and a texture or surface is the address of a
//! [`Sampler`] that the device library interprets, so all devices give the same answers.

use crate::copy::Side;
use crate::mapping::Access;
use crate::{Device, Error, Memory, Result, Strided, memory, require};
use anychip_hal::Command;

pub const MAX_WIDTH: usize = 1 << 17;
pub const MAX_LINEAR_WIDTH: usize = 1 << 28;
pub const MAX_HEIGHT: usize = 1 << 16;
pub const MAX_DEPTH: usize = 1 << 14;
pub const PITCH_ALIGNMENT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Kind {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Format {
    pub kind: Kind,
    pub channel_bytes: u32,
    pub channels: u32,
}

impl Format {
    /// From the bits of each of four channels.
    pub fn new(kind: Kind, bits: [i32; 4]) -> Result<Format> {
        let channels = bits.iter().take_while(|&&each| each == bits[0]).count();
        let is_valid = matches!((kind, bits[0]), (_, 16 | 32) | (Kind::Signed | Kind::Unsigned, 8))
            && channels != 3
            && bits[channels..].iter().all(|&unused| unused == 0);
        is_valid
            .then_some(Format { kind, channel_bytes: bits[0] as u32 / 8, channels: channels as u32 })
            .ok_or(Error::InvalidChannels)
    }

    pub fn bytes(self) -> usize {
        (self.channel_bytes * self.channels) as usize
    }
}

/// Texels in device memory. A height or depth of zero means that there is no such dimension.
#[derive(Clone, Copy)]
pub struct Texels {
    pub memory: Strided,
    pub extent: [usize; 3],
    pub format: Format,
}

impl Texels {
    /// Rows of memory that the program allocated.
    pub fn within(memory: Strided, extent: [usize; 3], format: Format) -> Result<Texels> {
        let texels = Texels { memory, extent, format };
        let most = if extent[1] == 0 { MAX_LINEAR_WIDTH } else { MAX_WIDTH };
        require(
            (1..=most).contains(&extent[0]) && extent[1] <= MAX_HEIGHT && memory.address.is_multiple_of(format.bytes()),
        )?;
        require(memory.row_pitch.is_multiple_of(PITCH_ALIGNMENT))?;
        require(Side { memory, is_on_device: true }.check(texels.byte_extent(), Access::Read)?.is_some())
            .map(|()| texels)
    }

    fn byte_extent(&self) -> [usize; 3] {
        let [width, height, depth] = self.extent.map(|size| size.max(1));
        [width * self.format.bytes(), height, depth]
    }

    /// The memory of a box whose corner and extent count bytes, rows and slices.
    pub fn region(&self, corner: [usize; 3], extent: [usize; 3]) -> Result<Strided> {
        require((0..3).all(|axis| corner[axis].saturating_add(extent[axis]) <= self.byte_extent()[axis]))?;
        let Strided { address, row_pitch, slice_pitch } = self.memory;
        Ok(Strided { address: address + corner[0] + corner[1] * row_pitch + corner[2] * slice_pitch, ..self.memory })
    }

    /// The memory of bytes that run on from row to row. An array's rows have no gaps.
    pub fn run(&self, x: usize, y: usize, bytes: usize) -> Result<usize> {
        let [width, height, _] = self.byte_extent();
        let start = y.saturating_mul(width).saturating_add(x);
        require(x < width && start.saturating_add(bytes) <= width * height).map(|()| self.memory.address + start)
    }
}

/// One level of an array, which is freed with it.
pub struct Array {
    pub texels: Texels,
    pub flags: u32,
    pub device: &'static Device,
}

impl Array {
    pub fn new(extent @ [width, height, depth]: [usize; 3], format: Format, flags: u32) -> Result<Array> {
        require((1..=MAX_WIDTH).contains(&width) && height <= MAX_HEIGHT && depth <= MAX_DEPTH)?;
        let row_pitch = width * format.bytes();
        let slice_pitch = row_pitch * height.max(1);
        let address = memory::allocate(slice_pitch * depth.max(1), Memory::Device, 0)?;
        let texels = Texels { memory: Strided { address, row_pitch, slice_pitch }, extent, format };
        Ok(Array { texels, flags, device: Device::current()? })
    }

    /// # Safety
    /// Nothing uses the array after this call.
    pub unsafe fn free(&self) -> Result<()> {
        // SAFETY: The contract is the same.
        unsafe { memory::free(self.texels.memory.address, &[Memory::Device]) }
    }
}

/// How a texture reads its texels, in the numbers of the runtime API.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Sampling {
    pub address_modes: [u32; 3],
    pub is_linear: u32,
    pub scales_values: u32,
    pub scales_coordinates: u32,
    pub border: [f32; 4],
    pub is_linear_between_levels: u32,
    pub level_bias: f32,
    pub level_limits: [f32; 2],
}

/// As in `device/texture.cpp`. A texture with several levels has one for each, in a row.
#[repr(C)]
struct Sampler {
    address: usize,
    row_pitch: usize,
    slice_pitch: usize,
    size: [u32; 3],
    format: Format,
    sampling: Sampling,
    levels: u32,
    padding: u32,
}

/// Returns the address that kernels take as a texture or surface. It is freed as any device memory.
pub fn create_sampler(levels: &[Texels], sampling: Sampling) -> Result<usize> {
    let format = levels.first().ok_or(Error::InvalidValue)?.format;
    if sampling.scales_values != 0 && format.kind != Kind::Float && format.channel_bytes == 4 {
        return Err(Error::InvalidReadMode);
    } else if sampling.is_linear != 0 && format.kind != Kind::Float && sampling.scales_values == 0 {
        return Err(Error::InvalidFilter);
    }
    let describe = |&Texels { memory: Strided { address, row_pitch, slice_pitch }, extent, format }: &Texels| {
        let size = extent.map(|size| size.max(1) as u32);
        Sampler { address, row_pitch, slice_pitch, size, format, sampling, levels: levels.len() as u32, padding: 0 }
    };
    let samplers: Vec<_> = levels.iter().map(describe).collect();
    let to = memory::allocate(size_of_val(&samplers[..]), Memory::Device, 0)?;
    // A queue of its own keeps this from waiting for the program's streams, or being captured.
    let queue = Device::current()?.hal.create_queue(0)?;
    // SAFETY: A sampler has no uninitialised padding, and the allocation has room for them all.
    unsafe {
        let data = std::slice::from_raw_parts(samplers.as_ptr().cast(), size_of_val(&samplers[..]));
        queue.submit(Command::Write { to, data })?;
        crate::function::note_sampler(to, data);
    }
    queue.finish()?;
    Ok(to)
}
