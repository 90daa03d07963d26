// flags: -l:libze_loader.so.1
// Level Zero commands share a stream's immediate list. With an argument, the context and list are the program's own.
#include <hip/hip_interop.h>
#include <hip/hip_runtime.h>
#include <level_zero/ze_api.h>
#include "../cases/check.h"

__global__ void twice(int* values) { values[threadIdx.x] *= 2; }

int main(int argc, char**) {
  uintptr_t own[6] = {(uintptr_t) "level0"}, handles[6];
  if (argc > 1) {
    uint32_t one = 1;
    ze_context_desc_t context = {ZE_STRUCTURE_TYPE_CONTEXT_DESC};
    ze_command_queue_desc_t queue = {ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, nullptr, 1, 0, 0, ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS};
    CK(zeInit(0));
    CK(zeDriverGet(&one, (ze_driver_handle_t*)&own[1]));
    CK(zeDeviceGet((ze_driver_handle_t)own[1], &one, (ze_device_handle_t*)&own[2]));
    CK(zeContextCreate((ze_driver_handle_t)own[1], &context, (ze_context_handle_t*)&own[3]));
    CK(zeCommandListCreateImmediate((ze_context_handle_t)own[3], (ze_device_handle_t)own[2], &queue, (ze_command_list_handle_t*)&own[5]));
    CK(zeCommandListReset((ze_command_list_handle_t)own[5]));
    CK(hipInitFromNativeHandles(own, 6));
  }
  int count = 0, *values, seven = 7;
  CK(hipGetBackendNativeHandles(0, nullptr, &count));
  EXPECT_EQ(count, 6);
  CK(hipGetBackendNativeHandles(0, handles, nullptr));
  EXPECT(!strcmp((const char*)handles[0], "level0"));
  EXPECT(argc == 1 || !memcmp(handles + 1, own + 1, 5 * sizeof *own));

  auto list = (ze_command_list_handle_t)handles[5];
  CK(hipMallocManaged(&values, 64 * 4));
  CK(zeCommandListAppendMemoryFill(list, values, &seven, 4, 64 * 4, nullptr, 0, nullptr));
  twice<<<1, 64>>>(values);
  CK(zeCommandListAppendBarrier(list, nullptr, 0, nullptr));
  CK(zeCommandListAppendMemoryFill(list, values, &seven, 4, 4, nullptr, 0, nullptr));
  CK(hipStreamSynchronize(0));
  same("values", vector<int>(values, values + 64), gen<int>(64, [](int i) { return i ? 14 : 7; }));
  return done();
}
