//! Memory between processes, mappings and values in streams: each is one call of the driver.

use crate::api::{Api, Handle, Status};
use crate::context::Context;
use crate::{Nvidia, own};
use anychip_hal::sharing::{Access, Block, Sharing, Token};
use anychip_hal::{Error, Result, WordCommand};
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};

const PINNED: u32 = 1;
const ON_DEVICE: u32 = 1;
const FILE_DESCRIPTOR: u32 = 1;
const LAZY_PEER_ACCESS: u32 = 1;

#[repr(C)]
pub struct IpcHandle(Token);

/// `CUmemAllocationProp`.
#[repr(C)]
pub struct BlockProperties {
    kind: u32,
    handle_types: u32,
    location_type: u32,
    device: i32,
    rest: [usize; 2],
}

/// `CUmemAccessDesc`.
#[repr(C)]
pub struct AccessDescription {
    location_type: u32,
    device: i32,
    flags: u32,
}

struct Physical(&'static Api, u64);

impl Block for Physical {
    fn export(&self) -> Result<OwnedFd> {
        // SAFETY: The driver writes one new descriptor.
        unsafe {
            let file = self.0.ask(|out| (self.0.export_block)(out, self.1, FILE_DESCRIPTOR, 0))?;
            Ok(OwnedFd::from_raw_fd(file))
        }
    }
}

impl Drop for Physical {
    fn drop(&mut self) {
        // SAFETY: This value owns the handle, which belongs to no context.
        _ = unsafe { (self.0.release_block)(self.1) };
    }
}

impl Nvidia {
    /// For calls whose arguments only the driver can judge.
    fn pass_on<T: Default>(&self, mut function: impl FnMut(&Api, &mut T) -> Status) -> Result<T> {
        let (context, mut value) = (self.card.context()?, T::default());
        match context.insist(|api| function(api, &mut value)) {
            Status::INVALID_VALUE => Err(Error::BadArgument(context.api.describe(Status::INVALID_VALUE))),
            status => context.check(status).map(|()| value),
        }
    }
}

impl Sharing for Nvidia {
    unsafe fn export(&self, allocation: Range<usize>) -> Result<Token> {
        let mut handle = IpcHandle([0; 64]);
        // SAFETY: The driver writes one handle.
        self.pass_on(|api, ()| unsafe { (api.export_memory)(&mut handle, allocation.start) }).map(|()| handle.0)
    }

    fn open(&self, token: &Token) -> Result<Range<usize>> {
        // SAFETY: The driver checks the handle, and writes an address and then a size.
        unsafe {
            let start = self.pass_on(|api, out| (api.open_memory)(out, IpcHandle(*token), LAZY_PEER_ACCESS))?;
            self.pass_on(|api, size| (api.address_range)(&mut 0, size, start)).map(|size: usize| start..start + size)
        }
    }

    unsafe fn close(&self, opened: Range<usize>) -> Result<()> {
        // SAFETY: The caller is done with the memory.
        self.card.context()?.conclude(|api| unsafe { (api.close_memory)(opened.start) }).map(drop)
    }

    fn reserve(&self, size: usize, align: usize, wanted: usize) -> Result<usize> {
        // SAFETY: The driver writes one address.
        self.pass_on(|api, out| unsafe { (api.reserve)(out, size, align, wanted, 0) })
    }

    unsafe fn unreserve(&self, reserved: Range<usize>) -> Result<()> {
        // SAFETY: The contract is the same.
        self.pass_on(|api, ()| unsafe { (api.unreserve)(reserved.start, reserved.len()) })
    }

    fn create_block(&self, size: usize, is_exportable: bool) -> Result<Box<dyn Block>> {
        let handle_types = if is_exportable { FILE_DESCRIPTOR } else { 0 };
        let properties = BlockProperties {
            kind: PINNED,
            handle_types,
            location_type: ON_DEVICE,
            device: self.card.device,
            rest: [0; 2],
        };
        // SAFETY: The driver writes one handle.
        let handle = self.pass_on(|api, out| unsafe { (api.create_block)(out, size, &properties, 0) })?;
        Ok(Box::new(Physical(self.card.api, handle)))
    }

    fn import_block(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Block>> {
        let file = file.as_raw_fd() as usize;
        // SAFETY: The driver checks the file, and writes one handle.
        let handle = self.pass_on(|api, out| unsafe { (api.import_block)(out, file, FILE_DESCRIPTOR) })?;
        Ok(Box::new(Physical(self.card.api, handle)))
    }

    unsafe fn map(&self, range: Range<usize>, block: &dyn Block) -> Result<()> {
        let handle = own::<Physical>(block)?.1;
        // SAFETY: The contract is the same.
        self.pass_on(|api, ()| unsafe { (api.map)(range.start, range.len(), 0, handle, 0) })
    }

    unsafe fn unmap(&self, range: Range<usize>) -> Result<()> {
        // SAFETY: The contract is the same.
        self.pass_on(|api, ()| unsafe { (api.unmap)(range.start, range.len()) })
    }

    unsafe fn set_access(&self, range: Range<usize>, access: Access) -> Result<()> {
        let description =
            AccessDescription { location_type: ON_DEVICE, device: self.card.device, flags: access as u32 };
        // SAFETY: The contract is the same.
        self.pass_on(|api, ()| unsafe { (api.set_access)(range.start, range.len(), &description, 1) })
    }
}

/// # Safety
/// The word stays valid until the command is done.
pub unsafe fn submit_word(context: &Context, stream: Handle, command: WordCommand) -> Result<()> {
    let WordCommand { address, bytes, value, awaited } = command;
    if awaited.is_some_and(|(_, mask)| !mask << (64 - 8 * bytes) != 0) {
        return Err(Error::Unsupported("NVIDIA's streams cannot wait for a value under a mask".into()));
    }
    // SAFETY: The caller keeps the word valid. The comparisons have the driver's numbers.
    context.call(|api| unsafe {
        match (awaited, bytes) {
            (None, 4) => (api.write_32)(stream, address, value as u32, 0),
            (None, _) => (api.write_64)(stream, address, value, 0),
            (Some((comparison, _)), 4) => (api.await_32)(stream, address, value as u32, comparison as u32),
            (Some((comparison, _)), _) => (api.await_64)(stream, address, value, comparison as u32),
        }
    })
}
