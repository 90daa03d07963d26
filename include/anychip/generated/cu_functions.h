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
CUresult cuCtxSynchronize(void);
CUresult cuCtxSetLimit(CUlimit limit, size_t value);
CUresult cuCtxGetLimit(size_t* value, CUlimit limit);
CUresult cuCtxSetCacheConfig(CUfunc_cache preference);
CUresult cuDeviceCanAccessPeer(int* can, int device, int peer);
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
CUresult cuMemAllocHost(void** pointer, size_t size);
CUresult cuMemHostAlloc(void** pointer, size_t size, unsigned int flags);
CUresult cuMemFreeHost(void* pointer);
CUresult cuMemGetInfo(size_t* free, size_t* total);
CUresult cuMemHostRegister(void* pointer, size_t size, unsigned int flags);
CUresult cuMemHostUnregister(void* pointer);
CUresult cuMemGetAddressRange(CUdeviceptr* base, size_t* size, CUdeviceptr pointer);
CUresult cuMemAlloc(CUdeviceptr* pointer, size_t size);
CUresult cuMemAllocManaged(CUdeviceptr* pointer, size_t size, unsigned int flags);
CUresult cuMemAllocPitch(CUdeviceptr* pointer, size_t* pitch, size_t width, size_t height, unsigned int element);
CUresult cuMemFree(CUdeviceptr pointer);
CUresult cuMemHostGetDevicePointer(CUdeviceptr* mapped, void* host, unsigned int flags);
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
CUresult cuStreamCreate(CUstream* stream, unsigned int flags);
CUresult cuStreamCreateWithPriority(CUstream* stream, unsigned int flags, int priority);
CUresult cuStreamDestroy(CUstream stream);
CUresult cuStreamSynchronize(CUstream stream);
CUresult cuStreamQuery(CUstream stream);
CUresult cuStreamGetFlags(CUstream stream, unsigned int* flags);
CUresult cuStreamGetPriority(CUstream stream, int* priority);
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned int flags);
CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void* data);
CUresult cuEventCreate(CUevent* event, unsigned int flags);
CUresult cuEventDestroy(CUevent event);
CUresult cuEventRecord(CUevent event, CUstream stream);
CUresult cuEventSynchronize(CUevent event);
CUresult cuEventQuery(CUevent event);
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end);
CUresult cuModuleLoad(CUmodule* module, const char* path);
CUresult cuModuleLoadData(CUmodule* module, const void* image);
CUresult cuModuleLoadFatBinary(CUmodule* module, const void* image);
CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned int count, const CUjit_option* options, void** values);
CUresult cuModuleUnload(CUmodule module);
CUresult cuModuleGetFunction(CUfunction* kernel, CUmodule module, const char* name);
CUresult cuModuleGetGlobal(CUdeviceptr* pointer, size_t* size, CUmodule module, const char* name);
CUresult cuLaunchKernel(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values, void** extra);
CUresult cuLaunchCooperativeKernel(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values);
CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction kernel);
CUresult cuFuncSetAttribute(CUfunction kernel, CUfunction_attribute attribute, int value);
CUresult cuFuncSetCacheConfig(CUfunction kernel, CUfunc_cache preference);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, CUfunction kernel, int block_size, size_t shared_bytes);
CUresult cuOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, CUfunction kernel, CUoccupancyB2DSize varying, size_t shared_bytes, int limit);
CUresult cuGraphCreate(CUgraph* graph, unsigned int flags);
CUresult cuGraphDestroy(CUgraph graph);
CUresult cuGraphClone(CUgraph* copy, CUgraph graph);
CUresult cuGraphGetNodes(CUgraph graph, CUgraphNode* nodes, size_t* count);
CUresult cuGraphInstantiate(CUgraphExec* executable, CUgraph graph, unsigned long long flags);
CUresult cuGraphExecDestroy(CUgraphExec executable);
CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream);
CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode);
CUresult cuStreamEndCapture(CUstream stream, CUgraph* graph);
CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus* status);

#ifdef ANYCHIP_PER_THREAD_STREAM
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
CUresult cuStreamCreate_ptsz(CUstream* stream, unsigned int flags);
CUresult cuStreamCreateWithPriority_ptsz(CUstream* stream, unsigned int flags, int priority);
CUresult cuStreamDestroy_ptsz(CUstream stream);
CUresult cuStreamSynchronize_ptsz(CUstream stream);
CUresult cuStreamQuery_ptsz(CUstream stream);
CUresult cuStreamGetFlags_ptsz(CUstream stream, unsigned int* flags);
CUresult cuStreamGetPriority_ptsz(CUstream stream, int* priority);
CUresult cuStreamWaitEvent_ptsz(CUstream stream, CUevent event, unsigned int flags);
CUresult cuLaunchHostFunc_ptsz(CUstream stream, CUhostFn function, void* data);
CUresult cuEventCreate_ptsz(CUevent* event, unsigned int flags);
CUresult cuEventDestroy_ptsz(CUevent event);
CUresult cuEventRecord_ptsz(CUevent event, CUstream stream);
CUresult cuEventSynchronize_ptsz(CUevent event);
CUresult cuEventQuery_ptsz(CUevent event);
CUresult cuEventElapsedTime_ptsz(float* milliseconds, CUevent start, CUevent end);
CUresult cuModuleLoad_ptsz(CUmodule* module, const char* path);
CUresult cuModuleLoadData_ptsz(CUmodule* module, const void* image);
CUresult cuModuleLoadFatBinary_ptsz(CUmodule* module, const void* image);
CUresult cuModuleLoadDataEx_ptsz(CUmodule* module, const void* image, unsigned int count, const CUjit_option* options, void** values);
CUresult cuModuleUnload_ptsz(CUmodule module);
CUresult cuModuleGetFunction_ptsz(CUfunction* kernel, CUmodule module, const char* name);
CUresult cuModuleGetGlobal_ptsz(CUdeviceptr* pointer, size_t* size, CUmodule module, const char* name);
CUresult cuLaunchKernel_ptsz(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values, void** extra);
CUresult cuLaunchCooperativeKernel_ptsz(CUfunction kernel, unsigned int grid_x, unsigned int grid_y, unsigned int grid_z, unsigned int block_x, unsigned int block_y, unsigned int block_z, unsigned int shared_bytes, CUstream stream, void** values);
CUresult cuFuncGetAttribute_ptsz(int* value, CUfunction_attribute attribute, CUfunction kernel);
CUresult cuFuncSetAttribute_ptsz(CUfunction kernel, CUfunction_attribute attribute, int value);
CUresult cuFuncSetCacheConfig_ptsz(CUfunction kernel, CUfunc_cache preference);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor_ptsz(int* blocks, CUfunction kernel, int block_size, size_t shared_bytes);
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
#define cuStreamCreate cuStreamCreate_ptsz
#define cuStreamCreateWithPriority cuStreamCreateWithPriority_ptsz
#define cuStreamDestroy cuStreamDestroy_ptsz
#define cuStreamSynchronize cuStreamSynchronize_ptsz
#define cuStreamQuery cuStreamQuery_ptsz
#define cuStreamGetFlags cuStreamGetFlags_ptsz
#define cuStreamGetPriority cuStreamGetPriority_ptsz
#define cuStreamWaitEvent cuStreamWaitEvent_ptsz
#define cuLaunchHostFunc cuLaunchHostFunc_ptsz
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
