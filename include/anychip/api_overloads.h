// The inline functions and C++ overloads of the runtime API. This file is included once for CUDA and once for HIP,
// with ANYCHIP_API, ANYCHIP_MAKE and ANYCHIP_STATUS giving that API's names.

static __inline__ ANYCHIP_API(Extent) ANYCHIP_MAKE(Extent)(size_t width, size_t height, size_t depth) {
  ANYCHIP_API(Extent) extent = {width, height, depth};
  return extent;
}
static __inline__ ANYCHIP_API(Pos) ANYCHIP_MAKE(Pos)(size_t x, size_t y, size_t z) {
  ANYCHIP_API(Pos) position = {x, y, z};
  return position;
}
static __inline__ ANYCHIP_API(PitchedPtr) ANYCHIP_MAKE(PitchedPtr)(void* base, size_t pitch, size_t x, size_t y) {
  ANYCHIP_API(PitchedPtr) pointer = {base, pitch, x, y};
  return pointer;
}

typedef unsigned long long ANYCHIP_API(TextureObject_t), ANYCHIP_API(SurfaceObject_t);
typedef ANYCHIP_API(LaunchAttributeID) ANYCHIP_API(StreamAttrID), ANYCHIP_API(KernelNodeAttrID);
typedef ANYCHIP_API(LaunchAttributeValue) ANYCHIP_API(StreamAttrValue), ANYCHIP_API(KernelNodeAttrValue);

static __inline__ ANYCHIP_API(ChannelFormatDesc)
ANYCHIP_API(CreateChannelDesc)(int x, int y, int z, int w, ANYCHIP_API(ChannelFormatKind) kind) {
  ANYCHIP_API(ChannelFormatDesc) channels = {x, y, z, w, kind};
  return channels;
}
static __inline__ ANYCHIP_API(ChannelFormatDesc) ANYCHIP_API(CreateChannelDescHalf)(void) {
  return ANYCHIP_API(CreateChannelDesc)(16, 0, 0, 0, ANYCHIP_API(ChannelFormatKindFloat));
}

#ifdef __cplusplus
template <class T> inline ANYCHIP_API(ChannelFormatDesc) ANYCHIP_API(CreateChannelDesc)() {
  typedef typename __anychip::__texel<T>::channel Channel;
  const int count = __anychip::__texel<T>::count, bits = 8 * sizeof(Channel);
  const int kind = Channel(0.5) != 0 ? 2 : Channel(-1) > 0 ? 1 : 0;
  return ANYCHIP_API(CreateChannelDesc)(bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
                                        ANYCHIP_API(ChannelFormatKind)(kind));
}

#define ANYCHIP_OVERLOAD(name) template <class T> inline ANYCHIP_STATUS ANYCHIP_API(name)
#define ANYCHIP_STREAM ANYCHIP_API(Stream_t) stream
#define ANYCHIP_KIND(usual) ANYCHIP_API(MemcpyKind) kind = ANYCHIP_API(usual)

// Allocation into a typed pointer.

ANYCHIP_OVERLOAD(Malloc)(T** pointer, size_t size) { return ANYCHIP_API(Malloc)((void**)pointer, size); }
ANYCHIP_OVERLOAD(MallocManaged)(T** pointer, size_t size, unsigned flags = ANYCHIP_API(MemAttachGlobal)) {
  return ANYCHIP_API(MallocManaged)((void**)pointer, size, flags);
}
ANYCHIP_OVERLOAD(MallocPitch)(T** pointer, size_t* pitch, size_t width, size_t height) {
  return ANYCHIP_API(MallocPitch)((void**)pointer, pitch, width, height);
}
ANYCHIP_OVERLOAD(MallocAsync)(T** pointer, size_t size, ANYCHIP_STREAM) {
  return ANYCHIP_API(MallocAsync)((void**)pointer, size, stream);
}
ANYCHIP_OVERLOAD(MallocAsync)(T** pointer, size_t size, ANYCHIP_API(MemPool_t) pool, ANYCHIP_STREAM) {
  return ANYCHIP_API(MallocFromPoolAsync)((void**)pointer, size, pool, stream);
}
ANYCHIP_OVERLOAD(MallocFromPoolAsync)(T** pointer, size_t size, ANYCHIP_API(MemPool_t) pool, ANYCHIP_STREAM) {
  return ANYCHIP_API(MallocFromPoolAsync)((void**)pointer, size, pool, stream);
}
ANYCHIP_OVERLOAD(HostGetDevicePointer)(T** mapped, void* host, unsigned flags) {
  return ANYCHIP_API(HostGetDevicePointer)((void**)mapped, host, flags);
}

// A variable in place of its address.

ANYCHIP_OVERLOAD(MemcpyToSymbol)(const T& symbol, const void* from, size_t size, size_t offset = 0,
                                 ANYCHIP_KIND(MemcpyHostToDevice)) {
  return ANYCHIP_API(MemcpyToSymbol)((const void*)&symbol, from, size, offset, kind);
}
ANYCHIP_OVERLOAD(MemcpyToSymbolAsync)(const T& symbol, const void* from, size_t size, size_t offset = 0,
                                      ANYCHIP_KIND(MemcpyHostToDevice), ANYCHIP_STREAM = 0) {
  return ANYCHIP_API(MemcpyToSymbolAsync)((const void*)&symbol, from, size, offset, kind, stream);
}
ANYCHIP_OVERLOAD(MemcpyFromSymbol)(void* to, const T& symbol, size_t size, size_t offset = 0,
                                   ANYCHIP_KIND(MemcpyDeviceToHost)) {
  return ANYCHIP_API(MemcpyFromSymbol)(to, (const void*)&symbol, size, offset, kind);
}
ANYCHIP_OVERLOAD(MemcpyFromSymbolAsync)(void* to, const T& symbol, size_t size, size_t offset = 0,
                                        ANYCHIP_KIND(MemcpyDeviceToHost), ANYCHIP_STREAM = 0) {
  return ANYCHIP_API(MemcpyFromSymbolAsync)(to, (const void*)&symbol, size, offset, kind, stream);
}
ANYCHIP_OVERLOAD(GetSymbolAddress)(void** pointer, const T& symbol) {
  return ANYCHIP_API(GetSymbolAddress)(pointer, (const void*)&symbol);
}
ANYCHIP_OVERLOAD(GetSymbolSize)(size_t* size, const T& symbol) {
  return ANYCHIP_API(GetSymbolSize)(size, (const void*)&symbol);
}

// A kernel in place of its address.

ANYCHIP_OVERLOAD(LaunchKernel)(T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                               ANYCHIP_STREAM = 0) {
  return ANYCHIP_API(LaunchKernel)((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}
ANYCHIP_OVERLOAD(LaunchCooperativeKernel)(T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                                          ANYCHIP_STREAM = 0) {
  return ANYCHIP_API(LaunchCooperativeKernel)((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}
ANYCHIP_OVERLOAD(FuncGetAttributes)(ANYCHIP_API(FuncAttributes)* attributes, T* kernel) {
  return ANYCHIP_API(FuncGetAttributes)(attributes, (const void*)kernel);
}
ANYCHIP_OVERLOAD(FuncSetAttribute)(T* kernel, ANYCHIP_API(FuncAttribute) attribute, int value) {
  return ANYCHIP_API(FuncSetAttribute)((const void*)kernel, attribute, value);
}
ANYCHIP_OVERLOAD(FuncSetCacheConfig)(T* kernel, decltype(ANYCHIP_API(FuncCachePreferNone)) preference) {
  return ANYCHIP_API(FuncSetCacheConfig)((const void*)kernel, preference);
}
ANYCHIP_OVERLOAD(FuncSetSharedMemConfig)(T* kernel, ANYCHIP_API(SharedMemConfig) size) {
  return ANYCHIP_API(FuncSetSharedMemConfig)((const void*)kernel, size);
}
ANYCHIP_OVERLOAD(OccupancyMaxActiveBlocksPerMultiprocessor)(int* blocks, T kernel, int block_size, size_t shared_bytes) {
  return ANYCHIP_API(OccupancyMaxActiveBlocksPerMultiprocessor)(blocks, (const void*)kernel, block_size, shared_bytes);
}
ANYCHIP_OVERLOAD(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(int* blocks, T kernel, int block_size,
                                                                     size_t shared_bytes, unsigned flags) {
  return ANYCHIP_API(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(blocks, (const void*)kernel, block_size,
                                                                         shared_bytes, flags);
}

template <class F, class T>
inline ANYCHIP_STATUS ANYCHIP_API(OccupancyMaxPotentialBlockSizeVariableSMem)(int* grid_size, int* block_size, T kernel,
                                                                              F shared_bytes, int limit = 0) {
  anychip_shared_bytes_t call = [](void* function, int size) -> size_t { return (*(F*)function)(size); };
  return ANYCHIP_API(AnychipBestBlockSize)(grid_size, block_size, (const void*)kernel, call, &shared_bytes, limit);
}
template <class F, class T>
inline ANYCHIP_STATUS ANYCHIP_API(OccupancyMaxPotentialBlockSizeVariableSMemWithFlags)(int* grid_size, int* block_size,
                                                                                       T kernel, F shared_bytes,
                                                                                       int limit = 0, unsigned = 0) {
  return ANYCHIP_API(OccupancyMaxPotentialBlockSizeVariableSMem)(grid_size, block_size, kernel, shared_bytes, limit);
}
ANYCHIP_OVERLOAD(OccupancyMaxPotentialBlockSize)(int* grid_size, int* block_size, T kernel, size_t shared_bytes = 0,
                                                 int limit = 0) {
  auto fixed = [=](int) { return shared_bytes; };
  return ANYCHIP_API(OccupancyMaxPotentialBlockSizeVariableSMem)(grid_size, block_size, kernel, fixed, limit);
}
ANYCHIP_OVERLOAD(OccupancyMaxPotentialBlockSizeWithFlags)(int* grid_size, int* block_size, T kernel,
                                                          size_t shared_bytes = 0, int limit = 0, unsigned = 0) {
  return ANYCHIP_API(OccupancyMaxPotentialBlockSize)(grid_size, block_size, kernel, shared_bytes, limit);
}

template <class... Parameters, class... Arguments>
inline ANYCHIP_STATUS ANYCHIP_API(LaunchKernelEx)(const ANYCHIP_API(LaunchConfig_t)* config,
                                                  void (*kernel)(Parameters...), Arguments&&... arguments) {
  return [&](Parameters... converted) {
    void* addresses[] = {(void*)&converted..., nullptr};
    return ANYCHIP_API(LaunchKernelExC)(config, (const void*)kernel, addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

#undef ANYCHIP_OVERLOAD
#undef ANYCHIP_STREAM
#undef ANYCHIP_KIND
#endif
