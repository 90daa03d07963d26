// Functions with one right answer: directed rounding against the processor's own, and integer intrinsics.
#include <algorithm>
#include <cfenv>

#include "common.h"

#pragma STDC FENV_ACCESS ON

static int count;

// Calls check(a, b, c) with every two edges, and with samples that include cancelling ones.
template <class T, class F> void for_operands(F check) {
  std::vector<T> all = edges<T>();
  for (T a : all) {
    for (T b : all) {
      for (int i = 0; i < 4; i++) check(a, b, all[random_bits() % all.size()]);
    }
  }
  for (int i = 0; i < count / 4; i++) {
    T a = sample<T>(9), b = sample<T>(9);
    check(a, b, i % 4 ? sample<T>(9) : -a * b);
  }
}

#define DIRECTED(T, mode, name, R, parameters, arguments, reference) \
  { \
    Worst worst{#name, 0}; \
    for_operands<T>([&](T a, T b, T c) { \
      [[maybe_unused]] int64_t n = int64_t(random_bits()) >> random_bits() % 64; \
      R got = LIBRARY(name, R, UNPACK parameters) arguments; \
      fesetround(mode); \
      volatile R want = reference; \
      fesetround(FE_TONEAREST); \
      worst.compare(got, want, a, b); \
    }); \
  }
#define UNPACK(...) __VA_ARGS__
#define ARITHMETIC(T, P, fused, M, mode) \
  DIRECTED(T, mode, P##add_##M, T, (T, T), (a, b), a + b) \
  DIRECTED(T, mode, P##mul_##M, T, (T, T), (a, b), a * b) \
  DIRECTED(T, mode, P##div_##M, T, (T, T), (a, b), a / b) \
  DIRECTED(T, mode, P##sqrt_##M, T, (T), (a), std::sqrt(a)) \
  DIRECTED(T, mode, fused##_##M, T, (T, T, T), (a, b, c), std::fma(a, b, c)) \
  DIRECTED(T, mode, ll2##T##_##M, T, (int64_t), (n), T(n)) \
  DIRECTED(T, mode, ull2##T##_##M, T, (uint64_t), (n), T(Exact(uint64_t(n))))
#define MODE(M, mode) \
  ARITHMETIC(float, f, fmaf, M, mode) \
  ARITHMETIC(double, d, fma, M, mode) \
  DIRECTED(double, mode, double2float_##M, float, (double), (a), float(a))
#define EXPONENTS(T, F) \
  DIRECTED(T, FE_TONEAREST, nextafter##F, T, (T, T), (a, b), std::nextafter(a, b)) \
  DIRECTED(T, FE_TONEAREST, ldexp##F, T, (T, int), (a, n % 2300), std::ldexp(a, n % 2300))

#define EXPECT(condition) \
  if (!(condition) && failures++ < 20) printf("line %d: not true: %s\n", __LINE__, #condition)

template <class T> void parts(T (*frexp)(T, int*), int (*ilogb)(T), T (*remquo)(T, T, int*)) {
  for_operands<T>([&](T a, T b, T) {
    int got, want;
    EXPECT(distance(frexp(a, &got), std::frexp(a, &want)) == 0 && got == want);
    EXPECT(a != a || ilogb(a) == std::ilogb(a));
    T rest = remquo(a, b, &got);
    EXPECT(distance(rest, std::remquo(a, b, &want)) == 0 && (rest != rest || got % 8 == want % 8));
  });
}

template <class I, class T> void saturates(I (*convert)(T)) {
  for_operands<T>([&](T a, T, T) {
    EXPECT(a != a || convert(a) == I(std::clamp<Exact>(a, Limits<I>::min(), Limits<I>::max())));
  });
}
#define CONVERSIONS(T) \
  saturates(LIBRARY(T##2int, int, T)), saturates(LIBRARY(T##2uint, unsigned, T)), \
      saturates(LIBRARY(T##2ll, int64_t, T)), saturates(LIBRARY(T##2ull, uint64_t, T))

// The value of a finite 16-bit float with so many fraction bits.
static __float128 widen(unsigned h, int fraction) {
  int field = (h & 0x7fff) >> fraction, bias = (1 << (14 - fraction)) - 1;
  int mantissa = (h & ((1 << fraction) - 1)) | (field != 0) << fraction;
  return std::ldexp(h >> 15 ? -mantissa : mantissa, std::max(field, 1) - bias - fraction);
}

// Neither neighbour of the result is nearer to the truth.
static void fma16(unsigned (*fma)(unsigned, unsigned, unsigned), int fraction) {
  auto operand = [&] {
    return unsigned((random_bits() & 0x8000) | (0x4000 - (8 << fraction) + random_bits() % (12 << fraction)));
  };
  for (int i = 0; i < count; i++) {
    unsigned a = operand(), b = operand(), c = operand(), got = fma(a, b, c);
    auto error = [&](unsigned h) {
      __float128 difference = widen(a, fraction) * widen(b, fraction) + widen(c, fraction) - widen(h, fraction);
      return difference * difference;
    };
    EXPECT(error(got) <= error(got + 1) && (!(got & 0x7fff) || error(got) <= error(got - 1)));
  }
}

#define WORDS(name, ...) LIBRARY(name, unsigned, unsigned, unsigned, unsigned)(__VA_ARGS__)
#define SIMD(name, a, b) LIBRARY(name, unsigned, unsigned, unsigned)(a, b)

static void integers() {
  for (int i = 0; i < count; i++) {
    uint64_t a = random_bits(), b = random_bits();
    EXPECT(LIBRARY(umul64hi, uint64_t, uint64_t, uint64_t)(a, b) == __uint128_t(a) * b >> 64);
    EXPECT(LIBRARY(mul64hi, int64_t, int64_t, int64_t)(a, b) == __int128(int64_t(a)) * int64_t(b) >> 64);
  }
  EXPECT(WORDS(byte_perm, 0x33221100, 0x77665544, 0x4f20) == 0x44772200);
  EXPECT(WORDS(fns, 0xaaaaaaaa, 3, 1) == 3 && WORDS(fns, 0xaaaaaaaa, 2, -1) == 1 && WORDS(fns, 6, 0, 3) == ~0u);
  EXPECT(WORDS(dp4a, 0xff020304, 0x05060708, 1) == 61 && WORDS(udp4a, 0xff000000, 0x02000000, 0) == 510);
  EXPECT(WORDS(dp2a_hi, 0xffff0002, 0x03040506, 0) == 5);
  EXPECT(SIMD(mul24, 0x01ffffff, 5) == -5u && SIMD(umul24, 0x01000002, 5) == 10);
  EXPECT(SIMD(vaddss4, 0x7f80ff01, 0x01ff0101) == 0x7f800002 && SIMD(vsubus2, 0x00010005, 0x00020003) == 2);
  EXPECT(SIMD(vcmplts4, 0xff010203, 0x00000303) == 0xff00ff00 && SIMD(vsetltu2, 0xffff0001, 0x00010002) == 1);
  EXPECT(SIMD(vsads4, 0x80000001, 0x7f000003) == 257 && SIMD(vavgs2, 0xffff0001, 0xfffe0002) == 0xfffe0002);
}

void test_exact(int samples) {
  count = samples;
  MODE(rz, FE_TOWARDZERO) MODE(ru, FE_UPWARD) MODE(rd, FE_DOWNWARD)
  EXPONENTS(float, f) EXPONENTS(double, )
  parts(LIBRARY(frexpf, float, float, int*), LIBRARY(ilogbf, int, float), LIBRARY(remquof, float, float, float, int*));
  parts(LIBRARY(frexp, double, double, int*), LIBRARY(ilogb, int, double),
        LIBRARY(remquo, double, double, double, int*));
  CONVERSIONS(float), CONVERSIONS(double);
  fma16(LIBRARY(fma_half, unsigned, unsigned, unsigned, unsigned), 10);
  fma16(LIBRARY(fma_bfloat16, unsigned, unsigned, unsigned, unsigned), 7);
  integers();
}
