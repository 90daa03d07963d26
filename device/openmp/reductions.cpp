// Reductions, from the functions that clang writes for each. The order of the terms depends only on the launch's shape.
#include "thread.h"

// In its second way, a lane below the distance adds the lane that far above it, and any other takes that lane's value.
using Shuffle = void (*)(void* list, short lane, short distance, short way);
// Gives the first lanes of the first warp the value of each warp's first lane.
using Gather = void (*)(void* list, i32 warps);
using Transfer = void (*)(void* records, i32 index, void* list);

// As in crates/openmp/src/launch.rs. Counters come first in the scratch memory, and are zero between launches.
constexpr u32 COUNTER_BYTES = 16 << 10;
constexpr u32 FAN_IN = 32;

i32 shuffle_down(u32 lanes, i32 value, i32 distance, i32 last) __asm__("llvm.nvvm.shfl.sync.down.i32");

INLINE u32 warp_size() { return __builtin_elementwise_min(block_threads() - (block_thread() & -32), 32u); }

INLINE void fold(Shuffle shuffle, void* list, u32 lanes) {
#pragma unroll
  for (int step = 0; step < 5; step++, lanes -= lanes / 2) shuffle(list, block_thread() % 32, lanes / 2, 1);
}

extern "C" {
i32 __kmpc_get_warp_size() { return 32; }
i32 __kmpc_shuffle_int32(i32 value, short distance, short) {
  return shuffle_down(~0u >> (32 - warp_size()), value, distance, 31);
}
u64 __kmpc_shuffle_int64(u64 value, short distance, short width) {
  return u32(__kmpc_shuffle_int32(value, distance, width)) | u64(__kmpc_shuffle_int32(value >> 32, distance, width)) << 32;
}

// Each returns 1 to the thread that has the total.
i32 __kmpc_nvptx_parallel_reduce_nowait_v2(void*, u64, void* list, Shuffle shuffle, Gather gather) {
  if (threads() == 1) return 1;
  fold(shuffle, list, warp_size());
  if (u32 warps = (block_threads() + 31) / 32; warps > 1) {
    gather(list, warps);
    fold(shuffle, list, warps);
  }
  return thread() == 0;
}

void* __kmpc_reduction_get_fixed_buffer() { return __omp_thread()->scratch + COUNTER_BYTES; }

// One thread of each team calls this. The last of some neighbours to finish adds them up, and goes on for them all.
i32 __kmpc_nvptx_teams_reduce_nowait_v2(void*, char* records, u32, u64, void* list, Shuffle, Gather, Transfer put, Transfer,
                                        Transfer take, Transfer add) {
  u32* counters = (u32*)(records - COUNTER_BYTES);
  for (u32 own = team(), all = teams(), spacing = 1; all > 1; spacing *= FAN_IN) {
    u32 group = own / FAN_IN, first = group * FAN_IN, members = __builtin_elementwise_min(all - first, FAN_IN);
    put(records, own * spacing, list);
    fence();
    if (__scoped_atomic_fetch_add(counters + group, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE) + 1 < members) return 0;
    fence();
    counters[group] = 0;
    take(records, first * spacing, list);
    for (u32 member = first + 1; member < first + members; member++) add(records, member * spacing, list);
    all = (all + FAN_IN - 1) / FAN_IN;
    own = group, counters += all;
  }
  return 1;
}
}
