/* The routines of rocSPARSE, as calls of hipSPARSE. */
#pragma once
#include "rocsparse-auxiliary.h"

#define __ANYCHIP_OP(op) ((hipsparseOperation_t)(op))
#define __ANYCHIP_TRY(call) \
  do { \
    hipsparseStatus_t failure = (call); \
    if (failure) return failure; \
  } while (0)

/* Memory for a call to which rocSPARSE gives none, in the order of the handle's stream. */
static inline hipsparseStatus_t __anychip_roc_borrow(rocsparse_handle h, size_t size, void** buffer) {
  hipStream_t stream;
  __ANYCHIP_TRY(hipsparseGetStream(h, &stream));
  return hipMallocAsync(buffer, size + 1, stream) ? HIPSPARSE_STATUS_ALLOC_FAILED : HIPSPARSE_STATUS_SUCCESS;
}

static inline void __anychip_roc_return(rocsparse_handle h, void* buffer) {
  hipStream_t stream;
  if (buffer && !hipsparseGetStream(h, &stream)) (void)hipFreeAsync(buffer, stream);
}

/* A null buffer often asks for the size, so none is empty. */
static inline hipsparseStatus_t __anychip_roc_sized(hipsparseStatus_t status, size_t* size) {
  if (!status && !*size) *size = 4;
  return status;
}

__ANYCHIP_ROC_CALL(axpby,
                   (rocsparse_handle h, const void* alpha, rocsparse_const_spvec_descr x, const void* beta,
                    rocsparse_dnvec_descr y),
                   hipsparseAxpby(h, alpha, x, beta, y))
__ANYCHIP_ROC_CALL(gather, (rocsparse_handle h, rocsparse_const_dnvec_descr y, rocsparse_spvec_descr x),
                   hipsparseGather(h, y, x))
__ANYCHIP_ROC_CALL(scatter, (rocsparse_handle h, rocsparse_const_spvec_descr x, rocsparse_dnvec_descr y),
                   hipsparseScatter(h, x, y))
__ANYCHIP_ROC_CALL(rot, (rocsparse_handle h, const void* c, const void* s, rocsparse_spvec_descr x,
                         rocsparse_dnvec_descr y),
                   hipsparseRot(h, c, s, x, y))
__ANYCHIP_ROC_CALL(spvv,
                   (rocsparse_handle h, rocsparse_operation op, rocsparse_const_spvec_descr x,
                    rocsparse_const_dnvec_descr y, void* result, rocsparse_datatype type, size_t* size, void* buffer),
                   buffer ? hipsparseSpVV(h, __ANYCHIP_OP(op), x, y, result, (hipDataType)type, buffer)
                          : __anychip_roc_sized(
                                hipsparseSpVV_bufferSize(h, __ANYCHIP_OP(op), x, y, result, (hipDataType)type, size),
                                size))

/* A product in three stages. The second has nothing to do. */
#define __ANYCHIP_ROC_STAGES(Name, ...) \
  (stage == 1   ? __anychip_roc_sized(hipsparse##Name##_bufferSize(__VA_ARGS__, size), size) \
   : stage == 2 ? HIPSPARSE_STATUS_SUCCESS \
   : stage == 3 ? hipsparse##Name(__VA_ARGS__, buffer) \
                : HIPSPARSE_STATUS_INVALID_VALUE)

__ANYCHIP_ROC_CHECKED(spmv,
                      (rocsparse_handle h, rocsparse_operation op, const void* alpha, rocsparse_const_spmat_descr a,
                       rocsparse_const_dnvec_descr x, const void* beta, rocsparse_dnvec_descr y,
                       rocsparse_datatype type,
                       rocsparse_spmv_alg algorithm, rocsparse_spmv_stage stage, size_t* size, void* buffer),
                      h, ((void)algorithm, a && x && y), 1,
                      __ANYCHIP_ROC_STAGES(SpMV, h, __ANYCHIP_OP(op), alpha, a->matrix, x, beta, y, (hipDataType)type,
                                           HIPSPARSE_SPMV_ALG_DEFAULT))

__ANYCHIP_ROC_CHECKED(spmm,
                      (rocsparse_handle h, rocsparse_operation op_a, rocsparse_operation op_b, const void* alpha,
                       rocsparse_const_spmat_descr a, rocsparse_const_dnmat_descr b, const void* beta,
                       rocsparse_dnmat_descr c, rocsparse_datatype type, rocsparse_spmm_alg algorithm,
                       rocsparse_spmm_stage stage, size_t* size, void* buffer),
                      h, ((void)algorithm, a && b && c), 1,
                      __ANYCHIP_ROC_STAGES(SpMM, h, __ANYCHIP_OP(op_a), __ANYCHIP_OP(op_b), alpha, a->matrix, b,
                                           beta, c,
                                           (hipDataType)type, HIPSPARSE_SPMM_ALG_DEFAULT))

#define __ANYCHIP_ROC_SDDMM(name, Name, Last) \
  __ANYCHIP_ROC_CHECKED(name, \
                        (rocsparse_handle h, rocsparse_operation op_a, rocsparse_operation op_b, const void* alpha, \
                         rocsparse_const_dnmat_descr a, rocsparse_const_dnmat_descr b, const void* beta, \
                         rocsparse_spmat_descr c, rocsparse_datatype type, rocsparse_sddmm_alg algorithm, Last last), \
                        h, ((void)algorithm, a && b && c), 1, \
                        hipsparse##Name(h, __ANYCHIP_OP(op_a), __ANYCHIP_OP(op_b), alpha, a, b, beta, c->matrix, \
                                        (hipDataType)type, HIPSPARSE_SDDMM_ALG_DEFAULT, last))
__ANYCHIP_ROC_SDDMM(sddmm_buffer_size, SDDMM_bufferSize, size_t*)
__ANYCHIP_ROC_SDDMM(sddmm_preprocess, SDDMM_preprocess, void*)
__ANYCHIP_ROC_SDDMM(sddmm, SDDMM, void*)

/* rocSPARSE reads a matrix's values at each solve, and hipSPARSE at the analysis. */
#define __ANYCHIP_ROC_SOLVE(name, Name, NAME, ...) \
  void* values; \
  if ((unsigned)op > 2 || stage < 1 || stage > 3) return HIPSPARSE_STATUS_INVALID_VALUE; \
  hipsparse##Name##Descr_t* own = (hipsparse##Name##Descr_t*)&a->name[op]; \
  if (!*own) __ANYCHIP_TRY(hipsparse##Name##_createDescr(own)); \
  if (stage == 1) return __anychip_roc_sized(hipsparse##Name##_bufferSize(__VA_ARGS__, *own, size), size); \
  if (stage == 2) return hipsparse##Name##_analysis(__VA_ARGS__, *own, buffer); \
  __ANYCHIP_TRY(hipsparseSpMatGetValues(a->matrix, &values)); \
  if (values) __ANYCHIP_TRY(hipsparse##Name##_updateMatrix(h, *own, values, HIPSPARSE_##NAME##_UPDATE_GENERAL)); \
  return hipsparse##Name##_solve(__VA_ARGS__, *own);

static inline hipsparseStatus_t __anychip_roc_spsv(rocsparse_handle h, hipsparseOperation_t op, const void* alpha,
                                                   rocsparse_const_spmat_descr a, rocsparse_const_dnvec_descr x,
                                                   rocsparse_dnvec_descr y, hipDataType type, int stage, size_t* size,
                                                   void* buffer) {
  __ANYCHIP_ROC_SOLVE(spsv, SpSV, SPSV, h, op, alpha, a->matrix, x, y, type, HIPSPARSE_SPSV_ALG_DEFAULT)
}

static inline hipsparseStatus_t __anychip_roc_spsm(rocsparse_handle h, hipsparseOperation_t op,
                                                   hipsparseOperation_t op_b,
                                                   const void* alpha, rocsparse_const_spmat_descr a,
                                                   rocsparse_const_dnmat_descr b, rocsparse_dnmat_descr c,
                                                   hipDataType type, int stage, size_t* size, void* buffer) {
  __ANYCHIP_ROC_SOLVE(spsm, SpSM, SPSM, h, op, op_b, alpha, a->matrix, b, c, type, HIPSPARSE_SPSM_ALG_DEFAULT)
}

__ANYCHIP_ROC_CHECKED(spsv,
                      (rocsparse_handle h, rocsparse_operation op, const void* alpha, rocsparse_const_spmat_descr a,
                       rocsparse_const_dnvec_descr x, rocsparse_dnvec_descr y, rocsparse_datatype type,
                       rocsparse_spsv_alg algorithm, rocsparse_spsv_stage stage, size_t* size, void* buffer),
                      h, ((void)algorithm, a && x && y), 1,
                      __anychip_roc_spsv(h, __ANYCHIP_OP(op), alpha, a, x, y, (hipDataType)type, stage, size, buffer))

__ANYCHIP_ROC_CHECKED(spsm,
                      (rocsparse_handle h, rocsparse_operation op_a, rocsparse_operation op_b, const void* alpha,
                       rocsparse_const_spmat_descr a, rocsparse_const_dnmat_descr b, rocsparse_dnmat_descr c,
                       rocsparse_datatype type, rocsparse_spsm_alg algorithm, rocsparse_spsm_stage stage, size_t* size,
                       void* buffer),
                      h, ((void)algorithm, a && b && c), 1,
                      __anychip_roc_spsm(h, __ANYCHIP_OP(op_a), __ANYCHIP_OP(op_b), alpha, a, b, c,
                                         (hipDataType)type, stage,
                                         size, buffer))

/* Finds how many entries a product has and, in the last stage, what they are. */
static inline hipsparseStatus_t __anychip_roc_spgemm(rocsparse_handle h, hipsparseOperation_t op_a,
                                                     hipsparseOperation_t op_b,
                                                     const void* alpha, rocsparse_const_spmat_descr a,
                                                     rocsparse_const_spmat_descr b, rocsparse_spmat_descr c,
                                                     hipDataType type, int is_last) {
  const double zero[2] = {0, 0};
  hipsparsePointerMode_t mode;
  hipStream_t stream;
  hipsparseSpGEMMDescr_t own;
  void* buffers[3] = {0, 0, 0};
  size_t sizes[2];
  __ANYCHIP_TRY(hipsparseGetPointerMode(h, &mode));
  __ANYCHIP_TRY(hipsparseGetStream(h, &stream));
  __ANYCHIP_TRY(hipsparseSpGEMM_createDescr(&own));
  hipsparseStatus_t status = mode ? __anychip_roc_borrow(h, sizeof zero, &buffers[2]) : HIPSPARSE_STATUS_SUCCESS;
  if (buffers[2] && hipMemsetAsync(buffers[2], 0, sizeof zero, stream)) status = HIPSPARSE_STATUS_EXECUTION_FAILED;
  const void* beta = mode ? buffers[2] : (const void*)zero;
#define __ANYCHIP_ARGUMENTS h, op_a, op_b, alpha, a->matrix, b->matrix, beta, c->matrix, type, \
HIPSPARSE_SPGEMM_DEFAULT, own
  for (int step = 0; step < 2 && !status; step++) {
    __typeof__(&hipsparseSpGEMM_compute) call = step ? hipsparseSpGEMM_compute : hipsparseSpGEMM_workEstimation;
    status = call(__ANYCHIP_ARGUMENTS, &sizes[step], 0);
    if (!status) status = __anychip_roc_borrow(h, sizes[step], &buffers[step]);
    if (!status) status = call(__ANYCHIP_ARGUMENTS, &sizes[step], buffers[step]);
  }
  if (!status && is_last) status = hipsparseSpGEMM_copy(__ANYCHIP_ARGUMENTS);
#undef __ANYCHIP_ARGUMENTS
  for (int index = 0; index < 3; index++) __anychip_roc_return(h, buffers[index]);
  hipsparseSpGEMM_destroyDescr(own);
  return status;
}

/* Only the product is supported: D must be absent or empty. */
static inline rocsparse_status rocsparse_spgemm(rocsparse_handle h, rocsparse_operation op_a, rocsparse_operation op_b,
                                                const void* alpha, rocsparse_const_spmat_descr a,
                                                rocsparse_const_spmat_descr b, const void* beta,
                                                rocsparse_const_spmat_descr d, rocsparse_spmat_descr c,
                                                rocsparse_datatype type, rocsparse_spgemm_alg algorithm,
                                                rocsparse_spgemm_stage stage, size_t* size, void* buffer) {
  int64_t rows, columns, added = 0;
  (void)algorithm, (void)buffer;
  if (!h) return rocsparse_status_invalid_handle;
  if (!a || !b || !c || (stage == rocsparse_spgemm_stage_buffer_size && !size)) return rocsparse_status_invalid_pointer;
  if (beta && d) hipsparseSpMatGetSize(d->matrix, &rows, &columns, &added);
  if (!alpha || added || stage < 1 || stage > 3) return rocsparse_status_not_implemented;
  if (stage == rocsparse_spgemm_stage_buffer_size) return *size = 4, rocsparse_status_success;
  return __anychip_roc_status(__anychip_roc_spgemm(h, __ANYCHIP_OP(op_a), __ANYCHIP_OP(op_b), alpha, a, b, c,
                                                   (hipDataType)type, stage == rocsparse_spgemm_stage_compute));
}

__ANYCHIP_ROC_CHECKED(
    sparse_to_dense,
    (rocsparse_handle h, rocsparse_const_spmat_descr a, rocsparse_dnmat_descr b,
     rocsparse_sparse_to_dense_alg algorithm,
     size_t* size, void* buffer),
    h, a && b, 1,
    buffer ? hipsparseSparseToDense(h, a->matrix, b, (hipsparseSparseToDenseAlg_t)algorithm, buffer)
           : __anychip_roc_sized(
                 hipsparseSparseToDense_bufferSize(h, a->matrix, b, (hipsparseSparseToDenseAlg_t)algorithm, size),
                 size))

/* With no buffer this asks for the size, with no size it counts the entries, and with both it converts. */
__ANYCHIP_ROC_CHECKED(
    dense_to_sparse,
    (rocsparse_handle h, rocsparse_const_dnmat_descr a, rocsparse_spmat_descr b,
     rocsparse_dense_to_sparse_alg algorithm,
     size_t* size, void* buffer),
    h, a && b, 1,
    buffer ? (size ? hipsparseDenseToSparse_convert : hipsparseDenseToSparse_analysis)(
                 h, a, b->matrix, (hipsparseDenseToSparseAlg_t)algorithm, buffer)
           : __anychip_roc_sized(
                 hipsparseDenseToSparse_bufferSize(h, a, b->matrix, (hipsparseDenseToSparseAlg_t)algorithm, size),
                 size))

/* The routines that take arrays. */

#define __ANYCHIP_ROC_SIZED(name, parameters, ...) \
  __ANYCHIP_ROC_CHECKED(name, parameters, h, 1, (m | n | nnz) >= 0, __VA_ARGS__)
#define __ANYCHIP_ROC_SHAPE rocsparse_handle h, int m, int n, int nnz

#define __ANYCHIP_ROC_ROWS(name) \
  __ANYCHIP_ROC_CHECKED(name, (rocsparse_handle h, const int* from, int nnz, int m, int* to, \
                               rocsparse_index_base base), h, \
                        1, (m | nnz) >= 0, hipsparseX##name(h, from, nnz, m, to, (hipsparseIndexBase_t)base))
__ANYCHIP_ROC_ROWS(coo2csr)
__ANYCHIP_ROC_ROWS(csr2coo)
__ANYCHIP_ROC_CHECKED(create_identity_permutation, (rocsparse_handle h, int n, int* p), h, 1, n >= 0,
                      hipsparseCreateIdentityPermutation(h, n, p))

#define __ANYCHIP_ROC_SORT_SIZE(name) \
  __ANYCHIP_ROC_SIZED(name##_buffer_size, (__ANYCHIP_ROC_SHAPE, const int* outer, const int* inner, size_t* size), \
                      hipsparseX##name##_bufferSizeExt(h, m, n, nnz, outer, inner, size))
#define __ANYCHIP_ROC_SORT(name, by, By) \
  __ANYCHIP_ROC_SORT_SIZE(name) \
  __ANYCHIP_ROC_SIZED(name, (__ANYCHIP_ROC_SHAPE, rocsparse_mat_descr a, const int* outer, int* inner, int* p, \
                             void* buffer), \
                      hipsparseX##name(h, m, n, nnz, a, outer, inner, p, buffer)) \
  __ANYCHIP_ROC_SIZED(coosort_##by, (__ANYCHIP_ROC_SHAPE, int* rows, int* columns, int* p, void* buffer), \
                      hipsparseXcoosort##By(h, m, n, nnz, rows, columns, p, buffer))
__ANYCHIP_ROC_SORT(csrsort, by_row, ByRow)
__ANYCHIP_ROC_SORT(cscsort, by_column, ByColumn)
__ANYCHIP_ROC_SORT_SIZE(coosort)

/* The type is not known yet, so this is the size for the largest. */
__ANYCHIP_ROC_SIZED(csr2csc_buffer_size,
                    (__ANYCHIP_ROC_SHAPE, const int* offsets, const int* columns, rocsparse_action action,
                     size_t* size),
                    hipsparseCsr2cscEx2_bufferSize(h, m, n, nnz, offsets, offsets, columns, (void*)offsets,
                                                   (int*)offsets,
                                                   (int*)columns, HIP_C_64F, (hipsparseAction_t)action,
                                                   HIPSPARSE_INDEX_BASE_ZERO, HIPSPARSE_CSR2CSC_ALG1, size))

static inline hipsparseStatus_t __anychip_roc_csrmv(rocsparse_handle h, hipsparseOperation_t op, int m, int n, int nnz,
                                                    const void* alpha, rocsparse_mat_descr descriptor,
                                                    const void* values,
                                                    const int* offsets, const int* columns, const void* x,
                                                    const void* beta, void* y, hipDataType type) {
  hipsparseConstSpMatDescr_t a = 0;
  hipsparseConstDnVecDescr_t from = 0;
  hipsparseDnVecDescr_t to = 0;
  void* buffer = 0;
  size_t size;
  if (hipsparseGetMatType(descriptor)) return HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
  hipsparseStatus_t status = hipsparseCreateConstCsr(&a, m, n, nnz, offsets, columns, values, HIPSPARSE_INDEX_32I,
                                                     HIPSPARSE_INDEX_32I, hipsparseGetMatIndexBase(descriptor), type);
  if (!status) status = hipsparseCreateConstDnVec(&from, op ? m : n, x, type);
  if (!status) status = hipsparseCreateDnVec(&to, op ? n : m, y, type);
  if (!status) status = hipsparseSpMV_bufferSize(h, op, alpha, a, from, beta, to, type, HIPSPARSE_SPMV_ALG_DEFAULT,
                                                 &size);
  if (!status) status = __anychip_roc_borrow(h, size, &buffer);
  if (!status) status = hipsparseSpMV(h, op, alpha, a, from, beta, to, type, HIPSPARSE_SPMV_ALG_DEFAULT, buffer);
  __anychip_roc_return(h, buffer);
  if (to) hipsparseDestroyDnVec(to);
  if (from) hipsparseDestroyDnVec(from);
  if (a) hipsparseDestroySpMat(a);
  return status;
}

/* The product needs no analysis. */
__ANYCHIP_ROC_CHECKED(csrmv_clear, (rocsparse_handle h, rocsparse_mat_info info), h, info, 1, HIPSPARSE_STATUS_SUCCESS)

#define __ANYCHIP_ROC_TYPED(t, Letter, T, TYPE) \
  __ANYCHIP_ROC_CHECKED(t##csrmv_analysis, \
                        (rocsparse_handle h, rocsparse_operation op, int m, int n, int nnz, rocsparse_mat_descr a, \
                         const T* values, const int* offsets, const int* columns, rocsparse_mat_info info), \
                        h, ((void)op, a && info && (!nnz || (values && offsets && columns))), (m | n | nnz) >= 0, \
                        HIPSPARSE_STATUS_SUCCESS) \
  __ANYCHIP_ROC_CHECKED(t##csrmv, \
                        (rocsparse_handle h, rocsparse_operation op, int m, int n, int nnz, const T* alpha, \
                         rocsparse_mat_descr a, const T* values, const int* offsets, const int* columns, \
                         rocsparse_mat_info info, const T* x, const T* beta, T* y), \
                        h, ((void)info, a && alpha && beta), (m | n | nnz) >= 0, \
                        __anychip_roc_csrmv(h, __ANYCHIP_OP(op), m, n, nnz, alpha, a, values, offsets, columns, x, \
                                            beta, y, \
                                            TYPE)) \
  __ANYCHIP_ROC_SIZED(t##csr2csc, \
                      (__ANYCHIP_ROC_SHAPE, const T* values, const int* offsets, const int* columns, T* new_values, \
                       int* rows, int* new_offsets, rocsparse_action action, rocsparse_index_base base, void* buffer), \
                      hipsparseCsr2cscEx2(h, m, n, nnz, values, offsets, columns, new_values, new_offsets, rows, TYPE, \
                                          (hipsparseAction_t)action, (hipsparseIndexBase_t)base, \
                                          HIPSPARSE_CSR2CSC_ALG1, \
                                          buffer)) \
  __ANYCHIP_ROC_CHECKED(t##nnz, \
                        (rocsparse_handle h, rocsparse_direction direction, int m, int n, rocsparse_mat_descr a, \
                         const T* values, int ld, int* counts, int* total), \
                        h, a, (m | n) >= 0 && ld >= m, \
                        hipsparse##Letter##nnz(h, (hipsparseDirection_t)direction, m, n, a, values, ld, counts, total))
__ANYCHIP_ROC_TYPED(s, S, float, HIP_R_32F)
__ANYCHIP_ROC_TYPED(d, D, double, HIP_R_64F)
__ANYCHIP_ROC_TYPED(c, C, rocsparse_float_complex, HIP_C_32F)
__ANYCHIP_ROC_TYPED(z, Z, rocsparse_double_complex, HIP_C_64F)
