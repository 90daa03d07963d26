// The types and conversions that CUDA and HIP build on the 8-bit floating-point formats.
#pragma once
#include "../cuda_bf16.h"
#include "float8_formats.h"

namespace __anychip {
// A float that rounds to 8 bits as the argument does.
__ANYCHIP_BOTH float __float8_source(float x) { return x; }
__ANYCHIP_BOTH float __float8_source(__half x) { return __half2float(x); }
__ANYCHIP_BOTH float __float8_source(__nv_bfloat16 x) { return __bfloat162float(x); }
template <class __T> __ANYCHIP_BOTH auto __float8_source(__T x) -> decltype(__sticky(x)) { return __sticky(x); }

#define __ANYCHIP_MEMBER __host__ __device__ __forceinline__
template <class __F> struct __float8 {
  unsigned char __x;

  __float8() = default;
  template <class __T, class = decltype(__float8_source(__T()))>
#ifndef __HIP_PLATFORM_AMD__
  explicit
#endif
  __ANYCHIP_MEMBER __float8(__T x) : __x(__F::__narrow(__float8_source(x))) {}

#ifndef __HIP_PLATFORM_AMD__
  explicit
#endif
  __ANYCHIP_MEMBER operator float() const { return __F::__widen(__x); }
  explicit __ANYCHIP_MEMBER operator double() const { return __F::__widen(__x); }
  explicit __ANYCHIP_MEMBER operator __half() const { return __float2half(__F::__widen(__x)); }
  explicit __ANYCHIP_MEMBER operator __nv_bfloat16() const { return __float2bfloat16(__F::__widen(__x)); }
  explicit __ANYCHIP_MEMBER operator bool() const { return __F::__widen(__x) != 0; }
#define __ANYCHIP_TO(I) \
  explicit __ANYCHIP_MEMBER operator I() const { return __saturate<I>(__F::__widen(__x)); }
  __ANYCHIP_TO(char) __ANYCHIP_TO(signed char) __ANYCHIP_TO(short) __ANYCHIP_TO(int) __ANYCHIP_TO(long)
  __ANYCHIP_TO(long long) __ANYCHIP_TO(unsigned char) __ANYCHIP_TO(unsigned short) __ANYCHIP_TO(unsigned)
  __ANYCHIP_TO(unsigned long) __ANYCHIP_TO(unsigned long long)
#undef __ANYCHIP_TO
};

template <class __F, class __T> __ANYCHIP_BOTH unsigned __float8_pair(__T low, __T high) {
  return __F::__narrow(__float8_source(low)) | __F::__narrow(__float8_source(high)) << 8;
}

template <class __F> struct __float8x2 {
  unsigned short __x;

  __float8x2() = default;
  template <class __V, class = decltype(__V::y)>
  explicit __ANYCHIP_MEMBER __float8x2(__V v) : __x(__float8_pair<__F>(v.x, v.y)) {}
  explicit __ANYCHIP_MEMBER operator float2() const { return make_float2(__F::__widen(__x), __F::__widen(__x >> 8)); }
  explicit __ANYCHIP_MEMBER operator __half2() const { return __float22half2_rn(operator float2()); }
};

template <class __F> struct __float8x4 {
  unsigned __x;

  __float8x4() = default;
  template <class __V, class = decltype(__V::w)>
  explicit __ANYCHIP_MEMBER __float8x4(__V v) : __x(__float8_pair<__F>(v.x, v.y) | __float8_pair<__F>(v.z, v.w) << 16) {}
  template <class __V>
  __ANYCHIP_MEMBER __float8x4(__V low, __V high)
      : __x(__float8_pair<__F>(low.x, low.y) | __float8_pair<__F>(high.x, high.y) << 16) {}
  explicit __ANYCHIP_MEMBER operator float4() const {
    return make_float4(__F::__widen(__x), __F::__widen(__x >> 8), __F::__widen(__x >> 16), __F::__widen(__x >> 24));
  }
};
#undef __ANYCHIP_MEMBER

// Both APIs number the formats in this order.
__ANYCHIP_BOTH unsigned char __narrow_as(int format, float x, bool saturate) {
  return format == 0 ? __e4m3::__narrow(x, saturate) : format == 1 ? __e5m2::__narrow(x, saturate)
         : format == 2 ? __e4m3_fnuz::__narrow(x, saturate) : __e5m2_fnuz::__narrow(x, saturate);
}
__ANYCHIP_BOTH __half __widen_as(int format, unsigned char code) {
  return __float2half(format == 0 ? __e4m3::__widen(code) : format == 1 ? __e5m2::__widen(code)
                      : format == 2 ? __e4m3_fnuz::__widen(code) : __e5m2_fnuz::__widen(code));
}
}  // namespace __anychip

#define __ANYCHIP_FLOAT8_TYPES(api, format) \
  typedef __anychip::__float8<__anychip::__##format> api##_fp8_##format; \
  typedef __anychip::__float8x2<__anychip::__##format> api##_fp8x2_##format; \
  typedef __anychip::__float8x4<__anychip::__##format> api##_fp8x4_##format;

// `Raw` and `Raw2` are the types of the arguments, which are the bits of `T` and `T2`.
#define __ANYCHIP_FLOAT8_FROM(api, name, name2, Raw, Raw2, T, T2) \
  __ANYCHIP_BOTH unsigned char api##_cvt_##name##_to_fp8(Raw x, api##_saturation_t saturate, \
                                                         api##_fp8_interpretation_t format) { \
    return __anychip::__narrow_as(format, __anychip::__float8_source(T(x)), saturate); \
  } \
  __ANYCHIP_BOTH unsigned short api##_cvt_##name2##_to_fp8x2(Raw2 v, api##_saturation_t saturate, \
                                                             api##_fp8_interpretation_t format) { \
    return api##_cvt_##name##_to_fp8(T2(v).x, saturate, format) | api##_cvt_##name##_to_fp8(T2(v).y, saturate, format) << 8; \
  }

#define __ANYCHIP_FLOAT8_API(api) \
  typedef unsigned char api##_fp8_storage_t; \
  typedef unsigned short api##_fp8x2_storage_t; \
  typedef unsigned api##_fp8x4_storage_t; \
  __ANYCHIP_FLOAT8_TYPES(api, e4m3) \
  __ANYCHIP_FLOAT8_TYPES(api, e5m2) \
  __ANYCHIP_FLOAT8_FROM(api, float, float2, float, float2, float, float2) \
  __ANYCHIP_FLOAT8_FROM(api, double, double2, double, double2, double, double2) \
  __ANYCHIP_FLOAT8_FROM(api, halfraw, halfraw2, __half_raw, __half2_raw, __half, __half2) \
  __ANYCHIP_FLOAT8_FROM(api, bfloat16raw, bfloat16raw2, __nv_bfloat16_raw, __nv_bfloat162_raw, __nv_bfloat16, __nv_bfloat162) \
  __ANYCHIP_BOTH __half_raw api##_cvt_fp8_to_halfraw(unsigned char code, api##_fp8_interpretation_t format) { \
    return __anychip::__widen_as(format, code); \
  } \
  __ANYCHIP_BOTH __half2_raw api##_cvt_fp8x2_to_halfraw2(unsigned short codes, api##_fp8_interpretation_t format) { \
    return __half2(__anychip::__widen_as(format, codes), __anychip::__widen_as(format, codes >> 8)); \
  }
