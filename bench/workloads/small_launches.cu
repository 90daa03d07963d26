// The cheapest path down a grid, with one small launch for each row.
#if WITH_KERNELS
__global__ void path_step(int width, int row, GLOBAL const int* costs, GLOBAL int* best) {
  Index x = GRID_X;
  if (x >= width) return;
  GLOBAL const int* above = best + (row + 1) % 2 * width;
  int least = 0;
  if (row > 0) {
    least = above[x];
    if (x > 0) least = min(least, above[x - 1]);
    if (x < width - 1) least = min(least, above[x + 1]);
  }
  best[row % 2 * width + x] = least + costs[row * width + x];
}
#endif

#if WITH_HOST
WORKLOAD(small_launches) {
  int width = 5000, rows = 1000;
  auto costs = random_values<int>(width * rows, 0, 10);
  Buffer<int> dcosts(costs), best(2 * width);
  measure([&] {
    for (int row = 0; row < rows; row++) LAUNCH(path_step, blocks(width, 256), 256, width, row, dcosts, best);
  });
  for (int i = width; i < width * rows; i++) {
    const int* above = &costs[i - width];
    costs[i] += std::min({above[0], above[-(i % width > 0)], above[i % width < width - 1]});
  }
  expect_each(best, [&](int i) { return costs[(rows - 2) * width + i]; });
}
#endif
