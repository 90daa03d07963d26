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
cudaError cudaDeviceGetByPCIBusId(int* device, const char* id);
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
cudaError cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr attribute, int device, int peer);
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
cudaError cudaMemPoolSetAccess(cudaMemPool_t pool, const cudaMemAccessDesc* descriptions, size_t count);
cudaError cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t pool, const cudaMemLocation* location);
cudaError cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes_to_keep);
cudaError cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaIpcGetMemHandle(cudaIpcMemHandle_t* token, void* pointer);
cudaError cudaIpcOpenMemHandle(void** pointer, cudaIpcMemHandle_t token, unsigned int flags);
cudaError cudaIpcCloseMemHandle(void* pointer);
cudaError cudaIpcGetEventHandle(cudaIpcEventHandle_t* token, cudaEvent_t event);
cudaError cudaIpcOpenEventHandle(cudaEvent_t* event, cudaIpcEventHandle_t token);
cudaError cudaMemPoolExportToShareableHandle(void* file, cudaMemPool_t pool, cudaMemAllocationHandleType kind, unsigned int flags);
cudaError cudaMemPoolImportFromShareableHandle(cudaMemPool_t* pool, void* file, cudaMemAllocationHandleType kind, unsigned int flags);
cudaError cudaMemPoolExportPointer(cudaMemPoolPtrExportData* token, void* pointer);
cudaError cudaMemPoolImportPointer(void** pointer, cudaMemPool_t pool, const cudaMemPoolPtrExportData* token);
cudaError cudaMemAdvise(const void* pointer, size_t size, cudaMemoryAdvise advice, int device);
cudaError cudaMemAdvise_v2(const void* pointer, size_t size, cudaMemoryAdvise advice, cudaMemLocation location);
cudaError cudaMemPrefetchAsync(const void* pointer, size_t size, int device, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemPrefetchAsync_v2(const void* pointer, size_t size, cudaMemLocation location, unsigned int flags, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemRangeGetAttribute(void* data, size_t bytes, cudaMemRangeAttribute attribute, const void* pointer, size_t size);
cudaError cudaMemRangeGetAttributes(void* const* data, const size_t* bytes, const cudaMemRangeAttribute* attributes, size_t count, const void* pointer, size_t size);
cudaError cudaStreamSetAttribute(cudaStream_t stream, cudaLaunchAttributeID id, const cudaLaunchAttributeValue* value);
cudaError cudaStreamGetAttribute(cudaStream_t stream, cudaLaunchAttributeID id, cudaLaunchAttributeValue* value);
cudaError cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from);
cudaError cudaCtxResetPersistingL2Cache(void);
cudaError cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaLaunchAttributeID id, const cudaLaunchAttributeValue* value);
cudaError cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node, cudaLaunchAttributeID id, cudaLaunchAttributeValue* value);
cudaError cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t from, cudaGraphNode_t to);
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
cudaError cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(cudaMemAttachSingle));
cudaError cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* channels, size_t width, size_t height ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* channels, cudaExtent extent, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaFreeArray(cudaArray_t array);
cudaError cudaMallocMipmappedArray(cudaMipmappedArray_t* array, const cudaChannelFormatDesc* channels, cudaExtent extent, unsigned int levels, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaGetMipmappedArrayLevel(cudaArray_t* array, cudaMipmappedArray_t all, unsigned int level);
cudaError cudaFreeMipmappedArray(cudaMipmappedArray_t array);
cudaError cudaGetChannelDesc(cudaChannelFormatDesc* channels, cudaArray_t array);
cudaError cudaArrayGetInfo(cudaChannelFormatDesc* channels, cudaExtent* extent, unsigned int* flags, cudaArray_t array);
cudaError cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, cudaMemcpyKind kind);
cudaError cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy2DFromArray(void* to, size_t pitch, cudaArray_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind);
cudaError cudaMemcpy2DFromArrayAsync(void* to, size_t pitch, cudaArray_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy2DArrayToArray(cudaArray_t to, size_t to_x, size_t to_y, cudaArray_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind ANYCHIP_DEFAULT(cudaMemcpyDeviceToDevice));
cudaError cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaMemcpyFromArray(void* to, cudaArray_t from, size_t x, size_t y, size_t size, cudaMemcpyKind kind);
cudaError cudaCreateTextureObject(unsigned long long* texture, const cudaResourceDesc* resource, const cudaTextureDesc* options, const cudaResourceViewDesc* view);
cudaError cudaCreateSurfaceObject(unsigned long long* surface, const cudaResourceDesc* resource);
cudaError cudaDestroyTextureObject(unsigned long long object);
cudaError cudaDestroySurfaceObject(unsigned long long object);
cudaError cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc* view, unsigned long long texture);
cudaError cudaGetTextureObjectResourceDesc(cudaResourceDesc* resource, unsigned long long object);
cudaError cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* resource, unsigned long long object);
cudaError cudaGetTextureObjectTextureDesc(cudaTextureDesc* options, unsigned long long texture);
cudaError cudaStreamCreate(cudaStream_t* stream);
cudaError cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned int flags);
cudaError cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned int flags, int priority);
cudaError cudaStreamDestroy(cudaStream_t stream);
cudaError cudaStreamSynchronize(cudaStream_t stream);
cudaError cudaStreamQuery(cudaStream_t stream);
cudaError cudaStreamGetFlags(cudaStream_t stream, unsigned int* flags);
cudaError cudaStreamGetPriority(cudaStream_t stream, int* priority);
cudaError cudaStreamGetId(cudaStream_t stream, unsigned long long* id);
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
cudaError cudaGetFuncBySymbol(cudaFunction_t* kernel, const void* symbol);
cudaError cudaGraphCreate(cudaGraph_t* graph, unsigned int flags);
cudaError cudaGraphDestroy(cudaGraph_t graph);
cudaError cudaGraphClone(cudaGraph_t* copy, cudaGraph_t graph);
cudaError cudaGraphNodeFindInClone(cudaGraphNode_t* node, cudaGraphNode_t original, cudaGraph_t copy);
cudaError cudaGraphDestroyNode(cudaGraphNode_t node);
cudaError cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* count);
cudaError cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count);
cudaError cudaGraphAddDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const void* data, size_t count);
cudaError cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count);
cudaError cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags ANYCHIP_DEFAULT(0));
cudaError cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags ANYCHIP_DEFAULT(0));
cudaError cudaGraphExecDestroy(cudaGraphExec_t executable);
cudaError cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long* flags);
cudaError cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream);
cudaError cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream);
cudaError cudaDeviceGraphMemTrim(int device);
cudaError cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphExecUpdateResultInfo* info);
cudaError cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned int is_enabled);
cudaError cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned int* is_enabled);
cudaError cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* kind);
cudaError cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, const cudaKernelNodeParams* parameters);
cudaError cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams* parameters);
cudaError cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, const cudaKernelNodeParams* parameters);
cudaError cudaGraphAddMemcpyNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, const cudaMemcpy3DParms* parameters);
cudaError cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms* parameters);
cudaError cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, const cudaMemcpy3DParms* parameters);
cudaError cudaGraphAddMemcpyNode1D(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, void* to, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void* to, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t executable, cudaGraphNode_t node, void* to, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, const void* symbol, const void* from, size_t size, size_t offset, cudaMemcpyKind kind);
cudaError cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void* symbol, const void* from, size_t size, size_t offset, cudaMemcpyKind kind);
cudaError cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t executable, cudaGraphNode_t node, const void* symbol, const void* from, size_t size, size_t offset, cudaMemcpyKind kind);
cudaError cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, void* to, const void* symbol, size_t size, size_t offset, cudaMemcpyKind kind);
cudaError cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void* to, const void* symbol, size_t size, size_t offset, cudaMemcpyKind kind);
cudaError cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t executable, cudaGraphNode_t node, void* to, const void* symbol, size_t size, size_t offset, cudaMemcpyKind kind);
cudaError cudaGraphAddMemsetNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, const cudaMemsetParams* parameters);
cudaError cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams* parameters);
cudaError cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, const cudaMemsetParams* parameters);
cudaError cudaGraphAddHostNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, const cudaHostNodeParams* parameters);
cudaError cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams* parameters);
cudaError cudaGraphExecHostNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, const cudaHostNodeParams* parameters);
cudaError cudaGraphAddEventRecordNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, cudaEvent_t event);
cudaError cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
cudaError cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node, cudaEvent_t event);
cudaError cudaGraphAddEventWaitNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, cudaEvent_t event);
cudaError cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
cudaError cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node, cudaEvent_t event);
cudaError cudaGraphAddEmptyNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count);
cudaError cudaGraphAddChildGraphNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, cudaGraph_t child);
cudaError cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, cudaGraph_t child);
cudaError cudaGraphAddMemAllocNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, cudaMemAllocNodeParams* parameters);
cudaError cudaGraphAddMemFreeNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, void* pointer);
cudaError cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams* parameters);
cudaError cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms* parameters);
cudaError cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams* parameters);
cudaError cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams* parameters);
cudaError cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, cudaMemAllocNodeParams* parameters);
cudaError cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointer);
cudaError cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* graph);
cudaError cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event);
cudaError cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event);
cudaError cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, cudaGraphNodeParams* parameters);
cudaError cudaGraphAddNode_v2(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, const void* data, size_t count, cudaGraphNodeParams* parameters);
cudaError cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams* parameters);
cudaError cudaGraphExecNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, cudaGraphNodeParams* parameters);
cudaError cudaGraphConditionalHandleCreate(unsigned long long* handle, cudaGraph_t graph, unsigned int initial ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaUserObjectCreate(cudaUserObject_t* object, void* data, cudaHostFn_t destructor, unsigned int count, unsigned int flags);
cudaError cudaUserObjectRetain(cudaUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1));
cudaError cudaUserObjectRelease(cudaUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1));
cudaError cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1), unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count ANYCHIP_DEFAULT(1));
cudaError cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute, void* value);
cudaError cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute, void* value);
cudaError cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned int flags);
cudaError cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode);
cudaError cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t* after, const void* data, size_t count, cudaStreamCaptureMode mode);
cudaError cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph);
cudaError cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status);
cudaError cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status, unsigned long long* id ANYCHIP_DEFAULT(0), cudaGraph_t* graph ANYCHIP_DEFAULT(0), const cudaGraphNode_t** dependencies ANYCHIP_DEFAULT(0), size_t* count ANYCHIP_DEFAULT(0));
cudaError cudaStreamUpdateCaptureDependencies(cudaStream_t stream, const cudaGraphNode_t* after, size_t count, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode);

#ifdef ANYCHIP_PER_THREAD_STREAM
cudaError cudaMallocAsync_ptsz(void** pointer, size_t size, cudaStream_t stream);
cudaError cudaMallocFromPoolAsync_ptsz(void** pointer, size_t size, cudaMemPool_t pool, cudaStream_t stream);
cudaError cudaFreeAsync_ptsz(void* pointer, cudaStream_t stream);
cudaError cudaMemPoolCreate_ptsz(cudaMemPool_t* pool, const cudaMemPoolProps* properties);
cudaError cudaMemPoolDestroy_ptsz(cudaMemPool_t pool);
cudaError cudaDeviceGetDefaultMemPool_ptsz(cudaMemPool_t* pool, int device);
cudaError cudaDeviceGetMemPool_ptsz(cudaMemPool_t* pool, int device);
cudaError cudaDeviceSetMemPool_ptsz(int device, cudaMemPool_t pool);
cudaError cudaMemPoolSetAccess_ptsz(cudaMemPool_t pool, const cudaMemAccessDesc* descriptions, size_t count);
cudaError cudaMemPoolGetAccess_ptsz(cudaMemAccessFlags* flags, cudaMemPool_t pool, const cudaMemLocation* location);
cudaError cudaMemPoolTrimTo_ptsz(cudaMemPool_t pool, size_t bytes_to_keep);
cudaError cudaMemPoolSetAttribute_ptsz(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemPoolGetAttribute_ptsz(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError cudaMemAdvise_ptsz(const void* pointer, size_t size, cudaMemoryAdvise advice, int device);
cudaError cudaMemAdvise_v2_ptsz(const void* pointer, size_t size, cudaMemoryAdvise advice, cudaMemLocation location);
cudaError cudaMemPrefetchAsync_ptsz(const void* pointer, size_t size, int device, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemPrefetchAsync_v2_ptsz(const void* pointer, size_t size, cudaMemLocation location, unsigned int flags, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemRangeGetAttribute_ptsz(void* data, size_t bytes, cudaMemRangeAttribute attribute, const void* pointer, size_t size);
cudaError cudaMemRangeGetAttributes_ptsz(void* const* data, const size_t* bytes, const cudaMemRangeAttribute* attributes, size_t count, const void* pointer, size_t size);
cudaError cudaStreamSetAttribute_ptsz(cudaStream_t stream, cudaLaunchAttributeID id, const cudaLaunchAttributeValue* value);
cudaError cudaStreamGetAttribute_ptsz(cudaStream_t stream, cudaLaunchAttributeID id, cudaLaunchAttributeValue* value);
cudaError cudaStreamCopyAttributes_ptsz(cudaStream_t to, cudaStream_t from);
cudaError cudaCtxResetPersistingL2Cache_ptsz(void);
cudaError cudaGraphKernelNodeSetAttribute_ptsz(cudaGraphNode_t node, cudaLaunchAttributeID id, const cudaLaunchAttributeValue* value);
cudaError cudaGraphKernelNodeGetAttribute_ptsz(cudaGraphNode_t node, cudaLaunchAttributeID id, cudaLaunchAttributeValue* value);
cudaError cudaGraphKernelNodeCopyAttributes_ptsz(cudaGraphNode_t from, cudaGraphNode_t to);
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
cudaError cudaStreamAttachMemAsync_ptsz(cudaStream_t stream, void* pointer, size_t size ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(cudaMemAttachSingle));
cudaError cudaMallocArray_ptsz(cudaArray_t* array, const cudaChannelFormatDesc* channels, size_t width, size_t height ANYCHIP_DEFAULT(0), unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaMalloc3DArray_ptsz(cudaArray_t* array, const cudaChannelFormatDesc* channels, cudaExtent extent, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaFreeArray_ptsz(cudaArray_t array);
cudaError cudaMallocMipmappedArray_ptsz(cudaMipmappedArray_t* array, const cudaChannelFormatDesc* channels, cudaExtent extent, unsigned int levels, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaGetMipmappedArrayLevel_ptsz(cudaArray_t* array, cudaMipmappedArray_t all, unsigned int level);
cudaError cudaFreeMipmappedArray_ptsz(cudaMipmappedArray_t array);
cudaError cudaGetChannelDesc_ptsz(cudaChannelFormatDesc* channels, cudaArray_t array);
cudaError cudaArrayGetInfo_ptsz(cudaChannelFormatDesc* channels, cudaExtent* extent, unsigned int* flags, cudaArray_t array);
cudaError cudaMemcpy2DToArray_ptsz(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, cudaMemcpyKind kind);
cudaError cudaMemcpy2DToArrayAsync_ptsz(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy2DFromArray_ptsz(void* to, size_t pitch, cudaArray_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind);
cudaError cudaMemcpy2DFromArrayAsync_ptsz(void* to, size_t pitch, cudaArray_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream ANYCHIP_DEFAULT(0));
cudaError cudaMemcpy2DArrayToArray_ptsz(cudaArray_t to, size_t to_x, size_t to_y, cudaArray_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind ANYCHIP_DEFAULT(cudaMemcpyDeviceToDevice));
cudaError cudaMemcpyToArray_ptsz(cudaArray_t to, size_t x, size_t y, const void* from, size_t size, cudaMemcpyKind kind);
cudaError cudaMemcpyFromArray_ptsz(void* to, cudaArray_t from, size_t x, size_t y, size_t size, cudaMemcpyKind kind);
cudaError cudaStreamCreate_ptsz(cudaStream_t* stream);
cudaError cudaStreamCreateWithFlags_ptsz(cudaStream_t* stream, unsigned int flags);
cudaError cudaStreamCreateWithPriority_ptsz(cudaStream_t* stream, unsigned int flags, int priority);
cudaError cudaStreamDestroy_ptsz(cudaStream_t stream);
cudaError cudaStreamSynchronize_ptsz(cudaStream_t stream);
cudaError cudaStreamQuery_ptsz(cudaStream_t stream);
cudaError cudaStreamGetFlags_ptsz(cudaStream_t stream, unsigned int* flags);
cudaError cudaStreamGetPriority_ptsz(cudaStream_t stream, int* priority);
cudaError cudaStreamGetId_ptsz(cudaStream_t stream, unsigned long long* id);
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
cudaError cudaGetFuncBySymbol_ptsz(cudaFunction_t* kernel, const void* symbol);
cudaError cudaGraphCreate_ptsz(cudaGraph_t* graph, unsigned int flags);
cudaError cudaGraphDestroy_ptsz(cudaGraph_t graph);
cudaError cudaGraphClone_ptsz(cudaGraph_t* copy, cudaGraph_t graph);
cudaError cudaGraphNodeFindInClone_ptsz(cudaGraphNode_t* node, cudaGraphNode_t original, cudaGraph_t copy);
cudaError cudaGraphDestroyNode_ptsz(cudaGraphNode_t node);
cudaError cudaGraphGetNodes_ptsz(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphGetRootNodes_ptsz(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphNodeGetDependencies_ptsz(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphNodeGetDependentNodes_ptsz(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count);
cudaError cudaGraphGetEdges_ptsz(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* count);
cudaError cudaGraphAddDependencies_ptsz(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count);
cudaError cudaGraphAddDependencies_v2_ptsz(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, const void* data, size_t count);
cudaError cudaGraphRemoveDependencies_ptsz(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count);
cudaError cudaGraphInstantiate_ptsz(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags ANYCHIP_DEFAULT(0));
cudaError cudaGraphInstantiateWithFlags_ptsz(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags ANYCHIP_DEFAULT(0));
cudaError cudaGraphExecDestroy_ptsz(cudaGraphExec_t executable);
cudaError cudaGraphExecGetFlags_ptsz(cudaGraphExec_t executable, unsigned long long* flags);
cudaError cudaGraphLaunch_ptsz(cudaGraphExec_t executable, cudaStream_t stream);
cudaError cudaGraphUpload_ptsz(cudaGraphExec_t executable, cudaStream_t stream);
cudaError cudaDeviceGraphMemTrim_ptsz(int device);
cudaError cudaGraphExecUpdate_ptsz(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphExecUpdateResultInfo* info);
cudaError cudaGraphNodeSetEnabled_ptsz(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned int is_enabled);
cudaError cudaGraphNodeGetEnabled_ptsz(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned int* is_enabled);
cudaError cudaGraphNodeGetType_ptsz(cudaGraphNode_t node, cudaGraphNodeType* kind);
cudaError cudaStreamBeginCapture_ptsz(cudaStream_t stream, cudaStreamCaptureMode mode);
cudaError cudaStreamBeginCaptureToGraph_ptsz(cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t* after, const void* data, size_t count, cudaStreamCaptureMode mode);
cudaError cudaStreamEndCapture_ptsz(cudaStream_t stream, cudaGraph_t* graph);
cudaError cudaStreamIsCapturing_ptsz(cudaStream_t stream, cudaStreamCaptureStatus* status);
cudaError cudaStreamGetCaptureInfo_ptsz(cudaStream_t stream, cudaStreamCaptureStatus* status, unsigned long long* id ANYCHIP_DEFAULT(0), cudaGraph_t* graph ANYCHIP_DEFAULT(0), const cudaGraphNode_t** dependencies ANYCHIP_DEFAULT(0), size_t* count ANYCHIP_DEFAULT(0));
cudaError cudaStreamUpdateCaptureDependencies_ptsz(cudaStream_t stream, const cudaGraphNode_t* after, size_t count, unsigned int flags ANYCHIP_DEFAULT(0));
cudaError cudaThreadExchangeStreamCaptureMode_ptsz(cudaStreamCaptureMode* mode);

#define cudaMallocAsync cudaMallocAsync_ptsz
#define cudaMallocFromPoolAsync cudaMallocFromPoolAsync_ptsz
#define cudaFreeAsync cudaFreeAsync_ptsz
#define cudaMemPoolCreate cudaMemPoolCreate_ptsz
#define cudaMemPoolDestroy cudaMemPoolDestroy_ptsz
#define cudaDeviceGetDefaultMemPool cudaDeviceGetDefaultMemPool_ptsz
#define cudaDeviceGetMemPool cudaDeviceGetMemPool_ptsz
#define cudaDeviceSetMemPool cudaDeviceSetMemPool_ptsz
#define cudaMemPoolSetAccess cudaMemPoolSetAccess_ptsz
#define cudaMemPoolGetAccess cudaMemPoolGetAccess_ptsz
#define cudaMemPoolTrimTo cudaMemPoolTrimTo_ptsz
#define cudaMemPoolSetAttribute cudaMemPoolSetAttribute_ptsz
#define cudaMemPoolGetAttribute cudaMemPoolGetAttribute_ptsz
#define cudaMemAdvise cudaMemAdvise_ptsz
#define cudaMemAdvise_v2 cudaMemAdvise_v2_ptsz
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync_v2_ptsz
#define cudaMemRangeGetAttribute cudaMemRangeGetAttribute_ptsz
#define cudaMemRangeGetAttributes cudaMemRangeGetAttributes_ptsz
#define cudaStreamSetAttribute cudaStreamSetAttribute_ptsz
#define cudaStreamGetAttribute cudaStreamGetAttribute_ptsz
#define cudaStreamCopyAttributes cudaStreamCopyAttributes_ptsz
#define cudaCtxResetPersistingL2Cache cudaCtxResetPersistingL2Cache_ptsz
#define cudaGraphKernelNodeSetAttribute cudaGraphKernelNodeSetAttribute_ptsz
#define cudaGraphKernelNodeGetAttribute cudaGraphKernelNodeGetAttribute_ptsz
#define cudaGraphKernelNodeCopyAttributes cudaGraphKernelNodeCopyAttributes_ptsz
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
#define cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
#define cudaMallocArray cudaMallocArray_ptsz
#define cudaMalloc3DArray cudaMalloc3DArray_ptsz
#define cudaFreeArray cudaFreeArray_ptsz
#define cudaMallocMipmappedArray cudaMallocMipmappedArray_ptsz
#define cudaGetMipmappedArrayLevel cudaGetMipmappedArrayLevel_ptsz
#define cudaFreeMipmappedArray cudaFreeMipmappedArray_ptsz
#define cudaGetChannelDesc cudaGetChannelDesc_ptsz
#define cudaArrayGetInfo cudaArrayGetInfo_ptsz
#define cudaMemcpy2DToArray cudaMemcpy2DToArray_ptsz
#define cudaMemcpy2DToArrayAsync cudaMemcpy2DToArrayAsync_ptsz
#define cudaMemcpy2DFromArray cudaMemcpy2DFromArray_ptsz
#define cudaMemcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync_ptsz
#define cudaMemcpy2DArrayToArray cudaMemcpy2DArrayToArray_ptsz
#define cudaMemcpyToArray cudaMemcpyToArray_ptsz
#define cudaMemcpyFromArray cudaMemcpyFromArray_ptsz
#define cudaStreamCreate cudaStreamCreate_ptsz
#define cudaStreamCreateWithFlags cudaStreamCreateWithFlags_ptsz
#define cudaStreamCreateWithPriority cudaStreamCreateWithPriority_ptsz
#define cudaStreamDestroy cudaStreamDestroy_ptsz
#define cudaStreamSynchronize cudaStreamSynchronize_ptsz
#define cudaStreamQuery cudaStreamQuery_ptsz
#define cudaStreamGetFlags cudaStreamGetFlags_ptsz
#define cudaStreamGetPriority cudaStreamGetPriority_ptsz
#define cudaStreamGetId cudaStreamGetId_ptsz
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
#define cudaGetFuncBySymbol cudaGetFuncBySymbol_ptsz
#define cudaGraphCreate cudaGraphCreate_ptsz
#define cudaGraphDestroy cudaGraphDestroy_ptsz
#define cudaGraphClone cudaGraphClone_ptsz
#define cudaGraphNodeFindInClone cudaGraphNodeFindInClone_ptsz
#define cudaGraphDestroyNode cudaGraphDestroyNode_ptsz
#define cudaGraphGetNodes cudaGraphGetNodes_ptsz
#define cudaGraphGetRootNodes cudaGraphGetRootNodes_ptsz
#define cudaGraphNodeGetDependencies cudaGraphNodeGetDependencies_ptsz
#define cudaGraphNodeGetDependentNodes cudaGraphNodeGetDependentNodes_ptsz
#define cudaGraphGetEdges cudaGraphGetEdges_ptsz
#define cudaGraphAddDependencies cudaGraphAddDependencies_ptsz
#define cudaGraphAddDependencies_v2 cudaGraphAddDependencies_v2_ptsz
#define cudaGraphRemoveDependencies cudaGraphRemoveDependencies_ptsz
#define cudaGraphInstantiate cudaGraphInstantiate_ptsz
#define cudaGraphInstantiateWithFlags cudaGraphInstantiateWithFlags_ptsz
#define cudaGraphExecDestroy cudaGraphExecDestroy_ptsz
#define cudaGraphExecGetFlags cudaGraphExecGetFlags_ptsz
#define cudaGraphLaunch cudaGraphLaunch_ptsz
#define cudaGraphUpload cudaGraphUpload_ptsz
#define cudaDeviceGraphMemTrim cudaDeviceGraphMemTrim_ptsz
#define cudaGraphExecUpdate cudaGraphExecUpdate_ptsz
#define cudaGraphNodeSetEnabled cudaGraphNodeSetEnabled_ptsz
#define cudaGraphNodeGetEnabled cudaGraphNodeGetEnabled_ptsz
#define cudaGraphNodeGetType cudaGraphNodeGetType_ptsz
#define cudaStreamBeginCapture cudaStreamBeginCapture_ptsz
#define cudaStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph_ptsz
#define cudaStreamEndCapture cudaStreamEndCapture_ptsz
#define cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_ptsz
#define cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz
#define cudaThreadExchangeStreamCaptureMode cudaThreadExchangeStreamCaptureMode_ptsz
#endif
