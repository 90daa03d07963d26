/* IEEE half precision: __half and __half2. */
#pragma once
#include "../cuda_fp16.h"

#ifdef __CUDA__
__ANYCHIP_DEVICE float amd_mixed_dot(__half2 a, __half2 b, float sum, bool saturate) {
  sum = fmaf(__high2float(a), __high2float(b), fmaf(__low2float(a), __low2float(b), sum));
  return saturate ? __saturatef(sum) : sum;
}
#endif
