// Filters an image with a square of weights whose radius is an argument.
#if WITH_KERNELS
__global__ void convolve(int width, int height, int radius, GLOBAL const float* weights, GLOBAL const float* in,
                         GLOBAL float* out) {
  Index x = GRID_X, y = GRID_Y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -radius; dy <= radius; dy++)
    for (int dx = -radius; dx <= radius; dx++) {
      Index u = x + dx, v = y + dy;
      if (u >= 0 && u < width && v >= 0 && v < height)
        sum += in[v * width + u] * weights[(dy + radius) * (2 * radius + 1) + dx + radius];
    }
  out[y * width + x] = sum;
}
#endif

#if WITH_HOST
WORKLOAD(convolve) {
  int width = sized(1920, 3840), height = sized(1080, 2160), radius = 3, side = 2 * radius + 1;
  auto in = random_values<float>(width * height, 0, 1), weights = random_values<float>(side * side, -1, 1);
  Buffer<float> din(in), dweights(weights), out(in.size());
  dim3 block(16, 16), grid(blocks(width, 16), blocks(height, 16));
  measure([&] { LAUNCH(convolve, grid, block, width, height, radius, dweights, din, out); });
  expect_some(out, [&](int i) {
    double sum = 0;
    for (int k = 0; k < side * side; k++) {
      int u = i % width + k % side - radius, v = i / width + k / side - radius;
      if (u >= 0 && u < width && v >= 0 && v < height) sum += double(in[v * width + u]) * weights[k];
    }
    return sum;
  }, 1e-5);
}
#endif
