#include "api.h"

__device__ int scale(int);
__global__ void show(int x) { printf("%d", scale(x)); }

int main() {
  show<<<1, 1>>>(twice(21));
  return API(DeviceSynchronize)();
}
