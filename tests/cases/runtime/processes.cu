// A second process uses this one's allocations, event, pool and mapped memory, and each sees what the other writes.
// flags: -lcuda
#include <cuda.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"
#define FAILS(call) do { EXPECT((call) != cudaSuccess); cudaGetLastError(); } while (0)
constexpr int SIZES[] = {100, 100, 1 << 20}, BLOCK = 2 << 20;

struct Handles {
  cudaIpcMemHandle_t memory[3];
  cudaIpcEventHandle_t event;
  cudaMemPoolPtrExportData pooled;
  int pool, block;
};

__global__ void add(int* v, int n, int amount) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) v[i] += amount;
}

int* map(CUmemGenericAllocationHandle block) {
  CUdeviceptr at;
  CUmemAccessDesc access = {{CU_MEM_LOCATION_TYPE_DEVICE, 0}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CK(cuMemAddressReserve(&at, BLOCK, 0, 0, 0));
  CK(cuMemMap(at, BLOCK, 0, block, 0));
  CK(cuMemSetAccess(at, BLOCK, &access, 1));
  CK(cuMemRelease(block));
  return (int*)at;
}

int child(int line) {
  Handles h;
  CK(recv(line, &h, sizeof h, MSG_WAITALL) != sizeof h);
  int *memory[3], *again, *pooled;
  cudaEvent_t event;
  cudaMemPool_t pool;
  cudaStream_t stream;
  CUmemGenericAllocationHandle block;
  for (int i = 0; i < 3; i++) CK(cudaIpcOpenMemHandle((void**)&memory[i], h.memory[i], cudaIpcMemLazyEnablePeerAccess));
  CK(cudaIpcOpenMemHandle((void**)&again, h.memory[2], cudaIpcMemLazyEnablePeerAccess));
  EXPECT(again == memory[2]);
  CK(cudaIpcCloseMemHandle(again));
  CK(cudaIpcOpenEventHandle(&event, h.event));
  CK(cudaMemPoolImportFromShareableHandle(&pool, (void*)(size_t)h.pool, cudaMemHandleTypePosixFileDescriptor, 0));
  cudaMemAccessDesc access = {{cudaMemLocationTypeDevice, 0}, cudaMemAccessFlagsProtReadWrite};
  CK(cudaMemPoolSetAccess(pool, &access, 1));
  CK(cudaMemPoolImportPointer((void**)&pooled, pool, &h.pooled));
  CK(cuMemImportFromShareableHandle(&block, (void*)(size_t)h.block, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR));
  add<<<1, 32>>>(pooled, 10, 5);
  add<<<1, 32>>>(map(block), 10, 6);
  SYNC();

  // The parent's record is held back until it hears from us.
  EXPECT_EQ(cudaEventQuery(event), cudaErrorNotReady);
  CK(cudaStreamCreate(&stream));
  CK(cudaStreamWaitEvent(stream, event));
  for (int i = 0; i < 3; i++) add<<<1, 32, 0, stream>>>(memory[i], SIZES[i], 10 * (i + 1));
  CK(cudaEventRecord(event, stream));
  CK(write(line, "", 1) != 1);
  CK(cudaStreamSynchronize(stream));
  CK(read(line, &h, 1) != 1);
  for (int* each : memory) CK(cudaIpcCloseMemHandle(each));
  CK(cudaFreeAsync(pooled, stream));
  CK(cudaEventDestroy(event));
  SYNC();
  return done();
}

vector<int> fetch(int* from, int n) {
  vector<int> v(n);
  CK(cudaMemcpy(v.data(), from, 4 * n, cudaMemcpyDeviceToHost));
  return v;
}

int main(int argc, char** argv) {
  if (argc > 1) return child(atoi(argv[1]));
  Handles h;
  int *memory[3], *pooled, *gate, line[2], status;
  for (int i = 0; i < 3; i++) {
    CK(cudaMalloc(&memory[i], 4 * SIZES[i]));
    CK(cudaMemcpy(memory[i], vector<int>(SIZES[i], i).data(), 4 * SIZES[i], cudaMemcpyHostToDevice));
  }
  Buf<int> neighbour(vector<int>(7, 77));
  for (int i = 0; i < 3; i++) CK(cudaIpcGetMemHandle(&h.memory[i], memory[i]));
  void* none;
  FAILS(cudaIpcOpenMemHandle(&none, h.memory[0], cudaIpcMemLazyEnablePeerAccess));
  FAILS(cudaIpcOpenMemHandle(&none, cudaIpcMemHandle_t{}, cudaIpcMemLazyEnablePeerAccess));
  FAILS(cudaIpcCloseMemHandle(memory[0]));

  cudaMemPool_t pool;
  cudaMemPoolProps poolProperties = {cudaMemAllocationTypePinned, cudaMemHandleTypePosixFileDescriptor, {cudaMemLocationTypeDevice, 0}};
  CK(cudaMemPoolCreate(&pool, &poolProperties));
  CK(cudaMallocFromPoolAsync(&pooled, 40, pool, 0));
  CK(cudaMemPoolExportToShareableHandle(&h.pool, pool, cudaMemHandleTypePosixFileDescriptor, 0));
  CK(cudaMemPoolExportPointer(&h.pooled, pooled));
  CUmemGenericAllocationHandle block;
  CUmemAllocationProp properties = {};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.requestedHandleTypes = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  CK(cuMemCreate(&block, BLOCK, &properties, 0));
  CK(cuMemExportToShareableHandle(&h.block, block, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0));
  int* mapped = map(block);
  for (int* each : {pooled, mapped}) CK(cudaMemset(each, 0, 40));
  add<<<1, 32>>>(memory[0], 0, 0);  // loads the kernel before a stream is held
  SYNC();

  cudaEvent_t event;
  cudaStream_t stream;
  CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CK(cudaEventCreateWithFlags(&event, cudaEventInterprocess | cudaEventDisableTiming));
  CK(cudaIpcGetEventHandle(&h.event, event));
  CK(cudaMallocHost(&gate, 4));
  *gate = 0;
  CK(cuStreamWaitValue32(stream, (CUdeviceptr)gate, 1, CU_STREAM_WAIT_VALUE_EQ));
  CK(cudaMemsetAsync(memory[1], 0, 4 * SIZES[1], stream));
  CK(cudaEventRecord(event, stream));

  CK(socketpair(AF_UNIX, SOCK_STREAM, 0, line));
  h.pool = dup(h.pool), h.block = dup(h.block);  // these copies outlive exec
  std::string number = std::to_string(line[1]);
  pid_t pid = vfork();
  if (!pid) execl(argv[0], argv[0], number.c_str(), (char*)0), _exit(9);
  close(line[1]);
  CK(write(line[0], &h, sizeof h) != sizeof h);
  bool isHeard = read(line[0], &status, 1) == 1;
  EXPECT_EQ(cudaEventQuery(event), cudaErrorNotReady);
  *(volatile int*)gate = 1;
  CK(!isHeard);
  CK(cudaEventSynchronize(event));
  same("small", fetch(memory[0], SIZES[0]), vector<int>(SIZES[0], 10));
  same("cleared first", fetch(memory[1], SIZES[1]), vector<int>(SIZES[1], 20));
  same("large", fetch(memory[2], SIZES[2]), vector<int>(SIZES[2], 32));
  same("pooled", fetch(pooled, 10), vector<int>(10, 5));
  same("mapped", fetch(mapped, 10), vector<int>(10, 6));
  CK(write(line[0], "", 1) != 1);
  EXPECT(waitpid(pid, &status, 0) == pid && status == 0);
  for (int* each : memory) CK(cudaFree(each));
  same("neighbour", neighbour.get(), vector<int>(7, 77));
  return done();
}
