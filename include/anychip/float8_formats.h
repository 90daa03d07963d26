// The 8-bit floating-point formats, as bits. The device library includes this too, for inline PTX.
#pragma once
#include "bits.h"

namespace __anychip {
// What a format does with its highest codes: as IEEE 754; one NaN of each sign; or one NaN in place of negative zero.
enum __specials { __ieee, __finite, __unsigned_zero };

template <int __fraction, int __bias, __specials __kind> struct __float8_format {
  enum { __largest = __kind == __ieee ? 0x7b : __kind == __finite ? 0x7e : 0x7f };

  __ANYCHIP_BOTH float __least() { return __bits_as<float>((128u - __bias - __fraction) << 23); }

  __ANYCHIP_BOTH float __widen(unsigned char code) {
    unsigned magnitude = code & 0x7f;
    if (__kind == __unsigned_zero && code == 0x80) return __builtin_nanf("");
    float x = magnitude > __largest ? (magnitude == 0x7c ? __builtin_inff() : __builtin_nanf(""))
              : magnitude >> __fraction ? __bits_as<float>((magnitude << (23 - __fraction)) + ((127u - __bias) << 23))
                                        : magnitude * __least();
    return code & 0x80 ? -x : x;
  }

  // Rounds to the nearest, and ties to even.
  __ANYCHIP_BOTH unsigned char __narrow(float x, bool saturate = true) {
    const unsigned shift = 23 - __fraction, magnitude = __bits_as<unsigned>(x) & 0x7fffffff;
    if (__kind == __unsigned_zero && magnitude >= 0x7f800000) return 0x80;
    if (magnitude > 0x7f800000) return 0x7f;
    unsigned code = magnitude < (128u - __bias) << 23
                        ? (unsigned)__builtin_rintf(__builtin_fabsf(x) / __least())
                        : (magnitude - ((127u - __bias) << 23) + (1u << (shift - 1)) - 1 + (magnitude >> shift & 1)) >> shift;
    if (code > __largest) code = __largest + !saturate;
    return __kind == __unsigned_zero && code == 0 ? 0 : code | (__bits_as<unsigned>(x) >> 24 & 0x80);
  }
};
typedef __float8_format<3, 7, __finite> __e4m3;
typedef __float8_format<2, 15, __ieee> __e5m2;
typedef __float8_format<3, 8, __unsigned_zero> __e4m3_fnuz;
typedef __float8_format<2, 16, __unsigned_zero> __e5m2_fnuz;
}  // namespace __anychip
