// The error function, the normal distribution, and their inverses.
#include "exp.h"
#include "log.h"

template <class T> INLINE T erf(T x) {
  using K = Known<T>;
  T a = abs(x), far = 1 - moderate_exp2(K::erf_tail(at_most(a, is_double<T> ? 6 : 4) - 1));
  return copysign(a < 1 ? fma(K::erf(a * a), a, a) : far, x);
}

// e^(a^2) erfc(a), for 0 <= a < 2^60. Both quotients are corrected by their exact remainders.
template <class T> INLINE T positive_erfcx(T a) {
  constexpr T pole = is_double<T> ? 4 : 2;
  T inverse = 1 / (a + pole), q = (a - pole) * inverse;
  q = fma(fma(q, -a, fma(q + 1, -pole, a)), inverse, q);
  T p = Known<T>::erfcx(q), factor = 1 / fma(a, 2, 1), result = fma(p, factor, factor);
  return fma(fma(result, -2 * a, 1) + (p - result), factor, result);
}

template <class T> INLINE T erfcx(T x) {
  T a = abs(x), result = a < T(0x1p60) ? positive_erfcx(a) : T(0.564189583547756287) / a;
  return x < 0 ? scaled_exp(exact_product(a, a), 1) - result : result;
}

// Both tails are zero beyond this.
constexpr int TAIL_END = 40;

template <class T> INLINE T erfc(T x) {
  T a = at_most(abs(x), TAIL_END), tail = positive_erfcx(a) * scaled_exp(exact_product(a, -a));
  return x < 0 ? 2 - tail : tail;
}

template <class T> INLINE T normcdf(T x) {
  T a = at_most(abs(x), TAIL_END);
  T tail = positive_erfcx(rounded(Known<T>::root_half * a)) * scaled_exp(exact_product(a, a / -2), -1);
  return x > 0 ? 1 - tail : tail;
}

// The z with erfc(z) = q, for a small q: Newton's method on the logarithms, from the asymptotic form.
template <class T> RARE T invert_tail(T q) {
  constexpr T root_pi = Known<T>::root_pi.hi;
  if (q <= 0) return q == 0 ? infinity<T> : not_a_number<T>;
  Pair<T> w = -precise_log(q);
  T z = sqrt(w.hi - log(root_pi * sqrt(w.hi)));
#pragma nounroll
  for (int i = 0; i < (is_double<T> ? 4 : 2); i++) {
    T scaled = positive_erfcx(z);
    z = fma(fma(-z, z, w.hi) + log(scaled) + w.lo, scaled * (root_pi / 2), z);
  }
  return z;
}

// The z with erf(z) = p, given q = 1 - |p| and 1 - p^2 without cancellation.
template <class T> INLINE T invert(T p, T q, T one_minus_square) {
  constexpr T centre = is_double<T> ? 3.125 : 0, least = is_double<T> ? 0.00194 : 0.00674;
  if (__builtin_expect(one_minus_square < least, false)) return copysign(invert_tail(q), p);
  return p * Known<T>::erfinv(-log_plus(one_minus_square, -0.0) - centre);
}

template <class T> INLINE T erfinv(T x) { return invert(x, 1 - abs(x), fma(-x, x, 1)); }
template <class T> INLINE T erfcinv(T x) { return invert(1 - x, at_most(x, 2 - x), x * (2 - x)); }

template <class T> INLINE T normcdfinv(T x) {
  T z = 0 - erfcinv(2 * x);
  return is_finite(z) ? rounded(Known<T>::root_half * (2 * z)) : z;
}

EXPORT_UNARY(erf)
EXPORT_UNARY(erfc)
EXPORT_UNARY(erfcx)
EXPORT_UNARY(normcdf)
EXPORT_UNARY(erfinv)
EXPORT_UNARY(erfcinv)
EXPORT_UNARY(normcdfinv)
