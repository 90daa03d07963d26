// HIP's vectors have constructors and element-wise operators, which yield to a program's own.
#include <hip/hip_runtime.h>
#include "../check.h"

__host__ __device__ int2 operator+(const int2& a, const int2&) { return a; }

template <class T, int n> __global__ void combine(HIP_vector_type<T, n>* v) {
  v[0] = -(v[0] * 2 + float4(1, 2, 3.0, 4)) / 2.f;
  v[0] += v[1]++;
}

int main() {
  float4* v;
  CK(hipMallocManaged(&v, 2 * sizeof *v));
  v[0] = make_float4(1, 2, 3, 4), v[1] = float4(10);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(combine<float, 4>), 1, 1, 0, 0, v);
  CK(hipDeviceSynchronize());
  EXPECT(v[0] == float4(8.5, 7, 5.5, 4) && v[1] == float4(11));
  EXPECT(((int2(1, 2) + int2(5, 5)) << 1) == int2(2, 4) && ~uchar3(1, 2, 3) != uchar3(0));
  return done();
}
