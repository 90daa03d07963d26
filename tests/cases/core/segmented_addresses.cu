// Addresses made of two indices, each of which is contiguous only if the segments are long enough.
#include "../check.h"

__device__ unsigned ternary_digits(unsigned x) {
  unsigned length = 0;
  do length++; while (x /= 3);
  return length;
}

__global__ void number(unsigned* first, unsigned* second, unsigned stride, unsigned used, unsigned count) {
  unsigned position = blockIdx.x * blockDim.x + threadIdx.x;
  if (position >= count) return;
  unsigned length = stride / 128, within = position & (length - 1), base = (position - within) * 256;
  first += base / 128, second += base / 128;
  if (within < used) first[within] = within * 128, second[within] = ternary_digits(position);
  if (within < count) second[length + within] = within * 128, first[length + within] = ternary_digits(position);
}

int main() {
  for (unsigned length : {4, 64}) {
    Buf<unsigned> first(512), second(512);
    number<<<1, 256>>>(first, second, 128 * length, length, 256);
    auto want = [=](int i, int half) -> unsigned {
      int position = i / length / 2 * length + i % length;
      return i / length % 2 == half ? std::max(1.0, std::ceil(std::log(position + 0.5) / std::log(3))) : i % length * 128;
    };
    same("first", first.get(), gen<unsigned>(512, [=](int i) { return want(i, 1); }));
    same("second", second.get(), gen<unsigned>(512, [=](int i) { return want(i, 0); }));
  }
  return done();
}
