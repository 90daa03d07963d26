/* The HIP runtime API and device language. */
#pragma once
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H

#include "../device_functions.h"

#include "../device_launch_parameters.h"
#include "hip_runtime_api.h"
#include "hip_vector_types.h"

#ifdef __cplusplus
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#endif

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(symbol) symbol
#endif

/* The second macro sees the kernel's name after expansion, when it may hold commas. */
#define hipLaunchKernelGGL(kernel, ...) __ANYCHIP_LAUNCH((kernel), __VA_ARGS__)
#define __ANYCHIP_LAUNCH(kernel, grid, block, shared, stream, ...) \
  do { \
    kernel<<<(grid), (block), (shared), (stream)>>>(__VA_ARGS__); \
  } while (0)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

#ifdef __CUDA__
/* The scopes of clang's __hip_atomic builtins. */
#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5

__ANYCHIP_DEVICE unsigned __lane_id() { return __nvvm_read_ptx_sreg_laneid(); }
__ANYCHIP_DEVICE unsigned long long __lanemask_lt() { return (1u << __lane_id()) - 1; }
__ANYCHIP_DEVICE unsigned long long __lanemask_eq() { return 1u << __lane_id(); }
__ANYCHIP_DEVICE unsigned long long __lanemask_gt() { return ~1u << __lane_id(); }
__ANYCHIP_DEVICE unsigned long long __ballot64(int predicate) { return __ballot(predicate); }
template <class __T> __ANYCHIP_DEVICE unsigned long long __match_any(__T value) {
  return __match_any_sync(__activemask(), value);
}
template <class __T> __ANYCHIP_DEVICE unsigned long long __match_all(__T value, int* all) {
  return __match_all_sync(__activemask(), value, all);
}
__ANYCHIP_DEVICE long long __clock64() { return clock64(); }
__ANYCHIP_DEVICE long long __clock() { return clock64(); }
__ANYCHIP_DEVICE long long wall_clock64() { return clock64(); }

#define __ANYCHIP_ATOMIC_ALIASES(name) \
  template <class __T> __ANYCHIP_DEVICE __T safeAtomic##name(__T* p, typename __anychip::__exactly<__T>::type v) { \
    return atomic##name(p, v); \
  } \
  template <class __T> __ANYCHIP_DEVICE __T unsafeAtomic##name(__T* p, typename __anychip::__exactly<__T>::type v) { \
    return atomic##name(p, v); \
  }
__ANYCHIP_ATOMIC_ALIASES(Add) __ANYCHIP_ATOMIC_ALIASES(Min) __ANYCHIP_ATOMIC_ALIASES(Max)
__ANYCHIP_DEVICE void atomicAddNoRet(float* address, float value) { atomicAdd(address, value); }
#endif
