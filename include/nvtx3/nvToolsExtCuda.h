/* NVTX names for the objects of the driver API. */
#pragma once
#pragma GCC system_header
#include "../cuda.h"
#include "nvToolsExt.h"

__NVTX_NAME(CuDevice, CUdevice)
__NVTX_NAME(CuContext, struct CUctx_st*)
__NVTX_NAME(CuStream, CUstream)
__NVTX_NAME(CuEvent, CUevent)
#define nvtxNameCuDevice nvtxNameCuDeviceA
#define nvtxNameCuContext nvtxNameCuContextA
#define nvtxNameCuStream nvtxNameCuStreamA
#define nvtxNameCuEvent nvtxNameCuEventA
