// Programs that CUDA promises nothing, but that every card runs as their authors meant.
#include "../check.h"

// Every thread of the block makes the same change. One that comes late sees it made, and stops.
__global__ void same_work(int* cells, int length) {
  bool is_done = false;
  for (int i = 0; i < length; i++) {
    if (!is_done) {
      is_done = cells[i] == i + 1;
      cells[i] = i + 1;
    }
    __syncthreads();
  }
}

// Each link waits for a later one, which belongs to another block. The address moves on only after a success.
__global__ void chain(volatile int* links, int length) {
  int step = gridDim.x, at = length - 1 - step + blockIdx.x;
  while (at >= 0) {
    int next = links[at + 1];
    if (next > 0) {
      links[at] = next + 1;
      at -= step;
    }
  }
}

// The same, where each round of the wait looks at several places.
__global__ void gather(volatile int* flags, int* total) {
  flags[blockIdx.x] = 1;
  int seen;
  do {
    seen = 0;
    for (int block = 0; block < gridDim.x; block++) seen += flags[block];
  } while (seen < gridDim.x);
  atomicAdd(total, seen);
}

// The same, in loops that a compiler merges into one.
__global__ void sweep(volatile int* links, int length) {
  int missing;
  do {
    missing = 0;
    for (int at = blockIdx.x; at < length - 1; at += gridDim.x) {
      if (links[at]) continue;
      if (links[at + 1]) links[at] = links[at + 1] + 1;
      else missing = 1;
    }
  } while (missing);
}

int main() {
  int* memory;
  CK(cudaMallocManaged(&memory, 64 * sizeof(int)));
  auto clear = [&] { std::fill_n(memory, 64, 0); };

  clear();
  same_work<<<1, 128>>>(memory, 40);
  CK(cudaDeviceSynchronize());
  EXPECT_EQ(memory[39], 40);

  clear();
  memory[24] = 1;
  chain<<<6, 1>>>(memory, 25);
  CK(cudaDeviceSynchronize());
  EXPECT_EQ(memory[0], 25);

  clear();
  memory[24] = 1;
  sweep<<<6, 1>>>(memory, 25);
  CK(cudaDeviceSynchronize());
  EXPECT_EQ(memory[0], 25);

  clear();
  gather<<<7, 1>>>(memory, memory + 7);
  CK(cudaDeviceSynchronize());
  EXPECT_EQ(memory[7], 49);
  return done();
}
