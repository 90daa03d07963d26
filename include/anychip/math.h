// Float and double math on the device.
//
// Only the C names are defined, with C linkage. The C++ overloads are the standard library's own: they are constexpr,
// hence callable on the device, and under -fmath-errno their `__builtin_sinf` is a call to the `sinf` defined here.
#pragma once

// A function of the device library, under its C name.
#define __ANYCHIP_MATH_AS(R, name, symbol, parameters, arguments) \
  __device__ R __anychip_##symbol parameters __attribute__((const, nothrow)); \
  __ANYCHIP_DEVICE R name parameters { return __anychip_##symbol arguments; }
#define __ANYCHIP_MATH(R, name, parameters, arguments) __ANYCHIP_MATH_AS(R, name, name, parameters, arguments)
#define __ANYCHIP_UNARY(T, name) __ANYCHIP_MATH(T, name, (T x), (x))
#define __ANYCHIP_BINARY(T, name) __ANYCHIP_MATH(T, name, (T x, T y), (x, y))
// One that also writes results through pointers.
#define __ANYCHIP_MATH_WRITING(R, name, symbol, parameters, arguments) \
  __device__ R __anychip_##symbol parameters __attribute__((nothrow)); \
  __ANYCHIP_DEVICE R name parameters { return __anychip_##symbol arguments; }

// The functions that --use_fast_math replaces in single precision. P is the prefix of their symbols.
#define __ANYCHIP_REPLACEABLE_MATH(T, F, P) \
  __ANYCHIP_MATH_AS(T, sin##F, P##sin##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, cos##F, P##cos##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, tan##F, P##tan##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, exp##F, P##exp##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, exp10##F, P##exp10##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, log##F, P##log##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, log2##F, P##log2##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, log10##F, P##log10##F, (T x), (x)) \
  __ANYCHIP_MATH_AS(T, pow##F, P##pow##F, (T x, T y), (x, y)) \
  __ANYCHIP_MATH_WRITING(void, sincos##F, P##sincos##F, (T x, T* s, T* c), (x, s, c))

#define __ANYCHIP_COMMON_MATH(T, F) \
  __ANYCHIP_UNARY(T, acos##F) __ANYCHIP_UNARY(T, asin##F) __ANYCHIP_UNARY(T, atan##F) __ANYCHIP_BINARY(T, atan2##F) \
  __ANYCHIP_UNARY(T, cosh##F) __ANYCHIP_UNARY(T, sinh##F) __ANYCHIP_UNARY(T, tanh##F) \
  __ANYCHIP_UNARY(T, acosh##F) __ANYCHIP_UNARY(T, asinh##F) __ANYCHIP_UNARY(T, atanh##F) \
  __ANYCHIP_UNARY(T, cospi##F) __ANYCHIP_UNARY(T, sinpi##F) \
  __ANYCHIP_UNARY(T, exp2##F) __ANYCHIP_UNARY(T, expm1##F) __ANYCHIP_UNARY(T, log1p##F) __ANYCHIP_UNARY(T, logb##F) \
  __ANYCHIP_UNARY(T, cbrt##F) __ANYCHIP_UNARY(T, rcbrt##F) __ANYCHIP_UNARY(T, rsqrt##F) \
  __ANYCHIP_UNARY(T, erf##F) __ANYCHIP_UNARY(T, erfc##F) __ANYCHIP_UNARY(T, erfcx##F) __ANYCHIP_UNARY(T, normcdf##F) \
  __ANYCHIP_UNARY(T, erfinv##F) __ANYCHIP_UNARY(T, erfcinv##F) __ANYCHIP_UNARY(T, normcdfinv##F) \
  __ANYCHIP_UNARY(T, lgamma##F) __ANYCHIP_UNARY(T, tgamma##F) \
  __ANYCHIP_UNARY(T, j0##F) __ANYCHIP_UNARY(T, j1##F) __ANYCHIP_UNARY(T, y0##F) __ANYCHIP_UNARY(T, y1##F) \
  __ANYCHIP_UNARY(T, cyl_bessel_i0##F) __ANYCHIP_UNARY(T, cyl_bessel_i1##F) \
  __ANYCHIP_BINARY(T, fmod##F) __ANYCHIP_BINARY(T, remainder##F) __ANYCHIP_BINARY(T, nextafter##F) \
  __ANYCHIP_BINARY(T, hypot##F) __ANYCHIP_BINARY(T, rhypot##F) \
  __ANYCHIP_MATH(T, jn##F, (int n, T x), (n, x)) \
  __ANYCHIP_MATH(T, yn##F, (int n, T x), (n, x)) \
  __ANYCHIP_MATH(T, ldexp##F, (T x, int n), (x, n)) \
  __ANYCHIP_MATH(int, ilogb##F, (T x), (x)) \
  __ANYCHIP_MATH(T, norm3d##F, (T x, T y, T z), (x, y, z)) \
  __ANYCHIP_MATH(T, rnorm3d##F, (T x, T y, T z), (x, y, z)) \
  __ANYCHIP_MATH(T, norm4d##F, (T x, T y, T z, T w), (x, y, z, w)) \
  __ANYCHIP_MATH(T, rnorm4d##F, (T x, T y, T z, T w), (x, y, z, w)) \
  __ANYCHIP_MATH_WRITING(T, norm##F, norm##F, (int n, const T* v), (n, v)) \
  __ANYCHIP_MATH_WRITING(T, rnorm##F, rnorm##F, (int n, const T* v), (n, v)) \
  __ANYCHIP_MATH_WRITING(T, frexp##F, frexp##F, (T x, int* exponent), (x, exponent)) \
  __ANYCHIP_MATH_WRITING(T, remquo##F, remquo##F, (T x, T y, int* quotient), (x, y, quotient)) \
  __ANYCHIP_MATH_WRITING(void, sincospi##F, sincospi##F, (T x, T* s, T* c), (x, s, c)) \
  __ANYCHIP_DEVICE T sqrt##F(T x) { return __builtin_elementwise_sqrt(x); } \
  __ANYCHIP_DEVICE T fma##F(T x, T y, T z) { return __builtin_elementwise_fma(x, y, z); } \
  __ANYCHIP_DEVICE T fabs##F(T x) { return __builtin_fabs##F(x); } \
  __ANYCHIP_DEVICE T floor##F(T x) { return __builtin_floor##F(x); } \
  __ANYCHIP_DEVICE T ceil##F(T x) { return __builtin_ceil##F(x); } \
  __ANYCHIP_DEVICE T trunc##F(T x) { return __builtin_trunc##F(x); } \
  __ANYCHIP_DEVICE T round##F(T x) { return __builtin_round##F(x); } \
  __ANYCHIP_DEVICE T rint##F(T x) { return __builtin_rint##F(x); } \
  __ANYCHIP_DEVICE T nearbyint##F(T x) { return __builtin_rint##F(x); } \
  __ANYCHIP_DEVICE T copysign##F(T x, T y) { return __builtin_copysign##F(x, y); } \
  __ANYCHIP_DEVICE T fmin##F(T x, T y) { return __builtin_fmin##F(x, y); } \
  __ANYCHIP_DEVICE T fmax##F(T x, T y) { return __builtin_fmax##F(x, y); } \
  __ANYCHIP_DEVICE T fdim##F(T x, T y) { return x <= y ? 0 : x - y; } \
  __ANYCHIP_DEVICE T fdivide##F(T x, T y) { return x / y; } \
  __ANYCHIP_DEVICE T nan##F(const char*) { return __builtin_nan##F(""); } \
  __ANYCHIP_DEVICE T scalbn##F(T x, int n) { return ldexp##F(x, n); } \
  __ANYCHIP_DEVICE T scalbln##F(T x, long n) { return ldexp##F(x, n > 9999 ? 9999 : n < -9999 ? -9999 : (int)n); } \
  __ANYCHIP_DEVICE T modf##F(T x, T* whole) { \
    *whole = trunc##F(x); \
    return copysign##F(__builtin_isinf(x) ? 0 : x - *whole, x); \
  } \
  __device__ long long __##T##2ll_rz(T) __ANYCHIP_LIBRARY(T##2ll); \
  __ANYCHIP_DEVICE long long llrint##F(T x) { return __##T##2ll_rz(rint##F(x)); } \
  __ANYCHIP_DEVICE long long llround##F(T x) { return __##T##2ll_rz(round##F(x)); } \
  __ANYCHIP_DEVICE long lrint##F(T x) { return llrint##F(x); } \
  __ANYCHIP_DEVICE long lround##F(T x) { return llround##F(x); } \
  __ANYCHIP_DEVICE int __isnan##F(T x) { return __builtin_isnan(x); } \
  __ANYCHIP_DEVICE int __isinf##F(T x) { return __builtin_isinf(x); } \
  __ANYCHIP_DEVICE int __finite##F(T x) { return __builtin_isfinite(x); } \
  __ANYCHIP_DEVICE int __signbit##F(T x) { return __builtin_signbit(x); }

extern "C" {
__ANYCHIP_COMMON_MATH(float, f)
__ANYCHIP_COMMON_MATH(double, )
__ANYCHIP_REPLACEABLE_MATH(double, , )
#ifdef __ANYCHIP_FAST_MATH__
__ANYCHIP_REPLACEABLE_MATH(float, f, fast_)
#else
__ANYCHIP_REPLACEABLE_MATH(float, f, )
#endif

__ANYCHIP_MATH_AS(float, __sinf, fast_sinf, (float x), (x))
__ANYCHIP_MATH_AS(float, __cosf, fast_cosf, (float x), (x))
__ANYCHIP_MATH_AS(float, __tanf, fast_tanf, (float x), (x))
__ANYCHIP_MATH_AS(float, __expf, fast_expf, (float x), (x))
__ANYCHIP_MATH_AS(float, __exp10f, fast_exp10f, (float x), (x))
__ANYCHIP_MATH_AS(float, __logf, fast_logf, (float x), (x))
__ANYCHIP_MATH_AS(float, __log2f, fast_log2f, (float x), (x))
__ANYCHIP_MATH_AS(float, __log10f, fast_log10f, (float x), (x))
__ANYCHIP_MATH_AS(float, __powf, fast_powf, (float x, float y), (x, y))
__ANYCHIP_MATH_WRITING(void, __sincosf, fast_sincosf, (float x, float* s, float* c), (x, s, c))
__ANYCHIP_DEVICE float __tanhf(float x) { return tanhf(x); }
__ANYCHIP_MATH_AS(float, __fdividef, fast_dividef, (float x, float y), (x, y))
__ANYCHIP_DEVICE float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
}

// The standard library's overloads of these three are not constexpr.
static __ANYCHIP_DEVICE float frexp(float x, int* exponent) { return frexpf(x, exponent); }
static __ANYCHIP_DEVICE float modf(float x, float* whole) { return modff(x, whole); }
static __ANYCHIP_DEVICE float remquo(float x, float y, int* quotient) { return remquof(x, y, quotient); }
