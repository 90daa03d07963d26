// Prefix sums over a tile or a coalesced group, and the operations that they and `reduce` take.
#pragma once
#pragma GCC system_header
#include "../cooperative_groups.h"

#ifdef __CUDA__
namespace cooperative_groups {
#define __ANYCHIP_GROUP_OPERATION(name, expression) \
  template <class __T> struct name { \
    __ANYCHIP_DEVICE __T operator()(__T a, __T b) const { return expression; } \
  };
__ANYCHIP_GROUP_OPERATION(plus, a + b)
__ANYCHIP_GROUP_OPERATION(less, b < a ? b : a)
__ANYCHIP_GROUP_OPERATION(greater, a < b ? b : a)
__ANYCHIP_GROUP_OPERATION(bit_and, a & b)
__ANYCHIP_GROUP_OPERATION(bit_or, a | b)
__ANYCHIP_GROUP_OPERATION(bit_xor, a ^ b)

template <class __G, class __T, class __F> __ANYCHIP_DEVICE __T __scan_lanes(const __G& group, __T value, __F& combine) {
  for (unsigned step = 1; step < group.size(); step *= 2) {
    __T earlier = group.shfl_up(value, step);
    if (group.thread_rank() >= step) value = combine(earlier, value);
  }
  return value;
}

// The first thread's exclusive result is `__T{}`, whatever the operation. The last argument picks the overload.
template <class __G, class __T, class __F>
__ANYCHIP_DEVICE __T __scan(const __G& group, __T value, __F& combine, bool inclusive, const void*) {
  value = __scan_lanes(group, value, combine);
  if (inclusive) return value;
  value = group.shfl_up(value, 1);
  return group.thread_rank() ? value : __T{};
}
template <class __G, class __T, class __F, unsigned __size>
__ANYCHIP_DEVICE __T __scan(const __G& group, __T value, __F& combine, bool inclusive, const __tile<__size, true>*) {
  auto warp = tiled_partition<32>(group);
  __T through = __scan_lanes(warp, value, combine), before = warp.shfl_up(through, 1);
  return group.__exchange(through, 31, [&](const __T* totals) -> __T {
    if (warp.meta_group_rank() == 0) return inclusive ? through : warp.thread_rank() ? before : __T{};
    __T earlier = totals[0];
    for (unsigned i = 1; i < warp.meta_group_rank(); i++) earlier = combine(earlier, totals[i]);
    if (inclusive) return combine(earlier, through);
    return warp.thread_rank() ? __T(combine(earlier, before)) : earlier;
  });
}

template <class __G, class __T, class __F = plus<__T>>
__ANYCHIP_DEVICE __T inclusive_scan(const __G& group, __T value, __F combine = {}) {
  return __scan(group, value, combine, true, &group);
}
template <class __G, class __T, class __F = plus<__T>>
__ANYCHIP_DEVICE __T exclusive_scan(const __G& group, __T value, __F combine = {}) {
  return __scan(group, value, combine, false, &group);
}
}  // namespace cooperative_groups
#endif
