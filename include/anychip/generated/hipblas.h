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
const char* hipblasStatusToString(cublasStatus_t status);
