// hipCUB, rocThrust and hipMM take HIP's streams and give HIP's errors, and leave no trace of CUDA in the program.
#include <hip/hip_runtime.h>
#include <thrust/sequence.h>
#include <thrust/system/hip/execution_policy.h>

#include <hipcub/block/block_reduce.hpp>
#include <hipcub/device/device_reduce.hpp>
#include <rmm/device_scalar.hpp>
#include <rmm/device_uvector.hpp>
#include <rmm/exec_policy.hpp>
#include <rmm/mr/cuda_async_memory_resource.hpp>
#include <rmm/mr/device/logging_resource_adaptor.hpp>
#include <rmm/mr/device/managed_memory_resource.hpp>
#include <rmm/mr/device/pool_memory_resource.hpp>

#include "../check.h"

#if defined(__CUDACC__) || defined(__CUDA_ARCH__) || defined(CUDA_VERSION) || defined(cub)
#error "a macro has leaked"
#endif
namespace cub = hipcub;

__global__ void largest(const int* values, int* result) {
  using Reduce = cub::BlockReduce<int, 3 * HIPCUB_DEVICE_WARP_THREADS>;
  __shared__ Reduce::TempStorage storage;
  int most = Reduce(storage).Reduce(values[threadIdx.x], hipcub::Max());
  if (threadIdx.x == 0) *result = most;
}

void use(rmm::mr::device_memory_resource& resource, hipStream_t stream) {
  rmm::mr::set_current_device_resource(&resource);
  const int n = 10000;
  rmm::device_uvector<int> values(n, stream);
  rmm::device_scalar<int> result(stream);
  thrust::sequence(rmm::exec_policy(stream), values.begin(), values.begin() + n / 2);
  thrust::sequence(thrust::hip::par.on(stream), values.begin() + n / 2, values.end(), n / 2);
  values.resize(2 * n, stream);

  size_t bytes = 0;
  hipError_t status = hipcub::DeviceReduce::Sum(nullptr, bytes, values.data(), result.data(), n, stream);
  EXPECT_EQ(status, hipSuccess);
  rmm::device_buffer scratch(bytes, stream);
  CK(HipcubDebug(hipcub::DeviceReduce::Sum(scratch.data(), bytes, values.data(), result.data(), n, stream)));
  EXPECT_EQ(result.value(stream), n * (n - 1) / 2);
  largest<<<1, 96, 0, values.stream()>>>(values.data(), result.data());
  EXPECT_EQ(result.value(stream), 95);
  rmm::mr::set_current_device_resource(nullptr);
}

int main() {
  hipStream_t stream;
  CK(hipStreamCreate(&stream));
  rmm::mr::cuda_memory_resource plain;
  rmm::mr::managed_memory_resource managed;
  rmm::mr::cuda_async_memory_resource async(1 << 20);
  rmm::mr::pool_memory_resource<rmm::mr::cuda_memory_resource> pool(&plain, 1 << 16, 1 << 20);
  use(managed, stream);
  use(async, stream);
  use(pool, stream);

  std::ostringstream log;
  rmm::mr::logging_resource_adaptor<decltype(pool)> logged(&pool, log);
  bool is_refused = false;
  try {
    rmm::device_buffer(2 << 20, stream, &logged);
  } catch (const rmm::out_of_memory&) {
    is_refused = true;
  }
  EXPECT(is_refused);
  EXPECT(log.str().find(",allocate failure,(nil),2097152,") != std::string::npos);
  return done();
}
