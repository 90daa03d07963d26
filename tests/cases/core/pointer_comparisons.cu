// Pointers that differ by lane are compared with, and subtracted from, one that is also stored.
#include "../check.h"

__global__ void compare(int* base, const int* picks, long start, int** kept, int* out) {
  int t = threadIdx.x, *first = base + start;
  kept[1] = first;
  int *picked = base + picks[t] + picks[31 - t], *own = first + t;
  out[t] = (picked == own) + 2 * (picked < own) + 4 * (picked - own);
}

int main() {
  auto picks = rndInts(32, 0, 20);
  Buf<int> base(64), dpicks(picks), out(32);
  Buf<int*> kept(vector<int*>(40));
  compare<<<1, 32>>>(base, dpicks, 5, kept, out);
  same("out", out.get(), gen<int>(32, [&](int t) { int d = picks[t] + picks[31 - t] - 5 - t; return (d == 0) + 2 * (d < 0) + 4 * d; }));
  auto stored = kept.get();
  EXPECT(stored[1] == base.p + 5 && std::count(stored.begin(), stored.end(), nullptr) == 39);
  return done();
}
