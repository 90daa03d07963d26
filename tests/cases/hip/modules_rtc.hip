// hipRTC compiles a kernel that the module API launches with packed arguments, directly and from a captured graph.
// flags: -lhiprtc
// no device code
#include <hip/hip_runtime.h>
#include <hip/hiprtc.h>
#include "../check.h"

int main() {
  hiprtcProgram program;
  const char *source = "namespace n { __device__ int step = 2; }\n"
                       "template <int k> __global__ void add(char c, int* v) { v[threadIdx.x] += c * k + n::step; }",
             *kernelName, *variableName;
  size_t size;
  CK(hiprtcCreateProgram(&program, source, "my \"add\".cu", 0, nullptr, nullptr));
  CK(hiprtcAddNameExpression(program, "add<1 + 2>"));
  CK(hiprtcAddNameExpression(program, "&n::step"));
  EXPECT_EQ(hiprtcGetLoweredName(program, "&n::step", &variableName), HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  const char* bad = "--no-such-option";
  EXPECT_EQ(hiprtcCompileProgram(program, 1, &bad), HIPRTC_ERROR_INVALID_OPTION);
  CK(hiprtcCompileProgram(program, 0, nullptr));
  CK(hiprtcGetLoweredName(program, "add<1 + 2>", &kernelName));
  CK(hiprtcGetLoweredName(program, "&n::step", &variableName));
  EXPECT(!strcmp(variableName, "_ZN1n4stepE"));
  CK(hiprtcGetCodeSize(program, &size));
  vector<char> code(size);
  CK(hiprtcGetCode(program, code.data()));

  hipModule_t module;
  hipFunction_t kernel;
  EXPECT_EQ(hipModuleLoadData(&module, ".version 8.0"), hipErrorInvalidImage);
  EXPECT_EQ(hipModuleLoad(&module, "absent.hsaco"), hipErrorFileNotFound);
  CK(hipModuleLoadData(&module, code.data()));
  CK(hipModuleGetFunction(&kernel, module, kernelName));
  struct { char c; int* v; } arguments = {5};
  CK(hipMallocManaged(&arguments.v, 40));
  std::fill_n(arguments.v, 10, 0);
  size = sizeof arguments;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
  CK(hipModuleLaunchKernel(kernel, 1, 1, 1, 10, 1, 1, 0, nullptr, nullptr, extra));

  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t executable;
  CK(hipStreamCreate(&stream));
  CK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  CK(hipModuleLaunchKernel(kernel, 1, 1, 1, 10, 1, 1, 0, stream, nullptr, extra));
  CK(hipStreamEndCapture(stream, &graph));
  CK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CK(hipGraphLaunch(executable, stream));
  CK(hipDeviceSynchronize());
  same("values", vector<int>(arguments.v, arguments.v + 10), vector<int>(10, 34));
  CK(hipModuleUnload(module));
  EXPECT(hipModuleLaunchKernel(kernel, 1, 1, 1, 10, 1, 1, 0, nullptr, nullptr, extra) != hipSuccess);
  CK(hiprtcDestroyProgram(&program));
  return done();
}
