// NVRTC. What it calls PTX and CUBIN are the text and binary forms of an anychip image.
#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#define ANYCHIP_RTC(name) nvrtc##name
#define ANYCHIP_RTC_RESULT(name) NVRTC_##name
#include "anychip/rtc.h"

nvrtcResult nvrtcGetPTXSize(nvrtcProgram program, size_t* size);
nvrtcResult nvrtcGetPTX(nvrtcProgram program, char* text);
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram program, size_t* size);
nvrtcResult nvrtcGetCUBIN(nvrtcProgram program, char* image);
#ifdef __cplusplus
}
#endif
