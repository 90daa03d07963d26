//! Conversions at the C boundary, and the macros that declare wrappers with them.

use llvm_sys::{LLVMDiagnosticSeverity, core::*, prelude::*};
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_void};

thread_local! {
    static ERRORS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    // SAFETY: the context is new, and is never disposed of.
    static CONTEXT: LLVMContextRef = unsafe {
        let context = LLVMContextCreate();
        LLVMContextSetDiagnosticHandler(context, Some(record_diagnostic), std::ptr::null_mut());
        context
    };
}

pub(crate) fn context() -> LLVMContextRef {
    CONTEXT.with(|context| *context)
}

extern "C" fn record_diagnostic(info: LLVMDiagnosticInfoRef, _: *mut c_void) {
    // SAFETY: LLVM passes a live diagnostic, and the description is ours to free.
    unsafe {
        if LLVMGetDiagInfoSeverity(info) == LLVMDiagnosticSeverity::LLVMDSError {
            ERRORS.with_borrow_mut(|errors| errors.push(take_message(LLVMGetDiagInfoDescription(info))));
        }
    }
}

/// Fails with the errors that LLVM has reported since the last call, or if `failed` is set.
pub(crate) fn check(failed: LLVMBool) -> Result<(), String> {
    let errors = ERRORS.take();
    if failed == 0 && errors.is_empty() { Ok(()) } else { Err(errors.join("\n")) }
}

/// Copies and frees a string that LLVM allocated for us, if any.
pub(crate) unsafe fn take_message(message: *mut c_char) -> String {
    if message.is_null() {
        return String::new();
    }
    // SAFETY: the caller passes a C string that it owns.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeMessage(message);
        text
    }
}

/// Copies and frees a buffer that we own.
pub(crate) unsafe fn take_buffer(buffer: LLVMMemoryBufferRef) -> Vec<u8> {
    // SAFETY: the caller passes a live buffer that it owns.
    unsafe {
        let bytes = std::slice::from_raw_parts(LLVMGetBufferStart(buffer).cast(), LLVMGetBufferSize(buffer)).to_vec();
        LLVMDisposeMemoryBuffer(buffer);
        bytes
    }
}

/// Copies the string from a getter that returns its start and stores its length.
pub(crate) unsafe fn text<N: Default + TryInto<usize>>(get: impl FnOnce(&mut N) -> *const c_char) -> String {
    let mut length = N::default();
    let start = get(&mut length);
    match length.try_into() {
        // SAFETY: the caller's getter returned `length` readable bytes.
        Ok(length @ 1..) => String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(start.cast(), length) }).into(),
        _ => String::new(),
    }
}

pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).expect("no NUL is left")
}

/// A slice of handles as the array that LLVM takes. Handles are transparent, and LLVM only reads them.
pub(crate) fn array<T: ToC<R>, R>(handles: &[T]) -> *mut R {
    const { assert!(size_of::<T>() == size_of::<R>()) };
    handles.as_ptr().cast_mut().cast()
}

pub(crate) trait ToC<R> {
    fn to_c(self) -> R;
}

pub(crate) trait FromC<R> {
    fn from_c(raw: R) -> Self;
}

impl<T> ToC<T> for T {
    fn to_c(self) -> T {
        self
    }
}

impl<T> FromC<T> for T {
    fn from_c(raw: T) -> T {
        raw
    }
}

impl ToC<LLVMBool> for bool {
    fn to_c(self) -> LLVMBool {
        self.into()
    }
}

impl FromC<LLVMBool> for bool {
    fn from_c(raw: LLVMBool) -> bool {
        raw != 0
    }
}

/// Declares a handle: a pointer that is never null.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($raw:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name(pub(crate) $raw);

        impl crate::ffi::ToC<$raw> for $name {
            fn to_c(self) -> $raw {
                self.0
            }
        }

        impl crate::ffi::FromC<$raw> for Option<$name> {
            fn from_c(raw: $raw) -> Self {
                (!raw.is_null()).then_some($name(raw))
            }
        }

        impl crate::ffi::FromC<$raw> for $name {
            fn from_c(raw: $raw) -> Self {
                assert!(!raw.is_null(), concat!("LLVM returned no ", stringify!($name)));
                $name(raw)
            }
        }
    };
}

/// Declares an enum with plain names for one of LLVM's. Values not listed become `Other`, where that is given.
macro_rules! mirror {
    ($name:ident($raw:ty) { $($ours:ident = $theirs:ident),* $(,)? } $(else $other:ident)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($ours,)* $($other)? }

        impl crate::ffi::ToC<$raw> for $name {
            fn to_c(self) -> $raw {
                match self {
                    $(Self::$ours => <$raw>::$theirs,)*
                    $(Self::$other => panic!(concat!("unknown ", stringify!($name))),)?
                }
            }
        }

        impl crate::ffi::FromC<$raw> for $name {
            fn from_c(raw: $raw) -> Self {
                match raw {
                    $(<$raw>::$theirs => Self::$ours,)*
                    $(_ => Self::$other,)?
                }
            }
        }
    };
}

/// Declares methods that pass `self` and their arguments to one C function, after checking its precondition.
macro_rules! methods {
    ($($(#[$doc:meta])* $vis:vis fn $name:ident($this:ident $(, $arg:ident: $ty:ty)*) $(-> $out:ty)?
        = $function:ident $(if $precondition:expr)?;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        $vis fn $name($this $(, $arg: $ty)*) $(-> $out)? {
            $(assert!($precondition, "`{}` does not apply to {:?}", stringify!($name), $this);)?
            // SAFETY: handles are live, and the precondition holds.
            crate::ffi::FromC::from_c(unsafe { $function($this.0 $(, crate::ffi::ToC::to_c($arg))*) })
        }
    )*};
}

pub(crate) use {handle, methods, mirror};
