// Atomic functions. All are relaxed; the suffix gives the scope.
#pragma once
#include "../vector_types.h"

#define __ANYCHIP_ATOMIC(T, name, builtin, S, scope) \
  __ANYCHIP_YIELDING __ANYCHIP_DEVICE T atomic##name##S(T* address, T value) { \
    return __scoped_atomic_##builtin(address, value, __ATOMIC_RELAXED, scope); \
  }
#define __ANYCHIP_ATOMIC_CAS(T, S, scope) \
  __ANYCHIP_YIELDING __ANYCHIP_DEVICE T atomicCAS##S(T* address, T expected, T value) { \
    __scoped_atomic_compare_exchange(address, &expected, &value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope); \
    return expected; \
  }
#define __ANYCHIP_NUMBER_ATOMICS(T, S, scope) \
  __ANYCHIP_ATOMIC(T, Add, fetch_add, S, scope) \
  __ANYCHIP_ATOMIC(T, Sub, fetch_sub, S, scope) \
  __ANYCHIP_ATOMIC(T, Min, fetch_min, S, scope) \
  __ANYCHIP_ATOMIC(T, Max, fetch_max, S, scope) \
  __ANYCHIP_YIELDING __ANYCHIP_DEVICE T atomicExch##S(T* address, T value) { \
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
