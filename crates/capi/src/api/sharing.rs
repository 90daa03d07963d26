//! Memory, events and pools between processes, and virtual memory management.

use super::pool::{device_at, sharing_for};
use crate::boundary::only;
use crate::handles::{EVENTS, POOLS};
use crate::types::*;
use anychip_runtime::mapping::{self, Access};
use anychip_runtime::pool::{self, PoolSharing};
use anychip_runtime::{self as runtime, Device, Error, Result, ipc, memory, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::os::fd::{BorrowedFd, IntoRawFd, OwnedFd};
use std::sync::Arc;

/// With the number of releases that each is owed. A block's handle is its address, so it is the same when retained.
static BLOCKS: Mutex<BTreeMap<usize, (Arc<mapping::Block>, usize)>> = Mutex::new(BTreeMap::new());

functions! {
    cudaIpcGetMemHandle, hipIpcGetMemHandle (token: Out<MemoryToken>, pointer: *mut c_void) =>
        token.set_with(|| export(pointer));
    cuIpcGetMemHandle (token: Out<MemoryToken>, pointer: DevicePointer) => token.set_with(|| export(pointer.0));
    cudaIpcOpenMemHandle, hipIpcOpenMemHandle (pointer: Out<*mut c_void>, token: MemoryToken, flags: u32) =>
        pointer.set_with(|| Ok(open(token, flags)? as _));
    cuIpcOpenMemHandle (pointer: Out<DevicePointer>, token: MemoryToken, flags: u32) =>
        pointer.set_with(|| open(token, flags).map(Into::into));
    cudaIpcCloseMemHandle, hipIpcCloseMemHandle (pointer: *mut c_void) => ipc::close(pointer as usize);
    cuIpcCloseMemHandle (pointer: DevicePointer) => ipc::close(pointer.0 as usize);
    cudaIpcGetEventHandle, hipIpcGetEventHandle, cuIpcGetEventHandle (token: Out<EventToken>, event: Event) =>
        token.set_with(|| Ok(EventToken { reserved: event.get()?.export()?.map(|byte| byte as _) }));
    cudaIpcOpenEventHandle, hipIpcOpenEventHandle, cuIpcOpenEventHandle (event: Out<Event>, token: EventToken) =>
        event.set_with(|| Ok(Event(EVENTS.insert(runtime::Event::open(&token.reserved.map(|byte| byte as _))?))));

    cudaMemPoolExportToShareableHandle, hipMemPoolExportToShareableHandle (
        file: AnyOut, pool: Pool, kind: HandleType, flags: u32,
    ) => {
        require(pool.get()?.sharing == PoolSharing::Exportable)?;
        give_file(file, kind, flags.into(), ipc::pool_file)
    };
    cudaMemPoolImportFromShareableHandle, hipMemPoolImportFromShareableHandle (
        pool: Out<Pool>, file: *mut c_void, kind: HandleType, flags: u32,
    ) => pool.set_with(|| {
        only(flags, 0).and(borrow_file(file, kind)).and_then(ipc::check_pool_file)?;
        Ok(Pool(POOLS.insert(pool::Pool::create(Device::current()?, None, PoolSharing::Imported)?)))
    });
    cudaMemPoolExportPointer, hipMemPoolExportPointer (token: Out<PooledToken>, pointer: *mut c_void) => token.set_with(|| {
        let pool = memory::find(pointer as usize).and_then(|allocation| allocation.pool());
        require(pool.is_some_and(|pool| pool.sharing == PoolSharing::Exportable))?;
        Ok(PooledToken { reserved: ipc::export(pointer as usize)?.map(Byte) })
    });
    cudaMemPoolImportPointer, hipMemPoolImportPointer (pointer: Out<*mut c_void>, pool: Pool, token: In<PooledToken>) => {
        require(pool.get()?.sharing == PoolSharing::Imported)?;
        pointer.set_with(|| Ok(ipc::open(&token.get()?.reserved.map(|byte| byte.0))? as _))
    };

    cuMemGetAllocationGranularity, hipMemGetAllocationGranularity (
        bytes: Out<usize>, properties: In<BlockProperties>, option: Granularity,
    ) => require(option.0 <= 1).and(device_at(properties.get()?.location)).and_then(|_| bytes.set(mapping::GRANULARITY));
    cuMemAddressReserve, hipMemAddressReserve (
        pointer: Out<DevicePointer>, size: usize, align: usize, wanted: DevicePointer, flags: u64,
    ) => pointer.set_with(|| require(flags == 0).and_then(|()| mapping::reserve(size, align, wanted.0 as usize)).map(Into::into));
    cuMemAddressFree, hipMemAddressFree (pointer: DevicePointer, size: usize) => mapping::unreserve(pointer.0 as usize, size);
    // Compression is a request that a device may decline, and the properties then say so.
    cuMemCreate, hipMemCreate (block: Out<Block>, size: usize, properties: In<BlockProperties>, flags: u64) => block.set_with(|| {
        let BlockProperties { r#type, handles, location, .. } = properties.get()?;
        require(flags == 0 && r#type == AllocationType::MemAllocationTypePinned)?;
        let is_exportable = sharing_for(handles.0.requestedHandleTypes)? == PoolSharing::Exportable;
        Ok(retain(mapping::Block::create(device_at(location)?, size, is_exportable)?.into()))
    });
    cuMemRelease, hipMemRelease (block: Block) => {
        let mut blocks = BLOCKS.lock();
        let (_, count) = blocks.get_mut(&block.0).ok_or(Error::InvalidValue)?;
        *count -= 1;
        if *count == 0 {
            blocks.remove(&block.0);
        }
        Ok(())
    };
    cuMemRetainAllocationHandle, hipMemRetainAllocationHandle (block: Out<Block>, pointer: *mut c_void) =>
        block.set_with(|| mapping::Block::at(pointer as usize).map(retain).ok_or(Error::InvalidValue));
    cuMemGetAllocationPropertiesFromHandle, hipMemGetAllocationPropertiesFromHandle (
        properties: Out<BlockProperties>, block: Block,
    ) => {
        let block = block.get()?;
        properties.set(BlockProperties {
            r#type: AllocationType::MemAllocationTypePinned,
            handles: Anonymous(HandleTypes { requestedHandleTypes: HandleType(block.is_exportable.into()) }),
            location: Location { r#type: LocationType::MemLocationTypeDevice, id: block.device.ordinal() },
            ..Default::default()
        })
    };
    cuMemExportToShareableHandle, hipMemExportToShareableHandle (file: AnyOut, block: Block, kind: HandleType, flags: u64) =>
        give_file(file, kind, flags, || block.get()?.export());
    cuMemImportFromShareableHandle, hipMemImportFromShareableHandle (block: Out<Block>, file: *mut c_void, kind: HandleType) =>
        block.set_with(|| Ok(retain(mapping::Block::import(borrow_file(file, kind)?)?.into())));
    cuMemMap, hipMemMap (pointer: DevicePointer, size: usize, offset: usize, block: Block, flags: u64) => {
        if offset != 0 {
            return Err(Error::NotSupported.because("a mapping must start at the start of its memory"));
        }
        require(flags == 0).and_then(|()| mapping::map(pointer.0 as usize, size, block.get()?))
    };
    cuMemUnmap, hipMemUnmap (pointer: DevicePointer, size: usize) => mapping::unmap(pointer.0 as usize, size);
    cuMemSetAccess, hipMemSetAccess (pointer: DevicePointer, size: usize, descriptions: In<AccessDescription>, count: usize) => {
        require(count != 0)?;
        descriptions.list(count)?.into_iter().try_for_each(|AccessDescription { location, flags }| {
            mapping::set_access(pointer.0 as usize, size, device_at(location)?, flags.try_into()?)
        })
    };
    cuMemGetAccess, hipMemGetAccess (flags: Out<u64>, location: In<Location>, pointer: DevicePointer) =>
        flags.set(mapping::access(pointer.0 as usize, device_at(location.get()?)?)? as u64);
}

fn export(pointer: *mut c_void) -> Result<MemoryToken> {
    Ok(MemoryToken { reserved: ipc::export(pointer as usize)?.map(|byte| byte as _) })
}

fn open(token: MemoryToken, flags: u32) -> Result<usize> {
    only(flags, IPC_LAZY_PEER_ACCESS).and_then(|()| ipc::open(&token.reserved.map(|byte| byte as _)))
}

fn give_file(out: AnyOut, kind: HandleType, flags: u64, make: impl FnOnce() -> Result<OwnedFd>) -> Result<()> {
    require(flags == 0 && sharing_for(kind)? == PoolSharing::Exportable)?;
    out.cast::<i32>().set_with(|| make().map(OwnedFd::into_raw_fd))
}

/// The descriptor travels as the value of a pointer.
unsafe fn borrow_file<'a>(file: *mut c_void, kind: HandleType) -> Result<BorrowedFd<'a>> {
    require(sharing_for(kind)? == PoolSharing::Exportable)?;
    // SAFETY: The C caller keeps the descriptor open during the call, and it is not negative.
    i32::try_from(file as usize).map(|file| unsafe { BorrowedFd::borrow_raw(file) }).or(Err(Error::InvalidValue))
}

fn retain(block: Arc<mapping::Block>) -> Block {
    let handle = Arc::as_ptr(&block) as usize;
    BLOCKS.lock().entry(handle).or_insert((block, 0)).1 += 1;
    Block(handle)
}

impl Block {
    fn get(self) -> Result<Arc<mapping::Block>> {
        BLOCKS.lock().get(&self.0).map(|(block, _)| block.clone()).ok_or(Error::InvalidValue)
    }
}

impl TryFrom<AccessFlags> for Access {
    type Error = Error;

    fn try_from(flags: AccessFlags) -> Result<Access> {
        let all = [Access::None, Access::Read, Access::ReadWrite];
        all.into_iter().find(|&access| access as u32 == flags.0).ok_or(Error::InvalidValue)
    }
}
