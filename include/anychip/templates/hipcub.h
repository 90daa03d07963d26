// What hipCUB has beyond CUB, which enter.h puts in its namespace.
#pragma once
#ifndef __HIP__
#error "hipCUB needs a source that hipcc compiles as HIP"
#endif
#include <cub/thread/thread_operators.cuh>
#include <cub/util_debug.cuh>

#define HIPCUB_VERSION_MAJOR 3
#define HIPCUB_VERSION_MINOR 2
#define HIPCUB_VERSION_PATCH 0
#define HIPCUB_VERSION 300200

#define HIPCUB_NAMESPACE hipcub
#define BEGIN_HIPCUB_NAMESPACE namespace hipcub {
#define END_HIPCUB_NAMESPACE }

#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_FORCEINLINE __forceinline__
#define HIPCUB_SHARED_MEMORY __shared__
#define HIPCUB_RUNTIME_FUNCTION __host__

#define HIPCUB_ARCH 1
#define HIPCUB_WARP_THREADS 32u
#define HIPCUB_DEVICE_WARP_THREADS 32u
#define HIPCUB_HOST_WARP_THREADS 32u
#define HIPCUB_WARP_SIZE_32 32u
#define HIPCUB_WARP_SIZE_64 64u
#define HIPCUB_MAX_WARP_SIZE 64u

#define HipcubDebug(status) ::hipcub::Debug((hipError_t)(status), __FILE__, __LINE__)
#define HipcubLog(...) printf(__VA_ARGS__)
