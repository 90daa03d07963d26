// Cooperative groups: the grid, the block, tiles of it, and sets of a warp's lanes.
#pragma once
#pragma GCC system_header
#define _COOPERATIVE_GROUPS_H_

#ifdef __CUDA__
#include "anychip/groups.h"
#include "anychip/group_tiles.h"

namespace cooperative_groups {
template <class __G> __ANYCHIP_DEVICE void sync(const __G& group) { group.sync(); }
template <class __G> __ANYCHIP_DEVICE auto thread_rank(const __G& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class __G> __ANYCHIP_DEVICE auto group_size(const __G& group) -> decltype(group.size()) { return group.size(); }

template <class __G, class __F, class... __Arguments>
__ANYCHIP_DEVICE void invoke_one(const __G& group, __F&& function, __Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<__Arguments&&>(arguments)...);
}
template <class __G, class __F, class... __Arguments>
__ANYCHIP_DEVICE auto invoke_one_broadcast(const __G& group, __F&& function, __Arguments&&... arguments) {
  __value<decltype(function(static_cast<__Arguments&&>(arguments)...))> result{};
  if (group.thread_rank() == 0) result = function(static_cast<__Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}
}  // namespace cooperative_groups
#endif
