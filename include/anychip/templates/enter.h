// Comes before each header of Thrust, CUB, libcu++ or RMM that a program includes, and leave.h undoes it. To those
// libraries the compiler is what it is underneath, for HIP too: clang, compiling CUDA or plain C++.
#define __ANYCHIP_UPSTREAM

#ifdef __HIP__
#include "../../hip/hip_runtime.h"
#endif
#include "../../cuda_runtime.h"

#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDACC_RTC__")
#undef __NVCC__
#undef __CUDACC_RTC__

#ifdef __HIP__
#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#pragma push_macro("__CUDA_ARCH_LIST__")
#pragma push_macro("CUDA_VERSION")
#pragma push_macro("cub")
#undef cub
#undef __CUDACC__
#undef __CUDA_ARCH__
#undef __CUDA_ARCH_LIST__
// This leaves the name `cub` free, for programs that make it an alias.
#define cub hipcub
#define __CUDACC__
#define __CUDA_ARCH_LIST__ 700
#ifdef __HIP_DEVICE_COMPILE__
#define __CUDA_ARCH__ 700
#endif
#endif

#ifndef CUDA_VERSION
#define CUDA_VERSION 12040
#endif
// Annotations have no effect, so they need not be parsed.
#ifndef CCCL_DISABLE_NVTX
#define CCCL_DISABLE_NVTX
#endif
// RMM needs this from the first header of libcu++ on.
#ifndef LIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE
#define LIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE
#endif
// Programs for CUDA 12.4 and HIP 6.2 use what later releases deprecate.
#ifndef CCCL_IGNORE_DEPRECATED_API
#define CCCL_IGNORE_DEPRECATED_API
#endif
