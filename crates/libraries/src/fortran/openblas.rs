//! OpenBLAS, which is loaded when the host first has work for it.

use crate::{Error, Number, Result};
use anychip_runtime::report;
use libloading::os::unix::Library;
use std::sync::{LazyLock, OnceLock};

const FILE: &str = "libopenblas.so.0";

/// Debian's two builds. We share the first's work among our threads. LAPACK cannot be divided from outside, so a large
/// factorisation goes to the second.
#[derive(Clone, Copy)]
pub enum Build {
    Serial,
    Threaded,
}

static BUILDS: [LazyLock<Option<Library>>; 2] = [LazyLock::new(|| open("serial")), LazyLock::new(|| open("pthread"))];

fn open(build: &str) -> Option<Library> {
    let debian = format!("/usr/lib/{}-linux-gnu/openblas-{build}/{FILE}", std::env::consts::ARCH);
    // SAFETY: This is OpenBLAS. It must call its own routines, whatever BLAS the program has.
    let open = |path| unsafe { Library::open(Some(path), libc::RTLD_LAZY | libc::RTLD_DEEPBIND) }.ok();
    let library = open(debian.as_str()).or_else(|| open(FILE))?;
    #[cfg(target_arch = "x86_64")]
    use_wide_kernels(&library);
    Some(library)
}

/// An OpenBLAS that is older than the processor takes it for one with only SSE.
#[cfg(target_arch = "x86_64")]
fn use_wide_kernels(library: &Library) -> Option<()> {
    const SETTING: &str = "OPENBLAS_CORETYPE";
    const CORES: [&str; 5] = ["Haswell", "Zen", "SkylakeX", "Cooperlake", "SapphireRapids"];
    let has_avx512 = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw");
    let suitable = &CORES[if has_avx512 { 2 } else { 0 }..];
    // SAFETY: These are the functions' types, and nothing of ours is using the library yet.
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
    addresses: [[OnceLock<Option<usize>>; 4]; 2],
}

/// A routine in one type.
#[derive(Clone, Copy)]
pub struct Function(&'static Routine, usize);

impl Routine {
    pub const fn new(real: &'static str, complex: &'static str) -> Self {
        Self { names: [real, complex], addresses: [const { [const { OnceLock::new() }; 4] }; 2] }
    }

    pub fn of<T: Number>(&'static self) -> Function {
        Function(self, T::INDEX)
    }
}

impl Function {
    pub fn address(self, build: Build) -> Result<usize> {
        let Self(routine, index) = self;
        let find = || {
            let letter = |index: usize| &"sdcz"[index..=index];
            let name = routine.names[index / 2].replace('?', letter(index)).replace('%', letter(index % 2));
            // SAFETY: Only the address is read.
            unsafe { BUILDS[build as usize].as_ref()?.get::<usize>(name.as_bytes()) }.ok().map(|address| *address)
        };
        routine.addresses[build as usize][index].get_or_init(find).ok_or_else(|| {
            report("BLAS and SOLVER need OpenBLAS here\n  help: apt install libopenblas0-serial libopenblas0-pthread");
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
