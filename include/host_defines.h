/* Execution and memory space qualifiers. A host compiler sees them as nothing. */
#pragma once

#ifdef __CUDA__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
/* Clang ignores its own `managed` attribute in CUDA mode. */
#define __managed__ __attribute__((device, annotate("anychip.managed")))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif

#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __align__(n)
#define __grid_constant__
#define __maxnreg__(n)
#define __inline_hint__
#define __device_builtin__

#ifndef CUDARTAPI
#define CUDARTAPI
#endif
#ifndef CUDART_CB
#define CUDART_CB
#endif

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define __ANYCHIP_DEVICE_PASS 1
#endif

/* In HIP, CUDA's names for streams, events, pools and errors stand for HIP's types. */
#if defined(__cplusplus) && defined(__HIP_PLATFORM_AMD__)
#define __ANYCHIP_HIP_TYPES
#endif

#define __ANYCHIP_DEVICE __device__ __forceinline__
#define __ANYCHIP_BOTH static __host__ __device__ __forceinline__
/* Lets a program define the same function itself: overload resolution prefers the one that is not a template. */
#define __ANYCHIP_YIELDING template <int = 0>
/* Ends a declaration, making it a name for a pure function of the device library. */
#define __ANYCHIP_LIBRARY(name) __asm__("__anychip_" #name) __attribute__((const, nothrow))
