// Warp functions. A warp has 32 lanes, in HIP too, where masks are 64 bits wide.
#pragma once

#ifdef __HIP__
typedef unsigned long long __anychip_lanes;
#else
typedef unsigned __anychip_lanes;
#endif

__ANYCHIP_DEVICE __anychip_lanes __activemask() { return __nvvm_activemask(); }
__ANYCHIP_DEVICE void __syncwarp(__anychip_lanes mask = ~0u) { __nvvm_bar_warp_sync(mask); }

#define __ANYCHIP_VOTE(R, name) \
  __ANYCHIP_DEVICE R __##name##_sync(__anychip_lanes mask, int predicate) { \
    return __nvvm_vote_##name##_sync(mask, predicate); \
  } \
  __ANYCHIP_YIELDING __ANYCHIP_DEVICE R __##name(int predicate) { return __##name##_sync(__activemask(), predicate); }
__ANYCHIP_VOTE(int, all)
__ANYCHIP_VOTE(int, any)
__ANYCHIP_VOTE(int, uni)
__ANYCHIP_VOTE(__anychip_lanes, ballot)

// Moves a value of any size, one word at a time. `last` is the lane of a segment beyond which nothing is read.
#define __ANYCHIP_SHUFFLE_WORDS(mode, last) \
  template <class __T> __ANYCHIP_DEVICE __T __anychip_shuffle_##mode(unsigned mask, __T value, int lane, int width) { \
    int words[(sizeof(__T) + 3) / 4] = {}; \
    __builtin_memcpy(words, &value, sizeof value); \
    _Pragma("unroll") for (int& word : words) { \
      word = __nvvm_shfl_sync_##mode##_i32(mask, word, lane, (-width & 31) << 8 | last); \
    } \
    __builtin_memcpy((void*)&value, words, sizeof value); \
    return value; \
  }
__ANYCHIP_SHUFFLE_WORDS(idx, 31)
__ANYCHIP_SHUFFLE_WORDS(up, 0)
__ANYCHIP_SHUFFLE_WORDS(down, 31)
__ANYCHIP_SHUFFLE_WORDS(bfly, 31)

// The template parameter puts off instantiation until a call needs it.
#define __ANYCHIP_SHUFFLE(T, name, mode, Lane) \
  template <class __T = T> __ANYCHIP_DEVICE T name##_sync(__anychip_lanes mask, T value, Lane lane, int width = 32) { \
    return __anychip_shuffle_##mode<__T>(mask, value, lane, width); \
  } \
  template <class __T = T> __ANYCHIP_DEVICE T name(T value, Lane lane, int width = 32) { \
    return __anychip_shuffle_##mode<__T>(__nvvm_activemask(), value, lane, width); \
  }
#define __ANYCHIP_SHUFFLES(T) \
  __ANYCHIP_SHUFFLE(T, __shfl, idx, int) \
  __ANYCHIP_SHUFFLE(T, __shfl_up, up, unsigned) \
  __ANYCHIP_SHUFFLE(T, __shfl_down, down, unsigned) \
  __ANYCHIP_SHUFFLE(T, __shfl_xor, bfly, int)

#define __ANYCHIP_WARP_FUNCTIONS(T, bits) \
  __ANYCHIP_SHUFFLES(T) \
  __ANYCHIP_DEVICE __anychip_lanes __match_any_sync(__anychip_lanes mask, T value) { \
    return __nvvm_match_any_sync_i##bits(mask, __builtin_bit_cast(uint##bits##_t, value)); \
  } \
  __ANYCHIP_DEVICE __anychip_lanes __match_all_sync(__anychip_lanes mask, T value, int* all) { \
    return __nvvm_match_all_sync_i##bits##p(mask, __builtin_bit_cast(uint##bits##_t, value), all); \
  }
__ANYCHIP_WARP_FUNCTIONS(int, 32)
__ANYCHIP_WARP_FUNCTIONS(unsigned, 32)
__ANYCHIP_WARP_FUNCTIONS(float, 32)
__ANYCHIP_WARP_FUNCTIONS(long, 64)
__ANYCHIP_WARP_FUNCTIONS(unsigned long, 64)
__ANYCHIP_WARP_FUNCTIONS(long long, 64)
__ANYCHIP_WARP_FUNCTIONS(unsigned long long, 64)
__ANYCHIP_WARP_FUNCTIONS(double, 64)

#define __ANYCHIP_REDUCE(T, name, operation) \
  __ANYCHIP_DEVICE T __reduce_##name##_sync(__anychip_lanes mask, T value) { \
    return __nvvm_redux_sync_##operation(value, mask); \
  }
__ANYCHIP_REDUCE(int, add, add)
__ANYCHIP_REDUCE(int, min, min)
__ANYCHIP_REDUCE(int, max, max)
__ANYCHIP_REDUCE(unsigned, add, add)
__ANYCHIP_REDUCE(unsigned, min, umin)
__ANYCHIP_REDUCE(unsigned, max, umax)
__ANYCHIP_REDUCE(unsigned, and, and)
__ANYCHIP_REDUCE(unsigned, or, or)
__ANYCHIP_REDUCE(unsigned, xor, xor)
