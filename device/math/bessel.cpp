// Bessel functions, from their series. They are short rather than fast, and the float forms go through double.
#include "exp.h"
#include "log.h"
#include "trig.h"

using K = Known<double>;
using Wide = Pair<double>;

enum Kind { J, Y, I };

// From here on the asymptotic series reaches full precision.
constexpr double ASYMPTOTIC = 19;

// To the full precision of a pair, which the zeros of Y need.
INLINE Wide wide_log(double x) {
  auto [f, e] = near_one(x);
  Wide s = normalised(Wide{f} / ordered_sum(2.0, f)), power = s, sum = s;
#pragma nounroll
  for (int k = 3; k < 44; k += 2) {
    power = normalised(power * s * s);
    sum = sum + power / Wide{double(k)};
  }
  return K::ln2 * e + sum * 2.0;
}

// The power series of order 0 or 1, summed in pairs to survive its cancellation.
INLINE double near_origin(Kind kind, int order, double x) {
  Wide ratio = exact_product(x / 2, kind == I ? x / 2 : -x / 2), term{1}, sum{1};
  // Y also needs the terms weighted by H(k) + H(k + order), where H is the harmonic number.
  Wide harmonic{double(order)}, weighted = harmonic;
  for (double k = 1; abs(term.hi) > 0x1p-110; k++) {
    Wide divisor{k * (k + order)};
    term = normalised(term * ratio / divisor);
    sum = sum + term;
    if (kind == Y) {
      harmonic = harmonic + Wide{2 * k + order} / divisor;
      weighted = weighted + term * harmonic;
    }
  }
  if (kind != Y) return order ? rounded(sum * x) / 2 : sum.hi;
  if (order && x < 0x1p-60) return -2 * K::inverse_pi.hi / x;
  if (x == 0) return -infinity<double>;
  Wide regular = (wide_log(x) - K::ln2 + K::euler) * sum * 2.0 - weighted;
  return rounded(K::inverse_pi * (order ? regular * (x / 2) - Wide{2} / Wide{x} : regular));
}

// Hankel's expansion.
INLINE double far_out(Kind kind, int order, double x) {
  if (x == infinity<double>) return kind == I ? x : 0;
  // J and Y take the even and the odd terms apart, each with alternating signs. The leading 1 is added last.
  double term = 1, even = 0, odd = 0, all = 0;
  for (int k = 1; k < 2 * ASYMPTOTIC && abs(term) > 0x1p-58; k++) {
    term *= (4 * order - (2 * k - 1) * (2 * k - 1)) / (8.0 * k) / x;
    double alternating = k & 2 ? -term : term;
    odd += k & 1 ? alternating : 0;
    even += k & 1 ? 0 : alternating;
    all += k & 1 ? -term : term;
  }
  if (kind == I) {
    double result = scaled_exp(Wide{x} - precise_log(x) * 0.5 - K::log_root_2pi);
    return x > 720 || result == infinity<double> ? infinity<double> : fma(result, all, result);
  }
  // The phase is x less an eighth of a turn, and a quarter more for each order. Y lags J by a further quarter.
  auto [s, c] = sin_and_cos(x);
  SinCos<double> phase = rotate(s - c, s + c, -u64(order + (kind == Y)));
  return ((1 + even) * phase.cos - odd * phase.sin) / (K::root_pi.hi * sqrt(x));
}

RARE double low_order(Kind kind, int order, double x) {
  if (x != x || (kind == Y && x < 0)) return not_a_number<double>;
  double result = abs(x) < ASYMPTOTIC ? near_origin(kind, order, abs(x)) : far_out(kind, order, abs(x));
  return kind != Y && order && sign_bit(x) ? -result : result;
}

RARE double any_order(Kind kind, int n, double x) {
  if (n < 0) return not_a_number<double>;
  double previous = low_order(kind, 0, x), current = low_order(kind, 1, x);
  if (n < 2) return n ? current : previous;
  // The recurrence is stable upwards for Y, and for J while the order is below x.
  if (kind == Y || abs(x) > n) {
    for (int k = 1; k < n && is_finite(current); k++) {
      double next = 2.0 * k / x * current - previous;
      previous = current, current = next;
    }
    return current;
  }
  // Downwards, it gives the ratios J(k) / J(k - 1). They start from whichever of J0 and J1 is further from a zero.
  bool from_first = abs(current) > abs(previous);
  double ratio = 0, product = from_first ? current : previous;
  for (double k = n + 20.0 + trunc(sqrt(40.0 * n)); k > from_first; k--) {
    ratio = x / (2 * k - x * ratio);
    product *= k <= n ? ratio : 1;
  }
  return product;
}

template <class T> INLINE T j0(T x) { return low_order(J, 0, x); }
template <class T> INLINE T j1(T x) { return low_order(J, 1, x); }
template <class T> INLINE T y0(T x) { return low_order(Y, 0, x); }
template <class T> INLINE T y1(T x) { return low_order(Y, 1, x); }
template <class T> INLINE T jn(int n, T x) { return any_order(J, n, x); }
template <class T> INLINE T yn(int n, T x) { return any_order(Y, n, x); }
template <class T> INLINE T cyl_bessel_i0(T x) { return low_order(I, 0, x); }
template <class T> INLINE T cyl_bessel_i1(T x) { return low_order(I, 1, x); }

EXPORT_UNARY(j0)
EXPORT_UNARY(j1)
EXPORT_UNARY(y0)
EXPORT_UNARY(y1)
EXPORT(T, jn, (int n, T x), (n, x))
EXPORT(T, yn, (int n, T x), (n, x))
EXPORT_UNARY(cyl_bessel_i0)
EXPORT_UNARY(cyl_bessel_i1)
