// Kernels that wait for the host, for another stream or for all their blocks finish, and pageable sources are staged.
// nvidia: CHIP_LAZY_JIT=0
#include "../check.h"

__global__ void await(volatile int* flag, int* seen) {
  while (!*flag) {}
  *seen = *flag;
}
__global__ void set(volatile int* flag, int value) { *flag = value; }
__global__ void meet(int* arrived, int* seen) {
  if (threadIdx.x == 0) {
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {}
    seen[blockIdx.x] = atomicAdd(arrived, 0);
  }
}

int main() {
  int* flags;
  CK(cudaMallocHost(&flags, 8));
  flags[0] = flags[1] = 0;
  Buf<int> seen(4);
  cudaStream_t streams[3];
  for (auto& stream : streams) CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));

  await<<<1, 1, 0, streams[0]>>>(flags, seen);
  int pageable = 33;
  CK(cudaMemcpyAsync(seen + 3, &pageable, 4, cudaMemcpyHostToDevice, streams[0]));
  pageable = 0;
  await<<<1, 1, 0, streams[1]>>>(flags + 1, seen + 1);
  await<<<1, 1, 0, streams[1]>>>(flags + 1, seen + 2);
  set<<<1, 1, 0, streams[2]>>>(flags + 1, 22);
  CK(cudaStreamSynchronize(streams[1]));
  EXPECT_EQ(cudaStreamQuery(streams[0]), cudaErrorNotReady);
  *(volatile int*)flags = 11;
  same("seen", seen.get(), {11, 22, 22, 33});

  for (bool cooperative : {false, true}) {
    Buf<int> arrived(vector<int>{0}), counts(24);
    void* arguments[] = {&arrived.p, &counts.p};
    CK(cooperative ? cudaLaunchCooperativeKernel(meet, 24, 32, arguments) : cudaLaunchKernel(meet, 24, 32, arguments));
    same("counts", counts.get(), vector<int>(24, 24));
    EXPECT_EQ(cudaLaunchCooperativeKernel(meet, 1 << 20, 32, arguments), cudaErrorCooperativeLaunchTooLarge);
    cudaGetLastError();
  }
  return done();
}
