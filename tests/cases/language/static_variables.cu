// Variables that the host never names keep their values between launches.
#include "../check.h"

static __device__ int in_file = 100;
static __device__ int* const table[] = {nullptr, &in_file};

__device__ int next() {
  static int in_function;
  return ++in_function;
}

__global__ void count(int* out, int which) { *out = next() + ++*table[which]; }

int main() {
  Buf<int> out(1);
  for (int i = 0; i < 3; i++) count<<<1, 1>>>(out, 1);
  EXPECT_EQ(out.get()[0], 106);
  return done();
}
