/* IEEE half precision: __half and __half2. */
#pragma once
#define __CUDA_FP16_TYPES_EXIST__

#ifdef __cplusplus
#include "anychip/float16_formats.h"

#define __H __half
#define __H2 __half2
#define __H_RAW __half_raw
#define __H2_RAW __half2_raw
#ifdef __HIP__
#define __H_NATIVE _Float16
#endif
#define __H_FORMAT __anychip::__half_format
#define __H_NAME(before, after) before##half##after
#if !defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __H_CONVERSIONS 1
#endif
#if !defined(__CUDA_NO_HALF_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __H_OPERATORS 1
#endif
#if !defined(__CUDA_NO_HALF2_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __H2_OPERATORS 1
#endif
#include "anychip/float16_types.h"

#include "anychip/float16_functions.h"

__ANYCHIP_BOTH __half2 __half2half2(__half h) { return {h, h}; }

typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)

#ifdef __CUDA__
__ANYCHIP_IN_SCOPE(__MEMORY_SCOPE_DEVICE) __half atomicAdd(__half* address, __half value) {
  _Float16 addend = __builtin_bit_cast(_Float16, value);
  return __builtin_bit_cast(
      __half, __scoped_atomic_fetch_add((_Float16*)address, addend, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE));
}
__ANYCHIP_YIELDING __ANYCHIP_DEVICE __half2 atomicAdd(__half2* address, __half2 value) {
  return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)};
}
#endif
#endif
