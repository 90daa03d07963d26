/* hipRAND's host API. */
#pragma once
#include "../hip/hip_runtime.h"
#include "../hip/library_types.h"

#define HIPRAND_VERSION 300000
#define HIPRAND_DEFAULT_MAX_BLOCK_SIZE 256

ANYCHIP_BEGIN_C
#include "../anychip/generated/hiprand.h"
ANYCHIP_END_C

#define HIPRAND_STATUS_NOT_IMPLEMENTED ((hiprandStatus_t)1000)
#ifdef __cplusplus
typedef hiprandStatus_t hiprandStatus;
typedef hiprandRngType_t hiprandRngType;
typedef hiprandOrdering_t hiprandOrdering;
#endif
