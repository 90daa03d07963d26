// What HIP's device language has and CUDA's does not.
// flags: -Xclang -fallow-half-arguments-and-returns
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include "../check.h"

// Programs define this themselves, because some releases of HIP lack it.
inline __device__ __hip_bfloat162 __float2bfloat162_rn(float x) { return {x, 2 * x}; }

__global__ void evaluate(unsigned* out, unsigned word, float real) {
  __half2 pair = __floats2half2_rn(real, 2);
  pair += 3;
  hip_bfloat16 near(real), cut(real, hip_bfloat16::truncate);
  unsigned all[] = {
      __bitextract_u32(word, 36, 8), __bitinsert_u32(word, 0xabc, 28, 8), unsigned(__bitextract_u64(u64(word) << 20, 44, 76)),
      __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(0xaa, 100)), unsigned(__builtin_amdgcn_readlane(3 * threadIdx.x, 9)),
      unsigned(__half2_raw(pair).data.y), near.data, cut.data, (++cut * -near).data, __HIP_ARCH_HAS_WARP_SHUFFLE__,
      unsigned(max<__fp16>(9, 120)), unsigned(powif(-3, int(__float2bfloat162_rn(2).y))), unsigned(amd_mixed_dot(pair, pair, .5f, false)),
      amd_mixed_dot(make_ushort2(65535, 65535), make_ushort2(65535, 3), word, true)};
  if (threadIdx.x == 6) memcpy(out, all, sizeof all);
}

int main() {
  unsigned* out;
  CK(hipMallocManaged(&out, 56));
  evaluate<<<1, 32>>>(out, 0x12345678, 1.999f);
  CK(hipDeviceSynchronize());
  same("out", vector<unsigned>(out, out + 14),
       {0x67, 0xc2345678, 0x12, 103, 27, 5, 0x4000, 0x3fff, 0xc0c0, 1, 0x78, 81, 50, ~0u});
  EXPECT_EQ(__HIP_ARCH_HAS_WARP_SHUFFLE__, 0);
  return done();
}
