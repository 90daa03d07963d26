/* The handles and descriptors of rocSPARSE, as calls of hipSPARSE. */
#pragma once
#include <stdlib.h>

#include "rocsparse-types.h"

static inline rocsparse_status __anychip_roc_status(hipsparseStatus_t status) {
  switch (status) {
    case HIPSPARSE_STATUS_SUCCESS: return rocsparse_status_success;
    case HIPSPARSE_STATUS_NOT_INITIALIZED: return rocsparse_status_invalid_handle;
    case HIPSPARSE_STATUS_ALLOC_FAILED: return rocsparse_status_memory_error;
    case HIPSPARSE_STATUS_INVALID_VALUE: return rocsparse_status_invalid_value;
    case HIPSPARSE_STATUS_ARCH_MISMATCH: return rocsparse_status_arch_mismatch;
    case HIPSPARSE_STATUS_ZERO_PIVOT: return rocsparse_status_zero_pivot;
    case HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED:
    case HIPSPARSE_STATUS_NOT_SUPPORTED: return rocsparse_status_not_implemented;
    default: return rocsparse_status_internal_error;
  }
}

/* A function that checks its handle, its pointers and the smallest of its sizes, as rocSPARSE tells those
   faults apart. */
#define __ANYCHIP_ROC_CHECKED(name, parameters, has_handle, has_pointers, has_sizes, ...) \
  static inline rocsparse_status rocsparse_##name parameters { \
    if (!(has_handle)) return rocsparse_status_invalid_handle; \
    if (!(has_sizes)) return rocsparse_status_invalid_size; \
    return (has_pointers) ? __anychip_roc_status(__VA_ARGS__) : rocsparse_status_invalid_pointer; \
  }
/* One whose first parameter is the handle `h`, and one whose first is the descriptor `d`. */
#define __ANYCHIP_ROC_CALL(name, parameters, ...) __ANYCHIP_ROC_CHECKED(name, parameters, h, 1, 1, __VA_ARGS__)
#define __ANYCHIP_ROC_DESCR(name, parameters, ...) __ANYCHIP_ROC_CHECKED(name, parameters, 1, d, 1, __VA_ARGS__)

__ANYCHIP_ROC_CALL(create_handle, (rocsparse_handle* h), hipsparseCreate(h))
__ANYCHIP_ROC_CALL(destroy_handle, (rocsparse_handle h), hipsparseDestroy(h))
__ANYCHIP_ROC_CALL(set_stream, (rocsparse_handle h, hipStream_t stream), hipsparseSetStream(h, stream))
__ANYCHIP_ROC_CALL(get_stream, (rocsparse_handle h, hipStream_t* stream), hipsparseGetStream(h, stream))
__ANYCHIP_ROC_CALL(set_pointer_mode, (rocsparse_handle h, rocsparse_pointer_mode mode),
                   hipsparseSetPointerMode(h, (hipsparsePointerMode_t)mode))
__ANYCHIP_ROC_CALL(get_pointer_mode, (rocsparse_handle h, rocsparse_pointer_mode* mode),
                   hipsparseGetPointerMode(h, (hipsparsePointerMode_t*)mode))
__ANYCHIP_ROC_CHECKED(get_version, (rocsparse_handle h, int* version), h, version, 1,
                      (*version = ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100,
                       HIPSPARSE_STATUS_SUCCESS))

__ANYCHIP_ROC_DESCR(create_mat_descr, (rocsparse_mat_descr* d), hipsparseCreateMatDescr(d))
__ANYCHIP_ROC_DESCR(destroy_mat_descr, (rocsparse_mat_descr d), hipsparseDestroyMatDescr(d))
#define __ANYCHIP_ROC_SETTING(name, type, Name, Type) \
  __ANYCHIP_ROC_DESCR(set_mat_##name, (rocsparse_mat_descr d, rocsparse_##type value), \
                      hipsparseSetMat##Name(d, (hipsparse##Type##_t)value)) \
  static inline rocsparse_##type rocsparse_get_mat_##name(rocsparse_mat_descr d) { \
    return (rocsparse_##type)hipsparseGetMat##Name(d); \
  }
__ANYCHIP_ROC_SETTING(index_base, index_base, IndexBase, IndexBase)
__ANYCHIP_ROC_SETTING(type, matrix_type, Type, MatrixType)
__ANYCHIP_ROC_SETTING(fill_mode, fill_mode, FillMode, FillMode)
__ANYCHIP_ROC_SETTING(diag_type, diag_type, DiagType, DiagType)

/* No routine here keeps anything in one. */
__ANYCHIP_ROC_DESCR(create_mat_info, (rocsparse_mat_info* d),
                    (*d = (rocsparse_mat_info)malloc(1)) ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ALLOC_FAILED)
__ANYCHIP_ROC_DESCR(destroy_mat_info, (rocsparse_mat_info d), (free(d), HIPSPARSE_STATUS_SUCCESS))

static inline hipsparseStatus_t __anychip_roc_free(rocsparse_const_spmat_descr d) {
  hipsparseStatus_t status = d->matrix ? hipsparseDestroySpMat(d->matrix) : HIPSPARSE_STATUS_SUCCESS;
  for (int op = 0; op < 3; op++) {
    if (d->spsv[op]) hipsparseSpSV_destroyDescr(d->spsv[op]);
    if (d->spsm[op]) hipsparseSpSM_destroyDescr(d->spsm[op]);
  }
  free((void*)d);
  return status;
}

/* Wraps a matrix, if `status` says that it was made. */
static inline hipsparseStatus_t __anychip_roc_wrap(hipsparseStatus_t status, hipsparseSpMatDescr_t* made, void* to) {
  if (status) return status;
  rocsparse_spmat_descr d = (rocsparse_spmat_descr)calloc(1, sizeof *d);
  if (!d) return hipsparseDestroySpMat(*made), HIPSPARSE_STATUS_ALLOC_FAILED;
  d->matrix = *made;
  *(rocsparse_spmat_descr*)to = d;
  return HIPSPARSE_STATUS_SUCCESS;
}

#define __ANYCHIP_ROC_MATRIX(name, Qualifier, Name, type_parameters, ...) \
  static inline rocsparse_status rocsparse_create_##name##_descr( \
      Qualifier struct __anychip_roc_matrix** d, int64_t rows, int64_t columns, int64_t nnz, Qualifier void* outer, \
      Qualifier void* inner, Qualifier void* values, type_parameters, rocsparse_index_base base, \
      rocsparse_datatype type) { \
    hipsparseSpMatDescr_t made; \
    if (!d) return rocsparse_status_invalid_pointer; \
    if ((rows | columns | nnz) < 0) return rocsparse_status_invalid_size; \
    hipsparseStatus_t status = hipsparseCreate##Name(&made, rows, columns, nnz, (void*)outer, (void*)inner, \
                                                     (void*)values, \
                                                     __VA_ARGS__, (hipsparseIndexBase_t)base, (hipDataType)type); \
    return __anychip_roc_status(__anychip_roc_wrap(status, &made, (void*)d)); \
  }
#define __ANYCHIP_ROC_TWO_TYPES rocsparse_indextype offset, rocsparse_indextype index

/* What has a form for constant data too. */
#define __ANYCHIP_ROC_DESCRIPTORS(const_, Const, Qualifier) \
  __ANYCHIP_ROC_MATRIX(const_##csr, Qualifier, Csr, __ANYCHIP_ROC_TWO_TYPES, (hipsparseIndexType_t)offset, \
                       (hipsparseIndexType_t)index) \
  __ANYCHIP_ROC_MATRIX(const_##csc, Qualifier, Csc, __ANYCHIP_ROC_TWO_TYPES, (hipsparseIndexType_t)offset, \
                       (hipsparseIndexType_t)index) \
  __ANYCHIP_ROC_MATRIX(const_##coo, Qualifier, Coo, rocsparse_indextype index, (hipsparseIndexType_t)index) \
  __ANYCHIP_ROC_CHECKED(create_##const_##spvec_descr, \
                        (rocsparse_##const_##spvec_descr* d, int64_t size, int64_t nnz, Qualifier void* indices, \
                         Qualifier void* values, rocsparse_indextype index, rocsparse_index_base base, \
                         rocsparse_datatype type), \
                        1, d, nnz >= 0 && size >= nnz, \
                        hipsparseCreate##Const##SpVec(d, size, nnz, indices, values, (hipsparseIndexType_t)index, \
                                                      (hipsparseIndexBase_t)base, (hipDataType)type)) \
  __ANYCHIP_ROC_CHECKED(create_##const_##dnvec_descr, \
                        (rocsparse_##const_##dnvec_descr* d, int64_t size, Qualifier void* values, \
                         rocsparse_datatype type), \
                        1, d, size >= 0, hipsparseCreate##Const##DnVec(d, size, values, (hipDataType)type)) \
  __ANYCHIP_ROC_CHECKED(create_##const_##dnmat_descr, \
                        (rocsparse_##const_##dnmat_descr* d, int64_t rows, int64_t columns, int64_t ld, \
                         Qualifier void* values, rocsparse_datatype type, rocsparse_order order), \
                        1, d, (rows | columns) >= 0 && ld >= (order == rocsparse_order_row ? columns : rows), \
                        hipsparseCreate##Const##DnMat(d, rows, columns, ld, values, (hipDataType)type, \
                                                      (hipsparseOrder_t)order))
__ANYCHIP_ROC_DESCRIPTORS(, , )
__ANYCHIP_ROC_DESCRIPTORS(const_, Const, const)

#define __ANYCHIP_ROC_VALUES(name, Name, inner) \
  __ANYCHIP_ROC_DESCR(name##_get_values, (rocsparse_##name##_descr d, void** values), \
                      hipsparse##Name##GetValues(inner, values)) \
  __ANYCHIP_ROC_DESCR(name##_set_values, (rocsparse_##name##_descr d, void* values), \
                      hipsparse##Name##SetValues(inner, values))
__ANYCHIP_ROC_VALUES(spvec, SpVec, d)
__ANYCHIP_ROC_VALUES(dnvec, DnVec, d)
__ANYCHIP_ROC_VALUES(dnmat, DnMat, d)
__ANYCHIP_ROC_VALUES(spmat, SpMat, d->matrix)

__ANYCHIP_ROC_DESCR(destroy_spvec_descr, (rocsparse_const_spvec_descr d), hipsparseDestroySpVec(d))
__ANYCHIP_ROC_DESCR(destroy_dnvec_descr, (rocsparse_const_dnvec_descr d), hipsparseDestroyDnVec(d))
__ANYCHIP_ROC_DESCR(destroy_dnmat_descr, (rocsparse_const_dnmat_descr d), hipsparseDestroyDnMat(d))
__ANYCHIP_ROC_DESCR(destroy_spmat_descr, (rocsparse_const_spmat_descr d), __anychip_roc_free(d))

#define __ANYCHIP_ROC_POINTERS(name, Name) \
  __ANYCHIP_ROC_DESCR(name##_set_pointers, (rocsparse_spmat_descr d, void* outer, void* inner, void* values), \
                      hipsparse##Name##SetPointers(d->matrix, outer, inner, values))
__ANYCHIP_ROC_POINTERS(csr, Csr)
__ANYCHIP_ROC_POINTERS(csc, Csc)
__ANYCHIP_ROC_POINTERS(coo, Coo)

__ANYCHIP_ROC_DESCR(spmat_get_size, (rocsparse_const_spmat_descr d, int64_t* rows, int64_t* columns, int64_t* nnz),
                    hipsparseSpMatGetSize(d->matrix, rows, columns, nnz))
__ANYCHIP_ROC_DESCR(spmat_get_format, (rocsparse_const_spmat_descr d, rocsparse_format* format),
                    hipsparseSpMatGetFormat(d->matrix, (hipsparseFormat_t*)format))
__ANYCHIP_ROC_DESCR(spmat_get_index_base, (rocsparse_const_spmat_descr d, rocsparse_index_base* base),
                    hipsparseSpMatGetIndexBase(d->matrix, (hipsparseIndexBase_t*)base))
__ANYCHIP_ROC_DESCR(spmat_get_attribute,
                    (rocsparse_const_spmat_descr d, rocsparse_spmat_attribute attribute, void* data, size_t size),
                    hipsparseSpMatGetAttribute(d->matrix, (hipsparseSpMatAttribute_t)attribute, data, size))
__ANYCHIP_ROC_DESCR(spmat_set_attribute,
                    (rocsparse_spmat_descr d, rocsparse_spmat_attribute attribute, const void* data, size_t size),
                    hipsparseSpMatSetAttribute(d->matrix, (hipsparseSpMatAttribute_t)attribute, data, size))
__ANYCHIP_ROC_DESCR(coo_set_strided_batch, (rocsparse_spmat_descr d, int count, int64_t stride),
                    hipsparseCooSetStridedBatch(d->matrix, count, stride))
__ANYCHIP_ROC_DESCR(csr_set_strided_batch, (rocsparse_spmat_descr d, int count, int64_t offsets, int64_t entries),
                    hipsparseCsrSetStridedBatch(d->matrix, count, offsets, entries))
__ANYCHIP_ROC_DESCR(dnmat_set_strided_batch, (rocsparse_dnmat_descr d, int count, int64_t stride),
                    hipsparseDnMatSetStridedBatch(d, count, stride))
