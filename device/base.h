// What all of the device library shares: integer types, the floating-point formats and exact operations.
#pragma once

using u32 = unsigned;
using u64 = unsigned long long;
using i64 = long long;

#define INLINE static inline __attribute__((always_inline))
// A rare and long path, kept out of the kernels that inline its caller.
#define RARE static __attribute__((noinline, const))

// Exports the template `name` as __anychip_NAMEf for float and __anychip_NAME for double. T stands for either.
#define EXPORT(R, name, parameters, arguments) \
  namespace as_float { \
  using T = float; \
  extern "C" R __anychip_##name##f parameters { return ::name<T> arguments; } \
  } \
  namespace as_double { \
  using T = double; \
  extern "C" R __anychip_##name parameters { return ::name<T> arguments; } \
  }
#define EXPORT_UNARY(name) EXPORT(T, name, (T x), (x))
#define EXPORT_BINARY(name) EXPORT(T, name, (T x, T y), (x, y))

template <class T> struct Format;
template <> struct Format<float> {
  using Bits = u32;
  static constexpr int fraction = 23, bias = 127;
};
template <> struct Format<double> {
  using Bits = u64;
  static constexpr int fraction = 52, bias = 1023;
};
template <class T> using Bits = typename Format<T>::Bits;
template <class T> constexpr int fraction_bits = Format<T>::fraction;
template <class T> constexpr int bias = Format<T>::bias;
template <class T> constexpr int sign_position = 8 * sizeof(T) - 1;
template <class T> constexpr bool is_double = sizeof(T) == 8;

template <class T> INLINE constexpr Bits<T> bits(T x) { return __builtin_bit_cast(Bits<T>, x); }
template <class T> INLINE constexpr T from_bits(Bits<T> x) { return __builtin_bit_cast(T, x); }
// For n in the range of normal exponents.
template <class T> INLINE constexpr T power_of_two(int n) {
  return from_bits<T>(Bits<T>(n + bias<T>) << fraction_bits<T>);
}

template <class T> constexpr T infinity = __builtin_inff();
template <class T> constexpr T not_a_number = __builtin_nanf("");
template <class T> constexpr T least_normal = power_of_two<T>(1 - bias<T>);
// Adding this rounds a small number to an integer, which is then the low bits of the sum.
template <class T> constexpr T shifter = T(1.5) * power_of_two<T>(fraction_bits<T>);

template <class T> struct Identity { using Type = T; };
// A parameter that takes its type from another.
template <class T> using Same = typename Identity<T>::Type;

template <class T> INLINE T fma(T a, Same<T> b, Same<T> c) { return __builtin_elementwise_fma(a, b, c); }
template <class T> INLINE T sqrt(T x) { return __builtin_elementwise_sqrt(x); }
template <class T> INLINE T abs(T x) { return __builtin_elementwise_abs(x); }
template <class T> INLINE T rint(T x) { return __builtin_elementwise_rint(x); }
template <class T> INLINE T trunc(T x) { return __builtin_elementwise_trunc(x); }
template <class T> INLINE T copysign(Same<T> x, T sign) { return __builtin_elementwise_copysign(x, sign); }
template <class T> INLINE bool is_finite(T x) { return abs(x) < infinity<T>; }
template <class T> INLINE bool sign_bit(T x) { return bits(x) >> sign_position<T>; }
// These two keep a NaN in x.
template <class T> INLINE T at_most(T x, Same<T> limit) { return x > limit ? limit : x; }
template <class T> INLINE T at_least(T x, Same<T> limit) { return x < limit ? limit : x; }
template <class T> INLINE T clamp(T x, Same<T> low, Same<T> high) { return at_most(at_least(x, low), high); }
// Negates x if the lowest bit of n is set.
template <class T> INLINE T negate_if_odd(T x, Bits<T> n) { return from_bits<T>(bits(x) ^ n << sign_position<T>); }
