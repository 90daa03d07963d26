/* The types of rocSPARSE. An enumerator that hipSPARSE also has takes its number, so a cast converts it. */
#pragma once
#include "../hipsparse/hipsparse.h"

#define ROCSPARSE_VERSION_MAJOR 3
#define ROCSPARSE_VERSION_MINOR 4
#define ROCSPARSE_VERSION_PATCH 0

typedef int rocsparse_int;
typedef hipComplex rocsparse_float_complex;
typedef hipDoubleComplex rocsparse_double_complex;

typedef hipsparseHandle_t rocsparse_handle;
typedef hipsparseMatDescr_t rocsparse_mat_descr;
typedef struct __anychip_roc_info* rocsparse_mat_info;
typedef hipsparseSpVecDescr_t rocsparse_spvec_descr;
typedef hipsparseDnVecDescr_t rocsparse_dnvec_descr;
typedef hipsparseDnMatDescr_t rocsparse_dnmat_descr;
typedef hipsparseConstSpVecDescr_t rocsparse_const_spvec_descr;
typedef hipsparseConstDnVecDescr_t rocsparse_const_dnvec_descr;
typedef hipsparseConstDnMatDescr_t rocsparse_const_dnmat_descr;

/* rocSPARSE keeps in a matrix what hipSPARSE keeps in descriptors of their own. The solves have one for each
   operation. */
struct __anychip_roc_matrix {
  hipsparseSpMatDescr_t matrix;
  hipsparseSpSVDescr_t spsv[3];
  hipsparseSpSMDescr_t spsm[3];
};
typedef struct __anychip_roc_matrix* rocsparse_spmat_descr;
typedef const struct __anychip_roc_matrix* rocsparse_const_spmat_descr;

#define __ANYCHIP_ENUM(name, ...) typedef enum rocsparse_##name##_ { __VA_ARGS__ } rocsparse_##name;
__ANYCHIP_ENUM(status, rocsparse_status_success, rocsparse_status_invalid_handle, rocsparse_status_not_implemented,
               rocsparse_status_invalid_pointer, rocsparse_status_invalid_size, rocsparse_status_memory_error,
               rocsparse_status_internal_error, rocsparse_status_invalid_value, rocsparse_status_arch_mismatch,
               rocsparse_status_zero_pivot, rocsparse_status_not_initialized, rocsparse_status_type_mismatch,
               rocsparse_status_requires_sorted_storage, rocsparse_status_thrown_exception, rocsparse_status_continue)
__ANYCHIP_ENUM(operation, rocsparse_operation_none, rocsparse_operation_transpose,
               rocsparse_operation_conjugate_transpose)
__ANYCHIP_ENUM(index_base, rocsparse_index_base_zero, rocsparse_index_base_one)
__ANYCHIP_ENUM(matrix_type, rocsparse_matrix_type_general, rocsparse_matrix_type_symmetric,
               rocsparse_matrix_type_hermitian, rocsparse_matrix_type_triangular)
__ANYCHIP_ENUM(diag_type, rocsparse_diag_type_non_unit, rocsparse_diag_type_unit)
__ANYCHIP_ENUM(fill_mode, rocsparse_fill_mode_lower, rocsparse_fill_mode_upper)
__ANYCHIP_ENUM(action, rocsparse_action_symbolic, rocsparse_action_numeric)
__ANYCHIP_ENUM(direction, rocsparse_direction_row, rocsparse_direction_column)
__ANYCHIP_ENUM(pointer_mode, rocsparse_pointer_mode_host, rocsparse_pointer_mode_device)
__ANYCHIP_ENUM(order, rocsparse_order_column = HIPSPARSE_ORDER_COL, rocsparse_order_row = HIPSPARSE_ORDER_ROW)
__ANYCHIP_ENUM(indextype, rocsparse_indextype_u16 = HIPSPARSE_INDEX_16U, rocsparse_indextype_i32,
               rocsparse_indextype_i64)
__ANYCHIP_ENUM(format, rocsparse_format_csr = HIPSPARSE_FORMAT_CSR, rocsparse_format_csc, rocsparse_format_coo)
__ANYCHIP_ENUM(spmat_attribute, rocsparse_spmat_fill_mode, rocsparse_spmat_diag_type)
__ANYCHIP_ENUM(datatype, rocsparse_datatype_f32_r = HIP_R_32F, rocsparse_datatype_f64_r = HIP_R_64F,
               rocsparse_datatype_f32_c = HIP_C_32F, rocsparse_datatype_f64_c = HIP_C_64F,
               rocsparse_datatype_f16_r = HIP_R_16F, rocsparse_datatype_bf16_r = HIP_R_16BF,
               rocsparse_datatype_i8_r = HIP_R_8I, rocsparse_datatype_i32_r = HIP_R_32I)

/* Every algorithm stands for the default one. */
__ANYCHIP_ENUM(spmv_alg, rocsparse_spmv_alg_default, rocsparse_spmv_alg_coo, rocsparse_spmv_alg_csr_adaptive,
               rocsparse_spmv_alg_csr_stream, rocsparse_spmv_alg_csr_rowsplit = rocsparse_spmv_alg_csr_stream,
               rocsparse_spmv_alg_coo_atomic = 5, rocsparse_spmv_alg_csr_lrb = 7)
__ANYCHIP_ENUM(spmm_alg, rocsparse_spmm_alg_default, rocsparse_spmm_alg_csr, rocsparse_spmm_alg_coo_segmented,
               rocsparse_spmm_alg_coo_atomic, rocsparse_spmm_alg_csr_row_split, rocsparse_spmm_alg_csr_merge,
               rocsparse_spmm_alg_coo_segmented_atomic)
__ANYCHIP_ENUM(spsv_alg, rocsparse_spsv_alg_default)
__ANYCHIP_ENUM(spsm_alg, rocsparse_spsm_alg_default)
__ANYCHIP_ENUM(sddmm_alg, rocsparse_sddmm_alg_default, rocsparse_sddmm_alg_dense)
__ANYCHIP_ENUM(spgemm_alg, rocsparse_spgemm_alg_default)
__ANYCHIP_ENUM(sparse_to_dense_alg, rocsparse_sparse_to_dense_alg_default)
__ANYCHIP_ENUM(dense_to_sparse_alg, rocsparse_dense_to_sparse_alg_default)

#define __ANYCHIP_STAGES(name, second) \
  __ANYCHIP_ENUM(name##_stage, rocsparse_##name##_stage_buffer_size = 1, rocsparse_##name##_stage_##second, \
                 rocsparse_##name##_stage_compute)
__ANYCHIP_STAGES(spmv, preprocess)
__ANYCHIP_STAGES(spmm, preprocess)
__ANYCHIP_STAGES(spsv, preprocess)
__ANYCHIP_STAGES(spsm, preprocess)
__ANYCHIP_STAGES(spgemm, nnz)
#undef __ANYCHIP_STAGES
#undef __ANYCHIP_ENUM
