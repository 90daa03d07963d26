// Every distribution of cuRAND's device API, after skips of up to 64 bits. The expected values are those of cuRAND 10.4
// on an H100.
// flags: -lcurand
#include <curand_kernel.h>

#include "../check.h"

static_assert(sizeof(curandState) == 48 && sizeof(curandStateMRG32k3a_t) == 48 && sizeof(curandStatePhilox4_32_10_t) == 64);

struct Digest {
  u64 exact;
  double normal;
  u64 poisson;
  __device__ void hash(u64 value) { exact = (exact ^ value) * 0x100000001b3; }
  __device__ void add(double value) { normal = 0.9 * normal + value; }
};

__device__ void own_calls(curandState*, Digest&, curandDiscreteDistribution_t) {}

__device__ void own_calls(curandStateMRG32k3a_t* s, Digest&, curandDiscreteDistribution_t) { skipahead_subsequence(77, s); }

__device__ void own_calls(curandStatePhilox4_32_10_t* s, Digest& d, curandDiscreteDistribution_t table) {
  for (uint4 v : {curand4(s), curand_poisson4(s, 3), curand_discrete4(s, table)}) d.hash(v.x + 3 * v.y + 5 * v.z + 7 * v.w);
  for (float4 v : {curand_uniform4(s), curand_normal4(s), curand_log_normal4(s, 0, 0.5f)}) d.add(v.x + 2 * v.y - v.z + 3 * v.w);
  for (auto v : {curand_uniform4_double(s), curand_normal4_double(s), curand_log_normal4_double(s, 0, 0.5)})
    d.add(v.x + 2 * v.y - v.z + 3 * v.w);
}

template <class State> __global__ void draw(Digest* out, curandDiscreteDistribution_t small, curandDiscreteDistribution_t large) {
  u64 t = threadIdx.x, far = 0x9e3779b97f4a7c15 * t;
  State s;
  Digest d = {};
  curand_init(t % 3 ? far : 0, far >> (13 + t % 50), far * far >> t % 5 * 15, &s);
  for (int round = 0; round < 3; round++) {
    d.hash(curand(&s));
    d.hash(__float_as_uint(curand_uniform(&s)));
    d.hash(__double_as_longlong(curand_uniform_double(&s)));
    d.add(curand_normal(&s));
    d.add(curand_normal_double(&s));
    if (round) d.add(curand_log_normal(&s, 0.5f, 0.25f)), d.add(curand_log_normal_double(&s, 0.5, 0.25));
    for (float2 v : {curand_normal2(&s), curand_log_normal2(&s, 0, 0.5f)}) d.add(v.x - 2 * v.y);
    for (double2 v : {curand_normal2_double(&s), curand_log_normal2_double(&s, 0, 0.5)}) d.add(v.x - 2 * v.y);
    d.hash(curand_discrete(&s, small));
    d.hash(curand_discrete(&s, large));
    own_calls(&s, d, small);
    skipahead_sequence(far + round, &s);
  }
  for (double mean : {2.5, 60.0, 64.0, 500.0, 9000.0}) d.poisson = 31 * d.poisson + curand_poisson(&s, mean);
  out[t] = d;
}

template <class State> void run(const char* name, Digest want) {
  curandDiscreteDistribution_t small, large;
  CK(curandCreatePoissonDistribution(40.5, &small));
  CK(curandCreatePoissonDistribution(3000, &large));
  Buf<Digest> out(64);
  draw<State><<<1, 64>>>(out, small, large);
  Digest got = {};
  for (Digest d : out.get()) got = {got.exact * 3 + d.exact, got.normal + d.normal, got.poisson * 3 + d.poisson};
  if (got.exact != want.exact || !(fabs(got.normal - want.normal) < 0.002) || got.poisson != want.poisson)
    failures++, printf("%s: {%#llx, %.5f, %#llx}\n", name, got.exact, got.normal, got.poisson);
  CK(curandDestroyDistribution(small));
  CK(curandDestroyDistribution(large));
}

int main() {
  run<curandState>("xorwow", {0x2ac564ef4fc0a70e, -50.23646, 0xb60045de927d80af});
  run<curandStateMRG32k3a_t>("mrg", {0xa92d31aee1ba418, -13.34974, 0x68180c3f865528a1});
  run<curandStatePhilox4_32_10_t>("philox", {0x1846c32c3073e219, 1154.28099, 0xa718bfefad4b7b98});
  return done();
}
