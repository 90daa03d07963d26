// Memory nodes, clones, parameters read back, and what a capture refuses.
#include "../check.h"
__global__ void fill(int* v, int value) { v[threadIdx.x] = value + threadIdx.x; }
#define FAILS(call, code) do { EXPECT_EQ(call, code); cudaGetLastError(); } while (0)

int main() {
  Buf<int> out(32);
  cudaStream_t stream, side;
  cudaEvent_t event;
  cudaGraph_t graph, clone;
  cudaGraphExec_t exec;
  CK(cudaStreamCreate(&stream));
  CK(cudaStreamCreate(&side));
  CK(cudaEventCreate(&event));

  int* scratch;
  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CK(cudaMallocAsync(&scratch, 128, stream));
  fill<<<1, 32, 0, stream>>>(scratch, 7);
  CK(cudaMemcpyAsync(out, scratch, 128, cudaMemcpyDeviceToDevice, stream));
  CK(cudaFreeAsync(scratch, stream));
  CK(cudaStreamEndCapture(stream, &graph));
  cudaGraphNode_t nodes[6];
  size_t count = 6;
  CK(cudaGraphGetNodes(graph, nodes, &count));
  EXPECT(count == 4 && !nodes[5]);
  cudaGraphNodeType types[] = {cudaGraphNodeTypeMemAlloc, cudaGraphNodeTypeKernel, cudaGraphNodeTypeMemcpy, cudaGraphNodeTypeMemFree}, type;
  for (int i = 0; i < 4; i++) { CK(cudaGraphNodeGetType(nodes[i], &type)); EXPECT_EQ(type, types[i]); }
  cudaKernelNodeParams kernel;
  CK(cudaGraphKernelNodeGetParams(nodes[1], &kernel));
  EXPECT(kernel.func == (void*)fill && kernel.blockDim.x == 32 && *(int*)kernel.kernelParams[1] == 7);
  FAILS(cudaGraphKernelNodeGetParams(nodes[2], &kernel), cudaErrorInvalidValue);
  CK(cudaGraphInstantiate(&exec, graph, 0));
  for (cudaStream_t each : {stream, side}) CK(cudaGraphLaunch(exec, each));
  same("through scratch", out.get(), gen<int>(32, [](int i) { return 7 + i; }));
  CK(cudaGraphExecDestroy(exec));
  CK(cudaGraphDestroy(graph));

  // Pageable memory is read when the graph runs.
  vector<int> host(32, 1);
  cudaGraphNode_t copy, empty, found;
  CK(cudaGraphCreate(&graph, 0));
  CK(cudaGraphAddMemcpyNode1D(&copy, graph, nullptr, 0, out, host.data(), 128, cudaMemcpyHostToDevice));
  CK(cudaGraphAddEmptyNode(&empty, graph, &copy, 1));
  CK(cudaGraphClone(&clone, graph));
  CK(cudaGraphNodeFindInClone(&found, copy, clone));
  EXPECT(found != copy);
  FAILS(cudaGraphAddDependencies(graph, &copy, &empty, nullptr, 1), cudaErrorInvalidValue);
  CK(cudaGraphAddDependencies(graph, &empty, &copy, nullptr, 1));
  FAILS(cudaGraphInstantiate(&exec, graph, 0), cudaErrorInvalidValue);
  CK(cudaGraphInstantiate(&exec, clone, 0));
  host.assign(32, 9);
  CK(cudaGraphLaunch(exec, stream));
  same("read late", out.get(), host);

  FAILS(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal), cudaErrorStreamCaptureUnsupported);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorIllegalState);
  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  FAILS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaErrorIllegalState);
  FAILS(cudaMemsetAsync(out, 0, 4, 0), cudaErrorStreamCaptureImplicit);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureInvalidated);

  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CK(cudaEventRecord(event, stream));
  CK(cudaStreamWaitEvent(side, event));
  fill<<<1, 32, 0, side>>>(out, 0);
  FAILS(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureUnjoined);
  same("nothing ran", out.get(), host);
  return done();
}
