// Each math function stays within the bound that CUDA documents, against references in long double.
#include "common.h"

#include <math.h>

// The references for the inverse error functions are those that the headers give to host code.
#include "../../include/host_defines.h"
float cyl_bessel_i0f(float), cyl_bessel_i1f(float);
#include "../../include/anychip/host_math.h"

using __anychip::__erfcinv, __anychip::__erfcx, __anychip::__pi, __anychip::__solve_erf, __anychip::__sqrt2;

static int count;

static Exact sin_pi(Exact x) {
  Exact r = remainderl(x, 2);
  return r == rintl(r) ? x * 0 : sinl(__pi * (fabsl(r) > 0.5L ? copysignl(1, r) - r : r));
}
static Exact cos_pi(Exact x) { return sin_pi(0.5L - fabsl(remainderl(x, 2))) + 0; }

static Exact bessel_i(int order, Exact x) {
  Exact term = order ? x / 2 : 1, sum = term;
  if (!(fabsl(x) < 800)) return sum * x * x * INFINITY;
  for (int k = 1; fabsl(term) > fabsl(sum) * 1e-22L; k++) sum += term *= x * x / 4 / (k * (k + order));
  return sum;
}

// Where `absolute` gives an error above zero, a result that close passes too.
template <class T, class F, class A> void unary(Worst worst, T (*function)(T), Exact reach, F reference, A absolute) {
  auto check = [&](T x) {
    T got = function(x);
    Exact want = reference(x);
    if (!(fabsl(got - want) < absolute(x))) worst.compare(got, want, x);
  };
  for (T x : edges<T>()) check(x);
  for (int i = 0; i < count; i++) check(sample<T>(reach));
}

template <class T, class F> void binary(Worst worst, T (*function)(T, T), Exact reach, F reference) {
  auto check = [&](T x, T y) { worst.compare(function(x, y), reference(x, y), x, y); };
  for (T x : edges<T>()) {
    for (T y : edges<T>()) check(x, y);
  }
  for (int i = 0; i < count; i++) check(sample<T>(reach), sample<T>(reach));
}

#define UNARY_OR(name, float_bound, double_bound, reach, reference, float_absolute, double_absolute) \
  unary({#name "f", float_bound}, LIBRARY(name##f, float, float), reach, [](Exact x) { return reference; }, \
        [](Exact x) { return float_absolute; }); \
  unary({#name, double_bound}, LIBRARY(name, double, double), reach * (reach >= 100 ? 8 : 1), \
        [](Exact x) { return reference; }, [](Exact x) { return double_absolute; })
#define UNARY(name, float_bound, double_bound, reach, reference) \
  UNARY_OR(name, float_bound, double_bound, reach, reference, 0, 0)
#define BINARY(name, float_bound, double_bound, reach, reference) \
  binary({#name "f", float_bound}, LIBRARY(name##f, float, float, float), reach, \
         [](Exact x, Exact y) { return reference; }); \
  binary({#name, double_bound}, LIBRARY(name, double, double, double), reach, \
         [](Exact x, Exact y) { return reference; })
#define BESSEL(name) UNARY_OR(name, 9, 7, 30, name##l(x), fabsl(x) < 8 ? 0 : 2.2e-6, fabsl(x) < 8 ? 1e-19 : 5e-12)

static void elementary() {
  UNARY(exp, 2, 1, 110, expl(x));
  UNARY(exp2, 2, 1, 155, exp2l(x));
  UNARY(exp10, 2, 1, 100, exp10l(x));
  UNARY(expm1, 1, 1, 100, expm1l(x));
  UNARY(expm1, 1, 1, 2, expm1l(x));
  UNARY(sinh, 3, 2, 100, sinhl(x));
  UNARY(sinh, 3, 2, 3, sinhl(x));
  UNARY(cosh, 2, 1, 100, coshl(x));
  UNARY(cosh, 2, 1, 3, coshl(x));
  UNARY(tanh, 2, 1, 2, tanhl(x));
  UNARY(log, 1, 1, 4, logl(x));
  UNARY(log2, 1, 1, 4, log2l(x));
  UNARY(log10, 2, 1, 4, log10l(x));
  UNARY(log1p, 1, 1, 2, log1pl(x));
  UNARY(asinh, 3, 2, 3, asinhl(x));
  UNARY(acosh, 4, 2, 3, acoshl(x));
  UNARY(atanh, 3, 2, 1, atanhl(x));
  UNARY(sin, 2, 2, 100, sinl(x));
  UNARY(cos, 2, 2, 100, cosl(x));
  UNARY(tan, 4, 2, 100, tanl(x));
  UNARY(sinpi, 1, 2, 4, sin_pi(x));
  UNARY(cospi, 1, 2, 4, cos_pi(x));
  UNARY(asin, 2, 2, 1, asinl(x));
  UNARY(acos, 2, 2, 1, acosl(x));
  UNARY(atan, 2, 2, 3, atanl(x));
  UNARY(rsqrt, 2, 1, 4, 1 / sqrtl(x));
  UNARY(cbrt, 1, 1, 30, cbrtl(x));
  UNARY(rcbrt, 1, 1, 30, 1 / cbrtl(x));
  UNARY(logb, 0, 0, 30, logbl(x));
  BINARY(atan2, 3, 2, 3, atan2l(x, y));
  BINARY(pow, 4, 2, 40, powl(x, y));
  BINARY(hypot, 3, 2, 3, hypotl(x, y));
  BINARY(rhypot, 2, 1, 3, 1 / hypotl(x, y));
  BINARY(fmod, 0, 0, 30, fmodl(x, y));
  BINARY(remainder, 0, 0, 30, remainderl(x, y));
}

static void special() {
  UNARY(erf, 2, 2, 6, erfl(x));
  UNARY(erfc, 4, 5, 28, erfcl(x));
  UNARY(erfcx, 4, 4, 28, __erfcx(x));
  UNARY(normcdf, 5, 5, 39, erfcl(-x / __sqrt2) / 2);
  UNARY(tgamma, 5, 10, 100, tgammal(x));
  UNARY(tgamma, 5, 10, 10, tgammal(x));
  UNARY_OR(lgamma, 6, 4, 12, lgammal(x), x > -10.001 && x < -2.264 ? 1e-6 : 0, x > -23.0001 && x < -2.2637 ? 1e-14 : 0);
  count /= 5;
  UNARY(erfinv, 2, 5, 1, copysignl(__solve_erf(fabsl(x), 1 - fabsl(x)), x));
  UNARY(erfcinv, 4, 6, 2, __erfcinv(x));
  UNARY(normcdfinv, 5, 8, 1, 0 - __sqrt2 * __erfcinv(2 * x));
  BESSEL(j0);
  BESSEL(j1);
  BESSEL(y0);
  BESSEL(y1);
  UNARY(cyl_bessel_i0, 6, 6, 100, bessel_i(0, x));
  UNARY(cyl_bessel_i1, 6, 6, 100, bessel_i(1, x));
  Worst j{"jn", 5e-12}, y{"yn", 5e-12};
  for (int i = 0; i < count; i++) {
    int n = random_bits() % 60;
    double x = uniform<double>(0, 90), got = LIBRARY(jn, double, int, double)(n, x);
    j.add(fabsl(got - jnl(n, x)), got, jnl(n, x), n, x);
    got = LIBRARY(yn, double, int, double)(n, x);
    y.add(fabsl(got - ynl(n, x)) / fmax(1, fabs(got)), got, ynl(n, x), n, x);
  }
  count *= 5;
}

// Cases that random arguments seldom reach.
template <class T> void hard(T (*pow)(T, T), T (*sin)(T), T (*log10)(T), T (*tgamma)(T), T (*norm)(int, const T*),
                             T (*rnorm)(int, const T*)) {
  bool single = sizeof(T) == 4;
  Worst powers{"pow near overflow", single ? 4.0L : 2}, zeros{"sin near its zeros", 2}, whole{"whole results", 0};
  Worst norms{"norm", 2}, reciprocals{"rnorm", 1};
  for (int i = 0; i < count; i++) {
    T x = uniform<T>(0.5, 2), y = uniform<T>(-1, 1) * Limits<T>::max_exponent / std::log2(x);
    powers.compare(pow(x, y), powl(x, y), x, y);
    x = __pi * (random_bits() >> (30 + i % 30));
    zeros.compare(sin(x), sinl(x), x);
    T v[] = {sample<T>(3), sample<T>(3), sample<T>(3), sample<T>(3)};
    Exact length = hypotl(hypotl(v[0], v[1]), hypotl(v[2], v[3]));
    norms.compare(norm(4, v), length, v[0], v[1]);
    reciprocals.compare(rnorm(4, v), 1 / length, v[0], v[1]);
  }
  for (int n = 0; n <= 10; n++) {
    whole.compare(log10(powl(10, n)), n, n);
    whole.compare(pow(2, n), 1 << n, 2, n);
    if (!single) whole.compare(pow(10, n), powl(10, n), 10, n), whole.compare(tgamma(n + 1), tgammal(n + 1), n + 1);
  }
}
#define HARD(T, F) \
  hard(LIBRARY(pow##F, T, T, T), LIBRARY(sin##F, T, T), LIBRARY(log10##F, T, T), LIBRARY(tgamma##F, T, T), \
       LIBRARY(norm##F, T, int, const T*), LIBRARY(rnorm##F, T, int, const T*))

#define FAST(name, bound, reach, absolute) \
  unary({"__" #name "f", bound}, LIBRARY(fast_##name##f, float, float), reach, [](Exact x) { return name##l(x); }, \
        [](Exact x) { return absolute; })

static void fast() {
  FAST(sin, 0, 3.15, fabsl(x) <= __pi ? exp2(-21.41) : 2.001);
  FAST(cos, 0, 3.15, fabsl(x) <= __pi ? exp2(-21.19) : 2.001);
  FAST(exp, 2, 100, 0);
  FAST(log, 3, 4, x >= 0.5 && x <= 2 ? exp2(-21.41) : 0);
  FAST(log2, 2, 4, x >= 0.5 && x <= 2 ? exp2(-22) : 0);
  FAST(log10, 3, 4, x >= 0.5 && x <= 2 ? exp2(-24) : 0);
}

void test_math(int samples) {
  count = samples;
  elementary();
  special();
  HARD(float, f);
  HARD(double, );
  fast();
}
