// What the targets share that build warps and barriers from the primitives of the spmd crate.
#pragma once

#include "base.h"

// Why a thread stopped: `Stop` in the spmd crate.
enum Stop : u32 { BARRIER = 1, POLL = 2, MEET = 3 };

constexpr u32 STARTING = 0, FINISHED = BARRIER;
inline Stop stop_of(u32 state) { return Stop(state & 3); }

extern "C" {
[[clang::convergent]] void __spmd_stop(Stop);
[[clang::convergent]] void __spmd_sync(u32 members);
[[clang::convergent]] u32 __spmd_shuffle(u32 members, u32 value, u32 lane);
[[clang::convergent]] u32 __spmd_ballot(u32 members, bool vote);
[[clang::convergent]] u32 __spmd_reduce(u32 members, u32 value, u32 operation);
}

enum Reduction : u32 { ADD, MIN, MAX, UMIN, UMAX, AND, OR, XOR };

INLINE u32 combine(u32 operation, u32 total, u32 value) {
  switch (operation) {
    case ADD: return total + value;
    case MIN: return int(value) < int(total) ? value : total;
    case MAX: return int(value) > int(total) ? value : total;
    case UMIN: return value < total ? value : total;
    case UMAX: return value > total ? value : total;
    case AND: return total & value;
    case OR: return total | value;
    default: return total ^ value;
  }
}

// Defines what the target does for the intrinsic `llvm.nvvm.NAME`.
#define NVVM(result, name, parameters) NVVM_NUMBERED(__COUNTER__, result, name, parameters)
#define NVVM_NUMBERED(number, result, name, parameters) NVVM_AS(number, result, name, parameters)
#define NVVM_AS(number, result, name, parameters)    \
  result nvvm_##number parameters asm("nvvm." name); \
  result nvvm_##number parameters
