/* HIP's older brain floating-point type, which computes in float. */
#pragma once
#pragma GCC system_header

#ifndef __cplusplus
typedef struct { unsigned short data; } hip_bfloat16;
#else
#include <cmath>
#include <ostream>

#include "../anychip/float16_formats.h"

struct hip_bfloat16 {
  enum truncate_t { truncate };
  unsigned short data;

  hip_bfloat16() = default;
  __host__ __device__ explicit hip_bfloat16(float x) : data(__anychip::__bfloat16_format::__narrow(x)) {}
  __host__ __device__ explicit hip_bfloat16(float x, truncate_t)
      : data(__anychip::__round<__anychip::__bfloat16_format>(x, __anychip::__rz)) {}
  __host__ __device__ hip_bfloat16& operator=(const float& x) { return *this = hip_bfloat16(x); }
  __host__ __device__ operator float() const { return __anychip::__bfloat16_format::__widen(data); }
  static __host__ __device__ hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  static __host__ __device__ hip_bfloat16 round_to_bfloat16(float x, truncate_t) { return hip_bfloat16(x, truncate); }
};

#define __ANYCHIP_OPERATOR(op) \
  __ANYCHIP_BOTH hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) { return hip_bfloat16(float(a) op float(b)); } \
  __ANYCHIP_BOTH hip_bfloat16& operator op##=(hip_bfloat16& a, hip_bfloat16 b) { return a = a op b; }
__ANYCHIP_OPERATOR(+) __ANYCHIP_OPERATOR(-) __ANYCHIP_OPERATOR(*) __ANYCHIP_OPERATOR(/)
#undef __ANYCHIP_OPERATOR
__ANYCHIP_BOTH hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
__ANYCHIP_BOTH hip_bfloat16 operator-(hip_bfloat16 a) { return a.data ^= 0x8000, a; }
__ANYCHIP_BOTH hip_bfloat16& operator++(hip_bfloat16& a) { return a = a + 1.f; }
__ANYCHIP_BOTH hip_bfloat16& operator--(hip_bfloat16& a) { return a = a - 1.f; }
__ANYCHIP_BOTH hip_bfloat16 operator++(hip_bfloat16& a, int) { hip_bfloat16 old = a; return ++a, old; }
__ANYCHIP_BOTH hip_bfloat16 operator--(hip_bfloat16& a, int) { hip_bfloat16 old = a; return --a, old; }
inline std::ostream& operator<<(std::ostream& out, const hip_bfloat16& a) { return out << float(a); }

namespace std {
__ANYCHIP_BOTH bool isnan(hip_bfloat16 a) { return __builtin_isnan(float(a)); }
__ANYCHIP_BOTH bool isinf(hip_bfloat16 a) { return __builtin_isinf(float(a)); }
__ANYCHIP_BOTH bool iszero(hip_bfloat16 a) { return float(a) == 0; }
}  // namespace std
#endif
