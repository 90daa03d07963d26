/* IEEE half precision: __half and __half2. */
#pragma once
#include "../cuda_fp16.h"
