// The pull of every body on every other, in tiles of shared memory.
#if WITH_KERNELS
__global__ void nbody(int n, GLOBAL const float4* bodies, GLOBAL float* pull) {
  __shared__ float4 tile[256];
  Index i = GRID_X;
  float4 me = bodies[i];
  float ax = 0, ay = 0, az = 0;
  for (int start = 0; start < n; start += blockDim.x) {
    tile[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < blockDim.x; j++) {
      float dx = tile[j].x - me.x, dy = tile[j].y - me.y, dz = tile[j].z - me.z;
      float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
      float force = tile[j].w * inverse * inverse * inverse;
      ax += dx * force;
      ay += dy * force;
      az += dz * force;
    }
    __syncthreads();
  }
  pull[3 * i] = ax;
  pull[3 * i + 1] = ay;
  pull[3 * i + 2] = az;
}
#endif

#if WITH_HOST
WORKLOAD(nbody) {
  int n = sized(8192, 65536);
  vector<float4> bodies;
  for (int i = 0; i < n; i++) {
    auto place = random_values<float>(3, -1, 1);
    bodies.push_back({place[0], place[1], place[2], (1.0f + i % 3) / n});
  }
  Buffer<float4> dbodies(bodies);
  Buffer<float> pull(3 * n);
  measure([&] { LAUNCH(nbody, n / 256, 256, n, dbodies, pull); });
  expect_some(pull, [&](int i) {
    double sum = 0;
    for (const float4& other : bodies) {
      double d[] = {other.x - bodies[i / 3].x, other.y - bodies[i / 3].y, other.z - bodies[i / 3].z};
      double square = d[0] * d[0] + d[1] * d[1] + d[2] * d[2] + 0.01;
      sum += d[i % 3] * other.w / (square * std::sqrt(square));
    }
    return sum;
  }, 1e-4);
}
#endif
