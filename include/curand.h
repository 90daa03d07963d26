/* cuRAND's host API. */
#pragma once
#include "cuda_runtime.h"
#include "library_types.h"

#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 5
#define CURAND_VERSION 10305
#define CURANDAPI

ANYCHIP_BEGIN_C
#include "anychip/generated/curand.h"
ANYCHIP_END_C

#ifdef __cplusplus
typedef curandStatus_t curandStatus;
typedef curandRngType_t curandRngType;
typedef curandOrdering_t curandOrdering;
#endif
