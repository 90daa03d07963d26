// Prefix sums in three steps: within blocks, over the blocks' totals, and adding those back.
#if WITH_KERNELS
__global__ void scan_blocks(int n, GLOBAL const int* in, GLOBAL int* out, GLOBAL int* totals) {
  __shared__ int sums[512];
  Index t = threadIdx.x, i = GRID_X;
  sums[t] = i < n ? in[i] : 0;
  __syncthreads();
  for (int offset = 1; offset < blockDim.x; offset *= 2) {
    int before = t >= offset ? sums[t - offset] : 0;
    __syncthreads();
    sums[t] += before;
    __syncthreads();
  }
  if (i < n) out[i] = sums[t];
  if (t == blockDim.x - 1) totals[blockIdx.x] = sums[t];
}

__global__ void scan_add(int n, GLOBAL const int* totals, GLOBAL int* out) {
  Index i = GRID_X;
  if (blockIdx.x > 0 && i < n) out[i] += totals[blockIdx.x - 1];
}
#endif

#if WITH_HOST
static void scan_levels(int n, const Buffer<int>& in, Buffer<int>& out, Buffer<int>* spare) {
  int grid = blocks(n, 512);
  LAUNCH(scan_blocks, grid, 512, n, in, out, spare[0]);
  if (grid == 1) return;
  scan_levels(grid, spare[0], spare[1], spare + 2);
  LAUNCH(scan_add, grid, 512, n, spare[1], out);
}

WORKLOAD(scan) {
  int n = sized(4000000, 32000000), grid = blocks(n, 512);
  auto in = random_values<int>(n, 0, 10);
  Buffer<int> din(in), out(n);
  Buffer<int> spare[] = {Buffer<int>(grid), Buffer<int>(grid), Buffer<int>(512), Buffer<int>(512), Buffer<int>(1)};
  measure([&] { scan_levels(n, din, out, spare); });
  int sum = 0;
  expect_each(out, [&](int i) { return sum += in[i]; });
}
#endif
