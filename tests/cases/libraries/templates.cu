// Thrust, CUB and libcu++ in CUDA, and shared variables whose constructors nvcc does not run.
#include <cooperative_groups.h>
#include <thrust/device_vector.h>
#include <thrust/scan.h>

#include <cub/block/block_radix_sort.cuh>
#include <cuda/pipeline>
#include <numeric>

#include "../check.h"

#if !defined(__NVCC__) || THRUST_VERSION != 200804
#error "the macros are not those of nvcc and the pinned release"
#endif

const int B = 64, ROUNDS = 5;
struct Constructed {
  int value = 7;
};
__shared__ Constructed outer;

__global__ void sortBlock(int* keys, int* largest) {
  using Sort = cub::BlockRadixSort<int, B, 1>;
  __shared__ Sort::TempStorage storage;
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  static __shared__ __align__(64) Constructed mirror[B], spare;
  int t = threadIdx.x, key[] = {keys[t]};
  if (t == 0) init(&barrier, B), outer.value = spare.value = (size_t)mirror % 64;
  Sort(storage).Sort(key);
  mirror[B - 1 - t].value = key[0];
  barrier.arrive_and_wait();
  keys[t] = [&] { return mirror[t].value + outer.value + spare.value; }();
  cuda::atomic_ref<int, cuda::thread_scope_device>(*largest).fetch_max(key[0]);
}

// The first warp copies rows through two stages, and the second sums them backwards.
__global__ void sumRows(const int* rows, int* sums) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  __shared__ int stages[2][32];
  auto block = cooperative_groups::this_thread_block();
  auto warp = cooperative_groups::tiled_partition<32>(block);
  auto pipeline = cuda::make_pipeline(block, &state, 32);
  int sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    if (threadIdx.x < 32) {
      pipeline.producer_acquire();
      cuda::memcpy_async(warp, stages[round % 2], rows + 32 * round, cuda::aligned_size_t<4>(sizeof stages[0]), pipeline);
      pipeline.producer_commit();
    } else {
      pipeline.consumer_wait();
      sum += stages[round % 2][63 - threadIdx.x];
      pipeline.consumer_release();
    }
  }
  if (threadIdx.x >= 32) sums[63 - threadIdx.x] = sum;
}

int main() {
  vector<int> keys = rndInts(B, -999, 999), values = rndInts(20000, -9, 9), scanned(values.size());
  Buf<int> sorted(keys), largest(vector<int>{-999}), rows(values), sums(32);
  sortBlock<<<1, B>>>(sorted, largest);
  std::sort(keys.rbegin(), keys.rend());
  same("sorted", sorted.get(), keys);
  EXPECT_EQ(largest.get()[0], keys[0]);

  sumRows<<<1, B>>>(rows, sums);
  vector<int> columns(32);
  for (int i = 0; i < 32 * ROUNDS; i++) columns[i % 32] += values[i];
  same("sums", sums.get(), columns);

  thrust::device_vector<int> device = values;
  thrust::inclusive_scan(device.begin(), device.end(), device.begin());
  thrust::copy(device.begin(), device.end(), scanned.begin());
  std::partial_sum(values.begin(), values.end(), values.begin());
  same("scanned", scanned, values);
  return done();
}
