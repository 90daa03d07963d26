// Shared memory has 32-bit addresses, so an unsigned index that wraps reaches back from its base.
#include "../check.h"

__global__ void reach_back(int* out) {
  __shared__ int room[64];
  room[threadIdx.x] = threadIdx.x;
  __syncthreads();
  int *middle = room + 32, *end = room + 64;
  out[threadIdx.x] = 100 * middle[threadIdx.x - 32] + end[~threadIdx.x];
}

int main() {
  Buf<int> out(64);
  reach_back<<<1, 64>>>(out);
  same("out", out.get(), gen<int>(64, [](int i) { return 100 * i + 63 - i; }));
  return done();
}
