// Counts bytes with atomics in shared memory, then adds each block's counts.
#if WITH_KERNELS
__global__ void histogram(int n, GLOBAL const unsigned char* bytes, GLOBAL int* bins) {
  __shared__ int counts[256];
  counts[threadIdx.x] = 0;
  __syncthreads();
  for (Index i = GRID_X; i < n; i += blockDim.x * gridDim.x) atomicAdd(&counts[bytes[i]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], counts[threadIdx.x]);
}
#endif

#if WITH_HOST
WORKLOAD(histogram) {
  int n = sized(10000000, 100000000);
  auto bytes = random_values<unsigned char>(n, 0, 256);
  Buffer<unsigned char> dbytes(bytes);
  Buffer<int> bins(256);
  measure([&] { bins.clear(); }, [&] { LAUNCH(histogram, sized(240, 1056), 256, n, dbytes, bins); });
  vector<int> wanted(256);
  for (unsigned char byte : bytes) wanted[byte]++;
  expect_each(bins, [&](int i) { return wanted[i]; });
}
#endif
