// Seeded inputs and reporting for the tests of the device library, which is compiled for the host and linked in.
#pragma once
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

using Exact = long double;
template <class T> using Limits = std::numeric_limits<T>;

inline std::mt19937_64 random_bits(1);
inline int failures = 0;

template <class T> T any_number() {
  uint64_t bits = random_bits();
  T x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

template <class T> T uniform(Exact low, Exact high) { return low + (high - low) * (random_bits() * 0x1p-64L); }

template <class T> std::vector<T> edges() {
  std::vector<T> all;
  for (T x : {T(0), Limits<T>::denorm_min(), Limits<T>::min(), Limits<T>::epsilon(), T(0.25), T(0.5), T(1), T(1.5),
              T(2), T(3), T(8), T(10), 1 / Limits<T>::epsilon(), Limits<T>::max(), Limits<T>::infinity(),
              Limits<T>::quiet_NaN()}) {
    for (T near : {x, std::nextafter(x, T(0)), std::nextafter(x, Limits<T>::infinity())}) {
      all.insert(all.end(), {near, -near});
    }
  }
  return all;
}

// A mix of every bit pattern, the interval up to `reach`, its small magnitudes, whole numbers, and neighbours of 1.
template <class T> T sample(Exact reach) {
  T x = uniform<T>(-reach, reach);
  switch (random_bits() % 8) {
    case 0: case 1: return any_number<T>();
    case 2: return std::ldexp(x, -int(random_bits() % 12));
    case 3: return std::ldexp(x, int(random_bits() % 80) - 50);
    case 4: return random_bits() % 2 ? std::rint(x) : 1 + std::ldexp(uniform<T>(-1, 1), -int(random_bits() % 30));
    default: return x;
  }
}

// The number of steps from the correctly rounded result. NaNs, and the signs of exact zeros, must match.
template <class T> Exact distance(T got, Exact exact) {
  T want = exact;
  if (got != got || want != want) return got != got && want != want ? 0 : INFINITY;
  if (std::signbit(got) != std::signbit(want)) return INFINITY;
  if (exact == 0 || std::isinf(exact)) return got == want ? 0 : INFINITY;
  int64_t a = 0, b = 0;
  memcpy(&a, &got, sizeof got), memcpy(&b, &want, sizeof want);
  return std::abs(a - b);
}

// Keeps the worst case of one function, and reports it if it is over the bound.
struct Worst {
  const char* name;
  Exact bound, error = 0, x = 0, y = 0, got = 0, want = 0;

  void add(Exact new_error, Exact new_got, Exact new_want, Exact new_x, Exact new_y = 0) {
    if (new_error > error) error = new_error, got = new_got, want = new_want, x = new_x, y = new_y;
  }
  template <class T> void compare(T new_got, Exact new_want, Exact new_x, Exact new_y = 0) {
    add(distance(new_got, new_want), new_got, new_want, new_x, new_y);
  }
  ~Worst() {
    if (error <= bound) return;
    printf("%s(%.17Lg, %.17Lg) is %.17Lg, want %.19Lg: error %Lg, bound %Lg\n", name, x, y, got, want, error, bound);
    failures++;
  }
};

// Declares a function of the library, with the given type, and gives its address.
#define LIBRARY(name, R, ...) \
  [] { \
    extern R library_##name(__VA_ARGS__) __asm__("__anychip_" #name); \
    return library_##name; \
  }()

void test_math(int samples);
void test_exact(int samples);
