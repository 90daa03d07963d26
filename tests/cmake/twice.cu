#include "api.h"

static __managed__ int result;
static __global__ void kernel(int x) { result = 2 * x; }

int twice(int x) {
  kernel<<<1, 1>>>(x);
  return API(DeviceSynchronize)() ? -1 : result;
}
