// Prices European calls: logarithms, exponentials and roots.
#if WITH_KERNELS
__device__ float normal_below(float d) {
  float k = 1.0f / (1.0f + 0.2316419f * fabsf(d));
  float series = k * (0.31938153f + k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
  float tail = 0.39894228f * expf(-0.5f * d * d) * series;
  return d > 0 ? 1.0f - tail : tail;
}

__global__ void black_scholes(int n, float rate, float volatility, GLOBAL const float* price, GLOBAL const float* strike,
                              GLOBAL const float* years, GLOBAL float* call) {
  Index i = GRID_X;
  if (i >= n) return;
  float spread = volatility * sqrtf(years[i]);
  float d = (logf(price[i] / strike[i]) + (rate + 0.5f * volatility * volatility) * years[i]) / spread;
  call[i] = price[i] * normal_below(d) - strike[i] * expf(-rate * years[i]) * normal_below(d - spread);
}
#endif

#if WITH_HOST
WORKLOAD(black_scholes) {
  int n = sized(4000000, 32000000);
  auto price = random_values<float>(n, 5, 30), strike = random_values<float>(n, 1, 100);
  auto years = random_values<float>(n, 0.25, 10);
  Buffer<float> dprice(price), dstrike(strike), dyears(years), call(n);
  measure([&] { LAUNCH(black_scholes, blocks(n, 128), 128, n, 0.02f, 0.3f, dprice, dstrike, dyears, call); });
  auto below = [](double d) { return std::erfc(-d / std::sqrt(2.0)) / 2; };
  expect_some(call, [&](int i) {
    double spread = 0.3 * std::sqrt(years[i]), d = (std::log(price[i] / strike[i]) + 0.065 * years[i]) / spread;
    return price[i] * below(d) - strike[i] * std::exp(-0.02 * years[i]) * below(d - spread);
  }, 1e-4);
}
#endif
