// Synchronising writes what a kernel printed, even if its stream was already found to be idle.
#include "../check.h"

__global__ void speak() { printf("kernel\n"); }

int main() {
  cudaStream_t stream;
  CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  speak<<<1, 1, 0, stream>>>();
  while (cudaStreamQuery(stream) == cudaErrorNotReady) {}
  CK(cudaDeviceSynchronize());
  printf("host\n");
  return done();
}
