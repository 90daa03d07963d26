// All kernels, in all their shapes, see one copy of each variable, however and whenever it was written.
#include "../check.h"
__constant__ int factor[4] = {2};
__constant__ int whole_bank[16380];
__device__ int total;
__managed__ int first = 1, second = 2;
int neighbour = 3;

__global__ void add() { atomicAdd(&total, factor[0]); }
__global__ void add_last(int at) { atomicAdd(&total, factor[3] + whole_bank[at]); }
__global__ void set(int* place, int value) { *place = value; }
__global__ void count() { atomicAdd_system(&first, 1), atomicSub_system(&second, 1); }

int take_total() {
  int value, zero = 0;
  SYNC();
  CK(cudaMemcpyFromSymbol(&value, total, 4));
  CK(cudaMemcpyToSymbol(total, &zero, 4));
  return value;
}

int main() {
  cudaStream_t stream;
  CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  for (int value = 1; value <= 12; value++) {
    CK(cudaMemcpyToSymbolAsync(factor, &value, 4, 0, cudaMemcpyHostToDevice, stream));
    add<<<1, value, 0, stream>>>();
    add<<<1, 1, 0, stream>>>();
  }
  EXPECT_EQ(take_total(), 650 + 78);

  int *address, seven = 7;
  CK(cudaMemcpyToSymbol(whole_bank, &seven, 4, 4 * 16379));
  add_last<<<1, 1>>>(16379);
  CK(cudaGetSymbolAddress((void**)&address, factor));
  set<<<1, 1>>>(address + 3, 100);
  add_last<<<1, 1>>>(16379);
  CK(cudaMemset(address, 0, 16));
  add_last<<<1, 1>>>(0);
  add<<<1, 1>>>();
  EXPECT_EQ(take_total(), 114);

  count<<<8, 64>>>();
  SYNC();
  EXPECT_EQ(first, 513);
  EXPECT_EQ(second, -510);
  CK(cudaMemcpyToSymbol(total, &neighbour, 4));
  EXPECT_EQ(take_total(), 3);
  return done();
}
