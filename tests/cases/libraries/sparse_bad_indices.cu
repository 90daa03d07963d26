// An index or offset that is out of range is an error, and nothing beyond the result is written. Empty matrices, and
// coordinates and columns in any order, are fine.
// flags: -lcusparse
// no device code
// nvidia: skip
#include "sparse.h"

const auto type = CUDA_R_32F;
const int n = 12;

// A device that stages its memory reports the fault at once, and the CPU device at the next synchronisation.
void expect_fault(cusparseStatus_t status) {
  cudaError_t later = cudaDeviceSynchronize();
  EXPECT(status == CUSPARSE_STATUS_EXECUTION_FAILED || later == cudaErrorIllegalAddress);
  cudaGetLastError();
}

template <class F> void each_routine(const Sparse& a, const Matrix& x, F check) {
  Factor one(1, type), zero(0, type);
  Buf<char> buffer(1024);
  for (auto op : {N, T}) {
    Vector dx(x, type), dy(Matrix(n + 4, 1), type);
    Dense b({x}, type, true), c({x}, type, false);
    cusparseDnVecDescr_t y;
    CK(cusparseCreateDnVec(&y, n, dy, type));
    check(cusparseSpMV(h, op, one, a.d, dx.d, zero, y, type, CUSPARSE_SPMV_ALG_DEFAULT, buffer), op, dy);
    vector<char> bytes = dy.get();
    EXPECT(std::all_of(&bytes[4 * n], &bytes.back(), [](char byte) { return byte == 0; }));
    check(cusparseSpMM(h, op, N, one, a.d, b.d, zero, c.d, type, CUSPARSE_SPMM_ALG_DEFAULT, buffer), op, c.values);
    CK(cusparseDestroyDnVec(y));
  }
}

// [1 0 0; 2 1 0; 3 4 1] times [2 1 1; 0 3 1; 0 0 5], with each row backwards.
void unsorted_factors() {
  Buf<int> offsets({0, 3, 6, 9}), columns({2, 1, 0, 2, 1, 0, 2, 1, 0});
  Buf<float> values({1, 1, 2, 3, 5, 4, 12, 15, 6});
  cusparseMatDescr_t general;
  csrilu02Info_t info;
  CK(cusparseCreateMatDescr(&general));
  CK(cusparseCreateCsrilu02Info(&info));
  CK(cusparseScsrilu02(h, 3, 9, general, values, offsets, columns, info, CUSPARSE_SOLVE_POLICY_NO_LEVEL, nullptr));
  same("unsorted", values.get(), {1, 1, 2, 1, 3, 2, 5, 4, 3});
}

int main() {
  CK(cusparseCreate(&h));
  unsorted_factors();
  Matrix a(n, n, type, 2), x(n, 1, type), empty(n, n);
  for (auto format : {CUSPARSE_FORMAT_CSR, CUSPARSE_FORMAT_CSC, CUSPARSE_FORMAT_COO})
    for (int bad : {-1, 0, 1000, INT_MAX, INT_MIN})
      for (bool is_outer : {false, true}) {
        Form form = {format, rnd() % 2 == 1, 1};
        Arrays arrays(a, form);
        (is_outer ? arrays.outer : arrays.inner)[5] = bad;
        Sparse broken(n, n, arrays, type, form);
        each_routine(broken, x, [](auto status, auto, auto&) { expect_fault(status); });
        Dense dense({a}, type, true);
        expect_fault(cusparseSparseToDense(h, broken.d, dense.d, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, nullptr));
      }

  for (const Matrix& good : {a, empty}) {
    Arrays arrays(good, {CUSPARSE_FORMAT_COO});
    for (auto* indices : {&arrays.outer, &arrays.inner}) std::reverse(indices->begin(), indices->end());
    std::reverse(arrays.values.begin(), arrays.values.end());
    for (Form form : {Form{CUSPARSE_FORMAT_COO}, Form{}})
      each_routine(Sparse(n, n, form.format == CUSPARSE_FORMAT_COO ? arrays : Arrays(good, form), type, form), x, [&](auto status, auto op, auto& result) {
        CK(status);
        result.expect("any order", (good.after(op) * x).all);
      });
  }
  return done();
}
