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
hipError_t hipDeviceGetUuid(hipUUID* uuid, int device);
hipError_t hipDeviceGetName(char* name, int length, int device);
hipError_t hipDeviceTotalMem(size_t* bytes, int device);
hipError_t hipDeviceComputeCapability(int* major, int* minor, int device);
hipError_t hipDeviceGetPCIBusId(char* id, int length, int device);
hipError_t hipDeviceGetByPCIBusId(int* device, const char* id);
hipError_t hipDeviceSynchronize(void);
hipError_t hipCtxSynchronize(void);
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
hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute, int device, int peer);
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned int flags);
hipError_t hipDeviceDisablePeerAccess(int peer);
hipError_t hipProfilerStart(void);
hipError_t hipProfilerStop(void);
hipError_t hipDrvGetErrorName(hipError_t error, const char** name);
hipError_t hipDrvGetErrorString(hipError_t error, const char** text);
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, int device);
hipError_t hipDevicePrimaryCtxRelease(int device);
hipError_t hipDevicePrimaryCtxReset(int device);
hipError_t hipDevicePrimaryCtxSetFlags(int device, unsigned int flags);
hipError_t hipDevicePrimaryCtxGetState(int device, unsigned int* flags, int* is_active);
hipError_t hipCtxCreate(hipCtx_t* context, unsigned int flags, int device);
hipError_t hipCtxDestroy(hipCtx_t context);
hipError_t hipCtxPushCurrent(hipCtx_t context);
hipError_t hipCtxPopCurrent(hipCtx_t* context);
hipError_t hipCtxSetCurrent(hipCtx_t context);
hipError_t hipCtxGetCurrent(hipCtx_t* context);
hipError_t hipCtxGetDevice(int* device);
hipError_t hipCtxGetFlags(unsigned int* flags);
hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned int flags);
hipError_t hipCtxDisablePeerAccess(hipCtx_t peer);
hipError_t hipMalloc(void** pointer, size_t size);
hipError_t hipExtMallocWithFlags(void** pointer, size_t size, unsigned int flags);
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
hipError_t hipMemGetAddressRange(hipDeviceptr_t* base, size_t* size, hipDeviceptr_t pointer);
hipError_t hipMemPtrGetInfo(void* pointer, size_t* size);
hipError_t hipPointerGetAttribute(void* data, hipPointer_attribute attribute, hipDeviceptr_t pointer);
hipError_t hipDrvPointerGetAttributes(unsigned int count, const hipPointer_attribute* attributes, void* const* data, hipDeviceptr_t pointer);
hipError_t hipMemAllocPitch(hipDeviceptr_t* pointer, size_t* pitch, size_t width, size_t height, unsigned int element);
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
hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* descriptions, size_t count);
hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool, const hipMemLocation* location);
hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep);
hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* token, void* pointer);
hipError_t hipIpcOpenMemHandle(void** pointer, hipIpcMemHandle_t token, unsigned int flags);
hipError_t hipIpcCloseMemHandle(void* pointer);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* token, hipEvent_t event);
hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t token);
hipError_t hipMemPoolExportToShareableHandle(void* file, hipMemPool_t pool, hipMemAllocationHandleType kind, unsigned int flags);
hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t* pool, void* file, hipMemAllocationHandleType kind, unsigned int flags);
hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData* token, void* pointer);
hipError_t hipMemPoolImportPointer(void** pointer, hipMemPool_t pool, const hipMemPoolPtrExportData* token);
hipError_t hipMemGetAllocationGranularity(size_t* bytes, const hipMemAllocationProp* properties, hipMemAllocationGranularity_flags option);
hipError_t hipMemAddressReserve(hipDeviceptr_t* pointer, size_t size, size_t align, hipDeviceptr_t wanted, unsigned long long flags);
hipError_t hipMemAddressFree(hipDeviceptr_t pointer, size_t size);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* block, size_t size, const hipMemAllocationProp* properties, unsigned long long flags);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t block);
hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* block, void* pointer);
hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* properties, hipMemGenericAllocationHandle_t block);
hipError_t hipMemExportToShareableHandle(void* file, hipMemGenericAllocationHandle_t block, hipMemAllocationHandleType kind, unsigned long long flags);
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* block, void* file, hipMemAllocationHandleType kind);
hipError_t hipMemMap(hipDeviceptr_t pointer, size_t size, size_t offset, hipMemGenericAllocationHandle_t block, unsigned long long flags);
hipError_t hipMemUnmap(hipDeviceptr_t pointer, size_t size);
hipError_t hipMemSetAccess(hipDeviceptr_t pointer, size_t size, const hipMemAccessDesc* descriptions, size_t count);
hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location, hipDeviceptr_t pointer);
hipError_t hipMemAdvise(const void* pointer, size_t size, hipMemoryAdvise advice, int device);
hipError_t hipMemPrefetchAsync(const void* pointer, size_t size, int device, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemRangeGetAttribute(void* data, size_t bytes, hipMemRangeAttribute attribute, const void* pointer, size_t size);
hipError_t hipMemRangeGetAttributes(void* const* data, const size_t* bytes, const hipMemRangeAttribute* attributes, size_t count, const void* pointer, size_t size);
hipError_t hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID id, const hipLaunchAttributeValue* value);
hipError_t hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID id, hipLaunchAttributeValue* value);
hipError_t hipStreamCopyAttributes(hipStream_t to, hipStream_t from);
hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipLaunchAttributeID id, const hipLaunchAttributeValue* value);
hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node, hipLaunchAttributeID id, hipLaunchAttributeValue* value);
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t from, hipGraphNode_t to);
hipError_t hipMemcpy(void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyWithStream(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void* from, size_t size);
hipError_t hipMemcpyDtoH(void* to, hipDeviceptr_t from, size_t size);
hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t size);
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t size, hipStream_t stream);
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
hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count);
hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count);
hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count);
hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height);
hipError_t hipMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent);
hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(hipMemAttachSingle));
hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* channels, size_t width, size_t height ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* channels, hipExtent extent, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipFreeArray(hipArray_t array);
hipError_t hipArrayDestroy(hipArray_t array);
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t* array, const hipChannelFormatDesc* channels, hipExtent extent, unsigned int levels, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipGetMipmappedArrayLevel(hipArray_t* array, hipMipmappedArray_t all, unsigned int level);
hipError_t hipMipmappedArrayGetLevel(hipArray_t* array, hipMipmappedArray_t all, unsigned int level);
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t array);
hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t array);
hipError_t hipGetChannelDesc(hipChannelFormatDesc* channels, hipArray_t array);
hipError_t hipArrayGetInfo(hipChannelFormatDesc* channels, hipExtent* extent, unsigned int* flags, hipArray_t array);
hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy2DFromArray(void* to, size_t pitch, hipArray_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DFromArrayAsync(void* to, size_t pitch, hipArray_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind ANYCHIP_DEFAULT(hipMemcpyDeviceToDevice));
hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipMemcpyFromArray(void* to, hipArray_t from, size_t x, size_t y, size_t size, hipMemcpyKind kind);
hipError_t hipCreateTextureObject(unsigned long long* texture, const hipResourceDesc* resource, const hipTextureDesc* options, const hipResourceViewDesc* view);
hipError_t hipCreateSurfaceObject(unsigned long long* surface, const hipResourceDesc* resource);
hipError_t hipDestroyTextureObject(unsigned long long object);
hipError_t hipDestroySurfaceObject(unsigned long long object);
hipError_t hipTexObjectDestroy(unsigned long long object);
hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* view, unsigned long long texture);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource, unsigned long long object);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* options, unsigned long long texture);
hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* shape);
hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape);
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape, unsigned int levels);
hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* shape, hipArray_t array);
hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* shape, hipArray_t array);
hipError_t hipMemcpyParam2D(const hip_Memcpy2D* copy);
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* copy);
hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* copy, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* copy);
hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* copy, hipStream_t stream);
hipError_t hipMemcpyHtoA(hipArray_t to, size_t offset, const void* from, size_t size);
hipError_t hipMemcpyAtoH(void* to, hipArray_t from, size_t offset, size_t size);
hipError_t hipMemcpyHtoAAsync(hipArray_t to, size_t offset, const void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyAtoHAsync(void* to, hipArray_t from, size_t offset, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoA(hipArray_t to, size_t offset, hipDeviceptr_t from, size_t size);
hipError_t hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t offset, size_t size);
hipError_t hipMemcpyAtoA(hipArray_t to, size_t to_offset, hipArray_t from, size_t offset, size_t size);
hipError_t hipTexObjectCreate(unsigned long long* texture, const HIP_RESOURCE_DESC* resource, const HIP_TEXTURE_DESC* options, const void* view);
hipError_t hipBindTexture(size_t* offset, const textureReference* reference, const void* pointer, const hipChannelFormatDesc* channels, size_t size ANYCHIP_DEFAULT(UINT_MAX));
hipError_t hipBindTexture2D(size_t* offset, const textureReference* reference, const void* pointer, const hipChannelFormatDesc* channels, size_t width, size_t height, size_t pitch);
hipError_t hipBindTextureToArray(const textureReference* reference, hipArray_const_t array, const hipChannelFormatDesc* channels);
hipError_t hipBindTextureToMipmappedArray(const textureReference* reference, hipMipmappedArray_t array, const hipChannelFormatDesc* channels);
hipError_t hipUnbindTexture(const textureReference* reference);
hipError_t hipGetTextureAlignmentOffset(size_t* offset, const textureReference* reference);
hipError_t hipModuleGetTexRef(textureReference** reference, hipModule_t module, const char* name);
hipError_t hipTexRefSetArray(textureReference* reference, hipArray_const_t array, unsigned int flags);
hipError_t hipTexRefSetAddress(size_t* offset, textureReference* reference, hipDeviceptr_t pointer, size_t size);
hipError_t hipTexRefSetAddress2D(textureReference* reference, const HIP_ARRAY_DESCRIPTOR* shape, hipDeviceptr_t pointer, size_t pitch);
hipError_t hipTexRefSetAddressMode(textureReference* reference, int axis, hipTextureAddressMode mode);
hipError_t hipTexRefSetFilterMode(textureReference* reference, hipTextureFilterMode mode);
hipError_t hipTexRefSetFormat(textureReference* reference, hipArray_Format format, int count);
hipError_t hipTexRefSetFlags(textureReference* reference, unsigned int flags);
hipError_t hipStreamCreate(hipStream_t* stream);
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned int flags);
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned int flags, int priority);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int* flags);
hipError_t hipStreamGetPriority(hipStream_t stream, int* priority);
hipError_t hipStreamGetDevice(hipStream_t stream, int* device);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned int flags);
hipError_t hipStreamWriteValue32(hipStream_t stream, hipDeviceptr_t pointer, unsigned int value, unsigned int flags);
hipError_t hipStreamWriteValue64(hipStream_t stream, hipDeviceptr_t pointer, unsigned long long value, unsigned int flags);
hipError_t hipStreamWaitValue32(hipStream_t stream, hipDeviceptr_t pointer, unsigned int value, unsigned int flags, unsigned int mask ANYCHIP_DEFAULT(0xffffffffu));
hipError_t hipStreamWaitValue64(hipStream_t stream, hipDeviceptr_t pointer, unsigned long long value, unsigned int flags, unsigned long long mask ANYCHIP_DEFAULT(~0ull));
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
hipError_t hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, hipStream_t stream, hipEvent_t start, hipEvent_t stop, int flags);
hipError_t hipExtLaunchMultiKernelMultiDevice(const hipLaunchParams* launches, int count, unsigned int flags);
hipError_t hipFuncGetAttributes(hipFuncAttributes* out, const void* kernel);
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value);
hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t preference);
hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig size);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned int flags);
hipError_t hipAnychipBestBlockSize(int* grid_size, int* block_size, const void* kernel, anychip_shared_bytes_t shared_bytes, void* context, int limit);
hipError_t hipModuleLoad(hipModule_t* module, const char* path);
hipError_t hipModuleLoadData(hipModule_t* module, const void* image);
hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned int count, const hipJitOption* options, void* const* values);
hipError_t hipModuleUnload(hipModule_t module);
hipError_t hipModuleGetFunction(hipFunction_t* kernel, hipModule_t module, const char* name);
hipError_t hipModuleGetGlobal(hipDeviceptr_t* pointer, size_t* size, hipModule_t module, const char* name);
hipError_t hipGetFuncBySymbol(hipFunction_t* kernel, const void* symbol);
hipError_t hipModuleLaunchKernel(hipFunction_t kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, hipStream_t stream, void** values, void** extra);
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, hipStream_t stream, void** values);
hipError_t hipExtModuleLaunchKernel(hipFunction_t kernel, unsigned int all_x, unsigned int all_y, unsigned int all_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, size_t shared_bytes, hipStream_t stream, void** values, void** extra, hipEvent_t start ANYCHIP_DEFAULT(0), hipEvent_t stop ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t kernel);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, hipFunction_t kernel, int block_size, size_t shared_bytes);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, hipFunction_t kernel, int block_size, size_t shared_bytes, unsigned int flags);
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, hipFunction_t kernel, size_t shared_bytes, int limit);
hipError_t hipGetBackendNativeHandles(size_t stream, size_t* handles, int* count);
hipError_t hipInitFromNativeHandles(const size_t* handles, int count);
hipError_t hipGraphCreate(hipGraph_t* graph, unsigned int flags);
hipError_t hipGraphDestroy(hipGraph_t graph);
hipError_t hipGraphClone(hipGraph_t* copy, hipGraph_t graph);
hipError_t hipGraphNodeFindInClone(hipGraphNode_t* node, hipGraphNode_t original, hipGraph_t copy);
hipError_t hipGraphDestroyNode(hipGraphNode_t node);
hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* count);
hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t count);
hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t count);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags ANYCHIP_DEFAULT(0));
hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* node, char* log, size_t size);
hipError_t hipGraphExecDestroy(hipGraphExec_t executable);
hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long* flags);
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipDeviceGraphMemTrim(int device);
hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t* node, hipGraphExecUpdateResult* result);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned int is_enabled);
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned int* is_enabled);
hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* kind);
hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, const hipKernelNodeParams* parameters);
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* parameters);
hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, const hipKernelNodeParams* parameters);
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, const hipMemcpy3DParms* parameters);
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* parameters);
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, const hipMemcpy3DParms* parameters);
hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t executable, hipGraphNode_t node, void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind);
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind);
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node, const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind);
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind);
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind);
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node, void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind);
hipError_t hipGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, const hipMemsetParams* parameters);
hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* parameters);
hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, const hipMemsetParams* parameters);
hipError_t hipGraphAddHostNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, const hipHostNodeParams* parameters);
hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* parameters);
hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, const hipHostNodeParams* parameters);
hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, hipEvent_t event);
hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, hipEvent_t event);
hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count);
hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, hipGraph_t child);
hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, hipGraph_t child);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, hipMemAllocNodeParams* parameters);
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, void* pointer);
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* parameters);
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* parameters);
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* parameters);
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* parameters);
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* parameters);
hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* pointer);
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* graph);
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event);
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event);
hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, size_t count, hipGraphNodeParams* parameters);
hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* parameters);
hipError_t hipGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, hipGraphNodeParams* parameters);
hipError_t hipUserObjectCreate(hipUserObject_t* object, void* data, hipHostFn_t destructor, unsigned int count, unsigned int flags);
hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1));
hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1));
hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1));
hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute, void* value);
hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute, void* value);
hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned int flags);
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* after, const void* data, size_t count, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status);
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id);
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id ANYCHIP_DEFAULT(0), hipGraph_t* graph ANYCHIP_DEFAULT(0), const hipGraphNode_t** dependencies ANYCHIP_DEFAULT(0), size_t* count ANYCHIP_DEFAULT(0));
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, const hipGraphNode_t* after, size_t count, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode);

#ifdef ANYCHIP_PER_THREAD_STREAM
hipError_t hipMallocAsync_ptsz(void** pointer, size_t size, hipStream_t stream);
hipError_t hipMallocFromPoolAsync_ptsz(void** pointer, size_t size, hipMemPool_t pool, hipStream_t stream);
hipError_t hipFreeAsync_ptsz(void* pointer, hipStream_t stream);
hipError_t hipMemPoolCreate_ptsz(hipMemPool_t* pool, const hipMemPoolProps* properties);
hipError_t hipMemPoolDestroy_ptsz(hipMemPool_t pool);
hipError_t hipDeviceGetDefaultMemPool_ptsz(hipMemPool_t* pool, int device);
hipError_t hipDeviceGetMemPool_ptsz(hipMemPool_t* pool, int device);
hipError_t hipDeviceSetMemPool_ptsz(int device, hipMemPool_t pool);
hipError_t hipMemPoolSetAccess_ptsz(hipMemPool_t pool, const hipMemAccessDesc* descriptions, size_t count);
hipError_t hipMemPoolGetAccess_ptsz(hipMemAccessFlags* flags, hipMemPool_t pool, const hipMemLocation* location);
hipError_t hipMemPoolTrimTo_ptsz(hipMemPool_t pool, size_t bytes_to_keep);
hipError_t hipMemPoolSetAttribute_ptsz(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemPoolGetAttribute_ptsz(hipMemPool_t pool, hipMemPoolAttr attribute, void* value);
hipError_t hipMemAdvise_ptsz(const void* pointer, size_t size, hipMemoryAdvise advice, int device);
hipError_t hipMemPrefetchAsync_ptsz(const void* pointer, size_t size, int device, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemRangeGetAttribute_ptsz(void* data, size_t bytes, hipMemRangeAttribute attribute, const void* pointer, size_t size);
hipError_t hipMemRangeGetAttributes_ptsz(void* const* data, const size_t* bytes, const hipMemRangeAttribute* attributes, size_t count, const void* pointer, size_t size);
hipError_t hipStreamSetAttribute_ptsz(hipStream_t stream, hipLaunchAttributeID id, const hipLaunchAttributeValue* value);
hipError_t hipStreamGetAttribute_ptsz(hipStream_t stream, hipLaunchAttributeID id, hipLaunchAttributeValue* value);
hipError_t hipStreamCopyAttributes_ptsz(hipStream_t to, hipStream_t from);
hipError_t hipGraphKernelNodeSetAttribute_ptsz(hipGraphNode_t node, hipLaunchAttributeID id, const hipLaunchAttributeValue* value);
hipError_t hipGraphKernelNodeGetAttribute_ptsz(hipGraphNode_t node, hipLaunchAttributeID id, hipLaunchAttributeValue* value);
hipError_t hipGraphKernelNodeCopyAttributes_ptsz(hipGraphNode_t from, hipGraphNode_t to);
hipError_t hipMemcpy_ptsz(void* to, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipMemcpyAsync_ptsz(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpyWithStream_ptsz(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipMemcpyHtoD_ptsz(hipDeviceptr_t to, const void* from, size_t size);
hipError_t hipMemcpyDtoH_ptsz(void* to, hipDeviceptr_t from, size_t size);
hipError_t hipMemcpyDtoD_ptsz(hipDeviceptr_t to, hipDeviceptr_t from, size_t size);
hipError_t hipMemcpyHtoDAsync_ptsz(hipDeviceptr_t to, const void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoHAsync_ptsz(void* to, hipDeviceptr_t from, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoDAsync_ptsz(hipDeviceptr_t to, hipDeviceptr_t from, size_t size, hipStream_t stream);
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
hipError_t hipMemsetD8_ptsz(hipDeviceptr_t to, unsigned char value, size_t count);
hipError_t hipMemsetD8Async_ptsz(hipDeviceptr_t to, unsigned char value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD16_ptsz(hipDeviceptr_t to, unsigned short value, size_t count);
hipError_t hipMemsetD16Async_ptsz(hipDeviceptr_t to, unsigned short value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemsetD32_ptsz(hipDeviceptr_t to, int value, size_t count);
hipError_t hipMemsetD32Async_ptsz(hipDeviceptr_t to, int value, size_t count, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset2D_ptsz(void* to, size_t pitch, int value, size_t width, size_t height);
hipError_t hipMemset2DAsync_ptsz(void* to, size_t pitch, int value, size_t width, size_t height, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemset3D_ptsz(hipPitchedPtr to, int value, hipExtent extent);
hipError_t hipMemset3DAsync_ptsz(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipStreamAttachMemAsync_ptsz(hipStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(hipMemAttachSingle));
hipError_t hipMallocArray_ptsz(hipArray_t* array, const hipChannelFormatDesc* channels, size_t width, size_t height ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipMalloc3DArray_ptsz(hipArray_t* array, const hipChannelFormatDesc* channels, hipExtent extent, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipFreeArray_ptsz(hipArray_t array);
hipError_t hipArrayDestroy_ptsz(hipArray_t array);
hipError_t hipMallocMipmappedArray_ptsz(hipMipmappedArray_t* array, const hipChannelFormatDesc* channels, hipExtent extent, unsigned int levels, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipGetMipmappedArrayLevel_ptsz(hipArray_t* array, hipMipmappedArray_t all, unsigned int level);
hipError_t hipMipmappedArrayGetLevel_ptsz(hipArray_t* array, hipMipmappedArray_t all, unsigned int level);
hipError_t hipFreeMipmappedArray_ptsz(hipMipmappedArray_t array);
hipError_t hipMipmappedArrayDestroy_ptsz(hipMipmappedArray_t array);
hipError_t hipGetChannelDesc_ptsz(hipChannelFormatDesc* channels, hipArray_t array);
hipError_t hipArrayGetInfo_ptsz(hipChannelFormatDesc* channels, hipExtent* extent, unsigned int* flags, hipArray_t array);
hipError_t hipMemcpy2DToArray_ptsz(hipArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DToArrayAsync_ptsz(hipArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy2DFromArray_ptsz(void* to, size_t pitch, hipArray_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DFromArrayAsync_ptsz(void* to, size_t pitch, hipArray_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipMemcpy2DArrayToArray_ptsz(hipArray_t to, size_t to_x, size_t to_y, hipArray_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind ANYCHIP_DEFAULT(hipMemcpyDeviceToDevice));
hipError_t hipMemcpyToArray_ptsz(hipArray_t to, size_t x, size_t y, const void* from, size_t size, hipMemcpyKind kind);
hipError_t hipMemcpyFromArray_ptsz(void* to, hipArray_t from, size_t x, size_t y, size_t size, hipMemcpyKind kind);
hipError_t hipArrayCreate_ptsz(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* shape);
hipError_t hipArray3DCreate_ptsz(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape);
hipError_t hipMipmappedArrayCreate_ptsz(hipMipmappedArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape, unsigned int levels);
hipError_t hipArrayGetDescriptor_ptsz(HIP_ARRAY_DESCRIPTOR* shape, hipArray_t array);
hipError_t hipArray3DGetDescriptor_ptsz(HIP_ARRAY3D_DESCRIPTOR* shape, hipArray_t array);
hipError_t hipMemcpyParam2D_ptsz(const hip_Memcpy2D* copy);
hipError_t hipDrvMemcpy2DUnaligned_ptsz(const hip_Memcpy2D* copy);
hipError_t hipMemcpyParam2DAsync_ptsz(const hip_Memcpy2D* copy, hipStream_t stream ANYCHIP_DEFAULT(0));
hipError_t hipDrvMemcpy3D_ptsz(const HIP_MEMCPY3D* copy);
hipError_t hipDrvMemcpy3DAsync_ptsz(const HIP_MEMCPY3D* copy, hipStream_t stream);
hipError_t hipMemcpyHtoA_ptsz(hipArray_t to, size_t offset, const void* from, size_t size);
hipError_t hipMemcpyAtoH_ptsz(void* to, hipArray_t from, size_t offset, size_t size);
hipError_t hipMemcpyHtoAAsync_ptsz(hipArray_t to, size_t offset, const void* from, size_t size, hipStream_t stream);
hipError_t hipMemcpyAtoHAsync_ptsz(void* to, hipArray_t from, size_t offset, size_t size, hipStream_t stream);
hipError_t hipMemcpyDtoA_ptsz(hipArray_t to, size_t offset, hipDeviceptr_t from, size_t size);
hipError_t hipMemcpyAtoD_ptsz(hipDeviceptr_t to, hipArray_t from, size_t offset, size_t size);
hipError_t hipMemcpyAtoA_ptsz(hipArray_t to, size_t to_offset, hipArray_t from, size_t offset, size_t size);
hipError_t hipTexObjectCreate_ptsz(unsigned long long* texture, const HIP_RESOURCE_DESC* resource, const HIP_TEXTURE_DESC* options, const void* view);
hipError_t hipStreamCreate_ptsz(hipStream_t* stream);
hipError_t hipStreamCreateWithFlags_ptsz(hipStream_t* stream, unsigned int flags);
hipError_t hipStreamCreateWithPriority_ptsz(hipStream_t* stream, unsigned int flags, int priority);
hipError_t hipStreamDestroy_ptsz(hipStream_t stream);
hipError_t hipStreamSynchronize_ptsz(hipStream_t stream);
hipError_t hipStreamQuery_ptsz(hipStream_t stream);
hipError_t hipStreamGetFlags_ptsz(hipStream_t stream, unsigned int* flags);
hipError_t hipStreamGetPriority_ptsz(hipStream_t stream, int* priority);
hipError_t hipStreamGetDevice_ptsz(hipStream_t stream, int* device);
hipError_t hipStreamWaitEvent_ptsz(hipStream_t stream, hipEvent_t event, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipLaunchHostFunc_ptsz(hipStream_t stream, hipHostFn_t function, void* data);
hipError_t hipStreamAddCallback_ptsz(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned int flags);
hipError_t hipStreamWriteValue32_ptsz(hipStream_t stream, hipDeviceptr_t pointer, unsigned int value, unsigned int flags);
hipError_t hipStreamWriteValue64_ptsz(hipStream_t stream, hipDeviceptr_t pointer, unsigned long long value, unsigned int flags);
hipError_t hipStreamWaitValue32_ptsz(hipStream_t stream, hipDeviceptr_t pointer, unsigned int value, unsigned int flags, unsigned int mask ANYCHIP_DEFAULT(0xffffffffu));
hipError_t hipStreamWaitValue64_ptsz(hipStream_t stream, hipDeviceptr_t pointer, unsigned long long value, unsigned int flags, unsigned long long mask ANYCHIP_DEFAULT(~0ull));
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
hipError_t hipExtLaunchKernel_ptsz(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, hipStream_t stream, hipEvent_t start, hipEvent_t stop, int flags);
hipError_t hipExtLaunchMultiKernelMultiDevice_ptsz(const hipLaunchParams* launches, int count, unsigned int flags);
hipError_t hipFuncGetAttributes_ptsz(hipFuncAttributes* out, const void* kernel);
hipError_t hipFuncSetAttribute_ptsz(const void* kernel, hipFuncAttribute attribute, int value);
hipError_t hipFuncSetCacheConfig_ptsz(const void* kernel, hipFuncCache_t preference);
hipError_t hipFuncSetSharedMemConfig_ptsz(const void* kernel, hipSharedMemConfig size);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor_ptsz(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned int flags);
hipError_t hipAnychipBestBlockSize_ptsz(int* grid_size, int* block_size, const void* kernel, anychip_shared_bytes_t shared_bytes, void* context, int limit);
hipError_t hipModuleLoad_ptsz(hipModule_t* module, const char* path);
hipError_t hipModuleLoadData_ptsz(hipModule_t* module, const void* image);
hipError_t hipModuleLoadDataEx_ptsz(hipModule_t* module, const void* image, unsigned int count, const hipJitOption* options, void* const* values);
hipError_t hipModuleUnload_ptsz(hipModule_t module);
hipError_t hipModuleGetFunction_ptsz(hipFunction_t* kernel, hipModule_t module, const char* name);
hipError_t hipModuleGetGlobal_ptsz(hipDeviceptr_t* pointer, size_t* size, hipModule_t module, const char* name);
hipError_t hipGetFuncBySymbol_ptsz(hipFunction_t* kernel, const void* symbol);
hipError_t hipModuleLaunchKernel_ptsz(hipFunction_t kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, hipStream_t stream, void** values, void** extra);
hipError_t hipModuleLaunchCooperativeKernel_ptsz(hipFunction_t kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, hipStream_t stream, void** values);
hipError_t hipExtModuleLaunchKernel_ptsz(hipFunction_t kernel, unsigned int all_x, unsigned int all_y, unsigned int all_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, size_t shared_bytes, hipStream_t stream, void** values, void** extra, hipEvent_t start ANYCHIP_DEFAULT(0), hipEvent_t stop ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipFuncGetAttribute_ptsz(int* value, hipFunction_attribute attribute, hipFunction_t kernel);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_ptsz(int* blocks, hipFunction_t kernel, int block_size, size_t shared_bytes);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz(int* blocks, hipFunction_t kernel, int block_size, size_t shared_bytes, unsigned int flags);
hipError_t hipModuleOccupancyMaxPotentialBlockSize_ptsz(int* grid_size, int* block_size, hipFunction_t kernel, size_t shared_bytes, int limit);
hipError_t hipGraphCreate_ptsz(hipGraph_t* graph, unsigned int flags);
hipError_t hipGraphDestroy_ptsz(hipGraph_t graph);
hipError_t hipGraphClone_ptsz(hipGraph_t* copy, hipGraph_t graph);
hipError_t hipGraphNodeFindInClone_ptsz(hipGraphNode_t* node, hipGraphNode_t original, hipGraph_t copy);
hipError_t hipGraphDestroyNode_ptsz(hipGraphNode_t node);
hipError_t hipGraphGetNodes_ptsz(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphGetRootNodes_ptsz(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphNodeGetDependencies_ptsz(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphNodeGetDependentNodes_ptsz(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count);
hipError_t hipGraphGetEdges_ptsz(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* count);
hipError_t hipGraphAddDependencies_ptsz(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t count);
hipError_t hipGraphRemoveDependencies_ptsz(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t count);
hipError_t hipGraphInstantiateWithFlags_ptsz(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags ANYCHIP_DEFAULT(0));
hipError_t hipGraphInstantiate_ptsz(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* node, char* log, size_t size);
hipError_t hipGraphExecDestroy_ptsz(hipGraphExec_t executable);
hipError_t hipGraphExecGetFlags_ptsz(hipGraphExec_t executable, unsigned long long* flags);
hipError_t hipGraphLaunch_ptsz(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphUpload_ptsz(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipDeviceGraphMemTrim_ptsz(int device);
hipError_t hipGraphExecUpdate_ptsz(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t* node, hipGraphExecUpdateResult* result);
hipError_t hipGraphNodeSetEnabled_ptsz(hipGraphExec_t executable, hipGraphNode_t node, unsigned int is_enabled);
hipError_t hipGraphNodeGetEnabled_ptsz(hipGraphExec_t executable, hipGraphNode_t node, unsigned int* is_enabled);
hipError_t hipGraphNodeGetType_ptsz(hipGraphNode_t node, hipGraphNodeType* kind);
hipError_t hipStreamBeginCapture_ptsz(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamBeginCaptureToGraph_ptsz(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t* after, const void* data, size_t count, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture_ptsz(hipStream_t stream, hipGraph_t* graph);
hipError_t hipStreamIsCapturing_ptsz(hipStream_t stream, hipStreamCaptureStatus* status);
hipError_t hipStreamGetCaptureInfo_ptsz(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id);
hipError_t hipStreamGetCaptureInfo_v2_ptsz(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id ANYCHIP_DEFAULT(0), hipGraph_t* graph ANYCHIP_DEFAULT(0), const hipGraphNode_t** dependencies ANYCHIP_DEFAULT(0), size_t* count ANYCHIP_DEFAULT(0));
hipError_t hipStreamUpdateCaptureDependencies_ptsz(hipStream_t stream, const hipGraphNode_t* after, size_t count, unsigned int flags ANYCHIP_DEFAULT(0));
hipError_t hipThreadExchangeStreamCaptureMode_ptsz(hipStreamCaptureMode* mode);

#define hipMallocAsync hipMallocAsync_ptsz
#define hipMallocFromPoolAsync hipMallocFromPoolAsync_ptsz
#define hipFreeAsync hipFreeAsync_ptsz
#define hipMemPoolCreate hipMemPoolCreate_ptsz
#define hipMemPoolDestroy hipMemPoolDestroy_ptsz
#define hipDeviceGetDefaultMemPool hipDeviceGetDefaultMemPool_ptsz
#define hipDeviceGetMemPool hipDeviceGetMemPool_ptsz
#define hipDeviceSetMemPool hipDeviceSetMemPool_ptsz
#define hipMemPoolSetAccess hipMemPoolSetAccess_ptsz
#define hipMemPoolGetAccess hipMemPoolGetAccess_ptsz
#define hipMemPoolTrimTo hipMemPoolTrimTo_ptsz
#define hipMemPoolSetAttribute hipMemPoolSetAttribute_ptsz
#define hipMemPoolGetAttribute hipMemPoolGetAttribute_ptsz
#define hipMemAdvise hipMemAdvise_ptsz
#define hipMemPrefetchAsync hipMemPrefetchAsync_ptsz
#define hipMemRangeGetAttribute hipMemRangeGetAttribute_ptsz
#define hipMemRangeGetAttributes hipMemRangeGetAttributes_ptsz
#define hipStreamSetAttribute hipStreamSetAttribute_ptsz
#define hipStreamGetAttribute hipStreamGetAttribute_ptsz
#define hipStreamCopyAttributes hipStreamCopyAttributes_ptsz
#define hipGraphKernelNodeSetAttribute hipGraphKernelNodeSetAttribute_ptsz
#define hipGraphKernelNodeGetAttribute hipGraphKernelNodeGetAttribute_ptsz
#define hipGraphKernelNodeCopyAttributes hipGraphKernelNodeCopyAttributes_ptsz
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
#define hipStreamAttachMemAsync hipStreamAttachMemAsync_ptsz
#define hipMallocArray hipMallocArray_ptsz
#define hipMalloc3DArray hipMalloc3DArray_ptsz
#define hipFreeArray hipFreeArray_ptsz
#define hipArrayDestroy hipArrayDestroy_ptsz
#define hipMallocMipmappedArray hipMallocMipmappedArray_ptsz
#define hipGetMipmappedArrayLevel hipGetMipmappedArrayLevel_ptsz
#define hipMipmappedArrayGetLevel hipMipmappedArrayGetLevel_ptsz
#define hipFreeMipmappedArray hipFreeMipmappedArray_ptsz
#define hipMipmappedArrayDestroy hipMipmappedArrayDestroy_ptsz
#define hipGetChannelDesc hipGetChannelDesc_ptsz
#define hipArrayGetInfo hipArrayGetInfo_ptsz
#define hipMemcpy2DToArray hipMemcpy2DToArray_ptsz
#define hipMemcpy2DToArrayAsync hipMemcpy2DToArrayAsync_ptsz
#define hipMemcpy2DFromArray hipMemcpy2DFromArray_ptsz
#define hipMemcpy2DFromArrayAsync hipMemcpy2DFromArrayAsync_ptsz
#define hipMemcpy2DArrayToArray hipMemcpy2DArrayToArray_ptsz
#define hipMemcpyToArray hipMemcpyToArray_ptsz
#define hipMemcpyFromArray hipMemcpyFromArray_ptsz
#define hipArrayCreate hipArrayCreate_ptsz
#define hipArray3DCreate hipArray3DCreate_ptsz
#define hipMipmappedArrayCreate hipMipmappedArrayCreate_ptsz
#define hipArrayGetDescriptor hipArrayGetDescriptor_ptsz
#define hipArray3DGetDescriptor hipArray3DGetDescriptor_ptsz
#define hipMemcpyParam2D hipMemcpyParam2D_ptsz
#define hipDrvMemcpy2DUnaligned hipDrvMemcpy2DUnaligned_ptsz
#define hipMemcpyParam2DAsync hipMemcpyParam2DAsync_ptsz
#define hipDrvMemcpy3D hipDrvMemcpy3D_ptsz
#define hipDrvMemcpy3DAsync hipDrvMemcpy3DAsync_ptsz
#define hipMemcpyHtoA hipMemcpyHtoA_ptsz
#define hipMemcpyAtoH hipMemcpyAtoH_ptsz
#define hipMemcpyHtoAAsync hipMemcpyHtoAAsync_ptsz
#define hipMemcpyAtoHAsync hipMemcpyAtoHAsync_ptsz
#define hipMemcpyDtoA hipMemcpyDtoA_ptsz
#define hipMemcpyAtoD hipMemcpyAtoD_ptsz
#define hipMemcpyAtoA hipMemcpyAtoA_ptsz
#define hipTexObjectCreate hipTexObjectCreate_ptsz
#define hipStreamCreate hipStreamCreate_ptsz
#define hipStreamCreateWithFlags hipStreamCreateWithFlags_ptsz
#define hipStreamCreateWithPriority hipStreamCreateWithPriority_ptsz
#define hipStreamDestroy hipStreamDestroy_ptsz
#define hipStreamSynchronize hipStreamSynchronize_ptsz
#define hipStreamQuery hipStreamQuery_ptsz
#define hipStreamGetFlags hipStreamGetFlags_ptsz
#define hipStreamGetPriority hipStreamGetPriority_ptsz
#define hipStreamGetDevice hipStreamGetDevice_ptsz
#define hipStreamWaitEvent hipStreamWaitEvent_ptsz
#define hipLaunchHostFunc hipLaunchHostFunc_ptsz
#define hipStreamAddCallback hipStreamAddCallback_ptsz
#define hipStreamWriteValue32 hipStreamWriteValue32_ptsz
#define hipStreamWriteValue64 hipStreamWriteValue64_ptsz
#define hipStreamWaitValue32 hipStreamWaitValue32_ptsz
#define hipStreamWaitValue64 hipStreamWaitValue64_ptsz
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
#define hipExtLaunchKernel hipExtLaunchKernel_ptsz
#define hipExtLaunchMultiKernelMultiDevice hipExtLaunchMultiKernelMultiDevice_ptsz
#define hipFuncGetAttributes hipFuncGetAttributes_ptsz
#define hipFuncSetAttribute hipFuncSetAttribute_ptsz
#define hipFuncSetCacheConfig hipFuncSetCacheConfig_ptsz
#define hipFuncSetSharedMemConfig hipFuncSetSharedMemConfig_ptsz
#define hipOccupancyMaxActiveBlocksPerMultiprocessor hipOccupancyMaxActiveBlocksPerMultiprocessor_ptsz
#define hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz
#define hipAnychipBestBlockSize hipAnychipBestBlockSize_ptsz
#define hipModuleLoad hipModuleLoad_ptsz
#define hipModuleLoadData hipModuleLoadData_ptsz
#define hipModuleLoadDataEx hipModuleLoadDataEx_ptsz
#define hipModuleUnload hipModuleUnload_ptsz
#define hipModuleGetFunction hipModuleGetFunction_ptsz
#define hipModuleGetGlobal hipModuleGetGlobal_ptsz
#define hipGetFuncBySymbol hipGetFuncBySymbol_ptsz
#define hipModuleLaunchKernel hipModuleLaunchKernel_ptsz
#define hipModuleLaunchCooperativeKernel hipModuleLaunchCooperativeKernel_ptsz
#define hipExtModuleLaunchKernel hipExtModuleLaunchKernel_ptsz
#define hipFuncGetAttribute hipFuncGetAttribute_ptsz
#define hipModuleOccupancyMaxActiveBlocksPerMultiprocessor hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_ptsz
#define hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz
#define hipModuleOccupancyMaxPotentialBlockSize hipModuleOccupancyMaxPotentialBlockSize_ptsz
#define hipGraphCreate hipGraphCreate_ptsz
#define hipGraphDestroy hipGraphDestroy_ptsz
#define hipGraphClone hipGraphClone_ptsz
#define hipGraphNodeFindInClone hipGraphNodeFindInClone_ptsz
#define hipGraphDestroyNode hipGraphDestroyNode_ptsz
#define hipGraphGetNodes hipGraphGetNodes_ptsz
#define hipGraphGetRootNodes hipGraphGetRootNodes_ptsz
#define hipGraphNodeGetDependencies hipGraphNodeGetDependencies_ptsz
#define hipGraphNodeGetDependentNodes hipGraphNodeGetDependentNodes_ptsz
#define hipGraphGetEdges hipGraphGetEdges_ptsz
#define hipGraphAddDependencies hipGraphAddDependencies_ptsz
#define hipGraphRemoveDependencies hipGraphRemoveDependencies_ptsz
#define hipGraphInstantiateWithFlags hipGraphInstantiateWithFlags_ptsz
#define hipGraphInstantiate hipGraphInstantiate_ptsz
#define hipGraphExecDestroy hipGraphExecDestroy_ptsz
#define hipGraphExecGetFlags hipGraphExecGetFlags_ptsz
#define hipGraphLaunch hipGraphLaunch_ptsz
#define hipGraphUpload hipGraphUpload_ptsz
#define hipDeviceGraphMemTrim hipDeviceGraphMemTrim_ptsz
#define hipGraphExecUpdate hipGraphExecUpdate_ptsz
#define hipGraphNodeSetEnabled hipGraphNodeSetEnabled_ptsz
#define hipGraphNodeGetEnabled hipGraphNodeGetEnabled_ptsz
#define hipGraphNodeGetType hipGraphNodeGetType_ptsz
#define hipStreamBeginCapture hipStreamBeginCapture_ptsz
#define hipStreamBeginCaptureToGraph hipStreamBeginCaptureToGraph_ptsz
#define hipStreamEndCapture hipStreamEndCapture_ptsz
#define hipStreamIsCapturing hipStreamIsCapturing_ptsz
#define hipStreamGetCaptureInfo hipStreamGetCaptureInfo_ptsz
#define hipStreamGetCaptureInfo_v2 hipStreamGetCaptureInfo_v2_ptsz
#define hipStreamUpdateCaptureDependencies hipStreamUpdateCaptureDependencies_ptsz
#define hipThreadExchangeStreamCaptureMode hipThreadExchangeStreamCaptureMode_ptsz
#endif
