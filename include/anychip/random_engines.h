// XORWOW, Philox4x32-10 and MRG32k3a, for the host and the device. The states have cuRAND's layouts and sequences.
//
// The first and the last are linear. To skip n steps, take x^n modulo the step's characteristic polynomial: its
// coefficients weigh the next few states, and their sum is the state that is wanted.
#pragma once
#include "../vector_types.h"
#include "generated/random_jumps.h"

// The second of a pair of normal values waits here. A flag says which distribution it is of.
#define __ANYCHIP_KEPT_NORMALS \
  int boxmuller_flag, boxmuller_flag_double; \
  float boxmuller_extra; \
  double boxmuller_extra_double;

struct curandStateXORWOW {
  unsigned d, v[5];
  __ANYCHIP_KEPT_NORMALS
};

struct curandStatePhilox4_32_10 {
  uint4 ctr, output;
  uint2 key;
  unsigned STATE;  // The next word of `output`.
  __ANYCHIP_KEPT_NORMALS
};

struct curandStateMRG32k3a {
  unsigned s1[3], s2[3];
  __ANYCHIP_KEPT_NORMALS
};

namespace __anychip_random {
typedef unsigned long long __count;
typedef curandStateXORWOW __xorwow;
typedef curandStatePhilox4_32_10 __philox;
typedef curandStateMRG32k3a __mrg;

// XORWOW.

constexpr unsigned __weyl = 362437;

__ANYCHIP_BOTH void __shift(unsigned (&v)[5]) {
  unsigned mixed = v[0] ^ v[0] >> 2, last = v[4];
  for (int i = 0; i < 4; i++) v[i] = v[i + 1];
  v[4] = last ^ last << 4 ^ mixed ^ mixed << 1;
}

__ANYCHIP_BOTH unsigned __bits(__xorwow* s) {
  __shift(s->v);
  return s->v[4] + (s->d += __weyl);
}

// Skips (high * 2^64 + low) * 16^place steps of the shifts.
__ANYCHIP_BOTH void __jump(__xorwow* s, __count low, unsigned high, int place) {
  unsigned v[5] = {s->v[0], s->v[1], s->v[2], s->v[3], s->v[4]};
  for (; low || high; low = low >> 4 | (__count)high << 60, high = 0, place++) {
    if (!(low & 15)) continue;
    const unsigned* polynomial = __anychip_xorwow_jumps[15 * place + (low & 15) - 1];
    unsigned sum[5] = {};
    for (int word = 0; word < 5; word++) {
      unsigned weights = polynomial[word];
      for (int bit = 0; bit < 32; bit++, weights >>= 1) {
        for (int i = 0; i < 5; i++) sum[i] ^= v[i] & -(weights & 1);
        __shift(v);
      }
    }
    for (int i = 0; i < 5; i++) v[i] = sum[i];
  }
  for (int i = 0; i < 5; i++) s->v[i] = v[i];
}

__ANYCHIP_BOTH void __skip(__xorwow* s, __count n) {
  __jump(s, n, 0, 0);
  s->d += __weyl * (unsigned)n;
}

// A subsequence has 2^67 steps, which leave the Weyl sequence where it was.
__ANYCHIP_BOTH void __skip_subsequences(__xorwow* s, __count n) { __jump(s, n << 3, n >> 61, 16); }

__ANYCHIP_BOTH void __seed(__xorwow* s, __count seed) {
  unsigned a = ((unsigned)seed ^ 0xaad26b49) * 1099087573u, b = ((unsigned)(seed >> 32) ^ 0xf7dcefdd) * 2591861531u;
  *s = {a + b + 6615241, {a + 123456789, a ^ 362436069, b + 521288629, b ^ 88675123, a + 5783321}, 0, 0, 0, 0};
}

// Philox.

__ANYCHIP_BOTH uint4 __encrypt(uint4 c, uint2 key) {
#ifdef __clang__
#pragma unroll
#endif
  for (int round = 0; round < 10; round++, key.x += 0x9e3779b9, key.y += 0xbb67ae85) {
    __count first = 0xd2511f53ull * c.x, second = 0xcd9e8d57ull * c.z;
    c = {(unsigned)(second >> 32) ^ c.y ^ key.x, (unsigned)second, (unsigned)(first >> 32) ^ c.w ^ key.y,
         (unsigned)first};
  }
  return c;
}

// Adds to the two halves of the counter.
__ANYCHIP_BOTH void __advance(__philox* s, __count blocks, __count subsequences) {
  __count low = ((__count)s->ctr.y << 32 | s->ctr.x) + blocks;
  __count high = ((__count)s->ctr.w << 32 | s->ctr.z) + subsequences + (low < blocks);
  s->ctr = {(unsigned)low, (unsigned)(low >> 32), (unsigned)high, (unsigned)(high >> 32)};
  s->output = __encrypt(s->ctr, s->key);
}

__ANYCHIP_BOTH unsigned __bits(__philox* s) {
  uint4 block = s->output;
  unsigned index = s->STATE;
  s->STATE = (index + 1) & 3;
  if (index == 3) __advance(s, 1, 0);
  return index & 2 ? (index & 1 ? block.w : block.z) : (index & 1 ? block.y : block.x);
}

__ANYCHIP_BOTH uint4 __bits4(__philox* s) {
  uint4 a = s->output;
  __advance(s, 1, 0);
  uint4 b = s->output;
  if (s->STATE & 2) a = {a.z, a.w, b.x, b.y}, b.x = b.z;
  if (s->STATE & 1) a = {a.y, a.z, a.w, b.x};
  return a;
}

__ANYCHIP_BOTH void __skip(__philox* s, __count n) {
  unsigned words = s->STATE + (n & 3);
  s->STATE = words & 3;
  __advance(s, n / 4 + words / 4, 0);
}

__ANYCHIP_BOTH void __skip_subsequences(__philox* s, __count n) { __advance(s, 0, n); }

__ANYCHIP_BOTH void __seed(__philox* s, __count seed) {
  *s = {{0, 0, 0, 0}, {0, 0, 0, 0}, {(unsigned)seed, (unsigned)(seed >> 32)}, 0, 0, 0, 0, 0};
  __advance(s, 0, 0);
}

// MRG32k3a.

// One of its two recurrences: the next word is A, B and C times the last three, oldest first, modulo M.
template <unsigned __M, int __A, int __B, int __C> struct __recurrence {
  // M is a little below 2^32, so no division is needed.
  __ANYCHIP_BOTH unsigned __reduce(__count value) {
    for (int fold = 0; fold < 2; fold++) value = (value >> 32) * (0u - __M) + (unsigned)value;
    return value >= __M ? value - __M : value;
  }

  __ANYCHIP_BOTH unsigned __accumulate(unsigned a, unsigned b, unsigned c) { return __reduce((__count)a * b + c); }

  __ANYCHIP_BOTH unsigned __step(unsigned (&s)[3]) {
    unsigned next = __reduce((__count)-__A * (__M - s[0]) + (__count)__B * s[1] + (__count)__C * s[2]);
    s[0] = s[1], s[1] = s[2];
    return s[2] = next;
  }

  __ANYCHIP_BOTH uint3 __square(uint3 p) {
    uint3 sum = {0, 0, 0};
    const unsigned weights[3] = {p.z, p.y, p.x};
    for (unsigned weight : weights)
      sum = {__accumulate(weight, p.x, __accumulate(sum.z, __M + __A, 0)),
             __accumulate(weight, p.y, __accumulate(sum.z, __B, sum.x)),
             __accumulate(weight, p.z, __accumulate(sum.z, __C, sum.y))};
    return sum;
  }

  // Makes n jumps by the polynomial p.
  __ANYCHIP_BOTH void __jump(unsigned (&s)[3], uint3 p, __count n) {
    for (; n; n >>= 1, p = __square(p)) {
      if (!(n & 1)) continue;
      unsigned words[5] = {s[0], s[1], s[2]};
      for (int i = 3; i < 5; i++) words[i] = __step(s);
      for (int i = 0; i < 3; i++)
        s[i] = __accumulate(p.x, words[i], __accumulate(p.y, words[i + 1], __accumulate(p.z, words[i + 2], 0)));
    }
  }
};

constexpr unsigned __mrg_modulus = 4294967087;
typedef __recurrence<__mrg_modulus, -810728, 1403580, 0> __mrg_first;
typedef __recurrence<4294944443, -1370589, 0, 527612> __mrg_second;

// Between 1 and the modulus.
__ANYCHIP_BOTH double __step(__mrg* s) {
  unsigned x = __mrg_first::__step(s->s1), y = __mrg_second::__step(s->s2);
  return x - y + (x > y ? 0 : __mrg_modulus);
}

__ANYCHIP_BOTH unsigned __bits(__mrg* s) { return __step(s) * 1.000000048662; }

__ANYCHIP_BOTH void __jump(__mrg* s, const unsigned (&p)[6], __count n) {
  __mrg_first::__jump(s->s1, {p[0], p[1], p[2]}, n);
  __mrg_second::__jump(s->s2, {p[3], p[4], p[5]}, n);
}

__ANYCHIP_BOTH void __skip(__mrg* s, __count n) { __jump(s, {0, 1, 0, 0, 1, 0}, n); }
__ANYCHIP_BOTH void __skip_subsequences(__mrg* s, __count n) { __jump(s, __ANYCHIP_MRG_SUBSEQUENCE, n); }

__ANYCHIP_BOTH void __seed(__mrg* s, __count seed) {
  const unsigned factors[2] = {seed ? (unsigned)seed ^ 0x55555555 : 1, seed ? (unsigned)(seed >> 32) ^ 0xaaaaaaaa : 1};
  *s = {};
  for (int i = 0; i < 3; i++) {
    s->s1[i] = __mrg_first::__accumulate(factors[i & 1], 12345, 0);
    s->s2[i] = __mrg_second::__accumulate(factors[~i & 1], 12345, 0);
  }
}

// Only MRG32k3a tells sequences from subsequences.
template <class __State> __ANYCHIP_BOTH void __skip_sequences(__State* s, __count n) { __skip_subsequences(s, n); }
__ANYCHIP_BOTH void __skip_sequences(__mrg* s, __count n) { __jump(s, __ANYCHIP_MRG_SEQUENCE, n); }
}  // namespace __anychip_random
