//! Handles and their settings.

use super::LIBRARY;
use super::types::*;
use crate::pointers::Scalar;
use crate::{Host, Out, Ptr, PtrMut, Result, StreamHandle, Table, export, host, require};
use parking_lot::Mutex;
use std::ffi::{c_char, c_void};

/// As in `cublas_api.h`.
const VERSION: i32 = 120402;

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

/// What a routine needs of its handle.
#[derive(Clone, Copy)]
pub struct Call {
    /// Scalars are in the device's memory.
    pub on_device: bool,
    pub stream: StreamHandle,
}

impl Call {
    pub fn scalar<T: Copy>(self, pointer: Ptr<T>) -> Result<Scalar<T>> {
        Scalar::new(pointer, self.on_device)
    }

    pub fn run(self, nanoseconds: f64, work: impl Fn(&Host) -> Result<()> + Send + Sync + 'static) -> Result<()> {
        host::enqueue(&*self.stream.get()?, nanoseconds, work)
    }

    /// Runs work whose result goes where the pointer mode says. One for the host is waited for.
    pub fn answer<R: Copy + Send + 'static>(
        self,
        nanoseconds: f64,
        result: PtrMut<R>,
        work: impl Fn(&Host) -> Result<R> + Send + Sync + 'static,
    ) -> Result<()> {
        require(!result.is_null())?;
        if self.on_device {
            return self.run(nanoseconds, move |host| host.write(result, work(host)?));
        }
        result.write_now(host::wait_for(&*self.stream.get()?, nanoseconds, work)?)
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
fn status_name(status: BlasStatus) -> *const c_char {
    status.name().unwrap_or("unknown status\0").as_ptr().cast()
}
