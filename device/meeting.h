// The order in which threads that run one by one leave the meetings of their warp.
#pragma once

#include "spmd.h"

// A warp of single threads.
struct Warp {
  u32* states;
  const u32* members;
  u32 size;

  template <class Test> u32 lanes(Test test) const {
    u32 found = 0;
#pragma nounroll
    for (u32 lane = 0; lane < size; lane++) found |= u32(test(lane)) << lane;
    return found;
  }

  // The lanes that leave their meeting next: those at the earliest place, once all the members they name have come.
  __attribute__((noinline, minsize)) u32 next_to_leave() const {
    u32 polling = lanes([&](u32 lane) { return stop_of(states[lane]) == POLL; });
    u32 meeting = lanes([&](u32 lane) { return stop_of(states[lane]) == MEET; }), first_tried = 0;
    for (u32 untried = meeting; untried;) {
      u32 earliest = ~0u, named = 0;
      for (u32 lane = 0; lane < size; lane++)
        if (untried >> lane & 1 && states[lane] < earliest) earliest = states[lane];
      u32 here = lanes([&](u32 lane) { return states[lane] == earliest; });
      for (u32 lane = 0; lane < size; lane++) named |= here >> lane & 1 ? members[lane] : 0;
      u32 partners = meeting & named & lanes([&](u32 lane) { return members[lane] == named; });
      if (!(named & (meeting | polling) & ~here & ~partners)) return here | partners;
      first_tried = first_tried ? first_tried : here;
      untried &= ~here;
    }
    return polling ? 0 : first_tried;
  }
};
