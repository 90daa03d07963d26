// Kernels that tuning specialises, divides into interior and edges, and coarsens. Each must give the host's answer, or
// the bits of its untuned form, for grids that do not divide evenly and for arguments that change.
// tunings: 7
#include <cstdio>
#include <vector>

constexpr int SIZE = 1 << 16;
static int *in, *out, failures;

#define GLOBAL_X int(blockIdx.x * blockDim.x + threadIdx.x)
#define GLOBAL_Y int(blockIdx.y * blockDim.y + threadIdx.y)

__host__ __device__ int input(int i) { return i * 7919u % 1009; }

template <class Wanted> void check(const char* name, Wanted wanted) {
  std::vector<int> got(SIZE);
  cudaMemcpy(got.data(), out, SIZE * sizeof(int), cudaMemcpyDeviceToHost);
  cudaMemset(out, 0, SIZE * sizeof(int));
  for (int i = 0; i < SIZE; i++)
    if (got[i] != wanted(i)) {
      failures++;
      printf("%s[%d] is %d, not %d (%s)\n", name, i, got[i], wanted(i), cudaGetErrorString(cudaGetLastError()));
      return;
    }
}

struct Image {
  short radius;
  const int* pixels;
  int width, height, depth;
};

template <class Read> __host__ __device__ int blurred(const Image& image, int x, int y, int z, Read read) {
  int sum = 0;
  for (int v = y - image.radius; v <= y + image.radius; v++)
    for (int u = x - image.radius; u <= x + image.radius; u++)
      if (u >= 0 && u < image.width && v >= 0 && v < image.height) sum += read((z * image.height + v) * image.width + u);
  return sum;
}

// Adding shows a block that runs twice.
__global__ void blur(Image image, int* out) {
  int x = GLOBAL_X, y = GLOBAL_Y, z = blockIdx.z;
  if (x >= image.width || y >= image.height) return;
  out[(z * image.height + y) * image.width + x] += blurred(image, x, y, z, [&](int i) { return image.pixels[i]; });
}

__host__ __device__ int wander(int value, int rounds) {
  int seen[5] = {}, round = 0;
  for (; round < rounds && value != 1; round++) {
    value = value % 2 ? 3 * value + 1 : value / 2;
    if (value % 7 == 0) continue;
    if (++seen[value % 5] > 6) return -round;
  }
  return round * 100 + seen[value % 5];
}

__global__ void diverge(int n, int rounds, const int* in, int* out) {
  for (int i = GLOBAL_X; i < n; i += blockDim.x * gridDim.x) atomicAdd(&out[i], wander(in[i], rounds));
}

// Each block's values in reverse, plus their sum.
__global__ void exchange(int n, const int* in, int* out) {
  extern __shared__ int values[];
  __shared__ int sums[8];
  int t = threadIdx.y * blockDim.x + threadIdx.x, size = blockDim.x * blockDim.y;
  int i = (blockIdx.y * gridDim.x + blockIdx.x) * size + t, sum = values[t] = i < n ? in[i] : 0;
  for (int lanes = 16; lanes > 0; lanes /= 2) sum += __shfl_xor_sync(~0u, sum, lanes);
  if (t % 32 == 0) sums[t / 32] = sum;
  __syncthreads();
  for (int stride = size / 64; stride > 0; stride /= 2) {
    if (t < stride) sums[t] += sums[t + stride];
    __syncthreads();
  }
  if (i < n) out[i] += values[size - 1 - t] + sums[0];
}

// A card gives these answers, though C++ promises none.
__global__ void overflow(int n, int factor, int shift, int* out) {
  int i = GLOBAL_X;
  if (i < n) out[i] = factor * (i + 1) + (i << shift) + (1 << shift);
}

__global__ void approximate(int n, int number, float* out) {
  int i = GLOBAL_X;
  if (i < n) out[i] = i % 2 ? __sinf(number) + __logf(number) : __fdividef(i, number) + expf(number * 0.01f);
}

__global__ void shift_by_one(int n, const int* from, int* to) {
  if (GLOBAL_X == 0)
    for (int i = 1; i < n; i++) to[i] = from[i - 1] + 1;
}

int main() {
  std::vector<int> values(SIZE);
  for (int i = 0; i < SIZE; i++) values[i] = input(i);
  cudaMalloc(&in, SIZE * sizeof(int));
  cudaMalloc(&out, SIZE * sizeof(int));
  cudaMemcpy(in, values.data(), SIZE * sizeof(int), cudaMemcpyHostToDevice);
  cudaMemset(out, 0, SIZE * sizeof(int));

  for (Image image : {Image{2, in, 203, 99, 3}, Image{1, in, 203, 99, 3}, Image{9, in, 208, 104, 1}}) {
    blur<<<dim3(13, 13, image.depth), dim3(16, 8)>>>(image, out);
    int plane = image.width * image.height;
    check("blur", [&](int i) {
      return i < plane * image.depth ? blurred(image, i % image.width, i % plane / image.width, i / plane, input) : 0;
    });
  }
  for (int n : {60001, 2000}) {
    diverge<<<23, 128>>>(n, 40, in, out);
    check("diverge", [&](int i) { return i < n ? wander(input(i), 40) : 0; });
  }
  for (dim3 block : {dim3(256), dim3(16, 16)}) {
    int n = 255 * 256 - 9;
    exchange<<<block.y == 1 ? dim3(255) : dim3(17, 15), block, 256 * sizeof(int)>>>(n, in, out);
    check("exchange", [&](int i) {
      int sum = 0;
      for (int j = i & ~255; j <= (i | 255) && j < n; j++) sum += input(j);
      return i >= n ? 0 : sum + ((i ^ 255) < n ? input(i ^ 255) : 0);
    });
  }
  overflow<<<41, 64>>>(2600, 2000000011, 32, out);
  check("overflow", [](int i) { return i < 2600 ? int(2000000011u * (i + 1)) : 0; });

  // A kernel has only so many tuned variants, so the second grid runs the untuned code.
  for (int number = 3; number < 20; number++) {
    approximate<<<20, 64>>>(1270, number, (float*)out);
    if (number < 9) cudaMemcpy(&values[(number - 3) * 1270], out, 1270 * sizeof(int), cudaMemcpyDeviceToHost);
  }
  for (int number = 3; number < 9; number++) {
    approximate<<<21, 64>>>(1270, number, (float*)out);
    check("approximate", [&](int i) { return i < 1270 ? values[(number - 3) * 1270 + i] : 0; });
  }

  shift_by_one<<<9, 64>>>(50, in, out);
  check("apart", [](int i) { return i > 0 && i < 50 ? input(i - 1) + 1 : 0; });
  shift_by_one<<<9, 64>>>(50, out, out);
  check("overlapping", [](int i) { return i < 50 ? i : 0; });
  return failures;
}
