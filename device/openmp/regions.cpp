// Parallel regions, what orders their threads, and the queries of omp.h.
#include "thread.h"

// As clang lays it out.
struct Task {
  void* shared;
  i32 (*run)(i32, Task*);
};

INLINE bool try_lock(u32* lock) {
  bool has_it = __scoped_atomic_exchange_n(lock, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE) == 0;
  if (has_it) fence();
  return has_it;
}

extern "C" {
void* malloc(u64);
void free(void*);
[[noreturn]] void __assertfail(const char*, const char*, unsigned, const char*, unsigned long);

// The device's number is added to the address of the scratch memory, which is a multiple of 256.
void __omp_begin(u32, char* scratch) {
  Thread* self = __omp_thread();
  self->level = 0, self->threads = 1, self->device = u64(scratch) % 256, self->scratch = scratch - self->device;
}

// Tells whether this thread takes part. A region whose threads meet has the whole block, or else one thread.
bool __omp_fork(i32 is_parallel, i32 wanted, bool meets) {
  Thread* self = __omp_thread();
  if (self->level++ > 0) return true;
  bool is_limited = wanted > 0 && u32(wanted) < most_threads();
  self->threads = !is_parallel || (is_limited && meets) ? 1 : is_limited ? wanted : most_threads();
  return thread() < self->threads;
}
void __omp_join() { __omp_thread()->level--; }

i32 __kmpc_global_thread_num(void*) { return 0; }
i32 __kmpc_get_hardware_thread_id_in_block() { return thread(); }
i32 __kmpc_get_hardware_num_threads_in_block() { return threads(); }

void __kmpc_barrier(void*, i32) {
  if (threads() > 1) __syncthreads();
}
i32 __kmpc_cancel_barrier(void* place, i32 id) { return __kmpc_barrier(place, id), 0; }
// Cancellation is off.
i32 __kmpc_cancel(void*, i32, i32) { return 0; }
i32 __kmpc_cancellationpoint(void*, i32, i32) { return 0; }
void __kmpc_flush(void*) { fence(); }

i32 __kmpc_master(void*, i32) { return thread() == 0; }
void __kmpc_end_master(void*, i32) {}
i32 __kmpc_masked(void*, i32, i32 chosen) { return thread() == u32(chosen); }
void __kmpc_end_masked(void*, i32) {}
i32 __kmpc_single(void*, i32) { return thread() == 0; }
void __kmpc_end_single(void*, i32) {}

void omp_init_lock(u32* lock) { *lock = 0; }
void omp_destroy_lock(u32*) {}
i32 omp_test_lock(u32* lock) { return try_lock(lock); }
void omp_set_lock(u32* lock) {
  while (!try_lock(lock)) {}
}
void omp_unset_lock(u32* lock) {
  fence();
  __scoped_atomic_store_n(lock, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
void __kmpc_critical(void*, i32, u32* lock) { omp_set_lock(lock); }
void __kmpc_critical_with_hint(void*, i32, u32* lock, u32) { omp_set_lock(lock); }
void __kmpc_end_critical(void*, i32, u32* lock) { omp_unset_lock(lock); }
// Clang has a warp's lanes take turns at a critical section. Ours may wait for each other.
u64 __kmpc_warp_active_thread_mask() { return 0; }
void __kmpc_syncwarp(u64) {}

// For what the program does not know to be on the heap, and so cannot check.
void* __kmpc_alloc_shared(u64 bytes) {
  void* memory = malloc(bytes);
  if (!memory && bytes) __assertfail("the region's arrays fit in cudaLimitMallocHeapSize", "OpenMP", 0, "target", 1);
  return memory;
}
void __kmpc_free_shared(void* memory, u64) { free(memory); }
void* omp_alloc(u64 bytes, u64) { return malloc(bytes); }
void omp_free(void* memory, u64) { free(memory); }

// A task runs at once, which honours any dependence.
Task* __kmpc_omp_task_alloc(void*, i32, i32, u64 bytes, u64 shared_bytes, i32 (*run)(i32, Task*)) {
  bytes = (bytes + 15) & -16;
  Task* task = (Task*)__kmpc_alloc_shared(bytes + shared_bytes);
  *task = {(char*)task + bytes, run};
  return task;
}
i32 __kmpc_omp_task(void*, i32, Task* task) { return task->run(0, task), free(task), 0; }
i32 __kmpc_omp_task_with_deps(void* place, i32 id, Task* task, i32, void*, i32, void*) {
  return __kmpc_omp_task(place, id, task);
}
void __kmpc_omp_task_begin_if0(void*, i32, Task*) {}
void __kmpc_omp_task_complete_if0(void*, i32, Task* task) { free(task); }
i32 __kmpc_omp_taskwait(void*, i32) { return 0; }
void __kmpc_omp_taskwait_deps_51(void*, i32, i32, void*, i32, void*, i32) {}
i32 __kmpc_omp_taskyield(void*, i32, i32) { return 0; }
void __kmpc_taskgroup(void*, i32) {}
void __kmpc_end_taskgroup(void*, i32) {}
void __kmpc_push_proc_bind(void*, i32, i32) {}

i32 omp_get_thread_num() { return thread(); }
i32 omp_get_num_threads() { return threads(); }
i32 omp_get_team_num() { return team(); }
i32 omp_get_num_teams() { return teams(); }
i32 omp_get_max_threads() { return __omp_thread()->level ? 1 : most_threads(); }
i32 omp_get_thread_limit() { return most_threads(); }
i32 omp_get_num_procs() { return most_threads(); }
i32 omp_get_level() { return __omp_thread()->level; }
i32 omp_get_active_level() { return omp_get_level() > 0 && threads_at(1) > 1; }
i32 omp_in_parallel() { return omp_get_active_level(); }
i32 omp_get_team_size(i32 level) { return u32(level) > u32(omp_get_level()) ? -1 : threads_at(level); }
i32 omp_get_ancestor_thread_num(i32 level) { return u32(level) > u32(omp_get_level()) ? -1 : thread_at(level); }
i32 omp_get_max_active_levels() { return 1; }
i32 omp_is_initial_device() { return 0; }
i32 omp_get_device_num() { return __omp_thread()->device; }
i32 omp_get_cancellation() { return 0; }
// The number of threads is dynamic and regions do not nest, whatever is asked for.
i32 omp_get_dynamic() { return 1; }
void omp_set_dynamic(i32) {}
i32 omp_get_nested() { return 0; }
void omp_set_nested(i32) {}
}
