//! A routine's work on the host: its threads, and its view of a device's memory.
//!
//! Memory that the host cannot touch is copied when it is asked for, and what may have been written is copied back at the
//! end. Requests share a copy only if their addresses and sizes are the same.

use crate::{Error, Ptr, PtrMut, Result, require};
use anychip_runtime::{Memory, Site, Stream, Strided, memory};
use parking_lot::Mutex;
use std::collections::{BTreeMap, btree_map::Entry};
use std::ops::Range;
use std::sync::Arc;

/// Runs work in a stream's order, or captures it. `nanoseconds` is roughly what it would take one thread.
pub fn enqueue(
    stream: &Stream, nanoseconds: f64, work: impl Fn(&Host) -> Result<()> + Send + Sync + 'static,
) -> Result<()> {
    Ok(stream.compute(nanoseconds as u64, Arc::new(move |site| Ok(Host::run(site, &mut &work)?)))?)
}

/// Runs work in a stream's order, and waits for its result. This cannot be captured.
pub fn wait_for<R: Send>(stream: &Stream, nanoseconds: f64, work: impl FnOnce(&Host) -> Result<R> + Send) -> Result<R> {
    let (mut work, mut result) = (Some(work), None);
    let mut once = |host: &Host| work.take().map_or(Ok(()), |work| work(host).map(|value| result = Some(value)));
    let once: &mut (dyn FnMut(&Host) -> Result<()> + Send) = &mut once;
    stream.compute_now(nanoseconds as u64, |site| Host::run(site, once))??;
    Ok(result.expect("the work has run"))
}

/// Runs work on host memory, at once and with no device.
pub fn directly(nanoseconds: f64, work: impl Fn(&Host) -> Result<()> + Sync) -> Result<()> {
    Site::on_host(nanoseconds as u64, |site| Host::run(site, &mut &work))?
}

pub struct Host<'a> {
    site: Site<'a>,
    staged: Mutex<BTreeMap<Region, Staged>>,
}

struct Staged {
    buffer: Vec<u128>,
    is_written: bool,
}

/// Runs of `width` bytes, `pitch` apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Region {
    address: usize,
    width: usize,
    runs: usize,
    pitch: usize,
}

impl Region {
    fn at(&self, address: usize) -> Strided {
        Strided { address, row_pitch: self.pitch, slice_pitch: self.pitch * self.runs }
    }
}

impl Host<'_> {
    fn run(site: Site, work: &mut dyn FnMut(&Host) -> Result<()>) -> Result<()> {
        let host = Host { site, staged: Mutex::default() };
        work(&host)?;
        for (region, Staged { buffer, .. }) in host.staged.into_inner().iter().filter(|(_, staged)| staged.is_written) {
            // SAFETY: The region was checked when it was read.
            unsafe {
                site.copy(region.at(region.address), region.at(buffer.as_ptr() as usize), region.width, region.runs)
            }?;
        }
        Ok(())
    }

    pub fn threads(&self) -> usize {
        self.site.team.size()
    }

    /// Runs a task for each index, on any of the threads.
    pub fn each(&self, count: usize, task: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
        let failure = Mutex::new(Ok(()));
        self.site.team.each(count, &|index| task(index).unwrap_or_else(|error| *failure.lock() = Err(error)));
        failure.into_inner()
    }

    /// Divides a range into `parts` for each thread, at multiples of `grain`.
    pub fn split(&self, count: usize, grain: usize, parts: usize, task: impl Fn(Range<usize>) + Sync) {
        let parts = if self.threads() == 1 { 1 } else { parts * self.threads() };
        let size = count.div_ceil(parts).max(1).next_multiple_of(grain);
        self.site.team.each(count.div_ceil(size), &|part| task(part * size..count.min((part + 1) * size)));
    }

    /// The host's address for `runs` runs of `width` elements, each `pitch` elements after the last.
    pub fn strided<T>(&self, pointer: Ptr<T>, width: usize, runs: usize, pitch: usize) -> Result<Place<T>> {
        self.reach(pointer.0, [width, runs, pitch], std::alloc::Layout::new::<T>(), false).map(Place::new)
    }

    /// The same, for memory that may be written. What lies between the runs is left alone.
    pub fn strided_mut<T>(&self, pointer: PtrMut<T>, width: usize, runs: usize, pitch: usize) -> Result<Place<T>> {
        self.reach(pointer.0, [width, runs, pitch], std::alloc::Layout::new::<T>(), true).map(Place::new)
    }

    pub fn slice<T>(&self, pointer: Ptr<T>, count: usize) -> Result<&[T]> {
        // SAFETY: The C caller gave this many elements.
        Ok(unsafe { std::slice::from_raw_parts(self.strided(pointer, count, 1, count)?.get(), count) })
    }

    /// No other slice of the same memory may be in use meanwhile.
    #[allow(clippy::mut_from_ref, reason = "the memory is the C caller's")]
    pub fn slice_mut<T>(&self, pointer: PtrMut<T>, count: usize) -> Result<&mut [T]> {
        // SAFETY: The C caller gave this many elements.
        Ok(unsafe { std::slice::from_raw_parts_mut(self.strided_mut(pointer, count, 1, count)?.get(), count) })
    }

    pub fn read<T: Copy>(&self, pointer: Ptr<T>) -> Result<T> {
        Ok(self.slice(pointer, 1)?[0])
    }

    pub fn write<T: Copy>(&self, pointer: PtrMut<T>, value: T) -> Result<()> {
        self.slice_mut(pointer, 1).map(|place| place[0] = value)
    }

    /// The same for elements of any type.
    pub fn reach(
        &self, address: usize, [width, runs, pitch]: [usize; 3], element: std::alloc::Layout, is_written: bool,
    ) -> Result<usize> {
        if width == 0 || runs == 0 {
            return Ok(element.align());
        }
        let bytes = |count: usize| count.checked_mul(element.size()).ok_or(Error::InvalidValue);
        let span = bytes((runs - 1).saturating_mul(pitch).saturating_add(width))?;
        require(span <= isize::MAX as usize && address.is_multiple_of(element.align()))?;
        let allocation = memory::find(address);
        if address == 0 || allocation.as_ref().is_some_and(|found| found.is_overrun(address, span)) {
            let why = format_args!("a library was given {span} bytes at {address:#x}, which are not all allocated");
            return Err(anychip_runtime::Error::IllegalAddress.because(why).into());
        } else if !self.site.must_stage() || allocation.is_none_or(|found| found.kind != Memory::Device) {
            return Ok(address);
        }
        let (width, runs, pitch) =
            if pitch <= width || runs == 1 { (span, 1, span) } else { (bytes(width)?, runs, bytes(pitch)?) };
        let (region, mut all) = (Region { address, width, runs, pitch }, self.staged.lock());
        let staged = match all.entry(region) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let mut buffer = vec![0; span.div_ceil(16)];
                // SAFETY: The region lies in an allocation, and the buffer is as large.
                unsafe { self.site.copy(region.at(buffer.as_mut_ptr() as usize), region.at(address), width, runs) }?;
                place.insert(Staged { buffer, is_written })
            }
        };
        staged.is_written |= is_written;
        Ok(staged.buffer.as_mut_ptr() as usize)
    }
}

/// An address in the host's memory, which holds until the work ends. Threads that share it keep to their own elements.
pub struct Place<T>(PtrMut<T>);

impl<T> Place<T> {
    pub fn new(address: usize) -> Self {
        Self(PtrMut::new(address))
    }

    pub fn get(self) -> *mut T {
        self.0.0 as _
    }

    pub fn offset(self, count: i64) -> Self {
        Self(self.0.offset(count))
    }
}

impl<T> Copy for Place<T> {}

impl<T> Clone for Place<T> {
    fn clone(&self) -> Self {
        *self
    }
}
