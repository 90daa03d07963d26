//! OpenBLAS, which is loaded when the host first has work for it.

use crate::{Error, Number, Result};
use anychip_runtime::report;
use libloading::os::unix::Library;
use parking_lot::Mutex;
use std::sync::{LazyLock, OnceLock};

static LIBRARY: LazyLock<Option<OpenBlas>> = LazyLock::new(OpenBlas::open);

/// Whose threads do a call. We divide BLAS's work among ours. LAPACK's cannot be divided from outside.
#[derive(Clone, Copy, PartialEq)]
pub enum Threads {
    Ours,
    Its,
}

/// The values of `openblas_get_parallel`. A build with no threads has no locks either.
const NO_THREADS: i32 = 0;
const OWN_THREADS: i32 = 1;

struct OpenBlas {
    file: Library,
    threading: i32,
    get_threads: extern "C" fn() -> i32,
    set_threads: extern "C" fn(i32),
    /// Our calls that are under way on one thread each, and the number of threads that the library had before them.
    calls: Mutex<(usize, i32)>,
}

impl OpenBlas {
    fn open() -> Option<Self> {
        // SAFETY: This is OpenBLAS, and these are its functions' types. It must call its own routines, whatever other BLAS
        // the program has.
        unsafe {
            let open = |flag| Library::open(Some("libopenblas.so.0"), libc::RTLD_LAZY | flag).ok();
            #[cfg(target_arch = "x86_64")]
            let is_new = open(libc::RTLD_NOLOAD).is_none();
            let file = open(libc::RTLD_DEEPBIND)?;
            #[cfg(target_arch = "x86_64")]
            is_new.then(|| use_wide_kernels(&file));
            Some(Self {
                threading: file.get::<extern "C" fn() -> i32>(b"openblas_get_parallel").ok()?(),
                get_threads: *file.get(b"openblas_get_num_threads").ok()?,
                set_threads: *file.get(b"openblas_set_num_threads").ok()?,
                calls: Mutex::default(),
                file,
            })
        }
    }

    /// The number of threads is the whole process's, and the program may use OpenBLAS too.
    fn count_call(&self, is_starting: bool) {
        let (calls, before) = &mut *self.calls.lock();
        *calls = if is_starting { *calls + 1 } else { *calls - 1 };
        if is_starting && *calls == 1 {
            *before = (self.get_threads)();
            (self.set_threads)(1);
        } else if *calls == 0 {
            (self.set_threads)(*before);
        }
    }
}

/// Every call of a routine goes through this. It must not unwind.
pub fn enter<R>(threads: Threads, call: impl FnOnce() -> R) -> R {
    let library = LIBRARY.as_ref().expect("a routine has been found in it");
    let _alone = (library.threading == NO_THREADS).then(|| library.calls.lock());
    let is_counted = library.threading == OWN_THREADS && threads == Threads::Ours;
    is_counted.then(|| library.count_call(true));
    let result = call();
    is_counted.then(|| library.count_call(false));
    result
}

/// An OpenBLAS that is older than the processor takes it for one with only SSE.
#[cfg(target_arch = "x86_64")]
fn use_wide_kernels(library: &Library) -> Option<()> {
    const SETTING: &str = "OPENBLAS_CORETYPE";
    const CORES: [&str; 5] = ["Haswell", "Zen", "SkylakeX", "Cooperlake", "SapphireRapids"];
    let has_avx512 = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw");
    let suitable = &CORES[if has_avx512 { 2 } else { 0 }..];
    // SAFETY: These are the functions' types, and nothing is using the library yet.
    unsafe {
        let name = library.get::<extern "C" fn() -> *const std::ffi::c_char>(b"openblas_get_corename").ok()?();
        let is_suitable = suitable.contains(&std::ffi::CStr::from_ptr(name).to_str().ok()?);
        if !is_suitable && is_x86_feature_detected!("avx2") && std::env::var_os(SETTING).is_none() {
            let [quit, start] =
                [b"gotoblas_dynamic_quit", b"gotoblas_dynamic_init"].map(|name| library.get::<extern "C" fn()>(name));
            let (quit, start) = (quit.ok()?, start.ok()?);
            std::env::set_var(SETTING, suitable[0]);
            quit();
            start();
            std::env::remove_var(SETTING);
        }
    }
    Some(())
}

/// A routine in its four types. In its names, `?` stands for the type's letter and `%` for that of its real part.
pub struct Routine {
    /// For real types, and for complex ones.
    names: [&'static str; 2],
    addresses: [OnceLock<Option<usize>>; 4],
}

/// A routine in one type.
#[derive(Clone, Copy)]
pub struct Function(&'static Routine, usize);

impl Routine {
    pub const fn new(real: &'static str, complex: &'static str) -> Self {
        Self { names: [real, complex], addresses: [const { OnceLock::new() }; 4] }
    }

    pub fn of<T: Number>(&'static self) -> Function {
        Function(self, T::INDEX)
    }
}

impl Function {
    pub fn address(self) -> Result<usize> {
        let Self(routine, index) = self;
        let find = || {
            let letter = |index: usize| &"sdcz"[index..=index];
            let name = routine.names[index / 2].replace('?', letter(index)).replace('%', letter(index % 2));
            // SAFETY: Only the address is read.
            unsafe { LIBRARY.as_ref()?.file.get::<usize>(name.as_bytes()) }.ok().map(|address| *address)
        };
        routine.addresses[index].get_or_init(find).ok_or_else(|| {
            report("BLAS and SOLVER need OpenBLAS here\n  help: apt install libopenblas0-pthread");
            Error::NotInitialized
        })
    }
}

/// `function!(T, "?gemv_")`, with a second name if complex types have their own.
macro_rules! function {
    ($type:ty, $name:literal) => {
        $crate::fortran::function!($type, $name, $name)
    };
    ($type:ty, $real:literal, $complex:literal) => {{
        static ROUTINE: $crate::fortran::Routine = $crate::fortran::Routine::new($real, $complex);
        ROUTINE.of::<$type>()
    }};
}

pub(crate) use function;
