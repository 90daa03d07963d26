// 8-bit floats: each code converts back to itself, halfway values go to the even code, and overflow is as documented.
#include <hip/hip_runtime.h>
#include <cuda_fp8.h>
#include <hip/hip_fp8.h>
#include "../check.h"

template <class T> __host__ __device__ bool rounds_well(int code, int largest) {
  T low, high;
  low.__x = code, high.__x = code + 1;
  if ((code & 0x7f) >= largest || float(low) != float(low)) return true;
  double half_way = (double(low) + double(high)) / 2;
  return T(float(low)).__x == code && T(half_way).__x == code + code % 2 && T(half_way * (1 + 1e-12)).__x == code + 1;
}

__host__ __device__ int failing(int code) {
  return !rounds_well<__nv_fp8_e4m3>(code, 0x7e) + !rounds_well<__nv_fp8_e5m2>(code, 0x7b) +
         !rounds_well<__hip_fp8_e4m3_fnuz>(code, 0x7f) + !rounds_well<__hip_fp8_e5m2_fnuz>(code, 0x7f);
}

__managed__ int failed;
__global__ void all_codes() { __hip_atomic_fetch_add(&failed, failing(threadIdx.x), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); }

int main() {
  all_codes<<<1, 256>>>();
  CK(hipDeviceSynchronize());
  for (int code = 0; code < 256; code++) failed += failing(code);
  EXPECT_EQ(failed, 0);

  EXPECT(float(__nv_fp8_e4m3(1e9f)) == 448 && float(__nv_fp8_e5m2(-INFINITY)) == -57344);
  EXPECT(float(__hip_fp8_e4m3_fnuz(1000)) == 240 && float(__nv_fp8_e4m3(0.002f)) == 0x1p-9);
  EXPECT_EQ(__nv_cvt_float_to_fp8(465, __NV_NOSAT, __NV_E4M3), 0x7f);
  EXPECT_EQ(__nv_cvt_float_to_fp8(-1e6, __NV_NOSAT, __NV_E5M2), 0xfc);
  EXPECT_EQ(__hip_cvt_float_to_fp8(1e6, __HIP_NOSAT, __HIP_E5M2_FNUZ), 0x80);
  EXPECT_EQ(__hip_cvt_float_to_fp8(-0.0f, __HIP_SATFINITE, __HIP_E4M3_FNUZ), 0);
  EXPECT_EQ(__nv_cvt_fp8x2_to_halfraw2(0x3cc0, __NV_E5M2).y, 0x3c00);
  EXPECT_EQ(__nv_fp8x4_e4m3(make_float4(1, 2, -1, 0)).__x, 0x00b84038);
  EXPECT(float2(__nv_fp8x2_e5m2(__floats2half2_rn(1, 3))).y == 3);
  return done();
}
