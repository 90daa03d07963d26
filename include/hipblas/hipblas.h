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
