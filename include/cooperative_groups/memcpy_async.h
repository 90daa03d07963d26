// Copies that a group makes together. Each thread has done its share when the call returns, so a wait is a sync.
#pragma once
#pragma GCC system_header
#include "../cooperative_groups.h"

#ifdef __CUDA__
namespace cooperative_groups {
template <class __Word, class __G>
__ANYCHIP_DEVICE void __copy_words(const __G& group, void* to, const void* from, size_t bytes) {
  for (size_t i = group.thread_rank(); i < bytes / sizeof(__Word); i += group.size()) {
    ((__Word*)to)[i] = ((const __Word*)from)[i];
  }
}

template <class __G, class __T, class __Size>
__ANYCHIP_DEVICE void memcpy_async(const __G& group, __T* to, const __T* from, const __Size& size) {
  size_t bytes = size;
  if (((size_t)to | (size_t)from | bytes) % 4 == 0) return __copy_words<unsigned>(group, to, from, bytes);
  __copy_words<char>(group, to, from, bytes);
}

// This form counts elements, and copies as many as both sides have.
template <class __G, class __T, class __To, class __From>
__ANYCHIP_DEVICE void memcpy_async(const __G& group, __T* to, const __To& room, const __T* from, const __From& count) {
  cooperative_groups::memcpy_async(group, to, from, ((size_t)room < (size_t)count ? room : count) * sizeof(__T));
}

template <class __G> __ANYCHIP_DEVICE void wait(const __G& group) { group.sync(); }
template <unsigned __stages, class __G> __ANYCHIP_DEVICE void wait_prior(const __G& group) { group.sync(); }
}  // namespace cooperative_groups
#endif
