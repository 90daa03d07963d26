// A seven-point stencil in double; each thread walks along z.
#if WITH_KERNELS
__global__ void laplace3d(int n, GLOBAL const double* in, GLOBAL double* out) {
  Index x = GRID_X, y = GRID_Y;
  if (x >= n || y >= n) return;
  for (int z = 0; z < n; z++) {
    Index i = (z * n + y) * n + x;
    if (x == 0 || y == 0 || z == 0 || x == n - 1 || y == n - 1 || z == n - 1)
      out[i] = in[i];
    else
      out[i] = (in[i - 1] + in[i + 1] + in[i - n] + in[i + n] + in[i - n * n] + in[i + n * n]) * (1.0 / 6);
  }
}
#endif

#if WITH_HOST
WORKLOAD(laplace3d) {
  int n = sized(150, 350);
  auto in = random_values<double>(n * n * n, 0, 1);
  Buffer<double> din(in), out(in.size());
  measure([&] { LAUNCH(laplace3d, dim3(blocks(n, 32), blocks(n, 4)), dim3(32, 4), n, din, out); });
  expect_each(out, [&](int i) {
    double sum = 0;
    for (int step : {1, n, n * n}) {
      if (i / step % n == 0 || i / step % n == n - 1) return in[i];
      sum += in[i - step] + in[i + step];
    }
    return sum / 6;
  }, 1e-14);
}
#endif
