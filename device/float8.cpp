// Conversions of 8-bit floats, for inline PTX. Narrowing saturates.
#include "../include/anychip/float8_formats.h"
#include "base.h"

#define CONVERSIONS(format) \
  extern "C" u32 __anychip_float_to_##format(float x) { return __anychip::__##format::__narrow(x); } \
  extern "C" float __anychip_float_from_##format(u32 code) { return __anychip::__##format::__widen(code); }
CONVERSIONS(e4m3)
CONVERSIONS(e5m2)
