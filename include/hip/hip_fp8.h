/* 8-bit floats, in the two OCP formats and in AMD's two with no negative zero. */
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
#include "../anychip/float8.h"
#include "hip_bf16.h"

enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };
enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
__ANYCHIP_FLOAT8_API(__hip)
__ANYCHIP_FLOAT8_TYPES(__hip, e4m3_fnuz)
__ANYCHIP_FLOAT8_TYPES(__hip, e5m2_fnuz)
#endif
