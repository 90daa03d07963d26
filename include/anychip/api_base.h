// What the CUDA and HIP host APIs share.
#pragma once
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include "../host_defines.h"
#include "../vector_types.h"
#include "texture.h"

#ifdef __cplusplus
#define ANYCHIP_DEFAULT(value) = value
#define ANYCHIP_BEGIN_C extern "C" {
#define ANYCHIP_END_C }
#else
#define ANYCHIP_DEFAULT(value)
#define ANYCHIP_BEGIN_C
#define ANYCHIP_END_C
#endif

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define ANYCHIP_PER_THREAD_STREAM
#endif

typedef size_t (*anychip_shared_bytes_t)(void* context, int block_size);

#ifdef __CUDA__
// What clang calls for <<<...>>>.
extern "C" unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes = 0, void* stream = 0)
#ifdef ANYCHIP_PER_THREAD_STREAM
    __asm__("__cudaPushCallConfiguration_ptsz")
#endif
        ;

#if !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
// Clang registers a file's kernels after running its static constructors, which may launch them. This calls its
// registration early as well. The weak reference is null in a file that has nothing to register.
__asm__(".ifndef __anychip_registration\n"
        ".weakref __anychip_module_ctor, __cuda_module_ctor\n"
        ".pushsection .data.rel.ro, \"aw\"\n"
        ".balign 8\n"
        "__anychip_registration: .quad __anychip_module_ctor\n"
        ".popsection\n"
        ".endif");
extern "C" void (*const __anychip_registration)();
__attribute__((constructor(101))) static void __anychip_register_early() {
  if (__anychip_registration) __anychip_registration();
}
#endif
#endif
