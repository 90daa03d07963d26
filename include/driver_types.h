// The types of the CUDA runtime API.
#pragma once
#define __DRIVER_TYPES_H__

#include "anychip/api_base.h"
#ifdef __ANYCHIP_HIP_TYPES
#include "anychip/hip_types.h"
#endif

typedef void (*cudaHostFn_t)(void* data);
#include "anychip/generated/cuda_types.h"

#ifndef CUDARTAPI
#define CUDARTAPI
#endif
#define CUDART_CB

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)
#define cudaStreamAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaStreamAttributeSynchronizationPolicy cudaLaunchAttributeSynchronizationPolicy
#define cudaStreamAttributePriority cudaLaunchAttributePriority
#define cudaKernelNodeAttributeAccessPolicyWindow cudaLaunchAttributeAccessPolicyWindow
#define cudaKernelNodeAttributeCooperative cudaLaunchAttributeCooperative
#define cudaKernelNodeAttributePriority cudaLaunchAttributePriority

enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100,
};

typedef cudaError cudaError_t;
typedef struct CUuuid_st cudaUUID_t;
typedef unsigned long long cudaGraphConditionalHandle;
typedef const struct cudaArray* cudaArray_const_t;

typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void* data);
