// Directed rounding and saturating conversions. No device's rounding mode is touched: each operation rounds to nearest,
// finds the sign of its error exactly, and steps to the neighbour if that went the wrong way.
#include "math/exponent.h"

enum Mode { rz, ru, rd };

// `error` has the sign of the true result less `nearest`. It is zero or NaN when there is nothing to correct.
template <Mode mode, class T> INLINE T direct(T nearest, Same<T> error) {
  bool negative = sign_bit(nearest), outwards = mode == (negative ? rd : ru);
  T excess = negative ? error : -error;
  return from_bits<T>(outwards ? bits(nearest) + (excess < 0) : bits(nearest) - (excess > 0));
}

template <Mode mode, class T> INLINE T add(T a, T b) {
  // Rounding down, an exact zero is negative.
  if constexpr (mode == rd) return -add<ru>(-a, -b);
  Pair<T> sum = abs(a) > abs(b) ? ordered_sum(a, b) : ordered_sum(b, a);
  return direct<mode>(sum.hi, sum.lo);
}

// The sign of a b + c - nearest. Everything is scaled to near 1, where no error term underflows; a far smaller term is
// scaled less, since only its sign counts.
template <class T> INLINE T fma_error(T a, T b, T c, T nearest) {
  if (!(is_finite(a) && is_finite(b) && is_finite(c))) return 0;
  if (!is_finite(nearest)) return -nearest;
  Parts<T> x = signed_split(a), y = signed_split(b), z = signed_split(c);
  T of_product = x.exponent + y.exponent;
  T common = c == 0 ? of_product : a == 0 || b == 0 ? z.exponent : at_least(of_product, z.exponent);
  auto align = [=](T mantissa, T exponent) {
    return scale(mantissa, scale_shifter<T> + clamp(exponent - common, -2 * fraction_bits<T> - 10, 0));
  };
  Pair<T> product = exact_product(align(x.mantissa, of_product), y.mantissa);

  // Shewchuk's growing expansion: its terms do not overlap, so the largest that is not zero gives the sign.
  T terms[] = {product.lo, product.hi, align(z.mantissa, z.exponent), -scale_any(nearest, -common)};
  for (int next = 2; next < 4; next++) {
    for (int i = 0; i < next; i++) {
      Pair<T> sum = exact_sum(terms[next], terms[i]);
      terms[i] = sum.lo, terms[next] = sum.hi;
    }
  }
  T error = 0;
  for (T term : terms) error = term != 0 ? term : error;
  return error;
}

template <Mode mode, class T> INLINE T fused(T a, T b, T c) {
  if constexpr (mode == rd) return -fused<ru>(-a, b, -c);
  T nearest = fma(a, b, c);
  return direct<mode>(nearest, fma_error(a, b, c, nearest));
}

template <Mode mode, class T> INLINE T multiply(T a, T b) {
  Parts<T> x = signed_split(a), y = signed_split(b);
  return direct<mode>(a * b, fma(x.mantissa, y.mantissa, -scale_any(a * b, -x.exponent - y.exponent)));
}

template <Mode mode, class T> INLINE T divide(T a, T b) {
  Parts<T> x = signed_split(a), y = signed_split(b);
  T rest = fma(-scale_any(a / b, y.exponent - x.exponent), y.mantissa, x.mantissa);
  return direct<mode>(a / b, b < 0 ? -rest : rest);
}

template <Mode mode, class T> INLINE T root(T x) {
  Parts<T> parts = signed_split(sqrt(x));
  return direct<mode>(sqrt(x), fma(-parts.mantissa, parts.mantissa, scale_any(x, -2 * parts.exponent)));
}

template <Mode mode> INLINE float narrow(double x) {
  float nearest = float(x);
  return direct<mode>(nearest, x > nearest ? 1 : x < nearest ? -1 : 0);
}

template <Mode mode, class T> INLINE T from_integer(u64 magnitude, bool negative) {
  int dropped = at_least(63 - fraction_bits<T> - __builtin_clzg(magnitude, 64), 0);
  u64 kept = magnitude >> dropped << dropped;
  T truncated = negative ? -T(kept) : T(kept);
  return direct<mode>(truncated, kept == magnitude ? 0 : truncated);
}

#define DIRECTED_ARITHMETIC(T, P, fma, M) \
  T __anychip_##P##add_##M(T a, T b) { return add<M>(a, b); } \
  T __anychip_##P##mul_##M(T a, T b) { return multiply<M>(a, b); } \
  T __anychip_##P##div_##M(T a, T b) { return divide<M>(a, b); } \
  T __anychip_##P##sqrt_##M(T x) { return root<M>(x); } \
  T __anychip_##fma##_##M(T a, T b, T c) { return fused<M>(a, b, c); } \
  T __anychip_ll2##T##_##M(i64 x) { return from_integer<M, T>(x < 0 ? -u64(x) : x, x < 0); } \
  T __anychip_ull2##T##_##M(u64 x) { return from_integer<M, T>(x, false); }
#define DIRECTED(M) \
  DIRECTED_ARITHMETIC(float, f, fmaf, M) \
  DIRECTED_ARITHMETIC(double, d, fma, M) \
  float __anychip_double2float_##M(double x) { return narrow<M>(x); }

// NaN gives zero from 32 bits to 32, and otherwise the top bit alone, as PTX's cvt does.
template <class I, class T> INLINE I to_integer(T x) {
  constexpr I top = I(1ull << (8 * sizeof(I) - 1)), low = I(-1) < 0 ? top : 0, high = ~low;
  constexpr T beyond = 2 * T(high / 2 + 1);
  I result = I(x > T(low) && x < beyond ? x : T(low));
  return x != x ? (sizeof(I) + sizeof(T) == 8 ? 0 : top) : x >= beyond ? high : result;
}

#define TO_INTEGERS(T) \
  int __anychip_##T##2int(T x) { return to_integer<int>(x); } \
  u32 __anychip_##T##2uint(T x) { return to_integer<u32>(x); } \
  i64 __anychip_##T##2ll(T x) { return to_integer<i64>(x); } \
  u64 __anychip_##T##2ull(T x) { return to_integer<u64>(x); }

// A float that rounds to 16 bits as a b + c does, for operands of 16 bits: if inexact, its last bit is odd.
INLINE float sticky_fma(float a, float b, float c) {
  float nearest = fma(a, b, c), error = exact_sum(a * b, c).lo;
  return from_bits<float>(bits(direct<rz>(nearest, error)) | (abs(error) > 0));
}

INLINE float from_half(u32 h) { return __builtin_bit_cast(_Float16, static_cast<unsigned short>(h)); }

template <class T> INLINE T div_rn(T a, T b) { return a / b; }
template <class T> INLINE T sqrt_rn(T x) { return sqrt(x); }
EXPORT_BINARY(div_rn)
EXPORT_UNARY(sqrt_rn)

extern "C" {
DIRECTED(rz)
DIRECTED(ru)
DIRECTED(rd)
TO_INTEGERS(float)
TO_INTEGERS(double)

u32 __anychip_fma_half(u32 a, u32 b, u32 c) {
  return __builtin_bit_cast(unsigned short, _Float16(sticky_fma(from_half(a), from_half(b), from_half(c))));
}

u32 __anychip_fma_bfloat16(u32 a, u32 b, u32 c) {
  float x = sticky_fma(from_bits<float>(a << 16), from_bits<float>(b << 16), from_bits<float>(c << 16));
  return x != x ? 0x7fff : (bits(x) + 0x7fff + (bits(x) >> 16 & 1)) >> 16;
}
}
