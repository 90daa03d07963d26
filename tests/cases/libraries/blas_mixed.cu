// Products in narrow types, batches, Lt's epilogues, and calls that are captured or that keep their scalars on the device.
// flags: -lcublas -lcublasLt
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda_fp8.h>

#include "dense.h"

cublasHandle_t h;
const auto N = CUBLAS_OP_N, T = CUBLAS_OP_T;

// Small whole numbers, which every type holds exactly.
Matrix whole(int rows, int columns) { return Matrix(rows, columns, [](int, int) { return Wide(int(rnd() % 5) - 2); }); }

template <class In, class Out, class Scale>
void mixed(const char* what, cudaDataType in, cudaDataType out, cublasComputeType_t compute, int m, int n, int k, double slack) {
  Matrix a = whole(k, m), b = whole(k, n), c = whole(m, n);
  Stored<In> da(a, 4), db(b, 4);
  Stored<Out> dc(c, 4);
  Scale alpha = 2, beta = -1;
  CK(cublasGemmEx(h, T, N, m, n, k, &alpha, da, in, da.ld, db, in, db.ld, &beta, dc, out, dc.ld, compute, CUBLAS_GEMM_DEFAULT));
  close(what, dc.read(), a.turned(false) * b * Wide(2) + c * Wide(-1), slack);
}

void batches() {
  const int n = 20, count = 9;
  Matrix all = random<double>(n, n * count);
  auto item = [&](const Matrix& m, int at) { return Matrix(n, n, [&](int i, int j) { return m(i, at * n + j); }); };
  Stored<double> a(all), lu(all), inverse(all), direct(all), product(all), solved(all), fitted(all), qr(all);
  auto list = [&](Stored<double>& m) { return gen<double*>(count, [&](int at) { return m.p + (count - 1 - at) * m.ld * n; }); };
  Buf<double*> as(list(a)), lus(list(lu)), inverses(list(inverse)), directs(list(direct)), products(list(product)),
      solveds(list(solved)), fitteds(list(fitted)), qrs(list(qr));
  Buf<int> pivots(n * count), infos(count);
  double one = 1, zero = 0;
  int info = -1, ld = a.ld;
  CK(cublasDgetrfBatched(h, n, lus, ld, pivots, infos, count));
  CK(cublasDgetriBatched(h, n, lus, ld, pivots, inverses, ld, infos, count));
  CK(cublasDmatinvBatched(h, n, as, ld, directs, ld, infos, count));
  CK(cublasDgemmBatched(h, N, N, n, n, n, &one, as, ld, inverses, ld, &zero, products, ld, count));
  CK(cublasDgetrsBatched(h, N, n, n, lus, ld, pivots, solveds, ld, &info, count));
  CK(cublasDgelsBatched(h, N, n, n, n, qrs, ld, fitteds, ld, &info, infos, count));
  EXPECT_EQ(info, 0);
  same("infos", infos.get(), vector<int>(count));
  direct.is("matinv", inverse.read(), 1e3);
  for (int at = 0; at < count; at++)
    for (auto* m : {&product, &solved, &fitted}) close("identity", item(m->read(), at), identity(n), 1e-8);

  Matrix dominant = item(all, 0) + identity(n) * Wide(n);
  Stored<double> unpivoted(dominant);
  CK(cublasDgetrfBatched(h, n, Buf<double*>(vector{unpivoted.p}), ld, nullptr, infos, 1));
  Matrix both = unpivoted.read();
  close("LU with no pivots", (both.band(n, -1) + identity(n)) * both.band(0, n), dominant, 1e-12);
}

// Threads that multiply at the same time must not share OpenBLAS's buffers.
void crowded() {
  const int n = 24, count = 20000;
  Buf<double> a(gen<double>(n * n * count, [](int i) { return i / (n * n) % 7; })), c(a.n);
  double one = 1, zero = 0;
  CK(cublasDgemmStridedBatched(h, N, T, n, n, n, &one, a, n, n * n, a, n, n * n, &zero, c, n, n * n, count));
  same("crowded", c.get(), gen<double>(a.n, [](int i) { return i / (n * n) % 7 * (i / (n * n) % 7) * n; }));
}

double gelu(double x) { return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))); }

// The result of an Lt product in floats. `set` gives the description further attributes.
template <class In = float, class Set>
Matrix light(const Matrix& a, const Matrix& b, cublasLtEpilogue_t epilogue, Set set, cudaDataType in = CUDA_R_32F, bool by_rows = false) {
  Stored<In> da(a.turned(false), 16), db(b, 16);
  Stored<float> dd(by_rows ? whole(b.columns, a.rows) : whole(a.rows, b.columns), 16);
  cublasLtMatmulDescOpaque_t description;
  cublasLtMatrixLayout_t la, lb, ld;
  cublasLtMatmulPreference_t preference;
  cublasLtMatmulHeuristicResult_t best;
  cublasLtOrder_t order = by_rows ? CUBLASLT_ORDER_ROW : CUBLASLT_ORDER_COL;
  Buf<char> workspace(1 << 22);
  int found = 0;
  float one = 1, zero = 0;
  auto attribute = [&](cublasLtMatmulDescAttributes_t name, auto value) { CK(cublasLtMatmulDescSetAttribute(&description, name, &value, sizeof value)); };
  CK(cublasLtMatmulDescInit(&description, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  attribute(CUBLASLT_MATMUL_DESC_TRANSA, T), attribute(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue), set(attribute);
  CK(cublasLtMatrixLayoutCreate(&la, in, da.rows, da.columns, da.ld));
  CK(cublasLtMatrixLayoutCreate(&lb, in, db.rows, db.columns, db.ld));
  CK(cublasLtMatrixLayoutCreate(&ld, CUDA_R_32F, a.rows, b.columns, dd.ld));
  CK(cublasLtMatrixLayoutSetAttribute(ld, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order));
  CK(cublasLtMatmulPreferenceCreate(&preference));
  CK(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &workspace.n, 8));
  CK(cublasLtMatmulAlgoGetHeuristic((cublasLtHandle_t)h, &description, la, lb, ld, ld, preference, 1, &best, &found));
  EXPECT_EQ(found, 1);
  int status = cublasLtMatmul((cublasLtHandle_t)h, &description, &one, da, la, db, lb, &zero, dd, ld, dd, ld, &best.algo, workspace, workspace.n, 0);
  if (status) printf("epilogue %d returned %d\n", epilogue, status), failures++;
  for (auto layout : {la, lb, ld}) CK(cublasLtMatrixLayoutDestroy(layout));
  CK(cublasLtMatmulPreferenceDestroy(preference));
  return by_rows ? dd.read().turned(false) : dd.read();
}

void epilogues(int m, int n, int k) {
  Matrix a = whole(m, k) * Wide(0.25), b = whole(k, n), bias = whole(m, 1) + Matrix(m, 1, [](int, int) { return Wide(0.125); });
  Matrix product = a * b, biased = product.map([&](int i, int, Wide x) { return x + bias(i, 0); });
  Stored<float> dbias(bias), gradient(bias), saved(product, 0);
  auto ones = [](int rows) { return Matrix(rows, 1, [](int, int) { return Wide(1); }); };
  auto with = [&](float* vector) {
    return [&, vector](auto attribute) {
      attribute(CUBLASLT_MATMUL_DESC_BIAS_POINTER, vector), attribute(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, saved.p);
      attribute(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(m));
    };
  };
  close("rows", light(a, b, CUBLASLT_EPILOGUE_DEFAULT, [](auto) {}, CUDA_R_32F, true), product, 0);
  close("relu", light(a, b, CUBLASLT_EPILOGUE_RELU_AUX_BIAS, with(dbias)), biased.map([](int, int, Wide x) { return x.real() > 0 ? x : 0; }), 0);
  Matrix masked = product.map([&](int i, int j, Wide x) { return biased(i, j).real() > 0 ? x : 0; });
  close("drelu", light(a, b, CUBLASLT_EPILOGUE_DRELU_BGRAD, with(gradient)), masked, 0);
  gradient.is("bias gradient", masked * ones(n));
  close("gelu", light(a, b, CUBLASLT_EPILOGUE_GELU_AUX_BIAS, with(dbias)), biased.map([](int, int, Wide x) { return gelu(x.real()); }), 1e-3);
  saved.is("before gelu", biased);
  close("dgelu", light(a, b, CUBLASLT_EPILOGUE_DGELU, with(nullptr)), product.map([&](int i, int j, Wide x) {
    return x * (gelu(biased(i, j).real() + 1e-5) - gelu(biased(i, j).real() - 1e-5)) / 2e-5;
  }), 2e-3);
  Buf<float> scale(vector{3.0f});
  auto scaled = [&](auto attribute) { attribute(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, scale.p); };
  close("fp8", light<__nv_fp8_e4m3>(a, b, CUBLASLT_EPILOGUE_DEFAULT, scaled, CUDA_R_8F_E4M3), product * Wide(3), 0);
}

__global__ void twice(float* x) { *x *= 2; }

void captured() {
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  Buf<float> x(vector{3.0f, 4.0f}), y(vector{0.0f, 0.0f}), norm(1);
  float alpha = 2;
  CK(cudaStreamCreate(&stream));
  CK(cublasSetStream(h, stream));
  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CK(cublasSaxpy(h, 2, &alpha, x, 1, y, 1));
  alpha = NAN;
  CK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE));
  CK(cublasSnrm2(h, 2, y, 1, norm));
  twice<<<1, 1, 0, stream>>>(norm);
  CK(cublasSscal(h, 2, norm, x, 1));
  CK(cudaStreamEndCapture(stream, &graph));
  same("nothing has run", y.get(), {0, 0});
  CK(cudaGraphInstantiate(&executable, graph, 0));
  for (int i = 0; i < 2; i++) CK(cudaGraphLaunch(executable, stream));
  CK(cublasScopy(h, 2, x, 1, y, 1));
  float got[3] = {};
  CK(cublasGetVectorAsync(2, sizeof(float), y, 1, got, 2, stream));
  CK(cudaStreamSynchronize(stream));
  approx("graph", vector(got, got + 3), vector{60 * 420, 0, 80 * 420}, 1e-6);
}

int main() {
  CK(cublasCreate(&h));
  for (int large : {0, 1}) {
    int m = large ? 600 : 12, n = large ? 44 : 8, k = large ? 532 : 20;
    mixed<__half, __half, __half>("half", CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F, m, n, k, 0);
    mixed<__half, float, float>("half to float", CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F, m, n, k, 0);
    mixed<__nv_bfloat16, __nv_bfloat16, float>("bfloat16", CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F, m, n, k, 4e-3);
    mixed<int8_t, int, int>("bytes", CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I, m, n, k, 0);
    epilogues(large ? 640 : 128, 48, large ? 528 : 16);
  }
  Matrix x = whole(1, 40000);
  Stored<__half> dx(x, 0), dy(x, 1);
  __half result;
  float alpha = -0.75;
  CK(cublasAxpyEx(h, 40000, &alpha, CUDA_R_32F, dx, CUDA_R_16F, 1, dy, CUDA_R_16F, 2, CUDA_R_32F));
  dy.is("axpy in halves", x * Wide(0.25));
  CK(cublasDotEx(h, 40000, dx, CUDA_R_16F, 1, dy, CUDA_R_16F, 2, &result, CUDA_R_16F, CUDA_R_32F));
  approx("dot in halves", vector{float(result)}, vector{(x * x.turned(false))(0, 0).real() / 4}, 1e-3);
  EXPECT_EQ(cublasGemmEx(h, N, N, 4, 4, 4, &alpha, dx, CUDA_R_16F, 4, dx, CUDA_R_64F, 4, &alpha, dy, CUDA_R_32F, 4, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
            CUBLAS_STATUS_NOT_SUPPORTED);
  batches();
  crowded();
  captured();
  return done();
}
