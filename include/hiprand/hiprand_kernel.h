/* hipRAND's device API. Host code may use it too. */
#pragma once
#include "hiprand.h"

#include "../anychip/random.h"

typedef curandStateXORWOW hiprandStateXORWOW;
typedef curandStatePhilox4_32_10 hiprandStatePhilox4_32_10;
typedef curandStateMRG32k3a hiprandStateMRG32k3a;
__ANYCHIP_RANDOM_STATES(hiprand)
__ANYCHIP_RANDOM_API(hiprand, __ANYCHIP_COUNT_FIRST)
