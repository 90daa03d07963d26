// As many blocks as the occupancy calls promise run at the same time, whatever registers and shared memory they need.
#include "../check.h"

__global__ void meet(int* arrived, float* out) {
  extern __shared__ float staged[];
  float held[40];
#pragma unroll
  for (int i = 0; i < 40; i++) held[i] = out[i];
  staged[15000 + threadIdx.x % 2] = 1;
  __syncthreads();
  if (threadIdx.x == 0) {
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {}
  }
  __syncthreads();
  float sum = staged[15000];
#pragma unroll
  for (int i = 0; i < 40; i++) sum = sum * out[40] + held[i];
  out[41] = sum;
}

int main() {
  int blocks, processors, shared = 60 << 10;
  CK(cudaFuncSetAttribute(meet, cudaFuncAttributeMaxDynamicSharedMemorySize, shared));
  CK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, meet, 640, shared));
  CK(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
  Buf<int> arrived(vector<int>{0});
  Buf<float> out(vector<float>(42, 1));
  void* arguments[] = {&arrived.p, &out.p};
  auto launch = [&](int grid) { return cudaLaunchCooperativeKernel((void*)meet, grid, 640, arguments, shared, 0); };
  CK(launch(blocks * processors));
  EXPECT_EQ(arrived.get()[0], blocks * processors);
  EXPECT_EQ(out.get()[41], 41);
  EXPECT_EQ(launch(blocks * processors + 1), cudaErrorCooperativeLaunchTooLarge);
  return done();
}
