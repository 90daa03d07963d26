/* cuBLASLt. */
#pragma once
#include "anychip/blas_lt.h"
#include "cublas_v2.h"

ANYCHIP_BEGIN_C
__ANYCHIP_LT_TYPES(cublas)
#include "anychip/generated/cublasLt.h"
__ANYCHIP_LT_INITIALISERS(cublas, cudaDataType)
ANYCHIP_END_C
