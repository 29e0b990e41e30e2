"""The tables and matrices of the long problems, with numbers that suit a pencil."""

import math
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.random import Generator

ROWS = 5


def table(rng: Generator) -> Any:
    """Return a table with whole means, covariances and eigenvalues, and scores in fifths."""
    while True:  # deal thousands of centered tables at a time, and take the first that is tidy
        x, y = rng.integers(-7, 8, size=(2, 20_000, ROWS))
        x[:, -1], y[:, -1] = -x[:, :-1].sum(axis=1), -y[:, :-1].sum(axis=1)
        a, b, d = (np.sum(p * q, axis=1) / (ROWS - 1) for p, q in [(x, x), (x, y), (y, y)])
        is_small = (abs(x[:, -1]) <= 9) & (abs(y[:, -1]) <= 9)
        is_whole = (a % 1 == 0) & (b % 1 == 0) & (d % 1 == 0)
        # This ratio turns the axes by the angle of a 3-4-5 triangle.
        has_tidy_axes = (7 * abs(b) == 12 * abs(a - d)) & (b != 0) & (a * d > b**2)
        for i in np.flatnonzero(is_small & is_whole & has_tidy_axes):
            return np.column_stack([x[i], y[i]]) + rng.integers(10, 21, size=2)


def matrix(rng: Generator) -> Any:
    """Return a matrix βI + α v vᵀ, with the eigenvector v and the eigenvalues β + α|v|² and β."""
    while True:
        v, stretch = rng.integers([1, -5], 6), rng.integers(1, 4)
        if v[1] and math.gcd(*v) == 1 and stretch * v @ v <= 45:
            return rng.integers(1, 10) * np.eye(2, dtype=int) + stretch * np.outer(v, v)


def three(rng: Generator) -> Any:
    """Return a 3 × 3 matrix with small whole eigenvalues, made from two vectors at right angles."""
    while True:
        u, v = rng.integers(-3, 4, size=(2, 3))
        stretched = rng.integers(1, 3) * np.outer(u, u) + np.outer(v, v)
        is_linked = np.count_nonzero(stretched) > 5  # or it would be a 2 × 2 in disguise
        if u @ v == 0 and 0 < 2 * v @ v < stretched.trace() <= 22 and is_linked:
            return rng.integers(1, 4) * np.eye(3, dtype=int) + stretched


@cache
def columns_with_deviation_five() -> Any:
    """Return every column of five whole numbers with the mean 0 and the standard deviation 5."""
    first = np.array(list(product(range(-8, 9), repeat=ROWS - 1)))
    columns = np.column_stack([first, -first.sum(axis=1)])
    return columns[np.sum(columns**2, axis=1) == 25 * (ROWS - 1)]


def standardized(rng: Generator) -> Any:
    """Return a table of three columns, since two standardized ones always have their axes at 45°.

    Two of them are uncorrelated. If the others are a and b, the eigenvalues are 1 and
    1 ± √(a² + b²), and that root is made to come out.
    """
    columns = columns_with_deviation_five()
    while True:
        x = rng.choice(columns)
        for y in rng.permutation(columns[columns @ x == 0])[:5]:
            a, b = columns @ x, columns @ y  # in hundredths
            root = np.hypot(a, b)
            for z in rng.permutation(columns[(a * b != 0) & (root % 1 == 0) & (root < 100)]):
                units = rng.permutation([1, 2, 10])
                return (rng.permutation([x, y, z]).T + rng.integers(10, 21, size=3)) * units


def calculator(rng: Generator) -> Any:
    """Return six rows to one decimal, along a line at any angle."""
    while True:
        angle = rng.uniform(0.15, 1.4) * rng.choice([-1, 1])
        axes = [[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]]
        X = np.round(rng.normal(size=(6, 2)) * [4, 1.5] @ axes + rng.uniform(12, 30, size=2), 1)
        C = np.cov(X, rowvar=False)
        smaller, larger = np.linalg.eigvalsh(C)
        if 1 < smaller < larger / 3 and abs(C[0, 1]) > 2 and X.min() > 0:
            return X


DEALERS: dict[str, Callable[[Generator], Any]] = {
    deal.__name__: deal for deal in (table, matrix, three, standardized, calculator)
}
MATRIX_KINDS = ("matrix", "three")
