// Atomic functions. All are relaxed; the suffix gives the scope.
#pragma once
#include "../vector_types.h"

// Starts a function whose atomics have this scope, which clang would drop.
#define __ANYCHIP_IN_SCOPE(scope) __ANYCHIP_IN_SCOPE_AS(scope)
#define __ANYCHIP_IN_SCOPE_AS(number) \
  __ANYCHIP_YIELDING __attribute__((annotate("anychip.scope." #number))) __ANYCHIP_DEVICE

#define __ANYCHIP_ATOMIC(T, name, builtin, S, scope) \
  __ANYCHIP_IN_SCOPE(scope) T atomic##name##S(T* address, T value) { \
    return __scoped_atomic_##builtin(address, value, __ATOMIC_RELAXED, scope); \
  }
#define __ANYCHIP_ATOMIC_CAS(T, S, scope) \
  __ANYCHIP_IN_SCOPE(scope) T atomicCAS##S(T* address, T expected, T value) { \
    __scoped_atomic_compare_exchange(address, &expected, &value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope); \
    return expected; \
  }
#define __ANYCHIP_NUMBER_ATOMICS(T, S, scope) \
  __ANYCHIP_ATOMIC(T, Add, fetch_add, S, scope) \
  __ANYCHIP_ATOMIC(T, Sub, fetch_sub, S, scope) \
  __ANYCHIP_ATOMIC(T, Min, fetch_min, S, scope) \
  __ANYCHIP_ATOMIC(T, Max, fetch_max, S, scope) \
  __ANYCHIP_IN_SCOPE(scope) T atomicExch##S(T* address, T value) { \
    T old; \
    __scoped_atomic_exchange(address, &value, &old, __ATOMIC_RELAXED, scope); \
    return old; \
  } \
  __ANYCHIP_ATOMIC_CAS(T, S, scope)
#define __ANYCHIP_INTEGER_ATOMICS(T, S, scope) \
  __ANYCHIP_NUMBER_ATOMICS(T, S, scope) \
  __ANYCHIP_ATOMIC(T, And, fetch_and, S, scope) \
  __ANYCHIP_ATOMIC(T, Or, fetch_or, S, scope) \
  __ANYCHIP_ATOMIC(T, Xor, fetch_xor, S, scope)

// The vector forms are atomic for each element, not as a whole.
#define __ANYCHIP_ATOMICS(S, scope) \
  __ANYCHIP_INTEGER_ATOMICS(int, S, scope) \
  __ANYCHIP_INTEGER_ATOMICS(unsigned, S, scope) \
  __ANYCHIP_INTEGER_ATOMICS(unsigned long, S, scope) \
  __ANYCHIP_INTEGER_ATOMICS(long long, S, scope) \
  __ANYCHIP_INTEGER_ATOMICS(unsigned long long, S, scope) \
  __ANYCHIP_NUMBER_ATOMICS(float, S, scope) \
  __ANYCHIP_NUMBER_ATOMICS(double, S, scope) \
  __ANYCHIP_ATOMIC_CAS(unsigned short, S, scope) \
  __ANYCHIP_ATOMIC(unsigned, Inc, fetch_uinc, S, scope) \
  __ANYCHIP_ATOMIC(unsigned, Dec, fetch_udec, S, scope) \
  template <class __T = float> __ANYCHIP_DEVICE float2 atomicAdd##S(float2* p, float2 v) { \
    return {atomicAdd##S((__T*)&p->x, v.x), atomicAdd##S((__T*)&p->y, v.y)}; \
  } \
  template <class __T = float> __ANYCHIP_DEVICE float4 atomicAdd##S(float4* p, float4 v) { \
    return {atomicAdd##S((__T*)&p->x, v.x), atomicAdd##S((__T*)&p->y, v.y), atomicAdd##S((__T*)&p->z, v.z), \
            atomicAdd##S((__T*)&p->w, v.w)}; \
  }
__ANYCHIP_ATOMICS(, __MEMORY_SCOPE_DEVICE)
__ANYCHIP_ATOMICS(_block, __MEMORY_SCOPE_WRKGRP)
__ANYCHIP_ATOMICS(_system, __MEMORY_SCOPE_SYSTEM)

// The functions of CUDA 12.8 that take an order and a scope. Clusters have one block.
enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST,
  __NV_THREAD_SCOPE_THREAD = __MEMORY_SCOPE_SINGLE,
  __NV_THREAD_SCOPE_BLOCK = __MEMORY_SCOPE_WRKGRP,
  __NV_THREAD_SCOPE_CLUSTER = __MEMORY_SCOPE_WRKGRP,
  __NV_THREAD_SCOPE_DEVICE = __MEMORY_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM = __MEMORY_SCOPE_SYSTEM,
};

// The scope is optional, and follows `count` other arguments.
#define __ANYCHIP_SCOPED(name, count, ...) \
  __ANYCHIP_SCOPED_##count(__scoped_atomic_##name, __VA_ARGS__, __MEMORY_SCOPE_SYSTEM, )
#define __ANYCHIP_SCOPED_1(function, a, scope, ...) function(a, scope)
#define __ANYCHIP_SCOPED_2(function, a, b, scope, ...) function(a, b, scope)
#define __ANYCHIP_SCOPED_3(function, a, b, c, scope, ...) function(a, b, c, scope)
#define __ANYCHIP_SCOPED_4(function, a, b, c, d, scope, ...) function(a, b, c, d, scope)
#define __ANYCHIP_SCOPED_6(function, a, b, c, d, e, f, scope, ...) function(a, b, c, d, e, f, scope)
#define __nv_atomic_thread_fence(...) __ANYCHIP_SCOPED(thread_fence, 1, __VA_ARGS__)
#define __nv_atomic_load_n(...) __ANYCHIP_SCOPED(load_n, 2, __VA_ARGS__)
#define __nv_atomic_load(...) __ANYCHIP_SCOPED(load, 3, __VA_ARGS__)
#define __nv_atomic_store_n(...) __ANYCHIP_SCOPED(store_n, 3, __VA_ARGS__)
#define __nv_atomic_store(...) __ANYCHIP_SCOPED(store, 3, __VA_ARGS__)
#define __nv_atomic_exchange_n(...) __ANYCHIP_SCOPED(exchange_n, 3, __VA_ARGS__)
#define __nv_atomic_exchange(...) __ANYCHIP_SCOPED(exchange, 4, __VA_ARGS__)
#define __nv_atomic_compare_exchange_n(...) __ANYCHIP_SCOPED(compare_exchange_n, 6, __VA_ARGS__)
#define __nv_atomic_compare_exchange(...) __ANYCHIP_SCOPED(compare_exchange, 6, __VA_ARGS__)
#define __nv_atomic_fetch_add(...) __ANYCHIP_SCOPED(fetch_add, 3, __VA_ARGS__)
#define __nv_atomic_fetch_sub(...) __ANYCHIP_SCOPED(fetch_sub, 3, __VA_ARGS__)
#define __nv_atomic_fetch_and(...) __ANYCHIP_SCOPED(fetch_and, 3, __VA_ARGS__)
#define __nv_atomic_fetch_or(...) __ANYCHIP_SCOPED(fetch_or, 3, __VA_ARGS__)
#define __nv_atomic_fetch_xor(...) __ANYCHIP_SCOPED(fetch_xor, 3, __VA_ARGS__)
#define __nv_atomic_fetch_min(...) __ANYCHIP_SCOPED(fetch_min, 3, __VA_ARGS__)
#define __nv_atomic_fetch_max(...) __ANYCHIP_SCOPED(fetch_max, 3, __VA_ARGS__)
#define __nv_atomic_add(...) ((void)__nv_atomic_fetch_add(__VA_ARGS__))
#define __nv_atomic_sub(...) ((void)__nv_atomic_fetch_sub(__VA_ARGS__))
#define __nv_atomic_and(...) ((void)__nv_atomic_fetch_and(__VA_ARGS__))
#define __nv_atomic_or(...) ((void)__nv_atomic_fetch_or(__VA_ARGS__))
#define __nv_atomic_xor(...) ((void)__nv_atomic_fetch_xor(__VA_ARGS__))
#define __nv_atomic_min(...) ((void)__nv_atomic_fetch_min(__VA_ARGS__))
#define __nv_atomic_max(...) ((void)__nv_atomic_fetch_max(__VA_ARGS__))
