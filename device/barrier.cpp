// A barrier in one word of memory, for grids and for tiles of several warps. The word starts as zero and needs no
// reset: the arrivals of a round add up to its top bit.
#include "base.h"

constexpr u32 PHASE = 1u << 31;

// Exactly one of the `count` who arrive is the first. Returns the token to wait with.
extern "C" u32 __anychip_barrier_arrive(u32* word, u32 count, u32 is_first) {
  return __atomic_fetch_add(word, is_first ? PHASE - (count - 1) : 1, __ATOMIC_RELEASE);
}

extern "C" void __anychip_barrier_wait(u32* word, u32 token) {
  while (!((__atomic_load_n(word, __ATOMIC_ACQUIRE) ^ token) & PHASE)) {}
}
