// malloc and free. Sizes are rounded up to powers of two, and each has its own list of free blocks. Nothing locks.
#include "thread.h"

// A block's header, and the unit in which the heap is measured.
struct alignas(16) Unit {
  u32 order;  // the block has 2^order units after this one
  u32 next;   // while it is free
  u32 mark;
};
constexpr u32 LIVE = 0x6576696c, HEADER_UNITS = 512 / sizeof(Unit);

struct Heap {
  u64 bytes;
  u32 taken;
  // The low half is the first block. The high half counts changes, so that a stale swap fails.
  u64 lists[32];
};

INLINE Unit* unit(u32 index) { return (Unit*)__spirv_heap() + index; }
INLINE u32 heap_units() { return __builtin_elementwise_min(__spirv_heap()->bytes / sizeof(Unit), 0xffffffffull); }
INLINE u64 changed(u64 list, u32 first) { return ((list >> 32) + 1) << 32 | first; }

INLINE u32 reuse(u32 order) {
  u64* list = &__spirv_heap()->lists[order];
  u64 old = 0;
  while (!swap<__ATOMIC_ACQ_REL>(list, old, u32(old) ? changed(old, peek(&unit(old)->next)) : old)) {}
  return old;
}

INLINE u32 extend(u32 order) {
  u32 old = 0, needed = (1u << order) + 1, room = heap_units() - HEADER_UNITS;
  while (!swap(&__spirv_heap()->taken, old, needed <= room - old ? old + needed : old)) {}
  return needed <= room - old ? HEADER_UNITS + old : 0;
}

extern "C" {
void* malloc(u64 bytes) {
  if (bytes > u64(sizeof(Unit)) << 31) return nullptr;
  u32 order = bytes <= sizeof(Unit) ? 0 : 32 - __builtin_clz((bytes - 1) / sizeof(Unit));
  u32 block = reuse(order);
  if (!block) block = extend(order);
  if (!block) return nullptr;
  unit(block)->order = order;
  unit(block)->mark = LIVE;
  return unit(block + 1);
}

void free(void* address) {
  if (!address) return;
  u64 offset = u64(address) - u64(unit(1)), block = offset / sizeof(Unit);
  if (offset % sizeof(Unit) || block < HEADER_UNITS || block >= heap_units() || unit(block)->mark != LIVE) __spirv_fail(BAD_FREE);
  unit(block)->mark = 0;
  u64* list = &__spirv_heap()->lists[unit(block)->order % 32];
  u64 old = 0;
  do poke(&unit(block)->next, old);
  while (!swap<__ATOMIC_ACQ_REL>(list, old, changed(old, block)));
}
}
