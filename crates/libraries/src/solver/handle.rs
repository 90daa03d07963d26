//! Handles, and the objects that hold options.

use super::LIBRARY;
use crate::fortran::{Call, Operand};
use crate::{Out, Result, StreamHandle, Table, export};

enumerations! {
    in "cusolver";
    SolverStatus = "cusolverStatus_t" "CUSOLVER_STATUS_" {
        SUCCESS = 0, NOT_INITIALIZED = 1, ALLOC_FAILED = 2, INVALID_VALUE = 3, ARCH_MISMATCH = 4, MAPPING_ERROR = 5,
        EXECUTION_FAILED = 6, INTERNAL_ERROR = 7, MATRIX_TYPE_NOT_SUPPORTED = 8, NOT_SUPPORTED = 9, ZERO_PIVOT = 10,
        INVALID_LICENSE = 11, INVALID_WORKSPACE = 31,
    }
    EigenType = "cusolverEigType_t" "CUSOLVER_EIG_TYPE_" { _1 = 1, _2 = 2, _3 = 3 }
    EigenMode = "cusolverEigMode_t" "CUSOLVER_EIG_MODE_" { NOVECTOR = 0, VECTOR = 1 }
    EigenRange = "cusolverEigRange_t" "CUSOLVER_EIG_RANGE_" { ALL = 1001, I = 1002, V = 1003 }
}

handles! {
    in "cusolver";
    Handle = "cusolverDnHandle_t" to "cusolverDnContext";
    Parameters = "cusolverDnParams_t" to "cusolverDnParams";
    EigenOptions = "cusolverSyevjInfo_t" to "cusolverSyevjInfo";
    SvdOptions = "cusolverGesvdjInfo_t" to "cusolverGesvdjInfo";
}

/// No option changes what LAPACK does, so an object holds nothing.
static OBJECTS: Table<()> = Table::new();

fn check(object: usize) -> Result<()> {
    if LIBRARY.vendor()?.is_some() && object != 0 { Ok(()) } else { Ok(OBJECTS.get(object).map(drop)?) }
}

impl Handle {
    pub fn open(self) -> Result<Call> {
        check(self.0).map(|()| Call { on_device: false, stream: LIBRARY.stream(self.0) })
    }

    /// Checks a matrix, and asks for the least workspace that every allocator gives.
    pub fn workspace(self, a: Operand, length: Out<i32>) -> Result<()> {
        self.open().and(a.checked()).and_then(|_| Ok(length.set(1)?))
    }
}

macro_rules! objects {
    ($($type:ident: $create:ident $created:literal, $destroy:ident $destroyed:literal;)*) => {$(
        #[export($created)]
        fn $create(created: Out<$type>) -> Result<()> {
            Ok(created.set_with(|| Ok($type(OBJECTS.insert(()))))?)
        }

        #[export($destroyed)]
        fn $destroy(handle: $type) -> Result<()> {
            LIBRARY.set_stream(handle.0, StreamHandle::default());
            Ok(OBJECTS.remove(handle.0).map(drop)?)
        }
    )*};
}

objects! {
    Handle: create "cusolverDnCreate", destroy "cusolverDnDestroy";
    Parameters: create_parameters "cusolverDnCreateParams", destroy_parameters "cusolverDnDestroyParams";
    EigenOptions: create_eigen "cusolverDnCreateSyevjInfo", destroy_eigen "cusolverDnDestroySyevjInfo";
    SvdOptions: create_svd "cusolverDnCreateGesvdjInfo", destroy_svd "cusolverDnDestroyGesvdjInfo";
}

#[export("cusolverDnSetStream", own)]
fn set_stream(handle: Handle, stream: StreamHandle) -> Result<()> {
    check(handle.0).map(|()| LIBRARY.set_stream(handle.0, stream))
}

#[export("cusolverDnGetStream", own)]
fn get_stream(handle: Handle, stream: Out<StreamHandle>) -> Result<()> {
    Ok(stream.set(handle.open()?.stream)?)
}

trait Options {
    fn check(self) -> Result<()>;
}

impl Options for EigenOptions {
    fn check(self) -> Result<()> {
        check(self.0)
    }
}

impl Options for SvdOptions {
    fn check(self) -> Result<()> {
        check(self.0)
    }
}

/// LAPACK's results are sorted, and as accurate as the type allows, which meets any of these.
#[export("cusolverDnXsyevjSetTolerance", O = EigenOptions, V = f64)]
#[export("cusolverDnXsyevjSetMaxSweeps", O = EigenOptions, V = i32)]
#[export("cusolverDnXsyevjSetSortEig", O = EigenOptions, V = i32)]
#[export("cusolverDnXgesvdjSetTolerance", O = SvdOptions, V = f64)]
#[export("cusolverDnXgesvdjSetMaxSweeps", O = SvdOptions, V = i32)]
#[export("cusolverDnXgesvdjSetSortEig", O = SvdOptions, V = i32)]
fn set_option<O: Options, V>(options: O, _value: V) -> Result<()> {
    options.check()
}

/// LAPACK makes no Jacobi sweeps, and leaves nothing off the diagonal.
#[export("cusolverDnXsyevjGetResidual", O = EigenOptions, V = f64)]
#[export("cusolverDnXsyevjGetSweeps", O = EigenOptions, V = i32)]
#[export("cusolverDnXgesvdjGetResidual", O = SvdOptions, V = f64)]
#[export("cusolverDnXgesvdjGetSweeps", O = SvdOptions, V = i32)]
fn get_progress<O: Options, V: Default>(handle: Handle, options: O, value: Out<V>) -> Result<()> {
    handle.open().and(options.check()).and_then(|()| Ok(value.set(V::default())?))
}
