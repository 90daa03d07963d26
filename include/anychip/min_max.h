// min and max in the global namespace, on the host and the device, for mixed types too.
#pragma once

#define __ANYCHIP_INTEGER_MIN_MAX(prefix, R, A, B) \
  __ANYCHIP_YIELDING __ANYCHIP_BOTH constexpr R prefix##min(A a, B b) { return (R)b < (R)a ? (R)b : (R)a; } \
  __ANYCHIP_YIELDING __ANYCHIP_BOTH constexpr R prefix##max(A a, B b) { return (R)a < (R)b ? (R)b : (R)a; }
#define __ANYCHIP_MIXED_MIN_MAX(T) \
  __ANYCHIP_INTEGER_MIN_MAX(, T, T, T) \
  __ANYCHIP_INTEGER_MIN_MAX(, unsigned T, unsigned T, unsigned T) \
  __ANYCHIP_INTEGER_MIN_MAX(, unsigned T, T, unsigned T) \
  __ANYCHIP_INTEGER_MIN_MAX(, unsigned T, unsigned T, T)
__ANYCHIP_MIXED_MIN_MAX(int)
__ANYCHIP_MIXED_MIN_MAX(long)
__ANYCHIP_MIXED_MIN_MAX(long long)
__ANYCHIP_INTEGER_MIN_MAX(u, unsigned, unsigned, unsigned)
__ANYCHIP_INTEGER_MIN_MAX(ll, long long, long long, long long)
__ANYCHIP_INTEGER_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)

#define __ANYCHIP_FLOAT_MIN_MAX(F, R, A, B) \
  __ANYCHIP_YIELDING __ANYCHIP_BOTH constexpr R min(A a, B b) { return __builtin_fmin##F(a, b); } \
  __ANYCHIP_YIELDING __ANYCHIP_BOTH constexpr R max(A a, B b) { return __builtin_fmax##F(a, b); }
__ANYCHIP_FLOAT_MIN_MAX(f, float, float, float)
__ANYCHIP_FLOAT_MIN_MAX(, double, double, double)
__ANYCHIP_FLOAT_MIN_MAX(, double, float, double)
__ANYCHIP_FLOAT_MIN_MAX(, double, double, float)
