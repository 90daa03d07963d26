/* cuBLAS. */
#pragma once
#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#ifdef __cplusplus
#include "cuda_bf16.h"
#include "cuda_fp16.h"
#else
typedef struct __half __half;
#endif

#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 4
#define CUBLAS_VER_PATCH 2
#define CUBLAS_VERSION 120402
#define CUBLASAPI

ANYCHIP_BEGIN_C
#include "anychip/generated/cublas.h"
ANYCHIP_END_C

#ifdef __cplusplus
// The products also take their compute type as a data type.
static inline cublasComputeType_t __anychip_compute_type(cudaDataType type) {
  switch (type) {
    case CUDA_R_16F: return CUBLAS_COMPUTE_16F;
    case CUDA_R_32I: return CUBLAS_COMPUTE_32I;
    case CUDA_R_32F: case CUDA_C_32F: return CUBLAS_COMPUTE_32F;
    case CUDA_R_64F: case CUDA_C_64F: return CUBLAS_COMPUTE_64F;
    default: return cublasComputeType_t();
  }
}

#define __ANYCHIP_GEMM_HEAD \
  cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k, const void* alpha

static inline cublasStatus_t cublasGemmEx(__ANYCHIP_GEMM_HEAD, const void* a, cudaDataType a_type, int lda,
                                          const void* b, cudaDataType b_type, int ldb, const void* beta, void* c,
                                          cudaDataType c_type, int ldc, cudaDataType compute, cublasGemmAlgo_t algo) {
  return cublasGemmEx(handle, transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                      __anychip_compute_type(compute), algo);
}

static inline cublasStatus_t cublasGemmBatchedEx(__ANYCHIP_GEMM_HEAD, const void* const* a, cudaDataType a_type, int lda,
                                                 const void* const* b, cudaDataType b_type, int ldb, const void* beta,
                                                 void* const* c, cudaDataType c_type, int ldc, int batch,
                                                 cudaDataType compute, cublasGemmAlgo_t algo) {
  return cublasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type,
                             ldc, batch, __anychip_compute_type(compute), algo);
}

static inline cublasStatus_t cublasGemmStridedBatchedEx(__ANYCHIP_GEMM_HEAD, const void* a, cudaDataType a_type, int lda,
                                                        long long stride_a, const void* b, cudaDataType b_type, int ldb,
                                                        long long stride_b, const void* beta, void* c,
                                                        cudaDataType c_type, int ldc, long long stride_c, int batch,
                                                        cudaDataType compute, cublasGemmAlgo_t algo) {
  return cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, a, a_type, lda, stride_a, b, b_type, ldb,
                                    stride_b, beta, c, c_type, ldc, stride_c, batch, __anychip_compute_type(compute),
                                    algo);
}
#endif
