// Inline PTX for barriers of part of a block, mbarrier objects, bulk copies and narrow conversions.
// flags: -arch=sm_90
#include "../check.h"
constexpr int ROUNDS = 5, BLOCKS = 3;

// Warp 0 produces and warps 1 and 2 consume, through two numbered barriers. Warp 3 has left.
__global__ void numbered(int* sums) {
  __shared__ int slots[32];
  int lane = threadIdx.x % 32, warp = threadIdx.x / 32, sum = 0;
  if (warp == 3) return;
  for (int round = 0; round < ROUNDS; round++) {
    if (warp == 0) {
      slots[lane] = 100 * round + lane;
      asm volatile("bar.arrive 1, 96;" ::: "memory");
      asm volatile("bar.sync %0, %1;" ::"r"(2), "r"(96) : "memory");
    } else {
      asm volatile("barrier.sync 1, 96;" ::: "memory");
      sum += slots[31 - lane];
      asm volatile("bar.arrive 2, 96;" ::: "memory");
    }
  }
  if (warp) sums[64 * blockIdx.x + threadIdx.x - 32] = sum;
}

// One thread fetches each tile, and a barrier counts both its bytes and all the threads.
__global__ void tiles(const int* in, int* sums) {
  __shared__ alignas(16) int tile[64];
  __shared__ u64 barriers[2];
  unsigned full = __cvta_generic_to_shared(barriers), empty = full + 8, is_leader, sum = 0;
  asm volatile("{.reg .pred p; elect.sync _|p, -1; selp.u32 %0, 1, 0, p;}" : "=r"(is_leader));
  is_leader &= threadIdx.x < 32;
  if (is_leader) asm volatile("mbarrier.init.shared.b64 [%0], 1; mbarrier.init.shared.b64 [%1], 64;" ::"r"(full), "r"(empty));
  __syncthreads();
  for (int round = 0; round < ROUNDS; round++) {
    if (is_leader)
      asm volatile("fence.proxy.async; mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], 256;"
                   "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2], 256, [%0];"
                   ::"r"(full), "r"((unsigned)__cvta_generic_to_shared(tile)), "l"(in + 64 * round) : "memory");
    asm volatile("{.reg .pred p; AGAIN: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra AGAIN;}"
                 ::"r"(full), "r"(round & 1) : "memory");
    sum += tile[63 - threadIdx.x];
    u64 state;
    asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(state) : "r"(empty) : "memory");
    for (unsigned passed = 0; !passed;)
      asm volatile("{.reg .pred p; mbarrier.test_wait.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p;}"
                   : "=r"(passed) : "r"(empty), "l"(state) : "memory");
  }
  sums[64 * blockIdx.x + threadIdx.x] = sum;
}

__global__ void conversions(unsigned* out, float one) {
  unsigned short codes;
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(codes) : "f"(1000 * one), "f"(-1.0625f * one));
  out[0] = codes;
  asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(out[1]) : "h"(codes));
  asm("cvt.rn.satfinite.relu.e5m2x2.f16x2 %0, %1;" : "=h"(codes) : "r"(out[1]));
  out[2] = codes;
  asm("cvt.rn.satfinite.f16x2.f32 %0, %1, %2;" : "=r"(out[3]) : "f"(-1e6f * one), "f"(one));
  asm("cvt.pack.sat.s8.s32.b32 %0, %1, %2, %3;" : "=r"(out[4]) : "r"(-200), "r"(int(one)), "r"(0x1234abcd));
}

int main() {
  Buf<int> sums(64 * BLOCKS), in(gen<int>(64 * ROUNDS, [](int i) { return i; }));
  numbered<<<BLOCKS, 128>>>(sums);
  same("numbered", sums.get(), gen<int>(sums.n, [](int i) { return 1000 + ROUNDS * (31 - i % 32); }));
  tiles<<<BLOCKS, 64>>>(in, sums);
  same("tiles", sums.get(), gen<int>(sums.n, [](int i) { return 640 + ROUNDS * (63 - i % 64); }));
  Buf<unsigned> out(5);
  conversions<<<1, 1>>>(out, 1);
  same("conversions", out.get(), {0x7eb8, 0x5f00bc00, 0x5f00, 0xfbff3c00, 0xabcd8001});
  return done();
}
