// Every address mode with both filters, in three dimensions, and layers, cubemaps, levels, gathers and narrow channels.
// The expected values are those that an H100 prints.
// flags: --extended-lambda
#include "../check.h"
constexpr int N = 6;
__constant__ float places[N][3] = {{.3f, .6f, .1f}, {-.2f, 1.3f, .55f}, {.97f, .02f, -1.4f}, {2.6f, -.7f, .8f}, {.5f, .5f, .51f}, {-.9f, .4f, .3f}};

template <class F> __global__ void sample(float* out, F fetch) { out[threadIdx.x] = fetch(places[threadIdx.x]); }
template <class F> void show(const char* name, F fetch) {
  Buf<float> out(N);
  sample<<<1, N>>>(out.p, fetch);
  printf("%-18s", name);
  for (float value : out.get()) printf(" %7.1f", value);
  printf("\n");
}

template <class T> void fill(cudaArray_t array, cudaExtent extent, int seed) {
  auto bytes = gen<unsigned char>(extent.width * extent.height * extent.depth * sizeof(T), [=](int i) { return i * 37 + seed; });
  if (std::is_same<T, float>())
    for (size_t i = 0; i < bytes.size() / 4; i++) ((float*)bytes.data())[i] = (i * 7 + seed) % 16;
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(bytes.data(), extent.width * sizeof(T), extent.width, extent.height);
  copy.dstArray = array, copy.extent = extent, copy.kind = cudaMemcpyHostToDevice;
  CK(cudaMemcpy3D(&copy));
}

template <class T> cudaResourceDesc array(size_t width, size_t height, size_t depth, unsigned flags = 0) {
  cudaResourceDesc resource = {};
  cudaChannelFormatDesc channels = cudaCreateChannelDesc<T>();
  CK(cudaMalloc3DArray(&resource.res.array.array, &channels, make_cudaExtent(width, height, depth), flags));
  fill<T>(resource.res.array.array, make_cudaExtent(width, height ? height : 1, depth ? depth : 1), 0);
  return resource;
}

cudaTextureObject_t texture(const cudaResourceDesc& resource, int mode, int filter, bool normalised = true, int read = 0) {
  cudaTextureDesc options = {};
  for (auto& each : options.addressMode) each = cudaTextureAddressMode(mode);
  options.filterMode = options.mipmapFilterMode = cudaTextureFilterMode(filter);
  options.normalizedCoords = normalised, options.readMode = cudaTextureReadMode(read);
  options.borderColor[0] = 20, options.maxMipmapLevelClamp = 9;
  cudaTextureObject_t object;
  CK(cudaCreateTextureObject(&object, &resource, &options, nullptr));
  return object;
}

#define SHOW(name, object, ...) { auto t = object; show(name, [=] __device__(const float* p) -> float { return __VA_ARGS__; }); }

int main() {
  auto volume = array<float>(5, 4, 3);
  for (int mode = 0; mode < 4; mode++) {
    SHOW("point", texture(volume, mode, 0), tex3D<float>(t, p[0], p[1], p[2]))
    SHOW("linear", texture(volume, mode, 1), floorf(tex3D<float>(t, p[0], p[1], p[2]) + .25f))
    SHOW("in texels", texture(volume, mode, 0, false), tex3D<float>(t, 5 * p[0], 4 * p[1], 3 * p[2]))
  }
  SHOW("line", texture(array<float>(8, 0, 0), 1, 1), tex1D<float>(t, p[0]))
  SHOW("layers", texture(array<float>(4, 4, 3, cudaArrayLayered), 1, 0), tex2DLayered<float>(t, p[0], p[1], threadIdx.x))
  SHOW("cube", texture(array<float>(4, 4, 6, cudaArrayCubemap), 1, 0), texCubemap<float>(t, p[0], p[1], p[2]))
  SHOW("signed", texture(array<char2>(4, 4, 0), 1, 0), tex2D<char2>(t, p[0], p[1]).y)
  SHOW("scaled", texture(array<short4>(4, 4, 0), 1, 0, true, 1), 100 * tex2D<float4>(t, p[0], p[1]).z)
  auto plane = texture(array<uchar4>(4, 4, 0, cudaArrayTextureGather), 1, 0);
  SHOW("gather x", plane, tex2Dgather<uchar4>(t, p[0], p[1], 2).x)
  SHOW("gather y", plane, tex2Dgather<uchar4>(t, p[0], p[1], 2).y)
  SHOW("gather w", plane, tex2Dgather<uchar4>(t, p[0], p[1], 2).w)

  cudaResourceDesc levels = {cudaResourceTypeMipmappedArray};
  cudaChannelFormatDesc channels = cudaCreateChannelDesc<float>();
  CK(cudaMallocMipmappedArray(&levels.res.mipmap.mipmap, &channels, make_cudaExtent(8, 8, 0), 4));
  for (int level = 0; level < 4; level++) {
    cudaArray_t one;
    CK(cudaGetMipmappedArrayLevel(&one, levels.res.mipmap.mipmap, level));
    fill<float>(one, make_cudaExtent(8 >> level, 8 >> level, 1), level);
  }
  SHOW("nearest level", texture(levels, 1, 0), tex2DLod<float>(t, p[0], p[1], threadIdx.x * .7f))

  cudaSurfaceObject_t surface;
  auto writable = array<float>(4, 4, 0, cudaArraySurfaceLoadStore);
  CK(cudaCreateSurfaceObject(&surface, &writable));
  SHOW("surface zero", surface, surf2Dread<float>(t, 4 * threadIdx.x, 1, cudaBoundaryModeZero))
  SHOW("surface clamp", surface, surf2Dread<float>(t, 4 * threadIdx.x, 9, cudaBoundaryModeClamp))

  cudaTextureDesc blended = {};
  blended.filterMode = cudaFilterModeLinear;
  auto integers = array<int>(4, 4, 0);
  cudaTextureObject_t refused;
  printf("%s\n", cudaGetErrorName(cudaCreateTextureObject(&refused, &integers, &blended, nullptr)));
}
