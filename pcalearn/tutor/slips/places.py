"""Slips that can be made at any row, column or entry. Each is tried at every such place."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import Any

import numpy as np

from pcalearn.inputs import Array
from pcalearn.tutor import sections as at
from pcalearn.tutor.replay import Sheet, Slip
from pcalearn.tutor.slips.common import unchanged
from pcalearn.tutor.thresholds import MOST_SWAPPED_COLUMNS, MOST_TRIED_COLUMNS, MOST_TRIED_ROWS

ROW_LOST = Slip(
    "row_lost", "X", unchanged, "A row was left out.", "Count the rows that you used.", at.DATA
)
ROW_TWICE = Slip(
    "row_twice",
    "X",
    unchanged,
    "A row was counted twice.",
    "Count the rows that you used.",
    at.DATA,
)
COLUMN_LOST = Slip(
    "column_lost", "X", unchanged, "A column was left out.", "Analyze every measurement.", at.DATA
)
COLUMN_MORE = Slip(
    "column_more",
    "X",
    unchanged,
    "A label was analyzed as a measurement.",
    "Leave it out.",
    at.DATA,
)
COLUMN_SORTED = Slip(
    "column_sorted", "X", unchanged, "One column was sorted on its own.",
    "Sort whole rows, so that each keeps its own values.", at.DATA,
)  # fmt: skip
COLUMNS_SWAPPED = Slip(
    "columns_swapped", "X", unchanged, "Two columns have changed places.",
    "Keep the variables in the order of the table.", at.DATA,
)  # fmt: skip
DEVIATION_SIGN = Slip(
    "deviation_sign", "deviations", unchanged, "One deviation has the wrong sign.",
    "Check that each column of deviations adds up to zero.", at.CENTERING,
)  # fmt: skip
PRODUCT_SIGN = Slip(
    "product_sign", "covariance", unchanged, "One product has the wrong sign.",
    "The product is positive if the two deviations have the same sign, and negative if not.",
    at.PRODUCTS,
)  # fmt: skip
SQUARE_SIGN = Slip(
    "square_sign", "covariance", unchanged, "One square was taken as negative.",
    "A square is never negative. On a calculator, put brackets round a negative number.", at.MEANS,
)  # fmt: skip
PRODUCT_LOST = Slip(
    "product_lost", "covariance", unchanged, "One product is missing from its sum.",
    "Each sum has a term for every row.", at.PRODUCTS,
)  # fmt: skip
ENTRY_SIGN = Slip(
    "covariance_sign", "covariance", unchanged, "One covariance has the wrong sign.",
    "Check that sign, and then work the later steps again.", at.PRODUCTS,
)  # fmt: skip
WEIGHT_SIGN = Slip(
    "eigenvector_sign", "eigenvectors", unchanged,
    "A sign is in the wrong place in an eigenvector.",
    "To test an eigenvector, multiply it by C: you should get a multiple of it.", at.EIGENVECTORS,
)  # fmt: skip
SLIPS = [
    *(ROW_LOST, ROW_TWICE, COLUMN_LOST, COLUMN_MORE, COLUMN_SORTED, COLUMNS_SWAPPED),
    *(DEVIATION_SIGN, PRODUCT_SIGN, SQUARE_SIGN, PRODUCT_LOST, ENTRY_SIGN, WEIGHT_SIGN),
]


def placed(slip: Slip, happened: str, change: Any, *place: Any) -> Slip:
    """A slip at one place. The change takes that place first."""
    return replace(slip, happened=happened, change=partial(change, *place))


def negated(index: Any, A: Array, s: Sheet) -> Array:
    A = A.copy()
    A[index] *= -1
    return A


def reweighted(weight: float, row: int, index: Any, C: Array, s: Sheet) -> Array:
    """C, with one row's product counted so many times in some of its entries."""
    C, z = C.copy(), s.centered[row]
    C[index] += (weight - 1) * np.outer(z, z)[index] / s.divisor
    return C


def with_column_sorted(j: int, way: int, X: Array, s: Sheet) -> Array:
    X = X.copy()
    X[:, j] = np.sort(X[:, j])[::way]
    return X


def with_columns_swapped(a: int, b: int, X: Array, s: Sheet) -> Array:
    X = X.copy()
    X[:, [a, b]] = X[:, [b, a]]
    return X


def other_inputs(s: Sheet) -> Iterator[Slip]:
    """The slips that lose, add or move a row or a column. In a large table, only at its ends."""
    for i in range(s.n) if s.n <= MOST_TRIED_ROWS else [s.n - 1]:
        row = f"Row {i + 1}"
        yield placed(ROW_LOST, f"{row} was left out.", lambda i, X, s: np.delete(X, i, 0), i)
        twice = f"{row} was counted twice."
        yield placed(ROW_TWICE, twice, lambda i, X, s: np.insert(X, i, X[i], 0), i)
    for n in {5, 10, 50, 100, s.n - 2} & set(range(3, s.n)):
        yield placed(ROW_LOST, f"Only the first {n} rows were used.", lambda n, X, s: X[:n], n)
    for j in range(s.m) if s.m <= MOST_TRIED_COLUMNS else [0, s.m - 1]:
        column = f"Column {j + 1}"
        lost = f"{column} was left out."
        yield placed(COLUMN_LOST, lost, lambda j, X, s: np.delete(X, j, 1), j)
        for way in (1, -1):
            alone = f"{column} was sorted on its own."
            yield placed(COLUMN_SORTED, alone, with_column_sorted, j, way)
    for a, b in combinations(range(min(s.m, MOST_SWAPPED_COLUMNS)), 2):
        swapped = f"Columns {a + 1} and {b + 1} have changed places."
        yield placed(COLUMNS_SWAPPED, swapped, with_columns_swapped, a, b)
    others = {f"The column {x!r}": y for x, y in s.set_aside.items()}
    for (name, x), j in product((others | {"A total": s.X.sum(axis=1)}).items(), (0, s.m)):
        more = f"{name} was analyzed as one more variable."
        yield placed(COLUMN_MORE, more, lambda j, x, X, s: np.insert(X, j, x, 1), j, x)


def product_signs(s: Sheet) -> Iterator[Slip]:
    for i, (a, b) in product(range(0 if s.table is None else s.n), combinations(range(s.m), 2)):
        happened = f"In row {i + 1}, the product of columns {a + 1} and {b + 1} has the wrong sign."
        yield placed(PRODUCT_SIGN, happened, reweighted, -1, i, ([a, b], [b, a]))


def arithmetic(s: Sheet) -> Iterator[Slip]:
    """The slips of one sign or one lost term, at each place in the working."""
    yield from product_signs(s)
    for a, b in combinations(range(s.m), 2):
        happened = f"The covariance of columns {a + 1} and {b + 1} has the wrong sign."
        yield placed(ENTRY_SIGN, happened, negated, ([a, b], [b, a]))
    for i in range(s.m):
        if s.m > 2:  # with two rows, this is among the common slips
            yield placed(WEIGHT_SIGN, WEIGHT_SIGN.happened, negated, i)
        for j in range(s.m):
            happened = f"A sign is in the wrong place in eigenvector {j + 1}."
            yield placed(WEIGHT_SIGN, happened, negated, (i, j))
    for i in range(0 if s.table is None else s.n):
        row = f"row {i + 1}"
        for j in range(s.m):
            happened = f"The deviation in {row}, column {j + 1} has the wrong sign."
            yield placed(DEVIATION_SIGN, happened, negated, (i, j))
            happened = f"In {row}, the square in column {j + 1} was taken as negative."
            yield placed(SQUARE_SIGN, happened, reweighted, -1, i, (j, j))
            happened = f"In {row}, the square in column {j + 1} is missing from its sum."
            yield placed(PRODUCT_LOST, happened, reweighted, 0, i, (j, j))
        for a, b in combinations(range(s.m), 2):
            happened = (
                f"In {row}, the product of columns {a + 1} and {b + 1} is missing from its sum."
            )
            yield placed(PRODUCT_LOST, happened, reweighted, 0, i, ([a, b], [b, a]))
        happened = f"All the products of {row} are missing from the sums."
        yield placed(PRODUCT_LOST, happened, reweighted, 0, i, ...)


def at_every_place(s: Sheet) -> list[Slip]:
    """All that can be made in this problem, with those of one name together."""
    slips = [*(() if s.table is None else other_inputs(s)), *(arithmetic(s) if s.is_small else ())]
    return sorted(slips, key=lambda slip: slip.name)
