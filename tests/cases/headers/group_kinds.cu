// Every kind of cooperative group, against what its members' ranks imply.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cuda_pipeline.h>
#include "../check.h"
namespace cg = cooperative_groups;

#define REQUIRE(condition) ((condition) ? 0 : atomicMin(first_bad_line, __LINE__))
constexpr int B = 256;

__device__ int sum_in(cg::thread_group group, int* room, int value) {
  room[group.thread_rank()] = value;
  group.sync();
  int sum = 0;
  for (int i = 0; i < group.size(); i++) sum += room[i];
  group.sync();
  return sum;
}

template <class Group> __device__ void collectives(const Group& group, int* first_bad_line) {
  int rank = group.thread_rank(), size = group.size();
  REQUIRE(cg::reduce(group, rank, cg::plus<int>()) == size * (size - 1) / 2);
  REQUIRE(cg::reduce(group, 2.5 - rank, cg::less<double>()) == 3.5 - size);
  REQUIRE(cg::inclusive_scan(group, rank) == rank * (rank + 1) / 2);
  REQUIRE(cg::exclusive_scan(group, rank + 1, cg::greater<int>()) == rank);
  REQUIRE(group.shfl(make_int3(0, 1, rank), size - 1).z == size - 1);
  REQUIRE(group.any(rank == size - 1));
  REQUIRE(!group.all(rank != 0));
  REQUIRE(cg::invoke_one_broadcast(group, [=](int x) { return x + rank; }, 7) == 7);
}

__global__ void tiles(int* first_bad_line) {
  __shared__ int room[B];
  auto block = cg::this_thread_block();
  int t = block.thread_rank();
  auto large = cg::tiled_partition<128>(block);
  cg::thread_block_tile<4> small = cg::tiled_partition<4>(large);
  REQUIRE(large.meta_group_rank() == t / 128 && small.meta_group_rank() == t % 128 / 4 && small.meta_group_size() == 32);
  if (t >= 128) collectives(large, first_bad_line);
  collectives(small, first_bad_line);
  REQUIRE(small.ballot(t % 2) == 0b1010);
  REQUIRE(small.shfl_down(t, 3) == (t % 4 ? t : t + 3));
  REQUIRE(sum_in(block, room, 1) == B);
  REQUIRE(sum_in(large, room + (t & -128), 1) == 128);
  REQUIRE(sum_in(cg::tiled_partition(block, 16), room + (t & -16), t / 16) == (t & -16));
}

__global__ void scattered(int* first_bad_line) {
  int lane = threadIdx.x % 32;
  if (lane % 3 == 1) {
    auto active = cg::coalesced_threads();
    REQUIRE(active.size() == 11 && active.thread_rank() == lane / 3);
    REQUIRE(active.ballot(lane > 25) == 0b11000000000);
    REQUIRE(active.shfl_down(lane, 2) == (lane > 25 ? lane : lane + 6));
    collectives(active, first_bad_line);
    auto four = cg::tiled_partition(active, 4);
    REQUIRE(four.size() == (lane > 24 ? 3 : 4) && four.meta_group_rank() == lane / 12);
  }
  auto side = cg::binary_partition(cg::tiled_partition<32>(cg::this_thread_block()), lane % 5 == 0);
  REQUIRE(side.size() == (lane % 5 ? 25 : 7));
  collectives(side, first_bad_line);
}

__global__ void copies(const int* in, int* first_bad_line) {
  __shared__ int staged[B];
  auto block = cg::this_thread_block();
  int t = block.thread_rank();
  cg::memcpy_async(block, staged, B, in, 2 * B);
  cg::wait(block);
  REQUIRE(staged[B - 1 - t] == 0x10000 + B - 1 - t);
  block.sync();
  __pipeline_memcpy_async(staged + t, in + B + t, 4, 2);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  REQUIRE(staged[t] == B + t);
}

__global__ void rounds(int* count, int* first_bad_line) {
  auto grid = cg::this_grid();
  for (int round = 1; round <= 50; round++) {
    __nv_atomic_add(count, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
    grid.barrier_wait(grid.barrier_arrive());
    REQUIRE(__nv_atomic_load_n(count, __NV_ATOMIC_RELAXED) == round * grid.size());
    cg::sync(grid);
  }
}

int main() {
  Buf<int> line(vector<int>{POISON}), in(gen<int>(2 * B, [](int i) { return 0x10000 + i; })), counts(vector<int>(2));
  tiles<<<2, dim3(16, B / 16)>>>(line);
  scattered<<<1, 64>>>(line);
  copies<<<1, B>>>(in, line);
  SYNC();
  for (int i = 0; i < 2; i++) {
    cudaStream_t stream;
    CK(cudaStreamCreate(&stream));
    int* count = counts + i;
    void* arguments[] = {&count, &line.p};
    CK(cudaLaunchCooperativeKernel((void*)rounds, 2, 40, arguments, 0, stream));
  }
  EXPECT_EQ(line.get()[0], POISON);
  return done();
}
