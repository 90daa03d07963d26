//! The driver's compiler, which turns PTX into machine code and keeps a cache of its own.

use crate::api::{Api, Handle, Status, text_in};
use crate::card::jit_options;
use crate::context::Context;
use anychip_hal::{Error, Result};
use anychip_protocol::ptx;
use std::ffi::CString;
use std::ptr::{null, null_mut};

/// Values of `CUjit_option` and `CUjitInputType`.
const ERROR_LOG: u32 = 5;
const ERROR_LOG_SIZE: u32 = 6;
const PTX_INPUT: u32 = 1;

pub fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::BadCode("the PTX holds a null".into()))
}

/// Calls the driver with the number of options, the options and their values.
fn with_options(context: &Context, mut compile: impl FnMut(&Api, u32, *mut u32, *mut usize) -> Status) -> Result<()> {
    let mut log = [0; 4096];
    let log_options = [(ERROR_LOG, log.as_mut_ptr() as usize), (ERROR_LOG_SIZE, log.len() - 1)];
    let (mut options, mut values): (Vec<_>, Vec<_>) = jit_options()?.into_iter().chain(log_options).unzip();
    match context.insist(|api| compile(api, options.len() as u32, options.as_mut_ptr(), values.as_mut_ptr())) {
        Status::INVALID_PTX => {
            Err(Error::BadCode(format!("NVIDIA's driver refuses it: {}", text_in(&log).trim().replace('\n', "; "))))
        }
        status => context.check(status),
    }
}

/// This waits for all the card's work.
pub fn load_module(context: &Context, code: &ptx::Kernel) -> Result<Handle> {
    let (ptx, mut module) = (c_string(&code.ptx)?, 0);
    let image = if code.binary.is_empty() { ptx.as_ptr() } else { code.binary.as_ptr().cast() };
    // SAFETY: The image is text or the driver's own, and the driver writes one handle.
    with_options(context, |api, count, options, values| unsafe {
        (api.load_module)(&mut module, image, count, options, values)
    })?;
    Ok(module)
}

/// This does not involve the card.
pub fn to_binary(context: &Context, ptx: &str) -> Result<Vec<u8>> {
    let (text, mut binary) = (c_string(ptx)?, Vec::new());
    // SAFETY: The options outlive the link, and its result is copied before it is destroyed.
    with_options(context, |api, count, options, values| unsafe {
        let (mut link, mut start, mut size) = (0, 0, 0);
        (api.start_link)(count, options, values, &mut link).and_then(|| {
            let added =
                (api.add_to_link)(link, PTX_INPUT, text.as_ptr(), ptx.len() + 1, null(), 0, null_mut(), null_mut());
            let status = added.and_then(|| (api.complete_link)(link, &mut start, &mut size));
            if status == Status::SUCCESS {
                binary = std::slice::from_raw_parts(start as *const u8, size).to_vec();
            }
            _ = (api.destroy_link)(link);
            status
        })
    })?;
    Ok(binary)
}
