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
inline cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                                    const void* data, size_t count, cudaGraphNodeParams* parameters) {
  return cudaGraphAddNode_v2(node, graph, after, data, count, parameters);
}
inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status, unsigned long long* id,
                                            cudaGraph_t* graph, const cudaGraphNode_t** after, const void** data,
                                            size_t* count) {
  if (data) *data = 0;
  return cudaStreamGetCaptureInfo(stream, status, id, graph, after, count);
}
inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, const cudaGraphNode_t* after,
                                                       const void* data, size_t count, unsigned flags) {
  return data ? cudaErrorNotSupported : cudaStreamUpdateCaptureDependencies(stream, after, count, flags);
}

// Advice as CUDA 13 declares it.
inline cudaError_t cudaMemAdvise(const void* pointer, size_t size, cudaMemoryAdvise advice, cudaMemLocation location) {
  return cudaMemAdvise_v2(pointer, size, advice, location);
}
inline cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t size, cudaMemLocation location, unsigned flags,
                                        cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync_v2(pointer, size, location, flags, stream);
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
