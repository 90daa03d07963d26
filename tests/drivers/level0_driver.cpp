// A Level Zero driver for tests, which runs kernels on Intel's OpenCL CPU runtime. The real loader loads it through
// ZE_ENABLE_ALT_DRIVERS. It answers as an Intel GPU would, keeps no more order than the specification promises, and
// aborts on a misuse that a real driver might survive by luck. It is C++ so that the real headers check our layouts.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <level_zero/ze_ddi.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#define REQUIRE(condition) ((condition) ? void() : (fprintf(stderr, "test driver: not true: %s\n", #condition), abort()))
#define CL(call) REQUIRE((call) == CL_SUCCESS)
#define USM(name) ((name##_fn)clGetExtensionFunctionAddressForPlatform(platform, #name))
#define TYPED(structure, name) REQUIRE(structure->stype == ZE_STRUCTURE_TYPE_##name)

constexpr ze_result_t OK = ZE_RESULT_SUCCESS;
constexpr unsigned TICK_NANOSECONDS = 10, TIMESTAMP_BITS = 36;

static cl_platform_id platform;
static cl_device_id device;
static cl_context context;

static bool is_done(cl_event event) {
  cl_int status;
  CL(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr));
  return status <= CL_COMPLETE;
}

// The commands that use an object.
struct Uses {
  std::mutex lock;
  std::vector<cl_event> events;

  void add(cl_event event) {
    std::lock_guard guard(lock);
    std::erase_if(events, [](cl_event old) { return is_done(old) && clReleaseEvent(old) == CL_SUCCESS; });
    CL(clRetainEvent(event));
    events.push_back(event);
  }
  void require_done() {
    std::lock_guard guard(lock);
    for (cl_event event : events) {
      REQUIRE(is_done(event));
      CL(clReleaseEvent(event));
    }
    events.clear();
  }
};

struct _ze_driver_handle_t {} the_driver;
struct _ze_device_handle_t {} the_device;
struct _ze_context_handle_t {};
struct _ze_event_pool_handle_t { uint32_t count; };
struct _ze_module_handle_t { cl_program program; };
struct _ze_module_build_log_handle_t { std::string text; };
struct _ze_command_list_handle_t { cl_command_queue queue; Uses uses; };
struct _ze_kernel_handle_t { cl_kernel kernel; size_t group[3]; bool is_indirect; Uses uses; };
struct _ze_event_handle_t {
  cl_event event;  // the command that signals it, or else a user event, made when something first waits
  Uses uses;
  std::mutex lock;

  cl_event get() {
    std::lock_guard guard(lock);
    return event ? event : event = clCreateUserEvent(context, nullptr);
  }
};

using List = ze_command_list_handle_t;
using Event = ze_event_handle_t;

// `enqueue` takes what OpenCL's functions end with.
template <class Enqueue> ze_result_t append(List list, Event signal, uint32_t count, Event* waits, Enqueue enqueue) {
  std::vector<cl_event> before;
  for (uint32_t i = 0; i < count; i++) before.push_back(waits[i]->get());
  cl_event done;
  CL(enqueue(count, count ? before.data() : nullptr, &done));
  CL(clFlush(list->queue));
  for (uint32_t i = 0; i < count; i++) waits[i]->uses.add(done);
  list->uses.add(done);
  if (!signal) return CL(clReleaseEvent(done)), OK;
  REQUIRE(!signal->event);
  signal->uses.add(signal->event = done);
  return OK;
}

template <class T> ze_result_t list_of_one(uint32_t* count, T* items, T item) {
  if (items && *count) *items = item;
  *count = 1;
  return OK;
}

// A real driver spends time on every allocation at every launch.
static std::atomic<int> allocations;
static ze_result_t allocated(void** out, void* address) {
  if (!address) return ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
  REQUIRE(++allocations < 64);
  return *out = address, OK;
}

// Defines the function through which the loader gets a table. Its body fills `table`.
#define TABLE(Name, name)                                                                          \
  static void fill(ze_##name##_dditable_t& table);                                                 \
  ze_result_t zeGet##Name##ProcAddrTable(ze_api_version_t, ze_##name##_dditable_t* table) { \
    return fill(*table), OK;                                                                       \
  }                                                                                                \
  static void fill(ze_##name##_dditable_t& table)

TABLE(Global, global) {
  table.pfnInit = [](auto) {
    if (context) return OK;
    CL(clGetPlatformIDs(1, &platform, nullptr));
    CL(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr));
    REQUIRE(context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr));
    return OK;
  };
}

TABLE(Driver, driver) {
  table.pfnGet = [](auto count, auto drivers) { return list_of_one(count, drivers, &the_driver); };
  table.pfnGetApiVersion = [](auto, auto version) { return *version = ZE_API_VERSION_1_3, OK; };
  table.pfnGetExtensionProperties = [](auto, auto count, auto) { return *count = 0, OK; };
  table.pfnGetProperties = [](auto, auto properties) { return properties->driverVersion = 1, OK; };
}

TABLE(Device, device) {
  table.pfnGet = [](auto, auto count, auto devices) { return list_of_one(count, devices, &the_device); };
  table.pfnGetProperties = [](auto, auto out) {
    *out = {.stype = out->stype, .pNext = out->pNext, .type = ZE_DEVICE_TYPE_GPU, .vendorId = 0x8086,
            .coreClockRate = 1000, .maxMemAllocSize = 1 << 30, .numSubslicesPerSlice = 3, .numSlices = 2,
            .timerResolution = TICK_NANOSECONDS, .timestampValidBits = TIMESTAMP_BITS};
    return strcpy(out->name, "Test GPU"), OK;
  };
  table.pfnGetComputeProperties = [](auto, auto out) {
    TYPED(out, DEVICE_COMPUTE_PROPERTIES);
    *out = {out->stype, out->pNext, 1024, 1024, 1024, 1024, ~0u, ~0u, ~0u, 64 << 10, 3, {8, 16, 32}};
    return OK;
  };
  table.pfnGetModuleProperties = [](auto, auto out) {
    TYPED(out, DEVICE_MODULE_PROPERTIES);
    out->spirvVersionSupported = ZE_MAKE_VERSION(1, 2);
    out->flags = ZE_DEVICE_MODULE_FLAG_FP16 | ZE_DEVICE_MODULE_FLAG_FP64 | ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS;
    out->maxArgumentsSize = 2048;
    if (auto atomics = (ze_float_atomic_ext_properties_t*)out->pNext) {
      TYPED(atomics, FLOAT_ATOMIC_EXT_PROPERTIES);
      atomics->fp32Flags = ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_ADD | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_ADD;
    }
    return OK;
  };
  table.pfnGetCommandQueueGroupProperties = [](auto, auto count, auto groups) {
    if (groups) {
      TYPED(groups, COMMAND_QUEUE_GROUP_PROPERTIES);
      groups[0].flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY;
      groups[1].flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY | ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE;
    }
    return *count = 2, OK;
  };
  table.pfnGetMemoryProperties = [](auto, auto count, auto memories) {
    return list_of_one(count, memories, {.stype = ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES, .totalSize = 4ull << 30});
  };
  table.pfnGetMemoryAccessProperties = [](auto, auto out) {
    TYPED(out, DEVICE_MEMORY_ACCESS_PROPERTIES);
    out->hostAllocCapabilities = out->deviceAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW;
    return out->sharedSingleDeviceAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW, OK;
  };
}

TABLE(Context, context) {
  table.pfnCreate = [](auto, auto, auto out) { return *out = new _ze_context_handle_t, OK; };
  table.pfnDestroy = [](auto context) { return delete context, OK; };
}

TABLE(Mem, mem) {
  table.pfnAllocDevice = [](auto, auto, auto size, auto align, auto, auto out) {
    return allocated(out, USM(clDeviceMemAllocINTEL)(context, device, nullptr, size, align, nullptr));
  };
  table.pfnAllocHost = [](auto, auto, auto size, auto align, auto out) {
    return allocated(out, USM(clHostMemAllocINTEL)(context, nullptr, size, align, nullptr));
  };
  table.pfnAllocShared = [](auto, auto, auto, auto size, auto align, auto, auto out) {
    return allocated(out, USM(clSharedMemAllocINTEL)(context, device, nullptr, size, align, nullptr));
  };
  table.pfnFree = [](auto, auto address) { return CL(USM(clMemFreeINTEL)(context, address)), allocations--, OK; };
}

TABLE(CommandList, command_list) {
  table.pfnCreateImmediate = [](auto, auto, auto description, auto out) {
    REQUIRE(description->ordinal == 1 && description->mode == ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS);
    cl_queue_properties properties[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
    return *out = new _ze_command_list_handle_t{clCreateCommandQueueWithProperties(context, device, properties, nullptr)}, OK;
  };
  table.pfnDestroy = [](auto list) { return list->uses.require_done(), CL(clReleaseCommandQueue(list->queue)), delete list, OK; };
  table.pfnReset = [](auto list) { return list->uses.require_done(), OK; };
  table.pfnAppendBarrier = [](auto list, auto... events) {
    return append(list, events..., [&](auto... rest) { return clEnqueueBarrierWithWaitList(list->queue, rest...); });
  };
  table.pfnAppendMemoryCopy = [](auto list, auto to, auto from, auto size, auto... events) {
    return append(list, events..., [&](auto... rest) { return USM(clEnqueueMemcpyINTEL)(list->queue, false, to, from, size, rest...); });
  };
  table.pfnAppendMemoryFill = [](auto list, auto to, auto pattern, auto length, auto size, auto... events) {
    return append(list, events..., [&](auto... rest) { return USM(clEnqueueMemFillINTEL)(list->queue, to, pattern, length, size, rest...); });
  };
  table.pfnAppendLaunchKernel = [](auto list, auto kernel, auto groups, auto... events) {
    size_t *local = kernel->group, global[] = {groups->groupCountX * local[0], groups->groupCountY * local[1], groups->groupCountZ * local[2]};
    REQUIRE(kernel->is_indirect);
    return append(list, events..., [&](cl_uint count, cl_event* before, cl_event* done) {
      CL(clEnqueueNDRangeKernel(list->queue, kernel->kernel, 3, nullptr, global, local, count, before, done));
      return kernel->uses.add(*done), CL_SUCCESS;
    });
  };
  table.pfnAppendWriteGlobalTimestamp = [](auto list, auto to, auto... events) {
    auto stamp = [](void* argument) {
      uint64_t nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
      **(uint64_t**)argument = nanoseconds / TICK_NANOSECONDS % (1ull << TIMESTAMP_BITS);
    };
    return append(list, events..., [&](auto... rest) { return clEnqueueNativeKernel(list->queue, stamp, &to, sizeof to, 0, nullptr, nullptr, rest...); });
  };
}

TABLE(EventPool, event_pool) {
  table.pfnCreate = [](auto, auto description, auto, auto, auto out) {
    REQUIRE(description->flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE);
    return *out = new _ze_event_pool_handle_t{description->count}, OK;
  };
  table.pfnDestroy = [](auto pool) { return delete pool, OK; };
}

TABLE(Event, event) {
  table.pfnCreate = [](auto pool, auto description, auto out) {
    REQUIRE(description->index < pool->count && description->signal & ZE_EVENT_SCOPE_FLAG_HOST);
    return *out = new _ze_event_handle_t{}, OK;
  };
  table.pfnDestroy = [](auto event) { return event->uses.require_done(), delete event, OK; };
  table.pfnHostSignal = [](auto event) { return CL(clSetUserEventStatus(event->get(), CL_COMPLETE)), OK; };
  table.pfnQueryStatus = [](auto event) { return is_done(event->get()) ? OK : ZE_RESULT_NOT_READY; };
  table.pfnHostReset = [](auto event) {
    event->uses.require_done();
    if (event->event) CL(clReleaseEvent(event->event));
    return event->event = nullptr, OK;
  };
  table.pfnHostSynchronize = [](auto event, auto nanoseconds) {
    cl_event awaited = event->get();
    if (nanoseconds == UINT64_MAX) return CL(clWaitForEvents(1, &awaited)), OK;
    auto end = std::chrono::steady_clock::now() + std::chrono::nanoseconds(nanoseconds);
    while (!is_done(awaited) && std::chrono::steady_clock::now() < end) std::this_thread::sleep_for(std::chrono::microseconds(100));
    return is_done(awaited) ? OK : ZE_RESULT_NOT_READY;
  };
}

TABLE(Module, module) {
  table.pfnCreate = [](auto, auto, auto description, auto out, auto log) {
    size_t size = description->inputSize;
    const uint8_t* code = description->pInputModule;
    bool is_spirv = description->format == ZE_MODULE_FORMAT_IL_SPIRV;
    REQUIRE(!is_spirv || code[5] <= 2);
    cl_program program = is_spirv ? clCreateProgramWithIL(context, code, size, nullptr)
                                  : clCreateProgramWithBinary(context, 1, &device, &size, &code, nullptr, nullptr);
    std::string options = std::string("-cl-std=CL3.0 ") + description->pBuildFlags;
    bool is_built = clBuildProgram(program, 1, &device, options.c_str(), nullptr, nullptr) == CL_SUCCESS;
    std::vector<char> text(1 << 16);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, text.size() - 1, text.data(), nullptr);
    if (log) *log = new _ze_module_build_log_handle_t{text.data()};
    return is_built ? (*out = new _ze_module_handle_t{program}, OK) : ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
  };
  table.pfnDestroy = [](auto module) { return CL(clReleaseProgram(module->program)), delete module, OK; };
  table.pfnGetNativeBinary = [](auto module, auto size, auto binary) {
    CL(clGetProgramInfo(module->program, CL_PROGRAM_BINARY_SIZES, sizeof *size, size, nullptr));
    if (binary) CL(clGetProgramInfo(module->program, CL_PROGRAM_BINARIES, sizeof binary, &binary, nullptr));
    return OK;
  };
}

TABLE(ModuleBuildLog, module_build_log) {
  table.pfnDestroy = [](auto log) { return delete log, OK; };
  table.pfnGetString = [](auto log, auto size, auto text) {
    if (text) snprintf(text, *size, "%s", log->text.c_str());
    return *size = log->text.size() + 1, OK;
  };
}

TABLE(Kernel, kernel) {
  table.pfnCreate = [](auto module, auto description, auto out) {
    cl_kernel kernel = clCreateKernel(module->program, description->pKernelName, nullptr);
    return kernel ? (*out = new _ze_kernel_handle_t{kernel}, OK) : ZE_RESULT_ERROR_INVALID_KERNEL_NAME;
  };
  table.pfnDestroy = [](auto kernel) { return kernel->uses.require_done(), CL(clReleaseKernel(kernel->kernel)), delete kernel, OK; };
  table.pfnSetGroupSize = [](auto kernel, auto x, auto y, auto z) { return kernel->group[0] = x, kernel->group[1] = y, kernel->group[2] = z, OK; };
  table.pfnSetArgumentValue = [](auto kernel, auto... argument) { return CL(clSetKernelArg(kernel->kernel, argument...)), OK; };
  table.pfnSetIndirectAccess = [](auto kernel, auto flags) {
    return kernel->is_indirect = flags == (ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST | ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE | ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED), OK;
  };
}

// The loader asks for many more tables. The linker gives their names to this.
extern "C" ze_result_t leave_table_empty(ze_api_version_t, void*) { return OK; }
