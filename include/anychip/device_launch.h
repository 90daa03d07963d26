// Launches from device code. A kernel only writes requests; the runtime launches them when that kernel has ended.
#pragma once

#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)

#if defined(__CUDA__) && defined(__CUDACC_RDC__)
namespace __anychip {
// The layouts are those of `children.rs` in the runtime. A request's arguments follow it.
struct alignas(64) __request {
  void* kernel;
  cudaStream_t stream;
  unsigned grid[3], block[3], shared_bytes, bytes;
};
struct __requests {
  unsigned long long used;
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

inline __device__ cudaError_t cudaLaunchDevice(void* kernel, void* arguments, dim3 grid, dim3 block,
                                               unsigned shared_bytes = 0, cudaStream_t stream = 0) {
  __anychip::__request* request = (__anychip::__request*)arguments - 1;
  *request = {kernel, stream, {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, shared_bytes, request->bytes};
  return cudaSuccess;
}
}

// Children run one after another, which is an order that any streams and events allow. A launch that is wrong fails the
// launch from the host that led to it, so there is no error to be read here.
inline __device__ cudaError_t cudaGetLastError() { return cudaSuccess; }
inline __device__ cudaError_t cudaPeekAtLastError() { return cudaSuccess; }
inline __device__ const char* cudaGetErrorString(cudaError_t error) { return error ? "error" : "no error"; }
inline __device__ cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned) { return *stream = 0, cudaSuccess; }
inline __device__ cudaError_t cudaStreamDestroy(cudaStream_t) { return cudaSuccess; }
inline __device__ cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) { return *event = 0, cudaSuccess; }
inline __device__ cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t = 0) { return cudaSuccess; }
inline __device__ cudaError_t cudaEventDestroy(cudaEvent_t) { return cudaSuccess; }
inline __device__ cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0) { return cudaSuccess; }
#endif
