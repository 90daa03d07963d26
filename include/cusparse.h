/* cuSPARSE. */
#pragma once
#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#ifdef __cplusplus
#include "cuda_fp16.h"
#endif

#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 5
#define CUSPARSE_VER_PATCH 0
#define CUSPARSE_VERSION 12500
#define CUSPARSEAPI

ANYCHIP_BEGIN_C
#include "anychip/generated/cusparse.h"
ANYCHIP_END_C
