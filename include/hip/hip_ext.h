// HIP's launches that record events around a kernel.
#pragma once
#define HIP_INCLUDE_HIP_HIP_EXT_H

#include "hip_runtime.h"

#ifdef __cplusplus
#include <tuple>
#include <type_traits>

namespace __anychip {
template <class... Parameters, class... Arguments>
inline void __launch_between(void (*kernel)(Parameters...), dim3 grid, dim3 block, unsigned shared_bytes,
                             hipStream_t stream, hipEvent_t start, hipEvent_t stop, unsigned flags,
                             Arguments... arguments) {
  [&](Parameters... converted) {
    void* addresses[] = {(void*)&converted..., nullptr};
    (void)hipExtLaunchKernel((const void*)kernel, grid, block, addresses, shared_bytes, stream, start, stop, flags);
  }(arguments...);
}
}  // namespace __anychip

// The default type lets the arguments choose among a template's kernels.
template <class... Arguments, class Kernel = void (*)(Arguments...)>
inline void hipExtLaunchKernelGGL(Kernel kernel, const dim3& grid, const dim3& block, unsigned shared_bytes,
                                  hipStream_t stream, hipEvent_t start, hipEvent_t stop, unsigned flags,
                                  Arguments... arguments) {
  __anychip::__launch_between(kernel, grid, block, shared_bytes, stream, start, stop, flags, arguments...);
}
#endif
