// A bit cast for any host compiler.
#pragma once
#include "../host_defines.h"

namespace __anychip {
template <class __To, class __From> __ANYCHIP_BOTH __To __bits_as(__From from) {
  __To to;
  __builtin_memcpy((void*)&to, &from, sizeof to);
  return to;
}
}  // namespace __anychip
