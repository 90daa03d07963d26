/* The CUDA runtime API and device language. nvcc includes this before every CUDA source. */
#pragma once
#pragma GCC system_header
#define __CUDA_RUNTIME_H__

#include "device_functions.h"

#include "cuda_runtime_api.h"
#include "device_launch_parameters.h"
#include "vector_functions.h"
