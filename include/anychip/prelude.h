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

#ifdef __CLANG_RDC__
// Clang leaves out the image of a file that has no kernel or variable, though other files may call its functions.
static __device__ __attribute__((used)) char __anychip_keep_image;
#endif
