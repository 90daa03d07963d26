// A reduction that is used again with no barrier after it. This is a race, which cards forgive and programs rely on.
// nvidia: skip
#include "../check.h"

template <bool is_guarded> __device__ int block_sum(int value) {
  __shared__ int partial[32];
  int lane = threadIdx.x % 32;
  for (int distance = 16; distance; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
  if (lane == 0) partial[threadIdx.x / 32] = value;
  __syncthreads();
  value = is_guarded ? (lane < blockDim.x / 32 ? partial[lane] : 0) : partial[lane % 4];
  for (int distance = is_guarded ? 16 : 2; distance; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
  return value;
}

template <bool is_guarded> __global__ void sums(int* out, int rounds) {
  for (int round = 0; round < rounds; round++) out[round * 128 + threadIdx.x] = block_sum<is_guarded>(threadIdx.x * round);
}

int main() {
  for (auto kernel : {sums<true>, sums<false>}) {
    Buf<int> out(5 * 128);
    kernel<<<1, 128>>>(out, 5);
    same("sums", out.get(), gen<int>(5 * 128, [](int i) { return i / 128 * 127 * 64; }));
  }
  return done();
}
