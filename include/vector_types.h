/* The built-in vector types, with CUDA's sizes and alignments, and dim3. */
#pragma once
#include "host_defines.h"

/* HIP's vectors have constructors; CUDA's are aggregates. */
#if defined(__cplusplus) && defined(__HIP_PLATFORM_AMD__)
#define __ANYCHIP_CONSTRUCTORS_1(V, T) \
  V() = default; \
  __host__ __device__ constexpr V(T all) : x(all) {}
#define __ANYCHIP_CONSTRUCTORS_2(V, T) \
  V() = default; \
  __host__ __device__ constexpr explicit V(T all) : x(all), y(all) {} \
  template <class __X, class __Y> __host__ __device__ constexpr V(__X a, __Y b) : x(a), y(b) {}
#define __ANYCHIP_CONSTRUCTORS_3(V, T) \
  V() = default; \
  __host__ __device__ constexpr explicit V(T all) : x(all), y(all), z(all) {} \
  template <class __X, class __Y, class __Z> __host__ __device__ constexpr V(__X a, __Y b, __Z c) : x(a), y(b), z(c) {}
#define __ANYCHIP_CONSTRUCTORS_4(V, T) \
  V() = default; \
  __host__ __device__ constexpr explicit V(T all) : x(all), y(all), z(all), w(all) {} \
  template <class __X, class __Y, class __Z, class __W> \
  __host__ __device__ constexpr V(__X a, __Y b, __Z c, __W d) : x(a), y(b), z(c), w(d) {}
#else
#define __ANYCHIP_CONSTRUCTORS_1(V, T)
#define __ANYCHIP_CONSTRUCTORS_2(V, T)
#define __ANYCHIP_CONSTRUCTORS_3(V, T)
#define __ANYCHIP_CONSTRUCTORS_4(V, T)
#endif

/* Calls X(name, element type) for each family of vectors. */
#define __ANYCHIP_VECTOR_FAMILIES(X) \
  X(char, signed char) X(uchar, unsigned char) X(short, short) X(ushort, unsigned short) \
  X(int, int) X(uint, unsigned int) X(long, long) X(ulong, unsigned long) \
  X(longlong, long long) X(ulonglong, unsigned long long) X(float, float) X(double, double)

#define __ANYCHIP_VECTORS(V, T) \
  typedef struct V##1 { T x; __ANYCHIP_CONSTRUCTORS_1(V##1, T) } V##1; \
  typedef struct __align__(2 * sizeof(T)) V##2 { T x, y; __ANYCHIP_CONSTRUCTORS_2(V##2, T) } V##2; \
  typedef struct V##3 { T x, y, z; __ANYCHIP_CONSTRUCTORS_3(V##3, T) } V##3; \
  typedef struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) V##4 { \
    T x, y, z, w; \
    __ANYCHIP_CONSTRUCTORS_4(V##4, T) \
  } V##4;
__ANYCHIP_VECTOR_FAMILIES(__ANYCHIP_VECTORS)

typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned int vx = 1, unsigned int vy = 1, unsigned int vz = 1)
      : x(vx), y(vy), z(vz) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;
