/* cuFloatComplex and cuDoubleComplex. */
#pragma once
#include "anychip/complex.h"

__ANYCHIP_COMPLEX_API(cu)
