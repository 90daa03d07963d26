// Deposits particles' weights on a grid with atomics in global memory.
#if WITH_KERNELS
__global__ void scatter_add(int n, GLOBAL const int* cells, GLOBAL const float* weights, GLOBAL float* grid) {
  Index i = GRID_X;
  if (i < n) atomicAdd(&grid[cells[i]], weights[i]);
}
#endif

#if WITH_HOST
WORKLOAD(scatter_add) {
  int n = sized(2000000, 20000000), size = 500000;
  auto cells = random_values<int>(n, 0, size);
  auto weights = random_values<float>(n, 0, 1);
  Buffer<int> dcells(cells);
  Buffer<float> dweights(weights), grid(size);
  measure([&] { grid.clear(); }, [&] { LAUNCH(scatter_add, blocks(n, 256), 256, n, dcells, dweights, grid); });
  vector<double> wanted(size);
  for (int i = 0; i < n; i++) wanted[cells[i]] += weights[i];
  expect_each(grid, [&](int i) { return wanted[i]; }, 1e-5);
}
#endif
