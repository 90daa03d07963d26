// Each factorisation, in all four types, multiplies back to its matrix.
// flags: -lcusolver
// no device code
#include <cusolverDn.h>

#include "dense.h"

#define SPLIT(real, complex) of<T>(cusolverDnS##real, cusolverDnD##real, cusolverDnC##complex, cusolverDnZ##complex)
#define ALL(name) SPLIT(name, name)

cusolverDnHandle_t h;
const auto LOWER = CUBLAS_FILL_MODE_LOWER;
const auto VECTORS = CUSOLVER_EIG_MODE_VECTOR;

template <class T> void factorise(int m, int n) {
  typedef Stored<T> S;
  typedef typename Traits<T>::Real R;
  const double tolerance = sizeof(R) == 8 ? 1e-9 : 3e-3;
  const int size = 1 << 21;
  const auto type = of<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);
  Matrix a = random<T>(m, n), square = random<T>(n, n), x = random<T>(n, 2), hermitian = square + square.turned(true);
  Matrix positive = hermitian + identity(n) * Wide(n);
  Buf<T> work(size), tau(n);
  Buf<R> values(n), reals(n);
  Buf<int> info(1);
  int asked = 0, found = 0;
  auto succeeded = [&] { EXPECT_EQ(info.get()[0], 0); };
  auto corner = [](const Matrix& m, int rows, int columns) { return Matrix(rows, columns, m); };
  auto diagonal = [&](int count) { auto all = values.get(); return Matrix(count, count, [&](int i, int j) { return Wide(i == j ? all[i] : 0); }); };

  S lu(positive), b(positive.turned(true) * x);
  Buf<int64_t> pivots(n);
  vector<char> spare(1 << 20);
  CK(cusolverDnXgetrf(h, nullptr, n, n, type, lu, lu.ld, pivots, type, work, size * sizeof(T), spare.data(), spare.size(), info));
  CK(cusolverDnXgetrs(h, nullptr, CUBLAS_OP_C, n, 2, type, lu, lu.ld, pivots, type, b, b.ld, info));
  succeeded(), close("LU", b.read(), x, tolerance);

  S cholesky(positive);
  CK(ALL(potrf)(h, LOWER, n, cholesky, cholesky.ld, work, size, info));
  Matrix l = cholesky.read().band(n, 0);
  succeeded(), close("Cholesky", l * l.turned(true), positive, tolerance);
  CK(ALL(potri)(h, LOWER, n, cholesky, cholesky.ld, work, size, info));
  l = cholesky.read();
  close("inverse", (l.band(n, 0) + l.band(n, -1).turned(true)) * positive, identity(n), tolerance);

  S qr(a), applied(a);
  CK(ALL(geqrf_bufferSize)(h, m, n, qr, qr.ld, &asked));
  EXPECT(asked > 0 && asked <= size);
  CK(ALL(geqrf)(h, m, n, qr, qr.ld, tau, work, size, info));
  Matrix r = qr.read().band(0, n);
  CK(SPLIT(ormqr, unmqr)(h, CUBLAS_SIDE_LEFT, Traits<T>::is_complex ? CUBLAS_OP_C : CUBLAS_OP_T, m, n, n, qr, qr.ld, tau, applied, applied.ld, work, size, info));
  close("Q applied", applied.read(), r, tolerance);
  CK(SPLIT(orgqr, ungqr)(h, m, n, n, qr, qr.ld, tau, work, size, info));
  succeeded(), close("QR", qr.read() * corner(r, n, n), a, tolerance);

  for (char job : {'S', 'A'}) {
    S from(a), u(random<T>(m, m)), vt(square);
    CK(ALL(gesvd)(h, job, 'S', m, n, from, from.ld, values, u, u.ld, vt, vt.ld, work, size, reals, info));
    succeeded(), close("SVD", corner(u.read(), m, n) * diagonal(n) * vt.read(), a, tolerance);
  }
  gesvdjInfo_t svd_options;
  CK(cusolverDnCreateGesvdjInfo(&svd_options));
  S wide(a.turned(true)), u(square), v(a);
  CK(ALL(gesvdj)(h, VECTORS, 1, n, m, wide, wide.ld, values, u, u.ld, v, v.ld, work, size, info, svd_options));
  succeeded(), close("SVD with plain V", v.read() * diagonal(n) * u.read().turned(true), a, tolerance);

  syevjInfo_t options;
  CK(cusolverDnCreateSyevjInfo(&options));
  S all(hermitian), some(hermitian), general(hermitian), weight(positive);
  CK(SPLIT(syevj, heevj)(h, VECTORS, LOWER, n, all, all.ld, values, work, size, info, options));
  succeeded(), close("eigenpairs", hermitian * all.read(), all.read() * diagonal(n), 4 * tolerance);
  R third = values.get()[2];
  CK(SPLIT(syevdx, heevdx)(h, VECTORS, CUSOLVER_EIG_RANGE_I, LOWER, n, some, some.ld, 0, 0, 3, 4, &found, values, work, size, info));
  EXPECT(found == 2 && fabs(values.get()[0] - third) < 4 * tolerance);
  close("some pairs", hermitian * corner(some.read(), n, 2), corner(some.read(), n, 2) * diagonal(2), tolerance);
  CK(SPLIT(sygvd, hegvd)(h, CUSOLVER_EIG_TYPE_1, VECTORS, LOWER, n, general, general.ld, weight, weight.ld, values, work, size, info));
  succeeded(), close("general pairs", hermitian * general.read(), positive * general.read() * diagonal(n), tolerance);

  EXPECT_EQ(ALL(potrf)(h, LOWER, n, lu, n - 1, work, size, info), CUSOLVER_STATUS_INVALID_VALUE);
  EXPECT_EQ(ALL(geqrf)(h, -1, n, lu, n, tau, work, size, info), CUSOLVER_STATUS_INVALID_VALUE);
  CK(cusolverDnDestroySyevjInfo(options));
  CK(cusolverDnDestroyGesvdjInfo(svd_options));
}

int main() {
  CK(cusolverDnCreate(&h));
  factorise<float>(20, 13), factorise<double>(9, 6), factorise<cuComplex>(15, 15), factorise<cuDoubleComplex>(40, 7);
  factorise<double>(260, 210);
  CK(cusolverDnDestroy(h));
  return done();
}
