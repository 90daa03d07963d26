// Exponentials and the hyperbolic functions.
#include "exp.h"

template <class T> INLINE T expm1(T x) {
  using K = Known<T>;
  auto [shifted, k, r_high] = reduce_exponent(at_least(x, -40), K::log2_e.hi, K::ln2.hi);
  Pair<T> r = ordered_sum(r_high, k * -K::ln2.lo);
  T tail = fma(r.hi * r.hi, K::expm1(r.hi), fma(r.hi, r.lo, r.lo));
  // Half of everything, since 2^k may overflow where the result does not.
  T half = from_bits<T>((bits(shifted) - (bias<T> + 1)) << fraction_bits<T>);
  Pair<T> head = ordered_sum(half - T(0.5), half * r.hi);
  T result = 2 * (head.hi + fma(half, tail, head.lo));
  result = x > (bias<T> + T(1.25)) * K::ln2.hi ? infinity<T> : result;
  return abs(x) < power_of_two<T>(-60) ? x : result;
}

template <class T> INLINE T sinh(T x) {
  T a = abs(x), square = a * a, half = scaled_exp(Pair<T>{a}, -1);
  return copysign(a < 1 ? fma(square * Known<T>::sinh(square), a, a) : half - T(0.25) / half, x);
}

template <class T> INLINE T cosh(T x) {
  T half = scaled_exp(Pair<T>{abs(x)}, -1);
  return half + T(0.25) / half;
}

template <class T> INLINE T tanh(T x) {
  using K = Known<T>;
  T a = abs(x), square = a * a, growth;
  if constexpr (is_double<T>) {
    growth = exp(2 * at_most(a, 20));
  } else {
    growth = moderate_exp2(at_most(a, 10) * (2 * K::log2_e.hi));
  }
  T near = fma(square * K::tanh(square), a, a), far = 1 - 2 / (growth + 1);
  return copysign(a < T(is_double<T> ? 0.75 : 0.625) ? near : far, x);
}

EXPORT_UNARY(exp)
EXPORT_UNARY(exp2)
EXPORT_UNARY(exp10)
EXPORT_UNARY(expm1)
EXPORT_UNARY(sinh)
EXPORT_UNARY(cosh)
EXPORT_UNARY(tanh)
