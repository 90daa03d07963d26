/* 8-bit floats: __nv_fp8_e4m3, __nv_fp8_e5m2, and their pairs and fours. */
#pragma once
#pragma GCC system_header
#define __CUDA_FP8_TYPES_EXIST__

#ifdef __cplusplus
#include "anychip/float8.h"

enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };
__ANYCHIP_FLOAT8_API(__nv)
#endif
