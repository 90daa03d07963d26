// wmma in each shape and type, with A column-major, B row-major and the result stored column-major.
#include <mma.h>
#include "../check.h"
using namespace nvcuda::wmma;

template <int M, int N, int K, class Tag, class In, class Sum> __global__ void product(In* a, In* b, Sum* c, Sum* d) {
  fragment<matrix_a, M, N, K, Tag, col_major> left;
  fragment<matrix_b, M, N, K, Tag, row_major> right;
  fragment<accumulator, M, N, K, Sum> sum;
  load_matrix_sync(left, a, M);
  load_matrix_sync(right, b, N);
  load_matrix_sync(sum, c, N, mem_row_major);
  mma_sync(sum, left, right, sum, sizeof(In) == 1);
  store_matrix_sync(d, sum, M, mem_col_major);
}

template <int M, int N, int K, class In, class Sum, class Tag = In> void check(const char* name) {
  auto a = rndInts(M * K, 0, 9), b = rndInts(K * N, 0, 9), c = rndInts(M * N, -99, 99);
  if (sizeof(In) == 1) c[0] = INT_MAX - 1;
  Buf<In> da(vector<In>(a.begin(), a.end())), db(vector<In>(b.begin(), b.end()));
  Buf<Sum> dc(vector<Sum>(c.begin(), c.end())), dd(M * N);
  product<M, N, K, Tag><<<1, 32>>>(da.p, db.p, dc.p, dd.p);
  auto got = dd.get();
  same(name, gen<double>(M * N, [&](int i) { return got[i]; }), gen<double>(M * N, [&](int i) {
    double sum = c[i % M * N + i / M];
    for (int k = 0; k < K; k++) sum += a[k * M + i % M] * b[k * N + i / M];
    return std::min<double>(sum, INT_MAX);
  }));
}

int main() {
  check<8, 8, 4, double, double>("double");
  check<16, 16, 8, float, float, precision::tf32>("tf32");
  check<8, 32, 16, unsigned char, int>("bytes");
  check<32, 8, 16, nv_bfloat16, float>("bfloat16");
  return done();
}
