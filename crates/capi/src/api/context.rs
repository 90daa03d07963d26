//! Contexts of the driver API. Every context of a device is another name for its primary one.

use super::device::{reset, set_flags};
use crate::handles::Table;
use crate::types::*;
use anychip_runtime::{Device, Error, Result};
use parking_lot::Mutex;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{CString, c_char};

/// The device of each context that the program made.
static CREATED: Table<i32> = Table::new();
/// Primary contexts have handles below those of any table.
const FIRST_PRIMARY: usize = 16;
const PRIMARIES: usize = 1024;

thread_local! {
    static STACK: RefCell<Vec<Context>> = const { RefCell::new(Vec::new()) };
}

functions! {
    cuGetErrorName, hipDrvGetErrorName (error: Status, name: Out<*const c_char>) => {
        static NAMES: Mutex<BTreeMap<u32, CString>> = Mutex::new(BTreeMap::new());
        name.set(std::ptr::null())?;
        let text = error.driver_name().and_then(|text| CString::new(text).ok()).ok_or(Error::InvalidValue)?;
        name.set(NAMES.lock().entry(error.0).or_insert(text).as_ptr())
    };
    cuGetErrorString, hipDrvGetErrorString (error: Status, text: Out<*const c_char>) => {
        text.set(std::ptr::null())?;
        error.driver_name().ok_or(Error::InvalidValue).and_then(|_| text.set(error.description()))
    };

    cuDevicePrimaryCtxRetain, hipDevicePrimaryCtxRetain (context: Out<Context>, device: i32) =>
        context.set(primary(Device::get(device)?));
    cuDevicePrimaryCtxRelease, hipDevicePrimaryCtxRelease (device: i32) => Device::get(device).map(drop);
    cuDevicePrimaryCtxReset, hipDevicePrimaryCtxReset (device: i32) => reset(Device::get(device)?);
    cuDevicePrimaryCtxSetFlags, hipDevicePrimaryCtxSetFlags (device: i32, flags: u32) => set_flags(Device::get(device)?, flags);
    cuDevicePrimaryCtxGetState, hipDevicePrimaryCtxGetState (device: i32, flags: Out<u32>, is_active: Out<i32>) =>
        flags.set(Device::get(device)?.preferences().flags).and(is_active.set(1));

    cuCtxCreate, hipCtxCreate (context: Out<Context>, flags: u32, device: i32) => context.set_with(|| {
        set_flags(Device::get(device)?, flags)?;
        let created = Context(CREATED.insert(device));
        push(created).map(|()| created)
    });
    cuCtxDestroy, hipCtxDestroy (context: Context) => {
        let device = Device::get(*CREATED.remove(context.0).or(Err(Error::InvalidContext))?)?;
        STACK.with_borrow_mut(|stack| stack.retain(|&other| other != context));
        device.synchronize().and(select_top())
    };
    cuCtxPushCurrent, hipCtxPushCurrent (context: Context) => push(context);
    cuCtxPopCurrent, hipCtxPopCurrent (context: Out<Context>) => {
        context.set_if_wanted(current()?);
        STACK.with_borrow_mut(Vec::pop);
        select_top()
    };
    cuCtxSetCurrent, hipCtxSetCurrent (context: Context) => {
        let is_known = context.0 == 0 || device_of(context).is_ok();
        STACK.with_borrow_mut(|stack| stack.pop_if(|_| is_known));
        if context.0 == 0 { select_top() } else { push(context) }
    };
    cuCtxGetCurrent, hipCtxGetCurrent (context: Out<Context>) => context.set(current()?);
    cuCtxGetDevice, hipCtxGetDevice (device: Out<i32>) => device.set(Device::selected()?.ordinal());
    cuCtxGetFlags, hipCtxGetFlags (flags: Out<u32>) => flags.set(Device::selected()?.preferences().flags);
    cuCtxGetApiVersion (context: Context, version: Out<u32>) =>
        if context.0 == 0 { Device::selected() } else { device_of(context) }.and_then(|_| version.set(3020));
    cuCtxEnablePeerAccess, hipCtxEnablePeerAccess (peer: Context, flags: u32) =>
        crate::boundary::only(flags, 0).and(Device::current())?.set_reach(device_of(peer)?, true);
    cuCtxDisablePeerAccess, hipCtxDisablePeerAccess (peer: Context) => Device::current()?.set_reach(device_of(peer)?, false);
    cuStreamGetCtx (stream: Stream, context: Out<Context>) => context.set(primary(stream.get()?.device()));
}

pub(super) fn primary(device: &Device) -> Context {
    Context(FIRST_PRIMARY + device.ordinal() as usize)
}

fn device_of(context: Context) -> Result<&'static Device> {
    let primary = context.0.checked_sub(FIRST_PRIMARY).filter(|&ordinal| ordinal < PRIMARIES);
    let ordinal = primary.map_or_else(|| CREATED.get(context.0).map(|ordinal| *ordinal), |ordinal| Ok(ordinal as i32));
    ordinal.and_then(Device::get).or(Err(Error::InvalidContext))
}

/// The top of the stack, unless the runtime API has chosen another device since.
fn current() -> Result<Context> {
    let device = Device::selected()?;
    let is_current = |context: &Context| device_of(*context).is_ok_and(|own| own.ordinal() == device.ordinal());
    Ok(STACK.with_borrow(|stack| stack.last().copied()).filter(is_current).unwrap_or(primary(device)))
}

fn push(context: Context) -> Result<()> {
    device_of(context)?.select();
    STACK.with_borrow_mut(|stack| stack.push(context));
    Ok(())
}

fn select_top() -> Result<()> {
    STACK.with_borrow(|stack| stack.last().copied()).map_or(Ok(()), |top| device_of(top).map(Device::select))
}
