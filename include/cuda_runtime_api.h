// The functions of the CUDA runtime API.
#pragma once
#define __CUDA_RUNTIME_API_H__

#include "driver_types.h"

#define CUDART_VERSION 12040

ANYCHIP_BEGIN_C
#include "anychip/generated/cuda_functions.h"
ANYCHIP_END_C

#define ANYCHIP_API(name) cuda##name
#define ANYCHIP_MAKE(name) make_cuda##name
#define ANYCHIP_STATUS cudaError_t
#include "anychip/api_overloads.h"
#undef ANYCHIP_API
#undef ANYCHIP_MAKE
#undef ANYCHIP_STATUS

#ifdef __cplusplus
inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }

template <class T> inline cudaError_t cudaHostAlloc(T** pointer, size_t size, unsigned flags) {
  return cudaHostAlloc((void**)pointer, size, flags);
}
inline cudaError_t cudaMallocHost(void** pointer, size_t size, unsigned flags) {
  return cudaHostAlloc(pointer, size, flags);
}
template <class T> inline cudaError_t cudaMallocHost(T** pointer, size_t size, unsigned flags = 0) {
  return cudaHostAlloc((void**)pointer, size, flags);
}
#endif
