// The types of the HIP runtime API.
#pragma once
#include "api_base.h"

typedef void (*hipHostFn_t)(void* data);
typedef void* hipDeviceptr_t;
#include "generated/hip_types.h"
