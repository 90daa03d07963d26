// hipGetBackendNativeHandles and hipInitFromNativeHandles are declared with the rest of the runtime.
#pragma once
#include "hip_runtime_api.h"
