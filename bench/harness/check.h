// Compares a device's answer with the host's.
#pragma once

static long wrong_values;

// The tolerance is absolute for small values and relative for large ones.
inline void expect(double got, double wanted, double tolerance = 0) {
  if (std::fabs(got - wanted) <= tolerance * std::max(1.0, std::fabs(wanted))) return;
  if (wrong_values++ == 0) fprintf(stderr, "got %.9g, wanted %.9g\n", got, wanted);
}

template <class T, class Wanted>
void expect_each(const Buffer<T>& buffer, Wanted wanted, double tolerance = 0) {
  vector<T> got = buffer.read();
  for (size_t i = 0; i < got.size(); i++) expect(got[i], wanted(i), tolerance);
}

// For answers that are slow to work out on the host: both ends, and values at random between them.
template <class T, class Wanted>
void expect_some(const Buffer<T>& buffer, Wanted wanted, double tolerance = 0) {
  vector<T> got = buffer.read();
  for (size_t sample = 0; sample < 1024; sample++) {
    size_t i = sample < 64 ? sample : sample < 128 ? got.size() + 63 - sample : random_bits() % got.size();
    expect(got[i], wanted(i), tolerance);
  }
}
