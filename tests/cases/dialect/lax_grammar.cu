// In a source and in its header: launches with braced lists, and member templates named without `template`.
#include "../check.h"
#include "lax_grammar.h"

__global__ void fill(int* out) {
  int i = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  out[i] = mapped<int, 3>(i) - 4;
}

int main() {
  Buf<int> out(3 * 8 * 5), again(out.n);
  fill<<<{3, 1, 1}, {8, 5, 1}>>>(out);
  launch(again);
  same("out", out.get(), gen<int>(120, [](int i) { return 3 * i; }));
  same("again", again.get(), out.get());
  return done();
}
