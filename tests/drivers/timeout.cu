// With CHIP_L0_EVENT_TIMEOUT set, waiting for a kernel that goes on too long is a sticky error.
#include "../cases/check.h"

__global__ void await(volatile int* flag) { while (!*flag) {} }

int main() {
  int* flag;
  CK(cudaMallocHost(&flag, 4));
  *flag = 0;
  await<<<1, 1>>>(flag);
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorLaunchFailure);
  EXPECT_EQ(cudaMemset(flag, 0, 4), cudaErrorLaunchFailure);
  *(volatile int*)flag = 1;
  return done();
}
