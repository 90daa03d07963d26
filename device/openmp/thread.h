// A thread's place among OpenMP's teams and parallel regions. Every thread of a block runs its team's sequential code.
#pragma once
#include "../base.h"

using i32 = int;

// A loop that is handed out in chunks.
struct Dispatch {
  u64 start, next, count, chunk;
};

constexpr u32 DEEPEST = 3;

struct Thread {
  // Parallel regions that it is in. Only the outermost has more than one thread.
  u32 level, threads, device;
  char* scratch;
  Dispatch loops[DEEPEST + 1];
};

extern "C" {
// The compiler makes this a variable of the kernel, once all is inlined.
__attribute__((const)) Thread* __omp_thread();
// Each thread is a team, for there is no parallel region.
extern const u32 __omp_is_flat;
// The launch has a thread for each iteration.
extern const u32 __omp_is_once;
}

INLINE u32 block_threads() { return __nvvm_read_ptx_sreg_ntid_x(); }
INLINE u32 block_thread() { return __nvvm_read_ptx_sreg_tid_x(); }

INLINE u32 team() {
  u32 block = __nvvm_read_ptx_sreg_ctaid_x();
  return __omp_is_flat ? block * block_threads() + block_thread() : block;
}
INLINE u32 teams() { return __nvvm_read_ptx_sreg_nctaid_x() * (__omp_is_flat ? block_threads() : 1); }
INLINE u32 threads_at(u32 level) { return level == 1 ? __omp_thread()->threads : 1; }
INLINE u32 thread_at(u32 level) { return level == 1 && !__omp_is_flat ? block_thread() : 0; }
INLINE u32 threads() { return threads_at(__omp_thread()->level); }
INLINE u32 thread() { return thread_at(__omp_thread()->level); }
INLINE u32 most_threads() { return __omp_is_flat ? 1 : block_threads(); }
INLINE void fence() { __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_DEVICE); }
