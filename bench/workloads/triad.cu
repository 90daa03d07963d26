// Streams doubles in a grid-stride loop.
#if WITH_KERNELS
__global__ void triad(int n, double scale, GLOBAL const double* b, GLOBAL const double* c, GLOBAL double* a) {
  for (Index i = GRID_X; i < n; i += blockDim.x * gridDim.x) a[i] = b[i] + scale * c[i];
}
#endif

#if WITH_HOST
WORKLOAD(triad) {
  int n = sized(6000000, 32000000);
  auto b = random_values<double>(n, -1, 1), c = random_values<double>(n, -1, 1);
  Buffer<double> db(b), dc(c), a(n);
  measure([&] { LAUNCH(triad, 2048, 256, n, 0.4, db, dc, a); });
  expect_each(a, [&](int i) { return b[i] + 0.4 * c[i]; }, 1e-14);
}
#endif
