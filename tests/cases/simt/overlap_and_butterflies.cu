// Arguments that overlap, directly or through a pointer in memory, and exchanges at `index ^ distance` under masks.
#include "../check.h"

__global__ void accumulate(int* sums, const int* terms, int* const* other, int n) {
  for (int k = 0; k < n; k++) {
    sums[threadIdx.x] += terms[threadIdx.x];
    (*other)[threadIdx.x] += 1;
  }
}

__global__ void accumulate_shifted(int* sums, const int* shifted, long shift, int n) {
  for (int k = 0; k < n; k++) sums[threadIdx.x] += shifted[threadIdx.x - shift];
}

__global__ void exchange(int* values, int distance, unsigned lanes) {
  __shared__ int tile[130];
  int t = threadIdx.x, *s = tile + 2;
  s[t] = values[t];
  __syncthreads();
  int theirs = s[t ^ distance];
  __syncthreads();
  if (lanes >> t % 32 & 1) s[t ^ distance] = theirs + 1000 * t;
  __syncthreads();
  values[t] = s[t];
}

int main() {
  for (int aliases = 0; aliases < 4; aliases++) {
    Buf<int> a(vector<int>(64, 1)), b(vector<int>(64, 2)), c(vector<int>(64, 0));
    Buf<int*> other(vector<int*>{aliases & 2 ? a.p : c.p});
    accumulate<<<1, 64>>>(a, aliases & 1 ? a : b, other, 5);
    int want = 1;
    for (int k = 0; k < 5; k++) want += (aliases & 1 ? want : 2) + aliases / 2;
    same("sums", a.get(), vector<int>(64, want));
  }
  for (int end = 0; end < 2; end++) {
    Buf<int> a(vector<int>(128, 1)), b(vector<int>(128, 2));
    long shift = end ? 128 : b.p + 1 - a.p;
    accumulate_shifted<<<1, 128>>>(a, a.p + shift, shift, 5);
    same("shifted", a.get(), vector<int>(128, 32));
  }
  for (int distance : {0, 1, 6, 8, 21, 32, 127})
    for (unsigned lanes : {~0u, 0x00ff0013u}) {
      Buf<int> values(gen<int>(128, [](int i) { return i; }));
      exchange<<<1, 128>>>(values, distance, lanes);
      same("exchanged", values.get(), gen<int>(128, [&](int i) { return lanes >> (i ^ distance) % 32 & 1 ? i + 1000 * (i ^ distance) : i; }));
    }
  return done();
}
