/* The HIP runtime API and device language. */
#pragma once
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H

#include "../device_functions.h"

#include "../device_launch_parameters.h"
#include "hip_runtime_api.h"
#include "hip_vector_types.h"

#ifdef __cplusplus
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <thread>
#else
#include <stdbool.h>
#endif

#include "../anychip/hip_device.h"

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(symbol) symbol
#endif

/* The second macro sees the kernel's name after expansion, when it may hold commas. */
#define hipLaunchKernelGGL(kernel, ...) __ANYCHIP_LAUNCH((kernel), __VA_ARGS__)
#define __ANYCHIP_LAUNCH(kernel, grid, block, shared, stream, ...) \
  do { \
    kernel<<<(grid), (block), (shared), (stream)>>>(__VA_ARGS__); \
  } while (0)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z
