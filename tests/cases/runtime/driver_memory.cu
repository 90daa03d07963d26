// Mappings by hand, values in streams, the driver API's arrays and textures, views, and advice that is read back.
// flags: -lcuda
#include <cuda.h>

#include "../check.h"
#define FAILS(call) do { EXPECT((int)(call) != 0); cudaGetLastError(); } while (0)

__global__ void put(int* to, int value) { *to = value; }
__global__ void get(const int* from, int* out) { *out = *from; }
__global__ void sample(cudaTextureObject_t t, float* out) { out[threadIdx.x] = tex2D<float>(t, threadIdx.x + .5f, 1.5f); }
__global__ void layer(cudaTextureObject_t t, unsigned* out) { *out = tex2DLayered<unsigned>(t, .5f, .5f, 0); }

void mappings() {
  CUmemAllocationProp properties = {}, told;
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED, properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemGenericAllocationHandle blocks[2], retained;
  CUdeviceptr at, second;
  size_t unit;
  u64 flags;
  CK(cuMemGetAllocationGranularity(&unit, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  FAILS(cuMemCreate(blocks, unit + 1, &properties, 0));
  CK(cuMemAddressReserve(&at, 3 * unit, 4 * unit, 0, 0));
  CK(cuMemAddressReserve(&second, unit, 0, 0, 0));
  EXPECT_EQ(at % (4 * unit), 0);
  for (int i = 0; i < 2; i++) {
    CK(cuMemCreate(&blocks[i], unit, &properties, 0));
    CK(cuMemMap(at + i * unit, unit, 0, blocks[i], 0));
  }
  FAILS(cuMemMap(at, unit, 0, blocks[1], 0));
  FAILS(cuMemSetAccess(at, 3 * unit, &access, 1));
  CK(cuMemMap(second, unit, 0, blocks[0], 0));
  CK(cuMemSetAccess(at, 2 * unit, &access, 1));
  CK(cuMemSetAccess(second, unit, &access, 1));
  CK(cuMemGetAccess(&flags, &access.location, at + unit));
  EXPECT_EQ(flags, access.flags);
  CK(cuMemRetainAllocationHandle(&retained, (void*)(at + unit + 8)));
  CK(cuMemGetAllocationPropertiesFromHandle(&told, retained));
  EXPECT(retained == blocks[1] && told.type == properties.type);
  for (auto block : {blocks[0], blocks[1], retained}) CK(cuMemRelease(block));

  vector<int> in = rndInts(100, 0, 999), back(100);
  CK(cuMemcpyHtoD(at + unit - 200, in.data(), 400));
  CK(cuMemcpyDtoH(back.data(), at + unit - 200, 400));
  same("across two blocks", back, in);
  FAILS(cuMemcpyHtoD(at + 2 * unit - 200, in.data(), 400));
  Buf<int> out(1);
  put<<<1, 1>>>((int*)second, 2);
  get<<<1, 1>>>((int*)at, out);
  same("aliased", out.get(), {2});
  FAILS(cuMemAddressFree(at, 3 * unit));
  CK(cuMemUnmap(at, 2 * unit));
  CK(cuMemcpyDtoH(back.data(), second + unit - 200, 4));
  EXPECT_EQ(back[0], in[0]);
  CK(cuMemUnmap(second, unit));
  CK(cuMemAddressFree(at, 3 * unit));
  CK(cuMemAddressFree(second, unit));
}

void values() {
  volatile unsigned* words;
  CUstream waits, writes;
  CK(cuMemAllocHost((void**)&words, 16));
  CK(cuStreamCreate(&waits, CU_STREAM_NON_BLOCKING));
  CK(cuStreamCreate(&writes, CU_STREAM_NON_BLOCKING));
  words[0] = ~0u, words[2] = words[3] = 0;
  CK(cuStreamWaitValue32(waits, (CUdeviceptr)words, 2, CU_STREAM_WAIT_VALUE_GEQ));  // the comparison wraps
  CK(cuStreamWriteValue64(waits, (CUdeviceptr)(words + 2), 7ull << 32 | 8, 0));
  EXPECT_EQ(cuStreamQuery(waits), CUDA_ERROR_NOT_READY);
  EXPECT_EQ(words[2], 0);
  CK(cuStreamWriteValue32(writes, (CUdeviceptr)words, 3, 0));
  CK(cuStreamSynchronize(waits));
  EXPECT(words[2] == 8 && words[3] == 7);
}

void arrays() {
  vector<unsigned char> texels = gen<unsigned char>(8 * 3, [](int i) { return 10 * i; }), part(4);
  CUDA_ARRAY_DESCRIPTOR shape = {4, 3, CU_AD_FORMAT_UNSIGNED_INT8, 1}, told;
  CUarray array;
  CK(cuArrayCreate(&array, &shape));
  CK(cuArrayGetDescriptor(&told, array));
  EXPECT(!memcmp(&told, &shape, sizeof shape));
  CUDA_MEMCPY2D in = {};
  in.srcMemoryType = CU_MEMORYTYPE_HOST, in.srcHost = texels.data(), in.srcPitch = 8, in.srcXInBytes = 2;
  in.dstMemoryType = CU_MEMORYTYPE_ARRAY, in.dstArray = array, in.WidthInBytes = 4, in.Height = 3;
  CK(cuMemcpy2D(&in));
  in.dstY = 1;
  FAILS(cuMemcpy2D(&in));
  CUDA_MEMCPY3D back = {};
  back.srcMemoryType = CU_MEMORYTYPE_ARRAY, back.srcArray = array, back.srcXInBytes = back.srcY = 1;
  back.dstMemoryType = CU_MEMORYTYPE_HOST, back.dstHost = part.data(), back.dstPitch = back.dstHeight = 2;
  back.WidthInBytes = back.Height = 2, back.Depth = 1;
  CK(cuMemcpy3D(&back));
  same("part", part, {110, 120, 190, 200});

  CUDA_RESOURCE_DESC resource = {};
  CUDA_TEXTURE_DESC options = {};
  CUtexObject texture;
  resource.resType = CU_RESOURCE_TYPE_ARRAY, resource.res.array.hArray = array;
  CK(cuTexObjectCreate(&texture, &resource, &options, nullptr));
  Buf<float> out(4);
  sample<<<1, 4>>>(texture, out);
  approx("fractions", out.get(), gen<float>(4, [](int i) { return (100 + 10 * i) / 255.f; }), 1e-5);
  CK(cuTexObjectDestroy(texture));
  CK(cuArrayDestroy(array));
}

void views() {
  uchar4 layers[] = {{0, 1, 0, 0}, {5, 2, 0, 0}, {0, 3, 0, 0}};
  cudaChannelFormatDesc channels = cudaCreateChannelDesc<uchar4>();
  cudaMemcpy3DParms copy = {};
  copy.extent = {1, 1, 3}, copy.srcPtr = {layers, 4, 1, 1}, copy.kind = cudaMemcpyHostToDevice;
  CK(cudaMalloc3DArray(&copy.dstArray, &channels, copy.extent, cudaArrayLayered));
  CK(cudaMemcpy3D(&copy));
  cudaResourceDesc resource = {};
  resource.res.array.array = copy.dstArray;
  cudaTextureDesc options = {};
  cudaResourceViewDesc view = {cudaResViewFormatUnsignedInt1, 1, 1, 3, 0, 0, 1, 2};
  cudaTextureObject_t texture;
  CK(cudaCreateTextureObject(&texture, &resource, &options, &view));
  Buf<unsigned> out(1);
  layer<<<1, 1>>>(texture, out);
  same("viewed", out.get(), {0x205u});
}

void advice() {
  const size_t half = 2 << 20;
  char* managed;
  auto ask = [&](cudaMemRangeAttribute attribute, size_t size) {
    int answer;
    CK(cudaMemRangeGetAttribute(&answer, 4, attribute, managed, size));
    return answer;
  };
  CK(cudaMallocManaged(&managed, 2 * half));
  CK(cudaMemAdvise(managed, half, cudaMemAdviseSetReadMostly, cudaMemLocation{cudaMemLocationTypeDevice, 0}));
  CK(cudaMemPrefetchAsync(managed, half, cudaMemLocation{cudaMemLocationTypeHost, 0}, 0, 0));
  SYNC();
  EXPECT(ask(cudaMemRangeAttributeReadMostly, half) == 1 && ask(cudaMemRangeAttributeReadMostly, 2 * half) == 0);
  EXPECT_EQ(ask(cudaMemRangeAttributeLastPrefetchLocation, half), cudaCpuDeviceId);
  EXPECT_EQ(ask(cudaMemRangeAttributePreferredLocation, half), cudaInvalidDeviceId);
  size_t size;
  CK(cuPointerGetAttribute(&size, CU_POINTER_ATTRIBUTE_RANGE_SIZE, (CUdeviceptr)managed + 5));
  EXPECT_EQ(size, 2 * half);
}

int main() {
  char bus[32];
  int device = -1;
  CK(cudaFree(0));
  CK(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
  CK(cudaDeviceGetByPCIBusId(&device, bus));
  EXPECT_EQ(device, 0);
  mappings(), values(), arrays(), views(), advice();
  return done();
}
