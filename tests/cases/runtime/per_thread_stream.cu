// With per-thread default streams, one thread's default stream does not hold up another's.
// flags: --default-stream per-thread
// nvidia: CHIP_LAZY_JIT=0
#include <atomic>
#include <thread>
#include "../check.h"

__global__ void set(int* p, int value) { *p = value; }
std::atomic<bool> release{false};

int main() {
  Buf<int> values(2);
  CK(cudaLaunchHostFunc(0, [](void*) { while (!release) std::this_thread::yield(); }, nullptr));
  set<<<1, 1>>>(values, 1);
  std::thread([&] {
    int got[2];
    set<<<1, 1>>>(values + 1, 2);
    CK(cudaMemcpy(got, values, sizeof got, cudaMemcpyDeviceToHost));
    EXPECT(got[0] == POISON && got[1] == 2);
  }).join();
  EXPECT_EQ(cudaStreamQuery(cudaStreamPerThread), cudaErrorNotReady);
  release = true;
  same("values", values.get(), {1, 2});
  return done();
}
