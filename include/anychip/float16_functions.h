// Arithmetic, comparisons and math on the types of float16_types.h, whose macros this file uses and then undefines.
// A float has more than twice their precision, so computing in float and rounding again gives the right bits.

__H_BOTH __H __hneg(__H h) { return __H_RAW{(unsigned short)(h.__x ^ 0x8000)}; }
__H_BOTH __H __habs(__H h) { return __H_RAW{(unsigned short)(h.__x & 0x7fff)}; }
__H_BOTH __H2 __hneg2(__H2 v) { return {__hneg(v.x), __hneg(v.y)}; }
__H_BOTH __H2 __habs2(__H2 v) { return {__habs(v.x), __habs(v.y)}; }
__H_BOTH bool __hisnan(__H h) { return __builtin_isnan(__H_WIDEN(h)); }
__H_BOTH int __hisinf(__H h) { return __builtin_isinf_sign(__H_WIDEN(h)); }
__H_BOTH __H2 __hisnan2(__H2 v) { return {__H_NARROW(__hisnan(v.x)), __H_NARROW(__hisnan(v.y))}; }
__H_BOTH __H __anychip_saturate(__H h) {
  return __H_WIDEN(h) > 1 ? __H_NARROW(1) : __H_WIDEN(h) > 0 ? h : __H_NARROW(0);
}

#ifdef __clang__
#define __H_UNFUSED _Pragma("clang fp contract(off)")
#else
#define __H_UNFUSED
#endif
#define __H_BINARY(one, pair, ...) \
  __H_BOTH __H one(__H a, __H b) { __VA_ARGS__; } \
  __H_BOTH __H2 pair(__H2 a, __H2 b) { return {one(a.x, b.x), one(a.y, b.y)}; }
#define __H_ARITHMETIC(name, op) \
  __H_BINARY(name, name##2, return __H_NARROW(__H_WIDEN(a) op __H_WIDEN(b))) \
  __H_BINARY(name##_rn, name##2_rn, __H_UNFUSED return __H_NARROW(__H_WIDEN(a) op __H_WIDEN(b))) \
  __H_BINARY(name##_sat, name##2_sat, return __anychip_saturate(name(a, b)))
__H_ARITHMETIC(__hadd, +)
__H_ARITHMETIC(__hsub, -)
__H_ARITHMETIC(__hmul, *)
__H_BINARY(__hdiv, __h2div, return __H_NARROW(__H_WIDEN(a) / __H_WIDEN(b)))

// x and y are the operands as floats.
#define __H_COMPARISON(name, test) \
  __H_BOTH bool __h##name(__H a, __H b) { \
    float x = __H_WIDEN(a), y = __H_WIDEN(b); \
    return test; \
  } \
  __H_BOTH bool __hb##name##2(__H2 a, __H2 b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  __H_BOTH __H2 __h##name##2(__H2 a, __H2 b) { \
    return {__H_NARROW(__h##name(a.x, b.x)), __H_NARROW(__h##name(a.y, b.y))}; \
  } \
  __H_BOTH unsigned __h##name##2_mask(__H2 a, __H2 b) { \
    return __h##name(a.x, b.x) * 0xffffu | __h##name(a.y, b.y) * 0xffff0000u; \
  }
__H_COMPARISON(eq, x == y) __H_COMPARISON(equ, !(x < y || x > y))
__H_COMPARISON(ne, x < y || x > y) __H_COMPARISON(neu, x != y)
__H_COMPARISON(lt, x < y) __H_COMPARISON(ltu, !(x >= y))
__H_COMPARISON(le, x <= y) __H_COMPARISON(leu, !(x > y))
__H_COMPARISON(gt, x > y) __H_COMPARISON(gtu, !(x <= y))
__H_COMPARISON(ge, x >= y) __H_COMPARISON(geu, !(x < y))

// Negative zero is less than positive zero.
__H_BINARY(__hmax, __hmax2, return __hisnan(a) || __hlt(a, b) || (__heq(a, b) && a.__x >> 15) ? b : a)
__H_BINARY(__hmin, __hmin2, return __hisnan(a) || __hgt(a, b) || (__heq(a, b) && b.__x >> 15) ? b : a)
__H_BINARY(__hmax_nan, __hmax2_nan, return __hisnan(a) || __hisnan(b) ? __H(__H_RAW{0x7fff}) : __hmax(a, b))
__H_BINARY(__hmin_nan, __hmin2_nan, return __hisnan(a) || __hisnan(b) ? __H(__H_RAW{0x7fff}) : __hmin(a, b))

#define __H_OPERATOR(T, op, function) \
  __H_BOTH T operator op(const T& a, const T& b) { return function(a, b); } \
  __H_BOTH T& operator op##=(T& a, const T& b) { return a = function(a, b); }
#define __H_TEST(T, op, function) \
  __H_BOTH bool operator op(const T& a, const T& b) { return function(a, b); }
#define __H_ALL_OPERATORS(T, B, S, divide, one) \
  __H_OPERATOR(T, +, __hadd##S) __H_OPERATOR(T, -, __hsub##S) __H_OPERATOR(T, *, __hmul##S) __H_OPERATOR(T, /, divide) \
  __H_TEST(T, ==, B##eq##S) __H_TEST(T, !=, B##neu##S) __H_TEST(T, <, B##lt##S) \
  __H_TEST(T, <=, B##le##S) __H_TEST(T, >, B##gt##S) __H_TEST(T, >=, B##ge##S) \
  __H_BOTH T operator+(const T& a) { return a; } \
  __H_BOTH T operator-(const T& a) { return __hneg##S(a); } \
  __H_BOTH T& operator++(T& a) { return a += one; } \
  __H_BOTH T& operator--(T& a) { return a -= one; } \
  __H_BOTH T operator++(T& a, int) { T old = a; return ++a, old; } \
  __H_BOTH T operator--(T& a, int) { T old = a; return --a, old; }
#if __H_OPERATORS
__H_ALL_OPERATORS(__H, __h, , __hdiv, __H_NARROW(1))
#endif
#if __H2_OPERATORS
__H_ALL_OPERATORS(__H2, __hb, 2, __h2div, __H_NAME(__float2, 2_rn)(1))
#endif

#ifdef __CUDA__
extern "C" __device__ __attribute__((const, nothrow)) unsigned __H_NAME(__anychip_fma_, )(unsigned, unsigned, unsigned);
#define __H_TERNARY(S, ...) \
  __H_DEVICE __H __hfma##S(__H a, __H b, __H c) { __VA_ARGS__; } \
  __H_DEVICE __H2 __hfma2##S(__H2 a, __H2 b, __H2 c) { \
    return {__hfma##S(a.x, b.x, c.x), __hfma##S(a.y, b.y, c.y)}; \
  }
__H_TERNARY(, return __H_RAW{(unsigned short)__H_NAME(__anychip_fma_, )(a.__x, b.__x, c.__x)})
__H_TERNARY(_sat, return __anychip_saturate(__hfma(a, b, c)))
__H_TERNARY(_relu, return __hmax_nan(__hfma(a, b, c), __H_NARROW(0)))
__H_DEVICE __H2 __hcmadd(__H2 a, __H2 b, __H2 c) {
  return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

#define __H_MATH(name, function) \
  __H_DEVICE __H h##name(__H h) { return __H_NARROW(function(__H_WIDEN(h))); } \
  __H_DEVICE __H2 h2##name(__H2 v) { return {h##name(v.x), h##name(v.y)}; }
__H_MATH(ceil, ceilf) __H_MATH(floor, floorf) __H_MATH(rint, rintf) __H_MATH(trunc, truncf)
__H_MATH(sqrt, sqrtf) __H_MATH(rsqrt, rsqrtf) __H_MATH(rcp, __frcp_rn)
__H_MATH(exp, expf) __H_MATH(exp2, exp2f) __H_MATH(exp10, exp10f)
__H_MATH(log, logf) __H_MATH(log2, log2f) __H_MATH(log10, log10f)
__H_MATH(sin, sinf) __H_MATH(cos, cosf) __H_MATH(tanh, tanhf) __H_MATH(tanh_approx, tanhf)

__ANYCHIP_SHUFFLES(__H)
__ANYCHIP_SHUFFLES(__H2)
#undef __H_TERNARY
#undef __H_MATH
#endif

#undef __H
#undef __H2
#undef __H_RAW
#undef __H2_RAW
#undef __H_NATIVE
#undef __H_FORMAT
#undef __H_NAME
#undef __H_CONVERSIONS
#undef __H_OPERATORS
#undef __H2_OPERATORS
#undef __H_BOTH
#undef __H_DEVICE
#undef __H_WIDEN
#undef __H_NARROW
#undef __H_ROUND
#undef __H_UNFUSED
#undef __H_BINARY
#undef __H_ARITHMETIC
#undef __H_COMPARISON
#undef __H_OPERATOR
#undef __H_TEST
#undef __H_ALL_OPERATORS
