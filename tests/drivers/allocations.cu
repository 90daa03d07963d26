// A kernel follows pointers through very many allocations, some made after its first launch. The Level Zero test driver
// aborts if they reach it one by one.
#include "../cases/check.h"
struct Node { Node* next; int value; };

__global__ void link(Node** nodes, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) *nodes[i] = {i ? nodes[i - 1] : nullptr, i % 7};
}
__global__ void sum(Node* node, int* total) {
  for (*total = 0; node; node = node->next) *total += node->value;
}

int main() {
  vector<Node*> nodes;
  int want = 0;
  for (int count : {10, 100000}) {
    while (int(nodes.size()) < count) {
      want += nodes.size() % 7;
      CK(cudaMalloc(&nodes.emplace_back(), sizeof(Node)));
    }
    Buf<Node*> table(nodes);
    Buf<int> total(1);
    link<<<(count + 63) / 64, 64>>>(table, count);
    sum<<<1, 1>>>(nodes.back(), total);
    same("total", total.get(), {want});
  }
  for (Node* node : nodes) CK(cudaFree(node));
  for (int round = 0; round < 100; round++) {
    CK(cudaMalloc(&nodes[0], (200 << 20) + round));
    CK(cudaFree(nodes[0]));
  }
  return done();
}
