// The two 16-bit floating-point formats, as bits, and rounding to them.
#pragma once
#include "../device_functions.h"
#include "../vector_functions.h"
#include "bits.h"

#include <math.h>
#include <string.h>

namespace __anychip {
enum __rounding { __rn, __rz, __ru, __rd };

struct __half_format {
#ifdef __ANYCHIP_DEVICE_PASS
  __ANYCHIP_BOTH float __widen(unsigned short h) { return __builtin_bit_cast(_Float16, h); }
  __ANYCHIP_BOTH unsigned short __narrow(float x) { return __builtin_bit_cast(unsigned short, (_Float16)x); }
#else
  __ANYCHIP_BOTH float __widen(unsigned short h) {
    unsigned magnitude = h & 0x7fffu, bias = (magnitude >= 0x7c00 ? 224u : 112u) << 23;
    float x = magnitude < 0x400 ? (float)magnitude / (1 << 24) : __bits_as<float>((magnitude << 13) + bias);
    return h & 0x8000 ? -x : x;
  }
  __ANYCHIP_BOTH unsigned short __narrow(float x) {
    unsigned sign = __bits_as<unsigned>(x) >> 16 & 0x8000, magnitude = __bits_as<unsigned>(x) & 0x7fffffff;
    if (magnitude > 0x7f800000) return 0x7fff;
    if (magnitude >= 0x47800000) return sign | 0x7c00;
    // Floats just above a half are spaced as subnormal halves are.
    if (magnitude < 0x38800000) return sign | (__bits_as<unsigned>(__builtin_fabsf(x) + 0.5f) & 0x7ff);
    return sign | (magnitude - (112u << 23) + 0xfff + (magnitude >> 13 & 1)) >> 13;
  }
#endif
};

struct __bfloat16_format {
  __ANYCHIP_BOTH float __widen(unsigned short h) { return __bits_as<float>((unsigned)h << 16); }
  __ANYCHIP_BOTH unsigned short __narrow(float x) {
    unsigned bits = __bits_as<unsigned>(x);
    return x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }
};

// Rounds to the nearest, then steps to the neighbour if that went the wrong way.
template <class __Format> __ANYCHIP_BOTH unsigned short __round(float x, __rounding mode) {
  unsigned short h = __Format::__narrow(x);
  if (mode == __rn) return h;
  float got = __builtin_fabsf(__Format::__widen(h)), want = __builtin_fabsf(x);
  return mode == (x < 0 ? __rd : __ru) ? h + (got < want) : h - (got > want);
}

// A float that rounds to 16 bits as the argument does: an inexact result takes the neighbour with an odd last bit.
__ANYCHIP_BOTH float __sticky(double x) {
  float near = (float)x;
  bool above = __builtin_fabsf(near) > __builtin_fabs(x), below = __builtin_fabsf(near) < __builtin_fabs(x);
  return __bits_as<float>((__bits_as<unsigned>(near) - above) | (above || below));
}
__ANYCHIP_BOTH float __sticky(unsigned long long x) {
  return __sticky((double)(x >> 53 && x & 0x7ff ? (x & ~0x7ffull) | 0x800 : x));
}
__ANYCHIP_BOTH float __sticky(long long x) {
  return x < 0 ? -__sticky(0 - (unsigned long long)x) : __sticky((unsigned long long)x);
}
__ANYCHIP_BOTH float __sticky(long x) { return __sticky((long long)x); }
__ANYCHIP_BOTH float __sticky(unsigned long x) { return __sticky((unsigned long long)x); }
__ANYCHIP_BOTH float __sticky(int x) { return __sticky((double)x); }
__ANYCHIP_BOTH float __sticky(unsigned x) { return __sticky((double)x); }
__ANYCHIP_BOTH float __sticky(short x) { return x; }
__ANYCHIP_BOTH float __sticky(unsigned short x) { return x; }

// Truncates and saturates. NaN gives 0, or the top bit alone in 64 bits.
template <class __I> __ANYCHIP_BOTH __I __saturate(float x) {
  const __I top = (__I)(1ull << (8 * sizeof(__I) - 1)), low = (__I)-1 < 0 ? top : 0, high = (__I)~low;
  if (x != x) return sizeof(__I) == 8 ? top : 0;
  return x <= (float)low ? low : x >= (float)high ? high : (__I)x;
}
}  // namespace __anychip
