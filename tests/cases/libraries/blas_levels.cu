// Every routine of BLAS's three levels in all four types, at sizes that one thread takes and that several share.
// flags: -lcublas
// no device code
#include <cublas_v2.h>

#include "dense.h"

#define ALL(name) of<T>(cublasS##name, cublasD##name, cublasC##name, cublasZ##name)
#define SPLIT(real, complex) of<T>(cublasS##real, cublasD##real, cublasC##complex, cublasZ##complex)

cublasHandle_t h;
const Wide ALPHA(0.75, -0.5), BETA(-0.25, 1.5);

template <class T> struct Levels {
  typedef typename Traits<T>::Real R;
  typedef Stored<T> S;
  T alpha = Traits<T>::from(ALPHA), beta = Traits<T>::from(BETA);
  Wide al = Traits<T>::wide(alpha), be = Traits<T>::wide(beta);
  R real_alpha = 0.75, real_beta = -0.25;

  static Matrix backwards(const Matrix& x) { return x.map([&](int, int j, Wide) { return x(0, x.columns - 1 - j); }); }
  static Matrix half(const Matrix& a, int upper, int width = 1 << 20) { return upper ? a.band(0, width) : a.band(width, 0); }
  static Matrix updated(const Matrix& old, const Matrix& now, int upper) { return half(now + old * Wide(-1), upper) + old; }
  static Matrix banded(const Matrix& a, int below, int above) {
    return Matrix(below + above + 1, a.columns, [&](int d, int j) { int i = d - above + j; return i >= 0 && i < a.rows ? a(i, j) : 0; });
  }
  static Matrix packed(const Matrix& a, int upper) {
    vector<Wide> all;
    for (int j = 0; j < a.rows; j++)
      for (int i = upper ? 0 : j; i < (upper ? j + 1 : a.rows); i++) all.push_back(a(i, j));
    return Matrix(all.size(), 1, [&](int i, int) { return all[i]; });
  }

  void vectors(int n) {
    Matrix x = random<T>(1, n), y = random<T>(1, n);
    S dx(x, 1), dy(y, 2);
    T dot;
    R norm, sum, c = 0.6, s = 0.8;
    int64_t largest;
    int smallest;
    CK(SPLIT(dot, dotc)(h, n, dx, 2, dy, -3, &dot));
    CK(of<T>(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2)(h, n, dx, 2, &norm));
    CK(of<T>(cublasSasum, cublasDasum, cublasScasum, cublasDzasum)(h, n, dx, 2, &sum));
    CK(of<T>(cublasIsamax_64, cublasIdamax_64, cublasIcamax_64, cublasIzamax_64)(h, n, dx, 2, &largest));
    CK(of<T>(cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin)(h, n, dx, 2, &smallest));
    auto sizes = gen<R>(n, [&](int i) { return R(fabs(x(0, i).real())) + R(fabs(x(0, i).imag())); });
    double total = 0;
    for (R size : sizes) total += size;
    Wide wanted[] = {(backwards(y) * x.turned(true))(0, 0), sqrt((x * x.turned(true))(0, 0)), total};
    Wide got[] = {Traits<T>::wide(dot), norm, sum};
    close("reductions", Matrix(3, 1, [&](int i, int) { return got[i]; }), Matrix(3, 1, [&](int i, int) { return wanted[i]; }), 1e-3);
    EXPECT_EQ(largest, max_element(sizes.begin(), sizes.end()) - sizes.begin() + 1);
    EXPECT_EQ(smallest, min_element(sizes.begin(), sizes.end()) - sizes.begin() + 1);

    CK(ALL(axpy)(h, n, &alpha, dx, -2, dy, 3));
    dy.is("axpy", y = backwards(x) * al + y);
    CK(ALL(scal_64)(h, n, &beta, dx, 2));
    CK(SPLIT(scal, scal)(h, -1, &beta, dx, 2));
    CK(of<T>(cublasSscal, cublasDscal, cublasCsscal, cublasZdscal)(h, n, &c, dx, 2));
    CK(ALL(swap)(h, n, dx, 2, dy, 3));
    dy.is("scal, swap", x = x * be * Wide(c));
    CK(of<T>(cublasSrot, cublasDrot, cublasCsrot, cublasZdrot)(h, n, dy, 3, dx, 2, &c, &s));
    dx.is("rot", y * Wide(c) + x * Wide(-s));
    CK(ALL(copy)(h, n, dy, 3, dx, -2));
    dx.is("copy", backwards(x * Wide(c) + y * Wide(s)));
  }

  void general(int m, int n, int k, int op) {
    auto on = cublasOperation_t(op), other = cublasOperation_t((op + 1) % 3);
    Matrix a = random<T>(m, k), b = random<T>(k, n), c = random<T>(m, n), x = random<T>(1, k), y = random<T>(1, m);
    S da(a.after(op)), db(b.after(other)), dc(c), dx(x, 1), dy(y, 2), dz(y, 0);
    CK(ALL(gemm)(h, on, other, m, n, k, &alpha, da, da.ld, db, db.ld, &beta, dc, dc.ld));
    dc.is("gemm", a * b * al + c * be);
    CK(ALL(gemv)(h, on, da.rows, da.columns, &alpha, da, da.ld, dx, 2, &beta, dy, -3));
    dy.is("gemv", backwards((a * x.turned(false)).turned(false)) * al + y * be);
    S band(banded(a.after(op), 2, 1));
    CK(ALL(gbmv)(h, on, da.rows, da.columns, 2, 1, &alpha, band, band.ld, dx, 2, &beta, dz, 1));
    dz.is("gbmv", (a.after(op).band(2, 1).after(op) * x.turned(false)).turned(false) * al + y * be);

    S sum(a), second(a.after(other)), plain(y, 0);
    CK(ALL(geam)(h, on, other, m, k, &alpha, da, da.ld, &beta, second, second.ld, sum, sum.ld));
    sum.is("geam", a = a * (al + be));
    CK(SPLIT(ger, gerc)(h, m, k, &alpha, plain, 1, dx, 2, sum, sum.ld));
    sum.is("ger", a = a + y.turned(false) * x.turned(true).turned(false) * al);
    CK(ALL(dgmm)(h, op ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT, m, k, sum, sum.ld, op ? plain : dx, op ? 1 : 2, sum, sum.ld));
    sum.is("dgmm", a.map([&](int i, int j, Wide v) { return v * (op ? y(0, i) : x(0, j)); }));
  }

  void symmetric(int n, int k, int upper) {
    auto uplo = cublasFillMode_t(upper);
    Matrix raw = random<T>(n, n), a = raw + raw.turned(true), s = raw + raw.turned(false), x = random<T>(n, 1), y = random<T>(n, 1);
    S da(half(a, upper)), ds(half(s, upper)), dx(x), dy(y), pack(packed(a, upper)), band(banded(a, upper ? 0 : 2, upper ? 2 : 0));
    auto check = [&](const char* what, const Matrix& m) { dy.is(what, y = m * x * al + y * be, 10); };
    CK(SPLIT(symv, hemv)(h, uplo, n, &alpha, da, da.ld, dx, 1, &beta, dy, 1)); check("hemv", a);
    CK(ALL(symv)(h, uplo, n, &alpha, ds, ds.ld, dx, 1, &beta, dy, 1)); check("symv", s);
    CK(SPLIT(spmv, hpmv)(h, uplo, n, &alpha, pack, dx, 1, &beta, dy, 1)); check("hpmv", a);
    CK(SPLIT(sbmv, hbmv)(h, uplo, n, 2, &alpha, band, band.ld, dx, 1, &beta, dy, 1)); check("hbmv", a.band(2, 2));

    Matrix b = random<T>(upper ? n : k, upper ? k : n);
    S db(b), dc(b);
    auto side = upper ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
    CK(SPLIT(symm, hemm)(h, side, uplo, b.rows, b.columns, &alpha, da, da.ld, db, db.ld, &beta, dc, dc.ld));
    dc.is("hemm", (upper ? a * b : b * a) * al + b * be);

    S dw(y = random<T>(n, 1));
    Matrix two = x * y.turned(true) * al, both = a + x * x.turned(true) * Wide(real_alpha) + two + two.turned(true);
    CK(SPLIT(syr, her)(h, uplo, n, &real_alpha, dx, 1, da, da.ld));
    CK(SPLIT(syr2, her2)(h, uplo, n, &alpha, dx, 1, dw, 1, da, da.ld));
    CK(SPLIT(spr, hpr)(h, uplo, n, &real_alpha, dx, 1, pack));
    CK(SPLIT(spr2, hpr2)(h, uplo, n, &alpha, dx, 1, dw, 1, pack));
    da.is("her, her2", half(both, upper));
    pack.is("hpr, hpr2", packed(both, upper));
    CK(ALL(syr)(h, uplo, n, &alpha, dx, 1, ds, ds.ld));
    CK(ALL(syr2)(h, uplo, n, &alpha, dx, 1, dw, 1, ds, ds.ld));
    ds.is("syr, syr2", half(s + (x * (x + y).turned(false) + y * x.turned(false)) * al, upper));

    Matrix p = random<T>(n, k), q = random<T>(n, k);
    for (int op : {0, 1}) {
      S sp(p.after(op)), sq(q.after(op)), hp(p.after(2 * op)), hq(q.after(2 * op)), c1(s), c2(s), c3(a), c4(a);
      CK(ALL(syrk)(h, uplo, cublasOperation_t(op), n, k, &alpha, sp, sp.ld, &beta, c1, c1.ld));
      c1.is("syrk", updated(s, p * p.turned(false) * al + s * be, upper));
      CK(ALL(syr2k)(h, uplo, cublasOperation_t(op), n, k, &alpha, sp, sp.ld, sq, sq.ld, &beta, c2, c2.ld));
      c2.is("syr2k", updated(s, (p * q.turned(false) + q * p.turned(false)) * al + s * be, upper));
      CK(SPLIT(syrk, herk)(h, uplo, cublasOperation_t(2 * op), n, k, &real_alpha, hp, hp.ld, &real_beta, c3, c3.ld));
      c3.is("herk", updated(a, p * p.turned(true) * Wide(real_alpha) + a * Wide(real_beta), upper));
      CK(SPLIT(syr2k, her2k)(h, uplo, cublasOperation_t(2 * op), n, k, &alpha, hp, hp.ld, hq, hq.ld, &real_beta, c4, c4.ld));
      c4.is("her2k", updated(a, p * q.turned(true) * al + q * p.turned(true) * conj(al) + a * Wide(real_beta), upper));
    }
  }

  void triangular(int n, int k, int upper, int op) {
    auto uplo = cublasFillMode_t(upper);
    auto on = cublasOperation_t(op);
    auto diag = cublasDiagType_t(op == 1);
    Matrix raw = random<T>(n, n) * Wide(1.0 / n) + identity(n) * Wide(2), x = random<T>(n, 1), b = random<T>(upper ? k : n, upper ? n : k);
    Matrix a = half(raw, upper).map([&](int i, int j, Wide v) { return i == j && diag ? 1 : v; }).after(op);
    S da(raw), dx(x), pack(packed(raw, upper)), band(banded(raw, upper ? 0 : 2, upper ? 2 : 0)), db(b), dc(b * Wide(0), 1);
    CK(ALL(trmv)(h, uplo, on, diag, n, da, da.ld, dx, 1)); dx.is("trmv", a * x);
    CK(ALL(tpsv)(h, uplo, on, diag, n, pack, dx, 1)); dx.is("tpsv", x);
    CK(ALL(tpmv)(h, uplo, on, diag, n, pack, dx, 1));
    CK(ALL(trsv)(h, uplo, on, diag, n, da, da.ld, dx, 1)); dx.is("tpmv, trsv", x);
    CK(ALL(tbmv)(h, uplo, on, diag, n, 2, band, band.ld, dx, 1)); dx.is("tbmv", a.band(2, 2) * x);
    CK(ALL(tbsv)(h, uplo, on, diag, n, 2, band, band.ld, dx, 1)); dx.is("tbsv", x);
    auto side = cublasSideMode_t(upper);
    CK(ALL(trmm)(h, side, uplo, on, diag, b.rows, b.columns, &alpha, da, da.ld, db, db.ld, dc, dc.ld));
    dc.is("trmm", (upper ? b * a : a * b) * al);
    CK(ALL(trsm)(h, side, uplo, on, diag, b.rows, b.columns, &beta, da, da.ld, dc, dc.ld));
    dc.is("trsm", b * al * be);
  }

  void refusals() {
    S a(random<T>(4, 4));
    auto N = CUBLAS_OP_N;
    EXPECT_EQ(ALL(gemm)(h, N, N, -1, 4, 4, &alpha, a, 4, a, 4, &beta, a, 4), CUBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(ALL(gemm)(h, N, N, 4, 4, 4, &alpha, a, 4, a, 4, &beta, a, 3), CUBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(ALL(gemm)(nullptr, N, N, 4, 4, 4, &alpha, a, 4, a, 4, &beta, a, 4), CUBLAS_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(ALL(gemv)(h, N, 4, 4, &alpha, a, 3, a, 1, &beta, a, 1), CUBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(ALL(gbmv)(h, N, 4, 4, 1, 1, &alpha, a, 4, a, 0, &beta, a, 1), CUBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(ALL(gbmv)(h, N, 4, 4, 2, 2, &alpha, a, 4, a, 1, &beta, a, 1), CUBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(ALL(trsv)(h, cublasFillMode_t(3), N, CUBLAS_DIAG_UNIT, 4, a, 4, a, 1), CUBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(ALL(syrk)(h, CUBLAS_FILL_MODE_LOWER, N, 4, 4, &alpha, a, 3, &beta, a, 4), CUBLAS_STATUS_INVALID_VALUE);
    CK(ALL(gemm)(h, N, N, 0, 4, 4, &alpha, nullptr, 1, a, 4, &beta, nullptr, 1));
  }

  Levels() {
    for (int n : {7, 70001}) vectors(n);
    for (int op : {0, 1, 2}) general(9, 5, 6, op), general(op ? 331 : 530, op ? 17 : 40, 290, op);
    for (int upper : {0, 1}) {
      symmetric(7, 3, upper), symmetric(141, 70, upper);
      for (int op : {0, 1, 2}) triangular(op == upper ? 110 : 6, op == upper ? 100 : 3, upper, op);
    }
    refusals();
  }
};

int main() {
  CK(cublasCreate(&h));
  Levels<float>(), Levels<double>(), Levels<cuComplex>(), Levels<cuDoubleComplex>();
  double a = 3, b = 4, c, s, parameters[5] = {-1, 1, 2, 3, 4};
  CK(cublasDrotg(h, &a, &b, &c, &s));
  approx("rotg", vector{a, c, s}, vector{5.0, 0.6, 0.8}, 1e-14);
  Buf<double> pair(vector{1.0, 10.0});
  CK(cublasDrotm(h, 1, pair, 1, pair.p + 1, 1, parameters));
  same("rotm", pair.get(), {31, 42});
  CK(cublasDestroy(h));
  return done();
}
