// Roots and Euclidean norms.
#include "exponent.h"

template <class T> INLINE T rsqrt(T x) { return 1 / sqrt(x); }
extern "C" float __anychip_frsqrt_rn(float x) { return float(rsqrt(double(x))); }

// |x| = m 8^k, and y is m^(-1/3) to more than half the precision.
template <class T> struct CubeRoot {
  T m, k, y;
};

template <class T> INLINE T refine_rcbrt(T y, T m) { return fma(fma(-y * y, m * y, 1), y * T(1.0 / 3), y); }

template <class T> INLINE CubeRoot<T> estimate_rcbrt(T x) {
  auto [mantissa, exponent] = split(abs(x), Known<T>::root_half.hi);
  T k = rint(exponent * T(1.0 / 3)), rest = fma(k, -3, exponent);
  T m = mantissa * (rest > 0 ? 2 : rest < 0 ? T(0.5) : 1);
  T y = Known<T>::rcbrt(mantissa) * (rest > 0 ? T(0.79370053) : rest < 0 ? T(1.25992105) : 1);
  return {m, k, is_double<T> ? refine_rcbrt(refine_rcbrt(y, m), m) : refine_rcbrt(y, m)};
}

template <class T> INLINE T cbrt(T x) {
  auto [m, k, y] = estimate_rcbrt(x);
  T root = m * y * y;
  Pair<T> square = exact_product(root, root);
  root = fma(fma(-square.lo, root, fma(-square.hi, root, m)), y * y * T(1.0 / 3), root);
  return is_finite_nonzero(x) ? copysign(scale(root, scale_shifter<T> + k), x) : x;
}

template <class T> INLINE T rcbrt(T x) {
  auto [m, k, y] = estimate_rcbrt(x);
  T special = x == 0 ? infinity<T> : x == x ? 0 : x;
  return copysign(is_finite_nonzero(x) ? scale(refine_rcbrt(y, m), scale_shifter<T> - k) : special, x);
}

// The norm of n numbers, or its reciprocal. They are scaled so that no square overflows. Infinity wins over NaN.
template <bool reciprocal, class T> INLINE T euclidean(int n, const T* v) {
  T largest = 0;
  for (int i = 0; i < n; i++) largest = at_least(largest, abs(v[i]));
  T limited = clamp(largest, least_normal<T>, 1 / least_normal<T>);
  T up = from_bits<T>(bits(limited) & bits(infinity<T>)), down = from_bits<T>(2 * bits(T(1)) - bits(up));

  if (!reciprocal && n == 2) {
    T a = v[0] * down, b = v[1] * down;
    return largest == infinity<T> ? largest : sqrt(fma(a, a, b * b)) * up;
  }
  Pair<T> sum{0};
  for (int i = 0; i < n; i++) sum = sum + exact_product(v[i] * down, v[i] * down);
  if (!reciprocal) return largest == infinity<T> ? largest : sqrt(sum.hi) * up;
  T y = rsqrt(sum.hi);
  Pair<T> one = sum * y * y;
  y = sum.hi == 0 ? y : fma((1 - one.hi) - one.lo, y / 2, y);
  return largest == infinity<T> ? 0 : y * down;
}

template <bool reciprocal, class T, class... Rest> INLINE T euclidean_of(T first, Rest... rest) {
  const T v[] = {first, rest...};
  return euclidean<reciprocal>(1 + sizeof...(rest), v);
}

template <class T> INLINE T hypot(T x, T y) { return euclidean_of<false>(x, y); }
template <class T> INLINE T rhypot(T x, T y) { return euclidean_of<true>(x, y); }
template <class T> INLINE T norm3d(T x, T y, T z) { return euclidean_of<false>(x, y, z); }
template <class T> INLINE T rnorm3d(T x, T y, T z) { return euclidean_of<true>(x, y, z); }
template <class T> INLINE T norm4d(T x, T y, T z, T w) { return euclidean_of<false>(x, y, z, w); }
template <class T> INLINE T rnorm4d(T x, T y, T z, T w) { return euclidean_of<true>(x, y, z, w); }
template <class T> INLINE T norm(int n, const T* v) { return euclidean<false>(n, v); }
template <class T> INLINE T rnorm(int n, const T* v) { return euclidean<true>(n, v); }

EXPORT_UNARY(rsqrt)
EXPORT_UNARY(cbrt)
EXPORT_UNARY(rcbrt)
EXPORT_BINARY(hypot)
EXPORT_BINARY(rhypot)
EXPORT(T, norm3d, (T x, T y, T z), (x, y, z))
EXPORT(T, rnorm3d, (T x, T y, T z), (x, y, z))
EXPORT(T, norm4d, (T x, T y, T z, T w), (x, y, z, w))
EXPORT(T, rnorm4d, (T x, T y, T z, T w), (x, y, z, w))
EXPORT(T, norm, (int n, const T* v), (n, v))
EXPORT(T, rnorm, (int n, const T* v), (n, v))
