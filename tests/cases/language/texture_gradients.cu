// The Grad functions read the level at which the longer step covers one texel.
#include "../check.h"

// Each level of 16 by 16 texels and down holds its own number.
cudaTextureObject_t numbered_levels(int faces, unsigned flags) {
  cudaResourceDesc resource = {cudaResourceTypeMipmappedArray};
  cudaChannelFormatDesc channels = cudaCreateChannelDesc<float>();
  CK(cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &channels, make_cudaExtent(16, 16, faces), 5, flags));
  for (int level = 0, size = 16; size; level++, size /= 2) {
    vector<float> texels(6 * size * size, level);
    cudaMemcpy3DParms copy = {};
    CK(cudaGetMipmappedArrayLevel(&copy.dstArray, resource.res.mipmap.mipmap, level));
    copy.srcPtr = make_cudaPitchedPtr(texels.data(), 4 * size, size, size);
    copy.extent = make_cudaExtent(size, size, faces ? faces : 1), copy.kind = cudaMemcpyHostToDevice;
    CK(cudaMemcpy3D(&copy));
  }
  cudaTextureDesc options = {};
  options.normalizedCoords = 1, options.maxMipmapLevelClamp = 4;
  cudaTextureObject_t texture;
  CK(cudaCreateTextureObject(&texture, &resource, &options, nullptr));
  return texture;
}

__global__ void sample(cudaTextureObject_t plane, cudaTextureObject_t cube, float* out) {
  float step = (1 << threadIdx.x) / 32.f;
  out[threadIdx.x] = tex2DGrad<float>(plane, .3f, .6f, {step / 4, 0}, {0, -step});
  texCubemapGrad(out + 7 + threadIdx.x, cube, 0.f, -2.f, 0.f, {4 * step, 0, 0, 0}, {0, 0, step, 0});
}

int main() {
  Buf<float> out(14);
  sample<<<1, 7>>>(numbered_levels(0, 0), numbered_levels(6, cudaArrayCubemap), out);
  same("levels", out.get(), {0, 0, 1, 2, 3, 4, 4, 0, 0, 1, 2, 3, 4, 4});
  return done();
}
