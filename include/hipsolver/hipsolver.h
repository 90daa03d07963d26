/* hipSOLVER. Its `Dn` functions are cuSOLVER's, and the others are made of them. */
#pragma once
#include "../hipblas/hipblas.h"

ANYCHIP_BEGIN_C
#include "../anychip/generated/hipsolver.h"
ANYCHIP_END_C

typedef hipsolverDnHandle_t hipsolverHandle_t;
typedef hipblasOperation_t hipsolverOperation_t;
typedef hipblasFillMode_t hipsolverFillMode_t;
typedef hipblasSideMode_t hipsolverSideMode_t;
#define HIPSOLVER_OP_N HIPBLAS_OP_N
#define HIPSOLVER_OP_T HIPBLAS_OP_T
#define HIPSOLVER_OP_C HIPBLAS_OP_C
#define HIPSOLVER_FILL_MODE_LOWER HIPBLAS_FILL_MODE_LOWER
#define HIPSOLVER_FILL_MODE_UPPER HIPBLAS_FILL_MODE_UPPER
#define HIPSOLVER_SIDE_LEFT HIPBLAS_SIDE_LEFT
#define HIPSOLVER_SIDE_RIGHT HIPBLAS_SIDE_RIGHT

#define hipsolverCreate hipsolverDnCreate
#define hipsolverDestroy hipsolverDnDestroy
#define hipsolverSetStream hipsolverDnSetStream
#define hipsolverGetStream hipsolverDnGetStream
#define hipsolverCreateSyevjInfo hipsolverDnCreateSyevjInfo
#define hipsolverDestroySyevjInfo hipsolverDnDestroySyevjInfo
#define hipsolverXsyevjSetTolerance hipsolverDnXsyevjSetTolerance
#define hipsolverXsyevjSetMaxSweeps hipsolverDnXsyevjSetMaxSweeps
#define hipsolverXsyevjSetSortEig hipsolverDnXsyevjSetSortEig
#define hipsolverXsyevjGetResidual hipsolverDnXsyevjGetResidual
#define hipsolverXsyevjGetSweeps hipsolverDnXsyevjGetSweeps

#define __ANYCHIP_SAME(NAME) static __typeof__(hipsolverDn##NAME)* const hipsolver##NAME __attribute__((unused)) = hipsolverDn##NAME;
#define __ANYCHIP_SAME_PAIR(NAME) __ANYCHIP_SAME(NAME) __ANYCHIP_SAME(NAME##_bufferSize)

/* L is the letter of the type T. OR and SY start the names that complex types spell differently. */
#define __ANYCHIP_HIPSOLVER(L, T, OR, SY) \
  __ANYCHIP_SAME_PAIR(L##potrf) __ANYCHIP_SAME_PAIR(L##potri) __ANYCHIP_SAME_PAIR(L##geqrf) \
  __ANYCHIP_SAME_PAIR(OR##gqr) __ANYCHIP_SAME_PAIR(OR##mqr) __ANYCHIP_SAME_PAIR(SY##evd) \
  __ANYCHIP_SAME_PAIR(SY##evj) __ANYCHIP_SAME_PAIR(SY##evjBatched) __ANYCHIP_SAME_PAIR(SY##gvd) \
  __ANYCHIP_SAME_PAIR(SY##gvj) __ANYCHIP_SAME(L##getrf_bufferSize) __ANYCHIP_SAME(L##gesvd) \
  static inline hipsolverStatus_t hipsolver##L##getrf(hipsolverHandle_t handle, int m, int n, T* a, int lda, T* work, \
                                                      int lwork, int* pivots, int* info) { \
    return (void)lwork, hipsolverDn##L##getrf(handle, m, n, a, lda, work, pivots, info); \
  } \
  static inline hipsolverStatus_t hipsolver##L##getrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans, \
                                                                 int n, int nrhs, T* a, int lda, int* pivots, T* b, \
                                                                 int ldb, int* lwork) { \
    return (void)trans, (void)a, (void)lda, (void)pivots, hipsolverDn##L##getrf_bufferSize(handle, n, nrhs, b, ldb, lwork); \
  } \
  static inline hipsolverStatus_t hipsolver##L##getrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n, \
                                                      int nrhs, T* a, int lda, int* pivots, T* b, int ldb, T* work, \
                                                      int lwork, int* info) { \
    return (void)work, (void)lwork, hipsolverDn##L##getrs(handle, trans, n, nrhs, a, lda, pivots, b, ldb, info); \
  } \
  static inline hipsolverStatus_t hipsolver##L##potrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo, \
                                                                 int n, int nrhs, T* a, int lda, T* b, int ldb, \
                                                                 int* lwork) { \
    return (void)nrhs, (void)b, (void)ldb, hipsolverDn##L##potrf_bufferSize(handle, uplo, n, a, lda, lwork); \
  } \
  static inline hipsolverStatus_t hipsolver##L##potrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, \
                                                      int nrhs, T* a, int lda, T* b, int ldb, T* work, int lwork, \
                                                      int* info) { \
    return (void)work, (void)lwork, hipsolverDn##L##potrs(handle, uplo, n, nrhs, a, lda, b, ldb, info); \
  } \
  static inline hipsolverStatus_t hipsolver##L##gesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, \
                                                                 signed char jobv, int m, int n, int* lwork) { \
    return (void)jobu, (void)jobv, hipsolverDn##L##gesvd_bufferSize(handle, m, n, lwork); \
  }

__ANYCHIP_HIPSOLVER(S, float, Sor, Ssy)
__ANYCHIP_HIPSOLVER(D, double, Dor, Dsy)
__ANYCHIP_HIPSOLVER(C, hipComplex, Cun, Che)
__ANYCHIP_HIPSOLVER(Z, hipDoubleComplex, Zun, Zhe)
