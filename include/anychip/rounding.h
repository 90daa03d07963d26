// Arithmetic and conversions with an explicit rounding mode, and reinterpretations of bits.
#pragma once

// In the library, where fast math does not reach.
__device__ float __fdiv_rn(float, float) __ANYCHIP_LIBRARY(div_rnf);
__device__ float __fsqrt_rn(float) __ANYCHIP_LIBRARY(sqrt_rnf);
__device__ double __ddiv_rn(double, double) __ANYCHIP_LIBRARY(div_rn);
__device__ double __dsqrt_rn(double) __ANYCHIP_LIBRARY(sqrt_rn);

// Rounded to nearest, and never fused with a neighbouring operation.
#define __ANYCHIP_NEAREST(T, P, fused) \
  __ANYCHIP_DEVICE T P##add_rn(T x, T y) { _Pragma("clang fp contract(off)") return x + y; } \
  __ANYCHIP_DEVICE T P##sub_rn(T x, T y) { _Pragma("clang fp contract(off)") return x - y; } \
  __ANYCHIP_DEVICE T P##mul_rn(T x, T y) { _Pragma("clang fp contract(off)") return x * y; } \
  __ANYCHIP_DEVICE T P##rcp_rn(T x) { return P##div_rn(1, x); } \
  __ANYCHIP_DEVICE T fused(T x, T y, T z) { return __builtin_elementwise_fma(x, y, z); }
__ANYCHIP_NEAREST(float, __f, __fmaf_rn)
__ANYCHIP_NEAREST(double, __d, __fma_rn)
__device__ float __frsqrt_rn(float) __ANYCHIP_LIBRARY(frsqrt_rn);
__ANYCHIP_DEVICE float __double2float_rn(double x) { return (float)x; }
__ANYCHIP_DEVICE float __ll2float_rn(long long x) { return (float)x; }
__ANYCHIP_DEVICE float __ull2float_rn(unsigned long long x) { return (float)x; }
__ANYCHIP_DEVICE float __int2float_rn(int x) { return (float)x; }
__ANYCHIP_DEVICE float __uint2float_rn(unsigned x) { return (float)x; }
__ANYCHIP_DEVICE double __ll2double_rn(long long x) { return (double)x; }
__ANYCHIP_DEVICE double __ull2double_rn(unsigned long long x) { return (double)x; }
__ANYCHIP_DEVICE double __int2double_rn(int x) { return x; }
__ANYCHIP_DEVICE double __uint2double_rn(unsigned x) { return x; }

#define __ANYCHIP_DIRECTED_ARITHMETIC(T, P, fused, M) \
  __device__ T __##P##add_##M(T, T) __ANYCHIP_LIBRARY(P##add_##M); \
  __device__ T __##P##mul_##M(T, T) __ANYCHIP_LIBRARY(P##mul_##M); \
  __device__ T __##P##div_##M(T, T) __ANYCHIP_LIBRARY(P##div_##M); \
  __device__ T __##P##sqrt_##M(T) __ANYCHIP_LIBRARY(P##sqrt_##M); \
  __device__ T __##fused##_##M(T, T, T) __ANYCHIP_LIBRARY(fused##_##M); \
  __device__ T __ll2##T##_##M(long long) __ANYCHIP_LIBRARY(ll2##T##_##M); \
  __device__ T __ull2##T##_##M(unsigned long long) __ANYCHIP_LIBRARY(ull2##T##_##M); \
  __ANYCHIP_DEVICE T __##P##sub_##M(T x, T y) { return __##P##add_##M(x, -y); } \
  __ANYCHIP_DEVICE T __##P##rcp_##M(T x) { return __##P##div_##M(1, x); }
#define __ANYCHIP_DIRECTED(M) \
  __ANYCHIP_DIRECTED_ARITHMETIC(float, f, fmaf, M) \
  __ANYCHIP_DIRECTED_ARITHMETIC(double, d, fma, M) \
  __device__ float __double2float_##M(double) __ANYCHIP_LIBRARY(double2float_##M); \
  __ANYCHIP_DEVICE float __int2float_##M(int x) { return __double2float_##M(x); } \
  __ANYCHIP_DEVICE float __uint2float_##M(unsigned x) { return __double2float_##M(x); }
__ANYCHIP_DIRECTED(rz)
__ANYCHIP_DIRECTED(ru)
__ANYCHIP_DIRECTED(rd)

// Conversions to integers saturate.
#define __ANYCHIP_TO_INTEGER(I, name, T, F) \
  extern "C" __device__ I __##T##2##name##_rz(T) __ANYCHIP_LIBRARY(T##2##name); \
  __ANYCHIP_DEVICE I __##T##2##name##_rn(T x) { return __##T##2##name##_rz(__builtin_rint##F(x)); } \
  __ANYCHIP_DEVICE I __##T##2##name##_ru(T x) { return __##T##2##name##_rz(__builtin_ceil##F(x)); } \
  __ANYCHIP_DEVICE I __##T##2##name##_rd(T x) { return __##T##2##name##_rz(__builtin_floor##F(x)); }
#define __ANYCHIP_TO_INTEGERS(T, F) \
  __ANYCHIP_TO_INTEGER(int, int, T, F) \
  __ANYCHIP_TO_INTEGER(unsigned, uint, T, F) \
  __ANYCHIP_TO_INTEGER(long long, ll, T, F) \
  __ANYCHIP_TO_INTEGER(unsigned long long, ull, T, F)
__ANYCHIP_TO_INTEGERS(float, f)
__ANYCHIP_TO_INTEGERS(double, )

__ANYCHIP_DEVICE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
__ANYCHIP_DEVICE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
__ANYCHIP_DEVICE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
__ANYCHIP_DEVICE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
__ANYCHIP_DEVICE long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
__ANYCHIP_DEVICE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
__ANYCHIP_DEVICE int __double2hiint(double x) { return (int)(__double_as_longlong(x) >> 32); }
__ANYCHIP_DEVICE int __double2loint(double x) { return (int)__double_as_longlong(x); }
__ANYCHIP_DEVICE double __hiloint2double(int high, int low) {
  return __longlong_as_double((unsigned long long)high << 32 | (unsigned)low);
}
