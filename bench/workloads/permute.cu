// Reorders a batch of images from channels first to channels last, dividing to find each index.
#if WITH_KERNELS
__global__ void permute(int n, int channels, int height, int width, GLOBAL const float* in, GLOBAL float* out) {
  int i = GRID_X;
  if (i >= n) return;
  int c = i % channels, x = i / channels % width, y = i / (channels * width) % height;
  int image = i / (channels * width * height);
  out[i] = in[((image * channels + c) * height + y) * width + x];
}
#endif

#if WITH_HOST
WORKLOAD(permute) {
  int channels = 48, side = 56, pixels = side * side, n = sized(24, 256) * channels * pixels;
  auto in = random_values<float>(n, 0, 1);
  Buffer<float> din(in), out(n);
  measure([&] { LAUNCH(permute, blocks(n, 256), 256, n, channels, side, side, din, out); });
  expect_each(out, [&](int i) {
    int pixel = i / channels;
    return in[(pixel / pixels * channels + i % channels) * pixels + pixel % pixels];
  });
}
#endif
