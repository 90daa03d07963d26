/* hipFFT. */
#pragma once
#include "../hip/hip_complex.h"
#include "../hip/hip_runtime_api.h"
#include "../hip/library_types.h"

#define hipfftVersionMajor 1
#define hipfftVersionMinor 0
#define hipfftVersionPatch 20

#define HIPFFT_FORWARD -1
#define HIPFFT_BACKWARD 1

/* Programs for AMD take a plan for a pointer, and set it to null. It holds a cufftHandle. */
typedef struct hipfftHandle_t* hipfftHandle;
typedef float hipfftReal;
typedef double hipfftDoubleReal;
typedef hipComplex hipfftComplex;
typedef hipDoubleComplex hipfftDoubleComplex;

ANYCHIP_BEGIN_C
#include "../anychip/generated/hipfft.h"
ANYCHIP_END_C

typedef hipfftResult hipfftResult_t;
typedef hipfftType hipfftType_t;
