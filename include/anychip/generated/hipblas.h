// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum hipblasAtomicsMode_t {
  HIPBLAS_ATOMICS_NOT_ALLOWED = 0,
  HIPBLAS_ATOMICS_ALLOWED = 1,
} hipblasAtomicsMode_t;
typedef enum hipblasComputeType_t {
  HIPBLAS_COMPUTE_16F = 64,
  HIPBLAS_COMPUTE_16F_PEDANTIC = 65,
  HIPBLAS_COMPUTE_32F = 68,
  HIPBLAS_COMPUTE_32F_PEDANTIC = 69,
  HIPBLAS_COMPUTE_64F = 70,
  HIPBLAS_COMPUTE_64F_PEDANTIC = 71,
  HIPBLAS_COMPUTE_32I = 72,
  HIPBLAS_COMPUTE_32I_PEDANTIC = 73,
  HIPBLAS_COMPUTE_32F_FAST_16F = 74,
  HIPBLAS_COMPUTE_32F_FAST_16BF = 75,
  HIPBLAS_COMPUTE_32F_FAST_TF32 = 77,
} hipblasComputeType_t;
typedef enum hipblasDiagType_t {
  HIPBLAS_DIAG_NON_UNIT = 0,
  HIPBLAS_DIAG_UNIT = 1,
} hipblasDiagType_t;
typedef enum hipblasFillMode_t {
  HIPBLAS_FILL_MODE_LOWER = 0,
  HIPBLAS_FILL_MODE_UPPER = 1,
  HIPBLAS_FILL_MODE_FULL = 2,
} hipblasFillMode_t;
typedef enum hipblasGemmAlgo_t {
  HIPBLAS_GEMM_DEFAULT = -1,
  HIPBLAS_GEMM_DFALT = -1,
  HIPBLAS_GEMM_ALGO0 = 0,
  HIPBLAS_GEMM_ALGO1 = 1,
  HIPBLAS_GEMM_ALGO2 = 2,
  HIPBLAS_GEMM_ALGO3 = 3,
  HIPBLAS_GEMM_ALGO4 = 4,
  HIPBLAS_GEMM_ALGO5 = 5,
  HIPBLAS_GEMM_ALGO6 = 6,
  HIPBLAS_GEMM_ALGO7 = 7,
  HIPBLAS_GEMM_ALGO8 = 8,
  HIPBLAS_GEMM_ALGO9 = 9,
  HIPBLAS_GEMM_ALGO10 = 10,
  HIPBLAS_GEMM_ALGO11 = 11,
  HIPBLAS_GEMM_ALGO12 = 12,
  HIPBLAS_GEMM_ALGO13 = 13,
  HIPBLAS_GEMM_ALGO14 = 14,
  HIPBLAS_GEMM_ALGO15 = 15,
  HIPBLAS_GEMM_ALGO16 = 16,
  HIPBLAS_GEMM_ALGO17 = 17,
  HIPBLAS_GEMM_ALGO18 = 18,
  HIPBLAS_GEMM_ALGO19 = 19,
  HIPBLAS_GEMM_ALGO20 = 20,
  HIPBLAS_GEMM_ALGO21 = 21,
  HIPBLAS_GEMM_ALGO22 = 22,
  HIPBLAS_GEMM_ALGO23 = 23,
  HIPBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  HIPBLAS_GEMM_DFALT_TENSOR_OP = 99,
  HIPBLAS_GEMM_ALGO0_TENSOR_OP = 100,
  HIPBLAS_GEMM_ALGO15_TENSOR_OP = 115,
} hipblasGemmAlgo_t;
typedef enum hipblasMath_t {
  HIPBLAS_DEFAULT_MATH = 0,
  HIPBLAS_TENSOR_OP_MATH = 1,
  HIPBLAS_PEDANTIC_MATH = 2,
  HIPBLAS_TF32_TENSOR_OP_MATH = 3,
  HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
} hipblasMath_t;
typedef enum hipblasOperation_t {
  HIPBLAS_OP_N = 0,
  HIPBLAS_OP_T = 1,
  HIPBLAS_OP_C = 2,
  HIPBLAS_OP_HERMITAN = 2,
} hipblasOperation_t;
typedef enum hipblasPointerMode_t {
  HIPBLAS_POINTER_MODE_HOST = 0,
  HIPBLAS_POINTER_MODE_DEVICE = 1,
} hipblasPointerMode_t;
typedef enum hipblasSideMode_t {
  HIPBLAS_SIDE_LEFT = 0,
  HIPBLAS_SIDE_RIGHT = 1,
} hipblasSideMode_t;
typedef enum hipblasStatus_t {
  HIPBLAS_STATUS_SUCCESS = 0,
  HIPBLAS_STATUS_NOT_INITIALIZED = 1,
  HIPBLAS_STATUS_ALLOC_FAILED = 3,
  HIPBLAS_STATUS_INVALID_VALUE = 7,
  HIPBLAS_STATUS_ARCH_MISMATCH = 8,
  HIPBLAS_STATUS_MAPPING_ERROR = 11,
  HIPBLAS_STATUS_EXECUTION_FAILED = 13,
  HIPBLAS_STATUS_INTERNAL_ERROR = 14,
  HIPBLAS_STATUS_NOT_SUPPORTED = 15,
  HIPBLAS_STATUS_LICENSE_ERROR = 16,
} hipblasStatus_t;
typedef struct hipblasContext* hipblasHandle_t;
hipblasStatus_t hipblasCgetrfBatched(hipblasHandle_t handle, int n, hipComplex* const* a, int lda, int* pivots, int* info, int batch);
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t handle, int n, double* const* a, int lda, int* pivots, int* info, int batch);
hipblasStatus_t hipblasSgetrfBatched(hipblasHandle_t handle, int n, float* const* a, int lda, int* pivots, int* info, int batch);
hipblasStatus_t hipblasZgetrfBatched(hipblasHandle_t handle, int n, hipDoubleComplex* const* a, int lda, int* pivots, int* info, int batch);
hipblasStatus_t hipblasCgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipComplex* const* a, int lda, const int* pivots, hipComplex* const* b, int ldb, int* info, int batch);
hipblasStatus_t hipblasDgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const double* const* a, int lda, const int* pivots, double* const* b, int ldb, int* info, int batch);
hipblasStatus_t hipblasSgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float* const* a, int lda, const int* pivots, float* const* b, int ldb, int* info, int batch);
hipblasStatus_t hipblasZgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipDoubleComplex* const* a, int lda, const int* pivots, hipDoubleComplex* const* b, int ldb, int* info, int batch);
hipblasStatus_t hipblasCgetriBatched(hipblasHandle_t handle, int n, const hipComplex* const* a, int lda, const int* pivots, hipComplex* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t handle, int n, const double* const* a, int lda, const int* pivots, double* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasSgetriBatched(hipblasHandle_t handle, int n, const float* const* a, int lda, const int* pivots, float* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasZgetriBatched(hipblasHandle_t handle, int n, const hipDoubleComplex* const* a, int lda, const int* pivots, hipDoubleComplex* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasCmatinvBatched(hipblasHandle_t handle, int n, const hipComplex* const* a, int lda, hipComplex* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasDmatinvBatched(hipblasHandle_t handle, int n, const double* const* a, int lda, double* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasSmatinvBatched(hipblasHandle_t handle, int n, const float* const* a, int lda, float* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasZmatinvBatched(hipblasHandle_t handle, int n, const hipDoubleComplex* const* a, int lda, hipDoubleComplex* const* c, int ldc, int* info, int batch);
hipblasStatus_t hipblasCgeqrfBatched(hipblasHandle_t handle, int m, int n, hipComplex* const* a, int lda, hipComplex* const* tau, int* info, int batch);
hipblasStatus_t hipblasDgeqrfBatched(hipblasHandle_t handle, int m, int n, double* const* a, int lda, double* const* tau, int* info, int batch);
hipblasStatus_t hipblasSgeqrfBatched(hipblasHandle_t handle, int m, int n, float* const* a, int lda, float* const* tau, int* info, int batch);
hipblasStatus_t hipblasZgeqrfBatched(hipblasHandle_t handle, int m, int n, hipDoubleComplex* const* a, int lda, hipDoubleComplex* const* tau, int* info, int batch);
hipblasStatus_t hipblasCgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, hipComplex* const* a, int lda, hipComplex* const* c, int ldc, int* info, int* infos, int batch);
hipblasStatus_t hipblasDgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, double* const* a, int lda, double* const* c, int ldc, int* info, int* infos, int batch);
hipblasStatus_t hipblasSgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, float* const* a, int lda, float* const* c, int ldc, int* info, int* infos, int batch);
hipblasStatus_t hipblasZgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs, hipDoubleComplex* const* a, int lda, hipDoubleComplex* const* c, int ldc, int* info, int* infos, int batch);
hipblasStatus_t hipblasCgeam(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* beta, const hipComplex* b, int ldb, hipComplex* c, int ldc);
hipblasStatus_t hipblasCgeam_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* beta, const hipComplex* b, int64_t ldb, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDgeam(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, const double* alpha, const double* a, int lda, const double* beta, const double* b, int ldb, double* c, int ldc);
hipblasStatus_t hipblasDgeam_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, const double* alpha, const double* a, int64_t lda, const double* beta, const double* b, int64_t ldb, double* c, int64_t ldc);
hipblasStatus_t hipblasSgeam(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, const float* alpha, const float* a, int lda, const float* beta, const float* b, int ldb, float* c, int ldc);
hipblasStatus_t hipblasSgeam_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, const float* alpha, const float* a, int64_t lda, const float* beta, const float* b, int64_t ldb, float* c, int64_t ldc);
hipblasStatus_t hipblasZgeam(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* beta, const hipDoubleComplex* b, int ldb, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZgeam_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* beta, const hipDoubleComplex* b, int64_t ldb, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex* a, int lda, const hipComplex* x, int incx, hipComplex* c, int ldc);
hipblasStatus_t hipblasCdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipComplex* a, int64_t lda, const hipComplex* x, int64_t incx, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const double* a, int lda, const double* x, int incx, double* c, int ldc);
hipblasStatus_t hipblasDdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const double* a, int64_t lda, const double* x, int64_t incx, double* c, int64_t ldc);
hipblasStatus_t hipblasSdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const float* a, int lda, const float* x, int incx, float* c, int ldc);
hipblasStatus_t hipblasSdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const float* a, int64_t lda, const float* x, int64_t incx, float* c, int64_t ldc);
hipblasStatus_t hipblasZdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex* a, int lda, const hipDoubleComplex* x, int incx, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m, int64_t n, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCgemm_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const double* alpha, const double* a, int lda, const double* b, int ldb, const double* beta, double* c, int ldc);
hipblasStatus_t hipblasDgemm_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* a, int64_t lda, const double* b, int64_t ldb, const double* beta, double* c, int64_t ldc);
hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const float* alpha, const float* a, int lda, const float* b, int ldb, const float* beta, float* c, int ldc);
hipblasStatus_t hipblasSgemm_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* a, int64_t lda, const float* b, int64_t ldb, const float* beta, float* c, int64_t ldc);
hipblasStatus_t hipblasZgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZgemm_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCgemm3m(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCgemm3m_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipblasHalf* alpha, const hipblasHalf* a, int lda, const hipblasHalf* b, int ldb, const hipblasHalf* beta, hipblasHalf* c, int ldc);
hipblasStatus_t hipblasHgemm_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipblasHalf* alpha, const hipblasHalf* a, int64_t lda, const hipblasHalf* b, int64_t ldb, const hipblasHalf* beta, hipblasHalf* c, int64_t ldc);
hipblasStatus_t hipblasZgemm3m(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZgemm3m_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const hipComplex* const* a, int lda, const hipComplex* const* b, int ldb, const hipComplex* beta, hipComplex* const* c, int ldc, int batch);
hipblasStatus_t hipblasCgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* a, int64_t lda, const hipComplex* const* b, int64_t ldb, const hipComplex* beta, hipComplex* const* c, int64_t ldc, int64_t batch);
hipblasStatus_t hipblasDgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const double* alpha, const double* const* a, int lda, const double* const* b, int ldb, const double* beta, double* const* c, int ldc, int batch);
hipblasStatus_t hipblasDgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* const* a, int64_t lda, const double* const* b, int64_t ldb, const double* beta, double* const* c, int64_t ldc, int64_t batch);
hipblasStatus_t hipblasHgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipblasHalf* alpha, const hipblasHalf* const* a, int lda, const hipblasHalf* const* b, int ldb, const hipblasHalf* beta, hipblasHalf* const* c, int ldc, int batch);
hipblasStatus_t hipblasHgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipblasHalf* alpha, const hipblasHalf* const* a, int64_t lda, const hipblasHalf* const* b, int64_t ldb, const hipblasHalf* beta, hipblasHalf* const* c, int64_t ldc, int64_t batch);
hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const float* alpha, const float* const* a, int lda, const float* const* b, int ldb, const float* beta, float* const* c, int ldc, int batch);
hipblasStatus_t hipblasSgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* const* a, int64_t lda, const float* const* b, int64_t ldb, const float* beta, float* const* c, int64_t ldc, int64_t batch);
hipblasStatus_t hipblasZgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* a, int lda, const hipDoubleComplex* const* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* c, int ldc, int batch);
hipblasStatus_t hipblasZgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* const* a, int64_t lda, const hipDoubleComplex* const* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* const* c, int64_t ldc, int64_t batch);
hipblasStatus_t hipblasCgemm3mBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const hipComplex* const* a, int lda, const hipComplex* const* b, int ldb, const hipComplex* beta, hipComplex* const* c, int ldc, int batch);
hipblasStatus_t hipblasCgemm3mBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* const* a, int64_t lda, const hipComplex* const* b, int64_t ldb, const hipComplex* beta, hipComplex* const* c, int64_t ldc, int64_t batch);
hipblasStatus_t hipblasCgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, int64_t stride_a, const hipComplex* b, int ldb, int64_t stride_b, const hipComplex* beta, hipComplex* c, int ldc, int64_t stride_c, int batch);
hipblasStatus_t hipblasCgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, int64_t stride_a, const hipComplex* b, int64_t ldb, int64_t stride_b, const hipComplex* beta, hipComplex* c, int64_t ldc, int64_t stride_c, int64_t batch);
hipblasStatus_t hipblasDgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const double* alpha, const double* a, int lda, int64_t stride_a, const double* b, int ldb, int64_t stride_b, const double* beta, double* c, int ldc, int64_t stride_c, int batch);
hipblasStatus_t hipblasDgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* a, int64_t lda, int64_t stride_a, const double* b, int64_t ldb, int64_t stride_b, const double* beta, double* c, int64_t ldc, int64_t stride_c, int64_t batch);
hipblasStatus_t hipblasHgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipblasHalf* alpha, const hipblasHalf* a, int lda, int64_t stride_a, const hipblasHalf* b, int ldb, int64_t stride_b, const hipblasHalf* beta, hipblasHalf* c, int ldc, int64_t stride_c, int batch);
hipblasStatus_t hipblasHgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipblasHalf* alpha, const hipblasHalf* a, int64_t lda, int64_t stride_a, const hipblasHalf* b, int64_t ldb, int64_t stride_b, const hipblasHalf* beta, hipblasHalf* c, int64_t ldc, int64_t stride_c, int64_t batch);
hipblasStatus_t hipblasSgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const float* alpha, const float* a, int lda, int64_t stride_a, const float* b, int ldb, int64_t stride_b, const float* beta, float* c, int ldc, int64_t stride_c, int batch);
hipblasStatus_t hipblasSgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* a, int64_t lda, int64_t stride_a, const float* b, int64_t ldb, int64_t stride_b, const float* beta, float* c, int64_t ldc, int64_t stride_c, int64_t batch);
hipblasStatus_t hipblasZgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, int64_t stride_a, const hipDoubleComplex* b, int ldb, int64_t stride_b, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc, int64_t stride_c, int batch);
hipblasStatus_t hipblasZgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, int64_t stride_a, const hipDoubleComplex* b, int64_t ldb, int64_t stride_b, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc, int64_t stride_c, int64_t batch);
hipblasStatus_t hipblasCgemm3mStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, int64_t stride_a, const hipComplex* b, int ldb, int64_t stride_b, const hipComplex* beta, hipComplex* c, int ldc, int64_t stride_c, int batch);
hipblasStatus_t hipblasCgemm3mStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, int64_t stride_a, const hipComplex* b, int64_t ldb, int64_t stride_b, const hipComplex* beta, hipComplex* c, int64_t ldc, int64_t stride_c, int64_t batch);
hipblasStatus_t hipblasCgemmEx(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const hipComplex* alpha, const void* a, hipDataType a_type, int lda, const void* b, hipDataType b_type, int ldb, const hipComplex* beta, void* c, hipDataType c_type, int ldc);
hipblasStatus_t hipblasCgemmEx_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const hipComplex* alpha, const void* a, hipDataType a_type, int64_t lda, const void* b, hipDataType b_type, int64_t ldb, const hipComplex* beta, void* c, hipDataType c_type, int64_t ldc);
hipblasStatus_t hipblasSgemmEx(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const float* alpha, const void* a, hipDataType a_type, int lda, const void* b, hipDataType b_type, int ldb, const float* beta, void* c, hipDataType c_type, int ldc);
hipblasStatus_t hipblasSgemmEx_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const void* a, hipDataType a_type, int64_t lda, const void* b, hipDataType b_type, int64_t ldb, const float* beta, void* c, hipDataType c_type, int64_t ldc);
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const void* alpha, const void* a, hipDataType a_type, int lda, const void* b, hipDataType b_type, int ldb, const void* beta, void* c, hipDataType c_type, int ldc, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm);
hipblasStatus_t hipblasGemmEx_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* a, hipDataType a_type, int64_t lda, const void* b, hipDataType b_type, int64_t ldb, const void* beta, void* c, hipDataType c_type, int64_t ldc, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm);
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const void* alpha, const void* const* a, hipDataType a_type, int lda, const void* const* b, hipDataType b_type, int ldb, const void* beta, void* const* c, hipDataType c_type, int ldc, int batch, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm);
hipblasStatus_t hipblasGemmBatchedEx_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* const* a, hipDataType a_type, int64_t lda, const void* const* b, hipDataType b_type, int64_t ldb, const void* beta, void* const* c, hipDataType c_type, int64_t ldc, int64_t batch, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm);
hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n, int k, const void* alpha, const void* a, hipDataType a_type, int lda, int64_t stride_a, const void* b, hipDataType b_type, int ldb, int64_t stride_b, const void* beta, void* c, hipDataType c_type, int ldc, int64_t stride_c, int batch, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm);
hipblasStatus_t hipblasGemmStridedBatchedEx_64(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* a, hipDataType a_type, int64_t lda, int64_t stride_a, const void* b, hipDataType b_type, int64_t ldb, int64_t stride_b, const void* beta, void* c, hipDataType c_type, int64_t ldc, int64_t stride_c, int64_t batch, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm);
hipblasStatus_t hipblasCreate(hipblasHandle_t* created);
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle);
hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream);
hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t* stream);
hipblasStatus_t hipblasGetVersion(hipblasHandle_t handle, int* version);
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void* workspace, size_t size);
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode);
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t* mode);
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t mode);
hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t* mode);
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode);
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t* mode);
const char* hipblasGetStatusName(hipblasStatus_t status);
const char* hipblasGetStatusString(hipblasStatus_t status);
const char* hipblasStatusToString(hipblasStatus_t status);
hipblasStatus_t hipblasCaxpy(hipblasHandle_t handle, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* y, int incy);
hipblasStatus_t hipblasCaxpy_64(hipblasHandle_t handle, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDaxpy(hipblasHandle_t handle, int n, const double* alpha, const double* x, int incx, double* y, int incy);
hipblasStatus_t hipblasDaxpy_64(hipblasHandle_t handle, int64_t n, const double* alpha, const double* x, int64_t incx, double* y, int64_t incy);
hipblasStatus_t hipblasSaxpy(hipblasHandle_t handle, int n, const float* alpha, const float* x, int incx, float* y, int incy);
hipblasStatus_t hipblasSaxpy_64(hipblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx, float* y, int64_t incy);
hipblasStatus_t hipblasZaxpy(hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZaxpy_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasCcopy(hipblasHandle_t handle, int n, const hipComplex* x, int incx, hipComplex* y, int incy);
hipblasStatus_t hipblasCcopy_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDcopy(hipblasHandle_t handle, int n, const double* x, int incx, double* y, int incy);
hipblasStatus_t hipblasDcopy_64(hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y, int64_t incy);
hipblasStatus_t hipblasScopy(hipblasHandle_t handle, int n, const float* x, int incx, float* y, int incy);
hipblasStatus_t hipblasScopy_64(hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y, int64_t incy);
hipblasStatus_t hipblasZcopy(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZcopy_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasCswap(hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy);
hipblasStatus_t hipblasCswap_64(hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDswap(hipblasHandle_t handle, int n, double* x, int incx, double* y, int incy);
hipblasStatus_t hipblasDswap_64(hipblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy);
hipblasStatus_t hipblasSswap(hipblasHandle_t handle, int n, float* x, int incx, float* y, int incy);
hipblasStatus_t hipblasSswap_64(hipblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy);
hipblasStatus_t hipblasZswap(hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZswap_64(hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasCscal(hipblasHandle_t handle, int n, const hipComplex* alpha, hipComplex* x, int incx);
hipblasStatus_t hipblasCscal_64(hipblasHandle_t handle, int64_t n, const hipComplex* alpha, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDscal(hipblasHandle_t handle, int n, const double* alpha, double* x, int incx);
hipblasStatus_t hipblasDscal_64(hipblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx);
hipblasStatus_t hipblasSscal(hipblasHandle_t handle, int n, const float* alpha, float* x, int incx);
hipblasStatus_t hipblasSscal_64(hipblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx);
hipblasStatus_t hipblasZscal(hipblasHandle_t handle, int n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZscal_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* alpha, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCsscal(hipblasHandle_t handle, int n, const float* alpha, hipComplex* x, int incx);
hipblasStatus_t hipblasCsscal_64(hipblasHandle_t handle, int64_t n, const float* alpha, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasZdscal(hipblasHandle_t handle, int n, const double* alpha, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZdscal_64(hipblasHandle_t handle, int64_t n, const double* alpha, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCrot(hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy, const float* c, const hipComplex* s);
hipblasStatus_t hipblasCrot_64(hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy, const float* c, const hipComplex* s);
hipblasStatus_t hipblasDrot(hipblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* c, const double* s);
hipblasStatus_t hipblasDrot_64(hipblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy, const double* c, const double* s);
hipblasStatus_t hipblasSrot(hipblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* c, const float* s);
hipblasStatus_t hipblasSrot_64(hipblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy, const float* c, const float* s);
hipblasStatus_t hipblasZrot(hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy, const double* c, const hipDoubleComplex* s);
hipblasStatus_t hipblasZrot_64(hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy, const double* c, const hipDoubleComplex* s);
hipblasStatus_t hipblasCsrot(hipblasHandle_t handle, int n, hipComplex* x, int incx, hipComplex* y, int incy, const float* c, const float* s);
hipblasStatus_t hipblasCsrot_64(hipblasHandle_t handle, int64_t n, hipComplex* x, int64_t incx, hipComplex* y, int64_t incy, const float* c, const float* s);
hipblasStatus_t hipblasZdrot(hipblasHandle_t handle, int n, hipDoubleComplex* x, int incx, hipDoubleComplex* y, int incy, const double* c, const double* s);
hipblasStatus_t hipblasZdrot_64(hipblasHandle_t handle, int64_t n, hipDoubleComplex* x, int64_t incx, hipDoubleComplex* y, int64_t incy, const double* c, const double* s);
hipblasStatus_t hipblasDrotm(hipblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* param);
hipblasStatus_t hipblasDrotm_64(hipblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy, const double* param);
hipblasStatus_t hipblasSrotm(hipblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* param);
hipblasStatus_t hipblasSrotm_64(hipblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy, const float* param);
hipblasStatus_t hipblasCrotg(hipblasHandle_t handle, hipComplex* a, hipComplex* b, float* c, hipComplex* s);
hipblasStatus_t hipblasDrotg(hipblasHandle_t handle, double* a, double* b, double* c, double* s);
hipblasStatus_t hipblasSrotg(hipblasHandle_t handle, float* a, float* b, float* c, float* s);
hipblasStatus_t hipblasZrotg(hipblasHandle_t handle, hipDoubleComplex* a, hipDoubleComplex* b, double* c, hipDoubleComplex* s);
hipblasStatus_t hipblasDrotmg(hipblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1, double* param);
hipblasStatus_t hipblasSrotmg(hipblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1, float* param);
hipblasStatus_t hipblasAxpyEx(hipblasHandle_t handle, int n, const void* alpha, hipDataType alpha_type, const void* x, hipDataType x_type, int incx, void* y, hipDataType y_type, int incy, hipDataType execution_type);
hipblasStatus_t hipblasAxpyEx_64(hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alpha_type, const void* x, hipDataType x_type, int64_t incx, void* y, hipDataType y_type, int64_t incy, hipDataType execution_type);
hipblasStatus_t hipblasScalEx(hipblasHandle_t handle, int n, const void* alpha, hipDataType alpha_type, void* x, hipDataType x_type, int incx, hipDataType execution_type);
hipblasStatus_t hipblasScalEx_64(hipblasHandle_t handle, int64_t n, const void* alpha, hipDataType alpha_type, void* x, hipDataType x_type, int64_t incx, hipDataType execution_type);
hipblasStatus_t hipblasCgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy);
hipblasStatus_t hipblasCgemv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double* alpha, const double* a, int lda, const double* x, int incx, const double* beta, double* y, int incy);
hipblasStatus_t hipblasDgemv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const double* alpha, const double* a, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy);
hipblasStatus_t hipblasSgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float* alpha, const float* a, int lda, const float* x, int incx, const float* beta, float* y, int incy);
hipblasStatus_t hipblasSgemv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const float* alpha, const float* a, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
hipblasStatus_t hipblasZgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZgemv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasCgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* const* a, int lda, const hipComplex* const* x, int incx, const hipComplex* beta, hipComplex* const* y, int incy, int batch);
hipblasStatus_t hipblasCgemvBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* a, int64_t lda, const hipComplex* const* x, int64_t incx, const hipComplex* beta, hipComplex* const* y, int64_t incy, int64_t batch);
hipblasStatus_t hipblasDgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double* alpha, const double* const* a, int lda, const double* const* x, int incx, const double* beta, double* const* y, int incy, int batch);
hipblasStatus_t hipblasDgemvBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const double* alpha, const double* const* a, int64_t lda, const double* const* x, int64_t incx, const double* beta, double* const* y, int64_t incy, int64_t batch);
hipblasStatus_t hipblasSgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float* alpha, const float* const* a, int lda, const float* const* x, int incx, const float* beta, float* const* y, int incy, int batch);
hipblasStatus_t hipblasSgemvBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const float* alpha, const float* const* a, int64_t lda, const float* const* x, int64_t incx, const float* beta, float* const* y, int64_t incy, int64_t batch);
hipblasStatus_t hipblasZgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* a, int lda, const hipDoubleComplex* const* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int incy, int batch);
hipblasStatus_t hipblasZgemvBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* a, int64_t lda, const hipDoubleComplex* const* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* const* y, int64_t incy, int64_t batch);
hipblasStatus_t hipblasCgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, int64_t stride_a, const hipComplex* x, int incx, int64_t stride_x, const hipComplex* beta, hipComplex* y, int incy, int64_t stride_y, int batch);
hipblasStatus_t hipblasCgemvStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, int64_t stride_a, const hipComplex* x, int64_t incx, int64_t stride_x, const hipComplex* beta, hipComplex* y, int64_t incy, int64_t stride_y, int64_t batch);
hipblasStatus_t hipblasDgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double* alpha, const double* a, int lda, int64_t stride_a, const double* x, int incx, int64_t stride_x, const double* beta, double* y, int incy, int64_t stride_y, int batch);
hipblasStatus_t hipblasDgemvStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const double* alpha, const double* a, int64_t lda, int64_t stride_a, const double* x, int64_t incx, int64_t stride_x, const double* beta, double* y, int64_t incy, int64_t stride_y, int64_t batch);
hipblasStatus_t hipblasSgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float* alpha, const float* a, int lda, int64_t stride_a, const float* x, int incx, int64_t stride_x, const float* beta, float* y, int incy, int64_t stride_y, int batch);
hipblasStatus_t hipblasSgemvStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const float* alpha, const float* a, int64_t lda, int64_t stride_a, const float* x, int64_t incx, int64_t stride_x, const float* beta, float* y, int64_t incy, int64_t stride_y, int64_t batch);
hipblasStatus_t hipblasZgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, int64_t stride_a, const hipDoubleComplex* x, int incx, int64_t stride_x, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy, int64_t stride_y, int batch);
hipblasStatus_t hipblasZgemvStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, int64_t stride_a, const hipDoubleComplex* x, int64_t incx, int64_t stride_x, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy, int64_t stride_y, int64_t batch);
hipblasStatus_t hipblasCgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy);
hipblasStatus_t hipblasCgbmv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const double* alpha, const double* a, int lda, const double* x, int incx, const double* beta, double* y, int incy);
hipblasStatus_t hipblasDgbmv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const double* alpha, const double* a, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy);
hipblasStatus_t hipblasSgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const float* alpha, const float* a, int lda, const float* x, int incx, const float* beta, float* y, int incy);
hipblasStatus_t hipblasSgbmv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const float* alpha, const float* a, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
hipblasStatus_t hipblasZgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZgbmv_64(hipblasHandle_t handle, hipblasOperation_t trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasCsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy);
hipblasStatus_t hipblasCsymv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* a, int lda, const double* x, int incx, const double* beta, double* y, int incy);
hipblasStatus_t hipblasDsymv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* a, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy);
hipblasStatus_t hipblasSsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* a, int lda, const float* x, int incx, const float* beta, float* y, int incy);
hipblasStatus_t hipblasSsymv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* a, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
hipblasStatus_t hipblasZsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZsymv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasChemv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy);
hipblasStatus_t hipblasChemv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasZhemv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZhemv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasChbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy);
hipblasStatus_t hipblasChbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDsbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const double* alpha, const double* a, int lda, const double* x, int incx, const double* beta, double* y, int incy);
hipblasStatus_t hipblasDsbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const double* alpha, const double* a, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy);
hipblasStatus_t hipblasSsbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const float* alpha, const float* a, int lda, const float* x, int incx, const float* beta, float* y, int incy);
hipblasStatus_t hipblasSsbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const float* alpha, const float* a, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
hipblasStatus_t hipblasZhbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZhbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasChpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* a, const hipComplex* x, int incx, const hipComplex* beta, hipComplex* y, int incy);
hipblasStatus_t hipblasChpmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* a, const hipComplex* x, int64_t incx, const hipComplex* beta, hipComplex* y, int64_t incy);
hipblasStatus_t hipblasDspmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* a, const double* x, int incx, const double* beta, double* y, int incy);
hipblasStatus_t hipblasDspmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* a, const double* x, int64_t incx, const double* beta, double* y, int64_t incy);
hipblasStatus_t hipblasSspmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* a, const float* x, int incx, const float* beta, float* y, int incy);
hipblasStatus_t hipblasSspmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* a, const float* x, int64_t incx, const float* beta, float* y, int64_t incy);
hipblasStatus_t hipblasZhpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, const hipDoubleComplex* x, int incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int incy);
hipblasStatus_t hipblasZhpmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* beta, hipDoubleComplex* y, int64_t incy);
hipblasStatus_t hipblasCtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipComplex* a, int lda, hipComplex* x, int incx);
hipblasStatus_t hipblasCtrmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipComplex* a, int64_t lda, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const double* a, int lda, double* x, int incx);
hipblasStatus_t hipblasDtrmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const double* a, int64_t lda, double* x, int64_t incx);
hipblasStatus_t hipblasStrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const float* a, int lda, float* x, int incx);
hipblasStatus_t hipblasStrmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const float* a, int64_t lda, float* x, int64_t incx);
hipblasStatus_t hipblasZtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipDoubleComplex* a, int lda, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZtrmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* a, int64_t lda, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipComplex* a, int lda, hipComplex* x, int incx);
hipblasStatus_t hipblasCtrsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipComplex* a, int64_t lda, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const double* a, int lda, double* x, int incx);
hipblasStatus_t hipblasDtrsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const double* a, int64_t lda, double* x, int64_t incx);
hipblasStatus_t hipblasStrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const float* a, int lda, float* x, int incx);
hipblasStatus_t hipblasStrsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const float* a, int64_t lda, float* x, int64_t incx);
hipblasStatus_t hipblasZtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipDoubleComplex* a, int lda, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZtrsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* a, int64_t lda, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const hipComplex* a, int lda, hipComplex* x, int incx);
hipblasStatus_t hipblasCtbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* a, int64_t lda, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const double* a, int lda, double* x, int incx);
hipblasStatus_t hipblasDtbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const double* a, int64_t lda, double* x, int64_t incx);
hipblasStatus_t hipblasStbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const float* a, int lda, float* x, int incx);
hipblasStatus_t hipblasStbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const float* a, int64_t lda, float* x, int64_t incx);
hipblasStatus_t hipblasZtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* a, int lda, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZtbmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* a, int64_t lda, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const hipComplex* a, int lda, hipComplex* x, int incx);
hipblasStatus_t hipblasCtbsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const hipComplex* a, int64_t lda, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const double* a, int lda, double* x, int incx);
hipblasStatus_t hipblasDtbsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const double* a, int64_t lda, double* x, int64_t incx);
hipblasStatus_t hipblasStbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const float* a, int lda, float* x, int incx);
hipblasStatus_t hipblasStbsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const float* a, int64_t lda, float* x, int64_t incx);
hipblasStatus_t hipblasZtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, int k, const hipDoubleComplex* a, int lda, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZtbsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, int64_t k, const hipDoubleComplex* a, int64_t lda, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipComplex* a, hipComplex* x, int incx);
hipblasStatus_t hipblasCtpmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipComplex* a, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const double* a, double* x, int incx);
hipblasStatus_t hipblasDtpmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const double* a, double* x, int64_t incx);
hipblasStatus_t hipblasStpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const float* a, float* x, int incx);
hipblasStatus_t hipblasStpmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const float* a, float* x, int64_t incx);
hipblasStatus_t hipblasZtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipDoubleComplex* a, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZtpmv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* a, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipComplex* a, hipComplex* x, int incx);
hipblasStatus_t hipblasCtpsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipComplex* a, hipComplex* x, int64_t incx);
hipblasStatus_t hipblasDtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const double* a, double* x, int incx);
hipblasStatus_t hipblasDtpsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const double* a, double* x, int64_t incx);
hipblasStatus_t hipblasStpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const float* a, float* x, int incx);
hipblasStatus_t hipblasStpsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const float* a, float* x, int64_t incx);
hipblasStatus_t hipblasZtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int n, const hipDoubleComplex* a, hipDoubleComplex* x, int incx);
hipblasStatus_t hipblasZtpsv_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t n, const hipDoubleComplex* a, hipDoubleComplex* x, int64_t incx);
hipblasStatus_t hipblasCgeru(hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* a, int lda);
hipblasStatus_t hipblasCgeru_64(hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* a, int64_t lda);
hipblasStatus_t hipblasDger(hipblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx, const double* y, int incy, double* a, int lda);
hipblasStatus_t hipblasDger_64(hipblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* a, int64_t lda);
hipblasStatus_t hipblasSger(hipblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx, const float* y, int incy, float* a, int lda);
hipblasStatus_t hipblasSger_64(hipblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* a, int64_t lda);
hipblasStatus_t hipblasZgeru(hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasZgeru_64(hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* a, int64_t lda);
hipblasStatus_t hipblasCgerc(hipblasHandle_t handle, int m, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* a, int lda);
hipblasStatus_t hipblasCgerc_64(hipblasHandle_t handle, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* a, int64_t lda);
hipblasStatus_t hipblasZgerc(hipblasHandle_t handle, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasZgerc_64(hipblasHandle_t handle, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* a, int64_t lda);
hipblasStatus_t hipblasCsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, hipComplex* a, int lda);
hipblasStatus_t hipblasCsyr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, hipComplex* a, int64_t lda);
hipblasStatus_t hipblasDsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, double* a, int lda);
hipblasStatus_t hipblasDsyr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, double* a, int64_t lda);
hipblasStatus_t hipblasSsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, float* a, int lda);
hipblasStatus_t hipblasSsyr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, float* a, int64_t lda);
hipblasStatus_t hipblasZsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasZsyr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* a, int64_t lda);
hipblasStatus_t hipblasCher(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipComplex* a, int lda);
hipblasStatus_t hipblasCher_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipComplex* a, int64_t lda);
hipblasStatus_t hipblasZher(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasZher_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* a, int64_t lda);
hipblasStatus_t hipblasChpr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const hipComplex* x, int incx, hipComplex* a);
hipblasStatus_t hipblasChpr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const hipComplex* x, int64_t incx, hipComplex* a);
hipblasStatus_t hipblasDspr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, double* a);
hipblasStatus_t hipblasDspr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, double* a);
hipblasStatus_t hipblasSspr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, float* a);
hipblasStatus_t hipblasSspr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, float* a);
hipblasStatus_t hipblasZhpr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const hipDoubleComplex* x, int incx, hipDoubleComplex* a);
hipblasStatus_t hipblasZhpr_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const hipDoubleComplex* x, int64_t incx, hipDoubleComplex* a);
hipblasStatus_t hipblasCsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* a, int lda);
hipblasStatus_t hipblasCsyr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* a, int64_t lda);
hipblasStatus_t hipblasDsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, const double* y, int incy, double* a, int lda);
hipblasStatus_t hipblasDsyr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* a, int64_t lda);
hipblasStatus_t hipblasSsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, const float* y, int incy, float* a, int lda);
hipblasStatus_t hipblasSsyr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* a, int64_t lda);
hipblasStatus_t hipblasZsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasZsyr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* a, int64_t lda);
hipblasStatus_t hipblasCher2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* a, int lda);
hipblasStatus_t hipblasCher2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* a, int64_t lda);
hipblasStatus_t hipblasZher2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasZher2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* a, int64_t lda);
hipblasStatus_t hipblasChpr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* alpha, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* a);
hipblasStatus_t hipblasChpr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipComplex* alpha, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* a);
hipblasStatus_t hipblasDspr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* alpha, const double* x, int incx, const double* y, int incy, double* a);
hipblasStatus_t hipblasDspr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const double* alpha, const double* x, int64_t incx, const double* y, int64_t incy, double* a);
hipblasStatus_t hipblasSspr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* alpha, const float* x, int incx, const float* y, int incy, float* a);
hipblasStatus_t hipblasSspr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const float* alpha, const float* x, int64_t incx, const float* y, int64_t incy, float* a);
hipblasStatus_t hipblasZhpr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* a);
hipblasStatus_t hipblasZhpr2_64(hipblasHandle_t handle, hipblasFillMode_t uplo, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* a);
hipblasStatus_t hipblasCtpttr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* from, hipComplex* a, int lda);
hipblasStatus_t hipblasDtpttr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* from, double* a, int lda);
hipblasStatus_t hipblasStpttr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* from, float* a, int lda);
hipblasStatus_t hipblasZtpttr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* from, hipDoubleComplex* a, int lda);
hipblasStatus_t hipblasCtrttp(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, hipComplex* to);
hipblasStatus_t hipblasDtrttp(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double* a, int lda, double* to);
hipblasStatus_t hipblasStrttp(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float* a, int lda, float* to);
hipblasStatus_t hipblasZtrttp(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, hipDoubleComplex* to);
hipblasStatus_t hipblasCsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCsymm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const double* alpha, const double* a, int lda, const double* b, int ldb, const double* beta, double* c, int ldc);
hipblasStatus_t hipblasDsymm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const double* alpha, const double* a, int64_t lda, const double* b, int64_t ldb, const double* beta, double* c, int64_t ldc);
hipblasStatus_t hipblasSsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const float* alpha, const float* a, int lda, const float* b, int ldb, const float* beta, float* c, int ldc);
hipblasStatus_t hipblasSsymm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const float* alpha, const float* a, int64_t lda, const float* b, int64_t ldb, const float* beta, float* c, int64_t ldc);
hipblasStatus_t hipblasZsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZsymm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasChemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasChemm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasZhemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZhemm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, hipComplex* b, int ldb);
hipblasStatus_t hipblasCtrsm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, hipComplex* b, int64_t ldb);
hipblasStatus_t hipblasDtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* a, int lda, double* b, int ldb);
hipblasStatus_t hipblasDtrsm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* a, int64_t lda, double* b, int64_t ldb);
hipblasStatus_t hipblasStrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* a, int lda, float* b, int ldb);
hipblasStatus_t hipblasStrsm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* a, int64_t lda, float* b, int64_t ldb);
hipblasStatus_t hipblasZtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, hipDoubleComplex* b, int ldb);
hipblasStatus_t hipblasZtrsm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, hipDoubleComplex* b, int64_t ldb);
hipblasStatus_t hipblasCtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* const* a, int lda, hipComplex* const* b, int ldb, int batch);
hipblasStatus_t hipblasCtrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* const* a, int64_t lda, hipComplex* const* b, int64_t ldb, int64_t batch);
hipblasStatus_t hipblasDtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* const* a, int lda, double* const* b, int ldb, int batch);
hipblasStatus_t hipblasDtrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* const* a, int64_t lda, double* const* b, int64_t ldb, int64_t batch);
hipblasStatus_t hipblasStrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* const* a, int lda, float* const* b, int ldb, int batch);
hipblasStatus_t hipblasStrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* const* a, int64_t lda, float* const* b, int64_t ldb, int64_t batch);
hipblasStatus_t hipblasZtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* a, int lda, hipDoubleComplex* const* b, int ldb, int batch);
hipblasStatus_t hipblasZtrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* const* a, int64_t lda, hipDoubleComplex* const* b, int64_t ldb, int64_t batch);
hipblasStatus_t hipblasCtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, hipComplex* c, int ldc);
hipblasStatus_t hipblasCtrmm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const double* alpha, const double* a, int lda, const double* b, int ldb, double* c, int ldc);
hipblasStatus_t hipblasDtrmm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* a, int64_t lda, const double* b, int64_t ldb, double* c, int64_t ldc);
hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const float* alpha, const float* a, int lda, const float* b, int ldb, float* c, int ldc);
hipblasStatus_t hipblasStrmm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* a, int64_t lda, const float* b, int64_t ldb, float* c, int64_t ldc);
hipblasStatus_t hipblasZtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZtrmm_64(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const double* alpha, const double* a, int lda, const double* beta, double* c, int ldc);
hipblasStatus_t hipblasDsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* a, int64_t lda, const double* beta, double* c, int64_t ldc);
hipblasStatus_t hipblasSsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const float* alpha, const float* a, int lda, const float* beta, float* c, int ldc);
hipblasStatus_t hipblasSsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* a, int64_t lda, const float* beta, float* c, int64_t ldc);
hipblasStatus_t hipblasZsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCherk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const float* alpha, const hipComplex* a, int lda, const float* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCherk_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const hipComplex* a, int64_t lda, const float* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasZherk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const double* alpha, const hipDoubleComplex* a, int lda, const double* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZherk_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const hipDoubleComplex* a, int64_t lda, const double* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const double* alpha, const double* a, int lda, const double* b, int ldb, const double* beta, double* c, int ldc);
hipblasStatus_t hipblasDsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* a, int64_t lda, const double* b, int64_t ldb, const double* beta, double* c, int64_t ldc);
hipblasStatus_t hipblasSsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const float* alpha, const float* a, int lda, const float* b, int ldb, const float* beta, float* c, int ldc);
hipblasStatus_t hipblasSsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* a, int64_t lda, const float* b, int64_t ldb, const float* beta, float* c, int64_t ldc);
hipblasStatus_t hipblasZsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCher2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const float* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCher2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const float* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasZher2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const double* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZher2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const double* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const hipComplex* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const hipComplex* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasDsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const double* alpha, const double* a, int lda, const double* b, int ldb, const double* beta, double* c, int ldc);
hipblasStatus_t hipblasDsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* a, int64_t lda, const double* b, int64_t ldb, const double* beta, double* c, int64_t ldc);
hipblasStatus_t hipblasSsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const float* alpha, const float* a, int lda, const float* b, int ldb, const float* beta, float* c, int ldc);
hipblasStatus_t hipblasSsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* a, int64_t lda, const float* b, int64_t ldb, const float* beta, float* c, int64_t ldc);
hipblasStatus_t hipblasZsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const hipDoubleComplex* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCherkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipComplex* alpha, const hipComplex* a, int lda, const hipComplex* b, int ldb, const float* beta, hipComplex* c, int ldc);
hipblasStatus_t hipblasCherkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipComplex* alpha, const hipComplex* a, int64_t lda, const hipComplex* b, int64_t ldb, const float* beta, hipComplex* c, int64_t ldc);
hipblasStatus_t hipblasZherkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const double* beta, hipDoubleComplex* c, int ldc);
hipblasStatus_t hipblasZherkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k, const hipDoubleComplex* alpha, const hipDoubleComplex* a, int64_t lda, const hipDoubleComplex* b, int64_t ldb, const double* beta, hipDoubleComplex* c, int64_t ldc);
hipblasStatus_t hipblasCdotu(hipblasHandle_t handle, int n, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* result);
hipblasStatus_t hipblasCdotu_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* result);
hipblasStatus_t hipblasDdot(hipblasHandle_t handle, int n, const double* x, int incx, const double* y, int incy, double* result);
hipblasStatus_t hipblasDdot_64(hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, const double* y, int64_t incy, double* result);
hipblasStatus_t hipblasSdot(hipblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy, float* result);
hipblasStatus_t hipblasSdot_64(hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y, int64_t incy, float* result);
hipblasStatus_t hipblasZdotu(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* result);
hipblasStatus_t hipblasZdotu_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* result);
hipblasStatus_t hipblasCdotc(hipblasHandle_t handle, int n, const hipComplex* x, int incx, const hipComplex* y, int incy, hipComplex* result);
hipblasStatus_t hipblasCdotc_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, const hipComplex* y, int64_t incy, hipComplex* result);
hipblasStatus_t hipblasZdotc(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, const hipDoubleComplex* y, int incy, hipDoubleComplex* result);
hipblasStatus_t hipblasZdotc_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, const hipDoubleComplex* y, int64_t incy, hipDoubleComplex* result);
hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n, const void* x, hipDataType x_type, int incx, const void* y, hipDataType y_type, int incy, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasDotEx_64(hipblasHandle_t handle, int64_t n, const void* x, hipDataType x_type, int64_t incx, const void* y, hipDataType y_type, int64_t incy, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasDotcEx(hipblasHandle_t handle, int n, const void* x, hipDataType x_type, int incx, const void* y, hipDataType y_type, int incy, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasDotcEx_64(hipblasHandle_t handle, int64_t n, const void* x, hipDataType x_type, int64_t incx, const void* y, hipDataType y_type, int64_t incy, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasDnrm2(hipblasHandle_t handle, int n, const double* x, int incx, double* result);
hipblasStatus_t hipblasDnrm2_64(hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result);
hipblasStatus_t hipblasDznrm2(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, double* result);
hipblasStatus_t hipblasDznrm2_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, double* result);
hipblasStatus_t hipblasScnrm2(hipblasHandle_t handle, int n, const hipComplex* x, int incx, float* result);
hipblasStatus_t hipblasScnrm2_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, float* result);
hipblasStatus_t hipblasSnrm2(hipblasHandle_t handle, int n, const float* x, int incx, float* result);
hipblasStatus_t hipblasSnrm2_64(hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result);
hipblasStatus_t hipblasDasum(hipblasHandle_t handle, int n, const double* x, int incx, double* result);
hipblasStatus_t hipblasDasum_64(hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result);
hipblasStatus_t hipblasDzasum(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, double* result);
hipblasStatus_t hipblasDzasum_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, double* result);
hipblasStatus_t hipblasSasum(hipblasHandle_t handle, int n, const float* x, int incx, float* result);
hipblasStatus_t hipblasSasum_64(hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result);
hipblasStatus_t hipblasScasum(hipblasHandle_t handle, int n, const hipComplex* x, int incx, float* result);
hipblasStatus_t hipblasScasum_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, float* result);
hipblasStatus_t hipblasNrm2Ex(hipblasHandle_t handle, int n, const void* x, hipDataType x_type, int incx, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasNrm2Ex_64(hipblasHandle_t handle, int64_t n, const void* x, hipDataType x_type, int64_t incx, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasAsumEx(hipblasHandle_t handle, int n, const void* x, hipDataType x_type, int incx, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasAsumEx_64(hipblasHandle_t handle, int64_t n, const void* x, hipDataType x_type, int64_t incx, void* result, hipDataType result_type, hipDataType execution_type);
hipblasStatus_t hipblasIcamax(hipblasHandle_t handle, int n, const hipComplex* x, int incx, int* result);
hipblasStatus_t hipblasIcamax_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIdamax(hipblasHandle_t handle, int n, const double* x, int incx, int* result);
hipblasStatus_t hipblasIdamax_64(hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIsamax(hipblasHandle_t handle, int n, const float* x, int incx, int* result);
hipblasStatus_t hipblasIsamax_64(hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIzamax(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, int* result);
hipblasStatus_t hipblasIzamax_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIcamin(hipblasHandle_t handle, int n, const hipComplex* x, int incx, int* result);
hipblasStatus_t hipblasIcamin_64(hipblasHandle_t handle, int64_t n, const hipComplex* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIdamin(hipblasHandle_t handle, int n, const double* x, int incx, int* result);
hipblasStatus_t hipblasIdamin_64(hipblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIsamin(hipblasHandle_t handle, int n, const float* x, int incx, int* result);
hipblasStatus_t hipblasIsamin_64(hipblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasIzamin(hipblasHandle_t handle, int n, const hipDoubleComplex* x, int incx, int* result);
hipblasStatus_t hipblasIzamin_64(hipblasHandle_t handle, int64_t n, const hipDoubleComplex* x, int64_t incx, int64_t* result);
hipblasStatus_t hipblasSetVector(int n, int size, const void* x, int incx, void* y, int incy);
hipblasStatus_t hipblasSetVector_64(int64_t n, int64_t size, const void* x, int64_t incx, void* y, int64_t incy);
hipblasStatus_t hipblasGetVector(int n, int size, const void* x, int incx, void* y, int incy);
hipblasStatus_t hipblasGetVector_64(int64_t n, int64_t size, const void* x, int64_t incx, void* y, int64_t incy);
hipblasStatus_t hipblasSetVectorAsync(int n, int size, const void* x, int incx, void* y, int incy, hipStream_t stream);
hipblasStatus_t hipblasSetVectorAsync_64(int64_t n, int64_t size, const void* x, int64_t incx, void* y, int64_t incy, hipStream_t stream);
hipblasStatus_t hipblasGetVectorAsync(int n, int size, const void* x, int incx, void* y, int incy, hipStream_t stream);
hipblasStatus_t hipblasGetVectorAsync_64(int64_t n, int64_t size, const void* x, int64_t incx, void* y, int64_t incy, hipStream_t stream);
hipblasStatus_t hipblasSetMatrix(int rows, int columns, int size, const void* a, int lda, void* b, int ldb);
hipblasStatus_t hipblasSetMatrix_64(int64_t rows, int64_t columns, int64_t size, const void* a, int64_t lda, void* b, int64_t ldb);
hipblasStatus_t hipblasGetMatrix(int rows, int columns, int size, const void* a, int lda, void* b, int ldb);
hipblasStatus_t hipblasGetMatrix_64(int64_t rows, int64_t columns, int64_t size, const void* a, int64_t lda, void* b, int64_t ldb);
hipblasStatus_t hipblasSetMatrixAsync(int rows, int columns, int size, const void* a, int lda, void* b, int ldb, hipStream_t stream);
hipblasStatus_t hipblasSetMatrixAsync_64(int64_t rows, int64_t columns, int64_t size, const void* a, int64_t lda, void* b, int64_t ldb, hipStream_t stream);
hipblasStatus_t hipblasGetMatrixAsync(int rows, int columns, int size, const void* a, int lda, void* b, int ldb, hipStream_t stream);
hipblasStatus_t hipblasGetMatrixAsync_64(int64_t rows, int64_t columns, int64_t size, const void* a, int64_t lda, void* b, int64_t ldb, hipStream_t stream);
