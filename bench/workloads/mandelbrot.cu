// A loop that each thread leaves at its own time.
#if WITH_KERNELS
__global__ void mandelbrot(int width, int height, int limit, GLOBAL int* counts) {
  Index column = GRID_X, row = GRID_Y;
  if (column >= width || row >= height) return;
  float cx = -2.0f + 3.0f * column / width, cy = -1.0f + 2.0f * row / height, x = 0, y = 0;
  int count = 0;
  while (count < limit && x * x + y * y < 4.0f) {
    float next = x * x - y * y + cx;
    y = 2.0f * x * y + cy;
    x = next;
    count++;
  }
  counts[row * width + column] = count;
}
#endif

#if WITH_HOST
WORKLOAD(mandelbrot) {
  int width = sized(1200, 4800), height = sized(800, 3200), limit = 256;
  Buffer<int> counts(width * height);
  measure([&] { LAUNCH(mandelbrot, dim3(blocks(width, 16), blocks(height, 16)), dim3(16, 16), width, height, limit, counts); });
  // Rounding changes the count of a few points at the edge of the set.
  auto got = counts.read();
  int checked = 0, same = 0;
  for (int i = 0; i < width * height; i += 37, checked++) {
    double cx = -2 + 3.0 * (i % width) / width, cy = -1 + 2.0 * (i / width) / height, x = 0, y = 0;
    int count = 0;
    for (; count < limit && x * x + y * y < 4; count++) {
      double next = x * x - y * y + cx;
      y = 2 * x * y + cy;
      x = next;
    }
    same += got[i] == count;
  }
  expect(same, checked, 0.01);
}
#endif
