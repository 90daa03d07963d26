// Each thread keeps 32 KiB across a barrier, which is more for a block than a host thread's usual stack.
#include "../cases/check.h"
constexpr int N = 8192;

__global__ void keep(int* out, int step) {
  int own[N];
  for (int i = 0; i < N; i++) own[i] = i * step + threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = own[step * threadIdx.x];
}

int main() {
  Buf<int> out(1024);
  keep<<<1, 1024>>>(out, 3);
  same("out", out.get(), gen<int>(1024, [](int i) { return 10 * i; }));
  return done();
}
