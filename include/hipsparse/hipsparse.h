/* hipSPARSE. */
#pragma once
#include "../hip/hip_complex.h"
#include "../hip/hip_runtime_api.h"
#include "../hip/library_types.h"

#define hipsparseVersionMajor 3
#define hipsparseVersionMinor 2
#define hipsparseVersionPatch 0

ANYCHIP_BEGIN_C
#include "../anychip/generated/hipsparse.h"
ANYCHIP_END_C

/* Names that only HIP has. */
#define HIPSPARSE_ORDER_COLUMN HIPSPARSE_ORDER_COL
#define HIPSPARSE_CSR2CSC_ALG2 HIPSPARSE_CSR2CSC_ALG1
#define HIPSPARSE_MV_ALG_DEFAULT HIPSPARSE_SPMV_ALG_DEFAULT
#define HIPSPARSE_COOMV_ALG HIPSPARSE_SPMV_COO_ALG1
#define HIPSPARSE_CSRMV_ALG1 HIPSPARSE_SPMV_CSR_ALG1
#define HIPSPARSE_CSRMV_ALG2 HIPSPARSE_SPMV_CSR_ALG2
#define HIPSPARSE_MM_ALG_DEFAULT HIPSPARSE_SPMM_ALG_DEFAULT
#define HIPSPARSE_COOMM_ALG1 HIPSPARSE_SPMM_COO_ALG1
#define HIPSPARSE_COOMM_ALG2 HIPSPARSE_SPMM_COO_ALG2
#define HIPSPARSE_COOMM_ALG3 HIPSPARSE_SPMM_COO_ALG3
#define HIPSPARSE_CSRMM_ALG1 HIPSPARSE_SPMM_CSR_ALG1
#define HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC HIPSPARSE_SPGEMM_CSR_ALG_DETERMINITIC
#define HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC

#ifdef __cplusplus
/* HIP's solve also takes the buffer that the analysis was given. */
static inline hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t op_a,
                                                    hipsparseOperation_t op_b, const void* alpha,
                                                    hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                    hipsparseDnMatDescr_t c, hipDataType compute,
                                                    hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t descriptor,
                                                    void*) {
  return hipsparseSpSM_solve(handle, op_a, op_b, alpha, a, b, c, compute, algorithm, descriptor);
}
#endif
