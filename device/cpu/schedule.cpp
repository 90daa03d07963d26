// Runs the groups of threads in a block from stop to stop. The compiler picks one of the entry points.
#include "../meeting.h"
#include "thread.h"

extern "C" {
// Threads in a group, the size of its frame, and whether it can stop to poll.
extern const u32 __cpu_lanes, __cpu_polls;
extern const u64 __cpu_frame_bytes;

// The thread function after the spmd crate has lowered it.
u32 __cpu_resume(u32 index, char* shared, const void* arguments, const Launch* launch, char* frames, u64 frame_bytes,
                 u32 bx, u32 by, u32 bz, u32 gx, u32 gy, u32 gz, u32 nx, u32 ny, u32 nz, char* frame, u32 state);

void anychip_relax(const Launch*);
}

namespace {

// As `RESERVED_BYTES` and `FRAME_SLACK` in the codegen crate.
constexpr u64 RESERVED_BYTES = 9 << 10, FRAME_SLACK = 256;
static_assert(sizeof(Reserved) <= RESERVED_BYTES);

struct Block {
  const Launch* launch;
  const void* arguments;
  char *shared, *frames;
  Dim index, grid, shape;
  u32 groups;

  u32 resume(u32 group, u32 frame, u32 state) const {
    return __cpu_resume(group * __cpu_lanes, shared, arguments, launch, frames, groups * __cpu_frame_bytes, index.x,
                        index.y, index.z, grid.x, grid.y, grid.z, shape.x, shape.y, shape.z,
                        frames + frame * __cpu_frame_bytes, state);
  }
};

template <void run(const Block&)> void run_blocks(const Launch* launch, char* shared, char* frames, u64 first, u64 count) {
  Dim grid = launch->grid, shape = block_shape(launch->block);
  u32 groups = (row_length(shape) * shape.y * shape.z + __cpu_lanes - 1) / __cpu_lanes;
  Dim at = {u32(first % grid.x), u32(first / grid.x % grid.y), u32(first / grid.x / grid.y)};
  const void* arguments = launch->arguments;
#pragma nounroll
  for (; count; count--) {
    run({launch, arguments, shared + RESERVED_BYTES, frames + FRAME_SLACK, at, grid, shape, groups});
    if (++at.x < grid.x) continue;
    at.x = 0;
    if (++at.y < grid.y) continue;
    at.y = 0;
    at.z++;
  }
}

// With no stops, each group runs to its end, and all use one frame.
void run_straight(const Block& block) {
#pragma nounroll
  for (u32 group = 0; group < block.groups; group++) block.resume(group, 0, STARTING);
}

// Each round takes every group to its next stop. While any polls, those at a barrier stay there.
void run_groups(const Block& block) {
  u32 states[1024];
  for (u32 group = 0; group < block.groups; group++) states[group] = STARTING;
  for (bool polling = false, alive = true; alive;) {
    bool holding = polling;
    polling = alive = false;
#pragma nounroll
    for (u32 group = 0; group < block.groups; group++) {
      u32 state = states[group];
      if (state == FINISHED) continue;
      if (!holding || stop_of(state) == POLL) states[group] = state = block.resume(group, group, state);
      polling |= __cpu_polls && stop_of(state) == POLL;
      alive |= state != FINISHED;
    }
    if (polling) anychip_relax(block.launch);
  }
}

// As `run_groups`, but between stops the threads of a warp also meet each other.
void run_threads(const Block& block) {
  u32 states[1024];
  Reserved& exchange = reserved(block.shared);
  for (u32 thread = 0; thread < block.groups; thread++) states[thread] = STARTING;
  for (bool polling = false, alive = true; alive;) {
    bool holding = polling;
    polling = alive = false;
    for (u32 first = 0; first < block.groups; first += 32) {
      Warp warp = {states + first, exchange.members + first, block.groups - first < 32 ? block.groups - first : 32};
      u32 ready = warp.lanes([&](u32 lane) {
        u32 state = warp.states[lane];
        return holding ? stop_of(state) == POLL : state != FINISHED;
      });
      while (ready) {
        for (; ready; ready &= ready - 1) {
          u32 thread = first + __builtin_ctz(ready);
          exchange.members[thread] = 0;
          states[thread] = block.resume(thread, thread, states[thread]);
        }
        exchange.present = ready = warp.next_to_leave();
#pragma nounroll
        for (u32 lane = 0; lane < 32; lane++) exchange.values[lane] = ready >> lane & 1 ? exchange.offered[first + lane] : 0;
      }
      polling |= warp.lanes([&](u32 lane) { return stop_of(warp.states[lane]) == POLL; });
      alive |= warp.lanes([&](u32 lane) { return warp.states[lane] != FINISHED; });
    }
    if (polling) anychip_relax(block.launch);
  }
}

}  // namespace

extern "C" {
#define ENTRY(run)                                                                                             \
  void __cpu_##run(const Launch* launch, char* __restrict shared, char* __restrict frames, u64 first, u64 count) { \
    run_blocks<run>(launch, shared, frames, first, count);                                                     \
  }
ENTRY(run_straight)
ENTRY(run_groups)
ENTRY(run_threads)

// A single thread makes a warp function of an offer, a meeting and one of these results.
void __spmd_offer(u32 index, char* shared, u32 members, u32 value) {
  reserved(shared).members[index] = members;
  reserved(shared).offered[index] = value;
}

void __spmd_sync_result(char*) {}

u32 __spmd_shuffle_result(char* shared, u32, u32 lane) { return reserved(shared).values[lane % 32]; }

__attribute__((noinline)) u32 __spmd_ballot_result(char* shared, bool) {
  u32 votes = 0;
  for (u32 lane = 0; lane < 32; lane++) votes |= reserved(shared).values[lane] << lane;
  return votes;
}

__attribute__((noinline)) u32 __spmd_reduce_result(char* shared, u32, u32 operation) {
  u32 left = reserved(shared).present, total = reserved(shared).values[__builtin_ctz(left)];
  while (left &= left - 1) total = combine(operation, total, reserved(shared).values[__builtin_ctz(left)]);
  return total;
}
}
