// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum cusparseAction_t {
  CUSPARSE_ACTION_SYMBOLIC = 0,
  CUSPARSE_ACTION_NUMERIC = 1,
} cusparseAction_t;
typedef enum cusparseCsr2CscAlg_t {
  CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
  CUSPARSE_CSR2CSC_ALG1 = 1,
} cusparseCsr2CscAlg_t;
typedef enum cusparseDenseToSparseAlg_t {
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
} cusparseDenseToSparseAlg_t;
typedef enum cusparseDiagType_t {
  CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
  CUSPARSE_DIAG_TYPE_UNIT = 1,
} cusparseDiagType_t;
typedef enum cusparseDirection_t {
  CUSPARSE_DIRECTION_ROW = 0,
  CUSPARSE_DIRECTION_COLUMN = 1,
} cusparseDirection_t;
typedef enum cusparseFillMode_t {
  CUSPARSE_FILL_MODE_LOWER = 0,
  CUSPARSE_FILL_MODE_UPPER = 1,
} cusparseFillMode_t;
typedef enum cusparseFormat_t {
  CUSPARSE_FORMAT_CSR = 1,
  CUSPARSE_FORMAT_CSC = 2,
  CUSPARSE_FORMAT_COO = 3,
  CUSPARSE_FORMAT_BLOCKED_ELL = 5,
  CUSPARSE_FORMAT_BSR = 6,
  CUSPARSE_FORMAT_SLICED_ELLPACK = 7,
} cusparseFormat_t;
typedef enum cusparseIndexBase_t {
  CUSPARSE_INDEX_BASE_ZERO = 0,
  CUSPARSE_INDEX_BASE_ONE = 1,
} cusparseIndexBase_t;
typedef enum cusparseIndexType_t {
  CUSPARSE_INDEX_16U = 1,
  CUSPARSE_INDEX_32I = 2,
  CUSPARSE_INDEX_64I = 3,
} cusparseIndexType_t;
typedef enum cusparseMatrixType_t {
  CUSPARSE_MATRIX_TYPE_GENERAL = 0,
  CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
} cusparseMatrixType_t;
typedef enum cusparseOperation_t {
  CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
  CUSPARSE_OPERATION_TRANSPOSE = 1,
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
} cusparseOperation_t;
typedef enum cusparseOrder_t {
  CUSPARSE_ORDER_COL = 1,
  CUSPARSE_ORDER_ROW = 2,
} cusparseOrder_t;
typedef enum cusparsePointerMode_t {
  CUSPARSE_POINTER_MODE_HOST = 0,
  CUSPARSE_POINTER_MODE_DEVICE = 1,
} cusparsePointerMode_t;
typedef enum cusparseSDDMMAlg_t {
  CUSPARSE_SDDMM_ALG_DEFAULT = 0,
} cusparseSDDMMAlg_t;
typedef enum cusparseSolvePolicy_t {
  CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
} cusparseSolvePolicy_t;
typedef enum cusparseSpGEMMAlg_t {
  CUSPARSE_SPGEMM_DEFAULT = 0,
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  CUSPARSE_SPGEMM_ALG1 = 3,
  CUSPARSE_SPGEMM_ALG2 = 4,
  CUSPARSE_SPGEMM_ALG3 = 5,
} cusparseSpGEMMAlg_t;
typedef enum cusparseSpMMAlg_t {
  CUSPARSE_SPMM_ALG_DEFAULT = 0,
  CUSPARSE_SPMM_COO_ALG1 = 1,
  CUSPARSE_SPMM_COO_ALG2 = 2,
  CUSPARSE_SPMM_COO_ALG3 = 3,
  CUSPARSE_SPMM_CSR_ALG1 = 4,
  CUSPARSE_SPMM_COO_ALG4 = 5,
  CUSPARSE_SPMM_CSR_ALG2 = 6,
  CUSPARSE_SPMM_CSR_ALG3 = 12,
} cusparseSpMMAlg_t;
typedef enum cusparseSpMVAlg_t {
  CUSPARSE_SPMV_ALG_DEFAULT = 0,
  CUSPARSE_SPMV_COO_ALG1 = 1,
  CUSPARSE_SPMV_CSR_ALG1 = 2,
  CUSPARSE_SPMV_CSR_ALG2 = 3,
  CUSPARSE_SPMV_COO_ALG2 = 4,
} cusparseSpMVAlg_t;
typedef enum cusparseSpMatAttribute_t {
  CUSPARSE_SPMAT_FILL_MODE = 0,
  CUSPARSE_SPMAT_DIAG_TYPE = 1,
} cusparseSpMatAttribute_t;
typedef enum cusparseSpSMAlg_t {
  CUSPARSE_SPSM_ALG_DEFAULT = 0,
} cusparseSpSMAlg_t;
typedef enum cusparseSpSMUpdate_t {
  CUSPARSE_SPSM_UPDATE_GENERAL = 0,
  CUSPARSE_SPSM_UPDATE_DIAGONAL = 1,
} cusparseSpSMUpdate_t;
typedef enum cusparseSpSVAlg_t {
  CUSPARSE_SPSV_ALG_DEFAULT = 0,
} cusparseSpSVAlg_t;
typedef enum cusparseSpSVUpdate_t {
  CUSPARSE_SPSV_UPDATE_GENERAL = 0,
  CUSPARSE_SPSV_UPDATE_DIAGONAL = 1,
} cusparseSpSVUpdate_t;
typedef enum cusparseSparseToDenseAlg_t {
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
} cusparseSparseToDenseAlg_t;
typedef enum cusparseStatus_t {
  CUSPARSE_STATUS_SUCCESS = 0,
  CUSPARSE_STATUS_NOT_INITIALIZED = 1,
  CUSPARSE_STATUS_ALLOC_FAILED = 2,
  CUSPARSE_STATUS_INVALID_VALUE = 3,
  CUSPARSE_STATUS_ARCH_MISMATCH = 4,
  CUSPARSE_STATUS_MAPPING_ERROR = 5,
  CUSPARSE_STATUS_EXECUTION_FAILED = 6,
  CUSPARSE_STATUS_INTERNAL_ERROR = 7,
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSPARSE_STATUS_ZERO_PIVOT = 9,
  CUSPARSE_STATUS_NOT_SUPPORTED = 10,
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
} cusparseStatus_t;
typedef struct csric02Info* csric02Info_t;
typedef struct csrilu02Info* csrilu02Info_t;
typedef struct cusparseContext* cusparseHandle_t;
typedef struct cusparseDnMatDescr const* cusparseConstDnMatDescr_t;
typedef struct cusparseDnMatDescr* cusparseDnMatDescr_t;
typedef struct cusparseDnVecDescr const* cusparseConstDnVecDescr_t;
typedef struct cusparseDnVecDescr* cusparseDnVecDescr_t;
typedef struct cusparseMatDescr* cusparseMatDescr_t;
typedef struct cusparseSpGEMMDescr* cusparseSpGEMMDescr_t;
typedef struct cusparseSpMatDescr const* cusparseConstSpMatDescr_t;
typedef struct cusparseSpMatDescr* cusparseSpMatDescr_t;
typedef struct cusparseSpSMDescr* cusparseSpSMDescr_t;
typedef struct cusparseSpSVDescr* cusparseSpSVDescr_t;
typedef struct cusparseSpVecDescr const* cusparseConstSpVecDescr_t;
typedef struct cusparseSpVecDescr* cusparseSpVecDescr_t;
cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t* created);
cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t descriptor);
cusparseStatus_t cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t descriptor, int64_t* count);
cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor);
cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor, float fraction, size_t* size, void* buffer, size_t* next_size);
cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor);
cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, cusparseSpMatDescr_t c, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, cusparseSpMatDescr_t c, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor, size_t* size2, void* buffer2, size_t* size3, void* buffer3, size_t* size4, void* buffer4);
cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, cusparseConstSpMatDescr_t a, cusparseConstSpMatDescr_t b, cusparseSpMatDescr_t c, cusparseSpGEMMAlg_t algorithm, cusparseSpGEMMDescr_t descriptor, size_t* size, void* buffer);
cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* alpha, cusparseMatDescr_t a, int nnz_a, const cuComplex* values_a, const int* offsets_a, const int* columns_a, const cuComplex* beta, cusparseMatDescr_t b, int nnz_b, const cuComplex* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, const cuComplex* values_c, const int* offsets_c, const int* columns_c, size_t* size);
cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* alpha, cusparseMatDescr_t a, int nnz_a, const double* values_a, const int* offsets_a, const int* columns_a, const double* beta, cusparseMatDescr_t b, int nnz_b, const double* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, const double* values_c, const int* offsets_c, const int* columns_c, size_t* size);
cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* alpha, cusparseMatDescr_t a, int nnz_a, const float* values_a, const int* offsets_a, const int* columns_a, const float* beta, cusparseMatDescr_t b, int nnz_b, const float* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, const float* values_c, const int* offsets_c, const int* columns_c, size_t* size);
cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, cusparseMatDescr_t a, int nnz_a, const cuDoubleComplex* values_a, const int* offsets_a, const int* columns_a, const cuDoubleComplex* beta, cusparseMatDescr_t b, int nnz_b, const cuDoubleComplex* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, const cuDoubleComplex* values_c, const int* offsets_c, const int* columns_c, size_t* size);
cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t a, int nnz_a, const int* offsets_a, const int* columns_a, cusparseMatDescr_t b, int nnz_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, int* offsets_c, int* total, void* buffer);
cusparseStatus_t cusparseCcsrgeam2(cusparseHandle_t handle, int m, int n, const cuComplex* alpha, cusparseMatDescr_t a, int nnz_a, const cuComplex* values_a, const int* offsets_a, const int* columns_a, const cuComplex* beta, cusparseMatDescr_t b, int nnz_b, const cuComplex* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, cuComplex* values_c, int* offsets_c, int* columns_c, void* buffer);
cusparseStatus_t cusparseDcsrgeam2(cusparseHandle_t handle, int m, int n, const double* alpha, cusparseMatDescr_t a, int nnz_a, const double* values_a, const int* offsets_a, const int* columns_a, const double* beta, cusparseMatDescr_t b, int nnz_b, const double* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, double* values_c, int* offsets_c, int* columns_c, void* buffer);
cusparseStatus_t cusparseScsrgeam2(cusparseHandle_t handle, int m, int n, const float* alpha, cusparseMatDescr_t a, int nnz_a, const float* values_a, const int* offsets_a, const int* columns_a, const float* beta, cusparseMatDescr_t b, int nnz_b, const float* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, float* values_c, int* offsets_c, int* columns_c, void* buffer);
cusparseStatus_t cusparseZcsrgeam2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* alpha, cusparseMatDescr_t a, int nnz_a, const cuDoubleComplex* values_a, const int* offsets_a, const int* columns_a, const cuDoubleComplex* beta, cusparseMatDescr_t b, int nnz_b, const cuDoubleComplex* values_b, const int* offsets_b, const int* columns_b, cusparseMatDescr_t c, cuDoubleComplex* values_c, int* offsets_c, int* columns_c, void* buffer);
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t a, cusparseDnMatDescr_t b, cusparseSparseToDenseAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t a, cusparseDnMatDescr_t b, cusparseSparseToDenseAlg_t algorithm, size_t* size);
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t a, cusparseSpMatDescr_t b, cusparseDenseToSparseAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t a, cusparseSpMatDescr_t b, cusparseDenseToSparseAlg_t algorithm, size_t* size);
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t a, cusparseSpMatDescr_t b, cusparseDenseToSparseAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t a, const cuComplex* values, int lda, int* counts, int* total);
cusparseStatus_t cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t a, const double* values, int lda, int* counts, int* total);
cusparseStatus_t cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t a, const float* values, int lda, int* counts, int* total);
cusparseStatus_t cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t a, const cuDoubleComplex* values, int lda, int* counts, int* total);
cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* columns, void* new_values, int* new_offsets, int* rows, cudaDataType kind, cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* columns, void* new_values, int* new_offsets, int* rows, cudaDataType kind, cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t algorithm, size_t* size);
cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int* rows, int nnz, int m, int* offsets, cusparseIndexBase_t base);
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int* offsets, int nnz, int m, int* rows, cusparseIndexBase_t base);
cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle, int n, int* permutation);
cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* outer, const int* inner, size_t* size);
cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* outer, const int* inner, size_t* size);
cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* outer, const int* inner, size_t* size);
cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnz, int* rows, int* columns, int* permutation, void* buffer);
cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnz, int* rows, int* columns, int* permutation, void* buffer);
cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t a, const int* offsets, int* indices, int* permutation, void* buffer);
cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t a, const int* offsets, int* indices, int* permutation, void* buffer);
cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t descriptor);
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t descriptor);
cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t descriptor);
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t descriptor);
cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t descriptor, void** values);
cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t descriptor, void** values);
cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t descriptor, void** values);
cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t descriptor, void** values);
cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t descriptor, const void** values);
cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t descriptor, const void** values);
cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t descriptor, const void** values);
cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t descriptor, const void** values);
cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t descriptor, void* values);
cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t descriptor, void* values);
cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t descriptor, void* values);
cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t descriptor, void* values);
cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t* created, int64_t length, int64_t nnz, void* indices, void* values, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t* created, int64_t length, int64_t nnz, const void* indices, const void* values, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t descriptor, int64_t* length, int64_t* nnz, void** indices, void** values, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t descriptor, int64_t* length, int64_t* nnz, const void** indices, const void** values, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t descriptor, cusparseIndexBase_t* base);
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t* created, int64_t length, void* values, cudaDataType kind);
cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t* created, int64_t length, const void* values, cudaDataType kind);
cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t descriptor, int64_t* length, void** values, cudaDataType* kind);
cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t descriptor, int64_t* length, const void** values, cudaDataType* kind);
cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t* created, int64_t rows, int64_t columns, int64_t ld, void* values, cudaDataType kind, cusparseOrder_t order);
cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t* created, int64_t rows, int64_t columns, int64_t ld, const void* values, cudaDataType kind, cusparseOrder_t order);
cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* ld, void** values, cudaDataType* kind, cusparseOrder_t* order);
cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* ld, const void** values, cudaDataType* kind, cusparseOrder_t* order);
cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t descriptor, int count, int64_t stride);
cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t descriptor, int* count, int64_t* stride);
cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t* created);
cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t* created);
cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info);
cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t info);
cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int* position);
cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int* position);
cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, cuComplex* value);
cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, double* value);
cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, float* value);
cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int is_on, double* tolerance, cuDoubleComplex* value);
cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, double* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, float* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, int* size);
cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuComplex* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, double* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, float* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, int* size);
cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, double* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
cusparseStatus_t cusparseScsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, float* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, size_t* size);
cusparseStatus_t cusparseCcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuComplex* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
cusparseStatus_t cusparseDcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, double* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
cusparseStatus_t cusparseScsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, float* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
cusparseStatus_t cusparseZcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, size_t* size);
cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const cuComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const double* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const float* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const cuDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const cuComplex* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const double* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const float* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, const cuDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, double* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseScsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, float* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuDoubleComplex* values, const int* offsets, const int* columns, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuComplex* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, double* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseScsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, float* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t a, cuDoubleComplex* values, const int* offsets, const int* columns, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCreate(cusparseHandle_t* created);
cusparseStatus_t cusparseDestroy(cusparseHandle_t handle);
cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t stream);
cusparseStatus_t cusparseGetStream(cusparseHandle_t handle, cudaStream_t* stream);
cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int* version);
cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode);
cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t* mode);
const char* cusparseGetErrorName(cusparseStatus_t status);
const char* cusparseGetErrorString(cusparseStatus_t status);
cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t* created);
cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t description);
cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t description, cusparseDiagType_t value);
cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t description, cusparseFillMode_t value);
cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t description, cusparseIndexBase_t value);
cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t description, cusparseMatrixType_t value);
cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t description);
cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t description);
cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t description);
cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t description);
cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, void* offsets, void* indices, void* values, cusparseIndexType_t offset_type, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, void* offsets, void* indices, void* values, cusparseIndexType_t offset_type, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, const void* offsets, const void* indices, const void* values, cusparseIndexType_t offset_type, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, const void* offsets, const void* indices, const void* values, cusparseIndexType_t offset_type, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, void* row_indices, void* column_indices, void* values, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t* created, int64_t rows, int64_t columns, int64_t nnz, const void* row_indices, const void* column_indices, const void* values, cusparseIndexType_t index_type, cusparseIndexBase_t base, cudaDataType kind);
cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, void** offsets, void** indices, void** values, cusparseIndexType_t* offset_type, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, void** offsets, void** indices, void** values, cusparseIndexType_t* offset_type, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, const void** offsets, const void** indices, const void** values, cusparseIndexType_t* offset_type, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, const void** offsets, const void** indices, const void** values, cusparseIndexType_t* offset_type, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, void** row_indices, void** column_indices, void** values, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz, const void** row_indices, const void** column_indices, const void** values, cusparseIndexType_t* index_type, cusparseIndexBase_t* base, cudaDataType* kind);
cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t descriptor, void* outer, void* inner, void* values);
cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t descriptor, void* outer, void* inner, void* values);
cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t descriptor, void* outer, void* inner, void* values);
cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t descriptor, cusparseFormat_t* format);
cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t descriptor, cusparseIndexBase_t* base);
cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t descriptor, int64_t* rows, int64_t* columns, int64_t* nnz);
cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t descriptor, int* count);
cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t descriptor, int count, int64_t offset_stride, int64_t entry_stride);
cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t descriptor, int count, int64_t stride);
cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t descriptor, cusparseSpMatAttribute_t attribute, void* data, size_t bytes);
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t descriptor, cusparseSpMatAttribute_t attribute, const void* data, size_t bytes);
cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t op, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, const void* beta, cusparseDnVecDescr_t y, cudaDataType compute, cusparseSpMVAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, const void* beta, cusparseDnVecDescr_t y, cudaDataType compute, cusparseSpMVAlg_t algorithm, size_t* size);
cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t op, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, const void* beta, cusparseDnVecDescr_t y, cudaDataType compute, cusparseSpMVAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta, cusparseDnMatDescr_t c, cudaDataType compute, cusparseSpMMAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta, cusparseDnMatDescr_t c, cudaDataType compute, cusparseSpMMAlg_t algorithm, size_t* size);
cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta, cusparseDnMatDescr_t c, cudaDataType compute, cusparseSpMMAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSDDMMAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSDDMMAlg_t algorithm, size_t* size);
cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstDnMatDescr_t a, cusparseConstDnMatDescr_t b, const void* beta, cusparseSpMatDescr_t c, cudaDataType compute, cusparseSDDMMAlg_t algorithm, void* buffer);
cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t* created);
cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t* created);
cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t descriptor);
cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descriptor);
cusparseStatus_t cusparseSpSV_updateMatrix(cusparseHandle_t handle, cusparseSpSVDescr_t descriptor, void* values, cusparseSpSVUpdate_t part);
cusparseStatus_t cusparseSpSM_updateMatrix(cusparseHandle_t handle, cusparseSpSMDescr_t descriptor, void* values, cusparseSpSMUpdate_t part);
cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t op, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, cusparseDnVecDescr_t y, cudaDataType compute, cusparseSpSVAlg_t algorithm, cusparseSpSVDescr_t descriptor, void* buffer);
cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, cusparseDnVecDescr_t y, cudaDataType compute, cusparseSpSVAlg_t algorithm, cusparseSpSVDescr_t descriptor, size_t* size);
cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t op, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, cusparseDnVecDescr_t y, cudaDataType compute, cusparseSpSVAlg_t algorithm, cusparseSpSVDescr_t descriptor);
cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, cusparseDnMatDescr_t c, cudaDataType compute, cusparseSpSMAlg_t algorithm, cusparseSpSMDescr_t descriptor, void* buffer);
cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, cusparseDnMatDescr_t c, cudaDataType compute, cusparseSpSMAlg_t algorithm, cusparseSpSMDescr_t descriptor, size_t* size);
cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, const void* alpha, cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, cusparseDnMatDescr_t c, cudaDataType compute, cusparseSpSMAlg_t algorithm, cusparseSpSMDescr_t descriptor);
cusparseStatus_t cusparseCgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* b, int ldb, size_t* size);
cusparseStatus_t cusparseDgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* b, int ldb, size_t* size);
cusparseStatus_t cusparseSgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* b, int ldb, size_t* size);
cusparseStatus_t cusparseZgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* b, int ldb, size_t* size);
cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* b, int ldb, size_t* size);
cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, const double* b, int ldb, size_t* size);
cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, const float* b, int ldb, size_t* size);
cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* b, int ldb, size_t* size);
cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, const cuComplex* x, int count, int stride, size_t* size);
cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, const double* x, int count, int stride, size_t* size);
cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, const float* x, int count, int stride, size_t* size);
cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, const cuDoubleComplex* x, int count, int stride, size_t* size);
cusparseStatus_t cusparseCgtsv2(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* b, int ldb, void* buffer);
cusparseStatus_t cusparseDgtsv2(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* b, int ldb, void* buffer);
cusparseStatus_t cusparseSgtsv2(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* b, int ldb, void* buffer);
cusparseStatus_t cusparseZgtsv2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* b, int ldb, void* buffer);
cusparseStatus_t cusparseCgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* b, int ldb, void* buffer);
cusparseStatus_t cusparseDgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const double* dl, const double* d, const double* du, double* b, int ldb, void* buffer);
cusparseStatus_t cusparseSgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const float* dl, const float* d, const float* du, float* b, int ldb, void* buffer);
cusparseStatus_t cusparseZgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* b, int ldb, void* buffer);
cusparseStatus_t cusparseCgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuComplex* dl, const cuComplex* d, const cuComplex* du, cuComplex* x, int count, int stride, void* buffer);
cusparseStatus_t cusparseDgtsv2StridedBatch(cusparseHandle_t handle, int m, const double* dl, const double* d, const double* du, double* x, int count, int stride, void* buffer);
cusparseStatus_t cusparseSgtsv2StridedBatch(cusparseHandle_t handle, int m, const float* dl, const float* d, const float* du, float* x, int count, int stride, void* buffer);
cusparseStatus_t cusparseZgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex* dl, const cuDoubleComplex* d, const cuDoubleComplex* du, cuDoubleComplex* x, int count, int stride, void* buffer);
cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void* alpha, cusparseConstSpVecDescr_t x, const void* beta, cusparseDnVecDescr_t y);
cusparseStatus_t cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t x, cusparseDnVecDescr_t y);
cusparseStatus_t cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t y, cusparseSpVecDescr_t x);
cusparseStatus_t cusparseRot(cusparseHandle_t handle, const void* cosine, const void* sine, cusparseSpVecDescr_t x, cusparseDnVecDescr_t y);
cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t op, cusparseConstSpVecDescr_t x, cusparseConstDnVecDescr_t y, const void* result, cudaDataType compute, size_t* size);
cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t op, cusparseConstSpVecDescr_t x, cusparseConstDnVecDescr_t y, void* result, cudaDataType compute, void* buffer);
