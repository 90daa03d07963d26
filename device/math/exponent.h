// Taking numbers apart, and scaling them by powers of two.
#pragma once
#include "coefficients.h"

// Added to an integer k of either sign, this gives the argument that `scale` wants.
template <class T> constexpr T scale_shifter = shifter<T> + 2 * bias<T>;

// x 2^k, for |k| < 2 bias. Two factors reach the subnormal numbers, with one rounding.
template <class T> INLINE T scale(T x, T shifted_k) {
  Bits<T> both = bits(shifted_k), first = both >> 1;
  return x * from_bits<T>(first << fraction_bits<T>) * from_bits<T>((both - first) << fraction_bits<T>);
}

template <class T> struct Parts {
  T mantissa, exponent;
};

// For a positive, finite x: the mantissa lies in [low, 2 low), where low is in [1/2, 1].
template <class T> INLINE Parts<T> split(T x, Same<T> low) {
  constexpr int F = fraction_bits<T>;
  bool is_subnormal = x < least_normal<T>;
  Bits<T> moved = bits(is_subnormal ? x * power_of_two<T>(F) : x) + (bits(T(1)) - bits(low));
  T shifted_exponent = from_bits<T>(bits(shifter<T>) | moved >> F);
  return {from_bits<T>((moved & ((Bits<T>(1) << F) - 1)) + bits(low)),
          shifted_exponent - (is_subnormal ? shifter<T> + (bias<T> + F) : shifter<T> + bias<T>)};
}

template <class T> INLINE bool is_finite_nonzero(T x) { return is_finite(x) && x != 0; }

// As C's frexp.
template <class T> INLINE Parts<T> signed_split(T x) {
  Parts<T> parts = split(abs(x), 0.5);
  bool ordinary = is_finite_nonzero(x);
  return {ordinary ? copysign(parts.mantissa, x) : x, ordinary ? parts.exponent : 0};
}

// x 2^k, for any x and any integer k.
template <class T> INLINE T scale_any(T x, Same<T> k) {
  constexpr T limit = bias<T> + fraction_bits<T> + 3;
  Parts<T> parts = signed_split(x);
  return scale(parts.mantissa, clamp(parts.exponent + k, -limit, limit) + scale_shifter<T>);
}
