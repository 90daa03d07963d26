// Barriers, fences and traps. `__syncthreads` is one of clang's builtins.
#pragma once

__ANYCHIP_DEVICE int __syncthreads_count(int predicate) { return __nvvm_bar0_popc(predicate); }
__ANYCHIP_DEVICE int __syncthreads_and(int predicate) { return __nvvm_bar0_and(predicate); }
__ANYCHIP_DEVICE int __syncthreads_or(int predicate) { return __nvvm_bar0_or(predicate); }

__ANYCHIP_DEVICE void __threadfence_block() { __nvvm_membar_cta(); }
__ANYCHIP_DEVICE void __threadfence() { __nvvm_membar_gl(); }
__ANYCHIP_DEVICE void __threadfence_system() { __nvvm_membar_sys(); }

// CUDA promises a sleep of zero to twice the time asked for. The fence keeps a polling loop reading memory.
__ANYCHIP_DEVICE void __nanosleep(unsigned) { __threadfence_block(); }

__ANYCHIP_DEVICE __attribute__((noreturn)) void __trap() { __builtin_trap(); }
__ANYCHIP_DEVICE __attribute__((noreturn)) void __brkpt() { __builtin_trap(); }

// Launches never overlap in a stream, so a kernel's predecessor has always finished.
__ANYCHIP_YIELDING __ANYCHIP_DEVICE void cudaGridDependencySynchronize() {}
__ANYCHIP_YIELDING __ANYCHIP_DEVICE void cudaTriggerProgrammaticLaunchCompletion() {}

// Each block is a cluster of its own.
__ANYCHIP_YIELDING __ANYCHIP_DEVICE unsigned __isClusterShared(const void* p) { return __nvvm_isspacep_shared(p); }
