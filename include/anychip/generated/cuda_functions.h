// Generated from the tables in crates/capi. Do not edit.
#pragma once

cudaError cudaGetLastError(void);
cudaError cudaPeekAtLastError(void);
const char* cudaGetErrorName(cudaError error);
const char* cudaGetErrorString(cudaError error);
cudaError cudaRuntimeGetVersion(int* version);
cudaError cudaDriverGetVersion(int* version);
cudaError cudaInitDevice(int device, unsigned int device_flags, unsigned int flags);
cudaError cudaGetDeviceCount(int* count);
cudaError cudaGetDevice(int* device);
cudaError cudaSetDevice(int device);
cudaError cudaChooseDevice(int* device, const cudaDeviceProp* wanted);
cudaError cudaGetDeviceProperties(cudaDeviceProp* out, int device);
cudaError cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device);
cudaError cudaDeviceGetPCIBusId(char* id, int length, int device);
cudaError cudaDeviceSynchronize(void);
cudaError cudaThreadSynchronize(void);
cudaError cudaDeviceReset(void);
cudaError cudaThreadExit(void);
cudaError cudaSetDeviceFlags(unsigned int flags);
cudaError cudaGetDeviceFlags(unsigned int* flags);
cudaError cudaDeviceSetLimit(cudaLimit limit, size_t value);
cudaError cudaDeviceGetLimit(size_t* value, cudaLimit limit);
cudaError cudaDeviceSetCacheConfig(cudaFuncCache preference);
cudaError cudaDeviceGetCacheConfig(cudaFuncCache* preference);
cudaError cudaDeviceSetSharedMemConfig(cudaSharedMemConfig size);
cudaError cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* size);
cudaError cudaDeviceGetStreamPriorityRange(int* least, int* greatest);
cudaError cudaDeviceCanAccessPeer(int* can, int device, int peer);
cudaError cudaDeviceEnablePeerAccess(int peer, unsigned int flags);
cudaError cudaDeviceDisablePeerAccess(int peer);
cudaError cudaProfilerStart(void);
cudaError cudaProfilerStop(void);
cudaError cudaMalloc(void** pointer, size_t size);
cudaError cudaMallocManaged(void** pointer, size_t size, unsigned int flags ANYCHIP_DEFAULT(cudaMemAttachGlobal));
cudaError cudaMallocHost(void** pointer, size_t size);
cudaError cudaHostAlloc(void** pointer, size_t size, unsigned int flags);
cudaError cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
cudaError cudaMalloc3D(cudaPitchedPtr* pointer, cudaExtent extent);
cudaError cudaFree(void* pointer);
cudaError cudaFreeHost(void* pointer);
cudaError cudaMemGetInfo(size_t* free, size_t* total);
cudaError cudaHostRegister(void* pointer, size_t size, unsigned int flags);
cudaError cudaHostUnregister(void* pointer);
cudaError cudaHostGetDevicePointer(void** mapped, void* host, unsigned int flags);
cudaError cudaHostGetFlags(unsigned int* flags, void* host);
cudaError cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer);
cudaError cudaMemAdvise(const void* pointer, size_t size, cudaMemoryAdvise advice, int device);
cudaError cudaGetSymbolAddress(void** pointer, const void* symbol);
cudaError cudaGetSymbolSize(size_t* size, const void* symbol);
cudaError cudaMallocAsync(void** pointer, size_t size, cudaStream_t stream);
cudaError cudaMallocFromPoolAsync(void** pointer, size_t size, cudaMemPool_t pool, cudaStream_t stream);
cudaError cudaFreeAsync(void* pointer, cudaStream_t stream);
cudaError cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties);
cudaError cudaMemPoolDestroy(cudaMemPool_t pool);
cudaError cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device);
cudaError cudaDeviceGetMemPool(cudaMemPool_t* pool, int device);
cudaError cudaDeviceSetMemPool(int device, cudaMemPool_t pool);
cudaError cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes_to_keep);
cudaError cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemcpy(void* to, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaMemcpyAsync(void* to, const void* from, size_t size, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t size);
cudaError cudaMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device, size_t size, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind);
cudaError cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy3D(const cudaMemcpy3DParms* copy);
cudaError cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpyToSymbol(const void* symbol, const void* from, size_t size, size_t offset ANYCHIP_DEFAULT(0), cudaMemcpyKind kind ANYCHIP_DEFAULT(cudaMemcpyHostToDevice));
cudaError cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t size, size_t offset, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpyFromSymbol(void* to, const void* symbol, size_t size, size_t offset ANYCHIP_DEFAULT(0), cudaMemcpyKind kind ANYCHIP_DEFAULT(cudaMemcpyDeviceToHost));
cudaError cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t size, size_t offset, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemset(void* to, int value, size_t size);
cudaError cudaMemsetAsync(void* to, int value, size_t size, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemset2D(void* to, size_t pitch, int value, size_t width, size_t height);
cudaError cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent);
cudaError cudaMemset3DAsync(cudaPitchedPtr to, int value, cudaExtent extent, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemPrefetchAsync(const void* pointer, size_t size, int device, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(cudaMemAttachSingle));
cudaError cudaStreamCreate(cudaStream_t* stream);
cudaError cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned int flags);
cudaError cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned int flags, int priority);
cudaError cudaStreamDestroy(cudaStream_t stream);
cudaError cudaStreamSynchronize(cudaStream_t stream);
cudaError cudaStreamQuery(cudaStream_t stream);
cudaError cudaStreamGetFlags(cudaStream_t stream, unsigned int* flags);
cudaError cudaStreamGetPriority(cudaStream_t stream, int* priority);
cudaError cudaStreamGetId(cudaStream_t stream, unsigned long long* id);
cudaError cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status);
cudaError cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data);
cudaError cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data, unsigned int flags);
cudaError cudaEventCreate(cudaEvent_t* event);
cudaError cudaEventCreateWithFlags(cudaEvent_t* event, unsigned int flags);
cudaError cudaEventDestroy(cudaEvent_t event);
cudaError cudaEventRecord(cudaEvent_t event, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaEventSynchronize(cudaEvent_t event);
cudaError cudaEventQuery(cudaEvent_t event);
cudaError cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end);
cudaError cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* kernel, void** arguments);
cudaError cudaFuncGetAttributes(cudaFuncAttributes* out, const void* kernel);
cudaError cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value);
cudaError cudaFuncSetCacheConfig(const void* kernel, cudaFuncCache preference);
cudaError cudaFuncSetSharedMemConfig(const void* kernel, cudaSharedMemConfig size);
cudaError cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
cudaError cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned int flags);
cudaError cudaAnychipBestBlockSize(int* grid_size, int* block_size, const void* kernel, anychip_shared_bytes_t shared_bytes, void* context, int limit);

#ifdef ANYCHIP_PER_THREAD_STREAM
cudaError cudaMallocAsync_ptsz(void** pointer, size_t size, cudaStream_t stream);
cudaError cudaMallocFromPoolAsync_ptsz(void** pointer, size_t size, cudaMemPool_t pool, cudaStream_t stream);
cudaError cudaFreeAsync_ptsz(void* pointer, cudaStream_t stream);
cudaError cudaMemPoolCreate_ptsz(cudaMemPool_t* pool, const cudaMemPoolProps* properties);
cudaError cudaMemPoolDestroy_ptsz(cudaMemPool_t pool);
cudaError cudaDeviceGetDefaultMemPool_ptsz(cudaMemPool_t* pool, int device);
cudaError cudaDeviceGetMemPool_ptsz(cudaMemPool_t* pool, int device);
cudaError cudaDeviceSetMemPool_ptsz(int device, cudaMemPool_t pool);
cudaError cudaMemPoolTrimTo_ptsz(cudaMemPool_t pool, size_t bytes_to_keep);
cudaError cudaMemPoolSetAttribute_ptsz(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemPoolGetAttribute_ptsz(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemcpy_ptsz(void* to, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaMemcpyAsync_ptsz(void* to, const void* from, size_t size, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpyPeer_ptsz(void* to, int to_device, const void* from, int from_device, size_t size);
cudaError cudaMemcpyPeerAsync_ptsz(void* to, int to_device, const void* from, int from_device, size_t size, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy2D_ptsz(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind);
cudaError cudaMemcpy2DAsync_ptsz(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy3D_ptsz(const cudaMemcpy3DParms* copy);
cudaError cudaMemcpy3DAsync_ptsz(const cudaMemcpy3DParms* copy, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpyToSymbol_ptsz(const void* symbol, const void* from, size_t size, size_t offset ANYCHIP_DEFAULT(0), cudaMemcpyKind kind ANYCHIP_DEFAULT(cudaMemcpyHostToDevice));
cudaError cudaMemcpyToSymbolAsync_ptsz(const void* symbol, const void* from, size_t size, size_t offset, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpyFromSymbol_ptsz(void* to, const void* symbol, size_t size, size_t offset ANYCHIP_DEFAULT(0), cudaMemcpyKind kind ANYCHIP_DEFAULT(cudaMemcpyDeviceToHost));
cudaError cudaMemcpyFromSymbolAsync_ptsz(void* to, const void* symbol, size_t size, size_t offset, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemset_ptsz(void* to, int value, size_t size);
cudaError cudaMemsetAsync_ptsz(void* to, int value, size_t size, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemset2D_ptsz(void* to, size_t pitch, int value, size_t width, size_t height);
cudaError cudaMemset2DAsync_ptsz(void* to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemset3D_ptsz(cudaPitchedPtr to, int value, cudaExtent extent);
cudaError cudaMemset3DAsync_ptsz(cudaPitchedPtr to, int value, cudaExtent extent, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemPrefetchAsync_ptsz(const void* pointer, size_t size, int device, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaStreamAttachMemAsync_ptsz(cudaStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(cudaMemAttachSingle));
cudaError cudaStreamCreate_ptsz(cudaStream_t* stream);
cudaError cudaStreamCreateWithFlags_ptsz(cudaStream_t* stream, unsigned int flags);
cudaError cudaStreamCreateWithPriority_ptsz(cudaStream_t* stream, unsigned int flags, int priority);
cudaError cudaStreamDestroy_ptsz(cudaStream_t stream);
cudaError cudaStreamSynchronize_ptsz(cudaStream_t stream);
cudaError cudaStreamQuery_ptsz(cudaStream_t stream);
cudaError cudaStreamGetFlags_ptsz(cudaStream_t stream, unsigned int* flags);
cudaError cudaStreamGetPriority_ptsz(cudaStream_t stream, int* priority);
cudaError cudaStreamGetId_ptsz(cudaStream_t stream, unsigned long long* id);
cudaError cudaStreamIsCapturing_ptsz(cudaStream_t stream, cudaStreamCaptureStatus* status);
cudaError cudaStreamWaitEvent_ptsz(cudaStream_t stream, cudaEvent_t event, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaLaunchHostFunc_ptsz(cudaStream_t stream, cudaHostFn_t function, void* data);
cudaError cudaStreamAddCallback_ptsz(cudaStream_t stream, cudaStreamCallback_t callback, void* data, unsigned int flags);
cudaError cudaEventCreate_ptsz(cudaEvent_t* event);
cudaError cudaEventCreateWithFlags_ptsz(cudaEvent_t* event, unsigned int flags);
cudaError cudaEventDestroy_ptsz(cudaEvent_t event);
cudaError cudaEventRecord_ptsz(cudaEvent_t event, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaEventRecordWithFlags_ptsz(cudaEvent_t event, cudaStream_t stream ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaEventSynchronize_ptsz(cudaEvent_t event);
cudaError cudaEventQuery_ptsz(cudaEvent_t event);
cudaError cudaEventElapsedTime_ptsz(float* milliseconds, cudaEvent_t start, cudaEvent_t end);
cudaError cudaLaunchKernel_ptsz(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaLaunchCooperativeKernel_ptsz(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes ANYCHIP_DEFAULT(0), cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaLaunchKernelExC_ptsz(const cudaLaunchConfig_t* config, const void* kernel, void** arguments);
cudaError cudaFuncGetAttributes_ptsz(cudaFuncAttributes* out, const void* kernel);
cudaError cudaFuncSetAttribute_ptsz(const void* kernel, cudaFuncAttribute attribute, int value);
cudaError cudaFuncSetCacheConfig_ptsz(const void* kernel, cudaFuncCache preference);
cudaError cudaFuncSetSharedMemConfig_ptsz(const void* kernel, cudaSharedMemConfig size);
cudaError cudaOccupancyMaxActiveBlocksPerMultiprocessor_ptsz(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
cudaError cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned int flags);
cudaError cudaAnychipBestBlockSize_ptsz(int* grid_size, int* block_size, const void* kernel, anychip_shared_bytes_t shared_bytes, void* context, int limit);

#define cudaMallocAsync cudaMallocAsync_ptsz
#define cudaMallocFromPoolAsync cudaMallocFromPoolAsync_ptsz
#define cudaFreeAsync cudaFreeAsync_ptsz
#define cudaMemPoolCreate cudaMemPoolCreate_ptsz
#define cudaMemPoolDestroy cudaMemPoolDestroy_ptsz
#define cudaDeviceGetDefaultMemPool cudaDeviceGetDefaultMemPool_ptsz
#define cudaDeviceGetMemPool cudaDeviceGetMemPool_ptsz
#define cudaDeviceSetMemPool cudaDeviceSetMemPool_ptsz
#define cudaMemPoolTrimTo cudaMemPoolTrimTo_ptsz
#define cudaMemPoolSetAttribute cudaMemPoolSetAttribute_ptsz
#define cudaMemPoolGetAttribute cudaMemPoolGetAttribute_ptsz
#define cudaMemcpy cudaMemcpy_ptsz
#define cudaMemcpyAsync cudaMemcpyAsync_ptsz
#define cudaMemcpyPeer cudaMemcpyPeer_ptsz
#define cudaMemcpyPeerAsync cudaMemcpyPeerAsync_ptsz
#define cudaMemcpy2D cudaMemcpy2D_ptsz
#define cudaMemcpy2DAsync cudaMemcpy2DAsync_ptsz
#define cudaMemcpy3D cudaMemcpy3D_ptsz
#define cudaMemcpy3DAsync cudaMemcpy3DAsync_ptsz
#define cudaMemcpyToSymbol cudaMemcpyToSymbol_ptsz
#define cudaMemcpyToSymbolAsync cudaMemcpyToSymbolAsync_ptsz
#define cudaMemcpyFromSymbol cudaMemcpyFromSymbol_ptsz
#define cudaMemcpyFromSymbolAsync cudaMemcpyFromSymbolAsync_ptsz
#define cudaMemset cudaMemset_ptsz
#define cudaMemsetAsync cudaMemsetAsync_ptsz
#define cudaMemset2D cudaMemset2D_ptsz
#define cudaMemset2DAsync cudaMemset2DAsync_ptsz
#define cudaMemset3D cudaMemset3D_ptsz
#define cudaMemset3DAsync cudaMemset3DAsync_ptsz
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
#define cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
#define cudaStreamCreate cudaStreamCreate_ptsz
#define cudaStreamCreateWithFlags cudaStreamCreateWithFlags_ptsz
#define cudaStreamCreateWithPriority cudaStreamCreateWithPriority_ptsz
#define cudaStreamDestroy cudaStreamDestroy_ptsz
#define cudaStreamSynchronize cudaStreamSynchronize_ptsz
#define cudaStreamQuery cudaStreamQuery_ptsz
#define cudaStreamGetFlags cudaStreamGetFlags_ptsz
#define cudaStreamGetPriority cudaStreamGetPriority_ptsz
#define cudaStreamGetId cudaStreamGetId_ptsz
#define cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
#define cudaStreamWaitEvent cudaStreamWaitEvent_ptsz
#define cudaLaunchHostFunc cudaLaunchHostFunc_ptsz
#define cudaStreamAddCallback cudaStreamAddCallback_ptsz
#define cudaEventCreate cudaEventCreate_ptsz
#define cudaEventCreateWithFlags cudaEventCreateWithFlags_ptsz
#define cudaEventDestroy cudaEventDestroy_ptsz
#define cudaEventRecord cudaEventRecord_ptsz
#define cudaEventRecordWithFlags cudaEventRecordWithFlags_ptsz
#define cudaEventSynchronize cudaEventSynchronize_ptsz
#define cudaEventQuery cudaEventQuery_ptsz
#define cudaEventElapsedTime cudaEventElapsedTime_ptsz
#define cudaLaunchKernel cudaLaunchKernel_ptsz
#define cudaLaunchCooperativeKernel cudaLaunchCooperativeKernel_ptsz
#define cudaLaunchKernelExC cudaLaunchKernelExC_ptsz
#define cudaFuncGetAttributes cudaFuncGetAttributes_ptsz
#define cudaFuncSetAttribute cudaFuncSetAttribute_ptsz
#define cudaFuncSetCacheConfig cudaFuncSetCacheConfig_ptsz
#define cudaFuncSetSharedMemConfig cudaFuncSetSharedMemConfig_ptsz
#define cudaOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxActiveBlocksPerMultiprocessor_ptsz
#define cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz
#define cudaAnychipBestBlockSize cudaAnychipBestBlockSize_ptsz
#endif
