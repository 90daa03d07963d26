// Work that is long enough to be batched, tuned or staged gives the same answers, and needs no wait to be seen.
#include "../check.h"

__global__ void mix(unsigned* state, unsigned factor) { state[threadIdx.x] = state[threadIdx.x] * factor + 1; }
__global__ void rotate(int bits, unsigned* state, unsigned added) {
  state[threadIdx.x] = (state[threadIdx.x] << bits | state[threadIdx.x] >> (32 - bits)) + added;
}
__global__ void tell(volatile int* flag, int value) { *flag = value; }

__host__ __device__ unsigned churn(unsigned value, int rounds) {
  for (int round = 0; round < rounds; round++) value = (value ^ value >> 7) * 2654435761u + round;
  return value;
}
__global__ void step(int n, int rounds, const unsigned* in, unsigned* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = churn(in[i], rounds);
}

static void launches() {
  unsigned *state, wanted = 0, got;
  int* flag;
  CK(cudaMalloc(&state, 32 * sizeof(unsigned)));
  CK(cudaMemset(state, 0, 32 * sizeof(unsigned)));
  CK(cudaHostAlloc(&flag, sizeof(int), cudaHostAllocMapped));
  *flag = 0;
  for (int run = 1; run <= 60; run++) {
    for (int i = 0; i < run * 3; i++) {
      unsigned value = rnd();
      int bits = value % 31 + 1;
      if (value % 3) mix<<<1, 32>>>(state, value), wanted = wanted * value + 1;
      else rotate<<<1, 1 + i % 2>>>(bits, state, i), wanted = (wanted << bits | wanted >> (32 - bits)) + i;
    }
    tell<<<1, 1>>>(flag, run);
    if (run % 4 == 0)
      while (*(volatile int*)flag != run) {}
    if (run % 3 == 0) {
      CK(cudaMemcpy(&got, state, sizeof got, cudaMemcpyDeviceToHost));
      EXPECT_EQ(got, wanted);
    }
  }
}

static void changing_arguments() {
  const int n = 100003;
  unsigned *buffers[2], wanted[] = {0, 0};
  for (auto& buffer : buffers) {
    CK(cudaMalloc(&buffer, n * sizeof(unsigned)));
    CK(cudaMemset(buffer, 0, n * sizeof(unsigned)));
  }
  for (int rounds : {20, 21, 20})
    for (int i = 0; i < 40; i++) {
      step<<<(n + 127) / 128, 128>>>(n, rounds, buffers[i % 2], buffers[1 - i % 2]);
      wanted[1 - i % 2] = churn(wanted[i % 2], rounds);
    }
  vector<unsigned> got(n);
  CK(cudaMemcpy(got.data(), buffers[0], n * sizeof(unsigned), cudaMemcpyDeviceToHost));
  EXPECT_EQ(std::count(got.begin(), got.end(), wanted[0]), n);
}

static void copies() {
  for (size_t size : {(50 << 20) + 3, (4 << 20) + 1, 9 << 20, (4 << 20) + 1}) {
    vector<char> sent(size + 1), back(size + 2, 'x');
    for (size_t i = 0; i < sent.size(); i += 251) sent[i] = char(rnd());
    char* device;
    CK(cudaMalloc(&device, size));
    CK(cudaMemcpyAsync(device, &sent[1], size, cudaMemcpyHostToDevice));
    vector<char> kept = sent;
    memset(sent.data(), 1, sent.size());
    CK(cudaMemcpy(&back[1], device, size, cudaMemcpyDeviceToHost));
    EXPECT(!memcmp(&back[1], &kept[1], size) && back[0] == 'x' && back[size + 1] == 'x');
    CK(cudaFree(device));
  }
}

int main() {
  launches();
  changing_arguments();
  copies();
  return done();
}
