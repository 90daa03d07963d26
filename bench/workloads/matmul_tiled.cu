// A dense product through tiles in shared memory.
#if WITH_KERNELS
__global__ void matmul_tiled(int n, GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* c) {
  __shared__ float tile_a[16][16], tile_b[16][16];
  Index x = threadIdx.x, y = threadIdx.y, column = GRID_X, row = GRID_Y;
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    tile_a[y][x] = a[row * n + start + x];
    tile_b[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; k++) sum += tile_a[y][k] * tile_b[k][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}
#endif

#if WITH_HOST
WORKLOAD(matmul_tiled) {
  int n = sized(640, 2048);
  auto a = random_values<float>(n * n, -1, 1), b = random_values<float>(n * n, -1, 1);
  Buffer<float> da(a), db(b), c(n * n);
  measure([&] { LAUNCH(matmul_tiled, dim3(n / 16, n / 16), dim3(16, 16), n, da, db, c); });
  expect_some(c, [&](int i) {
    double sum = 0;
    for (int k = 0; k < n; k++) sum += double(a[i / n * n + k]) * b[k * n + i % n];
    return sum;
  }, 1e-4);
}
#endif
