//! Handles, and the descriptors of the routines that came before the generic API.

use super::LIBRARY;
use super::arrays::{Factor, Values};
use super::types::*;
use crate::vendor::{Place, Symbol};
use crate::{DataType, Error, Host, Out, PtrMut, Result, StreamHandle, Table, export, host, require};
use parking_lot::Mutex;
use std::ffi::c_char;

/// As in `cusparse.h`.
const VERSION: i32 = 12500;

/// The host needs no buffer. But a null one often means that only the size is wanted, so some bytes are asked for.
pub const BUFFER_BYTES: usize = 128;

static HANDLES: Table<Mutex<PointerMode>> = Table::new();
static DESCRIPTIONS: Table<Mutex<Description>> = Table::new();

impl Handle {
    pub fn open(self) -> Result<Call> {
        Ok(Call { on_device: *HANDLES.get(self.0)?.lock() == PointerMode::DEVICE, stream: LIBRARY.stream(self.0) })
    }

    /// The routines that came before the generic API have another status for a bad handle.
    pub fn open_older(self) -> Result<Call> {
        self.open().or(Err(Error::NotInitialized))
    }

    /// Answers a query for a buffer's size.
    pub fn ask(self, size: Out<usize>) -> Result<()> {
        self.open().and_then(|_| Ok(size.set(BUFFER_BYTES)?))
    }
}

/// What a routine needs of its handle.
#[derive(Clone, Copy)]
pub struct Call {
    on_device: bool,
    stream: StreamHandle,
}

impl Call {
    pub fn factor(self, address: usize, kind: DataType) -> Result<Factor> {
        require(address != 0)?;
        let value = Values::new(address, kind)?;
        Ok(if self.on_device { Factor::OnDevice(value) } else { Factor::Known(value.first_now()?) })
    }

    /// `steps` is roughly how many entries the work visits.
    pub fn run(self, steps: usize, work: impl Fn(&Host) -> Result<()> + Send + Sync + 'static) -> Result<()> {
        host::enqueue(&*self.stream.get()?, steps as f64, work)
    }

    pub fn wait_for<R: Send>(self, steps: usize, work: impl FnOnce(&Host) -> Result<R> + Send) -> Result<R> {
        host::wait_for(&*self.stream.get()?, steps as f64, work)
    }

    /// Runs work whose result goes where the pointer mode says. One for the host is waited for.
    pub fn answer<R: Copy + Send + 'static>(
        self, steps: usize, result: PtrMut<R>, work: impl Fn(&Host) -> Result<R> + Send + Sync + 'static,
    ) -> Result<()> {
        require(!result.is_null())?;
        if self.on_device {
            return self.run(steps, move |host| host.write(result, work(host)?));
        }
        result.write_now(self.wait_for(steps, work)?)
    }
}

#[export("cusparseCreate")]
fn create(created: Out<Handle>) -> Result<()> {
    Ok(created.set_with(|| Ok(Handle(HANDLES.insert(Mutex::default()))))?)
}

#[export("cusparseDestroy")]
fn destroy(handle: Handle) -> Result<()> {
    LIBRARY.set_stream(handle.0, StreamHandle::default());
    super::remove(&HANDLES, handle.0)
}

fn check(handle: Handle) -> Result<()> {
    if LIBRARY.vendor()?.is_some() && handle.0 != 0 { Ok(()) } else { handle.open().map(drop) }
}

#[export("cusparseSetStream", own)]
fn set_stream(handle: Handle, stream: StreamHandle) -> Result<()> {
    check(handle).map(|()| LIBRARY.set_stream(handle.0, stream))
}

#[export("cusparseGetStream", own)]
fn get_stream(handle: Handle, stream: Out<StreamHandle>) -> Result<()> {
    check(handle).and_then(|()| Ok(stream.set(LIBRARY.stream(handle.0))?))
}

#[export("cusparseGetVersion")]
fn get_version(_handle: Handle, version: Out<i32>) -> Result<()> {
    Ok(version.set(VERSION)?)
}

#[export("cusparseSetPointerMode")]
fn set_pointer_mode(handle: Handle, mode: PointerMode) -> Result<()> {
    *HANDLES.get(handle.0)?.lock() = mode.checked()?;
    Ok(())
}

#[export("cusparseGetPointerMode")]
fn get_pointer_mode(handle: Handle, mode: Out<PointerMode>) -> Result<()> {
    Ok(mode.set(*HANDLES.get(handle.0)?.lock())?)
}

#[export("cusparseGetErrorName")]
#[export("cusparseGetErrorString")]
fn status_name(status: SparseStatus) -> *const c_char {
    status.name().unwrap_or("unrecognized error code\0").as_ptr().cast()
}

#[derive(Clone, Copy, Default)]
struct Description {
    kind: MatrixType,
    fill: Fill,
    diagonal: Diagonal,
    base: Base,
}

impl MatDescr {
    /// The base of a general matrix. The routines that take a descriptor know no other type.
    pub fn base(self) -> Result<Base> {
        let Description { kind, base, .. } = *DESCRIPTIONS.get(self.0)?.lock();
        let refusal = Error::Status(SparseStatus::MATRIX_TYPE_NOT_SUPPORTED.0 as u32);
        (kind == MatrixType::GENERAL).then_some(base).ok_or(refusal)
    }
}

#[export("cusparseCreateMatDescr")]
fn create_description(created: Out<MatDescr>) -> Result<()> {
    Ok(created.set_with(|| Ok(MatDescr(DESCRIPTIONS.insert(Mutex::default()))))?)
}

#[export("cusparseDestroyMatDescr")]
fn destroy_description(description: MatDescr) -> Result<()> {
    super::remove(&DESCRIPTIONS, description.0)
}

macro_rules! settings {
    ($($field:ident: $type:ident, $setter:literal, $getter:literal;)*) => {$(
        mod $field {
            use super::*;

            #[export($setter)]
            fn set(description: MatDescr, value: $type) -> Result<()> {
                DESCRIPTIONS.get(description.0)?.lock().$field = value.checked()?;
                Ok(())
            }

            /// This has no status, so the macro cannot forward it.
            #[export($getter)]
            fn get(description: MatDescr) -> $type {
                static SYMBOL: Symbol = Symbol::new($getter);
                let own = || DESCRIPTIONS.get(description.0).map(|found| found.lock().$field).unwrap_or_default();
                ask_vendor(&SYMBOL, description).map_or_else(own, $type)
            }
        }
    )*};
}

fn ask_vendor(symbol: &Symbol, description: MatDescr) -> Option<i32> {
    let mut value = None;
    let mut call = |address, _| {
        // SAFETY: Each of the vendor's getters has this form, and the C caller gave its descriptor.
        value =
            Some(unsafe { std::mem::transmute::<usize, unsafe extern "C" fn(MatDescr) -> i32>(address)(description) });
        0
    };
    LIBRARY.vendor().ok()??.call(symbol, Place::Nowhere, &mut call).ok().and(value)
}

settings! {
    kind: MatrixType, "cusparseSetMatType", "cusparseGetMatType";
    fill: Fill, "cusparseSetMatFillMode", "cusparseGetMatFillMode";
    diagonal: Diagonal, "cusparseSetMatDiagType", "cusparseGetMatDiagType";
    base: Base, "cusparseSetMatIndexBase", "cusparseGetMatIndexBase";
}
