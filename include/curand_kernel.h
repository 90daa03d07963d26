/* cuRAND's device API. Host code may use it too. */
#pragma once
#include "curand.h"

#include "anychip/random.h"

__ANYCHIP_RANDOM_STATES(curand)
__ANYCHIP_RANDOM_API(curand, __ANYCHIP_COUNT_FIRST)

/* Not documented, but programs with counters of their own call them. */
__ANYCHIP_BOTH uint4 curand_Philox4x32_10(uint4 counter, uint2 key) {
  return __anychip_random::__encrypt(counter, key);
}
__ANYCHIP_BOTH float _curand_uniform(unsigned bits) { return __anychip_random::__to_float(bits); }
