// Generated from the tables in crates/capi. Do not edit.
#pragma once

CUresult cuDriverGetVersion(int* version);
CUresult cuInit(unsigned int flags);
CUresult cuDeviceGetCount(int* count);
CUresult cuDeviceGet(int* device, int ordinal);
CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, int device);
CUresult cuDeviceGetName(char* name, int length, int device);
CUresult cuDeviceTotalMem(size_t* bytes, int device);
CUresult cuDeviceComputeCapability(int* major, int* minor, int device);
CUresult cuDeviceGetPCIBusId(char* id, int length, int device);
CUresult cuDeviceGetByPCIBusId(int* device, const char* id);
CUresult cuCtxSynchronize(void);
CUresult cuCtxSetLimit(CUlimit limit, size_t value);
CUresult cuCtxGetLimit(size_t* value, CUlimit limit);
CUresult cuCtxSetCacheConfig(CUfunc_cache preference);
CUresult cuCtxGetCacheConfig(CUfunc_cache* preference);
CUresult cuCtxGetStreamPriorityRange(int* least, int* greatest);
CUresult cuDeviceCanAccessPeer(int* can, int device, int peer);
CUresult cuDeviceGetP2PAttribute(int* value, CUdevice_P2PAttribute attribute, int device, int peer);
CUresult cuGetErrorName(CUresult error, const char** name);
CUresult cuGetErrorString(CUresult error, const char** text);
CUresult cuDevicePrimaryCtxRetain(CUcontext* context, int device);
CUresult cuDevicePrimaryCtxRelease(int device);
CUresult cuDevicePrimaryCtxReset(int device);
CUresult cuDevicePrimaryCtxSetFlags(int device, unsigned int flags);
CUresult cuDevicePrimaryCtxGetState(int device, unsigned int* flags, int* is_active);
CUresult cuCtxCreate(CUcontext* context, unsigned int flags, int device);
CUresult cuCtxDestroy(CUcontext context);
CUresult cuCtxPushCurrent(CUcontext context);
CUresult cuCtxPopCurrent(CUcontext* context);
CUresult cuCtxSetCurrent(CUcontext context);
CUresult cuCtxGetCurrent(CUcontext* context);
CUresult cuCtxGetDevice(int* device);
CUresult cuCtxGetFlags(unsigned int* flags);
CUresult cuCtxGetApiVersion(CUcontext context, unsigned int* version);
CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned int flags);
CUresult cuCtxDisablePeerAccess(CUcontext peer);
CUresult cuStreamGetCtx(CUstream stream, CUcontext* context);
CUresult cuMemAllocHost(void** pointer, size_t size);
CUresult cuMemHostAlloc(void** pointer, size_t size, unsigned int flags);
CUresult cuMemFreeHost(void* pointer);
CUresult cuMemGetInfo(size_t* free, size_t* total);
CUresult cuMemHostRegister(void* pointer, size_t size, unsigned int flags);
CUresult cuMemHostUnregister(void* pointer);
CUresult cuMemHostGetFlags(unsigned int* flags, void* host);
CUresult cuMemGetAddressRange(CUdeviceptr* base, size_t* size, CUdeviceptr pointer);
CUresult cuPointerGetAttribute(void* data, CUpointer_attribute attribute, CUdeviceptr pointer);
CUresult cuPointerGetAttributes(unsigned int count, const CUpointer_attribute* attributes, void* const* data, CUdeviceptr pointer);
CUresult cuMemAlloc(CUdeviceptr* pointer, size_t size);
CUresult cuMemAllocManaged(CUdeviceptr* pointer, size_t size, unsigned int flags);
CUresult cuMemAllocPitch(CUdeviceptr* pointer, size_t* pitch, size_t width, size_t height, unsigned int element);
CUresult cuMemFree(CUdeviceptr pointer);
CUresult cuMemHostGetDevicePointer(CUdeviceptr* mapped, void* host, unsigned int flags);
CUresult cuMemAllocAsync(CUdeviceptr* pointer, size_t size, CUstream stream);
CUresult cuMemFreeAsync(CUdeviceptr pointer, CUstream stream);
CUresult cuIpcGetMemHandle(CUipcMemHandle* token, CUdeviceptr pointer);
CUresult cuIpcOpenMemHandle(CUdeviceptr* pointer, CUipcMemHandle token, unsigned int flags);
CUresult cuIpcCloseMemHandle(CUdeviceptr pointer);
CUresult cuIpcGetEventHandle(CUipcEventHandle* token, CUevent event);
CUresult cuIpcOpenEventHandle(CUevent* event, CUipcEventHandle token);
CUresult cuMemGetAllocationGranularity(size_t* bytes, const CUmemAllocationProp* properties, CUmemAllocationGranularity_flags option);
CUresult cuMemAddressReserve(CUdeviceptr* pointer, size_t size, size_t align, CUdeviceptr wanted, unsigned long long flags);
CUresult cuMemAddressFree(CUdeviceptr pointer, size_t size);
CUresult cuMemCreate(CUmemGenericAllocationHandle* block, size_t size, const CUmemAllocationProp* properties, unsigned long long flags);
CUresult cuMemRelease(CUmemGenericAllocationHandle block);
CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle* block, void* pointer);
CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp* properties, CUmemGenericAllocationHandle block);
CUresult cuMemExportToShareableHandle(void* file, CUmemGenericAllocationHandle block, CUmemAllocationHandleType kind, unsigned long long flags);
CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle* block, void* file, CUmemAllocationHandleType kind);
CUresult cuMemMap(CUdeviceptr pointer, size_t size, size_t offset, CUmemGenericAllocationHandle block, unsigned long long flags);
CUresult cuMemUnmap(CUdeviceptr pointer, size_t size);
CUresult cuMemSetAccess(CUdeviceptr pointer, size_t size, const CUmemAccessDesc* descriptions, size_t count);
CUresult cuMemGetAccess(unsigned long long* flags, const CUmemLocation* location, CUdeviceptr pointer);
CUresult cuMemPrefetchAsync(CUdeviceptr pointer, size_t size, int device, CUstream stream);
CUresult cuCtxResetPersistingL2Cache(void);
CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t size);
CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t size);
CUresult cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t size);
CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t size);
CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void* from, size_t size, CUstream stream);
CUresult cuMemcpyDtoHAsync(void* to, CUdeviceptr from, size_t size, CUstream stream);
CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream);
CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream);
CUresult cuMemsetD8(CUdeviceptr to, unsigned char value, size_t count);
CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, CUstream stream);
CUresult cuMemsetD16(CUdeviceptr to, unsigned short value, size_t count);
CUresult cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, CUstream stream);
CUresult cuMemsetD32(CUdeviceptr to, int value, size_t count);
CUresult cuMemsetD32Async(CUdeviceptr to, int value, size_t count, CUstream stream);
CUresult cuMemsetD2D8(CUdeviceptr to, size_t pitch, unsigned char value, size_t width, size_t height);
CUresult cuMemsetD2D8Async(CUdeviceptr to, size_t pitch, unsigned char value, size_t width, size_t height, CUstream stream);
CUresult cuMemsetD2D16(CUdeviceptr to, size_t pitch, unsigned short value, size_t width, size_t height);
CUresult cuMemsetD2D16Async(CUdeviceptr to, size_t pitch, unsigned short value, size_t width, size_t height, CUstream stream);
CUresult cuMemsetD2D32(CUdeviceptr to, size_t pitch, unsigned int value, size_t width, size_t height);
CUresult cuMemsetD2D32Async(CUdeviceptr to, size_t pitch, unsigned int value, size_t width, size_t height, CUstream stream);
CUresult cuArrayDestroy(CUarray array);
CUresult cuMipmappedArrayGetLevel(CUarray* array, CUmipmappedArray all, unsigned int level);
CUresult cuMipmappedArrayDestroy(CUmipmappedArray array);
CUresult cuTexObjectDestroy(unsigned long long object);
CUresult cuSurfObjectDestroy(unsigned long long object);
CUresult cuArrayCreate(CUarray* array, const CUDA_ARRAY_DESCRIPTOR* shape);
CUresult cuArray3DCreate(CUarray* array, const CUDA_ARRAY3D_DESCRIPTOR* shape);
CUresult cuMipmappedArrayCreate(CUmipmappedArray* array, const CUDA_ARRAY3D_DESCRIPTOR* shape, unsigned int levels);
CUresult cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR* shape, CUarray array);
CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR* shape, CUarray array);
CUresult cuMemcpy2D(const CUDA_MEMCPY2D* copy);
CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D* copy);
CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D* copy, CUstream stream);
CUresult cuMemcpy3D(const CUDA_MEMCPY3D* copy);
CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D* copy, CUstream stream);
CUresult cuMemcpyHtoA(CUarray to, size_t offset, const void* from, size_t size);
CUresult cuMemcpyAtoH(void* to, CUarray from, size_t offset, size_t size);
CUresult cuMemcpyHtoAAsync(CUarray to, size_t offset, const void* from, size_t size, CUstream stream);
CUresult cuMemcpyAtoHAsync(void* to, CUarray from, size_t offset, size_t size, CUstream stream);
CUresult cuMemcpyDtoA(CUarray to, size_t offset, CUdeviceptr from, size_t size);
CUresult cuMemcpyAtoD(CUdeviceptr to, CUarray from, size_t offset, size_t size);
CUresult cuMemcpyAtoA(CUarray to, size_t to_offset, CUarray from, size_t offset, size_t size);
CUresult cuTexObjectCreate(unsigned long long* texture, const CUDA_RESOURCE_DESC* resource, const CUDA_TEXTURE_DESC* options, const void* view);
CUresult cuSurfObjectCreate(unsigned long long* surface, const CUDA_RESOURCE_DESC* resource);
CUresult cuStreamCreate(CUstream* stream, unsigned int flags);
CUresult cuStreamCreateWithPriority(CUstream* stream, unsigned int flags, int priority);
CUresult cuStreamDestroy(CUstream stream);
CUresult cuStreamSynchronize(CUstream stream);
CUresult cuStreamQuery(CUstream stream);
CUresult cuStreamGetFlags(CUstream stream, unsigned int* flags);
CUresult cuStreamGetPriority(CUstream stream, int* priority);
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned int flags);
CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void* data);
CUresult cuStreamWriteValue32(CUstream stream, CUdeviceptr pointer, unsigned int value, unsigned int flags);
CUresult cuStreamWriteValue64(CUstream stream, CUdeviceptr pointer, unsigned long long value, unsigned int flags);
CUresult cuStreamWaitValue32(CUstream stream, CUdeviceptr pointer, unsigned int value, unsigned int flags);
CUresult cuStreamWaitValue64(CUstream stream, CUdeviceptr pointer, unsigned long long value, unsigned int flags);
CUresult cuEventCreate(CUevent* event, unsigned int flags);
CUresult cuEventDestroy(CUevent event);
CUresult cuEventRecord(CUevent event, CUstream stream);
CUresult cuEventSynchronize(CUevent event);
CUresult cuEventQuery(CUevent event);
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end);
CUresult cuModuleLoad(CUmodule* module, const char* path);
CUresult cuModuleLoadData(CUmodule* module, const void* image);
CUresult cuModuleLoadFatBinary(CUmodule* module, const void* image);
CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned int count, const CUjit_option* options, void* const* values);
CUresult cuModuleUnload(CUmodule module);
CUresult cuModuleGetFunction(CUfunction* kernel, CUmodule module, const char* name);
CUresult cuModuleGetGlobal(CUdeviceptr* pointer, size_t* size, CUmodule module, const char* name);
CUresult cuLaunchKernel(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values, void** extra);
CUresult cuLaunchCooperativeKernel(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values);
CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction kernel);
CUresult cuFuncSetAttribute(CUfunction kernel, CUfunction_attribute attribute, int value);
CUresult cuFuncSetCacheConfig(CUfunction kernel, CUfunc_cache preference);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, CUfunction kernel, int block_size, size_t shared_bytes);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, CUfunction kernel, int block_size, size_t shared_bytes, unsigned int flags);
CUresult cuOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, CUfunction kernel, CUoccupancyB2DSize varying, size_t shared_bytes, int limit);
CUresult cuLinkCreate(unsigned int count, const CUjit_option* options, void* const* values, CUlinkState* link);
CUresult cuLinkAddData(CUlinkState link, CUjitInputType kind, void* data, size_t size, const char* name, unsigned int count, const CUjit_option* options, void* const* values);
CUresult cuLinkAddFile(CUlinkState link, CUjitInputType kind, const char* path, unsigned int count, const CUjit_option* options, void* const* values);
CUresult cuLinkComplete(CUlinkState link, void** image, size_t* size);
CUresult cuLinkDestroy(CUlinkState link);
CUresult cuGraphCreate(CUgraph* graph, unsigned int flags);
CUresult cuGraphDestroy(CUgraph graph);
CUresult cuGraphClone(CUgraph* copy, CUgraph graph);
CUresult cuGraphGetNodes(CUgraph graph, CUgraphNode* nodes, size_t* count);
CUresult cuGraphInstantiate(CUgraphExec* executable, CUgraph graph, unsigned long long flags);
CUresult cuGraphExecDestroy(CUgraphExec executable);
CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream);
CUresult cuUserObjectCreate(CUuserObject* object, void* data, CUhostFn destructor, unsigned int count, unsigned int flags);
CUresult cuUserObjectRetain(CUuserObject object, unsigned int count);
CUresult cuUserObjectRelease(CUuserObject object, unsigned int count);
CUresult cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned int count, unsigned int flags);
CUresult cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned int count);
CUresult cuGraphDebugDotPrint(CUgraph graph, const char* path, unsigned int flags);
CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode);
CUresult cuStreamEndCapture(CUstream stream, CUgraph* graph);
CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus* status);

#ifdef ANYCHIP_PER_THREAD_STREAM
CUresult cuMemAllocAsync_ptsz(CUdeviceptr* pointer, size_t size, CUstream stream);
CUresult cuMemFreeAsync_ptsz(CUdeviceptr pointer, CUstream stream);
CUresult cuMemPrefetchAsync_ptsz(CUdeviceptr pointer, size_t size, int device, CUstream stream);
CUresult cuCtxResetPersistingL2Cache_ptsz(void);
CUresult cuMemcpyHtoD_ptsz(CUdeviceptr to, const void* from, size_t size);
CUresult cuMemcpyDtoH_ptsz(void* to, CUdeviceptr from, size_t size);
CUresult cuMemcpyDtoD_ptsz(CUdeviceptr to, CUdeviceptr from, size_t size);
CUresult cuMemcpy_ptsz(CUdeviceptr to, CUdeviceptr from, size_t size);
CUresult cuMemcpyHtoDAsync_ptsz(CUdeviceptr to, const void* from, size_t size, CUstream stream);
CUresult cuMemcpyDtoHAsync_ptsz(void* to, CUdeviceptr from, size_t size, CUstream stream);
CUresult cuMemcpyDtoDAsync_ptsz(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream);
CUresult cuMemcpyAsync_ptsz(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream);
CUresult cuMemsetD8_ptsz(CUdeviceptr to, unsigned char value, size_t count);
CUresult cuMemsetD8Async_ptsz(CUdeviceptr to, unsigned char value, size_t count, CUstream stream);
CUresult cuMemsetD16_ptsz(CUdeviceptr to, unsigned short value, size_t count);
CUresult cuMemsetD16Async_ptsz(CUdeviceptr to, unsigned short value, size_t count, CUstream stream);
CUresult cuMemsetD32_ptsz(CUdeviceptr to, int value, size_t count);
CUresult cuMemsetD32Async_ptsz(CUdeviceptr to, int value, size_t count, CUstream stream);
CUresult cuMemsetD2D8_ptsz(CUdeviceptr to, size_t pitch, unsigned char value, size_t width, size_t height);
CUresult cuMemsetD2D8Async_ptsz(CUdeviceptr to, size_t pitch, unsigned char value, size_t width, size_t height, CUstream stream);
CUresult cuMemsetD2D16_ptsz(CUdeviceptr to, size_t pitch, unsigned short value, size_t width, size_t height);
CUresult cuMemsetD2D16Async_ptsz(CUdeviceptr to, size_t pitch, unsigned short value, size_t width, size_t height, CUstream stream);
CUresult cuMemsetD2D32_ptsz(CUdeviceptr to, size_t pitch, unsigned int value, size_t width, size_t height);
CUresult cuMemsetD2D32Async_ptsz(CUdeviceptr to, size_t pitch, unsigned int value, size_t width, size_t height, CUstream stream);
CUresult cuArrayDestroy_ptsz(CUarray array);
CUresult cuMipmappedArrayGetLevel_ptsz(CUarray* array, CUmipmappedArray all, unsigned int level);
CUresult cuMipmappedArrayDestroy_ptsz(CUmipmappedArray array);
CUresult cuArrayCreate_ptsz(CUarray* array, const CUDA_ARRAY_DESCRIPTOR* shape);
CUresult cuArray3DCreate_ptsz(CUarray* array, const CUDA_ARRAY3D_DESCRIPTOR* shape);
CUresult cuMipmappedArrayCreate_ptsz(CUmipmappedArray* array, const CUDA_ARRAY3D_DESCRIPTOR* shape, unsigned int levels);
CUresult cuArrayGetDescriptor_ptsz(CUDA_ARRAY_DESCRIPTOR* shape, CUarray array);
CUresult cuArray3DGetDescriptor_ptsz(CUDA_ARRAY3D_DESCRIPTOR* shape, CUarray array);
CUresult cuMemcpy2D_ptsz(const CUDA_MEMCPY2D* copy);
CUresult cuMemcpy2DUnaligned_ptsz(const CUDA_MEMCPY2D* copy);
CUresult cuMemcpy2DAsync_ptsz(const CUDA_MEMCPY2D* copy, CUstream stream);
CUresult cuMemcpy3D_ptsz(const CUDA_MEMCPY3D* copy);
CUresult cuMemcpy3DAsync_ptsz(const CUDA_MEMCPY3D* copy, CUstream stream);
CUresult cuMemcpyHtoA_ptsz(CUarray to, size_t offset, const void* from, size_t size);
CUresult cuMemcpyAtoH_ptsz(void* to, CUarray from, size_t offset, size_t size);
CUresult cuMemcpyHtoAAsync_ptsz(CUarray to, size_t offset, const void* from, size_t size, CUstream stream);
CUresult cuMemcpyAtoHAsync_ptsz(void* to, CUarray from, size_t offset, size_t size, CUstream stream);
CUresult cuMemcpyDtoA_ptsz(CUarray to, size_t offset, CUdeviceptr from, size_t size);
CUresult cuMemcpyAtoD_ptsz(CUdeviceptr to, CUarray from, size_t offset, size_t size);
CUresult cuMemcpyAtoA_ptsz(CUarray to, size_t to_offset, CUarray from, size_t offset, size_t size);
CUresult cuTexObjectCreate_ptsz(unsigned long long* texture, const CUDA_RESOURCE_DESC* resource, const CUDA_TEXTURE_DESC* options, const void* view);
CUresult cuSurfObjectCreate_ptsz(unsigned long long* surface, const CUDA_RESOURCE_DESC* resource);
CUresult cuStreamCreate_ptsz(CUstream* stream, unsigned int flags);
CUresult cuStreamCreateWithPriority_ptsz(CUstream* stream, unsigned int flags, int priority);
CUresult cuStreamDestroy_ptsz(CUstream stream);
CUresult cuStreamSynchronize_ptsz(CUstream stream);
CUresult cuStreamQuery_ptsz(CUstream stream);
CUresult cuStreamGetFlags_ptsz(CUstream stream, unsigned int* flags);
CUresult cuStreamGetPriority_ptsz(CUstream stream, int* priority);
CUresult cuStreamWaitEvent_ptsz(CUstream stream, CUevent event, unsigned int flags);
CUresult cuLaunchHostFunc_ptsz(CUstream stream, CUhostFn function, void* data);
CUresult cuStreamWriteValue32_ptsz(CUstream stream, CUdeviceptr pointer, unsigned int value, unsigned int flags);
CUresult cuStreamWriteValue64_ptsz(CUstream stream, CUdeviceptr pointer, unsigned long long value, unsigned int flags);
CUresult cuStreamWaitValue32_ptsz(CUstream stream, CUdeviceptr pointer, unsigned int value, unsigned int flags);
CUresult cuStreamWaitValue64_ptsz(CUstream stream, CUdeviceptr pointer, unsigned long long value, unsigned int flags);
CUresult cuEventCreate_ptsz(CUevent* event, unsigned int flags);
CUresult cuEventDestroy_ptsz(CUevent event);
CUresult cuEventRecord_ptsz(CUevent event, CUstream stream);
CUresult cuEventSynchronize_ptsz(CUevent event);
CUresult cuEventQuery_ptsz(CUevent event);
CUresult cuEventElapsedTime_ptsz(float* milliseconds, CUevent start, CUevent end);
CUresult cuModuleLoad_ptsz(CUmodule* module, const char* path);
CUresult cuModuleLoadData_ptsz(CUmodule* module, const void* image);
CUresult cuModuleLoadFatBinary_ptsz(CUmodule* module, const void* image);
CUresult cuModuleLoadDataEx_ptsz(CUmodule* module, const void* image, unsigned int count, const CUjit_option* options, void* const* values);
CUresult cuModuleUnload_ptsz(CUmodule module);
CUresult cuModuleGetFunction_ptsz(CUfunction* kernel, CUmodule module, const char* name);
CUresult cuModuleGetGlobal_ptsz(CUdeviceptr* pointer, size_t* size, CUmodule module, const char* name);
CUresult cuLaunchKernel_ptsz(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values, void** extra);
CUresult cuLaunchCooperativeKernel_ptsz(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values);
CUresult cuFuncGetAttribute_ptsz(int* value, CUfunction_attribute attribute, CUfunction kernel);
CUresult cuFuncSetAttribute_ptsz(CUfunction kernel, CUfunction_attribute attribute, int value);
CUresult cuFuncSetCacheConfig_ptsz(CUfunction kernel, CUfunc_cache preference);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor_ptsz(int* blocks, CUfunction kernel, int block_size, size_t shared_bytes);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz(int* blocks, CUfunction kernel, int block_size, size_t shared_bytes, unsigned int flags);
CUresult cuOccupancyMaxPotentialBlockSize_ptsz(int* grid_size, int* block_size, CUfunction kernel, CUoccupancyB2DSize varying, size_t shared_bytes, int limit);
CUresult cuGraphCreate_ptsz(CUgraph* graph, unsigned int flags);
CUresult cuGraphDestroy_ptsz(CUgraph graph);
CUresult cuGraphClone_ptsz(CUgraph* copy, CUgraph graph);
CUresult cuGraphGetNodes_ptsz(CUgraph graph, CUgraphNode* nodes, size_t* count);
CUresult cuGraphInstantiate_ptsz(CUgraphExec* executable, CUgraph graph, unsigned long long flags);
CUresult cuGraphExecDestroy_ptsz(CUgraphExec executable);
CUresult cuGraphLaunch_ptsz(CUgraphExec executable, CUstream stream);
CUresult cuStreamBeginCapture_ptsz(CUstream stream, CUstreamCaptureMode mode);
CUresult cuStreamEndCapture_ptsz(CUstream stream, CUgraph* graph);
CUresult cuStreamIsCapturing_ptsz(CUstream stream, CUstreamCaptureStatus* status);

#define cuMemAllocAsync cuMemAllocAsync_ptsz
#define cuMemFreeAsync cuMemFreeAsync_ptsz
#define cuMemPrefetchAsync cuMemPrefetchAsync_ptsz
#define cuCtxResetPersistingL2Cache cuCtxResetPersistingL2Cache_ptsz
#define cuMemcpyHtoD cuMemcpyHtoD_ptsz
#define cuMemcpyDtoH cuMemcpyDtoH_ptsz
#define cuMemcpyDtoD cuMemcpyDtoD_ptsz
#define cuMemcpy cuMemcpy_ptsz
#define cuMemcpyHtoDAsync cuMemcpyHtoDAsync_ptsz
#define cuMemcpyDtoHAsync cuMemcpyDtoHAsync_ptsz
#define cuMemcpyDtoDAsync cuMemcpyDtoDAsync_ptsz
#define cuMemcpyAsync cuMemcpyAsync_ptsz
#define cuMemsetD8 cuMemsetD8_ptsz
#define cuMemsetD8Async cuMemsetD8Async_ptsz
#define cuMemsetD16 cuMemsetD16_ptsz
#define cuMemsetD16Async cuMemsetD16Async_ptsz
#define cuMemsetD32 cuMemsetD32_ptsz
#define cuMemsetD32Async cuMemsetD32Async_ptsz
#define cuMemsetD2D8 cuMemsetD2D8_ptsz
#define cuMemsetD2D8Async cuMemsetD2D8Async_ptsz
#define cuMemsetD2D16 cuMemsetD2D16_ptsz
#define cuMemsetD2D16Async cuMemsetD2D16Async_ptsz
#define cuMemsetD2D32 cuMemsetD2D32_ptsz
#define cuMemsetD2D32Async cuMemsetD2D32Async_ptsz
#define cuArrayDestroy cuArrayDestroy_ptsz
#define cuMipmappedArrayGetLevel cuMipmappedArrayGetLevel_ptsz
#define cuMipmappedArrayDestroy cuMipmappedArrayDestroy_ptsz
#define cuArrayCreate cuArrayCreate_ptsz
#define cuArray3DCreate cuArray3DCreate_ptsz
#define cuMipmappedArrayCreate cuMipmappedArrayCreate_ptsz
#define cuArrayGetDescriptor cuArrayGetDescriptor_ptsz
#define cuArray3DGetDescriptor cuArray3DGetDescriptor_ptsz
#define cuMemcpy2D cuMemcpy2D_ptsz
#define cuMemcpy2DUnaligned cuMemcpy2DUnaligned_ptsz
#define cuMemcpy2DAsync cuMemcpy2DAsync_ptsz
#define cuMemcpy3D cuMemcpy3D_ptsz
#define cuMemcpy3DAsync cuMemcpy3DAsync_ptsz
#define cuMemcpyHtoA cuMemcpyHtoA_ptsz
#define cuMemcpyAtoH cuMemcpyAtoH_ptsz
#define cuMemcpyHtoAAsync cuMemcpyHtoAAsync_ptsz
#define cuMemcpyAtoHAsync cuMemcpyAtoHAsync_ptsz
#define cuMemcpyDtoA cuMemcpyDtoA_ptsz
#define cuMemcpyAtoD cuMemcpyAtoD_ptsz
#define cuMemcpyAtoA cuMemcpyAtoA_ptsz
#define cuTexObjectCreate cuTexObjectCreate_ptsz
#define cuSurfObjectCreate cuSurfObjectCreate_ptsz
#define cuStreamCreate cuStreamCreate_ptsz
#define cuStreamCreateWithPriority cuStreamCreateWithPriority_ptsz
#define cuStreamDestroy cuStreamDestroy_ptsz
#define cuStreamSynchronize cuStreamSynchronize_ptsz
#define cuStreamQuery cuStreamQuery_ptsz
#define cuStreamGetFlags cuStreamGetFlags_ptsz
#define cuStreamGetPriority cuStreamGetPriority_ptsz
#define cuStreamWaitEvent cuStreamWaitEvent_ptsz
#define cuLaunchHostFunc cuLaunchHostFunc_ptsz
#define cuStreamWriteValue32 cuStreamWriteValue32_ptsz
#define cuStreamWriteValue64 cuStreamWriteValue64_ptsz
#define cuStreamWaitValue32 cuStreamWaitValue32_ptsz
#define cuStreamWaitValue64 cuStreamWaitValue64_ptsz
#define cuEventCreate cuEventCreate_ptsz
#define cuEventDestroy cuEventDestroy_ptsz
#define cuEventRecord cuEventRecord_ptsz
#define cuEventSynchronize cuEventSynchronize_ptsz
#define cuEventQuery cuEventQuery_ptsz
#define cuEventElapsedTime cuEventElapsedTime_ptsz
#define cuModuleLoad cuModuleLoad_ptsz
#define cuModuleLoadData cuModuleLoadData_ptsz
#define cuModuleLoadFatBinary cuModuleLoadFatBinary_ptsz
#define cuModuleLoadDataEx cuModuleLoadDataEx_ptsz
#define cuModuleUnload cuModuleUnload_ptsz
#define cuModuleGetFunction cuModuleGetFunction_ptsz
#define cuModuleGetGlobal cuModuleGetGlobal_ptsz
#define cuLaunchKernel cuLaunchKernel_ptsz
#define cuLaunchCooperativeKernel cuLaunchCooperativeKernel_ptsz
#define cuFuncGetAttribute cuFuncGetAttribute_ptsz
#define cuFuncSetAttribute cuFuncSetAttribute_ptsz
#define cuFuncSetCacheConfig cuFuncSetCacheConfig_ptsz
#define cuOccupancyMaxActiveBlocksPerMultiprocessor cuOccupancyMaxActiveBlocksPerMultiprocessor_ptsz
#define cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_ptsz
#define cuOccupancyMaxPotentialBlockSize cuOccupancyMaxPotentialBlockSize_ptsz
#define cuGraphCreate cuGraphCreate_ptsz
#define cuGraphDestroy cuGraphDestroy_ptsz
#define cuGraphClone cuGraphClone_ptsz
#define cuGraphGetNodes cuGraphGetNodes_ptsz
#define cuGraphInstantiate cuGraphInstantiate_ptsz
#define cuGraphExecDestroy cuGraphExecDestroy_ptsz
#define cuGraphLaunch cuGraphLaunch_ptsz
#define cuStreamBeginCapture cuStreamBeginCapture_ptsz
#define cuStreamEndCapture cuStreamEndCapture_ptsz
#define cuStreamIsCapturing cuStreamIsCapturing_ptsz
#endif
