/* hipBLAS. */
#pragma once
#include "../hip/hip_complex.h"
#include "../hip/hip_runtime_api.h"
#include "../hip/library_types.h"

#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include "../hip/hip_fp16.h"
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif
typedef hipComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;
typedef int64_t hipblasStride;

#define hipblasVersionMajor 3
#define hipblasVersionMinor 0
#define hipblasVersionPatch 0

ANYCHIP_BEGIN_C
#include "../anychip/generated/hipblas.h"
ANYCHIP_END_C

/* The names of hipBLAS 2. */
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_32I HIP_R_32I
#define hipblasGemmEx_v2 hipblasGemmEx
#define hipblasGemmBatchedEx_v2 hipblasGemmBatchedEx
#define hipblasGemmStridedBatchedEx_v2 hipblasGemmStridedBatchedEx
