// Threads that each move a row of neighbouring elements, and threads that each wait on a column of their own.
#include "../check.h"

// Rows lie a constant apart, or wherever `order` says.
template <class T, int length, bool is_ordered, bool is_masked>
__global__ void reverse_rows(const T* in, T* out, const int* order, unsigned lanes) {
  int t = threadIdx.x, row = is_ordered ? order[t] : t;
  if (is_masked && !(lanes >> t % 32 & 1)) return;
  T own[length];
#pragma unroll
  for (int k = 0; k < length; k++) own[k] = in[row * 17 + k];
#pragma unroll
  for (int k = 0; k < length; k++) out[row * 17 + k] = own[length - 1 - k] + t;
}

template <class T, int length, bool is_ordered, bool is_masked> void check_rows() {
  const unsigned lanes = 0x8f0d00a6;
  auto runs = [=](int t) { return !is_masked || lanes >> t % 32 & 1; };
  // A lane that does not run has a row far outside the arrays.
  auto order = gen<int>(64, [=](int t) { return runs(t) ? t * 37 % 64 : 100000000; });
  auto values = gen<T>(64 * 17, [](int i) { return i * 3 % 101; }), want = values;
  for (int t = 0; t < 64; t++) {
    int first = (is_ordered ? order[t] : t) * 17;
    for (int k = 0; k < length && runs(t); k++) want[first + k] = values[first + length - 1 - k] + t;
  }
  Buf<T> in(values), out(values);
  reverse_rows<T, length, is_ordered, is_masked><<<1, 64>>>(in, out, Buf<int>(order), lanes);
  same("rows", out.get(), want);
}

// Each thread adds to what the same thread of the block before it left, or with a distance, another thread of its own.
template <int distance> __global__ void pass_on(volatile int* table) {
  int own = blockIdx.x * 64 + threadIdx.x, before = 0;
  if (own >= distance)
    while ((before = table[own - distance]) == 0) {}
  table[own] = before + 1;
}

template <int distance> void check_columns() {
  Buf<int> table(vector<int>(20 * 64, 0));
  pass_on<distance><<<20, 64>>>(table);
  same("columns", table.get(), gen<int>(20 * 64, [](int i) { return i / distance + 1; }));
}

__global__ void count_zeros(unsigned* words) { words[threadIdx.x] = __clz(words[threadIdx.x]); }

int main() {
  check_rows<int, 15, false, false>();
  check_rows<float, 6, true, false>();
  check_rows<int, 4, true, true>();
  check_rows<double, 5, false, true>();
  check_rows<u64, 2, true, false>();
  check_columns<64>();
  check_columns<1>();

  auto words = gen<unsigned>(96, [](int i) { return i < 32 ? 1u << i : i < 64 ? ~0u >> i % 32 : (1u << i % 32) - 1; });
  Buf<unsigned> counts(words);
  count_zeros<<<1, 96>>>(counts);
  same("zeros", counts.get(), gen<unsigned>(96, [&](int i) { return words[i] ? __builtin_clz(words[i]) : 32; }));
  return done();
}
