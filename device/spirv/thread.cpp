// Special registers, fences and warp functions.
#include "thread.h"

#include "../sync.h"

static __attribute__((address_space(3), loader_uninitialized)) u32 votes;

static u32 lane() { return thread_index() % 32; }
static u32* block_votes() { return (u32*)&votes; }

#define REGISTER(name, value) NVVM(u32, "read.ptx.sreg." name, ()) { return value; }
#define BUILT_IN(name) REGISTER(#name ".x", AXIS(name, x)) REGISTER(#name ".y", AXIS(name, y)) REGISTER(#name ".z", AXIS(name, z))

BUILT_IN(tid)
BUILT_IN(ntid)
BUILT_IN(ctaid)
BUILT_IN(nctaid)
REGISTER("warpid", thread_index() / 32)
REGISTER("nwarpid", 64)
REGISTER("dynamic_smem_size", __spirv_dynamic_shared_bytes())

NVVM(void, "membar.cta", ()) { __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_WRKGRP); }
NVVM(void, "membar.gl", ()) { __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_DEVICE); }
NVVM(void, "membar.sys", ()) { __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_SYSTEM); }

// A loop that sleeps also polls, and that is where other threads get their turn.
NVVM(void, "nanosleep", (u32)) {}
