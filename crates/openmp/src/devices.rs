//! Which device a construct is for, and what the program's files have registered.

use crate::mapping::Table;
use crate::{Failure, Result, launch};
use anychip_hal::settings::choice;
use anychip_runtime::{Device, Stream, program};
use parking_lot::{Mutex, MutexGuard};
use std::ffi::{c_char, c_void};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};

/// What clang passes where the source names no device.
pub const DEFAULT: i64 = -1;

/// The flags of entries, and of the one for `requires`.
const INDIRECT: u32 = 0x8;
const REQUIRES: u32 = 0x10;
const UNIFIED_SHARED_MEMORY: u64 = 0x8;

static IS_UNIFIED: AtomicBool = AtomicBool::new(false);
/// What each device is to be given before its next construct. Those of a library that is gone are `None`.
static SET_UP: Mutex<Vec<Option<Step>>> = Mutex::new(Vec::new());
static TABLES: OnceLock<Vec<Mutex<(Table, usize)>>> = OnceLock::new();

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Variable(usize),
    Constructor(usize),
}

/// As in `register_entries.c`.
#[repr(C)]
struct Entry {
    reserved: [u32; 3],
    flags: u32,
    address: usize,
    name: *const c_char,
    size: usize,
    data: u64,
    other: usize,
}

unsafe fn steps(first: *const Entry, end: *const Entry, constructor: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for at in 0..(end as usize - first as usize) / size_of::<Entry>() {
        // SAFETY: The caller gives a list.
        match unsafe { &*first.add(at) } {
            entry if entry.flags == REQUIRES => {
                _ = IS_UNIFIED.fetch_or(entry.data & UNIFIED_SHARED_MEMORY != 0, Relaxed)
            }
            entry if entry.size > 0 && entry.flags & INDIRECT == 0 => steps.push(Step::Variable(entry.address)),
            _ => {}
        }
    }
    steps.extend((constructor != 0).then_some(Step::Constructor(constructor)));
    steps
}

/// Follows the registration of the file's kernels and variables. `constructor` is null, or names one of the kernels.
#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_register_entries(first: *const Entry, end: *const Entry, constructor: usize) {
    // SAFETY: The linker has marked the ends of a list.
    SET_UP.lock().extend(unsafe { steps(first, end, constructor) }.into_iter().map(Some));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_unregister_entries(first: *const Entry, end: *const Entry, constructor: usize) {
    // SAFETY: The linker has marked the ends of a list.
    for step in unsafe { steps(first, end, constructor) } {
        SET_UP.lock().iter_mut().for_each(|known| _ = known.take_if(|known| *known == step));
        if let Step::Variable(address) = step {
            TABLES.get().into_iter().flatten().for_each(|table| _ = table.lock().0.dissociate(address));
        }
    }
}

/// Without devices, regions run on the host. That is so only if the user says.
pub fn count() -> Result<usize> {
    static POLICY: LazyLock<anychip_hal::Result<Option<&str>>> =
        LazyLock::new(|| choice("OMP_TARGET_OFFLOAD", &["default", "mandatory", "disabled"]));
    match &*POLICY {
        Ok(Some("disabled")) => Ok(0),
        Ok(_) => Ok(Device::all().or(Err(Failure("there is no device to offload to".into())))?.len()),
        Err(error) => Err(Failure(error.to_string())),
    }
}

/// Calls a function of libomp's that takes nothing, if the program has it.
pub fn ask_libomp(name: &std::ffi::CStr, cache: &OnceLock<usize>) -> i32 {
    // SAFETY: The name is a string, and the function has this type.
    unsafe {
        let address = *cache.get_or_init(|| libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) as usize);
        std::mem::transmute::<*const c_void, Option<extern "C" fn() -> i32>>(address as _)
            .map_or(0, |function| function())
    }
}

/// A device, which is this thread's own for as long as this lasts.
pub struct Target {
    pub stream: Arc<Stream>,
    before: &'static Device,
}

impl Target {
    /// `None` for the host, whose number follows the last device's.
    pub fn numbered(number: i64) -> Result<Option<Self>> {
        static DEFAULT_DEVICE: OnceLock<usize> = OnceLock::new();
        let number =
            if number == DEFAULT { ask_libomp(c"omp_get_default_device", &DEFAULT_DEVICE).into() } else { number };
        let count = count()? as i64;
        if count == 0 || number == count || number == DEFAULT {
            return Ok(None);
        } else if !(0..count).contains(&number) {
            return Err(Failure(format!(
                "there is no device {number}: the last is {}, and the host is {count}",
                count - 1
            )));
        }
        let (before, device) = (Device::selected()?, Device::get(number as i32)?);
        if IS_UNIFIED.load(Relaxed) && !device.info().shares_host_memory {
            return Err(Failure(format!(
                "the program requires unified shared memory, which {} lacks",
                device.info().name
            )));
        }
        device.select();
        Ok(Some(Self { stream: Stream::per_thread()?, before }))
    }

    /// The device's mappings, with the variables of every file that has been loaded.
    pub fn table(&self) -> Result<impl std::ops::DerefMut<Target = Table>> {
        let tables = Device::all().map(|all| TABLES.get_or_init(|| all.iter().map(|_| Mutex::default()).collect()))?;
        let mut guard = tables[self.stream.device().ordinal() as usize].lock();
        let (table, done) = &mut *guard;
        table.is_unified = IS_UNIFIED.load(Relaxed);
        let steps = SET_UP.lock()[*done..].to_vec();
        *done += steps.len();
        for step in steps.into_iter().flatten() {
            match step {
                Step::Variable(address) => table.add_variable(&self.stream, address, program::symbol(address)?)?,
                Step::Constructor(kernel) => launch::alone(&self.stream, kernel)?,
            }
        }
        Ok(MutexGuard::map(guard, |(table, _)| table))
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.before.select();
    }
}
