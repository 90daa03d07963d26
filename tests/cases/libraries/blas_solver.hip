// BLAS and SOLVER under HIP's names.
// flags: -lhipblas -lhipblaslt -lhipsolver
// no device code
#include <hip/hip_runtime.h>
#include <hipblaslt/hipblaslt.h>
#include <hipsolver/hipsolver.h>

#include "../check.h"

int main() {
  vector<float> all = {2, 1, 1, 3, /* x */ 1, -2, /* b */ 0, 0};
  float *a, one = 1, zero = 0;
  int *integers, size = 0;
  CK(hipMalloc(&a, 4096));
  CK(hipMalloc(&integers, 16));
  hipblasHandle_t blas;
  hipsolverHandle_t solver;
  CK(hipblasCreate(&blas));
  CK(hipsolverCreate(&solver));
  CK(hipblasSetMatrix(2, 4, sizeof(float), all.data(), 2, a, 2));
  CK(hipblasGemmEx(blas, HIPBLAS_OP_N, HIPBLAS_OP_N, 2, 1, 2, &one, a, HIP_R_32F, 2, a + 4, HIP_R_32F, 2, &zero, a + 6, HIP_R_32F, 2,
                   HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT));
  float *work, total = 0;
  CK(hipblasSasum(blas, 2, a + 6, 1, &total));
  EXPECT(total == 5);
  CK(hipsolverSgetrf_bufferSize(solver, 2, 2, a, 2, &size));
  CK(hipMalloc(&work, size * sizeof(float)));
  CK(hipsolverSgetrf(solver, 2, 2, a, 2, work, size, integers, integers + 2));
  CK(hipsolverSgetrs(solver, HIPSOLVER_OP_N, 2, 1, a, 2, integers, a + 6, 2, work, size, integers + 2));
  CK(hipblasGetVector(2, sizeof(float), a + 6, 1, all.data(), 1));
  approx("solved", vector{all[0], all[1]}, vector{1, -2}, 1e-6);
  EXPECT(strstr(hipblasStatusToString(hipblasSgemv(blas, HIPBLAS_OP_N, 2, 2, &one, a, 1, a, 1, &one, a, 1)), "INVALID_VALUE"));
  hipblasLtMatmulDesc_t description;
  hipblasLtEpilogue_t epilogue;
  CK(hipblasLtMatmulDescCreate(&description, HIPBLAS_COMPUTE_32F, HIP_R_32F));
  CK(hipblasLtMatmulDescGetAttribute(description, HIPBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue, nullptr));
  EXPECT_EQ(epilogue, HIPBLASLT_EPILOGUE_DEFAULT);
  return done();
}
