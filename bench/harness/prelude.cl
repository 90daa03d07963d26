// Makes the workloads' kernels native OpenCL C.
#define WITH_KERNELS 1
#define GLOBAL global
#define WARP_KERNEL __attribute__((intel_reqd_sub_group_size(32))) kernel
#define __global__ kernel
#define __device__ static inline
#define __shared__ local
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE)

// A driver's speed depends on how indices are spelt, so each workload is timed in the best of three ways.
#if VARIANT == 0
// 32 bits, with a promise that none are lost.
typedef int Index;
static inline int narrow(size_t id) {
  __builtin_assume(id <= INT_MAX);
  return id;
}
#define GRID(axis) narrow(get_global_id(axis))
#elif VARIANT == 1
// 64 bits.
typedef long Index;
#define GRID(axis) ((long)get_global_id(axis))
#else
// As CUDA works it out.
typedef int Index;
#define GRID(axis) ((int)get_group_id(axis) * (int)get_local_size(axis) + (int)get_local_id(axis))
#endif
#define GRID_X GRID(0)
#define GRID_Y GRID(1)

typedef struct {
  Index x, y, z;
} Axes;
#define threadIdx ((Axes){get_local_id(0), get_local_id(1), get_local_id(2)})
#define blockIdx ((Axes){get_group_id(0), get_group_id(1), get_group_id(2)})
#define blockDim ((Axes){get_local_size(0), get_local_size(1), get_local_size(2)})
#define gridDim ((Axes){get_num_groups(0), get_num_groups(1), get_num_groups(2)})

// Only for whole warps; past the last lane, `down` gives a value that the workloads do not use.
#define __shfl_xor_sync(mask, value, lanes) sub_group_shuffle_xor(value, lanes)
#define __shfl_down_sync(mask, value, lanes) intel_sub_group_shuffle_down(value, value, lanes)

#define ATOMIC_ADD(space, type, scope)                                                           \
  static inline __attribute__((overloadable)) type atomicAdd(space type* address, type value) {  \
    return atomic_fetch_add_explicit((space atomic_##type*)address, value, memory_order_relaxed, scope); \
  }
ATOMIC_ADD(local, int, memory_scope_work_group)
ATOMIC_ADD(global, int, memory_scope_device)
ATOMIC_ADD(global, float, memory_scope_device)

#define expf exp
#define fabsf fabs
#define fmaxf fmax
#define logf log
#define rsqrtf rsqrt
#define sqrtf sqrt
