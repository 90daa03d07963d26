// No device: the libraries under anychip's, called directly. They run on one thread or on all, whichever is faster.
#pragma once
#include <omp.h>

#include <cstring>

namespace device {

using Memory = void*;
constexpr int variants = 2;
static int variant;

inline int threads() { return variant ? omp_get_num_procs() : 1; }

inline Memory allocate(size_t bytes) { return aligned_alloc(256, (bytes + 255) / 256 * 256); }
inline void release(Memory memory) { free(memory); }
inline void write(Memory to, const void* from, size_t bytes) { memcpy(to, from, bytes); }
inline void read(void* to, Memory from, size_t bytes) { memcpy(to, from, bytes); }
inline void fill(Memory memory, unsigned char byte, size_t bytes) { memset(memory, byte, bytes); }
inline void wait() {}

}  // namespace device
