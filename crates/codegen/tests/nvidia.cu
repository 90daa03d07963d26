// Kernels whose PTX the tests look at.
__device__ int total;
__constant__ int factor[8];
__constant__ char huge[65536];

extern "C" {

__global__ void across_barrier(const float* __restrict__ in, float* __restrict__ out) {
  __shared__ float tile[512];
  tile[threadIdx.x] = out[threadIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = tile[threadIdx.x ^ 1] + out[threadIdx.x];
}

__global__ void variables(char at, long more) { total += factor[at] + more; }
__global__ void too_many_constants(int* out) { *out = huge[*out]; }
__global__ void unfused(float* x) { x[0] = __fadd_rn(__fmul_rn(x[0], x[1]), x[2]); }

__global__ void intrinsics(float* x, int* n) {
  x[0] = __fadd_rz(expf(x[0]), __fdividef(rsqrtf(x[1]), __sinf(x[2])));
  n[0] = __dp4a((int)__byte_perm(n[0], n[1], n[2]), n[3], (int)x[3]);
  asm volatile("{ .reg .pred p; elect.sync _|p, -1; }");
}

__global__ void both_sines(double* x) { x[0] = sin(x[0]) / cos(x[0]); }
__global__ void approximate(float* x) { x[0] = sqrtf(x[0]) / x[1]; }
__global__ void exact(float* x, double* y) {
  x[0] = __fdiv_rn(__fsqrt_rn(x[0]), __frcp_rn(x[1]));
  y[0] = y[2] / sqrt(y[1]);
}
__global__ void device_atomic(int* n) { atomicAdd(n, 1); }
__global__ void system_atomic(int* n) { __atomic_fetch_add(n, 1, __ATOMIC_SEQ_CST); }

__global__ void root_then_load(float* x, int at) {
  float root = __fsqrt_rn(x[0]);
  x[0] = root / x[at];
}
}

extern "C" __global__ void doubled(int n, const int* in, int* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}

extern "C" __global__ void locked(int n, int* lock, int* total) {
  while (atomicCAS(lock, 0, 1)) {}
  *total += n;
  atomicExch(lock, 0);
}

extern "C" __global__ void leaves_early(int n, const int* in, int* out) {
  if (in[threadIdx.x] < n) return;
  __syncthreads();
  out[threadIdx.x] = n;
}

extern "C" __global__ void sine_of_argument(int n, const float*, float* out) { out[n] = __sinf(n); }
