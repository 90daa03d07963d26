// Floating point for the drivers that lack a format, or do not round correctly.
#include "../base.h"

// To nearest, and to even on a tie.
INLINE u32 shift_rounding(u32 value, u32 places) { return (value + (1u << (places - 1)) - 1 + (value >> places & 1)) >> places; }

extern "C" {
float __spirv_from_half(u32 half) {
  u32 magnitude = half & 0x7fff;
  float value = magnitude >= 0x7c00 ? from_bits<float>(magnitude << 13 | 0x7f800000)
                : magnitude < 0x400 ? magnitude * 0x1p-24f
                                    : from_bits<float>((magnitude << 13) + (112 << 23));
  return negate_if_odd(value, half >> 15);
}

u32 __spirv_to_half(float x) {
  float magnitude = abs(x);
  u32 half = x != x                 ? 0x7e00
             : magnitude >= 0x1p16f ? 0x7c00
             : magnitude < 0x1p-14f ? bits(magnitude + 0.5f) - bits(0.5f)
                                    : shift_rounding(bits(magnitude) - (112 << 23), 13);
  return half | sign_bit(x) << 15;
}

float __spirv_from_bfloat(u32 bfloat) { return from_bits<float>(bfloat << 16); }
u32 __spirv_to_bfloat(float x) { return x != x ? 0x7fff : shift_rounding(bits(x), 16); }

// Rounds to odd, so that rounding again to a shorter format gives what one rounding would.
float __spirv_narrow_to_odd(double x) {
  float near = x;
  if (near == x || x != x) return near;
  return from_bits<float>((bits(near) - (abs(double(near)) > abs(x))) | 1);
}

// printf takes doubles, even where nothing else can.
u64 __spirv_widen(float x) {
  u32 magnitude = bits(abs(x));
  u64 sign = u64(sign_bit(x)) << 63;
  if (magnitude == 0 || magnitude >= 0x7f800000) return sign | (magnitude ? u64(magnitude) << 29 | 0x7ffull << 52 : 0);
  u64 places = magnitude < 1 << 23 ? __builtin_clz(magnitude) - 8 : 0;
  return sign | ((u64(magnitude) << (29 + places)) + ((896 - places) << 52));
}

// OpenCL lets these two be wrong by three ulps. The remainder is exact, so correcting by it leaves almost nothing.
float __spirv_divide(float a, float b) {
  float scale = abs(a) < 0x1p-100f && abs(b) < 0x1p60f ? 0x1p48f : 1;
  a *= scale, b *= scale;
  float rough = a / b, better = fma(fma(-rough, b, a), 1 / b, rough);
  return is_finite(better) && rough != 0 ? better : rough;
}

float __spirv_sqrt(float x) {
  bool is_small = x < 0x1p-100f;
  x *= is_small ? 0x1p48f : 1;
  float rough = sqrt(x), better = rough + fma(-rough, rough, x) / (rough + rough);
  return (is_finite(better) ? better : rough) * (is_small ? 0x1p-24f : 1);
}
}
