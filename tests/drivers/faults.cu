// Traps, bad frees and deep recursion are sticky errors that a reset clears, even while other threads wait.
#include "../cases/check.h"

__global__ void trapWhileOthersWait(int* flag) {
  if (threadIdx.x == 40) __trap();
  while (!atomicAdd(flag, 0)) {}
}
__global__ void freeWrongly(int* address) { free(address); }
__device__ __noinline__ int descend(const int* in, int depth) { return depth ? descend(in, depth - 1) * *in ^ depth : 1; }
__global__ void recurse(int* data, int depth) { data[1] = descend(data, depth); }

template <class Launch> void expect(cudaError_t error, Launch launch) {
  int* zeros;
  CK(cudaMalloc(&zeros, 8));
  CK(cudaMemset(zeros, 0, 8));
  launch(zeros);
  EXPECT_EQ(cudaDeviceSynchronize(), error);
  EXPECT_EQ(cudaMemset(zeros, 0, 8), error);
  CK(cudaDeviceReset());
}

int main() {
  expect(cudaErrorLaunchFailure, [](int* zeros) { trapWhileOthersWait<<<2, 64>>>(zeros); });
  expect(cudaErrorIllegalAddress, [](int* zeros) { freeWrongly<<<1, 1>>>(zeros); });
  expect(cudaErrorHardwareStackError, [](int* zeros) { recurse<<<1, 1>>>(zeros, 100000); });
  expect(cudaSuccess, [](int* zeros) { recurse<<<1, 1>>>(zeros, 50); });
  return done();
}
