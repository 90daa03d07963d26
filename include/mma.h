// Warp matrix functions. Fragments are laid out as PTX's `mma` takes them, in blocks of 8 rows or columns: a lane holds
// part of line `lane / 4` of each block.
#pragma once
#pragma GCC system_header
#include "cuda_bf16.h"

#ifdef __CUDA__
#include <type_traits>

namespace nvcuda {
namespace wmma {
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32;
}

__ANYCHIP_DEVICE float __float_to_tf32(float x) {
  return __builtin_isfinite(x) ? __uint_as_float((__float_as_uint(x) + 0x1000) & ~0x1fffu) : x;
}

template <class __T> using __stored = typename std::conditional<std::is_same<__T, precision::tf32>::value, float, __T>::type;

template <class __Use, int __m, int __n, int __k, class __T, class __Layout = void> struct fragment {
  static_assert(sizeof(__stored<__T>) == 8 ? __m == 8 && __n == 8 && __k == 4
                : __k == 8 ? __m == 16 && __n == 16 : __k == 16 && __m * __n == 256 && __m >= 8 && __n >= 8,
                "wmma has no fragment of this shape");
  typedef __T element_type;
  typedef __stored<__T> storage_element_type;
  static constexpr bool __is_sum = std::is_same<__Use, accumulator>::value;
  static constexpr bool __is_a = std::is_same<__Use, matrix_a>::value;
  enum {
    num_elements = (__is_sum ? __m * __n : __is_a ? __m * __k : __n * __k) / 32,
    num_storage_elements = num_elements
  };
  alignas(4) alignas(storage_element_type) storage_element_type x[num_elements];

  // Where element `i` lies in memory. With 8 rows and 32 columns, the product is computed transposed.
  static __ANYCHIP_DEVICE size_t __offset(int i, unsigned stride, bool is_row_major) {
    unsigned lane = __nvvm_read_ptx_sreg_laneid(), line, along;
    if (__is_sum) {
      const int blocks = (__m < __n ? __n : __m) / 8;
      line = i / 2 % blocks * 8 + lane / 4, along = i / 2 / blocks * 8 + lane % 4 * 2 + i % 2;
    } else {
      const int packed = sizeof *x < 4 ? 4 / sizeof *x : 1, held = __k / 4;
      line = i / held * 8 + lane / 4, along = i % held / packed * 4 * packed + lane % 4 * packed + i % packed;
    }
    bool line_is_row = __is_sum ? __m >= __n : __is_a;
    return line_is_row == is_row_major ? (size_t)line * stride + along : (size_t)along * stride + line;
  }
};

template <class __F> __ANYCHIP_DEVICE void fill_fragment(__F& to, const typename __F::storage_element_type& value) {
#pragma unroll
  for (auto& element : to.x) element = value;
}

// A lane reads and writes elements that other lanes may write and read next to the call.
template <class __F>
__ANYCHIP_DEVICE void load_matrix_sync(__F& to, const typename __F::storage_element_type* from, unsigned stride,
                                       layout_t layout) {
  __syncwarp();
#pragma unroll
  for (int i = 0; i < to.num_elements; i++) to.x[i] = from[to.__offset(i, stride, layout == mem_row_major)];
  __syncwarp();
}
template <class __Use, int __m, int __n, int __k, class __T, class __Layout>
__ANYCHIP_DEVICE void load_matrix_sync(fragment<__Use, __m, __n, __k, __T, __Layout>& to, const __stored<__T>* from,
                                       unsigned stride) {
  static_assert(!std::is_void<__Layout>::value, "loading an accumulator needs a layout");
  load_matrix_sync(to, from, stride, std::is_same<__Layout, row_major>::value ? mem_row_major : mem_col_major);
}
template <int __m, int __n, int __k, class __T>
__ANYCHIP_DEVICE void store_matrix_sync(__T* to, const fragment<accumulator, __m, __n, __k, __T>& from, unsigned stride,
                                        layout_t layout) {
  __syncwarp();
#pragma unroll
  for (int i = 0; i < from.num_elements; i++) to[from.__offset(i, stride, layout == mem_row_major)] = from.x[i];
  __syncwarp();
}

// Adds the product of two blocks of `a` and one of `b` to four sums; for doubles, of one block each to two sums.
#define __ANYCHIP_MMA_REALS(T, shape_and_types) \
  __ANYCHIP_DEVICE void __multiply(float* sums, const T* a, const T* b) { \
    const unsigned *left = (const unsigned*)a, *right = (const unsigned*)b; \
    asm volatile("mma.sync.aligned." shape_and_types ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
                 : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3]) \
                 : "r"(left[0]), "r"(left[2]), "r"(left[1]), "r"(left[3]), "r"(right[0]), "r"(right[1])); \
  }
#define __ANYCHIP_MMA_BYTES(T, types) \
  __ANYCHIP_DEVICE void __multiply(int* sums, const T* a, const T* b) { \
    const unsigned *left = (const unsigned*)a, *right = (const unsigned*)b; \
    asm volatile("mma.sync.aligned.m16n8k16.row.col.s32." types ".s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};" \
                 : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3]) \
                 : "r"(left[0]), "r"(left[1]), "r"(right[0])); \
  }
__ANYCHIP_MMA_REALS(__half, "m16n8k16.row.col.f32.f16.f16")
__ANYCHIP_MMA_REALS(__nv_bfloat16, "m16n8k16.row.col.f32.bf16.bf16")
__ANYCHIP_MMA_REALS(float, "m16n8k8.row.col.f32.tf32.tf32")
__ANYCHIP_MMA_BYTES(signed char, "s8.s8")
__ANYCHIP_MMA_BYTES(unsigned char, "u8.u8")
__ANYCHIP_DEVICE void __multiply(double* sums, const double* a, const double* b) {
  asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
               : "+d"(sums[0]), "+d"(sums[1]) : "d"(*a), "d"(*b));
}

// Sums are at least floats while they are computed. `saturate` keeps them finite.
__ANYCHIP_DEVICE float __begin_sum(float c, bool) { return c; }
__ANYCHIP_DEVICE float __begin_sum(__half c, bool) { return __half2float(c); }
__ANYCHIP_DEVICE double __begin_sum(double c, bool) { return c; }
__ANYCHIP_DEVICE int __begin_sum(int c, bool saturate) { return saturate ? 0 : c; }
template <class __T> __ANYCHIP_DEVICE __T __finite(__T sum, __T limit) { return sum != sum ? 0 : min(max(sum, -limit), limit); }
template <class __C> __ANYCHIP_DEVICE void __end_sum(float& d, float sum, __C, bool saturate) {
  d = saturate ? __finite(sum, __FLT_MAX__) : sum;
}
template <class __C> __ANYCHIP_DEVICE void __end_sum(__half& d, float sum, __C, bool saturate) {
  d = __float2half(saturate ? __finite(sum, 65504.0f) : sum);
}
__ANYCHIP_DEVICE void __end_sum(double& d, double sum, double, bool saturate) {
  d = saturate ? __finite(sum, __DBL_MAX__) : sum;
}
__ANYCHIP_DEVICE void __end_sum(int& d, int sum, int c, bool saturate) {
  d = saturate ? min(max((long long)sum + c, (long long)INT_MIN), (long long)INT_MAX) : sum;
}

template <int __m, int __n, int __k, class __D, class __T, class __A, class __B, class __C>
__ANYCHIP_DEVICE void mma_sync(fragment<accumulator, __m, __n, __k, __D>& d,
                               const fragment<matrix_a, __m, __n, __k, __T, __A>& a,
                               const fragment<matrix_b, __m, __n, __k, __T, __B>& b,
                               const fragment<accumulator, __m, __n, __k, __C>& c, bool saturate = false) {
  const int count = __m * __n / 32, blocks = (__m < __n ? __n : __m) / 8, held = __k / 4;
  decltype(__begin_sum(*c.x, false)) sums[count];
#pragma unroll
  for (int i = 0; i < count; i++) sums[i] = __begin_sum(c.x[i], saturate);
  const __stored<__T>*tall = __m < __n ? b.x : a.x, *wide = __m < __n ? a.x : b.x;
#pragma unroll
  for (int i = 0; i < count; i += 4) __multiply(sums + i, tall + i / 2 % blocks * held, wide + i / 2 / blocks * held);
#pragma unroll
  for (int i = 0; i < count; i++) __end_sum(d.x[i], sums[i], c.x[i], saturate);
}
}  // namespace wmma
}  // namespace nvcuda
#endif
