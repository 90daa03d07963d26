// Numbers of twice the precision, as unevaluated sums, and polynomials.
#pragma once
#include "../base.h"

template <class T> struct Pair {
  T hi, lo = 0;
};

// Exact when |a| >= |b| or a is zero.
template <class T> INLINE Pair<T> ordered_sum(T a, Same<T> b) {
  T sum = a + b;
  return {sum, b - (sum - a)};
}

template <class T> INLINE Pair<T> exact_sum(T a, Same<T> b) {
  T sum = a + b, from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

template <class T> INLINE Pair<T> exact_product(T a, Same<T> b) {
  T product = a * b;
  return {product, fma(a, b, -product)};
}

template <class T> INLINE T rounded(Pair<T> a) { return a.hi + a.lo; }
template <class T> INLINE Pair<T> normalised(Pair<T> a) { return ordered_sum(a.hi, a.lo); }
template <class T> INLINE Pair<T> select(bool first, Pair<T> a, Pair<T> b) {
  return {first ? a.hi : b.hi, first ? a.lo : b.lo};
}

template <class T> INLINE Pair<T> operator-(Pair<T> a) { return {-a.hi, -a.lo}; }

template <class T> INLINE Pair<T> operator+(Pair<T> a, Pair<T> b) {
  Pair<T> sum = exact_sum(a.hi, b.hi);
  return ordered_sum(sum.hi, sum.lo + (a.lo + b.lo));
}
template <class T> INLINE Pair<T> operator-(Pair<T> a, Pair<T> b) { return a + -b; }

template <class T> INLINE Pair<T> operator*(Pair<T> a, Same<T> b) {
  Pair<T> product = exact_product(a.hi, b);
  return {product.hi, fma(a.lo, b, product.lo)};
}
template <class T> INLINE Pair<T> operator*(Pair<T> a, Pair<T> b) {
  Pair<T> product = a * b.hi;
  return {product.hi, fma(a.hi, b.lo, product.lo)};
}

template <class T> INLINE Pair<T> operator/(Pair<T> a, Pair<T> b) {
  T inverse = 1 / b.hi, quotient = a.hi * inverse;
  return {quotient, fma(-quotient, b.lo, fma(-quotient, b.hi, a.hi) + a.lo) * inverse};
}

// The coefficients start with the constant. A long polynomial runs its even and odd high terms as two chains, which
// halves its latency; the low terms, which decide the rounding error, follow Horner's rule.
template <class T, class... Coefficients> INLINE T polynomial(T x, Coefficients... coefficients) {
  const T c[] = {coefficients...};
  constexpr int count = sizeof...(coefficients), serial = count > 8 ? 3 : count - 1;
  T sum = c[count - 1];
  if constexpr (count > 8) {
    T square = x * x, chains[2];
    chains[(count - 1) % 2] = c[count - 1];
    chains[count % 2] = c[count - 2];
#pragma unroll
    for (int i = count - 3; i >= serial; i--) chains[i % 2] = fma(chains[i % 2], square, c[i]);
    sum = fma(chains[(serial + 1) % 2], x, chains[serial % 2]);
  }
#pragma unroll
  for (int i = serial - 1; i >= 0; i--) sum = fma(sum, x, c[i]);
  return sum;
}
