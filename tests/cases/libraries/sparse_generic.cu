// cuSPARSE's generic API against dense arithmetic, in every format, index type, base, order, operation, type and pointer
// mode. Also batches, graphs and bad input.
// flags: -lcusparse
// no device code
#include "sparse.h"

const auto CSR = CUSPARSE_FORMAT_CSR, CSC = CUSPARSE_FORMAT_CSC, COO = CUSPARSE_FORMAT_COO;

void spmv(cudaDataType type, cudaDataType compute, Form form, cusparseOperation_t op, int rows, int columns, Z old) {
  Matrix a(rows, columns, type, 3), applied = a.after(op), x(applied.columns, 1, type), y(applied.rows, 1, type);
  Factor alpha({2, -1}, compute), beta(old, compute);
  Sparse da(a, type, form);
  Matrix want = (applied * x).blend(alpha.value, beta.value, y);
  if (old == 0.0) y.all.assign(y.rows, NAN);
  Vector dx(x, type), dy(y, type);
#define ARGUMENTS h, op, alpha, da.d, dx.d, beta, dy.d, compute, CUSPARSE_SPMV_ALG_DEFAULT
  CK(cusparseSpMV(ARGUMENTS, BUFFER(cusparseSpMV_bufferSize, ARGUMENTS)));
#undef ARGUMENTS
  dy.expect("spmv" + form.name() + " op " + std::to_string(op), want.all);
}

// In a batch, the matrices share their pattern.
void spmm(cudaDataType type, Form form, cusparseOperation_t op_a, cusparseOperation_t op_b, bool by_rows, int width, int batches) {
  Matrix pattern(67, 45, type, 4);
  int rows = pattern.after(op_a).rows, depth = pattern.after(op_a).columns;
  Factor alpha({0.5, 1}, type), beta({-1, 0.25}, type);
  Arrays all(pattern, form);
  int offsets = all.outer.size(), nnz = all.values.size();
  vector<Matrix> b, c, want;
  for (int i = 0; i < batches; i++) {
    Matrix a = pattern.blend(i, 1, pattern), applied(depth, width, type);
    Arrays own(a, form);
    auto append = [&](auto& to, auto& from) { to.insert(to.end(), from.begin(), from.end()); };
    if (i) append(all.outer, own.outer), append(all.inner, own.inner), append(all.values, own.values);
    b.push_back(applied.after(op_b));
    c.emplace_back(rows, width, type);
    want.push_back((a.after(op_a) * applied).blend(alpha.value, beta.value, c[i]));
  }
  Sparse da(67, 45, all, type, form, batches);
  if (batches > 1) CK(form.format == COO ? cusparseCooSetStridedBatch(da.d, batches, nnz) : cusparseCsrSetStridedBatch(da.d, batches, offsets, nnz));
  Dense db(b, type, by_rows), dc(c, type, by_rows);
#define ARGUMENTS h, op_a, op_b, alpha, da.d, db.d, beta, dc.d, type, CUSPARSE_SPMM_ALG_DEFAULT
  CK(cusparseSpMM(ARGUMENTS, BUFFER(cusparseSpMM_bufferSize, ARGUMENTS)));
#undef ARGUMENTS
  dc.expect("spmm" + form.name() + " ops " + std::to_string(10 * op_a + op_b) + " width " + std::to_string(width), want);
}

void sddmm(cudaDataType type, Form form, cusparseOperation_t op_a, cusparseOperation_t op_b, bool by_rows) {
  Matrix a(30, 37, type), b(37, 21, type), c(30, 21, type, 3);
  Factor alpha({0.5, 1}, type), beta({-1, 0.25}, type);
  Dense da({a.after(op_a)}, type, by_rows), db({b.after(op_b)}, type, by_rows);
  Sparse dc(c, type, form);
#define ARGUMENTS h, op_a, op_b, alpha, da.d, db.d, beta, dc.d, type, CUSPARSE_SDDMM_ALG_DEFAULT
  void* buffer = BUFFER(cusparseSDDMM_bufferSize, ARGUMENTS);
  CK(cusparseSDDMM_preprocess(ARGUMENTS, buffer));
  CK(cusparseSDDMM(ARGUMENTS, buffer));
#undef ARGUMENTS
  dc.expect("sddmm", Arrays((a * b).blend(alpha.value, beta.value, c), form, &c));
}

Matrix magnitudes(Matrix a) {
  for (Z& value : a.all) value = abs(value);
  return a;
}

// A result of the right size, whose indices and values are all wrong.
Arrays blank(Arrays arrays) {
  for (auto* indices : {&arrays.outer, &arrays.inner}) indices->assign(indices->size(), -1);
  arrays.values.assign(arrays.values.size(), 0);
  return arrays;
}

// Gives an empty descriptor the arrays of `room`, once it has the same count.
void adopt(cusparseSpMatDescr_t d, const Sparse& room) {
  int64_t got[3], want[3];
  CK(cusparseSpMatGetSize(d, got, got + 1, got + 2));
  CK(cusparseSpMatGetSize(room.d, want, want + 1, want + 2));
  CK(got[2] != want[2]);
  auto set = room.form.format == CSR ? cusparseCsrSetPointers : room.form.format == CSC ? cusparseCscSetPointers : cusparseCooSetPointers;
  CK(set(d, room.outer, room.inner, room.values));
}

void spgemm(cudaDataType type, int base, bool reuses) {
  Form form = {CSR, false, base};
  Matrix a(150, 90, type, 9), b(90, 120, type, 11), pattern = magnitudes(a) * magnitudes(b);
  Factor alpha({2, 1}, type), beta(0, type);
  Arrays want((a * b).blend(alpha.value, 0, pattern), form, &pattern);
  Sparse da(a, type, form), db(b, type, form), room(150, 120, blank(want), type, form);
  cusparseSpMatDescr_t c;
  cusparseSpGEMMDescr_t d;
  CK(cusparseCreateCsr(&c, 150, 120, 0, room.outer, nullptr, nullptr, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, (cusparseIndexBase_t)base, type));
  CK(cusparseSpGEMM_createDescr(&d));
  auto twice = [](auto call) {
    size_t size;
    void* buffer = buffer_for([&](size_t* asked) { return call(asked, nullptr) ? 1 : (size = *asked, 0); });
    CK(call(&size, buffer));
  };
#define STEP(name, ...) twice([&](size_t* size, void* buffer) { return name(__VA_ARGS__, size, buffer); })
#define ARGUMENTS h, N, N, alpha, da.d, db.d, beta, c, type, CUSPARSE_SPGEMM_DEFAULT, d
#define PATTERNS h, N, N, da.d, db.d, c, CUSPARSE_SPGEMM_DEFAULT, d
  if (reuses) {
    size_t sizes[3];
    STEP(cusparseSpGEMMreuse_workEstimation, PATTERNS);
    CK(cusparseSpGEMMreuse_nnz(PATTERNS, sizes, nullptr, sizes + 1, nullptr, sizes + 2, nullptr));
    Buf<char> second(sizes[0] + 1), third(sizes[1] + 1), fourth(sizes[2] + 1);
    CK(cusparseSpGEMMreuse_nnz(PATTERNS, sizes, second, sizes + 1, third, sizes + 2, fourth));
    adopt(c, room);
    STEP(cusparseSpGEMMreuse_copy, PATTERNS);
    CK(cusparseSpGEMMreuse_compute(ARGUMENTS));
    SYNC();
  } else {
    STEP(cusparseSpGEMM_workEstimation, ARGUMENTS);
    STEP(cusparseSpGEMM_compute, ARGUMENTS);
    adopt(c, room);
    CK(cusparseSpGEMM_copy(ARGUMENTS));
  }
#undef ARGUMENTS
  room.expect("spgemm", want);
  CK(cusparseSpGEMM_destroyDescr(d));
  CK(cusparseDestroySpMat(c));
}

// The matrix has entries in both triangles, and only one is used. The right sides are made from the solution.
void solves(cudaDataType type, Form form, cusparseOperation_t op, cusparseFillMode_t fill, cusparseDiagType_t diagonal) {
  const int n = 40;
  Matrix a(n, n, type, 8), x(n, 11, type), v(n, 1, type);
  for (int i = 0; i < n; i++) a(i, i) = Z(3 + i % 2, is_complex(type));
  Matrix used = a;
  for (int i = 0; i < n * n; i++) {
    if (fill == CUSPARSE_FILL_MODE_LOWER ? i % n > i / n : i % n < i / n) used.all[i] = 0;
    if (i % n == i / n && diagonal == CUSPARSE_DIAG_TYPE_UNIT) used.all[i] = 1;
  }
  Sparse da(a, type, form);
  CK(cusparseSpMatSetAttribute(da.d, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  CK(cusparseSpMatSetAttribute(da.d, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  Factor alpha(2, type);
  std::string name = form.name() + " op, fill, diagonal " + std::to_string(100 * op + 10 * fill + diagonal);

  Vector right(used.after(op) * v, type), solution(v, type);
  cusparseSpSVDescr_t sv;
  CK(cusparseSpSV_createDescr(&sv));
#define ARGUMENTS h, op, alpha, da.d, right.d, solution.d, type, CUSPARSE_SPSV_ALG_DEFAULT, sv
  CK(cusparseSpSV_analysis(ARGUMENTS, BUFFER(cusparseSpSV_bufferSize, ARGUMENTS)));
  CK(cusparseSpSV_solve(ARGUMENTS));
  solution.expect("spsv" + name, v.blend(2, 0, v).all);
  if (diagonal == CUSPARSE_DIAG_TYPE_NON_UNIT && op == N) {
    Values doubled(Arrays(a.blend(2, 0, a), form).values, type);
    CK(cusparseSpSV_updateMatrix(h, sv, doubled, CUSPARSE_SPSV_UPDATE_GENERAL));
    CK(cusparseSpSV_solve(ARGUMENTS));
    solution.expect("updated" + name, v.all);
  }
#undef ARGUMENTS
  CK(cusparseSpSV_destroyDescr(sv));

  Dense both({used.after(op) * x}, type, form.base);
  cusparseSpSMDescr_t sm;
  CK(cusparseSpSM_createDescr(&sm));
#define ARGUMENTS h, op, N, alpha, da.d, both.d, both.d, type, CUSPARSE_SPSM_ALG_DEFAULT, sm
  CK(cusparseSpSM_analysis(ARGUMENTS, BUFFER(cusparseSpSM_bufferSize, ARGUMENTS)));
  CK(cusparseSpSM_solve(ARGUMENTS));
#undef ARGUMENTS
  both.expect("spsm" + name, {x.blend(2, 0, x)});
  CK(cusparseSpSM_destroyDescr(sm));
}

void conversions(cudaDataType type, Form form, bool by_rows) {
  Matrix a(23, 31, type, 3);
  Arrays want(a, form);
  Sparse da(a, type, form), room(23, 31, blank(want), type, form);
  Dense dense({Matrix(23, 31, type)}, type, by_rows);
#define ARGUMENTS h, da.d, dense.d, CUSPARSE_SPARSETODENSE_ALG_DEFAULT
  CK(cusparseSparseToDense(ARGUMENTS, BUFFER(cusparseSparseToDense_bufferSize, ARGUMENTS)));
#undef ARGUMENTS
  dense.expect("to dense" + form.name(), {a});

  cusparseSpMatDescr_t b;
  auto index = form.is_wide ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I;
  auto base = (cusparseIndexBase_t)form.base;
  if (form.format == COO) CK(cusparseCreateCoo(&b, 23, 31, 0, nullptr, nullptr, nullptr, index, base, type));
  else CK((form.format == CSR ? cusparseCreateCsr : cusparseCreateCsc)(&b, 23, 31, 0, room.outer, nullptr, nullptr, index, index, base, type));
#define ARGUMENTS h, dense.d, b, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT
  void* buffer = BUFFER(cusparseDenseToSparse_bufferSize, ARGUMENTS);
  CK(cusparseDenseToSparse_analysis(ARGUMENTS, buffer));
  adopt(b, room);
  CK(cusparseDenseToSparse_convert(ARGUMENTS, buffer));
#undef ARGUMENTS
  room.expect("from dense", want);
  CK(cusparseDestroySpMat(b));
}

void vectors(cudaDataType type, Form form) {
  Matrix x(1, 50, type, 3), y(1, 50, type);
  Sparse arrays(x, type, form);
  Vector dy(y, type);
  Factor alpha({2, 1}, type), beta({0.5, -1}, type), result(0, type);
  cusparseSpVecDescr_t dx;
  CK(cusparseCreateSpVec(&dx, 50, Arrays(x, form).values.size(), arrays.inner, arrays.values,
                         form.is_wide ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I, (cusparseIndexBase_t)form.base, type));
  auto op = is_complex(type) ? H : N;
  void* place = (void*)(const void*)result;
  CK(cusparseSpVV(h, op, dx, dy.d, place, type, BUFFER(cusparseSpVV_bufferSize, h, op, dx, dy.d, place, type)));
  Values dot({0}, type);
  CK(cudaMemcpy(dot, place, 16, cudaMemcpyDefault));
  dot.expect("spvv", (y * x.after(H)).all);

  CK(cusparseAxpby(h, alpha, dx, beta, dy.d));
  Matrix sum = x.blend(alpha.value, beta.value, y);
  dy.expect("axpby", sum.all);
  CK(cusparseGather(h, dy.d, dx));
  arrays.expect("gather", Arrays(sum, form, &x));
  Vector other(y, type);
  CK(cusparseScatter(h, dx, other.d));
  for (int i = 0; i < 50; i++) y.all[i] = x.all[i] == 0.0 ? y.all[i] : sum.all[i];
  other.expect("scatter", y.all);
  Factor cosine(0.5, type), sine(0.25, type);
  CK(cusparseRot(h, cosine, sine, dx, other.d));
  arrays.expect("rot", Arrays(sum.blend(0.75, 0, sum), form, &x));
  for (int i = 0; i < 50; i++) y.all[i] *= x.all[i] == 0.0 ? 1 : 0.25;
  other.expect("rot", y.all);
  CK(cusparseDestroySpVec(dx));
}

// A graph keeps the factors that were on the host, and reads those on the device when it runs.
void graphs(cusparsePointerMode_t mode) {
  const auto type = CUDA_R_64F;
  Matrix a(20, 20, type, 3), x(20, 1, type), y(20, 1, type);
  Sparse da(a, type);
  Vector dx(x, type), dy(y, type);
  Factor alpha(2, type), beta(1, type);
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CK(cusparseSetStream(h, stream));
  CK(cusparseSetPointerMode(h, mode));
#define ARGUMENTS h, N, alpha, da.d, dx.d, beta, dy.d, type, CUSPARSE_SPMV_ALG_DEFAULT
  void* buffer = BUFFER(cusparseSpMV_bufferSize, ARGUMENTS);
  CK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CK(cusparseSpMV(ARGUMENTS, buffer));
  CK(cudaStreamEndCapture(stream, &graph));
#undef ARGUMENTS
  const double later = 3;
  CK(cudaMemcpy((void*)(const void*)alpha, &later, sizeof later, cudaMemcpyDefault));
  dy.expect("captured", y.all);
  CK(cudaGraphInstantiate(&executable, graph, 0));
  for (int launch = 0; launch < 2; launch++) CK(cudaGraphLaunch(executable, stream));
  dy.expect("launched", (a * x).blend(mode == CUSPARSE_POINTER_MODE_HOST ? 4 : 6, 1, y).all);
  CK(cusparseSetStream(h, nullptr));
}

void bad_input() {
  const auto type = CUDA_R_32F;
  const auto invalid = CUSPARSE_STATUS_INVALID_VALUE;
  CK(cusparseSetPointerMode(h, CUSPARSE_POINTER_MODE_HOST));
  Sparse a(Matrix(5, 4, type), type), square(Matrix(4, 4, type), type);
  Vector four(Matrix(4, 1, type), type), five(Matrix(5, 1, type), type), wide(Matrix(5, 1, type), CUDA_R_64F);
  Dense b({Matrix(4, 3, type)}, type, false), c({Matrix(5, 2, type)}, type, false);
  Factor one(1, type);
  cusparseSpMatDescr_t sparse;
  cusparseDnMatDescr_t dense;
  cusparseDnVecDescr_t vector;
  cusparseSpSVDescr_t sv;
  size_t size;
  const auto narrow = CUSPARSE_INDEX_32I;
  EXPECT_EQ(cusparseCreateCsr(&sparse, -1, 4, 0, a.outer, a.inner, a.values, narrow, narrow, CUSPARSE_INDEX_BASE_ZERO, type), invalid);
  EXPECT_EQ(cusparseCreateCsr(&sparse, 5, 4, 20, a.outer, a.inner, a.values, narrow, narrow, (cusparseIndexBase_t)2, type), invalid);
  EXPECT_EQ(cusparseCreateDnMat(&dense, 4, 3, 3, b.values, type, CUSPARSE_ORDER_COL), invalid);
  EXPECT_EQ(cusparseCreateDnVec(&vector, -1, four, type), invalid);
  EXPECT_EQ(cusparseDnMatSetStridedBatch(b.d, 0, 100), invalid);
  EXPECT_EQ(cusparseCooSetPointers(a.d, a.outer, a.inner, a.values), invalid);
  EXPECT_EQ(cusparseSpMV_bufferSize(nullptr, N, one, a.d, four.d, one, five.d, type, CUSPARSE_SPMV_ALG_DEFAULT, &size), invalid);
  EXPECT_EQ(cusparseSpMV_bufferSize(h, N, one, nullptr, four.d, one, five.d, type, CUSPARSE_SPMV_ALG_DEFAULT, &size), invalid);
  EXPECT_EQ(cusparseSpMV_bufferSize(h, T, one, a.d, four.d, one, five.d, type, CUSPARSE_SPMV_ALG_DEFAULT, &size), invalid);
  EXPECT_EQ(cusparseSpMV_bufferSize(h, N, one, a.d, four.d, one, wide.d, type, CUSPARSE_SPMV_ALG_DEFAULT, &size), CUSPARSE_STATUS_NOT_SUPPORTED);
  EXPECT_EQ(cusparseSpMM_bufferSize(h, N, N, one, a.d, b.d, one, c.d, type, CUSPARSE_SPMM_ALG_DEFAULT, &size), invalid);
  CK(cusparseSpSV_createDescr(&sv));
  EXPECT_EQ(cusparseSpSV_bufferSize(h, N, one, a.d, four.d, five.d, type, CUSPARSE_SPSV_ALG_DEFAULT, sv, &size), invalid);
  CK(cusparseSpSV_destroyDescr(sv));
  EXPECT(!strcmp(cusparseGetErrorName(invalid), "CUSPARSE_STATUS_INVALID_VALUE"));
}

int main() {
  CK(cusparseCreate(&h));
  int turn = 0;
  for (auto type : {CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F}) {
    auto adjoint = is_complex(type) ? H : T;
    for (auto format : {CSR, CSC, COO})
      for (auto op : {N, T, adjoint}) {
        Form form = {format, rnd() % 2 == 1, int(rnd() % 2)}, rows = {CSR, form.is_wide, form.base};
        CK(cusparseSetPointerMode(h, (cusparsePointerMode_t)(rnd() % 2)));
        spmv(type, type, form, op, 41, 29, turn++ % 4 ? Z(0.25, 1) : 0);
        spmm(type, form, op, rnd() % 2 ? N : adjoint, rnd() % 2, turn % 2 ? 3 : turn + 20, 1);
        sddmm(type, rows, op == N ? N : T, rnd() % 2 ? N : T, rnd() % 2);
        solves(type, format == CSC ? rows : form, op, (cusparseFillMode_t)(rnd() % 2), (cusparseDiagType_t)(rnd() % 3 == 0));
        conversions(type, form, rnd() % 2);
        vectors(type, rows);
      }
    for (auto format : {CSR, COO}) spmm(type, {format}, N, N, format == CSR, 9, 3);
    CK(cusparseSetPointerMode(h, CUSPARSE_POINTER_MODE_HOST));
    spgemm(type, is_double(type), is_complex(type));
  }
  for (auto op : {N, T}) spmv(CUDA_R_64F, CUDA_R_64F, {}, op, 700, 500, 1);
  spmv(CUDA_R_16F, CUDA_R_32F, {}, N, 41, 29, 1);
  for (auto mode : {CUSPARSE_POINTER_MODE_HOST, CUSPARSE_POINTER_MODE_DEVICE}) graphs(mode);
  bad_input();
  CK(cusparseDestroy(h));
  return done();
}
