// The distributions of cuRAND's device API, by its formulas, and a macro that gives them a library's names.
#pragma once
#include <math.h>

#include "random_engines.h"

// What curandCreatePoissonDistribution makes. The columns of a square histogram follow it. Without any, the normal
// distribution is used.
struct __anychip_discrete {
  double mean;
  unsigned long long columns;
};

namespace __anychip_random {
// Uniform values, in (0, 1].

constexpr double __word_step = 1.0 / (1ull << 32), __double_step = 1.0 / (1ull << 53);

__ANYCHIP_BOTH float __to_float(unsigned x) { return x * float(__word_step) + float(__word_step / 2); }
__ANYCHIP_BOTH double __to_double(unsigned x) { return x * __word_step + __word_step; }
__ANYCHIP_BOTH double __to_double(unsigned low, unsigned high) {
  return (low ^ (__count)high << 21) * __double_step + __double_step / 2;
}

__ANYCHIP_BOTH double __uniform_double(__mrg* s) { return __step(s) * (1.0 / __mrg_modulus); }
__ANYCHIP_BOTH double __uniform_double(__philox* s) { return __to_double(__bits(s)); }
__ANYCHIP_BOTH double __uniform_double(__xorwow* s) {
  unsigned low = __bits(s);
  return __to_double(low, __bits(s));
}

template <class __State> __ANYCHIP_BOTH float __uniform(__State* s) { return __to_float(__bits(s)); }
__ANYCHIP_BOTH float __uniform(__mrg* s) { return __uniform_double(s); }

template <class __State> __ANYCHIP_BOTH float2 __uniform2(__State* s) { return {__uniform(s), __uniform(s)}; }
template <class __State> __ANYCHIP_BOTH double2 __uniform2_double(__State* s) {
  return {__uniform_double(s), __uniform_double(s)};
}
__ANYCHIP_BOTH double2 __uniform2_double(__philox* s) {
  uint4 x = __bits4(s);
  return {__to_double(x.x, x.y), __to_double(x.z, x.w)};
}

__ANYCHIP_BOTH float4 __uniform4(__philox* s) {
  uint4 x = __bits4(s);
  return {__to_float(x.x), __to_float(x.y), __to_float(x.z), __to_float(x.w)};
}

__ANYCHIP_BOTH float4 __join(float2 a, float2 b) { return {a.x, a.y, b.x, b.y}; }
__ANYCHIP_BOTH double4 __join(double2 a, double2 b) { return {a.x, a.y, b.x, b.y}; }

__ANYCHIP_BOTH double4 __uniform4_double(__philox* s) {
  double2 first = __uniform2_double(s);
  return __join(first, __uniform2_double(s));
}

// Normal values, by the transform of Box and Muller.

__ANYCHIP_BOTH float2 __box_muller(float2 uniform) {
  float radius = sqrtf(-2 * logf(uniform.x)), angle = uniform.y * float(2 * M_PI), sine, cosine;
#ifdef __ANYCHIP_DEVICE_PASS
  __sincosf(angle, &sine, &cosine);
#else
  sine = sinf(angle), cosine = cosf(angle);
#endif
  return {sine * radius, cosine * radius};
}

__ANYCHIP_BOTH double2 __box_muller(double2 uniform) {
  double radius = sqrt(-2 * log(uniform.x)), sine, cosine;
#ifdef __ANYCHIP_DEVICE_PASS
  sincospi(2 * uniform.y, &sine, &cosine);
#else
  sine = sin(2 * M_PI * uniform.y), cosine = cos(2 * M_PI * uniform.y);
#endif
  return {sine * radius, cosine * radius};
}

template <class __State> __ANYCHIP_BOTH float2 __normal2(__State* s) { return __box_muller(__uniform2(s)); }
template <class __State> __ANYCHIP_BOTH double2 __normal2_double(__State* s) {
  return __box_muller(__uniform2_double(s));
}

__ANYCHIP_BOTH float4 __normal4(__philox* s) {
  float4 u = __uniform4(s);
  return __join(__box_muller(float2{u.x, u.y}), __box_muller(float2{u.z, u.w}));
}

__ANYCHIP_BOTH double4 __normal4_double(__philox* s) {
  double2 first = __normal2_double(s);
  return __join(first, __normal2_double(s));
}

__ANYCHIP_BOTH float2 __log_normal(float2 v, float mean, float deviation) {
  return {expf(mean + deviation * v.x), expf(mean + deviation * v.y)};
}
__ANYCHIP_BOTH double2 __log_normal(double2 v, double mean, double deviation) {
  return {exp(mean + deviation * v.x), exp(mean + deviation * v.y)};
}
__ANYCHIP_BOTH float4 __log_normal(float4 v, float mean, float deviation) {
  return __join(__log_normal(float2{v.x, v.y}, mean, deviation), __log_normal(float2{v.z, v.w}, mean, deviation));
}
__ANYCHIP_BOTH double4 __log_normal(double4 v, double mean, double deviation) {
  return __join(__log_normal(double2{v.x, v.y}, mean, deviation), __log_normal(double2{v.z, v.w}, mean, deviation));
}

enum { __kept_normal = 1, __kept_log_normal = 2 };

// The kept value, if it is of this kind, or else the first of a new pair.
template <class __T, class __Make> __ANYCHIP_BOTH __T __one_of_pair(int kind, int& flag, __T& kept, __Make make) {
  if (flag == kind) return flag = 0, kept;
  auto pair = make();
  return flag = kind, kept = pair.y, pair.x;
}

template <class __State> __ANYCHIP_BOTH float __normal(__State* s) {
  return __one_of_pair(__kept_normal, s->boxmuller_flag, s->boxmuller_extra, [=] { return __normal2(s); });
}

template <class __State> __ANYCHIP_BOTH double __normal_double(__State* s) {
  auto make = [=] { return __normal2_double(s); };
  return __one_of_pair(__kept_normal, s->boxmuller_flag_double, s->boxmuller_extra_double, make);
}

template <class __State> __ANYCHIP_BOTH float __log_normal(__State* s, float mean, float deviation) {
  auto make = [=] { return __log_normal(__normal2(s), mean, deviation); };
  return __one_of_pair(__kept_log_normal, s->boxmuller_flag, s->boxmuller_extra, make);
}

template <class __State> __ANYCHIP_BOTH double __log_normal_double(__State* s, double mean, double deviation) {
  auto make = [=] { return __log_normal(__normal2_double(s), mean, deviation); };
  return __one_of_pair(__kept_log_normal, s->boxmuller_flag_double, s->boxmuller_extra_double, make);
}

// Poisson values: Knuth's product for small means, rejection for middling ones, and the normal distribution above.

constexpr double __middling_mean = 64, __large_mean = 4000;

__ANYCHIP_BOTH unsigned __rounded(double normal, double mean) { return sqrt(mean) * normal + mean + 0.5; }

// Candidates come from a squared logistic curve that is close to the distribution function. Its coefficients are those
// that cuRAND's sequences depend on.
template <class __State> __ANYCHIP_BOTH unsigned __poisson_by_rejection(__State* s, float mean) {
  float slope = 1.43248035f / sqrtf(mean - 0.124009793f) + 0.000253610749f;
  float shift = 0.210967349f / sqrtf(mean - 1.97381164f) + 0.942017341f;
  auto curve = [=](float count) {
    float root = 1 + expf(slope * (mean - count) - shift);
    return 1 / (root * root);
  };
  for (;;) {
    float count = floorf(mean - (shift + logf(1 / sqrtf(__uniform(s)) - 1)) / slope);
    float envelope = 1.3f * (curve(count + 1) - curve(count)), height = __uniform(s) * envelope;
    if (count < 0 || !(envelope >= 1e-20f)) continue;
    if (height < expf(fmaf(count, logf(mean), -mean) - (float)lgamma(count + 1.0))) return count;
  }
}

template <class __State> __ANYCHIP_BOTH unsigned __poisson(__State* s, double mean) {
  if (mean > __large_mean) return __rounded(__normal_double(s), mean);
  if (mean >= __middling_mean) return __poisson_by_rejection(s, mean);
  unsigned count = 0;
  for (float product = expf((float)mean); (product *= __uniform(s)) > 1;) count++;
  return count;
}

__ANYCHIP_BOTH uint4 __rounded(double4 v, double mean) {
  return {__rounded(v.x, mean), __rounded(v.y, mean), __rounded(v.z, mean), __rounded(v.w, mean)};
}

__ANYCHIP_BOTH uint4 __poisson4(__philox* s, double mean) {
  if (mean > __large_mean) return __rounded(__normal4_double(s), mean);
  unsigned counts[4];
  for (unsigned& count : counts) count = __poisson(s, mean);
  return {counts[0], counts[1], counts[2], counts[3]};
}

__ANYCHIP_BOTH unsigned __look_up(unsigned bits, const __anychip_discrete* table) {
  struct __Column {
    double limit;
    unsigned own, other;
  };
  __count index = (bits + 1ull) * table->columns >> 32;
  __Column column = ((const __Column*)(table + 1))[index - (index == table->columns)];
  return __to_double(bits) < column.limit ? column.own : column.other;
}

template <class __State> __ANYCHIP_BOTH unsigned __discrete(__State* s, const __anychip_discrete* table) {
  return table->columns ? __look_up(__bits(s), table) : __rounded(__normal_double(s), table->mean);
}

__ANYCHIP_BOTH uint4 __discrete4(__philox* s, const __anychip_discrete* table) {
  if (!table->columns) return __rounded(__normal4_double(s), table->mean);
  uint4 x = __bits4(s);
  return {__look_up(x.x, table), __look_up(x.y, table), __look_up(x.z, table), __look_up(x.w, table)};
}

template <class __State>
__ANYCHIP_BOTH void __start(__State* state, __count seed, __count subsequence, __count offset) {
  __State s;
  __seed(&s, seed);
  __skip_subsequences(&s, subsequence);
  __skip(&s, offset);
  *state = s;
}
}  // namespace __anychip_random

// A function of any of the three states, given as `s`.
#define __ANYCHIP_RANDOM_FUNCTION(result, name, parameters, ...) \
  template <class __State, class = decltype(__State::boxmuller_flag)> __ANYCHIP_BOTH result name parameters { \
    using namespace __anychip_random; \
    return __VA_ARGS__; \
  }

// rocRAND's names for several doubles end in the count.
#define __ANYCHIP_COUNT_FIRST(name, count) name##count##_double
#define __ANYCHIP_COUNT_LAST(name, count) name##_double##count

#define __ANYCHIP_RANDOM_API(api, doubles) __ANYCHIP_RANDOM_LIST(__ANYCHIP_RANDOM_FUNCTION, api, doubles)
#define __ANYCHIP_RANDOM_LIST(F, api, doubles) \
  F(void, api##_init, (unsigned long long seed, unsigned long long subsequence, unsigned long long offset, \
                       __State* s), \
    __start(s, seed, subsequence, offset)) \
  F(unsigned, api, (__State* s), __bits(s)) \
  F(uint4, api##4, (__State* s), __bits4(s)) \
  F(float, api##_uniform, (__State* s), __uniform(s)) \
  F(float2, api##_uniform2, (__State* s), __uniform2(s)) \
  F(float4, api##_uniform4, (__State* s), __uniform4(s)) \
  F(double, api##_uniform_double, (__State* s), __uniform_double(s)) \
  F(double2, doubles(api##_uniform, 2), (__State* s), __uniform2_double(s)) \
  F(double4, doubles(api##_uniform, 4), (__State* s), __uniform4_double(s)) \
  F(float, api##_normal, (__State* s), __normal(s)) \
  F(float2, api##_normal2, (__State* s), __normal2(s)) \
  F(float4, api##_normal4, (__State* s), __normal4(s)) \
  F(double, api##_normal_double, (__State* s), __normal_double(s)) \
  F(double2, doubles(api##_normal, 2), (__State* s), __normal2_double(s)) \
  F(double4, doubles(api##_normal, 4), (__State* s), __normal4_double(s)) \
  F(float, api##_log_normal, (__State* s, float m, float d), __log_normal(s, m, d)) \
  F(float2, api##_log_normal2, (__State* s, float m, float d), __log_normal(__normal2(s), m, d)) \
  F(float4, api##_log_normal4, (__State* s, float m, float d), __log_normal(__normal4(s), m, d)) \
  F(double, api##_log_normal_double, (__State* s, double m, double d), __log_normal_double(s, m, d)) \
  F(double2, doubles(api##_log_normal, 2), (__State* s, double m, double d), __log_normal(__normal2_double(s), m, d)) \
  F(double4, doubles(api##_log_normal, 4), (__State* s, double m, double d), __log_normal(__normal4_double(s), m, d)) \
  F(unsigned, api##_poisson, (__State* s, double mean), __poisson(s, mean)) \
  F(uint4, api##_poisson4, (__State* s, double mean), __poisson4(s, mean)) \
  F(unsigned, api##_discrete, (__State* s, const __anychip_discrete* table), __discrete(s, table)) \
  F(uint4, api##_discrete4, (__State* s, const __anychip_discrete* table), __discrete4(s, table))

__ANYCHIP_RANDOM_FUNCTION(void, skipahead, (unsigned long long n, __State* s), __skip(s, n))
__ANYCHIP_RANDOM_FUNCTION(void, skipahead_subsequence, (unsigned long long n, __State* s), __skip_subsequences(s, n))
__ANYCHIP_RANDOM_FUNCTION(void, skipahead_sequence, (unsigned long long n, __State* s), __skip_sequences(s, n))

#define __ANYCHIP_RANDOM_STATES(api) \
  typedef curandStateXORWOW api##State, api##State_t, api##StateXORWOW_t; \
  typedef curandStatePhilox4_32_10 api##StatePhilox4_32_10_t; \
  typedef curandStateMRG32k3a api##StateMRG32k3a_t;
