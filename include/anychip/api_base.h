// What the CUDA and HIP host APIs share.
#pragma once
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include "../host_defines.h"
#include "../vector_types.h"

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
extern "C" unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes = 0, void* stream = 0);
#endif
