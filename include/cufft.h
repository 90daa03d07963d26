/* cuFFT. */
#pragma once
#include "cuComplex.h"
#include "cuda_runtime_api.h"
#include "library_types.h"

#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 2
#define CUFFT_VER_PATCH 0
#define CUFFT_VERSION 11200
#define CUFFTAPI

#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1
#define CUFFT_PLAN_NULL -1

typedef int cufftHandle;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;

ANYCHIP_BEGIN_C
#include "anychip/generated/cufft.h"
ANYCHIP_END_C

typedef cufftResult cufftResult_t;
typedef cufftType cufftType_t;
