// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum cufftResult {
  CUFFT_SUCCESS = 0,
  CUFFT_INVALID_PLAN = 1,
  CUFFT_ALLOC_FAILED = 2,
  CUFFT_INVALID_TYPE = 3,
  CUFFT_INVALID_VALUE = 4,
  CUFFT_INTERNAL_ERROR = 5,
  CUFFT_EXEC_FAILED = 6,
  CUFFT_SETUP_FAILED = 7,
  CUFFT_INVALID_SIZE = 8,
  CUFFT_UNALIGNED_DATA = 9,
  CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
  CUFFT_INVALID_DEVICE = 11,
  CUFFT_PARSE_ERROR = 12,
  CUFFT_NO_WORKSPACE = 13,
  CUFFT_NOT_IMPLEMENTED = 14,
  CUFFT_LICENSE_ERROR = 15,
  CUFFT_NOT_SUPPORTED = 16,
} cufftResult;
typedef enum cufftType {
  CUFFT_C2C = 41,
  CUFFT_R2C = 42,
  CUFFT_C2R = 44,
  CUFFT_Z2Z = 105,
  CUFFT_D2Z = 106,
  CUFFT_Z2D = 108,
} cufftType;
cufftResult cufftEstimate1d(int nx, cufftType kind, int batch, size_t* size);
cufftResult cufftEstimate2d(int nx, int ny, cufftType kind, size_t* size);
cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType kind, size_t* size);
cufftResult cufftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType kind, int batch, size_t* size);
cufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType kind, int batch, size_t* size);
cufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType kind, size_t* size);
cufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType kind, size_t* size);
cufftResult cufftGetSizeMany(cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType kind, int batch, size_t* size);
cufftResult cufftMakePlan1d(cufftHandle handle, int nx, cufftType kind, int batch, size_t* size);
cufftResult cufftMakePlan2d(cufftHandle handle, int nx, int ny, cufftType kind, size_t* size);
cufftResult cufftMakePlan3d(cufftHandle handle, int nx, int ny, int nz, cufftType kind, size_t* size);
cufftResult cufftMakePlanMany(cufftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType kind, int batch, size_t* size);
cufftResult cufftPlan1d(cufftHandle* created, int nx, cufftType kind, int batch);
cufftResult cufftPlan2d(cufftHandle* created, int nx, int ny, cufftType kind);
cufftResult cufftPlan3d(cufftHandle* created, int nx, int ny, int nz, cufftType kind);
cufftResult cufftPlanMany(cufftHandle* created, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType kind, int batch);
cufftResult cufftMakePlanMany64(cufftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType kind, long long batch, size_t* size);
cufftResult cufftGetSizeMany64(cufftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType kind, long long batch, size_t* size);
cufftResult cufftXtMakePlanMany(cufftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType input, long long* onembed, long long ostride, long long odist, cudaDataType output, long long batch, size_t* size, cudaDataType execution);
cufftResult cufftXtGetSizeMany(cufftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType input, long long* onembed, long long ostride, long long odist, cudaDataType output, long long batch, size_t* size, cudaDataType execution);
cufftResult cufftCreate(cufftHandle* created);
cufftResult cufftDestroy(cufftHandle handle);
cufftResult cufftGetSize(cufftHandle handle, size_t* size);
cufftResult cufftSetWorkArea(cufftHandle handle, void* area);
cufftResult cufftSetAutoAllocation(cufftHandle handle, int allocates);
cufftResult cufftSetStream(cufftHandle handle, cudaStream_t stream);
cufftResult cufftGetVersion(int* version);
cufftResult cufftExecC2C(cufftHandle handle, cuComplex* input, cuComplex* output, int direction);
cufftResult cufftExecZ2Z(cufftHandle handle, cuDoubleComplex* input, cuDoubleComplex* output, int direction);
cufftResult cufftExecC2R(cufftHandle handle, cuComplex* input, float* output);
cufftResult cufftExecD2Z(cufftHandle handle, double* input, cuDoubleComplex* output);
cufftResult cufftExecR2C(cufftHandle handle, float* input, cuComplex* output);
cufftResult cufftExecZ2D(cufftHandle handle, cuDoubleComplex* input, double* output);
cufftResult cufftXtExec(cufftHandle handle, void* input, void* output, int direction);
