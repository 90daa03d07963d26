// Sine and cosine, as other functions need them.
#pragma once
#include "coefficients.h"

// r plus a number of quarter turns, of which the low two bits count. |r| is at most about pi/4.
template <class T> struct Angle {
  Pair<T> r;
  Bits<T> quarters;
};

// Payne and Hanek's method: multiplies by only those bits of 2/pi that matter modulo 4. x is large and finite.
template <class T> RARE Angle<T> reduce_huge(T x) {
  constexpr int F = fraction_bits<T>, WORDS = 6;
  u64 mantissa = (bits(x) & ((Bits<T>(1) << F) - 1)) | Bits<T>(1) << F;
  int start = int(bits(abs(x)) >> F) - bias<T> - F + 30;

  // A fixed-point product with two integer bits, its low word first.
  u32 window[WORDS], product[WORDS] = {};
  for (int i = 0; i < WORDS; i++) {
    const u32* word = two_over_pi + start / 32 + (WORDS - 1 - i);
    window[i] = u32((u64(word[0]) << 32 | word[1]) >> (32 - start % 32));
  }
  for (int limb = 0; limb < 2; limb++) {
    u64 carry = 0;
    for (int i = limb; i < WORDS; i++) {
      carry += u64(u32(mantissa >> 32 * limb)) * window[i - limb] + product[i];
      product[i] = u32(carry);
      carry >>= 32;
    }
  }

  // From half a quarter on, the angle is measured back from the next.
  u32 back = product[WORDS - 1] >> 29 & 1, quarters = (product[WORDS - 1] >> 30) + back;
  Pair<T> fraction{0};
  for (int i = 4; i < 2 * WORDS; i++) {
    u32 digit = (product[i / 2] ^ -back) >> 16 * (i % 2) & (i == 2 * WORDS - 1 ? 0x3fff : 0xffff);
    fraction = fraction + Pair<T>{T(digit) * power_of_two<T>(16 * i - 32 * WORDS + 2)};
  }
  Pair<T> r = normalised(fraction * Known<T>::half_pi);
  return {select(back != (x < 0), -r, r), x < 0 ? -quarters : quarters};
}

// The low part of the angle is computed only if `precise`.
template <bool precise, class T> INLINE Angle<T> reduce_angle(T x) {
  using K = Known<T>;
  T shifted = fma(x, 2 * K::inverse_pi.hi, shifter<T>), k = shifted - shifter<T>;
  T first = fma(k, -K::half_pi.hi, x);
  Angle<T> angle{{fma(k, -K::half_pi_third, fma(k, -K::half_pi.lo, first))}, bits(shifted)};
  if (precise) angle.r = Pair<T>{first} - Pair<T>{K::half_pi.lo, K::half_pi_third} * k;
  // One pass is enough. Intel's vectoriser would run a plain branch for every angle, but it skips a loop.
  for (; __builtin_expect((abs(x) > T(is_double<T> ? 0x1p30 : 0x1p17)) && is_finite(x), false); x = angle.r.hi)
    angle = reduce_huge(x);
  return angle;
}

template <class T> struct SinCos {
  T sin, cos;
};

template <class T> INLINE SinCos<T> rotate(T sin, T cos, Bits<T> quarters) {
  bool swap = quarters & 1;
  return {negate_if_odd(swap ? cos : sin, quarters >> 1), negate_if_odd(swap ? sin : cos, (quarters + 1) >> 1)};
}

template <class T> INLINE SinCos<T> sin_and_cos(T x) {
  using K = Known<T>;
  Angle<T> angle = reduce_angle<false>(x);
  T r = angle.r.hi, square = r * r;
  T sin = fma(square * K::sin(square), r, r), cos = fma(fma(K::cos(square), square, -0.5), square, 1);
  return rotate(x == 0 ? x : sin, cos, angle.quarters);
}

template <class T> INLINE Pair<T> precise_sin(Pair<T> r) {
  T square = r.hi * r.hi;
  return ordered_sum(r.hi, fma(square * Known<T>::sin(square), r.hi, fma(square * r.lo, -0.5, r.lo)));
}

template <class T> INLINE Pair<T> precise_cos(Pair<T> r) {
  Pair<T> square = r * r, head = ordered_sum(T(1), square.hi * T(-0.5));
  return ordered_sum(head.hi, fma(square.hi * square.hi, Known<T>::cos(square.hi), fma(square.lo, -0.5, head.lo)));
}

template <class T> INLINE SinCos<T> sin_and_cos_pi(T x) {
  T turn = fma(rint(x / 2), -2, x), shifted = fma(turn, 2, shifter<T>);
  Pair<T> r = Known<T>::pi * fma(shifted - shifter<T>, -0.5, turn);
  SinCos<T> result = rotate(precise_sin(r).hi, precise_cos(r).hi, bits(shifted));
  return {result.sin == 0 ? copysign(0, x) : result.sin, result.cos + 0};
}
