// The logarithm, as other functions need it.
#pragma once
#include "exponent.h"

// x = (1 + f) 2^e, with 1 + f within a factor of the square root of 2 from 1.
template <class T> struct NearOne {
  T f, e;
};

template <class T> INLINE NearOne<T> near_one(T x) {
  Parts<T> parts = split(x, Known<T>::root_half.hi);
  return {parts.mantissa - 1, parts.exponent};
}

// The result if x is positive and finite, and otherwise the value that every logarithm has at x.
template <class T> INLINE T or_special_log(T result, T x) {
  T special = x == 0 ? -infinity<T> : not_a_number<T>;
  return x > 0 ? (x < infinity<T> ? result : x) : special;
}

// log(x) + small, for a positive, finite x.
template <class T> INLINE T log_plus(T x, Same<T> small) {
  using K = Known<T>;
  auto [f, e] = near_one(x);
  return fma(e, K::ln2.hi, f + fma(f * f, K::log(f), fma(e, K::ln2.lo, small)));
}

template <class T> INLINE T log(T x) { return or_special_log(log_plus(x, -0.0), x); }

template <class T> INLINE T log1p(T x) {
  Pair<T> sum = exact_sum(x, 1);
  return x == 0 ? x : or_special_log(log_plus(sum.hi, sum.lo / sum.hi), sum.hi);
}

// With 7 more bits in float and 11 in double, so that its exponential keeps full precision. x is positive and finite.
template <class T> INLINE Pair<T> precise_log(T x) {
  using K = Known<T>;
  auto [f, e] = near_one(x);
  // log(1 + f) = 2 atanh(s)
  T inverse = 1 / (2 + f), s = f * inverse, s_low = fma(-s, f, fma(s, -2, f)) * inverse;
  Pair<T> square = exact_product(s, s);
  Pair<T> factor = ordered_sum(K::two_thirds.hi, fma(square.hi, K::atanh(square.hi), K::two_thirds.lo));
  Pair<T> tail = square * s * factor;
  Pair<T> whole = K::ln2 * e, head = ordered_sum(whole.hi, 2 * s), sum = ordered_sum(head.hi, tail.hi);
  T from_s_low = 2 * s_low * fma(square.hi, 1 + square.hi, 1);
  return ordered_sum(sum.hi, (whole.lo + head.lo + sum.lo) + (tail.lo + from_s_low));
}

template <class T> INLINE Pair<T> precise_log(Pair<T> x) { return precise_log(x.hi) + Pair<T>{x.lo / x.hi}; }
