// Math from the card's special function unit, where that is faster than the portable form and within CUDA's bounds.
#include "../math/exp.h"

using K = Known<float>;

// The exponent of the result is found in [-126, 126], and the unit covers the rest: overflow, underflow and NaN.
INLINE float unit_exp(float x) {
  float share = __nvvm_saturate_f(fma(x, K::log2_e.hi / 252, 0.5));
  float shifted = __nvvm_fma_rm_f(share, 252, shifter<float> + 1), k = shifted - (shifter<float> + bias<float>);
  float r = fma(x, K::log2_e.lo, fma(x, K::log2_e.hi, -k));
  return __nvvm_ex2_approx_ftz_f(r) * from_bits<float>(bits(shifted) << fraction_bits<float>);
}

INLINE float unit_tanh(float x) {
  float a = abs(x), square = a * a, growth = __nvvm_ex2_approx_ftz_f(a * (2 * K::log2_e.hi));
  float far = fma(__nvvm_rcp_approx_ftz_f(growth + 1), -2, 1);
  return copysign(a < 0.625f ? fma(square * K::tanh(square), a, a) : far, x);
}

// A branch costs a card less than selecting the special values.
INLINE double branching_exp(double x) {
  using K = Known<double>;
  auto [shifted, k, r] = reduce_exponent(x, K::log2_e.hi, K::ln2.hi);
  double near_one = exp_near_zero(fma(k, -K::ln2.lo, r));
  // The high word of 708.
  if (__builtin_expect((u32(bits(x) >> 32) & 0x7fffffff) >= 0x40862000, false))
    return saturate(scale(near_one, shifted), x, K::ln2.hi);
  u32 high = u32(bits(near_one) >> 32) + ((u32(bits(shifted)) - 2 * bias<double>) << 20);
  return __nvvm_lohi_i2d(u32(bits(near_one)), high);
}

extern "C" {
float __anychip_expf(float x) { return unit_exp(x); }
double __anychip_exp(double x) { return branching_exp(x); }
float __anychip_exp2f(float x) { return __nvvm_ex2_approx_f(x); }
float __anychip_tanhf(float x) { return unit_tanh(x); }
float __anychip_rsqrtf(float x) { return __nvvm_rsqrt_approx_f(x); }
double __anychip_rsqrt(double x) { return __nvvm_rsqrt_approx_d(x); }

float __anychip_fast_dividef(float x, float y) { return __nvvm_div_approx_f(x, y); }
float __anychip_fast_sinf(float x) { return __nvvm_sin_approx_f(x); }
float __anychip_fast_cosf(float x) { return __nvvm_cos_approx_f(x); }
float __anychip_fast_tanf(float x) { return __nvvm_div_approx_f(__nvvm_sin_approx_f(x), __nvvm_cos_approx_f(x)); }
void __anychip_fast_sincosf(float x, float* s, float* c) { *s = __nvvm_sin_approx_f(x), *c = __nvvm_cos_approx_f(x); }
float __anychip_fast_expf(float x) { return __nvvm_ex2_approx_f(x * K::log2_e.hi); }
float __anychip_fast_exp10f(float x) { return __nvvm_ex2_approx_f(x * K::log2_10.hi); }
float __anychip_fast_logf(float x) { return __nvvm_lg2_approx_f(x) * K::ln2.hi; }
float __anychip_fast_log2f(float x) { return __nvvm_lg2_approx_f(x); }
float __anychip_fast_log10f(float x) { return __nvvm_lg2_approx_f(x) * K::log10_2.hi; }
float __anychip_fast_powf(float x, float y) { return y == 2 ? x * x : __nvvm_ex2_approx_f(y * __nvvm_lg2_approx_f(x)); }
}
