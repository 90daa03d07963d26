// What the CPU device's functions know of the thread that calls them.
#pragma once

#include "../spmd.h"

struct Dim {
  u32 x, y, z;
};

// As `Launch` in the protocol crate.
struct Launch {
  const void* arguments;
  const void* host;
  Dim grid, block;
  u32 dynamic_shared_bytes;
};

struct Thread {
  const Launch* launch;
  char* shared;
  char* frames;
  u64 frame_bytes;
  Dim index, block_index, block, grid;
  u32 linear;
};

// The scheduler's data, which lies just below a block's shared memory.
struct Reserved {
  u32 members[1024], offered[1024];  // what each thread passed to the warp function that it waits in
  u32 values[32], present;           // the same, for the lanes that are leaving one
  u32 votes;                         // counts for the barriers that reduce
  char slack[256];                   // vector code reads and rewrites a little before shared memory
};

inline Reserved& reserved(char* shared) { return ((Reserved*)shared)[-1]; }

extern "C" {
// The compiler turns this call into a parameter.
__attribute__((const)) const Thread* __cpu_thread();

// Constants that the compiler defines. A block of zeros is not known until the launch. Rows of a block may be padded
// with idle threads, to `__cpu_row`.
extern const u32 __cpu_block_x, __cpu_block_y, __cpu_block_z, __cpu_row;
}

inline Dim block_shape(Dim launched) { return __cpu_block_x ? Dim{__cpu_block_x, __cpu_block_y, __cpu_block_z} : launched; }
inline u32 row_length(Dim block) { return __cpu_block_x ? __cpu_row : block.x; }
