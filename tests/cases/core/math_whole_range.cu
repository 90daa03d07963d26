// The functions that a device may compute in its own way keep CUDA's bounds for arguments of every size and kind.
#include "../check.h"

template <class T, class F> __global__ void apply(const T* in, T* out, F f) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = f(in[i]);
}

template <class T, class Bits, class F, class G> void check(const char* name, int ulps, T reach, F f, G exact) {
  auto as = [](auto to, auto from) { return memcpy(&to, &from, sizeof to), to; };
  vector<T> in = gen<T>(1 << 18, [&](int i) {
    return i % 2 ? as(T(), Bits(u64(rnd()) << 32 | rnd())) : rndf() * (i % 4 ? reach : 2);
  });
  in[0] = 0, in[1] = -in[0], in[2] = INFINITY, in[3] = -INFINITY, in[4] = NAN;
  Buf<T> x(in), y(in.size());
  apply<<<in.size() / 256, 256>>>(x.p, y.p, f);
  compare(name, y.get(), gen<T>(in.size(), [&](int i) { return exact(in[i]); }), [&](T got, T want) {
    Bits a = as(Bits(), got), b = as(Bits(), want);
    return want != want ? got != got : (a > b ? a - b : b - a) <= ulps;
  });
}

#define CHECK(T, Bits, name, ulps, reach, exact) \
  check<T, Bits>(#name, ulps, reach, [] __device__(T x) { return name(x); }, [](long double x) { return exact; })

int main() {
  CHECK(float, unsigned, expf, 2, 110, expl(x));
  CHECK(float, unsigned, exp2f, 2, 160, exp2l(x));
  CHECK(float, unsigned, tanhf, 2, 12, tanhl(x));
  CHECK(float, unsigned, rsqrtf, 2, 100, 1 / sqrtl(x));
  CHECK(double, u64, exp, 1, 760, expl(x));
  CHECK(double, u64, rsqrt, 1, 100, 1 / sqrtl(x));
  return done();
}
