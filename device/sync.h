// Barriers and warp functions, as PTX defines them. One file of a target includes this, and defines the two below.
#include "spmd.h"

static u32 lane();
// A word of the block's own, with any first value.
static u32* block_votes();

// The count only grows, so it needs no reset: a thread reads it before and after everyone has added to it.
static u32 count_votes(bool vote) {
  u32* votes = block_votes();
  u32 before = *votes;
  __spmd_stop(BARRIER);
  __atomic_fetch_add(votes, vote, __ATOMIC_RELAXED);
  __spmd_stop(BARRIER);
  return *votes - before;
}

#define BARRIERS(form)                                                                         \
  NVVM(void, "barrier.cta.sync" form, (u32)) { __spmd_stop(BARRIER); }                         \
  NVVM(u32, "barrier.cta.red.popc" form, (u32, bool vote)) { return count_votes(vote); }       \
  NVVM(bool, "barrier.cta.red.and" form, (u32, bool vote)) { return count_votes(!vote) == 0; } \
  NVVM(bool, "barrier.cta.red.or" form, (u32, bool vote)) { return count_votes(vote) != 0; }
BARRIERS(".all")
BARRIERS(".aligned.all")

NVVM(u32, "read.ptx.sreg.warpsize", ()) { return 32; }
NVVM(u32, "read.ptx.sreg.laneid", ()) { return lane(); }
NVVM(u32, "read.ptx.sreg.lanemask.eq", ()) { return 1u << lane(); }
NVVM(u32, "read.ptx.sreg.lanemask.lt", ()) { return (1u << lane()) - 1; }
NVVM(u32, "read.ptx.sreg.lanemask.le", ()) { return (2u << lane()) - 1; }
NVVM(u32, "read.ptx.sreg.lanemask.gt", ()) { return -2u << lane(); }
NVVM(u32, "read.ptx.sreg.lanemask.ge", ()) { return -1u << lane(); }

NVVM(void, "bar.warp.sync", (u32 members)) { __spmd_sync(members); }
NVVM(u32, "activemask", ()) { return __spmd_ballot(0, true); }

static u32 ballot(u32 members, bool vote) { return __spmd_ballot(members, vote) & members; }
NVVM(u32, "vote.ballot.sync", (u32 members, bool vote)) { return ballot(members, vote); }
NVVM(bool, "vote.any.sync", (u32 members, bool vote)) { return ballot(members, vote) != 0; }
NVVM(bool, "vote.all.sync", (u32 members, bool vote)) { return ballot(members, !vote) == 0; }
NVVM(bool, "vote.uni.sync", (u32 members, bool vote)) {
  u32 yes = ballot(members, vote), no = ballot(members, !vote);
  return !yes || !no;
}

enum Mode { INDEX, UP, DOWN, BUTTERFLY };

// `control` holds the last lane of a segment in its low byte, and the bits that number the segments in the next.
template <Mode mode, class T> static T shuffle(u32 members, T value, u32 operand, u32 control, bool* in_range) {
  int own = lane(), step = operand % 32, segments = control >> 8 & 31;
  int bound = (own & segments) | (control & 31 & ~segments);
  int source = mode == UP ? own - step : mode == DOWN ? own + step : mode == BUTTERFLY ? own ^ step : (own & segments) | (step & ~segments);
  *in_range = mode == UP ? source >= bound : source <= bound;
  return __builtin_bit_cast(T, __spmd_shuffle(members, __builtin_bit_cast(u32, value), *in_range ? source : own));
}

// An intrinsic that returns a value and a flag stores the flag through a last parameter.
#define SHUFFLE(mode, name, T)                                                                       \
  NVVM(T, "shfl.sync." name "p", (u32 members, T value, u32 operand, u32 control, bool* in_range)) { \
    return shuffle<mode>(members, value, operand, control, in_range);                                \
  }                                                                                                  \
  NVVM(T, "shfl.sync." name, (u32 members, T value, u32 operand, u32 control)) {                     \
    bool in_range;                                                                                   \
    return shuffle<mode>(members, value, operand, control, &in_range);                               \
  }
#define SHUFFLES(mode, name) SHUFFLE(mode, name ".i32", u32) SHUFFLE(mode, name ".f32", float)
SHUFFLES(INDEX, "idx")
SHUFFLES(UP, "up")
SHUFFLES(DOWN, "down")
SHUFFLES(BUTTERFLY, "bfly")

static u32 read_lane(u32 members, u32 value, u32 source) { return __spmd_shuffle(members, value, source); }
static u64 read_lane(u32 members, u64 value, u32 source) {
  u64 low = __spmd_shuffle(members, value, source);
  return low | u64(__spmd_shuffle(members, value >> 32, source)) << 32;
}

// Calls `visit(present, peers, is_mine)` for each set of lanes with equal keys. Lanes that name different members can
// be here together, and all stay to the end.
template <class T, class Visit> static void for_each_key(u32 members, T key, Visit visit) {
  u32 present = __spmd_ballot(members, true);
  for (u32 left = present; left;) {
    bool is_mine = key == read_lane(present, key, __builtin_ctz(left));
    u32 peers = __spmd_ballot(present, is_mine);
    visit(present, peers, is_mine);
    left &= ~peers;
  }
}

template <class T> static u32 match_any(u32 members, T value) {
  u32 result = 0;
  for_each_key(members, value, [&](u32, u32 peers, bool is_mine) { result = is_mine ? peers : result; });
  return result & members;
}

template <class T> static u32 match_all(u32 members, T value, bool* all_equal) {
  u32 present = ballot(members, true);
  *all_equal = ballot(members, value != read_lane(members, value, __builtin_ctz(present))) == 0;
  return *all_equal ? present : 0;
}

NVVM(u32, "match.any.sync.i32", (u32 members, u32 value)) { return match_any(members, value); }
NVVM(u32, "match.any.sync.i64", (u32 members, u64 value)) { return match_any(members, value); }
NVVM(u32, "match.all.sync.i32p", (u32 members, u32 value, bool* all_equal)) { return match_all(members, value, all_equal); }
NVVM(u32, "match.all.sync.i64p", (u32 members, u64 value, bool* all_equal)) { return match_all(members, value, all_equal); }

template <Reduction operation, u32 neutral> static u32 reduce(u32 members, u32 value) {
  u32 result = neutral;
  for_each_key(members, members, [&](u32 present, u32, bool is_mine) {
    u32 total = __spmd_reduce(present, is_mine ? value : neutral, operation);
    result = is_mine ? total : result;
  });
  return result;
}

#define REDUCTION(operation, name, neutral) \
  NVVM(u32, "redux.sync." name, (u32 value, u32 members)) { return reduce<operation, neutral>(members, value); }
REDUCTION(ADD, "add", 0)
REDUCTION(MIN, "min", 0x7fffffff)
REDUCTION(MAX, "max", 0x80000000)
REDUCTION(UMIN, "umin", ~0u)
REDUCTION(UMAX, "umax", 0)
REDUCTION(AND, "and", ~0u)
REDUCTION(OR, "or", 0)
REDUCTION(XOR, "xor", 0)
