/* Cooperative groups. */
#pragma once
#include "hip_runtime.h"

#include "../cooperative_groups.h"
