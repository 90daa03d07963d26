// Generated from crates/libraries. Do not edit.
#pragma once

typedef enum cusolverEigMode_t {
  CUSOLVER_EIG_MODE_NOVECTOR = 0,
  CUSOLVER_EIG_MODE_VECTOR = 1,
} cusolverEigMode_t;
typedef enum cusolverEigRange_t {
  CUSOLVER_EIG_RANGE_ALL = 1001,
  CUSOLVER_EIG_RANGE_I = 1002,
  CUSOLVER_EIG_RANGE_V = 1003,
} cusolverEigRange_t;
typedef enum cusolverEigType_t {
  CUSOLVER_EIG_TYPE_1 = 1,
  CUSOLVER_EIG_TYPE_2 = 2,
  CUSOLVER_EIG_TYPE_3 = 3,
} cusolverEigType_t;
typedef enum cusolverStatus_t {
  CUSOLVER_STATUS_SUCCESS = 0,
  CUSOLVER_STATUS_NOT_INITIALIZED = 1,
  CUSOLVER_STATUS_ALLOC_FAILED = 2,
  CUSOLVER_STATUS_INVALID_VALUE = 3,
  CUSOLVER_STATUS_ARCH_MISMATCH = 4,
  CUSOLVER_STATUS_MAPPING_ERROR = 5,
  CUSOLVER_STATUS_EXECUTION_FAILED = 6,
  CUSOLVER_STATUS_INTERNAL_ERROR = 7,
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSOLVER_STATUS_NOT_SUPPORTED = 9,
  CUSOLVER_STATUS_ZERO_PIVOT = 10,
  CUSOLVER_STATUS_INVALID_LICENSE = 11,
  CUSOLVER_STATUS_INVALID_WORKSPACE = 31,
} cusolverStatus_t;
typedef struct cusolverDnContext* cusolverDnHandle_t;
typedef struct cusolverDnParams* cusolverDnParams_t;
typedef struct cusolverGesvdjInfo* cusolverGesvdjInfo_t;
typedef struct cusolverSyevjInfo* cusolverSyevjInfo_t;
cusolverStatus_t cusolverDnCpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnDpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* a, int lda, int* lwork);
cusolverStatus_t cusolverDnSpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* a, int lda, int* lwork);
cusolverStatus_t cusolverDnZpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnCpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnDpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* a, int lda, int* lwork);
cusolverStatus_t cusolverDnSpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* a, int lda, int* lwork);
cusolverStatus_t cusolverDnZpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnCpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* a, int lda, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* a, int lda, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* a, int lda, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnCpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* a, int lda, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* a, int lda, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* a, int lda, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnCpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex** a, int lda, int* info, int batch);
cusolverStatus_t cusolverDnDpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double** a, int lda, int* info, int batch);
cusolverStatus_t cusolverDnSpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float** a, int lda, int* info, int batch);
cusolverStatus_t cusolverDnZpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex** a, int lda, int* info, int batch);
cusolverStatus_t cusolverDnCpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex* a, int lda, cuComplex* b, int ldb, int* info);
cusolverStatus_t cusolverDnDpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb, int* info);
cusolverStatus_t cusolverDnSpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb, int* info);
cusolverStatus_t cusolverDnZpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuDoubleComplex* a, int lda, cuDoubleComplex* b, int ldb, int* info);
cusolverStatus_t cusolverDnCpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuComplex** a, int lda, cuComplex** b, int ldb, int* info, int batch);
cusolverStatus_t cusolverDnDpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, double** a, int lda, double** b, int ldb, int* info, int batch);
cusolverStatus_t cusolverDnSpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float** a, int lda, float** b, int ldb, int* info, int batch);
cusolverStatus_t cusolverDnZpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuDoubleComplex** a, int lda, cuDoubleComplex** b, int ldb, int* info, int batch);
cusolverStatus_t cusolverDnCheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* a, int lda, const float* w, int* lwork);
cusolverStatus_t cusolverDnDsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* a, int lda, const double* w, int* lwork);
cusolverStatus_t cusolverDnSsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* a, int lda, const float* w, int* lwork);
cusolverStatus_t cusolverDnZheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* a, int lda, const double* w, int* lwork);
cusolverStatus_t cusolverDnCheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* a, int lda, float* w, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* a, int lda, double* w, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* a, int lda, float* w, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, double* w, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnCheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* a, int lda, const float* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnDsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* a, int lda, const double* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnSsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* a, int lda, const float* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnZheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* a, int lda, const double* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnCheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* a, int lda, float* w, cuComplex* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnDsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* a, int lda, double* w, double* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnSsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* a, int lda, float* w, float* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnZheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, double* w, cuDoubleComplex* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* a, int lda, const float* w, int* lwork, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* a, int lda, const double* w, int* lwork, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* a, int lda, const float* w, int* lwork, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* a, int lda, const double* w, int* lwork, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnCheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* a, int lda, float* w, cuComplex* work, int lwork, int* info, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnDsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* a, int lda, double* w, double* work, int lwork, int* info, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnSsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* a, int lda, float* w, float* work, int lwork, int* info, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnZheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, double* w, cuDoubleComplex* work, int lwork, int* info, cusolverSyevjInfo_t options, int batch);
cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* a, int lda, float vl, float vu, int il, int iu, int* found, const float* w, int* lwork);
cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* a, int lda, double vl, double vu, int il, int iu, int* found, const double* w, int* lwork);
cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* a, int lda, float vl, float vu, int il, int iu, int* found, const float* w, int* lwork);
cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* a, int lda, double vl, double vu, int il, int iu, int* found, const double* w, int* lwork);
cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* a, int lda, float vl, float vu, int il, int iu, int* found, float* w, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* a, int lda, double vl, double vu, int il, int iu, int* found, double* w, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* a, int lda, float vl, float vu, int il, int iu, int* found, float* w, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, double vl, double vu, int il, int iu, int* found, double* w, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnChegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* a, int lda, const cuComplex* b, int ldb, const float* w, int* lwork);
cusolverStatus_t cusolverDnDsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* a, int lda, const double* b, int ldb, const double* w, int* lwork);
cusolverStatus_t cusolverDnSsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* a, int lda, const float* b, int ldb, const float* w, int* lwork);
cusolverStatus_t cusolverDnZhegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* a, int lda, const cuDoubleComplex* b, int ldb, const double* w, int* lwork);
cusolverStatus_t cusolverDnChegvd(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* a, int lda, cuComplex* b, int ldb, float* w, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDsygvd(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* a, int lda, double* b, int ldb, double* w, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSsygvd(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* a, int lda, float* b, int ldb, float* w, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZhegvd(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, cuDoubleComplex* b, int ldb, double* w, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnChegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex* a, int lda, const cuComplex* b, int ldb, const float* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnDsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double* a, int lda, const double* b, int ldb, const double* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnSsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* a, int lda, const float* b, int ldb, const float* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnZhegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex* a, int lda, const cuDoubleComplex* b, int ldb, const double* w, int* lwork, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnChegvj(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* a, int lda, cuComplex* b, int ldb, float* w, cuComplex* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnDsygvj(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* a, int lda, double* b, int ldb, double* w, double* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnSsygvj(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* a, int lda, float* b, int ldb, float* w, float* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnZhegvj(cusolverDnHandle_t handle, cusolverEigType_t kind, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex* a, int lda, cuDoubleComplex* b, int ldb, double* w, cuDoubleComplex* work, int lwork, int* info, cusolverSyevjInfo_t options);
cusolverStatus_t cusolverDnXpotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t options, cublasFillMode_t uplo, int64_t n, cudaDataType data, const void* a, int64_t lda, cudaDataType compute, size_t* on_device, size_t* on_host);
cusolverStatus_t cusolverDnXpotrf(cusolverDnHandle_t handle, cusolverDnParams_t options, cublasFillMode_t uplo, int64_t n, cudaDataType data, void* a, int64_t lda, cudaDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
cusolverStatus_t cusolverDnXpotrs(cusolverDnHandle_t handle, cusolverDnParams_t options, cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType data, const void* a, int64_t lda, cudaDataType b_data, void* b, int64_t ldb, int* info);
cusolverStatus_t cusolverDnXgetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t options, int64_t m, int64_t n, cudaDataType data, const void* a, int64_t lda, cudaDataType compute, size_t* on_device, size_t* on_host);
cusolverStatus_t cusolverDnXgetrf(cusolverDnHandle_t handle, cusolverDnParams_t options, int64_t m, int64_t n, cudaDataType data, void* a, int64_t lda, int64_t* pivots, cudaDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
cusolverStatus_t cusolverDnXgetrs(cusolverDnHandle_t handle, cusolverDnParams_t options, cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType data, const void* a, int64_t lda, const int64_t* pivots, cudaDataType b_data, void* b, int64_t ldb, int* info);
cusolverStatus_t cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t options, int64_t m, int64_t n, cudaDataType data, const void* a, int64_t lda, cudaDataType tau_data, const void* tau, cudaDataType compute, size_t* on_device, size_t* on_host);
cusolverStatus_t cusolverDnXgeqrf(cusolverDnHandle_t handle, cusolverDnParams_t options, int64_t m, int64_t n, cudaDataType data, void* a, int64_t lda, cudaDataType tau_data, void* tau, cudaDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
cusolverStatus_t cusolverDnXsyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t options, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType data, const void* a, int64_t lda, cudaDataType w_data, const void* w, cudaDataType compute, size_t* on_device, size_t* on_host);
cusolverStatus_t cusolverDnXsyevd(cusolverDnHandle_t handle, cusolverDnParams_t options, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType data, void* a, int64_t lda, cudaDataType w_data, void* w, cudaDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
cusolverStatus_t cusolverDnXgesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t options, char jobu, char jobvt, int64_t m, int64_t n, cudaDataType data, const void* a, int64_t lda, cudaDataType s_data, const void* s, cudaDataType u_data, const void* u, int64_t ldu, cudaDataType vt_data, const void* vt, int64_t ldvt, cudaDataType compute, size_t* on_device, size_t* on_host);
cusolverStatus_t cusolverDnXgesvd(cusolverDnHandle_t handle, cusolverDnParams_t options, char jobu, char jobvt, int64_t m, int64_t n, cudaDataType data, void* a, int64_t lda, cudaDataType s_data, void* s, cudaDataType u_data, void* u, int64_t ldu, cudaDataType vt_data, void* vt, int64_t ldvt, cudaDataType compute, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
cusolverStatus_t cusolverDnXtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType data, void* a, int64_t lda, size_t* on_device, size_t* on_host);
cusolverStatus_t cusolverDnXtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n, cudaDataType data, void* a, int64_t lda, void* buffer, size_t bytes, void* host_buffer, size_t host_bytes, int* info);
cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t* created);
cusolverStatus_t cusolverDnCreateGesvdjInfo(cusolverGesvdjInfo_t* created);
cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t* created);
cusolverStatus_t cusolverDnCreateSyevjInfo(cusolverSyevjInfo_t* created);
cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t handle);
cusolverStatus_t cusolverDnDestroyGesvdjInfo(cusolverGesvdjInfo_t handle);
cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t handle);
cusolverStatus_t cusolverDnDestroySyevjInfo(cusolverSyevjInfo_t handle);
cusolverStatus_t cusolverDnSetStream(cusolverDnHandle_t handle, cudaStream_t stream);
cusolverStatus_t cusolverDnGetStream(cusolverDnHandle_t handle, cudaStream_t* stream);
cusolverStatus_t cusolverDnXsyevjSetTolerance(cusolverSyevjInfo_t options, double value);
cusolverStatus_t cusolverDnXsyevjSetMaxSweeps(cusolverSyevjInfo_t options, int value);
cusolverStatus_t cusolverDnXsyevjSetSortEig(cusolverSyevjInfo_t options, int value);
cusolverStatus_t cusolverDnXgesvdjSetTolerance(cusolverGesvdjInfo_t options, double value);
cusolverStatus_t cusolverDnXgesvdjSetMaxSweeps(cusolverGesvdjInfo_t options, int value);
cusolverStatus_t cusolverDnXgesvdjSetSortEig(cusolverGesvdjInfo_t options, int value);
cusolverStatus_t cusolverDnXsyevjGetResidual(cusolverDnHandle_t handle, cusolverSyevjInfo_t options, double* value);
cusolverStatus_t cusolverDnXsyevjGetSweeps(cusolverDnHandle_t handle, cusolverSyevjInfo_t options, int* value);
cusolverStatus_t cusolverDnXgesvdjGetResidual(cusolverDnHandle_t handle, cusolverGesvdjInfo_t options, double* value);
cusolverStatus_t cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t handle, cusolverGesvdjInfo_t options, int* value);
cusolverStatus_t cusolverDnCgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnDgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double* a, int lda, int* lwork);
cusolverStatus_t cusolverDnSgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float* a, int lda, int* lwork);
cusolverStatus_t cusolverDnZgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnCgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnDgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double* a, int lda, int* lwork);
cusolverStatus_t cusolverDnSgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float* a, int lda, int* lwork);
cusolverStatus_t cusolverDnZgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* a, int lda, int* lwork);
cusolverStatus_t cusolverDnCgetrf(cusolverDnHandle_t handle, int m, int n, cuComplex* a, int lda, cuComplex* work, int* pivots, int* info);
cusolverStatus_t cusolverDnDgetrf(cusolverDnHandle_t handle, int m, int n, double* a, int lda, double* work, int* pivots, int* info);
cusolverStatus_t cusolverDnSgetrf(cusolverDnHandle_t handle, int m, int n, float* a, int lda, float* work, int* pivots, int* info);
cusolverStatus_t cusolverDnZgetrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* a, int lda, cuDoubleComplex* work, int* pivots, int* info);
cusolverStatus_t cusolverDnCgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* a, int lda, const int* pivots, cuComplex* b, int ldb, int* info);
cusolverStatus_t cusolverDnDgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* a, int lda, const int* pivots, double* b, int ldb, int* info);
cusolverStatus_t cusolverDnSgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* a, int lda, const int* pivots, float* b, int ldb, int* info);
cusolverStatus_t cusolverDnZgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuDoubleComplex* a, int lda, const int* pivots, cuDoubleComplex* b, int ldb, int* info);
cusolverStatus_t cusolverDnCgeqrf(cusolverDnHandle_t handle, int m, int n, cuComplex* a, int lda, cuComplex* tau, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDgeqrf(cusolverDnHandle_t handle, int m, int n, double* a, int lda, double* tau, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSgeqrf(cusolverDnHandle_t handle, int m, int n, float* a, int lda, float* tau, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZgeqrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* a, int lda, cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnCungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuComplex* a, int lda, const cuComplex* tau, int* lwork);
cusolverStatus_t cusolverDnDorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const double* a, int lda, const double* tau, int* lwork);
cusolverStatus_t cusolverDnSorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const float* a, int lda, const float* tau, int* lwork);
cusolverStatus_t cusolverDnZungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex* a, int lda, const cuDoubleComplex* tau, int* lwork);
cusolverStatus_t cusolverDnCungqr(cusolverDnHandle_t handle, int m, int n, int k, cuComplex* a, int lda, const cuComplex* tau, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDorgqr(cusolverDnHandle_t handle, int m, int n, int k, double* a, int lda, const double* tau, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSorgqr(cusolverDnHandle_t handle, int m, int n, int k, float* a, int lda, const float* tau, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZungqr(cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex* a, int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnCunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* a, int lda, const cuComplex* tau, const cuComplex* c, int ldc, int* lwork);
cusolverStatus_t cusolverDnDormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* a, int lda, const double* tau, const double* c, int ldc, int* lwork);
cusolverStatus_t cusolverDnSormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* a, int lda, const float* tau, const float* c, int ldc, int* lwork);
cusolverStatus_t cusolverDnZunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* a, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* c, int ldc, int* lwork);
cusolverStatus_t cusolverDnCunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuComplex* a, int lda, const cuComplex* tau, cuComplex* c, int ldc, cuComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnDormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const double* a, int lda, const double* tau, double* c, int ldc, double* work, int lwork, int* info);
cusolverStatus_t cusolverDnSormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const float* a, int lda, const float* tau, float* c, int ldc, float* work, int lwork, int* info);
cusolverStatus_t cusolverDnZunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k, const cuDoubleComplex* a, int lda, const cuDoubleComplex* tau, cuDoubleComplex* c, int ldc, cuDoubleComplex* work, int lwork, int* info);
cusolverStatus_t cusolverDnCgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork);
cusolverStatus_t cusolverDnDgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork);
cusolverStatus_t cusolverDnSgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork);
cusolverStatus_t cusolverDnZgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int* lwork);
cusolverStatus_t cusolverDnCgesvd(cusolverDnHandle_t handle, char jobu, char jobvt, int m, int n, cuComplex* a, int lda, float* s, cuComplex* u, int ldu, cuComplex* vt, int ldvt, cuComplex* work, int lwork, float* rwork, int* info);
cusolverStatus_t cusolverDnDgesvd(cusolverDnHandle_t handle, char jobu, char jobvt, int m, int n, double* a, int lda, double* s, double* u, int ldu, double* vt, int ldvt, double* work, int lwork, double* rwork, int* info);
cusolverStatus_t cusolverDnSgesvd(cusolverDnHandle_t handle, char jobu, char jobvt, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* vt, int ldvt, float* work, int lwork, float* rwork, int* info);
cusolverStatus_t cusolverDnZgesvd(cusolverDnHandle_t handle, char jobu, char jobvt, int m, int n, cuDoubleComplex* a, int lda, double* s, cuDoubleComplex* u, int ldu, cuDoubleComplex* vt, int ldvt, cuDoubleComplex* work, int lwork, double* rwork, int* info);
cusolverStatus_t cusolverDnCgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuComplex* a, int lda, const float* s, const cuComplex* u, int ldu, const cuComplex* v, int ldv, int* lwork, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnDgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const double* a, int lda, const double* s, const double* u, int ldu, const double* v, int ldv, int* lwork, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnSgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const float* a, int lda, const float* s, const float* u, int ldu, const float* v, int ldv, int* lwork, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnZgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuDoubleComplex* a, int lda, const double* s, const cuDoubleComplex* u, int ldu, const cuDoubleComplex* v, int ldv, int* lwork, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnCgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuComplex* a, int lda, float* s, cuComplex* u, int ldu, cuComplex* v, int ldv, cuComplex* work, int lwork, int* info, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnDgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double* a, int lda, double* s, double* u, int ldu, double* v, int ldv, double* work, int lwork, int* info, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnSgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* v, int ldv, float* work, int lwork, int* info, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnZgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuDoubleComplex* a, int lda, double* s, cuDoubleComplex* u, int ldu, cuDoubleComplex* v, int ldv, cuDoubleComplex* work, int lwork, int* info, cusolverGesvdjInfo_t options);
cusolverStatus_t cusolverDnCgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuComplex* a, int lda, const float* s, const cuComplex* u, int ldu, const cuComplex* v, int ldv, int* lwork, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnDgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const double* a, int lda, const double* s, const double* u, int ldu, const double* v, int ldv, int* lwork, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnSgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const float* a, int lda, const float* s, const float* u, int ldu, const float* v, int ldv, int* lwork, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnZgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuDoubleComplex* a, int lda, const double* s, const cuDoubleComplex* u, int ldu, const cuDoubleComplex* v, int ldv, int* lwork, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnCgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex* a, int lda, float* s, cuComplex* u, int ldu, cuComplex* v, int ldv, cuComplex* work, int lwork, int* info, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnDgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu, double* v, int ldv, double* work, int lwork, int* info, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnSgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* v, int ldv, float* work, int lwork, int* info, cusolverGesvdjInfo_t options, int batch);
cusolverStatus_t cusolverDnZgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuDoubleComplex* a, int lda, double* s, cuDoubleComplex* u, int ldu, cuDoubleComplex* v, int ldv, cuDoubleComplex* work, int lwork, int* info, cusolverGesvdjInfo_t options, int batch);
