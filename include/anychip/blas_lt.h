/* What cublasLt.h and hipblaslt.h share. B is `cublas` or `hipblas`. The sizes are those of NVIDIA's library. */
#pragma once

#define __ANYCHIP_LT_DESCRIPTOR(NAME, WORDS) \
  typedef struct { \
    uint64_t data[WORDS]; \
  } NAME##Opaque_t, *NAME##_t;

#define __ANYCHIP_LT_TYPES(B) \
  __ANYCHIP_LT_DESCRIPTOR(B##LtMatrixLayout, 8) \
  __ANYCHIP_LT_DESCRIPTOR(B##LtMatmulDesc, 32) \
  __ANYCHIP_LT_DESCRIPTOR(B##LtMatmulPreference, 16) \
  typedef struct { \
    uint64_t data[8]; \
  } B##LtMatmulAlgo_t; \
  typedef struct { \
    B##LtMatmulAlgo_t algo; \
    size_t workspaceSize; \
    B##Status_t state; \
    float wavesCount; \
    int reserved[4]; \
  } B##LtMatmulHeuristicResult_t;

/* For descriptors in the program's own memory. */
#define __ANYCHIP_LT_INITIALISERS(B, DATA) \
  static inline B##Status_t B##LtMatrixLayoutInit(B##LtMatrixLayout_t layout, DATA type, uint64_t rows, \
                                                  uint64_t columns, int64_t ld) { \
    return B##LtMatrixLayoutInit_internal(layout, sizeof *layout, type, rows, columns, ld); \
  } \
  static inline B##Status_t B##LtMatmulDescInit(B##LtMatmulDesc_t description, B##ComputeType_t compute, DATA scale) { \
    return B##LtMatmulDescInit_internal(description, sizeof *description, compute, scale); \
  } \
  static inline B##Status_t B##LtMatmulPreferenceInit(B##LtMatmulPreference_t preference) { \
    return B##LtMatmulPreferenceInit_internal(preference, sizeof *preference); \
  }
