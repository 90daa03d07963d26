// The start of a thread, its special registers, and its calls to the runtime.
#include "thread.h"

extern "C" {
// Loads the arguments and calls the kernel. The compiler writes it.
void __cpu_kernel(const void* arguments, const Thread*);

int anychip_printf(const Launch*, const char* format, const void* arguments);
[[noreturn]] void anychip_assert(const Launch*, const char* condition, const char* file, u32 line, const char* function,
                                 const u32* block_and_thread);
[[noreturn]] void anychip_trap(const Launch*);
void* anychip_malloc(const Launch*, u64);
void anychip_free(const Launch*, void*);
u64 anychip_nanoseconds();

// The thread function, in the sense of the spmd crate.
void __cpu_run_thread(u32 index, char* shared, const void* arguments, const Launch* launch, char* frames,
                      u64 frame_bytes, u32 bx, u32 by, u32 bz, u32 gx, u32 gy, u32 gz, u32 nx, u32 ny, u32 nz) {
  Dim block = block_shape({nx, ny, nz});
  u32 row = row_length(block), x = index % row, y = index / row % block.y, z = index / row / block.y;
  if (x >= block.x || index >= row * block.y * block.z) return;
  __builtin_assume(bx < 0x7fffffff && by < 0x10000 && bz < 0x10000);
  if (block.z == 1) z = 0;
  u32 linear = row == block.x || block.y * block.z == 1 ? index : (z * block.y + y) * block.x + x;
  Thread thread = {launch, shared, frames, frame_bytes, {x, y, z}, {bx, by, bz}, block, {gx, gy, gz}, linear};
  __cpu_kernel(arguments, &thread);
}

char* __block_shared() { return __cpu_thread()->shared; }

int vprintf(const char* format, const void* arguments) { return anychip_printf(__cpu_thread()->launch, format, arguments); }
void* malloc(u64 bytes) { return anychip_malloc(__cpu_thread()->launch, bytes); }
void free(void* block) { anychip_free(__cpu_thread()->launch, block); }
[[noreturn]] void __cpu_trap() { anychip_trap(__cpu_thread()->launch); }

[[noreturn]] void __assertfail(const char* condition, const char* file, u32 line, const char* function, u64) {
  const Thread& t = *__cpu_thread();
  u32 place[] = {t.block_index.x, t.block_index.y, t.block_index.z, t.index.x, t.index.y, t.index.z};
  anychip_assert(t.launch, condition, file, line, function, place);
}
}

#define REGISTER(type, name, value)                        \
  NVVM(type, "read.ptx.sreg." name, ()) {                  \
    [[maybe_unused]] const Thread& t = *__cpu_thread();    \
    return value;                                          \
  }
#define DIM_REGISTER(name, field) \
  REGISTER(u32, name ".x", t.field.x) REGISTER(u32, name ".y", t.field.y) REGISTER(u32, name ".z", t.field.z)

DIM_REGISTER("tid", index)
DIM_REGISTER("ntid", block)
DIM_REGISTER("ctaid", block_index)
DIM_REGISTER("nctaid", grid)
REGISTER(u32, "warpid", t.linear / 32)
REGISTER(u32, "nwarpid", 64)
REGISTER(u32, "smid", 0)
REGISTER(u32, "nsmid", 1)
REGISTER(u32, "dynamic_smem_size", t.launch->dynamic_shared_bytes)
// The device's clock runs at 1 GHz.
REGISTER(u32, "clock", anychip_nanoseconds())
REGISTER(u64, "clock64", anychip_nanoseconds())
REGISTER(u64, "globaltimer", anychip_nanoseconds())

// A loop that sleeps also polls, and that is where other threads get their turn.
NVVM(void, "nanosleep", (u32)) {}

static bool is_shared(const void* p) { return u64((const char*)p - __cpu_thread()->shared) < 256 << 10; }
static bool is_private(const void* p) { return u64((const char*)p - __cpu_thread()->frames) < __cpu_thread()->frame_bytes; }
NVVM(bool, "isspacep.shared", (const void* p)) { return is_shared(p); }
NVVM(bool, "isspacep.local", (const void* p)) { return is_private(p); }
NVVM(bool, "isspacep.global", (const void* p)) { return !is_shared(p) && !is_private(p); }
NVVM(bool, "isspacep.const", (const void*)) { return false; }
