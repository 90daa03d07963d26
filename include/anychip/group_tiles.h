// Tiles whose size is known at compile time.
#pragma once
#include "groups.h"

namespace cooperative_groups {
template <unsigned __size, bool = (__size > 32)> struct __tile;

template <unsigned __size> struct __tile<__size, false> : __lane_group<__tile<__size, false>> {
  static __ANYCHIP_DEVICE unsigned __first() { return __size == 32 ? 0 : __lane() & -__size; }
  __ANYCHIP_DEVICE __tile() : __lane_group<__tile>(__lowest_bits(__size) << __first()) {}
  __ANYCHIP_DEVICE unsigned __ranks(unsigned lanes) const { return lanes >> __first(); }

#define __ANYCHIP_TILE_SHUFFLE(name, mode) \
  template <class __T> __ANYCHIP_DEVICE __T name(__T value, unsigned operand) const { \
    return __anychip_shuffle_##mode(this->__members, value, operand, __size); \
  }
  __ANYCHIP_TILE_SHUFFLE(shfl, idx)
  __ANYCHIP_TILE_SHUFFLE(shfl_up, up)
  __ANYCHIP_TILE_SHUFFLE(shfl_down, down)
  __ANYCHIP_TILE_SHUFFLE(shfl_xor, bfly)
};

template <unsigned __size> struct __tile<__size, true> : thread_group {
  __ANYCHIP_DEVICE __tile() : thread_group(__warps, __size) {}
  __ANYCHIP_DEVICE void sync() const { __sync_warps(__size); }

  // One lane of each warp offers a value. `read` gets those of the tile's warps.
  template <class __T, class __Read> __ANYCHIP_DEVICE __T __exchange(__T value, unsigned lane, __Read read) const {
    __shared__ __attribute__((aligned(alignof(__T)))) char bytes[32 * sizeof(__T)];
    unsigned rank = thread_block::thread_rank();
    if (rank % 32 == lane) __builtin_memcpy(bytes + rank / 32 * sizeof value, &value, sizeof value);
    sync();
    __T result = read((const __T*)bytes + (rank & -__size) / 32);
    sync();
    return result;
  }
  template <class __T> __ANYCHIP_DEVICE __T shfl(__T value, unsigned rank) const {
    return __exchange(value, rank % 32, [=](const __T* values) { return values[rank % __size / 32]; });
  }
  __ANYCHIP_DEVICE int any(int predicate) const {
    return __exchange(__any_sync(~0u, predicate), 0, [](const int* votes) {
      int found = 0;
      for (unsigned warp = 0; warp < __size / 32; warp++) found |= votes[warp];
      return found;
    });
  }
  __ANYCHIP_DEVICE int all(int predicate) const { return !any(!predicate); }
};

template <unsigned __size, class __Parent = void> class thread_block_tile;

template <unsigned __size> class thread_block_tile<__size, void> : public __tile<__size> {
  static_assert(__size && __size <= 1024 && !(__size & (__size - 1)), "a tile's size is a power of two, up to 1024");
  unsigned __parent_size;

 public:
  __ANYCHIP_DEVICE explicit thread_block_tile(unsigned parent_size, bool parent_is_block)
      : __parent_size(parent_size), __parent_is_block(parent_is_block) {}

  static __ANYCHIP_DEVICE unsigned thread_rank() { return thread_block::thread_rank() % __size; }
  static __ANYCHIP_DEVICE constexpr unsigned num_threads() { return __size; }
  static __ANYCHIP_DEVICE constexpr unsigned size() { return __size; }
  __ANYCHIP_DEVICE unsigned meta_group_size() const { return (__parent_size + __size - 1) / __size; }
  __ANYCHIP_DEVICE unsigned meta_group_rank() const {
    return (thread_block::thread_rank() & (__parent_is_block ? ~0u : __parent_size - 1)) / __size;
  }

 private:
  bool __parent_is_block;
};

template <unsigned __size, class __Parent> class thread_block_tile : public thread_block_tile<__size, void> {
 public:
  __ANYCHIP_DEVICE explicit thread_block_tile(const __Parent& parent)
      : thread_block_tile<__size, void>(parent.size(), std::is_same<__Parent, thread_block>::value) {}
};

template <unsigned __size, class __Parent>
__ANYCHIP_DEVICE thread_block_tile<__size, __Parent> tiled_partition(const __Parent& parent) {
  static_assert(!std::is_same<__Parent, coalesced_group>::value && !std::is_same<__Parent, grid_group>::value,
                "the parent of a tile is a block or a tile");
  if (__size > 32 && std::is_same<__Parent, thread_block>::value) {
    parent.sync();
    if (parent.thread_rank() < 32) __tile_barriers()[parent.thread_rank()] = 0;
    parent.sync();
  }
  return thread_block_tile<__size, __Parent>(parent);
}

__ANYCHIP_DEVICE thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }
}  // namespace cooperative_groups
