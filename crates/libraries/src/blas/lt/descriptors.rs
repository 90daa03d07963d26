//! Descriptors. A program may keep one in its own memory, so each is a row of words, one for each attribute.

use super::LIBRARY;
use crate::blas::types::{BlasStatus, ComputeType};
use crate::{DataType, Error, Out, Ptr, PtrMut, Result, export, require};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};

enumerations! {
    in "cublasLt";
    Order = "cublasLtOrder_t" "CUBLASLT_ORDER_" { COL = 0, ROW = 1, COL32 = 2, COL4_4R2_8C = 3, COL32_2R_4R4 = 4 }
    FactorMode = "cublasLtPointerMode_t" "CUBLASLT_POINTER_MODE_" {
        HOST = 0, DEVICE = 1, DEVICE_VECTOR = 2, ALPHA_DEVICE_VECTOR_BETA_ZERO = 3, ALPHA_DEVICE_VECTOR_BETA_HOST = 4,
    }
    Epilogue = "cublasLtEpilogue_t" "CUBLASLT_EPILOGUE_" {
        DEFAULT = 1, RELU = 2, BIAS = 4, RELU_BIAS = 6, RELU_AUX = 130, RELU_AUX_BIAS = 134, DRELU = 136, DRELU_BGRAD = 152,
        GELU = 32, GELU_BIAS = 36, GELU_AUX = 160, GELU_AUX_BIAS = 164, DGELU = 192, DGELU_BGRAD = 208, BGRADA = 256,
        BGRADB = 512,
    }
    LayoutAttribute = "cublasLtMatrixLayoutAttribute_t" "CUBLASLT_MATRIX_LAYOUT_" {
        TYPE = 0, ORDER = 1, ROWS = 2, COLS = 3, LD = 4, BATCH_COUNT = 5, STRIDED_BATCH_OFFSET = 6, PLANE_OFFSET = 7,
    }
    Attribute = "cublasLtMatmulDescAttributes_t" "CUBLASLT_MATMUL_DESC_" {
        COMPUTE_TYPE = 0, SCALE_TYPE = 1, POINTER_MODE = 2, TRANSA = 3, TRANSB = 4, TRANSC = 5, FILL_MODE = 6, EPILOGUE = 7,
        BIAS_POINTER = 8, BIAS_BATCH_STRIDE = 10, EPILOGUE_AUX_POINTER = 11, EPILOGUE_AUX_LD = 12,
        EPILOGUE_AUX_BATCH_STRIDE = 13, ALPHA_VECTOR_BATCH_STRIDE = 14, SM_COUNT_TARGET = 15, A_SCALE_POINTER = 17,
        B_SCALE_POINTER = 18, C_SCALE_POINTER = 19, D_SCALE_POINTER = 20, AMAX_D_POINTER = 21, EPILOGUE_AUX_DATA_TYPE = 22,
        EPILOGUE_AUX_SCALE_POINTER = 23, EPILOGUE_AUX_AMAX_POINTER = 24, FAST_ACCUM = 25, BIAS_DATA_TYPE = 26,
    }
    PreferenceAttribute = "cublasLtMatmulPreferenceAttributes_t" "CUBLASLT_MATMUL_PREF_" {
        SEARCH_MODE = 0, MAX_WORKSPACE_BYTES = 1, REDUCTION_SCHEME_MASK = 3, MIN_ALIGNMENT_A_BYTES = 5,
        MIN_ALIGNMENT_B_BYTES = 6, MIN_ALIGNMENT_C_BYTES = 7, MIN_ALIGNMENT_D_BYTES = 8, MAX_WAVES_COUNT = 9, IMPL_MASK = 12,
    }
}

handles! {
    in "cublasLt";
    LightHandle = "cublasLtHandle_t" to "cublasLtContext";
}

/// A type that has not been chosen.
pub const UNSET: u64 = u32::MAX as u64;

trait Descriptor: Copy + Default + AsMut<[u64]> {
    type Attribute: Into<i32>;
    /// The size in bytes of each attribute, by its number. Zero means that there is none.
    const SIZES: &[usize];
}

macro_rules! descriptors {
    ($($type:ident = $c:literal, $words:literal, $attribute:ty, $sizes:expr;)*) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Default)]
        pub struct $type([u64; $words]);

        c_name!($type = $c);

        impl AsMut<[u64]> for $type {
            fn as_mut(&mut self) -> &mut [u64] {
                &mut self.0
            }
        }

        impl From<$attribute> for i32 {
            fn from(attribute: $attribute) -> Self {
                attribute.0
            }
        }

        impl std::ops::Index<$attribute> for $type {
            type Output = u64;

            fn index(&self, attribute: $attribute) -> &u64 {
                &self.0[attribute.0 as usize]
            }
        }

        impl Descriptor for $type {
            type Attribute = $attribute;
            const SIZES: &[usize] = &$sizes;
        }
    )*};
}

descriptors! {
    Layout = "cublasLtMatrixLayoutOpaque_t", 8, LayoutAttribute, [4, 4, 8, 8, 8, 4, 8, 8];
    Description = "cublasLtMatmulDescOpaque_t", 32, Attribute,
        [4, 4, 4, 4, 4, 4, 4, 4, 8, 0, 8, 8, 8, 8, 8, 4, 0, 8, 8, 8, 8, 8, 4, 8, 8, 1, 4];
    Preference = "cublasLtMatmulPreferenceOpaque_t", 16, PreferenceAttribute, [4, 8, 0, 4, 0, 4, 4, 4, 4, 4, 0, 0, 8];
}

/// What the `Create` functions have made, by address.
static OWNED: Mutex<BTreeMap<usize, Vec<u64>>> = Mutex::new(BTreeMap::new());

fn create<D>(created: Out<PtrMut<D>>, initialise: impl FnOnce(PtrMut<D>, usize) -> Result<()>) -> Result<()> {
    let mut words = vec![0; size_of::<D>() / 8];
    let place = PtrMut::new(words.as_mut_ptr() as usize);
    initialise(place, size_of::<D>())?;
    created.set(place)?;
    OWNED.lock().insert(place.0, words);
    Ok(())
}

/// The words that are not given are zero.
fn initialise<D: Descriptor>(place: PtrMut<D>, size: usize, words: &[u64]) -> Result<()> {
    let mut descriptor = D::default();
    descriptor.as_mut()[..words.len()].copy_from_slice(words);
    if size < size_of::<D>() { Err(Error::OutOfMemory) } else { place.write_now(descriptor) }
}

#[export("cublasLtMatrixLayoutInit_internal")]
fn initialise_layout(
    layout: PtrMut<Layout>, size: usize, data: DataType, rows: u64, columns: u64, ld: i64,
) -> Result<()> {
    initialise(layout, size, &[data.0 as u64, 0, rows, columns, ld as u64, 1])
}

#[export("cublasLtMatrixLayoutCreate")]
fn create_layout(created: Out<PtrMut<Layout>>, data: DataType, rows: u64, columns: u64, ld: i64) -> Result<()> {
    create(created, |layout, size| initialise_layout(layout, size, data, rows, columns, ld))
}

#[export("cublasLtMatmulDescInit_internal")]
fn initialise_description(
    description: PtrMut<Description>, size: usize, compute: ComputeType, scale: DataType,
) -> Result<()> {
    let mut words = [0; 27];
    for (attribute, value) in [
        (Attribute::COMPUTE_TYPE, compute.checked()?.0 as u64),
        (Attribute::SCALE_TYPE, scale.0 as u64),
        (Attribute::FILL_MODE, crate::blas::Fill::FULL.0 as u64),
        (Attribute::EPILOGUE, Epilogue::DEFAULT.0 as u64),
        (Attribute::EPILOGUE_AUX_DATA_TYPE, UNSET),
        (Attribute::BIAS_DATA_TYPE, UNSET),
    ] {
        words[attribute.0 as usize] = value;
    }
    initialise(description, size, &words)
}

#[export("cublasLtMatmulDescCreate")]
fn create_description(created: Out<PtrMut<Description>>, compute: ComputeType, scale: DataType) -> Result<()> {
    create(created, |description, size| initialise_description(description, size, compute, scale))
}

#[export("cublasLtMatmulPreferenceInit_internal")]
fn initialise_preference(preference: PtrMut<Preference>, size: usize) -> Result<()> {
    initialise(preference, size, &[0, 0, 0, 7, 0, 256, 256, 256, 256, 0, 0, 0, u64::MAX])
}

#[export("cublasLtMatmulPreferenceCreate")]
fn create_preference(created: Out<PtrMut<Preference>>) -> Result<()> {
    create(created, initialise_preference)
}

#[export("cublasLtMatrixLayoutDestroy", D = Layout)]
#[export("cublasLtMatmulDescDestroy", D = Description)]
#[export("cublasLtMatmulPreferenceDestroy", D = Preference)]
fn destroy<D>(descriptor: PtrMut<D>) -> Result<()> {
    require(descriptor.is_null() || OWNED.lock().remove(&descriptor.0).is_some())
}

/// An attribute's position and size.
fn find<D: Descriptor>(attribute: D::Attribute) -> Result<(usize, usize)> {
    let at = attribute.into() as usize;
    D::SIZES.get(at).filter(|&&size| size > 0).map(|&size| (at, size)).ok_or(Error::InvalidValue)
}

#[export("cublasLtMatrixLayoutSetAttribute", D = Layout, A = LayoutAttribute)]
#[export("cublasLtMatmulDescSetAttribute", D = Description, A = Attribute)]
#[export("cublasLtMatmulPreferenceSetAttribute", D = Preference, A = PreferenceAttribute)]
fn set<D: Descriptor<Attribute = A>, A>(
    descriptor: PtrMut<D>, attribute: A, value: Ptr<c_void>, size: usize,
) -> Result<()> {
    let (mut words, (at, own_size)) = (Ptr::from(descriptor).read_now()?, find::<D>(attribute)?);
    require(size == own_size)?;
    words.as_mut()[at] = match size {
        1 => value.cast::<u8>().read_now()?.into(),
        4 => value.cast::<u32>().read_now()?.into(),
        _ => value.cast().read_now()?,
    };
    descriptor.write_now(words)
}

#[export("cublasLtMatrixLayoutGetAttribute", D = Layout, A = LayoutAttribute)]
#[export("cublasLtMatmulDescGetAttribute", D = Description, A = Attribute)]
#[export("cublasLtMatmulPreferenceGetAttribute", D = Preference, A = PreferenceAttribute)]
fn get<D: Descriptor<Attribute = A>, A>(
    descriptor: PtrMut<D>, attribute: A, value: PtrMut<c_void>, size: usize, written: Out<usize>,
) -> Result<()> {
    let (at, own_size) = find::<D>(attribute)?;
    let word = Ptr::from(descriptor).read_now()?.as_mut()[at];
    written.set_if_wanted(own_size);
    match size {
        0 => require(written.is_wanted()),
        _ if size != own_size => Err(Error::InvalidValue),
        1 => value.cast().write_now(word as u8),
        4 => value.cast().write_now(word as u32),
        _ => value.cast().write_now(word),
    }
}

/// A handle holds nothing, and one of cuBLAS serves as well.
#[export("cublasLtCreate")]
fn create_handle(created: Out<LightHandle>) -> Result<()> {
    Ok(created.set(LightHandle(anychip_abi::fresh()))?)
}

impl LightHandle {
    pub fn check(self) -> Result<()> {
        if self.0 == 0 { Err(Error::NotInitialized) } else { Ok(()) }
    }
}

#[export("cublasLtDestroy")]
fn destroy_handle(handle: LightHandle) -> Result<()> {
    handle.check()
}

#[export("cublasLtGetVersion")]
fn version() -> usize {
    crate::blas::handle::VERSION as usize
}

#[export("cublasLtGetStatusName")]
#[export("cublasLtGetStatusString")]
fn status_name(status: BlasStatus) -> *const c_char {
    crate::blas::handle::status_name(status)
}
