// A __managed__ variable has its value before the first call, and the host's changes survive the first launch.
#include "../check.h"
__device__ int target = 4;
__managed__ int values[4] = {1, 2, 3};
__managed__ int* pointer = &target;

__global__ void sum() { values[3] = values[0] + values[1] + values[2] + *pointer; }

int main() {
  EXPECT_EQ(values[2], 3);
  values[0] = 100;
  sum<<<1, 1>>>();
  SYNC();
  EXPECT_EQ(values[3], 109);
  int copy = 0;
  CK(cudaMemcpyFromSymbol(&copy, values, sizeof copy));
  EXPECT_EQ(copy, 100);
  return done();
}
