// Barriers, fences and warp functions.
#include "../sync.h"
#include "thread.h"

static u32 lane() { return __cpu_thread()->linear % 32; }
static u32* block_votes() { return &reserved(__cpu_thread()->shared).votes; }

// One host thread runs a whole block.
NVVM(void, "membar.cta", ()) { __atomic_signal_fence(__ATOMIC_SEQ_CST); }
NVVM(void, "membar.gl", ()) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
NVVM(void, "membar.sys", ()) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
