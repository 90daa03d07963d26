// A sparse matrix in compressed rows times a vector, one thread for each row.
#if WITH_KERNELS
__global__ void sparse_rows(int rows, GLOBAL const int* starts, GLOBAL const int* columns, GLOBAL const float* values,
                            GLOBAL const float* x, GLOBAL float* y) {
  Index row = GRID_X;
  if (row >= rows) return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
  y[row] = sum;
}
#endif

#if WITH_HOST
WORKLOAD(sparse_rows) {
  int rows = sized(300000, 2000000);
  vector<int> starts{0}, columns;
  for (int row = 0; row < rows; row++) {
    for (int left = 4 + random_bits() % 25; left > 0; left--) columns.push_back((row + random_bits() % 5000) % rows);
    starts.push_back(columns.size());
  }
  auto values = random_values<float>(columns.size(), -1, 1), x = random_values<float>(rows, -1, 1);
  Buffer<int> dstarts(starts), dcolumns(columns);
  Buffer<float> dvalues(values), dx(x), y(rows);
  measure([&] { LAUNCH(sparse_rows, blocks(rows, 128), 128, rows, dstarts, dcolumns, dvalues, dx, y); });
  expect_each(y, [&](int row) {
    double sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += double(values[k]) * x[columns[k]];
    return sum;
  }, 1e-5);
}
#endif
