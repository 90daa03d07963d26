// Divides a loop among teams or threads. Clang's loops count up by one, and have at least one iteration.
#include "thread.h"

// The kinds of schedule. The compiler gives `SHARES` to the `distribute` of a combined loop that names none.
enum : i32 { CHUNKED = 33, SIMD_CHUNKED = 45, ORDERED = 64, TEAMS_CHUNKED = 91, TEAMS = 92, SHARES = 1000 };
constexpr i32 MODIFIERS = 3 << 29;

template <class T, class U, class S>
INLINE void divide(i32 schedule, U own, U all, i32* is_last, T* lower, T* upper, S* stride, U chunk) {
  U count = U(*upper) - U(*lower) + 1, start, size;
  schedule &= ~MODIFIERS;
  bool is_once = __omp_is_once && (schedule == SHARES || (schedule == TEAMS && __omp_is_flat));
  if (is_once) schedule = CHUNKED, chunk = most_threads();
  if (schedule == CHUNKED || schedule == SIMD_CHUNKED || schedule == TEAMS_CHUNKED) {
    U last = (count - 1) / chunk;
    start = own * chunk, size = chunk;
    *stride = all * chunk;
    *is_last = own == last % all;
    // These products can overflow where there are fewer chunks than takers.
    if (!is_once && chunk != 1 && all > last) {
      start = own <= last ? start : count;
      size = size < count - start ? size : count - start;
      *stride = count - start;
    }
  } else {
    U unit = schedule == SHARES ? most_threads() : 1, units = (count - 1) / unit + 1;
    U each = units / all, extra = units % all, first = own * each + (own < extra ? own : extra);
    start = first < units ? first * unit : count;
    size = (each + (own < extra)) * unit;
    size = size < count - start ? size : count - start;
    *stride = count - start;
    *is_last = size > 0 && start + size == count;
  }
  *lower += T(start);
  *upper = *lower + T(size - 1);
}

INLINE Dispatch& dispatch() {
  Thread* self = __omp_thread();
  return self->loops[self->level < DEEPEST ? self->level : DEEPEST];
}

// Chunks are dealt out in turn, which every dynamic schedule allows. The first thread takes all of an ordered loop.
INLINE void start_dispatch(i32 schedule, u64 lower, u64 count, i64 chunk) {
  u64 size = schedule & ORDERED ? count : chunk > 0 ? chunk : 1;
  dispatch() = {lower, thread() * size, count, size};
}

template <class T, class S> INLINE i32 next_chunk(i32* is_last, T* lower, T* upper, S* stride) {
  Dispatch& loop = dispatch();
  if (loop.next >= loop.count) return 0;
  *is_last = loop.count - loop.next <= loop.chunk;
  *lower = loop.start + loop.next;
  *upper = loop.start + (*is_last ? loop.count : loop.next + loop.chunk) - 1;
  *stride = 1;
  loop.next += threads() * loop.chunk;
  return 1;
}

// T is the type of the counter, and U and S are its unsigned and signed twins.
#define LOOPS(suffix, T, U, S) \
  void __kmpc_for_static_init_##suffix(void*, i32, i32 schedule, i32* last, T* lower, T* upper, S* stride, S, S chunk) { \
    divide<T, U>(schedule, thread(), threads(), last, lower, upper, stride, chunk); \
  } \
  void __kmpc_distribute_static_init_##suffix(void*, i32, i32 schedule, i32* last, T* lower, T* upper, S* stride, S, \
                                              S chunk) { \
    divide<T, U>(schedule, team(), teams(), last, lower, upper, stride, chunk); \
  } \
  void __kmpc_dispatch_init_##suffix(void*, i32, i32 schedule, T lower, T upper, S, S chunk) { \
    start_dispatch(schedule, lower, upper < lower ? 0 : u64(U(upper) - U(lower)) + 1, chunk); \
  } \
  i32 __kmpc_dispatch_next_##suffix(void*, i32, i32* last, T* lower, T* upper, S* stride) { \
    return next_chunk(last, lower, upper, stride); \
  } \
  void __kmpc_dispatch_fini_##suffix(void*, i32) {}

extern "C" {
LOOPS(4, i32, u32, i32)
LOOPS(4u, u32, u32, i32)
LOOPS(8, i64, u64, i64)
LOOPS(8u, u64, u64, i64)

void __kmpc_for_static_fini(void*, i32) {}
void __kmpc_distribute_static_fini(void*, i32) {}
void __kmpc_dispatch_deinit(void*, i32) {}
void __kmpc_ordered(void*, i32) {}
void __kmpc_end_ordered(void*, i32) {}
}
