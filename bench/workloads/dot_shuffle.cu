// A dot product: a grid-stride loop, shuffles, and one atomic for each block.
#if WITH_KERNELS
WARP_KERNEL void dot_shuffle(int n, GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* result) {
  __shared__ float warp_sums[32];
  float sum = 0;
  for (Index i = GRID_X; i < n; i += blockDim.x * gridDim.x) sum += a[i] * b[i];
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  Index lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  if (lane == 0) warp_sums[warp] = sum;
  __syncthreads();
  sum = threadIdx.x < blockDim.x / 32 ? warp_sums[lane] : 0.0f;
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x == 0) atomicAdd(result, sum);
}
#endif

#if WITH_HOST
WORKLOAD(dot_shuffle) {
  int n = sized(8388608, 67108864);
  auto a = random_values<float>(n, 0, 1), b = random_values<float>(n, 0, 1);
  Buffer<float> da(a), db(b), result(1);
  measure([&] { result.clear(); }, [&] { LAUNCH(dot_shuffle, 4096, 256, n, da, db, result); });
  double sum = 0;
  for (int i = 0; i < n; i++) sum += double(a[i]) * b[i];
  expect(result.read()[0], sum, 2e-5);
}
#endif
