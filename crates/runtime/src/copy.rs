//! Copies and sets. An extent is a width in bytes, a number of rows and a number of slices.

use crate::graph::Operation;
use crate::mapping::{self, Access};
use crate::{Error, Result, Role, Stream, memory, require};
use anychip_hal::{Command, Memory, Strided};

/// One end of a copy.
#[derive(Clone, Copy)]
pub struct Side {
    pub memory: Strided,
    /// The caller says that a device knows this memory.
    pub is_on_device: bool,
}

impl Side {
    /// Checks the side, and gives its kind unless it is the host's ordinary, pageable memory.
    pub(crate) fn check(&self, extent @ [width, rows, _]: [usize; 3], access: Access) -> Result<Option<Memory>> {
        let Strided { address, row_pitch, .. } = self.memory;
        if rows > 1 && row_pitch < width {
            return Err(Error::InvalidPitch);
        }
        let span = self.memory.span(extent).filter(|&span| address != 0 && span <= isize::MAX as usize);
        let span = span.filter(|&span| address.checked_add(span).is_some()).ok_or(Error::InvalidValue)?;
        match memory::find(address) {
            Some(memory::Allocation { origin: memory::Origin::Reservation, .. }) => {
                require(mapping::allows(address..address + span, access)).map(|()| Some(Memory::Device))
            }
            Some(allocation) if allocation.holds(address, span) => Ok(Some(allocation.kind)),
            // A range of host memory may be pinned only in part.
            Some(allocation) => require(matches!(allocation.origin, memory::Origin::Registered)).map(|()| None),
            None => require(!self.is_on_device).map(|()| None),
        }
    }
}

/// Makes one row of all, if they lie end to end on every side.
fn flatten(extent @ [width, rows, slices]: [usize; 3], sides: &[Strided]) -> [usize; 3] {
    let is_dense =
        |side: &Strided| (rows == 1 || side.row_pitch == width) && (slices == 1 || side.slice_pitch == width * rows);
    if sides.iter().all(is_dense) { [width * rows * slices, 1, 1] } else { extent }
}

#[derive(Clone, Copy)]
pub struct Copy {
    pub to: Side,
    pub from: Side,
    pub extent: [usize; 3],
}

impl Copy {
    /// Returns when the host may touch its pageable memory again; for other memory, at once.
    ///
    /// # Safety
    /// Host memory that no device knows is valid for the extent.
    pub unsafe fn enqueue(&self, stream: &Stream) -> Result<()> {
        // SAFETY: The contract is the same.
        let must_wait = !stream.capture_with(|| self.checked())? && unsafe { self.submit(stream, true) }?;
        if must_wait { stream.synchronize() } else { Ok(()) }
    }

    /// The copy as a node of a graph.
    pub fn checked(self) -> Result<Operation> {
        if !self.extent.contains(&0) {
            self.to.check(self.extent, Access::ReadWrite).and(self.from.check(self.extent, Access::Read))?;
        }
        Ok(Operation::Copy(self))
    }

    /// Touches even pageable memory only when the stream gets to the copy.
    pub(crate) unsafe fn submit_in_order(&self, stream: &Stream) -> Result<()> {
        // SAFETY: The graph's owner keeps the memory valid.
        unsafe { self.submit(stream, false) }.map(drop)
    }

    /// Waits, unless the copy stays within the stream's device.
    ///
    /// # Safety
    /// As for `enqueue`.
    pub unsafe fn run(&self, stream: &Stream) -> Result<()> {
        // SAFETY: The contract is the same.
        unsafe { self.submit(stream, true) }?;
        let is_own = |side: Side| {
            memory::find(side.memory.address)
                .is_some_and(|found| found.kind == Memory::Device && std::ptr::eq(found.device, stream.device()))
        };
        if self.extent.contains(&0) || is_own(self.to) && is_own(self.from) { Ok(()) } else { stream.synchronize() }
    }

    /// Tells whether the stream now holds on to pageable memory.
    unsafe fn submit(&self, stream: &Stream, may_read_now: bool) -> Result<bool> {
        stream.device().check()?;
        if self.extent.contains(&0) {
            return Ok(false);
        }
        if stream.role() == Role::Side {
            let Self { to, from, extent } = *self;
            // SAFETY: The copy was checked when its graph was launched, and freeing waits for that launch.
            return unsafe { stream.submit(Command::Copy { to: to.memory, from: from.memory, extent }) }
                .map(|()| false);
        }
        let (to_kind, from_kind) =
            (self.to.check(self.extent, Access::ReadWrite)?, self.from.check(self.extent, Access::Read)?);
        let (to, from) = (self.to.memory, self.from.memory);
        // SAFETY: Known memory is checked above, and freeing it waits for the stream. The caller vouches for the rest.
        unsafe {
            match flatten(self.extent, &[to, from]) {
                [size, 1, 1] if may_read_now && to_kind.is_some() && from_kind.is_none() => {
                    let data = std::slice::from_raw_parts(from.address as *const u8, size);
                    stream.submit(Command::Write { to: to.address, data }).map(|()| false)
                }
                extent => stream.submit(Command::Copy { to, from, extent }).map(|()| to_kind.and(from_kind).is_none()),
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Fill {
    pub to: Strided,
    /// Its low `element_bytes` bytes are repeated.
    pub value: u32,
    pub element_bytes: usize,
    pub extent: [usize; 3],
}

impl Fill {
    pub fn enqueue(&self, stream: &Stream) -> Result<()> {
        if stream.capture_with(|| self.checked())? { Ok(()) } else { self.submit(stream).map(drop) }
    }

    /// The fill as a node of a graph.
    pub fn checked(self) -> Result<Operation> {
        self.check().map(|_| Operation::Fill(self))
    }

    fn check(&self) -> Result<Option<Memory>> {
        require(matches!(self.element_bytes, 1 | 2 | 4))?;
        if self.extent.contains(&0) {
            return Ok(Some(Memory::Device));
        }
        let kind = Side { memory: self.to, is_on_device: true }.check(self.extent, Access::ReadWrite)?;
        require(kind.is_some() && (self.to.address | self.to.row_pitch).is_multiple_of(self.element_bytes))
            .map(|()| kind)
    }

    /// Waits only where the host could see the memory.
    pub fn run(&self, stream: &Stream) -> Result<()> {
        if self.submit(stream)? == Some(Memory::Device) { Ok(()) } else { stream.synchronize() }
    }

    fn submit(&self, stream: &Stream) -> Result<Option<Memory>> {
        stream.device().check()?;
        // As for a copy, a side stream's fill was checked earlier.
        let kind = if stream.role() == Role::Side { None } else { self.check()? };
        let pattern = &self.value.to_le_bytes()[..self.element_bytes];
        if self.extent.contains(&0) {
            return Ok(kind);
        }
        let extent = flatten(self.extent, &[self.to]);
        // SAFETY: The extent lies in one allocation, and freeing that waits for the stream.
        unsafe { stream.submit(Command::Fill { to: self.to, pattern, extent }) }.map(|()| kind)
    }
}
