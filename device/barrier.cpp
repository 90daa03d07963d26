// Barriers that live in one word of memory.
#include "base.h"

constexpr u32 PHASE = 1u << 31;

// For grids and tiles of several warps. The word starts as zero, and the arrivals of a round add up to its top bit.
// Exactly one of the `count` who arrive is the first. Returns the token to wait with.
extern "C" u32 __anychip_barrier_arrive(u32* word, u32 count, u32 is_first) {
  return __atomic_fetch_add(word, is_first ? PHASE - (count - 1) : 1, __ATOMIC_RELEASE);
}

extern "C" void __anychip_barrier_wait(u32* word, u32 token) {
  while (!((__atomic_load_n(word, __ATOMIC_ACQUIRE) ^ token) & PHASE)) {}
}

// A numbered barrier of PTX, for `count` threads of a block. The word starts as zero: its low half counts the threads
// that have come, a warp at a time, and its top bit is the phase. Returns the token to wait with.
extern "C" u32 __anychip_barrier_arrive_warp(u32* word, u32 count) {
  u32 before = __atomic_fetch_add(word, 32, __ATOMIC_ACQ_REL);
  if ((before & ~PHASE) + 32 >= count) __atomic_fetch_add(word, PHASE - count, __ATOMIC_RELEASE);
  return before;
}

namespace {
// PTX's `mbarrier`. A phase ends when neither arrivals nor bytes are pending.
struct Counts {
  u64 pending : 20, expected : 20, bytes : 23, phase : 1;
};
INLINE Counts counts(u64 word) { return __builtin_bit_cast(Counts, word); }
}  // namespace

extern "C" {
void __anychip_mbarrier_init(u64* word, u32 count) {
  __atomic_store_n(word, __builtin_bit_cast(u64, Counts{count, count, 0, 0}), __ATOMIC_RELEASE);
}

// `leaving` of the `arrivals` take no part in later phases, and `bytes` is negative for a transfer that has finished.
// Returns the state before.
u64 __anychip_mbarrier_update(u64* word, u32 arrivals, u32 leaving, int bytes) {
  u64 seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  for (;;) {
    Counts next = counts(seen);
    next.pending -= arrivals, next.expected -= leaving, next.bytes += bytes;
    if (!next.pending && !next.bytes) next.pending = next.expected, next.phase ^= 1;
    if (__atomic_compare_exchange_n(word, &seen, __builtin_bit_cast(u64, next), false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED))
      return seen;
  }
}

u32 __anychip_mbarrier_pending(u64 state) { return counts(state).pending; }
u32 __anychip_mbarrier_parity(u64 state) { return counts(state).phase; }
u32 __anychip_mbarrier_has_passed(u64* word, u32 parity) {
  return counts(__atomic_load_n(word, __ATOMIC_ACQUIRE)).phase != (parity & 1);
}
}
