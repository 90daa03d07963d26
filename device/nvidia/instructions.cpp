// Functions that are one instruction on a card.
#include "../base.h"

#define DIRECTED_ARITHMETIC(T, P, fma, M, mode) \
  T __anychip_##P##add_##M(T a, T b) { return __nvvm_add_##mode##_##P(a, b); } \
  T __anychip_##P##mul_##M(T a, T b) { return __nvvm_mul_##mode##_##P(a, b); } \
  T __anychip_##P##div_##M(T a, T b) { return __nvvm_div_##mode##_##P(a, b); } \
  T __anychip_##P##sqrt_##M(T x) { return __nvvm_sqrt_##mode##_##P(x); } \
  T __anychip_##fma##_##M(T a, T b, T c) { return __nvvm_fma_##mode##_##P(a, b, c); } \
  T __anychip_ll2##T##_##M(i64 x) { return __nvvm_ll2##P##_##mode(x); } \
  T __anychip_ull2##T##_##M(u64 x) { return __nvvm_ull2##P##_##mode(x); }
#define DIRECTED(M, mode) \
  DIRECTED_ARITHMETIC(float, f, fmaf, M, mode) \
  DIRECTED_ARITHMETIC(double, d, fma, M, mode) \
  float __anychip_double2float_##M(double x) { return __nvvm_d2f_##mode(x); }

#define TO_INTEGERS(T, P) \
  int __anychip_##T##2int(T x) { return __nvvm_##P##2i_rz(x); } \
  u32 __anychip_##T##2uint(T x) { return __nvvm_##P##2ui_rz(x); } \
  i64 __anychip_##T##2ll(T x) { return __nvvm_##P##2ll_rz(x); } \
  u64 __anychip_##T##2ull(T x) { return __nvvm_##P##2ull_rz(x); }

#define DOT(name, instruction) \
  u32 __anychip_##name(u32 a, u32 b, u32 c) { \
    asm(instruction " %0, %1, %2, %0;" : "+r"(c) : "r"(a), "r"(b)); \
    return c; \
  }

template <class T> INLINE u32 fma16(unsigned short a, unsigned short b, unsigned short c) {
  T result = __builtin_elementwise_fma(__builtin_bit_cast(T, a), __builtin_bit_cast(T, b), __builtin_bit_cast(T, c));
  return __builtin_bit_cast(unsigned short, result);
}

extern "C" {
DIRECTED(rz, rz)
DIRECTED(ru, rp)
DIRECTED(rd, rm)
TO_INTEGERS(float, f)
TO_INTEGERS(double, d)

DOT(dp4a, "dp4a.s32.s32")
DOT(dp2a_lo, "dp2a.lo.s32.s32")
DOT(dp2a_hi, "dp2a.hi.s32.s32")
DOT(udp4a, "dp4a.u32.u32")
DOT(udp2a_lo, "dp2a.lo.u32.u32")
DOT(udp2a_hi, "dp2a.hi.u32.u32")

u32 __anychip_byte_perm(u32 low, u32 high, u32 selector) { return __nvvm_prmt(low, high, selector & 0x7777); }
u64 __anychip_umul64hi(u64 a, u64 b) { return __uint128_t(a) * b >> 64; }
i64 __anychip_mul64hi(i64 a, i64 b) { return __int128_t(a) * b >> 64; }
u32 __anychip_fma_half(u32 a, u32 b, u32 c) { return fma16<_Float16>(a, b, c); }
u32 __anychip_fma_bfloat16(u32 a, u32 b, u32 c) { return fma16<__bf16>(a, b, c); }
}
