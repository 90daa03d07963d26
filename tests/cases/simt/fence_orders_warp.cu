// A warp in step writes a node, fences, and has one lane clear a bit in a word that a later lane wrote.
#include "../check.h"

__global__ void publish(unsigned* node) {
  node[31 - threadIdx.x] = __shfl_sync(~0u, 7, 0);
  __threadfence();
  if (threadIdx.x == 1) atomicAnd(node + 1, ~1u);
}

int main() {
  Buf<unsigned> node(32);
  publish<<<1, 32>>>(node);
  EXPECT_EQ(node.get()[1], 6);
  return done();
}
