// The HIP runtime API.
#pragma once
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

#include "../anychip/hip_types.h"
#include "hip_version.h"

// clang makes each kernel's host stub call cudaLaunchKernel.
#ifdef __CUDA__
#include "../cuda_runtime_api.h"
#endif

#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)
#define hipCpuDeviceId (-1)
#define hipInvalidDeviceId (-2)
#define hipStreamAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipStreamAttributeSynchronizationPolicy hipLaunchAttributeSynchronizationPolicy
#define hipStreamAttributePriority hipLaunchAttributePriority
#define hipKernelNodeAttributeAccessPolicyWindow hipLaunchAttributeAccessPolicyWindow
#define hipKernelNodeAttributeCooperative hipLaunchAttributeCooperative
#define hipKernelNodeAttributePriority hipLaunchAttributePriority
#define HIP_SYMBOL(name) name
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void*)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void*)2)
#define HIP_LAUNCH_PARAM_END ((void*)3)

typedef int hipDevice_t;
typedef struct ihipMemGenericAllocationHandle* hipMemGenericAllocationHandle_t;
typedef struct hipArray hipArray;
typedef struct hipMipmappedArray hipMipmappedArray;
typedef const struct hipArray* hipArray_const_t;

typedef void (*hipStreamCallback_t)(hipStream_t stream, hipError_t status, void* data);

ANYCHIP_BEGIN_C
#include "../anychip/generated/hip_functions.h"
ANYCHIP_END_C

#define ANYCHIP_API(name) hip##name
#define ANYCHIP_MAKE(name) make_hip##name
#define ANYCHIP_STATUS hipError_t
#include "../anychip/api_overloads.h"
#undef ANYCHIP_API
#undef ANYCHIP_MAKE
#undef ANYCHIP_STATUS
#include "../anychip/texture_references.h"

#ifdef __cplusplus
template <class T> inline hipError_t hipHostMalloc(T** pointer, size_t size, unsigned flags = 0) {
  return hipHostMalloc((void**)pointer, size, flags);
}
template <class T> inline hipError_t hipHostAlloc(T** pointer, size_t size, unsigned flags = 0) {
  return hipHostMalloc((void**)pointer, size, flags);
}
template <class T> inline hipError_t hipMallocHost(T** pointer, size_t size) {
  return hipMallocHost((void**)pointer, size);
}
#endif
