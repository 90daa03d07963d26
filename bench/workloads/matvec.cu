// A transposed matrix times a vector in double, summed straight into memory.
#if WITH_KERNELS
__global__ void matvec(int rows, int columns, GLOBAL const double* a, GLOBAL const double* x, GLOBAL double* y) {
  Index column = GRID_X;
  if (column >= columns) return;
  y[column] = 0;
  for (int row = 0; row < rows; row++) y[column] += a[row * columns + column] * x[row];
}
#endif

#if WITH_HOST
WORKLOAD(matvec) {
  int rows = 1000, columns = sized(3000, 30000);
  auto a = random_values<double>(rows * columns, -1, 1), x = random_values<double>(rows, -1, 1);
  Buffer<double> da(a), dx(x), y(columns);
  measure([&] { LAUNCH(matvec, blocks(columns, 128), 128, rows, columns, da, dx, y); });
  expect_some(y, [&](int column) {
    double sum = 0;
    for (int row = 0; row < rows; row++) sum += a[row * columns + column] * x[row];
    return sum;
  }, 1e-12);
}
#endif
