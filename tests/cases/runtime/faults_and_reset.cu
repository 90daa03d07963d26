// A kernel's wild access or trap sticks until a reset, which also frees memory and restores variables. The host's own
// fault handler still gets the host's faults.
// nvidia: skip
#include <csetjmp>
#include <csignal>
#include "../check.h"
__device__ int counter = 7;

__global__ void store(int* p) { p[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
__global__ void stop() { __trap(); }
__global__ void count() { counter++; }

sigjmp_buf recovery;

int main() {
  signal(SIGSEGV, [](int) { siglongjmp(recovery, 1); });
  for (int round = 0; round < 3; round++) {
    int *memory, value = 0;
    cudaStream_t stream;
    CK(cudaMalloc(&memory, 4));
    CK(cudaStreamCreate(&stream));
    count<<<1, 1>>>();
    CK(cudaMemcpyFromSymbol(&value, counter, sizeof value));
    EXPECT_EQ(value, 8);

    if (round < 2) store<<<round ? 4096 : 1, 256, 0, stream>>>((int*)4096);
    else stop<<<1, 1>>>();
    cudaError_t error = cudaDeviceSynchronize();
    EXPECT_EQ(error, round < 2 ? cudaErrorIllegalAddress : cudaErrorLaunchFailure);
    EXPECT_EQ(cudaMemset(memory, 0, 4), error);
    EXPECT_EQ(cudaStreamQuery(stream), error);

    CK(cudaDeviceReset());
    EXPECT_EQ(cudaGetLastError(), cudaSuccess);
    EXPECT_EQ(cudaFree(memory), cudaErrorInvalidValue);
    EXPECT_EQ(cudaStreamQuery(stream), cudaErrorInvalidResourceHandle);
  }
  int* volatile nowhere = nullptr;
  if (sigsetjmp(recovery, 1) == 0) {
    *(volatile int*)nowhere = 1;
    ++failures;
  }
  return done();
}
