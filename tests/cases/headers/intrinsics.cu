// The intrinsics that the headers define themselves, and complex numbers.
#include <cuComplex.h>
#include <complex>
#include "../check.h"

// A program may define what CUDA lacks, even where anychip has it.
__device__ float atomicMax(float*, float) { return 7; }

// Each failure records its line. `one` keeps the compiler from folding the calls.
#define HOLDS(...) if (!(__VA_ARGS__)) *line = __LINE__
__global__ void probe(int one, float4* data, int* line) {
  HOLDS(__clz(one - 1) == 32 && __clzll(one) == 63 && __ffs(one << 4) == 5 && __brev(one) == 1u << 31);
  HOLDS(__funnelshift_l(0x80000000, one, 33) == 3 && __funnelshift_rc(5, one, 40) == 1);
  HOLDS(__hadd(INT_MAX, INT_MAX - one) == INT_MAX - 1 && __rhadd(-one, -2) == -1 && __sad(-one, 3, 1) == 5);
  HOLDS(__mulhi(-one, 5) == -1 && __umul64hi(~0ull, one + 1) == 1);
  HOLDS(__dp4a(make_char4(-one, 2, 3, 4), make_char4(5, 6, 7, 8), 1) == 61 && __vaddus4(0xff01, one * 0x0101) == 0xff02);
  HOLDS(__viaddmax_s16x2(0x0001ffff, one, 0xfffe0005) == 0x00010005 && __vimin3_s32_relu(4, -one, 2) == 0);
  HOLDS(__hiloint2double(0x3ff00000 * one, 0) == 1 && __double2hiint(-one) == (int)0xbff00000);
  HOLDS(min(-one, 2u) == 2 && max(1.5f, 2.0 * one) == 2 && std::abs(-3ll * one) == 3 && lroundf(2.5f * one) == 3);
  HOLDS(__fadd_rn(__fmul_rn(one + 0x1p-13f, one - 0x1p-13f), -1) == 0);
  HOLDS(atomicMax(&data->x, 1.f) == 7);

  float whole;
  HOLDS(std::modf(-2.25f * one, &whole) == -0.25f && whole == -2 && std::sqrt(9 * one) == 3 && std::pow(3.f * one, 2) == 9);
  __stcs(data, make_float4(1, 2, 3, 4));
  HOLDS(__ldcv(data).w == 4 && __ldcs(&data->y) == 2 && atomicAdd(data, make_float4(1, 1, 1, 1)).z == 3 && data->w == 5);

  cuFloatComplex z = cuCdivf(make_cuComplex(-5e30f * one, 10e30f), make_cuComplex(3e30f, 4e30f));
  HOLDS(cuCabsf(cuCsubf(z, make_cuComplex(1, 2))) < 1e-6f);
  std::complex<double> i(0, one);
  HOLDS(std::abs(std::exp(i * M_PI) / i - i) < 1e-15);
}

int main() {
  Buf<float4> data(1);
  Buf<int> line(vector<int>{0});
  probe<<<1, 1>>>(1, data, line);
  same("failing line", line.get(), {0});
  EXPECT(rsqrt(4.f) == 0.5f && sinpi(1.5) == -1 && cospif(0.5f) == 0 && std::fabs(erf(erfinv(0.3)) - 0.3) < 1e-15);
  return done();
}
