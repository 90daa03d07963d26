//! The types of cuSPARSE. HIP's have the same numbers.

use crate::{Ptr, PtrMut};
use std::ffi::c_void;

pub type Any = Ptr<c_void>;
pub type AnyMut = PtrMut<c_void>;

enumerations! {
    in "cusparse";
    SparseStatus = "cusparseStatus_t" "CUSPARSE_STATUS_" {
        SUCCESS = 0, NOT_INITIALIZED = 1, ALLOC_FAILED = 2, INVALID_VALUE = 3, ARCH_MISMATCH = 4, MAPPING_ERROR = 5,
        EXECUTION_FAILED = 6, INTERNAL_ERROR = 7, MATRIX_TYPE_NOT_SUPPORTED = 8, ZERO_PIVOT = 9, NOT_SUPPORTED = 10,
        INSUFFICIENT_RESOURCES = 11,
    }
    PointerMode = "cusparsePointerMode_t" "CUSPARSE_POINTER_MODE_" { HOST = 0, DEVICE = 1 }
    Action = "cusparseAction_t" "CUSPARSE_ACTION_" { SYMBOLIC = 0, NUMERIC = 1 }
    MatrixType = "cusparseMatrixType_t" "CUSPARSE_MATRIX_TYPE_" {
        GENERAL = 0, SYMMETRIC = 1, HERMITIAN = 2, TRIANGULAR = 3,
    }
    Fill = "cusparseFillMode_t" "CUSPARSE_FILL_MODE_" { LOWER = 0, UPPER = 1 }
    Diagonal = "cusparseDiagType_t" "CUSPARSE_DIAG_TYPE_" { NON_UNIT = 0, UNIT = 1 }
    Base = "cusparseIndexBase_t" "CUSPARSE_INDEX_BASE_" { ZERO = 0, ONE = 1 }
    Operation = "cusparseOperation_t" "CUSPARSE_OPERATION_" {
        NON_TRANSPOSE = 0, TRANSPOSE = 1, CONJUGATE_TRANSPOSE = 2,
    }
    Direction = "cusparseDirection_t" "CUSPARSE_DIRECTION_" { ROW = 0, COLUMN = 1 }
    Policy = "cusparseSolvePolicy_t" "CUSPARSE_SOLVE_POLICY_" { NO_LEVEL = 0, USE_LEVEL = 1 }
    Format = "cusparseFormat_t" "CUSPARSE_FORMAT_" {
        CSR = 1, CSC = 2, COO = 3, BLOCKED_ELL = 5, BSR = 6, SLICED_ELLPACK = 7,
    }
    Order = "cusparseOrder_t" "CUSPARSE_ORDER_" { COL = 1, ROW = 2 }
    IndexType = "cusparseIndexType_t" "CUSPARSE_INDEX_" { _16U = 1, _32I = 2, _64I = 3 }
    Attribute = "cusparseSpMatAttribute_t" "CUSPARSE_SPMAT_" { FILL_MODE = 0, DIAG_TYPE = 1 }
    VectorUpdate = "cusparseSpSVUpdate_t" "CUSPARSE_SPSV_UPDATE_" { GENERAL = 0, DIAGONAL = 1 }
    MatrixUpdate = "cusparseSpSMUpdate_t" "CUSPARSE_SPSM_UPDATE_" { GENERAL = 0, DIAGONAL = 1 }

    TransposeAlgorithm = "cusparseCsr2CscAlg_t" "CUSPARSE_CSR2CSC_" { ALG_DEFAULT = 1, ALG1 = 1 }
    ExpandAlgorithm = "cusparseSparseToDenseAlg_t" "CUSPARSE_SPARSETODENSE_" { ALG_DEFAULT = 0 }
    CompressAlgorithm = "cusparseDenseToSparseAlg_t" "CUSPARSE_DENSETOSPARSE_" { ALG_DEFAULT = 0 }
    SpsvAlgorithm = "cusparseSpSVAlg_t" "CUSPARSE_SPSV_" { ALG_DEFAULT = 0 }
    SpsmAlgorithm = "cusparseSpSMAlg_t" "CUSPARSE_SPSM_" { ALG_DEFAULT = 0 }
    SddmmAlgorithm = "cusparseSDDMMAlg_t" "CUSPARSE_SDDMM_" { ALG_DEFAULT = 0 }
    SpmvAlgorithm = "cusparseSpMVAlg_t" "CUSPARSE_SPMV_" {
        ALG_DEFAULT = 0, COO_ALG1 = 1, CSR_ALG1 = 2, CSR_ALG2 = 3, COO_ALG2 = 4,
    }
    SpmmAlgorithm = "cusparseSpMMAlg_t" "CUSPARSE_SPMM_" {
        ALG_DEFAULT = 0, COO_ALG1 = 1, COO_ALG2 = 2, COO_ALG3 = 3, CSR_ALG1 = 4, COO_ALG4 = 5, CSR_ALG2 = 6,
        CSR_ALG3 = 12,
    }
    SpgemmAlgorithm = "cusparseSpGEMMAlg_t" "CUSPARSE_SPGEMM_" {
        DEFAULT = 0, CSR_ALG_DETERMINITIC = 1, CSR_ALG_NONDETERMINITIC = 2, ALG1 = 3, ALG2 = 4, ALG3 = 5,
    }
}

handles! {
    in "cusparse";
    Handle = "cusparseHandle_t" to "cusparseContext";
    MatDescr = "cusparseMatDescr_t" to "cusparseMatDescr";
    SpVec = "cusparseSpVecDescr_t" to "cusparseSpVecDescr";
    DnVec = "cusparseDnVecDescr_t" to "cusparseDnVecDescr";
    SpMat = "cusparseSpMatDescr_t" to "cusparseSpMatDescr";
    DnMat = "cusparseDnMatDescr_t" to "cusparseDnMatDescr";
    ConstSpVec = "cusparseConstSpVecDescr_t" to "cusparseSpVecDescr const";
    ConstDnVec = "cusparseConstDnVecDescr_t" to "cusparseDnVecDescr const";
    ConstSpMat = "cusparseConstSpMatDescr_t" to "cusparseSpMatDescr const";
    ConstDnMat = "cusparseConstDnMatDescr_t" to "cusparseDnMatDescr const";
    Spsv = "cusparseSpSVDescr_t" to "cusparseSpSVDescr";
    Spsm = "cusparseSpSMDescr_t" to "cusparseSpSMDescr";
    Spgemm = "cusparseSpGEMMDescr_t" to "cusparseSpGEMMDescr";
    LuInfo = "csrilu02Info_t" to "csrilu02Info";
    CholeskyInfo = "csric02Info_t" to "csric02Info";
}

impl Operation {
    pub fn is_transposed(self) -> bool {
        self != Self::NON_TRANSPOSE
    }

    pub fn is_conjugated(self) -> bool {
        self == Self::CONJUGATE_TRANSPOSE
    }

    /// The rows and columns after this operation.
    pub fn shape(self, rows: usize, columns: usize) -> crate::Result<[usize; 2]> {
        Ok(if self.checked()?.is_transposed() { [columns, rows] } else { [rows, columns] })
    }
}
