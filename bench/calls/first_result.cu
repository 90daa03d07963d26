// One small kernel, run once. The whole process is timed, with an empty kernel cache.
#if WITH_KERNELS
__global__ void halve(int n, GLOBAL const float* in, GLOBAL float* out) {
  Index i = GRID_X;
  if (i < n) out[i] = 0.5f * in[i];
}
#endif

#if WITH_HOST
WORKLOAD(first_result) {
  int n = 10000;
  auto in = random_values<float>(n, -1, 1);
  Buffer<float> din(in), out(n);
  LAUNCH(halve, blocks(n, 256), 256, n, din, out);
  expect_each(out, [&](int i) { return in[i] / 2; });
}
#endif
