// Draws the Mandelbrot set in the terminal. It is ordinary CUDA: each warp computes one pixel from 32 samples.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

constexpr int WIDTH = 80, HEIGHT = 56, STEPS = 500;

// The colour of the point (cx, cy): black inside the set, and outside it a glow that grows with the time to escape.
__device__ float3 shade(float cx, float cy) {
  float x = 0, y = 0;
  int step = 0;
  for (; step < STEPS && x * x + y * y < 256; step++) {
    float next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
  }
  if (step == STEPS) return make_float3(0, 0, 0);
  float t = 1 - expf((log2f(log2f(x * x + y * y)) - 1 - step) / 16);
  return make_float3(__saturatef(2.2f * t * t), __saturatef(t * t * t + 0.1f * t), __saturatef(0.6f * sinpif(t)));
}

__device__ unsigned char warp_average(float value) {
  for (int distance = 16; distance; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
  return value * 255 / 32;
}

__global__ void render(uchar3* image) {
  int column = blockIdx.x * blockDim.y + threadIdx.y, row = blockIdx.y, lane = threadIdx.x;
  float x = column + lane / 32.0f, y = row + lane * 13 % 32 / 32.0f, pixel = 3.3f / WIDTH;
  float3 c = shade((x - 0.7f * WIDTH) * pixel, (y - 0.5f * HEIGHT) * pixel);
  uchar3 colour = make_uchar3(warp_average(c.x), warp_average(c.y), warp_average(c.z));
  if (lane == 0) image[row * WIDTH + column] = colour;
}

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  fprintf(stderr, "%s\n", cudaGetErrorString(status));
  exit(1);
}

// A character is two pixels high. Without a terminal, density stands for colour.
void print(const uchar3* image) {
  bool colour = isatty(STDOUT_FILENO) && !getenv("NO_COLOR");
  for (int row = 0; row < HEIGHT; row += 2) {
    for (int column = 0; column < WIDTH; column++) {
      uchar3 a = image[row * WIDTH + column], b = image[(row + 1) * WIDTH + column];
      if (colour) {
        printf("\033[38;2;%d;%d;%d;48;2;%d;%d;%dm▀", a.x, a.y, a.z, b.x, b.y, b.z);
      } else {
        putchar(" .:-=+*#%@"[(a.x + a.z + b.x + b.z) * 10 / 821]);
      }
    }
    puts(colour ? "\033[0m" : "");
  }
}

int main() {
  cudaDeviceProp device;
  uchar3* image;
  check(cudaGetDeviceProperties(&device, 0));
  check(cudaMallocManaged(&image, WIDTH * HEIGHT * sizeof *image));

  render<<<dim3(WIDTH / 8, HEIGHT), dim3(32, 8)>>>(image);
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());

  print(image);
  printf("%d CUDA threads ran on %s\n", WIDTH * HEIGHT * 32, device.name);
  check(cudaFree(image));
}
