// The runtime API in device code. A kernel only writes requests; the runtime launches them when that kernel has ended.
#pragma once

#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)

#ifdef __CUDA__
// A handle is the address of its condition.
inline __device__ void cudaGraphSetConditional(cudaGraphConditionalHandle handle, unsigned value) { *(unsigned*)handle = value; }
#endif

#if defined(__CUDA__) && defined(__CUDACC_RDC__)
namespace __anychip {
// The layouts are those of `children.rs` in the runtime. A request's arguments follow it.
struct alignas(64) __request {
  void* kernel;
  cudaStream_t stream;
  unsigned grid[3], block[3], shared_bytes, bytes;
};
// A thread's last error. It takes the place of a request's arguments.
struct __failure {
  __failure* earlier;
  unsigned long long block;
  unsigned thread;
  cudaError_t error;
};
struct __requests {
  unsigned long long used;
  __failure* latest_failure;
  __request space[1 << 18];
};
}  // namespace __anychip

extern "C" {
// Being inline, it exists only in programs that launch from the device.
inline __device__ __anychip::__requests __anychip_requests;

// The runtime sees how much room was asked for, and reports if there was too little.
inline __device__ void* cudaGetParameterBuffer(size_t, size_t size) {
  unsigned long long bytes = sizeof(__anychip::__request) + (size + 63) / 64 * 64;
  unsigned long long start = __atomic_fetch_add(&__anychip_requests.used, bytes, __ATOMIC_RELAXED);
  if (start + bytes > sizeof __anychip_requests.space) return nullptr;
  __anychip::__request* request = __anychip_requests.space + start / 64;
  request->kernel = nullptr, request->bytes = bytes;
  return request + 1;
}
}

namespace __anychip {
inline __device__ __failure __own_failure(cudaError_t error) {
#define __ANYCHIP_AT(name) __nvvm_read_ptx_sreg_##name()
  return {nullptr, (unsigned long long)__ANYCHIP_AT(ctaid_x) << 32 | (unsigned)__ANYCHIP_AT(ctaid_y) << 16 | __ANYCHIP_AT(ctaid_z),
          (unsigned)__ANYCHIP_AT(tid_x) << 20 | __ANYCHIP_AT(tid_y) << 10 | __ANYCHIP_AT(tid_z), error};
#undef __ANYCHIP_AT
}

inline __device__ cudaError_t __fail(cudaError_t error) {
  if (__failure* failure = (__failure*)cudaGetParameterBuffer(8, sizeof(__failure))) {
    *failure = __own_failure(error);
    __failure* earlier = nullptr;
    do failure->earlier = earlier;
    while (!__atomic_compare_exchange_n(&__anychip_requests.latest_failure, &earlier, failure, false, __ATOMIC_RELEASE, __ATOMIC_RELAXED));
  }
  return error;
}

inline __device__ cudaError_t __last_error(bool clears) {
  __failure own = __own_failure(cudaSuccess), *found = __atomic_load_n(&__anychip_requests.latest_failure, __ATOMIC_ACQUIRE);
  while (found && (found->block != own.block || found->thread != own.thread)) found = found->earlier;
  if (found) own.error = found->error;
  if (found && clears) found->error = cudaSuccess;
  return own.error;
}
}  // namespace __anychip

extern "C" inline __device__ cudaError_t cudaLaunchDevice(void* kernel, void* arguments, dim3 grid, dim3 block,
                                                          unsigned shared_bytes = 0, cudaStream_t stream = 0) {
  if (grid.x - 1 >= INT_MAX || grid.y - 1 >= 65535 || grid.z - 1 >= 65535 || block.x - 1 >= 1024 || block.y - 1 >= 1024 ||
      block.z - 1 >= 64 || block.x * block.y * block.z > 1024)
    return __anychip::__fail(cudaErrorInvalidConfiguration);
  __anychip::__request* request = (__anychip::__request*)arguments - 1;
  *request = {kernel, stream, {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, shared_bytes, request->bytes};
  return cudaSuccess;
}

inline __device__ cudaError_t cudaGetLastError() { return __anychip::__last_error(true); }
inline __device__ cudaError_t cudaPeekAtLastError() { return __anychip::__last_error(false); }

inline __device__ cudaError_t cudaMalloc(void** pointer, size_t size) {
  *pointer = size ? malloc(size) : nullptr;
  return *pointer || !size ? cudaSuccess : __anychip::__fail(cudaErrorMemoryAllocation);
}
template <class T> inline __device__ cudaError_t cudaMalloc(T** pointer, size_t size) { return cudaMalloc((void**)pointer, size); }
inline __device__ cudaError_t cudaFree(void* pointer) { return free(pointer), cudaSuccess; }

inline __device__ const char* cudaGetErrorString(cudaError_t error) { return error ? "error" : "no error"; }

// Children run one after another, which is an order that any streams and events allow.
inline __device__ cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned) { return *stream = 0, cudaSuccess; }
inline __device__ cudaError_t cudaStreamDestroy(cudaStream_t) { return cudaSuccess; }
inline __device__ cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) { return *event = 0, cudaSuccess; }
inline __device__ cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t = 0) { return cudaSuccess; }
inline __device__ cudaError_t cudaEventDestroy(cudaEvent_t) { return cudaSuccess; }
inline __device__ cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0) { return cudaSuccess; }
#endif
