// The kernels of the conformance suite.
#include <assert.h>

__device__ int total;
__constant__ int factor;

struct alignas(16) Wide { int values[300]; };

extern "C" {
__global__ void step(unsigned* value, unsigned amount) { *value = *value * 31 + amount; }

__global__ void place(unsigned* out) {
  unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  unsigned index = block * blockDim.x * blockDim.y * blockDim.z + thread;
  out[index] = index + 1;
}

__global__ void mixed(char small, Wide wide, short middle, unsigned* out) { *out = small + wide.values[299] + middle; }

__global__ void reverse(unsigned* out) {
  extern __shared__ unsigned staged[];
  staged[threadIdx.x * 64] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = staged[(blockDim.x - 1 - threadIdx.x) * 64];
}

__global__ void follow(unsigned** pointer) { **pointer += 1; }
__global__ void accumulate() { atomicAdd(&total, factor); }
__global__ void insist(unsigned value) { assert(value == 0); }
}
