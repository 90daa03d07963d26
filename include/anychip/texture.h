// Reading textures and surfaces in device code, and describing their channels.
#pragma once

#ifdef __cplusplus
namespace __anychip {
// A scalar or vector type as the element of a texture.
template <class __T> struct __texel {
  typedef __T channel;
  static const int count = 1;
};
#define __ANYCHIP_TEXEL(V, T, n) \
  template <> struct __texel<V##n> { \
    typedef T channel; \
    static const int count = n; \
  };
#define __ANYCHIP_TEXELS(V, T) __ANYCHIP_TEXEL(V, T, 1) __ANYCHIP_TEXEL(V, T, 2) __ANYCHIP_TEXEL(V, T, 3) __ANYCHIP_TEXEL(V, T, 4)
__ANYCHIP_VECTOR_FAMILIES(__ANYCHIP_TEXELS)

}  // namespace __anychip
#endif

#ifdef __CUDA__
extern "C" {
__device__ void __anychip_texture(const void*, int dimensions, float x, float y, float z, int layer, bool has_level,
                                  float level, int channels, bool as_real, unsigned* out);
__device__ float __anychip_texture_level(const void*, int dimensions, const float* across, const float* down);
__device__ void __anychip_texture_fetch(const void*, int x, int channels, bool as_real, unsigned* out);
__device__ void __anychip_texture_gather(const void*, float x, float y, int channel, bool as_real, unsigned* out);
__device__ int __anychip_cube_face(float x, float y, float z, float* place);
__device__ void* __anychip_surface(const void*, int x, int y, int z, int bytes, unsigned mode);
}

namespace __anychip {
typedef unsigned long long __object;

template <class __T> struct __fetched {
  typedef typename __texel<__T>::channel __C;
  static const int count = __texel<__T>::count;
  static const bool is_real = __is_floating_point(__C);
  unsigned words[4];

  __ANYCHIP_DEVICE __T get() const {
    __C channels[count];
#pragma unroll
    for (int i = 0; i < count; i++) channels[i] = is_real ? (__C)__builtin_bit_cast(float, words[i]) : (__C)words[i];
    return __builtin_bit_cast(__T, channels);
  }
};

template <class __T>
__ANYCHIP_DEVICE __T __sample(__object t, int dimensions, float x, float y, float z, int layer, bool has_level = false, float level = 0) {
  __fetched<__T> f;
  __anychip_texture((const void*)t, dimensions, x, y, z, layer, has_level, level, f.count, f.is_real, f.words);
  return f.get();
}

template <class __T>
__ANYCHIP_DEVICE __T __sample_cube(__object t, float x, float y, float z, int layer, bool has_level = false, float level = 0) {
  float place[2];
  int face = __anychip_cube_face(x, y, z, place);
  return __sample<__T>(t, 2, place[0], place[1], 0, 6 * layer + face, has_level, level);
}

template <class __Step> __ANYCHIP_DEVICE float __level(__object t, int dimensions, __Step across, __Step down) {
  return __anychip_texture_level((const void*)t, dimensions, (const float*)&across, (const float*)&down);
}

// How far a step in the direction moves the place on its face, along the two axes that the face has.
__ANYCHIP_DEVICE float2 __cube_step(float x, float y, float z, float4 step) {
  float place[2];
  int axis = __anychip_cube_face(x, y, z, place) / 2;
  float major = axis == 2 ? z : axis ? y : x, growth = (axis == 2 ? step.z : axis ? step.y : step.x) / major;
  float dx = (step.x - x * growth) / (2 * major), dy = (step.y - y * growth) / (2 * major);
  float dz = (step.z - z * growth) / (2 * major);
  return {axis ? dx : dz, axis == 1 ? dz : dy};
}
}  // namespace __anychip

#define __ANYCHIP_LIST(...) __VA_ARGS__
// Each function returns the value, or stores it through a first parameter.
#define __ANYCHIP_TEXTURE(name, parameters, arguments, ...) \
  template <class __T> __ANYCHIP_DEVICE __T name(__anychip::__object t, __ANYCHIP_LIST parameters) { __VA_ARGS__; } \
  template <class __T> __ANYCHIP_DEVICE void name(__T* value, __anychip::__object t, __ANYCHIP_LIST parameters) { \
    *value = name<__T>(t, __ANYCHIP_LIST arguments); \
  }
#define __ANYCHIP_SAMPLED(name, parameters, arguments, function, ...) \
  __ANYCHIP_TEXTURE(name, parameters, arguments, return __anychip::function<__T>(t, __VA_ARGS__)) \
  __ANYCHIP_TEXTURE(name##Lod, (__ANYCHIP_LIST parameters, float level), (__ANYCHIP_LIST arguments, level), \
                    return __anychip::function<__T>(t, __VA_ARGS__, true, level))

__ANYCHIP_SAMPLED(tex1D, (float x), (x), __sample, 1, x, 0, 0, 0)
__ANYCHIP_SAMPLED(tex2D, (float x, float y), (x, y), __sample, 2, x, y, 0, 0)
__ANYCHIP_SAMPLED(tex3D, (float x, float y, float z), (x, y, z), __sample, 3, x, y, z, 0)
__ANYCHIP_SAMPLED(tex1DLayered, (float x, int layer), (x, layer), __sample, 1, x, 0, 0, layer)
__ANYCHIP_SAMPLED(tex2DLayered, (float x, float y, int layer), (x, y, layer), __sample, 2, x, y, 0, layer)
__ANYCHIP_SAMPLED(texCubemap, (float x, float y, float z), (x, y, z), __sample_cube, x, y, z, 0)
__ANYCHIP_SAMPLED(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer), __sample_cube, x, y, z, layer)

#define __ANYCHIP_GRADIENT(name, Step, parameters, arguments, ...) \
  __ANYCHIP_TEXTURE(name##Grad, (__ANYCHIP_LIST parameters, Step across, Step down), (__ANYCHIP_LIST arguments, across, down), \
                    return name##Lod<__T>(t, __ANYCHIP_LIST arguments, __anychip::__level(t, __VA_ARGS__)))
#define __ANYCHIP_CUBE_STEPS 2, __anychip::__cube_step(x, y, z, across), __anychip::__cube_step(x, y, z, down)
__ANYCHIP_GRADIENT(tex1D, float, (float x), (x), 1, across, down)
__ANYCHIP_GRADIENT(tex2D, float2, (float x, float y), (x, y), 2, across, down)
__ANYCHIP_GRADIENT(tex3D, float4, (float x, float y, float z), (x, y, z), 3, across, down)
__ANYCHIP_GRADIENT(tex1DLayered, float, (float x, int layer), (x, layer), 1, across, down)
__ANYCHIP_GRADIENT(tex2DLayered, float2, (float x, float y, int layer), (x, y, layer), 2, across, down)
__ANYCHIP_GRADIENT(texCubemap, float4, (float x, float y, float z), (x, y, z), __ANYCHIP_CUBE_STEPS)
__ANYCHIP_GRADIENT(texCubemapLayered, float4, (float x, float y, float z, int layer), (x, y, z, layer), __ANYCHIP_CUBE_STEPS)

__ANYCHIP_TEXTURE(tex1Dfetch, (int x), (x), __anychip::__fetched<__T> f;
                  __anychip_texture_fetch((const void*)t, x, f.count, f.is_real, f.words); return f.get())
__ANYCHIP_TEXTURE(tex2Dgather, (float x, float y, int channel = 0), (x, y, channel), __anychip::__fetched<__T> f;
                  __anychip_texture_gather((const void*)t, x, y, channel, f.is_real, f.words); return f.get())

// The last parameter is a boundary mode, by default the one that traps.
#define __ANYCHIP_SURFACE(name, parameters, arguments, ...) \
  __ANYCHIP_TEXTURE(name##read, (__ANYCHIP_LIST parameters, unsigned mode = 2), (__ANYCHIP_LIST arguments, mode), \
                    const __T* at = (const __T*)__anychip_surface((const void*)t, __VA_ARGS__, sizeof(__T), mode); \
                    return at ? *at : __T()) \
  template <class __T> \
  __ANYCHIP_DEVICE void name##write(__T value, __anychip::__object t, __ANYCHIP_LIST parameters, unsigned mode = 2) { \
    if (__T* at = (__T*)__anychip_surface((const void*)t, __VA_ARGS__, sizeof(__T), mode)) *at = value; \
  }

__ANYCHIP_SURFACE(surf1D, (int x), (x), x, 0, 0)
__ANYCHIP_SURFACE(surf2D, (int x, int y), (x, y), x, y, 0)
__ANYCHIP_SURFACE(surf3D, (int x, int y, int z), (x, y, z), x, y, z)
__ANYCHIP_SURFACE(surf1DLayered, (int x, int layer), (x, layer), x, 0, layer)
__ANYCHIP_SURFACE(surf2DLayered, (int x, int y, int layer), (x, y, layer), x, y, layer)
__ANYCHIP_SURFACE(surfCubemap, (int x, int y, int face), (x, y, face), x, y, face)
__ANYCHIP_SURFACE(surfCubemapLayered, (int x, int y, int face), (x, y, face), x, y, face)
#endif
