//! Plans, and the calls that run them.

use super::LIBRARY;
use super::layout::{Embedding, Kind, Layout};
use super::transform::{Run, Transform};
use crate::number::letters::{C, D, S, Z};
use crate::{DataType, Error, In, Out, PtrMut, Result, StreamHandle, export, host, require};
use parking_lot::RwLock;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// As in `cufft.h`.
const VERSION: i32 = 11200;
const FORWARD: i32 = -1;
const INVERSE: i32 = 1;

enumerations! {
    in "cufft";
    FftStatus = "cufftResult" "CUFFT_" {
        SUCCESS = 0, INVALID_PLAN = 1, ALLOC_FAILED = 2, INVALID_TYPE = 3, INVALID_VALUE = 4, INTERNAL_ERROR = 5,
        EXEC_FAILED = 6, SETUP_FAILED = 7, INVALID_SIZE = 8, UNALIGNED_DATA = 9, INCOMPLETE_PARAMETER_LIST = 10,
        INVALID_DEVICE = 11, PARSE_ERROR = 12, NO_WORKSPACE = 13, NOT_IMPLEMENTED = 14, LICENSE_ERROR = 15,
        NOT_SUPPORTED = 16,
    }
    Type = "cufftType" "CUFFT_" { C2C = 0x29, R2C = 0x2a, C2R = 0x2c, Z2Z = 0x69, D2Z = 0x6a, Z2D = 0x6c }
}

const INVALID_TYPE: Error = Error::Status(FftStatus::INVALID_TYPE.0 as u32);

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Handle(i32);

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Long(i64);

impl From<Long> for i64 {
    fn from(long: Long) -> Self {
        long.0
    }
}

c_name!(Handle = "cufftHandle", Long = "long long");

type Plan = (Type, Arc<dyn Run>);

/// A handle is an `int`, so it cannot be a key of the usual table. One that has only been created has no plan.
static PLANS: RwLock<BTreeMap<i32, Option<Plan>>> = RwLock::new(BTreeMap::new());

impl Handle {
    fn get(self) -> Result<Option<Plan>> {
        PLANS.read().get(&self.0).cloned().ok_or(Error::InvalidHandle)
    }

    fn new(plan: Option<Plan>) -> Self {
        static NEXT: AtomicI32 = AtomicI32::new(1);
        let handle = NEXT.fetch_add(1, Relaxed);
        PLANS.write().insert(handle, plan);
        Self(handle)
    }

    fn run(self, expected: Option<Type>, input: usize, output: usize, direction: i32) -> Result<()> {
        let (kind, transform) = self.get()?.ok_or(Error::InvalidHandle)?;
        if expected.is_some_and(|expected| expected != kind) {
            return Err(INVALID_TYPE);
        }
        require(input != 0 && output != 0)?;
        require(matches!(direction, FORWARD | INVERSE) || !matches!(kind, Type::C2C | Type::Z2Z))?;
        host::enqueue(&*LIBRARY.stream(self.0 as usize).get()?, transform.nanoseconds(), move |host| {
            transform.run(host, input, output, direction == INVERSE)
        })
    }
}

/// A transform whose arguments have been checked.
struct Request(Type, Layout);

/// One side of an advanced layout: its sizes, stride and distance.
type Given<I> = (Out<I>, I, I);

impl Request {
    fn new(kind: Type, sizes: &[i64], batch: i64, embeddings: Option<[Embedding; 2]>) -> Result<Self> {
        let shape = match kind {
            Type::C2C | Type::Z2Z => Kind::Complex,
            Type::R2C | Type::D2Z => Kind::FromReal,
            Type::C2R | Type::Z2D => Kind::ToReal,
            _ => return Err(INVALID_TYPE),
        };
        Ok(Self(kind, Layout::new(shape, sizes, batch, embeddings)?))
    }

    fn basic(sizes: &[i32], kind: Type, batch: i32) -> Result<Self> {
        Self::new(kind, &sizes.iter().map(|&size| size.into()).collect::<Vec<_>>(), batch.into(), None)
    }

    fn many<I: Copy + Into<i64>>(rank: i32, sizes: Out<I>, sides: [Given<I>; 2], kind: Type, batch: I) -> Result<Self> {
        require((1..=3).contains(&rank))?;
        let list = |sizes: Out<I>| {
            Ok::<Vec<_>, Error>(In::from(sizes).list(rank as usize)?.into_iter().map(I::into).collect())
        };
        let embedding = |(sizes, stride, distance): Given<I>| {
            Some(Embedding { sizes: list(sizes).ok()?, stride: stride.into(), distance: distance.into() })
        };
        let [input, output] = sides.map(embedding);
        require(input.is_some() == output.is_some())?;
        Self::new(kind, &list(sizes)?, batch.into(), input.zip(output).map(Into::into))
    }

    fn plan(self) -> Result<Plan> {
        Ok(match self {
            Self(kind @ (Type::C2C | Type::R2C | Type::C2R), layout) => {
                (kind, Arc::new(Transform::<f32>::new(layout)?))
            }
            Self(kind, layout) => (kind, Arc::new(Transform::<f64>::new(layout)?)),
        })
    }

    fn create(self, created: Out<Handle>) -> Result<()> {
        require(created.is_wanted())?;
        Ok(created.set(Handle::new(Some(self.plan()?)))?)
    }

    /// A plan has its own buffers, so it needs no work area.
    fn estimate(self, size: Out<usize>) -> Result<()> {
        Ok(size.set(0)?)
    }

    /// Makes the plan of a handle, or only says what it would need.
    fn apply(self, handle: Handle, makes: bool, size: Out<usize>) -> Result<()> {
        let is_made = handle.get()?.is_some();
        if !makes {
            return self.estimate(size);
        } else if is_made {
            return Err(Error::InvalidHandle);
        }
        require(size.is_wanted())?;
        let plan = self.plan()?;
        *PLANS.write().get_mut(&handle.0).ok_or(Error::InvalidHandle)? = Some(plan);
        Ok(size.set(0)?)
    }
}

/// The four calls that describe a transform with the same arguments.
macro_rules! family {
    ($($module:ident $suffix:literal ($($name:ident: $type:ty),*) => $request:expr;)*) => {$(
        mod $module {
            use super::*;

            #[export("cufftPlan?", $suffix)]
            fn plan(created: Out<Handle>, $($name: $type),*) -> Result<()> {
                $request?.create(created)
            }

            #[export("cufftEstimate?", $suffix)]
            fn estimate($($name: $type,)* size: Out<usize>) -> Result<()> {
                $request?.estimate(size)
            }

            #[export("cufftMakePlan?", $suffix, MAKES = true)]
            #[export("cufftGetSize?", $suffix, MAKES = false)]
            fn make<const MAKES: bool>(handle: Handle, $($name: $type,)* size: Out<usize>) -> Result<()> {
                $request?.apply(handle, MAKES, size)
            }
        }
    )*};
}

family! {
    line "1d:" (nx: i32, kind: Type, batch: i32) => Request::basic(&[nx], kind, batch);
    plane "2d:" (nx: i32, ny: i32, kind: Type) => Request::basic(&[nx, ny], kind, 1);
    volume "3d:" (nx: i32, ny: i32, nz: i32, kind: Type) => Request::basic(&[nx, ny, nz], kind, 1);
    many "Many:" (
        rank: i32, n: Out<i32>, inembed: Out<i32>, istride: i32, idist: i32, onembed: Out<i32>, ostride: i32,
        odist: i32,
        kind: Type, batch: i32
    ) => Request::many(rank, n, [(inembed, istride, idist), (onembed, ostride, odist)], kind, batch);
}

#[export("cufftMakePlanMany64", MAKES = true)]
#[export("cufftGetSizeMany64", MAKES = false)]
fn make_long<const MAKES: bool>(
    handle: Handle, rank: i32, n: Out<Long>, inembed: Out<Long>, istride: Long, idist: Long, onembed: Out<Long>,
    ostride: Long, odist: Long, kind: Type, batch: Long, size: Out<usize>,
) -> Result<()> {
    let sides = [(inembed, istride, idist), (onembed, ostride, odist)];
    Request::many(rank, n, sides, kind, batch)?.apply(handle, MAKES, size)
}

#[export("cufftXtMakePlanMany", MAKES = true)]
#[export("cufftXtGetSizeMany", MAKES = false)]
fn make_typed<const MAKES: bool>(
    handle: Handle, rank: i32, n: Out<Long>, inembed: Out<Long>, istride: Long, idist: Long, input: DataType,
    onembed: Out<Long>, ostride: Long, odist: Long, output: DataType, batch: Long, size: Out<usize>,
    _execution: DataType,
) -> Result<()> {
    let kind = match (input, output) {
        (DataType::C_32F, DataType::C_32F) => Type::C2C,
        (DataType::R_32F, DataType::C_32F) => Type::R2C,
        (DataType::C_32F, DataType::R_32F) => Type::C2R,
        (DataType::C_64F, DataType::C_64F) => Type::Z2Z,
        (DataType::R_64F, DataType::C_64F) => Type::D2Z,
        (DataType::C_64F, DataType::R_64F) => Type::Z2D,
        _ => return Err(Error::Unsupported("this pair of data types")),
    };
    make_long::<MAKES>(handle, rank, n, inembed, istride, idist, onembed, ostride, odist, kind, batch, size)
}

#[export("cufftCreate")]
fn create(created: Out<Handle>) -> Result<()> {
    Ok(created.set_with(|| Ok(Handle::new(None)))?)
}

#[export("cufftDestroy")]
fn destroy(handle: Handle) -> Result<()> {
    LIBRARY.set_stream(handle.0 as usize, StreamHandle::default());
    PLANS.write().remove(&handle.0).map(drop).ok_or(Error::InvalidHandle)
}

#[export("cufftGetSize")]
fn get_size(handle: Handle, size: Out<usize>) -> Result<()> {
    handle.get()?.ok_or(Error::InvalidHandle).and_then(|_| Ok(size.set(0)?))
}

#[export("cufftSetWorkArea")]
fn set_work_area(handle: Handle, _area: PtrMut<c_void>) -> Result<()> {
    handle.get().map(drop)
}

#[export("cufftSetAutoAllocation")]
fn set_auto_allocation(handle: Handle, _allocates: i32) -> Result<()> {
    handle.get().map(drop)
}

#[export("cufftSetStream", own)]
fn set_stream(handle: Handle, stream: StreamHandle) -> Result<()> {
    if LIBRARY.vendor()?.is_none() {
        handle.get()?;
    }
    LIBRARY.set_stream(handle.0 as usize, stream);
    Ok(())
}

#[export("cufftGetVersion")]
fn get_version(version: Out<i32>) -> Result<()> {
    Ok(version.set(VERSION)?)
}

#[export("cufftExec?", "C2C:C Z2Z:Z")]
fn run_complex<T>(handle: Handle, input: PtrMut<T>, output: PtrMut<T>, direction: i32) -> Result<()> {
    let kind = if size_of::<T>() == size_of::<C>() { Type::C2C } else { Type::Z2Z };
    handle.run(Some(kind), input.0, output.0, direction)
}

macro_rules! real_runs {
    ($($function:ident $name:literal $kind:ident $input:ty, $output:ty;)*) => {$(
        #[export($name)]
        fn $function(handle: Handle, input: PtrMut<$input>, output: PtrMut<$output>) -> Result<()> {
            handle.run(Some(Type::$kind), input.0, output.0, 0)
        }
    )*};
}

real_runs! {
    run_from_float "cufftExecR2C" R2C S, C;
    run_to_float "cufftExecC2R" C2R C, S;
    run_from_double "cufftExecD2Z" D2Z D, Z;
    run_to_double "cufftExecZ2D" Z2D Z, D;
}

#[export("cufftXtExec")]
fn run_any(handle: Handle, input: PtrMut<c_void>, output: PtrMut<c_void>, direction: i32) -> Result<()> {
    handle.run(None, input.0, output.0, direction)
}
