"""Fits the device library's polynomials and prints coefficients.h. Needs mpmath.

Each polynomial gets the lowest degree whose error, with its coefficients rounded, is under its tolerance.
"""

import struct
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal, getcontext
from typing import Any

import mpmath as mp  # type: ignore[import-untyped]

mp.mp.dps = 80
getcontext().prec = 150
POINTS = 160
Function = Callable[[Any], Any]


@dataclass
class Fit:
    name: str
    meaning: str
    function: Function
    # The relative error of the final result, for each unit of error in the polynomial.
    weight: Function
    low: Any
    high: Any
    # In units of half an epsilon.
    tolerance: float = 0.15


def odd_tail(name: str, f: Function, high: Any, tolerance: float = 0.15) -> Fit:
    def tail(z: Any) -> Any:
        return (f(mp.sqrt(z)) / mp.sqrt(z) - 1) / z

    return Fit(name, f"{name}(x) = x + x^3 P(x^2)", tail, lambda z: z / (1 + z * tail(z)), 0, high**2, tolerance)


def power(name: str, base: int, half: Any) -> Fit:
    meaning = f"{base}^r = 1 + r P(r)"
    return Fit(name, meaning, lambda r: (base**r - 1) / r, lambda r: r / base**r, -half, half, 0.35)


def fits(double: bool) -> list[Fit]:
    ln2, root2, pi = mp.log(2), mp.sqrt(2), mp.pi
    pole, centre, width = (4, 3.125, 6.25) if double else (2, 0, 5)

    def erfcx(q: Any) -> Any:
        a = pole * (1 + q) / (1 - q)
        return (1 + 2 * a) * mp.exp(a * a) * mp.erfc(a) - 1

    def erfinv(u: Any) -> Any:
        x = mp.sqrt(-mp.expm1(-u - centre))
        return mp.erfinv(x) / x

    def stirling(z: Any) -> Any:
        x = 1 / mp.sqrt(z)
        return x * (mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * pi) / 2)

    def atanh(z: Any) -> Any:
        return ((2 * mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 2) / z - mp.mpf(2) / 3) / z

    # fmt: off
    both = [
        Fit("exp", "e^r = 1 + r + r^2 P(r)", lambda r: (mp.expm1(r) - r) / r**2, lambda r: r * r / mp.exp(r),
            -0.35, 0.35),
        Fit("expm1", "e^r - 1 = r + r^2 P(r)", lambda r: (mp.expm1(r) - r) / r**2, lambda r: r, -0.35, 0.35),
        power("exp2", 2, 0.5),
        power("exp10", 10, 0.151),
        Fit("log", "log(1 + f) = f + f^2 P(f)", lambda f: (mp.log1p(f) - f) / f**2, lambda f: f,
            1 / root2 - 1, root2 - 1),
        Fit("atanh", "2 atanh(s) = 2 s + s^3 (2/3 + s^2 P(s^2))", atanh, lambda z: z * z / 2, 0, 0.0295,
            0.0002 if double else 0.002),
        odd_tail("sin", mp.sin, 0.8),
        Fit("cos", "cos(x) = 1 - x^2/2 + x^4 P(x^2)", lambda z: (mp.cos(mp.sqrt(z)) - 1 + z / 2) / z**2,
            lambda z: 1.5 * z * z, 0, 0.64),
        odd_tail("asin", mp.asin, 0.5),
        odd_tail("atan", mp.atan, 1, 0.3),
        odd_tail("sinh", mp.sinh, 1),
        odd_tail("tanh", mp.tanh, 0.75 if double else 0.625),
        Fit("rcbrt", "m^(-1/3), to 14 bits", lambda m: 1 / mp.cbrt(m), lambda m: 1, 1 / root2, root2,
            2.0**39 if double else 2.0**10),
        Fit("erf", "erf(x) = x + x P(x^2)", lambda z: mp.erf(mp.sqrt(z)) / mp.sqrt(z) - 1, lambda z: 1, 0, 1, 0.6),
        Fit("erf_tail", "erfc(1 + u) = 2^P(u)", lambda u: mp.log(mp.erfc(1 + u)) / ln2,
            lambda u: ln2 * mp.erfc(1 + u) + (1e-12 if double else 1e-6), 0, 5 if double else 3, 0.4),
        Fit("erfcx", f"(1 + 2a) erfcx(a) = 1 + P((a - {pole}) / (a + {pole}))", erfcx, lambda q: 1, -1, 1, 0.3),
        Fit("erfinv", f"erfinv(x) = x P(-log(1 - x^2) - {centre})", erfinv, lambda u: 1 / erfinv(u),
            -centre, width - centre, 0.6),
        Fit("lgamma", "lgamma(2 + t) = (1 - gamma) t + t^2 P(t)",
            lambda t: (mp.loggamma(2 + t) - (1 - mp.euler) * t) / t**2, lambda t: 4 * t, -0.5, 0.5, 0.4),
        Fit("stirling", "Stirling's series is P(1/x^2) / x", stirling, mp.sqrt, 0, 1 / 64),
    ]
    single = [
        Fit("fast_log2", "log2(1 + f) = f P(f)", lambda f: mp.log1p(f) / ln2 / f, lambda f: f,
            1 / root2 - 1, root2 - 1, 1),
        Fit("fast_sin", "sin(pi f) = f P(f^2)", lambda z: mp.sinpi(mp.sqrt(z)) / mp.sqrt(z), mp.sqrt, 0, 0.25, 1),
        Fit("fast_cos", "cos(pi f) = 1 + f^2 P(f^2)", lambda z: (mp.cospi(mp.sqrt(z)) - 1) / z, lambda z: z,
            0, 0.25, 1.5),
    ]
    # fmt: on
    return both if double else both + single


def rounded(x: Any, double: bool) -> float:
    return float(x) if double else float(struct.unpack("f", struct.pack("f", float(x)))[0])


def literal(x: float, double: bool) -> str:
    mantissa, exponent = x.hex().split("p")
    return f"{mantissa.rstrip('0').rstrip('.')}p{exponent}{'' if double else 'f'}"


def solve(rows: list[list[Decimal]]) -> list[Decimal]:
    for i, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[i] / pivot[i]
                row[i:] = [a - factor * b for a, b in zip(row[i:], pivot[i:])]
    return [row[-1] / row[i] for i, row in enumerate(rows)]


def approximate(fit: Fit, double: bool) -> list[float]:
    """Lawson's reweighted least squares, rounding one coefficient at a time and fitting the rest again."""
    nodes = [fit.low + (fit.high - fit.low) * (1 + mp.cospi((i + 0.5) / POINTS)) / 2 for i in range(POINTS)]
    xs, ys, weights = ([Decimal(str(f(x))) for x in nodes] for f in (mp.mpf, fit.function, fit.weight))
    powers = [[x**k for x in xs] for k in range(80)]
    tolerance = Decimal(fit.tolerance) / 2 ** (53 if double else 24)

    def dot(a: list[Decimal], b: list[Decimal]) -> Decimal:
        return sum((p * q for p, q in zip(a, b)), Decimal(0))

    def without(values: list[Decimal], coefficient: Decimal, k: int) -> list[Decimal]:
        return [v - coefficient * p for v, p in zip(values, powers[k])]

    def errors(values: list[Decimal]) -> list[Decimal]:
        return [abs(v * w) for v, w in zip(values, weights)]

    for count in range(2, 40):
        rest, found, emphasis = ys, [], [w * w for w in weights]
        for first in range(count):
            terms = range(first, count)
            for _ in range(6):
                moments = [dot(emphasis, p) for p in powers[: 2 * count]]
                weighted = [e * r for e, r in zip(emphasis, rest)]
                best = solve([[*(moments[j + k] for k in terms), dot(weighted, powers[j])] for j in terms])
                left = rest
                for k, coefficient in zip(terms, best):
                    left = without(left, coefficient, k)
                worst = max(errors(left))
                emphasis = [e * (error / worst + Decimal("0.1")) for e, error in zip(emphasis, errors(left))]
            if worst > 1.3 * float(tolerance):
                break
            found.append(rounded(best[0], double))
            rest = without(rest, Decimal(found[-1]), first)
        if len(found) == count and max(errors(rest)) < tolerance:
            return found
    raise ValueError(f"no polynomial is good enough for {fit.name}")


def wrapped(text: str, indent: str) -> str:
    return textwrap.fill(text, 120, initial_indent="  ", subsequent_indent=indent, break_on_hyphens=False)


def constants(double: bool) -> None:
    values = {
        "pi": mp.pi,
        "half_pi": mp.pi / 2,
        "inverse_pi": 1 / mp.pi,
        "root_pi": mp.sqrt(mp.pi),
        "root_half": mp.sqrt(0.5),
        "ln2": mp.log(2),
        "log2_e": 1 / mp.log(2),
        "log2_10": mp.log(10, 2),
        "log10_2": mp.log10(2),
        "log10_e": mp.log10(mp.e),
        "log_root_2pi": mp.log(2 * mp.pi) / 2,
        "two_thirds": mp.mpf(2) / 3,
        "euler": +mp.euler,
    }
    for name, value in values.items():
        high = rounded(value, double)
        low = rounded(value - high, double)
        print(f"  static constexpr Pair<T> {name}{{{literal(high, double)}, {literal(low, double)}}};")
        if name == "half_pi":
            print(f"  static constexpr T half_pi_third = {literal(rounded(value - high - low, double), double)};")


def main() -> None:
    print('// Written by coefficients.py; do not edit.\n#pragma once\n#include "pair.h"\n')
    print("template <class T> struct Known;\n")
    for double, name in ((False, "float"), (True, "double")):
        print(f"template <> struct Known<{name}> {{\n  using T = {name};")
        constants(double)
        for fit in fits(double):
            terms = ", ".join(literal(c, double) for c in approximate(fit, double))
            print(f"\n  // {fit.meaning}\n  INLINE T {fit.name}(T x) {{")
            print(wrapped(f"  return polynomial(x, {terms});", " " * 22) + "\n  }")
        print("};\n")
    with mp.workprec(1400):
        bits = int(mp.floor(2 / mp.pi * 2 ** (32 * 39)))
    print("// The bits of 2/pi. The first word is its integer part.\nstatic constexpr u32 two_over_pi[] = {")
    print(wrapped(" ".join(f"0x{bits >> 32 * i & 0xFFFFFFFF:08x}," for i in range(39, -1, -1)), "  ") + "\n};")


if __name__ == "__main__":
    main()
