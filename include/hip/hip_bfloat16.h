/* HIP's older name for the brain floating-point type. */
#pragma once
#include "hip_bf16.h"

#ifdef __cplusplus
typedef __hip_bfloat16 hip_bfloat16;
#endif
