// hipRTC. The code that it gives is an anychip image.
#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#define ANYCHIP_RTC(name) hiprtc##name
#define ANYCHIP_RTC_RESULT(name) HIPRTC_##name
#include "../anychip/rtc.h"

hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t* size);
hiprtcResult hiprtcGetCode(hiprtcProgram program, char* image);
#ifdef __cplusplus
}
#endif
