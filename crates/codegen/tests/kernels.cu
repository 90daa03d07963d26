// Kernels whose vector form the tests look at.
extern "C" {

__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}

__global__ void strided_loop(size_t n, const double* x, double* y) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) y[i] = 2 * x[i];
}

__global__ void product(int n, const float* a, const float* b, float* c) {
  int row = blockIdx.y * blockDim.y + threadIdx.y, column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n || column >= n) return;
  float sum = 0;
  for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}

__global__ void structs(const float4* in, float4* out) {
  float4 v = in[blockIdx.x * blockDim.x + threadIdx.x];
  out[blockIdx.x * blockDim.x + threadIdx.x] = make_float4(v.y, v.x + v.z, v.w, v.x);
}

__global__ void rows(const int* index, const float4* in, float* out) {
  float4 v = in[index[threadIdx.x]];
  for (int k = 0; k < 9; k++) out[threadIdx.x * 9 + k] = v.x * k + v.y * v.z + v.w;
}

__global__ void private_array(const int* in, int* out, int n) {
  int window[40];
  for (int i = 0; i < n; i++) window[i] = in[i * 1024 + threadIdx.x];
  out[threadIdx.x] = window[n / 2];
}

__global__ void look_up(const int* index, const float* table, float* out) { out[threadIdx.x] = table[index[threadIdx.x]]; }

__global__ void block_sum(const float* in, float* total) {
  __shared__ float sums[32];
  float v = in[blockIdx.x * blockDim.x + threadIdx.x];
  for (int d = 16; d; d /= 2) v += __shfl_down_sync(~0u, v, d);
  if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = v;
  __syncthreads();
  if (threadIdx.x == 0) {
    for (int w = 1; w < blockDim.x / 32; w++) v += sums[w];
    atomicAdd(total, v);
  }
}

__global__ void rewrites_row(const double* weights, double* out) {
  __shared__ double rows[4][10];
  double* row = rows[threadIdx.y];
  row[threadIdx.x] = out[threadIdx.x];
  __syncthreads();
  double sum = 0;
  for (int k = 0; k < 10; k++) sum += weights[threadIdx.x * 10 + k] * row[k];
  row[threadIdx.x] = sum;
  __syncthreads();
  out[threadIdx.y * 10 + threadIdx.x] = row[9 - threadIdx.x];
}

__global__ void shared_histogram(const unsigned char* in, int* out) {
  __shared__ int bins[256];
  bins[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&bins[in[threadIdx.x]], 1);
  __syncthreads();
  out[threadIdx.x] = bins[threadIdx.x];
}

__global__ void lock_free_max(const float* in, int* best) {
  int old = *best, seen;
  do {
    seen = old;
    old = atomicCAS(best, seen, __float_as_int(fmaxf(in[threadIdx.x], __int_as_float(seen))));
  } while (old != seen);
}

__global__ void work_queue(int* next, int n, float* out) {
  for (int i; (i = atomicAdd(next, 1)) < n;) out[i] = i;
}

__global__ void hash_insert(const int* keys, int* table) {
  int key = keys[threadIdx.x];
  for (int slot = key & 1023; atomicCAS(&table[slot], 0, key) != 0;) slot = (slot + 1) & 1023;
}

__global__ void leader_waits(volatile int* flag, int* out) {
  if (threadIdx.x == 0)
    while (*flag != blockIdx.x) {}
  __syncthreads();
  out[threadIdx.x] = 1;
}

__global__ void column_waits(volatile int* table) {
  int before;
  while ((before = table[blockIdx.x * 256 + threadIdx.x]) == 0) {}
  table[(blockIdx.x + 1) * 256 + threadIdx.x] = before + 1;
}

__global__ void neighbour_waits(volatile int* table) {
  while (table[blockIdx.x * 256 + threadIdx.x] == 0) {}
  table[blockIdx.x * 256 + threadIdx.x + 1] = 1;
}

__global__ void spin_lock(int* lock, volatile int* count) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  *count = *count + 1;
  atomicExch(lock, 0);
}

__device__ int recursive_barrier(int n) {
  __syncthreads();
  return n < 2 ? n : recursive_barrier(n - 1) + recursive_barrier(n - 2);
}
__global__ void calls_recursive_barrier(int* out) { *out = recursive_barrier(*out); }
}
