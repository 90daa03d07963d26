// Conversions to half and bfloat16 round correctly in each mode, and give the same bits on the host and the device.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include "../check.h"
constexpr int N = 4096, K = 12;

__host__ __device__ void convert(float x, long long n, double* out) {
  float r[K] = {__float2half_rd(x), __float2half_ru(x), __float2half_rz(x), __float2half(x),
                __float2bfloat16_rd(x), __float2bfloat16_ru(x), __float2bfloat16_rz(x), __float2bfloat16(x),
                __ll2bfloat16_ru(n), __int2half_rz((int)n >> 14), __double2half(x * (1 + 0x1p-40)),
                (float)__half2short_rd(x)};
  for (int k = 0; k < K; k++) out[k] = r[k];
}
__global__ void convertAll(const float* xs, const long long* ns, double* out, __nv_bfloat16* count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  convert(xs[i], ns[i], out + K * i);
  if (i % 32 < 2) atomicAdd(count + i % 2, __float2bfloat16(1));
}

double roundTo(long double x, long double (*whole)(long double), bool half) {
  int step = std::max(std::ilogb(x), half ? -14 : -126) - (half ? 10 : 7);
  double r = std::ldexp(whole(std::ldexp(x, -step)), step);
  if (!half || std::fabs(r) <= 65504) return r;
  return std::copysign(whole(x < 0 ? -0.75L : 0.75L) ? INFINITY : 65504, r);
}

int main() {
  // Few significant bits make ties common.
  auto xs = gen<float>(N, [](int i) { return std::ldexp((float)((int)rnd() >> (i % 2 ? 8 : 18) | 1), i % 47 - 45); });
  auto ns = gen<long long>(N, [](int i) { return (long long)((u64)(int)rnd() << 32) >> 56 << i % 56 | 1; });
  vector<double> host(N * K), want;
  for (int i = 0; i < N; i++) {
    convert(xs[i], ns[i], &host[K * i]);
    for (bool half : {true, false})
      for (auto whole : {floorl, ceill, truncl, rintl}) want.push_back(roundTo(xs[i], whole, half));
    int n = (int)ns[i] >> 14;
    want.insert(want.end(), {roundTo(ns[i], ceill, false), n ? roundTo(n, truncl, true) : 0,
                             roundTo(xs[i] * (1 + 0x1p-40), rintl, true),
                             std::clamp(std::floor(roundTo(xs[i], rintl, true)), -32768.0, 32767.0)});
  }
  same("host", host, want);

  Buf<float> dx(xs);
  Buf<long long> dn(ns);
  Buf<double> out(N * K);
  Buf<__nv_bfloat16> count(vector<__nv_bfloat16>(2, 0));
  convertAll<<<N / 128, 128>>>(dx, dn, out, count);
  same("device", out.get(), want);
  for (float counted : count.get()) EXPECT_EQ(counted, N / 32);
  EXPECT_EQ(static_cast<__nv_bfloat16>(__half(259)), 260);
  return done();
}
