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
typedef __hip_fp8_e4m3 hipblaslt_f8;
typedef __hip_fp8_e5m2 hipblaslt_bf8;
typedef __hip_fp8_e4m3_fnuz hipblaslt_f8_fnuz;
typedef __hip_fp8_e5m2_fnuz hipblaslt_bf8_fnuz;
#endif
typedef float hipblasLtFloat;

ANYCHIP_BEGIN_C
__ANYCHIP_LT_TYPES(hipblas)
#include "../anychip/generated/hipblasLt.h"
__ANYCHIP_LT_INITIALISERS(hipblas, hipDataType)
ANYCHIP_END_C
