// Conditional nodes, nested and captured; user objects; attributes of nodes; the count of graphs' memory.
#include <atomic>

#include "../check.h"
#define FAILS(call) do { EXPECT((call) != cudaSuccess); cudaGetLastError(); } while (0)
typedef cudaGraphConditionalHandle Condition;

// One walk of Collatz's sequence: state[0] is the number, and state[1] counts steps.
__global__ void decide(const int* state, Condition isOdd) { cudaGraphSetConditional(isOdd, state[0] % 2); }
__global__ void triple(int* state) { state[0] = 2 * (3 * state[0] + 1); }
__global__ void halve(int* state, Condition goesOn) {
  state[1]++;
  if ((state[0] /= 2) == 1) cudaGraphSetConditional(goesOn, 0);
}

__global__ void choose(const int* state, Condition choice) { cudaGraphSetConditional(choice, state[0]); }
__global__ void mark(int* state, u64 body) { state[1] = body; }

cudaGraphNode_t add(cudaGraph_t graph, cudaGraphNode_t after, cudaGraphNodeParams& parameters) {
  cudaGraphNode_t node;
#if CUDART_VERSION >= 13000
  CK(cudaGraphAddNode(&node, graph, &after, nullptr, after != nullptr, &parameters));
#else
  CK(cudaGraphAddNode(&node, graph, &after, after != nullptr, &parameters));
#endif
  return node;
}

cudaGraphNode_t addKernel(cudaGraph_t graph, cudaGraphNode_t after, void* kernel, int* state, Condition condition) {
  void* arguments[] = {&state, &condition};
  cudaGraphNodeParams node = {cudaGraphNodeTypeKernel};
  node.kernel.func = kernel, node.kernel.gridDim = node.kernel.blockDim = dim3(1), node.kernel.kernelParams = arguments;
  return add(graph, after, node);
}

// Gives the body that runs for each value of the condition from 0 to 3, or -1.
vector<int> bodiesRun(cudaGraphConditionalNodeType type, unsigned size) {
  Buf<int> state(2);
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaGraphNodeParams node = {cudaGraphNodeTypeConditional};
  CK(cudaGraphCreate(&graph, 0));
  CK(cudaGraphConditionalHandleCreate(&node.conditional.handle, graph));
  node.conditional.type = type, node.conditional.size = size;
  add(graph, addKernel(graph, nullptr, (void*)choose, state, node.conditional.handle), node);
  for (unsigned i = 0; i < size; i++) addKernel(node.conditional.phGraph_out[i], nullptr, (void*)mark, state, i);
  CK(cudaGraphInstantiate(&exec, graph, 0));
  return gen<int>(4, [&](int value) {
    CK(cudaMemcpy(state, vector<int>{value, -1}.data(), 8, cudaMemcpyHostToDevice));
    CK(cudaGraphLaunch(exec, 0));
    return state.get()[1];
  });
}

int main() {
  same("if and else", bodiesRun(cudaGraphCondTypeIf, 2), {1, 0, 0, 0});
  same("switch", bodiesRun(cudaGraphCondTypeSwitch, 3), {0, 1, 2, -1});

  Buf<int> state(2);
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaStream_t stream;
  Condition goesOn, isOdd;
  int* scratch;
  CK(cudaMalloc(&scratch, 8));
  CK(cudaStreamCreate(&stream));
  CK(cudaGraphCreate(&graph, 0));
  CK(cudaGraphConditionalHandleCreate(&goesOn, graph, 1, cudaGraphCondAssignDefault));
  cudaGraphNodeParams loop = {cudaGraphNodeTypeConditional}, branch = {cudaGraphNodeTypeConditional};
  loop.conditional.handle = goesOn, loop.conditional.type = cudaGraphCondTypeWhile, loop.conditional.size = 1;
  add(graph, nullptr, loop);
  cudaGraph_t body = loop.conditional.phGraph_out[0], captured;
  CK(cudaGraphConditionalHandleCreate(&isOdd, body));
  branch.conditional.handle = isOdd, branch.conditional.type = cudaGraphCondTypeIf, branch.conditional.size = 1;
  cudaGraphNode_t last = addKernel(body, add(body, addKernel(body, nullptr, (void*)decide, state, isOdd), branch),
                                   (void*)halve, state, goesOn);
  CK(cudaStreamBeginCaptureToGraph(stream, branch.conditional.phGraph_out[0], nullptr, nullptr, 0, cudaStreamCaptureModeGlobal));
  CK(cudaMemsetAsync(scratch, 1, 4, stream));
  CK(cudaMemcpyAsync(scratch + 1, scratch, 4, cudaMemcpyDeviceToDevice, stream));
  triple<<<1, 1, 0, stream>>>(state);
  CK(cudaStreamEndCapture(stream, &captured));
  EXPECT(captured == branch.conditional.phGraph_out[0]);

  cudaKernelNodeAttrValue set = {}, got;
  set.accessPolicyWindow = {state.p, 0, .5f, cudaAccessPropertyStreaming, cudaAccessPropertyNormal};
  CK(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &set));
  CK(cudaStreamGetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &got));
  EXPECT_EQ(got.accessPolicyWindow.num_bytes, 0);
  for (int isCooperative : {1, 0}) {
    set.cooperative = isCooperative;
    CK(cudaGraphKernelNodeSetAttribute(last, cudaKernelNodeAttributeCooperative, &set));
    CK(cudaGraphKernelNodeGetAttribute(last, cudaKernelNodeAttributeCooperative, &got));
    EXPECT_EQ(got.cooperative, isCooperative);
  }

  static std::atomic<int> ends;
  cudaUserObject_t object;
  CK(cudaUserObjectCreate(&object, &ends, [](void* count) { ++*(std::atomic<int>*)count; }, 2, cudaUserObjectNoDestructorSync));
  CK(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
  CK(cudaUserObjectRelease(object));
  CK(cudaGraphInstantiate(&exec, graph, 0));
  CK(cudaGraphDestroy(graph));
  for (auto walk : {vector<int>{6, 8}, {27, 111}}) {
    CK(cudaMemcpy(state, vector<int>{walk[0], 0}.data(), 8, cudaMemcpyHostToDevice));
    CK(cudaGraphLaunch(exec, stream));
    if (walk[0] == 27) CK(cudaFree(scratch));  // waits for the bodies that use it
    same("walk", state.get(), {1, walk[1]});
  }
  EXPECT_EQ(ends.load(), 0);
  CK(cudaGraphExecDestroy(exec));
  while (ends == 0) SYNC();

  cudaGraphNodeParams allocation = {cudaGraphNodeTypeMemAlloc};
  allocation.alloc.poolProps.allocType = cudaMemAllocationTypePinned;
  allocation.alloc.poolProps.location.type = cudaMemLocationTypeDevice, allocation.alloc.bytesize = 1000;
  cudaMemAllocNodeParams told;
  u64 used;
  CK(cudaGraphCreate(&graph, 0));
  cudaGraphNode_t node = add(graph, nullptr, allocation);
  CK(cudaGraphMemAllocNodeGetParams(node, &told));
  EXPECT(told.dptr && told.dptr == allocation.alloc.dptr && told.bytesize == 1000);
  FAILS(cudaGraphKernelNodeGetAttribute(node, cudaKernelNodeAttributeCooperative, &got));
  CK(cudaGraphInstantiate(&exec, graph, 0));
  CK(cudaGraphLaunch(exec, stream));
  SYNC();
  CK(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrUsedMemCurrent, &used));
  EXPECT(used >= 1000);
  CK(cudaFree(told.dptr));
  return done();
}
