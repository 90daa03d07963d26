// What a workload sees. Each is one file: kernels under WITH_KERNELS, compiled as CUDA or as OpenCL C, and the host
// code that runs and checks them under WITH_HOST.
#pragma once
#define WITH_HOST 1

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

[[noreturn]] inline void fail(const char* what, const char* why) {
  fprintf(stderr, "%s: %s\n", what, why);
  exit(1);
}

#ifdef __CUDACC__
#include "device_cuda.h"
#elif defined(_OPENMP)
#include "device_host.h"
#else
#include "device_opencl.h"
#endif

using std::vector;

#include "buffer.h"
#include "check.h"
#include "measure.h"

// A size for a CPU, or one that keeps a GPU busy.
inline int sized(int cpu, int gpu) { return FOR_GPU ? gpu : cpu; }

inline int blocks(int items, int per_block) { return (items + per_block - 1) / per_block; }

struct Workload {
  const char* name;
  void (*run)();
};
static vector<Workload> workloads;

#define WORKLOAD(name)                                                                \
  static void run_##name();                                                           \
  static const bool listed_##name = (workloads.push_back({#name, run_##name}), true); \
  static void run_##name()

// Prints a line for each workload: its name, its time in seconds, and whether its answer is right.
int main() {
  for (const Workload& workload : workloads) {
    wrong_values = 0;
    seed = 1;
    workload.run();
    printf("%s %.9f %s\n", workload.name, measured_seconds, wrong_values ? "wrong" : "right");
    fflush(stdout);
  }
}
