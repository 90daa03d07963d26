// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum hipblasLtEpilogue_t {
  HIPBLASLT_EPILOGUE_DEFAULT = 1,
  HIPBLASLT_EPILOGUE_RELU = 2,
  HIPBLASLT_EPILOGUE_BIAS = 4,
  HIPBLASLT_EPILOGUE_RELU_BIAS = 6,
  HIPBLASLT_EPILOGUE_RELU_AUX = 130,
  HIPBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
  HIPBLASLT_EPILOGUE_DRELU = 136,
  HIPBLASLT_EPILOGUE_DRELU_BGRAD = 152,
  HIPBLASLT_EPILOGUE_GELU = 32,
  HIPBLASLT_EPILOGUE_GELU_BIAS = 36,
  HIPBLASLT_EPILOGUE_GELU_AUX = 160,
  HIPBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
  HIPBLASLT_EPILOGUE_DGELU = 192,
  HIPBLASLT_EPILOGUE_DGELU_BGRAD = 208,
  HIPBLASLT_EPILOGUE_BGRADA = 256,
  HIPBLASLT_EPILOGUE_BGRADB = 512,
} hipblasLtEpilogue_t;
typedef enum hipblasLtMatmulDescAttributes_t {
  HIPBLASLT_MATMUL_DESC_COMPUTE_TYPE = 0,
  HIPBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
  HIPBLASLT_MATMUL_DESC_POINTER_MODE = 2,
  HIPBLASLT_MATMUL_DESC_TRANSA = 3,
  HIPBLASLT_MATMUL_DESC_TRANSB = 4,
  HIPBLASLT_MATMUL_DESC_TRANSC = 5,
  HIPBLASLT_MATMUL_DESC_FILL_MODE = 6,
  HIPBLASLT_MATMUL_DESC_EPILOGUE = 7,
  HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
  HIPBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
  HIPBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE = 14,
  HIPBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 15,
  HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 17,
  HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 18,
  HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER = 19,
  HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER = 20,
  HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER = 21,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 23,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER = 24,
  HIPBLASLT_MATMUL_DESC_FAST_ACCUM = 25,
  HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
} hipblasLtMatmulDescAttributes_t;
typedef enum hipblasLtMatmulPreferenceAttributes_t {
  HIPBLASLT_MATMUL_PREF_SEARCH_MODE = 0,
  HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
  HIPBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 3,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7,
  HIPBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8,
  HIPBLASLT_MATMUL_PREF_MAX_WAVES_COUNT = 9,
  HIPBLASLT_MATMUL_PREF_IMPL_MASK = 12,
} hipblasLtMatmulPreferenceAttributes_t;
typedef enum hipblasLtMatrixLayoutAttribute_t {
  HIPBLASLT_MATRIX_LAYOUT_TYPE = 0,
  HIPBLASLT_MATRIX_LAYOUT_ORDER = 1,
  HIPBLASLT_MATRIX_LAYOUT_ROWS = 2,
  HIPBLASLT_MATRIX_LAYOUT_COLS = 3,
  HIPBLASLT_MATRIX_LAYOUT_LD = 4,
  HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
  HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
  HIPBLASLT_MATRIX_LAYOUT_PLANE_OFFSET = 7,
} hipblasLtMatrixLayoutAttribute_t;
typedef enum hipblasLtOrder_t {
  HIPBLASLT_ORDER_COL = 0,
  HIPBLASLT_ORDER_ROW = 1,
  HIPBLASLT_ORDER_COL32 = 2,
  HIPBLASLT_ORDER_COL4_4R2_8C = 3,
  HIPBLASLT_ORDER_COL32_2R_4R4 = 4,
} hipblasLtOrder_t;
typedef enum hipblasLtPointerMode_t {
  HIPBLASLT_POINTER_MODE_HOST = 0,
  HIPBLASLT_POINTER_MODE_DEVICE = 1,
  HIPBLASLT_POINTER_MODE_DEVICE_VECTOR = 2,
  HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO = 3,
  HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4,
} hipblasLtPointerMode_t;
typedef struct hipblasLtContext* hipblasLtHandle_t;
hipblasStatus_t hipblasLtMatrixLayoutInit_internal(hipblasLtMatrixLayoutOpaque_t* layout, size_t size, hipDataType data, unsigned long long rows, unsigned long long columns, int64_t ld);
hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayoutOpaque_t** created, hipDataType data, unsigned long long rows, unsigned long long columns, int64_t ld);
hipblasStatus_t hipblasLtMatmulDescInit_internal(hipblasLtMatmulDescOpaque_t* description, size_t size, hipblasComputeType_t compute, hipDataType scale);
hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDescOpaque_t** created, hipblasComputeType_t compute, hipDataType scale);
hipblasStatus_t hipblasLtMatmulPreferenceInit_internal(hipblasLtMatmulPreferenceOpaque_t* preference, size_t size);
hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreferenceOpaque_t** created);
hipblasStatus_t hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayoutOpaque_t* descriptor);
hipblasStatus_t hipblasLtMatmulDescDestroy(hipblasLtMatmulDescOpaque_t* descriptor);
hipblasStatus_t hipblasLtMatmulPreferenceDestroy(hipblasLtMatmulPreferenceOpaque_t* descriptor);
hipblasStatus_t hipblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayoutOpaque_t* descriptor, hipblasLtMatrixLayoutAttribute_t attribute, const void* value, size_t size);
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDescOpaque_t* descriptor, hipblasLtMatmulDescAttributes_t attribute, const void* value, size_t size);
hipblasStatus_t hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreferenceOpaque_t* descriptor, hipblasLtMatmulPreferenceAttributes_t attribute, const void* value, size_t size);
hipblasStatus_t hipblasLtMatrixLayoutGetAttribute(hipblasLtMatrixLayoutOpaque_t* descriptor, hipblasLtMatrixLayoutAttribute_t attribute, void* value, size_t size, size_t* written);
hipblasStatus_t hipblasLtMatmulDescGetAttribute(hipblasLtMatmulDescOpaque_t* descriptor, hipblasLtMatmulDescAttributes_t attribute, void* value, size_t size, size_t* written);
hipblasStatus_t hipblasLtMatmulPreferenceGetAttribute(hipblasLtMatmulPreferenceOpaque_t* descriptor, hipblasLtMatmulPreferenceAttributes_t attribute, void* value, size_t size, size_t* written);
hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t* created);
hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t handle);
size_t hipblasLtGetVersion(void);
const char* hipblasLtGetStatusName(hipblasStatus_t status);
const char* hipblasLtGetStatusString(hipblasStatus_t status);
hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t handle, hipblasLtMatmulDescOpaque_t* description, hipblasLtMatrixLayoutOpaque_t* a, hipblasLtMatrixLayoutOpaque_t* b, hipblasLtMatrixLayoutOpaque_t* c, hipblasLtMatrixLayoutOpaque_t* d, hipblasLtMatmulPreferenceOpaque_t* preference, int wanted, hipblasLtMatmulHeuristicResult_t* suggestions, int* count);
hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDescOpaque_t* description, const void* alpha, const void* a, hipblasLtMatrixLayoutOpaque_t* a_layout, const void* b, hipblasLtMatrixLayoutOpaque_t* b_layout, const void* beta, const void* c, hipblasLtMatrixLayoutOpaque_t* c_layout, void* d, hipblasLtMatrixLayoutOpaque_t* d_layout, const hipblasLtMatmulAlgo_t* algorithm, void* workspace, size_t workspace_bytes, hipStream_t stream);
