"""Arithmetic to 150 digits, which tells = from ≈, and a small number from zero.

Sixteen digits cannot: beside a variance of 1e17, one of 0.009 looks like rounding error.
"""

import math
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import mpmath  # type: ignore[import-untyped]
import numpy as np

from pcalearn.model.variants import plainest_basis
from pcalearn.stages.eigenpairs import fix_signs

mp = mpmath.MPContext()  # our own, so that a learner's use of mpmath is not disturbed
mp.dps = 150
Precise = Any  # one of its numbers, or an array of them; a float may stand in for either

# What is left of a number that should have canceled, as a share of it: here, and in floats.
NOISE, FLOAT_NOISE = 1e-100, 1e-14
LARGEST_DENOMINATOR = 200  # a longer fraction is harder to work with than its decimals


def as_meant(x: Precise) -> Precise:
    """The number that a float stands for: 0.1 + 0.2 is three tenths, and 1 / 3 is a third."""
    if not isinstance(x, float):
        return mp.mpf(x)
    if math.isclose(float(f"{x:.12g}"), x, rel_tol=4e-16):
        return mp.mpf(f"{x:.12g}")
    ratio = Fraction(x).limit_denominator(LARGEST_DENOMINATOR)
    is_ratio = abs(x) < 1e6 and float(ratio) == x
    return mp.mpf(ratio.numerator) / ratio.denominator if is_ratio else mp.mpf(str(x))


precise = np.frompyfunc(as_meant, 1, 1)
sqrt = np.frompyfunc(mp.sqrt, 1, 1)


def same(a: Precise, b: Precise) -> bool:
    """Are the two equal, but for rounding?"""
    return bool(abs(a - b) <= NOISE * abs(a))


def cleared(values: Precise, size: Precise, noise: float = NOISE) -> Precise:
    """The values, with 0 for any that is only the rounding error of numbers of this size."""
    return np.where(abs(values) > noise * abs(size), values, 0)


def times(A: Precise, B: Precise, noise: float = NOISE) -> Precise:
    """A @ B, with a true zero wherever the products cancel."""
    return cleared(A @ B, abs(A) @ abs(B), noise)


class Surd(NamedTuple):
    """The number (whole + multiple × √radicand) / denominator."""

    whole: int
    denominator: int
    multiple: int = 0
    radicand: int = 0


@lru_cache(maxsize=1000)
def closed_form(x: Precise) -> Surd | None:
    """x as a fraction, or else with one square root, if that is short enough for a pencil."""
    if x and not 1e-4 < abs(x) < 1e6:
        return None
    ratio = Fraction(float(x)).limit_denominator(LARGEST_DENOMINATOR)
    if same(x * ratio.denominator, ratio.numerator):
        return Surd(ratio.numerator, ratio.denominator)
    # A number with one square root solves a quadratic equation in whole numbers.
    relation = mp.pslq([x * x, x, 1], tol=1e-40, maxcoeff=10**6, maxsteps=200)
    if not relation or not relation[0]:
        return None
    a, b, c = relation if relation[0] > 0 else [-n for n in relation]
    square = b * b - 4 * a * c
    outside = max(n for n in range(1, 1000) if square % (n * n) == 0)
    multiple, radicand = outside if 2 * a * x > -b else -outside, square // outside**2
    common = math.gcd(b, multiple, 2 * a)
    form = Surd(-b // common, 2 * a // common, multiple // common, radicand)
    is_short = max(abs(form.whole), abs(form.multiple), radicand) < 1000 and form.denominator < 100
    is_right = same(2 * a * x, multiple * mp.sqrt(radicand) - b)
    return form if is_short and is_right and radicand > 1 else None


def without_residue(values: Precise, E: Precise, deviations: Precise, noise: float) -> Precise:
    """The eigenvalues, with zero wherever the variables cancel along the eigenvector.

    Each is measured against its own variables, since the largest may be in other units.
    """
    return np.maximum(cleared(values, (deviations @ abs(E)) ** 2, noise), 0)


def precise_eigenpairs(C: Precise, noise: float) -> tuple[Precise, Precise]:
    """The eigenpairs of a small matrix whose entries are good to this share of their size."""
    values, E = mp.eigsy(mp.matrix(C.tolist()))
    values, E = np.array(list(values))[::-1], np.array(E.tolist())[:, ::-1]
    values = without_residue(cleared(values, values[0]), E, sqrt(C.diagonal()), noise)
    for first in range(len(C)):
        tied = [j for j, value in enumerate(values) if same(values[first], value)]
        if len(tied) > 1 and tied[0] == first:
            E[:, tied] = plainest_basis(E[:, tied])
    floats = E.astype(float)
    return values, cleared(E, 1) * np.sign(np.sum(fix_signs(floats) * floats, axis=0))
