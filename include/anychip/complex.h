/* Complex arithmetic on float2 and double2, for cuComplex.h and hip_complex.h. */
#pragma once
#include <math.h>

#include "../vector_functions.h"

/* P is the API's prefix, C the type, T its parts and F the suffix of their functions. */
#define __ANYCHIP_COMPLEX(P, C, T, F) \
  typedef T##2 C; \
  __ANYCHIP_BOTH C make_##C(T re, T im) { return make_##T##2(re, im); } \
  __ANYCHIP_BOTH T P##Creal##F(C z) { return z.x; } \
  __ANYCHIP_BOTH T P##Cimag##F(C z) { return z.y; } \
  __ANYCHIP_BOTH T P##Cabs##F(C z) { return hypot##F(z.x, z.y); } \
  __ANYCHIP_BOTH C P##Conj##F(C z) { return make_##C(z.x, -z.y); } \
  __ANYCHIP_BOTH C P##Cadd##F(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); } \
  __ANYCHIP_BOTH C P##Csub##F(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); } \
  __ANYCHIP_BOTH C P##Cmul##F(C a, C b) { return make_##C(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); } \
  __ANYCHIP_BOTH C P##Cfma##F(C a, C b, C c) { \
    return make_##C(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x); \
  } \
  /* Scaling keeps the squared modulus in range. */ \
  __ANYCHIP_BOTH C P##Cdiv##F(C a, C b) { \
    T scale = 1 / (fabs##F(b.x) + fabs##F(b.y)); \
    C divisor = make_##C(b.x * scale, -b.y * scale); \
    C product = P##Cmul##F(make_##C(a.x * scale, a.y * scale), divisor); \
    T inverse = 1 / (divisor.x * divisor.x + divisor.y * divisor.y); \
    return make_##C(product.x * inverse, product.y * inverse); \
  }

#define __ANYCHIP_COMPLEX_API(P) \
  __ANYCHIP_COMPLEX(P, P##FloatComplex, float, f) \
  __ANYCHIP_COMPLEX(P, P##DoubleComplex, double, ) \
  typedef float2 P##Complex; \
  __ANYCHIP_BOTH float2 make_##P##Complex(float re, float im) { return make_float2(re, im); } \
  __ANYCHIP_BOTH double2 P##ComplexFloatToDouble(float2 z) { return make_double2(z.x, z.y); } \
  __ANYCHIP_BOTH float2 P##ComplexDoubleToFloat(double2 z) { return make_float2((float)z.x, (float)z.y); }
