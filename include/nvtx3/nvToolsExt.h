/* NVTX annotations. They behave as they do when no profiler is attached: they have no effect. */
#pragma once
#pragma GCC system_header
#include <stddef.h>
#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st* nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st* nvtxStringHandle_t;

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN,
  NVTX_MESSAGE_TYPE_ASCII,
  NVTX_MESSAGE_TYPE_UNICODE,
  NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;
typedef enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  NVTX_PAYLOAD_TYPE_INT32,
  NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
  const char* ascii;
  const wchar_t* unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union payload_t {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

#define __NVTX(R, name, ...) static __inline__ R nvtx##name(__VA_ARGS__)
#define __NVTX_EVENTS(suffix, T) \
  __NVTX(void, Mark##suffix, const T* what) {} \
  __NVTX(int, RangePush##suffix, const T* what) { return NVTX_NO_PUSH_POP_TRACKING; } \
  __NVTX(nvtxRangeId_t, RangeStart##suffix, const T* what) { return 0; }
#define __NVTX_NAME(name, T) \
  __NVTX(void, Name##name##A, T object, const char* text) {} \
  __NVTX(void, Name##name##W, T object, const wchar_t* text) {}
#define __NVTX_DOMAINS(suffix, T) \
  __NVTX(nvtxDomainHandle_t, DomainCreate##suffix, const T* text) { return NULL; } \
  __NVTX(nvtxStringHandle_t, DomainRegisterString##suffix, nvtxDomainHandle_t domain, const T* text) { return NULL; } \
  __NVTX(void, DomainNameCategory##suffix, nvtxDomainHandle_t domain, uint32_t category, const T* text) {}

__NVTX_EVENTS(A, char)
__NVTX_EVENTS(W, wchar_t)
__NVTX_EVENTS(Ex, nvtxEventAttributes_t)
__NVTX_DOMAINS(A, char)
__NVTX_DOMAINS(W, wchar_t)
__NVTX_NAME(Category, uint32_t)
__NVTX_NAME(OsThread, uint32_t)
__NVTX(void, Initialize, const void* reserved) {}
__NVTX(int, RangePop, void) { return NVTX_NO_PUSH_POP_TRACKING; }
__NVTX(void, RangeEnd, nvtxRangeId_t range) {}
__NVTX(void, DomainDestroy, nvtxDomainHandle_t domain) {}
__NVTX(void, DomainMarkEx, nvtxDomainHandle_t domain, const nvtxEventAttributes_t* what) {}
__NVTX(int, DomainRangePushEx, nvtxDomainHandle_t domain, const nvtxEventAttributes_t* what) { return nvtxRangePushEx(what); }
__NVTX(int, DomainRangePop, nvtxDomainHandle_t domain) { return nvtxRangePop(); }
__NVTX(nvtxRangeId_t, DomainRangeStartEx, nvtxDomainHandle_t domain, const nvtxEventAttributes_t* what) { return 0; }
__NVTX(void, DomainRangeEnd, nvtxDomainHandle_t domain, nvtxRangeId_t range) {}

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
