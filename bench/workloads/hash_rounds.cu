// Stretches keys with many rounds of integer mixing.
#if WITH_KERNELS
__global__ void hash_rounds(int n, int rounds, GLOBAL const unsigned* keys, GLOBAL unsigned* digests) {
  Index i = GRID_X;
  if (i >= n) return;
  unsigned a = keys[i], b = 0x9e3779b9u;
  for (int round = 0; round < rounds; round++) {
    a = (a ^ (a >> 15)) * 0x2c1b3c6du + b;
    b = ((b << 13) | (b >> 19)) ^ (a + round);
  }
  digests[i] = a ^ b;
}
#endif

#if WITH_HOST
WORKLOAD(hash_rounds) {
  int n = sized(1000000, 16000000), rounds = 100;
  auto keys = random_values<unsigned>(n, 0, 4e9);
  Buffer<unsigned> dkeys(keys), digests(n);
  measure([&] { LAUNCH(hash_rounds, blocks(n, 256), 256, n, rounds, dkeys, digests); });
  expect_some(digests, [&](int i) {
    unsigned a = keys[i], b = 0x9e3779b9u;
    for (int round = 0; round < rounds; round++) {
      a = (a ^ (a >> 15)) * 0x2c1b3c6du + b;
      b = ((b << 13) | (b >> 19)) ^ (a + round);
    }
    return a ^ b;
  });
}
#endif
