// A dense product, one thread for each element.
#if WITH_KERNELS
__global__ void matmul_naive(int n, GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* c) {
  Index column = GRID_X, row = GRID_Y;
  if (row >= n || column >= n) return;
  float sum = 0;
  for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
#endif

#if WITH_HOST
WORKLOAD(matmul_naive) {
  int n = sized(600, 2000);
  auto a = random_values<float>(n * n, -1, 1), b = random_values<float>(n * n, -1, 1);
  Buffer<float> da(a), db(b), c(n * n);
  measure([&] { LAUNCH(matmul_naive, dim3(blocks(n, 16), blocks(n, 16)), dim3(16, 16), n, da, db, c); });
  expect_some(c, [&](int i) {
    double sum = 0;
    for (int k = 0; k < n; k++) sum += double(a[i / n * n + k]) * b[k * n + i % n];
    return sum;
  }, 1e-4);
}
#endif
