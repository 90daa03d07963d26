// Streams two arrays through memory.
#if WITH_KERNELS
__global__ void saxpy(int n, float a, GLOBAL const float* x, GLOBAL const float* y, GLOBAL float* out) {
  Index i = GRID_X;
  if (i < n) out[i] = a * x[i] + y[i];
}
#endif

#if WITH_HOST
WORKLOAD(saxpy) {
  int n = sized(16000003, 64000003);
  auto x = random_values<float>(n, -1, 1), y = random_values<float>(n, -1, 1);
  Buffer<float> dx(x), dy(y), out(n);
  measure([&] { LAUNCH(saxpy, blocks(n, 256), 256, n, 2.5f, dx, dy, out); });
  expect_each(out, [&](int i) { return 2.5 * x[i] + y[i]; }, 1e-6);
}
#endif
