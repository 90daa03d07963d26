// HIP's texture references. The host sees a structure, and the device a variable that holds a texture object.
#pragma once

#define hipTextureType1D 0x01
#define hipTextureType2D 0x02
#define hipTextureType3D 0x03
#define hipTextureTypeCubemap 0x0c
#define hipTextureType1DLayered 0xf1
#define hipTextureType2DLayered 0xf2
#define hipTextureTypeCubemapLayered 0xfc

#ifdef __cplusplus
template <class T, int shape = hipTextureType1D, hipTextureReadMode mode = hipReadModeElementType>
struct
#ifdef __CUDA__
    __attribute__((device_builtin_texture_type))
#endif
    texture : textureReference {
  texture(int is_normalized = 0, hipTextureFilterMode filter = hipFilterModePoint,
          hipTextureAddressMode address = hipAddressModeClamp, hipChannelFormatDesc channels = hipCreateChannelDesc<T>())
      : textureReference{is_normalized, mode, filter, {address, address, address}, channels} {}
};

#define ANYCHIP_BINDER template <class T, int shape, hipTextureReadMode mode> inline hipError_t
#define ANYCHIP_REFERENCE const texture<T, shape, mode>& t
#define ANYCHIP_CHANNELS const hipChannelFormatDesc& channels
ANYCHIP_BINDER hipBindTexture(size_t* offset, ANYCHIP_REFERENCE, const void* pointer, ANYCHIP_CHANNELS, size_t size = UINT_MAX) {
  return hipBindTexture(offset, &t, pointer, &channels, size);
}
ANYCHIP_BINDER hipBindTexture(size_t* offset, ANYCHIP_REFERENCE, const void* pointer, size_t size = UINT_MAX) {
  return hipBindTexture(offset, &t, pointer, &t.channelDesc, size);
}
ANYCHIP_BINDER hipBindTexture2D(size_t* offset, ANYCHIP_REFERENCE, const void* pointer, ANYCHIP_CHANNELS, size_t width,
                                size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &t, pointer, &channels, width, height, pitch);
}
ANYCHIP_BINDER hipBindTexture2D(size_t* offset, ANYCHIP_REFERENCE, const void* pointer, size_t width, size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &t, pointer, &t.channelDesc, width, height, pitch);
}
ANYCHIP_BINDER hipBindTextureToArray(ANYCHIP_REFERENCE, hipArray_const_t array, ANYCHIP_CHANNELS) {
  return hipBindTextureToArray(&t, array, &channels);
}
ANYCHIP_BINDER hipBindTextureToArray(ANYCHIP_REFERENCE, hipArray_const_t array) {
  return hipBindTextureToArray(&t, array, &t.channelDesc);
}
ANYCHIP_BINDER hipBindTextureToMipmappedArray(ANYCHIP_REFERENCE, hipMipmappedArray_t array) {
  return hipBindTextureToMipmappedArray(&t, array, &t.channelDesc);
}
ANYCHIP_BINDER hipUnbindTexture(ANYCHIP_REFERENCE) { return hipUnbindTexture(&t); }
#undef ANYCHIP_BINDER
#undef ANYCHIP_REFERENCE
#undef ANYCHIP_CHANNELS

#ifdef __CUDA__
namespace __anychip {
// What a fetch gives: the texel, or as many floats as it has channels.
template <class __T, hipTextureReadMode, int = __texel<__T>::count> struct __read { typedef __T type; };
template <class __T> struct __read<__T, hipReadModeNormalizedFloat, 1> { typedef float type; };
template <class __T> struct __read<__T, hipReadModeNormalizedFloat, 2> { typedef float2 type; };
template <class __T> struct __read<__T, hipReadModeNormalizedFloat, 4> { typedef float4 type; };
}  // namespace __anychip

#define __ANYCHIP_BY_REFERENCE(name) \
  template <class __T, int __shape, hipTextureReadMode __mode, class... __Place> \
  __ANYCHIP_DEVICE typename __anychip::__read<__T, __mode>::type name(const texture<__T, __shape, __mode>& t, __Place... place) { \
    return name<typename __anychip::__read<__T, __mode>::type>(*(const __anychip::__object*)&t, place...); \
  }
#define __ANYCHIP_BY_REFERENCES(name) __ANYCHIP_BY_REFERENCE(name) __ANYCHIP_BY_REFERENCE(name##Lod)
__ANYCHIP_BY_REFERENCE(tex1Dfetch)
__ANYCHIP_BY_REFERENCES(tex1D) __ANYCHIP_BY_REFERENCES(tex2D) __ANYCHIP_BY_REFERENCES(tex3D)
__ANYCHIP_BY_REFERENCES(tex1DLayered) __ANYCHIP_BY_REFERENCES(tex2DLayered)
__ANYCHIP_BY_REFERENCES(texCubemap) __ANYCHIP_BY_REFERENCES(texCubemapLayered)
#endif
#endif
