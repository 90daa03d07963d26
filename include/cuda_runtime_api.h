// The functions of the CUDA runtime API.
#pragma once
#define __CUDA_RUNTIME_API_H__

#include "driver_types.h"

#define CUDART_VERSION 12040

ANYCHIP_BEGIN_C
#include "anychip/generated/cuda_functions.h"
ANYCHIP_END_C

#include "anychip/device_launch.h"

#define ANYCHIP_API(name) cuda##name
#define ANYCHIP_MAKE(name) make_cuda##name
#define ANYCHIP_STATUS cudaError_t
#include "anychip/api_overloads.h"
#undef ANYCHIP_API
#undef ANYCHIP_MAKE
#undef ANYCHIP_STATUS

#ifdef __cplusplus
inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }

// Graph functions as CUDA 11 and CUDA 13 declare them.
inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph, cudaGraphNode_t*, char*, size_t) {
  return cudaGraphInstantiate(executable, graph, 0);
}
inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphNode_t* node,
                                       cudaGraphExecUpdateResult* result) {
  cudaGraphExecUpdateResultInfo info = {};
  cudaError_t status = cudaGraphExecUpdate(executable, graph, &info);
  if (node) *node = info.errorNode;
  if (result) *result = info.result;
  return status;
}
inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to,
                                            const void* data, size_t count) {
  return cudaGraphAddDependencies_v2(graph, from, to, data, count);
}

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
