/* hipBLASLt. */
#pragma once
#include "../anychip/blas_lt.h"
#include "../hipblas/hipblas.h"

#ifdef __cplusplus
#include "../hip/hip_bfloat16.h"
#include "../hip/hip_fp16.h"
#include "../hip/hip_fp8.h"
typedef __half hipblasLtHalf;
typedef hip_bfloat16 hipblasLtBfloat16;
#endif
typedef float hipblasLtFloat;

ANYCHIP_BEGIN_C
__ANYCHIP_LT_TYPES(hipblas)
#include "../anychip/generated/hipblasLt.h"
__ANYCHIP_LT_INITIALISERS(hipblas, hipDataType)
ANYCHIP_END_C
