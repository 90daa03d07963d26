// The calls and types that only HIP has.
// no device code
#include <hip/hip_runtime.h>
#include "../check.h"

int main() {
  hipDeviceProp_t device;
  int warp = 0, shared = 0, version = 0;
  CK(hipGetDeviceProperties(&device, 0));
  CK(hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, 0));
  CK(hipDeviceGetAttribute(&shared, hipDeviceAttributeMaxSharedMemoryPerBlock, 0));
  EXPECT(warp == device.warpSize && shared == (int)device.sharedMemPerBlock && device.arch.hasDoubles);
  CK(hipRuntimeGetVersion(&version));
  EXPECT_EQ(version / 100000, HIP_VERSION / 100000);
  EXPECT(!strcmp(hipGetErrorName(hipErrorOutOfMemory), "hipErrorOutOfMemory"));

  unsigned* words;
  CK(hipMalloc(&words, 16));
  CK(hipMemsetD32(words, 0x01020304, 4));
  CK(hipMemsetD16(words + 1, 0xabcd, 3));
  EXPECT_EQ(hipMemsetD32(words, 0, 5), hipErrorInvalidValue);
  vector<unsigned> got(4);
  CK(hipMemcpyDtoH(got.data(), words, 16));
  same("words", got, {0x01020304u, 0xabcdabcdu, 0x0102abcdu, 0x01020304u});

  hipPointerAttribute_t attributes;
  CK(hipPointerGetAttributes(&attributes, words + 2));
  EXPECT(attributes.type == hipMemoryTypeDevice && attributes.devicePointer == words + 2 && !attributes.isManaged);
  CK(hipFree(words));
  EXPECT_EQ(hipFree(words), hipErrorInvalidValue);
  return done();
}
