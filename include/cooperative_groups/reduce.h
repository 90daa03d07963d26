// Reduction over a tile or a coalesced group. Every thread gets the result.
#pragma once
#pragma GCC system_header
#include "scan.h"

#ifdef __CUDA__
namespace cooperative_groups {
template <class __T, class __F> __ANYCHIP_DEVICE __T reduce(const coalesced_group& group, __T value, __F combine) {
  return group.shfl(__scan_lanes(group, value, combine), group.size() - 1);
}

template <unsigned __size, class __T, class __F>
__ANYCHIP_DEVICE __T reduce(const __tile<__size, false>& group, __T value, __F combine) {
#pragma unroll
  for (unsigned step = __size / 2; step; step /= 2) value = combine(value, group.shfl_xor(value, step));
  return value;
}

template <unsigned __size, class __T, class __F>
__ANYCHIP_DEVICE __T reduce(const __tile<__size, true>& group, __T value, __F combine) {
  return group.__exchange(reduce(__tile<32>(), value, combine), 0, [&](const __T* totals) {
    __T total = totals[0];
    for (unsigned warp = 1; warp < __size / 32; warp++) total = combine(total, totals[warp]);
    return total;
  });
}

template <class __G, class __To, class __T, class __F>
__ANYCHIP_DEVICE void reduce_store_async(const __G& group, __To* to, __T value, __F combine) {
  value = reduce(group, value, combine);
  if (group.thread_rank() == 0) *to = value;
}
}  // namespace cooperative_groups
#endif
