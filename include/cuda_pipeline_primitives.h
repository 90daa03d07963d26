// Asynchronous copies to shared memory. A copy is complete when it returns, which leaves nothing to commit or wait for.
#pragma once
#include "device_functions.h"

#ifdef __CUDA__
// The size is 4, 8 or 16, and also the alignment. The last `zeroes` bytes are cleared, not read.
__ANYCHIP_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t size, size_t zeroes = 0) {
  __builtin_memcpy((unsigned*)to, (const unsigned*)from, size - zeroes);
  __builtin_memset((char*)to + size - zeroes, 0, zeroes);
}
__ANYCHIP_DEVICE void __pipeline_commit() {}
__ANYCHIP_DEVICE void __pipeline_wait_prior(size_t) {}
#endif
