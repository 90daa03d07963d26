// cuRAND's host API gives NVIDIA's sequences, on the device and on the host, over calls of every kind and length. Also
// streams, graphs and bad input. The expected digests are those of cuRAND 10.4 on an H100.
// flags: -lcurand
// no device code
#include <curand.h>

#include "../check.h"

struct Digest {
  u64 exact;
  double normal, poisson;
};

// The lengths start and end in the middle of a lane's run, of a group of lanes and of a round.
Digest digest(curandRngType_t type, curandOrdering_t ordering, u64 offset, bool on_host) {
  const size_t most = 300002;
  curandGenerator_t g;
  CK((on_host ? curandCreateGeneratorHost : curandCreateGenerator)(&g, type));
  CK(curandSetGeneratorOrdering(g, ordering));
  CK(curandSetPseudoRandomGeneratorSeed(g, 0xfeedface12345ull));
  CK(curandSetGeneratorOffset(g, offset));
  Buf<double> device(most);
  vector<double> got(most);
  void* to = on_host ? got.data() : device.p;
  Digest result = {};
  auto fetch = [&](size_t bytes) { CK(on_host ? 0 : cudaMemcpy(got.data(), to, bytes, cudaMemcpyDeviceToHost)); };
  auto hash = [&](size_t words) {
    fetch(4 * words);
    for (size_t i = 0; i < words; i++) result.exact = (result.exact ^ ((unsigned*)got.data())[i]) * 0x100000001b3;
  };
  auto weigh = [&](auto* values, size_t n, double& total) {
    fetch(n * sizeof *values);
    for (size_t i = 0; i < n; i++) total += (double)values[i] * (int(i % 7) - 3);
  };
  for (size_t n : {size_t(6), most, size_t(1030)}) {
    CK(curandGenerate(g, (unsigned*)to, n - 1));
    hash(n - 1);
    CK(curandGenerateNormal(g, (float*)to, n, 1, 2));
    weigh((float*)got.data(), n, result.normal);
    CK(curandGenerateUniformDouble(g, (double*)to, n - 3));
    hash(2 * (n - 3));
    CK(curandGenerateLogNormalDouble(g, (double*)to, n, 0.5, 0.25));
    weigh(got.data(), n, result.normal);
    CK(curandGeneratePoisson(g, (unsigned*)to, n, n == 6 ? 0.5 : 123.4));
    hash(n);
    CK(curandGenerateNormalDouble(g, (double*)to, n, -1, 3));
    weigh(got.data(), n, result.normal);
    CK(curandGenerateLogNormal(g, (float*)to, n, 0, 0.5f));
    weigh((float*)got.data(), n, result.normal);
    CK(curandGeneratePoisson(g, (unsigned*)to, n, 5000));
    weigh((unsigned*)got.data(), n, result.poisson);
    CK(curandGenerateUniform(g, (float*)to, n));
    hash(n);
  }
  CK(curandDestroyGenerator(g));
  return result;
}

void sequences() {
  struct {
    curandRngType_t type;
    curandOrdering_t ordering;
    u64 offset;
    Digest want;
  } const cases[] = {
      {CURAND_RNG_PSEUDO_DEFAULT, CURAND_ORDERING_PSEUDO_DEFAULT, 0, {0xf09d31f108060a3d, -325.957, 9543}},
      {CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_BEST, 0x123456789abcdef, {0x8c143e120401a7d8, 3268.746, -75957}},
      {CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_DEFAULT, 0x123456789abcdef, {0x1f581eddce70ab85, -4656.625, 76189}},
      {CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_LEGACY, 4095, {0xe042c36976f3ffd7, 6770.049, -91270}},
      {CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DEFAULT, 0, {0x88677240698ef535, -1009.300, -104146}},
      {CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DEFAULT, 0x123456789abcdef, {0xad660b30d1081f9e, -2273.685, -70038}},
  };
  for (auto& [type, ordering, offset, want] : cases)
    for (bool on_host : {false, true}) {
      Digest got = digest(type, ordering, offset, on_host);
      if (got.exact == want.exact && fabs(got.normal - want.normal) < 0.1 && fabs(got.poisson - want.poisson) < 100) continue;
      printf("type %d, offset %llu, host %d: {%#llx, %.3f, %.0f}\n", type, offset, on_host, got.exact, got.normal, got.poisson);
      failures++;
    }
}

// Each launch of a graph goes on with the sequence, an offset starts it again, and a new seed keeps the offset.
void graphs() {
  const size_t n = 4096;
  curandGenerator_t g;
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  Buf<unsigned> all(3 * n), part(n);
  CK(curandCreateGenerator(&g, CURAND_RNG_PSEUDO_XORWOW));
  CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CK(curandSetStream(g, stream));
  CK(curandGenerate(g, all, 3 * n));
  vector<unsigned> want = all.get();
  CK(curandSetGeneratorOffset(g, 0));
  CK(curandGenerate(g, part, n));
  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CK(curandGenerate(g, part, n));
  CK(cudaStreamEndCapture(stream, &graph));
  CK(cudaGraphInstantiate(&executable, graph, 0));
  for (int round = 0; round < 3; round++) {
    if (round) CK(cudaGraphLaunch(executable, stream));
    same("round", part.get(), vector<unsigned>(&want[round * n], &want[round * n] + n));
  }
  CK(curandSetPseudoRandomGeneratorSeed(g, 1));
  CK(curandSetGeneratorOffset(g, 0));
  CK(curandGenerate(g, all, 10));
  CK(curandSetPseudoRandomGeneratorSeed(g, 0));
  CK(curandGenerate(g, part, n));
  same("seeded again", part.get(), vector<unsigned>(&want[10], &want[10] + n));
  CK(curandDestroyGenerator(g));
}

void bad_input() {
  curandGenerator_t g;
  Buf<double> out(8);
  EXPECT_EQ(curandCreateGenerator(&g, (curandRngType_t)5), CURAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(curandGenerate(nullptr, (unsigned*)out.p, 1), CURAND_STATUS_NOT_INITIALIZED);
  CK(curandCreateGenerator(&g, CURAND_RNG_PSEUDO_MRG32K3A));
  CK(curandGenerateUniformDouble(g, out, 0));
  EXPECT_EQ(curandGenerateNormalDouble(g, out, 3, 0, 1), CURAND_STATUS_LENGTH_NOT_MULTIPLE);
  EXPECT_EQ(curandGeneratePoisson(g, (unsigned*)out.p, 4, 0), CURAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(curandGeneratePoisson(g, (unsigned*)out.p, 4, 400001), CURAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(curandGenerateLongLong(g, (u64*)out.p, 4), CURAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(curandSetQuasiRandomGeneratorDimensions(g, 2), CURAND_STATUS_TYPE_ERROR);
  EXPECT_EQ(curandSetGeneratorOrdering(g, CURAND_ORDERING_QUASI_DEFAULT), CURAND_STATUS_OUT_OF_RANGE);
  EXPECT_EQ(curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_SEEDED), CURAND_STATUS_OUT_OF_RANGE);
  CK(curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_DYNAMIC));
  CK(curandDestroyGenerator(g));
}

int main() {
  sequences();
  graphs();
  bad_input();
  return done();
}
