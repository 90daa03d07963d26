// The trigonometric functions and their inverses.
#include "trig.h"

template <class T> INLINE T sin(T x) { return sin_and_cos(x).sin; }
template <class T> INLINE T cos(T x) { return sin_and_cos(x).cos; }
template <class T> INLINE T sinpi(T x) { return sin_and_cos_pi(x).sin; }
template <class T> INLINE T cospi(T x) { return sin_and_cos_pi(x).cos; }

template <class T> INLINE void store(SinCos<T> both, T* s, T* c) { *s = both.sin, *c = both.cos; }
template <class T> INLINE void sincos(T x, T* s, T* c) { store(sin_and_cos(x), s, c); }
template <class T> INLINE void sincospi(T x, T* s, T* c) { store(sin_and_cos_pi(x), s, c); }

template <class T> INLINE T tan(T x) {
  if constexpr (is_double<T>) {
    Angle<T> angle = reduce_angle<true>(x);
    Pair<T> s = precise_sin(angle.r), c = precise_cos(angle.r);
    bool swap = angle.quarters & 1;
    return x == 0 ? x : rounded(select(swap, -c, s) / select(swap, s, c));
  } else {
    SinCos<T> both = sin_and_cos(x);
    return both.sin / both.cos;
  }
}

// asin(s) = s + tail, where s is |x| up to a half. Beyond that it is the sine of half the complementary angle.
template <class T> INLINE Pair<T> folded_asin(T a) {
  T square = a > T(0.5) ? fma(a, -0.5, 0.5) : a * a, s = a > T(0.5) ? sqrt(square) : a;
  return {s, s * square * Known<T>::asin(square)};
}

template <class T> INLINE T asin(T x) {
  constexpr Pair<T> right = Known<T>::half_pi;
  Pair<T> angle = folded_asin(abs(x));
  return copysign(abs(x) > T(0.5) ? fma(angle.hi, -2, right.hi) + fma(angle.lo, -2, right.lo) : rounded(angle), x);
}

template <class T> INLINE T acos(T x) {
  constexpr Pair<T> right = Known<T>::half_pi;
  Pair<T> angle = folded_asin(abs(x));
  // The result is a number of right angles plus a multiple of the folded one.
  bool is_folded = abs(x) > T(0.5);
  T rights = is_folded ? (x < 0 ? 2 : 0) : 1, factor = copysign(1, x) * (is_folded ? 2 : -1);
  return fma(rights, right.hi, fma(factor, angle.hi, fma(factor, angle.lo, rights * right.lo)));
}

// So many right angles, plus or minus atan(t) for t in [0, 1].
template <class T> INLINE T unfolded_atan(T t, bool subtract, T rights) {
  constexpr Pair<T> right = Known<T>::half_pi;
  T square = t * t, s = subtract ? -t : t;
  return fma(rights, right.hi, s + fma(square * s, Known<T>::atan(square), rights * right.lo));
}

template <class T> INLINE T atan(T x) {
  T a = abs(x);
  return copysign(unfolded_atan(a > 1 ? 1 / a : a, a > 1, T(a > 1 ? 1 : 0)), x);
}

template <class T> INLINE T atan2(T y, T x) {
  T rise = abs(y), run = abs(x);
  bool is_steep = rise > run, is_left = sign_bit(x);
  T t = (is_steep ? run : rise) / (is_steep ? rise : run);
  t = rise == run ? (run == 0 ? 0 : 1) : t;
  return copysign(unfolded_atan(t, is_steep != is_left, T(is_steep ? 1 : is_left ? 2 : 0)), y);
}

EXPORT_UNARY(sin)
EXPORT_UNARY(cos)
EXPORT_UNARY(tan)
EXPORT_UNARY(sinpi)
EXPORT_UNARY(cospi)
EXPORT(void, sincos, (T x, T* s, T* c), (x, s, c))
EXPORT(void, sincospi, (T x, T* s, T* c), (x, s, c))
EXPORT_UNARY(asin)
EXPORT_UNARY(acos)
EXPORT_UNARY(atan)
EXPORT_BINARY(atan2)
