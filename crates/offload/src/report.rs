//! The host's side of what a queue's kernels print, and of their faults.

use anychip_hal::{Fault, printf};
use anychip_protocol::spirv::Report;
use std::ffi::CStr;
use std::io::Write;

pub const HEADER_BYTES: usize = size_of::<Report>();

/// The host's copy of a report. Kernels know its address.
pub struct Mirror(Box<[u8]>);

impl Mirror {
    pub fn new(capacity: usize) -> Self {
        Self(vec![0; capacity.clamp(4096, 1 << 30)].into())
    }

    pub fn address(&mut self) -> usize {
        self.0.as_mut_ptr() as usize
    }

    pub fn capacity(&self) -> usize {
        self.0.len()
    }

    /// The header of an empty report.
    pub fn empty(&mut self) -> [u8; HEADER_BYTES] {
        let (mirror, capacity) = (self.address() as u64, self.capacity() as u32);
        let report = Report { mirror, capacity, used: HEADER_BYTES as u32, ..Report::default() };
        // SAFETY: The structure is integers, with no padding.
        unsafe { std::mem::transmute(report) }
    }

    fn header(&self) -> Report {
        // SAFETY: The buffer is long enough, and any bytes are a report.
        unsafe { self.0.as_ptr().cast::<Report>().read_unaligned() }
    }

    pub fn used(&self) -> usize {
        (self.header().used as usize).clamp(HEADER_BYTES, self.capacity())
    }

    /// The number of the kernel that failed, how it failed, and that in words.
    pub fn fault(&self) -> Option<(usize, Fault, &'static str)> {
        let fault = self.header().fault;
        let (kind, what) = match fault % 8 {
            Report::ASSERT => (Fault::Assert, "failed an assertion"),
            Report::TRAP => (Fault::Trap, "trapped"),
            Report::BAD_FREE => (Fault::IllegalAddress, "freed memory that is not a live block of its heap"),
            Report::OVERFLOW => (Fault::StackOverflow, "overflowed its stack"),
            _ => return None,
        };
        Some((fault as usize / 8, kind, what))
    }

    pub fn print(&self) {
        let (mut output, mut errors, mut rest) = (Vec::new(), Vec::new(), &self.0[HEADER_BYTES..self.used()]);
        while let [size, is_error, format, ..] = rest.as_chunks().0 {
            let [size, is_error, format] = [size, is_error, format].map(|word| u32::from_le_bytes(*word) as usize);
            let Some(record) = rest.split_off(..size).filter(|_| size > Report::ARGUMENTS) else { break };
            let Some(Ok(format)) = record.get(format..).map(CStr::from_bytes_until_nul) else { break };
            let text = if is_error == 0 { &mut output } else { &mut errors };
            // SAFETY: The device library has copied the arguments that the format names, and their strings.
            unsafe { printf::format(text, format, record[Report::ARGUMENTS..].as_ptr()) };
        }
        printf::write_to_stdout(&output);
        _ = std::io::stderr().write_all(&errors);
    }
}
