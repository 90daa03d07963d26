// Sorts each run of 512 keys in shared memory.
#if WITH_KERNELS
__global__ void bitonic_sort(GLOBAL const unsigned* in, GLOBAL unsigned* out) {
  __shared__ unsigned keys[512];
  Index t = threadIdx.x, i = GRID_X;
  keys[t] = in[i];
  __syncthreads();
  for (int size = 2; size <= blockDim.x; size *= 2)
    for (int stride = size / 2; stride > 0; stride /= 2) {
      Index partner = t ^ stride;
      if (partner > t) {
        unsigned mine = keys[t], theirs = keys[partner];
        if ((mine > theirs) == ((t & size) == 0)) {
          keys[t] = theirs;
          keys[partner] = mine;
        }
      }
      __syncthreads();
    }
  out[i] = keys[t];
}
#endif

#if WITH_HOST
WORKLOAD(bitonic_sort) {
  int n = sized(1000, 16000) * 512;
  auto keys = random_values<unsigned>(n, 0, 4e9);
  Buffer<unsigned> in(keys), out(n);
  measure([&] { LAUNCH(bitonic_sort, n / 512, 512, in, out); });
  for (int start = 0; start < n; start += 512) std::sort(keys.begin() + start, keys.begin() + start + 512);
  expect_each(out, [&](int i) { return keys[i]; });
}
#endif
