// Normalises each row to mean 0 and variance 1, by one warp.
#if WITH_KERNELS
__device__ float warp_sum(float value) {
  for (int lanes = 16; lanes > 0; lanes /= 2) value += __shfl_xor_sync(0xffffffff, value, lanes);
  return value;
}

WARP_KERNEL void layer_norm(int width, GLOBAL const float* in, GLOBAL const float* gain, GLOBAL const float* bias,
                            GLOBAL float* out) {
  Index start = (blockIdx.x * blockDim.y + threadIdx.y) * width;
  float sum = 0, squares = 0;
  for (Index c = threadIdx.x; c < width; c += 32) sum += in[start + c];
  float mean = warp_sum(sum) / width;
  for (Index c = threadIdx.x; c < width; c += 32) squares += (in[start + c] - mean) * (in[start + c] - mean);
  float scale = rsqrtf(warp_sum(squares) / width + 1e-5f);
  for (Index c = threadIdx.x; c < width; c += 32) out[start + c] = (in[start + c] - mean) * scale * gain[c] + bias[c];
}
#endif

#if WITH_HOST
WORKLOAD(layer_norm) {
  int rows = sized(8192, 65536), width = 768;
  auto in = random_values<float>(rows * width, -2, 3);
  auto gain = random_values<float>(width, 0.5, 1.5), bias = random_values<float>(width, -1, 1);
  Buffer<float> din(in), dgain(gain), dbias(bias), out(in.size());
  measure([&] { LAUNCH(layer_norm, rows / 8, dim3(32, 8), width, din, dgain, dbias, out); });
  expect_some(out, [&](int i) {
    const float* row = &in[i - i % width];
    double mean = 0, variance = 0;
    for (int c = 0; c < width; c++) mean += row[c] / double(width);
    for (int c = 0; c < width; c++) variance += (row[c] - mean) * (row[c] - mean) / width;
    return (in[i] - mean) / std::sqrt(variance + 1e-5) * gain[i % width] + bias[i % width];
  }, 1e-5);
}
#endif
