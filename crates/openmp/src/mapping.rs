//! One device's copies of the host's objects. A construct counts once for each that it names, however often it does.

use crate::items::{Item, Name, kind::*};
use crate::memory::{copy, release, upload};
use crate::{Failure, Result};
use anychip_runtime::{Memory, Stream, memory};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A part of an object keeps its place in blocks of this size, and so the alignment of its members.
const ALIGNMENT: usize = 64;
const POINTER: usize = size_of::<usize>();

#[derive(Default)]
pub struct Table {
    /// By the host's address.
    entries: BTreeMap<usize, Entry>,
    /// The device's values of the pointers that are attached, by their places on the host.
    attached: BTreeMap<usize, usize>,
    /// The device uses the host's own memory.
    pub is_unified: bool,
}

struct Entry {
    /// Where the object starts, of which this may be a later part.
    origin: usize,
    end: usize,
    on_device: usize,
    /// The allocation, and its count of references. Variables and associated memory have neither.
    owned: Option<(usize, usize)>,
    name: Name,
}

/// Reads a pointer that a construct names.
fn pointer_at(address: usize) -> usize {
    // SAFETY: The program's clause says that a pointer is here.
    unsafe { (address as *const usize).read_unaligned() }
}

impl Item {
    fn is_mapped(&self) -> bool {
        !self.is(LITERAL | PRIVATE | ATTACH)
    }

    /// The address that the program's code indexes from.
    fn origin(&self) -> usize {
        if self.is(POINTER_AND_OBJECT | ATTACH) && !self.is(LITERAL) { pointer_at(self.base) } else { self.base }
    }
}

impl Table {
    fn holding(&self, address: usize) -> Option<(usize, &Entry)> {
        self.entries
            .range(..=address)
            .next_back()
            .filter(|(_, entry)| address < entry.end)
            .map(|(&start, entry)| (start, entry))
    }

    pub fn locate(&self, address: usize) -> Option<usize> {
        let own = self.holding(address).map(|(start, entry)| entry.on_device + (address - start));
        own.or(self.is_unified.then_some(address))
    }

    /// The start of the entry that serves an item. One that the compiler added needs only a part to be mapped.
    fn find(&self, item: &Item) -> Result<Option<usize>> {
        let end =
            item.start.checked_add(item.size).ok_or_else(|| Failure(format!("{} has a negative length", item.name)))?;
        let within = || self.entries.range(item.start..end).next().map(|(&start, entry)| (start, entry));
        match self.holding(item.start).or_else(within) {
            Some((start, entry)) if start <= item.start && end <= entry.end || item.is(IMPLICIT) => Ok(Some(start)),
            Some((start, entry)) => Err(Failure(format!(
                "{}, of {} bytes, overlaps only in part with {}, of {} bytes, which is already mapped",
                item.name,
                item.size,
                entry.name,
                entry.end - start
            ))),
            None if item.is(PRESENT) && !self.is_unified => {
                Err(Failure(format!("{} is not present on the device", item.name)))
            }
            None => Ok(None),
        }
    }

    /// What the device's code uses for an item's origin. That of an item that is not mapped stays as it is.
    pub fn translate(&self, item: &Item) -> usize {
        let found = self.find(&Item { kind: item.kind | IMPLICIT, ..*item }).ok().flatten();
        let later = || self.entries.range(item.start..).next().filter(|(_, entry)| entry.origin <= item.start);
        let shift =
            found.or_else(|| Some(*later()?.0)).map_or(0, |start| self.entries[&start].on_device.wrapping_sub(start));
        item.origin().wrapping_add(shift)
    }

    pub fn associate(&mut self, host: Range<usize>, on_device: usize) -> bool {
        match self.entries.range(..host.end).next_back().filter(|(_, entry)| entry.end > host.start) {
            Some((&start, entry)) => start == host.start && entry.on_device == on_device,
            None => self
                .entries
                .insert(
                    host.start,
                    Entry { origin: host.start, end: host.end, on_device, owned: None, name: Name::default() },
                )
                .is_none(),
        }
    }

    pub fn dissociate(&mut self, host: usize) -> bool {
        self.entries.get(&host).is_some_and(|entry| entry.owned.is_none()) && self.remove(host).is_some()
    }

    /// With unified memory, each variable is a pointer to the host's.
    pub fn add_variable(&mut self, stream: &Stream, host: usize, on_device: Range<usize>) -> Result<()> {
        self.associate(host..host + on_device.len(), on_device.start);
        if self.is_unified { upload(stream, on_device.start, host, on_device.len()) } else { Ok(()) }
    }

    fn remove(&mut self, start: usize) -> Option<Entry> {
        let entry = self.entries.remove(&start)?;
        self.attached.extract_if(start..entry.end, |_, _| true).for_each(drop);
        Some(entry)
    }

    fn create(&mut self, item: &Item) -> Result<usize> {
        let padding = item.start.wrapping_sub(item.origin()) % ALIGNMENT;
        let allocation = memory::allocate(item.size.saturating_add(padding), Memory::Device, 0).map_err(|error| {
            Failure(format!("{}, of {} bytes, cannot be allocated ({error:?})", item.name, item.size))
        })?;
        let (end, owned) = (item.start + item.size, Some((allocation, 0)));
        self.entries.insert(
            item.start,
            Entry { origin: item.origin(), end, on_device: allocation + padding, owned, name: item.name },
        );
        Ok(item.start)
    }

    pub fn enter(&mut self, stream: &Stream, items: &[Item]) -> Result<()> {
        let (mut counted, mut new) = (BTreeSet::new(), BTreeSet::new());
        for item in items.iter().filter(|item| item.is_mapped()) {
            let start = match self.find(item)? {
                Some(start) => start,
                None if item.size == 0 || self.is_unified => continue,
                None => self.create(item).inspect(|&start| _ = new.insert(start))?,
            };
            if let Some((_, references)) = self.entries.get_mut(&start).and_then(|entry| entry.owned.as_mut()) {
                *references += usize::from(counted.insert(start));
            }
            if item.is(TO) && (item.is(ALWAYS) || new.contains(&start)) {
                self.transfer(stream, start, item.start..item.start + item.size, true)?;
            }
        }
        for item in items.iter().filter(|item| item.is(POINTER_AND_OBJECT | ATTACH) && !item.is(PRIVATE)) {
            let is_new = |address| self.holding(address).is_some_and(|(start, _)| new.contains(&start));
            let is_due = !item.is(ATTACH) || item.is(ALWAYS) || is_new(item.base) || is_new(item.start);
            // A lambda's capture is a literal, and `start` is what it refers to.
            let value = if item.is(LITERAL) {
                self.locate(item.start)
            } else {
                self.locate(item.start).map(|_| self.translate(&Item { size: 0, ..*item }))
            };
            if let (true, Some((start, _)), Some(value)) = (is_due, self.holding(item.base), value) {
                self.attached.insert(item.base, value);
                self.write_pointers(stream, start, item.base..item.base + POINTER)?;
            }
        }
        Ok(())
    }

    pub fn exit(&mut self, stream: &Stream, items: &[Item]) -> Result<()> {
        let (mut found, mut counted, mut ending) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for item in items.iter().filter(|item| item.is_mapped()) {
            // Letting go of more than was mapped does no harm.
            let lenience = if item.is(FROM) { 0 } else { IMPLICIT };
            let Some(start) = self.find(&Item { kind: item.kind | lenience, ..*item })? else { continue };
            found.push((item, start));
            if let Some((_, references)) = self.entries.get_mut(&start).and_then(|entry| entry.owned.as_mut()) {
                *references = if item.is(DELETE) { 0 } else { references.saturating_sub(counted.insert(start).into()) };
                ending.extend((*references == 0).then_some(start));
            }
        }
        for (item, start) in
            found.into_iter().filter(|(item, start)| item.is(FROM) && (item.is(ALWAYS) || ending.contains(start)))
        {
            self.transfer(stream, start, item.start..item.start + item.size, false)?;
        }
        ending
            .into_iter()
            .filter_map(|start| self.remove(start)?.owned)
            .try_for_each(|(allocation, _)| release(allocation))
    }

    pub fn update(&self, stream: &Stream, item: &Item) -> Result<()> {
        let Some(start) = self.find(item)? else { return Ok(()) };
        let directions = [(FROM, false), (TO, true)].into_iter().filter(|&(bit, _)| item.is(bit));
        directions
            .into_iter()
            .try_for_each(|(_, is_upload)| self.transfer(stream, start, item.start..item.start + item.size, is_upload))
    }

    /// Copies what an entry has of a range. Each side keeps its own value of a pointer that is attached.
    fn transfer(&self, stream: &Stream, start: usize, range: Range<usize>, is_upload: bool) -> Result<()> {
        let entry = &self.entries[&start];
        let range = range.start.max(start)..range.end.min(entry.end);
        let on_device = entry.on_device + (range.start - start);
        if is_upload {
            upload(stream, on_device, range.start, range.len())?;
            return self.write_pointers(stream, start, range);
        }
        let kept: Vec<_> = self.attached.range(range.clone()).map(|(&place, _)| (place, pointer_at(place))).collect();
        copy(stream, range.start, on_device, range.len())?;
        // SAFETY: These are the host's pointers, as they were.
        kept.into_iter().for_each(|(place, value)| unsafe { (place as *mut usize).write_unaligned(value) });
        Ok(())
    }

    fn write_pointers(&self, stream: &Stream, start: usize, range: Range<usize>) -> Result<()> {
        self.attached.range(range).try_for_each(|(place, value)| {
            upload(
                stream,
                self.entries[&start].on_device + (place - start),
                std::ptr::from_ref(value) as usize,
                POINTER,
            )
        })
    }
}
