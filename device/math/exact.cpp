// Functions whose results are exact: exponents, neighbours and remainders.
#include "exponent.h"

template <class T> INLINE T ldexp(T x, int n) { return scale_any(x, T(n)); }

template <class T> INLINE T frexp(T x, int* exponent) {
  Parts<T> parts = signed_split(x);
  *exponent = int(parts.exponent);
  return parts.mantissa;
}

template <class T> INLINE T logb(T x) {
  return x == 0 ? -infinity<T> : is_finite(x) ? split(abs(x), 1).exponent : abs(x);
}

template <class T> INLINE int ilogb(T x) {
  int special = abs(x) == infinity<T> ? __INT_MAX__ : -__INT_MAX__ - 1;
  return is_finite_nonzero(x) ? int(split(abs(x), 1).exponent) : special;
}

template <class T> INLINE T nextafter(T x, T y) {
  T next = x == 0 ? copysign(from_bits<T>(1), y) : from_bits<T>((x < y) == (x > 0) ? bits(x) + 1 : bits(x) - 1);
  return x == y ? y : x != x || y != y ? x + y : next;
}

// Below this, a rounded quotient is the true one or one more, and a fused multiply-add gives the exact remainder.
template <class T> constexpr T max_quotient = power_of_two<T>(fraction_bits<T>);

template <class T> INLINE T short_remainder(T a, T b) {
  T rest = fma(-trunc(a / b), b, a);
  return rest < 0 ? rest + b : rest;
}

// Long division, with almost a whole mantissa as its digit.
template <class T> RARE T long_remainder(T a, T b) {
  while (a >= b * max_quotient<T>) {
    a = short_remainder(a, scale_any(b, logb(a) - logb(b) - (fraction_bits<T> - 2)));
  }
  return short_remainder(a, b);
}

template <class T> INLINE T fmod(T x, T y) {
  T a = abs(x), b = abs(y), rest = short_remainder(a, b);
  if (__builtin_expect(a >= b * max_quotient<T> && is_finite(a) && b > 0, false)) rest = long_remainder(a, b);
  return copysign(a < b ? a : is_finite(a) ? rest : not_a_number<T>, x);
}

// Gives the low three bits of the quotient, as CUDA does.
template <class T> INLINE T remquo(T x, T y, int* quotient) {
  T b = abs(y), rest = fmod(abs(x), 8 * b);
  int n = 0;
#pragma unroll
  for (int bit = 4; bit; bit /= 2) {
    bool fits = rest >= bit * b;
    rest = fits ? rest - bit * b : rest;
    n += fits ? bit : 0;
  }
  bool up = rest > b - rest || (rest == b - rest && n & 1);
  rest = up ? rest - b : rest;
  n = (n + up) & 7;
  *quotient = sign_bit(x) != sign_bit(y) ? -n : n;
  return sign_bit(x) ? -rest : rest;
}

template <class T> INLINE T remainder(T x, T y) {
  int quotient;
  return remquo(x, y, &quotient);
}

EXPORT(T, ldexp, (T x, int n), (x, n))
EXPORT(T, frexp, (T x, int* exponent), (x, exponent))
EXPORT_UNARY(logb)
EXPORT(int, ilogb, (T x), (x))
EXPORT_BINARY(nextafter)
EXPORT_BINARY(fmod)
EXPORT_BINARY(remainder)
EXPORT(T, remquo, (T x, T y, int* quotient), (x, y, quotient))
