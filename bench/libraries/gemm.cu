// Products of square matrices: through cuBLAS, or from OpenBLAS.
#ifdef __CUDACC__
#include <cublas_v2.h>

template <class T, class Gemm> Step product(Gemm gemm, int n, const T* a, const T* b, T* c) {
  static cublasHandle_t handle;
  if (!handle && cublasCreate(&handle)) fail("cuBLAS", "there is no handle");
  return [=, one = T(1), zero = T(0)] { gemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, a, n, b, n, &zero, c, n); };
}
#define GEMM(upper, lower) cublas##upper##gemm
#else
template <class T> using Fortran = void(const char*, const char*, const int*, const int*, const int*, const T*, const T*,
                                        const int*, const T*, const int*, const T*, T*, const int*);
extern "C" {
Fortran<float> sgemm_;
Fortran<double> dgemm_;
void openblas_set_num_threads(int);
}

template <class T> Step product(Fortran<T>* gemm, int n, const T* a, const T* b, T* c) {
  return [=, one = T(1), zero = T(0), threads = 0]() mutable {
    if (threads != device::threads()) openblas_set_num_threads(threads = device::threads());
    gemm("N", "N", &n, &n, &n, &one, a, &n, b, &n, &zero, c, &n);
  };
}
#define GEMM(upper, lower) lower##gemm_
#endif

template <class T, class Gemm> void multiply(Gemm gemm, int n) {
  auto a = random_values<T>(n * n, -1, 1), b = random_values<T>(n * n, -1, 1);
  Buffer<T> da(a), db(b), c(n * n);
  measure(product<T>(gemm, n, da, db, c));
  expect_some(c, [&](int at) {
    double sum = 0;
    for (int k = 0; k < n; k++) sum += double(a[k * n + at % n]) * b[at / n * n + k];
    return sum;
  }, 1e-3);
}

WORKLOAD(sgemm_32) { multiply<float>(GEMM(S, s), 32); }
WORKLOAD(sgemm_64) { multiply<float>(GEMM(S, s), 64); }
WORKLOAD(sgemm_256) { multiply<float>(GEMM(S, s), 256); }
WORKLOAD(sgemm_2048) { multiply<float>(GEMM(S, s), 2048); }
WORKLOAD(dgemm_64) { multiply<double>(GEMM(D, d), 64); }
WORKLOAD(dgemm_256) { multiply<double>(GEMM(D, d), 256); }
WORKLOAD(dgemm_1500) { multiply<double>(GEMM(D, d), 1500); }
