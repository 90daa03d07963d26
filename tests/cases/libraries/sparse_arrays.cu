// The routines of cuSPARSE that take arrays: conversions, sorts, sums, incomplete factors and tridiagonal solves.
// flags: -lcusparse
// no device code
#include <numeric>

#include "sparse.h"

const auto type = CUDA_C_64F;
cusparseMatDescr_t general;
#define VALUES(matrix) ((cuDoubleComplex*)(matrix).values.p)
#define CSR(matrix) VALUES(matrix), (matrix).outer, (matrix).inner

void conversions(int base) {
  const int m = 19, n = 26;
  auto index_base = (cusparseIndexBase_t)base;
  Form csr = {CUSPARSE_FORMAT_CSR, false, base}, csc = {CUSPARSE_FORMAT_CSC, false, base};
  Matrix a(m, n, type, 3);
  Arrays rows(a, csr), columns(a, csc), coordinates(a, {CUSPARSE_FORMAT_COO, false, base});
  int nnz = rows.values.size(), total;
  Sparse da(a, type, csr);

  Buf<int> expanded(nnz), offsets(m + 1), counts(n), new_offsets(n + 1), new_rows(nnz);
  CK(cusparseXcsr2coo(h, da.outer, nnz, m, expanded, index_base));
  same("csr2coo", expanded.get(), coordinates.outer);
  CK(cusparseXcoo2csr(h, expanded, nnz, m, offsets, index_base));
  same("coo2csr", offsets.get(), rows.outer);

  Values moved(vector<Z>(nnz), type);
#define ARGUMENTS h, m, n, nnz, CSR(da), moved, new_offsets, new_rows, type, CUSPARSE_ACTION_NUMERIC, index_base, CUSPARSE_CSR2CSC_ALG1
  CK(cusparseCsr2cscEx2(ARGUMENTS, BUFFER(cusparseCsr2cscEx2_bufferSize, ARGUMENTS)));
#undef ARGUMENTS
  same("csc offsets", new_offsets.get(), columns.outer);
  same("csc rows", new_rows.get(), columns.inner);
  moved.expect("csc", columns.values);

  Dense dense({a}, type, false);
  CK(cusparseZnnz(h, CUSPARSE_DIRECTION_COLUMN, m, n, general, VALUES(dense), m + 2, counts, &total));
  EXPECT_EQ(total, nnz);
  same("nnz", counts.get(), gen<int>(n, [&](int i) { return columns.outer[i + 1] - columns.outer[i]; }));
}

void sorts() {
  const int m = 19, n = 26;
  Matrix a(m, n, type, 3);
  Arrays rows(a, {}), coordinates(a, {CUSPARSE_FORMAT_COO});
  int nnz = rows.values.size();
  vector<int> mirrored(nnz), backwards = gen<int>(nnz, [=](int i) { return nnz - 1 - i; });
  for (int i = 0; i < nnz; i++) mirrored[i] = rows.outer[coordinates.outer[i]] + rows.outer[coordinates.outer[i] + 1] - 1 - i;
  auto permuted = [](vector<int> all, vector<int> order) { return gen<int>(all.size(), [&](int i) { return all[order[i]]; }); };

  Buf<int> offsets(rows.outer), columns(permuted(rows.inner, mirrored)), p(nnz);
  CK(cusparseCreateIdentityPermutation(h, nnz, p));
  CK(cusparseXcsrsort(h, m, n, nnz, general, offsets, columns, p, BUFFER(cusparseXcsrsort_bufferSizeExt, h, m, n, nnz, offsets, columns)));
  same("csrsort", columns.get(), rows.inner);
  same("its permutation", p.get(), mirrored);

  Buf<int> outer(permuted(coordinates.outer, backwards)), inner(permuted(coordinates.inner, backwards));
  void* buffer = BUFFER(cusparseXcoosort_bufferSizeExt, h, m, n, nnz, outer, inner);
  CK(cusparseXcoosortByRow(h, m, n, nnz, outer, inner, p, buffer));
  same("coosort rows", outer.get(), coordinates.outer);
  same("coosort columns", inner.get(), coordinates.inner);
  same("its permutation", p.get(), permuted(mirrored, backwards));
  CK(cusparseXcoosortByColumn(h, m, n, nnz, outer, inner, p, buffer));
  same("by column", outer.get(), Arrays(a, {CUSPARSE_FORMAT_CSC}).inner);
}

void sums(int base) {
  const int m = 19, n = 26;
  Form form = {CUSPARSE_FORMAT_CSR, false, base};
  Matrix a(m, n, type, 4), b(m, n, type, 5);
  Z alpha = {2, 0.001}, beta = {-1, 3};
  Arrays want(a.blend(alpha, beta, b), form);
  Sparse da(a, type, form), db(b, type, form);
  int nnz_a = da.inner.n, nnz_b = db.inner.n, total;
  Buf<int> offsets(m + 1), columns(want.inner.size());
  Values values(vector<Z>(columns.n), type);
#define ARGUMENTS h, m, n, (cuDoubleComplex*)&alpha, general, nnz_a, CSR(da), (cuDoubleComplex*)&beta, general, nnz_b, CSR(db), \
                  general, (cuDoubleComplex*)values.p, offsets, columns
  void* buffer = BUFFER(cusparseZcsrgeam2_bufferSizeExt, ARGUMENTS);
  CK(cusparseXcsrgeam2Nnz(h, m, n, general, nnz_a, da.outer, da.inner, general, nnz_b, db.outer, db.inner, general, offsets, &total, buffer));
  CK(total != (int)columns.n);
  CK(cusparseZcsrgeam2(ARGUMENTS, buffer));
#undef ARGUMENTS
  same("sum offsets", offsets.get(), want.outer);
  same("sum columns", columns.get(), want.inner);
  values.expect("sum", want.values);
}

// The product of incomplete factors equals the matrix where that has entries. So a matrix is made from its factors.
void factors(int base) {
  const int n = 30;
  const auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
  Form form = {CUSPARSE_FORMAT_CSR, false, base};
  Matrix both(n, n, type, 4), lower(n, n), upper(n, n);
  for (int i = 0; i < n; i++) both(i, i) = 2 + i % 3;
  for (int i = 0; i < n * n; i++) (i % n < i / n ? lower : upper).all[i] = both.all[i];
  for (int i = 0; i < n; i++) lower(i, i) = 1;

  Sparse lu(n, n, Arrays(lower * upper, form, &both), type, form);
  csrilu02Info_t info;
  int size, position;
  CK(cusparseCreateCsrilu02Info(&info));
  CK(cusparseZcsrilu02_bufferSize(h, n, lu.inner.n, general, CSR(lu), info, &size));
  Buf<char> buffer(size);
  CK(cusparseZcsrilu02_analysis(h, n, lu.inner.n, general, CSR(lu), info, policy, buffer));
  CK(cusparseZcsrilu02(h, n, lu.inner.n, general, CSR(lu), info, policy, buffer));
  CK(cusparseXcsrilu02_zeroPivot(h, info, &position));
  EXPECT_EQ(position, -1);
  lu.expect("ilu", Arrays(both, form));

  Sparse tiny(Matrix(1, 1, type), type, form);
  double tolerance = 2;
  cuDoubleComplex boost = {5, 0};
  CK(cusparseZcsrilu02_numericBoost(h, info, 1, &tolerance, &boost));
  CK(cusparseZcsrilu02_analysis(h, 1, 1, general, CSR(tiny), info, policy, buffer));
  CK(cusparseZcsrilu02(h, 1, 1, general, CSR(tiny), info, policy, buffer));
  tiny.values.expect("boost", {5});

  both(7, 7) = 0;
  Sparse holed(both, type, form);
  CK(cusparseZcsrilu02_analysis(h, n, holed.inner.n, general, CSR(holed), info, policy, buffer));
  EXPECT_EQ(cusparseXcsrilu02_zeroPivot(h, info, &position), CUSPARSE_STATUS_ZERO_PIVOT);
  EXPECT_EQ(position, 7 + base);
  CK(cusparseDestroyCsrilu02Info(info));

  Matrix root = upper.after(H);
  Sparse ic(n, n, Arrays(root * upper, form, &root), type, form);
  csric02Info_t other;
  CK(cusparseCreateCsric02Info(&other));
  CK(cusparseZcsric02_bufferSize(h, n, ic.inner.n, general, CSR(ic), other, &size));
  Buf<char> second(size);
  CK(cusparseZcsric02_analysis(h, n, ic.inner.n, general, CSR(ic), other, policy, second));
  CK(cusparseZcsric02(h, n, ic.inner.n, general, CSR(ic), other, policy, second));
  CK(cusparseXcsric02_zeroPivot(h, other, &position));
  ic.expect("ic", Arrays(root, form));
  CK(cusparseDestroyCsric02Info(other));
}

// A shared matrix needs pivoting. Those of a batch are dominated by their diagonals.
void tridiagonal(bool is_batch) {
  const int m = 21, count = 4, pitch = 23;
  auto dl = gen<double>(count * pitch, [](int i) { return i % pitch ? 1.5 + rndf() / 4 : 0; });
  auto du = gen<double>(count * pitch, [](int i) { return i % pitch != m - 1 ? rndf() / 4 - 1.5 : 0; });
  auto d = gen<double>(count * pitch, [&](int i) { return is_batch ? 5 + rndf() : i % 3; });
  auto x = gen<double>(count * pitch, [](int) { return rndf(); });
  Buf<double> lower(dl), main(d), upper(du), b(gen<double>(count * pitch, [&](int i) {
    int row = i % pitch, own = is_batch ? i : row;
    return row >= m ? x[i] : (row ? dl[own] * x[i - 1] : 0) + d[own] * x[i] + du[own] * x[i + 1];
  }));
#define SHARED h, m, count, lower, main, upper, b, pitch
#define BATCH h, m, lower, main, upper, b, count, pitch
  if (is_batch) CK(cusparseDgtsv2StridedBatch(BATCH, BUFFER(cusparseDgtsv2StridedBatch_bufferSizeExt, BATCH)));
  else CK(cusparseDgtsv2(SHARED, BUFFER(cusparseDgtsv2_bufferSizeExt, SHARED)));
  approx("tridiagonal", b.get(), x, 1e-10);
  EXPECT_EQ(cusparseDgtsv2(h, m, count, lower, main, upper, b, m - 1, b), CUSPARSE_STATUS_INVALID_VALUE);
}

int main() {
  CK(cusparseCreate(&h));
  CK(cusparseCreateMatDescr(&general));
  sorts();
  for (int base : {0, 1}) {
    CK(cusparseSetMatIndexBase(general, (cusparseIndexBase_t)base));
    EXPECT_EQ(cusparseGetMatIndexBase(general), base);
    conversions(base);
    sums(base);
    factors(base);
    tridiagonal(base);
  }
  CK(cusparseDestroyMatDescr(general));
  CK(cusparseDestroy(h));
  return done();
}
