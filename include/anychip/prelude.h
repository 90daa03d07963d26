// The C and C++ libraries on the device. This comes before any other header, because a `using` declaration in
// namespace std sees only the overloads that were declared before it.
#pragma once
#pragma GCC system_header
#include "../host_defines.h"

#include "libc.h"
#include "math.h"

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <new>
#include <utility>

#include "host_math.h"
#include "min_max.h"

// The driver writes this for a __shared__ variable that has a constructor or destructor, neither of which is run.
#define __ANYCHIP_UNCONSTRUCTED(name) \
  static __shared__ __attribute__((aligned(__alignof__(__anychip_type_##name)))) \
      __anychip_unconstructed<__anychip_type_##name> __anychip_storage_##name; \
  constexpr __anychip_type_##name& name = __anychip_storage_##name.value;
template <class T> union __anychip_unconstructed {
  T value;
  __host__ __device__ __anychip_unconstructed() {}
  __host__ __device__ ~__anychip_unconstructed() {}
};

#ifdef __CLANG_RDC__
// Clang leaves out the image of a file that has no kernel or variable, though other files may call its functions.
static __device__ __attribute__((used)) char __anychip_keep_image;
#endif
