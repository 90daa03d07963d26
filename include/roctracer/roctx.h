/* ROCTx annotations. As with no profiler attached, they have no effect. */
#pragma once
#pragma GCC system_header
#include <stdint.h>

typedef uint64_t roctx_range_id_t;

static __inline__ void roctxMarkA(const char* text) {}
static __inline__ int roctxRangePushA(const char* text) { return 0; }
static __inline__ int roctxRangePop(void) { return 0; }
static __inline__ roctx_range_id_t roctxRangeStartA(const char* text) { return 0; }
static __inline__ void roctxRangeStop(roctx_range_id_t range) {}

#define roctxMark roctxMarkA
#define roctxRangePush roctxRangePushA
#define roctxRangeStart roctxRangeStartA
