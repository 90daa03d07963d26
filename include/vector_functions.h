/* make_float4 and its kin. */
#pragma once
#include "vector_types.h"

#define __ANYCHIP_MAKE_VECTORS(V, T) \
  __ANYCHIP_BOTH V##1 make_##V##1(T x) { V##1 v = {x}; return v; } \
  __ANYCHIP_BOTH V##2 make_##V##2(T x, T y) { V##2 v = {x, y}; return v; } \
  __ANYCHIP_BOTH V##3 make_##V##3(T x, T y, T z) { V##3 v = {x, y, z}; return v; } \
  __ANYCHIP_BOTH V##4 make_##V##4(T x, T y, T z, T w) { V##4 v = {x, y, z, w}; return v; }
__ANYCHIP_VECTOR_FAMILIES(__ANYCHIP_MAKE_VECTORS)
