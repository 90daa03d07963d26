// The exponential, as other functions need it.
#pragma once
#include "exponent.h"

// Gives zero and infinity where the result, whose logarithm is x, is far out of range. `unit` is the logarithm of 2.
template <class T> INLINE T saturate(T result, T x, T unit) {
  result = x > (bias<T> + 8) * unit ? infinity<T> : result;
  return x < -(bias<T> + fraction_bits<T> + 3) * unit ? 0 : result;
}

// x = k log(2) + r, in any base.
template <class T> struct Reduced {
  T shifted_k, k, r;
};

// Leaves out the low part of log(2), for the caller to add.
template <class T> INLINE Reduced<T> reduce_exponent(T x, T inverse_log2, T log2) {
  T shifted = fma(x, inverse_log2, scale_shifter<T>), k = shifted - scale_shifter<T>;
  return {shifted, k, fma(k, -log2, x)};
}

template <class T> INLINE T exp_near_zero(T r) { return fma(fma(Known<T>::exp(r), r, 1), r, 1); }

// e^x 2^n, for a small integer n.
template <class T> INLINE T scaled_exp(Pair<T> x, int n = 0) {
  using K = Known<T>;
  auto [shifted, k, r] = reduce_exponent(x.hi, K::log2_e.hi, K::ln2.hi);
  T near_one = exp_near_zero(r + fma(k, -K::ln2.lo, x.lo));
  return saturate(scale(near_one, n ? shifted + n : shifted), x.hi, K::ln2.hi);
}

template <class T> INLINE T exp(T x) {
  using K = Known<T>;
  auto [shifted, k, r] = reduce_exponent(x, K::log2_e.hi, K::ln2.hi);
  return saturate(scale(exp_near_zero(fma(k, -K::ln2.lo, r)), shifted), x, K::ln2.hi);
}

// For an x whose result is a normal number.
template <class T> INLINE T moderate_exp2(T x) {
  T shifted = x + (shifter<T> + bias<T>), r = x - (shifted - (shifter<T> + bias<T>));
  return fma(Known<T>::exp2(r), r, 1) * from_bits<T>(bits(shifted) << fraction_bits<T>);
}

template <class T> INLINE T exp2(T x) {
  T shifted = x + scale_shifter<T>, r = x - (shifted - scale_shifter<T>);
  return saturate(scale(fma(Known<T>::exp2(r), r, 1), shifted), x, T(1));
}

template <class T> INLINE T exp10(T x) {
  using K = Known<T>;
  auto [shifted, k, r] = reduce_exponent(x, K::log2_10.hi, K::log10_2.hi);
  r = fma(k, -K::log10_2.lo, r);
  return saturate(scale(fma(K::exp10(r), r, 1), shifted), x, K::log10_2.hi);
}
