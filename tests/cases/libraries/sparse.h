// Matrices for the cases of cuSPARSE: a dense reference, and its forms on the device.
#pragma once
#include <cuda_fp16.h>
#include <cusparse.h>

#include <complex>
#include <memory>

#include "../check.h"

typedef std::complex<double> Z;
const auto N = CUSPARSE_OPERATION_NON_TRANSPOSE, T = CUSPARSE_OPERATION_TRANSPOSE, H = CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
inline cusparseHandle_t h;

inline bool is_complex(cudaDataType type) { return type == CUDA_C_32F || type == CUDA_C_64F; }
inline bool is_double(cudaDataType type) { return type == CUDA_R_64F || type == CUDA_C_64F; }

// Values of any type, in a buffer of bytes.
inline vector<char> encode(const vector<Z>& values, cudaDataType type) {
  vector<char> bytes;
  auto add = [&](auto value) { bytes.insert(bytes.end(), (char*)&value, (char*)(&value + 1)); };
  for (Z value : values)
    for (int part = 0; part <= is_complex(type); part++) {
      double x = part ? value.imag() : value.real();
      type == CUDA_R_16F ? add(__float2half(x)) : is_double(type) ? add(x) : add((float)x);
    }
  bytes.resize(bytes.size() + 16);
  return bytes;
}

struct Values : Buf<char> {
  cudaDataType type;
  Values(const vector<Z>& values, cudaDataType type) : Buf(encode(values, type)), type(type) {}

  void expect(const std::string& name, const vector<Z>& want) const {
    vector<char> bytes = get();
    vector<double> got, parts;
    for (Z value : want)
      for (int part = 0; part <= is_complex(type); part++) {
        size_t i = got.size();
        const void* all = bytes.data();
        got.push_back(type == CUDA_R_16F ? __half2float(((__half*)all)[i]) : is_double(type) ? ((double*)all)[i] : ((float*)all)[i]);
        parts.push_back(part ? value.imag() : value.real());
      }
    approx((name + ", type " + std::to_string(type)).c_str(), got, parts, type == CUDA_R_16F ? 2e-3 : is_double(type) ? 1e-12 : 1e-4);
  }
};

struct Matrix {
  int rows, columns;
  vector<Z> all;
  Matrix(int rows, int columns) : rows(rows), columns(columns), all(rows * columns) {}

  // One element in `rarity` is not zero. A sparse matrix has empty rows too. Every type holds the values exactly.
  Matrix(int rows, int columns, cudaDataType type, int rarity = 1) : Matrix(rows, columns) {
    auto part = [] { return (int(rnd() % 64) - 31.5) / 32; };
    for (int i = 0; i < rows * columns; i++)
      if (rnd() % rarity == 0 && (rarity == 1 || i / columns % 7 != 3)) all[i] = {part(), is_complex(type) ? part() : 0};
  }

  Z& operator()(int row, int column) { return all[row * columns + column]; }
  Z operator()(int row, int column) const { return all[row * columns + column]; }

  Matrix after(cusparseOperation_t op) const {
    if (op == N) return *this;
    Matrix result(columns, rows);
    for (int i = 0; i < rows * columns; i++) result(i % columns, i / columns) = op == H ? conj(all[i]) : all[i];
    return result;
  }

  Matrix operator*(const Matrix& b) const {
    Matrix result(rows, b.columns);
    for (int i = 0; i < rows * columns; i++)
      for (int j = 0; j < b.columns && all[i] != 0.0; j++) result(i / columns, j) += all[i] * b(i % columns, j);
    return result;
  }

  Matrix blend(Z alpha, Z beta, Matrix old) const {
    for (size_t i = 0; i < all.size(); i++) old.all[i] = alpha * all[i] + beta * old.all[i];
    return old;
  }
};

struct Form {
  cusparseFormat_t format = CUSPARSE_FORMAT_CSR;
  bool is_wide = false;
  int base = 0;
  std::string name() const { return " format " + std::to_string(format) + (is_wide ? " wide" : "") + " base " + std::to_string(base); }
};

// The three arrays of a matrix that has entries where `pattern` is not zero.
struct Arrays {
  vector<int> outer, inner;
  vector<Z> values;

  Arrays(const Matrix& a, Form form, const Matrix* pattern = nullptr) {
    auto op = form.format == CUSPARSE_FORMAT_CSC ? T : N;
    Matrix stored = a.after(op), mask = (pattern ? *pattern : a).after(op);
    bool has_offsets = form.format != CUSPARSE_FORMAT_COO;
    if (has_offsets) outer.push_back(form.base);
    for (int row = 0; row < stored.rows; row++) {
      for (int column = 0; column < stored.columns; column++) {
        if (mask(row, column) == 0.0) continue;
        if (!has_offsets) outer.push_back(row + form.base);
        inner.push_back(column + form.base);
        values.push_back(stored(row, column));
      }
      if (has_offsets) outer.push_back(inner.size() + form.base);
    }
  }
};

inline vector<int> widened(const vector<int>& indices, bool is_wide) {
  return gen<int>(indices.size() << is_wide, [&](int i) { return is_wide && i % 2 ? 0 : indices[i >> is_wide]; });
}

struct Sparse {
  Form form;
  Buf<int> outer, inner;
  Values values;
  cusparseSpMatDescr_t d;

  Sparse(const Matrix& a, cudaDataType type, Form form = {}) : Sparse(a.rows, a.columns, Arrays(a, form), type, form) {}

  Sparse(int rows, int columns, const Arrays& arrays, cudaDataType type, Form form, int batches = 1)
      : form(form), outer(widened(arrays.outer, form.is_wide)), inner(widened(arrays.inner, form.is_wide)), values(arrays.values, type) {
    auto index = form.is_wide ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I;
    auto base = (cusparseIndexBase_t)form.base;
    auto create = form.format == CUSPARSE_FORMAT_CSR ? cusparseCreateCsr : cusparseCreateCsc;
    int nnz = arrays.values.size() / batches;
    if (form.format == CUSPARSE_FORMAT_COO) CK(cusparseCreateCoo(&d, rows, columns, nnz, outer, inner, values, index, base, type));
    else CK(create(&d, rows, columns, nnz, outer, inner, values, index, index, base, type));
  }
  ~Sparse() { CK(cusparseDestroySpMat(d)); }

  void expect(const std::string& name, const Arrays& want) const {
    same((name + form.name() + ", outer").c_str(), outer.get(), widened(want.outer, form.is_wide));
    same((name + form.name() + ", inner").c_str(), inner.get(), widened(want.inner, form.is_wide));
    values.expect(name + form.name(), want.values);
  }
};

// A batch of matrices, with two elements after each row or column that must stay as they are.
struct Dense {
  bool by_rows;
  Values values;
  cusparseDnMatDescr_t d;

  static vector<Z> padded(const vector<Matrix>& batch, bool by_rows) {
    vector<Z> all;
    for (const Matrix& a : batch) {
      Matrix stored = a.after(by_rows ? N : T);
      for (int i = 0; i < stored.rows * (stored.columns + 2); i++)
        all.push_back(i % (stored.columns + 2) < stored.columns ? stored(i / (stored.columns + 2), i % (stored.columns + 2)) : 9);
    }
    return all;
  }

  Dense(const vector<Matrix>& batch, cudaDataType type, bool by_rows) : by_rows(by_rows), values(padded(batch, by_rows), type) {
    int rows = batch[0].rows, columns = batch[0].columns, ld = (by_rows ? columns : rows) + 2;
    CK(cusparseCreateDnMat(&d, rows, columns, ld, values, type, by_rows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
    if (batch.size() > 1) CK(cusparseDnMatSetStridedBatch(d, batch.size(), ld * (by_rows ? rows : columns)));
  }
  ~Dense() { CK(cusparseDestroyDnMat(d)); }
  void expect(const std::string& name, const vector<Matrix>& want) const { values.expect(name, padded(want, by_rows)); }
};

struct Vector : Values {
  cusparseDnVecDescr_t d;
  Vector(const Matrix& a, cudaDataType type) : Values(a.all, type) { CK(cusparseCreateDnVec(&d, a.all.size(), p, type)); }
  ~Vector() { CK(cusparseDestroyDnVec(d)); }
};

// A factor in the pointer mode that the handle has.
struct Factor {
  Z value;
  vector<char> on_host;
  Buf<char> on_device;
  Factor(Z given, cudaDataType type) : value(is_complex(type) ? given : given.real()), on_host(encode({value}, type)), on_device(on_host) {}

  operator const void*() const {
    cusparsePointerMode_t mode;
    CK(cusparseGetPointerMode(h, &mode));
    return mode == CUSPARSE_POINTER_MODE_HOST ? on_host.data() : on_device.p;
  }
};

// Memory for a routine, which lasts as long as the program. `query` gives its size.
template <class F> void* buffer_for(F query) {
  static vector<std::unique_ptr<Buf<char>>> all;
  size_t size = 0;
  CK(query(&size));
  return all.emplace_back(new Buf<char>(size + 1))->p;
}
#define BUFFER(name, ...) buffer_for([&](size_t* size) { return name(__VA_ARGS__, size); })
