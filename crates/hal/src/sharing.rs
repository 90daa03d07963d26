//! Memory that other processes can reach, and memory that a program maps by hand.

use crate::{Error, Result};
use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, fcntl_get_seals, memfd_create};
use std::any::Any;
use std::fs::File;
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::MetadataExt;

/// Names an allocation to another process of this machine. Only the back end that made it knows its meaning.
pub type Token = [u8; 64];

/// Blocks, reservations and mappings come in multiples of this.
pub const GRANULARITY: usize = 2 << 20;

pub trait Sharing: Send + Sync {
    /// Lets other processes open an allocation, until it is freed.
    ///
    /// # Safety
    /// The range is one allocation of device memory. A device that shares the host's memory is idle.
    unsafe fn export(&self, allocation: Range<usize>) -> Result<Token>;

    /// The token may hold any bytes.
    fn open(&self, token: &Token) -> Result<Range<usize>>;

    /// # Safety
    /// `open` gave the range, and nothing uses it.
    unsafe fn close(&self, opened: Range<usize>) -> Result<()>;

    /// Sets addresses aside, at `wanted` if that is possible and not zero. `align` is a power of two.
    fn reserve(&self, size: usize, align: usize, wanted: usize) -> Result<usize>;

    /// # Safety
    /// `reserve` gave the range, and nothing is mapped in it.
    unsafe fn unreserve(&self, reserved: Range<usize>) -> Result<()>;

    fn create_block(&self, size: usize, is_exportable: bool) -> Result<Box<dyn Block>>;

    /// The file may be any. It stays the caller's.
    fn import_block(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Block>>;

    /// Maps the start of a block, with no access yet.
    ///
    /// # Safety
    /// The range is reserved and not mapped.
    unsafe fn map(&self, range: Range<usize>, block: &dyn Block) -> Result<()>;

    /// # Safety
    /// The range is one whole mapping, and nothing uses it.
    unsafe fn unmap(&self, range: Range<usize>) -> Result<()>;

    /// Sets what this device may do.
    ///
    /// # Safety
    /// The range is mapped, and no unfinished command needs more.
    unsafe fn set_access(&self, range: Range<usize>, access: Access) -> Result<()>;
}

/// Device memory that has no address until it is mapped.
pub trait Block: Any + Send + Sync {
    fn export(&self) -> Result<OwnedFd>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    None = 0,
    Read = 1,
    ReadWrite = 3,
}

/// A file in memory that the user's other processes can open by a token, while this one keeps it.
pub struct SharedFile {
    pub file: File,
}

/// Starts each of its tokens.
const MAGIC: u64 = u64::from_le_bytes(*b"anychip1");

fn failed(error: std::io::Error) -> Error {
    Error::Driver(format!("cannot share memory: {error}"))
}

impl SharedFile {
    pub fn create() -> Result<Self> {
        let create = || {
            let file = memfd_create("anychip", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?;
            fcntl_add_seals(&file, SealFlags::SHRINK).map(|()| Self { file: file.into() })
        };
        create().map_err(|error| failed(error.into()))
    }

    pub fn grow(&self, size: usize) -> Result<()> {
        let length = self.file.metadata().map_err(failed)?.len();
        self.file.set_len(length.max(size as u64)).map_err(failed)
    }

    /// Names a part of the file.
    pub fn token(&self, part: Range<usize>) -> Result<Token> {
        let (process, inode) = (std::process::id().into(), self.file.metadata().map_err(failed)?.ino());
        let words = [MAGIC, process, self.file.as_raw_fd() as u64, inode, part.start as u64, part.end as u64, 0, 0];
        Ok(std::array::from_fn(|at| words[at / 8].to_le_bytes()[at % 8]))
    }

    /// The file and part that a token names. The part is not empty, and stays within the file.
    pub fn open(token: &Token) -> Result<(File, Range<usize>)> {
        let [magic, process, descriptor, inode, start, end] =
            std::array::from_fn(|at| u64::from_le_bytes(token.as_chunks().0[at]));
        let path = format!("/proc/{process}/fd/{descriptor}");
        let is_named = |found: std::fs::Metadata| found.ino() == inode && start < end && end <= found.len();
        let file = (magic == MAGIC && std::fs::metadata(&path).is_ok_and(is_named))
            .then(|| File::options().read(true).write(true).open(&path).ok())
            .flatten()
            .filter(is_sealed);
        let stale = || Error::BadArgument("the handle is not one that a running process of this user exported".into());
        Ok((file.ok_or_else(stale)?, start as usize..end as usize))
    }

    /// Our own descriptor of such a file, and its size.
    pub fn import(file: BorrowedFd<'_>) -> Result<(File, usize)> {
        let file = file.try_clone_to_owned().ok().map(File::from).filter(is_sealed);
        let file = file.ok_or_else(|| Error::BadArgument("the file descriptor is not an exported handle".into()))?;
        let size = file.metadata().map_err(failed)?.len();
        Ok((file, size as usize))
    }
}

/// A file that could shrink would make its mappings fault.
fn is_sealed(file: &File) -> bool {
    fcntl_get_seals(file).is_ok_and(|seals| seals.contains(SealFlags::SHRINK))
}
