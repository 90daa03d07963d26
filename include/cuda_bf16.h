/* The brain floating-point format: __nv_bfloat16 and __nv_bfloat162. */
#pragma once
#define __CUDA_BF16_TYPES_EXIST__

#ifdef __cplusplus
#include "cuda_fp16.h"

#define __H __nv_bfloat16
#define __H2 __nv_bfloat162
#define __H_RAW __nv_bfloat16_raw
#define __H2_RAW __nv_bfloat162_raw
#define __H_FORMAT __anychip::__bfloat16_format
#define __H_NAME(before, after) before##bfloat16##after
#if !defined(__CUDA_NO_BFLOAT16_CONVERSIONS__) && !defined(__HIP_NO_BFLOAT16_CONVERSIONS__)
#define __H_CONVERSIONS 1
#endif
#if !defined(__CUDA_NO_BFLOAT16_OPERATORS__) && !defined(__HIP_NO_BFLOAT16_OPERATORS__)
#define __H_OPERATORS 1
#endif
#if !defined(__CUDA_NO_BFLOAT162_OPERATORS__) && !defined(__HIP_NO_BFLOAT16_OPERATORS__)
#define __H2_OPERATORS 1
#endif
#include "anychip/float16_types.h"

#include "anychip/float16_functions.h"

__ANYCHIP_BOTH __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 h) { return {h, h}; }

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(1)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)

#ifdef __CUDA__
// Core SPIR-V has no bfloat16 type, so the sum is swapped in as bits.
__ANYCHIP_YIELDING __ANYCHIP_DEVICE __nv_bfloat16 atomicAdd(__nv_bfloat16* address, __nv_bfloat16 value) {
  unsigned short seen = __scoped_atomic_load_n(&address->__x, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE), expected;
  do {
    expected = seen;
    seen = atomicCAS(&address->__x, expected, __hadd(__ushort_as_bfloat16(expected), value).__x);
  } while (seen != expected);
  return __ushort_as_bfloat16(seen);
}
__ANYCHIP_YIELDING __ANYCHIP_DEVICE __nv_bfloat162 atomicAdd(__nv_bfloat162* address, __nv_bfloat162 value) {
  return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)};
}
#endif
#endif
