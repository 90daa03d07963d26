// Lets the same sources serve the CUDA and the HIP project.
#pragma once
#include <stdio.h>

#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_runtime.h>
#define API(name) hip##name
#else
#include <cuda_runtime.h>
#define API(name) cuda##name
#endif

int twice(int);
