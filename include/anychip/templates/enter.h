// Comes before each header of Thrust, CUB, libcu++ or RMM that a program includes, and leave.h undoes it. To those
// libraries the compiler is what it is underneath: clang, compiling CUDA.
#define __ANYCHIP_UPSTREAM

#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDACC_RTC__")
#undef __NVCC__
#undef __CUDACC_RTC__

// Annotations have no effect, so they need not be parsed.
#ifndef CCCL_DISABLE_NVTX
#define CCCL_DISABLE_NVTX
#endif
#ifndef CUDA_VERSION
#define CUDA_VERSION 12040
#endif
