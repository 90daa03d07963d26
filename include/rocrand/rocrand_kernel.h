/* rocRAND's device API. Host code may use it too. */
#pragma once
#include "rocrand.h"

#include "../anychip/random.h"

typedef curandStateXORWOW rocrand_state_xorwow;
typedef curandStatePhilox4_32_10 rocrand_state_philox4x32_10;
typedef curandStateMRG32k3a rocrand_state_mrg32k3a;
__ANYCHIP_RANDOM_API(rocrand, __ANYCHIP_COUNT_LAST)
