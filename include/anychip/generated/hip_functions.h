// Generated from the tables in crates/capi. Do not edit.
#pragma once

hipError_t hipGetLastError(void);
hipError_t hipExtGetLastError(void);
hipError_t hipPeekAtLastError(void);
const char* hipGetErrorName(hipError_t error);
const char* hipGetErrorString(hipError_t error);
hipError_t hipRuntimeGetVersion(int* version);
hipError_t hipDriverGetVersion(int* version);
hipError_t hipInit(unsigned int flags);
hipError_t hipGetDeviceCount(int* count);
hipError_t hipGetDevice(int* device);
hipError_t hipSetDevice(int device);
hipError_t hipDeviceGet(int* device, int ordinal);
hipError_t hipChooseDevice(int* device, const hipDeviceProp_t* wanted);
hipError_t hipGetDeviceProperties(hipDeviceProp_t* out, int device);
hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device);
hipError_t hipDeviceGetName(char* name, int length, int device);
hipError_t hipDeviceTotalMem(size_t* bytes, int device);
hipError_t hipDeviceComputeCapability(int* major, int* minor, int device);
hipError_t hipDeviceGetPCIBusId(char* id, int length, int device);
hipError_t hipDeviceSynchronize(void);
hipError_t hipDeviceReset(void);
hipError_t hipSetDeviceFlags(unsigned int flags);
hipError_t hipGetDeviceFlags(unsigned int* flags);
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value);
hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit);
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t preference);
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* preference);
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig size);
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* size);
hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest);
hipError_t hipDeviceCanAccessPeer(int* can, int device, int peer);
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned int flags);
hipError_t hipDeviceDisablePeerAccess(int peer);
hipError_t hipProfilerStart(void);
hipError_t hipProfilerStop(void);
hipError_t hipMalloc(void** pointer, size_t size);
hipError_t hipMallocManaged(void** pointer, size_t size, unsigned int flags ANYCHIP_DEFAULT(hipMemAttachGlobal));
hipError_t hipMallocHost(void** pointer, size_t size);
hipError_t hipMemAllocHost(void** pointer, size_t size);
hipError_t hipHostMalloc(void** pointer, size_t size, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipHostAlloc(void** pointer, size_t size, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
hipError_t hipMalloc3D(hipPitchedPtr* pointer, hipExtent extent);
hipError_t hipFree(void* pointer);
hipError_t hipFreeHost(void* pointer);
hipError_t hipHostFree(void* pointer);
hipError_t hipMemGetInfo(size_t* free, size_t* total);
hipError_t hipHostRegister(void* pointer, size_t size, unsigned int flags);
hipError_t hipHostUnregister(void* pointer);
hipError_t hipHostGetDevicePointer(void** mapped, void* host, unsigned int flags);
hipError_t hipHostGetFlags(unsigned int* flags, void* host);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer);
hipError_t hipMemGetAddressRange(void** base, size_t* size, void* pointer);
hipError_t hipMemAdvise(const void* pointer, size_t size, hipMemoryAdvise advice, int device);
hipError_t hipGetSymbolAddress(void** pointer, const void* symbol);
hipError_t hipGetSymbolSize(size_t* size, const void* symbol);
hipError_t hipMallocAsync(void** pointer, size_t size, hipStream_t stream);
hipError_t hipMallocFromPoolAsync(void** pointer, size_t size, hipMemPool_t pool, hipStream_t stream);
hipError_t hipFreeAsync(void* pointer, hipStream_t stream);
hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties);
hipError_t hipMemPoolDestroy(hipMemPool_t pool);
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device);
hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device);
hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool);
hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep);
hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemcpy(void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyWithStream(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipMemcpyHtoD(void* to, const void* from, size_t size);
hipError_t hipMemcpyDtoH(void* to, void* from, size_t size);
hipError_t hipMemcpyDtoD(void* to, void* from, size_t size);
hipError_t hipMemcpyHtoDAsync(void* to, const void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoHAsync(void* to, void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoDAsync(void* to, void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t size);
hipError_t hipMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device, size_t size, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy);
hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* copy, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyToSymbol(const void* symbol, const void* from, size_t size, size_t offset ANYCHIP_DEFAULT(0), hipMemcpyKind kind ANYCHIP_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyFromSymbol(void* to, const void* symbol, size_t size, size_t offset ANYCHIP_DEFAULT(0), hipMemcpyKind kind ANYCHIP_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipMemcpyFromSymbolAsync(void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset(void* to, int value, size_t size);
hipError_t hipMemsetAsync(void* to, int value, size_t size, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD8(void* to, unsigned char value, size_t count);
hipError_t hipMemsetD8Async(void* to, unsigned char value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD16(void* to, unsigned short value, size_t count);
hipError_t hipMemsetD16Async(void* to, unsigned short value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD32(void* to, int value, size_t count);
hipError_t hipMemsetD32Async(void* to, int value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height);
hipError_t hipMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent);
hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemPrefetchAsync(const void* pointer, size_t size, int device, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(hipMemAttachSingle));
hipError_t hipStreamCreate(hipStream_t* stream);
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned int flags);
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned int flags, int priority);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int* flags);
hipError_t hipStreamGetPriority(hipStream_t stream, int* priority);
hipError_t hipStreamGetDevice(hipStream_t stream, int* device);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned int flags);
hipError_t hipEventCreate(hipEvent_t* event);
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned int flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t end);
hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* config, const void* kernel, void** arguments);
hipError_t hipFuncGetAttributes(hipFuncAttributes* out, const void* kernel);
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value);
hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t preference);
hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig size);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned int flags);
hipError_t hipAnychipBestBlockSize(int* grid_size, int* block_size, const void* kernel, anychip_shared_bytes_t shared_bytes, void* context, int limit);

#ifdef ANYCHIP_PER_THREAD_STREAM
hipError_t hipMallocAsync_ptsz(void** pointer, size_t size, hipStream_t stream);
hipError_t hipMallocFromPoolAsync_ptsz(void** pointer, size_t size, hipMemPool_t pool, hipStream_t stream);
hipError_t hipFreeAsync_ptsz(void* pointer, hipStream_t stream);
hipError_t hipMemPoolCreate_ptsz(hipMemPool_t* pool, const hipMemPoolProps* properties);
hipError_t hipMemPoolDestroy_ptsz(hipMemPool_t pool);
hipError_t hipDeviceGetDefaultMemPool_ptsz(hipMemPool_t* pool, int device);
hipError_t hipDeviceGetMemPool_ptsz(hipMemPool_t* pool, int device);
hipError_t hipDeviceSetMemPool_ptsz(int device, hipMemPool_t pool);
hipError_t hipMemPoolTrimTo_ptsz(hipMemPool_t pool, size_t bytes_to_keep);
hipError_t hipMemPoolSetAttribute_ptsz(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemPoolGetAttribute_ptsz(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemcpy_ptsz(void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipMemcpyAsync_ptsz(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyWithStream_ptsz(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipMemcpyHtoD_ptsz(void* to, const void* from, size_t size);
hipError_t hipMemcpyDtoH_ptsz(void* to, void* from, size_t size);
hipError_t hipMemcpyDtoD_ptsz(void* to, void* from, size_t size);
hipError_t hipMemcpyHtoDAsync_ptsz(void* to, const void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoHAsync_ptsz(void* to, void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoDAsync_ptsz(void* to, void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyPeer_ptsz(void* to, int to_device, const void* from, int from_device, size_t size);
hipError_t hipMemcpyPeerAsync_ptsz(void* to, int to_device, const void* from, int from_device, size_t size, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy2D_ptsz(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync_ptsz(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy3D_ptsz(const hipMemcpy3DParms* copy);
hipError_t hipMemcpy3DAsync_ptsz(const hipMemcpy3DParms* copy, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyToSymbol_ptsz(const void* symbol, const void* from, size_t size, size_t offset ANYCHIP_DEFAULT(0), hipMemcpyKind kind ANYCHIP_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipMemcpyToSymbolAsync_ptsz(const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyFromSymbol_ptsz(void* to, const void* symbol, size_t size, size_t offset ANYCHIP_DEFAULT(0), hipMemcpyKind kind ANYCHIP_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipMemcpyFromSymbolAsync_ptsz(void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset_ptsz(void* to, int value, size_t size);
hipError_t hipMemsetAsync_ptsz(void* to, int value, size_t size, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD8_ptsz(void* to, unsigned char value, size_t count);
hipError_t hipMemsetD8Async_ptsz(void* to, unsigned char value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD16_ptsz(void* to, unsigned short value, size_t count);
hipError_t hipMemsetD16Async_ptsz(void* to, unsigned short value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD32_ptsz(void* to, int value, size_t count);
hipError_t hipMemsetD32Async_ptsz(void* to, int value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset2D_ptsz(void* to, size_t pitch, int value, size_t width, size_t height);
hipError_t hipMemset2DAsync_ptsz(void* to, size_t pitch, int value, size_t width, size_t height, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset3D_ptsz(hipPitchedPtr to, int value, hipExtent extent);
hipError_t hipMemset3DAsync_ptsz(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemPrefetchAsync_ptsz(const void* pointer, size_t size, int device, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipStreamAttachMemAsync_ptsz(hipStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(hipMemAttachSingle));
hipError_t hipStreamCreate_ptsz(hipStream_t* stream);
hipError_t hipStreamCreateWithFlags_ptsz(hipStream_t* stream, unsigned int flags);
hipError_t hipStreamCreateWithPriority_ptsz(hipStream_t* stream, unsigned int flags, int priority);
hipError_t hipStreamDestroy_ptsz(hipStream_t stream);
hipError_t hipStreamSynchronize_ptsz(hipStream_t stream);
hipError_t hipStreamQuery_ptsz(hipStream_t stream);
hipError_t hipStreamGetFlags_ptsz(hipStream_t stream, unsigned int* flags);
hipError_t hipStreamGetPriority_ptsz(hipStream_t stream, int* priority);
hipError_t hipStreamGetDevice_ptsz(hipStream_t stream, int* device);
hipError_t hipStreamIsCapturing_ptsz(hipStream_t stream, hipStreamCaptureStatus* status);
hipError_t hipStreamWaitEvent_ptsz(hipStream_t stream, hipEvent_t event, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipLaunchHostFunc_ptsz(hipStream_t stream, hipHostFn_t function, void* data);
hipError_t hipStreamAddCallback_ptsz(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned int flags);
hipError_t hipEventCreate_ptsz(hipEvent_t* event);
hipError_t hipEventCreateWithFlags_ptsz(hipEvent_t* event, unsigned int flags);
hipError_t hipEventDestroy_ptsz(hipEvent_t event);
hipError_t hipEventRecord_ptsz(hipEvent_t event, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipEventRecordWithFlags_ptsz(hipEvent_t event, hipStream_t stream ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipEventSynchronize_ptsz(hipEvent_t event);
hipError_t hipEventQuery_ptsz(hipEvent_t event);
hipError_t hipEventElapsedTime_ptsz(float* milliseconds, hipEvent_t start, hipEvent_t end);
hipError_t hipLaunchKernel_ptsz(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipLaunchCooperativeKernel_ptsz(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipLaunchKernelExC_ptsz(const hipLaunchConfig_t* config, const void* kernel, void** arguments);
hipError_t hipFuncGetAttributes_ptsz(hipFuncAttributes* out, const void* kernel);
hipError_t hipFuncSetAttribute_ptsz(const void* kernel, hipFuncAttribute attribute, int value);
hipError_t hipFuncSetCacheConfig_ptsz(const void* kernel, hipFuncCache_t preference);
hipError_t hipFuncSetSharedMemConfig_ptsz(const void* kernel, hipSharedMemConfig size);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor_ptsz(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned int flags);
hipError_t hipAnychipBestBlockSize_ptsz(int* grid_size, int* block_size, const void* kernel, anychip_shared_bytes_t shared_bytes, void* context, int limit);

#define hipMallocAsync hipMallocAsync_ptsz
#define hipMallocFromPoolAsync hipMallocFromPoolAsync_ptsz
#define hipFreeAsync hipFreeAsync_ptsz
#define hipMemPoolCreate hipMemPoolCreate_ptsz
#define hipMemPoolDestroy hipMemPoolDestroy_ptsz
#define hipDeviceGetDefaultMemPool hipDeviceGetDefaultMemPool_ptsz
#define hipDeviceGetMemPool hipDeviceGetMemPool_ptsz
#define hipDeviceSetMemPool hipDeviceSetMemPool_ptsz
#define hipMemPoolTrimTo hipMemPoolTrimTo_ptsz
#define hipMemPoolSetAttribute hipMemPoolSetAttribute_ptsz
#define hipMemPoolGetAttribute hipMemPoolGetAttribute_ptsz
#define hipMemcpy hipMemcpy_ptsz
#define hipMemcpyAsync hipMemcpyAsync_ptsz
#define hipMemcpyWithStream hipMemcpyWithStream_ptsz
#define hipMemcpyHtoD hipMemcpyHtoD_ptsz
#define hipMemcpyDtoH hipMemcpyDtoH_ptsz
#define hipMemcpyDtoD hipMemcpyDtoD_ptsz
#define hipMemcpyHtoDAsync hipMemcpyHtoDAsync_ptsz
#define hipMemcpyDtoHAsync hipMemcpyDtoHAsync_ptsz
#define hipMemcpyDtoDAsync hipMemcpyDtoDAsync_ptsz
#define hipMemcpyPeer hipMemcpyPeer_ptsz
#define hipMemcpyPeerAsync hipMemcpyPeerAsync_ptsz
#define hipMemcpy2D hipMemcpy2D_ptsz
#define hipMemcpy2DAsync hipMemcpy2DAsync_ptsz
#define hipMemcpy3D hipMemcpy3D_ptsz
#define hipMemcpy3DAsync hipMemcpy3DAsync_ptsz
#define hipMemcpyToSymbol hipMemcpyToSymbol_ptsz
#define hipMemcpyToSymbolAsync hipMemcpyToSymbolAsync_ptsz
#define hipMemcpyFromSymbol hipMemcpyFromSymbol_ptsz
#define hipMemcpyFromSymbolAsync hipMemcpyFromSymbolAsync_ptsz
#define hipMemset hipMemset_ptsz
#define hipMemsetAsync hipMemsetAsync_ptsz
#define hipMemsetD8 hipMemsetD8_ptsz
#define hipMemsetD8Async hipMemsetD8Async_ptsz
#define hipMemsetD16 hipMemsetD16_ptsz
#define hipMemsetD16Async hipMemsetD16Async_ptsz
#define hipMemsetD32 hipMemsetD32_ptsz
#define hipMemsetD32Async hipMemsetD32Async_ptsz
#define hipMemset2D hipMemset2D_ptsz
#define hipMemset2DAsync hipMemset2DAsync_ptsz
#define hipMemset3D hipMemset3D_ptsz
#define hipMemset3DAsync hipMemset3DAsync_ptsz
#define hipMemPrefetchAsync hipMemPrefetchAsync_ptsz
#define hipStreamAttachMemAsync hipStreamAttachMemAsync_ptsz
#define hipStreamCreate hipStreamCreate_ptsz
#define hipStreamCreateWithFlags hipStreamCreateWithFlags_ptsz
#define hipStreamCreateWithPriority hipStreamCreateWithPriority_ptsz
#define hipStreamDestroy hipStreamDestroy_ptsz
#define hipStreamSynchronize hipStreamSynchronize_ptsz
#define hipStreamQuery hipStreamQuery_ptsz
#define hipStreamGetFlags hipStreamGetFlags_ptsz
#define hipStreamGetPriority hipStreamGetPriority_ptsz
#define hipStreamGetDevice hipStreamGetDevice_ptsz
#define hipStreamIsCapturing hipStreamIsCapturing_ptsz
#define hipStreamWaitEvent hipStreamWaitEvent_ptsz
#define hipLaunchHostFunc hipLaunchHostFunc_ptsz
#define hipStreamAddCallback hipStreamAddCallback_ptsz
#define hipEventCreate hipEventCreate_ptsz
#define hipEventCreateWithFlags hipEventCreateWithFlags_ptsz
#define hipEventDestroy hipEventDestroy_ptsz
#define hipEventRecord hipEventRecord_ptsz
#define hipEventRecordWithFlags hipEventRecordWithFlags_ptsz
#define hipEventSynchronize hipEventSynchronize_ptsz
#define hipEventQuery hipEventQuery_ptsz
#define hipEventElapsedTime hipEventElapsedTime_ptsz
#define hipLaunchKernel hipLaunchKernel_ptsz
#define hipLaunchCooperativeKernel hipLaunchCooperativeKernel_ptsz
#define hipLaunchKernelExC hipLaunchKernelExC_ptsz
#define hipFuncGetAttributes hipFuncGetAttributes_ptsz
#define hipFuncSetAttribute hipFuncSetAttribute_ptsz
#define hipFuncSetCacheConfig hipFuncSetCacheConfig_ptsz
#define hipFuncSetSharedMemConfig hipFuncSetSharedMemConfig_ptsz
#define hipOccupancyMaxActiveBlocksPerMultiprocessor hipOccupancyMaxActiveBlocksPerMultiprocessor_ptsz
#define hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz
#define hipAnychipBestBlockSize hipAnychipBestBlockSize_ptsz
#endif
