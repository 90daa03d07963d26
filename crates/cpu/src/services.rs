//! The functions that kernels import from the runtime, and the state behind them.

use crate::allocator::Allocator;
use crate::guard;
use anychip_hal::{Error, Fault, Limit, printf};
use anychip_protocol::cpu::Launch;
use parking_lot::Mutex;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};
use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::*};
use std::time::Instant;

/// Once there is this much output, it is written without waiting for a synchronisation.
const OUTPUT_BYTES: usize = 1 << 20;

pub struct Services {
    has_failed: AtomicBool,
    fault: Mutex<Option<Error>>,
    output: Mutex<Vec<u8>>,
    heap: Mutex<Allocator>,
}

fn new_heap() -> Allocator {
    Allocator::new(16, Limit::Heap.initial())
}

impl Services {
    pub fn new() -> Self {
        Self { has_failed: false.into(), fault: None.into(), output: Vec::new().into(), heap: new_heap().into() }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Acquire)
    }

    pub fn fault(&self) -> Option<Error> {
        if self.has_failed() { self.fault.lock().clone() } else { None }
    }

    /// Records a fault, unless there is one already.
    pub fn fail(&self, kernel: &str, fault: Fault, what: &str) {
        self.fault.lock().get_or_insert_with(|| Error::Fault(fault, format!("kernel `{kernel}` {what}")));
        self.has_failed.store(true, Release);
    }

    pub fn set_heap_size(&self, bytes: usize) {
        self.heap.lock().limit = bytes;
    }

    pub fn reset(&self) {
        self.has_failed.store(false, Release);
        *self.fault.lock() = None;
        *self.heap.lock() = new_heap();
    }

    pub fn flush_output(&self) {
        let mut output = self.output.lock();
        printf::write_to_stdout(&output);
        output.clear();
    }
}

/// What [`Launch::host`] points to while one thread runs some blocks.
pub struct Host<'a> {
    pub services: &'a Services,
    pub kernel: &'a str,
    /// Tells the monitor that a block is waiting.
    pub is_polling: &'a AtomicBool,
    pub polls: Cell<u32>,
}

pub fn address_of(name: &str) -> Option<usize> {
    let function = match name {
        "anychip_printf" => print as *const (),
        "anychip_assert" => assert as _,
        "anychip_trap" => trap as _,
        "anychip_malloc" => malloc as _,
        "anychip_free" => free as _,
        "anychip_relax" => relax as _,
        "anychip_nanoseconds" => nanoseconds as _,
        _ => return None,
    };
    Some(function as usize)
}

/// A [`Launch`] as a running kernel passes it back. Only kernels make one.
#[repr(transparent)]
pub struct Running(Launch);

impl Running {
    fn host(&self) -> &Host<'_> {
        // SAFETY: `Kernel::run` points this at a `Host` that outlives the call.
        unsafe { &*self.0.host.cast() }
    }

    fn fail(&self, fault: Fault, what: &str) -> ! {
        self.host().services.fail(self.host().kernel, fault, what);
        // SAFETY: A kernel is running, and the callers below hold no lock.
        unsafe { guard::abandon() }
    }
}

// A bad pointer from the kernel faults in these functions as it would in the kernel, so they read before they lock.

unsafe extern "C" fn print(launch: &Running, format: *const c_char, arguments: *const u8) -> c_int {
    if format.is_null() {
        return -1;
    }
    let mut text = Vec::new();
    // SAFETY: The kernel passes a string and the arguments that it asks for.
    let count = unsafe { printf::format(&mut text, CStr::from_ptr(format), arguments) };
    let services = launch.host().services;
    let mut output = services.output.lock();
    output.append(&mut text);
    if output.len() >= OUTPUT_BYTES {
        drop(output);
        services.flush_output();
    }
    count
}

pub unsafe extern "C" fn assert(
    launch: &Running,
    condition: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
    &[bx, by, bz, tx, ty, tz]: &[u32; 6],
) -> ! {
    {
        // SAFETY: The kernel passes strings.
        let text = |text: *const c_char| if text.is_null() { c"" } else { unsafe { CStr::from_ptr(text) } };
        let [condition, file, function] = [condition, file, function].map(|part| text(part).to_string_lossy());
        let place = format!("block: [{bx},{by},{bz}], thread: [{tx},{ty},{tz}]");
        let message = format!("{file}:{line}: {function}: {place} Assertion `{condition}` failed.\n");
        _ = std::io::stderr().write_all(message.as_bytes());
    }
    launch.fail(Fault::Assert, "failed an assertion")
}

pub extern "C" fn trap(launch: &Running) -> ! {
    launch.fail(Fault::Trap, "trapped")
}

pub extern "C" fn malloc(launch: &Running, size: usize) -> usize {
    launch.host().services.heap.lock().allocate(size.max(1)).unwrap_or(0)
}

pub extern "C" fn free(launch: &Running, address: usize) {
    if address != 0 && launch.host().services.heap.lock().free(address).is_none() {
        launch.fail(Fault::IllegalAddress, "freed memory that is not a live block of its heap");
    }
}

pub extern "C" fn relax(launch: &Running) {
    let host = launch.host();
    if host.services.has_failed() {
        // SAFETY: A kernel is running. What it waits for may never come now.
        unsafe { guard::abandon() }
    }
    if host.polls.replace(host.polls.get().saturating_add(1)) < 64 {
        return std::hint::spin_loop();
    }
    if !host.is_polling.load(Relaxed) {
        host.is_polling.store(true, Relaxed);
    }
    std::thread::yield_now();
}

extern "C" fn nanoseconds() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}
