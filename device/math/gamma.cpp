// The gamma function and its logarithm.
#include "exp.h"
#include "log.h"
#include "trig.h"

// log |gamma(x)|, for x > -1/2.
template <class T> INLINE Pair<T> direct_log_gamma(T x) {
  using K = Known<T>;
  constexpr int STIRLING = 8;
  // A small x is moved to 2 + t by the recurrence, whose factors are exact.
  T n = rint(x), t = x - n;
  Pair<T> factors = select(n == 0, exact_sum(abs(x), 0) * ordered_sum(T(1), x), Pair<T>{n == 1 ? x : 1});
#pragma unroll
  for (int i = 2; i < STIRLING; i++) factors = factors * (i < n ? t + i : 1);

  Pair<T> logarithm = precise_log(select(x < STIRLING, factors, Pair<T>{x}));
  Pair<T> near_two = (Pair<T>{1} - K::euler + exact_product(t, K::lgamma(t))) * t;
  Pair<T> small = near_two + select(n < 2, -logarithm, logarithm);

  T inverse = 1 / x;
  Pair<T> leading = (logarithm - Pair<T>{1}) * x;
  Pair<T> large = leading + (K::log_root_2pi - logarithm * T(0.5) + Pair<T>{inverse * K::stirling(inverse * inverse)});
  return select(x < STIRLING, small, select(leading.hi < infinity<T>, large, Pair<T>{infinity<T>}));
}

template <class T> struct Gamma {
  Pair<T> logarithm;
  T sign;
};

// For an x that is finite and not a pole.
template <class T> INLINE Gamma<T> gamma(T x) {
  bool reflect = x <= T(-0.5);
  Gamma<T> result{direct_log_gamma(reflect ? -x : x), x};
  if (reflect) {
    result.sign = sin_and_cos_pi(x).sin;
    result.logarithm = -(precise_log(Known<T>::inverse_pi * abs(result.sign) * -x) + result.logarithm);
  }
  return result;
}

template <class T> INLINE bool is_pole(T x) { return x <= 0 && rint(x) == x; }

template <class T> INLINE T lgamma(T x) {
  T result = is_pole(x) ? infinity<T> : gamma(x).logarithm.hi;
  return is_finite(x) ? result : abs(x);
}

template <class T> INLINE T tgamma(T x) {
  Gamma<T> parts = gamma(x);
  T result = is_pole(x) ? not_a_number<T> : copysign(scaled_exp(parts.logarithm), parts.sign);
  return x == 0 ? 1 / x : x < infinity<T> ? result : x;
}

EXPORT_UNARY(lgamma)
EXPORT_UNARY(tgamma)
