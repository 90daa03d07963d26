// Dense matrices on the device, with plain references in complex double.
#pragma once
#include <cuComplex.h>

#include <complex>
#include <tuple>

#include "../check.h"

typedef std::complex<double> Wide;

struct Matrix {
  int rows, columns;
  vector<Wide> values;
  template <class F> Matrix(int rows, int columns, F f) : rows(rows), columns(columns) {
    for (int i = 0; i < rows * columns; i++) values.push_back(f(i % rows, i / rows));
  }
  Wide operator()(int i, int j) const { return values[j * rows + i]; }
  template <class F> Matrix map(F f) const { return Matrix(rows, columns, [&](int i, int j) { return f(i, j, (*this)(i, j)); }); }
  Matrix turned(bool conjugates) const {
    return Matrix(columns, rows, [&](int i, int j) { return conjugates ? conj((*this)(j, i)) : (*this)(j, i); });
  }
  Matrix after(int operation) const { return operation ? turned(operation == 2) : *this; }
  // The diagonals from `below` under the main one to `above` over it.
  Matrix band(int below, int above) const { return map([&](int i, int j, Wide x) { return i - j <= below && j - i <= above ? x : 0; }); }
  Matrix operator+(const Matrix& b) const { return map([&](int i, int j, Wide x) { return x + b(i, j); }); }
  Matrix operator*(Wide factor) const { return map([&](int, int, Wide x) { return x * factor; }); }
  Matrix operator*(const Matrix& b) const {
    return Matrix(rows, b.columns, [&](int i, int j) {
      double re = 0, im = 0;
      for (int l = 0; l < columns; l++) {
        Wide x = (*this)(i, l), y = b(l, j);
        re += x.real() * y.real() - x.imag() * y.imag(), im += x.real() * y.imag() + x.imag() * y.real();
      }
      return Wide(re, im);
    });
  }
};

inline Matrix identity(int n) { return Matrix(n, n, [](int i, int j) { return Wide(i == j); }); }

template <class T> struct Traits {
  typedef T Real;
  static constexpr bool is_complex = false;
  static T from(Wide x) { return T(x.real()); }
  static Wide wide(T x) { return double(x); }
};
template <class T, class R> struct ComplexTraits {
  typedef R Real;
  static constexpr bool is_complex = true;
  static T from(Wide x) { return {R(x.real()), R(x.imag())}; }
  static Wide wide(T x) { return {x.x, x.y}; }
};
template <> struct Traits<float2> : ComplexTraits<float2, float> {};
template <> struct Traits<double2> : ComplexTraits<double2, double> {};

template <class T> Matrix random(int rows, int columns) {
  return Matrix(rows, columns, [](int, int) { return Traits<T>::wide(Traits<T>::from({rndf(), rndf()})); });
}

inline void close(const char* what, const Matrix& got, const Matrix& want, double tolerance) {
  auto parts = [](const Matrix& m) { return vector<double>((double*)m.values.data(), (double*)(m.values.data() + m.values.size())); };
  approx(what, parts(got), parts(want), tolerance);
}

// A matrix with `padding` rows under it, which must stay as they are. One row with padding is a strided vector.
template <class T> struct Stored : Buf<T> {
  int rows, columns, ld;
  Stored(const Matrix& m, int padding = 3)
      : Buf<T>(gen<T>((m.rows + padding) * m.columns, [&](int i) {
          int row = i % (m.rows + padding);
          return Traits<T>::from(row < m.rows ? m(row, i / (m.rows + padding)) : Wide(64));
        })),
        rows(m.rows), columns(m.columns), ld(m.rows + padding) {}
  Matrix read() const {
    auto all = this->get();
    for (size_t i = 0; i < all.size(); i++)
      if (int(i % ld) >= rows) EXPECT(Traits<T>::wide(all[i]) == Wide(64));
    return Matrix(rows, columns, [&](int i, int j) { return Traits<T>::wide(all[j * ld + i]); });
  }
  void is(const char* what, const Matrix& want, double slack = 1) const {
    close(what, read(), want, slack * (sizeof(typename Traits<T>::Real) == 8 ? 1e-11 : 2e-4));
  }
};

// The function for T, of the four for S, D, C and Z.
template <class T, class... F> auto of(F... functions) {
  return std::get<2 * Traits<T>::is_complex + (sizeof(typename Traits<T>::Real) == 8)>(std::tuple(functions...));
}
