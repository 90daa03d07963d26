// Integer intrinsics, and SIMD on the bytes or halves of a word.
#pragma once
#include "../vector_types.h"

__ANYCHIP_DEVICE int __popc(unsigned x) { return __builtin_popcount(x); }
__ANYCHIP_DEVICE int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
__ANYCHIP_DEVICE int __clz(int x) { return __builtin_clzg((unsigned)x, 32); }
__ANYCHIP_DEVICE int __clzll(long long x) { return __builtin_clzg((unsigned long long)x, 64); }
__ANYCHIP_DEVICE int __ffs(int x) { return __builtin_ffs(x); }
__ANYCHIP_DEVICE int __ffsll(long long x) { return __builtin_ffsll(x); }
__ANYCHIP_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__ANYCHIP_DEVICE unsigned long long __brevll(unsigned long long x) { return __builtin_bitreverse64(x); }
__device__ unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) __ANYCHIP_LIBRARY(byte_perm);
__device__ unsigned __fns(unsigned mask, unsigned base, int offset) __ANYCHIP_LIBRARY(fns);

__ANYCHIP_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned n) {
  return __builtin_elementwise_fshl(high, low, n);
}
__ANYCHIP_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned n) {
  return __builtin_elementwise_fshr(high, low, n);
}
__ANYCHIP_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned n) {
  return n < 32 ? __funnelshift_l(low, high, n) : low;
}
__ANYCHIP_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned n) {
  return n < 32 ? __funnelshift_r(low, high, n) : high;
}

__device__ int __mul24(int, int) __ANYCHIP_LIBRARY(mul24);
__device__ unsigned __umul24(unsigned, unsigned) __ANYCHIP_LIBRARY(umul24);
__device__ long long __mul64hi(long long, long long) __ANYCHIP_LIBRARY(mul64hi);
__device__ unsigned long long __umul64hi(unsigned long long, unsigned long long) __ANYCHIP_LIBRARY(umul64hi);
__ANYCHIP_DEVICE int __mulhi(int x, int y) { return (int)((long long)x * y >> 32); }
__ANYCHIP_DEVICE unsigned __umulhi(unsigned x, unsigned y) { return (unsigned)((unsigned long long)x * y >> 32); }
__ANYCHIP_DEVICE int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
__ANYCHIP_DEVICE int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
__ANYCHIP_DEVICE unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
__ANYCHIP_DEVICE unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }
__ANYCHIP_DEVICE unsigned __sad(int x, int y, unsigned z) { return (x > y ? (unsigned)x - y : (unsigned)y - x) + z; }
__ANYCHIP_DEVICE unsigned __usad(unsigned x, unsigned y, unsigned z) { return (x > y ? x - y : y - x) + z; }

#define __ANYCHIP_DOT(T, name, symbol, A, B) \
  __device__ T name(T, T, T) __ANYCHIP_LIBRARY(symbol); \
  __ANYCHIP_DEVICE T name(A a, B b, T c) { return name(__builtin_bit_cast(T, a), __builtin_bit_cast(T, b), c); }
__ANYCHIP_DOT(int, __dp4a, dp4a, char4, char4)
__ANYCHIP_DOT(int, __dp2a_lo, dp2a_lo, short2, char4)
__ANYCHIP_DOT(int, __dp2a_hi, dp2a_hi, short2, char4)
__ANYCHIP_DOT(unsigned, __dp4a, udp4a, uchar4, uchar4)
__ANYCHIP_DOT(unsigned, __dp2a_lo, udp2a_lo, ushort2, uchar4)
__ANYCHIP_DOT(unsigned, __dp2a_hi, udp2a_hi, ushort2, uchar4)

#define __ANYCHIP_SIMD(name, ...) \
  __device__ unsigned __v##name##2(__VA_ARGS__) __ANYCHIP_LIBRARY(v##name##2); \
  __device__ unsigned __v##name##4(__VA_ARGS__) __ANYCHIP_LIBRARY(v##name##4);
#define __ANYCHIP_SIMD_1(name) __ANYCHIP_SIMD(name, unsigned)
#define __ANYCHIP_SIMD_2(name) __ANYCHIP_SIMD(name, unsigned, unsigned)
#define __ANYCHIP_SIMD_SIGNS(name) __ANYCHIP_SIMD_2(name##s) __ANYCHIP_SIMD_2(name##u)
#define __ANYCHIP_SIMD_TESTS(P) \
  __ANYCHIP_SIMD_2(P##eq) __ANYCHIP_SIMD_2(P##ne) \
  __ANYCHIP_SIMD_SIGNS(P##lt) __ANYCHIP_SIMD_SIGNS(P##le) __ANYCHIP_SIMD_SIGNS(P##gt) __ANYCHIP_SIMD_SIGNS(P##ge)
__ANYCHIP_SIMD_1(abs) __ANYCHIP_SIMD_1(absss) __ANYCHIP_SIMD_1(neg) __ANYCHIP_SIMD_1(negss)
__ANYCHIP_SIMD_2(add) __ANYCHIP_SIMD_2(addss) __ANYCHIP_SIMD_2(addus) __ANYCHIP_SIMD_2(haddu)
__ANYCHIP_SIMD_2(sub) __ANYCHIP_SIMD_2(subss) __ANYCHIP_SIMD_2(subus)
__ANYCHIP_SIMD_SIGNS(absdiff) __ANYCHIP_SIMD_SIGNS(avg) __ANYCHIP_SIMD_SIGNS(sad)
__ANYCHIP_SIMD_SIGNS(min) __ANYCHIP_SIMD_SIGNS(max)
__ANYCHIP_SIMD_TESTS(cmp) __ANYCHIP_SIMD_TESTS(set)
