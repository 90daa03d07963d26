//! The types of cuBLAS. HIP's have the same numbers.

use crate::fortran::{Argument, Array, IntoArgument, Operand, matrix};
use crate::{Error, Int, Result};

enumerations! {
    in "cublas";
    BlasStatus = "cublasStatus_t" "CUBLAS_STATUS_" {
        SUCCESS = 0, NOT_INITIALIZED = 1, ALLOC_FAILED = 3, INVALID_VALUE = 7, ARCH_MISMATCH = 8, MAPPING_ERROR = 11,
        EXECUTION_FAILED = 13, INTERNAL_ERROR = 14, NOT_SUPPORTED = 15, LICENSE_ERROR = 16,
    }
    Operation = "cublasOperation_t" "CUBLAS_OP_" { N = 0, T = 1, C = 2, HERMITAN = 2 }
    Fill = "cublasFillMode_t" "CUBLAS_FILL_MODE_" { LOWER = 0, UPPER = 1, FULL = 2 }
    Diagonal = "cublasDiagType_t" "CUBLAS_DIAG_" { NON_UNIT = 0, UNIT = 1 }
    Side = "cublasSideMode_t" "CUBLAS_SIDE_" { LEFT = 0, RIGHT = 1 }
    PointerMode = "cublasPointerMode_t" "CUBLAS_POINTER_MODE_" { HOST = 0, DEVICE = 1 }
    AtomicsMode = "cublasAtomicsMode_t" "CUBLAS_ATOMICS_" { NOT_ALLOWED = 0, ALLOWED = 1 }
    MathMode = "cublasMath_t" "CUBLAS_" {
        DEFAULT_MATH = 0, TENSOR_OP_MATH = 1, PEDANTIC_MATH = 2, TF32_TENSOR_OP_MATH = 3,
        MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
    }
    ComputeType = "cublasComputeType_t" "CUBLAS_COMPUTE_" {
        _16F = 64, _16F_PEDANTIC = 65, _32F = 68, _32F_PEDANTIC = 69, _64F = 70, _64F_PEDANTIC = 71, _32I = 72,
        _32I_PEDANTIC = 73, _32F_FAST_16F = 74, _32F_FAST_16BF = 75, _32F_FAST_TF32 = 77,
    }
    Algorithm = "cublasGemmAlgo_t" "CUBLAS_GEMM_" {
        DEFAULT = -1, DFALT = -1, ALGO0 = 0, ALGO1 = 1, ALGO2 = 2, ALGO3 = 3, ALGO4 = 4, ALGO5 = 5, ALGO6 = 6, ALGO7 = 7,
        ALGO8 = 8, ALGO9 = 9, ALGO10 = 10, ALGO11 = 11, ALGO12 = 12, ALGO13 = 13, ALGO14 = 14, ALGO15 = 15, ALGO16 = 16,
        ALGO17 = 17, ALGO18 = 18, ALGO19 = 19, ALGO20 = 20, ALGO21 = 21, ALGO22 = 22, ALGO23 = 23, DEFAULT_TENSOR_OP = 99,
        DFALT_TENSOR_OP = 99, ALGO0_TENSOR_OP = 100, ALGO15_TENSOR_OP = 115,
    }
}

handles! {
    in "cublas";
    Handle = "cublasHandle_t" to "cublasContext";
}

/// Fortran names these by letters.
macro_rules! letters {
    ($($type:ty = $letters:literal),*) => {$(
        impl IntoArgument for $type {
            fn into_argument(self) -> Result<Argument> {
                $letters.get(self.0 as usize).copied().map(Argument::Letter).ok_or(Error::InvalidValue)
            }
        }
    )*};
}

letters!(Operation = b"NTC", Fill = b"LU", Diagonal = b"NU", Side = b"LR");

impl Operation {
    /// The rows and columns that are stored, given those after the operation; or the other way.
    pub fn shape(self, rows: Int, columns: Int) -> (Int, Int) {
        if self == Self::N { (rows, columns) } else { (columns, rows) }
    }

    /// The matrix that this operation makes `rows` by `columns`.
    pub fn matrix(self, array: impl Into<Array>, rows: Int, columns: Int, pitch: Int) -> Operand {
        let (rows, columns) = self.shape(rows, columns);
        matrix(array, rows, columns, pitch)
    }
}
