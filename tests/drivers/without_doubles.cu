// Where doubles are lacking, floats still print, divide and take roots exactly. Only the kernel that needs more fails.
#include "../cases/check.h"
constexpr int N = 1 << 14;

__global__ void arithmetic(const float* a, const float* b, float* quotients, float* roots) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  quotients[i] = a[i] / b[i];
  roots[i] = sqrtf(fabsf(a[i]));
}
__global__ void print(float plain, float tiny, float huge) { printf("%a %a %a %a\n", plain, tiny, -huge, plain - plain); }
__global__ void triple(double* value) { *value *= 3; }

int main() {
  auto any = [](int) { return std::ldexp(rndf(), int(rnd() % 200) - 140); };
  auto a = gen<float>(N, any), b = gen<float>(N, [](int) { return std::ldexp(1.5f + rndf() / 2, int(rnd() % 80) - 60); });
  Buf<float> da(a), db(b), quotients(N), roots(N);
  arithmetic<<<N / 64, 64>>>(da, db, quotients, roots);
  same("quotients", quotients.get(), gen<float>(N, [&](int i) { return a[i] / b[i]; }));
  same("roots", roots.get(), gen<float>(N, [&](int i) { return std::sqrt(std::fabs(a[i])); }));

  Buf<double> value(1);
  triple<<<1, 1>>>(value);
  EXPECT_EQ(cudaGetLastError(), cudaErrorNoKernelImageForDevice);
  print<<<1, 1>>>(1.5f, 0x1.8p-140f, INFINITY);
  SYNC();
  return done();
}
