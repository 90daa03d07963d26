// The groups whose size is known only at run time.
#pragma once
#include "../device_functions.h"
#include "../device_launch_parameters.h"

#include <type_traits>

extern "C" {
__device__ unsigned __anychip_barrier_arrive(unsigned* word, unsigned count, unsigned is_first);
__device__ void __anychip_barrier_wait(unsigned* word, unsigned token);
}

namespace cooperative_groups {
template <class __T> using __value = typename std::decay<__T>::type;

__ANYCHIP_DEVICE unsigned __lane() { return __nvvm_read_ptx_sreg_laneid(); }
__ANYCHIP_DEVICE unsigned __lowest_bits(unsigned count) { return count < 32 ? (1u << count) - 1 : ~0u; }

// Zeroes that the barriers of tiles larger than a warp work in. Tile `i` of `n` threads has word `1024 / n + i`.
__ANYCHIP_DEVICE unsigned* __tile_barriers() {
  __shared__ unsigned words[32];
  return words;
}

// The first thread of each of `count` parties meets the others at `word`.
__ANYCHIP_DEVICE void __meet(unsigned* word, unsigned count, bool is_first) {
  __anychip_barrier_wait(word, __anychip_barrier_arrive(word, count, is_first));
}

// Any group. The others convert to it, and what kind it is folds away when calls are inlined.
class thread_group {
 public:
  enum __kind { __lanes, __warps, __block, __grid };
  // `members` is the mask of a group of lanes, or the number of threads in a group of warps.
  __ANYCHIP_DEVICE thread_group(__kind kind, unsigned members) : __type(kind), __members(members) {}

  __ANYCHIP_DEVICE void sync() const;
  __ANYCHIP_DEVICE unsigned long long thread_rank() const;
  __ANYCHIP_DEVICE unsigned long long num_threads() const;
  __ANYCHIP_DEVICE unsigned long long size() const { return num_threads(); }
  __ANYCHIP_DEVICE bool is_valid() const { return true; }

  __kind __type;
  unsigned __members;
};

struct thread_block : thread_group {
  struct arrival_token {};
  __ANYCHIP_DEVICE thread_block() : thread_group(__block, 0) {}

  static __ANYCHIP_DEVICE void sync() { __syncthreads(); }
  __ANYCHIP_DEVICE arrival_token barrier_arrive() const { return {}; }
  __ANYCHIP_DEVICE void barrier_wait(arrival_token&&) const { sync(); }
  static __ANYCHIP_DEVICE unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  static __ANYCHIP_DEVICE unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  static __ANYCHIP_DEVICE unsigned size() { return num_threads(); }
  static __ANYCHIP_DEVICE dim3 group_index() { return blockIdx; }
  static __ANYCHIP_DEVICE dim3 thread_index() { return threadIdx; }
  static __ANYCHIP_DEVICE dim3 dim_threads() { return blockDim; }
  static __ANYCHIP_DEVICE dim3 group_dim() { return blockDim; }
};

struct grid_group : thread_group {
  typedef unsigned arrival_token;
  __ANYCHIP_DEVICE grid_group() : thread_group(__grid, 0) {}

  // The runtime runs one cooperative launch at a time, so one word serves all kernels.
  static __ANYCHIP_DEVICE unsigned* __barrier() {
    static unsigned word;
    return &word;
  }
  static __ANYCHIP_DEVICE arrival_token barrier_arrive() {
    __syncthreads();
    return thread_block::thread_rank() ? 0 : __anychip_barrier_arrive(__barrier(), num_blocks(), block_rank() == 0);
  }
  static __ANYCHIP_DEVICE void barrier_wait(arrival_token token) {
    if (thread_block::thread_rank() == 0) __anychip_barrier_wait(__barrier(), token);
    __syncthreads();
  }
  static __ANYCHIP_DEVICE void sync() { barrier_wait(barrier_arrive()); }

  static __ANYCHIP_DEVICE unsigned long long block_rank() {
    return ((unsigned long long)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static __ANYCHIP_DEVICE unsigned long long num_blocks() { return (unsigned long long)gridDim.x * gridDim.y * gridDim.z; }
  static __ANYCHIP_DEVICE unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __ANYCHIP_DEVICE unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  static __ANYCHIP_DEVICE unsigned long long size() { return num_threads(); }
  static __ANYCHIP_DEVICE dim3 block_index() { return blockIdx; }
  static __ANYCHIP_DEVICE dim3 dim_blocks() { return gridDim; }
  static __ANYCHIP_DEVICE dim3 group_dim() { return gridDim; }
  static __ANYCHIP_DEVICE dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  static __ANYCHIP_DEVICE dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
};

// Votes among lanes of one warp. `__Group::__ranks` turns a mask of lanes into a mask of ranks.
template <class __Group> struct __lane_group : thread_group {
  __ANYCHIP_DEVICE explicit __lane_group(unsigned mask) : thread_group(__lanes, mask) {}

  __ANYCHIP_DEVICE void sync() const { __syncwarp(__members); }
  __ANYCHIP_DEVICE int any(int predicate) const { return __any_sync(__members, predicate); }
  __ANYCHIP_DEVICE int all(int predicate) const { return __all_sync(__members, predicate); }
  __ANYCHIP_DEVICE __anychip_lanes ballot(int predicate) const { return __as_ranks(__ballot_sync(__members, predicate)); }
  template <class __T> __ANYCHIP_DEVICE __anychip_lanes match_any(__T value) const {
    return __as_ranks(__match_any_sync(__members, value));
  }
  template <class __T> __ANYCHIP_DEVICE __anychip_lanes match_all(__T value, int& all) const {
    return __as_ranks(__match_all_sync(__members, value, &all));
  }

 private:
  __ANYCHIP_DEVICE unsigned __as_ranks(unsigned lanes) const { return static_cast<const __Group*>(this)->__ranks(lanes); }
};

class coalesced_group : public __lane_group<coalesced_group> {
  unsigned __meta_rank, __meta_size;

 public:
  __ANYCHIP_DEVICE explicit coalesced_group(unsigned mask, unsigned meta_rank = 0, unsigned meta_size = 1)
      : __lane_group(mask), __meta_rank(meta_rank), __meta_size(meta_size) {}

  __ANYCHIP_DEVICE unsigned thread_rank() const { return __builtin_popcount(__members & __lowest_bits(__lane())); }
  __ANYCHIP_DEVICE unsigned num_threads() const { return __builtin_popcount(__members); }
  __ANYCHIP_DEVICE unsigned size() const { return num_threads(); }
  __ANYCHIP_DEVICE unsigned meta_group_rank() const { return __meta_rank; }
  __ANYCHIP_DEVICE unsigned meta_group_size() const { return __meta_size; }

  template <class __T> __ANYCHIP_DEVICE __T shfl(__T value, unsigned rank) const {
    return __anychip_shuffle_idx(__members, value, __lane_of(rank % size()), 32);
  }
  template <class __T> __ANYCHIP_DEVICE __T shfl_up(__T value, unsigned delta) const {
    return __anychip_shuffle_idx(__members, value, delta > thread_rank() ? __lane() : __lane_of(thread_rank() - delta), 32);
  }
  template <class __T> __ANYCHIP_DEVICE __T shfl_down(__T value, unsigned delta) const {
    bool is_past = delta >= size() - thread_rank();
    return __anychip_shuffle_idx(__members, value, is_past ? __lane() : __lane_of(thread_rank() + delta), 32);
  }

  __ANYCHIP_DEVICE unsigned __lane_of(unsigned rank) const {
    unsigned lane = 0;
#pragma unroll
    for (unsigned step = 16; step; step /= 2) {
      if (__builtin_popcount(__members & __lowest_bits(lane + step)) <= rank) lane += step;
    }
    return lane;
  }
  __ANYCHIP_DEVICE unsigned __ranks(unsigned lanes) const {
    unsigned ranks = 0;
    for (unsigned left = __members, bit = 1; left; left &= left - 1, bit *= 2) ranks |= lanes & left & -left ? bit : 0;
    return ranks;
  }
};

// Syncs the tile of `size` threads, a power of two above 32, that this thread is in.
__ANYCHIP_DEVICE void __sync_warps(unsigned size) {
  unsigned rank = thread_block::thread_rank();
  __syncwarp();
  if (rank % 32 == 0) __meet(__tile_barriers() + 1024 / size + rank / size, size / 32, rank % size == 0);
  __syncwarp();
}

__ANYCHIP_DEVICE void thread_group::sync() const {
  switch (__type) {
    case __lanes: return __syncwarp(__members);
    case __warps: return __sync_warps(__members);
    case __block: return thread_block::sync();
    case __grid: return grid_group::sync();
  }
}
__ANYCHIP_DEVICE unsigned long long thread_group::thread_rank() const {
  switch (__type) {
    case __lanes: return coalesced_group(__members).thread_rank();
    case __warps: return thread_block::thread_rank() % __members;
    case __block: return thread_block::thread_rank();
    default: return grid_group::thread_rank();
  }
}
__ANYCHIP_DEVICE unsigned long long thread_group::num_threads() const {
  switch (__type) {
    case __lanes: return __builtin_popcount(__members);
    case __warps: return __members;
    case __block: return thread_block::size();
    default: return grid_group::size();
  }
}

// Large tiles need no memory from the program here.
template <unsigned __max_block_size = 1024> struct block_tile_memory {};

__ANYCHIP_DEVICE thread_block this_thread_block() { return {}; }
template <unsigned __size> __ANYCHIP_DEVICE thread_block this_thread_block(block_tile_memory<__size>&) { return {}; }
__ANYCHIP_DEVICE grid_group this_grid() { return {}; }
__ANYCHIP_DEVICE coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

// `size` is a power of two, at most 32.
__ANYCHIP_DEVICE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  unsigned tile = parent.thread_rank() / size;
  return coalesced_group(__match_any_sync(parent.__members, tile), tile, (parent.size() + size - 1) / size);
}
__ANYCHIP_DEVICE thread_group tiled_partition(const thread_group& parent, unsigned size) {
  if (parent.__type == thread_group::__lanes) return tiled_partition(coalesced_group(parent.__members), size);
  unsigned present = __lowest_bits(thread_block::size() - (thread_block::thread_rank() & -32));
  return coalesced_group(__lowest_bits(size) << (__lane() & -size) & present);
}

template <class __Group, class __Label>
__ANYCHIP_DEVICE coalesced_group labeled_partition(const __lane_group<__Group>& parent, __Label label) {
  typedef typename std::conditional<sizeof label <= 4, unsigned, unsigned long long>::type __Key;
  unsigned mask = __match_any_sync(parent.__members, (__Key)label), first = mask & -mask;
  unsigned firsts = __ballot_sync(parent.__members, first == 1u << __lane());
  return coalesced_group(mask, __builtin_popcount(firsts & (first - 1)), __builtin_popcount(firsts));
}
template <class __Group>
__ANYCHIP_DEVICE coalesced_group binary_partition(const __lane_group<__Group>& parent, bool predicate) {
  unsigned yes = __ballot_sync(parent.__members, predicate), no = __ballot_sync(parent.__members, !predicate);
  return coalesced_group(predicate ? yes : no, predicate && no, !!yes + !!no);
}
}  // namespace cooperative_groups
