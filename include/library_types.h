/* The types that CUDA's libraries share. */
#pragma once
#include "anychip/generated/cuda_data.h"

typedef cudaDataType cudaDataType_t;
typedef enum libraryPropertyType_t { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;
