// Ten steps of a five-point stencil, with clamped edges.
#if WITH_KERNELS
__global__ void heat2d(int width, int height, GLOBAL const float* in, GLOBAL float* out) {
  Index x = GRID_X, y = GRID_Y;
  if (x >= width || y >= height) return;
  Index i = y * width + x;
  float here = in[i];
  float west = x > 0 ? in[i - 1] : here, east = x < width - 1 ? in[i + 1] : here;
  float north = y > 0 ? in[i - width] : here, south = y < height - 1 ? in[i + width] : here;
  out[i] = here + 0.2f * (west + east + north + south - 4 * here);
}
#endif

#if WITH_HOST
WORKLOAD(heat2d) {
  int width = sized(1500, 4000), height = sized(1000, 3000);
  auto field = random_values<float>(width * height, 0, 1);
  Buffer<float> a(field), b(field.size());
  dim3 block(32, 8), grid(blocks(width, 32), blocks(height, 8));
  measure([&] { a.write(field); }, [&] {
    for (int step = 0; step < 10; step += 2) {
      LAUNCH(heat2d, grid, block, width, height, a, b);
      LAUNCH(heat2d, grid, block, width, height, b, a);
    }
  });
  for (int step = 0; step < 10; step++) {
    auto old = field;
    auto at = [&](int x, int y) { return old[std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1)]; };
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        field[y * width + x] = 0.2f * (at(x, y) + at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1));
  }
  expect_each(a, [&](int i) { return field[i]; }, 1e-5);
}
#endif
