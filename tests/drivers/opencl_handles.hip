// flags: -lOpenCL
// OpenCL commands share a stream's queue, in order. With an argument, the context and queue are the program's own.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <hip/hip_interop.h>
#include <hip/hip_runtime.h>
#include "../cases/check.h"

__global__ void twice(int* values) { values[threadIdx.x] *= 2; }

int main(int argc, char**) {
  uintptr_t own[4] = {}, handles[5];
  if (argc > 1) {
    CK(clGetPlatformIDs(1, (cl_platform_id*)&own[0], nullptr));
    CK(clGetDeviceIDs((cl_platform_id)own[0], CL_DEVICE_TYPE_ALL, 1, (cl_device_id*)&own[1], nullptr));
    EXPECT_EQ(hipInitFromNativeHandles(own, 4), hipErrorNotSupported);
    own[2] = (uintptr_t)clCreateContext(nullptr, 1, (cl_device_id*)&own[1], nullptr, nullptr, nullptr);
    own[3] = (uintptr_t)clCreateCommandQueueWithProperties((cl_context)own[2], (cl_device_id)own[1], nullptr, nullptr);
    CK(hipInitFromNativeHandles(own, 4));
  }
  int count = 0, *values, seven = 7;
  CK(hipGetBackendNativeHandles(0, nullptr, &count));
  EXPECT_EQ(count, 5);
  CK(hipGetBackendNativeHandles(0, handles, nullptr));
  EXPECT(!strcmp((const char*)handles[0], "opencl"));
  EXPECT(argc == 1 || !memcmp(handles + 1, own, sizeof own));
  EXPECT_EQ(hipGetBackendNativeHandles(0, handles, &count), hipErrorInvalidValue);
  EXPECT_EQ(hipInitFromNativeHandles(handles, 5), hipErrorNotSupported);

  auto fill = (clEnqueueMemFillINTEL_fn)clGetExtensionFunctionAddressForPlatform((cl_platform_id)handles[1], "clEnqueueMemFillINTEL");
  CK(hipMallocManaged(&values, 64 * 4));
  CK(fill((cl_command_queue)handles[4], values, &seven, 4, 64 * 4, 0, nullptr, nullptr));
  twice<<<1, 64>>>(values);
  CK(fill((cl_command_queue)handles[4], values, &seven, 4, 4, 0, nullptr, nullptr));
  CK(hipStreamSynchronize(0));
  same("values", vector<int>(values, values + 64), gen<int>(64, [](int i) { return i ? 14 : 7; }));
  return done();
}
