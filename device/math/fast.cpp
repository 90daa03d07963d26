// __sinf and its kin, which trade accuracy and range for speed.
#include "exp.h"
#include "log.h"

using K = Known<float>;

// x = pi (k + f). The result stays within [-1, 1] for any x, since kernels hash with huge angles.
struct HalfTurns {
  float f;
  u32 k;
};

INLINE HalfTurns half_turns(float x) {
  float t = x * K::inverse_pi.hi, k = rint(t);
  return {t - k, bits(k + shifter<float>)};
}

INLINE float fast_sin(float x) {
  auto [f, k] = half_turns(x);
  return negate_if_odd(f * K::fast_sin(f * f), k);
}

INLINE float fast_cos(float x) {
  auto [f, k] = half_turns(x);
  return negate_if_odd(fma(K::fast_cos(f * f), f * f, 1), k);
}

INLINE float fast_log2(float x) {
  auto [f, e] = near_one(x);
  return or_special_log(fma(f, K::fast_log2(f), e), x);
}

extern "C" {
float __anychip_fast_dividef(float x, float y) { return x / y; }
float __anychip_fast_sinf(float x) { return fast_sin(x); }
float __anychip_fast_cosf(float x) { return fast_cos(x); }
float __anychip_fast_tanf(float x) { return fast_sin(x) / fast_cos(x); }
void __anychip_fast_sincosf(float x, float* s, float* c) { *s = fast_sin(x), *c = fast_cos(x); }
// The accurate forms of these three cost no more.
float __anychip_fast_expf(float x) { return exp(x); }
float __anychip_fast_exp10f(float x) { return exp10(x); }
float __anychip_fast_logf(float x) { return log(x); }
float __anychip_fast_log2f(float x) { return fast_log2(x); }
float __anychip_fast_log10f(float x) { return fast_log2(x) * K::log10_2.hi; }
float __anychip_fast_powf(float x, float y) { return y == 2 ? x * x : exp2(y * fast_log2(x)); }
}
