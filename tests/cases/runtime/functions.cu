// Function attributes, occupancy, launch bounds, extended launches, many block shapes and a launch within an argument.
#include "../check.h"
struct alignas(64) Wide { int value; };

__global__ void __launch_bounds__(128) bounded(int* out) {
  __shared__ int tile[1024];
  tile[threadIdx.x] = threadIdx.x;
  __syncthreads();
  *out = tile[blockDim.x - 1];
}
__global__ void count(int* total, char step, Wide wide) { atomicAdd(total, step + wide.value); }

int main() {
  cudaDeviceProp device;
  CK(cudaGetDeviceProperties(&device, 0));
  int processors = 0, blocks = 0, grid = 0, block = 0;
  CK(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
  EXPECT(processors == device.multiProcessorCount && device.major == 8 && device.minor == 0 && device.warpSize == 32);

  cudaFuncAttributes attributes;
  CK(cudaFuncGetAttributes(&attributes, bounded));
  EXPECT(attributes.maxThreadsPerBlock == 128 && attributes.sharedSizeBytes == 4096 && attributes.ptxVersion == 80);
  EXPECT_EQ(attributes.maxDynamicSharedSizeBytes, 44 << 10);
  CK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 128, 0));
  EXPECT_EQ(blocks, device.maxThreadsPerMultiProcessor / 128);
  CK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, bounded));
  EXPECT(block == 128 && grid == blocks * processors);
  CK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 128, 40 << 10));
  EXPECT_EQ(blocks, device.sharedMemPerMultiprocessor / (44 << 10));
  EXPECT_EQ(cudaFuncSetAttribute(bounded, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20), cudaErrorInvalidValue);
  EXPECT_EQ(cudaFuncGetAttributes(&attributes, (const void*)done), cudaErrorInvalidDeviceFunction);

  Buf<int> total((cudaGetLastError(), vector<int>{0}));
  bounded<<<1, 129>>>(total);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);

  int want = 0;
  for (int threads = 1; threads <= 12; threads++) {
    count<<<2, threads>>>(total, 1, Wide{10});
    want += 2 * threads * 11;
  }
  cudaLaunchConfig_t config = {};
  config.gridDim = 3;
  config.blockDim = 5;
  CK(cudaLaunchKernelEx(&config, count, total.p, 2, Wide{100}));
  auto inner = [&] { count<<<1, 1>>>(total, 0, Wide{1000}); return total.p; };
  count<<<1, 7>>>(inner(), 1, Wide{0});
  same("total", total.get(), {want + 15 * 102 + 1000 + 7});
  return done();
}
