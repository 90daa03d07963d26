// CUDA's additions to the C math library, on the host, and their C++ overloads on both sides.
#pragma once

namespace __anychip {
constexpr long double __pi = 3.141592653589793238462643383279502884L;
constexpr long double __sqrt2 = 1.414213562373095048801688724209698079L;

inline double __sinpi(long double x) {
  long double r = remainderl(x, 2);
  return r == 0 || fabsl(r) == 1 ? x * 0 : sinl(__pi * (fabsl(r) > 0.5L ? copysignl(1, r) - r : r));
}

// The x >= 0 with erf(x) = p and erfc(x) = q, by Newton's method on whichever is smaller.
inline long double __solve_erf(long double p, long double q) {
  if (!(q > 0)) return q == 0 ? INFINITY : NAN;
  long double x = p < q ? p : sqrtl(-logl(q));
  for (int i = 0; i < 8; i++) {
    long double slope = 2 / sqrtl(__pi) * expl(-x * x), tail = erfcl(x);
    x += p < q ? (p - erfl(x)) / slope : logl(tail / q) * tail / slope;
  }
  return x;
}
inline long double __erfcinv(long double q) { return q > 1 ? -__solve_erf(q - 1, 2 - q) : __solve_erf(1 - q, q); }

inline long double __erfcx(long double x) {
  if (x < 100) return expl(x * x) * erfcl(x);
  long double t = 0.5L / (x * x);
  return (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (x * sqrtl(__pi));
}
}  // namespace __anychip

#define __ANYCHIP_HOST_MATH(name, value) \
  static inline double name(double x) { return value; } \
  static inline float name##f(float x) { return (float)name((double)x); }
#if !__GLIBC_PREREQ(2, 41)
__ANYCHIP_HOST_MATH(sinpi, __anychip::__sinpi(x))
__ANYCHIP_HOST_MATH(cospi, __anychip::__sinpi(0.5L - fabs(remainder(x, 2.0))))
#endif
#if !__GLIBC_PREREQ(2, 42)
__ANYCHIP_HOST_MATH(rsqrt, 1 / sqrt(x))
#endif
__ANYCHIP_HOST_MATH(rcbrt, 1 / cbrtl(x))
__ANYCHIP_HOST_MATH(erfinv, copysignl(__anychip::__solve_erf(fabs(x), 1.0L - fabs(x)), x))
__ANYCHIP_HOST_MATH(erfcinv, __anychip::__erfcinv(x))
__ANYCHIP_HOST_MATH(erfcx, __anychip::__erfcx(x))
__ANYCHIP_HOST_MATH(normcdf, erfcl(-x / __anychip::__sqrt2) / 2)
__ANYCHIP_HOST_MATH(normcdfinv, -__anychip::__sqrt2 * __anychip::__erfcinv(2.0L * x))
static inline void sincospi(double x, double* s, double* c) { *s = sinpi(x), *c = cospi(x); }
static inline void sincospif(float x, float* s, float* c) { *s = sinpif(x), *c = cospif(x); }

// As templates, these lose to the double function when the argument is an integer.
#define __ANYCHIP_FLOAT_OVERLOAD(name) \
  __ANYCHIP_YIELDING __ANYCHIP_BOTH float name(float x) { return name##f(x); }
__ANYCHIP_FLOAT_OVERLOAD(sinpi) __ANYCHIP_FLOAT_OVERLOAD(cospi) __ANYCHIP_FLOAT_OVERLOAD(exp10)
__ANYCHIP_FLOAT_OVERLOAD(rsqrt) __ANYCHIP_FLOAT_OVERLOAD(rcbrt)
__ANYCHIP_FLOAT_OVERLOAD(erfinv) __ANYCHIP_FLOAT_OVERLOAD(erfcinv) __ANYCHIP_FLOAT_OVERLOAD(erfcx)
__ANYCHIP_FLOAT_OVERLOAD(normcdf) __ANYCHIP_FLOAT_OVERLOAD(normcdfinv)
__ANYCHIP_FLOAT_OVERLOAD(j0) __ANYCHIP_FLOAT_OVERLOAD(j1) __ANYCHIP_FLOAT_OVERLOAD(y0) __ANYCHIP_FLOAT_OVERLOAD(y1)
__ANYCHIP_YIELDING __ANYCHIP_BOTH float jn(int n, float x) { return jnf(n, x); }
__ANYCHIP_YIELDING __ANYCHIP_BOTH float yn(int n, float x) { return ynf(n, x); }
__ANYCHIP_YIELDING __ANYCHIP_BOTH void sincos(float x, float* s, float* c) { sincosf(x, s, c); }
__ANYCHIP_YIELDING __ANYCHIP_BOTH void sincospi(float x, float* s, float* c) { sincospif(x, s, c); }
__ANYCHIP_YIELDING __ANYCHIP_DEVICE float cyl_bessel_i0(float x) { return cyl_bessel_i0f(x); }
__ANYCHIP_YIELDING __ANYCHIP_DEVICE float cyl_bessel_i1(float x) { return cyl_bessel_i1f(x); }
