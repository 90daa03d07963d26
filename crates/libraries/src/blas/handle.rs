//! Handles and their settings.

use super::LIBRARY;
use super::types::*;
use crate::fortran::Call;
use crate::{Out, PtrMut, Result, StreamHandle, Table, export, require};
use parking_lot::Mutex;
use std::ffi::{c_char, c_void};

/// As in `cublas_v2.h`.
pub const VERSION: i32 = 120402;

static HANDLES: Table<Mutex<Settings>> = Table::new();

/// The host always computes in full precision and without atomics, so only the pointer mode has an effect.
#[derive(Clone, Copy, Default)]
struct Settings {
    pointers: PointerMode,
    atomics: AtomicsMode,
    math: MathMode,
}

impl Handle {
    fn settings(self) -> Result<Settings> {
        Ok(*HANDLES.get(self.0)?.lock())
    }

    fn change(self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        change(&mut HANDLES.get(self.0)?.lock());
        Ok(())
    }

    pub fn open(self) -> Result<Call> {
        Ok(Call { on_device: self.settings()?.pointers == PointerMode::DEVICE, stream: LIBRARY.stream(self.0) })
    }
}

#[export("cublasCreate_v2")]
fn create(created: Out<Handle>) -> Result<()> {
    Ok(created.set_with(|| Ok(Handle(HANDLES.insert(Mutex::default()))))?)
}

#[export("cublasDestroy_v2")]
fn destroy(handle: Handle) -> Result<()> {
    LIBRARY.set_stream(handle.0, StreamHandle::default());
    Ok(HANDLES.remove(handle.0).map(drop)?)
}

fn check(handle: Handle) -> Result<()> {
    if LIBRARY.vendor()?.is_some() && handle.0 != 0 { Ok(()) } else { handle.settings().map(drop) }
}

#[export("cublasSetStream_v2", own)]
fn set_stream(handle: Handle, stream: StreamHandle) -> Result<()> {
    check(handle).map(|()| LIBRARY.set_stream(handle.0, stream))
}

#[export("cublasGetStream_v2", own)]
fn get_stream(handle: Handle, stream: Out<StreamHandle>) -> Result<()> {
    check(handle).and_then(|()| Ok(stream.set(LIBRARY.stream(handle.0))?))
}

#[export("cublasGetVersion_v2")]
fn get_version(_handle: Handle, version: Out<i32>) -> Result<()> {
    Ok(version.set(VERSION)?)
}

/// The host needs no workspace.
#[export("cublasSetWorkspace_v2")]
fn set_workspace(handle: Handle, workspace: PtrMut<c_void>, _size: usize) -> Result<()> {
    handle.settings().and(require(workspace.0.is_multiple_of(256)))
}

#[export("cublasSetPointerMode_v2")]
fn set_pointer_mode(handle: Handle, mode: PointerMode) -> Result<()> {
    mode.checked().and_then(|mode| handle.change(|settings| settings.pointers = mode))
}

#[export("cublasGetPointerMode_v2")]
fn get_pointer_mode(handle: Handle, mode: Out<PointerMode>) -> Result<()> {
    Ok(mode.set(handle.settings()?.pointers)?)
}

#[export("cublasSetAtomicsMode")]
fn set_atomics_mode(handle: Handle, mode: AtomicsMode) -> Result<()> {
    mode.checked().and_then(|mode| handle.change(|settings| settings.atomics = mode))
}

#[export("cublasGetAtomicsMode")]
fn get_atomics_mode(handle: Handle, mode: Out<AtomicsMode>) -> Result<()> {
    Ok(mode.set(handle.settings()?.atomics)?)
}

#[export("cublasSetMathMode")]
fn set_math_mode(handle: Handle, mode: MathMode) -> Result<()> {
    MathMode(mode.0 & !MathMode::MATH_DISALLOW_REDUCED_PRECISION_REDUCTION.0).checked()?;
    handle.change(|settings| settings.math = mode)
}

#[export("cublasGetMathMode")]
fn get_math_mode(handle: Handle, mode: Out<MathMode>) -> Result<()> {
    Ok(mode.set(handle.settings()?.math)?)
}

#[export("cublasGetStatusName")]
#[export("cublasGetStatusString")]
#[export("hipblasStatusToString")]
pub fn status_name(status: BlasStatus) -> *const c_char {
    status.name().unwrap_or("unknown status\0").as_ptr().cast()
}
