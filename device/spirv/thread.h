// What a kernel on an OpenCL or Level Zero driver knows of its launch and its thread.
#pragma once

#include "../spmd.h"

// As `Report` in the protocol crate.
struct Report {
  u64 mirror;
  u32 capacity, used, fault, ticket;
};
enum Fault : u32 { ASSERT = 1, TRAP = 2, BAD_FREE = 3, OVERFLOW = 4 };
struct Heap;

extern "C" {
// The compiler turns each of these calls into a parameter of the kernel.
[[gnu::const]] Report* __spirv_report();
[[gnu::const]] Heap* __spirv_heap();
[[gnu::const]] u64 __spirv_number();
[[gnu::const]] u64 __spirv_dynamic_shared_bytes();
// All of the block's local memory: the board on which threads exchange values, and then the shared variables.
[[gnu::const]] u32* __spirv_board();

// Records a fault, and ends the thread.
[[noreturn]] void __spirv_fail(Fault);
}

#define AXIS(name, axis) u32(__nvvm_read_ptx_sreg_##name##_##axis())

INLINE u32 block_threads() { return AXIS(ntid, x) * AXIS(ntid, y) * AXIS(ntid, z); }
INLINE u32 thread_index() { return (AXIS(tid, z) * AXIS(ntid, y) + AXIS(tid, y)) * AXIS(ntid, x) + AXIS(tid, x); }

template <class T> INLINE T peek(T* word) { return __scoped_atomic_load_n(word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); }
template <class T> INLINE void poke(T* word, Same<T> value) {
  __scoped_atomic_store_n(word, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
// On failure, updates `expected`.
template <int order = __ATOMIC_RELAXED, class T> INLINE bool swap(T* word, T& expected, Same<T> value) {
  constexpr int failure = order == __ATOMIC_RELAXED ? order : __ATOMIC_ACQUIRE;
  return __scoped_atomic_compare_exchange_n(word, &expected, value, false, order, failure, __MEMORY_SCOPE_DEVICE);
}
