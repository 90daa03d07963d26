// Debian's rocPRIM, and the lane builtins of AMD's that it uses.
#include <hip/hip_runtime.h>

#include <numeric>
#include <rocprim/rocprim.hpp>
#include <rocprim/thread/thread_load.hpp>

#include "../check.h"

__global__ void moves(int* out) {
  int lane = threadIdx.x, value = 100 + lane;
  out[lane] = __builtin_amdgcn_update_dpp(-1, value, 0x112, 0xf, 0xd, false);
  out[32 + lane] = __builtin_amdgcn_mov_dpp(value, 0x1b, 0xf, 0xf, true);
  out[64 + lane] = __builtin_amdgcn_ds_swizzle(value, 5 << 10 | 8 << 5 | 0x1e);
  int sum;
  rocprim::warp_reduce<int, 32, true>::storage_type storage;
  rocprim::warp_reduce<int, 32, true>().reduce(rocprim::thread_load<rocprim::load_cg>(out + 32 + lane), sum, storage);
  out[96 + lane] = sum;
}

int main() {
  vector<int> values = rndInts(20000, -9, 9);
  int *in, *out;
  CK(hipMallocManaged(&in, values.size() * sizeof(int)));
  CK(hipMallocManaged(&out, values.size() * sizeof(int)));
  moves<<<1, 32>>>(out);
  CK(hipDeviceSynchronize());
  for (int lane = 0; lane < 32; lane++) {
    EXPECT_EQ(out[lane], lane % 16 < 2 || lane % 16 / 4 == 1 ? -1 : 98 + lane);
    EXPECT_EQ(out[32 + lane], 100 + (lane ^ 3));
    EXPECT_EQ(out[64 + lane], 100 + (((lane & 30) | 8) ^ 5));
    EXPECT_EQ(out[96 + lane], 3696);
  }

  std::copy(values.begin(), values.end(), in);
  size_t bytes;
  void* scratch;
  CK(rocprim::inclusive_scan(nullptr, bytes, in, out, values.size()));
  CK(hipMalloc(&scratch, bytes));
  CK(rocprim::inclusive_scan(scratch, bytes, in, out, values.size()));
  CK(hipDeviceSynchronize());
  std::partial_sum(values.begin(), values.end(), values.begin());
  same("scanned", vector<int>(out, out + values.size()), values);
  return done();
}
