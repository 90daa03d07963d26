// A kernel writes a __constant__ variable through an address in memory, after another kernel has read the variable.
#include "../check.h"

__constant__ int table[32] = {7};

__global__ void get(int* out) { out[threadIdx.x] = table[threadIdx.x] + table[0]; }
__global__ void put(int* const* address, int step) { (*address)[threadIdx.x] = step * (threadIdx.x + 1); }

int main() {
  Buf<int> out(vector<int>(32, 0));
  get<<<1, 32>>>(out);
  same("initial", out.get(), gen<int>(32, [](int i) { return i ? 7 : 14; }));
  int* address;
  CK(cudaGetSymbolAddress((void**)&address, table));
  Buf<int*> holder(vector<int*>{address});
  for (int step : {2, 5}) {
    put<<<1, 32>>>(holder, step);
    get<<<1, 32>>>(out);
    same("written", out.get(), gen<int>(32, [&](int i) { return step * (i + 2); }));
  }
  return done();
}
