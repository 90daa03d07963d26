// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum hipfftResult {
  HIPFFT_SUCCESS = 0,
  HIPFFT_INVALID_PLAN = 1,
  HIPFFT_ALLOC_FAILED = 2,
  HIPFFT_INVALID_TYPE = 3,
  HIPFFT_INVALID_VALUE = 4,
  HIPFFT_INTERNAL_ERROR = 5,
  HIPFFT_EXEC_FAILED = 6,
  HIPFFT_SETUP_FAILED = 7,
  HIPFFT_INVALID_SIZE = 8,
  HIPFFT_UNALIGNED_DATA = 9,
  HIPFFT_INCOMPLETE_PARAMETER_LIST = 10,
  HIPFFT_INVALID_DEVICE = 11,
  HIPFFT_PARSE_ERROR = 12,
  HIPFFT_NO_WORKSPACE = 13,
  HIPFFT_NOT_IMPLEMENTED = 14,
  HIPFFT_LICENSE_ERROR = 15,
  HIPFFT_NOT_SUPPORTED = 16,
} hipfftResult;
typedef enum hipfftType {
  HIPFFT_C2C = 41,
  HIPFFT_R2C = 42,
  HIPFFT_C2R = 44,
  HIPFFT_Z2Z = 105,
  HIPFFT_D2Z = 106,
  HIPFFT_Z2D = 108,
} hipfftType;
hipfftResult hipfftEstimate1d(int nx, hipfftType kind, int batch, size_t* size);
hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType kind, size_t* size);
hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType kind, size_t* size);
hipfftResult hipfftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType kind, int batch, size_t* size);
hipfftResult hipfftGetSize1d(hipfftHandle handle, int nx, hipfftType kind, int batch, size_t* size);
hipfftResult hipfftGetSize2d(hipfftHandle handle, int nx, int ny, hipfftType kind, size_t* size);
hipfftResult hipfftGetSize3d(hipfftHandle handle, int nx, int ny, int nz, hipfftType kind, size_t* size);
hipfftResult hipfftGetSizeMany(hipfftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType kind, int batch, size_t* size);
hipfftResult hipfftMakePlan1d(hipfftHandle handle, int nx, hipfftType kind, int batch, size_t* size);
hipfftResult hipfftMakePlan2d(hipfftHandle handle, int nx, int ny, hipfftType kind, size_t* size);
hipfftResult hipfftMakePlan3d(hipfftHandle handle, int nx, int ny, int nz, hipfftType kind, size_t* size);
hipfftResult hipfftMakePlanMany(hipfftHandle handle, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType kind, int batch, size_t* size);
hipfftResult hipfftPlan1d(hipfftHandle* created, int nx, hipfftType kind, int batch);
hipfftResult hipfftPlan2d(hipfftHandle* created, int nx, int ny, hipfftType kind);
hipfftResult hipfftPlan3d(hipfftHandle* created, int nx, int ny, int nz, hipfftType kind);
hipfftResult hipfftPlanMany(hipfftHandle* created, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType kind, int batch);
hipfftResult hipfftMakePlanMany64(hipfftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType kind, long long batch, size_t* size);
hipfftResult hipfftGetSizeMany64(hipfftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType kind, long long batch, size_t* size);
hipfftResult hipfftXtMakePlanMany(hipfftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType input, long long* onembed, long long ostride, long long odist, hipDataType output, long long batch, size_t* size, hipDataType execution);
hipfftResult hipfftXtGetSizeMany(hipfftHandle handle, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType input, long long* onembed, long long ostride, long long odist, hipDataType output, long long batch, size_t* size, hipDataType execution);
hipfftResult hipfftCreate(hipfftHandle* created);
hipfftResult hipfftDestroy(hipfftHandle handle);
hipfftResult hipfftGetSize(hipfftHandle handle, size_t* size);
hipfftResult hipfftSetWorkArea(hipfftHandle handle, void* area);
hipfftResult hipfftSetAutoAllocation(hipfftHandle handle, int allocates);
hipfftResult hipfftSetStream(hipfftHandle handle, hipStream_t stream);
hipfftResult hipfftGetVersion(int* version);
hipfftResult hipfftExecC2C(hipfftHandle handle, hipComplex* input, hipComplex* output, int direction);
hipfftResult hipfftExecZ2Z(hipfftHandle handle, hipDoubleComplex* input, hipDoubleComplex* output, int direction);
hipfftResult hipfftExecC2R(hipfftHandle handle, hipComplex* input, float* output);
hipfftResult hipfftExecD2Z(hipfftHandle handle, double* input, hipDoubleComplex* output);
hipfftResult hipfftExecR2C(hipfftHandle handle, float* input, hipComplex* output);
hipfftResult hipfftExecZ2D(hipfftHandle handle, hipDoubleComplex* input, double* output);
hipfftResult hipfftXtExec(hipfftHandle handle, void* input, void* output, int direction);
