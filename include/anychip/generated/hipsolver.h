// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum hipsolverEigMode_t {
  HIPSOLVER_EIG_MODE_NOVECTOR = 0,
  HIPSOLVER_EIG_MODE_VECTOR = 1,
} hipsolverEigMode_t;
typedef enum hipsolverEigRange_t {
  HIPSOLVER_EIG_RANGE_ALL = 1001,
  HIPSOLVER_EIG_RANGE_I = 1002,
  HIPSOLVER_EIG_RANGE_V = 1003,
} hipsolverEigRange_t;
typedef enum hipsolverEigType_t {
  HIPSOLVER_EIG_TYPE_1 = 1,
  HIPSOLVER_EIG_TYPE_2 = 2,
  HIPSOLVER_EIG_TYPE_3 = 3,
} hipsolverEigType_t;
typedef enum hipsolverStatus_t {
  HIPSOLVER_STATUS_SUCCESS = 0,
  HIPSOLVER_STATUS_NOT_INITIALIZED = 1,
  HIPSOLVER_STATUS_ALLOC_FAILED = 2,
  HIPSOLVER_STATUS_INVALID_VALUE = 3,
  HIPSOLVER_STATUS_ARCH_MISMATCH = 4,
  HIPSOLVER_STATUS_MAPPING_ERROR = 5,
  HIPSOLVER_STATUS_EXECUTION_FAILED = 6,
  HIPSOLVER_STATUS_INTERNAL_ERROR = 7,
  HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  HIPSOLVER_STATUS_NOT_SUPPORTED = 9,
  HIPSOLVER_STATUS_ZERO_PIVOT = 10,
  HIPSOLVER_STATUS_INVALID_LICENSE = 11,
  HIPSOLVER_STATUS_INVALID_WORKSPACE = 31,
} hipsolverStatus_t;
typedef struct hipsolverDnContext* hipsolverDnHandle_t;
typedef struct hipsolverDnParams* hipsolverDnParams_t;
typedef struct hipsolverGesvdjInfo* hipsolverGesvdjInfo_t;
typedef struct hipsolverSyevjInfo* hipsolverSyevjInfo_t;
hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, double* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, float* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, double* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, float* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnCpotrf(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDpotrf(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, double* a, int lda, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSpotrf(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, float* a, int lda, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZpotrf(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnCpotri(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDpotri(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, double* a, int lda, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSpotri(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, float* a, int lda, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZpotri(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex** a, int lda, int* info, int batch);
hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, double** a, int lda, int* info, int batch);
hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, float** a, int lda, int* info, int batch);
hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex** a, int lda, int* info, int batch);
hipsolverStatus_t hipsolverDnCpotrs(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipComplex* a, int lda, hipComplex* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnDpotrs(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnSpotrs(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnZpotrs(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const hipDoubleComplex* a, int lda, hipDoubleComplex* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipComplex** a, int lda, hipComplex** b, int ldb, int* info, int batch);
hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, double** a, int lda, double** b, int ldb, int* info, int batch);
hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, float** a, int lda, float** b, int ldb, int* info, int batch);
hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, hipDoubleComplex** a, int lda, hipDoubleComplex** b, int ldb, int* info, int batch);
hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, const float* w, int* lwork);
hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* a, int lda, const double* w, int* lwork);
hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* a, int lda, const float* w, int* lwork);
hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, const double* w, int* lwork);
hipsolverStatus_t hipsolverDnCheevd(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, float* w, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDsyevd(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* a, int lda, double* w, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSsyevd(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* a, int lda, float* w, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZheevd(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, double* w, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, const float* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* a, int lda, const double* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* a, int lda, const float* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, const double* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnCheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, float* w, hipComplex* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnDsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* a, int lda, double* w, double* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnSsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* a, int lda, float* w, float* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnZheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, double* w, hipDoubleComplex* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, const float* w, int* lwork, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* a, int lda, const double* w, int* lwork, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* a, int lda, const float* w, int* lwork, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, const double* w, int* lwork, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, float* w, hipComplex* work, int lwork, int* info, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* a, int lda, double* w, double* work, int lwork, int* info, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* a, int lda, float* w, float* work, int lwork, int* info, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, double* w, hipDoubleComplex* work, int lwork, int* info, hipsolverSyevjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, float vl, float vu, int il, int iu, int* found, const float* w, int* lwork);
hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double* a, int lda, double vl, double vu, int il, int iu, int* found, const double* w, int* lwork);
hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float* a, int lda, float vl, float vu, int il, int iu, int* found, const float* w, int* lwork);
hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, double vl, double vu, int il, int iu, int* found, const double* w, int* lwork);
hipsolverStatus_t hipsolverDnCheevdx(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, float vl, float vu, int il, int iu, int* found, float* w, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDsyevdx(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double* a, int lda, double vl, double vu, int il, int iu, int* found, double* w, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSsyevdx(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float* a, int lda, float vl, float vu, int il, int iu, int* found, float* w, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZheevdx(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, double vl, double vu, int il, int iu, int* found, double* w, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, const hipComplex* b, int ldb, const float* w, int* lwork);
hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* a, int lda, const double* b, int ldb, const double* w, int* lwork);
hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* a, int lda, const float* b, int ldb, const float* w, int* lwork);
hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const double* w, int* lwork);
hipsolverStatus_t hipsolverDnChegvd(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, hipComplex* b, int ldb, float* w, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDsygvd(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* a, int lda, double* b, int ldb, double* w, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSsygvd(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* a, int lda, float* b, int ldb, float* w, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZhegvd(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, hipDoubleComplex* b, int ldb, double* w, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipComplex* a, int lda, const hipComplex* b, int ldb, const float* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double* a, int lda, const double* b, int ldb, const double* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float* a, int lda, const float* b, int ldb, const float* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const hipDoubleComplex* a, int lda, const hipDoubleComplex* b, int ldb, const double* w, int* lwork, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnChegvj(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipComplex* a, int lda, hipComplex* b, int ldb, float* w, hipComplex* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnDsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, double* a, int lda, double* b, int ldb, double* w, double* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnSsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, float* a, int lda, float* b, int ldb, float* w, float* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnZhegvj(hipsolverDnHandle_t handle, hipsolverEigType_t kind, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, hipDoubleComplex* a, int lda, hipDoubleComplex* b, int ldb, double* w, hipDoubleComplex* work, int lwork, int* info, hipsolverSyevjInfo_t options);
hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t options, hipblasFillMode_t uplo, int64_t n, hipDataType data, const void* a, int64_t lda, hipDataType compute, size_t* on_device, size_t* on_host);
hipsolverStatus_t hipsolverDnXpotrf(hipsolverDnHandle_t handle, hipsolverDnParams_t options, hipblasFillMode_t uplo, int64_t n, hipDataType data, void* a, int64_t lda, hipDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
hipsolverStatus_t hipsolverDnXpotrs(hipsolverDnHandle_t handle, hipsolverDnParams_t options, hipblasFillMode_t uplo, int64_t n, int64_t nrhs, hipDataType data, const void* a, int64_t lda, hipDataType b_data, void* b, int64_t ldb, int* info);
hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t options, int64_t m, int64_t n, hipDataType data, const void* a, int64_t lda, hipDataType compute, size_t* on_device, size_t* on_host);
hipsolverStatus_t hipsolverDnXgetrf(hipsolverDnHandle_t handle, hipsolverDnParams_t options, int64_t m, int64_t n, hipDataType data, void* a, int64_t lda, int64_t* pivots, hipDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
hipsolverStatus_t hipsolverDnXgetrs(hipsolverDnHandle_t handle, hipsolverDnParams_t options, hipblasOperation_t trans, int64_t n, int64_t nrhs, hipDataType data, const void* a, int64_t lda, const int64_t* pivots, hipDataType b_data, void* b, int64_t ldb, int* info);
hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t options, int64_t m, int64_t n, hipDataType data, const void* a, int64_t lda, hipDataType tau_data, const void* tau, hipDataType compute, size_t* on_device, size_t* on_host);
hipsolverStatus_t hipsolverDnXgeqrf(hipsolverDnHandle_t handle, hipsolverDnParams_t options, int64_t m, int64_t n, hipDataType data, void* a, int64_t lda, hipDataType tau_data, void* tau, hipDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
hipsolverStatus_t hipsolverDnXsyevd_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t options, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int64_t n, hipDataType data, const void* a, int64_t lda, hipDataType w_data, const void* w, hipDataType compute, size_t* on_device, size_t* on_host);
hipsolverStatus_t hipsolverDnXsyevd(hipsolverDnHandle_t handle, hipsolverDnParams_t options, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int64_t n, hipDataType data, void* a, int64_t lda, hipDataType w_data, void* w, hipDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
hipsolverStatus_t hipsolverDnXgesvd_bufferSize(hipsolverDnHandle_t handle, hipsolverDnParams_t options, char jobu, char jobvt, int64_t m, int64_t n, hipDataType data, const void* a, int64_t lda, hipDataType s_data, const void* s, hipDataType u_data, const void* u, int64_t ldu, hipDataType vt_data, const void* vt, int64_t ldvt, hipDataType compute, size_t* on_device, size_t* on_host);
hipsolverStatus_t hipsolverDnXgesvd(hipsolverDnHandle_t handle, hipsolverDnParams_t options, char jobu, char jobvt, int64_t m, int64_t n, hipDataType data, void* a, int64_t lda, hipDataType s_data, void* s, hipDataType u_data, void* u, int64_t ldu, hipDataType vt_data, void* vt, int64_t ldvt, hipDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
hipsolverStatus_t hipsolverDnXtrtri_bufferSize(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int64_t n, hipDataType data, void* a, int64_t lda, size_t* on_device, size_t* on_host);
hipsolverStatus_t hipsolverDnXtrtri(hipsolverDnHandle_t handle, hipblasFillMode_t uplo, hipblasDiagType_t diag, int64_t n, hipDataType data, void* a, int64_t lda, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
hipsolverStatus_t hipsolverDnCreate(hipsolverDnHandle_t* created);
hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t* created);
hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t* created);
hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t* created);
hipsolverStatus_t hipsolverDnDestroy(hipsolverDnHandle_t handle);
hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t handle);
hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t handle);
hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t handle);
hipsolverStatus_t hipsolverDnSetStream(hipsolverDnHandle_t handle, hipStream_t stream);
hipsolverStatus_t hipsolverDnGetStream(hipsolverDnHandle_t handle, hipStream_t* stream);
hipsolverStatus_t hipsolverDnXsyevjSetTolerance(hipsolverSyevjInfo_t options, double value);
hipsolverStatus_t hipsolverDnXsyevjSetMaxSweeps(hipsolverSyevjInfo_t options, int value);
hipsolverStatus_t hipsolverDnXsyevjSetSortEig(hipsolverSyevjInfo_t options, int value);
hipsolverStatus_t hipsolverDnXgesvdjSetTolerance(hipsolverGesvdjInfo_t options, double value);
hipsolverStatus_t hipsolverDnXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t options, int value);
hipsolverStatus_t hipsolverDnXgesvdjSetSortEig(hipsolverGesvdjInfo_t options, int value);
hipsolverStatus_t hipsolverDnXsyevjGetResidual(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t options, double* value);
hipsolverStatus_t hipsolverDnXsyevjGetSweeps(hipsolverDnHandle_t handle, hipsolverSyevjInfo_t options, int* value);
hipsolverStatus_t hipsolverDnXgesvdjGetResidual(hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t options, double* value);
hipsolverStatus_t hipsolverDnXgesvdjGetSweeps(hipsolverDnHandle_t handle, hipsolverGesvdjInfo_t options, int* value);
hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, hipComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, double* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, float* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, hipDoubleComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, hipComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, double* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, float* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverDnHandle_t handle, int m, int n, hipDoubleComplex* a, int lda, int* lwork);
hipsolverStatus_t hipsolverDnCgetrf(hipsolverDnHandle_t handle, int m, int n, hipComplex* a, int lda, hipComplex* work, int* pivots, int* info);
hipsolverStatus_t hipsolverDnDgetrf(hipsolverDnHandle_t handle, int m, int n, double* a, int lda, double* work, int* pivots, int* info);
hipsolverStatus_t hipsolverDnSgetrf(hipsolverDnHandle_t handle, int m, int n, float* a, int lda, float* work, int* pivots, int* info);
hipsolverStatus_t hipsolverDnZgetrf(hipsolverDnHandle_t handle, int m, int n, hipDoubleComplex* a, int lda, hipDoubleComplex* work, int* pivots, int* info);
hipsolverStatus_t hipsolverDnCgetrs(hipsolverDnHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipComplex* a, int lda, const int* pivots, hipComplex* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnDgetrs(hipsolverDnHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const double* a, int lda, const int* pivots, double* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnSgetrs(hipsolverDnHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float* a, int lda, const int* pivots, float* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnZgetrs(hipsolverDnHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const hipDoubleComplex* a, int lda, const int* pivots, hipDoubleComplex* b, int ldb, int* info);
hipsolverStatus_t hipsolverDnCgeqrf(hipsolverDnHandle_t handle, int m, int n, hipComplex* a, int lda, hipComplex* tau, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDgeqrf(hipsolverDnHandle_t handle, int m, int n, double* a, int lda, double* tau, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSgeqrf(hipsolverDnHandle_t handle, int m, int n, float* a, int lda, float* tau, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZgeqrf(hipsolverDnHandle_t handle, int m, int n, hipDoubleComplex* a, int lda, hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverDnHandle_t handle, int m, int n, int k, const hipComplex* a, int lda, const hipComplex* tau, int* lwork);
hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverDnHandle_t handle, int m, int n, int k, const double* a, int lda, const double* tau, int* lwork);
hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverDnHandle_t handle, int m, int n, int k, const float* a, int lda, const float* tau, int* lwork);
hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverDnHandle_t handle, int m, int n, int k, const hipDoubleComplex* a, int lda, const hipDoubleComplex* tau, int* lwork);
hipsolverStatus_t hipsolverDnCungqr(hipsolverDnHandle_t handle, int m, int n, int k, hipComplex* a, int lda, const hipComplex* tau, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDorgqr(hipsolverDnHandle_t handle, int m, int n, int k, double* a, int lda, const double* tau, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSorgqr(hipsolverDnHandle_t handle, int m, int n, int k, float* a, int lda, const float* tau, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZungqr(hipsolverDnHandle_t handle, int m, int n, int k, hipDoubleComplex* a, int lda, const hipDoubleComplex* tau, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipComplex* a, int lda, const hipComplex* tau, const hipComplex* c, int ldc, int* lwork);
hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* a, int lda, const double* tau, const double* c, int ldc, int* lwork);
hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* a, int lda, const float* tau, const float* c, int ldc, int* lwork);
hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* a, int lda, const hipDoubleComplex* tau, const hipDoubleComplex* c, int ldc, int* lwork);
hipsolverStatus_t hipsolverDnCunmqr(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipComplex* a, int lda, const hipComplex* tau, hipComplex* c, int ldc, hipComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnDormqr(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const double* a, int lda, const double* tau, double* c, int ldc, double* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnSormqr(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const float* a, int lda, const float* tau, float* c, int ldc, float* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnZunmqr(hipsolverDnHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex* a, int lda, const hipDoubleComplex* tau, hipDoubleComplex* c, int ldc, hipDoubleComplex* work, int lwork, int* info);
hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverDnHandle_t handle, int m, int n, int* lwork);
hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverDnHandle_t handle, int m, int n, int* lwork);
hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverDnHandle_t handle, int m, int n, int* lwork);
hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverDnHandle_t handle, int m, int n, int* lwork);
hipsolverStatus_t hipsolverDnCgesvd(hipsolverDnHandle_t handle, char jobu, char jobvt, int m, int n, hipComplex* a, int lda, float* s, hipComplex* u, int ldu, hipComplex* vt, int ldvt, hipComplex* work, int lwork, float* rwork, int* info);
hipsolverStatus_t hipsolverDnDgesvd(hipsolverDnHandle_t handle, char jobu, char jobvt, int m, int n, double* a, int lda, double* s, double* u, int ldu, double* vt, int ldvt, double* work, int lwork, double* rwork, int* info);
hipsolverStatus_t hipsolverDnSgesvd(hipsolverDnHandle_t handle, char jobu, char jobvt, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* vt, int ldvt, float* work, int lwork, float* rwork, int* info);
hipsolverStatus_t hipsolverDnZgesvd(hipsolverDnHandle_t handle, char jobu, char jobvt, int m, int n, hipDoubleComplex* a, int lda, double* s, hipDoubleComplex* u, int ldu, hipDoubleComplex* vt, int ldvt, hipDoubleComplex* work, int lwork, double* rwork, int* info);
hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipComplex* a, int lda, const float* s, const hipComplex* u, int ldu, const hipComplex* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const double* a, int lda, const double* s, const double* u, int ldu, const double* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const float* a, int lda, const float* s, const float* u, int ldu, const float* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, const hipDoubleComplex* a, int lda, const double* s, const hipDoubleComplex* u, int ldu, const hipDoubleComplex* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnCgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipComplex* a, int lda, float* s, hipComplex* u, int ldu, hipComplex* v, int ldv, hipComplex* work, int lwork, int* info, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnDgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double* a, int lda, double* s, double* u, int ldu, double* v, int ldv, double* work, int lwork, int* info, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnSgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* v, int ldv, float* work, int lwork, int* info, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnZgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, hipDoubleComplex* a, int lda, double* s, hipDoubleComplex* u, int ldu, hipDoubleComplex* v, int ldv, hipDoubleComplex* work, int lwork, int* info, hipsolverGesvdjInfo_t options);
hipsolverStatus_t hipsolverDnCgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipComplex* a, int lda, const float* s, const hipComplex* u, int ldu, const hipComplex* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const double* a, int lda, const double* s, const double* u, int ldu, const double* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const float* a, int lda, const float* s, const float* u, int ldu, const float* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnZgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, const hipDoubleComplex* a, int lda, const double* s, const hipDoubleComplex* u, int ldu, const hipDoubleComplex* v, int ldv, int* lwork, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipComplex* a, int lda, float* s, hipComplex* u, int ldu, hipComplex* v, int ldv, hipComplex* work, int lwork, int* info, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu, double* v, int ldv, double* work, int lwork, int* info, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* v, int ldv, float* work, int lwork, int* info, hipsolverGesvdjInfo_t options, int batch);
hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m, int n, hipDoubleComplex* a, int lda, double* s, hipDoubleComplex* u, int ldu, hipDoubleComplex* v, int ldv, hipDoubleComplex* work, int lwork, int* info, hipsolverGesvdjInfo_t options, int batch);
