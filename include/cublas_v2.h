/* cuBLAS. */
#pragma once
#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#ifdef __cplusplus
#include "cuda_bf16.h"
#include "cuda_fp16.h"
#else
typedef struct __half __half;
#endif

#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 4
#define CUBLAS_VER_PATCH 2
#define CUBLAS_VERSION 120402
#define CUBLASAPI

ANYCHIP_BEGIN_C
#include "anychip/generated/cublas.h"
ANYCHIP_END_C
