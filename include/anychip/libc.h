// printf, assert, the heap, memory copies, abs and clock on the device.
#pragma once

extern "C" {
__device__ int printf(const char*, ...);
__device__ int vprintf(const char*, const char*);
__device__ void* malloc(__SIZE_TYPE__) __attribute__((nothrow, malloc));
__device__ void free(void*) __attribute__((nothrow));
__device__ void __assertfail(const char* message, const char* file, unsigned line, const char* function,
                             __SIZE_TYPE__ char_size) __attribute__((noreturn));

__ANYCHIP_DEVICE __attribute__((noreturn)) void __assert_fail(const char* message, const char* file, unsigned line,
                                                              const char* function) {
  __assertfail(message, file, line, function, 1);
}
__ANYCHIP_DEVICE __attribute__((noreturn)) void abort() { __builtin_trap(); }
__ANYCHIP_DEVICE __attribute__((noreturn)) void __cxa_pure_virtual() { __builtin_trap(); }
}

static __ANYCHIP_DEVICE void* memcpy(void* to, const void* from, __SIZE_TYPE__ n) {
  return __builtin_memcpy(to, from, n);
}
static __ANYCHIP_DEVICE void* memset(void* to, int byte, __SIZE_TYPE__ n) { return __builtin_memset(to, byte, n); }

// The most negative number is its own absolute value, as on a GPU.
static __ANYCHIP_DEVICE int abs(int x) { return __builtin_elementwise_abs(x); }
static __ANYCHIP_DEVICE long abs(long x) { return __builtin_elementwise_abs(x); }
static __ANYCHIP_DEVICE long long abs(long long x) { return __builtin_elementwise_abs(x); }
static __ANYCHIP_DEVICE long labs(long x) { return abs(x); }
static __ANYCHIP_DEVICE long long llabs(long long x) { return abs(x); }

static __ANYCHIP_DEVICE long long clock64() { return __nvvm_read_ptx_sreg_clock64(); }
static __ANYCHIP_DEVICE long clock() { return clock64(); }
