// In a source and in its header: launches with braced lists, and member templates named without `template`. A program
// may also define a function of the toolkit's headers.
#include <cuda_bf16.h>

#include "../check.h"
#include "lax_grammar.h"

inline __device__ __nv_bfloat162 __float2bfloat162_rn(float x) { return {x, -x}; }

__global__ void fill(int* out) {
  int i = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  out[i] = mapped<int, 3>(i) + int(__float2bfloat162_rn(4).y);
}

int main() {
  Buf<int> out(3 * 8 * 5), again(out.n);
  fill<<<{3, 1, 1}, {8, 5, 1}>>>(out);
  launch(again);
  same("out", out.get(), gen<int>(120, [](int i) { return 3 * i; }));
  same("again", again.get(), out.get());
  return done();
}
