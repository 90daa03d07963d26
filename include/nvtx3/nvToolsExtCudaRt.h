/* NVTX names for the objects of the runtime API. */
#pragma once
#pragma GCC system_header
#include "../cuda_runtime_api.h"
#include "nvToolsExt.h"

__NVTX_NAME(CudaDevice, int)
__NVTX_NAME(CudaStream, cudaStream_t)
__NVTX_NAME(CudaEvent, cudaEvent_t)
#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA
