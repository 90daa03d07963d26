/* hipFloatComplex and hipDoubleComplex. */
#pragma once
#include "../anychip/complex.h"
#include "hip_vector_types.h"

__ANYCHIP_COMPLEX_API(hip)
__ANYCHIP_BOTH float hipCsqabsf(float2 z) { return z.x * z.x + z.y * z.y; }
__ANYCHIP_BOTH double hipCsqabs(double2 z) { return z.x * z.x + z.y * z.y; }
