/* Every function that device code can call without a further header. */
#pragma once

#ifdef __CUDA__
#include "anychip/prelude.h"

#include "anychip/atomics.h"
#include "anychip/dpx.h"
#include "anychip/integer.h"
#include "anychip/memory.h"
#include "anychip/rounding.h"
#include "anychip/sync.h"
#include "anychip/warp.h"
#endif
