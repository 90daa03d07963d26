// The device, through OpenCL. A workload's own file is the program's source, after prelude.cl.
#pragma once
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <fstream>
#include <map>
#include <sstream>
#include <string>

struct alignas(16) float4 {
  float x, y, z, w;
};

struct dim3 {
  size_t x, y, z;
  dim3(size_t x, size_t y = 1, size_t z = 1) : x(x), y(y), z(z) {}
};

template <class T>
class Buffer;

#define LAUNCH(name, grid, block, ...)                                     \
  do {                                                                     \
    static cl_kernel kernels[device::variants];                            \
    cl_kernel& kernel = kernels[device::variant];                          \
    if (!kernel) kernel = device::create_kernel(__FILE__, #name);          \
    device::launch(kernel, grid, block, __VA_ARGS__);                      \
  } while (0)

namespace device {

using Memory = cl_mem;
constexpr int variants = 3;  // The ways in which prelude.cl spells indices.
static int variant;

inline void check(cl_int error) {
  if (error != CL_SUCCESS) fail("OpenCL", std::to_string(error).c_str());
}

// Calls a function whose last parameter receives its status.
template <class Create, class... Arguments>
auto create(Create function, Arguments... arguments) {
  cl_int error;
  auto object = function(arguments..., &error);
  check(error);
  return object;
}

inline cl_device_id first_device() {
  cl_platform_id platform;
  cl_device_id id;
  check(clGetPlatformIDs(1, &platform, nullptr));
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &id, nullptr));
  return id;
}

static cl_device_id id = first_device();
static cl_context context = create(clCreateContext, nullptr, 1, &id, nullptr, nullptr);
static cl_command_queue queue = create(clCreateCommandQueueWithProperties, context, id, nullptr);

inline cl_program build(const char* path) {
  std::stringstream text;
  text << "#define VARIANT " << variant << "\n" << std::ifstream("harness/prelude.cl").rdbuf() << std::ifstream(path).rdbuf();
  std::string source = text.str();
  const char* start = source.c_str();
  cl_program program = create(clCreateProgramWithSource, context, 1, &start, nullptr);
  if (clBuildProgram(program, 1, &id, "-cl-std=CL3.0 -cl-uniform-work-group-size -w", nullptr, nullptr) != CL_SUCCESS) {
    std::vector<char> log(1 << 20);
    clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_LOG, log.size() - 1, log.data(), nullptr);
    fail(path, log.data());
  }
  return program;
}

inline cl_kernel create_kernel(const char* path, const char* name) {
  static std::map<std::string, cl_program> programs[variants];
  cl_program& program = programs[variant][path];
  if (!program) program = build(path);
  return create(clCreateKernel, program, name);
}

template <class T>
void set_argument(cl_kernel kernel, cl_uint index, const T& value) {
  check(clSetKernelArg(kernel, index, sizeof value, &value));
}
template <class T>
void set_argument(cl_kernel kernel, cl_uint index, const Buffer<T>& buffer) {
  set_argument(kernel, index, buffer.memory);
}

template <class... Arguments>
void launch(cl_kernel kernel, dim3 grid, dim3 block, const Arguments&... arguments) {
  cl_uint index = 0;
  (set_argument(kernel, index++, arguments), ...);
  size_t global[] = {grid.x * block.x, grid.y * block.y, grid.z * block.z}, local[] = {block.x, block.y, block.z};
  cl_uint dimensions = global[2] > 1 ? 3 : global[1] > 1 ? 2 : 1;
  check(clEnqueueNDRangeKernel(queue, kernel, dimensions, nullptr, global, local, 0, nullptr, nullptr));
}

inline Memory allocate(size_t bytes) { return create(clCreateBuffer, context, CL_MEM_READ_WRITE, bytes, nullptr); }
inline void release(Memory memory) { check(clReleaseMemObject(memory)); }
inline void write(Memory to, const void* from, size_t bytes) {
  check(clEnqueueWriteBuffer(queue, to, CL_TRUE, 0, bytes, from, 0, nullptr, nullptr));
}
inline void read(void* to, Memory from, size_t bytes) {
  check(clEnqueueReadBuffer(queue, from, CL_TRUE, 0, bytes, to, 0, nullptr, nullptr));
}
inline void fill(Memory memory, unsigned char byte, size_t bytes) {
  cl_uint word = byte * 0x01010101u;
  check(clEnqueueFillBuffer(queue, memory, &word, bytes % 4 ? 1 : 4, 0, bytes, 0, nullptr, nullptr));
}
inline void wait() { check(clFinish(queue)); }

}  // namespace device
