// Sums each block's values in a tree in shared memory.
#if WITH_KERNELS
__global__ void reduce_tree(int n, GLOBAL const float* in, GLOBAL float* sums) {
  __shared__ float partial[256];
  Index t = threadIdx.x, i = GRID_X;
  partial[t] = i < n ? in[i] : 0.0f;
  __syncthreads();
  for (int stride = blockDim.x / 2; stride > 0; stride >>= 1) {
    if (t < stride) partial[t] += partial[t + stride];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = partial[0];
}
#endif

#if WITH_HOST
WORKLOAD(reduce_tree) {
  int n = sized(8000001, 64000001), grid = blocks(n, 256);
  auto in = random_values<float>(n, 0, 1);
  Buffer<float> din(in), sums(grid);
  measure([&] { LAUNCH(reduce_tree, grid, 256, n, din, sums); });
  expect_each(sums, [&](int block) {
    double sum = 0;
    for (int i = block * 256; i < std::min(n, block * 256 + 256); i++) sum += in[i];
    return sum;
  }, 1e-5);
}
#endif
