// CUDA's driver API.
#pragma once
#define __cuda_cuda_h__

#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION 12040
#define CUDAAPI
#define CUDA_CB

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject, CUmemGenericAllocationHandle;
typedef struct CUmemPoolHandle_st* CUmemoryPool;
typedef struct CUuuid_st CUuuid;
typedef void (*CUhostFn)(void* data);
typedef size_t (*CUoccupancyB2DSize)(int block_size);

#define CU_STREAM_LEGACY ((CUstream)1)
#define CU_STREAM_PER_THREAD ((CUstream)2)
#define CU_LAUNCH_PARAM_END ((void*)0)
#define CU_LAUNCH_PARAM_BUFFER_POINTER ((void*)1)
#define CU_LAUNCH_PARAM_BUFFER_SIZE ((void*)2)

#include "anychip/generated/cu_types.h"

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(ANYCHIP_PER_THREAD_STREAM)
#define ANYCHIP_PER_THREAD_STREAM
#endif
#ifdef __cplusplus
extern "C" {
#endif
#include "anychip/generated/cu_functions.h"
#ifdef __cplusplus
}

// CUDA 13's form. No parameter that it adds is supported.
struct CUctxCreateParams {
  void* execAffinityParams;
  int numExecAffinityParams;
  void* cigParams;
};
extern "C++" inline CUresult cuCtxCreate(CUcontext* context, const CUctxCreateParams* more, unsigned flags, CUdevice device) {
  if (more && (more->numExecAffinityParams || more->cigParams)) return CUDA_ERROR_NOT_SUPPORTED;
  return cuCtxCreate(context, flags, device);
}
#endif
