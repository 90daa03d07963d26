// The device, through the CUDA runtime.
#pragma once
#include <cuda_runtime.h>

#define WITH_KERNELS 1
#define GLOBAL
#define WARP_KERNEL __global__
#define GRID_X (blockIdx.x * blockDim.x + threadIdx.x)
#define GRID_Y (blockIdx.y * blockDim.y + threadIdx.y)
typedef int Index;

#define LAUNCH(kernel, grid, block, ...) kernel<<<grid, block>>>(__VA_ARGS__)

namespace device {

using Memory = void*;
constexpr int variants = 1;
static int variant;

inline void check(cudaError_t error) {
  if (error != cudaSuccess) fail("CUDA", cudaGetErrorString(error));
}

inline Memory allocate(size_t bytes) {
  Memory memory;
  check(cudaMalloc(&memory, bytes));
  return memory;
}
inline void release(Memory memory) { check(cudaFree(memory)); }
inline void write(Memory to, const void* from, size_t bytes) { check(cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice)); }
inline void read(void* to, Memory from, size_t bytes) { check(cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToHost)); }
inline void fill(Memory memory, unsigned char byte, size_t bytes) { check(cudaMemset(memory, byte, bytes)); }
inline void wait() {
  check(cudaDeviceSynchronize());
  check(cudaGetLastError());
}

}  // namespace device
