/* threadIdx, blockIdx, blockDim, gridDim and warpSize. */
#pragma once
#include "vector_types.h"

#ifdef __CUDA__
#include <__clang_cuda_builtin_vars.h>

#define __ANYCHIP_INDEX_CONVERSIONS(name) \
  __ANYCHIP_DEVICE __cuda_builtin_##name##_t::operator dim3() const { return dim3(x, y, z); } \
  __ANYCHIP_DEVICE __cuda_builtin_##name##_t::operator uint3() const { return uint3{x, y, z}; }
__ANYCHIP_INDEX_CONVERSIONS(threadIdx)
__ANYCHIP_INDEX_CONVERSIONS(blockIdx)
__ANYCHIP_INDEX_CONVERSIONS(blockDim)
__ANYCHIP_INDEX_CONVERSIONS(gridDim)
#endif
