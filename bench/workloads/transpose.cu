// Transposes a matrix through padded tiles in shared memory.
#if WITH_KERNELS
__global__ void transpose(int rows, int columns, GLOBAL const float* in, GLOBAL float* out) {
  __shared__ float tile[32][33];
  Index x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
  for (int j = 0; j < 32; j += 8)
    if (x < columns && y + j < rows) tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * columns + x];
  __syncthreads();
  x = blockIdx.y * 32 + threadIdx.x;
  y = blockIdx.x * 32 + threadIdx.y;
  for (int j = 0; j < 32; j += 8)
    if (x < rows && y + j < columns) out[(y + j) * rows + x] = tile[threadIdx.x][threadIdx.y + j];
}
#endif

#if WITH_HOST
WORKLOAD(transpose) {
  int rows = sized(2000, 6000), columns = sized(3000, 8000);
  auto in = random_values<float>(rows * columns, 0, 1);
  Buffer<float> din(in), out(in.size());
  measure([&] { LAUNCH(transpose, dim3(blocks(columns, 32), blocks(rows, 32)), dim3(32, 8), rows, columns, din, out); });
  expect_each(out, [&](int i) { return in[i % rows * columns + i / rows]; });
}
#endif
