// HIP's texture references, launches between events, waits under a mask, and statuses that differ from CUDA's.
// nvidia: skip
#include <hip/hip_ext.h>

#include "../check.h"
texture<int, 1> linear;
texture<unsigned char, hipTextureType2D, hipReadModeNormalizedFloat> plane;

template <class T> __global__ void read(T* out, double scale) {
  out[threadIdx.x] = tex1Dfetch(linear, threadIdx.x) + scale * tex2D(plane, threadIdx.x + .5f, 1.5f);
}

__global__ void refuse(int value) { assert(value); }

int main() {
  const unsigned char texels[] = {0, 0, 255, 51};
  int* numbers;
  float* out;
  hipArray_t array;
  hipEvent_t start, stop;
  CK(hipMallocManaged(&numbers, 16));
  CK(hipMallocManaged(&out, 8));
  for (int i = 0; i < 4; i++) numbers[i] = 100 * i;
  HIP_ARRAY_DESCRIPTOR shape = {2, 2, HIP_AD_FORMAT_UNSIGNED_INT8, 1};
  CK(hipArrayCreate(&array, &shape));
  hip_Memcpy2D copy = {};
  copy.srcMemoryType = hipMemoryTypeHost, copy.srcHost = texels, copy.srcPitch = copy.WidthInBytes = copy.Height = 2;
  copy.dstMemoryType = hipMemoryTypeArray, copy.dstArray = array;
  CK(hipMemcpyParam2D(&copy));
  CK(hipBindTextureToArray(plane, array));
  CK(hipEventCreate(&start));
  CK(hipEventCreate(&stop));
  for (int first : {0, 2}) {
    CK(hipBindTexture(nullptr, linear, numbers + first));
    hipExtLaunchKernelGGL(read<float>, 1, 2, 0, 0, start, stop, 0, out, 10);
    CK(hipEventSynchronize(stop));
    approx("fetched", vector<float>(out, out + 2), vector<int>{100 * first + 10, 100 * first + 102}, 1e-6);
  }
  CK(hipEventElapsedTime(out, start, stop));
  CK(hipUnbindTexture(linear));
  EXPECT_EQ(hipGetTextureAlignmentOffset((size_t*)out, &linear), hipErrorInvalidValue);

  EXPECT(hipHostMalloc(&out, 4, hipHostMallocCoherent | hipHostMallocNonCoherent) == hipErrorInvalidValue && !out);
  EXPECT_EQ(hipMemset3D({numbers, 4, 4, 2}, 0, {8, 2, 1}), hipErrorInvalidValue);

  hipStream_t stream;
  CK(hipStreamCreate(&stream));
  CK(hipStreamWaitValue32(stream, numbers, 0x20, hipStreamWaitValueEq, 0xf0));
  CK(hipStreamWriteValue32(stream, numbers + 1, 9, 0));
  EXPECT_EQ(hipStreamQuery(stream), hipErrorNotReady);
  __atomic_store_n(numbers, 0x321, __ATOMIC_SEQ_CST);
  CK(hipStreamSynchronize(stream));
  EXPECT_EQ(numbers[1], 9);

  refuse<<<1, 1>>>(0);
  EXPECT_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
  EXPECT_EQ(hipGetLastError(), hipErrorLaunchFailure);
  return done();
}
