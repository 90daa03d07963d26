// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum hipsparseAction_t {
  HIPSPARSE_ACTION_SYMBOLIC = 0,
  HIPSPARSE_ACTION_NUMERIC = 1,
} hipsparseAction_t;
typedef enum hipsparseCsr2CscAlg_t {
  HIPSPARSE_CSR2CSC_ALG_DEFAULT = 1,
  HIPSPARSE_CSR2CSC_ALG1 = 1,
} hipsparseCsr2CscAlg_t;
typedef enum hipsparseDenseToSparseAlg_t {
  HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
} hipsparseDenseToSparseAlg_t;
typedef enum hipsparseDiagType_t {
  HIPSPARSE_DIAG_TYPE_NON_UNIT = 0,
  HIPSPARSE_DIAG_TYPE_UNIT = 1,
} hipsparseDiagType_t;
typedef enum hipsparseDirection_t {
  HIPSPARSE_DIRECTION_ROW = 0,
  HIPSPARSE_DIRECTION_COLUMN = 1,
} hipsparseDirection_t;
typedef enum hipsparseFillMode_t {
  HIPSPARSE_FILL_MODE_LOWER = 0,
  HIPSPARSE_FILL_MODE_UPPER = 1,
} hipsparseFillMode_t;
typedef enum hipsparseFormat_t {
  HIPSPARSE_FORMAT_CSR = 1,
  HIPSPARSE_FORMAT_CSC = 2,
  HIPSPARSE_FORMAT_COO = 3,
  HIPSPARSE_FORMAT_BLOCKED_ELL = 5,
  HIPSPARSE_FORMAT_BSR = 6,
  HIPSPARSE_FORMAT_SLICED_ELLPACK = 7,
} hipsparseFormat_t;
typedef enum hipsparseIndexBase_t {
  HIPSPARSE_INDEX_BASE_ZERO = 0,
  HIPSPARSE_INDEX_BASE_ONE = 1,
} hipsparseIndexBase_t;
typedef enum hipsparseIndexType_t {
  HIPSPARSE_INDEX_16U = 1,
  HIPSPARSE_INDEX_32I = 2,
  HIPSPARSE_INDEX_64I = 3,
} hipsparseIndexType_t;
typedef enum hipsparseMatrixType_t {
  HIPSPARSE_MATRIX_TYPE_GENERAL = 0,
  HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
} hipsparseMatrixType_t;
typedef enum hipsparseOperation_t {
  HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,
  HIPSPARSE_OPERATION_TRANSPOSE = 1,
  HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
} hipsparseOperation_t;
typedef enum hipsparseOrder_t {
  HIPSPARSE_ORDER_COL = 1,
  HIPSPARSE_ORDER_ROW = 2,
} hipsparseOrder_t;
typedef enum hipsparsePointerMode_t {
  HIPSPARSE_POINTER_MODE_HOST = 0,
  HIPSPARSE_POINTER_MODE_DEVICE = 1,
} hipsparsePointerMode_t;
typedef enum hipsparseSDDMMAlg_t {
  HIPSPARSE_SDDMM_ALG_DEFAULT = 0,
} hipsparseSDDMMAlg_t;
typedef enum hipsparseSolvePolicy_t {
  HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
} hipsparseSolvePolicy_t;
typedef enum hipsparseSpGEMMAlg_t {
  HIPSPARSE_SPGEMM_DEFAULT = 0,
  HIPSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  HIPSPARSE_SPGEMM_ALG1 = 3,
  HIPSPARSE_SPGEMM_ALG2 = 4,
  HIPSPARSE_SPGEMM_ALG3 = 5,
} hipsparseSpGEMMAlg_t;
typedef enum hipsparseSpMMAlg_t {
  HIPSPARSE_SPMM_ALG_DEFAULT = 0,
  HIPSPARSE_SPMM_COO_ALG1 = 1,
  HIPSPARSE_SPMM_COO_ALG2 = 2,
  HIPSPARSE_SPMM_COO_ALG3 = 3,
  HIPSPARSE_SPMM_CSR_ALG1 = 4,
  HIPSPARSE_SPMM_COO_ALG4 = 5,
  HIPSPARSE_SPMM_CSR_ALG2 = 6,
  HIPSPARSE_SPMM_CSR_ALG3 = 12,
} hipsparseSpMMAlg_t;
typedef enum hipsparseSpMVAlg_t {
  HIPSPARSE_SPMV_ALG_DEFAULT = 0,
  HIPSPARSE_SPMV_COO_ALG1 = 1,
  HIPSPARSE_SPMV_CSR_ALG1 = 2,
  HIPSPARSE_SPMV_CSR_ALG2 = 3,
  HIPSPARSE_SPMV_COO_ALG2 = 4,
} hipsparseSpMVAlg_t;
typedef enum hipsparseSpMatAttribute_t {
  HIPSPARSE_SPMAT_FILL_MODE = 0,
  HIPSPARSE_SPMAT_DIAG_TYPE = 1,
} hipsparseSpMatAttribute_t;
typedef enum hipsparseSpSMAlg_t {
  HIPSPARSE_SPSM_ALG_DEFAULT = 0,
} hipsparseSpSMAlg_t;
typedef enum hipsparseSpSMUpdate_t {
  HIPSPARSE_SPSM_UPDATE_GENERAL = 0,
  HIPSPARSE_SPSM_UPDATE_DIAGONAL = 1,
} hipsparseSpSMUpdate_t;
typedef enum hipsparseSpSVAlg_t {
  HIPSPARSE_SPSV_ALG_DEFAULT = 0,
} hipsparseSpSVAlg_t;
typedef enum hipsparseSpSVUpdate_t {
  HIPSPARSE_SPSV_UPDATE_GENERAL = 0,
  HIPSPARSE_SPSV_UPDATE_DIAGONAL = 1,
} hipsparseSpSVUpdate_t;
typedef enum hipsparseSparseToDenseAlg_t {
  HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
} hipsparseSparseToDenseAlg_t;
typedef enum hipsparseStatus_t {
  HIPSPARSE_STATUS_SUCCESS = 0,
  HIPSPARSE_STATUS_NOT_INITIALIZED = 1,
  HIPSPARSE_STATUS_ALLOC_FAILED = 2,
  HIPSPARSE_STATUS_INVALID_VALUE = 3,
  HIPSPARSE_STATUS_ARCH_MISMATCH = 4,
  HIPSPARSE_STATUS_MAPPING_ERROR = 5,
  HIPSPARSE_STATUS_EXECUTION_FAILED = 6,
  HIPSPARSE_STATUS_INTERNAL_ERROR = 7,
  HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  HIPSPARSE_STATUS_ZERO_PIVOT = 9,
  HIPSPARSE_STATUS_NOT_SUPPORTED = 10,
  HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
} hipsparseStatus_t;
typedef struct csric02Info* csric02Info_t;
typedef struct csrilu02Info* csrilu02Info_t;
typedef struct hipsparseContext* hipsparseHandle_t;
typedef struct hipsparseDnMatDescr const* hipsparseConstDnMatDescr_t;
typedef struct hipsparseDnMatDescr* hipsparseDnMatDescr_t;
typedef struct hipsparseDnVecDescr const* hipsparseConstDnVecDescr_t;
typedef struct hipsparseDnVecDescr* hipsparseDnVecDescr_t;
typedef struct hipsparseMatDescr* hipsparseMatDescr_t;
typedef struct hipsparseSpGEMMDescr* hipsparseSpGEMMDescr_t;
typedef struct hipsparseSpMatDescr const* hipsparseConstSpMatDescr_t;
typedef struct hipsparseSpMatDescr* hipsparseSpMatDescr_t;
typedef struct hipsparseSpSMDescr* hipsparseSpSMDescr_t;
typedef struct hipsparseSpSVDescr* hipsparseSpSVDescr_t;
typedef struct hipsparseSpVecDescr const* hipsparseConstSpVecDescr_t;
typedef struct hipsparseSpVecDescr* hipsparseSpVecDescr_t;
hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t* created);
hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descriptor);
hipsparseStatus_t hipsparseSpGEMM_getNumProducts(hipsparseSpGEMMDescr_t descriptor, int64_t* count);
hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor);
hipsparseStatus_t hipsparseSpGEMM_estimateMemory(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor, float fraction, size_t* size, void* buffer, size_t* next_size);
hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor);
hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor, size_t* size2, void* buffer2, size_t* size3, void* buffer3, size_t* size4, void* buffer4);
hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c, hipsparseSpGEMMAlg_t algorithm, hipsparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, hipsparseMatDescr_t a, int nnz_a, const hipComplex* values_a, const int* offsets_a, const int* columns_a, const hipComplex* beta, hipsparseMatDescr_t b, int nnz_b, const hipComplex* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, const hipComplex* values_c, const int* offsets_c, const int* columns_c, size_t* size);
hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* alpha, hipsparseMatDescr_t a, int nnz_a, const double* values_a, const int* offsets_a, const int* columns_a, const double* beta, hipsparseMatDescr_t b, int nnz_b, const double* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, const double* values_c, const int* offsets_c, const int* columns_c, size_t* size);
hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* alpha, hipsparseMatDescr_t a, int nnz_a, const float* values_a, const int* offsets_a, const int* columns_a, const float* beta, hipsparseMatDescr_t b, int nnz_b, const float* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, const float* values_c, const int* offsets_c, const int* columns_c, size_t* size);
hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, hipsparseMatDescr_t a, int nnz_a, const hipDoubleComplex* values_a, const int* offsets_a, const int* columns_a, const hipDoubleComplex* beta, hipsparseMatDescr_t b, int nnz_b, const hipDoubleComplex* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, const hipDoubleComplex* values_c, const int* offsets_c, const int* columns_c, size_t* size);
hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t a, int nnz_a, const int* offsets_a, const int* columns_a, hipsparseMatDescr_t b, int nnz_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, int* offsets_c, int* total, void* buffer);
hipsparseStatus_t hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex* alpha, hipsparseMatDescr_t a, int nnz_a, const hipComplex* values_a, const int* offsets_a, const int* columns_a, const hipComplex* beta, hipsparseMatDescr_t b, int nnz_b, const hipComplex* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, hipComplex* values_c, int* offsets_c, int* columns_c, void* buffer);
hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double* alpha, hipsparseMatDescr_t a, int nnz_a, const double* values_a, const int* offsets_a, const int* columns_a, const double* beta, hipsparseMatDescr_t b, int nnz_b, const double* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, double* values_c, int* offsets_c, int* columns_c, void* buffer);
hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float* alpha, hipsparseMatDescr_t a, int nnz_a, const float* values_a, const int* offsets_a, const int* columns_a, const float* beta, hipsparseMatDescr_t b, int nnz_b, const float* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, float* values_c, int* offsets_c, int* columns_c, void* buffer);
hipsparseStatus_t hipsparseZcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* alpha, hipsparseMatDescr_t a, int nnz_a, const hipDoubleComplex* values_a, const int* offsets_a, const int* columns_a, const hipDoubleComplex* beta, hipsparseMatDescr_t b, int nnz_b, const hipDoubleComplex* values_b, const int* offsets_b, const int* columns_b, hipsparseMatDescr_t c, hipDoubleComplex* values_c, int* offsets_c, int* columns_c, void* buffer);
hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t a, hipsparseDnMatDescr_t b, hipsparseSparseToDenseAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t a, hipsparseDnMatDescr_t b, hipsparseSparseToDenseAlg_t algorithm, size_t* size);
hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t a, hipsparseSpMatDescr_t b, hipsparseDenseToSparseAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t a, hipsparseSpMatDescr_t b, hipsparseDenseToSparseAlg_t algorithm, size_t* size);
hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t a, hipsparseSpMatDescr_t b, hipsparseDenseToSparseAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t a, const hipComplex* values, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t a, const double* values, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t a, const float* values, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t a, const hipDoubleComplex* values, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* columns, void* new_values, int* new_offsets, int* rows, hipDataType kind, hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* columns, void* new_values, int* new_offsets, int* rows, hipDataType kind, hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t algorithm, size_t* size);
hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int* rows, int nnz, int m, int* offsets, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int* offsets, int nnz, int m, int* rows, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int* permutation);
hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* outer, const int* inner, size_t* size);
hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* outer, const int* inner, size_t* size);
hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* outer, const int* inner, size_t* size);
hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int* rows, int* columns, int* permutation, void* buffer);
hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz, int* rows, int* columns, int* permutation, void* buffer);
hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz, hipsparseMatDescr_t a, const int* offsets, int* indices, int* permutation, void* buffer);
hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz, hipsparseMatDescr_t a, const int* offsets, int* indices, int* permutation, void* buffer);
hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t descriptor);
hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t descriptor);
hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t descriptor);
hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t descriptor);
hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t descriptor, void** values);
hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t descriptor, void** values);
hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t descriptor, void** values);
hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t descriptor, void** values);
hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t descriptor, const void** values);
hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t descriptor, const void** values);
hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t descriptor, const void** values);
hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t descriptor, const void** values);
hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t descriptor, void* values);
hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t descriptor, void* values);
hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t descriptor, void* values);
hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t descriptor, void* values);
hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t* created, int64_t length, int64_t nnz, void* indices, void* values, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t* created, int64_t length, int64_t nnz, const void* indices, const void* values, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t descriptor, int64_t* length, int64_t* nnz, void** indices, void** values, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t descriptor, int64_t* length, int64_t* nnz, const void** indices, const void** values, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t descriptor, hipsparseIndexBase_t* base);
hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t* created, int64_t length, void* values, hipDataType kind);
hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t* created, int64_t length, const void* values, hipDataType kind);
hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t descriptor, int64_t* length, void** values, hipDataType* kind);
hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t descriptor, int64_t* length, const void** values, hipDataType* kind);
hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t* created, int64_t rows, int64_t columns, int64_t ld, void* values, hipDataType kind, hipsparseOrder_t order);
hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t* created, int64_t rows, int64_t columns, int64_t ld, const void* values, hipDataType kind, hipsparseOrder_t order);
hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* ld, void** values, hipDataType* kind, hipsparseOrder_t* order);
hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* ld, const void** values, hipDataType* kind, hipsparseOrder_t* order);
hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t descriptor, int count, int64_t stride);
hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t descriptor, int* count, int64_t* stride);
hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t* created);
hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t* created);
hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info);
hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info);
hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info, int* position);
hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info, int* position);
hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, hipComplex* value);
hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, double* value);
hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, float* value);
hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, hipDoubleComplex* value);
hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, double* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, float* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipComplex* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, double* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, float* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, double* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, float* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipComplex* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, double* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, float* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const hipComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const double* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const float* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const hipDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const hipComplex* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const double* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const float* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, const hipDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, double* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, float* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipComplex* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, double* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, float* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t a, hipDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCreate(hipsparseHandle_t* created);
hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle);
hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t stream);
hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t* stream);
hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int* version);
hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode);
hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t* mode);
const char* hipsparseGetErrorName(hipsparseStatus_t status);
const char* hipsparseGetErrorString(hipsparseStatus_t status);
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t* created);
hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t description);
hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t description, hipsparseDiagType_t value);
hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t description, hipsparseFillMode_t value);
hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t description, hipsparseIndexBase_t value);
hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t description, hipsparseMatrixType_t value);
hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t description);
hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t description);
hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t description);
hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t description);
hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, void* offsets, void* indices, void* values, hipsparseIndexType_t offset_type, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, void* offsets, void* indices, void* values, hipsparseIndexType_t offset_type, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, const void* offsets, const void* indices, const void* values, hipsparseIndexType_t offset_type, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, const void* offsets, const void* indices, const void* values, hipsparseIndexType_t offset_type, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, void* row_indices, void* column_indices, void* values, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, const void* row_indices, const void* column_indices, const void* values, hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType kind);
hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, void** offsets, void** indices, void** values, hipsparseIndexType_t* offset_type, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, void** offsets, void** indices, void** values, hipsparseIndexType_t* offset_type, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, const void** offsets, const void** indices, const void** values, hipsparseIndexType_t* offset_type, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, const void** offsets, const void** indices, const void** values, hipsparseIndexType_t* offset_type, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, void** row_indices, void** column_indices, void** values, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, const void** row_indices, const void** column_indices, const void** values, hipsparseIndexType_t* index_type, hipsparseIndexBase_t* base, hipDataType* kind);
hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t descriptor, void* outer, void* inner, void* values);
hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t descriptor, void* outer, void* inner, void* values);
hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t descriptor, void* outer, void* inner, void* values);
hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t descriptor, hipsparseFormat_t* format);
hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t descriptor, hipsparseIndexBase_t* base);
hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz);
hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t descriptor, int* count);
hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t descriptor, int count, int64_t offset_stride, int64_t entry_stride);
hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t descriptor, int count, int64_t stride);
hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t descriptor, hipsparseSpMatAttribute_t attribute, void* data, size_t bytes);
hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descriptor, hipsparseSpMatAttribute_t attribute, const void* data, size_t bytes);
hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t op, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, const void* beta, hipsparseDnVecDescr_t y, hipDataType compute, hipsparseSpMVAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, const void* beta, hipsparseDnVecDescr_t y, hipDataType compute, hipsparseSpMVAlg_t algorithm, size_t* size);
hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t op, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, const void* beta, hipsparseDnVecDescr_t y, hipDataType compute, hipsparseSpMVAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, const void* beta, hipsparseDnMatDescr_t c, hipDataType compute, hipsparseSpMMAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, const void* beta, hipsparseDnMatDescr_t c, hipDataType compute, hipsparseSpMMAlg_t algorithm, size_t* size);
hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, const void* beta, hipsparseDnMatDescr_t c, hipDataType compute, hipsparseSpMMAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSDDMMAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSDDMMAlg_t algorithm, size_t* size);
hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b, const void* beta, hipsparseSpMatDescr_t c, hipDataType compute, hipsparseSDDMMAlg_t algorithm, void* buffer);
hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t* created);
hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t* created);
hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descriptor);
hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descriptor);
hipsparseStatus_t hipsparseSpSV_updateMatrix(hipsparseHandle_t handle, hipsparseSpSVDescr_t descriptor, void* values, hipsparseSpSVUpdate_t part);
hipsparseStatus_t hipsparseSpSM_updateMatrix(hipsparseHandle_t handle, hipsparseSpSMDescr_t descriptor, void* values, hipsparseSpSMUpdate_t part);
hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y, hipDataType compute, hipsparseSpSVAlg_t algorithm, hipsparseSpSVDescr_t descriptor, void* buffer);
hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y, hipDataType compute, hipsparseSpSVAlg_t algorithm, hipsparseSpSVDescr_t descriptor, size_t* size);
hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t op, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y, hipDataType compute, hipsparseSpSVAlg_t algorithm, hipsparseSpSVDescr_t descriptor);
hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c, hipDataType compute, hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t descriptor, void* buffer);
hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c, hipDataType compute, hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t descriptor, size_t* size);
hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b, const void* alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c, hipDataType compute, hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t descriptor);
hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* b, int ldb, size_t* size);
hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, const hipComplex* x, int count, int stride, size_t* size);
hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int count, int stride, size_t* size);
hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int count, int stride, size_t* size);
hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, const hipDoubleComplex* x, int count, int stride, size_t* size);
hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* b, int ldb, void* buffer);
hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex* dl, const hipComplex* d, const hipComplex* du, hipComplex* x, int count, int stride, void* buffer);
hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int count, int stride, void* buffer);
hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int count, int stride, void* buffer);
hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipDoubleComplex* dl, const hipDoubleComplex* d, const hipDoubleComplex* du, hipDoubleComplex* x, int count, int stride, void* buffer);
hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void* alpha, hipsparseConstSpVecDescr_t x, const void* beta, hipsparseDnVecDescr_t y);
hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t x, hipsparseDnVecDescr_t y);
hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t y, hipsparseSpVecDescr_t x);
hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void* cosine, const void* sine, hipsparseSpVecDescr_t x, hipsparseDnVecDescr_t y);
hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t op, hipsparseConstSpVecDescr_t x, hipsparseConstDnVecDescr_t y, const void* result, hipDataType compute, size_t* size);
hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t op, hipsparseConstSpVecDescr_t x, hipsparseConstDnVecDescr_t y, void* result, hipDataType compute, void* buffer);
