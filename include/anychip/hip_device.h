/* What HIP's device language has and CUDA's does not. */
#pragma once

#ifdef __HIP_DEVICE_COMPILE__
#define __ANYCHIP_HIP_FEATURE 1
#else
#define __ANYCHIP_HIP_FEATURE 0
#endif
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_DOUBLES__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_WARP_VOTE__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_WARP_BALLOT__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_3DGRID__ __ANYCHIP_HIP_FEATURE
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ 0

#ifdef __CUDA__
/* The scopes of clang's __hip_atomic builtins. */
#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5

__ANYCHIP_DEVICE unsigned __lane_id() { return __nvvm_read_ptx_sreg_laneid(); }
__ANYCHIP_DEVICE unsigned long long __lanemask_lt() { return (1u << __lane_id()) - 1; }
__ANYCHIP_DEVICE unsigned long long __lanemask_eq() { return 1u << __lane_id(); }
__ANYCHIP_DEVICE unsigned long long __lanemask_gt() { return ~1u << __lane_id(); }
__ANYCHIP_DEVICE unsigned long long __ballot64(int predicate) { return __ballot(predicate); }
template <class __T> __ANYCHIP_DEVICE unsigned long long __match_any(__T value) {
  return __match_any_sync(__activemask(), value);
}
template <class __T> __ANYCHIP_DEVICE unsigned long long __match_all(__T value, int* all) {
  return __match_all_sync(__activemask(), value, all);
}
__ANYCHIP_DEVICE long long __clock64() { return clock64(); }
__ANYCHIP_DEVICE long long __clock() { return clock64(); }
__ANYCHIP_DEVICE long long wall_clock64() { return clock64(); }

#define __ANYCHIP_ATOMIC_ALIASES(name) \
  template <class __T> __ANYCHIP_DEVICE __T safeAtomic##name(__T* p, typename __anychip::__exactly<__T>::type v) { \
    return atomic##name(p, v); \
  } \
  template <class __T> __ANYCHIP_DEVICE __T unsafeAtomic##name(__T* p, typename __anychip::__exactly<__T>::type v) { \
    return atomic##name(p, v); \
  }
__ANYCHIP_ATOMIC_ALIASES(Add) __ANYCHIP_ATOMIC_ALIASES(Min) __ANYCHIP_ATOMIC_ALIASES(Max)
__ANYCHIP_DEVICE void atomicAddNoRet(float* address, float value) { atomicAdd(address, value); }

/* Offsets and widths count modulo the size of the word. */
__ANYCHIP_DEVICE unsigned __bitextract_u32(unsigned word, unsigned offset, unsigned width) {
  return word >> offset % 32 & ((1u << width % 32) - 1);
}
/* As on AMD's devices, a field that runs past the top of this word wraps the first shift. */
__ANYCHIP_DEVICE uint64_t __bitextract_u64(uint64_t word, unsigned offset, unsigned width) {
  return width % 64 ? word << (0 - offset - width) % 64 >> (0 - width) % 64 : 0;
}
#define __ANYCHIP_BIT_INSERT(T, bits) \
  __ANYCHIP_DEVICE T __bitinsert_u##bits(T word, T field, unsigned offset, unsigned width) { \
    T mask = (((T)1 << width % bits) - 1) << offset % bits; \
    return (word & ~mask) | (field << offset % bits & mask); \
  }
__ANYCHIP_BIT_INSERT(unsigned, 32) __ANYCHIP_BIT_INSERT(uint64_t, 64)

__ANYCHIP_YIELDING __ANYCHIP_DEVICE float powif(float x, int n) { return pow((double)x, (double)n); }
__ANYCHIP_YIELDING __ANYCHIP_DEVICE double powi(double x, int n) { return pow(x, (double)n); }

/* For calls that name the type. Others have the overloads that CUDA has. */
#define __ANYCHIP_NAMED_TYPE(name, op) \
  template <class __T> \
  __ANYCHIP_DEVICE __T name(typename __anychip::__exactly<__T>::type a, typename __anychip::__exactly<__T>::type b) { \
    return a op b ? a : b; \
  }
__ANYCHIP_NAMED_TYPE(min, <) __ANYCHIP_NAMED_TYPE(max, >)

/* A dot product plus `sum`, which may be kept in the range of its type. */
#define __ANYCHIP_MIXED_DOT(V, T, low, high) \
  __ANYCHIP_YIELDING __ANYCHIP_DEVICE T amd_mixed_dot(V a, V b, T sum, bool saturate) { \
    long long total = sum; \
    for (int i = 0; i < __anychip::__vector<V>::size; i++) total += (long long)__anychip::__at(a, i) * __anychip::__at(b, i); \
    return saturate ? llmin(llmax(total, low), high) : total; \
  }
__ANYCHIP_MIXED_DOT(char4, int, INT_MIN, INT_MAX) __ANYCHIP_MIXED_DOT(uchar4, unsigned, 0, UINT_MAX)
__ANYCHIP_MIXED_DOT(short2, int, INT_MIN, INT_MAX) __ANYCHIP_MIXED_DOT(ushort2, unsigned, 0, UINT_MAX)

/* AMD's builtins that mean the same on any device with warps of 32. */
#ifdef __HIP__
__ANYCHIP_DEVICE unsigned __builtin_amdgcn_wavefrontsize() { return 32; }
__ANYCHIP_DEVICE unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned base) { return base + __popc(mask & __lanemask_lt()); }
__ANYCHIP_DEVICE unsigned __builtin_amdgcn_mbcnt_hi(unsigned, unsigned base) { return base; }
__ANYCHIP_DEVICE int __builtin_amdgcn_readlane(int value, int lane) { return __shfl(value, lane); }
__ANYCHIP_DEVICE int __builtin_amdgcn_readfirstlane(int value) { return __shfl(value, __ffsll(__activemask()) - 1); }
__ANYCHIP_DEVICE int __builtin_amdgcn_ds_bpermute(int byte, int value) { return __shfl(value, byte / 4); }
__ANYCHIP_DEVICE void __builtin_amdgcn_wave_barrier() { __syncwarp(__activemask()); }
__ANYCHIP_DEVICE void __builtin_amdgcn_s_barrier() { __syncthreads(); }
__ANYCHIP_DEVICE void __builtin_amdgcn_s_sleep(int) { __nanosleep(0); }

/* The lane that a DPP control word reads from, or -1 for none. A row has 16 lanes. */
__ANYCHIP_YIELDING __ANYCHIP_DEVICE int __anychip_dpp_source(int control, int lane) {
  int row = lane & 16, column = lane & 15, count = control & 15;
  if (control < 0x100) return (lane & ~3) | (control >> lane % 4 * 2 & 3);
  switch (control & ~15) {
    case 0x100: return column + count < 16 ? lane + count : -1;
    case 0x110: return column >= count ? lane - count : -1;
    case 0x120: return row | ((column - count) & 15);
    case 0x150: return row | count;
    case 0x160: return lane ^ count;
  }
  switch (control) {
    case 0x130: return lane < 31 ? lane + 1 : -1;
    case 0x134: return (lane + 1) & 31;
    case 0x138: return lane - 1;
    case 0x13c: return (lane - 1) & 31;
    case 0x140: return lane ^ 15;
    case 0x141: return lane ^ 7;
    case 0x142: return row - 1;
    case 0x143: return -1;
  }
  __builtin_trap();
}
__ANYCHIP_YIELDING __ANYCHIP_DEVICE int __builtin_amdgcn_update_dpp(int old, int value, int control, int rows, int banks,
                                                                    bool zero_fill) {
  int lane = __lane_id(), source = __anychip_dpp_source(control, lane), moved = __shfl(value, source);
  bool has_source = __activemask() >> (source & 31) & (source >= 0);
  if (!(rows >> lane / 16 & banks >> lane / 4 % 4 & 1)) return old;
  return has_source ? moved : zero_fill ? 0 : old;
}
__ANYCHIP_YIELDING __ANYCHIP_DEVICE int __builtin_amdgcn_mov_dpp(int value, int control, int rows, int banks, bool zero_fill) {
  return __builtin_amdgcn_update_dpp(0, value, control, rows, banks, zero_fill);
}
/* The pattern holds masks to and, or and xor with the lane, or a permutation of each four lanes. */
__ANYCHIP_YIELDING __ANYCHIP_DEVICE int __builtin_amdgcn_ds_swizzle(int value, int pattern) {
  if (pattern >= 0xc000) __builtin_trap();
  int lane = __lane_id(), masked = ((lane & pattern) | pattern >> 5) ^ pattern >> 10;
  return __shfl(value, pattern & 0x8000 ? __anychip_dpp_source(pattern & 0xff, lane) : masked);
}

/* rocPRIM then uses plain accesses, and no assembly of AMD's. */
#ifndef ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#endif
#ifndef ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0
#endif
#endif
#endif
