//! Copies, and the functions of `omp.h` for a device's memory.

use crate::devices::{self, Target};
use crate::{Result, carry_out};
use anychip_runtime::copy::{Copy, Fill, Side};
use anychip_runtime::{Memory, Stream, Strided, memory};

const FAILED: i32 = -1;

fn linear(to: usize, from: usize, size: usize) -> Copy {
    let [to, from] = [to, from].map(|address| Side { memory: Strided::linear(address), is_on_device: false });
    Copy { to, from, extent: [size, 1, 1] }
}

/// Waits for the stream, and for the copy.
pub fn copy(stream: &Stream, to: usize, from: usize, size: usize) -> Result<()> {
    upload(stream, to, from, size).and_then(|()| Ok(stream.synchronize()?))
}

/// The host's ordinary memory has been read when this returns.
pub fn upload(stream: &Stream, to: usize, from: usize, size: usize) -> Result<()> {
    // SAFETY: The program names both sides.
    Ok(unsafe { linear(to, from, size).enqueue(stream) }?)
}

pub fn release(allocation: usize) -> Result<()> {
    // SAFETY: The program is done with it.
    Ok(unsafe { memory::free(allocation, &[Memory::Device]) }?)
}

/// Here, -1 is the host.
fn target(number: i32) -> Result<Option<Target>> {
    if number == -1 { Ok(None) } else { Target::numbered(number.into()) }
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_num_devices() -> i32 {
    carry_out(None, devices::count) as i32
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_initial_device() -> i32 {
    omp_get_num_devices()
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_device_num() -> i32 {
    omp_get_num_devices()
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_alloc(size: usize, device: i32) -> usize {
    match target(device) {
        Ok(Some(_selected)) => memory::allocate(size, Memory::Device, 0).unwrap_or(0),
        // SAFETY: Any size may be asked for.
        Ok(None) if size > 0 => unsafe { libc::malloc(size) as usize },
        _ => 0,
    }
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_free(address: usize, device: i32) {
    carry_out(None, || {
        if let Some(_selected) = target(device)? {
            return release(address);
        }
        // SAFETY: The program had the address from `omp_target_alloc`.
        unsafe { libc::free(address as _) };
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_mapped_ptr(address: usize, device: i32) -> usize {
    let locate = || {
        Result::Ok(match target(device)? {
            Some(target) => target.table()?.locate(address),
            None => Some(address),
        })
    };
    locate().ok().flatten().unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_is_present(address: usize, device: i32) -> i32 {
    (omp_get_mapped_ptr(address, device) != 0).into()
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_is_accessible(address: usize, size: usize, device: i32) -> i32 {
    let is_shared =
        memory::find(address).is_some_and(|found| found.kind != Memory::Device && found.holds(address, size));
    target(device)
        .is_ok_and(|target| target.is_none_or(|it| is_shared || it.stream.device().info().shares_host_memory))
        .into()
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_associate_ptr(host: usize, on_device: usize, size: usize, offset: usize, device: i32) -> i32 {
    let associate =
        |target: Target| Some(target.table().ok()?.associate(host..host.checked_add(size)?, on_device + offset));
    if host != 0 && size > 0 && target(device).ok().flatten().and_then(associate) == Some(true) { 0 } else { FAILED }
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_disassociate_ptr(host: usize, device: i32) -> i32 {
    let dissociate = |target: Target| Some(target.table().ok()?.dissociate(host));
    if target(device).ok().flatten().and_then(dissociate) == Some(true) { 0 } else { FAILED }
}

/// Copies each `(to, from, size)` between two devices, either of which may be the host.
fn copy_runs(devices: [i32; 2], mut runs: impl Iterator<Item = (usize, usize, usize)>) -> i32 {
    let all = || {
        let (to, from) = (target(devices[0])?, target(devices[1])?);
        let outcome = match from.as_ref().or(to.as_ref()) {
            Some(target) => runs.try_for_each(|(to, from, size)| copy(&target.stream, to, from, size)),
            None => {
                // SAFETY: The program names both sides.
                runs.for_each(|(to, from, size)| unsafe { std::ptr::copy(from as *const u8, to as *mut u8, size) });
                Ok(())
            }
        };
        // Each restores the device that it found.
        drop((from, to));
        outcome
    };
    all().map_or(FAILED, |()| 0)
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_memcpy(
    to: usize, from: usize, size: usize, to_offset: usize, from_offset: usize, to_device: i32, from_device: i32,
) -> i32 {
    if size > 0 && (to == 0 || from == 0) {
        return FAILED;
    }
    copy_runs([to_device, from_device], [(to + to_offset, from + from_offset, size)].into_iter())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn omp_target_memcpy_rect(
    to: usize, from: usize, element: usize, dimensions: i32, volume: *const usize, to_offsets: *const usize,
    from_offsets: *const usize, to_sizes: *const usize, from_sizes: *const usize, to_device: i32, from_device: i32,
) -> i32 {
    let lists = [volume, to_offsets, from_offsets, to_sizes, from_sizes];
    if to == 0 && from == 0 {
        // This asks for the most dimensions that there can be.
        return i32::MAX;
    } else if to == 0 || from == 0 || dimensions < 1 || lists.iter().any(|list| list.is_null()) {
        return FAILED;
    }
    // SAFETY: The program gives a number for each dimension.
    let [volume, to_offsets, from_offsets, to_sizes, from_sizes] =
        lists.map(|list| unsafe { std::slice::from_raw_parts(list, dimensions as usize) });
    let (&width, outer) = volume.split_last().expect("there is a dimension");
    let place = |mut row: usize, offsets: &[usize], sizes: &[usize]| {
        let (mut index, mut pitch) = (offsets[outer.len()], 1);
        for at in (0..outer.len()).rev() {
            pitch *= sizes[at + 1];
            (index, row) = (index + (offsets[at] + row % outer[at]) * pitch, row / outer[at]);
        }
        index * element
    };
    let run =
        |row| (to + place(row, to_offsets, to_sizes), from + place(row, from_offsets, from_sizes), width * element);
    copy_runs([to_device, from_device], (0..outer.iter().product()).map(run))
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_memset(address: usize, byte: i32, size: usize, device: i32) -> usize {
    carry_out(None, || {
        let fill =
            Fill { to: Strided::linear(address), value: u32::from(byte as u8), element_bytes: 1, extent: [size, 1, 1] };
        match target(device)? {
            Some(target) => fill.enqueue(&target.stream).and_then(|()| target.stream.synchronize())?,
            // SAFETY: The program names the memory.
            None => unsafe { (address as *mut u8).write_bytes(byte as u8, size) },
        }
        Ok(address)
    })
}
