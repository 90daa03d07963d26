// Integer intrinsics, and SIMD on the bytes or halves of a word.
#include "base.h"

// Field i of a word, extended to an int.
template <int width, bool is_signed> INLINE int field(u32 word, int i) {
  u32 top = word << (32 - width * (i + 1));
  return is_signed ? int(top) >> (32 - width) : top >> (32 - width);
}

// Adds to c the products of a's fields with b's bytes, from byte `first` on.
template <int width, bool is_signed> INLINE u32 dot(u32 a, u32 b, u32 c, int first) {
  for (int i = 0; i < 32 / width; i++) c += field<width, is_signed>(a, i) * field<8, is_signed>(b, first + i);
  return c;
}

template <int width, bool is_signed, class F> INLINE u32 each_field(u32 a, u32 b, F operation) {
  constexpr int mask = (1 << width) - 1, low = is_signed ? -(1 << (width - 1)) : 0;
  u32 result = 0;
  for (int i = 0; i < 32 / width; i++) {
    int value = operation(field<width, is_signed>(a, i), field<width, is_signed>(b, i), low, low + mask);
    result |= u32(value & mask) << width * i;
  }
  return result;
}

template <int width> INLINE u32 sum_of_fields(u32 word) {
  u32 sum = 0;
  for (int i = 0; i < 32 / width; i++) sum += field<width, false>(word, i);
  return sum;
}

// `value` is an expression of the fields x and y, and of their range, low to high.
#define FIELDWISE(value) \
  [](int x, [[maybe_unused]] int y, [[maybe_unused]] int low, [[maybe_unused]] int high) { return value; }
#define UNARY(name, value) \
  u32 __anychip_v##name##2(u32 a) { return each_field<16, true>(a, 0, FIELDWISE(value)); } \
  u32 __anychip_v##name##4(u32 a) { return each_field<8, true>(a, 0, FIELDWISE(value)); }
#define BINARY(name, is_signed, value) \
  u32 __anychip_v##name##2(u32 a, u32 b) { return each_field<16, is_signed>(a, b, FIELDWISE(value)); } \
  u32 __anychip_v##name##4(u32 a, u32 b) { return each_field<8, is_signed>(a, b, FIELDWISE(value)); }
#define BOTH_SIGNS(name, value) BINARY(name##s, true, value) BINARY(name##u, false, value)
#define SATURATING(name, value) \
  BINARY(name##ss, true, clamp(value, low, high)) BINARY(name##us, false, clamp(value, low, high))
#define TESTS(prefix, truth) \
  BINARY(prefix##eq, false, x == y ? truth : 0) \
  BINARY(prefix##ne, false, x != y ? truth : 0) \
  BOTH_SIGNS(prefix##lt, x < y ? truth : 0) \
  BOTH_SIGNS(prefix##le, x <= y ? truth : 0) \
  BOTH_SIGNS(prefix##gt, x > y ? truth : 0) \
  BOTH_SIGNS(prefix##ge, x >= y ? truth : 0)

extern "C" {
UNARY(abs, abs(x))
UNARY(absss, at_most(abs(x), high))
UNARY(neg, -x)
UNARY(negss, at_most(-x, high))
BINARY(add, false, x + y)
BINARY(sub, false, x - y)
BINARY(haddu, false, (x + y) >> 1)
SATURATING(add, x + y)
SATURATING(sub, x - y)
BOTH_SIGNS(absdiff, abs(x - y))
// Halves round away from zero.
BOTH_SIGNS(avg, (x + y + (x + y >= 0)) >> 1)
BOTH_SIGNS(min, at_most(x, y))
BOTH_SIGNS(max, at_least(x, y))
TESTS(cmp, -1)
TESTS(set, 1)
u32 __anychip_vsads2(u32 a, u32 b) { return sum_of_fields<16>(__anychip_vabsdiffs2(a, b)); }
u32 __anychip_vsadu2(u32 a, u32 b) { return sum_of_fields<16>(__anychip_vabsdiffu2(a, b)); }
u32 __anychip_vsads4(u32 a, u32 b) { return sum_of_fields<8>(__anychip_vabsdiffs4(a, b)); }
u32 __anychip_vsadu4(u32 a, u32 b) { return sum_of_fields<8>(__anychip_vabsdiffu4(a, b)); }

u32 __anychip_dp4a(u32 a, u32 b, u32 c) { return dot<8, true>(a, b, c, 0); }
u32 __anychip_dp2a_lo(u32 a, u32 b, u32 c) { return dot<16, true>(a, b, c, 0); }
u32 __anychip_dp2a_hi(u32 a, u32 b, u32 c) { return dot<16, true>(a, b, c, 2); }
u32 __anychip_udp4a(u32 a, u32 b, u32 c) { return dot<8, false>(a, b, c, 0); }
u32 __anychip_udp2a_lo(u32 a, u32 b, u32 c) { return dot<16, false>(a, b, c, 0); }
u32 __anychip_udp2a_hi(u32 a, u32 b, u32 c) { return dot<16, false>(a, b, c, 2); }

u32 __anychip_mul24(u32 a, u32 b) { return u32(field<24, true>(a, 0)) * field<24, true>(b, 0); }
u32 __anychip_umul24(u32 a, u32 b) { return u32(field<24, false>(a, 0)) * field<24, false>(b, 0); }

// From 32-bit products, which every vector unit has.
u64 __anychip_umul64hi(u64 a, u64 b) {
  u64 a0 = u32(a), a1 = a >> 32, b0 = u32(b), b1 = b >> 32;
  u64 middle = a1 * b0 + (a0 * b0 >> 32);
  return a1 * b1 + (middle >> 32) + ((a0 * b1 + u32(middle)) >> 32);
}
i64 __anychip_mul64hi(i64 a, i64 b) { return __anychip_umul64hi(a, b) - (a < 0 ? b : 0) - (b < 0 ? a : 0); }

u32 __anychip_byte_perm(u32 low, u32 high, u32 selector) {
  u32 result = 0;
  for (int i = 0; i < 4; i++) {
    u32 choice = selector >> 4 * i;
    result |= ((choice & 4 ? high : low) >> 8 * (choice & 3) & 0xff) << 8 * i;
  }
  return result;
}

// The position of the offset-th set bit, counting from `base` upwards or downwards. Offset 0 looks at `base` alone.
u32 __anychip_fns(u32 mask, u32 base, int offset) {
  if (offset == 0) return base < 32 && mask >> base & 1 ? base : ~0u;
  int step = offset > 0 ? 1 : -1;
  for (u32 position = base; position < 32; position += step) {
    if (mask >> position & 1 && (offset -= step) == 0) return position;
  }
  return ~0u;
}
}
