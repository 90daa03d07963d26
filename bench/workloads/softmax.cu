// Softmax of each row, by one warp.
#if WITH_KERNELS
WARP_KERNEL void softmax(int columns, GLOBAL const float* in, GLOBAL float* out) {
  Index row = GRID_X / 32, lane = threadIdx.x % 32;
  GLOBAL const float* x = in + row * columns;
  float top = -INFINITY, sum = 0;
  for (Index c = lane; c < columns; c += 32) top = fmaxf(top, x[c]);
  for (int lanes = 16; lanes > 0; lanes /= 2) top = fmaxf(top, __shfl_xor_sync(0xffffffff, top, lanes));
  for (Index c = lane; c < columns; c += 32) sum += expf(x[c] - top);
  for (int lanes = 16; lanes > 0; lanes /= 2) sum += __shfl_xor_sync(0xffffffff, sum, lanes);
  for (Index c = lane; c < columns; c += 32) out[row * columns + c] = expf(x[c] - top) / sum;
}
#endif

#if WITH_HOST
WORKLOAD(softmax) {
  int rows = sized(4096, 32768), columns = 1000;
  auto in = random_values<float>(rows * columns, -4, 4);
  Buffer<float> din(in), out(in.size());
  measure([&] { LAUNCH(softmax, rows / 4, 128, columns, din, out); });
  expect_some(out, [&](int i) {
    double sum = 0;
    for (int c = 0; c < columns; c++) sum += std::exp(double(in[i - i % columns + c]));
    return std::exp(double(in[i])) / sum;
  }, 1e-7);
}
#endif
