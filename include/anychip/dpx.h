// Minima and maxima of sums and of three values, on a word or on each of its halves, for the host and the device.
#pragma once

namespace __anychip {
// Each of these takes the field type, and works on as many as fit in a word.
template <class __F, bool __max>
__ANYCHIP_BOTH unsigned __extreme(unsigned a, unsigned b, bool* low = 0, bool* high = 0) {
  bool first = __max ? (__F)a >= (__F)b : (__F)a <= (__F)b;
  if (low) *low = first;
  if (sizeof(__F) == 4) return first ? a : b;
  bool second = __max ? (__F)(a >> 16) >= (__F)(b >> 16) : (__F)(a >> 16) <= (__F)(b >> 16);
  if (high) *high = second;
  return ((first ? a : b) & 0xffffu) | ((second ? a : b) & ~0xffffu);
}
template <class __F> __ANYCHIP_BOTH unsigned __sum(unsigned a, unsigned b) {
  return sizeof(__F) == 4 ? a + b : ((a + b) & 0xffffu) | ((a & ~0xffffu) + (b & ~0xffffu));
}
}  // namespace __anychip

#define __ANYCHIP_DPX(T, F, name, ...) template <class __F = F> __ANYCHIP_BOTH T name(__VA_ARGS__)
#define __ANYCHIP_DPX_PLAIN(op, is_max, S, T, F) \
  __ANYCHIP_DPX(T, F, __vi##op##3_##S, T a, T b, T c) { \
    return __anychip::__extreme<__F, is_max>(__anychip::__extreme<__F, is_max>(a, b), c); \
  } \
  __ANYCHIP_DPX(T, F, __viadd##op##_##S, T a, T b, T c) { \
    return __anychip::__extreme<__F, is_max>(__anychip::__sum<__F>(a, b), c); \
  }
#define __ANYCHIP_DPX_RELU(op, is_max, S, T, F) \
  __ANYCHIP_DPX(T, F, __vi##op##_##S##_relu, T a, T b) { \
    return __anychip::__extreme<__F, true>(__anychip::__extreme<__F, is_max>(a, b), 0); \
  } \
  __ANYCHIP_DPX(T, F, __vi##op##3_##S##_relu, T a, T b, T c) { \
    return __anychip::__extreme<__F, true>(__vi##op##3_##S<__F>(a, b, c), 0); \
  } \
  __ANYCHIP_DPX(T, F, __viadd##op##_##S##_relu, T a, T b, T c) { \
    return __anychip::__extreme<__F, true>(__viadd##op##_##S<__F>(a, b, c), 0); \
  }
#define __ANYCHIP_DPX_WORD(op, is_max, S, T) \
  __ANYCHIP_DPX_PLAIN(op, is_max, S, T, T) \
  __ANYCHIP_DPX(T, T, __vib##op##_##S, T a, T b, bool* first) { return __anychip::__extreme<__F, is_max>(a, b, first); }
#define __ANYCHIP_DPX_HALVES(op, is_max, S, F) \
  __ANYCHIP_DPX_PLAIN(op, is_max, S, unsigned, F) \
  __ANYCHIP_DPX(unsigned, F, __vib##op##_##S, unsigned a, unsigned b, bool* high, bool* low) { \
    return __anychip::__extreme<__F, is_max>(a, b, low, high); \
  }
#define __ANYCHIP_DPX_ALL(op, is_max) \
  __ANYCHIP_DPX_WORD(op, is_max, s32, int) \
  __ANYCHIP_DPX_WORD(op, is_max, u32, unsigned) \
  __ANYCHIP_DPX_HALVES(op, is_max, s16x2, short) \
  __ANYCHIP_DPX_HALVES(op, is_max, u16x2, unsigned short) \
  __ANYCHIP_DPX_RELU(op, is_max, s32, int, int) \
  __ANYCHIP_DPX_RELU(op, is_max, s16x2, unsigned, short)
__ANYCHIP_DPX_ALL(max, true)
__ANYCHIP_DPX_ALL(min, false)
