// Shapes of code and of blocks that drivers have got wrong.
#include "../check.h"

// What a thread read before a barrier does not change when the place is written after it.
__global__ void keepsValue(int* out) {
  __shared__ int s[64];
  s[threadIdx.x] = threadIdx.x + 5;
  __syncthreads();
  int first = s[0];
  __syncthreads();
  out[threadIdx.x] = first;
  s[threadIdx.x] = out[64];
  __syncthreads();
  out[threadIdx.x] += s[63 - threadIdx.x];
}

// Threads part after a barrier that only some blocks reach.
__global__ void partsAfterBarrier(const int* in, float* out, int n) {
  __shared__ int s[7];
  int i = blockIdx.x * 7 + threadIdx.x;
  float value = in[i];
  if (blockIdx.x != 1) {
    s[threadIdx.x] = i;
    __syncthreads();
    value = i < n ? value * 0.5f + in[s[threadIdx.x] + 1] : fabsf(value - 3);
  }
  __syncthreads();
  s[threadIdx.x] = 0;
  __syncthreads();
  out[i] = value + s[6 - threadIdx.x];
}

// In a block that is one thread wide, each thread runs once.
__global__ void countsOnce(int* counts, const int* in, int rounds) {
  int* count = counts + threadIdx.z * blockDim.y + threadIdx.y;
  atomicAdd(count, 1);
  if (in[0] < rounds)
    for (int round = 0; round < rounds; round++) *count += in[round];
}

int main() {
  Buf<int> kept(vector<int>(65, 100));
  keepsValue<<<1, 64>>>(kept);
  same("kept", kept.get(), gen<int>(65, [](int i) { return i < 64 ? 105 : 100; }));

  Buf<int> in(gen<int>(22, [](int i) { return 2 * i; }));
  Buf<float> parted(21);
  partsAfterBarrier<<<3, 7>>>(in, parted, 17);
  same("parted", parted.get(), gen<float>(21, [](int i) { return i / 7 == 1 ? 2 * i : i < 17 ? 3 * i + 2 : 2 * i - 3; }));

  for (dim3 block : {dim3(1), dim3(1, 6), dim3(1, 2, 3), dim3(1, 1, 4)}) {
    Buf<int> counts(vector<int>(block.y * block.z));
    countsOnce<<<1, block>>>(counts, in, 5);
    same("counts", counts.get(), vector<int>(block.y * block.z, 21));
  }
  return done();
}
