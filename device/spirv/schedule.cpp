// The ways to run a kernel's threads, and the primitives of the spmd crate in each. The compiler picks one.
#include "../meeting.h"
#include "thread.h"

extern "C" {
// Constants that the compiler defines. A row of the board has a word for each thread, in whole warps.
extern const u32 __spirv_row, __spirv_board_bytes, __spirv_meets, __spirv_polls;

// The thread function, as it is and after the spmd crate has made it resumable. The compiler sizes the frame.
void __spirv_thread(u32 index, char* shared, const void* arguments);
u32 __spirv_resume(u32 index, char* shared, const void* arguments, char* frame, u32 state);
char* __spirv_frame();

// Instructions on sub-groups of 32.
[[clang::convergent]] void __spirv_SubgroupBarrier();
[[clang::convergent]] u32 __spirv_SubgroupShuffle(u32 value, u32 lane);
[[clang::convergent]] u32 __spirv_SubgroupSum(u32 value);
}

namespace {

// The compiler's `board_bytes` counts these rows.
enum Row : u32 { VALUES, OFFERED, MEMBERS, STATES, WARPS };
INLINE u32* row(Row which) { return __spirv_board() + which * __spirv_row; }
// A warp's part of a row.
INLINE u32* own(Row which) { return row(which) + (thread_index() & -32); }
// What a warp keeps in its part of the last row. Only the first warp has a ticket.
enum Fact : u32 { LEAVING, DOING, TICKET };
enum Doing : u32 { ALIVE = 1, UNSETTLED = 2, FAILED = 4 };

INLINE u32 lane() { return thread_index() % 32; }
INLINE u32 warp_size() { return __builtin_elementwise_min(block_threads() - (thread_index() & -32), 32u); }
INLINE char* shared() { return (char*)__spirv_board() + __spirv_board_bytes; }

INLINE u32 gather_votes(u32 lanes) {
  u32 votes = 0;
  for (u32 lane = 0; lane < lanes; lane++) votes |= own(VALUES)[lane] << lane;
  return votes;
}

// Every thread of the block offers a value, and `read` sees those of its warp.
template <class Read> INLINE u32 exchange(u32 value, Read read) {
  row(VALUES)[thread_index()] = value;
  __syncthreads();
  u32 result = read();
  __syncthreads();
  return result;
}

// Blocks take their indices in the order in which they start, so that none can wait for one that has no place to run.
INLINE void take_ticket() {
  if (thread_index() == 0) {
    u32* counter = &__spirv_report()->ticket;
    u32 ticket = __scoped_atomic_fetch_add(counter, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    if (ticket + 1 == AXIS(nctaid, x) * AXIS(nctaid, y) * AXIS(nctaid, z)) poke(counter, 0);
    row(WARPS)[TICKET] = ticket;
  }
  __syncthreads();
}

// Decides which of a warp's lanes leave their meeting, and sums up its states.
INLINE void settle_warp() {
  Warp warp = {own(STATES), own(MEMBERS), warp_size()};
  u32 doing = 0;
  for (u32 lane = 0; lane < warp.size; lane++)
    doing |= (warp.states[lane] != FINISHED) * ALIVE | (stop_of(warp.states[lane]) != BARRIER) * UNSETTLED;
  // What a thread waits for may never come once another has failed.
  if (__spirv_polls && peek(&__spirv_report()->fault)) doing |= FAILED;
  own(WARPS)[DOING] = doing;
  if (!__spirv_meets) return;
  u32 leaving = own(WARPS)[LEAVING] = doing & UNSETTLED ? warp.next_to_leave() : 0;
  for (u32 lane = 0; lane < 32; lane++) own(VALUES)[lane] = leaving >> lane & 1 ? own(OFFERED)[lane] : 0;
}

}  // namespace

extern "C" {
void __spirv_run_directly(const void* __restrict arguments) { __spirv_thread(thread_index(), shared(), arguments); }

// Where all the threads of a block pass each barrier together, and those of a warp each warp function.
void __spirv_stop(Stop) { __syncthreads(); }
u32 __spirv_lanes() { return ~0u >> (32 - warp_size()); }
void __spirv_sub_group_sync(u32) { __spirv_SubgroupBarrier(); }
u32 __spirv_sub_group_shuffle(u32, u32 value, u32 lane) { return __spirv_SubgroupShuffle(value, lane % 32); }
u32 __spirv_sub_group_ballot(u32, bool vote) { return __spirv_SubgroupSum(u32(vote) << lane()); }
u32 __spirv_sub_group_reduce(u32, u32 value, u32 operation) {
  if (operation == ADD) return __spirv_SubgroupSum(value);
  for (u32 step = 16; step; step /= 2) value = combine(operation, value, __spirv_SubgroupShuffle(value, lane() ^ step));
  return value;
}

// Where all the threads of a block pass each warp function together too.
void __spirv_block_sync(u32) { __syncthreads(); }
u32 __spirv_block_shuffle(u32, u32 value, u32 lane) {
  return exchange(value, [=] {
    u32 found = own(VALUES)[lane % 32];
    return lane % 32 < warp_size() ? found : 0;
  });
}
u32 __spirv_block_ballot(u32, bool vote) {
  return exchange(vote, [] { return gather_votes(warp_size()); });
}
u32 __spirv_block_reduce(u32, u32 value, u32 operation) {
  return exchange(value, [=] {
    u32 total = own(VALUES)[0];
    for (u32 lane = 1; lane < warp_size(); lane++) total = combine(operation, total, own(VALUES)[lane]);
    return total;
  });
}

// Anywhere else. In each round the threads that may go on run to their next stop, and then all see who may go on. The
// driver meets only these two barriers, which every thread passes equally often.
void __spirv_run_in_rounds(const void* __restrict arguments) {
  char* frame = __spirv_frame();
  if (__spirv_polls) take_ticket();
  u32 index = thread_index(), state = STARTING;
  for (bool ready = true;;) {
    if (ready) {
      row(MEMBERS)[index] = 0;
      row(STATES)[index] = state = __spirv_resume(index, shared(), arguments, frame, state);
    }
    __syncthreads();
    if (lane() == 0) settle_warp();
    __syncthreads();
    u32 doing = 0;
    for (u32 first = 0; first < block_threads(); first += 32) doing |= row(WARPS)[first + DOING];
    if ((doing & (ALIVE | FAILED)) != ALIVE) return;
    bool leaves = __spirv_meets && own(WARPS)[LEAVING] >> lane() & 1;
    ready = leaves || stop_of(state) == POLL || (state != FINISHED && !(doing & UNSETTLED));
  }
}

u32 __spirv_ticket_x() { return row(WARPS)[TICKET] % AXIS(nctaid, x); }
u32 __spirv_ticket_y() { return row(WARPS)[TICKET] / AXIS(nctaid, x) % AXIS(nctaid, y); }
u32 __spirv_ticket_z() { return row(WARPS)[TICKET] / AXIS(nctaid, x) / AXIS(nctaid, y); }

void __spmd_offer(u32 index, char*, u32 members, u32 value) {
  row(MEMBERS)[index] = members;
  row(OFFERED)[index] = value;
}
void __spmd_sync_result(char*) {}
u32 __spmd_shuffle_result(char*, u32, u32 lane) { return own(VALUES)[lane % 32]; }
u32 __spmd_ballot_result(char*, bool) { return gather_votes(32); }
u32 __spmd_reduce_result(char*, u32, u32 operation) {
  u32 left = own(WARPS)[LEAVING], total = own(VALUES)[__builtin_ctz(left)];
  while (left &= left - 1) total = combine(operation, total, own(VALUES)[__builtin_ctz(left)]);
  return total;
}
}
