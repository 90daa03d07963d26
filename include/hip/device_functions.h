/* Another name for hip_runtime.h. */
#pragma once
#include "hip_runtime.h"
