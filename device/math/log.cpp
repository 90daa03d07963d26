// Logarithms, powers and the inverse hyperbolic functions.
#include "log.h"

#include "exp.h"

// Takes the logarithms of 2 and e in some base. The leading terms are exact, and so are the results at its powers.
template <class T> INLINE T log_in_base(T x, Pair<T> of_2, Pair<T> of_e) {
  auto [f, e] = near_one(x);
  Pair<T> whole = of_2 * e, part = of_e * f, head = ordered_sum(whole.hi, part.hi);
  return or_special_log(head.hi + fma(f * part.hi, Known<T>::log(f), head.lo + (whole.lo + part.lo)), x);
}

template <class T> INLINE T log2(T x) {
  auto [f, e] = near_one(x);
  Pair<T> part = Known<T>::log2_e * f;
  return or_special_log(e + (part.hi + fma(f * part.hi, Known<T>::log(f), part.lo)), x);
}

template <class T> INLINE T log10(T x) { return log_in_base(x, Known<T>::log10_2, Known<T>::log10_e); }

template <class T> INLINE T pow(T x, T y) {
  // Kernels often write a square so, and then all the rest folds away.
  if (y == 2) return x * x;
  T a = abs(x);
  Pair<T> logarithm = precise_log(a);
  logarithm.hi = or_special_log(logarithm.hi, a);
  T result = scaled_exp(logarithm * y);
  bool is_whole = rint(y) == y, is_odd = is_whole && rint(y / 2) != y / 2;
  result = is_odd ? copysign(result, x) : result;
  result = x < 0 && x > -infinity<T> && !is_whole ? not_a_number<T> : result;
  return x == 1 || y == 0 || (a == 1 && abs(y) == infinity<T>) ? 1 : result;
}

// From here on, 1 + x^2 is x^2.
template <class T> constexpr T large = power_of_two<T>(fraction_bits<T> / 2 + 3);

template <class T> INLINE T asinh(T x) {
  T a = abs(x), moderate = fma(a, a / (1 + sqrt(fma(a, a, 1))), a);
  bool is_large = a > large<T>;
  return copysign(log1p(is_large ? a - 1 : moderate) + (is_large ? Known<T>::ln2.hi : 0), x);
}

template <class T> INLINE T acosh(T x) {
  T t = x - 1, moderate = t + sqrt(fma(t, t, 2 * t));
  bool is_large = x > large<T>;
  return x < 1 ? not_a_number<T> : log1p(is_large ? t : moderate) + (is_large ? Known<T>::ln2.hi : 0);
}

template <class T> INLINE T atanh(T x) {
  T a = abs(x);
  return a > 1 ? not_a_number<T> : copysign(log1p(2 * fma(a, a / (1 - a), a)) / 2, x);
}

EXPORT_UNARY(log)
EXPORT_UNARY(log2)
EXPORT_UNARY(log10)
EXPORT_UNARY(log1p)
EXPORT_BINARY(pow)
EXPORT_UNARY(asinh)
EXPORT_UNARY(acosh)
EXPORT_UNARY(atanh)
