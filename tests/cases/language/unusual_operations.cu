// Operations and widths that few devices have an instruction for give the host's answers.
#include "../check.h"
constexpr int N = 256, K = 24;

struct __attribute__((packed)) Odd { u64 a : 24, b : 40; signed c : 13; u64 d : 51; char e[3]; };

template <class T> __host__ __device__ u64 overflows(T x, T y) {
  T sum, difference, product;
  int flags = __builtin_add_overflow(x, y, &sum) + 2 * __builtin_sub_overflow(x, y, &difference) +
              4 * __builtin_mul_overflow(x, y, &product);
  return (u64(sum) ^ u64(difference) * 3 ^ u64(product) * 5) * 8 + flags;
}

template <class T> __host__ __device__ u64 classify(T x) {
  return __builtin_isnormal(x) + 2 * __builtin_issubnormal(x) + 4 * __builtin_iszero(x) + 8 * __builtin_isnan(x) +
         16 * __builtin_isfpclass(x, 0x0c) + 32 * __builtin_isfpclass(x, 0x240) + 64 * __builtin_isfpclass(x, 0x112);
}

__host__ __device__ void compute(u64 x, u64 y, const Odd* odd, u64* out) {
  unsigned __int128 wide = (unsigned __int128)x << 64 | y;
  *out++ = __builtin_bswap64(x) ^ __builtin_bswap32(y) ^ __builtin_bswap16(y >> 7);
  *out++ = __builtin_bitreverse64(x) ^ __builtin_bitreverse8(y);
  *out++ = __builtin_rotateleft64(x, y) ^ __builtin_rotateright32(y, x);
  *out++ = overflows<int>(x, y);
  *out++ = overflows<unsigned>(x, y >> 50);
  *out++ = overflows<long long>(x, y);
  *out++ = overflows<u64>(x, y >> 40);
  *out++ = __builtin_clzg(wide, 128) + 200 * __builtin_ctzg(wide, 128) + 40000 * __builtin_popcountg(wide);
  *out++ = u64(wide >> (x & 127)) ^ u64((wide << (y & 127)) >> 64) ^ u64((__int128)wide >> (y & 127) >> 30);
  *out++ = u64(wide * (wide ^ x) >> 64) + u64(wide / (y | 1)) + u64((__int128)wide % (long long)(x | 3));
  *out++ = ((__int128)wide < (__int128)y * (long long)x) + 2 * (wide >= (unsigned __int128)y << 64);
  *out++ = __builtin_bit_cast(u64, double((__int128)wide)) ^ __builtin_bit_cast(unsigned, float(wide >> 1));
  *out++ = u64((__int128)(double((long long)x) * 0x1p40) >> 50);
  *out++ = classify(__builtin_bit_cast(double, x)) + 128 * classify(__builtin_bit_cast(float, unsigned(x >> 32)));
  *out++ = (x > y) - (x < y);
  Odd copy = *odd;
  copy.b += x, copy.c -= y;
  *out++ = copy.a + copy.b * 3 + copy.c * 5 + copy.d * 7 + copy.e[x % 3];
  unsigned char bytes[64];
  for (int i = 0; i < 64; i++) bytes[i] = x >> i;
  __builtin_memmove(bytes + x % 16, bytes + y % 16, y % 41);
  __builtin_memset(bytes + 50, y, x % 9);
  __builtin_memcpy(out, bytes, 64);
}

__global__ void run(const u64* x, const u64* y, const Odd* odd, u64* out) {
  compute(x[threadIdx.x], y[threadIdx.x], odd + threadIdx.x, out + threadIdx.x * K);
}

int main() {
  const u64 edges[] = {0, 1, ~0ull, 1ull << 63, 0x7ffull << 52, 0xfffull << 52, 0x7f8ull << 52, 0xff8ull << 52, 1ull << 32};
  auto word = [](int) { return (u64(rnd()) << 32 | rnd()) >> (rnd() % 4 ? 0 : rnd() % 64); };
  auto x = gen<u64>(N, word), y = gen<u64>(N, word);
  for (int i = 0; i < 81; i++) x[i] = edges[i / 9], y[i] = edges[i % 9];
  vector<Odd> odd(N);
  for (size_t i = 0; i < N * sizeof(Odd); i++) ((char*)odd.data())[i] = rnd();
  vector<u64> want(N * K);
  for (int i = 0; i < N; i++) compute(x[i], y[i], &odd[i], &want[i * K]);
  Buf<u64> dx(x), dy(y), out(N * K);
  Buf<Odd> dodd(odd);
  run<<<1, N>>>(dx, dy, dodd, out);
  same("out", out.get(), want);
  return done();
}
