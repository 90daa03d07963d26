// A HIP block has 64 KiB of shared memory without asking for it.
#include <hip/hip_cooperative_groups.h>
#include "../check.h"

constexpr int BYTES = 64 << 10;
__managed__ int last;

__global__ void fill() {
  extern __shared__ int words[];
  auto block = cooperative_groups::this_thread_block();
  for (int i = block.thread_rank(); i < BYTES / 4; i += block.size()) words[i] = i;
  block.sync();
  if (block.thread_rank() == 0) last = words[BYTES / 4 - 1];
}

int main() {
  hipDeviceProp_t properties;
  int bytes;
  CK(hipGetDeviceProperties(&properties, 0));
  CK(hipDeviceGetAttribute(&bytes, hipDeviceAttributeMaxSharedMemoryPerBlock, 0));
  EXPECT(bytes == BYTES && properties.sharedMemPerBlock == BYTES);
  fill<<<1, 64, BYTES>>>();
  CK(hipDeviceSynchronize());
  EXPECT_EQ(last, BYTES / 4 - 1);
  fill<<<1, 64, BYTES + 1>>>();
  EXPECT(hipGetLastError() != hipSuccess);
  return done();
}
